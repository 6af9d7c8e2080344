//! A recorded run as codes and replay files carry it: packed, and believed only once played.

use super::packing::Packed;
use super::wire::WireProof;
use super::{LARGEST_TEXT, Problem, text};
use crate::classic::{self, Players};
use crate::game;
use crate::math::Angle;
use crate::run::{Author, Command, Level, Mode, Outcome, Recording, Replay};

/// A run that someone claims to have played. It stays packed until [`Proof::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(pub(super) WireProof);

/// A command as a number, and the ticks in a row that have it.
type Span = (u32, u32);

// The bits of one player's number. The low ones are the direction, counted from 1, or 0 for none.
const DRIVE: u32 = 0b1111;
const GIVE_UP: u32 = 1 << 4;
const FIRE: u32 = 1 << 5;
/// Above those comes Ricochet's aim, or the bits of Classic's second player.
const ABOVE: u32 = 6;

impl Proof {
    /// Packs the run of `replay`.
    pub fn of(replay: &Replay) -> Self {
        let spans = replay.recording.commands.chunk_by(PartialEq::eq);
        let spans: Vec<Span> = spans.map(|same| (number(same[0]), same.len() as u32)).collect();
        Self(WireProof {
            rules: Recording::RULES,
            person: match &replay.author {
                Author::Person(name) => Some(text::tidy(name, Level::LONGEST_NAME)),
                Author::Bot => None,
            },
            players: replay.recording.players.count() as u8,
            ticks: replay.recording.ticks().0,
            commands: Packed::of(&spans),
        })
    }

    /// Who is said to have played it.
    pub fn author(&self) -> Author {
        let person = |name: &String| Author::Person(text::tidy(name, Level::LONGEST_NAME));
        self.0.person.as_ref().map_or(Author::Bot, person)
    }

    /// Unpacks it as a run of `level`, without playing it.
    pub fn replay(&self, level: &Level) -> Result<Replay, Problem> {
        if self.0.rules != Recording::RULES {
            return Err(Problem::UnknownRules(self.0.rules));
        }
        let recording = self.recording(level.mode()).ok_or(Problem::RunDamaged)?;
        Ok(Replay { level: level.clone(), author: self.author(), recording })
    }

    /// Plays it. Only a whole run that wins `level` proves anything.
    pub fn verify(&self, level: &Level) -> Result<(Replay, Outcome), Problem> {
        let replay = self.replay(level)?;
        let (outcome, _) = replay.verify().map_err(Problem::Replay)?;
        if outcome.won() { Ok((replay, outcome)) } else { Err(Problem::RunLost) }
    }

    fn recording(&self, mode: Mode) -> Option<Recording> {
        let players =
            *[Players::One, Players::Two].get(usize::from(self.0.players).checked_sub(1)?)?;
        (mode == Mode::Classic || players == Players::One).then_some(())?;
        let spans: Vec<Span> = self.0.commands.unpack(&mut { LARGEST_TEXT }).ok()?;
        let ticks: u64 = spans.iter().map(|&(_, ticks)| u64::from(ticks)).sum();
        if ticks != u64::from(self.0.ticks) || self.0.ticks > Recording::LONGEST.0 {
            return None;
        }
        let mut commands = Vec::new();
        for (bits, ticks) in spans {
            // Spelling the command again refuses every number with a stray bit.
            let command = Some(command(mode, bits)).filter(|&command| number(command) == bits)?;
            commands.extend(std::iter::repeat_n(command, ticks as usize));
        }
        Some(Recording { players, commands })
    }
}

fn number(command: Command) -> u32 {
    let bits = |drive: Option<u32>, fire: bool, give_up: bool| {
        drive.map_or(0, |way| way + 1) + u32::from(fire) * FIRE + u32::from(give_up) * GIVE_UP
    };
    let (low, high) = match command {
        Command::Ricochet(game::Command { drive, shot, give_up }) => {
            let aim = shot.unwrap_or_default().steps().unsigned_abs();
            (bits(drive.map(|way| way as u32), shot.is_some(), give_up), aim)
        }
        Command::Classic(both) => {
            both.map(|one| bits(one.drive.map(|way| way as u32), one.fire, one.give_up)).into()
        }
    };
    low | high << ABOVE
}

fn command(mode: Mode, bits: u32) -> Command {
    fn drive<T: Copy>(bits: u32, ways: &[T]) -> Option<T> {
        ways.get((bits & DRIVE).checked_sub(1)? as usize).copied()
    }
    match mode {
        Mode::Ricochet => Command::Ricochet(game::Command {
            drive: drive(bits, &game::Direction::ALL),
            shot: (bits & FIRE != 0).then(|| Angle::new((bits >> ABOVE).cast_signed())),
            give_up: bits & GIVE_UP != 0,
        }),
        Mode::Classic => Command::Classic([bits, bits >> ABOVE].map(|bits| classic::Command {
            drive: drive(bits, &classic::Direction::ALL),
            fire: bits & FIRE != 0,
            give_up: bits & GIVE_UP != 0,
        })),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_commands_are_frozen() {
        let (drive, shot) = (Some(game::Direction::UpLeft), Some(Angle::new(4095)));
        let ricochet = Command::Ricochet(game::Command { drive, shot, give_up: true });
        assert_eq!(number(ricochet), 6 + 16 + 32 + 4095 * 64);
        let one = |way, fire| classic::Command { drive: Some(way), fire, give_up: false };
        let both = [one(classic::Direction::Right, false), one(classic::Direction::Left, true)];
        assert_eq!(number(Command::Classic(both)), 2 + (4 + 32) * 64);
    }
}
