//! Why a pack is refused.

use std::fmt;

/// Enough to work through, and few enough to fit a screen.
const MOST_LISTED: usize = 20;
const LONGEST_CAUSE: usize = 200;
/// A longer list of the words that would do is left to the docs.
const MOST_WORDS_OFFERED: usize = 12;

/// Everything that is wrong with a pack, in the order of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.report("Striker pack"))]
#[non_exhaustive]
pub struct PackError {
    pub problems: Vec<PackProblem>,
    /// How many more problems there are than those listed.
    pub unlisted: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackProblem {
    /// It counts from 1. `None` for a problem with the file as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

/// A problem at a byte of the decoded text.
pub(super) struct Flaw {
    pub at: usize,
    pub cause: String,
}

impl PackError {
    /// One line for each problem: "pack.toml, line 7: unknown key `powr`; did you mean `power`?"
    pub fn report(&self, file: impl fmt::Display) -> String {
        let problems = self.problems.iter();
        let listed = problems.map(|PackProblem { line, cause }| match line {
            Some(line) => format!("{file}, line {line}: {cause}"),
            None => format!("{file}: {cause}"),
        });
        let rest = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        Vec::from_iter(listed.chain(rest)).join("\n")
    }

    pub(super) fn of_file(cause: &str) -> Self {
        let cause = cause.to_owned();
        Self {
            problems: vec![PackProblem { line: None, cause }],
            unlisted: 0,
        }
    }

    pub(super) fn locate(mut flaws: Vec<Flaw>, text: &str) -> Self {
        flaws.sort_by_key(|flaw| flaw.at);
        let problems = flaws.iter().take(MOST_LISTED).map(|Flaw { at, cause }| {
            let breaks = text.bytes().take(*at).filter(|&byte| byte == b'\n');
            // A cause can quote the file, which must not get to steer the host's terminal.
            let printable = cause.chars().filter(|letter| !letter.is_control());
            PackProblem {
                line: Some(breaks.count() + 1),
                cause: printable.take(LONGEST_CAUSE).collect(),
            }
        });
        Self {
            problems: problems.collect(),
            unlisted: flaws.len().saturating_sub(MOST_LISTED),
        }
    }
}

impl Flaw {
    /// `fallback` is the place to blame if the error has none.
    pub fn of_toml(error: &toml::de::Error, fallback: usize) -> Self {
        let message = error.message();
        Self {
            at: error.span().map_or(fallback, |span| span.start),
            cause: reworded(message).unwrap_or_else(|| message.to_owned()),
        }
    }
}

/// Serde speaks of fields, variants and Rust's types, and lists every word it knows.
fn reworded(message: &str) -> Option<String> {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let kind = match message.split(" `").next()? {
        "unknown field" => "key",
        "unknown variant" => "word",
        "missing field" => return Some(format!("`{}` is missing", quoted.next()?)),
        "invalid type: unit variant, expected newtype variant" => {
            return Some("this action needs a value, as in { push = 1 }".to_owned());
        }
        _ => {
            let plain = message.replace("expected i8", "expected a whole number");
            let plain = plain.replace("a sequence", "a list in [ ]");
            return Some(match plain.split_once("struct ") {
                Some((start, _)) => format!("{start}a table"),
                None => plain,
            });
        }
    };
    let unknown = quoted.next()?;
    let known: Vec<_> = quoted
        .filter(|word| super::vet::is_for_packs(word))
        .collect();
    let distance = |word: &&&str| crate::text::typos(unknown, word);
    let similar_length = known
        .iter()
        .filter(|word| word.len().abs_diff(unknown.len()) <= 2);
    let advice = match similar_length.min_by_key(distance) {
        Some(nearest) if distance(&nearest) <= 2 => format!("did you mean `{nearest}`?"),
        _ if known.len() <= MOST_WORDS_OFFERED => format!("use one of {}", known.join(", ")),
        _ => "docs/striker-packs.md lists the vocabulary".to_owned(),
    };
    Some(format!("unknown {kind} `{unknown}`; {advice}"))
}
