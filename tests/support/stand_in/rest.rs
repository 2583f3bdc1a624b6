//! The HTTP side: reads a request, lets any fault strike, and hands it to the world.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::faults::{Bucket, Fault};
use super::interactions::owner_of;
use super::message::EPHEMERAL;
use super::world::{BOT, Id, World};
use super::{Shared, TOKEN, limits, spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    Identity,
    Application,
    Commands,
    ListCommands,
    ReadChannel,
    JoinThread,
    OpenDm,
    Post,
    Edit,
    Delete,
    Thread,
    /// An interaction's first response.
    Respond,
    FollowUp,
    ReadReply,
    EditReply,
    DeleteReply,
    /// A file that a user attached.
    Download,
    Unknown,
}

impl Route {
    fn of(method: &str, path: &[&str]) -> Self {
        match (method, path) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => Self::Gateway,
            ("GET", ["users", "@me"]) => Self::Identity,
            ("GET", [.., "applications", "@me"]) => Self::Application,
            ("GET", ["applications", _, "commands"]) => Self::ListCommands,
            ("GET", ["channels", _]) => Self::ReadChannel,
            ("PUT", ["channels", _, "thread-members", _]) => Self::JoinThread,
            ("PUT", ["applications", _, "commands"]) => Self::Commands,
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            ("POST", ["channels", _, "messages"]) => Self::Post,
            ("PATCH", ["channels", _, "messages", _]) => Self::Edit,
            ("DELETE", ["channels", _, "messages", _]) => Self::Delete,
            ("POST", ["channels", _, "threads"]) => Self::Thread,
            ("POST", ["interactions", _, _, "callback"]) => Self::Respond,
            ("POST", ["webhooks", _, _]) => Self::FollowUp,
            ("GET", ["webhooks", _, _, "messages", _]) => Self::ReadReply,
            ("PATCH", ["webhooks", _, _, "messages", _]) => Self::EditReply,
            ("DELETE", ["webhooks", _, _, "messages", _]) => Self::DeleteReply,
            ("GET", ["attachments", _, _]) => Self::Download,
            _ => Self::Unknown,
        }
    }

    /// Whether it needs the bot's token, and counts against the 50 requests a second.
    pub fn counts(self) -> bool {
        use Route::{DeleteReply, Download, EditReply, FollowUp, ReadReply, Respond};
        !matches!(
            self,
            Respond | FollowUp | ReadReply | EditReply | DeleteReply | Download
        )
    }
}

/// The record of one request.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub route: Route,
    pub channel: Option<Id>,
    /// When it arrived.
    pub at: Instant,
    /// 0 if it was never answered.
    pub status: u16,
}

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Body {
    pub fn is_ephemeral(&self) -> bool {
        self.json["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
    }

    async fn read(request: axum::extract::Request) -> Option<Self> {
        let mut body = Self::default();
        let kind = request.headers().get(header::CONTENT_TYPE);
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            let mut form = Multipart::from_request(request, &()).await.ok()?;
            while let Some(part) = form.next_field().await.ok()? {
                let file_name = part.file_name().map(str::to_owned);
                let bytes = part.bytes().await.ok()?;
                match file_name {
                    Some(name) => body.files.push((name, bytes.into())),
                    None => body.json = serde_json::from_slice(&bytes).ok()?,
                }
            }
        } else if kind.is_some() {
            body.json = Json::from_request(request, &()).await.ok()?.0;
        }
        Some(body)
    }
}

pub(super) struct Refusal {
    status: u16,
    code: u32,
    /// Why, when only a bug in the bot can be the cause.
    bug: Option<String>,
}

impl Refusal {
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003);
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008);

    pub const fn new(status: u16, code: u32) -> Self {
        let bug = None;
        Self { status, code, bug }
    }

    pub fn bug(status: u16, code: u32, why: impl Into<String>) -> Self {
        let bug = Some(why.into());
        Self { status, code, bug }
    }

    pub fn invalid(why: impl Into<String>) -> Self {
        Self::bug(400, 50035, why)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap();
        let body = json!({"code": self.code, "message": status.canonical_reason()});
        (status, Json(body)).into_response()
    }
}

/// A request that has been read.
struct Incoming {
    method: String,
    address: String,
    authorised: bool,
    has_user_agent: bool,
    body: Body,
    record: Request,
}

