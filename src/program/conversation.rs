//! The lockstep with a running program: one report out, one command back, and no wait without end.

use super::allowance::Allowance;
use super::answer::{self, Answer, LONGEST_LINE, MOST_MARKS};
use super::log::Log;
use super::pipes::{self, Input, Output};
use super::process::Process;
use super::{CommandLine, Echo, Foul, Offence, Quote, Timing};
use crate::math::Ticks;
use crate::run::{Command, World};
use crate::view::Mark;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::{Duration, Instant};

/// A pipe that is not ready comes back after this long, so that the clock can be looked at.
const SLICE: Duration = Duration::from_millis(5);
/// How long a program has to exit by itself, once it has nothing more to say.
const TO_EXIT: Duration = Duration::from_millis(500);

pub(super) struct Conversation {
    process: Process,
    /// `None` once it is closed.
    input: Option<Input>,
    output: BufReader<Output>,
    log: Log,
    allowance: Allowance,
    /// The latest line that it has begun, and how many it has begun.
    line: Vec<u8>,
    lines: u64,
}

impl Conversation {
    pub fn start(command_line: &CommandLine, timing: Timing, echo: Echo) -> io::Result<Self> {
        let (process, (stdin, stdout, stderr)) = Process::start(command_line.to_command())?;
        let (input, output) = pipes::open(stdin, stdout, SLICE)?;
        Ok(Self {
            process,
            input: Some(input),
            output: BufReader::new(output),
            log: Log::follow(stderr, echo)?,
            allowance: Allowance::new(timing),
            line: Vec::new(),
            lines: 0,
        })
    }

    /// Sends the `report` of `world`, and waits for a command. Marks before it are added to `marks`.
    pub fn ask(
        &mut self,
        report: &str,
        world: &World,
        marks: &mut Vec<Mark>,
    ) -> Result<Command, Offence> {
        let deadline = Deadline::after(self.allowance.patience());
        self.send(report, deadline)?;
        let command = loop {
            self.receive_line(deadline)?;
            let line = String::from_utf8_lossy(&self.line);
            match answer::parse(&line, world.ticks(), world.mode()).map_err(Offence::BadLine)? {
                Answer::Mark(_) if marks.len() == MOST_MARKS => return Err(Offence::Flood),
                Answer::Mark(mark) => marks.push(mark),
                Answer::Command(command) => break command,
            }
        };
        let is_in_time = self.allowance.spend(deadline.start.elapsed());
        if is_in_time { Ok(command) } else { Err(Offence::Timeout) }
    }

    /// Sends the `last_words`, and lets the program exit by itself if it does so soon.
    pub fn close(&mut self, last_words: &str) {
        if self.send(last_words, Deadline::after(TO_EXIT)).is_ok() {
            self.input = None;
            self.process.exit_status_within(TO_EXIT);
        }
        self.end();
    }

    /// Ends the program for an `offence` in this `tick`, and gathers the evidence.
    pub fn break_off(&mut self, offence: Offence, tick: Ticks) -> Foul {
        self.end();
        let line = (self.lines > 0).then(|| Quote::new(self.lines, &self.line));
        Foul { offence, tick, line, log: self.log.tail() }
    }

    fn end(&mut self) {
        self.process.kill();
        self.log.wait_for_the_end();
    }

    /// A program that has gone is found out by its silence and not here. What it wrote before it
    /// went still counts, so its verdict does not depend on how soon it went.
    fn send(&mut self, text: &str, deadline: Deadline) -> Result<(), Offence> {
        let mut rest = text.as_bytes();
        while let Some(input) = self.input.as_mut().filter(|_| !rest.is_empty()) {
            let is_last_try = deadline.has_passed();
            match input.write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(error) if is_not_ready(&error) && self.process.exit_status().is_none() => {
                    if is_last_try {
                        return Err(Offence::NotReading);
                    }
                }
                Err(_) => self.input = None,
            }
        }
        Ok(())
    }

    fn receive_line(&mut self, deadline: Deadline) -> Result<(), Offence> {
        let (mut line, mut has_exited) = (Vec::new(), false);
        let result = loop {
            // The clock is read first, so that an answer is never missed because the game was held up.
            let is_last_try = deadline.has_passed();
            let room = (LONGEST_LINE + 1 - line.len()) as u64;
            match self.output.by_ref().take(room).read_until(b'\n', &mut line) {
                Ok(_) if line.ends_with(b"\n") => break Ok(()),
                Ok(_) if line.len() > LONGEST_LINE => break Err(Offence::Flood),
                Err(error) if is_not_ready(&error) && !has_exited => {
                    // A child of the program may keep the pipe open after the program has gone.
                    has_exited = self.process.exit_status().is_some();
                    if is_last_try && !has_exited {
                        break Err(Offence::Timeout);
                    }
                }
                _ => break Err(Offence::Crash(self.process.exit_status_within(TO_EXIT))),
            }
        };
        if !line.is_empty() {
            (self.line, self.lines) = (line, self.lines + 1);
        }
        result
    }
}

fn is_not_ready(error: &io::Error) -> bool {
    matches!(error.kind(), WouldBlock | Interrupted)
}

/// The end of a wait, which may be too far off for an `Instant` to hold.
#[derive(Clone, Copy)]
struct Deadline {
    start: Instant,
    length: Duration,
}

impl Deadline {
    fn after(length: Duration) -> Self {
        Self { start: Instant::now(), length }
    }

    fn has_passed(self) -> bool {
        self.start.elapsed() > self.length
    }
}
