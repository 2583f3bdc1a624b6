//! Playing cards from the hand, and using those in play.

use super::Referee;
use crate::bubblegum::cards::Effect;
use crate::bubblegum::table::take;
use crate::bubblegum::{
    Aim, Card, Errand, Event, Gear, Kind, Member, Piece, PileName, Position, Stage,
};

impl Referee<'_> {
    pub(super) fn play(&mut self, card: Card, aim: Aim) {
        take(&mut self.table.hand, |&held| held == card);
        self.log.push(Event::Played(card, aim));
        let (face, piece) = (&self.library[card], Piece::new(self.library, card));
        match (face.kind, aim) {
            (Kind::Equipment, Aim::On(who)) => self.gear_of(who).push(piece),
            (Kind::Enhancement, Aim::On(who)) => {
                if let Some(member) = self.table.member_mut(who) {
                    member.enhancements.push(card);
                }
            }
            (Kind::Global, _) => {
                self.table.this_turn.played_global = true;
                self.table.globals.push(piece);
                self.post_escorts();
            }
            _ => {
                for effect in &face.effects {
                    self.flash(card, effect, aim);
                }
                if self.table.errand.is_none() {
                    self.table.discard.push(card);
                }
            }
        }
    }

    fn flash(&mut self, card: Card, effect: &Effect, aim: Aim) {
        match (effect, aim) {
            (Effect::ExtraMove, Aim::At(to)) => self.move_again(to),
            (Effect::Heals | Effect::HealsTheBattered, Aim::On(who)) => {
                if let Some(member) = self.table.member_mut(who) {
                    member.damage = 0;
                }
            }
            (Effect::Reloads, Aim::Carried(gun, who)) => {
                let full = self.library[gun].uses;
                let copies = self.gear_of(who).iter_mut().filter(|it| it.card == gun);
                if let Some(emptiest) = copies.min_by_key(|piece| piece.uses) {
                    emptiest.uses = full;
                }
            }
            (Effect::Blocks, Aim::On(who)) => {
                if let Stage::Barrage { blocked, .. } = &mut self.table.stage {
                    blocked.push(who);
                }
            }
            (Effect::ExtraCard, _) => self.draw_extra_card(),
            (Effect::Recovers(left), Aim::Nothing) => {
                self.table.errand = Some(Errand::Recover { card, left: *left });
            }
            (Effect::Revives, Aim::On(who)) => {
                let revived = take(&mut self.table.killed, |&killed| killed == who);
                self.table.haven.extend(revived.map(Member::new));
            }
            (Effect::Draws, _) => self.draw(1),
            (Effect::Arms, _) => self.deliver(aim),
            (
                Effect::Blocks
                | Effect::Reflects
                | Effect::ChangesFoe(_)
                | Effect::ChangesParty(_)
                | Effect::Coaches { .. }
                | Effect::Shames(_),
                _,
            ) => self.add_to_sums(card, aim),
            _ => {}
        }
    }

    fn move_again(&mut self, to: Position) {
        let is_late = matches!(self.table.stage, Stage::Arrived | Stage::Lull);
        self.move_to(to);
        self.table.this_turn.moved_late = is_late;
        self.table.stage = if is_late { Stage::Lull } else { Stage::Moving };
    }

    fn draw_extra_card(&mut self) {
        if let Stage::Charming(attempt) = &mut self.table.stage {
            self.revealed = true;
            return attempt.drawn.ours.extend(self.hidden.draw_combat_card());
        }
        let drawn = self.draw_blows();
        if let Some(combat) = &mut self.table.combat {
            combat.round.drawn.ours.extend(drawn);
        }
    }

    /// Notes a card whose effect is counted when the round or the try is added up.
    fn add_to_sums(&mut self, card: Card, aim: Aim) {
        if let Stage::Charming(attempt) = &mut self.table.stage {
            attempt.flashes.push(card);
        } else if let Some(combat) = &mut self.table.combat {
            combat.round.spent.push((card, aim));
        }
    }

    /// Equips a party member away from the Haven.
    fn deliver(&mut self, aim: Aim) {
        let (source, card, who) = match aim {
            Aim::Give(card, who) => (&mut self.table.hand, card, who),
            Aim::Fetch(card, who) => (&mut self.hidden.draw.cards, card, who),
            _ => return,
        };
        let piece = take(source, |&it| it == card).map(|it| Piece::new(self.library, it));
        self.gear_of(who).extend(piece);
        if matches!(aim, Aim::Fetch(..)) {
            self.hidden.shuffle_into_draw_pile([]);
        }
    }

    pub(super) fn use_card(&mut self, card: Card, aim: Aim) {
        self.log.push(Event::Used(card, aim));
        let face = &self.library[card];
        match (face.gear, aim) {
            (Some(Gear::Gun), Aim::On(who)) => return self.fire(card, who),
            (Some(Gear::Vehicle), _) => return self.buy_off(card),
            _ => self.spend_use(card),
        }
        for effect in &face.effects {
            self.use_effect(card, effect, aim);
        }
    }

    fn use_effect(&mut self, card: Card, effect: &Effect, aim: Aim) {
        match (effect, aim) {
            (Effect::BuysOff(_), _) => self.buy_off(card),
            (Effect::Martyr { during, .. }, _) => {
                let library = self.library;
                self.expire(|lasting| library[lasting.card].name == *during);
                self.discard_used_up();
                self.kill(card);
                self.win_without_a_round();
            }
            (Effect::Summons, Aim::On(who)) => self.pick_up(who),
            (Effect::ExcusesSkill, _) => self.table.this_turn.skill_excused = true,
            (Effect::Escorts(_), Aim::On(who)) => {
                // It goes to the back, so that with several copies each is moved in turn.
                let is_elsewhere = |it: &Piece| it.card == card && it.helps != Some(who);
                if let Some(mut escort) = take(&mut self.table.globals, is_elsewhere) {
                    escort.helps = Some(who);
                    self.table.globals.push(escort);
                }
            }
            (Effect::Weakens { .. }, _) => self.add_to_sums(card, aim),
            (Effect::DeliversHardsuit, _) => self.deliver(aim),
            (Effect::Shields(_), Aim::On(who)) => {
                if let Some(member) = self.table.member_mut(who) {
                    member.shield = Some(card);
                }
            }
            (Effect::Surveys, Aim::At(at)) => {
                let stack = &mut self.hidden.under[at];
                let mut seen = stack.disasters.look(usize::MAX);
                seen.extend(stack.item);
                stack.item_seen = true;
                self.revealed = true;
                self.log.push(Event::SawUnder(at, seen));
            }
            (Effect::Reorders(count), _) => {
                let of = self.look_at_top(PileName::Draw, *count);
                self.table.errand = (of > 1).then_some(Errand::Reorder { placed: 0, of });
            }
            (Effect::Peeks, Aim::Pile(pile)) => {
                self.look_at_top(pile, 1);
            }
            _ => {}
        }
    }

    /// Returns how many cards there were to see.
    fn look_at_top(&mut self, pile: PileName, count: usize) -> usize {
        let seen = self.hidden.pile_mut(pile).look(count);
        let count = seen.len();
        self.revealed = true;
        self.log.push(Event::SawTop(pile, seen));
        count
    }

    /// An emptied gun stays until the round ends, when it can no longer be reloaded.
    fn fire(&mut self, gun: Card, who: Card) {
        if let Some(member) = self.table.member_mut(who) {
            member.committed = Some(gun);
            if let Some(piece) = member.piece_mut(gun) {
                piece.uses = piece.uses.saturating_sub(1);
            }
        }
        self.add_to_sums(gun, Aim::On(who));
    }

    /// Gives up an Item or a vehicle to defeat the Disaster.
    fn buy_off(&mut self, card: Card) {
        let mut party = self.table.party.iter_mut();
        party.find_map(|member| take(&mut member.gear, |piece| piece.card == card));
        match self.library[card].kind {
            Kind::Item => self.table.spent.push(card),
            _ => self.table.discard.push(card),
        }
        self.win_without_a_round();
    }

    fn spend_use(&mut self, card: Card) {
        let table = &mut *self.table;
        let in_combat = table.combat.is_some();
        let gear = table.party.iter_mut().flat_map(|member| &mut member.gear);
        let mut pieces = table.globals.iter_mut().chain(gear);
        if let Some(piece) = pieces.find(|piece| piece.card == card && piece.is_ready(in_combat)) {
            piece.uses -= 1;
            piece.used_this_round |= in_combat;
            piece.used_this_turn |= !in_combat;
        }
        self.discard_empty(|piece| piece.card == card);
    }

    pub(super) fn discard_used_up(&mut self) {
        self.discard_empty(|_| true);
    }

    /// A used-up Global leaves the game unless it says otherwise. Equipment is discarded.
    fn discard_empty(&mut self, among: impl Fn(&Piece) -> bool) {
        let (library, table) = (self.library, &mut *self.table);
        let is_empty = |it: &mut Piece| it.uses == 0 && library[it.card].uses > 0 && among(it);
        let gear = table.party.iter_mut().map(|member| &mut member.gear);
        for pieces in gear.chain([&mut table.globals]) {
            for Piece { card, .. } in pieces.extract_if(.., is_empty) {
                let face = &library[card];
                match face.kind == Kind::Global && !face.has(&Effect::Recycled) {
                    true => table.spent.push(card),
                    false => table.discard.push(card),
                }
                self.log.push(Event::RanOut(card));
            }
        }
    }

    pub(super) fn run_errand(&mut self, picked: Card) {
        self.table.errand = match self.table.errand {
            Some(Errand::Reorder { placed, of }) => {
                let unplaced = self
                    .hidden
                    .draw
                    .cards
                    .get_mut(placed..of)
                    .unwrap_or_default();
                if let Some(place) = unplaced.iter().position(|&card| card == picked) {
                    unplaced[..=place].rotate_right(1);
                }
                let placed = placed + 1;
                (placed + 1 < of).then_some(Errand::Reorder { placed, of })
            }
            Some(Errand::Recover { card, left }) => {
                let recovered = take(&mut self.table.discard, |&it| it == picked);
                self.hidden.shuffle_into_draw_pile(recovered);
                self.log.push(Event::Recovered(picked));
                let left = left.saturating_sub(1);
                self.table.discard.extend((left == 0).then_some(card));
                (left > 0).then_some(Errand::Recover { card, left })
            }
            None => None,
        };
    }
}
