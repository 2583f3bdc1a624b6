//! The host's settings, from the environment or else from `.env`.

use std::collections::HashMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs, io};

use anyhow::{Context, Result, anyhow, bail};
use facedown_engine::text;
use tracing::level_filters::LevelFilter;

use crate::model::HostDetails;

/// Every setting, as `--help` lists them.
pub(crate) const HELP: &str = "\
Settings (from the environment, or a .env file in the current folder):
  DISCORD_TOKEN        The bot's token; the only one that is required
  DATABASE_PATH        Where games are kept [default: facedown.db]
  STRIKER_PACK         A TOML file whose Strikers replace or add to the built-in ones
  METRICS_ADDR         Where to serve /metrics and /health, such as 127.0.0.1:9184
  DISCORD_API_URL      A rate-limiting proxy that takes every request in Discord's place
  REQUESTS_PER_SECOND  Discord's global limit for this bot [default: 50]
  ACTIONS_PER_MINUTE   Taps and commands that one user may send [default: 120]
  BOARD_EDIT_SECONDS   The least time between two edits of a duel's board [default: 5]
  PRIVACY_URL          Your privacy policy, for /privacy to link to
  PRIVACY_CONTACT      How players can reach you, for /privacy to show
  LOG_LEVEL            error, warn, info or debug [default: info]
  LOG_FORMAT           text or json [default: text]";

const DEFAULT_REQUESTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(50).unwrap();
const DEFAULT_ACTIONS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();
const DEFAULT_BOARD_EDIT_SECONDS: u8 = 5;
/// Both of the host's details fit one field of an embed.
const LONGEST_DETAIL: usize = 400;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub token: Option<Token>,
    pub database_path: PathBuf,
    pub striker_pack: Option<PathBuf>,
    pub metrics_addr: Option<SocketAddr>,
    /// An origin with no trailing slash, such as `http://127.0.0.1:3000`.
    pub api_url: Option<String>,
    pub requests_per_second: NonZeroU32,
    pub actions_per_minute: NonZeroU32,
    pub board_edit_seconds: u8,
    pub host: HostDetails,
    pub log_level: LevelFilter,
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

/// The bot's token, without a `Bot ` prefix. It cannot be printed by accident.
#[derive(Clone)]
pub(crate) struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

impl Settings {
    pub fn load() -> Result<Self> {
        let mut values = match fs::read(".env") {
            Ok(bytes) => parse_env_file(&bytes)?,
            // A folder named `.env` is somebody's Python environment.
            Err(error) if no_such_file(&error) => HashMap::new(),
            Err(error) => return Err(error).context("cannot read .env"),
        };
        for (name, value) in env::vars_os() {
            let (name, value) = (name.to_string_lossy(), value.to_string_lossy());
            refuse_comment(&name, &value)?;
            values.insert(name.into(), value.into());
        }
        Self::from_values(&Values(values))
    }

    fn from_values(values: &Values) -> Result<Self> {
        let count = |name| values.parse(name, "a whole number above 0", |text| text.parse().ok());
        Ok(Self {
            token: parse_token(values.get("DISCORD_TOKEN").unwrap_or_default())?,
            database_path: values.get("DATABASE_PATH").unwrap_or("facedown.db").into(),
            striker_pack: values.get("STRIKER_PACK").map(PathBuf::from),
            metrics_addr: values.parse(
                "METRICS_ADDR",
                "an address and port such as 127.0.0.1:9184",
                |text| text.to_socket_addrs().ok()?.next(),
            )?,
            api_url: values.parse(
                "DISCORD_API_URL",
                "an origin with no path, such as http://127.0.0.1:3000",
                parse_origin,
            )?,
            requests_per_second: count("REQUESTS_PER_SECOND")?
                .unwrap_or(DEFAULT_REQUESTS_PER_SECOND),
            actions_per_minute: count("ACTIONS_PER_MINUTE")?.unwrap_or(DEFAULT_ACTIONS_PER_MINUTE),
            board_edit_seconds: values
                .parse(
                    "BOARD_EDIT_SECONDS",
                    "a whole number from 0 to 60",
                    |text| text.parse().ok().filter(|seconds| *seconds <= 60),
                )?
                .unwrap_or(DEFAULT_BOARD_EDIT_SECONDS),
            host: HostDetails {
                policy_url: values.parse("PRIVACY_URL", "a web address", parse_link)?,
                contact: values.parse("PRIVACY_CONTACT", "one short line", |text| {
                    (text.len() <= LONGEST_DETAIL).then(|| text.to_owned())
                })?,
            },
            log_level: values
                .parse("LOG_LEVEL", "error, warn, info or debug", |text| {
                    text.parse().ok()
                })?
                .unwrap_or(LevelFilter::INFO),
            log_format: values
                .parse("LOG_FORMAT", "text or json", parse_log_format)?
                .unwrap_or(LogFormat::Text),
        })
    }
}

