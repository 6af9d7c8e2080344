//! What lies still in an arena: the floor, the walls and the edge, in the look of a theme.

use super::footprint::{self, Piece};
use super::scenery::{Scenery, cells, grain, scattered};
use crate::game::{LevelData, Theme, WallData, WallKind, Walls};
use crate::math::{Rect, SUBPIXELS};
use crate::view::theme::{BLACK, INK, rgb};
use crate::view::{Area, Color, Edge, Figure, Frame, MIDDLE, pos};

/// How much of a wall's front shows.
const FRONT: f32 = 9.0;
/// How much of the arena's edge shows inside it: as much as a bullet's centre keeps away.
const RIM: f32 = 6.0;
/// The wood of a crate.
pub(super) const WOOD: Color = rgb(0xdfae62);
/// A soft wall is the same in every theme.
const PADDING: Color = rgb(0x6b4f9e);
/// The walls that rise above the floor, and so cast a shadow and hide the water.
const TALL: [WallKind; 3] = [WallKind::Solid, WallKind::Crate, WallKind::Soft];
/// The most ripples in an arena, however large its lakes.
const MOST_RIPPLES: usize = 120;

/// An arena and the walls that stand in it, in pixels.
#[derive(Clone, PartialEq)]
pub struct Ground {
    /// How it looks.
    pub theme: Theme,
    /// From the origin.
    pub arena: Rect,
    /// They are cut off at the arena's edge.
    pub walls: Vec<WallData>,
    /// Whether nothing is drawn on the floor, since in a puzzle it would be taken for a clue.
    pub is_bare: bool,
}

impl Ground {
    /// An `arena` with these `walls`, and all of its theme's scenery.
    pub const fn new(theme: Theme, arena: Rect, walls: Vec<WallData>) -> Self {
        Self { theme, arena, walls, is_bare: false }
    }

    /// That of `level` as it begins.
    pub fn of(level: &LevelData, theme: Theme) -> Self {
        Self { is_bare: level.is_puzzle, ..Self::new(theme, level.arena(), level.walls.clone()) }
    }

    /// That of the `walls` which stand in a run.
    pub fn of_walls(walls: &Walls, theme: Theme) -> Self {
        let pixels = |subpixels: i32| subpixels / SUBPIXELS;
        let in_pixels = |it: Rect| {
            Rect::new(pixels(it.left), pixels(it.top), pixels(it.right), pixels(it.bottom))
        };
        let standing = walls
            .standing()
            .filter(|wall| wall.prop.is_none())
            .map(|wall| WallData { rect: in_pixels(wall.rect), kind: wall.kind });
        Self::new(theme, in_pixels(walls.arena()), standing.collect())
    }

    /// Draws all of it, and fills the rest of the `room` round it.
    pub fn draw(&self, frame: &mut Frame, room: Area) {
        self.floor(frame);
        self.draw_walls(frame);
        self.edge(frame, room);
    }

    /// Draws the floor, which may spill over the edge.
    pub(super) fn floor(&self, frame: &mut Frame) {
        let (scenery, arena) = (self.scenery(), Area::of_pixels(self.arena));
        frame.block(arena, 0.0, scenery.floor);
        (scenery.paving)(frame, arena);
        if self.is_bare {
            return;
        }
        (scenery.landmarks)(frame, arena);
        if frame.shows_detail() {
            for (seed, &(detail, count)) in (10..).zip(scenery.details) {
                let figure = detail();
                scattered(arena, count, seed)
                    .for_each(|at| frame.figure(figure.clone(), at.pose()));
            }
        }
    }

