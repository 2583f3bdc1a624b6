//! Turning the pairs face up: what each amounts to, Cancels and Pulses.

use super::{Beat, BeatStage, Combatant, Flow, Moment, Play, Script, SlotPair};
use crate::battlecon::cards::{Card, Slot, Slots, Timing};
use crate::battlecon::{BySeat, DoubleCancel, DuelEvent, PlayKind, Seat, Shown};

/// A Finisher needs this much life or less.
pub(crate) const FINISHER_LIFE: u8 = 7;

impl Combatant<'_> {
    pub fn can_finish(&self) -> bool {
        let condition = self.finisher.hooks;
        self.life <= FINISHER_LIFE && condition.is_none_or(|hooks| hooks.may_finish(self))
    }
}

impl<'c> Beat<'c> {
    /// What can be set in place of a style, styles included.
    pub fn tops(&self, me: Seat) -> Slots {
        let barred = (self.stage == BeatStage::Reselection).then_some(Slot::SPECIAL_ACTION);
        self[me].hand() - Slots::BASES - barred
    }

    pub fn bases_in_hand(&self, me: Seat) -> Slots {
        self[me].hand() & Slots::BASES
    }

    /// What `pair` would amount to if it were revealed now.
    pub fn kind_of(&self, me: Seat, pair: SlotPair) -> PlayKind {
        let finishes = self
            .would_finish(me, pair)
            .is_some_and(Combatant::can_finish);
        match (pair.top, pair.base, self[me].bench.is_some()) {
            (Slot::STRIKER, _, true) if finishes => PlayKind::CrossFinisher,
            _ if finishes => PlayKind::Finisher,
            (Slot::SPECIAL_ACTION, Slot::BURST | Slot::DASH, _) => PlayKind::Pulse,
            (Slot::SPECIAL_ACTION, ..) => PlayKind::Cancel,
            (Slot::STRIKER, Slot::DASH, true) => PlayKind::CrossTag,
            (Slot::STRIKER, ..) => PlayKind::Strike,
            _ => PlayKind::Pair,
        }
    }

    /// Who would make a Finisher with `pair`, were their life and the card's own condition no bar.
    pub fn would_finish(&self, me: Seat, pair: SlotPair) -> Option<&Combatant<'c>> {
        let side = &self[me];
        match (pair.top, pair.base) {
            (Slot::SPECIAL_ACTION, Slot::BURST | Slot::DASH | Slot::SHOT | Slot::GRASP) => None,
            (Slot::SPECIAL_ACTION, _) => Some(&side.fighter),
            (Slot::STRIKER, Slot::UNIQUE_BASE) => side.team().last(),
            _ => None,
        }
    }

    /// The one card that stands for the whole pair, if there is one.
    fn replacement(&self, me: Seat) -> Option<&'c Card> {
        let side = &self[me];
        match side.turn.kind {
            PlayKind::Strike | PlayKind::CrossTag => Some(&side.fighter.striker?.0.attack),
            PlayKind::Finisher => Some(side.fighter.finisher.0),
            PlayKind::CrossFinisher => Some(side.bench?.finisher.0),
            PlayKind::Pair | PlayKind::Cancel | PlayKind::Pulse => None,
        }
    }

    /// "Focused Strike", or the name of whatever replaces the pair.
    pub fn attack_name(&self, me: Seat) -> String {
        let (turn, deck) = (&self[me].turn, self.deck(me));
        match (turn.kind, turn.pair) {
            (PlayKind::Cancel, _) => "Cancel".to_owned(),
            (PlayKind::Pulse, _) => "Pulse".to_owned(),
            (PlayKind::Pair, Some(pair)) if !turn.is_replaced => {
                // A card that has gone back to hand or left the duel is no part of the attack.
                let names = (pair.slots() & turn.played).map(|slot| deck.name(slot));
                let name = Vec::from_iter(names).join(" ");
                if name.is_empty() {
                    "an empty pair".to_owned()
                } else {
                    name
                }
            }
            _ => {
                let card = turn.base.map(|card| card.0).or(self.replacement(me));
                card.map(Card::name).unwrap_or_default().to_owned()
            }
        }
    }

    /// The beat as it would stand if `me` alone revealed `pair`, with no further ante.
    pub fn with_only(mut self, me: Seat, pair: SlotPair) -> Self {
        let selecting = self.stage == BeatStage::Selection;
        let in_ante = selecting || self.stage.is_ante() && self.stage != BeatStage::FaceDown;
        let mut play = Play::new(&mut self, Script::ThenFirst(&[]), None);
        let mut rehearse = || -> Flow {
            for seat in play.active.first().into_iter().filter(|_| selecting) {
                play.announce(seat, Moment::AnteOpens)?;
            }
            if in_ante {
                play.close_ante()?;
            }
            if play.stage == BeatStage::Clash {
                play.replace_base(me, pair.base);
                return play.trigger(me, Timing::Reveal);
            }
            play.turn_up(me, pair);
            if !matches!(play[me].turn.kind, PlayKind::Cancel | PlayKind::Pulse) {
                play.put_in_force(&[me])?;
            }
            Ok(())
        };
        // A defeat on the way leaves the figures as far as they got.
        let _ = rehearse();
        self
    }
}

