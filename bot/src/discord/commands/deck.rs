//! `/deck`.

use facedown_engine::bubblegum::Deck;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{
    ActionRowComponent, Attachment, CreateActionRow, CreateAutocompleteResponse, CreateInputText,
    CreateInteractionResponse, CreateModal, InputTextStyle, ModalInteraction,
};

use super::look::offer;
use super::{Context, Done, answer, ask};
use crate::discord::Bot;
use crate::discord::exchange::{Deferral, Exchange};
use crate::message::ButtonId;
use crate::render::lookup::Suggestion;
use crate::store::UserId;
use crate::tables::{Caller, DeckOrder, Refusal, Request};

/// The id of the form for a pasted list, with the deck's name.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    PasteDeck(String),
}

/// Your own solitaire decks
#[poise::command(
    slash_command,
    subcommands("import", "show", "list", "delete", "export")
)]
pub(super) async fn deck(context: Context<'_>) -> Done {
    ask(context, Request::Deck(DeckOrder::List)).await
}

/// Save a deck from a file, or paste its list
#[poise::command(slash_command)]
async fn import(
    context: Context<'_>,
    #[description = "What to call it"]
    #[max_length = 32]
    name: String,
    #[description = "A list, or a LackeyCCG .txt or .dek; leave it out to paste"] file: Option<
        Attachment,
    >,
) -> Done {
    let (bot, interaction) = (context.data(), context.interaction);
    let Some(file) = file else {
        let list = CreateInputText::new(
            InputTextStyle::Paragraph,
            "Deck list, one card a line",
            "list",
        );
        let form = CreateModal::new(
            ButtonId::of(&Form::PasteDeck(name)).as_str(),
            "Import a deck",
        );
        let form = CreateInteractionResponse::Modal(
            form.components(vec![CreateActionRow::InputText(list)]),
        );
        let exchange = Exchange::new(bot, interaction.id, &interaction.token);
        let _ = exchange.respond(&json!(form), Vec::new()).await;
        return Ok(());
    };
    answer(context, async {
        let caller = Caller::from(interaction);
        let fetching = async {
            bot.tables.admit(&caller)?;
            download(&bot.api.client, &file).await
        };
        match fetching.await {
            Ok(file) => {
                bot.tables
                    .handle(&caller, Request::Deck(DeckOrder::Import { name, file }))
                    .await
            }
            Err(refusal) => refusal.message().into(),
        }
    })
    .await
}

/// Look at one of your decks
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "decks"]
    name: String,
) -> Done {
    ask(context, Request::Deck(DeckOrder::Show(name))).await
}

/// List your decks
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    ask(context, Request::Deck(DeckOrder::List)).await
}

/// Delete one of your decks
#[poise::command(slash_command)]
async fn delete(
    context: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "decks"]
    name: String,
) -> Done {
    ask(context, Request::Deck(DeckOrder::Delete(name))).await
}

/// Get a deck as a file that imports again
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "decks"]
    name: String,
) -> Done {
    ask(context, Request::Deck(DeckOrder::Show(name))).await
}

pub(super) async fn decks(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let user = UserId(context.interaction.user.id.get());
    let names = context
        .data()
        .tables
        .deck_names(user)
        .await
        .unwrap_or_default();
    let fitting = names
        .into_iter()
        .filter(|name| name.to_lowercase().contains(&typed.to_lowercase()));
    offer(
        fitting
            .map(|value| Suggestion {
                label: value.clone(),
                value,
            })
            .collect(),
    )
}

/// serenity's own download has no timeout and no limit on size.
async fn download(client: &reqwest::Client, file: &Attachment) -> Result<Vec<u8>, Refusal> {
    let fits = |size: usize| {
        (size <= Deck::MOST_BYTES)
            .then_some(())
            .ok_or(Refusal::FileTooLarge)
    };
    fits(file.size as usize)?;
    let response = client
        .get(&file.url)
        .send()
        .await
        .and_then(|it| it.error_for_status());
    let mut response = response.map_err(|_| Refusal::NoDownload)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| Refusal::NoDownload)? {
        bytes.extend_from_slice(&chunk);
        fits(bytes.len())?;
    }
    Ok(bytes)
}

impl Bot {
    pub async fn form_submitted(&self, form: &ModalInteraction) {
        let mut inputs = form.data.components.iter().flat_map(|row| &row.components);
        let pasted = inputs.find_map(|input| match input {
            ActionRowComponent::InputText(input) => input.value.clone(),
            _ => None,
        });
        let importing = async {
            let Some(Form::PasteDeck(name)) = ButtonId::from(form.data.custom_id.clone()).action()
            else {
                return Refusal::UnknownButton.message().into();
            };
            let file = pasted.unwrap_or_default().into_bytes();
            self.tables
                .handle(
                    &form.into(),
                    Request::Deck(DeckOrder::Import { name, file }),
                )
                .await
        };
        Exchange::new(self, form.id, &form.token)
            .answer(Deferral::Thinking, importing)
            .await;
    }
}
