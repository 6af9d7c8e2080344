//! One note, and the samples that it makes.

use crate::math::Rng;
use std::f32::consts::{FRAC_PI_4, TAU};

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
    /// The part of the current wave that has passed.
    phase: f32,
    /// The two random levels that noise is between.
    noise: (f32, f32),
}

impl Voice {
    /// `pan` runs from -1 at the left to 1 at the right.
    pub fn new(note: Note, pan: f32) -> Self {
        let (right, left) = ((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let age = -(note.delay * SAMPLE_RATE as f32) as i32;
        Self { note, sides: [left, right], age, phase: 0.0, noise: (0.0, 0.0) }
    }

    /// Adds its next samples to `mix`, and says whether it has more.
    pub fn add_to(&mut self, mix: &mut [Stereo], rng: &mut Rng) -> bool {
        let Note { envelope, pitch: (from, to), length, gain, .. } = self.note;
        for [left, right] in mix {
            self.age += 1;
            let time = self.age as f32 * SECONDS_A_SAMPLE;
            if time >= length {
                return false;
            }
            if time > 0.0 {
                let progress = time * length.recip();
                let pitch = if from == to { from } else { from + (to - from) * progress.sqrt() };
                let fading = match envelope {
                    Envelope::Struck => (1.0 - progress).powi(2),
                    Envelope::Held => {
                        (1.0 - 0.35 * progress) * ((length - time) * RELEASE.recip()).min(1.0)
                    }
                };
                let sample =
                    self.next_level(pitch, rng) * gain * fading * (time * ATTACK.recip()).min(1.0);
                *left += sample * self.sides[0];
                *right += sample * self.sides[1];
            }
        }
        true
    }

    fn next_level(&mut self, pitch: f32, rng: &mut Rng) -> f32 {
        /// The part of a saw's wave in which it falls. A sheer drop would sound harsh.
        const FALL: f32 = 0.12;
        self.phase += pitch * SECONDS_A_SAMPLE;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = (self.noise.1, rng.between(-1000, 1000) as f32 / 1000.0);
        }
        match self.note.wave {
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Triangle => triangle(self.phase),
            Wave::Square => (triangle(self.phase) * 6.0).clamp(-1.0, 1.0),
            Wave::Saw => 2.0 * (self.phase / (1.0 - FALL)).min((1.0 - self.phase) / FALL) - 1.0,
            Wave::Noise => self.noise.0 + (self.noise.1 - self.noise.0) * self.phase,
        }
    }
}

pub(super) fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}
