//! A fighter's opening discards and Finisher: what is offered, changing it, and announcing it.

use super::state::{self, named};
use super::{Entrant, Format, Refusal, SetupChoice, SetupPart, SetupView};
use crate::battlecon::cards::Card;
use crate::battlecon::duel::Corner;
use crate::battlecon::{CardName, Fighter, Library, PositionError, Setup, Striker};

impl Setup {
    pub(crate) fn card(&self, part: SetupPart) -> &str {
        match part {
            SetupPart::Finisher => &self.finisher,
            SetupPart::Style1 => &self.discard1.top,
            SetupPart::Base1 => &self.discard1.base,
            SetupPart::Style2 => &self.discard2.top,
            SetupPart::Base2 => &self.discard2.base,
        }
    }

    /// A card that is in the other discard trades places.
    pub(crate) fn set_card(&mut self, part: SetupPart, card: &str) {
        let (one, two) = (&mut self.discard1, &mut self.discard2);
        let (place, other_pile) = match part {
            SetupPart::Finisher => (&mut self.finisher, None),
            SetupPart::Style1 => (&mut one.top, Some(&mut two.top)),
            SetupPart::Style2 => (&mut two.top, Some(&mut one.top)),
            SetupPart::Base1 => (&mut one.base, Some(&mut two.base)),
            SetupPart::Base2 => (&mut two.base, Some(&mut one.base)),
        };
        let replaced = std::mem::replace(place, card.to_owned());
        if let Some(twin) = other_pile.filter(|twin| *twin == card) {
            *twin = replaced;
        }
    }
}

pub(super) fn view(
    library: &Library,
    format: Format,
    setup: &Setup,
) -> Result<SetupView, PositionError> {
    let fighter = state::fighter(library, &setup.fighter)?;
    let choices = SetupPart::ALL.iter().map(|&part| {
        Ok(SetupChoice {
            part,
            chosen: chosen(library, format, setup, part)?,
            offered: offered(library, format, fighter, part),
        })
    });
    Ok(SetupView {
        fighter: named(fighter.slug(), fighter.name()),
        choices: choices.collect::<Result<_, PositionError>>()?,
    })
}

pub(super) fn suggested(fighter: &Fighter, library: &Library, format: Format) -> Setup {
    let mut setup = Setup::suggested(fighter);
    setup
        .discard1
        .base
        .clone_from(&dash_or_tag(library, format, fighter).slug);
    setup
}

pub(super) fn adjust(
    library: &Library,
    format: Format,
    setup: &mut Setup,
    part: SetupPart,
    card: &str,
) -> Result<(), Refusal> {
    let fighter = state::fighter(library, &setup.fighter)?;
    let offered = offered(library, format, fighter, part);
    if !offered.iter().any(|offer| offer.slug == card) {
        return Err(Refusal::NotOffered);
    }
    setup.set_card(part, card);
    Ok(())
}

/// The corner's fighters as they are announced, the starter first.
pub(super) fn entrants(
    library: &Library,
    format: Format,
    corner: &Corner,
    strikers: &[Striker],
) -> Result<Vec<Entrant>, PositionError> {
    let entrant = |setup: &Setup, striker: Option<&String>| {
        let name = |part| chosen(library, format, setup, part).map(|card| card.name);
        let striker = striker.map(|slug| state::striker_name(strikers, slug));
        Ok(Entrant {
            fighter: state::fighter_name(library, &setup.fighter)?.name,
            finisher: name(SetupPart::Finisher)?,
            discard1: format!("{} {}", name(SetupPart::Style1)?, name(SetupPart::Base1)?),
            discard2: format!("{} {}", name(SetupPart::Style2)?, name(SetupPart::Base2)?),
            striker: striker.transpose()?.map(|striker| striker.name),
        })
    };
    match corner {
        Corner::Classic(setup) => Ok(vec![entrant(setup, None)?]),
        Corner::Striker { setup, striker, .. } => Ok(vec![entrant(setup, Some(striker))?]),
        Corner::TagTeam([starter, partner]) => Ok(vec![
            entrant(starter, Some(&partner.fighter))?,
            entrant(partner, Some(&starter.fighter))?,
        ]),
    }
}

pub(super) fn starter(corner: &Corner) -> &Setup {
    match corner {
        Corner::Classic(setup) | Corner::Striker { setup, .. } | Corner::TagTeam([setup, _]) => {
            setup
        }
    }
}

/// Whether this Striker can come into play from the corner.
pub(super) fn uses(corner: &Corner, slug: &String) -> bool {
    match corner {
        Corner::Classic(_) => false,
        Corner::Striker {
            striker, reserve, ..
        } => striker == slug || reserve.contains(slug),
        Corner::TagTeam(team) => team.iter().any(|setup| setup.fighter == *slug),
    }
}

fn chosen(
    library: &Library,
    format: Format,
    setup: &Setup,
    part: SetupPart,
) -> Result<CardName, PositionError> {
    let slug = setup.card(part);
    let fighter = state::fighter(library, &setup.fighter)?;
    let mut offered = offered(library, format, fighter, part).into_iter();
    let card = offered.find(|card| card.slug == slug);
    card.ok_or_else(|| state::unknown("card", slug))
}

fn offered(library: &Library, format: Format, fighter: &Fighter, part: SetupPart) -> Vec<CardName> {
    let bases = fighter.six_bases(&library.bases);
    let cards: Vec<&Card> = match part {
        SetupPart::Finisher => fighter.finishers.iter().collect(),
        SetupPart::Style1 | SetupPart::Style2 => fighter.styles.iter().collect(),
        SetupPart::Base1 | SetupPart::Base2 => vec![
            &fighter.base,
            &bases.strike,
            &bases.shot,
            &bases.drive,
            &bases.burst,
            &bases.grasp,
            dash_or_tag(library, format, fighter),
        ],
    };
    let names = cards.iter().map(|card| named(&card.slug, card.name()));
    names.collect()
}

fn dash_or_tag<'c>(library: &'c Library, format: Format, fighter: &'c Fighter) -> &'c Card {
    match format {
        Format::TagTeam => &library.bases.tag,
        _ => &fighter.six_bases(&library.bases).dash,
    }
}
