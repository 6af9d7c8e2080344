//! A running level on the screen: the original's drawing in `Game::run`.

use super::battlefield::Battlefield;
use super::ground::WOOD;
use super::{BAR, Ground, Model, Scenery, Shell, TankPicture, bullets, hud, inspect};
use crate::game::{
    Direction, EnemyKind, Event, Game, LevelData, OpTank, Side, Tank, TankId, Theme,
};
use crate::math::Vec2;
use crate::run::World;
use crate::seat::Seat;
use crate::view::theme::{INK, MUTED, RED, WHITE};
use crate::view::{Area, Camera, DrawOptions, Effect, Effects, Frame, Layout, MIDDLE, Pos, SCREEN};
use crate::view::{pos, radians};
use std::collections::HashMap;
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// How far a hull swings towards its way of driving in a tick, in radians.
const HULL_SWING: f32 = 0.3;
/// How far a shot pushes a turret back, and how much of that is left after each tick.
const RECOIL: f32 = 6.0;
const RECOIL_LEFT: f32 = 0.75;
/// The player drives this far between two prints of its treads.
const TRACK_GAP: f32 = 9.0;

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
    battlefield: Battlefield,
    motions: HashMap<TankId, Motion>,
    effects: Effects,
}

impl ArenaScene {
    /// A clean picture of `level`.
    pub fn new(level: &Arc<LevelData>, theme: Theme) -> Self {
        Self {
            level: Arc::clone(level),
            battlefield: Battlefield::new(Ground::of(level, theme)),
            motions: HashMap::new(),
            effects: Effects::default(),
        }
    }

    /// The part of the screen that an arena has.
    pub const fn room(layout: Layout) -> Area {
        match layout {
            Layout::Whole => SCREEN.row(BAR.h, SCREEN.h - BAR.h),
            Layout::AboveBar => SCREEN.row(BAR.h, Layout::BAR.y - BAR.h),
            Layout::BesidePanel => Area::new(20.0, Layout::PANEL.y, 736.0, 380.0),
            Layout::Backdrop => SCREEN,
        }
    }

