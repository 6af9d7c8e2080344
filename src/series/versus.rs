//! An evening of Versus.

use super::{EndedRun, LineUp, Series, Verdict};
use crate::file_manager::{Error, FileManager};
use crate::input::Device;
use crate::run::Setup;
use crate::seat::Who;
use crate::versus::MatchData;

/// A match that has no fault for those who play it. A restart is a rematch, with another seed.
pub struct Versus(pub MatchData);

impl Series for Versus {
    fn setup(&self) -> Setup {
        self.0.clone().into()
    }

    /// Only a match with a winner is counted.
    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let mut saved = Ok(());
        if let Some(fight) = run.world.versus().filter(|_| run.is_won()) {
            for (seat, id) in run.line_up.saved_players() {
                let has_won = fight.winners().any(|winner| winner == seat);
                saved = saved.and(files.players.profile_mut(id).record_match(has_won));
            }
        }
        (Verdict::default(), saved)
    }
}

/// The matches that those at one computer have won since they came to the set-up page.
#[derive(Default)]
pub struct Evening {
    /// The winner of each, or each of its winners.
    winners: Vec<Contender>,
}

/// Who someone is, whichever seat they move to. Guests differ by their devices, and equal bots by their order.
type Contender = (Who, Option<Device>, usize);

impl Evening {
    /// Counts `run`, if it is a match that has a winner.
    pub fn count(&mut self, run: &EndedRun) {
        let (all, fight) = (contenders(&run.line_up), run.world.versus().filter(|_| run.is_won()));
        self.winners
            .extend(fight.iter().flat_map(|it| it.winners()).map(|seat| all[seat.index()].clone()));
    }

    /// The wins of each seat of `line_up`.
    pub fn wins_of(&self, line_up: &LineUp) -> Vec<u32> {
        let wins =
            |one: &Contender| self.winners.iter().filter(|&winner| winner == one).count() as u32;
        contenders(line_up).iter().map(wins).collect()
    }
}

fn contenders(line_up: &LineUp) -> Vec<Contender> {
    let devices = line_up.devices().into_iter().chain(std::iter::repeat(None));
    let mut all: Vec<Contender> = Vec::new();
    for (who, device) in line_up.people().into_iter().zip(devices) {
        let equals = all.iter().filter(|other| (&other.0, other.1) == (&who, device)).count();
        all.push((who, device, equals));
    }
    all
}
