//! What stands between a submission and the rest of the computer.

use crate::program::CommandLine;
use crate::program::command_line::{installed, split};
use crate::program::process::Memory;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, path};
use tempfile::TempDir;

/// What bubblewrap shows of the system, and of each tool's prefix. A prefix may be someone's home.
const SYSTEM: [&str; 10] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
];
const OF_A_PREFIX: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/// No network, no other processes, no terminal, and no rights of root.
const APART: [&str; 9] = [
    "--unshare-all",
    "--new-session",
    "--die-with-parent",
    "--cap-drop",
    "ALL",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
];
/// What stays of the environment. Windows starts nothing without the second.
const INHERITED: [&str; 2] = ["PATH", "SystemRoot"];
/// The same run then gives the same grades, and numpy does not take memory for each core.
const SET: [(&str, &str); 4] = [
    ("LANG", "C.UTF-8"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("OMP_NUM_THREADS", "1"),
];
/// No core dump, no file past 128 MB, and so many kilobytes of memory as the first argument says.
const UNDER_LIMITS: &str = r#"ulimit -c 0; ulimit -f 262144; ulimit -d "$0"; exec "$@""#;

/// What submissions are built and run in.
#[derive(Clone, Debug)]
pub enum Sandbox {
    /// Nothing: they can do all that the teacher can.
    None,
    /// Linux's `bwrap`, at this path.
    Bubblewrap(PathBuf),
    /// The teacher's own command, in which `{}` stands for the submission's folder.
    Wrap(Vec<String>),
}

/// A submission's folder for one build or one game, and one for its temporary files.
pub struct Workplace(TempDir);

impl Workplace {
    pub fn new(parent: &Path) -> io::Result<Self> {
        let place = Self(TempDir::new_in(parent)?);
        fs::create_dir(place.folder())?;
        fs::create_dir(place.temporary())?;
        Ok(place)
    }

    pub fn folder(&self) -> PathBuf {
        self.0.path().join("submission")
    }

    fn temporary(&self) -> PathBuf {
        self.0.path().join("tmp")
    }
}

/// What a sandbox is to let a command see and take.
pub struct Bounds<'a> {
    pub place: &'a Workplace,
    /// The prefixes of its tool.
    pub prefixes: &'a [PathBuf],
    /// The folders to hide, even if they lie in one that is shown.
    pub private: &'a [PathBuf],
    pub memory: Memory,
}

impl Sandbox {
    /// Bubblewrap if it is installed, and else none.
    pub fn of_this_computer() -> Self {
        installed("bwrap")
            .filter(|_| cfg!(target_os = "linux"))
            .map_or(Self::None, Self::Bubblewrap)
    }

    /// `text` is a command with its arguments, quoted as a [`CommandLine`] is.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let mut words = split(text, cfg!(windows)).map_err(|_| CommandLine::UNCLOSED)?;
        let first = words.first_mut().ok_or("it names no program")?;
        // It will be started in another folder.
        let file = path::absolute(&first).ok().filter(|file| file.is_file());
        let file = installed(first).or(file).ok_or("no program has that name")?;
        *first = file.to_string_lossy().into_owned();
        Ok(Self::Wrap(words))
    }

    /// The folder of `place`, as a command in it sees that.
    pub(super) fn folder_within(&self, place: &Workplace) -> PathBuf {
        if let Self::Bubblewrap(_) = self { "/submission".into() } else { place.folder() }
    }

    /// A command that starts `program` within these `bounds`. More arguments can be added.
    pub(super) fn command(&self, program: &Path, bounds: &Bounds) -> Command {
        let (folder, home) = (bounds.place.folder(), self.folder_within(bounds.place));
        let mut temporary = bounds.place.temporary();
        let mut words: Vec<OsString> = Vec::new();
        match self {
            Self::None => {}
            Self::Bubblewrap(bwrap) => {
                temporary = "/tmp".into();
                words.push(bwrap.into());
                words.extend(APART.map(OsString::from));
                words.extend(mounts(bounds, &home, &temporary));
                words.extend([
                    "--remount-ro".into(),
                    "/".into(),
                    "--chdir".into(),
                    home.clone().into(),
                ]);
            }
            Self::Wrap(own) => {
                words.extend(
                    own.iter().map(|it| it.replace("{}", &folder.to_string_lossy()).into()),
                );
            }
        }
        if cfg!(unix) {
            let kilobytes = (bounds.memory.bytes() / 1024).to_string();
            words.extend(["/bin/sh", "-c", UNDER_LIMITS, &kilobytes].map(OsString::from));
        }
        words.push(program.into());

        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).env_clear().envs(SET);
        command.envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(["HOME", "USERPROFILE"].map(|name| (name, &home)));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &temporary)));
        command
    }
}

/// Bubblewrap's arguments for all that is shown and hidden. A folder comes before what lies in it.
fn mounts(bounds: &Bounds, home: &Path, temporary: &Path) -> Vec<OsString> {
    let of_the_tool = bounds.prefixes.iter().flat_map(|it| OF_A_PREFIX.map(|name| it.join(name)));
    let is_the_systems = |path: &PathBuf| SYSTEM.iter().any(|folder| path.starts_with(folder));
    let shown =
        SYSTEM.map(PathBuf::from).into_iter().chain(of_the_tool.filter(|it| !is_the_systems(it)));
    let mut mounts: BTreeMap<PathBuf, Vec<OsString>> =
        shown.map(|path| (path.clone(), vec!["--ro-bind-try".into(), path.into()])).collect();
    for folder in bounds.private {
        if mounts.keys().any(|shown| folder.starts_with(shown)) {
            mounts.insert(folder.clone(), vec!["--tmpfs".into()]);
        }
    }
    mounts.insert(home.into(), vec!["--bind".into(), bounds.place.folder().into()]);
    mounts.insert(temporary.into(), vec!["--bind".into(), bounds.place.temporary().into()]);
    mounts.into_iter().flat_map(|(to, how)| how.into_iter().chain([to.into()])).collect()
}