    /// Draws the walls alone.
    pub fn draw_walls(&self, frame: &mut Frame) {
        let scenery = self.scenery();
        // The ground beside water is wet, and beside molten metal it glows.
        for piece in footprint::pieces(self.rects(&[WallKind::Water])).iter().flatten() {
            for reach in [12.0, 8.0, 4.0] {
                frame.block(piece.area().grown(reach), reach, scenery.water.faded(0.09));
            }
        }
        self.each_piece(frame, WallKind::Water, scenery.water, |frame, piece| {
            pool(frame, piece, scenery)
        });
        let tall = footprint::pieces(self.rects(&TALL));
        for piece in tall.iter().flatten() {
            for step in [1.0, 2.0, 3.0, 4.0, 5.0] {
                frame.block(piece.area().moved(2.6 * step, 2.2 * step), 0.0, BLACK.faded(0.05));
            }
        }
        self.each_piece(frame, WallKind::Solid, scenery.wall, |frame, piece| {
            wall(frame, piece, scenery)
        });
        self.each_piece(frame, WallKind::Soft, PADDING, padding);
        for rect in self.rects(&[WallKind::Crate]) {
            wooden_crate(frame, Area::of_pixels(rect));
        }
    }

    /// Draws the arena's edge as a wall that is seen from above, and fills the `room` beyond it.
    pub(super) fn edge(&self, frame: &mut Frame, room: Area) {
        let (wall, arena) = (self.scenery().wall, Area::of_pixels(self.arena));
        // A picture may show a little more than its room, by rounding.
        let room = room.grown(4.0);
        for (edge, depth) in Edge::ALL.into_iter().zip([24.0, 28.0, 12.0, 12.0]) {
            frame.gradient(arena.strip(edge, RIM, depth), edge, BLACK.faded(0.18));
        }
        let beyond = [
            arena.x - room.x,
            arena.y - room.y,
            room.right() - arena.right(),
            room.bottom() - arena.bottom(),
        ];
        for (edge, width) in Edge::ALL.into_iter().zip(beyond).filter(|&(_, width)| width > 0.0) {
            frame.block(room.strip(edge, 0.0, width), 0.0, wall.mixed(INK, 0.72));
        }
        frame.outline(arena, 0.0, RIM, wall.mixed(INK, 0.5));
        frame.outline(arena, 0.0, RIM - 2.0, wall);
    }

    /// The places where the water has room for a ripple.
    pub fn ripple_places(&self) -> Vec<Area> {
        let pools = footprint::pieces(self.rects(&[WallKind::Water])).unwrap_or_default();
        let covers = self.rects(&TALL);
        let surface: f32 = pools.iter().map(|pool| pool.area().w * pool.area().h).sum();
        let gap = (surface / MOST_RIPPLES as f32).sqrt().max(38.0);
        let mut places = Vec::new();
        for room in pools
            .iter()
            .map(|pool| pool.area().inset(16.0, 12.0))
            .filter(|it| it.w.min(it.h) >= 0.0)
        {
            for cell in cells(room, pos(gap, gap)) {
                let mut rng = grain(cell);
                let at = cell.top_left()
                    + pos(rng.below(cell.w as u32) as f32, rng.below(cell.h as u32) as f32);
                places.push(Area::around(at, 22.0, 2.0));
            }
        }
        places.truncate(2 * MOST_RIPPLES);
        places.retain(|&place| !covers.iter().any(|&cover| Area::of_pixels(cover).overlaps(place)));
        places
    }

    /// Draws a ripple in each of `places`. They swell, drift and die away as the `seconds` pass.
    pub fn ripples(&self, frame: &mut Frame, places: &[Area], seconds: f32) {
        let foam = self.scenery().foam;
        for &place in places {
            let (swell, drift) = (seconds * 1.6 + place.x * 0.37 + place.y * 0.61).sin_cos();
            if swell > -0.3 {
                let at = place.center() - pos(drift * 4.0, 0.0);
                frame.block(Area::around(at, (swell + 0.3) * 12.0, place.h), 0.0, foam);
            }
        }
    }

    fn scenery(&self) -> &'static Scenery {
        Scenery::of(self.theme)
    }

    /// The parts inside the arena of the walls of these `kinds`.
    fn rects(&self, kinds: &[WallKind]) -> Vec<Rect> {
        let chosen = self.walls.iter().filter(|wall| kinds.contains(&wall.kind));
        chosen.filter_map(|wall| wall.rect.intersection(self.arena)).collect()
    }

    /// Draws the footprint of one `kind` piece by piece, or in a `plain` colour if it has too many.
    fn each_piece(
        &self,
        frame: &mut Frame,
        kind: WallKind,
        plain: Color,
        draw: impl Fn(&mut Frame, &Piece),
    ) {
        let rects = self.rects(&[kind]);
        match footprint::pieces(rects.clone()) {
            Some(pieces) => pieces.iter().for_each(|piece| draw(frame, piece)),
            None => rects.iter().for_each(|&rect| frame.block(Area::of_pixels(rect), 0.0, plain)),
        }
    }
}

