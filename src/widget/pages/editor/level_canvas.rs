//! Ricochet's tools, and what the pointer and the keys do on the level.

use super::layout::{self, CANVAS};
use super::level_marks;
use crate::editor::Flip;
use crate::editor::level::{self as edit, GRID, Selection};
use crate::file_manager::format::{Shared, parse_code, write_code};
use crate::game::{EnemyKind, LevelData, Object, PropKind, Tank, Theme, WallData, WallKind};
use crate::input::{Input, Key, Modifiers, PointerAction};
use crate::lang::Lang;
use crate::lang::words;
use crate::math::{Rect, Vec2};
use crate::run::{Foe, Level};
use crate::ui::Ui;
use crate::view::ricochet::{self, Ground, Model, objects};
use crate::view::theme::{RED, TEXT};
use crate::view::{Area, Camera, Figure, Frame, Pos, Still, emblem_of, pos};

/// Under the hint's box.
const VIEW: Area = CANVAS.row(48.0, CANVAS.h - 48.0);
/// How near to a handle a press grabs it, on the screen.
const GRAB: f32 = 8.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Select,
    Wall(WallKind),
    Player,
    Enemy,
    Erase,
    Prop,
}

/// What the pointer is doing while its button is down.
enum Drag {
    /// Moving the selection from where it was in this level.
    Move(Box<LevelData>),
    /// Pulling this handle of this wall, which was this box.
    Resize(Vec2, usize, Rect),
    /// Drawing a box, to add to this selection.
    Band(Selection),
    /// Drawing out the wall at this index.
    Wall(usize),
    Erase,
}

/// The state of Ricochet's tools.
#[derive(Default)]
pub struct LevelCanvas {
    pub selection: Selection,
    /// The kind that the enemy tool places: the last one chosen.
    pub enemy_kind: EnemyKind,
    /// Likewise for the object tool; `None` for a barrel.
    pub prop_kind: Option<PropKind>,
    tool: Tool,
    /// The part of the level that is in view.
    shown: Area,
    ground: Still<(Ground, Camera)>,
    /// A drag, and where it began.
    drag: Option<(Drag, Vec2)>,
}

impl LevelCanvas {
    pub fn show(&mut self, ui: &mut Ui, level: &mut LevelData) {
        let theme = level.theme.unwrap_or_default();
        self.toolbar(ui, theme);
        // Undo may have taken away what was selected.
        self.selection.retain(|&object| edit::objects(level).any(|(other, _)| other == object));
        // The view holds still during a drag, or the level would slide under the pointer.
        if self.drag.is_none() {
            self.shown = Area::of_pixels(edit::extent(level));
        }
        let fitted = Camera::fitting(pos(self.shown.w, self.shown.h), VIEW);
        let camera = Camera { origin: fitted.point(self.shown.top_left() * -1.0), ..fitted };
        let point = ui.pointer.map(|pointer| camera.point_under(pointer));
        let point = point.map(|point| Vec2::new(point.x.round() as i32, point.y.round() as i32));
        let over = ui.pointer.is_some_and(|pointer| VIEW.contains(pointer));
        if let (Some(&Input::Pointer(action, pointer)), Some(point)) = (ui.input(), point) {
            if action == PointerAction::Press && over {
                ui.focus.clear();
                self.press(level, point, pointer.modifiers, GRAB / camera.scale);
            }
            self.drag_to(level, point, pointer.modifiers);
            self.drag.take_if(|_| action == PointerAction::Release);
        } else if !ui.focus.is_typing() && self.drag.is_none() {
            self.keys(ui, level);
        }
        let ground = Ground::of(level, theme);
        self.ground.show(&mut ui.frame, VIEW, (ground.clone(), camera), |frame| {
            frame.through(camera, |frame| ground.draw(frame, camera.area_under(VIEW)));
        });
        ui.frame.clipped(VIEW, |frame| {
            frame.through(camera, |frame| ricochet::things_at_start(frame, level));
            level_marks::draw(frame, camera, level, &self.selection);
            if let Some(point) = point.filter(|_| over || self.drag.is_some()) {
                self.draw_pointer(frame, camera, level, point);
            }
        });
    }

