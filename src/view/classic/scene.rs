//! A running stage on the screen.

use super::tanks::Tint;
use super::terrain::{BRICK, STEEL};
use super::{MAP, MIDDLE, angle_of, field, inspect, middle_of, panel, props, tanks, terrain};
use crate::classic::{
    BASE, Battle, Ending, Event, EventKind, FORT, TILE, Tank, Tile, Tiles, cells_under,
};
use crate::math::{Ticks, Vec2};
use crate::view::blast::scorch;
use crate::view::paint::shadow;
use crate::view::shot::BulletLook;
use crate::view::theme::{GOLD, ORANGE, WHITE};
use crate::view::{Area, Callout, Camera, DrawOptions, Effect, Effects, Figure, Frame, Layer, Pos};

/// What is about to run out blinks for this long.
const LAST_MOMENTS: Ticks = Ticks::from_millis(3000);
/// A scorch mark fades away in so many seconds.
const SCORCH_TIME: f32 = 12.0;
/// One blink, off and on, in seconds.
const BLINK: f32 = 0.4;

/// What the picture of a stage remembers from tick to tick.
#[derive(Default)]
pub struct BattleScene {
    /// The picture of the terrain, and the tiles that it shows.
    still: Option<(Layer, Box<Tiles>)>,
    panel: panel::Panel,
    effects: Effects,
    /// Where tanks have burnt, and after how many seconds.
    scorches: Vec<(Pos, f32)>,
}

/// The moment that a frame shows.
#[derive(Clone, Copy)]
struct FrameTime {
    /// How far it is from the tick before to the latest one.
    blend: f32,
    seconds: f32,
}

impl FrameTime {
    fn between(self, previous: Vec2, latest: Vec2) -> Pos {
        Pos::of_subpixels(previous).towards(Pos::of_subpixels(latest), self.blend)
    }

    fn blinks(self) -> bool {
        self.seconds % BLINK < BLINK / 2.0
    }
}

impl BattleScene {
    /// Lets one tick pass, in which `events` happened.
    pub fn tick(&mut self, events: impl Iterator<Item = Event>) {
        self.effects.tick();
        self.scorches.retain(|&(_, since)| self.effects.seconds(0.0) < since + SCORCH_TIME);
        events.for_each(|event| self.react(event));
    }

    /// Forgets the effects, now that the run has gone back.
    pub fn rewind(&mut self) {
        (self.effects, self.scorches) = Default::default();
    }

    fn react(&mut self, event: Event) {
        let at = Pos::of_subpixels(event.at);
        let effect = match event.kind {
            EventKind::Fired(_, direction) => Effect::Flash(angle_of(direction)),
            EventKind::Entered | EventKind::PowerUpDropped => Effect::Debris(WHITE, 40.0),
            EventKind::BrickBroken => Effect::Debris(BRICK, 30.0),
            EventKind::SteelBroken => Effect::Debris(STEEL, 36.0),
            EventKind::SteelHit | EventKind::ShieldHit => Effect::Spark,
            EventKind::EdgeHit => Effect::Debris(ORANGE, 14.0),
            EventKind::BulletsCancelled => Effect::Explosion(14.0),
            EventKind::ArmourHit => Effect::Explosion(22.0),
            EventKind::EnemyDestroyed { score } => {
                self.blow_up(at, 46.0, 3.0);
                return self.effects.call_out_kill(at, score, 0);
            }
            EventKind::PowerUpTaken { score } => {
                self.effects.add(Effect::Points(score, Callout::None), at);
                Effect::Debris(GOLD, 50.0)
            }
            EventKind::PlayerDestroyed(_) => return self.blow_up(at, 52.0, 7.0),
            EventKind::BaseDestroyed => return self.blow_up(at, 84.0, 12.0),
        };
        self.effects.add(effect, at);
    }

    fn blow_up(&mut self, at: Pos, radius: f32, shake: f32) {
        self.effects.blow_up(at, radius, shake);
        self.scorches.push((at, self.effects.seconds(0.0)));
    }

    /// Fills the screen with `battle`.
    pub fn draw(&mut self, frame: &mut Frame, battle: &Battle, options: DrawOptions) {
        let blend = if battle.ending().is_none() { options.blend } else { 1.0 };
        let seconds = self.effects.seconds(options.blend);
        let time = FrameTime { blend, seconds };
        let mut camera = Camera::fitting(MAP, field(options.layout));
        if !options.reduced_motion && !options.is_steady {
            camera.origin = camera.origin + self.effects.shake();
        }
        self.panel.draw(frame, battle, options);
        frame.clipped(field(options.layout), |frame| {
            self.draw_terrain(frame, battle.tiles(), camera);
            frame.through(camera, |frame| {
                let ripple_time = if options.reduced_motion { 0.0 } else { seconds };
                terrain::ripples(frame, battle.tiles(), ripple_time);
                for &(at, since) in &self.scorches {
                    let opacity = 3.0 - 3.0 * (seconds - since) / SCORCH_TIME;
                    frame.figure(scorch(), at.pose().scaled(0.75).faded(opacity));
                }
                draw_base(frame, battle, time);
                all_tanks(frame, battle, time);
                if battle.rules().has_additions() {
                    cover(frame, battle, time);
                }
                bullets(frame, battle, time, !options.reduced_motion);
                signs(frame, battle, time);
                self.effects.draw(frame, options.blend, Area::between(MIDDLE, MAP));
                if options.inspect {
                    inspect::draw(frame, battle);
                }
            });
        });
    }

