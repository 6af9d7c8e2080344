//! A run of either mode on the screen. Play, the replay viewer and `render` all draw through this.

use super::ricochet::{self, Palette};
use super::theme::{GOLD, RADIUS, SMALL, TEXT, VEIL};
use super::{Area, Frame, Pos, classic};
use crate::math::Angle;
use crate::run::{Event, Level, World};

/// How to show a run in this frame.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    /// How far the picture is from the tick before to the latest one, from 0 to 1.
    pub blend: f32,
    /// The level's name.
    pub title: &'a str,
    /// Its place in a campaign or pack, from 1.
    pub number: Option<usize>,
    /// Classic: the score of the stages before this one.
    pub carried_score: u32,
    /// Ricochet: where the first player's barrel points. The rules know it only on a shot.
    pub turret: Option<Angle>,
    /// Ricochet: whether to dot the line of the aim.
    pub aim_line: bool,
    /// Ricochet: the best run at the same tick.
    pub ghost: Option<&'a World>,
    /// Whether to lay hit boxes, velocities and routes over the picture.
    pub inspect: bool,
    /// Whether to leave out shaking, trails and ripples.
    pub reduced_motion: bool,
}

/// What the picture of a run remembers beyond the rules: tracks, wrecks and effects.
pub enum Scene {
    /// Of a level.
    Ricochet(ricochet::ArenaScene),
    /// Of a stage.
    Classic(classic::BattleScene),
}

impl Scene {
    /// A clean picture of `level`.
    pub fn new(level: &Level, palette: Palette) -> Self {
        match level {
            Level::Ricochet(level) => Self::Ricochet(ricochet::ArenaScene::new(level, palette)),
            Level::Classic(_) => Self::Classic(classic::BattleScene::default()),
        }
    }

    /// Lets one tick pass, in which `events` happened. It goes on after the run has ended, so that
    /// the last explosion can finish.
    pub fn tick(&mut self, world: &World, events: &[Event]) {
        match (self, world) {
            (Self::Ricochet(scene), World::Ricochet(game)) => {
                scene.tick(game, events.iter().filter_map(|event| event.ricochet()));
            }
            (Self::Classic(scene), World::Classic(_)) => {
                scene.tick(events.iter().filter_map(|event| event.classic()));
            }
            _ => panic!("the scene is of another mode than the world"),
        }
    }

    /// Fills the screen with `world`.
    pub fn draw(&mut self, frame: &mut Frame, world: &World, options: DrawOptions) {
        match (self, world) {
            (Self::Ricochet(scene), World::Ricochet(game)) => scene.draw(frame, game, options),
            (Self::Classic(scene), World::Classic(battle)) => scene.draw(frame, battle, options),
            _ => panic!("the scene is of another mode than the world"),
        }
    }

    /// Writes the inspector's `figures` and the name of the last `step`: in a corner of the arena, or
    /// under Classic's cards.
    pub fn draw_readout(&self, frame: &mut Frame, figures: &str, step: &str) {
        let (area, figures) = match self {
            Self::Ricochet(_) => (Area::new(12.0, 68.0, 470.0, 88.0), figures.to_owned()),
            Self::Classic(_) => {
                (Area::new(1011.0, 516.0, 236.0, 138.0), figures.replace(" · ", "\n"))
            }
        };
        let inner = area.inset(12.0, 8.0);
        frame.block(area, RADIUS, VEIL);
        frame.paragraph(inner, &figures, SMALL.colored(TEXT));
        frame.text(inner.row(48.0, 24.0), step, SMALL.colored(GOLD));
    }

    /// The point of the arena, in pixels, under a point of the screen. A stage has none.
    pub fn point_under(&self, point: Pos) -> Option<Pos> {
        match self {
            Self::Ricochet(scene) => Some(scene.camera().point_under(point)),
            Self::Classic(_) => None,
        }
    }
}

/// Draws how `level` begins, as large as fits in `area`. It may be a draft with faults.
pub fn preview(frame: &mut Frame, level: &Level, area: Area, palette: Palette) {
    match level {
        Level::Ricochet(level) => ricochet::preview(frame, level, area, palette),
        Level::Classic(stage) => classic::preview(frame, stage, area),
    }
}

/// Whether the player starts at the foot of the screen, where a hint would hide their tank.
pub fn starts_low(level: &Level) -> bool {
    matches!(level, Level::Ricochet(level) if level.player.at.y * 6 > level.size.y * 5)
}

/// Where the results stand if the path of a fatal bullet is on show: -1 for left, 1 for right.
pub fn side_clear_of_fatal_shot(world: &World) -> Option<f32> {
    match world {
        World::Ricochet(game) if game.fatal_bullet().is_some() => {
            let on_the_left = game.player().at.x < game.walls().arena().center().x;
            Some(if on_the_left { 1.0 } else { -1.0 })
        }
        _ => None,
    }
}

/// Draws the count of an ended run's kills on a results panel, in a mode that keeps one.
pub fn tally(frame: &mut Frame, panel: Area, world: &World, carried_score: u32) {
    match world {
        World::Ricochet(_) => {}
        World::Classic(battle) => classic::tally(frame, panel, battle, carried_score),
    }
}
