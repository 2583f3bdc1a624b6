//! What is set on the application's pages in the Developer Portal.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions};
use serenity::http::Route;

use super::advice;
use crate::checkup::Checkup;
use crate::discord::api::Api;
use crate::discord::caller::{USED, invite_link};

const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    #[serde(default)]
    bot_public: bool,
    #[serde(default)]
    bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, Option<InstallContext>>>,
    /// Where older applications keep what is now their server install's.
    install_params: Option<Install>,
}

#[derive(Deserialize)]
struct InstallContext {
    oauth2_install_params: Option<Install>,
}

#[derive(Deserialize)]
struct Install {
    scopes: Vec<String>,
    permissions: Permissions,
}

pub(super) async fn check(checkup: &mut Checkup, api: &Api) -> Option<ApplicationId> {
    let subject = "Application";
    let asked = api
        .get::<Application>(Route::Oauth2ApplicationCurrent)
        .await;
    let application = asked
        .inspect_err(|it| checkup.fail(subject, advice(it)))
        .ok()?;
    let faults = application.faults();
    for fault in &faults {
        checkup.fail(subject, fault);
    }
    if faults.is_empty() {
        let who = match application.bot_public {
            true => "anyone, since Public Bot is on,",
            false => "only you, since Public Bot is off,",
        };
        let link = invite_link(application.id);
        checkup.ok(subject, format!("{who} can add it with {link}"));
    }
    if application.offers(USER_INSTALL) == Some(true) {
        let finding = "User Install is on, and gives nobody any command; \
                       untick it on the Installation page";
        checkup.note(subject, finding);
    }
    Some(application.id)
}

impl Application {
    /// `None` if Discord does not say.
    fn offers(&self, context: &str) -> Option<bool> {
        Some(
            self.integration_types_config
                .as_ref()?
                .contains_key(context),
        )
    }

    /// What Add App asks for. `None` if the application has no such button.
    fn server_install(&self) -> Option<&Install> {
        let contexts = self.integration_types_config.as_ref();
        let context = contexts.and_then(|it| it.get(SERVER_INSTALL)?.as_ref());
        (context.and_then(|it| it.oauth2_install_params.as_ref())).or(self.install_params.as_ref())
    }

    fn faults(&self) -> Vec<String> {
        let has_endpoint =
            (self.interactions_endpoint_url.as_ref()).is_some_and(|it| !it.is_empty());
        let install = self.server_install();
        let lacks_bot = install.is_some_and(|it| !it.scopes.iter().any(|scope| scope == "bot"));
        let granted = install.filter(|_| !lacks_bot).map(|it| it.permissions);
        let is_missing =
            |needed| granted.is_some_and(|it| !it.administrator() && !it.contains(needed));
        let missing = Vec::from_iter(USED.iter().filter(|it| is_missing(it.1)).map(|it| it.0));
        let lacks_permissions = format!(
            "Add App does not ask for {}; add that under Guild Install on the Installation page",
            missing.join(", ")
        );
        let faults = [
            (
                has_endpoint,
                "every command goes to an Interactions Endpoint URL, and not to the bot; \
                 clear it on the General Information page",
            ),
            (
                self.bot_require_code_grant,
                "no invite link works while Requires OAuth2 Code Grant is on; \
                 turn it off on the Bot page",
            ),
            (
                self.offers(SERVER_INSTALL) == Some(false),
                "it cannot be added to a server; tick Guild Install on the Installation page",
            ),
            (
                lacks_bot,
                "Add App installs the commands without the bot, which then cannot post; \
                 add the scope `bot` under Guild Install on the Installation page",
            ),
            (!missing.is_empty(), &lacks_permissions),
        ];
        let found = faults.into_iter().filter(|(is_found, _)| *is_found);
        found.map(|(_, fault)| fault.to_owned()).collect()
    }
}
