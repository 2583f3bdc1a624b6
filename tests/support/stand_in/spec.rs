//! Checks request bodies against Discord's OpenAPI description, if `DISCORD_OPENAPI` names it.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use super::rest::Route;

const OPERATIONS: [(Route, &str, &str); 8] = [
    (
        Route::Commands,
        "put",
        "/applications/{application_id}/commands",
    ),
    (Route::OpenDm, "post", "/users/@me/channels"),
    (Route::Post, "post", "/channels/{channel_id}/messages"),
    (
        Route::Edit,
        "patch",
        "/channels/{channel_id}/messages/{message_id}",
    ),
    (Route::Thread, "post", "/channels/{channel_id}/threads"),
    (
        Route::Respond,
        "post",
        "/interactions/{interaction_id}/{interaction_token}/callback",
    ),
    (
        Route::FollowUp,
        "post",
        "/webhooks/{webhook_id}/{webhook_token}",
    ),
    (
        Route::EditReply,
        "patch",
        "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    ),
];

static VALIDATORS: LazyLock<HashMap<Route, Validator>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DISCORD_OPENAPI") else {
        return HashMap::new();
    };
    let file = std::fs::read(path).expect("DISCORD_OPENAPI names no file");
    let spec: Value = serde_json::from_slice(&file).unwrap();
    let validator = |(route, method, path): (Route, &str, &str)| {
        let content = &spec["paths"][path][method]["requestBody"]["content"];
        let mut schema = content["application/json"]["schema"].clone();
        assert!(schema.is_object(), "the spec lacks {method} {path}");
        let mut used = BTreeMap::new();
        gather(&schema, &spec["components"]["schemas"], &mut used);
        schema["components"] = json!({"schemas": used});
        (route, jsonschema::draft202012::new(&schema).unwrap())
    };
    OPERATIONS.map(validator).into()
});

/// Collects the schemas that `schema` refers to, since compiling them all is slow.
fn gather<'a>(schema: &Value, all: &'a Value, used: &mut BTreeMap<String, &'a Value>) {
    match schema {
        Value::Object(map) => map.values().for_each(|it| gather(it, all, used)),
        Value::Array(items) => items.iter().for_each(|it| gather(it, all, used)),
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/components/schemas/")
                && used.insert(name.to_owned(), &all[name]).is_none()
            {
                gather(&all[name], all, used);
            }
        }
        _ => {}
    }
}

/// Compiles the validators now, and not within some interaction's three seconds.
pub(super) fn load() {
    LazyLock::force(&VALIDATORS);
}

pub(super) fn check(route: Route, body: &Value) -> Result<(), String> {
    let Some(validator) = VALIDATORS.get(&route) else {
        return Ok(());
    };
    let mut body = body.clone();
    follow_the_docs(&mut body);
    let verdict = validator.validate(&body);
    verdict.map_err(|error| format!("against the OpenAPI description: {error}"))
}

/// In two places Discord's docs and its spec disagree on a type, and the docs win.
fn follow_the_docs(body: &mut Value) {
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command["default_member_permissions"].as_str() {
            command["default_member_permissions"] = json!(bits.parse::<u64>().unwrap());
        }
    }
    for pointer in ["/attachments", "/data/attachments"] {
        let uploads = body.pointer_mut(pointer).and_then(Value::as_array_mut);
        for upload in uploads.into_iter().flatten() {
            if upload["id"].is_number() {
                upload["id"] = upload["id"].to_string().into();
            }
        }
    }
}
