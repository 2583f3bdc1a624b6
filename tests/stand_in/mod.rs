//! A strict stand-in for Discord on loopback, and the means to use it as people would.
//!
//! It serves the gateway and the REST routes that the bot uses, and refuses what Discord refuses.
//! Every call here blocks, so that a test reads from top to bottom.

mod bot;
mod channels;
mod command;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod rest;
mod spec;
mod user;
mod world;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;

pub use bot::{Bot, eventually};
pub use faults::Fault;
pub use gateway::Interruption;
pub use limits::{check_commands, check_message};
pub use message::{Choice, Colour, Message};
pub use rest::Route;
pub use user::{Pending, User};
pub use world::{BOT, Id, Kind, World, permission};

/// The only token that the stand-in accepts.
pub const TOKEN: &str = "c3RhbmQtaW4.not-a-real.token-0123456789";

/// How long to wait for what must happen. Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The running stand-in. Dropping it fails the test if the bot broke any of Discord's rules.
pub struct Discord {
    shared: Arc<Shared>,
    _runtime: tokio::runtime::Runtime,
}

struct Shared {
    world: Mutex<World>,
    changed: Condvar,
}

impl Discord {
    pub fn start() -> Self {
        spec::load();
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"));
        let listener = listener.unwrap();
        let shared = Arc::new(Shared {
            world: Mutex::new(World::new(listener.local_addr().unwrap())),
            changed: Condvar::new(),
        });
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .fallback(rest::handle)
            .with_state(shared.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self {
            shared,
            _runtime: runtime,
        }
    }

    /// Everything Discord knows, to read or to change. The bot's requests wait while it is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    /// Someone who is a member of every server.
    pub fn user(&self, name: &str) -> User {
        User::new(self.shared.clone(), name)
    }

    /// Waits until `look` finds something, and fails with the transcript if it never does.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        self.shared.wait_for(what, look)
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut(&World) -> bool) {
        self.wait_for(what, |world| holds(world).then_some(()));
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
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world, and wakes whoever is watching it.
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changed.notify_all();
        result
    }

    fn watch<T>(&self, limit: Duration, mut look: impl FnMut(&World) -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + limit;
        let mut world = self.world();
        loop {
            if let Some(found) = look(&world) {
                return Some(found);
            }
            let left = deadline.checked_duration_since(Instant::now())?;
            let woken = self.changed.wait_timeout(world, left);
            world = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    #[track_caller]
    fn wait_for<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        let Some(found) = self.watch(PATIENCE, look) else {
            let transcript = self.world().latest_transcript();
            panic!("{transcript}\ngave up waiting for {what}");
        };
        found
    }
}
