//! Trouble that a test arranges for the bot's requests.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::rest::{Request, Route};
use super::world::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// An HTTP status and Discord's error code. The request has no effect.
    Refuse(u16, u32),
    /// A 400 that names a field.
    Objection,
    /// A 429 that asks for this wait.
    RateLimit(Duration),
    GlobalRateLimit(Duration),
    /// No answer ever comes. The request has no effect.
    Hang,
    /// The connection closes. The request has no effect.
    Drop,
    /// The request takes effect, but the connection closes before the bot is told.
    DropReply,
    /// The request takes effect at once, but its answer takes this long.
    Slow(Duration),
    /// The request takes effect only after this long, even if the bot has given up by then.
    Late(Duration),
    /// The request is served, and its answer says that its bucket is used up for this long.
    LastOfBucket(Duration),
}

/// What a request's headers say of its route's limit.
#[derive(Clone, Copy)]
pub(super) struct Bucket {
    /// `None` if this request was one too many.
    pub left: Option<usize>,
    pub resets_in: Duration,
}

/// So many requests of one bucket, to one channel, in so long.
pub struct ChannelLimit(pub usize, pub Duration);

/// Tests in real time tap far faster than Discord would allow.
impl Default for ChannelLimit {
    fn default() -> Self {
        Self(1_000_000, Duration::from_secs(5))
    }
}

#[derive(Default)]
pub struct Faults {
    pub channel_limit: ChannelLimit,
    /// Puts a channel's posts and edits in one bucket.
    pub shares_buckets: bool,
    /// Answers every request with 503.
    pub outage: bool,
    /// Discord's global limit on requests a second. There is none unless a test sets it.
    pub cap: Option<usize>,
    /// Refuses every edit of a message over an hour old, as Discord does past some unpublished rate.
    pub refuse_old_edits: bool,
    /// AutoMod refuses any message that holds this word.
    pub blocked_word: Option<&'static str>,
    /// How many late requests have yet to take effect.
    pub on_their_way: usize,
    planned: Vec<Plan>,
    window: Option<(Instant, usize)>,
    channel_windows: HashMap<(String, Id), (Instant, usize)>,
}

struct Plan {
    route: Route,
    channel: Option<Id>,
    times: usize,
    fault: Fault,
}

impl Faults {
    /// Spoils the next `times` requests of a kind: those to one channel, or with `None` to any.
    pub fn plan(&mut self, route: Route, channel: Option<Id>, times: usize, fault: Fault) {
        self.planned.push(Plan {
            route,
            channel,
            times,
            fault,
        });
    }

    /// Whether every planned fault has happened.
    pub fn spent(&self) -> bool {
        self.planned.iter().all(|plan| plan.times == 0)
    }

    pub fn clear(&mut self) {
        self.planned.clear();
    }

    pub(super) fn take(&mut self, request: &Request) -> Option<Fault> {
        if self.outage {
            return Some(Fault::Refuse(503, 0));
        }
        let plan = self.planned.iter_mut().find(|plan| {
            plan.times > 0
                && plan.route == request.route
                && (plan.channel.is_none() || plan.channel == request.channel)
        })?;
        plan.times -= 1;
        Some(plan.fault)
    }

    pub(super) fn bucket_of(&self, route: Route) -> String {
        match route {
            Route::Edit if self.shares_buckets => self.bucket_of(Route::Post),
            _ => format!("{route:?}"),
        }
    }

    /// `None` for a request to no channel.
    pub(super) fn count_in_channel(&mut self, request: &Request) -> Option<Bucket> {
        let (ChannelLimit(most, length), now) = (&self.channel_limit, request.at);
        let key = (self.bucket_of(request.route), request.channel?);
        let (end, count) = self.channel_windows.entry(key).or_insert((now, 0));
        if *end <= now {
            (*end, *count) = (now + *length, 0);
        }
        *count += 1;
        Some(Bucket {
            left: most.checked_sub(*count),
            resets_in: *end - now,
        })
    }

    /// Counts a request against the cap. If it is one too many, returns the wait.
    pub(super) fn over_cap(&mut self, now: Instant) -> Option<Duration> {
        let cap = self.cap?;
        self.window.take_if(|(end, _)| *end <= now);
        let (end, count) = self.window.get_or_insert((now + Duration::from_secs(1), 0));
        *count += 1;
        (*count > cap).then(|| *end - now)
    }
}
