//! What a program is told: the arena once, and then each tick what a player could see.
//!
//! Every line is a keyword and its values, so a program can pass over the lines that it does not know.

/// Adds a line to a `String`, which cannot fail.
macro_rules! line_to {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        writeln!($text, $($format)*).ok();
    }};
}

mod classic;
mod ricochet;
mod values;
mod versus;
mod walls;

use crate::classic::Tiles;
use crate::run::{Ending, Outcome, World};
use crate::seat::Seat;
use std::time::Duration;
use walls::KnownWalls;

/// The protocol's version. It goes up when a line that exists changes its meaning.
const VERSION: u32 = 1;

/// Why a game was stopped before the rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A program was put out.
    Foul,
    /// The level had been played for as long as it may be.
    TooLong,
    /// The program had used up this time, which it had for the whole level.
    OutOfTime(Duration),
}

/// Writes the reports for one program, and remembers what that has been told.
#[derive(Default)]
pub struct Reporter {
    text: String,
    /// `None` before the first report.
    seat: Option<Seat>,
    walls: KnownWalls,
    tiles: Option<Tiles>,
}

impl Reporter {
    /// The lines that ask the program in `seat` about the next tick of `world`.
    pub fn report(&mut self, seat: Seat, world: &World) -> &str {
        self.text.clear();
        if self.seat.replace(seat).is_none() {
            let mode = world.mode().keyword();
            line_to!(self.text, "tank-battle {VERSION}\nmode {mode}");
            line_to!(self.text, "seat {} {}", seat.index() + 1, world.players().count());
        }
        self.describe(seat, world);
        line_to!(self.text, "go");
        &self.text
    }

    /// The lines that tell how `world` has ended. They ask for no answer.
    pub fn last_report(&mut self, world: &World, has_won: bool, stop: Option<Stop>) -> &str {
        self.text.clear();
        if let Some(seat) = self.seat {
            self.describe(seat, world);
        }
        if let Some(Outcome { stars, score, ending, .. }) = world.outcome() {
            line_to!(self.text, "result {} {score} {}", stars.count(), cause(ending, stop));
        }
        line_to!(self.text, "end {}", if has_won { "won" } else { "lost" });
        &self.text
    }

    fn describe(&mut self, seat: Seat, world: &World) {
        let text = &mut self.text;
        line_to!(text, "tick {}", world.ticks().0);
        match world {
            World::Ricochet(game) => ricochet::report(text, game, seat, &mut self.walls),
            World::Classic(battle) => classic::report(text, battle, seat, &mut self.tiles),
            World::Versus(fight) => versus::report(text, fight, seat, &mut self.walls),
        }
    }
}

const fn cause(ending: Ending, stop: Option<Stop>) -> &'static str {
    use crate::classic::Ending as Stage;
    use crate::game::Ending as Level;
    use crate::versus::Ending as Match;
    match ending {
        Ending::Ricochet(Level::Cleared) | Ending::Classic(Stage::Cleared) => "cleared",
        Ending::Ricochet(Level::Destroyed(_)) => "destroyed",
        Ending::Ricochet(Level::OutOfBullets) => "out-of-bullets",
        Ending::Classic(Stage::BaseDestroyed) => "base-destroyed",
        Ending::Classic(Stage::OutOfLives) => "out-of-lives",
        Ending::Versus(Match::Won(_)) => "decided",
        Ending::Versus(Match::Drawn) => "drawn",
        Ending::Ricochet(Level::GaveUp)
        | Ending::Classic(Stage::GaveUp)
        | Ending::Versus(Match::GaveUp) => match stop {
            Some(Stop::Foul) => "foul",
            Some(Stop::TooLong) => "unfinished",
            Some(Stop::OutOfTime(_)) => "out-of-time",
            None => "gave-up",
        },
    }
}
