//! A program's input and output as pipes that say `WouldBlock` rather than wait for long.
//!
//! Unix can wait for a pipe with a time limit, so the game's own thread does the talking.

use super::stopwatch::BETWEEN_LOOKS;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::{Duration, Instant};

pub(super) struct Input(ChildStdin);

pub(super) struct Output {
    pipe: ChildStdout,
    /// No read waits beyond this.
    pub deadline: Instant,
}

/// Both pipes. No write waits for longer than the time between two looks.
pub(super) fn open(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<(Input, Output)> {
    // Otherwise a long write waits until all of it is read.
    fcntl(&stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    Ok((Input(stdin), Output { pipe: stdout, deadline: Instant::now() }))
}

impl Input {
    /// Writes some of the `bytes`, and says how many.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        wait_for(&self.0, PollFlags::POLLOUT, BETWEEN_LOOKS)?;
        self.0.write(bytes)
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        wait_for(&self.pipe, PollFlags::POLLIN, self.deadline.duration_since(Instant::now()))?;
        self.pipe.read(buffer)
    }
}

fn wait_for(pipe: &impl AsFd, readiness: PollFlags, patience: Duration) -> io::Result<()> {
    let millis = PollTimeout::try_from(patience.as_micros().div_ceil(1000));
    match poll(&mut [PollFd::new(pipe.as_fd(), readiness)], millis.map_err(io::Error::other)?)? {
        0 => Err(ErrorKind::WouldBlock.into()),
        _ => Ok(()),
    }
}
