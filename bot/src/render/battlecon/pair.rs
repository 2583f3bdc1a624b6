//! Picking a pair: a style, a base, Lock. Each step shows only the cards that it is about.

use facedown_engine::battlecon::{
    Attack, CardName, DuelAnswer, DuelView, Pair, PairAsk, PlayKind, SPECIAL_ACTION, STRIKER,
    StrikerFace,
};

use super::arena::distance;
use super::choice::{Page, Pick};
use super::faces::{self, Deck};
use super::panel::PanelContext;
use super::{Coaching, coach, lines, sides};
use crate::message::{Button, Embed, Look, Message, escape};

pub(super) fn prompt(
    context: PanelContext,
    duel: &DuelView,
    ask: &PairAsk,
    page: &Page,
) -> Message {
    let fighter = &duel.board.sides[context.view.seat].fighter;
    let picker = Picker {
        context,
        duel,
        ask,
        deck: Deck::of(context.scene.library, &fighter.name.slug),
        striker: sides::striker_of(&context.view.public, context.view.seat),
    };
    let page = match (page, &ask.locked) {
        (_, Some(pair)) => picker.locked(pair),
        (Page::Boosts, None) => picker.boosts(),
        (Page::Question(pick), None) => Some(picker.picking(pick)),
        (Page::Threats(pair), None) => picker.threats(pair),
        _ => None,
    };
    page.unwrap_or_else(|| picker.picking(&Pick::default()))
}

/// What locking a pair gives up for good, if anything.
pub(super) fn cost(pair: &Pair, attack: &Attack) -> Option<&'static str> {
    Some(match attack.kind {
        PlayKind::Finisher | PlayKind::CrossFinisher if pair.top == STRIKER => {
            "⚠️ This Finisher costs you your Striker for the rest of the duel."
        }
        PlayKind::Finisher | PlayKind::Cancel | PlayKind::Pulse => {
            "⚠️ This uses up your Special Action."
        }
        _ => return None,
    })
}

struct Picker<'a> {
    context: PanelContext<'a>,
    duel: &'a DuelView,
    ask: &'a PairAsk,
    deck: Deck,
    striker: Option<StrikerFace>,
}

