//! How a run keeps up with the one that it is to beat, as split times do in a race.

use crate::math::Ticks;
use crate::run::{Lead, Recording, Replay, World};

/// The other run is played so many times as fast as this one, until all of it is known.
const LOOK_AHEAD: usize = 10;

/// The run to beat, played out of sight to learn when it made its points.
pub struct Pace {
    other: World,
    recording: Recording,
    /// Each score that the other run has reached, and when.
    splits: Vec<(u32, Ticks)>,
    /// This run's score, and when it reached that.
    own: (u32, Ticks),
    lead: Option<Lead>,
}

impl Pace {
    /// Against `replay`, whose level has no faults.
    pub fn against(replay: &Replay) -> Self {
        Self {
            other: replay.start(),
            recording: replay.recording.clone(),
            splits: Vec::new(),
            own: (0, Ticks::ZERO),
            lead: None,
        }
    }

    /// How this run stands. There is nothing to say until either has scored.
    pub fn lead(&self) -> Option<Lead> {
        self.lead
    }

    /// Takes in the latest tick of this run, and plays the other run a little further.
    pub fn follow(&mut self, world: &World) {
        if world.score() != self.own.0 {
            self.own = (world.score(), world.ticks());
        }
        let is_all_known = !(0..LOOK_AHEAD).all(|_| self.play_other());
        let (score, reached) = self.own;
        let first_with =
            |least: u32| self.splits.iter().find(|split| split.0 >= least).map(|split| split.1);
        let ahead_of = |theirs: Ticks, ours: Ticks| i64::from(theirs.0) - i64::from(ours.0);
        let at_last_points =
            first_with(score).filter(|_| score > 0).map(|theirs| ahead_of(theirs, reached));
        // A lead melts away while the next points do not come.
        let at_next_points = first_with(score + 1).map(|theirs| ahead_of(theirs, world.ticks()));
        self.lead = match (at_last_points, at_next_points) {
            (None, None) => (score > 0 && is_all_known).then_some(Lead::Outscored),
            (None, Some(0..)) => None,
            (last, next) => last.into_iter().chain(next).min().map(|ahead| {
                let ticks = Ticks(ahead.unsigned_abs() as u32);
                if ahead >= 0 { Lead::Ahead(ticks) } else { Lead::Behind(ticks) }
            }),
        };
    }

    /// Plays one tick of the other run, and says whether there was one.
    fn play_other(&mut self) -> bool {
        let next = self.recording.commands.get(self.other.ticks().0 as usize);
        let Some(&commands) = next.filter(|_| self.other.outcome().is_none()) else { return false };
        let before = self.other.score();
        self.other.tick(commands);
        if self.other.score() > before {
            self.splits.push((self.other.score(), self.other.ticks()));
        }
        true
    }
}
