//! Who is best at one level: everyone on this computer, and every friend whose run came in.

use crate::file_manager::{Error, FileManager, PlayerData, PlayerId, Record, Runner};
use crate::lang::{Lang, Say, words};
use crate::math::Ticks;
use crate::run::{Author, Fingerprint, Outcome, Replay};
use std::cmp::Reverse;

/// Where to find a run that is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptRun {
    keeper: PlayerId,
    runner: Runner,
    level: Fingerprint,
}

impl KeptRun {
    /// Reads it.
    pub fn load(&self, files: &FileManager) -> Result<Replay, Error> {
        files.players.profile(self.keeper).kept_run(&self.runner, self.level)
    }
}

/// Makes a friend's `replay` a rival if it wins a level that the player has, or `has_played`.
/// `outcome` is what playing it again gave. Says whether it is such a run.
pub fn keep_friends_run(
    files: &mut FileManager,
    replay: &Replay,
    outcome: &Outcome,
    has_played: bool,
) -> Result<bool, Error> {
    let has_it = replay.setup.level().is_some_and(|it| files.level(it.fingerprint()).is_some());
    let is_a_rival = outcome.won() && replay.record_key().is_some() && (has_it || has_played);
    if is_a_rival {
        files.profile_mut().keep_friends_run(replay, outcome)?;
    }
    Ok(is_a_rival)
}

/// One row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub author: Author,
    /// Their best.
    pub record: Record,
    /// Whether that is whoever is playing.
    pub is_own: bool,
    /// A score of the original has no run.
    pub run: Option<KeptRun>,
}

/// The table of one level, the best first. Assisted runs come after all others, and a player has a
/// second row for one that has earned more than their first.
#[derive(Clone, Debug, Default)]
pub struct Standings(Vec<Standing>);

impl Standings {
    /// The table of the records that [go by](crate::run::Level::record_key) `level`.
    pub fn of(files: &FileManager, level: Fingerprint) -> Self {
        let me = files.player();
        let kept = |keeper: &PlayerData, runner| KeptRun { keeper: keeper.id(), runner, level };
        let mut rows = Vec::new();
        for player in [me].into_iter().chain(files.players.all().filter(|it| it.id() != me.id())) {
            let is_shown =
                |record: &Record| !record.is_assisted || player.record(level) == Some(*record);
            for record in player.records(level).filter(is_shown) {
                let runner = Runner::of_own(record);
                rows.push(Standing {
                    author: Author::Person(player.name().to_owned()),
                    record,
                    is_own: player.id() == me.id(),
                    run: player.has_run(runner.clone(), level).then(|| kept(player, runner)),
                });
            }
        }
        for (author, record) in me.friends(level) {
            // A run from this computer may have come in as a code too.
            if !rows.iter().any(|row| row.author == *author && !record.beats(Some(&row.record))) {
                let run = Some(kept(me, Runner::Friend(author.clone())));
                rows.push(Standing { author: author.clone(), record, is_own: false, run });
            }
        }
        // To equal a run is not to beat it, so the player's own row is the last of a tie.
        rows.sort_by_key(|row| (Reverse(row.record.rank()), row.is_own));
        Self(rows)
    }

    /// Every row.
    pub fn rows(&self) -> &[Standing] {
        &self.0
    }

    /// The first row of whoever is playing.
    pub fn own(&self) -> Option<&Standing> {
        self.0.iter().find(|row| row.is_own)
    }

    /// The best row, unless that is the player's own.
    pub fn rival(&self) -> Option<&Standing> {
        self.0.first().filter(|row| !row.is_own)
    }

    /// The best run that is kept, whoever's it is.
    pub fn run_to_beat(&self) -> Option<&KeptRun> {
        self.0.iter().find_map(|row| row.run.as_ref())
    }

    /// The best of the others that `record` beats, and by what.
    pub fn beaten_by(&self, record: &Record) -> Option<(&Author, Margin)> {
        let mut others = self.0.iter().filter(|row| !row.is_own);
        others.find_map(|row| Some((&row.author, Margin::between(record, &row.record)?)))
    }

    /// The nearest of the others that beats `record`, and by what.
    pub fn next_above(&self, record: &Record) -> Option<(&Author, Margin)> {
        let mut others = self.0.iter().rev().filter(|row| !row.is_own);
        others.find_map(|row| Some((&row.author, Margin::between(&row.record, record)?)))
    }
}

/// What makes one record better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// It won without assists, and the other had them.
    Unassisted,
    /// It won, and the other lost.
    Win,
    /// So many more points.
    Points(u32),
    /// So many fewer shots.
    Shots(u32),
    /// So much less time.
    Time(Ticks),
}

impl Margin {
    /// What `better` has over `worse`; `None` if nothing is known to be better about it.
    pub fn between(better: &Record, worse: &Record) -> Option<Self> {
        if !better.beats(Some(worse)) {
            return None;
        }
        if better.is_assisted != worse.is_assisted {
            return better.won.then_some(Self::Unassisted);
        }
        if better.score != worse.score {
            return Some(better.score.checked_sub(worse.score).map_or(Self::Win, Self::Points));
        }
        if better.won != worse.won {
            return Some(Self::Win);
        }
        let (better, worse) = better.effort.zip(worse.effort)?;
        Some(if better.shots < worse.shots {
            Self::Shots(worse.shots - better.shots)
        } else {
            Self::Time(Ticks(worse.ticks?.0 - better.ticks?.0))
        })
    }
}

impl Say for Margin {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Unassisted => lang.without_assists(),
            Self::Win => lang.by_winning(),
            Self::Points(points) => lang.by_points(points),
            Self::Shots(1) => lang.by_one_shot(),
            Self::Shots(shots) => lang.by_shots(shots),
            Self::Time(ticks) => lang.by_time(&words::exact_time(lang, ticks)),
        }
    }
}