struct Values(HashMap<String, String>);

impl Values {
    /// A blank value counts as none. Quotes are dropped because `docker run --env-file` keeps them.
    fn get(&self, name: &str) -> Option<&str> {
        let value = self.0.get(name)?.trim();
        let value = value.trim_matches(['"', '\'', '“', '”', '‘', '’']).trim();
        (!value.is_empty()).then_some(value)
    }

    /// The error leaves the value out, since a token may have been pasted on the wrong line.
    fn parse<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(name)
            .map(|text| parse(text).ok_or_else(|| anyhow!("{name} must be {expected}")))
            .transpose()
    }
}

/// Docker and systemd pass on a comment that `.env` drops, and so would name a new, empty database.
fn refuse_comment(name: &str, value: &str) -> Result<()> {
    let is_setting = (HELP.lines()).any(|line| line.split_whitespace().next() == Some(name));
    let has_comment = comment_in(&format!(" {value}")).is_some();
    // A contact may well name a #channel.
    if is_setting && has_comment && name != "PRIVACY_CONTACT" && !Path::new(value).exists() {
        bail!(
            "{name} holds a # comment, which Docker and systemd take for part of the value; \
             move the comment to a line of its own"
        );
    }
    Ok(())
}

fn comment_in(value: &str) -> Option<usize> {
    value.find(" #").or_else(|| value.find("\t#"))
}

fn no_such_file(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::IsADirectory
    )
}

fn parse_token(text: &str) -> Result<Option<Token>> {
    let mut words = text.split_whitespace().peekable();
    words.next_if(|word| word.eq_ignore_ascii_case("bot"));
    match (words.next(), words.next()) {
        (None, _) => Ok(None),
        (Some(token), None) if token.bytes().all(|byte| byte.is_ascii_graphic()) => {
            Ok(Some(Token(token.to_owned())))
        }
        _ => bail!(
            "DISCORD_TOKEN holds a space or another character that no token has; \
             copy it again from the Bot page of Discord's Developer Portal"
        ),
    }
}

fn parse_origin(text: &str) -> Option<String> {
    let url = reqwest::Url::parse(text).ok()?;
    let usable = matches!(url.scheme(), "http" | "https")
        && matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10");
    usable.then(|| url.origin().ascii_serialization())
}

fn parse_link(text: &str) -> Option<String> {
    let url = reqwest::Url::parse(text).ok()?;
    let usable = matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LONGEST_DETAIL;
    usable.then(|| url.into())
}

fn parse_log_format(text: &str) -> Option<LogFormat> {
    match text.to_lowercase().as_str() {
        "text" => Some(LogFormat::Text),
        "json" => Some(LogFormat::Json),
        _ => None,
    }
}

/// Line by line, so that an error can give the line's number: dotenvy's would quote the token.
fn parse_env_file(bytes: &[u8]) -> Result<HashMap<String, String>> {
    let mut values = HashMap::new();
    for (line, number) in text::decode(bytes).lines().zip(1..) {
        for entry in dotenvy::from_read_iter(quote_value(line.trim()).as_bytes()) {
            let Ok((name, value)) = entry else {
                bail!(".env, line {number}: expected NAME=value, with any quotes closed");
            };
            // The blank line left from `.env.example` must not undo a value pasted above it.
            if !value.is_empty() {
                values.insert(name.to_uppercase(), value);
            }
        }
    }
    Ok(values)
}

