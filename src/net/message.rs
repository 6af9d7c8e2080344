//! All that a host and a joiner say to each other past the door. Whoever reads a message believes none of it.

use super::order::setup_as_text;
use super::{Occupant, Roster, Saying};
use crate::file_manager::format::{command_number, command_of};
use crate::lang::{Lang, Say};
use crate::math::{Angle, Ticks};
use crate::run::{Command, Commands, Mode, Setup, StateHash};
use crate::seat::{Players, Seat, Who};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

/// The most bytes in a message to the host.
pub const LARGEST_TO_HOST: usize = 1024;
/// The most bytes in one from it, which may hold every command of the longest run.
pub const LARGEST_TO_JOINER: usize = 2 << 20;
/// An order may hold a level, which is too large for one message, so it travels in parts of this size.
pub(super) const ORDER_PART: usize = 1000;
/// The most bytes in all of its parts.
pub(super) const LARGEST_ORDER: usize = 128 << 10;

/// The wrong codes that have been tried at a room's door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongCodes {
    /// How many.
    pub count: u32,
    /// Where the last came from.
    pub from: IpAddr,
}

impl WrongCodes {
    /// Fewer are slips of a finger.
    pub(super) const WORTH_TELLING: u32 = 3;

    /// Whether to speak up again after telling of the `earlier` ones: at ten, a hundred, and so on.
    pub fn is_news_after(self, earlier: Option<Self>) -> bool {
        earlier.is_none_or(|it| it.count.checked_ilog10() != self.count.checked_ilog10())
    }
}

impl Say for WrongCodes {
    fn say(&self, lang: Lang) -> String {
        lang.wrong_codes(self.count, &self.from.to_string())
    }
}

/// The commands of some seats for some ticks in a row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spans {
    /// The first of the ticks.
    pub first: u32,
    /// For each span of equal ticks, its length and then the number of each seat's command.
    pub numbers: Vec<u32>,
}

impl Spans {
    /// So many spans fit into a quick message.
    pub(super) const QUICK: usize = 60;

    /// Those of `all` ticks from the `first` on, as far as so many `spans` reach.
    pub fn of(all: &[Commands], first: usize, spans: usize) -> Self {
        let mut numbers = Vec::new();
        for span in all.get(first..).unwrap_or_default().chunk_by(Commands::eq).take(spans) {
            numbers.push(span.len() as u32);
            numbers.extend(span[0].iter().map(command_number));
        }
        Self { first: first as u32, numbers }
    }

    /// Each tick's commands. `None` unless they are of `mode`, for so many `players`, and no more
    /// than `most`.
    pub fn unfold(&self, mode: Mode, players: Players, most: Ticks) -> Option<Vec<Commands>> {
        let mut ticks = Vec::new();
        for span in self.numbers.chunks(1 + players.count()) {
            let commands: Vec<Command> =
                span[1..].iter().map(|&it| command_of(mode, it)).collect::<Option<_>>()?;
            if commands.len() != players.count() || span[0] > most.0 - ticks.len() as u32 {
                return None;
            }
            let commands = Commands::of_each(players, |seat| commands[seat.index()]);
            ticks.extend(std::iter::repeat_n(commands, span[0] as usize));
        }
        Some(ticks)
    }
}

/// Where the turret of each seat points, in steps of an [`Angle`]. It changes only the picture.
pub type Aims = [Option<u16>; Players::MOST];

pub(super) fn steps_of(aim: Option<Angle>) -> Option<u16> {
    aim.map(|aim| aim.steps() as u16)
}

/// What a joiner says of a game, about once a tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The game's number in this room.
    pub game: u32,
    /// The ticks that it has from the host.
    pub confirmed: u32,
    /// Its own clock, in milliseconds.
    pub sent_at: u32,
    /// Its own seats' commands that the host may lack.
    pub commands: Spans,
    /// Its own seats' aims.
    pub aims: Aims,
    /// Whether those at it would like the game to stand still.
    pub wants_a_pause: bool,
}

/// What the host says of a game, once a tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// The game's number in this room.
    pub game: u32,
    /// The ticks for which it has this joiner's commands.
    pub received: u32,
    /// The game's clock when the latest report came, less the joiner's when it left.
    pub lag: Option<i32>,
    /// Everyone's commands that the joiner may lack, as they were played.
    pub commands: Spans,
    /// Everyone's aims.
    pub aims: Aims,
    /// Whether the game stands still.
    pub pause: Pause,
}

/// How far a game is from standing still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    /// Nobody wants it to.
    #[default]
    None,
    /// Whoever has this seat does, but not everyone.
    AskedBy(Seat),
    /// All have agreed. It stands until none wants that any more, or one has waited for a minute.
    Agreed,
    /// It goes on in a moment.
    Ending,
}

/// A joiner's message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToHost {
    /// Who is at its computer now.
    People(Vec<Who>),
    /// In play.
    Report(Report),
    /// Whether the next game may start.
    Ready(bool),
    /// For everyone to read.
    Say(Saying),
    /// A part of an [`Order`](super::Order), which counts only from the leader.
    OrderPart(Vec<u8>),
    /// That order is whole.
    OrderEnd,
}

/// The host's message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToJoiner {
    /// Who is in the room.
    Roster(Roster),
    /// What the leader has in mind.
    Offer(#[serde(with = "setup_as_text")] Setup),
    /// The game of this number begins, with this setup and these seats.
    Start(u32, #[serde(with = "setup_as_text")] Setup, Vec<Occupant>),
    /// In play.
    Ruling(Ruling),
    /// In the game of this number, the state after so many ticks has this hash.
    Check(u32, u32, StateHash),
    /// Only to the computer that opened the room: whether somebody keeps trying wrong codes.
    WrongCodes(Option<WrongCodes>),
    /// What the one of this [number](Occupant::number) has said.
    Said(u8, Saying),
}

/// The bytes of `message`.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only numbers, text and lists")
}

/// The message that is all of `bytes`, if they are one.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
