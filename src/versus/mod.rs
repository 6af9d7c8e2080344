//! The rules of Versus: two to four tanks against each other, round after round.
//!
//! It is made of `game`'s tanks, walls and bullets, and neither original has it. A [`MatchData`] is
//! what the players choose, and a [`Match`] is that being played. Start at [`Round`]'s `tick`.

mod arena;
mod data;
mod drops;
mod event;
mod fighter;
mod gun;
mod laser;
mod maze;
mod maze_objects;
mod missile;
mod objects;
mod pick_up;
mod round;
#[cfg(test)]
mod scenarios;
mod unconfirmed;
mod venue;

pub use arena::Arena;
pub use data::{Fault, MatchData, Team};
pub use event::{Event, Kill};
pub use fighter::Fighter;
pub use laser::Laser;
pub use missile::Missile;
pub use pick_up::{PickUp, PickUpKind};
pub use round::{Phase, Round};
pub use venue::Venue;

use crate::game::{Command, LevelData, RulesVersion};
use crate::math::{Rng, Ticks};
use crate::seat::{Players, Seat};
use std::sync::Arc;

/// After so many drawn rounds in a row nobody is playing, and the match ends.
const MOST_DRAWS: u8 = 5;

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This team has won its rounds.
    Won(Team),
    /// Too many rounds in a row were drawn.
    Drawn,
    /// A player left.
    GaveUp,
}

/// What one tank has done in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The opponents that it has destroyed.
    pub kills: u32,
    /// Those of them by a shot that had bounced.
    pub bank_shots: u32,
    /// How often it has destroyed itself or a partner.
    pub own_goals: u32,
    /// How often it has fired.
    pub shots: u32,
}

/// One whole match. The same data and commands always give the same one.
#[derive(Clone, Debug, Hash)]
pub struct Match {
    data: Arc<MatchData>,
    /// Those of the venue's levels.
    arenas: Arc<[Arena]>,
    version: RulesVersion,
    round: Round,
    /// The rounds that have begun.
    rounds_begun: u32,
    /// The rounds that each team has won.
    wins: [u32; Players::MOST],
    draws_in_a_row: u8,
    tallies: [Tally; Players::MOST],
    /// When the shot struck that left one team alone, in the latest round that had one.
    deciding_kill: Option<Ticks>,
    /// The time until the next pick-up. It is not reset by a new round, or short rounds would have none.
    next_pick_up: Ticks,
    rng: Rng,
    ticks: Ticks,
    ending: Option<Ending>,
}

impl Match {
    /// The start of a match that has no [fault](MatchData::fault) for so many `players`.
    pub fn new(data: &Arc<MatchData>, players: Players) -> Self {
        Self::under(data, players, data.rules_version())
    }

    /// The same under the `version` of the rules that a recorded match names.
    pub fn under(data: &Arc<MatchData>, players: Players, version: RulesVersion) -> Self {
        let mut rng = Rng::new(data.seed);
        let arenas = data.venue.arenas(players).unwrap_or_default();
        let arena = arena_of_round(data, &arenas, 1, players, &mut rng);
        Self {
            round: Round::new(data, arena, players, version, &mut rng),
            arenas: arenas.into(),
            version,
            data: Arc::clone(data),
            rounds_begun: 1,
            wins: [0; Players::MOST],
            draws_in_a_row: 0,
            tallies: Default::default(),
            deciding_kill: None,
            next_pick_up: drops::wait(&mut rng),
            rng,
            ticks: Ticks::ZERO,
            ending: None,
        }
    }

