//! A run in progress: its clock, who sits in each seat, stepping, and going back. It draws nothing.
//!
//! Play, the editor's test, the ghost and the replay viewer are each a [`Session`]. They differ in
//! the [`Controller`] of each seat.
//!
//! A tick is *confirmed* once it has been played for good, or a seek has passed over it. The rules
//! only run forwards, so going back means playing confirmed ticks again. Those are not news, and
//! make no sound.
//!
//! Over a network it is the host that confirms a tick, and the picture runs ahead of that.

mod broadcast;
mod clock;
mod controller;
mod easing;
mod host_link;
mod local;
mod pace;
mod player_input;
mod rollback;

pub use broadcast::{Audience, Broadcast, Turn};
pub use clock::Clock;
pub use controller::{Controller, bot};
pub use host_link::HostLink;
pub use local::{Gesture, LocalInput};
pub use pace::Pace;
pub use player_input::Aim;
pub use rollback::Guesswork;

use crate::math::{Angle, Ticks};
use crate::run::{Commands, Event, Replay, Run, Setup, Snapshot, Step, World};
use crate::seat::{Players, Seat};
use host_link::Remote;
use rollback::Rollback;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// How far to move a run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    /// A whole tick, or the rest of one.
    Tick,
    /// One step of a tick.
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
    /// The keys, the mouse, the gamepads and the touch screen of this computer.
    pub local: LocalInput,
    run: Run,
    /// One for each seat, or `None` where that takes the `local` input.
    controllers: Vec<Option<Box<dyn Controller>>>,
    start: Snapshot,
    confirmed: Ticks,
    /// Over a network, the ticks after those of `run`.
    rollback: Option<Rollback>,
}

impl Session {
    /// A `setup` that has no fault, with the `controller` of each seat of so many `players`.
    /// A seat without one takes the input of this computer.
    pub fn new(
        setup: impl Into<Setup>,
        players: Players,
        controller: impl Fn(Seat) -> Option<Box<dyn Controller>>,
    ) -> Self {
        Self::of(Run::new(setup, players), controller)
    }

    fn of(run: Run, controller: impl Fn(Seat) -> Option<Box<dyn Controller>>) -> Self {
        Self {
            clock: Clock::default(),
            local: LocalInput::new(run.players()),
            controllers: run.players().seats().map(controller).collect(),
            start: run.snapshot(),
            confirmed: Ticks::ZERO,
            rollback: None,
            run,
        }
    }

    /// `replay`, whose level has no faults, from its first tick.
    pub fn replaying(replay: &Replay) -> Self {
        let recording = Rc::new(replay.recording.clone());
        Self::of(Run::repeating(replay), |_| Some(Box::new(Rc::clone(&recording))))
    }

    /// The game of `link`, with the `controller` of each seat that is at this computer.
    pub fn over_network(
        link: &Rc<RefCell<impl HostLink + 'static>>,
        controller: impl Fn(Seat) -> Option<Box<dyn Controller>>,
    ) -> Self {
        let game = link.borrow();
        let session = Self::new(game.setup().clone(), game.players(), |seat| {
            if game.is_own(seat) { controller(seat) } else { Some(Box::new(Remote(link.clone()))) }
        });
        Self { rollback: Some(Rollback::new(link.clone(), session.world())), ..session }
    }

    /// How well it has guessed the other computers' commands; `None` if there are none.
    pub fn guesswork(&self) -> Option<Guesswork> {
        self.rollback.as_ref().map(|rollback| rollback.guesswork)
    }

    /// Whether it is played over a network, and so waits for nobody here.
    pub fn is_networked(&self) -> bool {
        self.rollback.is_some()
    }

    /// Whether someone at this computer has `seat`.
    pub fn is_local(&self, seat: Seat) -> bool {
        matches!(self.controllers.get(seat.index()), Some(None))
    }

    /// The state to draw. Over a network it is ahead of the [confirmed one](Session::world).
    pub fn shown(&self) -> &World {
        self.running_ahead().map_or(self.world(), |rollback| &rollback.easing.shown)
    }

    /// Plays all that a host has confirmed, unseen and unheard.
    pub fn catch_up_with_the_host(&mut self) {
        if let Some(rollback) = &mut self.rollback {
            rollback.confirm(&mut self.run, usize::MAX);
        }
    }

    fn running_ahead(&self) -> Option<&Rollback> {
        self.rollback.as_ref().filter(|_| self.world().outcome().is_none())
    }

    /// The ticks to play `now`, at `speed` times real time unless a host sets the pace.
    pub fn ticks_due(&mut self, now: Duration, speed: f64) -> u32 {
        match &self.rollback {
            Some(rollback) if self.world().outcome().is_none() => {
                rollback.ticks_due(&self.run, &mut self.clock, now)
            }
            _ => self.clock.ticks_due(now, speed),
        }
    }

    /// The level, the state of play and the commands so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        self.run.world()
    }

    /// Where each seat aims, `blend` of the way to the next tick. Only a living tank with a turret does.
    pub fn aims(&self, blend: f32) -> [Option<Angle>; Players::MOST] {
        Seat::ALL.map(|seat| {
            let controller = self.controllers.get(seat.index())?;
            // A host still passes on the last aim of a tank that has died.
            self.shown().tank(seat)?;
            let own = match controller {
                Some(controller) => controller.aim(seat, self.shown(), blend),
                None => self.local.aim(self.shown(), seat),
            };
            own.or_else(|| self.running_ahead()?.easing.aim(seat, blend))
        })
    }

    /// Asks each seat for its command, and moves the run on.
    pub fn advance(&mut self, how_far: Advance) -> Played {
        let (is_news, aims) = (!self.is_catching_up(), self.aims(1.0));
        let mut ask = |world: &World| {
            Commands::of_each(world.players(), |seat| match &mut self.controllers[seat.index()] {
                Some(controller) => controller.command(seat, world),
                None => self.local.command(seat, world),
            })
        };
        let played = match (&mut self.rollback, how_far) {
            (Some(rollback), _) => rollback.advance(&mut self.run, aims, ask),
            (None, Advance::Tick) => {
                Played { events: self.run.tick(ask(self.run.world())), step: None, is_news }
            }
            (None, Advance::Step) => {
                let (step, events) = self.run.step(ask(self.run.world()));
                Played { events, step, is_news }
            }
        };
        self.confirmed = self.confirmed.max(self.world().ticks());
        played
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

    /// The state before its first tick.
    pub fn start(&self) -> &World {
        self.start.world()
    }

    /// The point that the run has reached.
    pub fn snapshot(&self) -> Snapshot {
        self.run.snapshot()
    }

    /// Rolls back to an earlier `snapshot`. The ticks since stay confirmed.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.run.restore(snapshot);
    }

    /// Goes back to an earlier `snapshot` for good. A bot has plans for a future that is gone, so each
    /// seat gets a fresh `controller`.
    pub fn rewind(
        &mut self,
        snapshot: &Snapshot,
        controller: impl Fn(Seat) -> Option<Box<dyn Controller>>,
    ) {
        self.run.restore(snapshot);
        self.confirmed = self.world().ticks();
        self.controllers = self.run.players().seats().map(controller).collect();
    }

    /// Takes note that the run has had an assist.
    pub fn mark_assisted(&mut self) {
        self.run.is_assisted = true;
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
