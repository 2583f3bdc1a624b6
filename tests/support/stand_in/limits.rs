//! Discord's limits on what a bot sends. They are written apart from the bot's own copy, so that a
//! mistake in one shows against the other.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

type Verdict = Result<(), String>;

const BUTTON: u64 = 2;
const STRING_SELECT: u64 = 3;
const TEXT_INPUT: u64 = 4;

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn require(holds: bool, rule: &str) -> Verdict {
    holds.then_some(()).ok_or_else(|| rule.to_owned())
}

fn within(what: &str, size: usize, allowed: RangeInclusive<usize>) -> Verdict {
    let fits = allowed.contains(&size).then_some(());
    fits.ok_or_else(|| format!("{what} has size {size}, outside {allowed:?}"))
}

/// Discord trims text, then counts code points.
fn length(parent: &Value, key: &str, allowed: RangeInclusive<usize>) -> Verdict {
    within(key, text(&parent[key]).trim().chars().count(), allowed)
}

fn items<'a>(
    parent: &'a Value,
    key: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], String> {
    let items = list(&parent[key]);
    within(key, items.len(), allowed).map(|()| items)
}

fn distinct<'a>(items: impl IntoIterator<Item = &'a Value>, key: &str) -> Verdict {
    let mut seen = HashSet::new();
    let mut values = items.into_iter().filter_map(|item| item[key].as_str());
    match values.find(|&value| !seen.insert(value)) {
        Some(value) => Err(format!("{key} {value:?} is used twice")),
        None => Ok(()),
    }
}

/// Discord ignores a misspelt key, which would hide the mistake.
fn known_keys(object: &Value, known: &str) -> Verdict {
    let mut keys = object.as_object().into_iter().flat_map(|map| map.keys());
    match keys.find(|key| !known.split(' ').any(|name| name == *key)) {
        Some(key) => Err(format!("unknown key {key}")),
        None => Ok(()),
    }
}

pub fn check_message(body: &Value) -> Verdict {
    known_keys(
        body,
        "content embeds components attachments allowed_mentions flags nonce enforce_nonce tts \
         sticker_ids message_reference",
    )?;
    length(body, "content", 0..=2000)?;
    length(body, "nonce", 0..=25)?;
    let embeds = items(body, "embeds", 0..=10)?;
    embeds.iter().try_for_each(check_embed)?;
    let texts = embeds.iter().flat_map(embed_texts);
    let total = texts.map(|text| text.chars().count()).sum();
    within("the text of all embeds", total, 0..=6000)?;
    check_rows(items(body, "components", 0..=5)?)?;
    let mentions = &body["allowed_mentions"];
    let listed = items(mentions, "users", 0..=100)?;
    require(
        listed.is_empty() || !list(&mentions["parse"]).contains(&"users".into()),
        "allowed_mentions both parses and lists users",
    )
}

pub(super) fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = list(&embed["fields"]).iter();
    [
        &embed["author"]["name"],
        &embed["title"],
        &embed["description"],
    ]
    .into_iter()
    .chain(fields.flat_map(|field| [&field["name"], &field["value"]]))
    .chain([&embed["footer"]["text"]])
    .map(text)
}

fn check_embed(embed: &Value) -> Verdict {
    length(embed, "title", 0..=256)?;
    length(embed, "description", 0..=4096)?;
    length(&embed["footer"], "text", 0..=2048)?;
    length(&embed["author"], "name", 0..=256)?;
    for field in items(embed, "fields", 0..=25)? {
        length(field, "name", 1..=256)?;
        length(field, "value", 1..=1024)?;
    }
    let has_text = embed_texts(embed).any(|text| !text.is_empty());
    require(has_text, "an embed is empty")
}

fn check_rows(rows: &[Value]) -> Verdict {
    for row in rows {
        let controls = items(row, "components", 1..=5)?;
        for control in controls {
            if control["type"] == BUTTON {
                check_button(control)?;
            } else {
                require(control["type"] == STRING_SELECT, "unknown component")?;
                require(controls.len() == 1, "a select shares its row")?;
                check_select(control)?;
            }
        }
    }
    let controls = rows.iter().flat_map(|row| list(&row["components"]));
    distinct(controls, "custom_id")
}

fn check_button(button: &Value) -> Verdict {
    let shortest_label = usize::from(button["emoji"].is_null());
    length(button, "label", shortest_label..=80)?;
    if button["url"].is_string() {
        length(button, "url", 1..=512)
    } else {
        length(button, "custom_id", 1..=100)
    }
}

fn check_select(select: &Value) -> Verdict {
    length(select, "custom_id", 1..=100)?;
    length(select, "placeholder", 0..=150)?;
    let options = items(select, "options", 1..=25)?;
    for option in options {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)?;
        length(option, "description", 0..=100)?;
    }
    let most = select["max_values"].as_u64().unwrap_or(1);
    within("max_values", most as usize, 1..=options.len())?;
    distinct(options, "value")
}

pub(super) fn check_modal(modal: &Value) -> Verdict {
    length(modal, "title", 1..=45)?;
    length(modal, "custom_id", 1..=100)?;
    for row in items(modal, "components", 1..=5)? {
        let input = &items(row, "components", 1..=1)?[0];
        require(input["type"] == TEXT_INPUT, "a modal takes text inputs")?;
        length(input, "custom_id", 1..=100)?;
        length(input, "label", 1..=45)?;
        length(input, "value", 0..=4000)?;
        length(input, "placeholder", 0..=100)?;
        let longest = input["max_length"].as_u64().unwrap_or(4000);
        within("max_length", longest as usize, 1..=4000)?;
    }
    Ok(())
}

/// An option's fixed choices, or an answer to autocomplete.
pub(super) fn check_choices(parent: &Value) -> Verdict {
    for choice in items(parent, "choices", 0..=25)? {
        length(choice, "name", 1..=100)?;
        length(choice, "value", 0..=100)?;
    }
    Ok(())
}

pub fn check_commands(commands: &Value) -> Verdict {
    within("commands", list(commands).len(), 0..=100)?;
    for command in list(commands) {
        let size = check_command(command, 0)?;
        within("a command's text", size, 0..=8000)?;
    }
    distinct(list(commands), "name")
}

/// Checks a command or one of its options, and returns the length of its text.
fn check_command(command: &Value, depth: usize) -> Result<usize, String> {
    let name = text(&command["name"]);
    let legal = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(name.chars().all(legal), &format!("illegal name {name:?}"))?;
    length(command, "name", 1..=32)?;
    length(command, "description", 1..=100).map_err(|fault| format!("{name}: {fault}"))?;
    within("nesting", depth, 0..=3)?;
    check_choices(command)?;
    let choices = list(&command["choices"]);
    require(
        choices.is_empty() || command["autocomplete"] != true,
        "an option has both choices and autocomplete",
    )?;
    let options = items(command, "options", 0..=25)?;
    distinct(options, "name")?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "a required option follows an optional one",
    )?;
    let own = choices.iter().chain([command]);
    let own = own.flat_map(|it| [&it["name"], &it["description"], &it["value"]]);
    let own: usize = own.map(|value| text(value).chars().count()).sum();
    let nested = options.iter().map(|it| check_command(it, depth + 1));
    Ok(own + nested.sum::<Result<usize, _>>()?)
}
