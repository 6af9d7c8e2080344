//! The one way in which tests start the binary, so that none can touch a real `datas` folder.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// A temporary folder to work in, with a `datas` of its own that does not exist until it is used.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A path in the sandbox, which is also the binary's working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The `datas` folder, whose name has Chinese characters and a space.
    pub fn datas(&self) -> PathBuf {
        self.path("我的 datas")
    }

    /// Writes a file, and the folders on the way to it.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// The binary, with this `datas`, an English locale and no display.
    pub fn command(&self) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_tank-battle"))
    }

    /// The same for any `build` of the game.
    pub fn command_of(&self, build: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(build);
        command.current_dir(self.0.path()).env("TANK_BATTLE_DATAS", self.datas());
        command.env("XDG_CACHE_HOME", self.path(".cache"));
        command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // It would hide a Python program that forgets to flush.
        command.env_remove("PYTHONUNBUFFERED");
        command
    }

    /// Runs the binary to its end.
    pub fn run<S: AsRef<OsStr>>(&self, arguments: impl IntoIterator<Item = S>) -> Ran {
        self.run_with_input(arguments, "")
    }

    /// Runs the binary to its end, with `input` as its standard input.
    pub fn run_with_input<S: AsRef<OsStr>>(
        &self,
        arguments: impl IntoIterator<Item = S>,
        input: impl Into<Vec<u8>>,
    ) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(&input.into()).and_then(|()| stdin.rewind()).unwrap();
        let output = self.command().args(arguments).stdin(stdin).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// How a run of the binary went.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    /// The standard error of a run that must have refused its input.
    #[track_caller]
    pub fn failure(self) -> String {
        assert_eq!(self.status, Some(1), "{self:?}");
        self.err
    }
}
