//! What is played in the open before the reveal: Boosts, tokens and Assists.

use tinyvec::ArrayVec;

use super::{Beat, Flow, Moment, POOL, Play, Stage};
use crate::battlecon::cards::{Card, Passive, Slot, Timing, Track};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, Seat, Stat, Striker, wording};

/// The id of the offer to pass.
pub(crate) const PASS: &str = "pass";
/// The id of the offer to Assist.
pub(crate) const ASSIST: &str = "assist";

/// One turn of the ante step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Ante {
    #[default]
    Pass,
    /// Brings what is anted from the fighter's own pool up to this value of the track.
    Own(u8),
    /// The same, for the tokens that the opponent gave.
    Gift(u8),
    Assist,
}

impl<'c> Beat<'c> {
    /// The Striker, if it is in hand as far as anyone can see.
    pub fn striker_in_hand(&self, me: Seat) -> Option<&'c Striker> {
        let striker = self[me].fighter.striker?.0;
        self[me].hand().contains(Slot::STRIKER).then_some(striker)
    }

    /// What `me` can do on an ante turn, passing first.
    pub fn antes(&self, me: Seat) -> ArrayVec<[Ante; 16]> {
        let mut antes = ArrayVec::new();
        let mut offer = |ante| _ = antes.try_push(ante);
        offer(Ante::Pass);
        if self.has(me.other(), Passive::OpponentCannotAnte) {
            return antes;
        }
        let turn = &self[me].turn;
        if let Some(pool) = self.pool(me).filter(|pool| !pool.on_opponent) {
            let raises = pool.raises(self.track(me, POOL), turn.anted);
            raises.map(Ante::Own).for_each(&mut offer);
        }
        if let Some(gifts) = self.gifts(me) {
            let raises = gifts.raises(self.track(me.other(), POOL), turn.gifts_anted);
            raises.map(Ante::Gift).for_each(&mut offer);
        }
        if self.striker_in_hand(me).is_some() {
            offer(Ante::Assist);
        }
        antes
    }

    /// The opponent's tokens that `me` holds.
    fn gifts(&self, me: Seat) -> Option<&'c Track> {
        self.pool(me.other()).filter(|pool| pool.on_opponent)
    }

    fn ante_offer(&self, me: Seat, ante: Ante) -> Offer {
        let turn = &self[me].turn;
        match (
            ante,
            self.pool(me),
            self.gifts(me),
            self[me].fighter.striker,
        ) {
            (Ante::Own(total), Some(pool), ..) => self.token_offer(me, pool, total, turn.anted),
            (Ante::Gift(total), _, Some(gifts), _) => {
                self.token_offer(me.other(), gifts, total, turn.gifts_anted)
            }
            (Ante::Assist, .., Some(striker)) => Offer::new(ASSIST, striker.assist.name())
                .detail(wording::summary(&striker.assist, None)),
            _ => Offer::new(PASS, "Pass"),
        }
    }

    fn token_offer(&self, owner: Seat, track: &Track, total: u8, so_far: u8) -> Offer {
        let id = match track.members(total).next() {
            Some((_, token)) => token.slug.clone(),
            None => format!("{}-{total}", track.slug),
        };
        let more = if so_far > 0 { " more" } else { "" };
        let label = format!("Ante {}{more}", track.describe(total - so_far));
        let sheet = Some(self[owner].fighter.sheet.0);
        let each = track.each.iter().map(|each| wording::multiple(each, total));
        let cards = track.cards_for(total);
        let gives: Vec<_> = each
            .chain(cards.map(|card| wording::summary(card, sheet)))
            .collect();
        let ability = self[owner].fighter.sheet.ability.printed.own.clone();
        let detail = (!gives.is_empty()).then(|| gives.join(" "));
        Offer::new(id, label).detail(detail.or(ability).unwrap_or_default())
    }
}

