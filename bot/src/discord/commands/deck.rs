//! `/deck`.

use facedown_engine::bubblegum::Deck;
use reqwest::header::USER_AGENT;
use serenity::all::{
    ActionRowComponent, Attachment, CreateActionRow, CreateInputText, CreateInteractionResponse,
    CreateModal, InputTextStyle, ModalInteraction,
};

use super::suggestions::suggested;
use super::{Context, Done, answer, ask, reply_to};
use crate::discord::Bot;
use crate::discord::api::{self, Api};
use crate::discord::reply::{Deferral, InteractionReply};
use crate::message::ButtonId;
use crate::model::{Action, Caller, Refusal};
use crate::requests::{self, DeckOrder, Request};

/// Your own solitaire decks
#[poise::command(
    slash_command,
    subcommands("import", "show", "list", "delete", "export", "cards")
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
            ButtonId::of(&Action::PasteDeck(name)).as_str(),
            "Import a deck",
        );
        let form = CreateInteractionResponse::Modal(
            form.components(vec![CreateActionRow::InputText(list)]),
        );
        // The caller sees for themselves if no form opens.
        let _ = reply_to(bot, interaction).respond(&form).await;
        return Ok(());
    };
    answer(context, async {
        let caller = Caller::from(interaction);
        let fetching = async {
            bot.app.limiter.admit(caller.user)?;
            let downloading = tokio::time::timeout(api::TIMEOUT, download(&bot.api, &file));
            downloading.await.unwrap_or(Err(Refusal::NoDownload))
        };
        match fetching.await {
            Ok(file) => {
                let request = Request::Deck(DeckOrder::Import { name, file });
                requests::handle(&bot.app, &caller, request).await
            }
            Err(refusal) => refusal.into(),
        }
    })
    .await
}

/// Look at one of your decks
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "suggested"]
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
    #[autocomplete = "suggested"]
    name: String,
) -> Done {
    ask(context, Request::Deck(DeckOrder::Delete(name))).await
}

/// Get a deck as a file that imports again
#[poise::command(slash_command)]
async fn export(
    context: Context<'_>,
    #[description = "Its name"]
    #[autocomplete = "suggested"]
    name: String,
    #[description = "List the set-up pool too, even if it is the default one"] pool: Option<bool>,
) -> Done {
    let order = match pool {
        Some(true) => DeckOrder::ExportWithPool(name),
        Some(false) | None => DeckOrder::Show(name),
    };
    ask(context, Request::Deck(order)).await
}

/// Browse every card that a deck may hold
#[poise::command(slash_command)]
async fn cards(context: Context<'_>) -> Done {
    ask(context, Request::Deck(DeckOrder::Cards)).await
}

/// serenity's own download has no limit on size.
async fn download(api: &Api, file: &Attachment) -> Result<Vec<u8>, Refusal> {
    let fits = |size: usize| {
        (size <= Deck::MOST_BYTES)
            .then_some(())
            .ok_or(Refusal::FileTooLarge)
    };
    fits(file.size as usize)?;
    let request = (api
        .client
        .get(&file.url)
        .header(USER_AGENT, serenity::constants::USER_AGENT))
    .build();
    let response = api
        .network
        .send(request.map_err(|_| Refusal::NoDownload)?)
        .await;
    let response = response.and_then(|response| match response.status() {
        status if status.is_success() => Ok(response),
        status => Err(format!("Discord answered {status}")),
    });
    let mut response = response.map_err(|error| {
        tracing::warn!(error, "an attached file cannot be fetched");
        Refusal::NoDownload
    })?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| Refusal::NoDownload)? {
        bytes.extend_from_slice(&chunk);
        fits(bytes.len())?;
    }
    Ok(bytes)
}

pub(in crate::discord) async fn form_submitted(bot: &Bot, form: &ModalInteraction) {
    let mut inputs = form.data.components.iter().flat_map(|row| &row.components);
    let pasted = inputs.find_map(|input| match input {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    let importing = async {
        let id = ButtonId::from(form.data.custom_id.clone());
        let Some(Action::PasteDeck(name)) = id.action() else {
            return Refusal::UnknownButton.into();
        };
        let file = pasted.unwrap_or_default().into_bytes();
        let request = Request::Deck(DeckOrder::Import { name, file });
        requests::handle(&bot.app, &form.into(), request).await
    };
    let reply = InteractionReply::new(bot, form.application_id, form.id, &form.token);
    reply.show(Deferral::Thinking, importing).await;
}
