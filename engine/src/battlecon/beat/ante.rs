//! The ante step: what can be anted, whose turn it is, and what anted tokens give.

use tinyvec::TinyVec;

use super::{Act, Beat, BeatStage, Flow, Moment, Play, Script, SlotPair};
use crate::battlecon::cards::{InForce, Lasts, POOL, Passive, Slot, Slots, Track, TrackId, Value};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, PlayKind, Seat, Stat, wording};

/// The id of the offer to pass.
pub(crate) const PASS: &str = "pass";
const ASSIST: &str = "assist";

/// One thing done in the ante step. A value is one more member of a set, or a new total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Ante {
    #[default]
    Pass,
    Own(TrackId, Value),
    /// From the tokens that the opponent gave.
    Gift(Value),
    Assist,
}

/// What came just before an ante turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum After {
    /// Or nothing, at the start of the step.
    TheirAnte,
    TheirPass,
    /// The same player is building up one ante, so a pass only ends their turn.
    OwnAnte,
}

impl<'c> Beat<'c> {
    /// What `me` can do on an ante turn as far as anyone can see, passing first.
    pub fn antes(&self, me: Seat) -> TinyVec<[Ante; 12]> {
        let mut antes = TinyVec::new();
        antes.push(Ante::Pass);
        let is_allowed = |ante| self.is_amendment(me, ante) || self.may(me, Act::Ante(ante));
        let mut offer = |ante| antes.extend(is_allowed(ante).then_some(ante));
        let tracks = self[me].fighter.sheet.each_track();
        for (id, track) in tracks.filter(|(_, it)| !it.on_opponent && !it.ante.is_empty()) {
            let anted = self.anted_on(me, id);
            let available = match track.lasts {
                Lasts::ThisBeat if track.is_set() => !anted,
                // A number is declared once.
                Lasts::ThisBeat if anted > 0 => 0,
                Lasts::ThisBeat => track.full(),
                Lasts::Duel | Lasts::NextBeat => self.track(me, id),
            };
            (track.raises(available, anted)).for_each(|value| offer(Ante::Own(id, value)));
        }
        if let Some(gifts) = self.gifts(me) {
            let raises = gifts.raises(self.track(me.other(), POOL), self[me].turn.gifts_anted);
            raises.map(Ante::Gift).for_each(&mut offer);
        }
        if self.striker_in_hand(me).is_some() {
            offer(Ante::Assist);
        }
        antes
    }

    pub fn is_amendment(&self, me: Seat, ante: Ante) -> bool {
        matches!(ante, Ante::Own(id, _) if self.track_sheet(me, id).is_some_and(|it| it.amends))
    }

    /// Whether the ante can be made with `top` face down.
    pub fn ante_suits(&self, me: Seat, ante: Ante, top: Slot) -> bool {
        match ante {
            Ante::Assist => top != Slot::STRIKER,
            Ante::Own(id, _) => {
                let replaces = |track: &Track| track.in_force == InForce::AsPair;
                Slots::STYLES.contains(top) || !self.track_sheet(me, id).is_some_and(replaces)
            }
            Ante::Pass | Ante::Gift(_) => true,
        }
    }

    /// Whether the ante would be spent for nothing, since `pair` is a Striker Attack.
    pub fn ante_is_wasted(&self, me: Seat, ante: Ante, pair: SlotPair) -> bool {
        let is_for_the_attack = match ante {
            Ante::Own(id, _) => {
                (self.track_sheet(me, id)).is_some_and(|it| it.in_force == InForce::Anted)
            }
            Ante::Gift(_) => true,
            Ante::Pass | Ante::Assist => false,
        };
        let apart_from_the_cost = |beat: Self| {
            let mut beat = beat.with_only(me, pair).at(BeatStage::FaceDown);
            for seat in Seat::BOTH {
                beat[seat].fighter.tracks = self[seat].fighter.tracks;
            }
            let side = &mut beat[me];
            side.fighter.life = self[me].fighter.life;
            (side.turn.anted, side.turn.gifts_anted) = (0, 0);
            beat
        };
        let mut anted = self.at(BeatStage::Anting(me, ante));
        is_for_the_attack
            && self.with_only(me, pair)[me].is_striking()
            && anted.step(Script::Then(&[]), None).is_ok()
            && apart_from_the_cost(anted) == apart_from_the_cost(*self)
    }

