//! One note, and the samples that it makes.
//!
//! A sample is worked out from its time alone, never from the sample before it. That lets the
//! compiler work out several at once.

use crate::math::Rng;
use std::f32::consts::FRAC_PI_4;

/// Samples a second, for each of the two speakers.
pub const SAMPLE_RATE: u32 = 44_100;
pub(super) const SECONDS_A_SAMPLE: f32 = 1.0 / SAMPLE_RATE as f32;
/// A note swells for so many seconds, because a sudden start pops.
const ATTACK: f32 = 0.004;
/// A held note dies away in its last so many seconds.
const RELEASE: f32 = 0.05;

/// A sample for the left speaker, and one for the right.
pub(super) type Stereo = [f32; 2];

/// The shape of a note's wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    /// Pure and round.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like an old console.
    Square,
    /// Bright, like a reed.
    Saw,
    /// A hiss, which turns to a rumble at a low pitch.
    Noise,
}

/// How a note's loudness goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Envelope {
    /// It dies away from the start, as if it were struck.
    Struck,
    /// It lasts to its end, as if it were blown.
    Held,
}

/// One tone, which may slide in pitch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub wave: Wave,
    pub envelope: Envelope,
    /// At its start and at its end, in hertz.
    pub pitch: (f32, f32),
    /// Before it starts, in seconds.
    pub delay: f32,
    /// In seconds.
    pub length: f32,
    /// From 0 to 1.
    pub gain: f32,
}

/// A struck note that slides `from` one pitch `to` another.
pub(super) const fn slide(wave: Wave, from: f32, to: f32, length: f32, gain: f32) -> Note {
    Note { wave, envelope: Envelope::Struck, pitch: (from, to), delay: 0.0, length, gain }
}

/// The pitch so many semitones above middle C.
pub(super) fn hertz(semitones: i32) -> f32 {
    261.626 * (semitones as f32 / 12.0).exp2()
}

/// A note that is sounding.
pub(super) struct Voice {
    note: Note,
    /// The gains of the two speakers.
    sides: Stereo,
    /// Samples since the note started; negative while it waits.
    age: i32,
    /// Makes its noise unlike that of any other.
    seed: u32,
}

/// Adds the next samples of each of `voices` to `mix`, and drops those that have ended.
pub(super) fn mix_voices(voices: &mut Vec<Voice>, mix: &mut [Stereo]) {
    voices.retain_mut(|voice| voice.add_to(mix));
}

impl Voice {
    /// `pan` runs from -1 at the left to 1 at the right.
    pub fn new(note: Note, pan: f32, rng: &mut Rng) -> Self {
        let (right, left) = ((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let age = -(note.delay * SAMPLE_RATE as f32) as i32;
        Self { note, sides: [left, right], age, seed: rng.below(u32::MAX) }
    }

    /// Adds its next samples to `mix`, and says whether it has more.
    pub fn add_to(&mut self, mix: &mut [Stereo]) -> bool {
        let length = (self.note.length * SAMPLE_RATE as f32) as i32;
        let index_at = |age: i32| (age - self.age).clamp(0, mix.len() as i32) as usize;
        let (span, count) = (index_at(0)..index_at(length), mix.len());
        let sounding = &mut mix[span];
        match self.note.wave {
            Wave::Sine => self.add_wave(sounding, sine),
            Wave::Triangle => self.add_wave(sounding, triangle),
            Wave::Square => self.add_wave(sounding, square),
            Wave::Saw => self.add_wave(sounding, saw),
            Wave::Noise => self.add_wave(sounding, |cycles| noise(cycles, self.seed)),
        }
        self.age += count as i32;
        self.age < length
    }

    /// `wave` gives the level after so many cycles.
    fn add_wave(&self, mix: &mut [Stereo], wave: impl Fn(f32) -> f32) {
        let Note { envelope, pitch: (from, to), length, gain, .. } = self.note;
        for (index, [left, right]) in mix.iter_mut().enumerate() {
            let time = (self.age.max(0) + index as i32) as f32 * SECONDS_A_SAMPLE;
            let progress = time * length.recip();
            // The pitch slides by the root of the progress, whose mean so far is two thirds of it.
            let mean_pitch = from + (to - from) * (2.0 / 3.0) * progress.sqrt();
            let fading = match envelope {
                Envelope::Struck => (1.0 - progress) * (1.0 - progress),
                Envelope::Held => {
                    (1.0 - 0.35 * progress) * ((length - time) * RELEASE.recip()).min(1.0)
                }
            };
            let sample = wave(mean_pitch * time) * gain * fading * (time * ATTACK.recip()).min(1.0);
            *left += sample * self.sides[0];
            *right += sample * self.sides[1];
        }
    }
}

/// The whole number nearest to `cycles`. `f32::round` is a call for each sample on most processors.
fn nearest(cycles: f32) -> f32 {
    /// So large that a sum with it has no room for a fraction.
    const LARGE: f32 = 12_582_912.0;
    (cycles + LARGE) - LARGE
}

/// How far through a cycle a wave is, from 0 to 1, if it began halfway through one.
fn phase(cycles: f32) -> f32 {
    cycles - nearest(cycles) + 0.5
}

pub(super) fn triangle(cycles: f32) -> f32 {
    1.0 - 4.0 * (cycles - nearest(cycles)).abs()
}

/// A triangle, bent into a sine to within a ten-thousandth.
fn sine(cycles: f32) -> f32 {
    let x = triangle(cycles - 0.25);
    x * (1.570_32 - x * x * (0.642_113 - x * x * 0.071_861))
}

fn square(cycles: f32) -> f32 {
    (triangle(cycles) * 6.0).clamp(-1.0, 1.0)
}

fn saw(cycles: f32) -> f32 {
    /// The part of a cycle in which it falls. A sheer drop would sound harsh.
    const FALL: f32 = 0.12;
    let phase = phase(cycles);
    2.0 * (phase * (1.0 - FALL).recip()).min((1.0 - phase) * FALL.recip()) - 1.0
}

/// Runs straight from one random level to the next, a cycle for each.
fn noise(cycles: f32, seed: u32) -> f32 {
    let level = |cycle: f32| {
        let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        stir(stir(cycle.to_bits() ^ seed)) as i32 as f32 / i32::MAX as f32
    };
    let (from, to) = (level(nearest(cycles)), level(nearest(cycles) + 1.0));
    from + (to - from) * phase(cycles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    #[test]
    fn the_sine_is_true() {
        for cycles in (0..3000).map(|step| step as f32 / 1000.0) {
            assert!((sine(cycles) - (cycles * TAU).sin()).abs() < 1e-4, "{cycles}");
        }
    }

    #[test]
    fn noise_is_spread_evenly_and_no_level_tells_the_next() {
        let levels = Vec::from_iter((0..8000).map(|cycle| noise(cycle as f32 + 0.5, 7)));
        let mean = |term: fn(&[f32]) -> f32| levels.windows(2).map(term).sum::<f32>() / 8000.0;
        assert!(mean(|pair| pair[0]).abs() < 0.02);
        assert!((mean(|pair| pair[0] * pair[0]) - 1.0 / 3.0).abs() < 0.02);
        assert!(mean(|pair| pair[0] * pair[1]).abs() < 0.02);
    }
}
