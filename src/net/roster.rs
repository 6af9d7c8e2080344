//! Who is in a room, as the host tells each computer.

use super::Trouble;
use crate::file_manager::format::tidy;
use crate::lang::{Lang, Say, words};
use crate::run::Level;
use crate::seat::{Players, Who};
use serde::{Deserialize, Serialize};

/// One computer, for as long as the room knows its ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ComputerId(pub(super) u32);

/// At which computer someone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    /// The one that is being told.
    Here,
    /// The host's.
    AtTheHost,
    /// Another, which is so many milliseconds from the host and back.
    Elsewhere(u16),
    /// One that has fallen silent.
    Away,
    /// One that is out of the room. Its seats are freed when the game ends.
    Left,
}

/// Someone in a seat or on the bench.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// Who.
    pub who: Who,
    /// Where they are.
    pub whereabouts: Whereabouts,
    /// `None` for a bot that the host plays.
    pub computer: Option<ComputerId>,
    /// It tells guests apart, and stays theirs when they change places.
    pub number: u8,
    /// Whether the next game may start, as far as they are concerned.
    pub is_ready: bool,
    /// The matches that they have won in this room.
    pub wins: u32,
}

/// What the room calls them.
impl Say for Occupant {
    fn say(&self, lang: Lang) -> String {
        match &self.who {
            Who::Person(name) if name.is_empty() => lang.panel_player(self.number.into()),
            Who::Person(name) => name.clone(),
            Who::Bot(strength) => words::strength(lang, *strength),
        }
    }
}

/// Who changes places with those on the bench after a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rotation {
    /// Nobody, unless the leader moves them.
    #[default]
    ByTheLeader,
    /// Those who have not won.
    WinnerStays,
    /// Anyone, those who have sat longest first.
    TakeTurns,
}

impl Rotation {
    /// All three.
    pub const ALL: [Self; 3] = [Self::ByTheLeader, Self::WinnerStays, Self::TakeTurns];
}

/// Everyone in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// The seats that are taken, in their order.
    pub seats: Vec<Occupant>,
    /// Those who watch. The first has waited longest.
    pub bench: Vec<Occupant>,
    /// How many seats there are.
    pub seat_count: u8,
    /// The computer whose orders count.
    pub leader: Option<ComputerId>,
    /// How the seats change hands.
    pub rotation: Rotation,
}

impl Roster {
    /// A room holds so many, in its seats and on its bench.
    pub const MOST: usize = 12;

    /// Those in the seats, and then those on the bench.
    pub fn everyone(&self) -> impl Iterator<Item = &Occupant> {
        self.seats.iter().chain(&self.bench)
    }

    /// How many can play.
    pub fn capacity(&self) -> Players {
        Players::with_count(self.seat_count.into()).unwrap_or(Players::Four)
    }

    /// The first of those at the leading computer.
    pub fn leader(&self) -> Option<&Occupant> {
        self.everyone().find(|it| it.computer.is_some() && it.computer == self.leader)
    }

    /// Whether the computer that is told leads.
    pub fn is_led_from_here(&self) -> bool {
        self.leader().is_some_and(|it| it.whereabouts == Whereabouts::Here)
    }

    /// Whether that computer is on the bench.
    pub fn is_on_the_bench(&self) -> bool {
        self.bench.iter().any(|it| it.whereabouts == Whereabouts::Here)
    }

    /// Itself with tidy names, if a room can be so.
    pub(super) fn checked(self) -> Result<Self, Trouble> {
        let capacity = Players::with_count(self.seat_count.into());
        if capacity.is_none_or(|it| it.count() < self.seats.len())
            || !(1..=Self::MOST).contains(&self.everyone().count())
        {
            return Err(Trouble::BrokeRules);
        }
        Ok(Self { seats: with_tidy_names(self.seats), bench: with_tidy_names(self.bench), ..self })
    }
}

/// `who`, with a name that is one short line.
pub(super) fn tidied(who: Who) -> Who {
    match who {
        Who::Person(name) => Who::Person(tidy(&name, Level::LONGEST_NAME)),
        bot => bot,
    }
}

pub(super) fn with_tidy_names(all: Vec<Occupant>) -> Vec<Occupant> {
    all.into_iter().map(|it| Occupant { who: tidied(it.who), ..it }).collect()
}
