//! Classic's side of the editor: brushes for the tiles, and a box of them to move.

use super::layout::{self, AIDS, CANVAS, FOR_FINGERS};
use super::rows::{Drawer, Rows};
use super::stage_fields;
use super::viewport::Viewport;
use crate::classic::{BASE, ENEMY_SPAWNS, PLAYER_SPAWNS, Stage, Tile, Tiles};
use crate::editor::Flip;
use crate::editor::stage::{self as edit, CELLS, Patch};
use crate::input::{Input, Key, PointerAction};
use crate::lang::{Lang, words};
use crate::math::{Rect, Vec2};
use crate::run::Level;
use crate::seat::Players;
use crate::ui::{Button, Ui};
use crate::view::theme::{BLUE, BODY, DIM, GOLD, GREEN, RED, SMALL, WHITE};
use crate::view::{Area, Camera, Edge, Frame, MIDDLE, Pos, classic};
use crate::widget::Request;

/// The tiles in the toolbar, the commonest first.
const TILES: [Tile; 6] =
    [Tile::Brick, Tile::Steel, Tile::Water, Tile::Grass, Tile::Ice, Tile::Empty];

/// The map in the viewport's pixels, and one tile of it.
const MAP: Area = Area::new(0.0, 0.0, TILE * Tiles::SIDE as f32, TILE * Tiles::SIDE as f32);
const TILE: f32 = 32.0;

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
    selection_before: Option<Patch>,
    /// Whether it began on the selection, and so moves it.
    carries: bool,
}

pub struct StageTools {
    tile: Tile,
    brush: Brush,
    stroke: Option<Stroke>,
    selection: Option<Patch>,
    pub viewport: Viewport,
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
            viewport: Viewport::default(),
            request: None,
        }
    }
}

impl StageTools {
    /// Where the result of a run is written: beside the map.
    pub const RESULT: Area = Area::new(CANVAS.x + 4.0, CANVAS.bottom() - 100.0, 150.0, 96.0);

    pub fn show(&mut self, ui: &mut Ui, rows: &mut Rows, stage: &mut Stage) {
        for (index, tile) in TILES.into_iter().enumerate() {
            let icon = |frame: &mut Frame| {
                let square = Area::around(MIDDLE, 32.0, 32.0);
                classic::swatch(frame, tile, square);
                frame.outline(square.grown(1.0), 0.0, 1.0, DIM);
            };
            let name = words::tile(ui.lang, tile);
            if rows.tool(ui, (index, TILES.len()), &name, tile == self.tile, icon) {
                self.tile = tile;
                if self.brush == Brush::Select {
                    self.brush = Brush::Square(2);
                }
            }
        }
        // Another brush, or undo, lets go of the selection.
        self.selection.take_if(|patch| self.brush != Brush::Select || patch.laid() != stage.tiles);
        self.keys(ui, &mut stage.tiles);
        self.delete_button(ui, rows, &mut stage.tiles);
        rows.opener(ui, 3, Drawer::Level, ui.lang.their_enemies());
        self.viewport.view = rows.canvas(CANVAS.inset((CANVAS.w - CANVAS.h) / 2.0, 0.0));
        self.viewport.extent = MAP;
        self.viewport.follow(ui);
        let pointed_at = self.answer_pointer(ui, &mut stage.tiles).filter(|_| !rows.by_touch);
        ui.frame
            .clipped(self.viewport.view.grown(2.0), |frame| self.draw(frame, stage, pointed_at));
        if let Some(area) = rows.place(Drawer::More, AIDS.column(158.0, AIDS.w - 158.0)) {
            let (hint, placeholder) = (&mut stage.texts.hint, ui.lang.hint_placeholder());
            rows.fields.text(ui, "hint", area, hint, Level::LONGEST_HINT, placeholder);
        }
        let test = Button::new("test for two", ui.lang.test_for_two()).sized(BODY);
        if rows.place(Drawer::More, AIDS.column(0.0, 150.0)).is_some_and(|it| test.show(ui, it)) {
            self.request = Some(Request::Test(stage.clone().into(), Players::Two));
        }
        if rows.shows(Drawer::Tools) {
            self.brushes(ui, rows);
        }
        mirror(ui, rows, &mut stage.tiles);
        if ui.is_large() {
            self.viewport.buttons(ui, rows);
        }
        if rows.shows(Drawer::Level) {
            stage_fields::show(ui, rows, stage);
        }
    }