    /// Ends the drag that is under way.
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    /// What the chosen tool does, in one line.
    pub fn advice(&self, lang: Lang) -> String {
        match self.tool {
            Tool::Select if self.selection.is_empty() => lang.advice_select(),
            Tool::Select => lang.advice_selection(),
            Tool::Wall(_) => lang.advice_wall(),
            Tool::Player | Tool::Enemy => lang.advice_tank(),
            Tool::Erase => lang.advice_erase(),
            Tool::Prop => lang.advice_object(),
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, theme: Theme) {
        let [solid, wooden, water, soft, gate] = WallKind::ALL.map(Tool::Wall);
        let tools = [
            Tool::Select,
            solid,
            wooden,
            water,
            Tool::Player,
            Tool::Enemy,
            Tool::Erase,
            Tool::Prop,
            gate,
            soft,
        ];
        for (index, &tool) in tools.iter().enumerate() {
            let name = match tool {
                Tool::Select => ui.lang.tool_select(),
                Tool::Wall(kind) => words::wall_kind(ui.lang, kind),
                Tool::Player => ui.lang.the_player(),
                Tool::Enemy => ui.lang.an_enemy(),
                Tool::Erase => ui.lang.tool_erase(),
                Tool::Prop => ui.lang.an_object(),
            };
            let icon = |frame: &mut Frame, at| self.icon(frame, tool, theme, at);
            if layout::tool(ui, (index, tools.len()), &name, tool == self.tool, icon) {
                self.tool = tool;
            }
        }
    }

    fn icon(&self, frame: &mut Frame, tool: Tool, theme: Theme, at: Pos) {
        let square = Area::around(at, 32.0, 32.0);
        let stroke = |side: f32| Figure::new().line(pos(-11.0, -side), pos(11.0, side), 4.0, RED);
        match tool {
            Tool::Select => frame.outline(square.grown(-2.0), 4.0, 2.0, TEXT),
            Tool::Wall(kind) => ricochet::swatch(frame, kind, theme, square),
            Tool::Player => frame.figure(Model::PLAYER.emblem(), at.pose().scaled(0.85)),
            Tool::Enemy => {
                frame.figure(emblem_of(Foe::Ricochet(self.enemy_kind)), at.pose().scaled(0.7))
            }
            Tool::Prop => frame.figure(
                objects::emblem(self.prop()),
                at.pose().scaled(30.0 / self.prop().side() as f32),
            ),
            Tool::Erase => frame.figure(stroke(11.0).and(stroke(-11.0)), at.pose()),
        }
    }

    fn prop(&self) -> PropKind {
        self.prop_kind.unwrap_or(PropKind::Barrel)
    }

    fn press(&mut self, level: &mut LevelData, point: Vec2, held: Modifiers, reach: f32) {
        let under = edit::object_at(level, point);
        let spot = tank_spot(level, point, held);
        let drag = match (self.tool, under) {
            (Tool::Erase, _) => Some(Drag::Erase),
            (Tool::Wall(kind), _) => {
                let rect = block_at(point, level);
                self.select(edit::add_wall(level, WallData { rect, kind }));
                self.selection.first().map(|_| Drag::Wall(level.walls.len() - 1))
            }
            (Tool::Player, _) => {
                level.player.at = spot;
                self.select(Some(Object::Player));
                None
            }
            (Tool::Enemy, Some(Object::Enemy(_) | Object::Player))
            | (Tool::Prop, Some(Object::Prop(_) | Object::Twin(_))) => {
                self.select(under);
                None
            }
            (Tool::Enemy, _) => {
                self.select(edit::add_enemy(level, spot, self.enemy_kind));
                None
            }
            (Tool::Prop, _) => {
                let added = edit::add_prop(level, edit::new_prop(level, spot, self.prop()));
                self.select(added.first().copied());
                None
            }
            (Tool::Select, _) => self.press_to_select(level, point, held, reach),
        };
        self.drag = Some((drag.unwrap_or_else(|| Drag::Move(Box::new(level.clone()))), point));
    }

    /// `None` is a drag that moves the selection.
    fn press_to_select(
        &mut self,
        level: &LevelData,
        point: Vec2,
        held: Modifiers,
        reach: f32,
    ) -> Option<Drag> {
        if let Some((index, rect)) = level_marks::only_wall(level, &self.selection) {
            // A small wall must keep a middle to be moved by.
            let reach = (reach as i32).min(rect.size().x.min(rect.size().y) / 3).max(3);
            let near = |&(_, at): &(Vec2, Vec2)| Rect::around(at, reach + 1).contains(point);
            if let Some((handle, _)) = level_marks::handles(rect).find(near) {
                return Some(Drag::Resize(handle, index, rect));
            }
        }
        let Some(object) = edit::object_at(level, point) else {
            return Some(Drag::Band(if held.shift {
                self.selection.clone()
            } else {
                Selection::new()
            }));
        };
        if held.shift {
            self.selection = &self.selection ^ &Selection::from([object]);
        } else if !self.selection.contains(&object) {
            self.select(Some(object));
        }
        None
    }

    fn drag_to(&mut self, level: &mut LevelData, point: Vec2, held: Modifiers) {
        let Some((drag, start)) = &self.drag else { return };
        let size = level.size;
        let place = |point: Vec2| {
            let point = if held.alt { point } else { edit::snap(point) };
            Vec2::new(point.x.min(size.x).max(0), point.y.min(size.y).max(0))
        };
        // A hand never holds quite still during a click.
        let moved = (point - *start).length() > GRID / 4;
        match drag {
            Drag::Move(before) => {
                (level.walls, level.enemies) = (before.walls.clone(), before.enemies.clone());
                (level.player, level.props) = (before.player, before.props.clone());
                if let Some(bounds) = edit::bounds(level, &self.selection).filter(|_| moved) {
                    let corner = bounds.top_left() + point - *start;
                    // A prop keeps its centre on the grid, so that shots line up with it.
                    let is_prop =
                        matches!(self.selection.first(), Some(Object::Prop(_) | Object::Twin(_)));
                    let anchor =
                        if is_prop { bounds.center() - bounds.top_left() } else { Vec2::ZERO };
                    let corner =
                        if held.alt { corner } else { edit::snap(corner + anchor) - anchor };
                    edit::shift(level, &self.selection, corner - bounds.top_left());
                }
            }
            Drag::Resize(handle, index, rect) if moved => {
                level.walls[*index].rect = edit::resized(*rect, *handle, place(point));
            }
            Drag::Wall(index) if moved => {
                let rect = Rect::between(place(*start), place(point));
                // A drag along a grid line makes a wall one square thick.
                let thickness = |length: i32| if length == 0 { GRID } else { length };
                let size = Vec2::new(thickness(rect.size().x), thickness(rect.size().y));
                level.walls[*index].rect = Rect::between(rect.top_left(), rect.top_left() + size);
            }
            Drag::Band(before) => {
                self.selection = before | &edit::objects_in(level, Rect::between(*start, point));
            }
            Drag::Erase => {
                edit::delete(level, &edit::object_at(level, point).into_iter().collect());
                self.selection.clear();
                // One click erases one thing, even with another beneath it.
                self.drag = None;
            }
            Drag::Resize(..) | Drag::Wall(_) => {}
        }
    }

    fn keys(&mut self, ui: &mut Ui, level: &mut LevelData) {
        let Some(&Input::KeyDown(press)) = ui.input() else { return };
        if let Some(arrow) = press.meant_key().arrow().filter(|_| !self.selection.is_empty()) {
            let (x, y) = arrow.step();
            let distance = if press.modifiers.alt { 1 } else { GRID };
            edit::shift(level, &self.selection, Vec2::new(x, y) * distance);
            ui.consume_input();
        } else if ui.key(Key::DELETE) || ui.key(Key::BACKSPACE) {
            self.delete(level);
        } else if ui.shortcut('a') {
            self.selection = edit::objects(level).map(|(object, _)| object).collect();
        } else if ui.shortcut('d') {
            self.add_beside(level, &edit::copy(level, &self.selection));
        } else if ui.shortcut('c') {
            self.copy(ui, level);
        } else if ui.shortcut('x') && self.copy(ui, level) {
            self.delete(level);
        } else if ui.shortcut('v') {
            if let Ok(Shared { level: Level::Ricochet(copy), .. }) = parse_code(&ui.host.paste()) {
                self.add_beside(level, &copy);
            }
        } else if ui.letter('h') {
            self.mirror(level, Flip::Sideways, press.modifiers.shift);
        } else if ui.letter('v') {
            self.mirror(level, Flip::UpsideDown, press.modifiers.shift);
        }
    }

    /// The clipboard gets a share code, so that a copy can go from one level to another.
    fn copy(&self, ui: &Ui, level: &LevelData) -> bool {
        !self.selection.is_empty()
            && ui.host.copy(&write_code(&edit::copy(level, &self.selection).into(), None))
    }

    pub fn delete(&mut self, level: &mut LevelData) {
        edit::delete(level, &std::mem::take(&mut self.selection));
    }

    /// Adds a `copy`, a little aside if it would lie right on what is there, and selects it.
    pub fn add_beside(&mut self, level: &mut LevelData, copy: &LevelData) {
        let hidden = copy.walls.iter().any(|wall| level.walls.contains(wall))
            || copy.props.iter().any(|prop| level.props.contains(prop))
            || copy.enemies.iter().any(|new| level.enemies.iter().any(|old| old.at == new.at));
        self.selection = edit::paste(level, copy);
        if let Some(bounds) = edit::bounds(level, &self.selection).filter(|_| hidden) {
            let inwards = (level.arena().center() - bounds.center()).signum();
            let inwards = if inwards == Vec2::ZERO { Vec2::new(1, 1) } else { inwards };
            edit::shift(level, &self.selection, inwards * Tank::SIDE);
        }
        self.tool = Tool::Select;
    }

    /// Mirrors the selection, or everything if nothing is selected. It may `keep` the originals.
    pub fn mirror(&mut self, level: &mut LevelData, flip: Flip, keep: bool) {
        if self.selection.is_empty() {
            self.selection = edit::objects(level).map(|(object, _)| object).collect();
        }
        if keep {
            self.selection = edit::paste(level, &edit::copy(level, &self.selection));
        }
        edit::mirror(level, &self.selection, flip);
    }

    fn select(&mut self, object: Option<Object>) {
        self.selection = object.into_iter().collect();
    }

    /// Shows what a press would do, or the box being drawn.
    fn draw_pointer(&self, frame: &mut Frame, camera: Camera, level: &LevelData, point: Vec2) {
        let spot = camera.point(Pos::of_pixels(tank_spot(level, point, Modifiers::default())));
        let faint = spot.pose().scaled(camera.scale).faded(0.45);
        match (&self.drag, self.tool) {
            (Some((Drag::Band(_), start)), _) => {
                level_marks::band(frame, camera, Rect::between(*start, point))
            }
            (Some(_), _) | (None, Tool::Select | Tool::Erase) => {}
            (None, Tool::Wall(_)) => level_marks::band(frame, camera, block_at(point, level)),
            (None, Tool::Prop) => frame.figure(objects::emblem(self.prop()), faint),
            (None, Tool::Player) => frame.figure(Model::PLAYER.emblem(), faint),
            (None, Tool::Enemy) => frame.figure(Model::Enemy(self.enemy_kind).emblem(), faint),
        }
    }
}

/// Where a tank goes for a click at `point`.
fn tank_spot(level: &LevelData, point: Vec2, held: Modifiers) -> Vec2 {
    let point = if held.alt { point } else { edit::snap(point) };
    level.arena().grown(-Tank::SIDE / 2).nearest(point)
}

/// The wall that a click without a drag makes: one the size of a tank.
fn block_at(point: Vec2, level: &LevelData) -> Rect {
    Rect::around(tank_spot(level, point, Modifiers::default()), Tank::SIDE / 2)
}
