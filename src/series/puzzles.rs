//! The puzzles come in sets, as a campaign does in chapters, but all are open from the start.

use super::Chapter;
use crate::bot::Solution;
use crate::file_manager::stored_run;
use crate::lang::Lang;
use crate::run::Level;

const NAMES: [fn(Lang) -> String; 6] =
    [Lang::skewers, Lang::locks, Lang::turntables, Lang::weights, Lang::powder, Lang::wormholes];

/// The name of one `set`, in a list of so many puzzles. Those that a user has added go by numbers.
pub fn name_of_set(lang: Lang, set: Chapter, count: usize) -> String {
    let indices = set.levels(count);
    let by_numbers = || lang.levels_from_to(indices.start + 1, indices.end);
    NAMES.get(set.0).map_or_else(by_numbers, |name| name(lang))
}

/// The solution that comes with the game, if `level` is one of its puzzles. The solver need not
/// search for that, and often could not find it.
pub fn stored_solution(level: &Level) -> Option<Solution> {
    let replay = stored_run(level)?;
    let (outcome, _) = replay.verify().ok()?;
    Some(Solution { replay, outcome, never_hit: Vec::new() })
}