impl Picker<'_> {
    fn preview(&self, pair: &Pair) -> Option<Attack> {
        self.duel
            .preview(self.context.scene.library, self.context.view.seat, pair)
    }

    fn picking(&self, wanted: &Pick) -> Message {
        let held = |cards: &[CardName], slug: &Option<String>| {
            slug.clone()
                .filter(|slug| cards.iter().any(|card| card.slug == *slug))
        };
        let pick = Pick {
            top: held(&self.ask.tops, &wanted.top),
            base: held(&self.ask.bases, &wanted.base),
        };
        let whole = pick
            .pair()
            .and_then(|pair| Some((self.preview(&pair)?, pair)));
        let embed = match (&whole, &pick.top) {
            (Some((attack, pair)), _) => self.confirming(pair, attack),
            (None, Some(top)) => self.bases(top),
            (None, None) => self.tops(),
        };
        Message::from(embed)
            .buttons(self.top_buttons(&pick))
            .buttons(self.base_buttons(&pick))
            .buttons(self.actions(&pick))
    }

    fn threats(&self, pair: &Pair) -> Option<Message> {
        let PanelContext { scene, view, .. } = self.context;
        (scene.coaching != Coaching::Off).then_some(())?;
        let threats = coach::threats(scene, self.duel, view.seat, pair)?;
        Some(self.picking(&pair.into()).embed(threats))
    }

    fn tops(&self) -> Embed {
        let top = |card: &CardName| match (&self.striker, card.slug.as_str()) {
            (Some(striker), STRIKER) => lines([
                format!(
                    "**{}**, your Striker, instead of a pair:",
                    escape(&striker.name)
                ),
                faces::figures(&striker.attack),
                faces::text(&striker.attack),
            ]),
            (_, SPECIAL_ACTION) => "**Special Action:** a Finisher, a Cancel or a Pulse.".into(),
            (_, slug) => self.deck.face(slug).map(faces::card).unwrap_or_default(),
        };
        let printed = |card: &CardName| {
            let figures = self.deck.face(&card.slug)?.figures.clone()?;
            Some([
                card.name.clone(),
                figures.range,
                figures.power,
                figures.priority,
            ])
        };
        let bases = faces::table(self.ask.bases.iter().filter_map(printed));
        Embed::new("Pick a style", lines(self.ask.tops.iter().map(top))).field("Then a base", bases)
    }

    fn bases(&self, top: &str) -> Embed {
        let previews = self.ask.bases.iter();
        let previews: Vec<_> = previews
            .filter_map(|base| Some((base, self.preview(&Pair::new(top, &base.slug))?)))
            .collect();
        let text = match self.deck.face(top).filter(|_| top != SPECIAL_ACTION) {
            Some(style) => lines([
                format!(
                    "With **{}**, at distance {}:",
                    style.name,
                    distance(&self.duel.board)
                ),
                base_table(&previews),
                base_effects(&self.deck, previews.iter().map(|(base, _)| *base)),
            ]),
            None => outcomes(&previews),
        };
        Embed::new("Pick a base", text)
    }

    fn confirming(&self, pair: &Pair, attack: &Attack) -> Embed {
        let ante = self.ante_options(pair).map(|options| {
            format!("**Lock** passes the ante. **Lock, then ante** lets you add {options}.")
        });
        let notes = [
            self.reach(attack),
            cost(pair, attack).map(String::from),
            ante,
        ];
        let text = format!(
            "{}\n\n{}",
            described(attack),
            lines(notes.into_iter().flatten())
        );
        Embed::new(escape(&attack.name), text.trim_end())
    }

    /// Left unsaid for a fighter with pieces, from which range may be measured.
    fn reach(&self, attack: &Attack) -> Option<String> {
        let board = &self.duel.board;
        let fighter = &board.sides[self.context.view.seat].fighter;
        fighter.pieces.is_empty().then_some(())?;
        let (min, max) = attack
            .range
            .split_once('–')
            .unwrap_or((&attack.range, &attack.range));
        let apart = distance(board);
        let verdict = match (min.parse().ok()?..=max.parse().ok()?).contains(&i16::from(apart)) {
            true => "in range",
            false => "out of range",
        };
        Some(format!(
            "Distance {apart} is {verdict}, before anyone moves."
        ))
    }

    fn ante_options(&self, pair: &Pair) -> Option<&'static str> {
        match (
            self.ask.can_ante,
            self.ask.can_assist && pair.top != STRIKER,
        ) {
            (true, true) => Some("tokens or your Striker's Assist"),
            (true, false) => Some("tokens"),
            (false, true) => Some("your Striker's Assist"),
            (false, false) => None,
        }
    }

    fn top_buttons(&self, pick: &Pick) -> Vec<Button> {
        let with = |top| Pick {
            top,
            ..pick.clone()
        };
        self.card_buttons(&self.ask.tops, pick.top.as_ref(), pick.top.is_none(), with)
    }

    fn base_buttons(&self, pick: &Pick) -> Vec<Button> {
        let with = |base| Pick {
            base,
            ..pick.clone()
        };
        let is_next = pick.top.is_some() && pick.base.is_none();
        self.card_buttons(&self.ask.bases, pick.base.as_ref(), is_next, with)
    }

    /// The row to tap next is blue. Tapping the ticked card takes it back.
    fn card_buttons(
        &self,
        cards: &[CardName],
        picked: Option<&String>,
        is_next: bool,
        with: impl Fn(Option<String>) -> Pick,
    ) -> Vec<Button> {
        let look = if is_next {
            Look::Primary
        } else {
            Look::Secondary
        };
        let button = |card: &CardName| {
            let (label, slug) = match picked == Some(&card.slug) {
                true => (format!("✓ {}", self.label(card)), None),
                false => (self.label(card), Some(card.slug.clone())),
            };
            self.context
                .keys
                .button(label, Page::Question(with(slug)))
                .look(look)
        };
        cards.iter().map(button).collect()
    }

    fn label(&self, card: &CardName) -> String {
        match &self.striker {
            Some(striker) if card.slug == STRIKER => format!("Striker: {}", striker.name),
            _ => card.name.clone(),
        }
    }

    fn actions(&self, pick: &Pick) -> Vec<Button> {
        let PanelContext { keys, scene, .. } = self.context;
        let mut buttons = Vec::new();
        if let Some(pair) = pick.pair() {
            let lock = |label, pass| {
                keys.button(
                    label,
                    DuelAnswer::Lock {
                        pair: pair.clone(),
                        pass,
                    },
                )
            };
            buttons.push(lock("Lock", true).look(Look::Success));
            // Some fighters' cards do nothing without a token, so for them this is no afterthought.
            let look = if self.ask.can_ante {
                Look::Success
            } else {
                Look::Secondary
            };
            buttons.extend(
                self.ante_options(&pair)
                    .map(|_| lock("Lock, then ante", false).look(look)),
            );
            if scene.coaching != Coaching::Off {
                buttons.push(keys.button("What beats this?", Page::Threats(pair)));
            }
        }
        if self.ask.can_boost {
            buttons.push(keys.button("Boost…", Page::Boosts));
        }
        buttons.push(self.context.read_cards(pick.clone()));
        buttons
    }

    fn locked(&self, pair: &Pair) -> Option<Message> {
        let attack = self.preview(pair)?;
        let ante = self.ante_options(pair).map(|_| match self.ask.passing {
            true => "You will pass the ante, unless they ante.".to_owned(),
            false => "You will be asked to ante.".to_owned(),
        });
        let notes = lines(ante.into_iter().chain([self.context.waiting()]));
        let title = format!("Locked: {}", escape(&attack.name));
        let embed = Embed::new(title, format!("{}\n\n{notes}", described(&attack)));
        Some(Message::from(embed).buttons([
            self.context.keys.button("Unlock", DuelAnswer::Unlock),
            self.context.read_cards(Pick::default()),
        ]))
    }

    fn boosts(&self) -> Option<Message> {
        let striker = self.striker.as_ref().filter(|_| self.ask.can_boost)?;
        let (keys, name) = (self.context.keys, escape(&striker.name));
        let text = format!(
            "{}\n\nThis is played face up, and {} may then change their pair. {name} is discarded \
             with your pair, so cannot also Strike or Assist.",
            escape(&striker.boost),
            self.context.opponent()
        );
        let mut embed = Embed::new(format!("{name}'s Boost"), text);
        let mut buttons = vec![
            keys.button("Play Boost", DuelAnswer::Boost)
                .look(Look::Success),
        ];
        if self.ask.can_emergency_boost {
            let trade = format!(
                "⚠️ Give up {name} for the rest of the duel. You get a Special Action instead: one \
                 Finisher, Cancel or Pulse, which you can set this beat."
            );
            embed = embed.field("Or an Emergency Boost", trade);
            let emergency = keys.button("Emergency Boost", DuelAnswer::EmergencyBoost);
            buttons.push(emergency.look(Look::Danger));
        }
        buttons.push(self.context.back(Pick::default()));
        Some(Message::from(embed).buttons(buttons))
    }
}

