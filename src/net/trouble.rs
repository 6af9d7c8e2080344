//! Why there is no connection, or no longer one.

use super::PORT;
use crate::lang::{Lang, Say};
use std::io;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The other end left on purpose.
    Left,
    /// The room has another code.
    WrongCode,
    /// The room does not know this computer's ticket, and no code was given.
    NeedsCode,
    /// The other end could not show that it knows the code or the ticket.
    FalseRoom,
    /// Too many wait at the door.
    Crowded,
    /// The game to which this computer returns is no longer the room's.
    TooLate,
    /// The seats and the bench are full.
    Full,
    /// The host removed this computer.
    Removed,
    /// One end sent what it may not.
    BrokeRules,
    /// The same commands gave two different states.
    Mismatch,
    /// The other end fell silent.
    Lost,
    /// A thread that serves the connection has panicked, at either end.
    Crashed,
    /// There never was an other end.
    NoAnswer,
    /// No computer has the name that was given.
    UnknownName,
    /// The other end has another version of the game.
    OtherVersion,
    /// This computer gave no socket.
    Socket(io::ErrorKind),
}

impl Trouble {
    /// Those that one end tells the other, by their numbers.
    const TOLD: [Self; 10] = [
        Self::Left,
        Self::WrongCode,
        Self::Full,
        Self::Removed,
        Self::BrokeRules,
        Self::Mismatch,
        Self::Lost,
        Self::Crowded,
        Self::TooLate,
        Self::Crashed,
    ];

    pub(super) fn number(self) -> u32 {
        Self::TOLD.iter().take_while(|&&other| other != self).count() as u32
    }

    pub(super) fn of_number(number: u64) -> Self {
        let told = usize::try_from(number).ok().and_then(|index| Self::TOLD.get(index));
        told.copied().unwrap_or(Self::Lost)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Socket(error.kind())
    }
}

/// As a joiner hears it, or someone who tries to host.
impl Say for Trouble {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Left => lang.net_host_left(),
            Self::WrongCode => lang.net_wrong_code(),
            Self::NeedsCode => lang.net_needs_code(),
            Self::FalseRoom => lang.net_false_room(),
            Self::Crowded => lang.net_crowded(),
            Self::TooLate => lang.net_too_late(),
            Self::UnknownName => lang.net_unknown_name(),
            Self::Crashed => lang.net_crashed(),
            Self::Full => lang.net_full(),
            Self::Removed => lang.net_removed(),
            Self::BrokeRules => lang.net_broke_rules(),
            Self::Mismatch => lang.net_mismatch(),
            Self::Lost => lang.net_lost(),
            Self::NoAnswer => lang.net_no_answer(PORT),
            Self::OtherVersion => lang.net_other_version(env!("CARGO_PKG_VERSION")),
            Self::Socket(io::ErrorKind::AddrInUse) => lang.net_port_in_use(),
            Self::Socket(io::ErrorKind::AddrNotAvailable) => lang.net_not_our_address(),
            Self::Socket(cause) => lang.net_no_socket(&cause.to_string()),
        }
    }
}
