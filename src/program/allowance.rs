//! How much of its own time a program may take, for an answer and for a game.
//!
//! A garbage collector can hold up any program for more than a tick's time. So a late answer draws
//! on a reserve, which quick answers fill again, and only a program that is stuck or slow for good
//! runs out.

use super::stopwatch::Lap;
use std::time::Duration;

/// Whether a program has to answer in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It has, and all its answers together may take so long.
    Game(Duration),
    /// It has, for as long as the game lasts. A room keeps its own pace.
    EachAnswer,
    /// The game waits for ever, as a debugger needs.
    Unlimited,
}

/// Why a program ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Delay {
    /// It computed, and never answered.
    Computing,
    /// It slept or waited for something, and never answered.
    Waiting,
    /// It answered, but too slowly tick after tick.
    Slow,
    /// It used up this time, which it had for the whole match.
    WholeGame(Duration),
}

pub(super) const TO_START: Duration = Duration::from_secs(5);
pub(super) const A_TICK: Duration = Duration::from_millis(50);
pub(super) const RESERVE: Duration = Duration::from_secs(1);

/// A game that lasts so many times its limit is not getting a processor, and is broken off.
const MOST_SLOWDOWN: u32 = 10;
/// But no game is broken off sooner than this.
const LEAST_PATIENCE: Duration = Duration::from_mins(5);

/// The time that one program has left.
pub(super) struct Allowance {
    timing: Timing,
    /// `None` until its first answer.
    reserve: Option<Duration>,
    /// Its own time for all answers so far, and the time for which they were awaited.
    used: Duration,
    awaited: Duration,
}

impl Allowance {
    pub fn new(timing: Timing) -> Self {
        Self { timing, reserve: None, used: Duration::ZERO, awaited: Duration::ZERO }
    }

    /// Why the answer that has taken this `lap` so far is too late, if it is.
    pub fn delay(&self, lap: Lap) -> Option<Delay> {
        let most = self.reserve.map_or(TO_START, |reserve| A_TICK + reserve);
        if self.timing == Timing::Unlimited || lap.own() <= most {
            None
        } else if most < RESERVE / 2 {
            Some(Delay::Slow)
        } else if lap.computing > lap.own() / 2 {
            Some(Delay::Computing)
        } else {
            Some(Delay::Waiting)
        }
    }

    /// Counts an answer that took this `lap`.
    pub fn spend(&mut self, lap: Lap) {
        let left = |reserve: Duration| (reserve + A_TICK).saturating_sub(lap.own()).min(RESERVE);
        self.reserve = Some(self.reserve.map_or(RESERVE, left));
        self.used += lap.own();
        self.awaited += lap.awaited;
    }

    /// The time that it had for the whole game, once it has used that up.
    pub fn used_up(&self) -> Option<Duration> {
        let Timing::Game(limit) = self.timing else { return None };
        (self.used >= limit).then_some(limit)
    }

    /// Whether, with this `lap`, the game has gone on for far longer than the program is to blame for.
    pub fn is_starved(&self, lap: Lap) -> bool {
        let Timing::Game(limit) = self.timing else { return false };
        self.awaited + lap.awaited > (limit * MOST_SLOWDOWN).max(LEAST_PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A_MINUTE: Timing = Timing::Game(Duration::from_mins(1));

    /// An answer that took so many milliseconds of each kind.
    fn lap(computing: u64, asleep: u64, kept_waiting: u64) -> Lap {
        let [computing, asleep, kept_waiting] =
            [computing, asleep, kept_waiting].map(Duration::from_millis);
        Lap { computing, asleep, awaited: computing + asleep + kept_waiting, ..Lap::default() }
    }

    /// How many of these `answers` are accepted, and why the next is not.
    fn play(timing: Timing, answers: impl IntoIterator<Item = Lap>) -> (usize, Option<Delay>) {
        let (mut allowance, mut accepted) = (Allowance::new(timing), 0);
        for answer in answers {
            let delay = allowance.used_up().map(Delay::WholeGame).or(allowance.delay(answer));
            if delay.is_some() {
                return (accepted, delay);
            }
            allowance.spend(answer);
            accepted += 1;
        }
        (accepted, None)
    }

    #[test]
    fn a_quick_program_outlives_any_number_of_pauses() {
        let pauses = (0..10_000).map(|tick| lap(if tick % 20 == 0 { 800 } else { 1 }, 0, 0));
        let answers = [lap(4900, 0, 0)].into_iter().chain(pauses);
        assert_eq!(play(Timing::EachAnswer, answers), (10_001, None));
    }

    #[test]
    fn computing_and_sleeping_cost_time_and_waiting_for_a_processor_does_not() {
        assert_eq!(play(A_MINUTE, [lap(50, 0, 3000); 50]), (50, None));
        assert_eq!(play(A_MINUTE, [lap(100, 0, 0); 500]), (21, Some(Delay::Slow)));
        assert_eq!(play(A_MINUTE, [lap(1, 99, 0); 500]), (21, Some(Delay::Slow)));
        assert_eq!(play(Timing::Unlimited, [lap(60_000, 0, 0); 500]), (500, None));
    }

    #[test]
    fn an_endless_loop_is_told_from_a_wait() {
        assert_eq!(play(A_MINUTE, [lap(20, 4981, 0)]), (0, Some(Delay::Waiting)));
        assert_eq!(play(A_MINUTE, [lap(1, 0, 0), lap(1051, 0, 0)]), (1, Some(Delay::Computing)));
    }

    #[test]
    fn answers_that_are_each_in_time_use_up_the_whole_games() {
        let used_up = Some(Delay::WholeGame(Duration::from_mins(1)));
        assert_eq!(play(A_MINUTE, [lap(40, 0, 100); 2000]), (1500, used_up));
    }

    #[test]
    fn a_program_that_gets_no_processor_is_not_waited_for_for_ever() {
        let allowance = Allowance::new(A_MINUTE);
        let starved = [lap(1, 0, 590_000), lap(1, 0, 610_000)].map(|it| allowance.is_starved(it));
        assert_eq!(starved, [false, true]);
    }
}
