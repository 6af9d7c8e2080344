//! What the editor draws over a level: the selection, its routes, faults, and the
//! enemies that the bot never hit.

use super::layout::{CANVAS, VIEW};
use crate::editor::level::{self as edit, Selection};
use crate::game::{LevelData, Object};
use crate::lang::Say;
use crate::math::Rect;
use crate::view::theme::{BLUE, GOLD, RED, SMALL, WHITE};
use crate::view::{Area, Camera, Color, Frame, Pos};

/// Every faulty object is outlined, but words on more than these would bury the level.
const MOST_LABELS: usize = 3;
/// Likewise, routes.
const MOST_ROUTES: usize = 8;

pub fn draw(
    frame: &mut Frame,
    camera: Camera,
    level: &LevelData,
    selection: &Selection,
    never_hit: &[usize],
) {
    let on_screen = |rect| camera.area(Area::of_pixels(rect));
    let any_enemy = selection.iter().any(|object| matches!(object, Object::Enemy(_)));
    let routes =
        (0..).map(Object::Enemy).zip(if any_enemy { level.enemy_routes() } else { Vec::new() });
    for (_, route) in routes.filter(|(enemy, _)| selection.contains(enemy)).take(MOST_ROUTES) {
        let route: Vec<Pos> =
            route.into_iter().map(|at| camera.point(Pos::of_subpixels(at))).collect();
        frame.dotted(&route, 0.0, 7.0, 2.0, BLUE.faded(0.7));
    }
    for (_, rect) in edit::objects(level).filter(|(object, _)| selection.contains(object)) {
        frame.outline(on_screen(rect).grown(4.0), 5.0, 2.0, BLUE);
    }
    // The picture of a level ends at its arena, so a hidden wall would not be seen at all.
    for index in level.hidden_walls().chain(level.idle_gates()) {
        let area = on_screen(level.walls[index].rect);
        frame.block(area, 0.0, GOLD.faded(0.35));
        frame.outline(area.grown(7.0), 7.0, 3.0, GOLD);
    }
    let spared = level
        .tank_boxes()
        .filter(|(tank, _)| matches!(tank, Object::Enemy(index) if never_hit.contains(index)));
    for (count, (_, hull)) in spared.enumerate() {
        frame.outline(on_screen(hull).grown(7.0), 7.0, 3.0, GOLD.darker(0.2));
        if count < MOST_LABELS {
            label(frame, on_screen(hull), &frame.lang.never_hit_mark(), GOLD.darker(0.5));
        }
    }
    let faults = level.faults();
    let placed = faults.iter().filter_map(|fault| {
        Some((fault, on_screen(edit::bounds(level, &Selection::from([fault.object]))?)))
    });
    for (index, (fault, area)) in placed.enumerate() {
        frame.outline(area.grown(7.0), 7.0, 3.0, RED);
        if index < MOST_LABELS {
            label(frame, area, &fault.say(frame.lang), RED.darker(0.25));
        }
    }
}

/// The box that the pointer is drawing, or would place.
pub fn band(frame: &mut Frame, camera: Camera, rect: Rect) {
    let area = camera.area(Area::of_pixels(rect));
    frame.block(area, 0.0, BLUE.faded(0.15));
    frame.outline(area, 0.0, 1.0, BLUE);
}

/// Words beside `object`, on whichever side has room. In the Large layout they would bury the level,
/// and the same is said under it.
fn label(frame: &mut Frame, object: Area, text: &str, color: Color) {
    if frame.is_large || !object.overlaps(VIEW) {
        return;
    }
    let (style, room) = (SMALL.colored(WHITE), CANVAS.inset(8.0, 56.0));
    let width = (frame.width(text, style) + 20.0).min(room.w);
    let y =
        if object.center().y < room.center().y { object.bottom() + 12.0 } else { object.y - 40.0 };
    let x = (object.center().x - width / 2.0).clamp(room.x, room.right() - width);
    let area = Area::new(x, y.clamp(room.y, room.bottom()), width, 28.0);
    frame.block(area, 7.0, color);
    frame.elided(area.inset(8.0, 0.0), text, style.centered());
}
