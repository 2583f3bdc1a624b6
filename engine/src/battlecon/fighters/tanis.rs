//! Tanis possesses one of three puppets. The one that she is in is not on the board as a piece.

use super::prelude::*;
use crate::text::slug;

handles! {
    tracks: POSSESSED;
    pieces: ERIS, LOKI, MEPHISTO;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("puppets", &React(puppets)),
        ("valiant", &Valiant),
        ("climactic", &Trigger(climactic)),
        ("storyteller", &Storyteller),
        ("playful", &Playful),
        ("distressed", &Trigger(distressed)),
        ("scene-shift", &Trigger(scene_shift)),
        ("curtain-call", &Trigger(curtain_call)),
    ],
    overrides: &[("valiant", &Valiant), ("playful", &Playful)],
};

const PUPPETS: [PieceId; 3] = [ERIS, LOKI, MEPHISTO];

/// From her space toward the opponent, the suggested order first.
const LINE_UPS: [[PieceId; 3]; 6] = [
    [MEPHISTO, ERIS, LOKI],
    [MEPHISTO, LOKI, ERIS],
    [ERIS, LOKI, MEPHISTO],
    [ERIS, MEPHISTO, LOKI],
    [LOKI, ERIS, MEPHISTO],
    [LOKI, MEPHISTO, ERIS],
];

fn body(beat: &Beat, me: Seat) -> Option<PieceId> {
    let place = beat.track(me, POSSESSED).checked_sub(1)?;
    PUPPETS.get(usize::from(place)).copied()
}

fn others(beat: &Beat, me: Seat) -> impl Iterator<Item = PieceId> + Clone + use<> {
    let body = body(beat, me);
    PUPPETS
        .into_iter()
        .filter(move |&puppet| Some(puppet) != body)
}

/// She chooses only at set-up. Coming off the bench, she is in the first of the suggested order.
fn line_up(play: &mut Play, me: Seat) -> Flow {
    let is_set_up = play.stage == BeatStage::Opening && play.number == 1;
    let offer = |beat: &Beat, order: [PieceId; 3]| {
        let names = order.map(|puppet| beat.piece_name(me, puppet)).join(", ");
        Offer::new(slug(&names), names)
    };
    let options = LINE_UPS
        .into_iter()
        .take(if is_set_up { LINE_UPS.len() } else { 1 });
    let prompt = "How do your puppets line up, from your space forward?";
    let order = play.choose(me, DecisionKind::Other, prompt, options, offer)?;
    for (ahead, puppet) in (0..).zip(order.into_iter().flatten()) {
        play.set_pieces(
            me,
            puppet,
            play[me].space.offset_within(ahead * play.forward(me)),
        );
    }
    if !is_set_up {
        possess(play, me, MEPHISTO);
    }
    Ok(())
}

fn possess(play: &mut Play, me: Seat, puppet: PieceId) {
    let Some(space) = play.piece(me, puppet) else {
        return;
    };
    if let Some(left) = body(play, me) {
        play[me].fighter.pieces[left.index()] = play[me].space.into();
    }
    play[me].fighter.pieces[puppet.index()] = Spaces::NONE;
    play.set_track(me, POSSESSED, Value::from(puppet.0) + 1);
    play.place(me, space);
}

fn change_puppet(play: &mut Play, me: Seat) -> Flow {
    let (pieces, theirs) = (play[me].fighter.pieces, play[me.other()].space);
    let free = others(play, me).filter(|puppet| !pieces[puppet.index()].without(theirs).is_empty());
    let offer = |beat: &Beat, puppet| beat.piece_offer(me, puppet);
    let prompt = "Which puppet do you possess?";
    if let Some(puppet) = play.choose(me, DecisionKind::Other, prompt, free, offer)? {
        possess(play, me, puppet);
    }
    Ok(())
}

fn puppets(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    match moment {
        Moment::Enters if play[me].fighter.pieces.iter().all(|it| it.is_empty()) => {
            line_up(play, me)
        }
        Moment::BeatBegins => change_puppet(play, me),
        _ => Ok(()),
    }
}

struct Valiant;

impl Hooks for Valiant {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak && beat.piece_is_between(me, LOKI), 3)
    }

    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        beat.pieces(me, LOKI)
    }
}

impl Overrides for Valiant {
    fn rewrite(&self, play: &Play, me: Seat, planned: &mut Move) {
        planned.barred = planned.barred | play.pieces(me, LOKI);
    }
}

fn climactic(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.swap_with_piece(me, MEPHISTO).map(|_| ())
}

struct Storyteller;

impl Hooks for Storyteller {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if body(play, me) == Some(ERIS) {
            play.advance(me, Span::up_to(3))?;
        }
        Ok(())
    }

    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        body(beat, me) == Some(LOKI) && beat.attack_distance(me.other()) == Some(1)
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::IgnoresStunGuard, |beat, me| {
            body(beat, me) == Some(MEPHISTO)
        })]
    }
}

fn is_taken(stat: Stat) -> bool {
    matches!(stat, Stat::Power | Stat::Priority | Stat::MaxRange)
}

struct Playful;

impl Hooks for Playful {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let is_mirrored = beat[me].turn.style == beat[me.other()].turn.style;
        match is_taken(stat) && !is_mirrored {
            true => beat.surplus(me.other(), stat).max(0),
            false => 0,
        }
    }
}

impl Overrides for Playful {
    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        match whose != me && is_taken(stat) {
            true => total.min(beat.printed(whose, stat)),
            false => total,
        }
    }
}

fn distressed(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::StartOfBeat {
        if let Some(eris) = play.piece(me, ERIS) {
            let way = play.way_toward(me, eris).unwrap_or(Way::Either);
            play.move_opponent(me, way, Span { min: 1, max: 2 })?;
        }
        return Ok(());
    }
    let options = std::iter::once(None).chain(others(play, me).map(Some));
    let offer = |beat: &Beat, puppet| match puppet {
        Some(puppet) => beat.piece_offer(me, puppet),
        None => Offer::new("no", "Neither"),
    };
    match play
        .choose(me, DecisionKind::Other, "Move a puppet?", options, offer)?
        .flatten()
    {
        Some(puppet) => play.place_piece(me, puppet, !play.pieces(me, puppet)),
        None => Ok(()),
    }
}

fn scene_shift(play: &mut Play, me: Seat, _: Cue) -> Flow {
    for puppet in others(play, me) {
        let is_under = |beat: &Beat| beat.piece_gap(me, puppet) == Some(0);
        let was_under = is_under(play);
        play.move_piece(me, puppet, Span::up_to(3))?;
        play.boost_stat(me, Stat::Power, when(was_under && !is_under(play), 1));
    }
    Ok(())
}

fn curtain_call(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let beside = play[me].space.neighbours();
    let count: usize = others(play, me)
        .map(|puppet| (play.pieces(me, puppet) & beside).size())
        .sum();
    play.boost_stat(me, Stat::Power, 4 * count as i8);
    Ok(())
}
