//! Lesandra keeps one familiar, antes it for a second effect, and summons another.

use super::prelude::*;

handles! {
    tracks: FAMILIAR, ANTED_FAMILIAR, OPPONENT_ELIMINATED;
    members of ANTED_FAMILIAR: BORNEO;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("familiars", &Familiars),
        ("invocation", &Invocation),
        ("pactbreaker", &Pactbreaker),
        ("guardian", &Bonus(guardian)),
        ("window", &Window),
        ("summons", &Trigger(summons)),
        ("invoke-duststalker", &Trigger(invoke_duststalker)),
        ("mazzaroth", &Trigger(mazzaroth)),
    ],
    overrides: &[("familiars", &Familiars), ("binding", &Binding)],
};

const GUARDIAN: &str = "guardian";

fn discount(beat: &Beat, me: Seat) -> u8 {
    let turn = &beat[me].turn;
    let by_borneo = beat.includes(me, ANTED_FAMILIAR, BORNEO) && beat.tokens_work(me, me);
    let is_guarded = turn.style.is_some_and(|style| style.slug == GUARDIAN);
    u8::from(by_borneo).saturating_add(if is_guarded { turn.taken } else { 0 })
}

fn life_to_summon(beat: &Beat, me: Seat, familiar: Value) -> u8 {
    let price = (beat.member(me, FAMILIAR, familiar)).map_or(0, |card| card.printed.price);
    let cost = price.saturating_sub(discount(beat, me));
    if beat[me.other()].turn.taken >= cost {
        0
    } else {
        cost
    }
}

fn summon(play: &mut Play, me: Seat) -> Flow {
    let barred = play.track(me, FAMILIAR) | play.track(me, ANTED_FAMILIAR);
    let options = std::iter::once(0).chain(play.bits(me, FAMILIAR, !barred));
    let offer = |beat: &Beat, familiar| {
        let mut offer = beat.member_offer(me, FAMILIAR, familiar);
        if let life @ 1.. = life_to_summon(beat, me, familiar) {
            offer.label += &format!(" (-{life} life)");
        }
        offer
    };
    if let Some(familiar @ 1..) = play.choose(
        me,
        DecisionKind::Other,
        "Summon a familiar?",
        options,
        offer,
    )? {
        play.lose_life(me, life_to_summon(play, me, familiar));
        play.set_track(me, FAMILIAR, familiar);
    }
    Ok(())
}

/// It lapses in a beat that skips its activations.
fn doom_is_due(beat: &Beat, me: Seat) -> bool {
    beat.flag(me, OPPONENT_ELIMINATED)
        && !beat.is_renewed(me, OPPONENT_ELIMINATED)
        && beat[me].turn.activated
}

fn drop_to_one_life(play: &mut Play, me: Seat) -> u8 {
    let lost = play[me].fighter.life - 1;
    play.lose_life(me, lost);
    lost
}

struct Familiars;

impl Hooks for Familiars {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::Anted(Ante::Own(..)) = moment {
            play.set_quietly(me, FAMILIAR, 0);
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        match cue.timing {
            Timing::EndOfBeat => summon(play, me),
            _ if doom_is_due(play, me) => play.defeat(me.other()),
            _ => Ok(()),
        }
    }
}

impl Overrides for Familiars {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        match act {
            Act::Ante(Ante::Own(_, familiar)) => {
                who == me && !beat.includes(me, FAMILIAR, familiar)
            }
            _ => false,
        }
    }
}

struct Invocation;

impl Hooks for Invocation {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        -when(stat == Stat::Power, beat[me].turn.taken)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.flag(me, FAMILIAR) && play.confirm(me, "Banish your familiar for Soak 2?")? {
            play.set_track(me, FAMILIAR, 0);
            play.boost_stat(me, Stat::Soak, 2);
        }
        Ok(())
    }
}

struct Pactbreaker;

impl Hooks for Pactbreaker {
    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        beat.flag(me, ANTED_FAMILIAR)
    }
}

struct Binding;

impl Overrides for Binding {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::MadeMoveEffect {
            play.lose_life(me.other(), 1);
            play.hamper(me, Stat::Power, -1);
        }
        Ok(())
    }
}

fn guardian(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(stat == Stat::StunGuard && beat.flag(me, FAMILIAR), 2)
}

struct Window;

impl Hooks for Window {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange && beat.flag(me, FAMILIAR), 3)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.set_track(me, FAMILIAR, 0);
        play.move_opponent(me, Way::Toward, Span { min: 1, max: 2 })
            .map(|_| ())
    }
}

fn summons(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.leap(me, me.other(), play[me].space.neighbours())
        .map(|_| ())
}

fn invoke_duststalker(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let lost = drop_to_one_life(play, me);
    play.boost_stat(me, Stat::Power, lost.cast_signed());
    Ok(())
}

fn mazzaroth(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    match cue.timing {
        Timing::StartOfBeat => _ = drop_to_one_life(play, me),
        _ => play.set_flag(me, OPPONENT_ELIMINATED, true),
    }
    Ok(())
}
