//! A running level on the screen: the original's drawing in `Game::run`.

use super::ground::SPLINTERS;
use super::tanks::{track, wreck};
use super::{Model, PLAYER_BULLET, Palette, TankPicture, bullets, ground, hud, inspect};
use crate::game::{Direction, EnemyKind, Event, Game, LevelData, OpTank, Side, Tank, TankId};
use crate::math::{Angle, Vec2};
use crate::run::World;
use crate::seat::Seat;
use crate::view::theme::{GOLD, ORANGE, RED, WHITE};
use crate::view::{Area, Camera, DrawOptions, Effect, Effects, Frame, Layer, Pos, Pose, SCREEN};
use crate::view::{pos, radians};
use std::collections::HashMap;
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// Where the arena goes.
const FIELD: Area = Area::new(0.0, hud::BAR.h, SCREEN.w, SCREEN.h - hud::BAR.h);
/// How far a hull swings towards its way of driving in a tick, in radians.
const HULL_SWING: f32 = 0.3;
/// How far a shot pushes a turret back, and how much of that is left after each tick.
const RECOIL: f32 = 6.0;
const RECOIL_LEFT: f32 = 0.75;
/// The player drives this far between two prints of its treads.
const TRACK_GAP: f32 = 9.0;
/// At this many prints the older half is swept away, so that a long run takes no more memory.
const MOST_TRACKS: usize = 2000;

/// What the rules do not know about one tank.
#[derive(Clone, Copy)]
struct Motion {
    heading: f32,
    recoil: f32,
    /// Where a player's treads last left a print.
    last_print: Option<Pos>,
}

/// What the picture of a level remembers from tick to tick.
pub struct ArenaScene {
    level: Arc<LevelData>,
    palette: Palette,
    /// The floor, walls, wrecks and tracks, and how many tracks it has; `None` when out of date.
    still: Option<(Layer, usize)>,
    tracks: Vec<Pose>,
    motions: HashMap<TankId, Motion>,
    effects: Effects,
}

impl ArenaScene {
    /// A clean picture of `level`.
    pub fn new(level: &Arc<LevelData>, palette: Palette) -> Self {
        let (level, effects) = (Arc::clone(level), Effects::default());
        Self { level, palette, still: None, tracks: Vec::new(), motions: HashMap::new(), effects }
    }

    /// Maps the arena onto the screen.
    pub fn camera(&self) -> Camera {
        Camera::fitting(Pos::of_pixels(self.level.size), FIELD)
    }

    /// Lets one tick pass, in which `events` happened.
    pub fn tick(&mut self, game: &Game, events: impl Iterator<Item = Event>) {
        self.effects.tick();
        for (id, tank) in tanks(game) {
            let mut motion = self.motion(id, tank).next(tank);
            let at = Pos::of_subpixels(tank.at);
            let has_moved_on =
                motion.last_print.is_none_or(|last| (last - at).length() >= TRACK_GAP);
            if id.side() == Side::Player && tank.velocity != Vec2::ZERO && has_moved_on {
                self.tracks.push(at.pose().turned(motion.heading));
                motion.last_print = Some(at);
            }
            self.motions.insert(id, motion);
        }
        events.for_each(|event| self.react(event));
        if self.tracks.len() >= MOST_TRACKS {
            self.tracks.drain(..MOST_TRACKS / 2);
            self.still = None;
        }
    }

    fn react(&mut self, event: Event) {
        let place = Pos::of_subpixels;
        match event {
            Event::Fired { by, at, aim } => {
                let muzzle = place(at) + Pos::polar(radians(aim), 28.0);
                self.effects.add(Effect::Flash(radians(aim)), muzzle);
                self.motions.entry(by).and_modify(|shooter| shooter.recoil = RECOIL);
            }
            Event::Bounced { at, .. } => self.effects.add(Effect::Debris(ORANGE, 20.0), place(at)),
            Event::BulletSpent { at, .. } => {
                self.effects.add(Effect::Debris(self.palette.wall, 14.0), place(at));
            }
            Event::CrateBroken { rect, .. } => {
                self.effects.add(Effect::Debris(SPLINTERS, 50.0), place(rect.center()));
                self.still = None;
            }
            Event::EnemyHit { at, .. } => self.effects.add(Effect::Explosion(24.0), place(at)),
            Event::EnemyDestroyed { at, score, .. } => {
                self.blow_up(place(at), 4.0);
                self.effects.add(Effect::Points(score, self.palette.ink()), place(at));
            }
            Event::PlayerDestroyed { at, .. } => self.blow_up(place(at), 9.0),
        }
    }