pub async fn handle(
    State(shared): State<Arc<Shared>>,
    request: axum::extract::Request,
) -> Response {
    let method = request.method().to_string();
    let address = request.uri().path().replace("%40", "@");
    let token = request.headers().get(header::AUTHORIZATION);
    let authorised = token.is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let has_user_agent = request.headers().contains_key(header::USER_AGENT);
    let Some(body) = Body::read(request).await else {
        // A bot that is killed leaves half a request behind.
        return Refusal::new(400, 50109).into_response();
    };
    let path = segments(&address);
    let record = Request {
        route: Route::of(&method, &path),
        channel: (path[0] == "channels").then(|| id_at(&path, 1)),
        at: shared.world().now(),
        status: 0,
    };
    let incoming = Incoming {
        method,
        address,
        authorised,
        has_user_agent,
        body,
        record,
    };
    // Nothing is awaited between a fault's striking and its effect, unless it is lateness.
    let struck = shared.change(|world| match world.faults.take(&record) {
        Some(Fault::Late(delay)) => {
            world.faults.on_their_way += 1;
            Err((delay, Box::new(incoming)))
        }
        fault => Ok((fault, world.answer(incoming, fault))),
    });
    let (fault, response) = match struck {
        Ok(answered) => answered,
        // A task of its own, which outlives a connection that the bot closes.
        Err((delay, incoming)) => {
            return tokio::spawn(land(shared, delay, *incoming)).await.unwrap();
        }
    };
    match fault {
        Some(Fault::Hang) => std::future::pending().await,
        // Unwinding ends the connection's task, and so closes its socket without a word.
        Some(Fault::Drop | Fault::DropReply) => std::panic::resume_unwind(Box::new(())),
        Some(Fault::Slow(delay)) => tokio::time::sleep(delay).await,
        _ => {}
    }
    response
}

async fn land(shared: Arc<Shared>, delay: Duration, incoming: Incoming) -> Response {
    tokio::time::sleep(delay).await;
    shared.change(|world| {
        world.faults.on_their_way -= 1;
        world.answer(incoming, Some(Fault::Late(delay)))
    })
}

fn segments(address: &str) -> Vec<&str> {
    let path = address.strip_prefix("/api/v10").unwrap_or(address);
    path.split('/').skip(1).collect()
}

fn id_at(path: &[&str], place: usize) -> Id {
    path.get(place).and_then(|id| id.parse().ok()).unwrap_or(0)
}

fn rate_limited(wait: Duration, scope: &str) -> Response {
    let headers = [
        ("retry-after", wait.as_secs_f64().ceil().to_string()),
        ("x-ratelimit-scope", scope.to_owned()),
    ];
    let body = json!({
        "message": "You are being rate limited.",
        "retry_after": wait.as_secs_f64(), "global": scope == "global",
    });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}

/// Its message quotes what was sent, as some of Discord's do.
fn objection() -> Response {
    let errors = json!({"_errors": [{"code": "BASE_TYPE_BAD", "message": "custom_id is bad"}]});
    let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": {"embeds": {"0": {"title": errors}}}});
    (StatusCode::BAD_REQUEST, Json(body)).into_response()
}