    /// What `me` has anted on one of their own tracks.
    fn anted_on(&self, me: Seat, id: TrackId) -> Value {
        match self.track_sheet(me, id) {
            Some(track) if track.ante.is_empty() => 0,
            Some(track) if track.lasts == Lasts::ThisBeat => self.track(me, id),
            _ => self[me].turn.anted,
        }
    }

    /// The opponent's tokens that `me` holds.
    fn gifts(&self, me: Seat) -> Option<&'c Track> {
        self.pool(me.other()).filter(|pool| pool.on_opponent)
    }

    /// Whether the tokens of `owner`'s that `me` anted take effect.
    pub fn tokens_work(&self, me: Seat, owner: Seat) -> bool {
        !self.has(me.other(), Passive::NegatesTokens) && !self.has(owner, Passive::NegatesOwnTokens)
    }

    /// Whether `me` is in the middle of an ante that takes several taps.
    fn is_building(&self, me: Seat, last: Ante) -> bool {
        let is_built_up = |ante: &Ante| match *ante {
            Ante::Own(id, _) => self.track_sheet(me, id).is_some_and(Track::is_built_up),
            _ => false,
        };
        is_built_up(&last) && self.antes(me).iter().any(is_built_up)
    }

    fn ante_offer(&self, me: Seat, ante: Ante, after: After) -> Offer {
        let offer = match ante {
            Ante::Own(id, value) => (self.track_sheet(me, id))
                .map(|track| self.token_offer(me, track, value, self.anted_on(me, id))),
            Ante::Gift(total) => (self.gifts(me))
                .map(|gifts| self.token_offer(me.other(), gifts, total, self[me].turn.gifts_anted)),
            Ante::Assist => self[me].fighter.striker.map(|striker| {
                Offer::new(ASSIST, striker.assist.name())
                    .detail(wording::summary(&striker.assist, None))
            }),
            Ante::Pass => (after == After::OwnAnte).then(|| Offer::new(PASS, "Done")),
        };
        offer.unwrap_or_else(|| Offer::new(PASS, "Pass"))
    }

    fn token_offer(&self, owner: Seat, track: &Track, value: Value, so_far: Value) -> Offer {
        let (id, so_far) = match track.members(value).next() {
            Some((_, token)) => (token.slug.clone(), 0),
            None => (format!("{}-{value}", track.slug), so_far),
        };
        let more = if so_far > 0 { " more" } else { "" };
        let label = match &track.label {
            Some(label) => label.replace("{}", &track.reading(value)),
            None => format!("Ante {}{more}", track.describe(value - so_far)),
        };
        let sheet = self[owner].fighter.sheet.0;
        let each = (track.each.iter()).map(|each| wording::multiple(each, track.count(value)));
        let cards = track
            .cards_for(value)
            .map(|card| wording::on_track(card, track, sheet));
        let gives: Vec<_> = each.chain(cards).chain(track.own.clone()).collect();
        let detail = (!gives.is_empty()).then(|| gives.join(" "));
        let ability = sheet.ability.printed.own.clone();
        Offer {
            builds_up: track.is_built_up(),
            ..Offer::new(id, label).detail(detail.or(ability).unwrap_or_default())
        }
    }
}

