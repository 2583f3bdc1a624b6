//! The secret picks before a duel: fighters, the draft, the order, the Striker and the set-up.

use facedown_engine::battlecon::{Answer, Ask, CardName, SetupChoice, SetupPart, SetupView, Stage};

use super::choice::Page;
use super::faces::{self, Deck};
use super::panel::PanelContext;
use super::roster::Roster;
use super::{hand, labelled, lines, listed, slugs, small, strikers};
use crate::message::{Embed, Look, MenuEntry, Message, Select, escape};

pub(super) fn prompt(context: PanelContext, ask: &Ask, page: &Page) -> Message {
    if let Page::Setup(fighter, part) = page
        && let Some(options) = setup_options(context, fighter, *part)
    {
        return options;
    }
    let (group, begun) = match page {
        Page::Team(members) => (None, members.as_slice()),
        Page::Group(group, members) => (Some(*group), members.as_slice()),
        _ => (None, &[][..]),
    };
    let mut full_text = None;
    let (mut message, picked) = match ask {
        Ask::Fighters {
            count,
            offered,
            suggested,
            picked,
        } => {
            let roster = Roster {
                context,
                count: *count,
                offered,
                suggested,
                team: among(offered, begun),
                group,
            };
            let picked = picked.as_ref().filter(|_| begun.is_empty());
            (
                roster.prompt(),
                picked.map(|team| with_caveats(context, team)),
            )
        }
        Ask::Order { team, picked } => (
            order(context, team, &among(team, begun)),
            picked.as_ref().filter(|_| begun.is_empty()).map(listed),
        ),
        Ask::Striker { offered, picked }
            if strikers::is_introduction(context, page, picked.as_ref()) =>
        {
            return strikers::introduction(context, offered);
        }
        Ask::Draft {
            pack: offered,
            picked,
        }
        | Ask::Striker { offered, picked } => {
            let message = strikers::prompt(context, offered, picked.as_ref(), page);
            full_text = Some(match page {
                Page::StrikersInFull => context.keys.button("Back", Page::Strikers),
                _ => context.keys.button("Full text", Page::StrikersInFull),
            });
            (message, name_of(picked))
        }
        Ask::Fighter { offered, picked } => {
            (fighter(context, offered, picked.as_ref()), name_of(picked))
        }
        Ask::Ready { ready } => {
            let embed = Embed::new("Ready?", "The suggested set-up suits a first duel.");
            let button = context
                .keys
                .pick("Ready", Answer::Ready, ready.then_some(true));
            (
                Message::from(embed).buttons([button]),
                ready.then(|| "this set-up".to_owned()),
            )
        }
        _ => (
            Embed::new("", "There is nothing for you to do yet.").into(),
            None,
        ),
    };
    if let Some(embed) = message.embeds.pop() {
        message.embeds.push(annotated(context, embed, picked));
    }
    let are_teams_known = context.view.public.stage != Stage::Fighters;
    let read = are_teams_known.then(|| context.cards());
    with_setup_menu(context, message).buttons(full_text.into_iter().chain(read))
}

/// A typed name skips the menu and the kit, which would have shown its caveat.
fn with_caveats(context: PanelContext, team: &[CardName]) -> String {
    let names = team.iter().map(|card| {
        let fighter = context.scene.library.fighter(&card.slug);
        match fighter.and_then(|fighter| fighter.standing().caveat()) {
            Some(caveat) => format!("{} ({caveat})", card.name),
            None => card.name.clone(),
        }
    });
    names.collect::<Vec<_>>().join(", ")
}

fn name_of(picked: &Option<CardName>) -> Option<String> {
    picked.as_ref().map(|card| escape(&card.name))
}

/// The cards of `offered` that `slugs` name, once each and in the order named.
fn among<'a>(offered: &'a [CardName], slugs: &[String]) -> Vec<&'a CardName> {
    let mut found = Vec::new();
    for card in slugs
        .iter()
        .filter_map(|slug| offered.iter().find(|card| card.slug == *slug))
    {
        if !found.contains(&card) {
            found.push(card);
        }
    }
    found
}

/// Adds what the player alone knows: their draft, their order, their set-up and their pick.
fn annotated(context: PanelContext, mut embed: Embed, picked: Option<String>) -> Embed {
    let view = context.view;
    if let Stage::Draft { .. } = view.public.stage {
        let drafted: Vec<_> = view.drafted.iter().map(|face| escape(&face.name)).collect();
        embed = embed.field("Drafted so far", drafted.join(", "));
    }
    embed = embed.field("Your order", listed(&view.order));
    // Beside Strikers there is no room, and the menu's entries say it too.
    let has_strikers = matches!(context.ask(), Some(Ask::Striker { .. }));
    for setup in view.setups.iter().filter(|_| !has_strikers) {
        embed = embed.field(
            format!("{}'s set-up", setup.fighter.name),
            setup_summary(setup),
        );
    }
    match picked {
        Some(picked) => embed.field(format!("You picked {picked}"), context.waiting()),
        None => embed,
    }
}

