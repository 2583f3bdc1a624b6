//! `facedown doctor`.

use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Result, bail};

use crate::cards::Cards;
use crate::checkup::Checkup;
use crate::discord::doctor;
use crate::settings::Settings;
use crate::store::integrity;
use crate::terminal;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Also post, edit and delete one of each kind of screen in the channel with this id
    #[arg(long, value_name = "ID")]
    channel: Option<NonZeroU64>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut checkup = Checkup::default();
    checkup.ok("Version", concat!("facedown ", env!("CARGO_PKG_VERSION")));
    match Settings::load() {
        Ok(settings) => check_all(&mut checkup, &settings, args)?,
        Err(error) => checkup.fail("Settings", error),
    }
    match checkup.failures {
        0 => Ok(()),
        1 => bail!("1 check failed"),
        failures => bail!("{failures} checks failed"),
    }
}

fn check_all(checkup: &mut Checkup, settings: &Settings, args: &Args) -> Result<()> {
    checkup.token.clone_from(&settings.token);
    let cards = Cards::load(settings.striker_pack.as_deref());
    match (&settings.token, &cards) {
        (_, Err(error)) => checkup.fail(
            "Settings",
            format!("{error:#}; mend it, or unset STRIKER_PACK"),
        ),
        (Some(_), Ok(_)) => checkup.ok("Settings", "all are valid"),
        (None, Ok(_)) => {}
    }
    if settings.host.policy_url.is_none() || settings.host.contact.is_none() {
        let advice = "Discord's terms ask for a privacy policy and a way to reach you; \
                      set PRIVACY_URL and PRIVACY_CONTACT before others add the bot";
        checkup.note("Privacy", advice);
    }
    check_database(checkup, &std::path::absolute(&settings.database_path)?);
    let Some(token) = &settings.token else {
        checkup.fail("Token", super::serve::NO_TOKEN);
        return Ok(());
    };
    let trial = match args.channel.zip(cards.ok()) {
        Some((channel, cards)) => Some((channel.into(), terminal::samples(cards)?)),
        None => None,
    };
    let checking = doctor::check(checkup, token, settings.api_url.clone(), trial);
    tokio::runtime::Runtime::new()?.block_on(checking)
}

fn check_database(checkup: &mut Checkup, path: &Path) {
    let (subject, shown) = ("Database", path.display());
    if path.exists() {
        match integrity::examine(path) {
            Ok(games) => checkup.ok(subject, format!("{shown} is whole; games in it: {games}")),
            Err(error) => checkup.fail(subject, error),
        }
    } else if path.parent().is_some_and(Path::is_dir) {
        let finding = format!(
            "there is none at {shown}, and the first start makes one; \
             if you have games already, set DATABASE_PATH to theirs"
        );
        checkup.note(subject, finding);
    } else {
        let finding =
            format!("the folder of {shown} does not exist; make it, or mend DATABASE_PATH");
        checkup.fail(subject, finding);
    }
}
