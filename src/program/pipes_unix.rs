//! A program's input and output as pipes that say `WouldBlock` rather than wait for long.
//!
//! Unix can wait for a pipe with a time limit, so the game's own thread does the talking.

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

pub(super) struct Input(ChildStdin, PollTimeout);
pub(super) struct Output(ChildStdout, PollTimeout);

/// Both pipes. Neither waits for longer than `slice`.
pub(super) fn open(
    stdin: ChildStdin,
    stdout: ChildStdout,
    slice: Duration,
) -> io::Result<(Input, Output)> {
    // Otherwise a long write waits until all of it is read.
    fcntl(&stdin, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    let slice = PollTimeout::try_from(slice).map_err(io::Error::other)?;
    Ok((Input(stdin, slice), Output(stdout, slice)))
}

impl Write for Input {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        wait_for(&self.0, PollFlags::POLLOUT, self.1)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        wait_for(&self.0, PollFlags::POLLIN, self.1)?;
        self.0.read(buffer)
    }
}

fn wait_for(pipe: &impl AsFd, readiness: PollFlags, slice: PollTimeout) -> io::Result<()> {
    match poll(&mut [PollFd::new(pipe.as_fd(), readiness)], slice)? {
        0 => Err(ErrorKind::WouldBlock.into()),
        _ => Ok(()),
    }
}
