//! Who has each seat of a run. Settings, a room's messages and replays convert to it or from it.

use crate::file_manager::{Driver, FileManager, Member, PlayerId};
use crate::input::Device;
use crate::lang::{Lang, words};
use crate::net::{Occupant, Whereabouts, Who};
use crate::run::{Author, Mode, Replay, Run};
use crate::seat::{Players, Seat};

/// Whoever has one seat.
#[derive(Clone)]
struct Sitter {
    who: Who,
    saved: Option<PlayerId>,
    device: Option<Device>,
}

impl Sitter {
    fn guest(device: Option<Device>) -> Self {
        Self { who: Who::Person(String::new()), saved: None, device }
    }

    fn player(files: &FileManager, id: PlayerId, device: Option<Device>) -> Self {
        let name = files.players.profile(id).data().name().to_owned();
        Self { who: Who::Person(name), saved: Some(id), device }
    }
}

/// The people and bots of one series, by seat.
#[derive(Clone)]
pub struct LineUp(Vec<Sitter>);

impl LineUp {
    /// Whoever is logged in, and nameless friends, so many `players` in all. They share the devices
    /// in the usual way.
    pub fn usual(files: &FileManager, players: Players) -> Self {
        let mut sitters = vec![Sitter::player(files, files.player().id(), None)];
        sitters.resize(players.count(), Sitter::guest(None));
        Self(sitters)
    }

    /// Those who have taken seats on a page. The first is whoever is logged in, and a saved player
    /// who is gone or has another seat is a guest.
    pub fn of(files: &FileManager, members: &[Member]) -> Self {
        let mut sitters = vec![Sitter::player(files, files.player().id(), members[0].device())];
        for member in &members[1..] {
            let is_free = |id| {
                files.players.all().any(|player| player.id() == id)
                    && sitters.iter().all(|sitter| sitter.saved != Some(id))
            };
            let sitter = match member.driver {
                Driver::Bot(strength) => Sitter { who: Who::Bot(strength), ..Sitter::guest(None) },
                Driver::Person(device, Some(id)) if is_free(id) => {
                    Sitter::player(files, id, Some(device))
                }
                Driver::Person(device, _) => Sitter::guest(Some(device)),
            };
            sitters.push(sitter);
        }
        Self(sitters)
    }

    /// The same, where each saved player who `is_locked` plays as a guest.
    pub fn with_guests_for(mut self, is_locked: impl Fn(PlayerId) -> bool) -> Self {
        for sitter in self.0.iter_mut().filter(|sitter| sitter.saved.is_some_and(&is_locked)) {
            *sitter = Sitter::guest(sitter.device);
        }
        self
    }

    /// These people in the `seats` that a room has for this computer, among all the others.
    pub fn among(self, seats: &[Occupant]) -> Self {
        let mut own = self.0.into_iter();
        let sitter = |seat: &Occupant| {
            let here = if seat.whereabouts == Whereabouts::Here { own.next() } else { None };
            here.unwrap_or(Sitter { who: seat.who.clone(), ..Sitter::guest(None) })
        };
        Self(seats.iter().map(sitter).collect())
    }

    /// Those of them who can play `mode`, since a pack may mix levels and stages. No bot plays Classic.
    pub fn for_mode(&self, mode: Mode) -> Self {
        let can_play = |it: &&Sitter| mode != Mode::Classic || matches!(it.who, Who::Person(_));
        Self(self.0.iter().filter(can_play).take(mode.most_players().count()).cloned().collect())
    }

    /// How many they are.
    pub fn players(&self) -> Players {
        Players::ALL[self.0.len() - 1]
    }

    /// Who has each seat.
    pub fn people(&self) -> Vec<Who> {
        self.0.iter().map(|sitter| sitter.who.clone()).collect()
    }

    /// Each saved player of this computer who takes part, and their seat.
    pub fn saved_players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        Seat::ALL.into_iter().zip(&self.0).filter_map(|(seat, sitter)| Some((seat, sitter.saved?)))
    }

    /// The device of each seat. In the usual line-up none has one of its own, and this is empty.
    pub fn devices(&self) -> Vec<Option<Device>> {
        self.0.iter().filter(|_| self.have_taken_seats()).map(|sitter| sitter.device).collect()
    }

    /// What each tank is called in a run of `mode`. In the usual line-up none has a name.
    pub fn names(&self, lang: Lang, mode: Mode) -> Vec<String> {
        let name = |(seat, sitter): (Seat, &Sitter)| match sitter.who {
            Who::Bot(strength) if mode == Mode::Versus => words::strength(lang, strength),
            _ => words::seat_name(lang, seat, Some(&sitter.who.author())),
        };
        Seat::ALL.into_iter().zip(&self.0).filter(|_| self.have_taken_seats()).map(name).collect()
    }

    /// Their ended `run`, under their names.
    pub(super) fn replay(&self, run: &Run) -> Option<Replay> {
        let mut authors = self.0.iter().map(|sitter| sitter.who.author());
        let replay = run.replay(authors.next()?)?;
        let partners: Vec<Author> = authors.filter(|_| self.have_taken_seats()).collect();
        Some(Replay { partners, ..replay })
    }

    fn have_taken_seats(&self) -> bool {
        self.0.iter().any(|sitter| sitter.device.is_some())
    }
}
