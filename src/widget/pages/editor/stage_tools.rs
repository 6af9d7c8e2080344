//! Classic's side of the editor: brushes for the tiles, and the fields of the enemies.

use super::layout::{self, CANVAS, Rows};
use crate::classic::{BASE, ENEMY_SPAWNS, EnemyKind, PLAYER_SPAWNS, Stage, Tile, Tiles};
use crate::editor::Flip;
use crate::editor::stage::{self as edit, LAST_CELL};
use crate::input::PointerAction;
use crate::lang::Lang;
use crate::lang::words;
use crate::math::Vec2;
use crate::ui::{Button, Fields, Ui};
use crate::view::theme::{BLUE, DIM, GOLD, GREEN, RED, SMALL, WHITE};
use crate::view::{Area, Camera, Frame, Pos, classic, pos};

/// The tiles in the toolbar, the commonest first.
const TILES: [Tile; 6] =
    [Tile::Brick, Tile::Steel, Tile::Water, Tile::Grass, Tile::Ice, Tile::Empty];

/// What a press on the map paints.
#[derive(Clone, Copy, PartialEq)]
enum Brush {
    /// A square of so many tiles a side, wherever the pointer goes.
    Square(i32),
    Rectangle,
    Fill,
}

/// A stroke under way.
struct Stroke {
    start: Vec2,
    last: Vec2,
    before: Box<Tiles>,
}

pub struct StageTools {
    tile: Tile,
    brush: Brush,
    stroke: Option<Stroke>,
}

impl Default for StageTools {
    fn default() -> Self {
        Self { tile: Tile::Brick, brush: Brush::Square(2), stroke: None }
    }
}

impl StageTools {
    pub fn show(&mut self, ui: &mut Ui, fields: &mut Fields, stage: &mut Stage) {
        let mut rows = Rows::begin(&mut ui.frame);
        for (index, tile) in TILES.into_iter().enumerate() {
            let icon = |frame: &mut Frame, at| {
                let square = Area::around(at, 32.0, 32.0);
                classic::swatch(frame, tile, square);
                frame.outline(square.grown(1.0), 0.0, 1.0, DIM);
            };
            let name = words::tile(ui.lang, tile);
            if layout::tool(ui, (index, TILES.len()), &name, tile == self.tile, icon) {
                self.tile = tile;
            }
        }
        self.canvas(ui, stage);
        self.brushes(ui, &mut rows, &mut stage.tiles);
        enemy_fields(ui, fields, &mut rows, stage);
    }

    /// Ends the stroke that is under way.
    pub fn let_go(&mut self) {
        self.stroke = None;
    }

    /// What the chosen brush does, in one line.
    pub fn advice(&self, lang: Lang) -> String {
        match self.brush {
            Brush::Square(_) => lang.advice_brush(),
            Brush::Rectangle => lang.advice_rectangle(),
            Brush::Fill => lang.advice_fill(),
        }
    }

