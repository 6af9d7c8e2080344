//! Classic's side of the editor: brushes for the tiles, and a box of them to move.

use super::layout::{self, AIDS, CANVAS, Rows};
use super::stage_fields;
use crate::classic::{BASE, ENEMY_SPAWNS, PLAYER_SPAWNS, Stage, Tile, Tiles};
use crate::editor::Flip;
use crate::editor::stage::{self as edit, CELLS, Patch};
use crate::input::{Input, Key, PointerAction};
use crate::lang::{Lang, words};
use crate::math::{Rect, Vec2};
use crate::run::Level;
use crate::seat::Players;
use crate::ui::{Button, Fields, Ui};
use crate::view::theme::{BLUE, BODY, DIM, GOLD, GREEN, RED, SMALL, WHITE};
use crate::view::{Area, Camera, Frame, Pos, classic, pos};
use crate::widget::Request;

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
    /// It paints nothing, but lifts a box of tiles and moves it.
    Select,
}

/// A stroke under way.
struct Stroke {
    start: Vec2,
    last: Vec2,
    before: Box<Tiles>,
    /// Whether it began on the selection, and so moves it.
    carries: bool,
}

pub struct StageTools {
    tile: Tile,
    brush: Brush,
    stroke: Option<Stroke>,
    selection: Option<Patch>,
    /// What a key or a click has asked for in this pass.
    pub request: Option<Request>,
}

impl Default for StageTools {
    fn default() -> Self {
        Self {
            tile: Tile::Brick,
            brush: Brush::Square(2),
            stroke: None,
            selection: None,
            request: None,
        }
    }
}

impl StageTools {
    /// Where the result of a run is written: beside the map.
    pub const RESULT: Area = Area::new(CANVAS.x + 4.0, CANVAS.bottom() - 100.0, 150.0, 96.0);