    fn blow_up(&mut self, at: Pos, shake: f32) {
        self.effects.add(Effect::Explosion(48.0), at);
        self.effects.add(Effect::Debris(GOLD, 70.0), at);
        self.effects.jolt(shake);
        self.still = None;
    }

    /// Fills the screen with `game`.
    pub fn draw(&mut self, frame: &mut Frame, game: &Game, options: DrawOptions) {
        let running = game.ending().is_none();
        let blend = if running { options.blend } else { 1.0 };
        let mut camera = self.camera();
        let arena = camera.area(Area::of_pixels(self.level.arena()));
        if !options.reduced_motion {
            camera.origin = camera.origin + self.effects.shake();
        }
        frame.clipped(arena, |frame| {
            self.draw_still(frame, game, camera);
            frame.through(camera, |frame| {
                if let Some(World::Ricochet(best)) = options.ghost.filter(|_| running) {
                    ghost(frame, best, blend);
                }
                if running {
                    if let Some(aim) =
                        options.turret.filter(|_| options.aim_line && game.bullets_left() > 0)
                    {
                        bullets::aim_line(frame, game, Seat::FIRST, aim);
                    }
                    bullets::in_flight(frame, game, blend, !options.reduced_motion);
                }
                self.draw_tanks(frame, game, blend, options.turret);
                for fatal in game.players().iter().filter_map(|it| it.fatal_bullet.as_ref()) {
                    bullets::fatal_path(frame, game, fatal);
                }
                self.effects.draw(frame, options.blend);
                if options.inspect {
                    inspect::draw(frame, game);
                }
            });
        });
        hud::draw(frame, &self.level, game, options);
    }

    fn draw_still(&mut self, frame: &mut Frame, game: &Game, camera: Camera) {
        let arena = Area::of_pixels(self.level.arena());
        let on_layer = Camera { origin: pos(0.0, 0.0), ..camera };
        let (layer, tracks_drawn) = self.still.get_or_insert_with(|| {
            let mut layer = Layer::new(arena.bottom_right() * camera.scale);
            frame.onto(&mut layer, |frame| {
                frame.through(on_layer, |frame| battlefield(frame, game, arena, self.palette));
            });
            (layer, 0)
        });
        frame.onto(layer, |frame| {
            let new = &self.tracks[*tracks_drawn..];
            frame.through(on_layer, |frame| new.iter().for_each(|&at| frame.figure(track(), at)));
        });
        *tracks_drawn = self.tracks.len();
        frame.layer(layer, camera.origin);
    }

    fn draw_tanks(&self, frame: &mut Frame, game: &Game, blend: f32, aim: Option<Angle>) {
        let picture = |id, model, tank: &Tank| {
            let Motion { heading, recoil, .. } = self.motion(id, tank);
            let turret = radians(tank.turret);
            TankPicture {
                turret,
                recoil,
                ..TankPicture::new(model, between_ticks(tank, blend), heading)
            }
        };
        for (index, enemy) in
            game.enemies().iter().enumerate().filter(|(_, enemy)| enemy.is_alive())
        {
            let picture = picture(TankId::Enemy(index), Model::Enemy(enemy.kind), &enemy.tank);
            picture.draw(frame);
            health(frame, enemy, picture.at);
            if game.ending().is_none() {
                warning(frame, game, enemy, picture.muzzle());
            }
        }
        for player in game.players().iter().filter(|player| player.is_alive()) {
            let picture = picture(TankId::Player(player.seat), Model::Player, &player.tank);
            let turret = aim.filter(|_| player.seat == Seat::FIRST).map_or(picture.turret, radians);
            TankPicture { turret, ..picture }.draw(frame);
        }
    }

