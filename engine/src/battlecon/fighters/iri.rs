//! Iri has three forms. A set of them has one bit for each, as both her tracks of effects do.

use super::prelude::*;

handles! {
    tracks: FORM, LIMIT_EXCEEDED, CHANGE, STANDING_EFFECT, OVERSHOT, LENT;
    members of CHANGE: MAGICAL, KNIGHT, COSMIC;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("three-forms", &ThreeForms),
        ("magical-form", &Trigger(magical_form)),
        ("knight-form", &Bonus(knight_form)),
        ("comet", &Comet),
        ("astral", &React(astral)),
        ("galactic", &Galactic),
        ("starlight", &Bonus(starlight)),
        ("limit-exceed", &Trigger(limit_exceed)),
        ("final-galaxy-spear-atamos", &Atamos),
    ],
    overrides: &[("three-forms", &ThreeForms)],
};

/// The forms that she counts as being in.
fn forms(beat: &Beat, me: Seat) -> Value {
    match beat.flag(me, LIMIT_EXCEEDED) {
        true => MAGICAL | KNIGHT | COSMIC,
        false => 1 << beat.track(me, FORM),
    }
}

fn is_in(beat: &Beat, me: Seat, form: Value) -> bool {
    forms(beat, me) & form != 0
}

fn update_standing_effects(play: &mut Play, me: Seat) {
    play.set_track(
        me,
        STANDING_EFFECT,
        forms(play, me) & !play.track(me, CHANGE),
    );
}

fn pay_for_change(play: &mut Play, me: Seat, forms: Value) {
    play.lose_life(me, (forms & COSMIC != 0).into());
}

struct ThreeForms;

impl Hooks for ThreeForms {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Enters => update_standing_effects(play, me),
            Moment::Anted(Ante::Own(_, form)) => {
                play.set_quietly(me, FORM, form.trailing_zeros() as Value);
                update_standing_effects(play, me);
                pay_for_change(play, me, form);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Overrides for ThreeForms {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && act == Act::Ante(Ante::Own(CHANGE, 1 << beat.track(me, FORM)))
    }
}

fn magical_form(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let is_at_full_reach =
        (play.range(me)).is_some_and(|range| range.max == play.distance().cast_signed());
    play.boost_stat(me, Stat::Power, when(is_at_full_reach, 1));
    Ok(())
}

fn knight_form(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    let is_in_range = || {
        beat.range(me)
            .is_some_and(|range| range.contains(beat.distance()))
    };
    when(stat == Stat::StunGuard && is_in_range(), 3)
}

struct Comet;

impl Hooks for Comet {
    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        play.set_flag(me, OVERSHOT, cue.moved.switched_sides);
        Ok(())
    }

    fn can_hit(&self, beat: &Beat, me: Seat) -> bool {
        !beat.flag(me, OVERSHOT)
    }
}

fn astral(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    if let Moment::Wounded { damage, .. } = moment {
        play.boost_stat(me, Stat::Power, damage.min(5).cast_signed());
    }
    Ok(())
}

struct Galactic;

impl Hooks for Galactic {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Assembled => {
                let lent = forms(play, me) & !play.track(me, STANDING_EFFECT);
                play.set_track(me, LENT, lent);
                play.include(me, STANDING_EFFECT, lent);
            }
            Moment::LosingStyle => play.exclude(me, STANDING_EFFECT, play.track(me, LENT)),
            _ => {}
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let gained = forms(play, me) & !play.track(me, CHANGE);
        play.include(me, CHANGE, gained);
        pay_for_change(play, me, gained);
        Ok(())
    }
}

fn starlight(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    let in_form = |form, amount: i8| when(is_in(beat, me, form), amount);
    match stat {
        Stat::Power => in_form(KNIGHT, 2) + in_form(COSMIC, 1),
        Stat::Priority => in_form(MAGICAL, 1) + in_form(KNIGHT, -2),
        Stat::StunGuard => in_form(KNIGHT, 2),
        _ => 0,
    }
}

fn limit_exceed(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.raise(me, LIMIT_EXCEEDED);
    update_standing_effects(play, me);
    Ok(())
}

struct Atamos;

impl Hooks for Atamos {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        match stat {
            Stat::MinRange => when(is_in(beat, me, MAGICAL), -1),
            Stat::Priority => when(is_in(beat, me, MAGICAL), 2),
            Stat::StunGuard => when(is_in(beat, me, KNIGHT), 4),
            _ => 0,
        }
    }

    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        is_in(beat, me, COSMIC) && beat.attack_distance(me.other()) >= Some(4)
    }
}
