//! Reading and setting tracks, and keeping their cards in force.

use super::{Beat, Combatant, Play};
use crate::battlecon::cards::{Card, InForce, Lasts, POOL, Scale, Slot, Track, TrackId, Value};
use crate::battlecon::{DuelEvent, Seat, Stat};

impl Combatant<'_> {
    pub fn track(&self, id: TrackId) -> Value {
        self.tracks.get(id.index()).copied().unwrap_or_default()
    }

    /// Puts the tracks that `lapses` picks back to their start.
    pub(super) fn lapse(&mut self, lapses: impl Fn(TrackId, &Track) -> bool) {
        for ((id, track), value) in self.sheet.0.each_track().zip(&mut self.tracks) {
            if track.lasts != Lasts::Duel && lapses(id, track) {
                *value = track.start;
            }
        }
    }
}

impl<'c> Beat<'c> {
    /// The track as the fighter's file describes it.
    pub fn track_sheet(&self, me: Seat, id: TrackId) -> Option<&'c Track> {
        self[me].fighter.sheet.0.track(id)
    }

    pub fn pool(&self, me: Seat) -> Option<&'c Track> {
        self.track_sheet(me, POOL)
    }

    pub fn track(&self, me: Seat, id: TrackId) -> Value {
        self[me].fighter.track(id)
    }

    /// How many the track counts.
    pub fn count(&self, me: Seat, id: TrackId) -> u8 {
        let track = self.track_sheet(me, id);
        track.map_or(0, |track| track.count(self.track(me, id)))
    }

    /// How many my pool counts.
    pub fn held(&self, me: Seat) -> u8 {
        self.count(me, POOL)
    }

    /// How many I have anted from my pool.
    pub fn anted(&self, me: Seat) -> u8 {
        (self.pool(me)).map_or(0, |pool| pool.count(self[me].turn.anted))
    }

    pub fn flag(&self, me: Seat, id: TrackId) -> bool {
        self.track(me, id) != 0
    }

    /// Whether a set holds any of `members`.
    pub fn includes(&self, me: Seat, id: TrackId, members: Value) -> bool {
        self.track(me, id) & members != 0
    }

    /// The first card of a set that `value` holds.
    pub fn member(&self, me: Seat, id: TrackId, value: Value) -> Option<&'c Card> {
        let (_, card) = self.track_sheet(me, id)?.members(value).next()?;
        Some(card)
    }

    /// What the cards that a set holds add to a figure.
    pub fn printed_on(&self, me: Seat, id: TrackId, stat: Stat) -> i8 {
        let track = self.track_sheet(me, id).into_iter();
        let members = track.flat_map(|track| track.members(self.track(me, id)));
        members.map(|(_, card)| card.sum.stats[stat]).sum()
    }

    /// Whether a track that lasts until the next beat was set in this one.
    pub fn is_renewed(&self, me: Seat, id: TrackId) -> bool {
        self[me].turn.renewed & 1 << id.0 != 0
    }

    /// As players read `value` on one of my tracks.
    pub fn reading(&self, me: Seat, track: &Track, value: Value) -> String {
        match (&track.scale, Slot::from_code(value)) {
            (Scale::OpposingCard, Some(slot)) => self.deck(me.other()).name(slot).to_owned(),
            _ => track.reading(value),
        }
    }
}

impl<'c> Play<'_, 'c> {
    pub fn set_track(&mut self, me: Seat, id: TrackId, value: Value) {
        let before = self.track(me, id);
        self.set_quietly(me, id, value);
        if let Some(track) = (self.track_sheet(me, id)).filter(|it| !it.hidden && before != value) {
            self.tell(|beat, source| DuelEvent::TrackChanged {
                seat: if track.on_opponent { me.other() } else { me },
                track: track.name.clone(),
                value: beat.reading(me, track, value),
                source,
            });
        }
    }

    /// For a change that another event tells of, or that is not worth a line.
    pub fn set_quietly(&mut self, me: Seat, id: TrackId, value: Value) {
        let Some(track) = self.track_sheet(me, id) else {
            return;
        };
        let before = std::mem::replace(&mut self[me].fighter.tracks[id.index()], value);
        if track.lasts == Lasts::NextBeat && value != track.start {
            self[me].turn.renewed |= 1 << id.0;
        }
        if track.in_force == InForce::Held && !self[me].is_striking() {
            let (had, has) = (track.cards_for(before), track.cards_for(value));
            let stack = &mut self[me].turn.stack;
            for lost in had
                .clone()
                .filter(|card| !has.clone().any(|it| it.is(card)))
            {
                stack.remove(lost);
            }
            for gained in has.filter(|card| !had.clone().any(|it| it.is(card))) {
                stack.push(gained);
            }
        }
    }

    pub fn set_flag(&mut self, me: Seat, id: TrackId, is_set: bool) {
        self.set_track(me, id, is_set.into());
    }

    /// Sets a flag, and says whether it was clear.
    pub fn raise(&mut self, me: Seat, id: TrackId) -> bool {
        let was_clear = !self.flag(me, id);
        self.set_flag(me, id, true);
        was_clear
    }

    /// Adds to a number, up to its maximum.
    pub fn increase(&mut self, me: Seat, id: TrackId, by: u8) {
        let most = self.track_sheet(me, id).map_or(0, Track::full);
        self.set_track(me, id, (self.track(me, id) + Value::from(by)).min(most));
    }

    pub fn include(&mut self, me: Seat, id: TrackId, members: Value) {
        self.set_track(me, id, self.track(me, id) | members);
    }

    pub fn exclude(&mut self, me: Seat, id: TrackId, members: Value) {
        self.set_track(me, id, self.track(me, id) & !members);
    }

    /// Takes members of a set out of force for the beat, though the track still holds them.
    pub fn suspend(&mut self, me: Seat, id: TrackId, members: Value) {
        for (_, card) in (self.track_sheet(me, id).into_iter()).flat_map(|it| it.members(members)) {
            self[me].turn.stack.remove(card);
        }
    }

    /// Puts the cards that are in force while held on the stack.
    pub(super) fn put_held_cards_in_force(&mut self, me: Seat) {
        let tracks = self[me].fighter.sheet.0.each_track();
        for (id, track) in tracks.filter(|(_, track)| track.in_force == InForce::Held) {
            for card in track.cards_for(self.track(me, id)) {
                self[me].turn.stack.push(card);
            }
        }
    }
}