impl<'c> Play<'_, 'c> {
    pub(super) fn reveal(&mut self, pairs: BySeat<SlotPair>) -> Flow<BeatStage> {
        for seat in Seat::BOTH {
            self.turn_up(seat, pairs[seat]);
        }
        self.tell(|beat, _| DuelEvent::Revealed {
            plays: BySeat::from_fn(|seat| Shown {
                top: beat.deck(seat).name(pairs[seat].top).to_owned(),
                base: beat.deck(seat).name(pairs[seat].base).to_owned(),
                kind: beat[seat].turn.kind,
                attack: beat.attack_name(seat),
            }),
        });
        for seat in self.active.first() {
            self.announce(seat, Moment::Shown(pairs[seat.other()].slots()))?;
        }

        use PlayKind::{Cancel, Pair, Pulse};
        match Seat::BOTH.map(|seat| self[seat].turn.kind) {
            [Pulse, Pulse] => self.double_cancel(DoubleCancel::TwoPulses),
            [Pulse, _] => Ok(self.pulse(Seat::Red)),
            [_, Pulse] => Ok(self.pulse(Seat::Blue)),
            [Cancel, Cancel] => self.double_cancel(DoubleCancel::TwoCancels),
            [Cancel, _] => self.cancel(Seat::Red),
            [_, Cancel] => self.cancel(Seat::Blue),
            [Pair, _] | [_, Pair] => {
                self.put_attacks_in_force()?;
                Ok(self.order()?.unwrap_or_else(|| self.clash()))
            }
            _ => self.meet_without_clashing(),
        }
    }

    fn turn_up(&mut self, me: Seat, pair: SlotPair) {
        let kind = self.kind_of(me, pair);
        let turn = &mut self[me].turn;
        (turn.pair, turn.kind) = (Some(pair), kind);
        turn.played |= pair.slots();
    }

    /// Finishers and Striker Attacks that tie never happened, Reveal effects and all.
    fn meet_without_clashing(&mut self) -> Flow<BeatStage> {
        let ordered = self.attempt(|play| {
            play.put_attacks_in_force()?;
            play.order()
        })?;
        match ordered {
            Some(stage) => Ok(stage),
            None if self[Seat::Red].is_striking() => self.double_cancel(DoubleCancel::TiedStrikers),
            None => self.double_cancel(DoubleCancel::TiedFinishers),
        }
    }

    fn put_attacks_in_force(&mut self) -> Flow {
        self.put_in_force(&self.active.first())
    }

    /// Each step is done for all of `seats` before the next, since one attack can undo the other.
    fn put_in_force(&mut self, seats: &[Seat]) -> Flow {
        for &seat in seats {
            self.assemble(seat)?;
        }
        for &seat in seats {
            self.arm_replacement(seat);
        }
        for &seat in seats {
            self.announce_to_attack(seat, Moment::Assembled)?;
        }
        for &seat in seats {
            self.trigger(seat, Timing::Reveal)?;
        }
        for &seat in seats {
            self.arm_tokens(seat);
        }
        Ok(())
    }

    fn assemble(&mut self, me: Seat) -> Flow {
        let (Some(pair), deck) = (self[me].turn.pair, self.deck(me)) else {
            return Ok(());
        };
        let base = self.replacement(me).or(deck.card(pair.base));
        let style = deck.card(pair.top);

        if self[me].is_finishing() {
            self.spend_on_finisher(me, pair);
        }
        if matches!(
            self[me].turn.kind,
            PlayKind::CrossTag | PlayKind::CrossFinisher
        ) {
            self.cross_tag(me)?;
        }
        if self[me].is_striking() {
            self.note_bonuses_ignored(me);
            self[me].turn.stack.keep_only_the_ability();
        }
        self.set_attack(me, style, base);
        Ok(())
    }

    fn spend_on_finisher(&mut self, me: Seat, pair: SlotPair) {
        if pair.top == Slot::STRIKER {
            let side = &mut self[me];
            (side.fighter.striker, side.reserve) = (None, None);
            side.turn.played -= pair.top;
        } else {
            self.spend_special_action(me);
            self[me].turn.withheld |= pair.base;
            self[me].turn.keeps_piles = true;
        }
    }

    /// The card leaves the game, and its base is not discarded.
    fn spend_special_action(&mut self, me: Seat) {
        let side = &mut self[me];
        side.fighter.special = false;
        side.turn.played -= side.turn.pair.map_or(Slots::NONE, SlotPair::slots);
    }

    fn pulse(&mut self, me: Seat) -> BeatStage {
        self.tell(|_, _| DuelEvent::Pulsed { seat: me });
        self.spend_special_action(me);
        self[me].turn.keeps_piles = true;
        self.pulsed = true;
        self.waste_cards();
        BeatStage::Pulse(me)
    }

    /// The beat skips to Recycle, where only Unique Abilities still act.
    pub(super) fn waste_cards(&mut self) {
        for seat in Seat::BOTH {
            self[seat].turn.stack.keep_only_the_ability();
        }
    }

    fn cancel(&mut self, me: Seat) -> Flow<BeatStage> {
        self.tell(|_, _| DuelEvent::Cancelled { seat: me });
        self.spend_special_action(me);
        let them = &mut self[me.other()];
        let pair = them.turn.pair.map_or(Slots::NONE, SlotPair::slots);
        them.turn.played -= pair;
        them.turn.cancelled = pair;
        them.fighter.discard1 |= pair;
        self.reselect()
    }

    /// The bases return to hand. A Special Action goes to discard 1; a Striker stays in play, to be
    /// discarded with the new pair.
    fn double_cancel(&mut self, cause: DoubleCancel) -> Flow<BeatStage> {
        self.tell(|_, _| DuelEvent::DoubleCancel { cause });
        for side in &mut self.sides.0 {
            let special = side.turn.played & Slot::SPECIAL_ACTION;
            side.turn.played -= special | side.turn.pair.map(|pair| pair.base);
            side.fighter.discard1 |= special;
        }
        self.reselect()
    }

    fn reselect(&mut self) -> Flow<BeatStage> {
        for side in &mut self.sides.0 {
            (side.turn.pair, side.turn.kind) = (None, PlayKind::Pair);
        }
        self.fill_empty_hands()?;
        Ok(BeatStage::Reselection)
    }
}
