//! The lockstep with a running program: one report out, one command back, and no wait without end.

use super::allowance::Allowance;
use super::answer::{self, Answer, LONGEST_LINE, MOST_MARKS};
use super::foul::{Exit, Trouble};
use super::log::Log;
use super::pipes::{self, Input, Output};
use super::process::Process;
use super::stopwatch::{BETWEEN_LOOKS, Lap, Stopwatch};
use super::submission::{Started, Workplace};
use super::{Breakdown, Conditions, Foul, Launch, Offence, Quote};
use crate::math::Ticks;
use crate::run::{Command, Mark, Notes, World};
use std::io::ErrorKind::{BrokenPipe, Interrupted, WouldBlock};
use std::io::{self, BufRead, BufReader, Read};
use std::process::ExitStatus;
use std::time::Duration;

/// How much of its own time a program has to exit by itself, once it has nothing more to say.
const TO_EXIT: Duration = Duration::from_millis(500);
/// The longest that this is waited for, however busy the computer is.
const LONGEST_EXIT: Duration = Duration::from_secs(20);

pub(super) struct Conversation {
    process: Process,
    /// The folder that it runs in, if it has one of its own. That is removed after the process.
    _copy: Option<Workplace>,
    /// `None` once it is closed.
    input: Option<Input>,
    output: BufReader<Output>,
    log: Log,
    stopwatch: Stopwatch,
    allowance: Allowance,
    /// The latest line that it has begun, and how many it has begun.
    line: Vec<u8>,
    lines: u64,
}

impl Conversation {
    pub fn start(launch: &Launch, conditions: Conditions) -> Result<Self, Trouble> {
        let Started { process, streams: (stdin, stdout, stderr), copy } = launch.start()?;
        let (input, output) = pipes::open(stdin, stdout)?;
        Ok(Self {
            stopwatch: Stopwatch::new(process.meter()?),
            process,
            _copy: copy,
            input: Some(input),
            output: BufReader::new(output),
            log: Log::follow(stderr, conditions)?,
            allowance: Allowance::new(conditions.timing),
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
    ) -> Result<Command, Trouble> {
        self.stopwatch.start();
        self.send(report, |allowance, lap| allowance.delay(lap).is_some())?;
        loop {
            self.receive_line()?;
            let lap = self.stopwatch.heard();
            self.judge(lap)?;
            let line = String::from_utf8_lossy(&self.line);
            match answer::parse(&line, world.ticks(), world.mode()).map_err(Offence::BadLine)? {
                Answer::Mark(_) if marks.len() == MOST_MARKS => return Err(Offence::Flood.into()),
                Answer::Mark(mark) => marks.push(mark),
                Answer::Command(command) => {
                    self.allowance.spend(lap);
                    self.log.end_tick(marks)?;
                    return Ok(command);
                }
            }
        }
    }

    /// The time that the program had for the whole game, once it has used that up.
    pub fn used_up(&self) -> Option<Duration> {
        self.allowance.used_up()
    }

    /// Sends the `last_words`, and lets the program exit by itself if it does so soon.
    pub fn close(&mut self, last_words: &str) {
        self.stopwatch.start();
        if self.send(last_words, |_, lap| is_late_to_exit(lap)).is_ok() {
            self.input = None;
            self.wait_for_exit();
        }
        self.end();
    }

    /// Ends the program for an `offence` in this `tick`, and gathers the evidence.
    pub fn break_off(&mut self, offence: Offence, tick: Ticks) -> Foul {
        self.end();
        let line = (self.lines > 0).then(|| Quote::new(self.lines, &self.line));
        Foul { offence, tick, line, log: self.log.tail() }
    }

    /// What the program has drawn and said, once it has been ended.
    pub fn take_notes(&self) -> Notes {
        self.log.take_notes()
    }

    fn end(&mut self) {
        self.process.kill();
        self.log.wait_for_the_end();
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        self.stopwatch.start();
        loop {
            let status = self.process.exit_status_within(BETWEEN_LOOKS);
            if status.is_some() || is_late_to_exit(self.stopwatch.not_heard()) {
                return status;
            }
        }
    }

    /// Whether an answer that has taken this `lap` is still waited for.
    fn judge(&self, lap: Lap) -> Result<(), Trouble> {
        match self.allowance.delay(lap) {
            Some(delay) => Err(Offence::Timeout(delay).into()),
            None if self.allowance.is_starved(lap) => Err(Breakdown::TooBusy.into()),
            None => Ok(()),
        }
    }

    /// A program that has gone is found out by its silence and not here. What it wrote before it
    /// went still counts, so its verdict does not depend on how soon it went.
    fn send(&mut self, text: &str, is_late: fn(&Allowance, Lap) -> bool) -> Result<(), Trouble> {
        let mut rest = text.as_bytes();
        while let Some(input) = self.input.as_mut().filter(|_| !rest.is_empty()) {
            match input.write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(error) if is_not_ready(&error) && self.process.exit_status().is_none() => {
                    let lap = self.stopwatch.not_heard();
                    if self.allowance.is_starved(lap) {
                        return Err(Breakdown::TooBusy.into());
                    } else if is_late(&self.allowance, lap) {
                        return Err(Offence::NotReading.into());
                    }
                }
                Err(error) if is_not_ready(&error) || error.kind() == BrokenPipe => {
                    self.input = None;
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn receive_line(&mut self) -> Result<(), Trouble> {
        let mut line = Vec::new();
        let result = self.read_into(&mut line);
        if !line.is_empty() {
            (self.line, self.lines) = (line, self.lines + 1);
        }
        result
    }

    fn read_into(&mut self, line: &mut Vec<u8>) -> Result<(), Trouble> {
        let mut has_exited = false;
        loop {
            let room = (LONGEST_LINE + 1 - line.len()) as u64;
            self.output.get_mut().deadline = self.stopwatch.next_look();
            match self.output.by_ref().take(room).read_until(b'\n', line) {
                Ok(_) if line.ends_with(b"\n") => return Ok(()),
                Ok(_) if line.len() > LONGEST_LINE => return Err(Offence::Flood.into()),
                Err(error) if !is_not_ready(&error) => return Err(error.into()),
                Err(_) if !has_exited => {
                    // A child of the program may keep the pipe open after the program has gone.
                    has_exited = self.process.exit_status().is_some();
                    let lap = self.stopwatch.not_heard();
                    if !has_exited {
                        self.judge(lap)?;
                    }
                }
                _ => return Err(Offence::Crash(self.wait_for_exit().map(Exit::from)).into()),
            }
        }
    }
}

fn is_not_ready(error: &io::Error) -> bool {
    matches!(error.kind(), WouldBlock | Interrupted)
}

fn is_late_to_exit(lap: Lap) -> bool {
    lap.own() > TO_EXIT || lap.awaited > LONGEST_EXIT
}
