//! Keeping a joiner's ticket on the disk, so that a game that is started again gets its seat back.
//!
//! A game holds its ticket's file for as long as it runs. So a second copy on the same computer is
//! someone else, however long the first has been silent. In a browser the page keeps one ticket, for
//! whichever tab was opened last.

use super::in_a_page::{PageServices, page};
use super::message::{decode, encode};
use super::{Address, Ticket};
use crate::file_manager::HeldFile;
use crate::seat::Who;
use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A ticket is thrown away after this long, since its room has surely closed.
const LIFE: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct Stored {
    ticket: Ticket,
    /// The first player at this computer.
    who: Who,
    addresses: Vec<String>,
}

/// Where a ticket lies.
enum Pocket {
    File(HeldFile),
    Page(&'static dyn PageServices),
}

impl Pocket {
    /// The one whose ticket `suits` best, with what it holds.
    fn take(
        folder: Option<&Path>,
        suits: impl Fn(&[u8]) -> Option<bool>,
    ) -> Option<(Self, Stored)> {
        if let Some(page) = page() {
            let bytes = page.kept_ticket(LIFE).filter(|bytes| suits(bytes).is_some())?;
            return Some((Self::Page(page), decode(&bytes)?));
        }
        let file = HeldFile::take(folder?, LIFE, suits).ok()??;
        let stored = decode(&file.bytes)?;
        Some((Self::File(file), stored))
    }

    fn fill(folder: Option<&Path>, stored: &Stored) -> Option<Self> {
        if let Some(page) = page() {
            page.keep_ticket(Some(&encode(stored)));
            return Some(Self::Page(page));
        }
        HeldFile::create(folder?, encode(stored)).ok().map(Self::File)
    }

    fn empty(self) {
        match self {
            Self::File(file) => file.delete(),
            Self::Page(page) => page.keep_ticket(None),
        }
    }
}

/// One player's ticket for one room. If the disk fails, the way back after a restart is lost, and no more.
pub struct Wallet {
    folder: Option<PathBuf>,
    who: Who,
    addresses: Vec<String>,
    held: Option<(Pocket, Stored)>,
    /// The ticket that it was last given.
    kept: Option<Ticket>,
}

impl Wallet {
    /// Where the user's tickets are. That is not `datas`, which is handed to friends, and which a
    /// second copy of the game and the command line do not write to.
    pub fn usual_folder() -> Option<PathBuf> {
        ProjectDirs::from("", "", "tank-battle").map(|it| it.cache_dir().join("tickets"))
    }

    /// Takes from `folder` the ticket of `who` for the room at `addresses`. If there is none it takes
    /// their latest, since a room has several addresses, and a ticket tells another room nothing.
    pub fn open(folder: Option<PathBuf>, who: Who, addresses: &[Address]) -> Self {
        let addresses = Vec::from_iter(addresses.iter().map(Address::to_string));
        let suits = |bytes: &[u8]| {
            let stored = decode::<Stored>(bytes).filter(|stored| stored.who == who)?;
            Some(stored.is_for(&addresses))
        };
        let held = Pocket::take(folder.as_deref(), suits);
        Self { folder, who, addresses, held, kept: None }
    }

    /// The ticket that it holds.
    pub fn ticket(&self) -> Option<Ticket> {
        self.held.as_ref().map(|(_, stored)| stored.ticket)
    }

    /// The addresses by which the room of that ticket was joined.
    pub fn room(&self) -> Vec<Address> {
        let addresses = self.held.iter().flat_map(|(_, stored)| &stored.addresses);
        addresses.filter_map(|text| Address::parse(text)).collect()
    }

    /// Keeps the `ticket` with which the room has let the player in.
    pub(super) fn keep(&mut self, ticket: Ticket) {
        if self.kept.replace(ticket) == Some(ticket) {
            return;
        }
        let stored = Stored { ticket, who: self.who.clone(), addresses: self.addresses.clone() };
        let pocket = Pocket::fill(self.folder.as_deref(), &stored);
        // A page has one pocket, in which the new ticket has taken the old one's place.
        if !matches!(pocket, Some(Pocket::Page(_))) {
            self.discard();
        }
        self.held = pocket.map(|pocket| (pocket, stored));
    }

    /// Throws away the ticket if it is this room's, and else leaves it for its own.
    pub(super) fn discard(&mut self) {
        if let Some((pocket, stored)) = self.held.take()
            && (stored.is_for(&self.addresses) || Some(stored.ticket) == self.kept)
        {
            pocket.empty();
        }
    }
}

impl Stored {
    fn is_for(&self, addresses: &[String]) -> bool {
        self.addresses.iter().any(|address| addresses.contains(address))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_goes_to_the_next_game_of_the_same_player_once_its_own_has_ended() {
        let folder = tempfile::tempdir().unwrap();
        let open = |name: &str, address: &str| {
            let (who, address) = (Who::Person(name.into()), Address::parse(address).unwrap());
            Wallet::open(Some(folder.path().join("tickets")), who, &[address])
        };
        let (first, second) = (Ticket::random(), Ticket::random());
        let mut running = open("Ann", "10.0.0.1");
        running.keep(first);
        assert_eq!(open("Ann", "10.0.0.1").ticket(), None);
        drop(running);
        assert_eq!(open("Bea", "10.0.0.1").ticket(), None);
        assert_eq!(open("Ann", "the-same-room").ticket(), Some(first));

        open("Ann", "10.0.0.2").keep(second);
        let held = || ["10.0.0.1", "10.0.0.2"].map(|address| open("Ann", address).ticket());
        assert_eq!(held(), [Some(first), Some(second)]);
        open("Ann", "10.0.0.2").discard();
        assert_eq!(held(), [Some(first); 2]);

        for entry in std::fs::read_dir(folder.path().join("tickets")).unwrap() {
            let file = std::fs::File::options().write(true).open(entry.unwrap().path()).unwrap();
            file.set_modified(std::time::SystemTime::now() - 2 * LIFE).unwrap();
        }
        assert_eq!(held(), [None; 2]);
    }
}
