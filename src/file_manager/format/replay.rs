//! The text of a replay. It holds no result: the only way to learn one is to play the run again.

use super::code::write_replay_code;
use super::lines::{self, Line, Times, text_line};
use super::packing::{seal, unseal};
use super::proof::ASSISTED;
use super::setup::{self, SetupLines};
use super::wire::WireProof;
use super::{Format, FormatError, LARGEST_TEXT, Problem, Proof, check_size, write_code};
use crate::run::{Author, Level, Recording, Replay, Setup};
use crate::seat::Players;

const FORMS: [(&str, Times); 7] = [
    ("rules VERSION", Times::Once),
    ("by bot|person [NAME]", Times::Once),
    ("with bot|person [NAME]", Times::Any),
    ("assisted", Times::AtMostOnce),
    ("players 1-4", Times::Once),
    ("ticks COUNT", Times::Once),
    ("commands PACKED", Times::Once),
];

/// A replay whose run is still packed, so that its level opens whatever the rules were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedReplay {
    /// What was played.
    pub setup: Setup,
    /// By whom, and how.
    pub proof: Proof,
    partners: Vec<Author>,
}

impl PackedReplay {
    /// The run of `level` that `proof` claims.
    pub fn of_proof(level: &Level, proof: &Proof) -> Self {
        Self { setup: level.clone().into(), proof: proof.clone(), partners: Vec::new() }
    }

    /// Its text.
    pub fn write(&self) -> String {
        let WireProof { players, ticks, commands, .. } = &self.proof.0;
        let (rules, is_assisted) = (self.proof.rules(), self.proof.is_assisted());
        let partners = self.partners.iter().map(|partner| author_line("with", partner));
        let version = match rules {
            _ if is_assisted || setup::takes_version_3(&self.setup) => 3,
            1 if self.partners.is_empty() => 1,
            _ => 2,
        };
        Format::REPLAY.header(version)
            + &format!("rules {rules}\n{}", setup::write_setup(&self.setup))
            + &author_line("by", &self.proof.author())
            + &partners.collect::<String>()
            + if is_assisted { "assisted\n" } else { "" }
            + &format!("players {players}\nticks {ticks}\ncommands {}\nend\n", seal(commands))
    }

    /// Unpacks its run. [`Replay::verify`] says whether that is whole.
    pub fn unpack(&self) -> Result<Replay, Problem> {
        Ok(Replay { partners: self.partners.clone(), ..self.proof.replay_of(self.setup.clone())? })
    }
}

/// The text of `replay`.
pub fn write_replay(replay: &Replay) -> String {
    PackedReplay {
        setup: replay.setup.clone(),
        proof: Proof::of(replay),
        partners: replay.partners.clone(),
    }
    .write()
}

/// The share code of `replay`. If it `is_won` and its level is all that it needs, that is the level's
/// code, with the run as its proof.
pub fn write_run(replay: &Replay, is_won: bool) -> String {
    match replay.setup.plain_level().filter(|_| is_won) {
        Some(level) => write_code(level, Some(&Proof::of(replay))),
        None => write_replay_code(&write_replay(replay)),
    }
}

/// Reads a replay of our rules. [`Replay::verify`] says whether it is a whole run.
pub fn parse_replay(text: &str) -> Result<Replay, FormatError> {
    Ok(read_replay(text)?.unpack()?)
}

/// Reads a replay but leaves its run packed.
pub fn read_replay(text: &str) -> Result<PackedReplay, FormatError> {
    check_size(text, LARGEST_TEXT)?;
    let (mut setup, mut partners) = (SetupLines::default(), Vec::new());
    let (mut person, mut commands) = (None, None);
    let (mut rules, mut players, mut ticks) = (0, 0, 0);
    let forms = [&FORMS[..], &setup::FORMS].concat();
    lines::read_each(Format::REPLAY.body_to_end(text)?, &forms, |keyword, line| {
        match keyword {
            "rules" => rules |= line.count()?,
            "assisted" => rules |= ASSISTED,
            "by" => {
                if let Author::Person(name) = author(line)? {
                    person = Some(name);
                }
            }
            "with" if partners.len() + 1 == Players::MOST => {
                return Err(line.error(Problem::Repeated("with")));
            }
            "with" => partners.push(author(line)?),
            "players" => players = line.number(1..=Players::MOST as i64)?,
            "ticks" => ticks = line.number(0..=Recording::LONGEST.0.into())?,
            "commands" => match unseal(line.value()?) {
                Ok((packed, "")) => commands = Some(packed),
                _ => return Err(line.error(Problem::RunDamaged)),
            },
            _ => setup.read(keyword, line)?,
        }
        Ok(())
    })?;
    partners.truncate(usize::from(players) - 1);
    let proof = Proof(WireProof {
        rules,
        person,
        players,
        ticks,
        commands: commands.ok_or(Problem::RunDamaged)?,
    });
    Ok(PackedReplay { setup: setup.finish()?, proof, partners })
}

/// Reads `bot`, or `person` and the rest of the line as a name.
pub(super) fn author(line: &mut Line) -> Result<Author, FormatError> {
    let is_person = line.one_of(["bot", "person"], [false, true])?;
    Ok(if is_person { Author::Person(line.text(Level::LONGEST_NAME)?) } else { Author::Bot })
}

/// A line that opens with `start` and ends with `author`.
pub(super) fn author_line(start: &str, author: &Author) -> String {
    match author {
        Author::Person(name) => text_line(&format!("{start} person"), name, Level::LONGEST_NAME),
        Author::Bot => format!("{start} bot\n"),
    }
}
