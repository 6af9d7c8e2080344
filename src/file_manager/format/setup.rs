//! The lines of a replay that say what was played.

use super::lines::{self, Line, Times};
use super::{FormatError, Problem, parse_code, write_code};
use crate::classic::{Kit, Turning};
use crate::run::{Level, Setup};
use crate::seat::Players;
use crate::versus::{MatchData, PickUpKind, Team};

pub(super) const FORMS: [(&str, Times); 6] = [
    ("level CODE", Times::AtMostOnce),
    ("arcade LIVES STARS LIVES STARS", Times::AtMostOnce),
    ("qt random|search", Times::AtMostOnce),
    ("match SEED ROUNDS", Times::AtMostOnce),
    ("teams a|b a|b a|b a|b", Times::AtMostOnce),
    ("pick-ups [spread] [laser] [rocket] [mines] [shield]", Times::AtMostOnce),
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
}

impl SetupLines {
    pub fn read(&mut self, keyword: &str, line: &mut Line) -> Result<(), FormatError> {
        match keyword {
            "level" => {
                self.level = Some(parse_code(line.value()?).map_err(|why| line.error(why))?.level)
            }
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
        let of_match = |(seed, rounds), arena| {
            MatchData { seed, rounds, teams: self.teams, pick_ups, arena }.into()
        };
        match (self.level, self.kits, self.turning, self.seed_and_rounds) {
            (Some(level), None, None, None) => Ok(level.into()),
            (Some(Level::Classic(stage)), Some(kits), None, None) => Ok(Setup::Arcade(stage, kits)),
            (Some(Level::Classic(stage)), None, Some(turning), None) => {
                Ok(Setup::Qt(stage, turning))
            }
            (Some(Level::Ricochet(arena)), None, None, Some(numbers)) => {
                Ok(of_match(numbers, Some(arena)))
            }
            (None, None, None, Some(numbers)) => Ok(of_match(numbers, None)),
            (None, _, _, None) => Err(Problem::MissingLine(FORMS[0].0)),
            _ => Err(Problem::RunDamaged),
        }
    }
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
    let mut text = setup
        .level()
        .map(|level| format!("level {}\n", write_code(&level, None)))
        .unwrap_or_default();
    match setup {
        Setup::Level(_) => {}
        Setup::Arcade(_, kits) => text += &format!("arcade {}\n", kit_words(*kits)),
        Setup::Qt(_, turning) => text += &format!("qt {}\n", turning.keyword()),
        Setup::Match(data) => {
            text += &format!("match {} {}\n", data.seed, data.rounds);
            if let Some(teams) = data.teams {
                text += &format!("teams {}\n", teams.map(|team| TEAMS[team.index()]).join(" "));
            }
            let kinds = data.pick_ups.iter().map(|&kind| format!(" {}", PICK_UPS[kind as usize]));
            text += &format!("pick-ups{}\n", kinds.collect::<String>());
        }
    }
    text
}
