//! A program's process and all that it starts, which end together and never outlive the game.
//!
//! On Unix they are a process group, and on Windows a job object.

use super::meter::Meter;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub(super) struct Process {
    /// `None` once it is killed: the number of a group that has gone may be given to another.
    group: Option<Box<dyn ChildWrapper>>,
    guard: Option<Child>,
}

/// Its standard input, output and error.
pub(super) type Streams = (ChildStdin, ChildStdout, ChildStderr);

impl Process {
    pub fn start(mut command: Command) -> io::Result<(Self, Streams)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = start_group(command.into())?;
        let (id, streams) =
            (group.id(), (group.stdin().take(), group.stdout().take(), group.stderr().take()));
        let mut process = Self { group: Some(group), guard: None };
        // Whatever keeps the guard from starting, it is not about the program's file.
        process.guard = start_guard(id).map_err(io::Error::other)?;
        match streams {
            (Some(stdin), Some(stdout), Some(stderr)) => Ok((process, (stdin, stdout, stderr))),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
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
