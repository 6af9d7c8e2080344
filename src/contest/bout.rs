//! One game of bots and programs, as fast as they answer, and what a foul means for it.

use super::{Contestant, Entrant};
use crate::game::Stars;
use crate::lang::{Lang, Say};
use crate::math::Ticks;
use crate::program::{Breakdown, Conditions, Foul, Program, Stop};
use crate::run::{Author, Commands, Mark, Notes, Outcome, Replay, Run, Setup};
use crate::seat::{Players, Seat};
use crate::session::Controller;
use crate::versus::{Match, Phase};

/// What the entrants of a bout are held to.
#[derive(Clone, Copy)]
pub struct Terms {
    /// How the programs are run.
    pub conditions: Conditions,
    /// The run is given up once it is this long. A level needs that, and a match ends by itself.
    pub longest: Option<Ticks>,
}

/// A game that is being played.
pub struct Bout {
    run: Run,
    /// One for each seat.
    contestants: Vec<Contestant>,
    longest: Option<Ticks>,
    stop: Option<Stop>,
}

/// How a bout came out.
pub struct Finished {
    /// The run, which has ended.
    pub run: Run,
    /// The foul of each seat, if it made one.
    pub fouls: Vec<Option<Foul>>,
    /// What each seat drew and said, if that was kept.
    pub notes: Vec<Notes>,
    /// What ended it, if the rules did not.
    pub stop: Option<Stop>,
}

impl Bout {
    /// Seats one of the `entrants` in a level, or two to four in a match. `setup` has no fault.
    pub fn start(setup: &Setup, entrants: &[&Entrant], terms: Terms) -> Result<Self, Breakdown> {
        let players = Players::ALL[entrants.len() - 1];
        let mut contestants = Vec::new();
        for (seat, entrant) in players.seats().zip(entrants) {
            let mut contestant = Contestant::start(entrant, terms.conditions)?;
            contestant.sit(setup, seat, players);
            contestants.push(contestant);
        }
        Ok(Self {
            contestants,
            run: Run::new(setup.clone(), players),
            longest: terms.longest,
            stop: None,
        })
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        self.run.world().ticks()
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.run.world().outcome().is_some()
    }

    /// The foul of each seat so far.
    pub fn fouls(&self) -> impl Iterator<Item = Option<&Foul>> {
        self.contestants.iter().map(|contestant| contestant.program()?.foul())
    }

    /// What the programs asked to have drawn before the latest tick.
    pub fn marks(&self) -> Vec<Mark> {
        self.programs().flat_map(Program::marks).cloned().collect()
    }

    fn programs(&self) -> impl Iterator<Item = &Program> {
        self.contestants.iter().filter_map(Contestant::program)
    }

    /// Asks each seat in turn, plays one tick, and gives its commands.
    pub fn tick(&mut self) -> Result<Commands, Breakdown> {
        let world = self.run.world();
        let ask = |seat: Seat| self.contestants[seat.index()].command(seat, world);
        let mut commands = Commands::of_each(world.players(), ask);
        if let Some(breakdown) = self.programs().find_map(Program::breakdown) {
            return Err(breakdown.clone());
        }
        self.stop = self.reason_to_stop();
        if self.stop.is_some() {
            commands = Commands::give_up(world.mode(), world.players());
        }
        self.run.tick(commands);
        Ok(commands)
    }

    /// The tank of a program that is out stands still while the others play on, so the replay has
    /// the same winner. That must never be the tank that is out.
    fn reason_to_stop(&self) -> Option<Stop> {
        let world = self.run.world();
        let is_out = |seat: Seat| self.fouls().nth(seat.index()).flatten().is_some();
        if world.players().seats().all(is_out)
            || world.versus().and_then(about_to_win).is_some_and(is_out)
        {
            Some(Stop::Foul)
        } else if self.longest.is_some_and(|longest| world.ticks() + Ticks(1) >= longest) {
            Some(Stop::TooLong)
        } else if world.versus().is_none() {
            self.programs().find_map(Program::used_up).map(Stop::OutOfTime)
        } else {
            None
        }
    }

    /// Lets the programs go. A run that has not ended is one that a foul has decided.
    pub fn finish(mut self) -> Finished {
        let stop = if self.is_over() { self.stop } else { Some(Stop::Foul) };
        self.run.give_up();
        let fouls = self.fouls().map(Option::<&Foul>::cloned).collect();
        let notes = vec![Notes::default(); self.contestants.len()];
        let mut finished = Finished { run: self.run, fouls, notes, stop };
        for (seat, contestant) in finished.run.players().seats().zip(&mut self.contestants) {
            if let Contestant::Program(program) = contestant {
                program.say_goodbye(finished.run.world(), finished.has_won(seat), stop);
                finished.notes[seat.index()] = program.take_notes();
            }
        }
        finished
    }
}

/// The seat that wins the match if it outlives this round's last moments.
fn about_to_win(fight: &Match) -> Option<Seat> {
    let survivor = fight.round().living().next()?.seat;
    let is_match_point = fight.wins(survivor) + 1 == fight.data().rounds;
    (is_match_point && fight.round().phase() == Phase::Aftermath).then_some(survivor)
}

impl Finished {
    /// Whether `seat` has won. A foul loses, and so the last seat without one wins a match.
    pub fn has_won(&self, seat: Seat) -> bool {
        let is_in = |seat: Seat| self.fouls[seat.index()].is_none();
        let Some(fight) = self.run.world().versus() else {
            return is_in(seat) && self.outcome().is_some_and(|outcome| outcome.won());
        };
        let is_last_in = fight.players().seats().all(|other| other == seat || !is_in(other));
        is_in(seat) && (is_last_in || fight.winners().any(|winner| winner == seat))
    }

    /// The outcome of a level. After a foul it has no stars and no score.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.run.world().outcome()?;
        let has_foul = self.fouls.iter().any(Option::is_some);
        Some(if has_foul { Outcome { stars: Stars::NONE, score: 0, ..outcome } } else { outcome })
    }

    /// How it ended. The replay of one that was stopped gives up, which no program did.
    pub fn ending_words(&self, lang: Lang) -> String {
        match self.stop {
            Some(Stop::Foul) => lang.program_ended_by_a_foul(),
            Some(Stop::TooLong) => lang.program_ended_too_long(),
            Some(Stop::OutOfTime(limit)) => lang.program_ended_out_of_time(limit.as_secs()),
            None => self.outcome().map(|outcome| outcome.ending.say(lang)).unwrap_or_default(),
        }
    }

    /// The notes of `seat`, with any foul of it told in `lang` as their last message.
    pub fn notes_of(&self, seat: Seat, lang: Lang) -> Notes {
        let mut notes = self.notes[seat.index()].clone();
        if let Some(foul) = &self.fouls[seat.index()] {
            notes.say(foul.tick, &foul.offence.say(lang));
        }
        notes
    }

    /// The replay, unless the run was too long to record.
    pub fn replay(&self) -> Option<Replay> {
        let partners = vec![Author::Bot; self.run.players().count() - 1];
        Some(Replay { partners, ..self.run.replay(Author::Bot)? })
    }
}
