//! The real program, run against the stand-in in a folder of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::support::club::{self, Host, OWED};
use crate::support::stand_in::{Discord, PATIENCE, Shared, TOKEN, check_log};

pub type Club = club::Club<Bot>;

/// Dropping it kills the process, and fails the test if its log holds a token or a panic.
pub struct Bot {
    shared: Arc<Shared>,
    folder: tempfile::TempDir,
    settings: Vec<(&'static str, String)>,
    process: Option<Child>,
}

impl Host for Bot {
    fn with_discord() -> (Self, Discord) {
        let discord = Discord::on_loopback();
        let mut bot = Self {
            shared: discord.shared(),
            folder: tempfile::tempdir().unwrap(),
            settings: Vec::new(),
            process: None,
        };
        // Tests tap far faster than people do.
        bot.set("ACTIONS_PER_MINUTE", "1000000")
            .set("REQUESTS_PER_SECOND", "1000000")
            .set("BOARD_EDIT_SECONDS", "0")
            .set("LOG_LEVEL", "debug")
            .set("DISCORD_TOKEN", TOKEN);
        (bot, discord)
    }

    fn start(&mut self) {
        self.start_with(self.program());
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn settler(&self) -> Rc<dyn Fn()> {
        let path = self.file("facedown.db");
        Rc::new(move || {
            // Never kept open, or a killed bot would be spared the recovery of its log.
            let database = Connection::open(&path).unwrap();
            let mut owed = database.prepare(OWED).unwrap();
            eventually("every message to be sent", || {
                (owed.query_one([], |row| row.get(0)) == Ok(0)).then_some(())
            });
        })
    }
}

impl Bot {
    /// Gives a setting, from the next start on. An empty value means the default.
    pub fn set(&mut self, name: &'static str, value: impl ToString) -> &mut Self {
        self.settings.push((name, value.to_string()));
        self
    }

    /// `facedown` with this bot's folder and settings.
    pub fn program(&self) -> Command {
        self.prepare(Command::new(env!("CARGO_BIN_EXE_facedown")))
    }

    /// Nothing of the developer's environment gets through, and no setting can lead past the stand-in.
    pub fn prepare(&self, mut command: Command) -> Command {
        let address = self.shared.world().address;
        command
            .env_clear()
            .envs(self.settings.iter().cloned())
            .env("DISCORD_API_URL", format!("http://{address}"))
            .current_dir(self.folder.path())
            .stdin(Stdio::null());
        command
    }

    #[track_caller]
    pub fn start_with(&mut self, program: Command) {
        self.shared.world().commands.clear();
        let identifies = self.shared.world().gateway.identifies;
        self.spawn(program);
        self.shared.wait_for("the bot to connect", |world| {
            let connected = world.gateway.identifies > identifies && world.gateway.connected();
            (connected && !world.commands.is_empty()).then_some(())
        });
    }

    /// Starts it without waiting.
    pub fn spawn(&mut self, mut program: Command) {
        assert!(self.process.is_none(), "the bot is already running");
        let mut log = File::options();
        let log = log
            .create(true)
            .append(true)
            .open(self.file("log"))
            .unwrap();
        program.arg("serve").stdout(log.try_clone().unwrap());
        self.process = Some(program.stderr(log).spawn().unwrap());
    }

    pub fn process_id(&self) -> u32 {
        self.process.as_ref().expect("the bot is not running").id()
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// SIGTERM, which it must obey with a status of success.
    #[track_caller]
    pub fn stop(&mut self) {
        let signal = format!("kill -TERM {}", self.process_id());
        let sent = Command::new("sh").args(["-c", &signal]).status().unwrap();
        assert!(sent.success() && self.exit_status().success());
    }

    #[track_caller]
    pub fn restart(&mut self) {
        self.stop();
        self.start();
    }

    /// Waits for it to end.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        let status = eventually("the bot to exit", || {
            self.process.as_mut()?.try_wait().unwrap()
        });
        self.process = None;
        status
    }

    /// All that it has printed, over every start.
    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap_or_default()
    }

    /// Waits for a line of the log that holds `words`, and returns the latest.
    #[track_caller]
    pub fn logs(&self, words: &str) -> String {
        eventually(words, || {
            let log = self.log();
            log.lines().rfind(|it| it.contains(words)).map(Into::into)
        })
    }

    /// Takes a backup of the running bot's database, as a host would.
    pub fn back_up(&self, to: &Path) {
        let output = self.program().arg("backup").arg(to).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<_> = log.lines().collect();
            let latest = lines[lines.len().saturating_sub(30)..].join("\n");
            return eprintln!("The bot's log ends:\n{latest}");
        }
        check_log(&log);
        assert!(!log.contains("panic"), "{log}");
    }
}

/// Polls for something outside the stand-in, such as a file or a process.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(2));
    }
}
