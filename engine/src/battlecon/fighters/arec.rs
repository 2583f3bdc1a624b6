//! Arec antes tokens that bind both fighters, and leaves a clone to jump to.

use super::prelude::*;

handles! {
    tracks: INFLUENCE, CLONE, NAMED_BASE, MATCHED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("influence", &Influence),
        ("perceptional", &Trigger(perceptional)),
        ("returning", &Returning),
        ("mirrored", &Trigger(mirrored)),
        ("manipulative", &Trigger(manipulative)),
        ("hex", &Reaches(|_, _| true)),
        ("uncanny-oblivion", &Trigger(uncanny_oblivion)),
    ],
    overrides: &[
        ("influence", &Influence),
        ("fear", &Silences(&[Timing::StartOfBeat])),
        (
            "hesitation",
            &Silences(&[Timing::BeforeActivating, Timing::AfterActivating]),
        ),
        ("mercy", &Silences(&[Timing::OnHit, Timing::OnDamage])),
        ("recklessness", &Caps::Both),
        ("returning", &Returning),
    ],
};

struct Influence;

impl Hooks for Influence {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Anted(Ante::Own(CLONE, _)) => play.jump(me, play.pieces(me, MARKER))?,
            Moment::AnteCloses => play.set_pieces(me, MARKER, None),
            Moment::BeatEnds if play[me].turn.tags_out => play.set_pieces(me, MARKER, None),
            _ => {}
        }
        Ok(())
    }
}

impl Overrides for Influence {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me
            && matches!(act, Act::Ante(Ante::Own(CLONE, _)))
            && matches!(beat.marker_gap(me), None | Some(0))
    }

    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Assembled
            && let Some(named) = Slot::from_code(play.track(me, NAMED_BASE))
        {
            play.set_quietly(me, NAMED_BASE, 0);
            if play
                .attacking_pair(me.other())
                .is_none_or(|pair| pair.base != named)
            {
                play.lose_life(me.other(), 2);
            }
        }
        Ok(())
    }
}

/// A token that stops both fighters' effects with these timings.
struct Silences(&'static [Timing]);

impl Overrides for Silences {
    fn forbids(&self, _: &Beat, _: Seat, _: Seat, act: Act) -> bool {
        matches!(act, Act::Effect(timing) if self.0.contains(&timing))
    }
}

fn perceptional(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let may_ante = play.can_spend(me) && play.may(me, Act::Ante(Ante::Own(INFLUENCE, 0)));
    let Some(pool) = play.pool(me).filter(|_| may_ante) else {
        return Ok(());
    };
    if let token @ 1.. = play.offer_member(
        me,
        INFLUENCE,
        "Ante one more token?",
        play.track(me, INFLUENCE),
    )? {
        play.ante_own(me, INFLUENCE, token);
        play.arm(me, pool, token);
    }
    Ok(())
}

struct Returning;

impl Hooks for Returning {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.bases_match() {
            play.raise(me, MATCHED);
            play.stun(me.other())?;
        }
        Ok(())
    }
}

impl Overrides for Returning {
    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        match (stat, whose == me && beat.flag(me, MATCHED)) {
            (Stat::MinRange, true) => 1,
            (Stat::MaxRange, true) => 6,
            _ => total,
        }
    }
}

fn mirrored(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.place_marker(me, play.unoccupied())
}

fn manipulative(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let them = me.other();
    // The base set with a Finisher counts as in hand.
    let bases = play.bases_in_hand(them) | play[them].turn.withheld;
    let named = play.choose_card(me, them, "Which base must they play next beat?", bases)?;
    play.set_track(me, NAMED_BASE, named.map_or(0, Slot::code));
    Ok(())
}

fn uncanny_oblivion(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let (them, turn) = (me.other(), &play[me.other()].turn);
    // Those cards are the benched partner's.
    let has_crossed = matches!(turn.kind, PlayKind::CrossTag | PlayKind::CrossFinisher);
    let mut cards = turn
        .pair
        .filter(|_| !has_crossed)
        .map_or(Slots::NONE, |pair| pair.slots());
    cards.try_for_each(|card| play.remove_card(them, card))
}