    /// Plays 20 ms with one command for each seat, and adds what happened to `events`. It does
    /// nothing once the match has ended.
    pub fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        if self.round.is_over() {
            self.begin_the_next_round();
        }
        let before = events.len();
        self.round.tick(commands, events);
        if self.round.phase() == Phase::Fight {
            self.next_pick_up.count_down();
            if self.next_pick_up.is_zero() {
                self.round.drop_pick_up(&self.data.pick_ups, &mut self.rng, events);
                self.next_pick_up = drops::wait(&mut self.rng);
            }
        }
        self.ticks += Ticks(1);
        events[before..].iter().for_each(|event| self.keep_score(event));
        if commands.iter().any(|command| command.give_up) {
            self.ending.get_or_insert(Ending::GaveUp);
        }
    }

    fn begin_the_next_round(&mut self) {
        let players = self.players();
        self.rounds_begun += 1;
        let arena =
            arena_of_round(&self.data, &self.arenas, self.rounds_begun, players, &mut self.rng);
        self.round = Round::new(&self.data, arena, players, self.version, &mut self.rng);
        if self.data.handicap {
            for fighter in &mut self.round.fighters {
                let own = self.wins[fighter.team.index()];
                fighter.has_shield = self.wins.iter().any(|&other| other > own);
            }
        }
    }

    fn keep_score(&mut self, event: &Event) {
        match *event {
            Event::Fired(seat) => self.tallies[seat.index()].shots += 1,
            Event::Destroyed(Kill { victim, by: Some(by), bounces, .. }) => {
                let tally = &mut self.tallies[by.index()];
                if self.data.team(by) == self.data.team(victim) {
                    tally.own_goals += 1;
                } else {
                    tally.kills += 1;
                    tally.bank_shots += u32::from(bounces > 0);
                }
            }
            Event::Decided => self.deciding_kill = Some(self.ticks),
            Event::Scored(Some(team)) => {
                (self.wins[team.index()], self.draws_in_a_row) = (self.wins[team.index()] + 1, 0);
                self.ending =
                    (self.wins[team.index()] == self.data.rounds).then_some(Ending::Won(team));
            }
            Event::Scored(None) => {
                self.draws_in_a_row += 1;
                self.ending = (self.draws_in_a_row == MOST_DRAWS).then_some(Ending::Drawn);
            }
            _ => {}
        }
    }

    /// What was chosen for it.
    pub fn data(&self) -> &MatchData {
        &self.data
    }

    /// How many play.
    pub fn players(&self) -> Players {
        Players::ALL[self.round.fighters().len() - 1]
    }

    /// The round that is being played, or was played last.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The number of that round, from 1.
    pub fn round_number(&self) -> u32 {
        self.rounds_begun
    }

    /// The level that that round is in. A maze is none.
    pub fn level(&self) -> Option<&Arc<LevelData>> {
        self.data.venue.levels().get(self.data.turn_of(self.rounds_begun)?)
    }

    /// The rounds that the team of `seat` has won.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[self.data.team(seat).index()]
    }

    /// The seats of the team that has won the match.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        self.players()
            .seats()
            .filter(|&seat| self.ending == Some(Ending::Won(self.data.team(seat))))
    }

    /// What the tank in `seat` has done.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.tallies[seat.index()]
    }

    /// When the latest round was decided.
    pub fn deciding_kill(&self) -> Option<Ticks> {
        self.deciding_kill
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// How it ended; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The numbers that describe this state, for a replay's checksum.
    pub fn checksum_values(&self) -> Vec<i32> {
        let mut values = vec![self.ticks.0 as i32, self.rounds_begun as i32];
        for Fighter { seat, tank, .. } in self.round.fighters() {
            let Tally { kills, bank_shots, own_goals, shots } = self.tally(*seat);
            values.extend([tank.at.x, tank.at.y, tank.turret.steps()]);
            values.extend(
                [self.wins(*seat), kills, bank_shots, own_goals, shots].map(u32::cast_signed),
            );
        }
        values.extend(self.round.missiles().iter().flat_map(|it| [it.bullet.at.x, it.bullet.at.y]));
        values
    }
}

/// The one of `arenas` whose turn the round of this `number` is, or else a new maze.
fn arena_of_round(
    data: &MatchData,
    arenas: &[Arena],
    number: u32,
    players: Players,
    rng: &mut Rng,
) -> Arena {
    match data.turn_of(number).and_then(|turn| arenas.get(turn)) {
        Some(arena) if matches!(data.venue, Venue::Arenas(_)) => {
            arena.with_starts_for(players, rng)
        }
        Some(arena) => arena.clone(),
        None if data.venue == Venue::MazesWithObjects => Arena::maze_with_objects(players, rng),
        None => Arena::maze(players, rng),
    }
}
