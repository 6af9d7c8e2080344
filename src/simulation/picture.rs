//! A sight as a small picture, in which each kind of thing has a grey of its own.
//!
//! The game's own picture would take a thousand times as long, and most of it is for people.

use super::sight::{Ground, Kind, Sight};
use crate::classic::{TILE, Tile, Tiles};
use crate::game::{Wall, WallKind};
use crate::math::{Rect, Vec2};

/// Its size in pixels. The arena fills it as far as it can from the top left corner, keeping its shape.
pub const WIDTH: usize = 96;
pub const HEIGHT: usize = 54;

const FLOOR: u8 = 0;
const ICE_OR_GRASS: u8 = 15;
const WATER: u8 = 35;
const BREAKABLE: u8 = 55;
const SOLID: u8 = 80;
const OBJECT: u8 = 100;
const OWN_TANK: u8 = 255;

const fn grey_of(kind: Kind) -> u8 {
    match kind {
        Kind::Base => 120,
        Kind::Item => 140,
        Kind::Explosive => 160,
        Kind::Enemy => 180,
        Kind::EnemyBullet => 205,
        Kind::OwnBullet => 230,
    }
}

/// Adds it to `out`, a byte a pixel and row by row.
pub fn write(sight: &Sight, out: &mut Vec<u8>) {
    let (start, bounds) = (out.len(), sight.ground.bounds());
    out.resize(start + WIDTH * HEIGHT, SOLID);
    let pixel = |length: i32, pixels: usize| (length as usize).div_ceil(pixels) as i32;
    let pixel = match sight.ground {
        Ground::Arena(_) => pixel(bounds.right, WIDTH).max(pixel(bounds.bottom, HEIGHT)),
        Ground::Stage(_) => TILE / 2,
    };
    let mut canvas = Canvas { pixels: &mut out[start..], pixel };
    canvas.fill(bounds, FLOOR);
    match sight.ground {
        Ground::Arena(walls) => {
            walls.standing().for_each(|it| canvas.fill(it.rect, grey_of_wall(it)))
        }
        Ground::Stage(tiles) => {
            for cell in Tiles::cells() {
                if let Some(grey) = tiles.get(cell).and_then(grey_of_tile) {
                    canvas.fill(Rect::between(cell * TILE, (cell + Vec2::new(1, 1)) * TILE), grey);
                }
            }
        }
    }
    if sight.is_alive {
        canvas.fill(sight.hull, OWN_TANK);
        // The way that it faces matters in a stage, and a square does not show it.
        let muzzle = sight.hull.center() + sight.barrel.step(sight.hull.size().x * 2 / 3);
        canvas.fill(Rect::around(muzzle, 0), OWN_TANK);
    }
    sight.things.iter().for_each(|thing| canvas.fill(thing.rect, grey_of(thing.kind)));
}

struct Canvas<'a> {
    pixels: &'a mut [u8],
    /// The side of a pixel in the arena.
    pixel: i32,
}

impl Canvas<'_> {
    /// However small `rect` is, it gets a pixel.
    fn fill(&mut self, rect: Rect, grey: u8) {
        let span = |low: i32, high: i32, most: usize| {
            let nearest =
                |edge: i32| ((edge + self.pixel / 2) / self.pixel).clamp(0, most as i32) as usize;
            let first = nearest(low).min(most - 1);
            first..nearest(high).max(first + 1)
        };
        let columns = span(rect.left, rect.right, WIDTH);
        for row in span(rect.top, rect.bottom, HEIGHT) {
            self.pixels[row * WIDTH..][columns.clone()].fill(grey);
        }
    }
}

const fn grey_of_wall(wall: Wall) -> u8 {
    match wall.kind {
        _ if wall.prop.is_some() => OBJECT,
        WallKind::Water => WATER,
        WallKind::Crate => BREAKABLE,
        WallKind::Solid | WallKind::Soft | WallKind::Gate(_) => SOLID,
    }
}

const fn grey_of_tile(tile: Tile) -> Option<u8> {
    match tile {
        Tile::Empty => None,
        Tile::Grass | Tile::Ice => Some(ICE_OR_GRASS),
        Tile::Water => Some(WATER),
        Tile::Brick => Some(BREAKABLE),
        Tile::Steel => Some(SOLID),
    }
}
