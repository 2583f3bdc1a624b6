//! Picking a pair: a style, a base, Lock. Each step lists only the cards that it is about.

use facedown_engine::battlecon::{
    Attack, CardName, DuelAnswer, DuelView, Pair, PairAsk, Reach, SPECIAL_ACTION, STRIKER, Space,
    StrikerFace,
};

use super::choice::Page;
use super::faces::Deck;
use super::panel::PanelContext;
use super::{Coaching, boost, coach, hand, lines, preview, sides, small};
use crate::message::{Button, Embed, Look, Message, escape, limits};
use crate::model::Pick;

pub(super) fn prompt(
    context: PanelContext,
    duel: &DuelView,
    ask: &PairAsk,
    page: &Page,
) -> Message {
    let fighter = &duel.board.sides[context.view.seat].fighter;
    let held = |cards: &[CardName], slug: &Option<String>| {
        slug.clone()
            .filter(|slug| cards.iter().any(|card| card.slug == *slug))
    };
    let picker = Picker {
        context,
        duel,
        ask,
        deck: Deck::of(context.scene.library, &fighter.name.slug),
        striker: sides::striker_of(&context.view.public, context.view.seat),
        pick: Pick {
            top: held(&ask.tops, &context.selected.top),
            base: held(&ask.bases, &context.selected.base),
        },
    };
    let page = match (page, &ask.locked, &picker.striker) {
        (_, Some(pair), _) => picker.locked(pair),
        (Page::Boosts, _, Some(striker)) if ask.can_boost => {
            Some(boost::prompt(context, ask, striker))
        }
        (Page::Threats(pair), ..) => picker.threats(pair),
        _ => None,
    };
    page.unwrap_or_else(|| picker.picking())
}

struct Picker<'a> {
    context: PanelContext<'a>,
    duel: &'a DuelView,
    ask: &'a PairAsk,
    deck: Deck,
    striker: Option<StrikerFace>,
    /// As much of the selection as is in hand.
    pick: Pick,
}

