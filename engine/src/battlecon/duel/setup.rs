//! What each player brings to a duel.

use serde::{Deserialize, Serialize};

use super::{
    Carried, FighterPosition, Pair, Position, PositionError, Reading, STRIKER, SidePosition,
};

use crate::battlecon::cards::Piece;
use crate::battlecon::{BySeat, Fighter, Library, Seat, Space};

/// One fighter's set-up choices, as slugs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub fighter: String,
    pub finisher: String,
    /// In Tag Team, `dash` and `tag` name the same card.
    pub discard1: Pair,
    pub discard2: Pair,
}

impl Setup {
    /// The discards that the cards suggest, and the fighter's first Finisher.
    pub fn suggested(fighter: &Fighter) -> Self {
        let [first, second, ..] = &fighter.styles;
        let finisher = fighter.finishers.first();
        let (dash, grasp) = (fighter.own_bases.as_ref())
            .map_or(("dash", "grasp"), |own| (&own.dash.slug, &own.grasp.slug));
        Self {
            fighter: fighter.slug.clone(),
            finisher: finisher.map(|card| card.slug.clone()).unwrap_or_default(),
            discard1: Pair::new(&first.slug, dash),
            discard2: Pair::new(&second.slug, grasp),
        }
    }

    /// Whether the cards are the fighter's own, and each discard is a different style and base.
    pub fn check(&self, library: &Library) -> Result<(), PositionError> {
        let opening = Position::opening(library, BySeat([self.clone(), self.clone()]))?;
        opening.load(library, &[]).map(|_| ())
    }

    fn position(&self, library: &Library, seat: Seat) -> Result<FighterPosition, PositionError> {
        let sheet = library.fighter(&self.fighter);
        let sheet = sheet.ok_or_else(|| PositionError::unknown("fighter", &self.fighter))?;
        let is_style = |slug: &str| sheet.styles.iter().any(|style| style.slug == slug);
        let pile = |Pair { top, base }: &Pair| match (is_style(top), is_style(base)) {
            (false, _) => Err(PositionError::unknown("style", top)),
            (_, true) => Err(PositionError::unknown("base", base)),
            _ => Ok(vec![top.clone(), base.clone()]),
        };
        let (space, facing) = (Space::START[seat], Space::START[seat.other()]);
        let start =
            |piece: &Piece| Some(space.offset_within(piece.start? * space.direction_to(facing)));
        let others = sheet.pieces.iter().skip(1);
        let others = others.filter_map(|it| Some((it.slug(), Reading::Count(start(it)?.number()))));
        let flags = sheet.tracks.iter().filter(|track| track.set_at_set_up);
        let flags = flags.map(|track| (track.slug.clone(), Reading::Flag(true)));
        Ok(FighterPosition {
            slug: self.fighter.clone(),
            finisher: self.finisher.clone(),
            life: sheet.life,
            discard1: pile(&self.discard1)?,
            discard2: pile(&self.discard2)?,
            marker: sheet.pieces.first().and_then(start),
            tracks: others.chain(flags).collect(),
            ..FighterPosition::default()
        })
    }
}

/// One player's side of a duel about to begin. Strikers are given by slug.
#[derive(Clone, Debug)]
pub(crate) enum Corner {
    /// A Special Action and no Striker.
    Classic(Setup),
    Striker {
        setup: Setup,
        striker: String,
        /// Team Strikers that may be taken in its place each time it is reclaimed.
        reserve: Vec<String>,
    },
    /// The starter, then the partner. Each holds the Striker named after the other.
    TagTeam([Setup; 2]),
}

impl Position {
    /// The length of a duel. Tag Team has twice the life, so twice the time.
    pub(crate) const BEATS: u8 = 15;

    /// Beat 1 of a classic duel, with Red first to ante.
    pub fn opening(library: &Library, setups: BySeat<Setup>) -> Result<Self, PositionError> {
        Self::from_corners(library, BySeat(setups.0.map(Corner::Classic)), Seat::Red)
    }

    pub(crate) fn from_corners(
        library: &Library,
        corners: BySeat<Corner>,
        first_active: Seat,
    ) -> Result<Self, PositionError> {
        let tag_team = matches!(corners[Seat::Red], Corner::TagTeam(_));
        Ok(Self {
            beat: 1,
            last_beat: if tag_team {
                2 * Self::BEATS
            } else {
                Self::BEATS
            },
            last_active: first_active,
            tag_team,
            sides: BySeat::try_from_fn(|seat| corners[seat].side(library, seat))?,
        })
    }
}

impl Corner {
    fn side(&self, library: &Library, seat: Seat) -> Result<SidePosition, PositionError> {
        let alone = |fighter| SidePosition {
            space: Space::START[seat],
            fighter,
            bench: None,
            reserve: Vec::new(),
            carried: Carried::default(),
        };
        let teamed = |setup: &Setup, partner: &Setup| {
            let mut fighter = setup.position(library, seat)?;
            fighter.striker = Some(partner.fighter.clone());
            fighter.discard1.push(STRIKER.to_owned());
            Ok::<_, PositionError>(fighter)
        };
        Ok(match self {
            Self::Classic(setup) => alone(FighterPosition {
                special: true,
                ..setup.position(library, seat)?
            }),
            Self::Striker {
                setup,
                striker,
                reserve,
            } => SidePosition {
                reserve: reserve.clone(),
                ..alone(FighterPosition {
                    striker: Some(striker.clone()),
                    ..setup.position(library, seat)?
                })
            },
            Self::TagTeam([starter, partner]) => SidePosition {
                bench: Some(teamed(partner, starter)?),
                ..alone(teamed(starter, partner)?)
            },
        })
    }
}