/// dotenvy reads as a shell does, and so refuses `Bot abc` and mangles `C:\new\games.db`.
fn quote_value(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else {
        return line.to_owned();
    };
    let value = value.trim_start();
    if value.starts_with('"') {
        return line.replace('\\', r"\\");
    }
    if value.starts_with(['\'', '#']) {
        return line.to_owned();
    }
    let value = value[..comment_in(value).unwrap_or(value.len())].trim_end();
    let escaped = value.replace('\\', r"\\").replace('"', "\\\"");
    format!("{name}=\"{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: impl AsRef<[u8]>) -> Result<Settings> {
        Settings::from_values(&Values(parse_env_file(file.as_ref())?))
    }

    #[test]
    fn a_token_reads_the_same_however_it_was_pasted() {
        for file in [
            "DISCORD_TOKEN=a.b-c",
            "\u{feff}DISCORD_TOKEN=a.b-c\r\n",
            "DISCORD_TOKEN=\"a.b-c\"\r\n",
            "DISCORD_TOKEN='Bot a.b-c' # mine",
            "DISCORD_TOKEN=“a.b-c”",
            "DISCORD_TOKEN=Bot a.b-c",
            "# it's secret, x=y\n\n  export discord_token = bot  a.b-c  # mine \n",
            "DISCORD_TOKEN=a.b-c\nDISCORD_TOKEN=\n",
        ] {
            let token = read(file).unwrap().token.unwrap();
            assert_eq!(token.expose(), "a.b-c", "{file:?}");
        }
    }

    #[test]
    fn a_blank_token_counts_as_none() {
        for value in ["", "  ", "\"\"", "Bot ", " # paste it here"] {
            let settings = read(format!("DISCORD_TOKEN={value}")).unwrap();
            assert!(settings.token.is_none(), "{value:?}");
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_spaces() {
        let path = r"C:\new games\table.db";
        for quote in ["", "\"", "'"] {
            let settings = read(format!("DATABASE_PATH={quote}{path}{quote}")).unwrap();
            assert_eq!(settings.database_path, PathBuf::from(path));
        }
    }

    #[test]
    fn an_error_names_the_place_and_never_repeats_the_value() {
        for (file, place) in [
            ("\nDISCORD_TOKEN=\"hush", "line 2"),
            ("hush.hush", "line 1"),
            ("DISCORD_TOKEN=hush hush", "DISCORD_TOKEN"),
            ("DISCORD_API_URL=hush", "DISCORD_API_URL"),
            ("DISCORD_API_URL=http://127.0.0.1/hush", "DISCORD_API_URL"),
            ("METRICS_ADDR=hush", "METRICS_ADDR"),
            ("ACTIONS_PER_MINUTE=0", "ACTIONS_PER_MINUTE"),
            ("PRIVACY_URL=hush", "PRIVACY_URL"),
            ("BOARD_EDIT_SECONDS=61", "BOARD_EDIT_SECONDS"),
            ("LOG_FORMAT=hush", "LOG_FORMAT"),
        ] {
            let error = format!("{:#}", read(file).unwrap_err());
            assert!(error.contains(place) && !error.contains("hush"), "{error}");
        }
    }

    #[test]
    fn a_proxy_address_is_cut_to_its_origin() {
        for tail in ["", "/", "/api/v10/"] {
            let settings = read(format!("DISCORD_API_URL=http://127.0.0.1:3000{tail}")).unwrap();
            assert_eq!(settings.api_url.unwrap(), "http://127.0.0.1:3000");
        }
    }

    #[test]
    fn printing_the_settings_hides_the_token() {
        let settings = read("DISCORD_TOKEN=hush").unwrap();
        assert!(!format!("{settings:?}").contains("hush"));
    }
}
