//! A program's standard error. A thread keeps reading it, so that the program never waits to write.

use super::text::{decode, printable};
use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, thread};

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
    /// Line by line.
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
        let mut lines = Vec::from_iter(lines_of(&tail).map(|line| printable(&decode(line))));
        // The first of a full tail has lost its start, perhaps inside a character.
        if tail.len() == TAIL_BYTES && lines.len() > 1 {
            lines.remove(0);
        }
        lines.split_off(lines.len().saturating_sub(TAIL_LINES))
    }
}

fn read_to_the_end(mut stream: ChildStderr, echo: Echo, tail: &Mutex<Vec<u8>>) {
    let mut left_to_show = if echo == Echo::On { MOST_SHOWN } else { 0 };
    let (mut buffer, mut unshown) = ([0; 8192], Vec::new());
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        keep_the_end(tail, &buffer[..count]);
        let piece = &buffer[..count.min(left_to_show)];
        left_to_show -= piece.len();
        // A piece may end inside a character, so only whole lines are shown.
        let whole = piece.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        if whole > 0 {
            show(&[&mem::take(&mut unshown), &piece[..whole]].concat());
        }
        unshown.extend_from_slice(&piece[whole..]);
    }
    if !unshown.is_empty() {
        unshown.push(b'\n');
    }
    if echo == Echo::On && left_to_show == 0 {
        unshown.extend_from_slice("[…]\n".as_bytes());
    }
    show(&unshown);
}

fn show(bytes: &[u8]) {
    let text: String = lines_of(bytes).map(decode).collect();
    io::stderr().write_all(text.as_bytes()).ok();
}

fn lines_of(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn keep_the_end(tail: &Mutex<Vec<u8>>, more: &[u8]) {
    let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
    tail.extend_from_slice(more);
    let excess = tail.len().saturating_sub(TAIL_BYTES);
    tail.drain(..excess);
}
