//! The way through a campaign: what a win opens, and what is played next.

use crate::classic::Rules;
use crate::file_manager::{Error, FileManager, PlayerData, PlayerId};
use crate::run::{Foe, Level, LevelKind, Outcome, Replay};

/// One mode's campaign, as it stands for whoever is playing.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    kind: LevelKind,
    levels: &'a [Level],
    player: &'a PlayerData,
}

impl<'a> Campaign<'a> {
    /// The campaign of `kind`.
    pub fn of(files: &'a FileManager, kind: LevelKind) -> Self {
        Self { kind, levels: files.library.campaign(kind), player: files.player() }
    }

    /// How many levels are open, from the first. A win opens the next few, and none ever locks again.
    pub fn open_levels(self) -> usize {
        self.open_after(self.levels.iter().rposition(|level| self.player.has_won(level)))
    }

    /// The index of the first open level that is not won yet, or else of the last.
    pub fn next_to_win(self) -> usize {
        next_to_win(self.player, &self.levels[..self.open_levels()])
    }

    /// Whether the player has won every level of it.
    pub fn is_complete(self) -> bool {
        self.levels.iter().all(|level| self.player.has_won(level))
    }

    /// The kinds of enemy in `level` that are in none of the campaign's that the player has won
    /// under the usual rules.
    pub fn new_foes(self, level: &Level) -> Vec<Foe> {
        let won = self
            .levels
            .iter()
            .chain([level])
            .filter(|level| self.player.has_won_under(level, Rules::Usual));
        let known: Vec<Foe> = won.flat_map(Level::foes).collect();
        level.foes().into_iter().filter(|foe| !known.contains(foe)).collect()
    }

    /// How many are open if the level at `last_won` is the last that has been won.
    fn open_after(self, last_won: Option<usize>) -> usize {
        let earned = last_won.map_or(1, |index| index + 1 + self.kind.levels_opened_by_a_win());
        earned.max(self.player.reached(self.kind)).min(self.levels.len())
    }
}

/// The index of the first of `levels` that `player` has not won, or else of the last.
pub fn next_to_win(player: &PlayerData, levels: &[Level]) -> usize {
    levels.iter().position(|level| !player.has_won(level)).unwrap_or(levels.len().saturating_sub(1))
}

/// Takes in an ended run of `level` for the player of this `id`: its record, its `replay` if that is
/// the best so far, and the levels that it opens.
pub fn record_run(
    files: &mut FileManager,
    id: PlayerId,
    level: &Level,
    outcome: &Outcome,
    replay: Option<Replay>,
) -> Result<(), Error> {
    let campaign =
        Campaign { player: files.players.profile(id).data(), ..Campaign::of(files, level.kind()) };
    let place =
        campaign.levels.iter().rposition(|other| other.fingerprint() == level.fingerprint());
    let open = campaign.open_levels().max(campaign.open_after(place.filter(|_| outcome.won())));
    files.players.profile_mut(id).record_run(level, outcome, replay, open)
}
