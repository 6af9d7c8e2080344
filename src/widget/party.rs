//! Who takes part in a run, and with what.

use super::App;
use crate::file_manager::{Driver, Member, PlayerId};
use crate::input::Device;
use crate::lang::{Lang, words};
use crate::net::{SharedExchange, Who};
use crate::run::{Author, LevelKind, Replay, Run, Setup};
use crate::seat::{Players, Seat};
use crate::session::{Controller, Session};

/// This computer's part in a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It is the only one.
    Alone,
    /// It decides what a room plays.
    Host,
    /// It plays what its host decides.
    Joiner,
}

/// Whoever has one seat.
#[derive(Clone)]
struct Sitter {
    who: Who,
    saved: Option<PlayerId>,
    device: Option<Device>,
}

/// The people and bots in the seats of one run.
#[derive(Clone)]
pub struct Party {
    pub players: Players,
    pub role: Role,
    /// One for each seat. Without a page of seats there is only the first, and it has no device.
    sitters: Vec<Sitter>,
    exchange: Option<SharedExchange>,
}

impl Party {
    /// Whoever is logged in, and perhaps a nameless friend, on the usual devices.
    pub fn usual(app: &App, players: Players) -> Self {
        let me = app.files.player();
        let sitter =
            Sitter { who: Who::Person(me.name().to_owned()), saved: Some(me.id()), device: None };
        Self { players, role: Role::Alone, sitters: vec![sitter], exchange: None }
    }

    /// Those who play a level or a stage of `kind`.
    pub fn of_kind(app: &App, kind: LevelKind) -> Self {
        match app.coop_seats(kind) {
            Some(members) => Self::of(app, members),
            None => Self::usual(app, app.players_in(kind)),
        }
    }

    /// A saved player who has not given their password, or who has another seat, is a guest.
    pub fn of(app: &App, members: &[Member]) -> Self {
        let mut party = Self::usual(app, Players::ALL[members.len() - 1]);
        party.sitters[0].device = members[0].device();
        for member in &members[1..] {
            let (saved, who) = match member.driver {
                Driver::Bot(strength) => (None, Who::Bot(strength)),
                Driver::Person(_, Some(id))
                    if app.may_play_as(id)
                        && party.saved_players().all(|(_, other)| other != id) =>
                {
                    (Some(id), Who::Person(app.files.players.profile(id).data().name().to_owned()))
                }
                Driver::Person(..) => (None, Who::Person(String::new())),
            };
            party.sitters.push(Sitter { who, saved, device: member.device() });
        }
        party
    }

    /// These people in the seats that the game of `exchange` has for them, among all the others.
    pub fn in_a_room(self, exchange: SharedExchange, role: Role) -> Self {
        let (game, mut own) = (exchange.borrow(), self.sitters.into_iter());
        let sitter = |seat: Seat| {
            let other =
                Sitter { who: game.seats[seat.index()].who.clone(), saved: None, device: None };
            if game.is_own(seat) { own.next().unwrap_or(other) } else { other }
        };
        let sitters = game.players().seats().map(sitter).collect();
        Self { players: game.players(), role, sitters, exchange: Some(exchange.clone()) }
    }

    /// Who they are, to another computer.
    pub fn people(&self) -> Vec<Who> {
        self.sitters.iter().map(|sitter| sitter.who.clone()).collect()
    }

    /// Each saved player of this computer who takes part, and their seat.
    pub fn saved_players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        Seat::ALL
            .into_iter()
            .zip(&self.sitters)
            .filter_map(|(seat, sitter)| Some((seat, sitter.saved?)))
    }

    /// What each tank is called. Without a page of seats, none has a name.
    pub fn names(&self, lang: Lang, setup: &Setup) -> Vec<String> {
        let name = |(seat, sitter): (Seat, &Sitter)| match sitter.who {
            Who::Bot(strength) if setup.plain_level().is_none() => words::strength(lang, strength),
            _ => words::seat_name(lang, seat, Some(&sitter.who.author())),
        };
        Seat::ALL
            .into_iter()
            .zip(&self.sitters)
            .filter(|_| self.has_own_devices())
            .map(name)
            .collect()
    }

    fn has_own_devices(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.device.is_some())
    }

    /// A run of `setup`, with everyone in their seat.
    pub fn session(&self, setup: Setup) -> Session {
        let controller = |seat: Seat| match self.sitters.get(seat.index()) {
            Some(&Sitter { who: Who::Bot(strength), .. }) => {
                Controller::bot(&setup, seat, strength)
            }
            _ => Controller::Local,
        };
        let mut session = match &self.exchange {
            Some(exchange) => Session::over_network(exchange, controller),
            None => Session::new(setup.clone(), self.players, controller),
        };
        for (seat, sitter) in
            Seat::ALL.into_iter().zip(&self.sitters).filter(|_| self.has_own_devices())
        {
            session.local.assign(seat, sitter.device.into_iter().collect());
        }
        session
    }

    /// Their ended `run`, under their names.
    pub fn replay(&self, run: &Run) -> Option<Replay> {
        let mut authors: Vec<Author> =
            self.sitters.iter().map(|sitter| sitter.who.author()).collect();
        let partners = authors.split_off(1);
        Some(Replay { partners, ..run.replay(authors.pop()?)? })
    }
}
