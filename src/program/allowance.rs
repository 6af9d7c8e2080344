//! How long a program may take to answer.
//!
//! A busy computer or a garbage collector can hold up any program for more than a tick's time. So
//! a late answer draws on a reserve, which quick answers fill again, and only a program that is
//! stuck or slow for good runs out.

use std::time::Duration;

/// Whether a program has to answer in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It has.
    Limited,
    /// The game waits for ever, as a debugger needs.
    Unlimited,
}

pub(super) const TO_START: Duration = Duration::from_secs(5);
pub(super) const A_TICK: Duration = Duration::from_millis(50);
pub(super) const RESERVE: Duration = Duration::from_secs(1);

/// The time that one program has left.
pub(super) struct Allowance {
    timing: Timing,
    /// `None` until its first answer.
    reserve: Option<Duration>,
}

impl Allowance {
    pub fn new(timing: Timing) -> Self {
        Self { timing, reserve: None }
    }

    /// The longest that the next answer is waited for.
    pub fn patience(&self) -> Duration {
        match self.timing {
            Timing::Limited => self.reserve.map_or(TO_START, |reserve| A_TICK + reserve),
            Timing::Unlimited => Duration::MAX,
        }
    }

    /// Counts an answer that `took` so long, and says whether the program may go on.
    ///
    /// The answer that empties the reserve still counts: it may be the game that was held up.
    pub fn spend(&mut self, took: Duration) -> bool {
        let before = self.reserve;
        let left = |reserve: Duration| (reserve + A_TICK).saturating_sub(took).min(RESERVE);
        self.reserve = Some(before.map_or(RESERVE, left));
        self.timing == Timing::Unlimited || before != Some(Duration::ZERO) || took <= A_TICK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of these answers, in milliseconds, are accepted.
    fn accepted(timing: Timing, answers: impl IntoIterator<Item = u64>) -> usize {
        let mut allowance = Allowance::new(timing);
        let in_time = |millis: &u64| {
            let took = Duration::from_millis(*millis);
            took <= allowance.patience() && allowance.spend(took)
        };
        answers.into_iter().take_while(in_time).count()
    }

    #[test]
    fn a_quick_program_outlives_any_number_of_pauses() {
        let with_pauses = (0..10_000).map(|tick| if tick % 20 == 0 { 800 } else { 1 });
        assert_eq!(accepted(Timing::Limited, [4900].into_iter().chain(with_pauses)), 10_001);
    }

    #[test]
    fn a_slow_program_runs_out_unless_it_is_not_timed() {
        assert_eq!(accepted(Timing::Limited, [50; 500]), 500);
        assert_eq!(accepted(Timing::Limited, [100; 500]), 21);
        assert_eq!(accepted(Timing::Limited, [5001]), 0);
        assert_eq!(accepted(Timing::Limited, [1, 1051]), 1);
        assert_eq!(accepted(Timing::Unlimited, [60_000; 500]), 500);
    }

    #[test]
    fn one_late_answer_that_arrives_is_forgiven_and_a_second_is_not() {
        let mut allowance = Allowance::new(Timing::Limited);
        let verdicts = [1, 9000, 60].map(|millis| allowance.spend(Duration::from_millis(millis)));
        assert_eq!(verdicts, [true, true, false]);
    }
}
