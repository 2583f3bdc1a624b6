//! A message as Discord's API takes it.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::api::Api;
use crate::message::{Button, Embed, Look, MenuEntry, Message, Row, limits, shorten};
use crate::metrics::METRICS;

/// Every part is always sent, so that an edit clears what
/// the message no longer has, and nothing can ping by default.
#[derive(Serialize)]
pub(super) struct Body {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
    #[serde(skip)]
    pub file: Option<CreateAttachment>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Body {
    pub fn of(api: &Api, message: Message) -> Self {
        let message = match api.mentions.get() {
            Some(mentions) => mentions.apply(message.trimmed()),
            None => message.trimmed(),
        };
        if let Err(breach) = message.check() {
            METRICS.internal_errors.inc();
            tracing::error!(%breach, "Discord will refuse a message");
        }
        let file = message.file.as_ref();
        Self {
            embeds: message.embeds.into_iter().map(embed).collect(),
            components: message.rows.into_iter().enumerate().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(message.pings.iter().map(|user| user.0))
                .roles(message.pinged_role.map(|role| role.0)),
            attachments: Vec::from_iter(file.map(|file| json!({"id": "0", "filename": file.name}))),
            file: (message.file).map(|file| CreateAttachment::bytes(file.text, file.name)),
            content: message.content,
            flags: None,
            nonce: None,
        }
    }

    /// As an interaction's first response takes it, which never holds a file.
    pub fn into_response(self) -> CreateInteractionResponseMessage {
        CreateInteractionResponseMessage::new()
            .content(self.content)
            .embeds(self.embeds)
            .components(self.components)
            .allowed_mentions(self.allowed_mentions)
    }

    pub fn ephemeral(mut self) -> Self {
        self.flags = Some(MessageFlags::EPHEMERAL);
        self
    }

    pub fn once(mut self, nonce: &str) -> Self {
        self.nonce = Some(Nonce {
            nonce: nonce.to_owned(),
            enforce_nonce: true,
        });
        self
    }
}

fn embed(embed: Embed) -> CreateEmbed {
    let fields = embed
        .fields
        .into_iter()
        .map(|field| (field.name, field.value, false));
    let mut built = CreateEmbed::new().fields(fields);
    if !embed.title.is_empty() {
        built = built.title(embed.title);
    }
    if !embed.description.is_empty() {
        built = built.description(embed.description);
    }
    if !embed.footer.is_empty() {
        built = built.footer(CreateEmbedFooter::new(embed.footer));
    }
    embed.colour.into_iter().fold(built, CreateEmbed::colour)
}

fn row((number, row): (usize, Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.into_iter().map(button).collect())
        }
        Row::Select(select) => {
            let options = select.entries.into_iter().map(entry).collect();
            let menu = CreateSelectMenu::new(
                format!("menu-{number}"),
                CreateSelectMenuKind::String { options },
            );
            CreateActionRow::SelectMenu(menu.placeholder(select.placeholder))
        }
    }
}

fn button(button: Button) -> CreateButton {
    let style = match button.look {
        Look::Primary => ButtonStyle::Primary,
        Look::Secondary => ButtonStyle::Secondary,
        Look::Success => ButtonStyle::Success,
        Look::Danger => ButtonStyle::Danger,
    };
    let built = CreateButton::new(button.id.as_str()).label(button.label);
    built.style(style)
}

fn entry(entry: MenuEntry) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(entry.label, entry.id.as_str());
    match entry.description.is_empty() {
        true => option,
        false => option.description(shorten(&entry.description, limits::ENTRY_TEXT)),
    }
}
