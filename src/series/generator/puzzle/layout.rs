//! Builds a level round a solution. It follows each bullet across the board, cell by cell, and puts
//! in its way whatever the next [`Part`] asks for. `None` means that there was no room.

use super::board::{Board, Tile, rect_of};
use super::idea::Part;
use crate::bot::puzzle::Move;
use crate::game::{
    Axis, Channel, EnemyData, EnemyKind, Gate, LevelData, Prop, PropKind, Slant, WallKind,
};
use crate::math::{Angle, Rng, Ticks, Vec2};

const HEADINGS: [Vec2; 4] = [Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(-1, 0), Vec2::new(0, -1)];
/// How many of a hundred cells of a canal have a mirror, and how many a portal.
const BENDS: u32 = 45;
const JUMPS: u32 = 5;
/// The scores of an enemy on open ground, and of one in a canal.
pub const EASY_SCORE: u32 = 100;
const HARD_SCORE: u32 = 200;

/// How the parts of one idea are tied to the rest of the level.
#[derive(Clone, Copy, Default)]
pub struct Wiring {
    /// That of its own gates, switches and plates.
    pub channel: Channel,
    /// That of a plate under its prize.
    pub plate: Option<Channel>,
    /// One more gate before its prize.
    pub lock: Option<Gate>,
}

/// A bullet on the board.
#[derive(Clone, Copy, Default)]
struct Cursor {
    cell: Vec2,
    heading: Vec2,
    is_in_canal: bool,
    bounces: u8,
}

/// A puzzle under construction.
#[derive(Clone)]
pub struct Layout {
    pub board: Board,
    /// It has no walls yet. Its `bounces` are the most that any shot needs.
    pub level: LevelData,
    /// The solution so far. The length of a `Wait` has yet to be found.
    pub moves: Vec<Move>,
    /// Whether it is still to get a [`Part::Bait`].
    pub needs_bait: bool,
    /// Where the last shot started.
    pub stand: Vec2,
    aim: Vec2,
    bullet: Cursor,
    /// The way that was not taken at the last fork.
    fork: Cursor,
    /// The cells of the last portal's pits.
    pits: Option<(Vec2, Vec2)>,
    /// What stands between the bullet and its next cell.
    door: Option<WallKind>,
}

impl Layout {
    pub fn new(board: Board, needs_bait: bool) -> Self {
        let level = LevelData { size: board.arena(), bounces: 0, ..LevelData::default() };
        let (stand, aim, bullet, fork) = Default::default();
        let (moves, pits, door) = Default::default();
        Self { board, level, moves, needs_bait, stand, aim, bullet, fork, pits, door }
    }

    pub fn add(&mut self, part: Part, wiring: Wiring, rng: &mut Rng) -> Option<()> {
        let channel = wiring.channel;
        match part {
            Part::Shot | Part::ShotFromPlate | Part::TimedShot => {
                let is_on_plate = part == Part::ShotFromPlate;
                self.go(self.board.any_cell(rng), is_on_plate.then_some(channel))?;
                self.moves.extend((part == Part::TimedShot).then_some(Move::Wait(Ticks::ZERO)));
                self.fire(rng.pick(&HEADINGS))?;
            }
            Part::QuickShot => {
                self.moves.push(Move::Wait(Ticks::ZERO));
                self.fire(aside(self.aim, rng))?;
            }
            Part::ShotBack => {
                let Cursor { cell, heading, bounces, .. } = self.bullet;
                let there = Move::Go(rect_of(cell).center().to_subpixels());
                self.moves.extend([Move::Settle, there, Move::Fire(Angle::of(-heading))]);
                self.fork.bounces = bounces;
            }
            Part::ShotFromTheSide => {
                let ((pit, twin), heading) = (self.pits?, aside(self.aim, rng));
                self.go(pit - heading * 4, None)?;
                self.fire(heading)?;
                self.bullet = Cursor { cell: twin, is_in_canal: true, ..self.bullet };
            }
            Part::StepAside | Part::StepOntoPlate => {
                let step = aside(self.aim, rng) * 2;
                self.board.claim(self.stand + step, Tile::Kept)?;
                let plate = (part == Part::StepOntoPlate).then_some(channel);
                self.moves.push(Move::Wait(Ticks::ZERO));
                self.drive(self.stand + step * 2, plate)?;
            }
            Part::Canal(cells) => {
                (0..cells + rng.between(0, 1)).try_for_each(|_| self.wind(rng))?;
            }
            Part::Field if self.door.is_some() => self.bullet.is_in_canal = false,
            Part::Field => self.advance(Tile::Kept)?,
            Part::ShutGate | Part::OpenGate => {
                self.door =
                    Some(WallKind::Gate(Gate { channel, starts_open: part == Part::OpenGate }));
            }
            Part::Portal => {
                self.advance(Tile::Taken)?;
                self.jump(rng)?;
            }
            Part::TurningMirror => {
                self.advance(Tile::CANAL)?;
                // Once it has turned, it sends a bullet that comes back straight on.
                self.fork = self.bullet;
                self.reflect(aside(self.bullet.heading, rng), PropKind::TurningMirror);
            }
            Part::Barrel => {
                self.object(PropKind::Barrel)?;
                self.fork = Cursor { heading: aside(self.bullet.heading, rng), ..self.bullet };
            }
            Part::OtherWay => self.bullet = self.fork,
            Part::SoftWall => self.door = Some(WallKind::Soft),
            Part::Switch => self.object(PropKind::Switch(channel))?,
            Part::Bait if !self.needs_bait => {}
            Part::Bait => {
                self.enemy(EnemyKind::Target, None)?;
                self.needs_bait = false;
                self.advance(Tile::Kept)?;
            }
            Part::Target => self.enemy(EnemyKind::Target, None)?,
            Part::Keeper => self.enemy(EnemyKind::Target, Some(channel))?,
            Part::Runner => {
                self.advance(Tile::Dock)?;
                self.enemy(EnemyKind::Runner, None)?;
                self.advance(Tile::Dock)?;
                self.prop(self.bullet.cell, PropKind::Plate(channel));
            }
            Part::Prize => {
                if let Some(lock) = wiring.lock {
                    if self.door.is_some() {
                        self.advance(Tile::CANAL)?;
                    }
                    self.door = Some(WallKind::Gate(lock));
                }
                self.enemy(EnemyKind::Target, wiring.plate)?;
            }
        }
        Some(())
    }

