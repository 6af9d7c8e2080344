//! Explosions, sparks and words that float up, in every mode. They follow from events, draw their
//! chances from a generator of their own, and never touch the rules.

use super::blast::{self, directions};
use super::theme::{BLUE, BODY, GOLD, GREEN, HEADING, ORANGE, WHITE};
use super::{Area, Color, Figure, Frame, MIDDLE, Pos, SCREEN, Style, ease_out, pos};
use crate::lang::Lang;
use crate::math::{Rng, TICK_MILLIS, Ticks};
use std::f32::consts::TAU;

/// Beyond this the oldest effects make way.
const MOST_EFFECTS: usize = 120;
/// How much of a shake is left after each tick.
const SHAKE_DECAY: f32 = 0.8;
/// Kills that follow each other within this time are called out together.
const KILLS_IN_A_ROW: Ticks = Ticks::from_millis(800);

/// Something brief to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A ball of fire of this radius.
    Explosion(f32),
    /// Bits of this colour that fly so far.
    Debris(Color, f32),
    /// A ring of this colour that spreads so far.
    Shockwave(Color, f32),
    /// The light of a bullet that strikes something hard.
    Spark,
    /// The flame of a shot that leaves at this angle.
    Flash(f32),
    /// Points that float up, if any were won, under a word for how.
    Points(u32, Callout),
}

/// What is said over a tank, and over its points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callout {
    /// Nothing.
    None,
    /// It was destroyed.
    Kill {
        /// How often the bullet had bounced.
        bounces: u8,
        /// The kills so far that have followed each other closely.
        in_a_row: u32,
    },
    /// It destroyed itself or a partner.
    OwnGoal,
    /// A boss begins the phase of this number.
    Phase(usize),
}

impl Callout {
    fn words(self, lang: Lang) -> String {
        let (bounces, in_a_row) = match self {
            Self::None => return String::new(),
            Self::OwnGoal => return lang.own_goal(),
            Self::Phase(number) => return lang.boss_phase(number),
            Self::Kill { bounces, in_a_row } => (bounces, in_a_row),
        };
        let bank = match bounces {
            0 => None,
            1 => Some(lang.bank_shot()),
            bounces => Some(lang.bank_shot_times(bounces)),
        };
        let row = match in_a_row {
            0 | 1 => None,
            2 => Some(lang.double_kill()),
            kills => Some(lang.kills_in_a_row(kills)),
        };
        bank.into_iter().chain(row).collect::<Vec<_>>().join(" · ")
    }
}

impl Effect {
    fn seconds(self) -> f32 {
        match self {
            Self::Explosion(radius) => 0.4 + radius / 100.0,
            Self::Debris(..) => 0.4,
            Self::Shockwave(..) => 0.7,
            Self::Spark => 0.2,
            Self::Flash(_) => 0.1,
            Self::Points(..) => 1.3,
        }
    }
}

/// An effect that has started and not yet ended.
struct ActiveEffect {
    effect: Effect,
    at: Pos,
    seed: u32,
    ticks: f32,
}

impl ActiveEffect {
    /// From 0 at its start to 1 at its end.
    fn progress(&self, blend: f32) -> f32 {
        (self.ticks + blend) * TICK_MILLIS as f32 / 1000.0 / self.effect.seconds()
    }
}

/// The effects on show. They age by ticks, so they pause and slow down with the game.
#[derive(Default)]
pub struct Effects {
    active: Vec<ActiveEffect>,
    started: u32,
    shake: Pos,
    age: Ticks,
    /// When the last kill was, and how many there had then been in a row.
    last_kill: Option<(Ticks, u32)>,
}

impl Effects {
    /// Starts an effect.
    pub fn add(&mut self, effect: Effect, at: Pos) {
        if self.active.len() == MOST_EFFECTS {
            self.active.remove(0);
        }
        self.started = self.started.wrapping_add(1);
        self.active.push(ActiveEffect { effect, at, seed: self.started, ticks: 0.0 });
    }

    /// Starts an explosion of this `radius`, which shakes the picture by so many `pixels`.
    pub fn blow_up(&mut self, at: Pos, radius: f32, pixels: f32) {
        self.add(Effect::Explosion(radius), at);
        self.shake_by(pixels);
    }

    /// Shakes the picture by so many `pixels`.
    pub fn shake_by(&mut self, pixels: f32) {
        self.shake = pos(pixels, 0.0);
    }

    /// Shows the `score` of a kill by a bullet that had so many `bounces` behind it.
    pub fn call_out_kill(&mut self, at: Pos, score: u32, bounces: u8) {
        let recent = self.last_kill.filter(|&(when, _)| self.age <= when + KILLS_IN_A_ROW);
        let kills_in_a_row = recent.map_or(1, |(_, kills)| kills + 1);
        self.last_kill = Some((self.age, kills_in_a_row));
        // Two calls on one spot could not be read.
        self.active
            .retain(|it| !matches!(it.effect, Effect::Points(..)) || (it.at - at).length() > 70.0);
        self.add(Effect::Points(score, Callout::Kill { bounces, in_a_row: kills_in_a_row }), at);
    }

