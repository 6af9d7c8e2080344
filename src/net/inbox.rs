//! The commands that one computer has sent to the host, until their ticks come.

use super::Trouble;
use super::message::Report;
use crate::math::Ticks;
use crate::run::{Command, Commands, Mode};
use crate::seat::Players;
use std::collections::VecDeque;

/// A report holds at most so many ticks, and none is kept that is further ahead than this.
pub(super) const HORIZON: Ticks = Ticks::from_seconds(2);
/// While commands are missing, a tank drives on as it did for this long, and then stands.
const COASTING: Ticks = Ticks::from_millis(300);
/// A shot that comes too late for its tick fires at once, unless it is later than this.
const LATEST_SHOT: Ticks = Ticks::from_seconds(1);

pub(super) struct Inbox {
    mode: Mode,
    /// How many seats the computer has. Its commands are for those, in their order.
    seats: Players,
    waiting: VecDeque<(Ticks, Commands)>,
    /// The last commands that were played, and when.
    latest: (Ticks, Commands),
    /// The ticks that it has sent, and those that it has of the host's.
    pub received: u32,
    pub confirmed: u32,
    pub lag: Option<i32>,
}

impl Inbox {
    pub fn new(mode: Mode, seats: Players) -> Self {
        let latest = (Ticks::ZERO, Commands::of_each(seats, |_| Command::idle(mode)));
        Self { mode, seats, waiting: VecDeque::new(), latest, received: 0, confirmed: 0, lag: None }
    }

    /// Takes in a `report` that came before tick `now`, when the game's `clock` had so many milliseconds.
    pub fn receive(&mut self, report: &Report, now: Ticks, clock: i32) -> Result<(), Trouble> {
        let ticks =
            report.commands.unfold(self.mode, self.seats, HORIZON).ok_or(Trouble::BrokeRules)?;
        // Only the host ends a game.
        if ticks.iter().flat_map(|commands| commands.iter()).any(Command::gives_up) {
            return Err(Trouble::BrokeRules);
        }
        for (tick, commands) in (report.commands.first..(now + HORIZON).0).zip(ticks) {
            if tick >= self.received {
                self.waiting.push_back((Ticks(tick), commands));
                self.received = tick + 1;
            }
        }
        self.confirmed = report.confirmed.max(self.confirmed).min(now.0);
        self.lag = self.lag.max(Some(clock.saturating_sub_unsigned(report.sent_at)));
        Ok(())
    }

    /// The commands to play in tick `now`, whether or not they have come.
    pub fn take(&mut self, now: Ticks) -> Commands {
        let (since, latest) = self.latest;
        let mut commands = latest.map(|_, it| {
            if now <= since + COASTING { it.without_shot() } else { Command::idle(self.mode) }
        });
        while let Some((tick, sent)) = self.waiting.pop_front_if(|(tick, _)| *tick <= now) {
            if now <= tick + LATEST_SHOT {
                commands = sent.map(|seat, it| {
                    commands.of(seat).map_or(it, |earlier| it.with_shot_of(earlier))
                });
                self.latest = (now, commands);
            }
        }
        commands
    }
}
