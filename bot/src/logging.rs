//! The log: structured, on standard error, and free of tokens and secret picks.

use std::io::{self, IsTerminal, Write};

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::settings::{LogFormat, Settings, Token};

const HIDDEN: &str = "[hidden]";

/// Starts the log. Call it once.
pub(crate) fn start(settings: &Settings) {
    let token = settings.token.clone();
    let layer = tracing_subscriber::fmt::layer()
        .with_ansi(io::stderr().is_terminal())
        .with_writer(move || Redacting(token.clone()));
    let layer = match settings.log_format {
        LogFormat::Text => layer.with_target(false).boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    // Libraries stay silent at every level: serenity's spans, and even its warnings, hold whole
    // events, with secret picks and interaction tokens in them. The warnings of this one module
    // hold none, and are the only word of why Discord closed the gateway.
    let ours = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), settings.log_level)
        .with_target(
            "serenity::gateway::shard",
            settings.log_level.min(LevelFilter::WARN),
        );
    tracing_subscriber::registry().with(layer).with(ours).init();
    std::panic::set_hook(Box::new(log_panic));
}

fn log_panic(panic: &std::panic::PanicHookInfo<'_>) {
    // A formatted message may quote a face-down card; a literal cannot.
    let cause = panic.payload().downcast_ref::<&str>().unwrap_or(&HIDDEN);
    let location = panic.location().map(tracing::field::display);
    tracing::error!(location, cause, "panic");
}

/// The last defence, for an error that quotes a request's URL. It is given one whole line at a time.
struct Redacting(Option<Token>);

impl Write for Redacting {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = redact(&String::from_utf8_lossy(bytes), self.0.as_ref());
        // A log on a full disk must not take the bot down with it.
        let _ = io::stderr().write_all(line.as_bytes());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

/// Hides the bot's token, and the interaction token in `/interactions/ID/TOKEN` and `/webhooks/ID/TOKEN`.
pub(crate) fn redact(line: &str, token: Option<&Token>) -> String {
    let line = hide_url_tokens(&hide_url_tokens(line, "/interactions/"), "/webhooks/");
    match token {
        Some(token) => hide_token(&line, token.expose()),
        None => line,
    }
}

/// Why some JSON did not parse, without the value that serde would quote, which can be a secret.
pub(crate) fn shape_fault(error: &serde_json::Error) -> String {
    let text = error.to_string();
    if !error.is_data() || text.starts_with("missing field") {
        return text;
    }
    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("expected {expected}"),
        None => format!("a value is not valid, at column {}", error.column()),
    }
}

/// Hiding a mistaken token such as `token` or `x` would garble the line that says it was rejected.
fn hide_token(line: &str, secret: &str) -> String {
    const SHORTEST_SECRET: usize = 16;
    if secret.len() < SHORTEST_SECRET {
        return line.to_owned();
    }
    line.replace(secret, HIDDEN)
}

fn hide_url_tokens(line: &str, route: &str) -> String {
    let in_token = |c: char| c.is_ascii_alphanumeric() || "-_.=%".contains(c);
    let mut parts = line.split(route);
    let mut clean = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        clean.push_str(route);
        match part.split_once('/') {
            Some((id, rest)) if id.parse::<u64>().is_ok() => {
                clean.extend([id, "/", HIDDEN, rest.trim_start_matches(in_token)]);
            }
            _ => clean.push_str(part),
        }
    }
    clean
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interaction_tokens_are_cut_out_of_urls() {
        assert_eq!(
            redact(
                "(http://h/api/v10/interactions/1/aW5-0/callback) (/webhooks/22/aW5_0) /webhooks/",
                None
            ),
            "(http://h/api/v10/interactions/1/[hidden]/callback) (/webhooks/22/[hidden]) /webhooks/"
        );
    }

    #[test]
    fn a_fault_in_some_json_is_named_without_its_value() {
        let fault =
            |json| shape_fault(&serde_json::from_str::<std::ops::Range<u8>>(json).unwrap_err());
        assert!(fault(r#"{"start":1}"#).starts_with("missing field `end`"));
        assert!(fault(r#"{"start":"Grasp, expected Dash"}"#).starts_with("expected u8"));
        for json in [r#"{"Grasp":1}"#, r#"{"start":Grasp}"#] {
            assert!(!fault(json).contains("Grasp"), "{}", fault(json));
        }
    }

    #[test]
    fn the_token_is_hidden_unless_it_is_too_short_to_be_one() {
        let token = "MTIzNDU2.abcdef.0123456789";
        assert_eq!(hide_token(&format!("Bot {token}!"), token), "Bot [hidden]!");
        assert_eq!(hide_token("rejected token", "token"), "rejected token");
    }
}
