//! A program's process and all that it starts, which end together, at the latest with the game.
//!
//! On Unix they are a process group, which a process can leave, and on Windows a job object.

use super::meter::Meter;
use super::text::{decode, printable};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, PipeReader, PipeWriter, Read, Seek};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{PoisonError, RwLock};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A tool that is run to its end gets so long, and so much of what it writes is read and quoted.
pub(super) const TO_FINISH: Duration = Duration::from_mins(3);
const MOST_OUTPUT: u64 = 8000;
const MOST_LINES: usize = 40;

/// Held for reading while a process starts.
static STARTING: RwLock<()> = RwLock::new(());

/// The most memory that a program may take.
#[derive(Clone, Copy, Debug)]
pub struct Memory(u32);

impl Memory {
    /// So many times 2²⁰ bytes.
    pub const fn megabytes(count: u32) -> Self {
        Self(count)
    }

    pub(super) const fn bytes(self) -> u64 {
        (self.0 as u64) << 20
    }
}

pub(super) struct Process {
    /// `None` once it is killed: the number of a group that has gone may be given to another.
    group: Option<Box<dyn ChildWrapper>>,
    guard: Option<Child>,
}

/// Its standard input and output, and both ends of its standard error.
pub(super) type Streams = (ChildStdin, ChildStdout, (PipeReader, PipeWriter));

/// How a tool has run.
pub(super) struct Ran {
    /// `None` if it had to be ended.
    pub status: Option<ExitStatus>,
    /// The start of its standard output and error.
    pub output: Vec<u8>,
}

impl Ran {
    /// Those of its output, safe to print.
    pub fn first_lines(&self) -> Vec<String> {
        let lines = self.output.split_inclusive(|&byte| byte == b'\n').take(MOST_LINES);
        lines.map(|line| printable(&decode(line))).collect()
    }
}

/// Runs a tool, which reads nothing.
pub(super) fn run_to_the_end(mut command: Command, memory: Option<Memory>) -> io::Result<Ran> {
    let (mut file, mut output) = (tempfile::tempfile()?, Vec::new());
    command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file.try_clone()?);
    let mut process = Process::spawn(command)?;
    memory.map_or(Ok(()), |memory| process.limit(memory))?;
    let status = process.exit_status_within(TO_FINISH);
    process.kill();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok(Ran { status, output })
}

/// Lets `write` make files that are to be run. Linux runs no file that is open for writing, and a
/// process that is starting holds all the game's open files for a moment.
pub(super) fn while_none_starts<T>(write: impl FnOnce() -> T) -> T {
    let _alone = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    write()
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<(Self, Streams)> {
        let errors = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors.1.try_clone()?);
        let mut process = Self::spawn(command)?;
        let pipes = process.group.as_mut().and_then(|it| it.stdin().take().zip(it.stdout().take()));
        let (stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, (stdin, stdout, errors)))
    }

    fn spawn(command: Command) -> io::Result<Self> {
        let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        let group = start_group(command.into())?;
        let id = group.id();
        let mut process = Self { group: Some(group), guard: None };
        // Whatever keeps the guard from starting, it is not about the program's file.
        process.guard = start_guard(id).map_err(io::Error::other)?;
        Ok(process)
    }

    /// Holds a job to this much `memory`. On Unix the command itself limits each process.
    pub fn limit(&self, memory: Memory) -> io::Result<()> {
        #[cfg(windows)]
        self.meter()?.limit(memory.bytes())?;
        _ = memory;
        Ok(())
    }

    /// What tells the time that the whole group has taken.
    pub fn meter(&self) -> io::Result<Meter> {
        Meter::of(self.group.as_deref().ok_or(io::ErrorKind::NotFound)?)
    }

    /// How the program itself exited, if it has, whatever the rest of its group does.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.group.as_mut()?.inner_mut().try_wait().ok()?
    }

    /// The same, after waiting for no longer than `patience`.
    pub fn exit_status_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        while self.exit_status().is_none() && start.elapsed() < patience {
            sleep(Duration::from_millis(1));
        }
        self.exit_status()
    }

    /// Ends the whole group. An error means that it has ended already.
    pub fn kill(&mut self) {
        let Some(mut group) = self.group.take() else { return };
        group.start_kill().ok();
        // The program itself may have moved to another group, and would be waited for for ever.
        group.inner_mut().start_kill().ok();
        if let Some(mut guard) = self.guard.take() {
            guard.wait().ok();
        }
        group.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
fn start_group(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    command.wrap(process_wrap::std::ProcessGroup::leader()).spawn()
}

/// Ctrl+C does not reach another group, and a game that is killed runs no `drop`. So the `group` gets
/// a guard: a shell that waits for its pipe from the game to close, and then kills the group.
#[cfg(unix)]
fn start_guard(group: u32) -> io::Result<Option<Child>> {
    use std::io::ErrorKind::{NotFound, PermissionDenied};
    use std::os::unix::process::CommandExt;
    let guard = Command::new("/bin/sh")
        .args(["-c", "read -r line; kill -s KILL 0"])
        .process_group(group.cast_signed())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    match guard {
        // The group has gone already and cannot be joined, or a bare container has no shell.
        Err(error) if matches!(error.kind(), PermissionDenied | NotFound) => Ok(None),
        guard => guard.map(Some),
    }
}

#[cfg(windows)]
fn start_group(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
    use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;
    // Otherwise the user's Ctrl+C would end the program too, which would look like a crash.
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP));
    // The job goes outermost, so that what is inside it is the program alone.
    command.wrap(KillOnDrop).wrap(JobObject).spawn()
}

/// Windows itself ends a job when the game does, so it needs no guard.
#[cfg(windows)]
fn start_guard(_group: u32) -> io::Result<Option<Child>> {
    Ok(None)
}
