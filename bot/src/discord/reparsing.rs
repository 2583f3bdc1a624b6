//! Events that serenity could not parse, and would drop without a word.

use serde_json::{Value, from_value};
use serenity::all::{Event, GenericId, UnknownEvent};

use crate::logging::shape_fault;
use crate::model::GuildId;

/// Discord allows values in these that serenity does not, and the bot reads none of them.
const COSMETICS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

/// Parses again, without members' cosmetics, an event that the bot needs.
pub(super) fn recovered(event: Event) -> Event {
    let Event::Unknown(UnknownEvent { kind, value, .. }) = &event else {
        return event;
    };
    let plain = || without_cosmetics(value.clone());
    let parsed = match kind.as_str() {
        "INTERACTION_CREATE" => from_value(plain()).map(Event::InteractionCreate),
        "MESSAGE_CREATE" => from_value(plain()).map(Event::MessageCreate),
        "MESSAGE_UPDATE" => from_value(plain()).map(Event::MessageUpdate),
        "CHANNEL_DELETE" => from_value(plain()).map(Event::ChannelDelete),
        "THREAD_DELETE" => from_value(plain()).map(Event::ThreadDelete),
        "GUILD_DELETE" => from_value(plain()).map(Event::GuildDelete),
        // Only serenity's own parsing can begin a session, so this is for its cause alone.
        "READY" => from_value(value.clone()).map(Event::Ready),
        _ => return event,
    };
    match parsed {
        Ok(parsed) => parsed,
        Err(error) => {
            tracing::warn!(kind, cause = shape_fault(&error), "an event cannot be read");
            event
        }
    }
}

/// The server of a `GUILD_CREATE`. Its data depends on this, so only the id has to be readable.
pub(super) fn announced_server(event: &Event) -> Option<GuildId> {
    match event {
        Event::GuildCreate(event) => Some(GuildId(event.guild.id.get())),
        Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
            let id: GenericId = from_value(event.value["id"].clone()).ok()?;
            Some(GuildId(id.get()))
        }
        _ => None,
    }
}

fn without_cosmetics(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_cosmetics).collect(),
        Value::Object(fields) => (fields.into_iter())
            .filter(|(name, _)| !COSMETICS.contains(&name.as_str()))
            .map(|(name, value)| (name, without_cosmetics(value)))
            .collect(),
        plain => plain,
    }
}
