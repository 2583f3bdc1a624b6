//! What a Striker may say: nothing that needs a fighter, breaks a beat or overflows a message.

use toml::de::DeValue;

use super::{Flaw, Node};
use crate::battlecon::cards::{
    Action, Amount, Card, Effect, Power, Printed, PrintedStriker, Range, Span, Steps, Timing,
};
use crate::battlecon::{SPECIAL_ACTION, STRIKER, wording};
use crate::text::slug;

/// A fighter's whole life.
const LARGEST_NUMBER: u64 = 20;
/// From one end of the arena to the other.
const FARTHEST: i8 = 6;
const MOST_EFFECTS: usize = 4;
const MOST_ACTIONS: usize = 4;
// A draft shows five whole Strikers in one message, and a name goes on a button and into its id.
const LONGEST_NAME: usize = 30;
const LONGEST_QUOTE: usize = 120;
const LONGEST_TEXT: usize = 240;

/// The keys and words of the card vocabulary that need a fighter's own tokens, marker or module.
const NOT_FOR_PACKS: &[&str] = &[
    "anted",
    "brief",
    "distance",
    "dodges-if",
    "gain-tokens",
    "held",
    "hits-if",
    "holding",
    "hosts-own",
    "ignores-style-range",
    "move-marker",
    "negates-own-tokens",
    "not-crossed",
    "not-holding",
    "on-marker",
    "opponent-moved",
    "opponent-unmoved",
    "own",
    "paid",
    "pay",
    "price",
    "refill",
    "return-ante",
    "sides-switched",
    "sides-unswitched",
    "special",
    "unlimited-stun-guard",
];

pub(super) fn is_for_packs(word: &str) -> bool {
    !NOT_FOR_PACKS.contains(&word)
}

/// Checks every number, key and word under `node`, before any is given a meaning.
pub(super) fn written(node: Node, flaws: &mut Vec<Flaw>) {
    let barred = |word: &str| format!("a Striker pack cannot use `{word}`");
    match node.0.get_ref() {
        DeValue::Integer(number) => {
            let value = i64::from_str_radix(number.as_str(), number.radix());
            if !value.is_ok_and(|value| value.unsigned_abs() <= LARGEST_NUMBER) {
                let cause =
                    format!("numbers run from -{LARGEST_NUMBER} to {LARGEST_NUMBER}, not {number}");
                flaws.push(node.flaw(cause));
            }
        }
        DeValue::String(word) if !is_for_packs(word) => flaws.push(node.flaw(barred(word))),
        DeValue::Array(items) => items.iter().for_each(|item| written(Node(item), flaws)),
        DeValue::Table(table) => {
            for (key, value) in table {
                match key.get_ref().as_ref() {
                    "name" | "quote" => {}
                    key if is_for_packs(key) => written(Node(value), flaws),
                    key => flaws.push(Node(value).flaw(barred(key))),
                }
            }
        }
        _ => {}
    }
}

/// Checks what the card means. `node` is where it was read from.
pub(super) fn card(striker: &PrintedStriker, node: Node, flaws: &mut Vec<Flaw>) {
    let mut vet = Vet(flaws);
    vet.name(&striker.name, node.at("name"));
    let is_reserved = [STRIKER, SPECIAL_ACTION].contains(&slug(&striker.name).as_str());
    vet.refuse_if(is_reserved, node.at("name"), "that name is reserved");
    vet.text(&striker.quote, LONGEST_QUOTE, node.at("quote"));
    vet.attack(&striker.attack, node.at("attack"));
    vet.bonus(&striker.assist, node.at("assist"));
    vet.bonus(&striker.boost, node.at("boost"));
}

struct Vet<'a>(&'a mut Vec<Flaw>);

