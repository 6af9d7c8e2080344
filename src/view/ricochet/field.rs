//! An arena on the screen, with all that the rules do not know: how each hull swings, what is left
//! on the ground, and the effects. A level and a round of Versus are both drawn on one.

use super::ground::WOOD;
use super::ground_layer::GroundLayer;
use super::objects::channel_color;
use super::{BAR, Ground, Model, Scenery, TankPicture};
use crate::game::{Direction, Event, Side, Tank, TankId, Walls};
use crate::math::{Rect, SUBPIXELS, Vec2};
use crate::seat::Seat;
use crate::view::theme::{SEAT_PAINTS, SMALL, WHITE};
use crate::view::{
    Area, Camera, DrawOptions, Effect, Effects, Frame, Layout, MIDDLE, Pos, SCREEN, pos, radians,
};
use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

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

pub(in crate::view) struct Field {
    layer: GroundLayer,
    motions: HashMap<TankId, Motion>,
    pub effects: Effects,
}

impl Field {
    pub fn new(ground: Ground) -> Self {
        Self {
            layer: GroundLayer::new(ground),
            motions: HashMap::new(),
            effects: Effects::default(),
        }
    }

    /// The part of the screen that an arena has.
    pub const fn room(layout: Layout) -> Area {
        match layout {
            Layout::Whole | Layout::Gutters(_) => SCREEN.row(BAR.h, SCREEN.h - BAR.h),
            Layout::AboveBar(top) => SCREEN.row(BAR.h, top - BAR.h),
            Layout::BesidePanel(room) | Layout::Bare(room) => room,
        }
    }

    /// Maps the arena onto the screen.
    pub fn camera(&self, layout: Layout) -> Camera {
        let (size, room) = (Pos::of_pixels(self.arena().size()), Self::room(layout));
        match layout {
            Layout::Gutters(width) => Camera::fitting(size, room.inset(width, 0.0)),
            _ => Camera::fitting(size, room),
        }
    }

    /// The arena, in pixels.
    pub fn arena(&self) -> Rect {
        self.layer.ground.arena
    }

