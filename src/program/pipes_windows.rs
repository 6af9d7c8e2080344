//! A program's input and output as pipes that say `WouldBlock` rather than wait for long.
//!
//! Windows cannot wait for such a pipe with a time limit, so each has a thread that does the
//! waiting. Both threads end when the program does.

use super::stopwatch::BETWEEN_LOOKS;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Instant;

/// So many pieces may wait for each thread, which bounds what a flood can take.
const BACKLOG: usize = 4;

pub(super) struct Input(SyncSender<Vec<u8>>);

pub(super) struct Output {
    pieces: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    /// No read waits beyond this.
    pub deadline: Instant,
}

/// Both pipes. No write waits for longer than the time between two looks.
pub(super) fn open(mut stdin: ChildStdin, mut stdout: ChildStdout) -> io::Result<(Input, Output)> {
    let (to_writer, to_write) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
    thread::Builder::new()
        .spawn(move || to_write.iter().try_for_each(|piece| stdin.write_all(&piece)))?;
    let (to_game, from_reader) = mpsc::sync_channel(BACKLOG);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = stdout.read(&mut buffer) {
            if to_game.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    })?;
    let output = Output { pieces: from_reader, unread: VecDeque::new(), deadline: Instant::now() };
    Ok((Input(to_writer), output))
}

impl Input {
    /// Writes some of the `bytes`, and says how many.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.try_send(bytes.to_vec()) {
            Ok(()) => Ok(bytes.len()),
            Err(TrySendError::Disconnected(_)) => Err(ErrorKind::BrokenPipe.into()),
            Err(TrySendError::Full(_)) => {
                thread::sleep(BETWEEN_LOOKS);
                Err(ErrorKind::WouldBlock.into())
            }
        }
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.pieces.recv_timeout(self.deadline.duration_since(Instant::now())) {
                Ok(piece) => self.unread = piece.into(),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.unread.read(buffer)
    }
}
