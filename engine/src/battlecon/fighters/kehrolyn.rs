//! Kehrolyn adds last beat's style, her form, to her attack.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("shifting-form", &ShiftingForm),
        ("mutating", &Mutating),
        ("whip", &Whip),
        ("overload", &Overload),
        ("the-august-strain", &TheAugustStrain),
    ],
    ..Module::EMPTY
};

const MUTATING: &str = "mutating";

/// A pair thrown out by a Cancel lies on top.
fn form(beat: &Beat, me: Seat) -> Option<Slot> {
    let mut styles = beat[me].fighter.discard1 & Slots::STYLES;
    (styles & beat[me].turn.cancelled).next().or(styles.next())
}

fn add_style(play: &mut Play, me: Seat, style: Slot, how: &str) {
    if let Some(card) = play.deck(me).card(style) {
        play[me].turn.stack.push(card);
        play.note(me, format_args!("{how} {}", card.name()));
    }
}

fn mutate(play: &mut Play, me: Seat) {
    let played = play[me]
        .turn
        .style
        .and(play[me].turn.pair)
        .map(|pair| pair.top);
    let copied = match form(play, me) {
        Some(form) if play.deck(me).slug(form) == MUTATING => played,
        form => form,
    };
    if let Some(style) = copied {
        add_style(play, me, style, "copies");
    }
}

fn styles_in_hand(beat: &Beat, me: Seat) -> Slots {
    beat[me].hand() & Slots::STYLES
}

struct ShiftingForm;

impl Hooks for ShiftingForm {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Assembled {
            for style in play[me].fighter.aside | form(play, me) {
                add_style(play, me, style, "adds");
            }
        }
        Ok(())
    }

    fn reminder(&self, beat: &Beat, me: Seat) -> Option<TrackView> {
        let value = form(beat, me).map_or("none", |form| beat.deck(me).name(form));
        Some(TrackView {
            name: "Form".to_owned(),
            value: value.to_owned(),
            on_opponent: false,
        })
    }
}

struct Mutating;

impl Hooks for Mutating {
    /// A played Mutating takes its copy away with it.
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::LosingStyle
            && play[me]
                .turn
                .style
                .is_some_and(|style| style.slug == MUTATING)
            && let Some(copied) = form(play, me).and_then(|form| play.deck(me).card(form))
            && play[me]
                .turn
                .stack
                .cards()
                .filter(|it| it.is(copied))
                .count()
                > 1
        {
            play[me].turn.stack.remove(copied);
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        mutate(play, me);
        Ok(())
    }
}

struct Whip;

impl Hooks for Whip {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.adjacent() {
            return play.stun(me.other());
        }
        let pull = Walk::new(me.other(), Way::Toward, Span::exactly(1));
        play.walk(me, pull).map(|_| ())
    }
}

struct Overload;

impl Hooks for Overload {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let prompt = "Which style joins the attack?";
        if let Some(style) = play.choose_card(me, me, prompt, styles_in_hand(play, me))? {
            add_style(play, me, style, "adds");
            // Its Reveal effect would come too late.
            if play.deck(me).slug(style) == MUTATING {
                mutate(play, me);
            }
        }
        Ok(())
    }
}

struct TheAugustStrain;

impl Hooks for TheAugustStrain {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let prompt = "Which style becomes a lasting form?";
        let spare = styles_in_hand(play, me) & play.removable(me);
        if let Some(style) = play.choose_card(me, me, prompt, spare)? {
            play[me].fighter.aside |= style;
            let name = play.deck(me).name(style);
            play.note(me, format_args!("sets {name} aside as a lasting form"));
        }
        Ok(())
    }
}
