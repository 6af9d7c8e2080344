//! How the tiles look: the Qt game's `drawMap`.
//!
//! A tile is drawn inside its own square, by what it and its neighbours are. So when a brick
//! goes, only the squares round it need to be drawn again.

use super::{MAP, MIDDLE, SIDE};
use crate::classic::{Tile, Tiles};
use crate::math::Vec2;
use crate::view::theme::{BLACK, INK, rgb};
use crate::view::{Area, Camera, Color, Figure, Frame, Pos, pos};

const FLOOR: Color = rgb(0x2a303b);
pub(super) const BRICK: Color = rgb(0xc8683f);
const MORTAR: Color = rgb(0x6e3826);
pub(super) const STEEL: Color = rgb(0xa9b3c1);
const WATER: Color = rgb(0x2f74bd);
const ICE: Color = rgb(0x9cc6dc);
const LEAF: Color = rgb(0x3a8f4a);
/// A tile that is smaller than this on the screen, in pixels, is one flat colour.
const LEAST_DETAILED: f32 = 11.0;

const LEFT: Vec2 = Vec2::new(-1, 0);
const UP: Vec2 = Vec2::new(0, -1);

/// The square of a cell.
pub(super) fn square(cell: Vec2) -> Area {
    let Pos { x, y } = Pos::of_pixels(cell) * SIDE;
    Area::new(x, y, SIDE, SIDE)
}

/// Draws 2×2 tiles of one kind, as large as fit in `area`: a sample for a palette.
pub fn swatch(frame: &mut Frame, tile: Tile, area: Area) {
    let cells = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Vec2::new(x, y));
    let mut tiles = Tiles::default();
    for cell in cells {
        tiles.set(cell, tile);
    }
    frame.through(Camera::fitting(pos(SIDE, SIDE) * 2.0, area), |frame| {
        for cell in cells {
            draw_tile(frame, &tiles, cell);
        }
    });
}

/// Draws every tile.
pub(super) fn draw_all(frame: &mut Frame, tiles: &Tiles) {
    if frame.camera.scale * SIDE >= LEAST_DETAILED {
        return Tiles::cells().for_each(|cell| draw_tile(frame, tiles, cell));
    }
    frame.block(Area::between(MIDDLE, MAP), 0.0, FLOOR);
    for (y, row) in (0..).zip(&tiles.0) {
        let mut x = 0;
        for run in row.chunk_by(Tile::eq) {
            if run[0] != Tile::Empty {
                let area = square(Vec2::new(x, y)).column(0.0, SIDE * run.len() as f32);
                frame.block(area, 0.0, [FLOOR, LEAF, ICE, BRICK, WATER, STEEL][run[0] as usize]);
            }
            x += run.len() as i32;
        }
    }
}

/// Draws the tile at `cell` over whatever was there.
pub(super) fn draw_tile(frame: &mut Frame, tiles: &Tiles, cell: Vec2) {
    let Some(tile) = tiles.get(cell) else { return };
    let area = square(cell);
    // Whether this tile's kind ends on that side.
    let ends = |step| tiles.get(cell + step).is_some_and(|other| other != tile);
    match tile {
        Tile::Empty => {
            let lighter = (cell.x / 2 + cell.y / 2) % 2 == 0;
            frame.block(area, 0.0, if lighter { FLOOR.lighter(0.02) } else { FLOOR });
            gravel(frame, cell);
        }
        Tile::Grass => {
            frame.block(area, 0.0, LEAF.darker(0.55));
            return leaves(frame, cell);
        }
        Tile::Ice => ice(frame, cell, ends),
        Tile::Water => water(frame, area, ends),
        Tile::Brick => return bricks(frame, cell, ends(-UP)),
        Tile::Steel => return steel(frame, area, ends(-UP)),
    }
    shadows(frame, tiles, cell);
}

/// What the walls above and to the left cast on a low tile.
fn shadows(frame: &mut Frame, tiles: &Tiles, cell: Vec2) {
    const DEPTH: f32 = 7.0;
    let wall = |step| tiles.get(cell + step).is_some_and(Tile::stops_bullets);
    let (area, shade) = (square(cell), BLACK.faded(0.3));
    let (top, side) = (area.row(0.0, DEPTH), area.column(0.0, DEPTH));
    if wall(UP) {
        frame.block(top.column(DEPTH, SIDE - DEPTH), 0.0, shade);
    }
    if wall(LEFT) {
        frame.block(side.row(DEPTH, SIDE - DEPTH), 0.0, shade);
    }
    if wall(UP + LEFT) {
        frame.block(top.within(side), 0.0, shade);
    }
}

/// A number that looks random but is always the same for a cell.
fn grain(cell: Vec2) -> i32 {
    (cell.x * 7 + cell.y * 13 + cell.x * cell.y * 5) % 11
}

/// Two courses, the lower one offset by half a brick.
fn bricks(frame: &mut Frame, cell: Vec2, shows_front: bool) {
    let area = square(cell);
    let fired = |cell| BRICK.mixed(rgb(0xe08a55), grain(cell) as f32 / 16.0);
    frame.block(area, 0.0, MORTAR);
    for (x, y, width, color) in [
        (1.0, 1.0, 22.0, fired(cell)),
        (0.0, 13.0, 11.0, fired(cell + Vec2::new(3, 1))),
        (13.0, 13.0, 11.0, fired(cell + Vec2::new(4, 1))),
    ] {
        let brick = area.column(x, width).row(y, 10.0);
        frame.block(brick, 0.0, color);
        frame.block(brick.row(0.0, 2.0), 0.0, color.lighter(0.16));
    }
    front(frame, area, shows_front);
}

