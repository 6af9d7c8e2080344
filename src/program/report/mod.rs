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
use crate::run::World;
use crate::seat::Seat;
use walls::KnownWalls;

/// The protocol's version. It goes up when a line that exists changes its meaning.
const VERSION: u32 = 1;

/// Writes the reports for one program, and remembers what that has been told.
#[derive(Default)]
pub struct Reporter {
    text: String,
    walls: KnownWalls,
    tiles: Option<Tiles>,
}

impl Reporter {
    /// The lines that ask the program in `seat` about the next tick of `world`.
    pub fn report(&mut self, seat: Seat, world: &World) -> &str {
        let (is_first, text) = (self.text.is_empty(), &mut self.text);
        text.clear();
        if is_first {
            let mode = match world {
                World::Ricochet(_) => "ricochet",
                World::Classic(_) => "classic",
                World::Versus(_) => "versus",
            };
            line_to!(text, "tank-battle {VERSION}\nmode {mode}");
            line_to!(text, "seat {} {}", seat.index() + 1, world.players().count());
        }
        line_to!(text, "tick {}", world.ticks().0);
        match world {
            World::Ricochet(game) => ricochet::report(text, game, seat, &mut self.walls),
            World::Classic(battle) => classic::report(text, battle, seat, &mut self.tiles),
            World::Versus(fight) => versus::report(text, fight, seat, &mut self.walls),
        }
        line_to!(text, "go");
        text
    }
}

/// The last line of a game.
pub(super) const fn ending(has_won: bool) -> &'static str {
    if has_won { "end won\n" } else { "end lost\n" }
}
