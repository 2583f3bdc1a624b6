//! Review: where a finished game turned, and what each player did well and badly.

use facedown_engine::battlecon::Seat;
use facedown_engine::battlecon::computer::{self, Alternative, JudgedBeat};

use super::Scene;
use crate::message::{Embed, Message, escape};

const TURNING_POINTS: usize = 3;
const MISTAKES: usize = 2;
/// A smaller change in the chance to win is the ordinary give and take.
const LEAST_SWING: f64 = 0.15;

struct Review<'a> {
    scene: &'a Scene<'a>,
    beats: Vec<JudgedBeat>,
    is_series: bool,
}

/// This searches every beat, which can take seconds.
pub(super) fn review(scene: &Scene, is_series: bool) -> Message {
    let review = Review {
        scene,
        beats: computer::commentary(scene.library, &scene.history),
        is_series,
    };
    let embed = Embed::new(format!("Review of game {}", scene.game), "")
        .long_field("Turning points", review.turning_points())
        .footer("Chances to win are the computer's estimates. Only pairs are judged, each against all that the opponent could have set.");
    Message::from(Seat::BOTH.into_iter().fold(embed, |embed, seat| {
        embed.long_field(&scene.name(seat), review.verdict_on(seat))
    }))
}

impl Review<'_> {
    fn turning_points(&self) -> Vec<String> {
        let swing = |beat: &JudgedBeat| gain(beat, Seat::Red).abs();
        let mut turning = Vec::from_iter(self.beats.iter().filter(|it| swing(it) >= LEAST_SWING));
        turning.sort_by(|one, other| swing(other).total_cmp(&swing(one)));
        turning.truncate(TURNING_POINTS);
        turning.sort_by_key(|it| (it.duel, it.beat));
        match turning.is_empty() {
            true => vec!["No one beat swung it.".into()],
            false => turning
                .into_iter()
                .map(|it| self.turning_point(it))
                .collect(),
        }
    }

    fn turning_point(&self, beat: &JudgedBeat) -> String {
        let gainer = if gain(beat, Seat::Red) > 0.0 {
            Seat::Red
        } else {
            Seat::Blue
        };
        let [before, after] = beat.chances_of(gainer).map(percent);
        let [mine, theirs] = [gainer, gainer.other()].map(|seat| escape(&beat.picks[seat].played));
        let (dealt, taken) = (lost(beat.life[gainer.other()]), lost(beat.life[gainer]));
        format!(
            "**{}** went to {}, {before} → {after}: {mine} met {theirs}, dealt {dealt} and took {taken}.",
            self.when(beat),
            self.scene.name(gainer)
        )
    }

    fn verdict_on(&self, seat: Seat) -> Vec<String> {
        let mut faulted = Vec::from_iter(
            self.beats
                .iter()
                .filter_map(|it| Some((it, it.picks[seat].cost?))),
        );
        faulted.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mistakes = faulted
            .iter()
            .take(MISTAKES)
            .map(|&(beat, cost)| self.mistake(beat, seat, cost));
        let spotless = faulted
            .is_empty()
            .then(|| "No pair was a real mistake.".to_owned());
        self.best_play(seat)
            .into_iter()
            .chain(mistakes)
            .chain(spotless)
            .collect()
    }

    /// The sound pair that gained most.
    fn best_play(&self, seat: Seat) -> Option<String> {
        let sound = self
            .beats
            .iter()
            .filter(|it| it.picks[seat].cost.is_none() && gain(it, seat) > 0.0);
        let beat = sound.max_by(|one, other| gain(one, seat).total_cmp(&gain(other, seat)))?;
        let [before, after] = beat.chances_of(seat).map(percent);
        let why = match beat.winner == Some(seat) {
            true => "won the duel".to_owned(),
            false => format!("was sound, and raised the chance to win from {before} to {after}"),
        };
        Some(format!(
            "👍 **{}:** {} {why}.",
            self.when(beat),
            escape(&beat.picks[seat].played)
        ))
    }

    fn mistake(&self, beat: &JudgedBeat, seat: Seat, cost: f64) -> String {
        let pick = &beat.picks[seat];
        let advice = pick.alternative.as_ref().map(|it| advice(beat, seat, it));
        format!(
            "⚠️ **{}:** {} gave away about {}.{}",
            self.when(beat),
            escape(&pick.played),
            percent(cost),
            advice.unwrap_or_default()
        )
    }

    fn when(&self, JudgedBeat { duel, beat, .. }: &JudgedBeat) -> String {
        match self.is_series {
            true => format!("Duel {duel}, beat {beat}"),
            false => format!("Beat {beat}"),
        }
    }
}

/// The better pair, with whichever reasons hold.
fn advice(beat: &JudgedBeat, me: Seat, better: &Alternative) -> String {
    let (them, options) = (me.other(), better.outlook.options);
    let (beaten_by, played_beaten_by) = (
        better.outlook.threats.len(),
        better.outlook_as_played.threats.len(),
    );
    let mut reasons = Vec::new();
    if beaten_by < played_beaten_by {
        reasons.push(format!(
            "loses to {beaten_by} of their {options} pairs, not {played_beaten_by}"
        ));
    }
    if let Some(life) = better
        .life
        .filter(|it| it[me] - it[them] > beat.life[me] - beat.life[them])
    {
        reasons.push(format!(
            "would have dealt {} and taken {}",
            lost(life[them]),
            lost(life[me])
        ));
    }
    if reasons.is_empty() {
        reasons.push("does better against their strongest pairs".into());
    }
    format!(" **{}** {}.", escape(&better.play), reasons.join(", and "))
}

fn gain(beat: &JudgedBeat, seat: Seat) -> f64 {
    let [before, after] = beat.chances_of(seat);
    after - before
}

fn lost(change_in_life: i8) -> u8 {
    change_in_life.min(0).unsigned_abs()
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}
