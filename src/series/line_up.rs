//! Who has each seat of a run. Settings, a room's messages and replays convert to it or from it.

use crate::file_manager::{FileManager, Member, PlayerId};
use crate::input::Device;
use crate::lang::{Lang, words};
use crate::run::{Author, Mode, Replay, Run};
use crate::seat::{Players, Seat, Who};

/// The people and bots of one series, by seat and under their names.
#[derive(Clone)]
pub struct LineUp(Vec<Member>);

impl LineUp {
    /// Whoever is logged in, and nameless friends, so many `players` in all. They share the devices
    /// in the usual way.
    pub fn usual(files: &FileManager, players: Players) -> Self {
        Self::of(files, &vec![Member::new(Who::GUEST); players.count()])
    }

    /// Those who have taken seats on a page. The first is whoever is logged in, and a saved player
    /// who is gone or has another seat is a guest.
    pub fn of(files: &FileManager, members: &[Member]) -> Self {
        let mut seated: Vec<Member> = Vec::new();
        for member in members {
            let is_free = |id| seated.iter().all(|other| other.player != Some(id));
            let chosen =
                files.players.all().find(|it| member.player == Some(it.id()) && is_free(it.id()));
            let player = if seated.is_empty() { Some(files.player()) } else { chosen };
            let who = player.map_or(member.who.clone(), |it| Who::Person(it.name().to_owned()));
            seated.push(Member { who, player: player.map(|it| it.id()), ..*member });
        }
        Self(seated)
    }

    /// The same, where each saved player who `is_locked` plays as a guest.
    pub fn with_guests_for(mut self, is_locked: impl Fn(PlayerId) -> bool) -> Self {
        for member in self.0.iter_mut().filter(|member| member.player.is_some_and(&is_locked)) {
            (member.who, member.player) = (Who::GUEST, None);
        }
        self
    }

    /// These people among all in a room. `seats` says who has each, and whether that is one of them.
    pub fn among(self, seats: impl Iterator<Item = (Who, bool)>) -> Self {
        let mut own = self.0.into_iter();
        let member = |(who, is_own): (Who, bool)| {
            if is_own { own.next() } else { None }.unwrap_or(Member::new(who))
        };
        Self(seats.map(member).collect())
    }

    /// Those of them who can play `mode`, since a pack may mix levels and stages. No bot plays Classic.
    pub fn for_mode(&self, mode: Mode) -> Self {
        let can_play = |it: &&Member| mode != Mode::Classic || matches!(it.who, Who::Person(_));
        Self(self.0.iter().filter(can_play).take(mode.most_players().count()).cloned().collect())
    }

    /// How many they are.
    pub fn players(&self) -> Players {
        Players::ALL[self.0.len() - 1]
    }

    /// Who has each seat.
    pub fn people(&self) -> Vec<Who> {
        self.0.iter().map(|member| member.who.clone()).collect()
    }

    /// Each saved player of this computer who takes part, and their seat.
    pub fn saved_players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        Seat::ALL.into_iter().zip(&self.0).filter_map(|(seat, member)| Some((seat, member.player?)))
    }

    /// The device of each seat. In the usual line-up none has one of its own, and this is empty.
    pub fn devices(&self) -> Vec<Option<Device>> {
        self.0.iter().filter(|_| self.have_taken_seats()).map(|member| member.device).collect()
    }

    /// What each tank is called in a run of `mode`. In the usual line-up none has a name.
    pub fn names(&self, lang: Lang, mode: Mode) -> Vec<String> {
        let is_alone = |who: &Who| self.0.iter().filter(|other| other.who == *who).count() == 1;
        let name = |(seat, member): (Seat, &Member)| match member.who {
            // A strength and a number together would not fit above a match.
            Who::Bot(strength) if mode == Mode::Versus && is_alone(&member.who) => {
                words::strength(lang, strength)
            }
            _ => words::seat_name(lang, seat, Some(&Author::from(&member.who))),
        };
        let seats = Seat::ALL.into_iter().zip(&self.0).filter(|_| self.have_taken_seats());
        words::told_apart(seats.map(name).collect())
    }

    /// Their ended `run`, under their names.
    pub(super) fn replay(&self, run: &Run) -> Option<Replay> {
        let mut authors = self.0.iter().map(|member| Author::from(&member.who));
        let replay = run.replay(authors.next()?)?;
        let partners: Vec<Author> = authors.filter(|_| self.have_taken_seats()).collect();
        Some(Replay { partners, ..replay })
    }

    /// Whether all of them are at other computers.
    pub fn is_only_watched(&self) -> bool {
        self.0.iter().all(|member| member.player.is_none() && member.device.is_none())
    }

    fn have_taken_seats(&self) -> bool {
        self.is_only_watched() || self.0.iter().any(|member| member.device.is_some())
    }
}
