//! A recorded run as codes and replay files carry it: packed, and believed only once played.

use super::packing::Packed;
use super::wire::WireProof;
use super::{LARGEST_TEXT, Problem, text};
use crate::math::Angle;
use crate::run::{Author, Command, Commands, Level, Mode, Outcome, Recording, Replay};
use crate::seat::Players;
use crate::{classic, game};
use std::ops::RangeInclusive;

/// A run that someone claims to have played. It stays packed until [`Proof::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(pub(super) WireProof);

/// The versions of the rules that this build plays. A run is recorded under the first that has all
/// that it needs.
const RULES: RangeInclusive<u32> = 1..=1;

/// A tick's commands as a number, and the ticks in a row that have them.
type Span = (u32, u32);

// The bits of one player's number. The low ones are the direction, counted from 1, or 0 for none.
const DRIVE: u32 = 0b1111;
const GIVE_UP: u32 = 1 << 4;
const FIRE: u32 = 1 << 5;
/// Above those comes Ricochet's aim, or the bits of Classic's second player.
const ABOVE: u32 = 6;

impl Proof {
    /// Packs the run of `replay`.
    ///
    /// # Panics
    ///
    /// If it has more players than [a replay holds](Mode::most_recorded_players).
    pub fn of(replay: &Replay) -> Self {
        assert!(replay.recording.players <= replay.level.mode().most_recorded_players());
        let spans = replay.recording.commands.chunk_by(PartialEq::eq);
        let spans: Vec<Span> = spans.map(|same| (number(same[0]), same.len() as u32)).collect();
        Self(WireProof {
            rules: *RULES.start(),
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
    fn author(&self) -> Author {
        let person = |name: &String| Author::Person(text::tidy(name, Level::LONGEST_NAME));
        self.0.person.as_ref().map_or(Author::Bot, person)
    }

    /// Unpacks it as a run of `level`, without playing it.
    pub fn replay(&self, level: &Level) -> Result<Replay, Problem> {
        if !RULES.contains(&self.0.rules) {
            return Err(Problem::UnknownRules(self.0.rules));
        }
        let recording = self.recording(level.mode()).ok_or(Problem::RunDamaged)?;
        Ok(Replay { level: level.clone(), author: self.author(), recording })
    }

    /// Plays it. Only a whole run that wins `level` proves anything.
    pub fn verify(&self, level: &Level) -> Result<(Replay, Outcome), Problem> {
        self.verify_while(level, || true).map(|won| won.expect("nothing stops it"))
    }

    /// Like [`Proof::verify`], for as long as it `is_wanted`. `None` if that stopped it.
    pub fn verify_while(
        &self,
        level: &Level,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Option<(Replay, Outcome)>, Problem> {
        let replay = self.replay(level)?;
        match replay.verify_while(is_wanted).map_err(Problem::Replay)? {
            Some(outcome) if !outcome.won() => Err(Problem::RunLost),
            outcome => Ok(outcome.map(|outcome| (replay, outcome))),
        }
    }

    fn recording(&self, mode: Mode) -> Option<Recording> {
        let is_counted = |players: &Players| players.count() == usize::from(self.0.players);
        let players = [Players::One, mode.most_recorded_players()].into_iter().find(is_counted)?;
        let mut room = LARGEST_TEXT;
        let spans: Vec<Span> = self.0.commands.unpack(&mut room).ok()?;
        let ticks: u64 = spans.iter().map(|&(_, ticks)| u64::from(ticks)).sum();
        if ticks != u64::from(self.0.ticks) || self.0.ticks > Recording::LONGEST.0 {
            return None;
        }
        let mut commands = Vec::new();
        for (bits, ticks) in spans {
            // Spelling the commands again refuses every number with a stray bit.
            if number(commands_of(mode, mode.most_recorded_players(), bits)) != bits {
                return None;
            }
            let tick = commands_of(mode, players, bits);
            commands.extend(std::iter::repeat_n(tick, ticks as usize));
        }
        Some(Recording { players, commands })
    }
}

fn number(commands: Commands) -> u32 {
    let bits = |drive: Option<u32>, fire: bool, give_up: bool| {
        drive.map_or(0, |way| way + 1) + u32::from(fire) * FIRE + u32::from(give_up) * GIVE_UP
    };
    let of_seat = |(seat, command): (u32, Command)| match command {
        Command::Ricochet(game::Command { drive, shot, give_up }) => {
            let aim = shot.unwrap_or_default().steps().unsigned_abs();
            bits(drive.map(|way| way as u32), shot.is_some(), give_up) | aim << ABOVE
        }
        Command::Classic(classic::Command { drive, fire, give_up }) => {
            bits(drive.map(|way| way as u32), fire, give_up) << (seat * ABOVE)
        }
    };
    (0..).zip(commands.iter()).map(of_seat).sum()
}

fn commands_of(mode: Mode, players: Players, number: u32) -> Commands {
    fn drive<T: Copy>(bits: u32, ways: &[T]) -> Option<T> {
        ways.get((bits & DRIVE).checked_sub(1)? as usize).copied()
    }
    Commands::of_each(players, |seat| {
        let bits = number >> (seat.index() as u32 * ABOVE);
        let (fire, give_up) = (bits & FIRE != 0, bits & GIVE_UP != 0);
        match mode {
            Mode::Ricochet => {
                let shot = fire.then(|| Angle::new((bits >> ABOVE).cast_signed()));
                let drive = drive(bits, &game::Direction::ALL);
                Command::Ricochet(game::Command { drive, shot, give_up })
            }
            Mode::Classic => {
                let drive = drive(bits, &classic::Direction::ALL);
                // A number has room for a second player, whose giving up counts even if absent.
                let give_up = give_up || (players == Players::One && bits >> ABOVE & GIVE_UP != 0);
                Command::Classic(classic::Command { drive, fire, give_up })
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_of_commands_are_frozen() {
        let (drive, shot) = (Some(game::Direction::UpLeft), Some(Angle::new(4095)));
        let ricochet = Command::Ricochet(game::Command { drive, shot, give_up: true });
        assert_eq!(number(ricochet.into()), 6 + 16 + 32 + 4095 * 64);
        let one = |way, fire| classic::Command { drive: Some(way), fire, give_up: false };
        let both = [one(classic::Direction::Right, false), one(classic::Direction::Left, true)];
        let both = Commands::of_each(Players::Two, |seat| Command::Classic(both[seat.index()]));
        assert_eq!(number(both), 2 + (4 + 32) * 64);
    }
}
