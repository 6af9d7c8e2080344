//! A recorded run as codes and replay files carry it: packed, and believed only once played.

use super::packing::Packed;
use super::wire::WireProof;
use super::{LARGEST_TEXT, Problem, text};
use crate::game::RulesVersion;
use crate::math::Angle;
use crate::run::{Author, Command, Commands, Level, Mode, Outcome, Recording, Replay, Setup};
use crate::seat::{Players, Seat};
use crate::{classic, game, work};

/// A run that someone claims to have played. It stays packed until [`Proof::replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(pub(super) WireProof);

/// Added to the number of the rules for an assisted run. A release without assists then refuses the
/// run, and does not count it as an ordinary one.
pub(super) const ASSISTED: u32 = 64;

/// A tick's commands as a number, and the ticks in a row that have them.
type Span = (u32, u32);

// The bits of one player's number. The low ones are the direction, counted from 1, or 0 for none.
const DRIVE: u32 = 0b1111;
const GIVE_UP: u32 = 1 << 4;
const FIRE: u32 = 1 << 5;
/// Above those comes Ricochet's aim, or the bits of Classic's second player.
const ABOVE: u32 = 6;
/// Above the aim.
const MINE: u32 = 1 << 18;

impl Proof {
    /// Packs the run of `replay`.
    pub fn of(replay: &Replay) -> Self {
        let Recording { players, commands } = &replay.recording;
        let of_seat =
            |seat| spans(commands.iter().filter_map(|all| all.of(seat)).map(command_number));
        let rules = rules_number(&replay.setup, *players, replay.version);
        let commands = if rules == 1 {
            Packed::of(&spans(commands.iter().copied().map(number)))
        } else {
            Packed::of(&players.seats().map(of_seat).collect::<Vec<_>>())
        };
        Self(WireProof {
            rules: if replay.is_assisted { rules + ASSISTED } else { rules },
            person: match &replay.author {
                Author::Person(name) => Some(text::tidy(name, Level::LONGEST_NAME)),
                Author::Bot => None,
            },
            players: players.count() as u8,
            ticks: replay.recording.ticks().0,
            commands,
        })
    }

    /// Who is said to have played it.
    pub fn author(&self) -> Author {
        let person = |name: &String| Author::Person(text::tidy(name, Level::LONGEST_NAME));
        self.0.person.as_ref().map_or(Author::Bot, person)
    }

    /// Whether it is said to have been slowed or rewound.
    pub fn is_assisted(&self) -> bool {
        self.0.rules & ASSISTED != 0
    }

    /// The number of its rules.
    pub(super) fn rules(&self) -> u32 {
        self.0.rules & !ASSISTED
    }

    /// Unpacks it as a run of `level`, without playing it.
    pub fn replay(&self, level: &Level) -> Result<Replay, Problem> {
        self.replay_of(level.clone().into())
    }

    pub(super) fn replay_of(&self, setup: Setup) -> Result<Replay, Problem> {
        let version = match self.rules() {
            1 | 2 => RulesVersion::UpToTwo,
            3 => RulesVersion::Three,
            _ => return Err(Problem::UnknownRules(self.0.rules)),
        };
        let recording = self.recording(&setup, version).ok_or(Problem::RunDamaged)?;
        let (author, is_assisted) = (self.author(), self.is_assisted());
        Ok(Replay { setup, version, author, partners: Vec::new(), recording, is_assisted })
    }

    /// Plays it. Only a whole run that wins `level` proves anything.
    pub fn verify(&self, level: &Level) -> Result<(Replay, Outcome), Problem> {
        work::finish(self.clone().verify_in_steps(level.clone()))
    }

    /// The same, a tick a step.
    pub async fn verify_in_steps(self, level: Level) -> Result<(Replay, Outcome), Problem> {
        let replay = self.replay(&level)?;
        work::pause().await;
        let (outcome, _) = replay.verify_in_steps().await.map_err(Problem::Replay)?;
        if outcome.won() { Ok((replay, outcome)) } else { Err(Problem::RunLost) }
    }

