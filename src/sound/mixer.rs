//! Turns notes into samples, and adds up all that sound at once.

use super::effects::{Note, Wave};
use super::{Cue, Soundtrack};
use crate::math::Rng;
use std::f32::consts::{FRAC_PI_4, TAU};

/// Samples a second, for each of the two speakers.
pub const SAMPLE_RATE: u32 = 44_100;
const SECONDS_A_SAMPLE: f32 = 1.0 / SAMPLE_RATE as f32;
/// Further sounds are left out: cutting a playing one short would pop.
const MOST_VOICES: usize = 32;
/// A note swells for so many seconds, because a sudden start pops.
const ATTACK: f32 = 0.004;
/// The most that the volume, or the engine's level, changes in a sample. All of it takes 50 ms.
const GLIDE: f32 = 20.0 * SECONDS_A_SAMPLE;
/// The engine's pitch and the clatter of its treads, in hertz, and its gain.
const ENGINE: (f32, f32, f32) = (62.0, 15.0, 0.11);
/// The loudest that the mix can get, just under the most that a card takes.
const CEILING: f32 = 0.95;

struct Voice {
    note: Note,
    /// The gains of the left and the right speaker.
    sides: [f32; 2],
    /// Seconds since the note started; negative while it waits.
    time: f32,
    /// The part of the current wave that has passed.
    phase: f32,
    /// The two random levels that noise is between.
    noise: (f32, f32),
}

/// A level that moves to its target without a jump, which would click.
#[derive(Default, PartialEq)]
struct Glide {
    level: f32,
    target: f32,
}

impl Glide {
    /// Moves on by one sample, and gives the level.
    fn next_level(&mut self) -> f32 {
        self.level = self.target.clamp(self.level - GLIDE, self.level + GLIDE);
        self.level
    }
}

/// The sounds that are playing.
pub struct Mixer {
    voices: Vec<Voice>,
    volume: Glide,
    /// How loud the engine is.
    engine: Glide,
    /// Runs from 0 to 1 each second.
    engine_time: f32,
    rng: Rng,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: Vec::new(),
            volume: Glide::default(),
            engine: Glide::default(),
            engine_time: 0.0,
            rng: Rng::new(0),
        }
    }
}

impl Mixer {
    /// Starts the soundtrack's cues, and glides to its volume and engine.
    pub fn play(&mut self, soundtrack: Soundtrack) {
        // The ear hears ratios, so half the setting is a quarter of the level.
        self.volume.target = (f32::from(soundtrack.volume) / 100.0).powi(2);
        self.engine.target = f32::from(soundtrack.engine);
        for Cue { sound, pan } in soundtrack.cues {
            let notes = sound.notes();
            let (right, left) = ((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
            let (sides, noise) = ([left, right], (0.0, 0.0));
            let voice = |note: Note| Voice { note, sides, time: -note.delay, phase: 0.0, noise };
            if self.voices.len() + notes.len() <= MOST_VOICES {
                self.voices.extend(notes.into_iter().map(voice));
            }
        }
    }

    /// Writes the next samples, left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        if self.voices.is_empty() && self.engine == Glide::default() {
            self.volume.level = self.volume.target;
            return samples.fill(0.0);
        }
        for pair in samples.as_chunks_mut::<2>().0 {
            let mut mix = [self.engine_sample(); 2];
            for voice in &mut self.voices {
                let sample = voice.sample(&mut self.rng);
                mix = [0, 1].map(|side| mix[side] + sample * voice.sides[side]);
            }
            let volume = self.volume.next_level();
            // However many sounds meet, this curve bends their sum below the ceiling.
            *pair = mix.map(|sum| sum / (1.0 + sum * sum).sqrt() * CEILING * volume);
        }
        self.voices.retain(|voice| voice.time < voice.note.length);
    }

    fn engine_sample(&mut self) -> f32 {
        let (pitch, clatter, gain) = ENGINE;
        self.engine_time = (self.engine_time + SECONDS_A_SAMPLE).fract();
        let wave = |hertz: f32| triangle((self.engine_time * hertz).fract());
        wave(pitch) * (0.7 + 0.3 * wave(clatter)) * gain * self.engine.next_level()
    }
}

impl Voice {
    fn sample(&mut self, rng: &mut Rng) -> f32 {
        let Note { wave, pitch: (from, to), length, gain, .. } = self.note;
        self.time += SECONDS_A_SAMPLE;
        let progress = self.time / length;
        if !(0.0..1.0).contains(&progress) {
            return 0.0;
        }
        self.phase += (from + (to - from) * progress.sqrt()) * SECONDS_A_SAMPLE;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = (self.noise.1, rng.between(-1000, 1000) as f32 / 1000.0);
        }
        let level = match wave {
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Triangle => triangle(self.phase),
            Wave::Square => (triangle(self.phase) * 6.0).clamp(-1.0, 1.0),
            Wave::Noise => self.noise.0 + (self.noise.1 - self.noise.0) * self.phase,
        };
        level * gain * (self.time / ATTACK).min(1.0) * (1.0 - progress).powi(2)
    }
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound::{self, *};

    const ALL: [Sound; 15] = [
        Fire,
        EnemyFire,
        Bounce,
        Brick,
        Steel,
        Hit,
        Explosion,
        Disaster,
        PowerUp,
        LastBullets,
        Star(2),
        StageStart,
        Win,
        Loss,
        Click,
    ];

    /// Two seconds of `cues`, as the left and the right speaker's samples.
    fn recorded(cues: Vec<Cue>, volume: u8) -> [Vec<f32>; 2] {
        let mut mixer = Mixer::default();
        mixer.play(Soundtrack { volume, ..Soundtrack::default() });
        mixer.fill(&mut [0.0; 2]);
        mixer.play(Soundtrack { cues, volume, engine: false });
        let mut samples = vec![0.0; 4 * SAMPLE_RATE as usize];
        mixer.fill(&mut samples);
        [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_sound_is_heard_and_starts_and_ends_without_a_pop() {
        for sound in ALL {
            let [left, _] = recorded(vec![sound.into()], 100);
            let end = left.iter().rposition(|&sample| sample != 0.0).unwrap();
            assert!(peak(&left) > 0.05, "{sound:?} is too faint");
            assert!(peak(&left[..4]) < 0.02 && peak(&left[end - 4..]) < 0.002, "{sound:?} pops");
        }
    }

    #[test]
    fn a_heap_of_explosions_does_not_clip() {
        let [left, _] = recorded(vec![Cue { sound: Disaster, pan: -1.0 }; 100], 100);
        assert!((0.8..CEILING).contains(&peak(&left)));
    }

    #[test]
    fn a_sound_on_the_left_is_louder_there_and_no_volume_is_silence() {
        let cue = Cue { sound: Fire, pan: -0.7 };
        let [left, right] = recorded(vec![cue], 100);
        assert!(peak(&left) > 2.0 * peak(&right));
        assert_eq!(peak(&recorded(vec![cue], 0)[0]), 0.0);
    }
}
