//! What the tunes are played on. Each instrument is a few notes that sound together.

use super::voice::{Envelope, Note, Wave, slide};

/// What a track of a tune names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instrument {
    Flute,
    Reed,
    Chip,
    Bell,
    Harp,
    Bass,
    Growl,
    Drums,
}

/// One of the kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drum {
    Kick,
    Snare,
    Hat,
    Tom,
    Anvil,
}

impl Instrument {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "flute" => Self::Flute,
            "reed" => Self::Reed,
            "chip" => Self::Chip,
            "bell" => Self::Bell,
            "harp" => Self::Harp,
            "bass" => Self::Bass,
            "growl" => Self::Growl,
            "drums" => Self::Drums,
            _ => return None,
        })
    }

    /// How it plays a `pitch` that is written to last so many `seconds`.
    pub fn notes(self, pitch: f32, seconds: f32) -> Vec<Note> {
        use Wave::{Saw, Sine, Square, Triangle};
        let struck = |wave, times: f32, length, gain| {
            slide(wave, pitch * times, pitch * times, length, gain)
        };
        let held = |wave, times, gain| Note {
            envelope: Envelope::Held,
            ..struck(wave, times, seconds, gain)
        };
        match self {
            Self::Flute => vec![held(Triangle, 1.0, 0.25), struck(Triangle, 2.0, 0.2, 0.04)],
            Self::Reed => vec![held(Saw, 1.0, 0.15), held(Triangle, 1.003, 0.08)],
            Self::Chip => vec![held(Square, 1.0, 0.12)],
            Self::Bell => {
                vec![struck(Sine, 1.0, seconds + 0.7, 0.25), struck(Sine, 3.0, 0.25, 0.05)]
            }
            Self::Harp => vec![struck(Triangle, 1.0, seconds + 0.25, 0.15)],
            // The octave above is what small speakers can play of it.
            Self::Bass => vec![held(Triangle, 1.0, 0.24), struck(Triangle, 2.0, seconds, 0.1)],
            Self::Growl => vec![held(Saw, 1.0, 0.15), struck(Square, 1.0, seconds, 0.08)],
            Self::Drums => Vec::new(),
        }
    }
}

impl Drum {
    pub fn named(letter: &str) -> Option<Self> {
        Some(match letter {
            "K" => Self::Kick,
            "S" => Self::Snare,
            "H" => Self::Hat,
            "T" => Self::Tom,
            "A" => Self::Anvil,
            _ => return None,
        })
    }

    pub fn notes(self) -> Vec<Note> {
        use Wave::{Noise, Sine, Triangle};
        match self {
            Self::Kick => vec![slide(Sine, 150.0, 42.0, 0.2, 0.42)],
            Self::Snare => vec![
                slide(Noise, 9000.0, 5000.0, 0.14, 0.24),
                slide(Triangle, 230.0, 170.0, 0.08, 0.14),
            ],
            Self::Hat => vec![slide(Noise, 19_000.0, 17_000.0, 0.04, 0.1)],
            Self::Tom => vec![slide(Sine, 260.0, 150.0, 0.16, 0.26)],
            Self::Anvil => vec![
                slide(Sine, 1318.5, 1318.5, 0.2, 0.08),
                slide(Noise, 12_000.0, 8000.0, 0.07, 0.14),
            ],
        }
    }
}