    fn recording(&self, setup: &Setup, version: RulesVersion) -> Option<Recording> {
        let (mode, mut room) = (setup.mode(), LARGEST_TEXT);
        let players = Players::with_count(self.0.players.into())?;
        if players > mode.most_players() || self.rules() != rules_number(setup, players, version) {
            return None;
        }
        let commands = if self.rules() == 1 {
            let room_for = if mode == Mode::Classic { Players::Two } else { Players::One };
            self.unfold(
                &self.0.commands.unpack::<Vec<Span>>(&mut room).ok()?,
                mode,
                players,
                room_for,
            )?
        } else {
            let of_seats: Vec<Vec<Span>> = self.0.commands.unpack(&mut room).ok()?;
            let of_seats = Some(of_seats).filter(|all| all.len() == players.count())?;
            let unfold = |spans: &Vec<Span>| self.unfold(spans, mode, Players::One, Players::One);
            let of_seats: Vec<Vec<Commands>> =
                of_seats.iter().map(unfold).collect::<Option<_>>()?;
            let alone = |seat: Seat, tick: usize| {
                of_seats[seat.index()][tick].of(Seat::FIRST).unwrap_or(Command::idle(mode))
            };
            (0..of_seats[0].len())
                .map(|tick| Commands::of_each(players, |seat| alone(seat, tick)))
                .collect()
        };
        Some(Recording { players, commands })
    }

    /// The commands of so many `players` for every tick. Each number has bits for `room_for` seats,
    /// which in a stage under rules 1 is two even if one plays.
    fn unfold(
        &self,
        spans: &[Span],
        mode: Mode,
        players: Players,
        room_for: Players,
    ) -> Option<Vec<Commands>> {
        let ticks: u64 = spans.iter().map(|&(_, ticks)| u64::from(ticks)).sum();
        if ticks != u64::from(self.0.ticks) || self.0.ticks > Recording::LONGEST.0 {
            return None;
        }
        let mut commands = Vec::new();
        for &(bits, ticks) in spans {
            // Spelling the commands again refuses every number with a stray bit.
            if number(commands_of(mode, room_for, bits)) != bits {
                return None;
            }
            commands.extend(std::iter::repeat_n(commands_of(mode, players, bits), ticks as usize));
        }
        Some(commands)
    }
}

/// The number by which a file names the rules of a run: the lowest that has all that it needs.
///
/// Rules 1 have a stage, or a level for one. Rules 2 add co-op, Arcade, Versus and the Qt game's
/// rules. From then on, each seat's commands are packed apart.
fn rules_number(setup: &Setup, players: Players, version: RulesVersion) -> u32 {
    match (version, setup) {
        (RulesVersion::Three, _) => 3,
        (RulesVersion::UpToTwo, Setup::Level(Level::Classic(_))) => 1,
        (RulesVersion::UpToTwo, Setup::Level(_)) if players == Players::One => 1,
        (RulesVersion::UpToTwo, _) => 2,
    }
}

fn spans(numbers: impl Iterator<Item = u32>) -> Vec<Span> {
    numbers.collect::<Vec<_>>().chunk_by(u32::eq).map(|same| (same[0], same.len() as u32)).collect()
}

/// The number that stands for one seat's `command`.
pub fn command_number(command: Command) -> u32 {
    number(command.into())
}

/// The command of `mode` that `bits` stand for, if any.
pub fn command_of(mode: Mode, bits: u32) -> Option<Command> {
    commands_of(mode, Players::One, bits)
        .of(Seat::FIRST)
        .filter(|&command| command_number(command) == bits)
}

fn number(commands: Commands) -> u32 {
    let bits = |drive: Option<u32>, fire: bool, give_up: bool| {
        drive.map_or(0, |way| way + 1) + u32::from(fire) * FIRE + u32::from(give_up) * GIVE_UP
    };
    let of_seat = |(seat, command): (u32, Command)| match command {
        Command::Ricochet(game::Command { drive, shot, mine, give_up }) => {
            let aim = shot.unwrap_or_default().steps().unsigned_abs();
            bits(drive.map(|way| way as u32), shot.is_some(), give_up)
                | aim << ABOVE
                | (u32::from(mine) * MINE)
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
            Mode::Ricochet | Mode::Versus => {
                let shot = fire.then(|| Angle::new((bits >> ABOVE).cast_signed()));
                let drive = drive(bits, &game::Direction::ALL);
                Command::Ricochet(game::Command { drive, shot, mine: bits & MINE != 0, give_up })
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
        let ricochet = Command::Ricochet(game::Command { drive, shot, mine: false, give_up: true });
        assert_eq!(number(ricochet.into()), 6 + 16 + 32 + 4095 * 64);
        let one = |way, fire| classic::Command { drive: Some(way), fire, give_up: false };
        let both = [one(classic::Direction::Right, false), one(classic::Direction::Left, true)];
        let both = Commands::of_each(Players::Two, |seat| Command::Classic(both[seat.index()]));
        assert_eq!(number(both), 2 + (4 + 32) * 64);
    }
}
