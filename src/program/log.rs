//! A program's standard error. A thread keeps reading it, so that the program never waits to write.
//!
//! That thread may be any number of ticks behind. So that notes can still say in which tick a line
//! was written, the game puts a byte of its own into the same pipe after each answer.

use super::text::{decode, printable};
use super::{Conditions, Echo};
use crate::math::Ticks;
use crate::run::{Mark, Notes};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

/// So many bytes of a game are shown, so that a print in an endless loop cannot fill a disk.
const MOST_SHOWN: usize = 1 << 20;
/// A verdict quotes so many lines, out of so many bytes.
const TAIL_LINES: usize = 10;
const TAIL_BYTES: usize = 2000;
/// A process that has got away from its group may keep the pipe open, and is not waited for.
const TO_DRAIN: Duration = Duration::from_secs(1);
/// No text in UTF-8 or GBK has this byte.
const END_OF_TICK: u8 = 0xff;

pub(super) struct Log {
    heard: Arc<Mutex<Heard>>,
    /// The game's own way into the pipe, while it keeps notes.
    way_in: Option<PipeWriter>,
    /// Nothing is sent. It is disconnected when all has been read.
    end: Receiver<()>,
}

/// What has come through the pipe.
#[derive(Default)]
struct Heard {
    tail: Vec<u8>,
    notes: Option<Notes>,
    /// The line that is to be the next message.
    unfinished: Vec<u8>,
    /// The ticks that have been answered, and those whose end has come through.
    answered: Ticks,
    tick: Ticks,
}

impl Log {
    pub fn follow(pipe: (PipeReader, PipeWriter), conditions: Conditions) -> io::Result<Self> {
        let ((stream, way_in), Conditions { echo, keeps_notes, .. }) = (pipe, conditions);
        let heard = Heard { notes: keeps_notes.then(Notes::default), ..Heard::default() };
        let (heard, (is_reading, end)) = (Arc::new(Mutex::new(heard)), mpsc::channel());
        let shared = Arc::clone(&heard);
        thread::Builder::new().spawn(move || {
            read_to_the_end(stream, echo, &shared);
            drop(is_reading);
        })?;
        Ok(Self { heard, way_in: keeps_notes.then_some(way_in), end })
    }

    /// Notes that the program has drawn these `marks` and answered.
    pub fn end_tick(&mut self, marks: &[Mark]) -> io::Result<()> {
        let Some(way_in) = &mut self.way_in else { return Ok(()) };
        let mut heard = lock(&self.heard);
        let tick = heard.answered;
        heard.answered += Ticks(1);
        if let Some(notes) = &mut heard.notes {
            marks.iter().for_each(|mark| notes.draw(tick, mark.clone()));
        }
        // If the pipe is full, the thread needs the lock to empty it.
        drop(heard);
        // A program can make its end of the pipe refuse to wait, as Node does, and ours is the same.
        loop {
            match way_in.write_all(&[END_OF_TICK]) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => thread::yield_now(),
                written => return written,
            }
        }
    }

    /// Waits until all that an ended program wrote has been read.
    pub fn wait_for_the_end(&mut self) {
        self.way_in = None;
        self.end.recv_timeout(TO_DRAIN).ok();
    }

    /// Its last lines.
    pub fn tail(&self) -> Vec<String> {
        let tail = &lock(&self.heard).tail;
        let mut lines = Vec::from_iter(lines_of(tail).map(|line| printable(&decode(line))));
        // The first of a full tail has lost its start, perhaps inside a character.
        if tail.len() == TAIL_BYTES && lines.len() > 1 {
            lines.remove(0);
        }
        lines.split_off(lines.len().saturating_sub(TAIL_LINES))
    }

    /// All that has been noted.
    pub fn take_notes(&self) -> Notes {
        let mut heard = lock(&self.heard);
        heard.end_message();
        heard.notes.take().unwrap_or_default()
    }
}

impl Heard {
    /// Takes in `bytes` from the pipe, and gives those that are the program's.
    fn take_in(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut own = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            // A program that prints rubbish may have that byte in it too.
            if byte == END_OF_TICK && self.tick < self.answered {
                self.tick += Ticks(1);
                continue;
            }
            own.push(byte);
            if byte == b'\n' {
                self.end_message();
            } else if self.unfinished.len() < Notes::LONGEST_MESSAGE * char::MAX_LEN_UTF8 {
                self.unfinished.push(byte);
            }
        }
        self.tail.extend_from_slice(&own);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        own
    }

    fn end_message(&mut self) {
        if let Some(notes) = self.notes.as_mut().filter(|_| !self.unfinished.is_empty()) {
            notes.say(self.tick, &printable(&decode(&self.unfinished)));
        }
        self.unfinished.clear();
    }
}

fn lock(heard: &Mutex<Heard>) -> MutexGuard<'_, Heard> {
    heard.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read_to_the_end(mut stream: PipeReader, echo: Echo, heard: &Mutex<Heard>) {
    let mut left_to_show = if echo == Echo::On { MOST_SHOWN } else { 0 };
    let (mut buffer, mut unshown) = ([0; 8192], Vec::new());
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        let own = lock(heard).take_in(&buffer[..count]);
        let piece = &own[..own.len().min(left_to_show)];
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
