//! A strict stand-in for Discord, and the means to use it as people would.
//!
//! It serves the gateway and the REST routes that the bot uses, and refuses what Discord refuses.
//! Every call here blocks, so that a test reads from top to bottom.

mod channels;
mod command;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod rest;
mod spec;
mod time;
mod user;
mod world;

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, SystemTime};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;

pub use command::Command;
pub use faults::{ChannelLimit, Fault};
pub use gateway::{Interruption, Stall};
pub use interactions::INTERACTION_TOKEN;
pub use limits::{check_commands, check_message};
pub use message::{Choice, Colour, Message};
pub use rest::{Route, handle};
pub use user::{Pending, User};
pub use world::{BOT, Id, Kind, World, permission};

/// The only token that the stand-in accepts.
pub const TOKEN: &str = "c3RhbmQtaW4.not-a-real.token-0123456789";

/// How long to wait for what must happen. Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Noon UTC on 1 January 2040, which is after every stored database was made.
const PAUSED_DATE: Duration = Duration::from_secs(2_209_032_000);

/// The running stand-in. Dropping it fails the test if the bot broke any of Discord's rules.
pub struct Discord {
    shared: Arc<Shared>,
    _runtime: Arc<Runtime>,
}

/// What its users and its request handlers share.
pub struct Shared {
    world: Mutex<World>,
    changed: Notify,
    runtime: Weak<Runtime>,
}

impl Discord {
    /// On a port of its own, and in real time.
    pub fn on_loopback() -> Self {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build();
        let runtime = Arc::new(runtime.unwrap());
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"));
        let listener = listener.unwrap();
        let discord = Self::new(&runtime, listener.local_addr().unwrap(), SystemTime::now());
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .fallback(rest::handle)
            .with_state(discord.shared());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        runtime.spawn(axum::serve(listener, routes).into_future());
        discord
    }

    /// With no socket and no thread. Tasks run only while the test waits for something, and
    /// whenever all of them are idle the clock jumps to the next timer.
    pub fn in_process() -> Self {
        let runtime = Builder::new_current_thread()
            .enable_time()
            .start_paused(true)
            .build();
        let unused = SocketAddr::from(([127, 0, 0, 1], 0));
        Self::new(
            &Arc::new(runtime.unwrap()),
            unused,
            SystemTime::UNIX_EPOCH + PAUSED_DATE,
        )
    }

    /// Someone who is a member of every server.
    pub fn user(&self, name: &str) -> User {
        User::new(self.shared(), name)
    }

    pub fn shared(&self) -> Arc<Shared> {
        Arc::clone(&self.shared)
    }

    fn new(runtime: &Arc<Runtime>, address: SocketAddr, date: SystemTime) -> Self {
        spec::load();
        let time = time::Time::new(runtime.handle().clone(), date);
        let shared = Arc::new(Shared {
            world: Mutex::new(World::new(address, time)),
            changed: Notify::new(),
            runtime: Arc::downgrade(runtime),
        });
        let _runtime = Arc::clone(runtime);
        Self { shared, _runtime }
    }
}

impl Deref for Discord {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let violations = self.world().violations.join("\n");
        if std::thread::panicking() {
            eprintln!("{violations}");
        } else {
            assert!(violations.is_empty(), "Discord would refuse:\n{violations}");
        }
    }
}

impl Shared {
    /// Everything Discord knows, to read or to change. The bot's requests wait while it is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until `look` finds something, and fails with the transcript if it never does.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        let Some(found) = self.watch(PATIENCE, look) else {
            let transcript = self.world().latest_transcript();
            panic!("{transcript}\ngave up waiting for {what}");
        };
        found
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut(&World) -> bool) {
        self.wait_for(what, |world| holds(world).then_some(()));
    }

    /// Runs `future` on the stand-in's runtime.
    pub fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.upgrade().unwrap().block_on(future)
    }

    /// Changes the world, and wakes whoever is watching it.
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changed.notify_waiters();
        result
    }

    fn watch<T>(&self, limit: Duration, mut look: impl FnMut(&World) -> Option<T>) -> Option<T> {
        let watching = async {
            loop {
                let changed = self.changed.notified();
                if let Some(found) = look(&self.world()) {
                    return found;
                }
                changed.await;
            }
        };
        self.block_on(async { tokio::time::timeout(limit, watching).await.ok() })
    }
}

/// Fails if a bot's log holds a token, or a button's id, which can name a face-down card.
pub fn check_log(log: &str) {
    for forbidden in [TOKEN, INTERACTION_TOKEN, "custom_id", "\"play"] {
        assert!(
            !log.contains(forbidden),
            "{forbidden} is in the log:\n{log}"
        );
    }
}