    /// Ends the stroke that is under way, as if its press had never been.
    pub fn let_go(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.selection = stroke.selection_before;
        }
    }

    /// What the chosen brush does, in one line.
    pub fn advice(&self, lang: Lang, by_touch: bool) -> String {
        let (with_keys, without) = match self.brush {
            Brush::Square(_) => (lang.advice_brush(), lang.touch_brush()),
            Brush::Rectangle => (lang.advice_rectangle(), lang.touch_rectangle()),
            Brush::Fill => (lang.advice_fill(), lang.touch_fill()),
            Brush::Select => (lang.advice_select_tiles(), lang.touch_select_tiles()),
        };
        if by_touch { without } else { with_keys }
    }

    /// Does what the Delete key does, for someone without a keyboard.
    fn delete_button(&self, ui: &mut Ui, rows: &Rows, tiles: &mut Tiles) {
        let button = Button::new("delete", ui.lang.delete()).sized(SMALL);
        let area = ui.pick(FOR_FINGERS.strip(Edge::Right, 0.0, 100.0), layout::rail(2));
        if rows.replaces_keys()
            && button.enabled(self.selection.is_some()).show(ui, area)
            && let Some(patch) = &self.selection
        {
            *tiles = patch.beneath();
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

    /// Paints or selects. Gives the cell under the pointer, if that is over the map.
    fn answer_pointer(&mut self, ui: &mut Ui, tiles: &mut Tiles) -> Option<Vec2> {
        let pointer = ui.pointer?;
        let point = self.viewport.camera().point_under(pointer);
        let is_over = self.viewport.view.contains(pointer) && MAP.contains(point);
        let cell = CELLS.nearest(Vec2::new((point.x / TILE) as i32, (point.y / TILE) as i32));
        if let Some(action) = ui.pointer_action() {
            if action == PointerAction::Press && is_over {
                ui.focus.clear();
                let carries = self.selection.iter().any(|it| it.cells().nearest(cell) == cell);
                let (before, selection_before) = (Box::new(tiles.clone()), self.selection.clone());
                self.stroke =
                    Some(Stroke { start: cell, last: cell, before, selection_before, carries });
            }
            self.paint_to(tiles, cell);
            self.stroke.take_if(|_| action == PointerAction::Release);
        }
        is_over.then_some(cell)
    }

    fn draw(&self, frame: &mut Frame, stage: &Stage, pointed_at: Option<Vec2>) {
        let map = self.viewport.camera().area(MAP);
        // One unit of this camera is one tile.
        let camera = Camera { origin: map.top_left(), scale: map.w / Tiles::SIDE as f32 };
        let tiles_from = |at, size| camera.area(Area::of_pixels(Rect::between(at, at + size)));
        let cells = |at: Vec2, side: i32| tiles_from(at, Vec2::new(side, side));
        classic::preview(frame, stage, map);
        for line in (2..Tiles::SIDE).step_by(2).map(|line| line as f32) {
            frame.block(map.column(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
            frame.block(map.row(line * camera.scale, 1.0), 0.0, WHITE.faded(0.07));
        }
        let sealed = stage.sealed_spawns();
        let of_players = PLAYER_SPAWNS.map(|spawn| (spawn, GREEN));
        let spawns = ENEMY_SPAWNS.map(|spawn| (spawn, DIM)).into_iter().chain(of_players);
        for (spawn, color) in spawns.chain([(BASE, GOLD)]) {
            let (width, color) = if sealed.contains(&spawn) { (4.0, RED) } else { (1.0, color) };
            frame.outline(cells(spawn, 2), 6.0, width, color);
        }
        if let Some(selected) = self.selection.as_ref().map(Patch::cells) {
            let area = tiles_from(selected.top_left(), selected.size() + Vec2::new(1, 1));
            frame.block(area, 0.0, BLUE.faded(0.2));
            frame.outline(area.grown(2.0), 2.0, 2.0, WHITE);
        }
        if let Some(cell) = pointed_at {
            let side = if let Brush::Square(side) = self.brush { side } else { 1 };
            frame.outline(cells(aligned(cell, side), side), 2.0, 2.0, BLUE);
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

    fn brushes(&mut self, ui: &mut Ui, rows: &mut Rows) {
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
    }
}

fn mirror(ui: &mut Ui, rows: &mut Rows, tiles: &mut Tiles) {
    let row = rows.shows(Drawer::Tools).then(|| rows.next());
    for (index, sign, letter, flip) in
        [(0, "→", 'h', Flip::Sideways), (1, "↓", 'v', Flip::UpsideDown)]
    {
        let button = Button::new(("mirror", index), ui.lang.mirror(sign)).sized(SMALL);
        if row.is_some_and(|row| button.show(ui, row.split(index, 2, 8.0))) || ui.letter(letter) {
            edit::mirror(tiles, flip);
        }
    }
}

/// The top left cell of the brush of this `side` that covers `cell`.
fn aligned(cell: Vec2, side: i32) -> Vec2 {
    Vec2::new(cell.x / side, cell.y / side) * side
}