    /// The terrain is kept as a layer, on which only what has changed is drawn again.
    fn draw_terrain(&mut self, frame: &mut Frame, tiles: &Tiles, camera: Camera) {
        let on_layer = Camera { origin: MIDDLE, ..camera };
        self.still.take_if(|(layer, _)| layer.size() != MAP * camera.scale);
        let (layer, shown) = self.still.get_or_insert_with(|| {
            let mut layer = Layer::new(MAP * camera.scale);
            frame.onto(&mut layer, MIDDLE, |frame| {
                frame.through(on_layer, |f| terrain::draw_all(f, tiles))
            });
            (layer, Box::new(tiles.clone()))
        });
        if **shown != *tiles {
            for changed in Tiles::cells().filter(|&cell| tiles.get(cell) != shown.get(cell)) {
                let around = (0..9).map(|n| changed + Vec2::new(n % 3 - 1, n / 3 - 1));
                frame.onto(layer, MIDDLE, |frame| {
                    frame.through(on_layer, |frame| {
                        around.for_each(|c| terrain::draw_tile(frame, tiles, c))
                    });
                });
            }
            **shown = tiles.clone();
        }
        frame.layer(layer, camera.origin);
    }
}

/// The base, and a warning on the shovel's steel when it is about to go.
fn draw_base(frame: &mut Frame, battle: &Battle, time: FrameTime) {
    let fallen = battle.ending() == Some(Ending::BaseDestroyed);
    frame.figure(if fallen { props::ruin() } else { props::base() }, middle_of(BASE).pose());
    if (Ticks(1)..LAST_MOMENTS).contains(&battle.shovel_left()) && time.blinks() {
        for cell in FORT.into_iter().filter(|&cell| battle.tiles().get(cell) == Some(Tile::Steel)) {
            frame.block(terrain::square(cell), 0.0, BRICK.faded(0.7));
        }
    }
}

fn all_tanks(frame: &mut Frame, battle: &Battle, time: FrameTime) {
    let place = |tank: &Tank| time.between(tank.previous, tank.position);
    for tank in battle.tanks() {
        let (shadow, aside) = shadow(8.0);
        frame.figure(shadow, (place(tank) + aside).pose());
    }
    let mut draw = |figure: Figure, tank: &Tank| {
        frame.figure(figure, place(tank).pose().turned(angle_of(tank.facing)));
    };
    for enemy in battle.enemies() {
        let tint = if enemy.carrier && time.blinks() {
            Tint::Flash
        } else if battle.freeze_left().is_zero() {
            Tint::None
        } else {
            Tint::Frozen
        };
        draw(tanks::enemy(enemy, tint), &enemy.tank);
    }
    for (index, player) in battle.players().iter().enumerate() {
        if let Some(tank) = &player.tank {
            draw(tanks::player(index, player.stars, tank), tank);
        }
    }
}

fn bullets(frame: &mut Frame, battle: &Battle, time: FrameTime, trails: bool) {
    for bullet in battle.bullets().iter().filter(|_| battle.ending().is_none()) {
        let look = BulletLook(bullet.owner.seat());
        let at = time.between(bullet.previous, bullet.position);
        if trails {
            let angle = angle_of(bullet.direction);
            let length = room_behind(battle, at, Pos::polar(angle, -1.0));
            frame.figure(look.straight_trail(length), at.pose().turned(angle));
        }
        frame.figure(look.head(), at.pose().scaled(0.8));
    }
}

/// How far a trail can run `back` from a bullet before it would show behind the tank that fired.
fn room_behind(battle: &Battle, at: Pos, back: Pos) -> f32 {
    const STEP: f32 = 8.0;
    let is_free = |steps: &u8| {
        let point = (at + back * (STEP * f32::from(*steps))).to_subpixels();
        !battle.tanks().any(|tank| tank.hit_box().contains(point))
    };
    (1..=8).take_while(is_free).count() as f32 * STEP
}

/// Draws the grass again where a tank was drawn over it. Players keep a faint outline, so that
/// they do not lose themselves.
fn cover(frame: &mut Frame, battle: &Battle, time: FrameTime) {
    let is_grass = |cell| battle.tiles().get(cell) == Some(Tile::Grass);
    let near = battle.tanks().flat_map(|tank| cells_under(tank.hit_box().grown(TILE / 2)));
    for cell in near.filter(|&cell| is_grass(cell)) {
        terrain::leaves(frame, cell);
    }
    for tank in battle.players().iter().filter_map(|player| player.tank) {
        if battle.tiles().hides(tank.hit_box()) {
            let hull = Area::around(time.between(tank.previous, tank.position), 44.0, 44.0);
            frame.outline(hull, 8.0, 2.0, WHITE.faded(0.5));
        }
    }
}

/// What shows even above grass: twinkles, shields and the power-up.
fn signs(frame: &mut Frame, battle: &Battle, time: FrameTime) {
    // In few steps, because the painter keeps a picture of each size and angle.
    let pulse = ((time.seconds * 9.0).sin() * 3.0).round() / 3.0;
    let spin = (time.seconds * 24.0 % 8.0).floor() * std::f32::consts::TAU / 32.0;
    for spawn in battle.spawns() {
        frame.figure(props::twinkle(), middle_of(spawn.cell).pose().scaled(0.75 + 0.3 * pulse));
    }
    for player in battle.players().iter().filter(|player| !player.shield.is_zero()) {
        if let Some(tank) = player.tank {
            let pose = time.between(tank.previous, tank.position).pose().turned(spin);
            frame.figure(props::shield(), pose.faded(player.shield.millis() as f32 / 1000.0 + 0.2));
        }
    }
    if let Some(power_up) = battle.power_up() {
        let fading = power_up.time_left < LAST_MOMENTS && time.blinks();
        let pose = middle_of(power_up.cell).pose().scaled(1.0 + 0.05 * pulse);
        frame.figure(props::power_up(power_up.kind), pose.faded(if fading { 0.3 } else { 1.0 }));
    }
}