fn order(context: PanelContext, team: &[CardName], placed: &[&CardName]) -> Message {
    let left: Vec<_> = team
        .iter()
        .filter(|member| !placed.contains(member))
        .collect();
    let buttons = left.iter().map(|next| {
        let begun = placed.iter().chain([next]);
        // The last place needs no tap.
        let button = match left.len() {
            ..=2 => {
                let rest = left.iter().filter(|member| *member != next);
                context
                    .keys
                    .button(&next.name, Answer::Fighters(slugs(begun.chain(rest))))
            }
            _ => context.keys.button(&next.name, Page::Team(slugs(begun))),
        };
        button.look(Look::Primary)
    });
    let (title, text) = match placed {
        [] => (
            "Who fights first?",
            "Each fighter duels once. The order stays secret.".into(),
        ),
        _ => (
            "Who fights next?",
            format!("So far: {}.", listed(placed.iter().copied())),
        ),
    };
    let back = (!placed.is_empty()).then(|| context.back());
    Message::from(Embed::new(title, text)).buttons(buttons.chain(back))
}

fn fighter(context: PanelContext, offered: &[CardName], picked: Option<&CardName>) -> Message {
    let title = match context.view.public.stage {
        Stage::Prepare => "Who starts?",
        _ => "Who fights next?",
    };
    let sheets = offered
        .iter()
        .filter_map(|card| context.scene.library.fighter(&card.slug));
    let buttons = offered.iter().map(|card| {
        let answer = Answer::Fighter(card.slug.clone());
        context
            .keys
            .pick(&card.name, answer, picked.map(|picked| picked == card))
    });
    Message::from(Embed::new(title, lines(sheets.map(faces::sketch)))).buttons(buttons)
}

fn setup_summary(setup: &SetupView) -> String {
    let chosen = |parts: &[SetupPart]| {
        let choices = setup
            .choices
            .iter()
            .filter(|choice| parts.contains(&choice.part));
        listed(choices.map(|choice| &choice.chosen))
    };
    let facts = [
        labelled("Finisher", &chosen(&[SetupPart::Finisher])),
        labelled("Discard 1", &chosen(&[SetupPart::Style1, SetupPart::Base1])),
        labelled("Discard 2", &chosen(&[SetupPart::Style2, SetupPart::Base2])),
    ];
    lines(facts.into_iter().flatten())
}

fn with_setup_menu(context: PanelContext, message: Message) -> Message {
    let entries: Vec<_> = (context.view.setups.iter())
        .flat_map(|setup| {
            setup
                .choices
                .iter()
                .map(move |choice| (&setup.fighter, choice))
        })
        .filter(|(_, choice)| choice.offered.len() > 1)
        .map(|(fighter, SetupChoice { part, chosen, .. })| {
            let page = Page::Setup(fighter.slug.clone(), *part);
            let label = format!("{}: {}", fighter.name, part.name());
            MenuEntry::new(
                label,
                format!("Now {}", chosen.name),
                &context.keys.tap(page),
            )
        })
        .collect();
    if entries.is_empty() {
        return message;
    }
    message.select(Select::new(
        "Change Finisher or discards (optional)",
        entries,
    ))
}

fn setup_options(context: PanelContext, fighter: &str, part: SetupPart) -> Option<Message> {
    let setup = context
        .view
        .setups
        .iter()
        .find(|setup| setup.fighter.slug == fighter)?;
    let choice = setup.choices.iter().find(|choice| choice.part == part)?;
    let lead = match part {
        SetupPart::Finisher => "You can play it once you have 7 life or less.",
        SetupPart::Style1 | SetupPart::Base1 => "This card is out of your hand until beat 3.",
        _ => "This card is out of your hand until beat 2.",
    };
    let deck = Deck::of(context.scene.library, fighter);
    let faces = choice
        .offered
        .iter()
        .filter_map(|card| deck.face(&card.slug));
    let cards = match part {
        SetupPart::Finisher => faces::cards(faces),
        _ => lines(
            [small(hand::LEGEND)]
                .into_iter()
                .chain(faces.map(hand::line)),
        ),
    };
    let title = format!("{}: {}", setup.fighter.name, part.name());
    let buttons = choice.offered.iter().map(|card| {
        let adjust = Answer::Adjust {
            fighter: fighter.to_owned(),
            part,
            card: card.slug.clone(),
        };
        context
            .keys
            .pick(&card.name, adjust, Some(*card == choice.chosen))
    });
    let message = Message::from(Embed::new(title, format!("{lead}\n\n{cards}"))).buttons(buttons);
    Some(message.buttons([context.back()]))
}