/// The side of a wall that faces the viewer, where it `shows`.
fn front(frame: &mut Frame, area: Area, shows: bool) {
    if shows {
        frame.block(area.row(SIDE - 6.0, 6.0), 0.0, INK.faded(0.5));
    }
}

/// A few flat chips on some cells.
fn gravel(frame: &mut Frame, cell: Vec2) {
    if grain(cell) % 4 == 0 && (cell.x + cell.y * 2) % 3 == 0 {
        let chip = square(cell)
            .column(4.0 + grain(cell) as f32, 5.0)
            .row((cell.x * 5 % 12 + 4) as f32, 2.0);
        frame.block(chip, 0.0, FLOOR.lighter(0.09));
        frame.block(chip.moved(4.0, 4.0).column(0.0, 3.0), 0.0, FLOOR.lighter(0.06));
    }
}

fn steel(frame: &mut Frame, area: Area, shows_front: bool) {
    frame.block(area, 0.0, STEEL.darker(0.45));
    frame.block(Area { w: SIDE - 2.0, h: SIDE - 3.0, ..area }, 0.0, STEEL.lighter(0.55));
    frame.block(area.inset(2.0, 2.5).moved(0.0, -0.5), 0.0, STEEL);
    let rivets = [(-6.0, -6.5), (6.0, -6.5), (-6.0, 5.5), (6.0, 5.5)].into_iter();
    let dark = STEEL.darker(0.35);
    let rivets = rivets.fold(Figure::new(), |plate, (x, y)| plate.disc(pos(x, y), 1.5, dark));
    frame.figure(rivets, area.center().pose());
    front(frame, area, shows_front);
}

fn ice(frame: &mut Frame, cell: Vec2, ends: impl Fn(Vec2) -> bool) {
    let area = square(cell);
    frame.block(area, 0.0, ICE);
    rim(frame, area, ICE.lighter(0.5), ends);
    if grain(cell) % 3 == 0 {
        let color = ICE.lighter(0.55);
        let long = Figure::new().line(pos(-7.0, 4.0), pos(4.0, -7.0), 1.6, color);
        frame.figure(long.line(pos(0.0, 5.0), pos(5.0, 0.0), 1.6, color), area.center().pose());
    }
}

fn water(frame: &mut Frame, area: Area, ends: impl Fn(Vec2) -> bool) {
    frame.block(area, 0.0, WATER);
    rim(frame, area, WATER.lighter(0.25), &ends);
    if ends(UP) {
        frame.block(area.row(0.0, 5.0), 0.0, WATER.darker(0.35));
    }
}

/// A line along each side where a patch `ends`.
fn rim(frame: &mut Frame, area: Area, color: Color, ends: impl Fn(Vec2) -> bool) {
    for (step, strip) in [
        (UP, area.row(0.0, 2.0)),
        (-UP, area.row(SIDE - 2.0, 2.0)),
        (LEFT, area.column(0.0, 2.0)),
        (-LEFT, area.column(SIDE - 2.0, 2.0)),
    ] {
        if ends(step) {
            frame.block(strip, 0.0, color);
        }
    }
}

/// Waves that come and go on the water, as they are after so many `seconds`.
pub(super) fn ripples(frame: &mut Frame, tiles: &Tiles, seconds: f32) {
    if !tiles.0.as_flattened().contains(&Tile::Water) {
        return;
    }
    let foam = WATER.lighter(0.5);
    let crest = [pos(-7.0, 1.0), pos(-3.5, -1.0), pos(0.0, 1.0), pos(3.5, -1.0), pos(7.0, 1.0)];
    let wave = Figure::new().path(&crest, 1.8, foam);
    for cell in Tiles::cells().filter(|&cell| tiles.get(cell) == Some(Tile::Water)) {
        let (strength, drift) = (seconds * 1.8 + grain(cell) as f32).sin_cos();
        if strength > 0.0 {
            let at = square(cell).center() + pos(-2.5 * drift, (grain(cell) % 3 * 3 - 2) as f32);
            frame.figure(wave.clone(), at.pose().faded(strength));
        }
    }
}

/// The foliage of a grass tile. A tank under it shows only through the gaps.
pub(super) fn leaves(frame: &mut Frame, cell: Vec2) {
    let tint = LEAF.mixed(rgb(0x6db04a), (grain(cell) % 3) as f32 * 0.2);
    let mut bush = Figure::new();
    for (x, y) in [(-5.5, -5.5), (5.5, -5.5), (-5.5, 5.5), (5.5, 5.5)] {
        bush = bush.disc(pos(x, y), 6.5, tint.darker(0.22));
    }
    let top = pos((grain(cell) % 2 * 4 - 2) as f32, -1.5);
    bush = bush.disc(top, 8.0, tint).disc(top - pos(2.0, 2.5), 3.2, tint.lighter(0.16));
    frame.figure(bush, square(cell).center().pose());
}
