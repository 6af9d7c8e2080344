//! Ricochet's canvas, and what the pointer does on it with each tool.

use super::level_handles::{GRAB, Handles};
use super::level_tool::{Piece, Tool};
use super::viewport::Viewport;
use super::{level_aids, level_marks};
use crate::editor::level::{self as edit, GRID, Selection};
use crate::editor::{Probe, Trail};
use crate::game::{EnemyKind, LevelData, Object, PlayerStart, PropKind, Tank, WallData};
use crate::input::{Input, Modifiers, Pointer, PointerAction};
use crate::math::{Angle, Rect, Vec2};
use crate::seat::Players;
use crate::ui::{FINGER, Ui};
use crate::view::ricochet::{self, Ground, Model, objects};
use crate::view::{Area, Camera, Frame, Pos, Still};
use crate::widget::Request;
use std::sync::Arc;

/// On the screen: how far beside a thing a finger still picks it, and how far it strays during a tap.
const FINGERS_REACH: f32 = 24.0;
const FINGERS_SLIP: f32 = 14.0;

/// What runs of the level have shown.
#[derive(Default)]
pub struct Findings {
    pub trail: Option<Arc<Trail>>,
    /// The indices of the enemies that the bot never hit.
    pub never_hit: Vec<usize>,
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
    /// Turning the probe to point at the pointer.
    Aim,
    /// Choosing where a test is to begin.
    Start,
}

/// The state of Ricochet's tools.
#[derive(Default)]
pub struct LevelCanvas {
    pub selection: Selection,
    /// The kind that the enemy tool places: the last one chosen.
    pub enemy_kind: EnemyKind,
    /// Likewise for the object tool.
    pub prop_kind: PropKind,
    pub tool: Tool,
    pub probe: Option<Probe>,
    pub viewport: Viewport,
    /// Whether the pointer is a finger.
    pub by_touch: bool,
    /// The keys that buttons hold down: Shift to select several, and Alt to ignore the grid.
    pub latched: Modifiers,
    /// What a key or a click has asked for in this pass.
    pub request: Option<Request>,
    ground: Still<(Ground, Camera, Option<Arc<Trail>>)>,
    /// A drag, and where it began.
    drag: Option<(Drag, Vec2)>,
    /// The index of the portal that was just placed, whose second pit the next click is for.
    half_placed_portal: Option<usize>,
    /// The selection and the probe from before the pointer went down, for cancelling a drag.
    before_press: Option<(Selection, Option<Probe>)>,
}

impl LevelCanvas {
    pub fn show(&mut self, ui: &mut Ui, level: &mut LevelData, findings: &Findings) {
        // Undo may have taken away what was selected.
        self.selection = &self.selection & &edit::everything(level);
        // The view holds still during a drag, or the level would slide under the pointer.
        if self.drag.is_none() {
            self.viewport.extent = Area::of_pixels(edit::extent(level));
        }
        self.viewport.follow(ui);
        let (camera, view, point) =
            (self.viewport.camera(), self.viewport.view, self.pointed_at(ui));
        if let Some(&Input::Pointer(action, Pointer { modifiers, .. })) = ui.input() {
            let (shift, alt) =
                (modifiers.shift || self.latched.shift, modifiers.alt || self.latched.alt);
            self.before_press.take_if(|_| action == PointerAction::Release);
            if let Some(point) = point {
                self.answer(ui, level, action, point, Modifiers { shift, alt, ..modifiers });
            }
        }
        let ground = Ground::of(level, level.theme.unwrap_or_default());
        let shown = (ground.clone(), camera, findings.trail.clone());
        self.ground.show(&mut ui.frame, view, shown, |frame| {
            frame.through(camera, |frame| ground.draw(frame, camera.area_under(view)));
            findings.trail.iter().for_each(|trail| level_aids::trail(frame, camera, trail));
        });
        ui.frame.clipped(view, |frame| {
            level_aids::sights(frame, camera, level, &self.selection);
            frame.through(camera, |frame| ricochet::things_at_start(frame, level));
            level_marks::draw(frame, camera, level, &self.selection, &findings.never_hit);
            self.handles(level).iter().for_each(|handles| handles.draw(frame));
            self.probe.iter().for_each(|&it| level_aids::probe(frame, (camera, view), level, it));
            // A finger does not hover.
            if let Some(point) = point.filter(|_| self.is_dragging() || !self.by_touch) {
                self.draw_pointer(frame, camera, level, point);
            }
        });
    }

    /// Does what the pointer's `action` at this `point` of the level means.
    fn answer(
        &mut self,
        ui: &mut Ui,
        level: &mut LevelData,
        action: PointerAction,
        point: Vec2,
        held: Modifiers,
    ) {
        if action == PointerAction::Press {
            ui.focus.clear();
            self.before_press = Some((self.selection.clone(), self.probe));
            self.press(level, point, held);
        }
        self.drag_to(level, point, held);
        if let Some((Drag::Start, _)) = self.drag.take_if(|_| action == PointerAction::Release) {
            self.test_from(level, point);
        }
    }