impl<'c> Play<'_, 'c> {
    pub(super) fn boost(&mut self, me: Seat) -> Flow<Stage> {
        if let Some(striker) = self.striker_in_hand(me) {
            self.tell(|_, _| DuelEvent::Boosted {
                seat: me,
                striker: striker.name.clone(),
            });
            self.play_face_up(me, &striker.boost)?;
        }
        Ok(Stage::Selection)
    }

    pub(super) fn emergency_boost(&mut self, me: Seat) -> Stage {
        if let Some(striker) = self[me].fighter.striker.take() {
            self[me].fighter.special = true;
            self[me].reserve = None;
            self.tell(|_, _| DuelEvent::EmergencyBoosted {
                seat: me,
                striker: striker.name.clone(),
            });
        }
        Stage::Selection
    }

    pub(super) fn open_ante(&mut self, me: Seat) -> Flow<Stage> {
        self.announce(me, Moment::AnteOpens)?;
        Ok(match me == self.active {
            true => Stage::AnteOpens(me.other()),
            false => Stage::AnteTurn {
                seat: self.active,
                after_pass: false,
            },
        })
    }

    pub(super) fn ante_turn(&mut self, me: Seat, after_pass: bool) -> Flow<Stage> {
        let antes = self.antes(me);
        let offer = |beat: &Beat, ante| beat.ante_offer(me, ante);
        let options = antes.iter().copied();
        let ante = self.choose(me, DecisionKind::Ante, "Ante, or pass?", options, offer)?;
        Ok(match ante.unwrap_or_default() {
            Ante::Pass if after_pass => Stage::FaceDown,
            ante => Stage::Anting(me, ante),
        })
    }

    /// An ante only pays. What the tokens give waits for [`Self::arm_tokens`].
    pub(super) fn ante(&mut self, me: Seat, ante: Ante) -> Flow<Stage> {
        match ante {
            Ante::Pass => {}
            Ante::Own(total) => {
                let before = std::mem::replace(&mut self[me].turn.anted, total);
                self.pay_ante(me, me, total.saturating_sub(before));
                self.announce(me, Moment::Anted)?;
            }
            Ante::Gift(total) => {
                let before = std::mem::replace(&mut self[me].turn.gifts_anted, total);
                self.pay_ante(me, me.other(), total.saturating_sub(before));
            }
            Ante::Assist => self.assist(me)?,
        }
        Ok(Stage::AnteTurn {
            seat: me.other(),
            after_pass: ante == Ante::Pass,
        })
    }

    fn pay_ante(&mut self, me: Seat, owner: Seat, value: u8) {
        self[owner].fighter.tracks[POOL] = self.track(owner, POOL).saturating_sub(value);
        if let Some(pool) = self.pool(owner) {
            self.tell(|_, _| DuelEvent::Anted {
                seat: me,
                tokens: pool.describe(value),
            });
        }
    }

    fn assist(&mut self, me: Seat) -> Flow {
        let Some(striker) = self.striker_in_hand(me) else {
            return Ok(());
        };
        self.tell(|_, _| DuelEvent::Assisted {
            seat: me,
            striker: striker.name.clone(),
        });
        self.play_face_up(me, &striker.assist)
    }

    fn play_face_up(&mut self, me: Seat, card: &'c Card) -> Flow {
        self[me].turn.played |= Slot::STRIKER;
        self[me].turn.stack.push(card);
        self.trigger(me, Timing::Now)
    }

    /// Gives anted tokens their effects. It follows the Reveal effects, which can take them back.
    pub(super) fn arm_tokens(&mut self, me: Seat) {
        let them = me.other();
        let (own, gifts) = (self[me].turn.anted, self[me].turn.gifts_anted);
        if own > 0
            && let Some(pool) = self.pool(me)
            && !self.has(them, Passive::NegatesTokens)
            && !self.has(me, Passive::NegatesOwnAnte)
        {
            self.arm(me, pool, own);
        }
        if gifts > 0
            && let Some(pool) = self.gifts(me)
            && !self.has(them, Passive::NegatesTokens)
            && !self.has(them, Passive::NegatesGifts)
        {
            self.arm(me, pool, gifts);
        }
    }

    /// Puts the tokens that `value` stands for in force.
    pub fn arm(&mut self, me: Seat, track: &'c Track, value: u8) {
        let striking = self[me].is_striking();
        let turn = &mut self[me].turn;
        if let Some(each) = &track.each {
            for stat in Stat::ALL {
                match each.sum.stats[stat].saturating_mul(value.cast_signed()) {
                    cost @ ..0 => turn.penalty.add(stat, cost),
                    gain if !striking => turn.bonus.add(stat, gain),
                    _ => {}
                }
            }
        }
        if !striking {
            track
                .cards_for(value)
                .for_each(|card| turn.stack.push(card));
        }
    }
}
