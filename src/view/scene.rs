//! A run of any mode on the screen. Play, the replay viewer and `render` all draw through this.

use super::ricochet::{self, ArenaScene, Model};
use super::theme::{BACKGROUND, GOLD, LABEL, RADIUS, SMALL, TEXT, VEIL};
use super::versus::MatchScene;
use super::{Area, Camera, DrawOptions, Figure, Frame, Layout, SCREEN, classic, pos};
use crate::game::{Theme, WallKind, limits};
use crate::math::{Rect, Ticks};
use crate::run::{Event, Foe, Level, Setup, World};

/// What the picture of a run remembers beyond the rules: tracks, wrecks and effects.
pub enum Scene {
    /// Of a level.
    Ricochet(Box<ArenaScene>),
    /// Of a stage.
    Classic(Box<classic::BattleScene>),
    /// Of a match.
    Versus(Box<MatchScene>),
}

impl Scene {
    /// How long the last explosion of a run takes to finish.
    pub const AFTERMATH: Ticks = Ticks::from_millis(2000);

    /// A clean picture of `world`, which is a run of `setup`.
    pub fn new(setup: &Setup, world: &World, theme: Theme) -> Self {
        match (setup, world) {
            (_, World::Versus(fight)) => Self::Versus(Box::new(MatchScene::new(fight, theme))),
            (Setup::Level(Level::Ricochet(level)), _) => {
                Self::Ricochet(Box::new(ArenaScene::new(level, theme)))
            }
            (_, World::Classic(_)) => Self::Classic(Box::default()),
            (_, World::Ricochet(_)) => panic!("the setup is of another mode than the world"),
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
            (Self::Versus(scene), World::Versus(fight)) => {
                scene.tick(fight, events.iter().filter_map(|event| event.versus()));
            }
            _ => panic!("the scene is of another mode than the world"),
        }
    }

    /// Forgets the effects, now that the run has gone back to `world`. A match never does.
    pub fn rewind(&mut self, world: &World) {
        match (self, world) {
            (Self::Ricochet(scene), World::Ricochet(game)) => scene.rewind(game),
            (Self::Classic(scene), _) => scene.rewind(),
            _ => {}
        }
    }

    /// Fills the screen with `world`.
    pub fn draw(&mut self, frame: &mut Frame, world: &World, options: DrawOptions) {
        match (self, world) {
            (Self::Ricochet(scene), World::Ricochet(game)) => scene.draw(frame, game, options),
            (Self::Classic(scene), World::Classic(battle)) => scene.draw(frame, battle, options),
            (Self::Versus(scene), World::Versus(fight)) => scene.draw(frame, fight, options),
            _ => panic!("the scene is of another mode than the world"),
        }
        let left = match options.layout {
            Layout::Whole => 14.0,
            Layout::Gutters(width) => width + 14.0,
            // The words beside the run say it.
            _ => return,
        };
        if options.is_assisted {
            let (words, style) = (frame.lang.assisted(), LABEL.colored(GOLD));
            let middle = pos(left + frame.width(&words, style) / 2.0 + 14.0, SCREEN.h - 28.0);
            frame.tag(middle, &words, style);
        }
    }

    /// The arena or the map in its own pixels, and what puts those on the screen.
    pub fn arena(&self, layout: Layout) -> (Rect, Camera) {
        match self {
            Self::Ricochet(scene) => (scene.field.arena(), scene.field.camera(layout)),
            Self::Versus(scene) => (scene.field.arena(), scene.field.camera(layout)),
            Self::Classic(_) => classic::map(layout),
        }
    }

    /// Writes the inspector's `timings` and the name of the last `step`: in a corner of the arena, or
    /// under Classic's cards where they leave room.
    pub fn draw_readout(&self, frame: &mut Frame, timings: &str, step: &str) {
        let (is_large, line) = (frame.is_large, frame.line_height(SMALL));
        let mut card = |area: Area, text: &str, color| {
            frame.block(area, RADIUS, VEIL);
            frame.paragraph(area.inset(12.0, 8.0), text, SMALL.colored(color));
        };
        match self {
            Self::Classic(_) if !is_large => {
                card(Area::new(1011.0, 516.0, 236.0, 138.0), &timings.replace(" · ", "\n"), TEXT);
                if !step.is_empty() {
                    card(Area::new(33.0, 580.0, 236.0, 64.0), step, GOLD);
                }
            }
            _ => {
                let (top, width) = if is_large { (96.0, 700.0) } else { (68.0, 470.0) };
                let lines = line * timings.lines().count() as f32;
                let area = Area::new(12.0, top, width, lines + line + 16.0);
                card(area, timings, TEXT);
                frame.text(area.inset(12.0, 8.0).row(lines, line), step, SMALL.colored(GOLD));
            }
        }
    }

    /// The places on the whole screen that no hint may cover: every tank, and in a stage the base
    /// and where the enemies come in.
    pub fn places_to_keep_clear(&self, world: &World, layout: Layout) -> Vec<Area> {
        let hulls: Vec<Rect> = match world {
            World::Ricochet(game) => {
                let players = game.players().iter().map(|it| it.tank.hull());
                players.chain(game.enemies().iter().map(|it| it.tank.hull())).collect()
            }
            World::Versus(fight) => fight.round().living().map(|it| it.tank.hull()).collect(),
            World::Classic(_) => return classic::places_to_keep_clear(),
        };
        let (_, camera) = self.arena(layout);
        hulls.into_iter().map(|hull| camera.area(Area::of_subpixels(hull).grown(22.0))).collect()
    }

    /// Where on the screen the objects and gates are, which must stay in view too.
    pub fn places_of_objects(&self, level: &Level, layout: Layout) -> Vec<Area> {
        let Level::Ricochet(level) = level else { return Vec::new() };
        let gates = level.walls.iter().filter(|wall| matches!(wall.kind, WallKind::Gate(_)));
        let gates = gates.map(|wall| wall.rect).take(limits::PROPS);
        let rects = level.prop_boxes().map(|(_, rect)| rect).chain(gates);
        let (_, camera) = self.arena(layout);
        rects.map(|rect| camera.area(Area::of_pixels(rect))).collect()
    }
}

/// Fills `area`, which is all of a layer, with how `level` begins. It may be a draft with faults.
/// Gives what has put the level's own pixels there.
pub fn preview(frame: &mut Frame, level: &Level, area: Area, theme: Theme) -> Camera {
    frame.block(area, 0.0, BACKGROUND);
    match level {
        Level::Ricochet(level) => ricochet::preview(frame, level, area, theme),
        Level::Classic(stage) => classic::preview(frame, stage, area),
    }
}

/// An enemy of this kind, about 48 px long and facing right.
pub fn emblem_of(foe: Foe) -> Figure {
    match foe {
        Foe::Ricochet(kind) => Model::Enemy(kind).emblem().scaled(1.0 / Model::Enemy(kind).size()),
        Foe::Classic(kind) => classic::enemy_emblem(kind),
    }
}