    /// The point of the level under the pointer, if that is over the canvas or dragging on it.
    pub fn pointed_at(&self, ui: &Ui) -> Option<Vec2> {
        let pointer =
            ui.pointer.filter(|&at| self.viewport.view.contains(at) || self.is_dragging())?;
        let Pos { x, y } = self.viewport.camera().point_under(pointer);
        Some(Vec2::new(x.round() as i32, y.round() as i32))
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Ends the drag that is under way, as if its press had never been.
    pub fn let_go(&mut self) {
        self.drag = None;
        if let Some(before) = self.before_press.take() {
            (self.selection, self.probe) = before;
        }
    }

    /// The handles of the selected wall. A finger's show only while they can be pulled.
    fn handles(&self, level: &LevelData) -> Option<Handles> {
        let place = (self.viewport.camera(), self.viewport.view);
        let can_be_pulled = self.tool == Tool::Select && !self.latched.shift;
        Handles::of(level, &self.selection, place, self.by_touch)
            .filter(|_| can_be_pulled || !self.by_touch)
    }

    /// Turns a finger's allowance from the screen's pixels into the level's. The mouse gets none.
    fn for_a_finger(&self, on_screen: f32) -> i32 {
        if self.by_touch { (on_screen / self.viewport.camera().scale) as i32 } else { 0 }
    }

    /// What a press at `point` selects or erases.
    fn picked(&self, level: &LevelData, point: Vec2) -> Option<Object> {
        edit::object_at(level, point, self.for_a_finger(FINGERS_REACH))
    }

    /// Asks for a test in which the player begins at `point`.
    pub fn test_from(&mut self, level: &LevelData, point: Vec2) {
        let player =
            PlayerStart { at: tank_spot(level, point, Modifiers::default()), ..level.player };
        self.request =
            Some(Request::Test(LevelData { player, ..level.clone() }.into(), Players::One));
    }

    /// What `tool` places, if it places something of the palette.
    pub fn piece_of(&self, tool: Tool) -> Option<Piece> {
        match tool {
            Tool::Enemy => Some(Piece::Enemy(self.enemy_kind)),
            Tool::Prop => Some(Piece::Prop(self.prop_kind)),
            _ => None,
        }
    }

    /// Goes over to placing `piece`.
    pub fn take_up(&mut self, piece: Piece) {
        self.selection.clear();
        match piece {
            Piece::Enemy(kind) => (self.tool, self.enemy_kind) = (Tool::Enemy, kind),
            Piece::Prop(kind) => (self.tool, self.prop_kind) = (Tool::Prop, kind),
        }
    }

    /// A press on the probe's handle turns it. Any other moves it, into the middle of a tank that is there.
    fn press_to_probe(&mut self, level: &LevelData, point: Vec2) {
        let camera = self.viewport.camera();
        let pointer = camera.point(Pos::of_pixels(point));
        let reach = if self.by_touch { FINGER / 2.0 } else { 1.5 * GRAB };
        let is_on_handle = |it| (level_aids::handle_of(it, camera) - pointer).length() < reach;
        if !self.probe.is_some_and(is_on_handle) {
            let tank = level.tank_boxes().find(|(_, hull)| hull.contains(point));
            let from = tank.map_or(point, |(_, hull)| hull.center());
            self.probe =
                Some(Probe { from, aim: self.probe.map(|probe| probe.aim).unwrap_or_default() });
        }
    }

    fn press(&mut self, level: &mut LevelData, point: Vec2, held: Modifiers) {
        let under = edit::object_at(level, point, 0);
        let spot = tank_spot(level, point, held);
        let is_placing_portals =
            self.tool == Tool::Prop && matches!(self.prop_kind, PropKind::Portal(_));
        let half_placed = self.half_placed_portal.take().filter(|&index| {
            is_placing_portals && self.selection == Selection::from([Object::Prop(index)])
        });
        let drag = match (self.tool, under) {
            (Tool::Prop, None | Some(Object::Wall(_))) if let Some(index) = half_placed => {
                level.props[index].kind = PropKind::Portal(spot);
                self.select(Some(Object::Twin(index)));
                None
            }
            (Tool::Erase, _) => Some(Drag::Erase),
            (Tool::TestFrom, _) => Some(Drag::Start),
            (Tool::Probe, _) => {
                self.press_to_probe(level, point);
                Some(Drag::Aim)
            }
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
                let added = edit::add_prop(level, edit::new_prop(level, spot, self.prop_kind));
                self.select(added.first().copied());
                self.half_placed_portal = (added.len() == 2).then(|| level.props.len() - 1);
                None
            }
            (Tool::Select, _) => self.press_to_select(level, point, held),
        };
        self.drag = Some((drag.unwrap_or_else(|| Drag::Move(Box::new(level.clone()))), point));
    }

    /// `None` is a drag that moves the selection.
    fn press_to_select(&mut self, level: &LevelData, point: Vec2, held: Modifiers) -> Option<Drag> {
        let pointer = self.viewport.camera().point(Pos::of_pixels(point));
        if let Some(handles) = self.handles(level)
            && let Some(handle) = handles.under(pointer)
        {
            return Some(Drag::Resize(handle, handles.index, handles.rect));
        }
        let Some(object) = self.picked(level, point) else {
            let kept = if held.shift { self.selection.clone() } else { Selection::new() };
            return Some(Drag::Band(kept));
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
        let moved = (point - *start).length() > self.for_a_finger(FINGERS_SLIP).max(GRID / 4);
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
                edit::delete(level, &self.picked(level, point).into_iter().collect());
                self.selection.clear();
                // One click erases one thing, even with another beneath it.
                self.drag = None;
            }
            Drag::Aim if moved => {
                if let Some(probe) = &mut self.probe {
                    probe.aim = Angle::of(point - probe.from);
                }
            }
            Drag::Resize(..) | Drag::Wall(_) | Drag::Aim | Drag::Start => {}
        }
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
            (Some(_), _) | (None, Tool::Select | Tool::Erase | Tool::Probe) => {}
            (None, Tool::Wall(_)) => level_marks::band(frame, camera, block_at(point, level)),
            (None, Tool::Prop) => frame.figure(objects::emblem(self.prop_kind), faint),
            (None, Tool::Player | Tool::TestFrom) => frame.figure(Model::PLAYER.emblem(), faint),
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