    /// Lets the last bullet land, and takes up a new stand.
    fn go(&mut self, cell: Vec2, plate: Option<Channel>) -> Option<()> {
        self.moves.push(Move::Settle);
        self.stand = cell;
        self.drive(cell, plate)
    }

    fn drive(&mut self, cell: Vec2, plate: Option<Channel>) -> Option<()> {
        self.board.claim(cell, if plate.is_some() { Tile::Taken } else { Tile::Kept })?;
        plate.into_iter().for_each(|channel| self.prop(cell, PropKind::Plate(channel)));
        self.moves.push(Move::Go(rect_of(cell).center().to_subpixels()));
        Some(())
    }

    fn fire(&mut self, heading: Vec2) -> Option<()> {
        self.moves.push(Move::Fire(Angle::of(heading)));
        self.aim = heading;
        self.bullet = Cursor { cell: self.stand, heading, ..Cursor::default() };
        self.advance(Tile::Kept)
    }

    /// Takes the bullet to its next cell, which becomes a `tile`.
    fn advance(&mut self, tile: Tile) -> Option<()> {
        let Cursor { cell, heading, .. } = self.bullet;
        let last = self.board.get(cell)?;
        self.board.claim(cell + heading * 2, tile)?;
        let between = match self.door.take() {
            Some(door) => Tile::Wall(door),
            None if last.is_open_ground() && tile.is_open_ground() => Tile::Kept,
            None if last == Tile::Dock && tile == Tile::Dock => Tile::Dock,
            None => Tile::CANAL,
        };
        self.bullet.cell += heading * 2;
        self.bullet.is_in_canal = !tile.is_open_ground();
        self.board.claim(cell + heading, between)
    }

    /// One more cell of canal. It bends by chance, and where it must.
    fn wind(&mut self, rng: &mut Rng) -> Option<()> {
        self.advance(Tile::CANAL)?;
        let Cursor { cell, heading, .. } = self.bullet;
        if !self.board.is_free(cell + heading * 2) || rng.chance(BENDS) {
            // Mirrors side by side are hard to read.
            let behind = rect_of(cell - heading * 2).center();
            if self.level.props.last().is_some_and(|prop| prop.at == behind) {
                return self.board.is_free(cell + heading * 2).then_some(());
            }
            let side = aside(heading, rng);
            let side = if self.board.is_free(cell + side * 2) { side } else { -side };
            self.reflect(side, PropKind::Mirror);
        } else if self.pits.is_none() && rng.chance(JUMPS) {
            self.jump(rng)?;
        }
        Some(())
    }

    /// Turns the bullet to this `heading`, by a `mirror` in its cell.
    fn reflect(&mut self, heading: Vec2, mirror: fn(Slant) -> PropKind) {
        let old = self.bullet.heading;
        let slant = if heading == Vec2::new(old.y, old.x) { Slant::Falling } else { Slant::Rising };
        self.prop(self.bullet.cell, mirror(slant));
        self.bullet.heading = heading;
        self.bullet.bounces += 1;
        self.level.bounces = self.level.bounces.max(self.bullet.bounces);
    }

    /// Takes the bullet to a new canal, by a portal in its cell.
    fn jump(&mut self, rng: &mut Rng) -> Option<()> {
        let (pit, twin) = (self.bullet.cell, self.board.any_cell(rng));
        self.board.claim(twin, Tile::CANAL)?;
        self.prop(pit, PropKind::Portal(rect_of(twin).center()));
        self.pits = Some((pit, twin));
        self.bullet = Cursor { cell: twin, is_in_canal: true, ..self.bullet };
        Some(())
    }

    fn object(&mut self, kind: PropKind) -> Option<()> {
        self.advance(if self.bullet.is_in_canal { Tile::CANAL } else { Tile::Taken })?;
        self.prop(self.bullet.cell, kind);
        Some(())
    }

    fn enemy(&mut self, kind: EnemyKind, plate: Option<Channel>) -> Option<()> {
        let (tile, score) = if self.bullet.is_in_canal {
            (Tile::Dock, HARD_SCORE)
        } else {
            (Tile::Taken, EASY_SCORE)
        };
        self.advance(tile)?;
        let Cursor { cell, heading, .. } = self.bullet;
        let dir = if heading.y == 0 { Axis::Horizontal } else { Axis::Vertical };
        self.level.enemies.push(EnemyData {
            dir,
            at: rect_of(cell).center(),
            seed: 0,
            score,
            kind,
        });
        plate.into_iter().for_each(|channel| self.prop(cell, PropKind::Plate(channel)));
        Some(())
    }

    fn prop(&mut self, cell: Vec2, kind: PropKind) {
        self.level.props.push(Prop { at: rect_of(cell).center(), kind });
    }
}

/// To the left of `heading`, or to its right.
fn aside(heading: Vec2, rng: &mut Rng) -> Vec2 {
    Vec2::new(-heading.y, heading.x) * rng.pick(&[-1, 1])
}
