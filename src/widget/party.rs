//! Who takes part in a run at this computer, and with what.

use super::App;
use crate::bot::Bot;
use crate::file_manager::{Driver, Member, PlayerId};
use crate::lang::words;
use crate::run::{Author, Mode, Replay, Run, Setup};
use crate::seat::{Players, Seat};
use crate::session::{Controller, Session};

/// The people and bots in the seats of one run.
#[derive(Clone)]
pub struct Party {
    pub players: Players,
    /// One for each seat. Those who play without the page of seats have none, and the usual devices.
    members: Vec<Member>,
    /// The saved player in each seat, if there is one.
    saved: Vec<Option<PlayerId>>,
    authors: Vec<Author>,
}

impl Party {
    /// Whoever is logged in, and perhaps a nameless friend.
    pub fn usual(app: &App, players: Players) -> Self {
        let me = app.files.profile();
        Self {
            players,
            members: Vec::new(),
            saved: vec![Some(me.data().id())],
            authors: vec![me.author()],
        }
    }

    /// Those who play a level or a stage of `mode`.
    pub fn of_mode(app: &App, mode: Mode) -> Self {
        match app.coop_seats(mode) {
            Some(members) => Self::of(app, members),
            None => Self::usual(app, app.players_in(mode)),
        }
    }

    /// A saved player who has not given their password, or who has another seat, is a guest.
    pub fn of(app: &App, members: &[Member]) -> Self {
        let mut party =
            Self { members: members.to_vec(), ..Self::usual(app, Players::ALL[members.len() - 1]) };
        for member in &members[1..] {
            let (saved, author) = match member.driver {
                Driver::Bot(_) => (None, Author::Bot),
                Driver::Person(_, Some(id))
                    if app.may_play_as(id) && !party.saved.contains(&Some(id)) =>
                {
                    (Some(id), app.files.players.profile(id).author())
                }
                Driver::Person(..) => (None, Author::Person(String::new())),
            };
            party.saved.push(saved);
            party.authors.push(author);
        }
        party
    }

    /// Each saved player who takes part, and their seat.
    pub fn saved_players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        Seat::ALL.into_iter().zip(&self.saved).filter_map(|(seat, id)| Some((seat, (*id)?)))
    }

    /// What each tank is called. Without the page of seats, none has a name.
    pub fn names(&self, app: &App, setup: &Setup) -> Vec<String> {
        let name = |(seat, member): (Seat, &Member)| match member.driver {
            Driver::Bot(_) if setup.plain_level().is_some() => app.lang.bot(),
            Driver::Bot(strength) => words::strength(app.lang, strength),
            Driver::Person(..) => words::seat_name(app.lang, seat, self.authors.get(seat.index())),
        };
        Seat::ALL.into_iter().zip(&self.members).map(name).collect()
    }

    /// A run of `setup`, with everyone in their seat.
    pub fn session(&self, setup: Setup) -> Session {
        let controller =
            |seat: Seat| match self.members.get(seat.index()).map(|member| member.driver) {
                Some(Driver::Bot(strength)) => Bot::new(&setup, seat, strength)
                    .map_or(Controller::Local, |bot| Controller::Bot(Box::new(bot))),
                _ => Controller::Local,
            };
        let mut session = Session::new(setup.clone(), self.players, controller);
        for (seat, member) in Seat::ALL.into_iter().zip(&self.members) {
            session.local.assign(seat, member.device().into_iter().collect());
        }
        session
    }

    /// Their ended `run`, under their names.
    pub fn replay(&self, run: &Run) -> Option<Replay> {
        Some(Replay {
            partners: self.authors[1..].to_vec(),
            ..run.replay(self.authors[0].clone())?
        })
    }
}
