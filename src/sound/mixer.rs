//! Adds up all that sounds at once: the music, the effects and the engine.

use super::sequencer::Sequencer;
use super::voice::{SECONDS_A_SAMPLE, Stereo, Voice, mix_voices, triangle};
use super::{Cue, Music, Soundtrack};
use crate::math::Rng;

/// Further sounds are left out: cutting a playing one short would pop.
const MOST_VOICES: usize = 32;
/// The most that the volume, or the engine's level, changes in a sample. All of it takes 50 ms.
const GLIDE: f32 = 20.0 * SECONDS_A_SAMPLE;
/// The engine's pitch, and the clatter of its treads.
const ENGINE_HERTZ: f32 = 62.0;
const CLATTER_HERTZ: f32 = 15.0;
const ENGINE_GAIN: f32 = 0.11;
/// The loudest that the mix can get, just under the most that a card takes.
const CEILING: f32 = 0.95;

/// A level that moves to its target without a jump, which would click.
#[derive(Default, PartialEq)]
struct Glide {
    level: f32,
    target: f32,
}

impl Glide {
    /// The level so many `samples` from now.
    fn after(&self, samples: usize) -> f32 {
        let reach = GLIDE * samples as i32 as f32;
        self.target.max(self.level - reach).min(self.level + reach)
    }

    /// Multiplies `mix` by the level, as that moves on.
    fn apply_to(&mut self, mix: &mut [Stereo]) {
        if self.level == self.target {
            for sample in mix.as_flattened_mut() {
                *sample *= self.level;
            }
            return;
        }
        for (index, pair) in mix.iter_mut().enumerate() {
            *pair = pair.map(|sample| sample * self.after(index + 1));
        }
        self.level = self.after(mix.len());
    }
}

/// The sounds that are playing.
#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    volume: Glide,
    /// The tune that is heard. It fades out before another begins.
    sequencer: Option<Sequencer>,
    music: Music,
    music_level: Glide,
    /// How loud the engine is.
    engine: Glide,
    /// Runs from 0 to 1 each second.
    engine_time: f32,
    rng: Rng,
}

impl Mixer {
    /// Starts the soundtrack's cues, and glides to its volume, engine and music.
    pub fn play(&mut self, soundtrack: Soundtrack) {
        self.volume.target = level_of(soundtrack.volume);
        self.engine.target = f32::from(soundtrack.engine);
        self.music = soundtrack.music;
        for Cue { sound, pan } in soundtrack.cues {
            let notes = sound.notes();
            if self.voices.len() + notes.len() <= MOST_VOICES {
                self.voices
                    .extend(notes.into_iter().map(|note| Voice::new(note, pan, &mut self.rng)));
            }
        }
    }

    /// Writes the next samples, left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        let mix = samples.as_chunks_mut::<2>().0;
        let has_music = self.fill_with_music(mix);
        if !has_music && self.voices.is_empty() && self.engine == Glide::default() {
            self.volume.level = self.volume.target;
            return;
        }
        mix_voices(&mut self.voices, mix);
        if self.engine != Glide::default() {
            self.add_engine(mix);
        }
        for sum in mix.as_flattened_mut() {
            // However many sounds meet, this curve bends their sum below the ceiling.
            *sum *= CEILING / (1.0 + *sum * *sum).sqrt();
        }
        self.volume.apply_to(mix);
    }

    /// Says whether there is any. A tune that cannot be heard waits where it is.
    fn fill_with_music(&mut self, mix: &mut [Stereo]) -> bool {
        let Music { tune, fullness, volume } = self.music;
        let is_silent = self.music_level.level == 0.0;
        if is_silent && (volume == 0 || self.volume.target == 0.0) {
            return false;
        }
        if is_silent && self.sequencer.as_ref().is_some_and(|playing| playing.tune != tune) {
            self.sequencer = None;
        }
        let sequencer = self.sequencer.get_or_insert_with(|| Sequencer::new(tune, fullness));
        let is_wanted = sequencer.tune == tune && self.volume.target > 0.0;
        self.music_level.target = if is_wanted { level_of(volume) } else { 0.0 };
        sequencer.fullness = fullness;
        sequencer.add_to(mix);
        self.music_level.apply_to(mix);
        true
    }

    fn add_engine(&mut self, mix: &mut [Stereo]) {
        let time_after =
            |samples: usize| self.engine_time + samples as i32 as f32 * SECONDS_A_SAMPLE;
        for (index, [left, right]) in mix.iter_mut().enumerate() {
            let wave = |hertz: f32| triangle(time_after(index) * hertz);
            let sample = wave(ENGINE_HERTZ)
                * (0.7 + 0.3 * wave(CLATTER_HERTZ))
                * ENGINE_GAIN
                * self.engine.after(index);
            *left += sample;
            *right += sample;
        }
        self.engine_time = time_after(mix.len()).fract();
        self.engine.level = self.engine.after(mix.len());
    }
}

/// The ear hears ratios, so half the setting is a quarter of the level.
fn level_of(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound::{self, *};
    use crate::sound::{SAMPLE_RATE, Tune};

    const ALL: [Sound; 27] = [
        Portal,
        Switch,
        PlateDown,
        PlateUp,
        Ratchet,
        TakeBack,
        Gate,
        Fire,
        EnemyFire,
        Bounce,
        Brick,
        Steel,
        Hit,
        Explosion,
        BankShot,
        Disaster,
        PowerUp,
        LastBullets,
        Star(2),
        LaserCharge,
        Laser,
        Go,
        Alarm,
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
        mixer.play(Soundtrack { cues, volume, ..Soundtrack::default() });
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
    fn music_has_its_own_volume_and_one_tune_gives_way_to_another_without_a_click() {
        let mut mixer = Mixer::default();
        let mut second_of = |tune, volume| {
            mixer.play(Soundtrack {
                music: Music { tune, fullness: 0, volume },
                volume: 100,
                ..Soundtrack::default()
            });
            let mut samples = vec![0.0; 2 * SAMPLE_RATE as usize];
            samples.chunks_mut(2048).for_each(|part| mixer.fill(part));
            samples.into_iter().step_by(2).collect::<Vec<_>>()
        };
        let parts = [
            (Tune::Menu, 0),
            (Tune::Menu, 100),
            (Tune::Classic, 100),
            (Tune::Classic, 0),
            (Tune::Classic, 0),
        ];
        let parts = parts.map(|(tune, volume)| second_of(tune, volume));
        assert_eq!(parts.each_ref().map(|part| peak(part) > 0.0), [false, true, true, true, false]);
        for pair in parts.windows(2) {
            assert!((pair[1][0] - pair[0][pair[0].len() - 1]).abs() < 0.05);
        }
        assert_eq!(mixer.sequencer.map(|it| it.tune), Some(Tune::Classic));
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
