//! Matching what someone typed against names, forgiving case, accents, punctuation and typos.

use facedown_engine::text::{self, words};

use crate::message::{escape, shorten};

/// Longer than any name. It bounds the work that one typed line can cause.
const LONGEST_QUERY: usize = 100;

/// How well typed text fits a name. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    Start,
    StartOfWord,
    /// Within a typo or two of the name.
    Typos(usize),
    /// The same, of one of its words.
    TyposInWord(usize),
    Inside,
}

/// `None` if `typed` is not recognisably `name`.
pub(crate) fn fit(typed: &str, name: &str) -> Option<Fit> {
    let typed = words(&typed.chars().take(LONGEST_QUERY).collect::<String>()).join("-");
    let name = words(name).join("-");
    if typed.is_empty() {
        return None;
    }
    if typed.replace('-', "") == name.replace('-', "") {
        return Some(Fit::Exact);
    }
    if name.starts_with(&typed) {
        return Some(Fit::Start);
    }
    if name.contains(&format!("-{typed}")) {
        return Some(Fit::StartOfWord);
    }
    let forgiven = match typed.chars().count() {
        0..=3 => 0,
        4..=6 => 1,
        _ => 2,
    };
    let typos = |word: &str| Some(text::typos(&typed, word)).filter(|&n| n <= forgiven);
    let in_word = || {
        name.split('-')
            .filter_map(typos)
            .min()
            .map(Fit::TyposInWord)
    };
    let inside = (typed.len() > 2 && name.contains(&typed)).then_some(Fit::Inside);
    typos(&name).map(Fit::Typos).or_else(in_word).or(inside)
}

/// Whether `typed` is part of `name`, for an autocomplete that narrows as one types.
pub(crate) fn holds(name: &str, typed: &str) -> bool {
    words(name).concat().contains(&words(typed).concat())
}

/// The items that have a fit, best first and otherwise in their given order.
pub(crate) fn ranked<Item, Score: Ord>(
    items: impl IntoIterator<Item = Item>,
    score: impl Fn(&Item) -> Option<Score>,
) -> Vec<(Score, Item)> {
    let scored = |item| Some((score(&item)?, item));
    let mut ranked: Vec<_> = items.into_iter().filter_map(scored).collect();
    ranked.sort_by(|(one, _), (other, _)| one.cmp(other));
    ranked
}

/// The items that share the best fit: one if the text is unambiguous.
pub(crate) fn best<Item, Score: Ord + Copy>(
    items: impl IntoIterator<Item = Item>,
    score: impl Fn(&Item) -> Option<Score>,
) -> Vec<Item> {
    let ranked = ranked(items, score);
    let top = ranked.first().map(|(score, _)| *score);
    let tied = ranked.into_iter().filter(|(score, _)| Some(*score) == top);
    tied.map(|(_, item)| item).collect()
}

/// What was typed, as markdown that is safe and short enough to say back.
pub(crate) fn quoted(typed: &str) -> String {
    format!("“{}”", escape(&shorten(typed, LONGEST_QUERY)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_punctuation_and_typos_are_forgiven() {
        assert_eq!(fit(" HUNTERS ", "Hunter’s"), Some(Fit::Exact));
        assert_eq!(fit("fullmoon", "Full Moon"), Some(Fit::Exact));
        assert_eq!(fit("Ｈikárú", "Hikaru"), Some(Fit::Exact));
        assert_eq!(fit("cad", "Cadenza"), Some(Fit::Start));
        assert_eq!(fit("moon", "Full Moon"), Some(Fit::StartOfWord));
        assert_eq!(fit("stirke", "Strike"), Some(Fit::Typos(1)));
        assert_eq!(fit("magdalena", "Magdelina"), Some(Fit::Typos(2)));
    }

    #[test]
    fn unrelated_or_empty_text_fits_nothing() {
        for typed in ["hello", "", "?!", "dog"] {
            assert_eq!(fit(typed, "Dash"), None);
        }
    }

    #[test]
    fn a_whole_name_beats_a_longer_one_that_it_starts() {
        let names = ["Striker", "Strike"];
        assert_eq!(best(names, |name| fit("strike", name)), ["Strike"]);
        assert_eq!(best(names, |name| fit("str", name)), names);
    }
}
