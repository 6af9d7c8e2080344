//! What is being played, and what follows it.
//!
//! A [`Series`] is handed to the play page together with a [`LineUp`], at one computer or in a
//! room. It draws nothing, so it is tested without a page.
//!
//! | Series | Is |
//! |---|---|
//! | [`Playlist`] | A campaign, the puzzles, a pack, or one level by itself |
//! | [`Arcade`] | Classic's campaign as one run |
//! | [`Daily`] | Today's level |
//! | [`Gauntlet`] | Endless or a Marathon |
//! | [`Test`] | The editor's draft |
//! | [`Versus`] | A match and its rematches |
//!
//! Beside them is what they share: the [`Campaign`]'s chapters and locks, [`Medal`]s, [`Standings`]
//! among rivals, and the generator's [`Recipe`] for a level.

mod arcade;
mod campaign;
mod chapter;
mod daily;
mod gauntlet;
mod generator;
mod line_up;
mod medals;
mod playlist;
mod puzzles;
mod standings;
mod test;
mod totals;
mod verdict;
mod versus;

pub use arcade::{Arcade, HighScore, high_scores};
pub use campaign::{Campaign, record_run};
pub use chapter::{Chapter, par_of, theme_of, theme_of_run};
pub use daily::Daily;
pub use gauntlet::{Gauntlet, levels_of};
pub use generator::{Grade, Recipe, RecipeKind, make_puzzle};
pub use line_up::LineUp;
pub use medals::Medal;
pub use playlist::Playlist;
pub use puzzles::{name_of_set, stored_solution};
pub use standings::{KeptRun, Margin, Standing, Standings, keep_friends_run};
pub use test::Test;
pub use totals::{Count, medals_in, stars_in, wins_in};
pub use verdict::{EndedRun, News, Verdict};
pub use versus::{Evening, Versus};

use crate::file_manager::{Error, FileManager};
use crate::lang::Lang;
use crate::run::{Level, Mode, Replay, Setup};

/// Runs that belong together. The defaults are those of a single run that nothing follows.
pub trait Series {
    /// What is played now.
    fn setup(&self) -> Setup;

    /// Its place among the levels of the series, from 1.
    fn number(&self) -> Option<usize> {
        None
    }

    /// The score of the stages won on the way here.
    fn carried_score(&self) -> u32 {
        0
    }

    /// What it costs to leave a run that has begun.
    fn cost_of_leaving(&self) -> Cost {
        Cost::Nothing
    }

    /// Whether a run may be started again, and how readily.
    fn restart(&self) -> Restart {
        if self.cost_of_leaving() != Cost::Nothing {
            return Restart::Never;
        }
        match self.setup().mode() {
            Mode::Ricochet => Restart::AtOnce,
            Mode::Classic | Mode::Versus => Restart::WhenHeld,
        }
    }

    /// The label of the button that leaves at no cost: before a run, or after the `_ended` one.
    fn way_out(&self, lang: Lang, _ended: Option<&EndedRun>) -> String {
        lang.leave_level()
    }

    /// Saves whatever follows from opening it.
    fn open(&self, _files: &mut FileManager) -> Result<(), Error> {
        Ok(())
    }

    /// Saves what `run` has earned. The verdict holds in memory even if saving failed.
    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>);

    /// What is offered once `_run` is recorded.
    fn next(&self, _files: &FileManager, _run: &EndedRun) -> Option<Next> {
        None
    }

    /// The run to race, if that is not the best in the table.
    fn rival(&self) -> Option<&Replay> {
        None
    }

    /// A run with three stars that came with its level.
    fn solution(&self) -> Option<&Replay> {
        None
    }

    /// Its level, if that could be a Daily level which has come some other way.
    fn possible_daily(&self) -> Option<&Level> {
        None
    }

    /// Whether it is the editor's, and so introduces no enemy and leaves by one key.
    fn is_test(&self) -> bool {
        false
    }

    /// Its lives and its levels, if it is played on lives.
    fn gauntlet(&mut self) -> Option<&mut Gauntlet> {
        None
    }
}

/// What is lost by leaving in the middle of a run. Closing the window never costs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The run ends with its score so far.
    Nothing,
    /// One of the lives.
    ALife,
    /// The series ends for good.
    TheWholeRun,
}

/// What the restart key does while a run goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    /// It restarts.
    AtOnce,
    /// It must be held, since the run is too long to lose to a slip of the finger.
    WhenHeld,
    /// Nothing.
    Never,
}

/// The way on from an ended run.
pub enum Next {
    /// The series at its next level.
    Level(Box<dyn Series>),
    /// The series at the same level, with a life less.
    Retry(Box<dyn Series>),
    /// The series from its start, after a game over.
    FirstStage(Box<dyn Series>),
    /// The end of these levels, which carry the total score.
    Finale(Playlist),
}
