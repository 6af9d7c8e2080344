//! The high scores of Classic's Arcade run.

use crate::file_manager::{ArcadeScore, FileManager};
use crate::seat::Players;
use std::cmp::Reverse;

/// One row of the table.
pub struct HighScore<'a> {
    /// Whose it is; a guest's name is empty.
    pub name: &'a str,
    /// Whether that is whoever is playing.
    pub is_own: bool,
    /// How the run ended.
    pub result: ArcadeScore,
}

/// The runs with so many `players` of everyone on this computer, the best first.
pub fn high_scores(files: &FileManager, players: Players) -> Vec<HighScore<'_>> {
    let me = files.player();
    let mut rows = Vec::new();
    for player in files.players.all().filter(|player| player.id() != me.id()).chain([me]) {
        let row =
            |&result| HighScore { name: player.name(), is_own: player.id() == me.id(), result };
        rows.extend(player.arcade_scores(players).iter().map(row));
    }
    rows.sort_by_key(|row| Reverse(row.result));
    rows
}
