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
    /// Every seat is taken.
    Full,
    /// A game is under way.
    Playing,
    /// The host removed this computer.
    Removed,
    /// One end sent what it may not.
    BrokeRules,
    /// The same commands gave two different states.
    Mismatch,
    /// The other end fell silent.
    Lost,
    /// There never was an other end.
    NoAnswer,
    /// The other end has another version of the game.
    OtherVersion,
    /// This computer gave no socket.
    Socket(io::ErrorKind),
}

impl Trouble {
    /// Those that one end tells the other, by their numbers.
    const TOLD: [Self; 8] = [
        Self::Left,
        Self::WrongCode,
        Self::Full,
        Self::Playing,
        Self::Removed,
        Self::BrokeRules,
        Self::Mismatch,
        Self::Lost,
    ];

    pub(super) fn number(self) -> u32 {
        Self::TOLD.iter().take_while(|&&other| other != self).count() as u32
    }

    pub(super) fn of_number(number: u64) -> Self {
        (0..)
            .zip(Self::TOLD)
            .find(|&(own, _)| own == number)
            .map_or(Self::Lost, |(_, trouble)| trouble)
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
            Self::Full => lang.net_full(),
            Self::Playing => lang.net_playing(),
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
