//! A run in progress: its clock, who sits in each seat, stepping, and going back. It draws nothing.
//!
//! Play, the editor's test, the ghost and the replay viewer are each a [`Session`]. They differ in
//! the [`Controller`] of each seat.
//!
//! A tick is *confirmed* once it has been played for good, or a seek has passed over it. The rules
//! only run forwards, so going back means playing confirmed ticks again. Those are not news, and
//! make no sound.

mod clock;
mod controller;
mod local;
mod pace;
mod player_input;

pub use clock::Clock;
pub use controller::Controller;
pub use local::LocalInput;
pub use pace::Pace;

use crate::game::Step;
use crate::math::{Angle, Ticks};
use crate::run::{Commands, Event, Replay, Run, Setup, Snapshot, World};
use crate::seat::{Players, Seat};
use std::rc::Rc;

/// How far to move a run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    /// A whole tick, or the rest of one.
    Tick,
    /// One of Ricochet's eight steps.
    Step,
}

/// What came of moving a run on.
pub struct Played {
    /// What happened.
    pub events: Vec<Event>,
    /// The step, if one was run alone.
    pub step: Option<Step>,
    /// Whether this is past the confirmed ticks, and so should be heard.
    pub is_news: bool,
}

/// A run, and all that drives it.
pub struct Session {
    /// Says how many ticks are due.
    pub clock: Clock,
    /// The keys, the mouse and the gamepads of this computer.
    pub local: LocalInput,
    run: Run,
    /// One for each seat.
    controllers: Vec<Controller>,
    start: Snapshot,
    confirmed: Ticks,
}

impl Session {
    /// A `setup` that has no fault, with the `controller` of each seat of so many `players`.
    pub fn new(
        setup: impl Into<Setup>,
        players: Players,
        controller: impl Fn(Seat) -> Controller,
    ) -> Self {
        let run = Run::new(setup, players);
        Self {
            clock: Clock::default(),
            local: LocalInput::new(run.players()),
            controllers: run.players().seats().map(controller).collect(),
            start: run.snapshot(),
            confirmed: Ticks::ZERO,
            run,
        }
    }

    /// `replay`, whose level has no faults, from its first tick.
    pub fn replaying(replay: &Replay) -> Self {
        let recording = Rc::new(replay.recording.clone());
        Self::new(replay.setup.clone(), recording.players, |_| {
            Controller::Recorded(Rc::clone(&recording))
        })
    }

    /// The level, the state of play and the commands so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        self.run.world()
    }

    /// Where each seat aims, `blend` of the way to the next tick. A mode without aiming has no aims.
    pub fn aims(&self, blend: f32) -> [Option<Angle>; Players::MOST] {
        Seat::ALL.map(|seat| {
            self.controllers.get(seat.index())?.aim(seat, self.world(), &self.local, blend)
        })
    }

    /// Asks each seat for its command, and moves the run on.
    pub fn advance(&mut self, how_far: Advance) -> Played {
        let is_news = !self.is_catching_up();
        let commands = Commands::of_each(self.run.players(), |seat| {
            self.controllers[seat.index()].command(seat, self.run.world(), &mut self.local)
        });
        let (step, events) = match how_far {
            Advance::Tick => (None, self.run.tick(commands)),
            Advance::Step => self.run.step(commands),
        };
        self.confirmed = self.confirmed.max(self.world().ticks());
        Played { events, step, is_news }
    }

    /// Ends the run with the score so far, unless it has ended.
    pub fn give_up(&mut self) {
        self.run.give_up();
        self.confirmed = self.world().ticks();
    }

    /// The ticks that are confirmed: where the run is, or where it is on its way to.
    pub fn confirmed(&self) -> Ticks {
        self.confirmed
    }

    /// Whether there are confirmed ticks to play. Nobody should wait for the clock meanwhile.
    pub fn is_catching_up(&self) -> bool {
        self.world().ticks() < self.confirmed && self.world().outcome().is_none()
    }

    /// The point that the run has reached.
    pub fn snapshot(&self) -> Snapshot {
        self.run.snapshot()
    }

    /// Rolls back to an earlier `snapshot`. The ticks since stay confirmed.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.run.restore(snapshot);
    }

    /// Goes back to the first tick, with nothing confirmed.
    pub fn restart(&mut self) {
        self.run.restore(&self.start);
        self.confirmed = Ticks::ZERO;
    }

    /// Makes the run [catch up](Session::is_catching_up) with `target`, which it has not passed.
    pub fn skip_to(&mut self, target: Ticks) {
        self.confirmed = target.max(self.world().ticks());
    }
}
