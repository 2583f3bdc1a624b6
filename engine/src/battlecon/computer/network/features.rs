//! What the network is told about one side. Each feature has a row of weights, in the order that
//! it is named here, so any change to this file needs the network trained afresh.

use super::attacks::{Attack, InReach};
use crate::battlecon::beat::{Beat, BeatStage, Combatant};
use crate::battlecon::cards::{Lasts, Scale, Slot, Slots};
use crate::battlecon::{Seat, Space};

/// Walks through one table's rows, and reports those whose features are present.
pub(super) struct Cursor<F> {
    /// The first row that no feature has taken yet.
    pub next: usize,
    pub report: F,
}

impl<F: FnMut(usize, f32)> Cursor<F> {
    fn amount(&mut self, amount: f32) {
        if amount != 0.0 {
            (self.report)(self.next, amount);
        }
        self.next += 1;
    }

    fn flag(&mut self, holds: bool) {
        self.amount(holds.into());
    }

    /// One row for each of `count` cases. The last stands for any beyond it.
    fn cases(&mut self, count: usize, present: impl IntoIterator<Item = usize>) {
        for case in present {
            (self.report)(self.next + case.min(count - 1), 1.0);
        }
        self.next += count;
    }

    /// One row for each number from `lowest` to `highest`, which stand for any beyond them.
    fn number(&mut self, lowest: i8, highest: i8, number: Option<i8>) {
        let case = |number: i8| usize::from(number.max(lowest).abs_diff(lowest));
        self.cases(case(highest) + 1, number.map(case));
    }
}

/// The features that every fighter shares. `lead` is the side's by the weighted sum.
pub(super) fn of_side(beat: &Beat, me: Seat, lead: f32, out: &mut Cursor<impl FnMut(usize, f32)>) {
    let (side, fighter) = (&beat[me], &beat[me].fighter);
    let (gap, horizon) = (gap(beat), horizon(beat));
    out.flag(true);
    out.amount(lead.clamp(-3.0, 3.0));
    out.flag(beat.active == me);
    out.cases(15, [usize::from(beat.last_beat - beat.number)]);

    let life_lead = side.team_life().cast_signed() - beat[me.other()].team_life().cast_signed();
    out.amount(f32::from(fighter.life).sqrt() / 2.0);
    out.cases(21, [usize::from(fighter.life)]);
    out.number(-6, 6, Some(life_lead).filter(|_| horizon < 0.6));
    out.amount(side.bench.map_or(0.0, |it| f32::from(it.life).sqrt() / 2.0));
    out.flag(side.reserve.is_some());

    out.cases(6 * 6, [gap * 6 + room_behind(beat, me)]);
    let unplayable = Slots::KIT - fighter.hand();
    let at_gap = |base: Slot| (base.index() - Slot::UNIQUE_BASE.index()) * 4 + gap.min(3);
    out.cases(7 * 4, (unplayable & Slots::BASES).map(at_gap));
    out.cases(14, (fighter.discard2 - Slots::STYLES).map(Slot::index));
    out.cases(5, [(unplayable & Slots::STYLES).size()]);
    out.cases(5, [(unplayable & Slots::BASES).size()]);

    for card in [Slot::SPECIAL_ACTION, Slot::STRIKER] {
        let case = |place| place * 2 + usize::from(fighter.can_finish());
        out.cases(3 * 2, place_of(fighter, card).map(case));
        out.amount(f32::from(fighter.owned().contains(card)) * horizon);
    }
    let carried = side.carried;
    let bonuses = [carried.power, carried.priority];
    for change in [bonuses, [carried.opponent_power, carried.opponent_priority]].as_flattened() {
        out.amount(f32::from(*change) / 2.0);
    }
    out.flag(carried.opponent_immobilized);

    let is_reselecting = beat.stage == BeatStage::Reselection;
    let has_anted = side.turn.anted > 0 || side.turn.played.contains(Slot::STRIKER);
    out.flag(is_reselecting && side.turn.cancelled.is_empty());
    out.flag(is_reselecting && has_anted);
}

/// How the attacks that a side has in reach compare with the opponent's.
pub(super) fn of_attacks(
    mine: &InReach,
    theirs: &InReach,
    their_life: u8,
    out: &mut Cursor<impl FnMut(usize, f32)>,
) {
    let most = |attacks: &InReach, figure: fn(&Attack) -> i8| attacks.iter().map(figure).max();
    let (fastest, their_fastest) = (most(mine, |it| it.priority), most(theirs, |it| it.priority));
    let (strongest, their_strongest) = (most(mine, |it| it.power), most(theirs, |it| it.power));
    out.cases(8, [mine.len().div_ceil(2)]);
    out.number(1, 8, fastest);
    out.number(2, 8, strongest);
    out.number(0, 7, most(mine, |it| it.guard));
    let over = |(mine, theirs): (i8, i8)| mine.saturating_sub(theirs);
    out.number(-3, 3, fastest.zip(their_fastest).map(over));

    let goes_first = |it: &&Attack| Some(it.priority) > their_fastest;
    let is_sure = |it: &&Attack| goes_first(it) || Some(it.guard) >= their_strongest;
    let surest = mine.iter().filter(is_sure).map(|it| it.power).max();
    out.number(1, 7, surest);
    for power in [strongest, surest] {
        let excess = power.zip(Some(their_life.cast_signed())).map(over);
        out.number(-3, 2, excess.filter(|&excess| excess >= -3));
    }
}

