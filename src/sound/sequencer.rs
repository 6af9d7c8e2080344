//! Plays a tune over and over. It counts samples, so its beat never depends on a frame or a timer.

use super::Tune;
use super::instruments::Instrument;
use super::notation::{BAR, SheetMusic, Tone, WrittenNote};
use super::voice::{Note, SAMPLE_RATE, SECONDS_A_SAMPLE, Stereo, Voice, hertz, mix_voices};
use crate::math::Rng;

/// An echo comes a dotted eighth after its note.
const ECHO_STEPS: u32 = 9;
/// How strong it is, beside the note.
const ECHO_GAIN: f32 = 0.22;

/// A tune that is playing.
pub(super) struct Sequencer {
    pub tune: Tune,
    /// How many of a hundred enemies are left. Tracks drop out as it falls.
    pub fullness: u8,
    sheet: SheetMusic,
    /// Samples since the tune last began.
    clock: u64,
    /// The index of the next note.
    next: usize,
    voices: Vec<Voice>,
    rng: Rng,
}

impl Sequencer {
    pub fn new(tune: Tune, fullness: u8) -> Self {
        Self {
            tune,
            fullness,
            sheet: tune.sheet(),
            clock: 0,
            next: 0,
            voices: Vec::new(),
            rng: Rng::new(0),
        }
    }

    /// Adds its next samples to `mix`. Notes ring on across the repeat, so that has no seam.
    pub fn add_to(&mut self, mut mix: &mut [Stereo]) {
        while !mix.is_empty() {
            let written = self.sheet.notes.get(self.next).copied();
            let due = self.sample_at(written.map_or(self.sheet.length, |written| written.start));
            let count = mix.len().min((due - self.clock) as usize);
            let (now, later) = mix.split_at_mut(count);
            mix_voices(&mut self.voices, now);
            (self.clock, mix) = (self.clock + count as u64, later);
            if self.clock < due {
                return;
            }
            match written {
                Some(written) => self.start(written),
                None => (self.clock, self.next) = (0, 0),
            }
        }
    }

    /// The samples in so many `steps`.
    pub fn sample_at(&self, steps: u32) -> u64 {
        let steps_a_minute = self.sheet.beats_a_minute * BAR / 4;
        u64::from(steps) * u64::from(60 * SAMPLE_RATE) / u64::from(steps_a_minute)
    }

    fn start(&mut self, written: WrittenNote) {
        self.next += 1;
        if self.fullness < written.until {
            return;
        }
        let seconds = |steps| self.sample_at(steps) as f32 * SECONDS_A_SAMPLE;
        let notes = match written.tone {
            Tone::Pitch(pitch) => written.instrument.notes(hertz(pitch), seconds(written.steps)),
            Tone::Drum(drum) => drum.notes(),
        };
        let echo = Note { delay: seconds(ECHO_STEPS), gain: notes[0].gain * ECHO_GAIN, ..notes[0] };
        let pan = match written.instrument {
            Instrument::Bass | Instrument::Growl | Instrument::Drums => 0.0,
            Instrument::Harp => 0.45,
            Instrument::Flute | Instrument::Reed | Instrument::Chip | Instrument::Bell => {
                self.voices.push(Voice::new(echo, 0.6, &mut self.rng));
                -0.2
            }
        };
        self.voices.extend(notes.into_iter().map(|note| Voice::new(note, pan, &mut self.rng)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The left speaker's next so many samples, asked for so many `at_once`.
    fn recorded(sequencer: &mut Sequencer, count: u64, at_once: usize) -> Vec<f32> {
        let mut mix = vec![[0.0; 2]; count as usize];
        mix.chunks_mut(at_once).for_each(|part| sequencer.add_to(part));
        mix.into_iter().map(|[left, _]| left).collect()
    }

    fn greatest(values: impl Iterator<Item = f32>) -> f32 {
        values.fold(0.0, |most, value| most.max(value.abs()))
    }

    /// How strong one `pitch` is in `samples`.
    fn strength(samples: &[f32], pitch: f32) -> f32 {
        let turn = |index: usize| {
            (index as f32 * SECONDS_A_SAMPLE * pitch).fract() * std::f32::consts::TAU
        };
        let sum = |wave: fn(f32) -> f32| {
            samples.iter().enumerate().map(|(index, it)| it * wave(turn(index))).sum::<f32>()
        };
        sum(f32::sin).hypot(sum(f32::cos))
    }

    #[test]
    fn every_tune_lasts_45_seconds_and_has_melody_bass_and_drums() {
        for tune in Tune::all() {
            let sequencer = Sequencer::new(tune, 100);
            let SheetMusic { length, notes, .. } = &sequencer.sheet;
            assert!(sequencer.sample_at(*length) >= 45 * u64::from(SAMPLE_RATE), "{tune:?}");
            let has = |test: fn(&WrittenNote) -> bool| notes.iter().any(test);
            assert!(has(|it| matches!(it.tone, Tone::Pitch(12..)) && it.until == 0), "{tune:?}");
            assert!(has(|it| matches!(it.tone, Tone::Pitch(..-12)) && it.until == 0), "{tune:?}");
            assert!(has(|it| matches!(it.tone, Tone::Drum(_))), "{tune:?}");
        }
    }

    #[test]
    fn no_tune_clips_and_its_repeat_is_as_smooth_as_any_other_bar() {
        for tune in Tune::all() {
            let mut sequencer = Sequencer::new(tune, 0);
            let (length, bar) =
                (sequencer.sample_at(sequencer.sheet.length), sequencer.sample_at(BAR));
            // Without the drums' hiss, a click would be the steepest step by far.
            let thin = recorded(&mut sequencer, length + bar, 1024);
            let steepest =
                |samples: &[f32]| greatest(samples.windows(2).map(|pair| pair[1] - pair[0]));
            let seam = &thin[length as usize - 8..length as usize + 8];
            assert!(steepest(seam) < 0.01 && steepest(&thin) < 0.15, "{tune:?}");
            let full = recorded(&mut Sequencer::new(tune, 100), length, 1024);
            assert!((0.3..0.95).contains(&greatest(full.into_iter())), "{tune:?}");
        }
    }

    #[test]
    fn a_written_note_sounds_at_its_pitch_and_on_its_sample_whatever_the_buffer() {
        let mut sequencer = Sequencer::new(Tune::Menu, 0);
        let beat = sequencer.sample_at(BAR / 4);
        let samples = recorded(&mut sequencer, 3 * beat, 1024);
        assert_eq!(recorded(&mut Sequencer::new(Tune::Menu, 0), 3 * beat, 77), samples);
        // The tune opens on G4, and has E5 on its third beat.
        for (beat, pitch) in samples.chunks(beat as usize).step_by(2).zip([392.0, 659.26]) {
            let beside = [0.99, 1.01].map(|off| strength(beat, pitch * off));
            assert!(strength(beat, pitch) > 3.0 * greatest(beside.into_iter()), "{pitch}");
        }
    }

    #[test]
    fn a_tune_thins_out_as_the_enemies_fall() {
        for tune in Tune::all().filter(|&tune| tune != Tune::Menu) {
            let power = |fullness| {
                let samples =
                    recorded(&mut Sequencer::new(tune, fullness), 4 * u64::from(SAMPLE_RATE), 1024);
                samples.iter().map(|sample| sample * sample).sum::<f32>()
            };
            let [all, some, last] = [100, 40, 10].map(power);
            assert!(all > some && some > last && last > 0.0, "{tune:?}");
        }
    }
}