fn wall(frame: &mut Frame, piece: &Piece, scenery: &Scenery) {
    let area = piece.area();
    // A sliver has no room for a brick.
    if area.w.min(area.h) < 8.0 {
        frame.block(area, 0.0, scenery.wall);
    } else {
        (scenery.masonry)(frame, area);
    }
    for front in piece.rims(Edge::Bottom, FRONT) {
        (scenery.front)(frame, front);
    }
    if frame.shows_detail() {
        for rim in Edge::ALL.into_iter().flat_map(|edge| piece.rims(edge, 1.0)) {
            frame.block(rim, 0.0, INK.faded(0.3));
        }
    }
}

/// Plump cushions, each with a button.
fn padding(frame: &mut Frame, piece: &Piece) {
    frame.block(piece.area(), 0.0, PADDING.darker(0.45));
    for cushion in cells(piece.area(), pos(30.0, 30.0)).map(|cell| cell.grown(-0.8)) {
        frame.block(cushion, 9.0, PADDING);
        if frame.shows_detail() && cushion.w.min(cushion.h) > 14.0 {
            frame.block(cushion.grown(-4.0).moved(-1.0, -1.5), 7.0, PADDING.lighter(0.16));
            frame.block(Area::around(cushion.center(), 4.0, 4.0), 2.0, PADDING.darker(0.35));
        }
    }
}

/// Water lies lower than the floor: it is shallow at its rims, and the far bank shows.
fn pool(frame: &mut Frame, piece: &Piece, scenery: &Scenery) {
    let (area, water) = (piece.area(), scenery.water);
    frame.block(area, 0.0, water);
    if area.w.min(area.h) >= 30.0 {
        for cell in cells(area, pos(70.0, 34.0)) {
            let mut rng = grain(cell);
            let width = cell.w * rng.between(35, 80) as f32 / 100.0;
            let current = Area::new(
                cell.x + rng.below((cell.w - width) as u32) as f32,
                cell.y + rng.below(cell.h as u32 - 12) as f32,
                width,
                12.0,
            );
            frame.block(current, 6.0, water.mixed(scenery.foam, 0.06 * rng.between(1, 4) as f32));
        }
    }
    for (width, strength) in [(13.0, 0.1), (8.0, 0.15), (3.0, 0.5)] {
        for rim in Edge::ALL.into_iter().flat_map(|edge| piece.rims(edge, width)) {
            frame.block(rim, 0.0, scenery.foam.faded(strength));
        }
    }
    for bank in piece.rims(Edge::Top, 7.0) {
        frame.block(bank, 0.0, water.mixed(INK, 0.55));
    }
}

/// Each crate is drawn by itself, since each breaks by itself.
fn wooden_crate(frame: &mut Frame, area: Area) {
    let lid = area.row(0.0, area.h - FRONT.min(area.h / 4.0));
    frame.block(area, 2.0, WOOD.darker(0.5));
    if lid.w.min(lid.h) < 16.0 {
        return frame.block(lid, 0.0, WOOD);
    }
    let planks = lid.grown(-5.0);
    frame.block(lid.grown(-1.0), 2.0, WOOD);
    frame.block(planks, 0.0, WOOD.darker(0.34));
    // A bounded number, however large the crate.
    for plank in cells(planks, pos((planks.w / 12.0).max(8.0), planks.h)) {
        frame.block(plank.inset(0.5, 1.0), 0.0, WOOD.darker(0.17));
    }
    let arm = (planks.w.min(planks.h) / 2.0 - 1.0).min(30.0).round();
    let brace = Figure::new().line(MIDDLE - pos(arm, -arm), pos(arm, -arm), 4.0, WOOD);
    frame.figure(brace, planks.center().pose());
}