impl Picker<'_> {
    fn preview(&self, pair: &Pair) -> Option<Attack> {
        (self.duel).preview(self.context.scene.library, self.context.view.seat, pair)
    }

    fn reach(&self, pair: &Pair) -> Option<Reach> {
        (self.duel).reach(self.context.scene.library, self.context.view.seat, pair)
    }

    fn target(&self) -> Space {
        self.duel.board.sides[self.context.view.seat.other()].space
    }

    fn picking(&self) -> Message {
        let whole = self
            .pick
            .pair()
            .and_then(|pair| Some((self.preview(&pair)?, pair)));
        let embed = match (&whole, &self.pick.top) {
            (Some((attack, pair)), _) => self.confirming(pair, attack),
            (None, Some(top)) => self.bases(top),
            (None, None) => self.tops(),
        };
        let (mut tops, mut actions) = (self.top_buttons(), self.actions());
        if self.ask.can_boost {
            // Beside the Striker it seldom costs a line of its own.
            let row = if tops.len() < limits::BUTTONS_PER_ROW {
                &mut tops
            } else {
                &mut actions
            };
            row.push(self.context.keys.button("Boost…", Page::Boosts));
        }
        Message::from(embed)
            .buttons(tops)
            .buttons(self.base_buttons())
            .buttons(actions)
    }

    fn threats(&self, pair: &Pair) -> Option<Message> {
        let PanelContext { scene, view, .. } = self.context;
        (scene.coaching != Coaching::Off).then_some(())?;
        let threats = coach::threats(scene, self.duel, view.seat, pair)?;
        let threats = Embed {
            title: format!("What beats {}?", escape(&self.preview(pair)?.name)),
            ..threats
        };
        Some(Message::from(threats).buttons(self.locks(pair).chain([self.context.back()])))
    }

    fn tops(&self) -> Embed {
        let top = |card: &CardName| match (&self.striker, card.slug.as_str(), &self.pick.base) {
            (Some(striker), STRIKER, _) => hand::strike(striker),
            (_, SPECIAL_ACTION, _) => "**Special Action** · Finisher, Cancel or Pulse".into(),
            (_, slug, Some(base)) => self.with_totals(slug, &Pair::new(slug, base)),
            (_, slug, None) => self.deck.face(slug).map(hand::line).unwrap_or_default(),
        };
        let finisher = &self.duel.board.sides[self.context.view.seat].playable_finisher;
        let finisher = finisher
            .iter()
            .map(|it| format!("You can play your Finisher, **{}**.", it.name));
        let heading = self.pick.base.iter().map(|base| self.totals_heading(base));
        let text = heading.chain(self.ask.tops.iter().map(top)).chain(finisher);
        let base = self
            .pick
            .base
            .as_ref()
            .and_then(|base| self.deck.face(base));
        let title = base.map_or("Pick a style".into(), |base| {
            format!("Pick a style: totals with {}", escape(&base.name))
        });
        Embed::new(title, lines(text))
    }

    fn bases(&self, top: &str) -> Embed {
        let bases = self.ask.bases.iter();
        let Some(style) = self.deck.face(top) else {
            let preview = |base: &CardName| self.preview(&Pair::new(top, &base.slug));
            let previews = Vec::from_iter(bases.filter_map(|it| Some((it, preview(it)?))));
            return Embed::new("Pick a base", preview::outcomes(&previews));
        };
        let each = bases.map(|base| self.with_totals(&base.slug, &Pair::new(top, &base.slug)));
        let title = format!("Pick a base: totals with {}", escape(&style.name));
        Embed::new(
            title,
            lines([self.totals_heading(top)].into_iter().chain(each)),
        )
    }

    /// What the selected `card` does, above the totals that it makes with each of the others.
    fn totals_heading(&self, card: &str) -> String {
        let tags = self.deck.face(card).map(|face| escape(&face.tags));
        let legend = (self.context.needs_legends()).then(|| small("🎯 can reach them now."));
        lines(tags.into_iter().chain(legend))
    }

    /// One `card` of the pair, with the pair's figures in place of its own.
    fn with_totals(&self, card: &str, pair: &Pair) -> String {
        let PanelContext { scene, view, .. } = self.context;
        let figures = hand::totals_with_reach(scene.library, self.duel, view.seat, pair);
        let (Some(face), Some(figures)) = (self.deck.face(card), figures) else {
            return String::new();
        };
        hand::entry(&face.name, &figures, &face.tags)
    }

    fn confirming(&self, pair: &Pair, attack: &Attack) -> Embed {
        let is_first_beat = self.context.scene.beats().is_empty();
        let ante = self.ante_options(pair).filter(|_| is_first_beat);
        let notes = [
            Some(preview::described(attack)),
            self.reach(pair)
                .and_then(|reach| preview::reach(attack, &reach, self.target())),
            preview::cost(pair, attack).map(String::from),
            ante.map(|options| small(&format!("**Lock, then ante** adds {options}."))),
        ];
        Embed::new(escape(&attack.name), lines(notes.into_iter().flatten()))
    }

    fn ante_options(&self, pair: &Pair) -> Option<&'static str> {
        match (
            self.ask.can_ante,
            self.ask.can_assist && pair.top != STRIKER,
        ) {
            (true, true) => Some("tokens or Assist"),
            (true, false) => Some("tokens"),
            (false, true) => Some("your Assist"),
            (false, false) => None,
        }
    }

    fn top_buttons(&self) -> Vec<Button> {
        let Pick { top, base } = &self.pick;
        let button = |card: &CardName| {
            let label = if card.slug == STRIKER {
                "Striker"
            } else {
                &card.name
            };
            let with = |top| Pick {
                top,
                base: base.clone(),
            };
            self.card_button(label, card, top, top.is_none(), with)
        };
        self.ask.tops.iter().map(button).collect()
    }

    fn base_buttons(&self) -> Vec<Button> {
        let Pick { top, base } = &self.pick;
        let button = |card: &CardName| {
            let special = top.as_ref().filter(|top| self.deck.face(top).is_none());
            let attack = special.and_then(|top| self.preview(&Pair::new(top, &card.slug)));
            let label = match attack.as_ref().and_then(preview::role) {
                Some(role) => format!("{}: {role}", card.name),
                None => card.name.clone(),
            };
            let with = |base| Pick {
                top: top.clone(),
                base,
            };
            self.card_button(&label, card, base, top.is_some() && base.is_none(), with)
        };
        self.ask.bases.iter().map(button).collect()
    }

    /// The row to tap next is blue. Tapping the ticked card takes it back.
    fn card_button(
        &self,
        label: &str,
        card: &CardName,
        picked: &Option<String>,
        is_next: bool,
        with: impl Fn(Option<String>) -> Pick,
    ) -> Button {
        let (label, slug) = match picked.as_ref() == Some(&card.slug) {
            true => (format!("✓ {label}"), None),
            false => (label.to_owned(), Some(card.slug.clone())),
        };
        let look = if is_next {
            Look::Primary
        } else {
            Look::Secondary
        };
        self.context
            .keys
            .button(label, Page::Question(with(slug)))
            .look(look)
    }

    fn locks(&self, pair: &Pair) -> impl Iterator<Item = Button> + use<> {
        let keys = self.context.keys;
        let lock = |label, pass| {
            keys.button(
                label,
                DuelAnswer::Lock {
                    pair: pair.clone(),
                    pass,
                },
            )
        };
        // Some fighters' cards do nothing without a token, so for them this is no afterthought.
        let look = match self.ask.can_ante && pair.top != STRIKER {
            true => Look::Success,
            false => Look::Secondary,
        };
        let then_ante = self
            .ante_options(pair)
            .map(|_| lock("Lock, then ante", false).look(look));
        [lock("Lock", true).look(Look::Success)]
            .into_iter()
            .chain(then_ante)
    }

    /// They leave room in their row for one more.
    fn actions(&self) -> Vec<Button> {
        let PanelContext { keys, scene, .. } = self.context;
        let pair = self.pick.pair();
        let mut buttons = Vec::from_iter(pair.iter().flat_map(|pair| self.locks(pair)));
        buttons.push(self.context.cards());
        buttons.extend(match pair {
            Some(_) if scene.coaching == Coaching::Off => None,
            Some(pair) => Some(keys.button("What beats this?", Page::Threats(pair))),
            None => self.context.last_beat(),
        });
        let wants_suggestion = scene.coaching != Coaching::Off && self.pick == Pick::NONE;
        buttons.extend(wants_suggestion.then(|| keys.button("Suggest", Page::Suggestion)));
        buttons
    }

    fn locked(&self, pair: &Pair) -> Option<Message> {
        let attack = self.preview(pair)?;
        let ante = self.ante_options(pair).map(|_| match self.ask.passing {
            true => "You pass the ante, unless they ante.".to_owned(),
            false => "You will be asked to ante.".to_owned(),
        });
        let notes = lines(ante.into_iter().chain([self.context.waiting()]));
        let title = format!("Locked: {}", escape(&attack.name));
        let embed = Embed::new(title, format!("{}\n\n{notes}", preview::described(&attack)));
        let buttons = [
            self.context.keys.button("Unlock", DuelAnswer::Unlock),
            self.context.cards(),
        ];
        Some(Message::from(embed).buttons(buttons.into_iter().chain(self.context.last_beat())))
    }
}
