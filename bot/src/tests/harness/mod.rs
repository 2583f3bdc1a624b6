//! Runs the bot on the stand-in's own runtime, whose clock is paused.
//!
//! A test is therefore one thread, and one seed decides every deal and the order of every race.

mod log;
mod machine;
mod poise_context;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use facedown_engine::Chance;
use rusqlite::Connection;
use serenity::all::{GatewayEvent, RawEventHandler};
use tokio::sync::RwLock;
use tokio::time::{sleep, timeout};

pub use machine::{Delays, Machine};

use super::stand_in::{Discord, PATIENCE, Shared, TOKEN};
use super::support::club::{self, Host, OWED};
use crate::app::Capacity;
use crate::cards::Cards;
use crate::discord::api::Api;
use crate::discord::events::Events;
use crate::discord::{self, gateway, startup, watch};
use crate::environment::Environment;
use crate::games::Games;
use crate::model::{GameId, HostDetails, LoadedGame};
use crate::store::{Store, file};

pub type Club = club::Club<Bot>;

static CARDS: LazyLock<Arc<Cards>> = LazyLock::new(|| Arc::new(Cards::load(None).unwrap()));
static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(reqwest::Client::new);

/// Dropping it fails the test if its log holds a secret, or an error that nobody expected.
pub struct Bot {
    /// These five take effect at the next start.
    pub cards: Arc<Cards>,
    pub capacity: Capacity,
    pub host: HostDetails,
    pub delays: Delays,
    pub chance: Chance,
    pub may_log_errors: bool,
    discord: Arc<Shared>,
    running: Rc<RefCell<Option<Running>>>,
    folder: tempfile::TempDir,
}

/// One run of the bot, from a start to a stop or a kill.
struct Running {
    bot: Arc<discord::Bot>,
    games: Games,
    machine: Arc<Machine>,
    /// Each event holds it to read, from when Discord sends it until it is handled.
    events: Arc<RwLock<()>>,
    database: Connection,
    _claim: file::Claim,
}

impl Host for Bot {
    fn with_discord() -> (Self, Discord) {
        log::begin();
        let discord = Discord::in_process();
        let bot = Self {
            cards: Arc::clone(&CARDS),
            capacity: Capacity {
                thinkers: 1,
                ..Capacity::default()
            },
            host: HostDetails::default(),
            delays: Delays::SLIGHT,
            chance: Chance::from_number(1),
            may_log_errors: false,
            discord: discord.shared(),
            running: Rc::default(),
            folder: tempfile::tempdir().unwrap(),
        };
        (bot, discord)
    }

    fn start(&mut self) {
        assert!(self.running.borrow().is_none(), "it is already running");
        let chance = Chance::from_number(self.chance.below(usize::MAX) as u64);
        let machine = Arc::new(Machine::new(Arc::clone(&self.discord), chance, self.delays));
        // It connects for real, and so cannot be made within the paused runtime.
        LazyLock::force(&poise_context::CONTEXT);
        let running = self.discord.block_on(self.run_on(machine));
        self.running.replace(Some(running));
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// It fails if only the periodic sweep would take up what is left.
    fn settler(&self) -> Rc<dyn Fn()> {
        let (discord, running) = (Arc::clone(&self.discord), Rc::clone(&self.running));
        Rc::new(move || {
            let running = running.borrow();
            let running = running.as_ref().expect("the bot is not running");
            let settling = discord.block_on(async { timeout(PATIENCE, running.settled()).await });
            let mut owed = running.database.prepare_cached(OWED).unwrap();
            let owed: u32 = owed.query_one([], |row| row.get(0)).unwrap();
            let transcript = || discord.world().latest_transcript();
            assert!(settling.is_ok(), "{}\nthe bot never settles", transcript());
            assert_eq!(owed, 0, "{}\nthe bot rests, and owes work", transcript());
        })
    }
}

impl Bot {
    /// At whatever point each of its tasks has reached.
    pub fn kill(&mut self) {
        self.running.take().unwrap().machine.switch_off();
    }

    /// As on SIGTERM.
    pub fn stop(&mut self) {
        let bot = self.with_running(|running| Arc::clone(&running.bot));
        self.discord.block_on(bot.wind_down());
        self.kill();
    }

    pub fn restart(&mut self) {
        self.stop();
        self.start();
    }

    pub fn back_up(&self, to: &Path) {
        file::back_up(&self.file("facedown.db"), to).unwrap();
    }

    pub fn machine(&self) -> Arc<Machine> {
        self.with_running(|running| Arc::clone(&running.machine))
    }

    pub fn games(&self) -> Games {
        self.with_running(|running| running.games.clone())
    }

    /// A game as it is stored, secrets and all.
    pub fn game(&self, number: i64) -> LoadedGame {
        let loaded = self.discord.block_on(self.games().load(GameId(number)));
        loaded.ok().expect("the game cannot be loaded")
    }

