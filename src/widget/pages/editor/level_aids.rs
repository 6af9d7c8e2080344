//! What the editor draws to show how a level plays: a probe's flight, an enemy's sight, and the trail
//! of a run. All is drawn at the screen's scale, so that it reads the same at any zoom.

use crate::editor::level::Selection;
use crate::editor::{Probe, Trail, sight};
use crate::game::{LevelData, Object};
use crate::math::Vec2;
use crate::view::theme::{BLUE, GOLD, GREEN, INK, ORANGE, RED, SMALL, WHITE, rgb};
use crate::view::{Area, Camera, Color, Frame, Pos, radians};

/// The sight of more selected enemies than this would only be a blur.
const MOST_SIGHTS: usize = 3;
/// How far the handle that turns a probe is from where it starts, on the screen.
const HANDLE: f32 = 70.0;

const PROBE: Color = rgb(0x35d6ff);

/// Where on the screen the handle of `probe` is.
pub fn handle_of(probe: Probe, camera: Camera) -> Pos {
    camera.point(Pos::of_pixels(probe.from)) + Pos::polar(radians(probe.aim), HANDLE)
}

/// The flight of `probe`, with its bounces numbered and a ring round each enemy in its way.
pub fn probe(frame: &mut Frame, (camera, view): (Camera, Area), level: &LevelData, probe: Probe) {
    let size = frame.pick(1.0, 1.6);
    let on_screen = |point: Vec2| camera.point(Pos::of_subpixels(point));
    let path = probe.path(level);
    if let Some(path) = &path {
        lines(frame, path.legs().iter().map(|leg| [leg.from, leg.to].map(on_screen)), PROBE);
        for (number, bounce) in
            (1u8..).zip(path.bounces().map(on_screen)).filter(|&(_, bounce)| view.contains(bounce))
        {
            frame.disc(bounce, 10.0 * size, INK);
            let place = Area::around(bounce, 20.0 * size, 20.0 * size);
            frame.text(place, &number.to_string(), SMALL.colored(WHITE).outlined().centered());
        }
        dot(frame, on_screen(path.last()), 4.0, WHITE);
        let enemies = level.tank_boxes().skip(1).map(|(_, hull)| hull.to_subpixels());
        for hull in enemies.filter(|&hull| path.distance_to(hull).is_some()) {
            let area = camera.area(Area::of_subpixels(hull)).grown(9.0);
            frame.outline(area.grown(1.5), area.w, 6.0, INK);
            frame.outline(area, area.w, 3.0, GREEN);
        }
    }
    dot(frame, on_screen(probe.from.to_subpixels()), 6.0, if path.is_some() { GREEN } else { RED });
    dot(frame, handle_of(probe, camera), frame.pick(6.0, 12.0), BLUE);
}

/// Tints all that each selected enemy can see from where it starts.
pub fn sights(frame: &mut Frame, camera: Camera, level: &LevelData, selection: &Selection) {
    let selected =
        (0..).map(Object::Enemy).zip(&level.enemies).filter(|(enemy, _)| selection.contains(enemy));
    for (_, enemy) in selected.take(MOST_SIGHTS) {
        let outline = sight(level, enemy.at);
        if !outline.is_empty() {
            frame.polygon(
                outline.into_iter().map(|point| camera.point(Pos::of_subpixels(point))),
                RED.faded(0.2),
            );
        }
    }
}

pub fn trail(frame: &mut Frame, camera: Camera, trail: &Trail) {
    let on_screen = |point: Vec2| camera.point(Pos::of_subpixels(point));
    lines(frame, trail.route.windows(2).map(|ends| [ends[0], ends[1]].map(on_screen)), GREEN);
    lines(frame, trail.flights.iter().map(|ends| ends.map(on_screen)), GOLD);
    trail.shots.iter().for_each(|&shot| dot(frame, on_screen(shot), 3.0, GOLD));
    trail.hits.iter().for_each(|&hit| dot(frame, on_screen(hit), 6.0, ORANGE));
}

/// Lines with a dark edge, which show on any floor.
fn lines(frame: &mut Frame, lines: impl Iterator<Item = [Pos; 2]> + Clone, color: Color) {
    for (width, color) in [(3.5, INK), (1.2, color)] {
        lines.clone().for_each(|[from, to]| frame.stroke(from, to, width, color));
    }
}

fn dot(frame: &mut Frame, at: Pos, radius: f32, color: Color) {
    frame.disc(at, radius + 2.0, INK);
    frame.disc(at, radius, color);
}
