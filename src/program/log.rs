//! A program's standard error. A thread keeps reading it, so that the program never waits to write.

use super::foul::printable;
use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// So many bytes of a game are shown, so that a print in an endless loop cannot fill a disk.
const MOST_SHOWN: usize = 1 << 20;
/// A verdict quotes so many lines, out of so many bytes.
const TAIL_LINES: usize = 10;
const TAIL_BYTES: usize = 2000;
/// A process that has got away from its group may keep the pipe open, and is not waited for.
const TO_DRAIN: Duration = Duration::from_secs(1);

/// Whether a program's standard error goes on to the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Echo {
    /// As it is written.
    On,
    /// Only its end is kept, for a verdict.
    Off,
}

pub(super) struct Log {
    tail: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent. It is disconnected when all has been read.
    end: Receiver<()>,
}

impl Log {
    pub fn follow(stream: ChildStderr, echo: Echo) -> io::Result<Self> {
        let (tail, (is_reading, end)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = Arc::clone(&tail);
        thread::Builder::new().spawn(move || {
            read_to_the_end(stream, echo, &shared);
            drop(is_reading);
        })?;
        Ok(Self { tail, end })
    }

    /// Waits until all that an ended program wrote has been read.
    pub fn wait_for_the_end(&self) {
        self.end.recv_timeout(TO_DRAIN).ok();
    }

    /// Its last lines.
    pub fn tail(&self) -> Vec<String> {
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let mut lines = Vec::from_iter(String::from_utf8_lossy(&tail).lines().map(printable));
        lines.split_off(lines.len().saturating_sub(TAIL_LINES))
    }
}

fn read_to_the_end(mut stream: ChildStderr, echo: Echo, tail: &Mutex<Vec<u8>>) {
    let mut left_to_show = if echo == Echo::On { MOST_SHOWN } else { 0 };
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        keep_the_end(tail, &buffer[..count]);
        let shown = count.min(left_to_show);
        left_to_show -= shown;
        if shown > 0 {
            let cut = if left_to_show == 0 { "\n[…]\n" } else { "" };
            io::stderr().write_all(&[&buffer[..shown], cut.as_bytes()].concat()).ok();
        }
    }
}

fn keep_the_end(tail: &Mutex<Vec<u8>>, more: &[u8]) {
    let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
    tail.extend_from_slice(more);
    let excess = tail.len().saturating_sub(TAIL_BYTES);
    tail.drain(..excess);
}