    /// Lets one tick pass for `tanks`.
    pub fn tick<'a>(&mut self, tanks: impl Iterator<Item = (TankId, &'a Tank)>) {
        self.effects.tick();
        for (id, tank) in tanks {
            let mut motion = self.motion(id, tank).next(tank);
            let at = Pos::of_subpixels(tank.at);
            let has_moved_on =
                motion.last_print.is_none_or(|last| (last - at).length() >= TRACK_GAP);
            if id.side() == Side::Player && tank.velocity != Vec2::ZERO && has_moved_on {
                self.layer.add_track(at.pose().turned(motion.heading));
                motion.last_print = Some(at);
            }
            self.motions.insert(id, motion);
        }
    }

    /// Goes back to a time at which these `walls` stood.
    pub fn rewind(&mut self, walls: &Walls) {
        let Ground { theme, is_bare, .. } = self.layer.ground;
        let ground = Ground { is_bare, ..Ground::of_walls(walls, theme) };
        // Painting the ground again takes most of a frame.
        if ground != self.layer.ground || self.layer.is_scorched() {
            self.layer = GroundLayer::new(ground);
        }
        (self.motions, self.effects) = Default::default();
    }

    pub fn react(&mut self, event: Event) {
        let place = Pos::of_subpixels;
        match event {
            Event::Fired { by, at, aim } => {
                let muzzle = place(at) + Pos::polar(radians(aim), 28.0);
                self.effects.add(Effect::Flash(radians(aim)), muzzle);
                self.motions.entry(by).and_modify(|shooter| shooter.recoil = RECOIL);
            }
            Event::Bounced(at) => self.effects.add(Effect::Spark, place(at)),
            Event::BulletSpent(at) => {
                let dust = Scenery::of(self.layer.ground.theme).wall.darker(0.2);
                self.effects.add(Effect::Debris(dust, 18.0), place(at));
            }
            Event::CrateBroken(rect) => {
                self.effects.add(Effect::Debris(WOOD.darker(0.4), 56.0), place(rect.center()));
                self.effects.add(Effect::Debris(WOOD.darker(0.15), 36.0), place(rect.center()));
                self.layer.break_crate(rect);
            }
            Event::EnemyHit { at, .. } => self.effects.add(Effect::Explosion(26.0), place(at)),
            Event::EnemyDestroyed { at, score, bounces, .. } => {
                self.blow_up(place(at), 4.0);
                self.effects.call_out_kill(place(at), score, bounces);
            }
            Event::PlayerRescued { seat, at, .. } => {
                self.effects.add(Effect::Debris(SEAT_PAINTS[seat.index()], 70.0), place(at))
            }
            Event::PlayerDestroyed { at, .. } => self.blow_up(place(at), 9.0),
            Event::Blast(blast) => {
                self.effects.blow_up(place(blast.at), (blast.reach / SUBPIXELS) as f32 * 0.8, 7.0);
                self.layer.add_scorch(place(blast.at));
            }
            Event::Teleported { from, to } => {
                self.effects.add(Effect::Debris(WHITE, 34.0), place(from));
                self.effects.add(Effect::Debris(WHITE, 34.0), place(to));
            }
            Event::Switched(channel, at) => {
                self.effects.add(Effect::Debris(channel_color(channel), 50.0), place(at))
            }
            Event::GateMoved(at) | Event::AmmoTaken(at) => {
                self.effects.add(Effect::Debris(WHITE, 44.0), place(at))
            }
            Event::Intercepted(at) => self.effects.add(Effect::Explosion(16.0), place(at)),
            Event::BulletBlocked(at) | Event::MirrorTurned(at) => {
                self.effects.add(Effect::Spark, place(at))
            }
            Event::BarrelLit(_) | Event::MineLaid { .. } | Event::PlateMoved { .. } => {}
        }
    }

    pub fn blow_up(&mut self, at: Pos, shake: f32) {
        self.effects.blow_up(at, 56.0, shake);
        self.layer.add_scorch(at);
    }

    /// Draws the ground, then what `moves` on it in the arena's own coordinates, then the effects.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        options: DrawOptions,
        moves: impl FnOnce(&Self, &mut Frame),
    ) {
        let (room, camera) = (Self::room(options.layout), self.camera(options.layout));
        let is_calm = options.reduced_motion || options.is_steady;
        let shake = if is_calm { MIDDLE } else { self.effects.shake() };
        frame.clipped(room, |frame| {
            self.layer.draw(frame, room, camera, shake);
            frame.through(Camera { origin: camera.origin + shake, ..camera }, |frame| {
                let seconds =
                    if options.reduced_motion { 0.0 } else { self.effects.seconds(options.blend) };
                self.layer.ripples(frame, seconds);
                moves(self, frame);
                self.effects.draw(frame, options.blend, camera.area_under(room));
            });
        });
    }

    /// `tank` as it is `blend` of the way along its latest tick.
    pub fn picture(&self, id: TankId, model: Model, tank: &Tank, blend: f32) -> TankPicture {
        let Motion { heading, recoil, .. } = self.motion(id, tank);
        TankPicture {
            turret: radians(tank.turret),
            recoil,
            ..TankPicture::new(model, between_ticks(tank, blend), heading)
        }
    }

    /// The same for the tank in `seat`, whose barrel follows its aim.
    pub fn player(&self, seat: Seat, tank: &Tank, blend: f32, options: DrawOptions) -> TankPicture {
        let picture = self.picture(TankId::Player(seat), Model::Player(seat), tank, blend);
        TankPicture {
            turret: options.aims[seat.index()].map_or(picture.turret, radians),
            ..picture
        }
    }

    /// Writes its name beside each of `tanks`, where that covers no tank and no other name.
    pub fn name_tags<'a>(
        &self,
        frame: &mut Frame,
        tanks: impl Iterator<Item = (Seat, &'a Tank)>,
        blend: f32,
        names: &[String],
    ) {
        let tanks: Vec<(Seat, Pos)> =
            tanks.map(|(seat, tank)| (seat, between_ticks(tank, blend))).collect();
        let mut taken: Vec<Area> =
            tanks.iter().map(|&(_, at)| Area::around(at, 40.0, 40.0)).collect();
        for (seat, at) in tanks {
            let Some(name) = names.get(seat.index()) else { continue };
            let style = SMALL.colored(SEAT_PAINTS[seat.index()].lighter(0.3)).outlined().centered();
            let name = frame.shortened(name, 150.0, style);
            let size = pos(frame.width(&name, style) + 6.0, frame.text_size(style) + 6.0);
            // Text keeps its size, however large the arena is drawn.
            let half = size * (0.5 / frame.camera.scale);
            let room = Area::of_pixels(self.layer.ground.arena).inset(half.x, half.y);
            let (across, down) = (pos(30.0 + half.x, 0.0), pos(0.0, 30.0 + half.y));
            let places = [at - down, at + down, at + across, at - across];
            let places =
                places.map(|place| Area::around(room.nearest(place), 2.0 * half.x, 2.0 * half.y));
            if let Some(place) =
                places.into_iter().find(|&place| !taken.iter().any(|it| it.overlaps(place)))
            {
                frame.text(Area::around(place.center(), size.x, size.y), &name, style);
                taken.push(place);
            }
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

pub(super) fn between_ticks(tank: &Tank, blend: f32) -> Pos {
    Pos::of_subpixels(tank.at - tank.velocity).towards(Pos::of_subpixels(tank.at), blend)
}
