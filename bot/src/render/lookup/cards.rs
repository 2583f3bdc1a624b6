//! `/card`: any card of either game, or a fighter's whole kit.

use facedown_engine::battlecon::{CardFace, Fighter, Library, Striker};
use facedown_engine::bubblegum::{self, Face, Skill};
use facedown_engine::text::slug;

use super::Suggestion;
use crate::cards::Cards;
use crate::message::{Button, Embed, Message, Private, escape, limits, shorten};
use crate::model::Action;
use crate::render::battlecon::faces;
use crate::render::bubblegum as solitaire;
use crate::render::search::{self, Fit, quoted};

/// How many other matches are offered beside the best.
const ALTERNATIVES: usize = 5;
const STRIKER: &str = "Striker";
const TEAM_STRIKER: &str = "Striker, team formats only";

/// Something that can be looked up.
struct Listing<'a> {
    name: String,
    /// What tells it from its namesakes: "Striker", "Hikaru's style".
    kind: String,
    subject: Subject<'a>,
}

enum Subject<'a> {
    Fighter(&'a Fighter),
    Striker(&'a Striker),
    /// For a fighter who has no Striker in the deck.
    TeamStriker(&'a Striker),
    Card(CardFace, Option<&'a Fighter>),
    Solitaire(&'a Face),
    Skill(&'a bubblegum::Library, Skill),
}

impl Listing<'_> {
    fn label(&self) -> String {
        format!("{} ({})", self.name, self.kind)
    }

    fn key(&self) -> String {
        slug(&self.label())
    }

    fn fit(&self, typed: &str) -> Option<Fit> {
        let by_label = search::fit(typed, &self.label()).filter(|&fit| fit <= Fit::Start);
        let names = self.aliases().into_iter().chain([self.name.as_str()]);
        let by_name = names.filter_map(|name| search::fit(typed, name));
        by_name.chain(by_label).min()
    }

    fn aliases(&self) -> Vec<&str> {
        match self.subject {
            Subject::Solitaire(face) => face.spellings().collect(),
            Subject::Skill(_, skill) => skill.aliases().to_vec(),
            _ => Vec::new(),
        }
    }

    fn button(&self) -> Button {
        Button::new(self.label(), &Action::Card(self.key()))
    }

    fn embed(&self) -> Embed {
        match &self.subject {
            Subject::Fighter(fighter) => faces::kit(fighter),
            Subject::Striker(striker) => striker_embed(striker, STRIKER),
            Subject::TeamStriker(striker) => striker_embed(striker, TEAM_STRIKER),
            Subject::Solitaire(face) => solitaire::card(face),
            Subject::Skill(library, skill) => solitaire::skill(library, *skill),
            Subject::Card(face, _) => {
                let text = face.text.iter().map(|line| escape(line));
                let lines: Vec<_> = [faces::figures(face)].into_iter().chain(text).collect();
                Embed::new(self.label(), lines.join("\n").trim())
            }
        }
    }
}

fn striker_embed(striker: &Striker, kind: &str) -> Embed {
    let face = striker.face();
    let quote = match face.quote.as_str() {
        "" => String::new(),
        quote => format!("*“{}”*\n\n", escape(quote)),
    };
    let origin = match face.hosts_own {
        true => "From this bot's host's own Striker pack.",
        false => "Facedown's own design, not the printed card.",
    };
    let title = format!("{} ({kind})", escape(&face.name));
    Embed::new(title, quote + &faces::striker(&face)).footer(origin)
}

fn listings(cards: &Cards) -> Vec<Listing<'_>> {
    let mut all = battlecon_listings(&cards.battlecon);
    all.extend(solitaire_listings(&cards.bubblegum));
    all
}

fn solitaire_listings(library: &bubblegum::Library) -> impl Iterator<Item = Listing<'_>> {
    let cards = library.faces().map(|face| Listing {
        name: face.name.clone(),
        kind: format!("solitaire {}", face.kind),
        subject: Subject::Solitaire(face),
    });
    let skills = library.skills().into_iter().map(|skill| Listing {
        name: skill.to_string(),
        kind: "solitaire skill".into(),
        subject: Subject::Skill(library, skill),
    });
    cards.chain(skills)
}

fn battlecon_listings(library: &Library) -> Vec<Listing<'_>> {
    let listing = |name: &str, kind: &str, subject| Listing {
        name: name.to_owned(),
        kind: kind.to_owned(),
        subject,
    };
    let card = |face: CardFace, kind: &str, owner| {
        listing(&face.name.clone(), kind, Subject::Card(face, owner))
    };
    let fighters = library.fighters().iter();
    let mut all: Vec<_> = fighters
        .map(|f| listing(f.name(), "fighter", Subject::Fighter(f)))
        .collect();
    all.extend(
        library
            .standard_bases()
            .into_iter()
            .map(|face| card(face, "base", None)),
    );
    all.push(card(CardFace::special_action(), "BattleCON", None));
    let strikers = library.strikers().iter();
    all.extend(strikers.map(|s| listing(s.name(), STRIKER, Subject::Striker(s))));
    all.extend(
        team_strikers(library).map(|s| listing(s.name(), TEAM_STRIKER, Subject::TeamStriker(s))),
    );
    for fighter in library.fighters() {
        let kit = fighter.kit();
        let groups = [
            ("style", kit.styles),
            ("base", [vec![kit.base], kit.own_bases].concat()),
            ("Finisher", kit.finishers),
            ("ability", vec![kit.ability]),
            ("tokens", kit.tokens),
        ];
        for (kind, faces) in groups {
            let kind = format!("{}'s {kind}", fighter.name());
            all.extend(
                faces
                    .into_iter()
                    .map(|face| card(face, &kind, Some(fighter))),
            );
        }
    }
    let mut list_strike = |striker: &Striker, subject| {
        let kind = format!("{}'s Strike", striker.name());
        all.push(listing(&striker.face().attack.name, &kind, subject));
    };
    for striker in library.strikers() {
        list_strike(striker, Subject::Striker(striker));
    }
    for striker in team_strikers(library) {
        list_strike(striker, Subject::TeamStriker(striker));
    }
    all
}

/// Without any that a host's pack has replaced with a Striker in the deck.
fn team_strikers(library: &Library) -> impl Iterator<Item = &Striker> {
    let own = library.fighters().iter().filter_map(Fighter::team_striker);
    own.filter(|own| {
        let mut deck = library.strikers().iter();
        deck.all(|dealt| dealt.slug() != own.slug())
    })
}

/// The card that best fits `typed`, with buttons for its fighter and for other close matches. A term
/// of the rules that names no card gets its topic.
pub(crate) fn card(cards: &Cards, typed: &str) -> Private {
    let all = listings(cards);
    let ranked = search::ranked(&all, |listing| listing.fit(typed));
    let is_named = ranked.first().is_some_and(|(fit, _)| *fit == Fit::Exact);
    if let Some(topic) = super::rules::about_term(typed).filter(|_| !is_named) {
        return topic;
    }
    let Some(((_, best), others)) = ranked.split_first() else {
        return Private::text(format!(
            "No card is named {}. Try a fighter, a style, a base, a Striker or a solitaire card; \
             the first few letters will do.",
            quoted(typed)
        ));
    };
    let is_owner = |listing: &&Listing| match (&best.subject, &listing.subject) {
        (Subject::Card(_, Some(owner)), Subject::Fighter(fighter)) => {
            owner.slug() == fighter.slug()
        }
        _ => false,
    };
    let others = others
        .iter()
        .map(|(_, listing)| *listing)
        .filter(|listing| !is_owner(listing));
    let related = all
        .iter()
        .find(is_owner)
        .into_iter()
        .chain(others)
        .take(ALTERNATIVES);
    let buttons = related
        .map(Listing::button)
        .filter(|button| button.id.as_str().chars().count() <= limits::BUTTON_ID);
    Private::new(Message::from(best.embed()).buttons(buttons).trimmed())
}

pub(crate) fn suggest_cards(cards: &Cards, typed: &str) -> Vec<Suggestion> {
    let is_blank = typed.trim().is_empty();
    let fit = |listing: &Listing| {
        if is_blank {
            Some(Fit::Start)
        } else {
            listing.fit(typed)
        }
    };
    let ranked = search::ranked(listings(cards), fit)
        .into_iter()
        .take(limits::ENTRIES);
    ranked
        .map(|(_, listing)| Suggestion {
            label: shorten(&listing.label(), limits::ENTRY_TEXT),
            value: listing.key().chars().take(limits::ENTRY_TEXT).collect(),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::message::plain;

    fn read(typed: &str) -> String {
        plain::text(&card(Cards::built_in(), typed).exposed())
    }

    #[test]
    fn every_card_has_a_key_of_its_own_and_fits_uncut() {
        let mut keys = HashSet::new();
        for listing in listings(Cards::built_in()) {
            assert!(keys.insert(listing.key()), "{} twice", listing.key());
            assert_eq!(listing.fit(&listing.key()), Some(Fit::Exact));
            let message = Message::from(listing.embed()).buttons([listing.button()]);
            assert_eq!(message.check(), Ok(()), "{}", listing.label());
        }
    }

    #[test]
    fn a_card_is_found_despite_case_and_typos() {
        for typed in ["Shot", " SHOT ", "shto", "shot-base"] {
            assert!(
                read(typed).contains("Range 1–4 · Power 3 · Priority 2"),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_fighter_shows_the_whole_kit_and_leads_to_the_striker() {
        let kit = read("hikaru");
        for name in [
            "Fire",
            "Trance",
            "Geomantic",
            "Palm Strike",
            "Wrath of Elements",
            "Four Winds",
        ] {
            assert!(kit.contains(name), "no {name} in\n{kit}");
        }
        let message = card(Cards::built_in(), "hikaru").exposed();
        let (label, id) = message.choices()[0];
        assert_eq!(label, "Hikaru (Striker)");
        let Some(Action::Card(name)) = id.action() else {
            panic!("the button looks up no card");
        };
        let striker = card(Cards::built_in(), &name).exposed();
        assert!(plain::text(&striker).contains("Facedown's own design"));
    }

    #[test]
    fn a_team_striker_is_labelled_as_ours_and_for_teams_only() {
        for name in ["Borneo", "Danny", "Jager", "Juto", "Sarafina"] {
            let label = format!("{name} (Striker, team formats only)");
            let kit = card(Cards::built_in(), name).exposed();
            assert_eq!(kit.choices()[0].0, label);
            let striker = read(&format!("{name} striker"));
            assert!(striker.starts_with(&label), "{striker}");
            assert!(striker.contains("Facedown's own design"), "{striker}");
        }
    }

    #[test]
    fn a_fighters_own_bases_are_in_the_kit_and_can_be_looked_up() {
        let kit = read("borneo");
        for text in ["Weak promo", "Claw:", "Hex:", "Scene Shift:", "Smoke:"] {
            assert!(kit.contains(text), "no {text} in\n{kit}");
        }
        assert!(read("smoke borneo").starts_with("Smoke (Borneo's base)"));
    }

    #[test]
    fn a_term_that_is_no_card_gets_its_rule() {
        assert!(
            read("pulse").starts_with("Special Action"),
            "{}",
            read("pulse")
        );
        assert!(read("soak").starts_with("Damage and stun"));
        assert!(read("strike").starts_with("Strike (base)"));
    }

    #[test]
    fn an_unknown_name_is_said_back_as_text() {
        let message = card(Cards::built_in(), "**xyzzy**").exposed();
        assert!(
            message
                .content
                .starts_with(r"No card is named “\*\*xyzzy\*\*”")
        );
    }

    #[test]
    fn suggestions_are_at_most_25_with_the_best_first() {
        assert_eq!(suggest_cards(Cards::built_in(), "").len(), 25);
        assert_eq!(
            suggest_cards(Cards::built_in(), "geom")[0].label,
            "Geomantic (Hikaru's style)"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(8))]
        #[test]
        fn any_text_gets_an_answer(typed in "\\PC{0,300}|[a-z]{1,3}") {
            prop_assert_eq!(card(Cards::built_in(), &typed).exposed().check(), Ok(()));
        }
    }
}
