//! Runs the real program in an empty folder, with nothing of the developer's environment.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// A working folder, which lasts over several runs.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Copies in a file of `data/examples`, under the same name.
    pub fn with_example(&self, name: &str) -> &Self {
        let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/examples");
        self.write(name, fs::read(examples.join(name)).unwrap())
    }

    /// `facedown` with these arguments, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_facedown"));
        command
            .args(arguments.split_whitespace())
            .env_clear()
            .current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs with `input` on standard input.
    pub fn feed(&self, arguments: &str, input: &str) -> Run {
        self.write("input", input);
        let input = File::open(self.path("input")).unwrap();
        let output = self.command(arguments).stdin(input).output();
        output.unwrap().into()
    }
}

/// Runs `facedown` once, in a folder of its own.
pub fn facedown(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Requires status 0, and returns standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Requires an orderly failure that says `words`, and returns standard error.
    #[track_caller]
    pub fn fails_with(self, words: &str) -> String {
        assert!(matches!(self.status, Some(1 | 2)), "{self:?}");
        assert!(self.stderr.contains(words), "no {words:?} in {self:?}");
        self.stderr
    }

    /// The same, for a failure that has nothing more to say than one line.
    #[track_caller]
    pub fn fails_in_one_line(self, words: &str) -> String {
        assert_eq!(self.stdout, "");
        let stderr = self.fails_with(words);
        assert_eq!(stderr.lines().count(), 1, "{stderr}");
        stderr
    }
}