    fn canvas(&mut self, ui: &mut Ui, stage: &mut Stage) {
        // One unit of this camera is one tile.
        let side = Tiles::SIDE as f32;
        let camera = Camera::fitting(pos(side, side), CANVAS);
        let over =
            ui.pointer.is_some_and(|at| camera.area(Area::new(0.0, 0.0, side, side)).contains(at));
        let cell = ui.pointer.map(|pointer| camera.point_under(pointer)).map(|Pos { x, y }| {
            Vec2::new((x as i32).clamp(0, LAST_CELL.x), (y as i32).clamp(0, LAST_CELL.y))
        });
        if let (Some(action), Some(cell)) = (ui.pointer_action(), cell) {
            if action == PointerAction::Press && over {
                ui.focus.clear();
                self.stroke =
                    Some(Stroke { start: cell, last: cell, before: Box::new(stage.tiles.clone()) });
            }
            self.paint_to(&mut stage.tiles, cell);
            self.stroke.take_if(|_| action == PointerAction::Release);
        }
        classic::preview(&mut ui.frame, stage, CANVAS);
        let cells = |from: Vec2, side: i32| {
            camera.area(Area::between(
                Pos::of_pixels(from),
                Pos::of_pixels(from + Vec2::new(side, side)),
            ))
        };
        for line in (2..Tiles::SIDE).step_by(2).map(|line| line as f32) {
            let map = cells(Vec2::ZERO, Tiles::SIDE as i32);
            ui.frame.block(map.column(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
            ui.frame.block(map.row(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
        }
        let sealed = stage.sealed_spawns();
        let spawns = ENEMY_SPAWNS
            .map(|spawn| (spawn, DIM))
            .into_iter()
            .chain(PLAYER_SPAWNS.map(|s| (s, GREEN)));
        for (spawn, color) in spawns.chain([(BASE, GOLD)]) {
            let (width, color) = if sealed.contains(&spawn) { (4.0, RED) } else { (1.0, color) };
            ui.frame.outline(cells(spawn, 2), 6.0, width, color);
        }
        if let Some(cell) = cell.filter(|_| over) {
            let side = if let Brush::Square(side) = self.brush { side } else { 1 };
            ui.frame.outline(cells(aligned(cell, side), side), 2.0, 2.0, BLUE);
        }
    }

    fn paint_to(&mut self, tiles: &mut Tiles, cell: Vec2) {
        let Some(stroke) = &mut self.stroke else { return };
        match self.brush {
            Brush::Square(side) => {
                // A quick hand skips cells between two reports of the pointer.
                let (from, to) = (Pos::of_pixels(stroke.last), Pos::of_pixels(cell));
                let steps = (to - from).length().ceil().max(1.0);
                for at in (0..=steps as u8).map(|step| from.towards(to, f32::from(step) / steps)) {
                    let corner = aligned(Vec2::new(at.x.round() as i32, at.y.round() as i32), side);
                    edit::paint(tiles, corner, corner + Vec2::new(side - 1, side - 1), self.tile);
                }
            }
            Brush::Rectangle => {
                tiles.clone_from(&stroke.before);
                edit::paint(tiles, stroke.start, cell, self.tile);
            }
            Brush::Fill => edit::fill(tiles, stroke.start, self.tile),
        }
        stroke.last = cell;
    }

    fn brushes(&mut self, ui: &mut Ui, rows: &mut Rows, tiles: &mut Tiles) {
        let lang = ui.lang;
        rows.heading(&mut ui.frame, &lang.brush());
        let (upper, lower) = (rows.next(), rows.next());
        for (id, area, label, brush) in [
            ("small brush", upper.split(0, 2, 8.0), "1 × 1".to_owned(), Brush::Square(1)),
            ("large brush", upper.split(1, 2, 8.0), "2 × 2".to_owned(), Brush::Square(2)),
            ("rectangle", lower.split(0, 2, 8.0), lang.rectangle(), Brush::Rectangle),
            ("fill", lower.split(1, 2, 8.0), lang.fill(), Brush::Fill),
        ] {
            if Button::new(id, label).sized(SMALL).chosen(brush == self.brush).show(ui, area) {
                self.brush = brush;
            }
        }
        let row = rows.next();
        for (index, sign, letter, flip) in
            [(0, "→", 'h', Flip::Sideways), (1, "↓", 'v', Flip::UpsideDown)]
        {
            let clicked = Button::new(("mirror", index), lang.mirror(sign))
                .sized(SMALL)
                .show(ui, row.split(index, 2, 8.0));
            if clicked || ui.letter(letter) {
                edit::mirror(tiles, flip);
            }
        }
    }
}

/// The top left cell of the brush of this `side` that covers `cell`.
fn aligned(cell: Vec2, side: i32) -> Vec2 {
    Vec2::new(cell.x / side, cell.y / side) * side
}

fn enemy_fields(ui: &mut Ui, fields: &mut Fields, rows: &mut Rows, stage: &mut Stage) {
    let lang = ui.lang;
    rows.next();
    rows.heading(&mut ui.frame, &lang.twenty_enemies());
    for kind in EnemyKind::ALL {
        let area = rows.field(&mut ui.frame, &words::classic_kind(lang, kind));
        if let Some(count) = fields.number(
            ui,
            ("count", kind as usize),
            area,
            stage.mix.of(kind).into(),
            0..=Stage::ENEMIES.into(),
            1,
        ) {
            stage.mix = edit::with_count(stage.mix, kind, count as u8);
        }
    }
    let area = rows.field(&mut ui.frame, &lang.pressure());
    let range = (*Stage::PRESSURE.start()).into()..=(*Stage::PRESSURE.end()).into();
    if let Some(pressure) = fields.number(ui, "pressure", area, stage.pressure.into(), range, 1) {
        stage.pressure = pressure as u8;
    }
    let area = rows.field(&mut ui.frame, &lang.seed());
    if let Some(seed) = fields.number(ui, "seed", area, stage.seed.into(), 0..=u32::MAX.into(), 1) {
        stage.seed = seed as u32;
    }
}