    pub fn show(&mut self, ui: &mut Ui, fields: &mut Fields, stage: &mut Stage) {
        let mut rows = Rows::begin(&mut ui.frame, fields);
        for (index, tile) in TILES.into_iter().enumerate() {
            let icon = |frame: &mut Frame, at| {
                let square = Area::around(at, 32.0, 32.0);
                classic::swatch(frame, tile, square);
                frame.outline(square.grown(1.0), 0.0, 1.0, DIM);
            };
            let name = words::tile(ui.lang, tile);
            if layout::tool(ui, (index, TILES.len()), &name, tile == self.tile, icon) {
                self.tile = tile;
                if self.brush == Brush::Select {
                    self.brush = Brush::Square(2);
                }
            }
        }
        // Another brush, or undo, lets go of the selection.
        self.selection.take_if(|patch| self.brush != Brush::Select || patch.laid() != stage.tiles);
        self.keys(ui, &mut stage.tiles);
        self.canvas(ui, stage);
        let test = Button::new("test for two", ui.lang.test_for_two()).sized(BODY);
        if test.show(ui, AIDS.column(0.0, 150.0)) {
            self.request = Some(Request::Test(stage.clone().into(), Players::Two));
        }
        let (hint, placeholder) = (AIDS.column(158.0, AIDS.w - 158.0), ui.lang.hint_placeholder());
        let text = &mut stage.texts.hint;
        rows.fields.text(ui, "hint", hint, text, Level::LONGEST_HINT, placeholder);
        self.brushes(ui, &mut rows, &mut stage.tiles);
        stage_fields::show(ui, &mut rows, stage);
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
            Brush::Select => lang.advice_select_tiles(),
        }
    }

    /// The arrows move the selection, and Delete clears it.
    fn keys(&mut self, ui: &mut Ui, tiles: &mut Tiles) {
        let is_free = !ui.focus.is_typing() && self.stroke.is_none();
        let Some(key) = ui.input().and_then(Input::held_key).filter(|_| is_free) else { return };
        let deletes = matches!(key, Key::DELETE | Key::BACKSPACE);
        match (&mut self.selection, key.arrow().map(|arrow| arrow.step())) {
            (Some(patch), Some((x, y))) => {
                patch.shift(Vec2::new(x, y));
                *tiles = patch.laid();
            }
            (Some(patch), None) if deletes => *tiles = patch.beneath(),
            (None, _) if deletes => {
                self.request = Some(Request::Toast(ui.lang.select_something_first()))
            }
            _ => return,
        }
        ui.consume_input();
    }

    fn canvas(&mut self, ui: &mut Ui, stage: &mut Stage) {
        // One unit of this camera is one tile.
        let side = Tiles::SIDE as f32;
        let camera = Camera::fitting(pos(side, side), CANVAS);
        let map = camera.area(Area::new(0.0, 0.0, side, side));
        let over = ui.pointer.is_some_and(|at| map.contains(at));
        let point = ui.pointer.map(|pointer| camera.point_under(pointer));
        let cell = point.map(|at| CELLS.nearest(Vec2::new(at.x as i32, at.y as i32)));
        if let (Some(action), Some(cell)) = (ui.pointer_action(), cell) {
            if action == PointerAction::Press && over {
                ui.focus.clear();
                let carries = self.selection.iter().any(|it| it.cells().nearest(cell) == cell);
                let before = Box::new(stage.tiles.clone());
                self.stroke = Some(Stroke { start: cell, last: cell, before, carries });
            }
            self.paint_to(&mut stage.tiles, cell);
            self.stroke.take_if(|_| action == PointerAction::Release);
        }
        classic::preview(&mut ui.frame, stage, CANVAS);
        let tiles_from = |at, size| camera.area(Area::of_pixels(Rect::between(at, at + size)));
        let cells = |at: Vec2, side: i32| tiles_from(at, Vec2::new(side, side));
        for line in (2..Tiles::SIDE).step_by(2).map(|line| line as f32) {
            ui.frame.block(map.column(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
            ui.frame.block(map.row(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
        }
        let sealed = stage.sealed_spawns();
        let of_players = PLAYER_SPAWNS.map(|spawn| (spawn, GREEN));
        let spawns = ENEMY_SPAWNS.map(|spawn| (spawn, DIM)).into_iter().chain(of_players);
        for (spawn, color) in spawns.chain([(BASE, GOLD)]) {
            let (width, color) = if sealed.contains(&spawn) { (4.0, RED) } else { (1.0, color) };
            ui.frame.outline(cells(spawn, 2), 6.0, width, color);
        }
        if let Some(selected) = self.selection.as_ref().map(Patch::cells) {
            let area = tiles_from(selected.top_left(), selected.size() + Vec2::new(1, 1));
            ui.frame.block(area, 0.0, BLUE.faded(0.2));
            ui.frame.outline(area.grown(2.0), 2.0, 2.0, WHITE);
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
            Brush::Select => match self.selection.as_mut().filter(|_| stroke.carries) {
                Some(patch) => {
                    patch.shift(cell - stroke.last);
                    *tiles = patch.laid();
                }
                None => self.selection = Some(Patch::lift(tiles, stroke.start, cell)),
            },
        }
        stroke.last = cell;
    }

    fn brushes(&mut self, ui: &mut Ui, rows: &mut Rows, tiles: &mut Tiles) {
        let lang = ui.lang;
        rows.heading(&mut ui.frame, &lang.brush());
        let (upper, lower, last) = (rows.next(), rows.next(), rows.next());
        for (id, area, label, brush) in [
            ("small brush", upper.split(0, 2, 8.0), "1 × 1".to_owned(), Brush::Square(1)),
            ("large brush", upper.split(1, 2, 8.0), "2 × 2".to_owned(), Brush::Square(2)),
            ("rectangle", lower.split(0, 2, 8.0), lang.rectangle(), Brush::Rectangle),
            ("fill", lower.split(1, 2, 8.0), lang.fill(), Brush::Fill),
            ("select", last, lang.select_and_move(), Brush::Select),
        ] {
            if Button::new(id, label).sized(SMALL).chosen(brush == self.brush).show(ui, area) {
                self.brush = brush;
            }
        }
        let row = rows.next();
        for (index, sign, letter, flip) in
            [(0, "→", 'h', Flip::Sideways), (1, "↓", 'v', Flip::UpsideDown)]
        {
            let button = Button::new(("mirror", index), lang.mirror(sign)).sized(SMALL);
            if button.show(ui, row.split(index, 2, 8.0)) || ui.letter(letter) {
                edit::mirror(tiles, flip);
            }
        }
    }
}

/// The top left cell of the brush of this `side` that covers `cell`.
fn aligned(cell: Vec2, side: i32) -> Vec2 {
    Vec2::new(cell.x / side, cell.y / side) * side
}