    fn motion(&self, id: TankId, tank: &Tank) -> Motion {
        let heading = radians(tank.heading.angle());
        self.motions.get(&id).copied().unwrap_or(Motion { heading, recoil: 0.0, last_print: None })
    }
}

impl Motion {
    fn next(self, tank: &Tank) -> Self {
        // A tank that slides along a wall lies along it, whatever keys are held.
        let wanted = radians(Direction::nearest(tank.velocity).unwrap_or(tank.heading).angle());
        let swing = (wanted - self.heading + PI).rem_euclid(TAU) - PI;
        // It turns back at once: a hull that spun round would sweep through the wall that it met.
        let most = if swing.abs() > PI * 0.9 { PI } else { HULL_SWING };
        let heading = self.heading + swing.clamp(-most, most);
        Self { heading, recoil: self.recoil * RECOIL_LEFT, ..self }
    }
}

fn tanks(game: &Game) -> impl Iterator<Item = (TankId, &Tank)> {
    let players = game.players().iter().map(|player| (TankId::Player(player.seat), &player.tank));
    players.chain((0..).map(TankId::Enemy).zip(game.enemies().iter().map(|enemy| &enemy.tank)))
}

fn between_ticks(tank: &Tank, blend: f32) -> Pos {
    Pos::of_subpixels(tank.at - tank.velocity).towards(Pos::of_subpixels(tank.at), blend)
}

/// The floor, the walls that stand, and the wrecks.
fn battlefield(frame: &mut Frame, game: &Game, arena: Area, palette: Palette) {
    let standing = game.walls().standing();
    let walls: Vec<_> = standing.map(|wall| (Area::of_subpixels(wall.rect), wall.kind)).collect();
    ground(frame, arena, &walls, palette);
    let enemies = game.enemies().iter().filter(|enemy| !enemy.is_alive()).map(|enemy| &enemy.tank);
    let players = game.players().iter().filter(|it| !it.is_alive()).map(|player| &player.tank);
    for tank in enemies.chain(players) {
        frame.figure(wreck(), Pos::of_subpixels(tank.at).pose().turned(radians(tank.turret)));
    }
}

fn ghost(frame: &mut Frame, best: &Game, blend: f32) {
    if best.ending().is_none() {
        let tank = best.player();
        let heading = radians(tank.heading.angle());
        let picture = TankPicture::new(Model::Player, between_ticks(tank, blend), heading);
        TankPicture { turret: radians(tank.turret), opacity: 0.22, ..picture }.draw(frame);
        for bullet in best.bullets(Side::Player) {
            frame.disc(Pos::of_subpixels(bullet.at), 5.0, PLAYER_BULLET.faded(0.2));
        }
    }
}

/// Pips for the hits left, over an enemy that takes more than one.
fn health(frame: &mut Frame, enemy: &OpTank, at: Pos) {
    let full = enemy.kind.health();
    for pip in (0..full).filter(|_| full > 1) {
        let center = at + pos((f32::from(pip) - f32::from(full - 1) / 2.0) * 13.0, -33.0);
        let color = if pip < enemy.health { RED } else { RED.faded(0.2) };
        frame.block(Area::around(center, 10.0, 5.0), 2.0, color);
    }
}

/// A glow at the muzzle that swells until the shot.
fn warning(frame: &mut Frame, game: &Game, enemy: &OpTank, muzzle: Pos) {
    let Some(left) = enemy.warning() else { return };
    let nearness = 1.0 - (left.millis() as f32 / 500.0).min(1.0);
    if let Some(shot) = enemy.planned_shot().filter(|_| enemy.kind == EnemyKind::Sniper) {
        bullets::threat(frame, game, shot, 0.45 + 0.5 * nearness);
    }
    frame.disc(muzzle, 7.0 + 6.0 * nearness, RED.faded(0.3));
    frame.disc(muzzle, 4.0 + 2.0 * nearness, RED);
    frame.disc(muzzle, 1.5 + 1.5 * nearness, WHITE);
}