    /// Maps the arena onto the screen.
    pub fn camera(&self, layout: Layout) -> Camera {
        let fit = if layout == Layout::Backdrop { Camera::filling } else { Camera::fitting };
        fit(Pos::of_pixels(self.level.size), Self::room(layout))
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
                self.battlefield.add_track(at.pose().turned(motion.heading));
                motion.last_print = Some(at);
            }
            self.motions.insert(id, motion);
        }
        events.for_each(|event| self.react(event));
    }

    fn react(&mut self, event: Event) {
        let place = Pos::of_subpixels;
        match event {
            Event::Fired { by, at, aim } => {
                let muzzle = place(at) + Pos::polar(radians(aim), 28.0);
                self.effects.add(Effect::Flash(radians(aim)), muzzle);
                self.motions.entry(by).and_modify(|shooter| shooter.recoil = RECOIL);
            }
            Event::Bounced { at, .. } => self.effects.add(Effect::Spark, place(at)),
            Event::BulletSpent { at, .. } => {
                let dust = Scenery::of(self.battlefield.ground.theme).wall.darker(0.2);
                self.effects.add(Effect::Debris(dust, 18.0), place(at));
            }
            Event::CrateBroken { rect, .. } => {
                self.effects.add(Effect::Debris(WOOD.darker(0.4), 56.0), place(rect.center()));
                self.effects.add(Effect::Debris(WOOD.darker(0.15), 36.0), place(rect.center()));
                self.battlefield.break_crate(rect);
            }
            Event::EnemyHit { at, .. } => self.effects.add(Effect::Explosion(26.0), place(at)),
            Event::EnemyDestroyed { at, score, bounces, .. } => {
                self.blow_up(place(at), 4.0);
                self.effects.call_out_kill(place(at), score, bounces);
            }
            Event::PlayerDestroyed { at, .. } => self.blow_up(place(at), 9.0),
        }
    }

    fn blow_up(&mut self, at: Pos, shake: f32) {
        self.effects.blow_up(at, 56.0, shake);
        self.battlefield.add_scorch(at);
    }

    /// Draws `game` and its bar.
    pub fn draw(&mut self, frame: &mut Frame, game: &Game, options: DrawOptions) {
        let (room, camera) = (Self::room(options.layout), self.camera(options.layout));
        let is_calm = options.reduced_motion || options.layout == Layout::Backdrop;
        let shake = if is_calm { MIDDLE } else { self.effects.shake() };
        frame.clipped(room, |frame| {
            self.battlefield.draw(frame, room, camera, shake);
            let shaken = Camera { origin: camera.origin + shake, ..camera };
            frame.through(shaken, |frame| self.draw_moving(frame, game, options));
        });
        if options.layout != Layout::Backdrop {
            hud::draw(frame, &self.level, game, options);
        }
    }

    fn draw_moving(&self, frame: &mut Frame, game: &Game, options: DrawOptions) {
        let running = game.ending().is_none();
        let blend = if running { options.blend } else { 1.0 };
        let seconds =
            if options.reduced_motion { 0.0 } else { self.effects.seconds(options.blend) };
        self.battlefield.ripples(frame, seconds);
        if running {
            if let Some(World::Ricochet(best)) = options.ghost {
                ghost(frame, best, blend);
            }
            for player in
                game.players().iter().filter(|it| it.is_alive() && game.bullets_left() > 0)
            {
                if let Some(aim) = options.aims[player.seat.index()].filter(|_| options.aim_lines) {
                    bullets::aim_line(frame, game, player.seat, aim);
                }
            }
            bullets::in_flight(frame, game, blend, !options.reduced_motion);
        }
        self.draw_tanks(frame, game, blend, options);
        for fatal in game.players().iter().filter_map(|it| it.fatal_bullet.as_ref()) {
            bullets::fatal_path(frame, game, fatal);
        }
        let seen = self.camera(options.layout).area_under(Self::room(options.layout));
        self.effects.draw(frame, options.blend, seen);
        if options.inspect {
            inspect::draw(frame, game);
        }
    }

    fn draw_tanks(&self, frame: &mut Frame, game: &Game, blend: f32, options: DrawOptions) {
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
        for player in game.players() {
            let picture =
                picture(TankId::Player(player.seat), Model::Player(player.seat), &player.tank);
            let turret = options.aims[player.seat.index()].map_or(picture.turret, radians);
            // A wreck stays faintly, to show where the fatal shot struck.
            let opacity = if player.is_alive() { 1.0 } else { 0.35 };
            TankPicture { turret, opacity, ..picture }.draw(frame);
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

fn ghost(frame: &mut Frame, best: &Game, blend: f32) {
    if best.ending().is_none() {
        let tank = best.player();
        let heading = radians(tank.heading.angle());
        let picture = TankPicture::new(Model::PLAYER, between_ticks(tank, blend), heading);
        TankPicture { turret: radians(tank.turret), opacity: 0.28, ..picture }.draw(frame);
        for bullet in best.bullets(Side::Player) {
            frame.disc(
                Pos::of_subpixels(bullet.at),
                5.0,
                Shell(Some(Seat::FIRST)).color().darker(0.4).faded(0.3),
            );
        }
    }
}

/// Pips for the hits left, over an enemy that takes more than one.
fn health(frame: &mut Frame, enemy: &OpTank, at: Pos) {
    let full = enemy.kind.health();
    for pip in (0..full).filter(|_| full > 1) {
        let center = at + pos((f32::from(pip) - f32::from(full - 1) / 2.0) * 13.0, -33.0);
        frame.block(Area::around(center, 13.0, 8.0), 0.0, INK);
        frame.block(
            Area::around(center, 10.0, 5.0),
            0.0,
            if pip < enemy.health { RED.lighter(0.2) } else { MUTED },
        );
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