impl Vet<'_> {
    fn refuse_if(&mut self, is_wrong: bool, node: Node, cause: impl Into<String>) {
        self.0.extend(is_wrong.then(|| node.flaw(cause)));
    }

    fn name(&mut self, name: &str, node: Node) {
        let cause = "a name needs a letter or a digit";
        self.refuse_if(slug(name).is_empty(), node, cause);
        self.text(name, LONGEST_NAME, node);
    }

    fn text(&mut self, text: &str, longest: usize, node: Node) {
        // Discord counts in UTF-16.
        let length = text.encode_utf16().count();
        let cause = format!("this text has {length} characters, and {longest} fit in Discord");
        self.refuse_if(length > longest, node, cause);
        let cause = "text must be one line, with no control characters";
        self.refuse_if(text.chars().any(steers_layout), node, cause);
    }

    fn attack(&mut self, attack: &Printed, node: Node) {
        for key in ["name", "range", "power", "priority"] {
            let cause = format!("the attack's `{key}` is missing");
            self.refuse_if(node.get(key).is_none(), node, cause);
        }
        if let Some(name) = node.get("name") {
            self.name(&attack.name, name);
        }
        if let (Range::Span(span), Some(range)) = (attack.range, node.get("range")) {
            self.distances(span, range);
        }
        let is_negative = matches!(attack.power, Power::Number(..0));
        self.refuse_if(
            is_negative,
            node.at("power"),
            "an attack's Power cannot be negative",
        );
        for (effect, node) in effects(attack, node) {
            let cause =
                "only an Assist or a Boost can act \"now\"; an attack's first timing is \"reveal\"";
            self.refuse_if(effect.when == Timing::Now, node, cause);
        }
        self.rules(attack, node);
    }

    /// An Assist or a Boost.
    fn bonus(&mut self, bonus: &Printed, node: Node) {
        let cause = "only the attack has a name";
        self.refuse_if(node.get("name").is_some(), node.at("name"), cause);
        let cause = "an Assist or a Boost adds to the attack, so this must be a number";
        self.refuse_if(
            matches!(bonus.range, Range::Word(_)),
            node.at("range"),
            cause,
        );
        self.refuse_if(
            matches!(bonus.power, Power::Word(_)),
            node.at("power"),
            cause,
        );
        let cause = "an Assist or a Boost must do something";
        self.refuse_if(*bonus == Printed::default(), node, cause);
        self.rules(bonus, node);
    }

    fn rules(&mut self, card: &Printed, node: Node) {
        for (key, amount) in [("soak", card.soak), ("stun-guard", card.stun_guard)] {
            self.refuse_if(
                amount < 0,
                node.at(key),
                format!("`{key}` cannot be negative"),
            );
        }
        if let Some(dodged) = card.dodges {
            self.distances(dodged, node.at("dodges"));
        }
        let cause = format!("each use of a Striker has at most {MOST_EFFECTS} effects");
        self.refuse_if(card.effects.len() > MOST_EFFECTS, node.at("effects"), cause);
        for (effect, node) in effects(card, node) {
            let is_sized = (1..=MOST_ACTIONS).contains(&effect.actions.len());
            let cause = format!("`do` lists 1 to {MOST_ACTIONS} actions");
            self.refuse_if(!is_sized, node.at("do"), cause);
            for (&action, node) in effect.actions.iter().zip(node.at("do").children()) {
                self.action(action, effect.when, node);
            }
        }
        let length = wording::summary(&Card::from(card.clone()), None)
            .chars()
            .count();
        let cause = format!("this reads as {length} characters, and {LONGEST_TEXT} fit in Discord");
        self.refuse_if(length > LONGEST_TEXT, node, cause);
    }

    fn action(&mut self, action: Action, when: Timing, node: Node) {
        match action {
            Action::OpponentDiscardsBase => {
                let cause = "a base cannot be discarded before the reveal";
                self.refuse_if(when == Timing::Now, node, cause);
            }
            Action::BecomeActive => {
                let cause = "nobody is active before \"start-of-beat\"";
                self.refuse_if(matches!(when, Timing::Now | Timing::Reveal), node, cause);
            }
            Action::Advance(Steps::Fixed(span))
            | Action::Approach(Steps::Fixed(span))
            | Action::Retreat(Steps::Fixed(span))
            | Action::Move(Steps::Fixed(span))
            | Action::Pull(Steps::Fixed(span))
            | Action::Push(Steps::Fixed(span))
            | Action::MoveOpponent(Steps::Fixed(span)) => self.distances(span, node),
            Action::Soak(amount)
            | Action::StunGuard(amount)
            | Action::Damage(amount)
            | Action::GainLife(amount)
            | Action::LoseLife(amount)
            | Action::OpponentGainsLife(amount)
            | Action::OpponentLosesLife(amount) => {
                let (Amount::Fixed(each) | Amount::Counted { each, .. }) = amount;
                self.refuse_if(each < 1, node, "this amount must be at least 1");
            }
            _ => {}
        }
    }

    fn distances(&mut self, Span { min, max }: Span, node: Node) {
        let fits = (0..=max).contains(&min) && (1..=FARTHEST).contains(&max);
        let cause = format!(
            "a distance is 1 to {FARTHEST}, or a span such as [0, 2] with the smaller first"
        );
        self.refuse_if(!fits, node, cause);
    }
}

fn effects<'a>(card: &'a Printed, node: Node<'a>) -> impl Iterator<Item = (&'a Effect, Node<'a>)> {
    card.effects.iter().zip(node.at("effects").children())
}

/// Line breaks, and the marks that reverse the text around them.
fn steers_layout(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
