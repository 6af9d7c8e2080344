//! The lines of a replay that say what was played.

use super::lines::{self, Line, Times};
use super::{FormatError, Problem, parse_code, write_code};
use crate::classic::{Kit, Turning};
use crate::game::LevelData;
use crate::run::{Level, Setup};
use crate::seat::Players;
use crate::versus::{MatchData, PickUpKind, Team, Venue};
use std::sync::Arc;

pub(super) const FORMS: [(&str, Times); 9] = [
    ("level CODE", Times::AtMostOnce),
    ("arcade LIVES STARS LIVES STARS", Times::AtMostOnce),
    ("qt random|search", Times::AtMostOnce),
    ("match SEED ROUNDS", Times::AtMostOnce),
    ("teams a|b a|b a|b a|b", Times::AtMostOnce),
    ("pick-ups [spread] [laser] [rocket] [mines] [shield]", Times::AtMostOnce),
    ("arena CODE", Times::Any),
    ("maze-objects", Times::AtMostOnce),
    ("handicap", Times::AtMostOnce),
];
pub(super) const TEAMS: [&str; 2] = ["a", "b"];
pub(super) const PICK_UPS: [&str; 5] = ["spread", "laser", "rocket", "mines", "shield"];

/// What those lines have said so far.
#[derive(Default)]
pub(super) struct SetupLines {
    level: Option<Level>,
    kits: Option<[Kit; 2]>,
    turning: Option<Turning>,
    seed_and_rounds: Option<(u32, u32)>,
    teams: Option<[Team; Players::MOST]>,
    pick_ups: Vec<PickUpKind>,
    arenas: Vec<Arc<LevelData>>,
    maze_objects: bool,
    handicap: bool,
}

impl SetupLines {
    pub fn read(&mut self, keyword: &str, line: &mut Line) -> Result<(), FormatError> {
        match keyword {
            "level" => self.level = Some(level(line)?),
            "arena" if self.arenas.len() == Venue::MOST_ARENAS => {
                return Err(line.error(Problem::Repeated("arena")));
            }
            "arena" => {
                self.arenas.push(level(line)?.arena().ok_or(line.error(Problem::RunDamaged))?)
            }
            "maze-objects" => self.maze_objects = true,
            "handicap" => self.handicap = true,
            "arcade" => self.kits = Some(kits(line)?),
            "qt" => self.turning = Some(turning(line)?),
            "match" => {
                let (least, most) = MatchData::ROUNDS.into_inner();
                self.seed_and_rounds =
                    Some((line.seed()?, line.number(least.into()..=most.into())?));
            }
            "teams" => {
                for team in self.teams.insert([Team::BOTH[0]; Players::MOST]) {
                    *team = line.one_of(TEAMS, Team::BOTH)?;
                }
            }
            _ => {
                while line.has_more() {
                    self.pick_ups.push(line.one_of(PICK_UPS, PickUpKind::ALL)?);
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Setup, Problem> {
        let pick_ups =
            PickUpKind::ALL.into_iter().filter(|kind| self.pick_ups.contains(kind)).collect();
        let of_match = |(seed, rounds), level| {
            let venue = match (level, self.maze_objects, self.arenas.is_empty()) {
                (None, false, true) => Venue::Mazes,
                (None, true, true) => Venue::MazesWithObjects,
                (Some(level), false, true) => Venue::Level(level),
                (None, false, false) => Venue::Arenas(self.arenas),
                _ => return Err(Problem::RunDamaged),
            };
            let (teams, handicap) = (self.teams, self.handicap);
            Ok(MatchData { seed, rounds, teams, pick_ups, venue, handicap }.into())
        };
        match (self.level, self.kits, self.turning, self.seed_and_rounds) {
            (Some(level), None, None, None) => Ok(level.into()),
            (Some(Level::Classic(stage)), Some(kits), None, None) => Ok(Setup::Arcade(stage, kits)),
            (Some(Level::Classic(stage)), None, Some(turning), None) => {
                Ok(Setup::Qt(stage, turning))
            }
            (Some(Level::Ricochet(arena)), None, None, Some(numbers)) => {
                of_match(numbers, Some(arena))
            }
            (None, None, None, Some(numbers)) => of_match(numbers, None),
            (None, _, _, None) => Err(Problem::MissingLine(FORMS[0].0)),
            _ => Err(Problem::RunDamaged),
        }
    }
}

fn level(line: &mut Line) -> Result<Level, FormatError> {
    Ok(parse_code(line.value()?).map_err(|why| line.error(why))?.level)
}

pub(super) fn turning(line: &mut Line) -> Result<Turning, FormatError> {
    line.one_of(Turning::ALL.map(Turning::keyword), Turning::ALL)
}

/// Reads the lives and the stars of both players.
pub(super) fn kits(line: &mut Line) -> Result<[Kit; 2], FormatError> {
    let mut kit = || -> Result<Kit, FormatError> {
        Ok(Kit {
            lives: line.number(0..=u8::MAX.into())?,
            stars: line.number(0..=Kit::MOST_STARS.into())?,
        })
    };
    Ok([kit()?, kit()?])
}

pub(super) fn kit_words([first, second]: [Kit; 2]) -> String {
    format!("{} {} {} {}", first.lives, first.stars, second.lives, second.stars)
}

/// Reads the lines that [`write_setup`] writes.
pub fn parse_setup(text: &str) -> Result<Setup, FormatError> {
    let mut setup = SetupLines::default();
    lines::read_each(lines::lines(text), &FORMS, |keyword, line| setup.read(keyword, line))?;
    Ok(setup.finish()?)
}

/// The lines of a replay that say what was played.
pub fn write_setup(setup: &Setup) -> String {
    let level = || String::from_iter(setup.level().map(|level| code_line("level", &level)));
    match setup {
        Setup::Level(_) => level(),
        Setup::Arcade(_, kits) => format!("{}arcade {}\n", level(), kit_words(*kits)),
        Setup::Qt(_, turning) => format!("{}qt {}\n", level(), turning.keyword()),
        Setup::Match(data) => write_match(data),
    }
}

/// Whether those lines take a replay of version 3.
pub(super) fn takes_version_3(setup: &Setup) -> bool {
    let Setup::Match(data) = setup else { return false };
    data.handicap || matches!(data.venue, Venue::MazesWithObjects | Venue::Arenas(_))
}

fn write_match(data: &MatchData) -> String {
    let line =
        |keyword, level: &Arc<LevelData>| code_line(keyword, &Level::Ricochet(Arc::clone(level)));
    let mut text = match &data.venue {
        Venue::Mazes => String::new(),
        Venue::MazesWithObjects => "maze-objects\n".to_owned(),
        Venue::Level(level) => line("level", level),
        Venue::Arenas(levels) => levels.iter().map(|level| line("arena", level)).collect(),
    };
    text += &format!("match {} {}\n", data.seed, data.rounds);
    if let Some(teams) = data.teams {
        text += &format!("teams {}\n", teams.map(|team| TEAMS[team.index()]).join(" "));
    }
    let kinds = data.pick_ups.iter().map(|&kind| format!(" {}", PICK_UPS[kind as usize]));
    text += &format!("pick-ups{}\n", kinds.collect::<String>());
    if data.handicap {
        text += "handicap\n";
    }
    text
}

fn code_line(keyword: &str, level: &Level) -> String {
    format!("{keyword} {}\n", write_code(level, None))
}
