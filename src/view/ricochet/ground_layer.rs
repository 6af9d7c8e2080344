//! The ground of a running level as a layer, with all that the run leaves on it.
//!
//! Tracks are simply added. Where a crate breaks or a tank burns, that patch is painted again.

use super::Ground;
use crate::game::{WallData, WallKind};
use crate::math::Rect;
use crate::view::blast::scorch;
use crate::view::theme::BLACK;
use crate::view::{Area, Camera, Figure, Frame, Layer, Pos, Pose, pos};

/// At this many prints the older half is swept away, so that a long run takes no more memory.
const MOST_TRACKS: usize = 2000;
/// Likewise, the layer starts afresh when patches have added so many shapes to it.
const MOST_ADDED: usize = 20_000;
/// Painting everything is quicker than more patches than this, as after a jump in a replay.
const MOST_PATCHES: usize = 16;
/// How far a wall's shadow and a scorch mark reach.
const SHADOW: f32 = 14.0;
const SCORCH: f32 = 42.0;

/// The layer, and how far it is up to date.
struct PaintedFloor {
    layer: Layer,
    room: Area,
    camera: Camera,
    /// How many shapes it had when it was first painted, and how many prints it has now.
    first_shapes: usize,
    tracks: usize,
}

pub(super) struct GroundLayer {
    pub ground: Ground,
    ripples: Vec<Area>,
    tracks: Vec<Pose>,
    scorches: Vec<Pos>,
    picture: Option<PaintedFloor>,
    /// What has changed since the picture was last drawn.
    patches: Vec<Area>,
}

impl GroundLayer {
    pub fn new(ground: Ground) -> Self {
        let ripples = ground.ripple_places();
        Self {
            ground,
            ripples,
            tracks: Vec::new(),
            scorches: Vec::new(),
            picture: None,
            patches: Vec::new(),
        }
    }

    /// Leaves one print of a tank's treads.
    pub fn add_track(&mut self, pose: Pose) {
        self.tracks.push(pose);
        if self.tracks.len() >= MOST_TRACKS {
            self.tracks.drain(..MOST_TRACKS / 2);
            self.picture = None;
        }
    }

    pub fn add_scorch(&mut self, at: Pos) {
        self.scorches.push(at);
        self.patches.push(Area::around(at, 0.0, 0.0).grown(SCORCH));
    }

    pub fn is_scorched(&self) -> bool {
        !self.scorches.is_empty()
    }

    /// Takes away the crate that covered `rect`, in subpixels.
    pub fn break_crate(&mut self, rect: Rect) {
        let is_it =
            |wall: &WallData| wall.kind == WallKind::Crate && wall.rect.to_subpixels() == rect;
        if let Some(index) = self.ground.walls.iter().position(is_it) {
            self.ground.walls.remove(index);
            self.patches.push(Area::of_subpixels(rect).grown(SHADOW));
        }
    }

    /// Fills the `room` on the screen, moved by the `shake`. `camera` maps the arena into it.
    pub fn draw(&mut self, frame: &mut Frame, room: Area, camera: Camera, shake: Pos) {
        let patches = std::mem::take(&mut self.patches);
        let is_fit = |it: &PaintedFloor| {
            (it.room, it.camera) == (room, camera)
                && it.layer.shapes().len() < it.first_shapes + MOST_ADDED
        };
        let kept = self.picture.take().filter(|it| is_fit(it) && patches.len() <= MOST_PATCHES);
        let whole = camera.area_under(room);
        let (first_shapes, tracks_drawn) =
            kept.as_ref().map(|it| (it.first_shapes, it.tracks)).unzip();
        let mut layer = kept.map_or_else(|| Layer::new(room.size()), |it| it.layer);
        frame.onto(&mut layer, room.top_left(), |frame| {
            frame.through(camera, |frame| match tracks_drawn {
                None => self.paint(frame, whole),
                Some(drawn) => {
                    self.tracks[drawn..].iter().for_each(|&pose| frame.figure(track(), pose));
                    if !patches.is_empty() {
                        frame.patches(&patches, |frame| self.paint(frame, whole));
                    }
                }
            });
        });
        frame.layer(&layer, room.top_left() + shake);
        let first_shapes = first_shapes.unwrap_or(layer.shapes().len());
        self.picture =
            Some(PaintedFloor { layer, room, camera, first_shapes, tracks: self.tracks.len() });
    }

    /// Draws the water as it moves after so many `seconds`.
    pub fn ripples(&self, frame: &mut Frame, seconds: f32) {
        self.ground.ripples(frame, &self.ripples, seconds);
    }

    fn paint(&self, frame: &mut Frame, room: Area) {
        self.ground.floor(frame);
        self.tracks.iter().for_each(|&pose| frame.figure(track(), pose));
        self.scorches.iter().for_each(|at| frame.figure(scorch(), at.pose()));
        self.ground.draw_walls(frame);
        self.ground.edge(frame, room);
    }
}

/// One print of both treads.
fn track() -> Figure {
    let (print, color) = (|y| Area::around(pos(-12.0, y), 4.0, 7.0), BLACK.faded(0.1));
    Figure::new().block(print(-16.0), 0.0, color).block(print(16.0), 0.0, color)
}
