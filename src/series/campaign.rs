//! The way through a campaign: what a win opens, and what is played next.

use super::Chapter;
use crate::classic::Rules;
use crate::file_manager::{Error, FileManager, PlayerData, PlayerId};
use crate::run::{Level, LevelKind, Outcome, Replay, Sight};
use crate::seat::Players;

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

    /// Whether each level is open. A win opens the next few, enough stars open the first level of a
    /// chapter, and none ever locks again.
    pub fn open(self) -> Vec<bool> {
        let won = Vec::from_iter(self.levels.iter().map(|level| self.player.has_won(level)));
        let (stars, reach) = (self.stars(), self.kind.levels_opened_by_a_win());
        let mut reached = self.player.reached(self.kind).max(1);
        if self.is_from_before() || !self.kind.has_stars() {
            reached = reached.max(won.iter().rposition(|&it| it).unwrap_or(0));
        }
        let is_open = |index: usize| {
            index < reached
                || won[index.saturating_sub(reach)..=index].contains(&true)
                || self.stars_to_open(index).is_some_and(|needed| stars >= needed)
        };
        (0..self.levels.len()).map(is_open).collect()
    }

    /// How many levels are open in a row, from the first.
    pub fn open_levels(self) -> usize {
        self.open().into_iter().take_while(|&is_open| is_open).count()
    }

    /// The stars that open the level at `index`, if any do.
    pub fn stars_to_open(self, index: usize) -> Option<usize> {
        Chapter::at(index)
            .stars_to_open(self.kind)
            .filter(|_| index.is_multiple_of(Chapter::LEVELS))
    }

    /// The stars that count towards opening a chapter: the most in each level, alone or together.
    pub fn stars(self) -> usize {
        let most_in = |level: &Level| {
            let key = level.fingerprint();
            let records = Players::ALL.map(|players| self.player.record(key.played_by(players)));
            records.into_iter().flatten().map(|record| usize::from(record.stars.count())).max()
        };
        self.levels.iter().filter_map(most_in).sum()
    }

    /// The index of the first open level that is not won yet, or else of the last.
    pub fn next_to_win(self) -> usize {
        let open = &self.levels[..self.open_levels()];
        let unwon = open.iter().position(|level| !self.player.has_won(level));
        unwon.unwrap_or(open.len().saturating_sub(1))
    }

    /// Whether the player has won every level of it.
    pub fn is_complete(self) -> bool {
        self.levels.iter().all(|level| self.player.has_won(level))
    }

    /// What is in `level` that the player does not know yet.
    pub fn new_sights(self, level: &Level) -> Vec<Sight> {
        let known = self.sights_from_before();
        let is_new = |sight: &Sight| !known.contains(sight) && !self.player.has_seen(*sight);
        level.sights().into_iter().filter(is_new).collect()
    }

    /// Whether the player's wins are all from the original or from 0.2.0. There a win opened every
    /// level before it, and no file said what had been introduced.
    fn is_from_before(self) -> bool {
        !Sight::all().any(|sight| self.player.has_seen(sight))
    }

    /// What a player [from before](Self::is_from_before) is taken to know: all that is in the
    /// levels that they have won under the usual rules.
    fn sights_from_before(self) -> Vec<Sight> {
        let is_known = |level: &&Level| self.player.has_won_under(level, Rules::Usual);
        let levels = if self.is_from_before() { self.levels } else { &[] };
        levels.iter().filter(is_known).flat_map(Level::sights).collect()
    }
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
    let player = files.players.profile(id).data();
    let both = LevelKind::ALL.map(|kind| Campaign { player, ..Campaign::of(files, kind) });
    let (known, reached) =
        (both.map(Campaign::sights_from_before).concat(), both.map(Campaign::open_levels));
    let (campaign, open) = (both[level.kind() as usize], reached[level.kind() as usize]);
    let place =
        campaign.levels[..open].iter().rposition(|it| it.fingerprint() == level.fingerprint());
    let opened =
        place.filter(|_| outcome.won()).map(|it| it + 1 + level.kind().levels_opened_by_a_win());
    let open = opened.unwrap_or(0).min(campaign.levels.len()).max(open);
    let profile = files.players.profile_mut(id);
    profile.carry_over(&known, reached);
    profile.record_run(level, outcome, replay, open)
}