    /// A way to Discord with no bot behind it.
    pub fn bare_api(&self) -> Arc<Api> {
        let machine = Machine::new(Arc::clone(&self.discord), self.chance.clone(), self.delays);
        self.api_on(&Arc::new(machine))
    }

    /// All that it has logged, over every start.
    pub fn log(&self) -> String {
        log::text()
    }

    fn with_running<T>(&self, look: impl FnOnce(&Running) -> T) -> T {
        look(self.running.borrow().as_ref().expect("it is not running"))
    }

    /// What `discord::serve` does, with the machine in place of the system and the sockets.
    async fn run_on(&self, machine: Arc<Machine>) -> Running {
        let environment: Arc<dyn Environment> = machine.clone();
        let claim = file::claim(&self.file("facedown.db")).unwrap();
        let store = Store::open(&claim, &environment).unwrap();
        let games = Games::new(store, Arc::clone(&self.cards), environment);
        let api = self.api_on(&machine);
        let host = self.host.clone();
        let starting = discord::Bot::start(games.clone(), Arc::clone(&api), self.capacity, host);
        let (bot, timekeeper) = starting.await.unwrap();
        let watched = Arc::clone(&bot);
        tokio::spawn(async move { watch::keep_watch(&watched, timekeeper, async || true).await });
        let events = self.connect(&bot, &machine);
        let registering =
            tokio::spawn(async move { startup::register_commands(&api).await.unwrap() });
        // It goes on in the background if Discord refuses.
        let _ = timeout(PATIENCE, registering).await;
        Running {
            bot,
            games,
            machine,
            events,
            database: self.database(),
            _claim: claim,
        }
    }

    fn api_on(&self, machine: &Arc<Machine>) -> Arc<Api> {
        let proxy = format!("http://{}", self.discord.world().address);
        let network = Box::new(Arc::clone(machine));
        Arc::new(Api::new(TOKEN, Some(proxy), CLIENT.clone(), network))
    }

    fn connect(&self, bot: &Arc<discord::Bot>, machine: &Arc<Machine>) -> Arc<RwLock<()>> {
        let (context, shards) = &*poise_context::CONTEXT;
        let handler = Events::new(Arc::clone(bot));
        handler.attach(Arc::clone(shards));
        let mut frames = self.discord.world().connect(gateway::INTENTS.bits());
        let (machine, events) = (Arc::clone(machine), Arc::<RwLock<()>>::default());
        let unhandled = Arc::clone(&events);
        tokio::spawn(async move {
            while let Some(Some(frame)) = frames.recv().await {
                let parsed = serde_json::from_str(frame.to_text().unwrap()).unwrap();
                let GatewayEvent::Dispatch(_, event) = parsed else {
                    panic!("only a real socket handles {frame:?}");
                };
                let (handler, machine) = (handler.clone(), Arc::clone(&machine));
                let unhandled = Arc::clone(&unhandled).read_owned().await;
                tokio::spawn(async move {
                    machine.cross_network().await;
                    handler.raw_event(context.clone(), event).await;
                    drop(unhandled);
                });
            }
        });
        events
    }
}

impl Running {
    async fn settled(&self) {
        // The paused clock moves only once every task is idle, so Discord's events have set out.
        sleep(Duration::from_millis(1)).await;
        drop(self.events.write().await);
        self.bot.settled().await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        log::check(self.may_log_errors);
    }
}

impl Club {
    /// With the bot running, and other deals and races than the usual ones.
    pub fn seeded(seed: u64) -> Self {
        let mut club = Self::closed();
        club.bot.chance = Chance::from_number(seed);
        club.bot.start();
        club
    }

    /// Lets the bot and Discord run for this long. It takes no real time.
    pub fn run_for(&self, time: Duration) {
        self.discord.block_on(async { sleep(time).await });
    }

    /// Moves the date on with the bot up, and waits for the alarms that this sets off.
    pub fn wait_minutes(&self, minutes: u64) {
        self.skip_minutes(minutes);
        let now = self.bot.machine().now();
        let ringing = format!("SELECT count(*) FROM clocks WHERE alarm_at <= {now}");
        // A clock has three alarms, and a tick rings one.
        self.run_for(4 * watch::TICK);
        assert_eq!(self.value::<u32>(&ringing), 0, "alarms are left unrung");
        self.settle();
    }

    /// The same, but no alarm has rung yet.
    pub fn skip_minutes(&self, minutes: u64) {
        self.settle();
        (self.discord.world().time).skip(Duration::from_secs(60 * minutes));
        // Every few seconds of a real wait, the bot would have noted this itself.
        let now = self.bot.machine().now();
        self.sql(&format!("UPDATE uptime SET alive_at = {now}"));
    }
}
