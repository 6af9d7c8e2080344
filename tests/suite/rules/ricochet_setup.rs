//! Small Ricochet levels built in code, and ways to play them. Places are in pixels.

use tank_battle::game::{
    Axis, Command, Direction, EnemyData, EnemyKind, Event, Game, LevelData, Prop, PropKind,
    StarScores, WallData, WallKind,
};
use tank_battle::math::{Angle, Rect, SUBPIXELS, Vec2};

/// The ticks in a second.
pub const SECOND: u32 = 50;

/// A level being built. Three stars take every enemy, and each is worth 100.
#[derive(Clone)]
pub struct Setup(pub LevelData);

impl Setup {
    /// An empty arena of the usual size, with the player at `x`, `y`.
    pub fn player_at(x: i32, y: i32) -> Self {
        let mut level = LevelData::default();
        level.player.at = Vec2::new(x, y);
        Self(level)
    }

    pub fn wall(mut self, kind: WallKind, [left, top, right, bottom]: [i32; 4]) -> Self {
        self.0.walls.push(WallData { rect: Rect::new(left, top, right, bottom), kind });
        self
    }

    pub fn solid(self, sides: [i32; 4]) -> Self {
        self.wall(WallKind::Solid, sides)
    }

    pub fn prop(mut self, kind: PropKind, x: i32, y: i32) -> Self {
        self.0.props.push(Prop { at: Vec2::new(x, y), kind });
        self
    }

    /// Adds an enemy that faces down.
    pub fn enemy(mut self, kind: EnemyKind, x: i32, y: i32) -> Self {
        let (at, seed) = (Vec2::new(x, y), self.0.enemies.len() as u32);
        self.0.enemies.push(EnemyData { dir: Axis::Vertical, at, seed, score: 100, kind });
        self.0.stars = StarScores([100, 100, self.0.total_score()]);
        self
    }

    /// Adds a sentry walled into the bottom right corner. It keeps a run going and does nothing.
    pub fn sealed_enemy(self) -> Self {
        let walled = self.solid([1220, 600, 1280, 620]).solid([1220, 620, 1240, 660]);
        walled.enemy(EnemyKind::Sentry, 1260, 640)
    }

    pub fn with(mut self, change: impl FnOnce(&mut LevelData)) -> Self {
        change(&mut self.0);
        self
    }

    pub fn start(&self) -> Game {
        assert_eq!(self.0.faults(), []);
        Game::new(&self.0)
    }
}

pub fn drive(direction: Direction) -> Command {
    Command { drive: Some(direction), ..Command::default() }
}

/// A shot so many degrees clockwise from "right".
pub fn fire(degrees: i32) -> Command {
    Command { shot: Some(Angle::new(Angle::steps_in(degrees))), ..Command::default() }
}

/// Incoming `command` for so many ticks, and gives what happened.
pub fn hold(game: &mut Game, command: Command, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&[command], &mut events));
    events
}

pub fn wait(game: &mut Game, ticks: u32) -> Vec<Event> {
    hold(game, Command::default(), ticks)
}

/// Gives `command` once and then waits.
pub fn once(game: &mut Game, command: Command, then_wait: u32) -> Vec<Event> {
    [hold(game, command, 1), wait(game, then_wait)].concat()
}

/// Waits until `done`, which must come within half a minute.
pub fn wait_until(game: &mut Game, done: impl Fn(&Game) -> bool) {
    for _ in 0..30 * SECOND {
        if done(game) {
            return;
        }
        wait(game, 1);
    }
    panic!("it never happened; the run's ending is {:?}", game.ending());
}

/// The nearest whole pixels.
pub fn pixels(at: Vec2) -> (i32, i32) {
    let round = |part: i32| (part + SUBPIXELS / 2).div_euclid(SUBPIXELS);
    (round(at.x), round(at.y))
}

/// Where bullets bounced.
pub fn bounces(events: &[Event]) -> Vec<(i32, i32)> {
    let place = |event: &Event| match *event {
        Event::Bounced(at) => Some(pixels(at)),
        _ => None,
    };
    events.iter().filter_map(place).collect()
}
