//! A way through a puzzle as a person would tell it, and the commands that it comes to.

use crate::game::{Command, Ending, Event, Game, LevelData, RouteMap, Side, Tank};
use crate::math::{Angle, SUBPIXELS, Ticks, Vec2};
use crate::run::{self, Author, Level, Replay, Run};
use crate::seat::{Players, Seat};

/// The spacing of the places that a tank can be sent to.
const SPACING: i32 = 10 * SUBPIXELS;
/// No move takes longer than this.
const PATIENCE: Ticks = Ticks::from_seconds(30);
/// A tank stands for so long before and after each shot, as a person's does.
const STEADYING: Ticks = Ticks::from_millis(120);

/// One thing to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Drive to this place, in subpixels, if there is a way.
    Go(Vec2),
    /// Fire, as soon as the gun is loaded.
    Fire(Angle),
    /// Lay a mine.
    LayMine,
    /// Stand for so long.
    Wait(Ticks),
    /// Stand until every bullet has landed, and every barrel and mine has gone off.
    Settle,
}

/// A run of one player that is made move by move. A clone can go on in another way.
#[derive(Clone)]
pub struct Rehearsal {
    /// How it stands.
    pub game: Game,
    /// One for each tick so far.
    pub commands: Vec<Command>,
    /// All that has happened, and when.
    pub events: Vec<(Ticks, Event)>,
}

impl Rehearsal {
    /// The start of `level`, which has no faults.
    pub fn new(level: &LevelData) -> Self {
        Self { game: Game::new(level), commands: Vec::new(), events: Vec::new() }
    }

    /// `level` after these `moves`.
    pub fn of(level: &LevelData, moves: &[Move]) -> Self {
        let mut rehearsal = Self::new(level);
        moves.iter().for_each(|&it| rehearsal.make(it));
        rehearsal
    }

    /// Makes one move, or as much of it as there is before the run ends.
    pub fn make(&mut self, it: Move) {
        match it {
            Move::Go(place) => self.go(place),
            Move::Fire(aim) => {
                self.wait(STEADYING);
                self.wait_until(|game| game.can_fire(Seat::FIRST) || game.bullets_left() == 0);
                self.tick(Command { shot: Some(aim), ..Command::default() });
                self.wait(STEADYING);
            }
            Move::LayMine => self.tick(Command { mine: true, ..Command::default() }),
            Move::Wait(time) => self.wait(time),
            Move::Settle => self.wait_until(|game| {
                let is_burning = !game.mines().is_empty() || game.walls().has_lit_barrels();
                game.bullets(Side::Player).is_empty() && !is_burning
            }),
        }
    }

    /// Plays one tick, unless the run has ended.
    pub fn tick(&mut self, command: Command) {
        if self.game.ending().is_none() {
            let mut events = Vec::new();
            self.game.tick(&[command], &mut events);
            self.commands.push(command);
            self.events.extend(events.into_iter().map(|event| (self.game.ticks(), event)));
        }
    }

    /// Whether no enemy is left.
    pub fn is_clear(&self) -> bool {
        self.game.ending() == Some(Ending::Cleared)
    }

    /// The ways to `goal`, round the walls and the enemies that stand still.
    pub fn ways_to(&self, goal: Vec2) -> RouteMap {
        let parked = self.game.enemies().iter().filter(|it| it.is_alive() && !it.kind.drives());
        let parked = parked.map(|enemy| enemy.tank.hull());
        RouteMap::new(self.game.walls(), parked, Tank::SIDE, SPACING, &[goal])
    }

    /// It, as the bot's run of `level`. One that has not ended is given up.
    pub fn replay(&self, level: &Level) -> Option<Replay> {
        let mut run = Run::new(level.clone(), Players::One);
        for &command in &self.commands {
            run.tick(run::Command::Ricochet(command));
        }
        run.give_up();
        run.replay(Author::Bot)
    }

    fn go(&mut self, place: Vec2) {
        let (mut ways, mut changes) = (self.ways_to(place), self.game.walls().changes());
        for _ in 0..PATIENCE.0 {
            // A gate that moves may open a shorter way, or cut this one.
            if changes != self.game.walls().changes() {
                (ways, changes) = (self.ways_to(place), self.game.walls().changes());
            }
            let drive = ways.direction(self.game.player().at, self.game.walls());
            if drive.is_none() || self.game.ending().is_some() {
                return;
            }
            self.tick(Command { drive, ..Command::default() });
        }
    }

    fn wait(&mut self, time: Ticks) {
        (0..time.0).for_each(|_| self.tick(Command::default()));
    }

    fn wait_until(&mut self, is_done: impl Fn(&Game) -> bool) {
        let latest = self.game.ticks() + PATIENCE;
        while !is_done(&self.game) && self.game.ending().is_none() && self.game.ticks() < latest {
            self.tick(Command::default());
        }
    }
}