impl World {
    fn answer(&mut self, incoming: Incoming, fault: Option<Fault>) -> Response {
        let Incoming {
            method,
            address,
            authorised,
            has_user_agent,
            body,
            mut record,
        } = incoming;
        let (path, counts) = (segments(&address), record.route.counts());
        let wait = counts.then(|| self.faults.over_cap(record.at)).flatten();
        let bucket = self.faults.count_in_channel(&record);
        let earlier_versions = self.history.len();
        if !has_user_agent {
            self.violations
                .push(format!("{method} {address}: no User-Agent"));
        }
        let mut response = match (fault, wait) {
            (Some(Fault::Refuse(status, code)), _) => Refusal::new(status, code).into_response(),
            (Some(Fault::GlobalRateLimit(wait)), _) => rate_limited(wait, "global"),
            (Some(Fault::Objection), _) => objection(),
            (Some(Fault::RateLimit(wait)), _) => rate_limited(wait, "user"),
            (Some(Fault::Hang | Fault::Drop), _) => Response::default(),
            (_, Some(wait)) => rate_limited(wait, "global"),
            _ if let Some(Bucket {
                left: None,
                resets_in,
            }) = bucket =>
            {
                rate_limited(resets_in, "user")
            }
            _ if counts && !authorised => Refusal::new(401, 0).into_response(),
            _ => (self.serve(record.route, &path, body)).unwrap_or_else(|refusal| {
                let bug = refusal.bug.as_ref();
                (self.violations).extend(bug.map(|why| format!("{method} {address}: {why}")));
                refusal.into_response()
            }),
        };
        for version in &mut self.history[earlier_versions..] {
            version.written_for = (!counts).then(|| owner_of(path[2]));
            if let Some(Fault::Late(delay)) = fault {
                version.late_by = delay;
            }
        }
        let bucket = match fault {
            Some(Fault::LastOfBucket(resets_in)) => Some(Bucket {
                left: None,
                resets_in,
            }),
            _ => bucket,
        };
        if let Some(Bucket { left, resets_in }) = bucket {
            let seconds = resets_in.as_secs_f64().to_string().parse().unwrap();
            let name = self.faults.bucket_of(record.route).parse().unwrap();
            let headers = response.headers_mut();
            headers.insert("x-ratelimit-bucket", name);
            headers.insert("x-ratelimit-limit", self.faults.channel_limit.0.into());
            headers.insert(
                "x-ratelimit-remaining",
                HeaderValue::from(left.unwrap_or(0)),
            );
            headers.insert("x-ratelimit-reset-after", seconds);
        }
        if !matches!(fault, Some(Fault::Hang | Fault::Drop | Fault::DropReply)) {
            record.status = response.status().as_u16();
        }
        self.requests.push(record);
        response
    }

    fn serve(&mut self, route: Route, path: &[&str], body: Body) -> Result<Response, Refusal> {
        spec::check(route, &body.json).map_err(Refusal::invalid)?;
        let id = id_at(path, 1);
        let json = match route {
            Route::Gateway => self.gateway_json(),
            Route::Identity => self.user_json(BOT),
            Route::Application => self.application.clone(),
            Route::ListCommands => self.registered(),
            Route::ReadChannel => self.reachable(id).map(|_| self.channel_json(id))?,
            Route::JoinThread => self.join_thread(id, id_at(path, 3))?,
            Route::Commands => self.register(id, &body.json)?,
            Route::OpenDm => self.open_dm(&body.json)?,
            Route::Post => self.create_message(id, &body)?,
            Route::Edit => self.edit_message(id, id_at(path, 3), &body)?,
            Route::Delete => self.delete_own_message(id, id_at(path, 3))?,
            Route::Thread => self.create_thread(id, &body.json)?,
            Route::Respond if !body.files.is_empty() => {
                return Err(Refusal::invalid("an upload may outlast the three seconds"));
            }
            Route::Respond => self.respond(id, path[2], body)?,
            Route::FollowUp => self.follow_up(path[2], &body)?,
            Route::ReadReply | Route::EditReply | Route::DeleteReply => {
                let reply = self.reply_named(path[2], path[4])?;
                self.change_reply(route, reply, &body)?
            }
            Route::Download => {
                let file = self.uploads.get(&id).ok_or(Refusal::new(404, 0))?;
                return Ok(file.clone().into_response());
            }
            Route::Unknown => return Err(Refusal::bug(404, 0, "no such route")),
        };
        Ok(match json {
            Value::Null => StatusCode::NO_CONTENT.into_response(),
            json => Json(json).into_response(),
        })
    }

    fn register(&mut self, application: Id, commands: &Value) -> Result<Value, Refusal> {
        if application != BOT {
            return Err(Refusal::bug(404, 10002, "no such application"));
        }
        limits::check_commands(commands).map_err(Refusal::invalid)?;
        self.commands = limits::list(commands).to_vec();
        Ok(self.registered())
    }

    fn registered(&self) -> Value {
        let registered = self.commands.iter().zip(1..).map(|(command, id): (_, Id)| {
            json!({
                "id": id.to_string(), "type": 1, "application_id": BOT.to_string(),
                "name": command["name"], "description": command["description"], "version": "1",
                "options": command["options"],
            })
        });
        registered.collect()
    }
}
