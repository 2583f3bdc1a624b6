//! The log, in words.

use facedown_engine::bubblegum::{Aim, Card, Event, Gear, Library, PileName, Stat, Strike};

use super::{and_list, faces, names, sums};

pub(super) fn lines(library: &Library, events: &[Event]) -> Vec<String> {
    events
        .iter()
        .flat_map(|event| told(library, event))
        .collect()
}

pub(super) fn told(library: &Library, event: &Event) -> Vec<String> {
    let name = |card: &Card| library[*card].short();
    let list = |cards: &[Card]| and_list(names(library, cards.iter().copied()));
    let in_order = |cards: &[Card]| cards.iter().map(name).collect::<Vec<_>>().join(", then ");
    let line = match event {
        Event::TurnBegan { turn, .. } => format!("**Turn {turn}** begins."),
        Event::Drew(cards) => format!("You draw {}.", list(cards)),
        Event::Reshuffled => "The Discard Pile is shuffled to make a new Draw Pile.".into(),
        Event::Played(card, aim) => format!("You play {}{}.", name(card), aimed(library, *aim)),
        Event::Used(gun, Aim::On(who)) if library[*gun].gear == Some(Gear::Gun) => {
            format!("{} fires {}.", name(who), name(gun))
        }
        Event::Used(card, aim) => format!("You use {}{}.", name(card), aimed(library, *aim)),
        Event::RanOut(card) => format!("{} is used up.", name(card)),
        Event::Handed(card, from, to) => {
            format!("{} goes from {} to {}.", name(card), name(from), name(to))
        }
        Event::Wore(suit, who) => format!("{} puts on {}.", name(who), name(suit)),
        Event::DroppedOff(who) => format!("{} stays at the Haven.", name(who)),
        Event::PickedUp(who) => format!("{} joins the party from the Haven.", name(who)),
        Event::Moved(to) => format!("The party moves to {to}."),
        Event::Stayed(at) => format!("The party stays at {at}."),
        Event::SawUnder(at, cards) => format!("Under {at} you see {}.", in_order(cards)),
        Event::SawTop(from, cards) => format!("Top of the {}: {}.", pile(*from), in_order(cards)),
        Event::Recovered(card) => format!("{} is shuffled into the Draw Pile.", name(card)),
        Event::Met(who) => format!("You meet **{}**.", library[*who].name),
        Event::Tried(contest) => {
            let mut lines = sums::contest(library, contest);
            lines.extend(
                (!contest.succeeds()).then(|| "The try fails: yours must be higher.".into()),
            );
            return lines;
        }
        Event::Joined(who) => format!("**{} joins the party.**", name(who)),
        Event::Left(who) => format!("{} has refused twice, and leaves the game.", name(who)),
        Event::TurnedUp { disaster, reserve } => {
            let source = if *reserve {
                "From the Reserve"
            } else {
                "Turned up"
            };
            match &library[*disaster] {
                face if face.fights() => format!("{source}: **{}**.", face.name),
                face => format!("{source}: {}", faces::line(face)),
            }
        }
        Event::Prevented(_, Some(guard)) => format!("Thanks to {}, it does nothing.", name(guard)),
        Event::Prevented(_, None) => "Thanks to your Computer skills, it does nothing.".into(),
        Event::Expired(card) => format!("{} is no longer in effect.", name(card)),
        Event::Found(cards) => format!("You take **{}**.", list(cards)),
        Event::Faced { foe, health } => format!("Combat with {}: Health {health}.", name(foe)),
        Event::Fought(exchange) => {
            let (round, left) = (exchange.round, exchange.health_left);
            let mut lines = vec![format!("Round {round}: {}", sums::draws(library, exchange))];
            lines.extend(sums::blows(library, exchange));
            lines.extend((left > 0).then(|| format!("Health left: {left}.")));
            return lines;
        }
        Event::Barrage(location, strikes) if strikes.iter().all(|(_, it)| is_harmless(it)) => {
            format!(
                "{} strikes, but gets past nobody's Defense.",
                library[*location].name
            )
        }
        Event::Barrage(location, strikes) => {
            let heading = format!(
                "{} strikes, as you lack its skills.",
                library[*location].name
            );
            return [vec![heading], sums::barrage(library, strikes)].concat();
        }
        Event::Absorbed(suit, damage) => format!("{} takes {damage} of that.", name(suit)),
        Event::Saved(card, who) => format!("{} is discarded to save {}.", name(card), name(who)),
        Event::Killed(who, gear) if gear.is_empty() => format!("**{} is Killed.**", name(who)),
        Event::Killed(who, gear) => {
            format!("**{} is Killed**, dropping {}.", name(who), list(gear))
        }
        Event::Destroyed(card) => format!("{} is destroyed.", name(card)),
        Event::Defeated(foe) => format!("**You defeat {}.**", name(foe)),
        Event::Stole(foe, loot) => format!("{} steals {}.", name(foe), name(loot)),
        Event::Fled(foe) => format!("{} flees to Position 1.", name(foe)),
        Event::Drifted(foe, to) => format!("{} moves on to Position {to}.", name(foe)),
        Event::Exploded(foe) if library[*foe].is_time_bomb() => {
            format!("**{} explodes at Position 1.**", name(foe))
        }
        Event::Exploded(foe) => format!("**{} explodes among the party.**", name(foe)),
        Event::Retreated(to) => format!("The party retreats to {to}."),
        Event::Regrouped => "The party is gone. Those at the Haven carry on.".into(),
    };
    vec![line]
}

fn is_harmless(strike: &Strike) -> bool {
    strike.attack.total() <= strike.defense.total()
}

/// What follows a card's name: " on Priss", " at 4".
pub(super) fn aimed(library: &Library, aim: Aim) -> String {
    let name = |card: Card| library[card].short();
    match aim {
        Aim::Nothing => String::new(),
        Aim::On(who) => format!(" on {}", name(who)),
        Aim::At(at) => format!(" for Position {at}"),
        Aim::Pile(which) => format!(" on the {}", pile(which)),
        Aim::Give(card, who) => format!(" to give {} {}", name(who), name(card)),
        Aim::Fetch(card, who) => {
            format!(" to give {} {} from the Draw Pile", name(who), name(card))
        }
        Aim::Carried(card, who) => format!(" on {}'s {}", name(who), name(card)),
        Aim::Raise(Stat::Attack, _) => " for Attack".into(),
        Aim::Raise(Stat::Defense, _) => " for Defense".into(),
        Aim::Raise(Stat::Charm, _) => " for Charm".into(),
    }
}

fn pile(name: PileName) -> &'static str {
    match name {
        PileName::Draw => "Draw Pile",
        PileName::Combat => "Combat pile",
        PileName::Reserve => "Reserve",
    }
}
