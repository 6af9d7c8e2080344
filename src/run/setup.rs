//! All that a run starts from, but for how many play.

use super::{Fault, Level, Mode};
use crate::classic::{Kit, Rules, Stage, Turning};
use crate::game::RulesVersion;
use crate::seat::{Players, Who};
use crate::versus::{MatchData, Team};
use std::sync::Arc;

/// What is played, and under which rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// A level or a stage.
    Level(Level),
    /// A stage of an Arcade run, and what each player brings to it.
    Arcade(Arc<Stage>, [Kit; 2]),
    /// A stage under the Qt game's own rules.
    Qt(Arc<Stage>, Turning),
    /// A match of Versus.
    Match(Arc<MatchData>),
}

impl Setup {
    /// `level` with these `kits`, if it is a stage.
    pub fn arcade(level: &Level, kits: [Kit; 2]) -> Self {
        match level {
            Level::Classic(stage) => Self::Arcade(Arc::clone(stage), kits),
            Level::Ricochet(_) => level.clone().into(),
        }
    }

    /// `level` under these `rules`, if it is a stage.
    pub fn under(level: &Level, rules: Rules) -> Self {
        match (level, rules) {
            (Level::Classic(stage), Rules::Qt(turning)) => Self::Qt(Arc::clone(stage), turning),
            _ => level.clone().into(),
        }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        if let Self::Qt(_, turning) = self { Rules::Qt(*turning) } else { Rules::Usual }
    }

    /// Whose rules it follows.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Level(level) => level.kind().mode(),
            Self::Arcade(..) | Self::Qt(..) => Mode::Classic,
            Self::Match(_) => Mode::Versus,
        }
    }

    /// The version of the rules for a new run of it by so many `players`.
    pub fn rules_version(&self, players: Players) -> RulesVersion {
        match self {
            Self::Level(Level::Ricochet(level)) => level.rules_version(players),
            Self::Match(data) => data.rules_version(),
            Self::Level(Level::Classic(_)) | Self::Arcade(..) | Self::Qt(..) => {
                RulesVersion::UpToTwo
            }
        }
    }

    /// The level that it is played on. A match in mazes, or in several arenas, has none.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level.clone()),
            Self::Arcade(stage, _) | Self::Qt(stage, _) => Some(Level::Classic(Arc::clone(stage))),
            Self::Match(data) => match data.venue.levels() {
                [level] => Some(Level::Ricochet(Arc::clone(level))),
                _ => None,
            },
        }
    }

    /// The level, if it is played as it is. Only such a run is a proof of it.
    pub fn plain_level(&self) -> Option<&Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The team of each seat, in a match of teams.
    pub fn teams(&self) -> Option<[Team; Players::MOST]> {
        if let Self::Match(data) = self { data.teams } else { None }
    }

    /// The same with another `seed`, if it is a match. A level's seeds are its own.
    pub fn with_seed(&self, seed: u32) -> Self {
        match self {
            Self::Match(data) => MatchData { seed, ..(**data).clone() }.into(),
            _ => self.clone(),
        }
    }

    /// How many these `people` are, if they can play it together. No bot plays Classic.
    pub fn players_of<'a>(&self, people: impl Iterator<Item = &'a Who> + Clone) -> Option<Players> {
        let players = Players::with_count(people.clone().count())?;
        let is_barred = |who: &Who| matches!(who, Who::Bot(_)) && self.mode() == Mode::Classic;
        let can_play = players <= self.mode().most_players()
            && !people.into_iter().any(is_barred)
            && self.fault(players).is_none();
        can_play.then_some(players)
    }

    /// The first thing that keeps so many `players` from playing it.
    pub fn fault(&self, players: Players) -> Option<Fault> {
        match self {
            Self::Match(data) => data.fault(players).map(Fault::Versus),
            _ => self.level()?.faults().first().copied(),
        }
    }
}

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<MatchData> for Setup {
    fn from(data: MatchData) -> Self {
        Self::Match(Arc::new(data))
    }
}