/// An attack's totals, then each of its effects.
pub(super) fn described(attack: &Attack) -> String {
    let has_figures = !matches!(attack.kind, PlayKind::Cancel | PlayKind::Pulse);
    let totals = has_figures.then(|| format!("**{}**", faces::totals(attack)));
    lines(
        totals
            .into_iter()
            .chain(attack.effects.iter().map(|effect| escape(effect))),
    )
}

/// What each base would make of the attack.
pub(super) fn base_table(previews: &[(&CardName, Attack)]) -> String {
    faces::table(previews.iter().map(|(base, attack)| {
        let Attack {
            range,
            power,
            priority,
            ..
        } = attack;
        [
            base.name.clone(),
            range.clone(),
            power.clone(),
            priority.to_string(),
        ]
    }))
}

pub(super) fn base_effects<'a>(deck: &Deck, bases: impl Iterator<Item = &'a CardName>) -> String {
    let faces = bases.filter_map(|base| deck.face(&base.slug));
    let telling = faces.filter(|face| !face.text.is_empty());
    lines(telling.map(|face| faces::titled(&face.name, &faces::text(face))))
}

/// With a Striker or a Special Action the base only selects what happens, so bases are grouped.
fn outcomes(previews: &[(&CardName, Attack)]) -> String {
    let mut groups: Vec<(&Attack, Vec<&CardName>)> = Vec::new();
    for (base, attack) in previews {
        match groups.iter_mut().find(|(seen, _)| *seen == attack) {
            Some((_, bases)) => bases.push(base),
            None => groups.push((attack, vec![base])),
        }
    }
    let groups = groups.into_iter().map(|(attack, bases)| {
        let role = match attack.kind {
            PlayKind::Strike => ". The base is only discarded, so pick one that you can spare.",
            PlayKind::Finisher => ", your Finisher.",
            PlayKind::CrossTag => ", as your partner tags in.",
            PlayKind::CrossFinisher => ", as your partner tags in with their Finisher.",
            _ => ".",
        };
        let (bases, name) = (super::listed(bases), escape(&attack.name));
        format!(
            "{bases}: **{name}**{role}\n{}",
            described(attack).replace("**", "")
        )
    });
    groups.collect::<Vec<_>>().join("\n\n")
}