impl<'c> Play<'_, 'c> {
    pub(super) fn open_ante(&mut self, me: Seat) -> Flow<BeatStage> {
        self.announce(me, Moment::AnteOpens)?;
        Ok(match me == self.active {
            true => BeatStage::AnteOpens(me.other()),
            false => BeatStage::AnteTurn {
                seat: self.active,
                after: After::TheirAnte,
            },
        })
    }

    pub(super) fn ante_turn(&mut self, me: Seat, after: After) -> Flow<BeatStage> {
        let antes = self.antes(me);
        let offer = |beat: &Beat, ante| beat.ante_offer(me, ante, after);
        let prompt = match after {
            After::OwnAnte => "Add to your ante?",
            After::TheirAnte | After::TheirPass => "Ante, or pass?",
        };
        let ante = self.choose(me, DecisionKind::Ante, prompt, antes.iter().copied(), offer)?;
        let their_turn = |after| BeatStage::AnteTurn {
            seat: me.other(),
            after,
        };
        Ok(match (ante.unwrap_or_default(), after) {
            (Ante::Pass, After::TheirPass) => BeatStage::AnteCloses,
            (Ante::Pass, After::TheirAnte) => their_turn(After::TheirPass),
            (Ante::Pass, After::OwnAnte) => their_turn(After::TheirAnte),
            (ante, _) => BeatStage::Anting(me, ante),
        })
    }

    /// What the tokens give waits for [`Self::arm_tokens`].
    pub(super) fn ante(&mut self, me: Seat, ante: Ante) -> Flow<BeatStage> {
        match ante {
            Ante::Pass => {}
            Ante::Own(id, value) => self.ante_own(me, id, value),
            Ante::Gift(total) => {
                let before = std::mem::replace(&mut self[me].turn.gifts_anted, total);
                self.pay_ante(me, me.other(), total.saturating_sub(before));
            }
            Ante::Assist => self.assist(me)?,
        }
        self.announce(me, Moment::Anted(ante))?;
        Ok(match self.is_building(me, ante) {
            true => BeatStage::AnteTurn {
                seat: me,
                after: After::OwnAnte,
            },
            false => BeatStage::AnteTurn {
                seat: me.other(),
                after: After::TheirAnte,
            },
        })
    }

    pub(super) fn close_ante(&mut self) -> Flow<BeatStage> {
        self.announce_to_both(Moment::AnteCloses)?;
        Ok(BeatStage::FaceDown)
    }

    pub fn ante_own(&mut self, me: Seat, id: TrackId, value: Value) {
        let Some(track) = self.track_sheet(me, id) else {
            return;
        };
        let before = self.anted_on(me, id);
        let total = if track.is_set() {
            before | value
        } else {
            value
        };
        let added = total.saturating_sub(before);
        if track.lasts == Lasts::ThisBeat {
            self.set_quietly(me, id, total);
            self.tell_anted(me, track, added);
        } else {
            self[me].turn.anted = total;
            self.pay_ante(me, me, added);
        }
    }

    fn pay_ante(&mut self, me: Seat, owner: Seat, value: Value) {
        self.set_quietly(owner, POOL, self.track(owner, POOL).saturating_sub(value));
        if let Some(pool) = self.pool(owner) {
            self.tell_anted(me, pool, value);
        }
    }

    fn tell_anted(&mut self, seat: Seat, track: &Track, value: Value) {
        self.tell(|_, _| DuelEvent::Anted {
            seat,
            tokens: track.describe(value),
        });
    }

    /// My anted tokens go back to the pool.
    pub fn return_ante(&mut self, me: Seat) {
        let anted = std::mem::take(&mut self[me].turn.anted);
        self.set_track(me, POOL, self.track(me, POOL) + anted);
    }

    /// An anted card that attacks in place of the pair does so before any Reveal effect.
    pub(super) fn arm_replacement(&mut self, me: Seat) {
        if self
            .pool(me)
            .is_some_and(|pool| pool.in_force == InForce::AsPair)
            && let Some(card) = self.member(me, POOL, self[me].turn.anted)
            && self[me].turn.kind == PlayKind::Pair
            && self.tokens_work(me, me)
        {
            self.replace_pair(me, card);
            self.note(me, format_args!("attacks with {}", card.name()));
        }
    }

    /// Gives anted tokens their effects. It follows the Reveal effects, which can take them back.
    pub(super) fn arm_tokens(&mut self, me: Seat) {
        for (id, track) in self[me].fighter.sheet.0.each_track() {
            let anted = self.anted_on(me, id);
            if anted > 0 && track.in_force == InForce::Anted && self.tokens_work(me, me) {
                self.arm(me, track, anted);
            }
        }
        let gifts = self[me].turn.gifts_anted;
        if gifts > 0
            && let Some(pool) = self.gifts(me)
            && self.tokens_work(me, me.other())
        {
            self.arm(me, pool, gifts);
        }
    }

    /// Puts the tokens that `value` stands for in force.
    pub fn arm(&mut self, me: Seat, track: &'c Track, value: Value) {
        let striking = self[me].is_striking();
        let mut gives = track.cards_for(value).next().is_some();
        if let Some(each) = &track.each {
            for stat in Stat::ALL {
                let by = each.sum.stats[stat].saturating_mul(track.count(value).cast_signed());
                gives |= by > 0;
                if by < 0 || !striking {
                    self.change(me, stat, by, by < 0, Some(&track.name));
                }
            }
        }
        if !striking {
            let stack = &mut self[me].turn.stack;
            track.cards_for(value).for_each(|card| stack.push(card));
        } else if gives {
            self.note_ignored(me, || track.describe(value));
        }
    }
}
