//! Explosions, sparks and score pop-ups for both modes. They follow from events, draw their
//! chances from a generator of their own, and never touch the rules.

use super::theme::{BLUE, GOLD, GREEN, LABEL, ORANGE, RED, WHITE, rgb};
use super::{Area, Color, Figure, Frame, Pos, SCREEN, pos};
use crate::math::{Rng, TICK_MILLIS};
use std::f32::consts::TAU;

/// Beyond this the oldest effects make way.
const MOST_EFFECTS: usize = 120;
const SMOKE: Color = rgb(0x55504c);
/// How much of a shake is left after each tick.
const SHAKE_DECAY: f32 = 0.8;

/// Something brief to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A ball of fire of this radius.
    Explosion(f32),
    /// Bits of this colour that fly so far.
    Debris(Color, f32),
    /// The flame of a shot that leaves at this angle.
    Flash(f32),
    /// Points that float up, in this colour.
    Points(u32, Color),
}

impl Effect {
    fn seconds(self) -> f32 {
        match self {
            Self::Explosion(_) => 0.7,
            Self::Debris(..) => 0.35,
            Self::Flash(_) => 0.1,
            Self::Points(..) => 1.1,
        }
    }
}

struct Running {
    effect: Effect,
    at: Pos,
    seed: u32,
    ticks: f32,
}

impl Running {
    /// From 0 at its start to 1 at its end.
    fn progress(&self, blend: f32) -> f32 {
        (self.ticks + blend) * TICK_MILLIS as f32 / 1000.0 / self.effect.seconds()
    }
}

/// The effects on show. They age by ticks, so they pause and slow down with the game.
#[derive(Default)]
pub struct Effects {
    running: Vec<Running>,
    started: u32,
    shake: Pos,
}

impl Effects {
    /// Starts an effect.
    pub fn add(&mut self, effect: Effect, at: Pos) {
        if self.running.len() == MOST_EFFECTS {
            self.running.remove(0);
        }
        self.started = self.started.wrapping_add(1);
        self.running.push(Running { effect, at, seed: self.started, ticks: 0.0 });
    }

    /// Shakes the picture by so many pixels.
    pub fn jolt(&mut self, pixels: f32) {
        self.shake = pos(pixels, 0.0);
    }

    /// How far the picture is shaken now.
    pub fn shake(&self) -> Pos {
        self.shake
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.running.iter_mut().for_each(|running| running.ticks += 1.0);
        self.running.retain(|running| running.progress(0.0) < 1.0);
        let next = self.shake.turned(TAU * 0.4) * SHAKE_DECAY;
        self.shake = if next.length() < 0.5 { Pos::default() } else { next };
    }

    /// Draws them as they are `blend` of the way to the next tick.
    pub fn draw(&self, frame: &mut Frame, blend: f32) {
        for running in &self.running {
            let (at, time) = (running.at, running.progress(blend).min(1.0));
            let mut rng = Rng::new(running.seed);
            match running.effect {
                Effect::Explosion(radius) => explosion(frame, at, radius, time, &mut rng),
                Effect::Debris(color, reach) => {
                    for _ in 0..6 {
                        let place = at + scatter(&mut rng) * (reach * ease_out(time));
                        frame.disc(place, (1.5 + reach / 14.0) * (1.0 - time * time), color);
                    }
                }
                Effect::Flash(angle) => {
                    frame.figure(flash(), at.pose().turned(angle).faded(1.5 - time * 1.5));
                }
                Effect::Points(points, color) => {
                    let area =
                        Area::around(at - pos(0.0, 34.0 + 26.0 * ease_out(time)), 140.0, 30.0);
                    let style = LABEL.colored(color.faded(3.0 - 3.0 * time)).centered();
                    frame.text(area, &format!("+{points}"), style);
                }
            }
        }
    }
}

/// Paper that falls through the whole screen as `time` runs from 0 to 1.
pub fn confetti(frame: &mut Frame, time: f32) {
    let mut rng = Rng::new(1);
    for color in [GOLD, GREEN, ORANGE, BLUE, WHITE].into_iter().cycle().take(80) {
        let mut between = |low, high| rng.between(low, high) as f32;
        let (x, above, speed) = (between(0, 1280), between(20, 500), between(1300, 2200));
        let sway = (time * between(10, 24) + x).sin();
        let at = pos(x + sway * 26.0, speed * time - above);
        if at.y < SCREEN.bottom() {
            frame.block(Area::around(at, 10.0, 2.0 + 7.0 * sway.abs()), 0.0, color);
        }
    }
}

/// Runs from 0 to 1 as `time` does, quickly at first.
pub fn ease_out(time: f32) -> f32 {
    1.0 - (1.0 - time.clamp(0.0, 1.0)).powi(3)
}

/// A step of a length from 0.3 to 1 in any direction.
fn scatter(rng: &mut Rng) -> Pos {
    Pos::polar(rng.below(360) as f32 * TAU / 360.0, rng.between(30, 100) as f32 / 100.0)
}

fn explosion(frame: &mut Frame, at: Pos, radius: f32, time: f32, rng: &mut Rng) {
    let spread = radius * ease_out(time);
    for _ in 0..4 {
        let place = at + scatter(rng) * (spread * 0.7) - pos(0.0, radius * 0.4 * time);
        frame.disc(place, radius * (0.2 + 0.15 * time), SMOKE.faded(0.5 * (1.0 - time)));
    }
    let fire = (1.0 - time * 1.3).max(0.0);
    for (color, reach, size) in [(RED, 0.9, 0.36), (ORANGE, 0.65, 0.36), (GOLD, 0.45, 0.3)] {
        for _ in 0..4 {
            let size = radius * size * fire * rng.between(60, 110) as f32 / 100.0;
            frame.disc(at + scatter(rng) * (spread * reach), size, color);
        }
    }
    if time < 0.5 {
        let wave = (radius * 1.2 * ease_out(time * 2.0) / 4.0).ceil() * 4.0 + 4.0;
        frame.ring(at, wave, 3.0, ORANGE.faded(0.8 - time * 1.6));
    }
    if time < 0.12 {
        frame.disc(at, radius * 0.55, WHITE.faded(1.0 - time / 0.12));
    }
}

fn flash() -> Figure {
    let flame = |length: f32| {
        let side = length * 0.3;
        [pos(-2.0, 0.0), pos(side, -side), pos(length, 0.0), pos(side, side)]
    };
    Figure::new().polygon(flame(24.0), ORANGE).polygon(flame(15.0), GOLD.mixed(WHITE, 0.5))
}