    /// Lets the next kill count as the first in a row.
    pub fn end_streak(&mut self) {
        self.last_kill = None;
    }

    /// How far the picture is shaken now.
    pub fn shake(&self) -> Pos {
        self.shake
    }

    /// The seconds that have passed, `blend` of the way to the next tick.
    pub fn seconds(&self, blend: f32) -> f32 {
        (self.age.0 as f32 + blend) * TICK_MILLIS as f32 / 1000.0
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.age += Ticks(1);
        self.active.iter_mut().for_each(|active| active.ticks += 1.0);
        self.active.retain(|active| active.progress(0.0) < 1.0);
        let next = self.shake.turned(TAU * 0.4) * SHAKE_DECAY;
        self.shake = if next.length() < 0.5 { Pos::default() } else { next };
    }

    /// Draws them as they are `blend` of the way to the next tick. Words keep inside the `arena`.
    pub fn draw(&self, frame: &mut Frame, blend: f32, arena: Area) {
        for active in &self.active {
            let (at, time) = (active.at, active.progress(blend).min(1.0));
            let mut rng = Rng::new(active.seed);
            match active.effect {
                Effect::Explosion(radius) => blast::draw(frame, at, radius, time, &mut rng),
                Effect::Debris(color, reach) => {
                    let side = (3.0 + reach / 8.0) * (1.0 - time * time);
                    for way in directions(7, &mut rng) {
                        let place = at + way * (reach * ease_out(time));
                        let shard = Area::around(place, side * way.length(), side * 0.6);
                        frame.block(shard, 0.0, color);
                    }
                }
                Effect::Shockwave(color, reach) => shockwave(frame, at, color, reach, time),
                Effect::Spark => frame.figure(spark(), at.pose().faded(1.4 - time * 1.4)),
                Effect::Flash(angle) => {
                    frame.figure(flash(), at.pose().turned(angle).faded(1.5 - time * 1.5))
                }
                Effect::Points(..) => {}
            }
        }
        // Last, so that no smoke hides them.
        for active in &self.active {
            if let Effect::Points(points, callout) = active.effect {
                call_out(frame, active.at, points, callout, active.progress(blend), arena);
            }
        }
    }
}

fn call_out(frame: &mut Frame, at: Pos, points: u32, callout: Callout, time: f32, arena: Area) {
    // A camera does not scale text, so its room is measured on the screen.
    let (words, unit) = (callout.words(frame.lang), 1.0 / frame.camera.scale);
    let width = frame.width(&words, BODY).max(140.0) + 8.0;
    // The margin is for the shake of the screen.
    let room = arena.inset((width / 2.0 + 16.0) * unit, 48.0 * unit);
    let center = room.nearest(at - pos(0.0, 62.0 + 24.0 * ease_out(time)));
    let opacity = 4.0 - 4.0 * time;
    let mut line = |center: Pos, text: &str, style: Style| {
        let style = style.colored(style.color.faded(opacity)).outlined().centered();
        frame.text(Area::around(center, width, 34.0), text, style);
    };
    line(center - pos(0.0, 28.0 * unit), &words, BODY.colored(WHITE));
    if points > 0 {
        line(center, &format!("+{points}"), HEADING.colored(GOLD));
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

/// It is made of dashes, which are far quicker to paint than a large ring.
fn shockwave(frame: &mut Frame, at: Pos, color: Color, reach: f32, time: f32) {
    const DASHES: u8 = 28;
    let (radius, step) = (50.0 + (reach - 50.0) * ease_out(time), TAU / f32::from(DASHES));
    for angle in (0..DASHES).map(|dash| f32::from(dash) * step) {
        let [from, to] = [angle, angle + 0.7 * step].map(|angle| at + Pos::polar(angle, radius));
        frame.band(from, to, 1.0 + 11.0 * (1.0 - time), color);
    }
}

fn spark() -> Figure {
    Figure::new()
        .glow(MIDDLE, 22.0, GOLD)
        .star(MIDDLE, 6, 17.0, 4.0, ORANGE)
        .star(MIDDLE, 6, 12.0, 3.0, WHITE)
}

fn flash() -> Figure {
    let flame = |length: f32| {
        let side = length * 0.3;
        [pos(-2.0, 0.0), pos(side, -side), pos(length, 0.0), pos(side, side)]
    };
    Figure::new().polygon(flame(28.0), ORANGE).polygon(flame(18.0), GOLD.lighter(0.6))
}
