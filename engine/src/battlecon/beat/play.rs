//! A beat in motion: where its choices come from, and where its story goes.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use super::narration::Change;
use super::stack::Stack;
use super::{Beat, Moment, Narration};
use crate::battlecon::cards::Card;
use crate::battlecon::duel::Footnote;
use crate::battlecon::{Decision, DecisionKind, DuelEvent, Offer, Seat, Stat};

/// What one menu holds. A longer choice is split into several.
pub(super) const MOST_OFFERS: usize = 25;

/// Each `?` on one of these is a place where the stage may stop short.
pub(crate) type Flow<T = ()> = Result<T, Halt>;

#[derive(Clone, Copy)]
pub(crate) enum Halt {
    Waiting(Fork),
    Fell(Seat),
}

/// A choice that the script did not cover.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fork {
    pub seat: Seat,
    pub options: u8,
    /// It only picks which effect resolves first.
    pub is_order: bool,
}

/// The choices made so far in one stage, each by its place among the options.
#[derive(Clone, Copy)]
pub(crate) enum Script<'s> {
    /// Further choices stop the stage.
    Then(&'s [u8]),
    /// Further choices take their first option.
    ThenFirst(&'s [u8]),
}

pub(crate) struct Play<'p, 'c> {
    beat: &'p mut Beat<'c>,
    script: Script<'p>,
    choices_made: usize,
    narration: Option<&'p mut Narration>,
    /// The card to credit with whatever happens next.
    source: Option<&'c Card>,
    /// A reaction to a move is under way, which must not set off its like without end.
    reacting: bool,
}

impl<'p, 'c> Play<'p, 'c> {
    pub(super) fn new(
        beat: &'p mut Beat<'c>,
        script: Script<'p>,
        narration: Option<&'p mut Narration>,
    ) -> Self {
        Self {
            beat,
            script,
            choices_made: 0,
            narration,
            source: None,
            reacting: false,
        }
    }

    pub fn credited_to<T>(
        &mut self,
        card: Option<&'c Card>,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.source, card);
        let result = act(self);
        self.source = outer;
        result
    }

    /// Runs `act` as a reaction, unless one is already under way.
    pub fn once_removed(&mut self, act: impl FnOnce(&mut Self) -> Flow) -> Flow {
        if std::mem::replace(&mut self.reacting, true) {
            return Ok(());
        }
        let result = act(self);
        self.reacting = false;
        result
    }

    /// The card to credit with whatever happens next.
    pub fn source(&self) -> Option<&'c Card> {
        self.source
    }

    /// Lets each of `me`'s cards react, and then the opponent's overhear.
    pub(super) fn announce(&mut self, me: Seat, moment: Moment) -> Flow {
        self.announce_from(Stack::ABILITY, me, moment)
    }

    /// As [`Self::announce`], but a Unique Ability has no part in a Striker Attack.
    pub(super) fn announce_to_attack(&mut self, me: Seat, moment: Moment) -> Flow {
        self.announce_from(self.lowest_attack_layer(me), me, moment)
    }

    pub(super) fn announce_to_both(&mut self, moment: Moment) -> Flow {
        (self.active.first().into_iter()).try_for_each(|seat| self.announce(seat, moment))
    }

    #[inline]
    fn announce_from(&mut self, mut lowest: usize, me: Seat, moment: Moment) -> Flow {
        while let Some((layer, card, hooks)) = self[me].turn.stack.next_hooks(lowest) {
            self.credited_to(Some(card), |play| hooks.react(play, me, moment))?;
            lowest = layer + 1;
        }
        let them = me.other();
        self.each_override(them, |play, overrides| {
            overrides.overhear(play, them, moment)
        })
    }

    /// `event` is given the name of the source, and is only called if anyone is listening.
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce(&Beat<'c>, String) -> DuelEvent) {
        if let Some(narration) = &mut self.narration {
            let source = self.source.map(Card::name).unwrap_or_default();
            narration.log.push(event(self.beat, source.to_owned()));
        }
    }

    /// `None` if nobody is listening.
    #[inline]
    pub(super) fn narration(&self) -> Option<&Narration> {
        self.narration.as_deref()
    }

    /// `footnote` is given the place in the log of the next event.
    #[inline]
    pub(super) fn footnote(&mut self, footnote: impl FnOnce(&Beat<'c>, usize) -> Footnote) {
        if let Some(narration) = &mut self.narration {
            let footnote = footnote(self.beat, narration.log.len());
            narration.footnotes.push(footnote);
        }
    }

    /// Changes a figure for the rest of the beat. `source` stands in for the credited card.
    #[inline]
    pub(super) fn change(
        &mut self,
        seat: Seat,
        stat: Stat,
        by: i8,
        is_imposed: bool,
        source: Option<&str>,
    ) {
        let turn = &mut self.beat[seat].turn;
        match is_imposed {
            true => turn.penalty.add(stat, by),
            false => turn.bonus.add(stat, by),
        }
        if let Some(narration) = &mut self.narration
            && by != 0
        {
            let source = source.or(self.source.map(Card::name));
            narration.changes.push(Change {
                seat,
                stat,
                by,
                source: source.unwrap_or_default().to_owned(),
                is_imposed,
                after: narration.log.len(),
            });
        }
    }

    /// `text` follows the fighter's name.
    pub fn note(&mut self, seat: Seat, text: impl Display) {
        self.tell(|_, source| DuelEvent::Noted {
            seat,
            text: text.to_string(),
            source,
        });
    }

    /// Runs `act`, and takes it back if it returns `None`.
    pub(super) fn attempt<T>(
        &mut self,
        act: impl FnOnce(&mut Self) -> Flow<Option<T>>,
    ) -> Flow<Option<T>> {
        let (beat, choices_made) = (*self.beat, self.choices_made);
        let told = self
            .narration()
            .map(Narration::bookmark)
            .unwrap_or_default();
        let outcome = act(self)?;
        if outcome.is_none() {
            *self.beat = beat;
            // Whatever came before a choice has been read already, and cannot be unsaid.
            if let Some(narration) = &mut self.narration
                && choices_made == self.choices_made
            {
                narration.rewind(told);
            }
        }
        Ok(outcome)
    }

    /// One of `options`, or `None` if there are none. A single option takes itself.
    pub fn choose<T>(
        &mut self,
        seat: Seat,
        kind: DecisionKind,
        prompt: impl Display,
        mut options: impl Iterator<Item = T> + Clone,
        offer: impl Fn(&Beat<'c>, T) -> Offer,
    ) -> Flow<Option<T>> {
        let count = options.clone().count();
        if count < 2 {
            return Ok(options.next());
        }
        let (Script::Then(script) | Script::ThenFirst(script)) = self.script;
        let scripted = script.get(self.choices_made);
        self.choices_made += 1;
        if let Some(&place) = scripted {
            return Ok(options.nth(usize::from(place).min(count - 1)));
        }
        if let Script::ThenFirst(_) = self.script {
            return Ok(options.next());
        }
        if let Some(narration) = &mut self.narration {
            narration.decision = Some(Decision {
                seat,
                kind,
                source: self.source.map(Card::name).unwrap_or_default().to_owned(),
                prompt: prompt.to_string(),
                offers: options.map(|option| offer(self.beat, option)).collect(),
            });
        }
        debug_assert!(count <= MOST_OFFERS, "{count} offers for: {prompt}");
        let options = u8::try_from(count).unwrap_or(u8::MAX);
        Err(Halt::Waiting(Fork {
            seat,
            options,
            is_order: kind == DecisionKind::Order,
        }))
    }
}

impl<'c> Deref for Play<'_, 'c> {
    type Target = Beat<'c>;

    fn deref(&self) -> &Beat<'c> {
        self.beat
    }
}

impl<'c> DerefMut for Play<'_, 'c> {
    fn deref_mut(&mut self) -> &mut Beat<'c> {
        self.beat
    }
}