/// The features that each fighter has weights of their own for.
pub(super) fn of_fighter(beat: &Beat, me: Seat, out: &mut Cursor<impl FnMut(usize, f32)>) {
    let (fighter, gap) = (&beat[me].fighter, gap(beat));
    // The first row is `of_partner`'s.
    out.flag(false);
    out.amount(horizon(beat));
    out.amount(f32::from(fighter.life).sqrt() / 4.0);
    out.cases(5, [gap]);
    out.flag(room_behind(beat, me) == 0);
    out.flag(room_behind(beat, me.other()) == 0);

    let own_cards = Slots::STYLES | Slot::UNIQUE_BASE;
    let unplayable = Slots::KIT - fighter.hand();
    let at_gap = |slot: Slot| slot.index() * 3 + gap.min(2);
    out.cases(12, unplayable.map(Slot::index));
    out.cases(6 * 3, (unplayable & own_cards).map(at_gap));
    out.cases(6, (fighter.discard2 & own_cards).map(Slot::index));
    out.cases(
        6,
        ((fighter.aside | fighter.removed) & own_cards).map(Slot::index),
    );

    let has_card = fighter.special || fighter.striker.is_some();
    for finisher in &fighter.sheet.finishers {
        let is_held = has_card && finisher.is(&fighter.finisher);
        out.cases(2, is_held.then(|| fighter.can_finish().into()));
    }
    of_tracks(fighter, horizon(beat), out);

    let (mine, theirs) = (beat[me].space, beat[me.other()].space);
    for (spaces, _) in fighter.pieces.into_iter().zip(&fighter.sheet.pieces) {
        let beyond = |from: Space, reach: i8| {
            let steps = spaces.map(move |piece| from.steps_to(piece) * beat.forward(me));
            steps.map(move |steps| usize::from(steps.max(-reach).abs_diff(-reach)))
        };
        out.cases(7, beyond(theirs, 3));
        out.cases(5, beyond(mine, 2));
    }
}

/// A fighter on the bench is described by their presence alone.
pub(super) fn of_partner(out: &mut Cursor<impl FnMut(usize, f32)>) {
    out.flag(true);
}

fn of_tracks(fighter: &Combatant, horizon: f32, out: &mut Cursor<impl FnMut(usize, f32)>) {
    let tracks = fighter.sheet.tracks.iter().zip(fighter.tracks);
    for (track, value) in tracks.filter(|(track, _)| track.lasts != Lasts::ThisBeat) {
        let most = f32::from(track.count(track.full()).clamp(1, 10));
        out.amount(f32::from(track.count(value)) / most.sqrt() * horizon);
        let case = usize::from(value).checked_sub(1);
        match &track.scale {
            Scale::Set(cards) => {
                out.cases(
                    cards.len(),
                    (0..cards.len()).filter(|bit| value >> bit & 1 == 1),
                );
            }
            Scale::UpTo(most) => out.cases(usize::from(*most).clamp(1, 10), case),
            Scale::States(states) => out.cases(states.len(), case),
            Scale::OpposingCard => out.cases(12, case),
            Scale::Flag | Scale::SameAs(_) => out.flag(value > 0),
        }
    }
}

/// The features that each Striker has weights of its own for.
pub(super) fn of_striker(beat: &Beat, me: Seat, out: &mut Cursor<impl FnMut(usize, f32)>) {
    let place = place_of(&beat[me].fighter, Slot::STRIKER);
    out.amount(horizon(beat));
    out.cases(3, (place == Some(0)).then(|| gap(beat)));
    out.flag(place == Some(1));
}

/// In how many beats the card is in hand, if it is owned.
fn place_of(fighter: &Combatant, card: Slot) -> Option<usize> {
    let places = [fighter.hand(), fighter.discard2, fighter.discard1];
    places.iter().position(|place| place.contains(card))
}

/// The empty spaces between the fighters.
fn gap(beat: &Beat) -> usize {
    usize::from(beat.distance()) - 1
}

fn room_behind(beat: &Beat, me: Seat) -> usize {
    beat[me].space.beyond(-beat.forward(me)).size()
}

/// How much of what lasts can still be used, from 0 to 1.
fn horizon(beat: &Beat) -> f32 {
    (f32::from((beat.last_beat - beat.number).min(8) + 1) / 9.0).sqrt()
}
