//! Making a recorded ante, one offer at a time.

use super::format::{RecordedPlay, RecordedValue};
use crate::battlecon::beat::PASS;
use crate::battlecon::{Decision, DecisionKind, Reading};

/// The keys that answer a question of the fighter's own, and not an ante turn. Such a question is
/// not asked when it has only one answer.
const CHOICES: &[&str] = &["guess", "lock", "possess", "to"];

/// What one side has yet to ante.
pub(super) struct Wanted(Vec<Part>);

struct Part {
    /// Of the offer that makes it.
    id: String,
    is_choice: bool,
}

impl Wanted {
    pub fn of(play: &RecordedPlay) -> Self {
        let parts = play.ante.iter().flat_map(|(key, entry)| {
            let is_choice = CHOICES.contains(&key.as_str());
            let ids = match entry {
                RecordedValue::Reading(Reading::Set(names)) => names.clone(),
                RecordedValue::Reading(Reading::Flag(made)) => {
                    Vec::from_iter(made.then(|| format!("{key}-1")))
                }
                RecordedValue::Reading(Reading::Count(count)) if !is_choice => {
                    vec![format!("{key}-{count}")]
                }
                RecordedValue::Reading(reading) => vec![reading.to_string()],
                RecordedValue::Negative(number) => vec![number.to_string()],
                RecordedValue::Spaces(spaces) => spaces.iter().map(ToString::to_string).collect(),
            };
            ids.into_iter().map(move |id| Part { id, is_choice })
        });
        Self(parts.collect())
    }

    /// The id to answer with: that of a wanted offer, or a pass.
    pub fn take(&mut self, decision: &Decision) -> String {
        let is_offered = |part: &Part| {
            part.is_choice == (decision.kind != DecisionKind::Ante)
                && decision.offers.iter().any(|offer| offer.id == part.id)
        };
        match self.0.iter().position(is_offered) {
            Some(place) => self.0.remove(place).id,
            None => PASS.to_owned(),
        }
    }

    /// The id of an ante that was never offered.
    pub fn unmade(self) -> Option<String> {
        self.0.into_iter().find(|it| !it.is_choice).map(|it| it.id)
    }
}
