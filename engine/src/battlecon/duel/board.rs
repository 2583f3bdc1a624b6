//! Builds the board that players see out of a beat.

use super::{
    Attack, Board, CardName, DuelEvent, FighterView, PieceView, Place, PlayKind, Position,
    PositionError, Replay, SideView, TrackView,
};
use crate::battlecon::beat::{Beat, Combatant, Deck, SlotPair};
use crate::battlecon::cards::{Card, Lasts, Power, PowerWord, Range, Scale, Slot, Slots};
use crate::battlecon::{BySeat, CardFace, Library, Seat, Stat, Striker, wording};

impl Position {
    /// `strikers` holds every Striker that the position names.
    pub fn board(&self, library: &Library, strikers: &[Striker]) -> Result<Board, PositionError> {
        Ok(board(&self.load(library, strikers)?, &[]))
    }
}

impl Replay<'_> {
    pub(super) fn board(&self) -> Board {
        board(&self.now, self.log())
    }
}

fn board(beat: &Beat, log: &[DuelEvent]) -> Board {
    let side = |seat: Seat| {
        let side = &beat[seat];
        let in_play = side.turn.played | side.turn.withheld;
        let mut on_board = fighter(beat, seat, &side.fighter, in_play);
        let ability = side.fighter.sheet.ability.hooks;
        on_board
            .tracks
            .extend(ability.and_then(|hooks| hooks.reminder(beat, seat)));
        SideView {
            space: side.space,
            fighter: on_board,
            bench: (side.bench.as_ref()).map(|partner| fighter(beat, seat, partner, Slots::NONE)),
            reserve: side.reserve.iter().map(|it| striker_name(it)).collect(),
            carried: side.carried,
            anted: log.iter().filter_map(|event| anted(event, seat)).collect(),
            attack: attack(beat, seat, true),
            stunned: beat.is_stunned(seat),
            playable_finisher: playable_finisher(beat, seat),
        }
    };
    Board {
        beat: beat.number,
        last_beat: beat.last_beat,
        sides: BySeat::from_fn(side),
    }
}

fn playable_finisher(beat: &Beat, seat: Seat) -> Option<CardFace> {
    beat[seat].turn.pair.is_none().then_some(())?;
    let with_each_base = |top| {
        beat.bases_in_hand(seat)
            .map(move |base| SlotPair { top, base })
    };
    let pairs = beat.tops(seat).flat_map(with_each_base);
    let mut finishers = pairs.filter_map(|pair| beat.would_finish(seat, pair));
    let fighter = finishers.find(|fighter| fighter.can_finish())?;
    Some(CardFace::attack(&fighter.finisher, Some(&fighter.sheet)))
}

fn anted(event: &DuelEvent, by: Seat) -> Option<String> {
    match event {
        DuelEvent::Anted { seat, tokens } if *seat == by => Some(tokens.clone()),
        DuelEvent::Assisted { seat, striker } if *seat == by => Some(format!("{striker}'s Assist")),
        DuelEvent::Boosted { seat, striker } if *seat == by => Some(format!("{striker}'s Boost")),
        _ => None,
    }
}

fn striker_name(striker: &Striker) -> CardName {
    CardName::new(&striker.slug, &striker.name)
}

fn fighter(beat: &Beat, seat: Seat, fighter: &Combatant, in_play: Slots) -> FighterView {
    let deck = Deck::new(&beat.bases, fighter, beat[seat].bench.is_some());
    let hand = fighter.hand() - in_play;
    let place = |slot| match () {
        () if hand.contains(slot) => Place::Hand,
        () if fighter.discard1.contains(slot) => Place::Discard1,
        () if fighter.discard2.contains(slot) => Place::Discard2,
        () => Place::InPlay,
    };
    let tracks = fighter.sheet.tracks.iter().zip(fighter.tracks);
    let tracks = tracks.filter_map(|(track, value)| {
        let value = match track.scale {
            _ if track.hidden
                || value == 0 && (track.hidden_if_none || track.lasts != Lasts::Duel) =>
            {
                return None;
            }
            Scale::Flag | Scale::OpposingCard if value == 0 => return None,
            Scale::Flag => String::new(),
            _ => beat.reading(seat, track, value),
        };
        Some(TrackView {
            name: track.name.clone(),
            value,
            on_opponent: track.on_opponent,
        })
    });
    let pieces = fighter.sheet.pieces.iter().zip(fighter.pieces);
    let pieces = Vec::from_iter(pieces.map(|(piece, spaces)| PieceView {
        name: piece.kind().to_owned(),
        spaces: spaces.collect(),
    }));
    FighterView {
        name: CardName::new(&fighter.sheet.slug, &fighter.sheet.name),
        life: fighter.life,
        max_life: fighter.sheet.life,
        finisher: CardName::new(&fighter.finisher.slug, fighter.finisher.name()),
        styles: deck.card_names(hand & Slots::STYLES),
        bases: deck.card_names(hand & Slots::BASES),
        discard1: deck.card_names(fighter.discard1),
        discard2: deck.card_names(fighter.discard2),
        aside: deck.card_names(fighter.aside),
        removed: deck.card_names(fighter.removed),
        striker: (fighter.striker).map(|striker| (striker_name(&striker), place(Slot::STRIKER))),
        special_action: fighter.special.then(|| place(Slot::SPECIAL_ACTION)),
        tracks: tracks.collect(),
        marker: (pieces.first()).map(|it| (it.name.clone(), it.spaces.first().copied())),
        pieces,
    }
}

pub(super) fn attack(beat: &Beat, seat: Seat, opponent_is_revealed: bool) -> Option<Attack> {
    let turn = &beat[seat].turn;
    turn.pair?;
    let printed = turn.base.map(|base| &base.0.printed);
    let range = match (beat.range(seat), printed) {
        (Some(span), _) => wording::range(Range::Span(span)),
        (None, Some(printed)) => wording::range(printed.range),
        (None, None) => "N/A".to_owned(),
    };
    let is_x = printed.is_some_and(|printed| printed.power == Power::Word(PowerWord::X));
    let power = match beat.power(seat) {
        _ if is_x && !opponent_is_revealed => "X".to_owned(),
        Some(power) => power.to_string(),
        None => "N/A".to_owned(),
    };
    let sheet = beat[seat].fighter.sheet.0;
    let lines = |card: &Card| wording::lines(card, Some(sheet));
    // A Unique Ability is worth repeating only where it spoils the attack for want of an ante.
    let is_spoiled = beat.attacking_pair(seat).is_some()
        && (turn.style.is_none()
            || sheet
                .ability
                .hooks
                .is_some_and(|it| !it.can_hit(beat, seat)));
    let cards = turn
        .stack
        .cards()
        .filter(|card| is_spoiled || !card.is(&sheet.ability));
    let takes_effect = !matches!(turn.kind, PlayKind::Cancel | PlayKind::Pulse);
    Some(Attack {
        kind: turn.kind,
        name: beat.attack_name(seat),
        range,
        power,
        priority: beat.stat(seat, Stat::Priority),
        soak: beat.stat(seat, Stat::Soak).unsigned_abs(),
        stun_guard: beat.stat(seat, Stat::StunGuard).unsigned_abs(),
        effects: cards.filter(|_| takes_effect).flat_map(lines).collect(),
        enters: None,
        why_no_finisher: None,
    })
}
