//! Every sound of the game, written as a few notes.

use super::voice::{Note, Wave, hertz, slide};

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A player fires.
    Fire,
    /// An enemy fires.
    EnemyFire,
    /// A bullet bounces.
    Bounce,
    /// A brick or a crate breaks.
    Brick,
    /// A bullet stops at steel.
    Steel,
    /// A tank takes a hit and lives.
    Hit,
    /// A tank is destroyed.
    Explosion,
    /// A tank is destroyed by a bullet that has bounced.
    BankShot,
    /// A player's tank or the base is destroyed.
    Disaster,
    /// A power-up appears or is taken.
    PowerUp,
    /// The player fires, and is down to the last bullets.
    LastBullets,
    /// The first, second or third star, counted from 0.
    Star(u8),
    /// A laser shows its line.
    LaserCharge,
    /// It strikes.
    Laser,
    /// A bullet comes out of a portal.
    Portal,
    /// A bullet flips a switch.
    Switch,
    /// A tank drives onto a plate.
    PlateDown,
    /// It leaves.
    PlateUp,
    /// A mirror turns.
    Ratchet,
    /// A shot is taken back.
    TakeBack,
    /// A gate moves.
    Gate,
    /// A round begins.
    Go,
    /// The arena begins to close in.
    Alarm,
    /// A stage begins.
    StageStart,
    /// Every enemy is destroyed.
    Win,
    /// A run is lost.
    Loss,
    /// A button is pressed.
    Click,
}

/// One note every `beat` seconds, each so many semitones above middle C. The last one rings on.
fn tune(wave: Wave, semitones: &[i8], beat: f32, gain: f32) -> Vec<Note> {
    let note = |(index, &semitone): (usize, &i8)| {
        let pitch = hertz(semitone.into());
        let beats = if index + 1 == semitones.len() { 5.0 } else { 1.8 };
        Note { delay: index as f32 * beat, ..slide(wave, pitch, pitch, beat * beats, gain) }
    };
    semitones.iter().enumerate().map(note).collect()
}

impl Sound {
    pub(super) fn notes(self) -> Vec<Note> {
        use Wave::{Noise, Sine, Square, Triangle};
        match self {
            Self::Fire => {
                vec![slide(Square, 420.0, 90.0, 0.13, 0.16), slide(Noise, 6000.0, 900.0, 0.1, 0.3)]
            }
            Self::EnemyFire => vec![
                slide(Triangle, 260.0, 80.0, 0.14, 0.26),
                slide(Noise, 2500.0, 600.0, 0.08, 0.14),
            ],
            Self::Bounce => vec![slide(Sine, 900.0, 1400.0, 0.07, 0.17)],
            Self::Brick => vec![slide(Noise, 2600.0, 500.0, 0.15, 0.36)],
            Self::Steel => vec![
                slide(Sine, 1870.0, 1850.0, 0.16, 0.15),
                slide(Sine, 2930.0, 2900.0, 0.1, 0.09),
            ],
            Self::Hit => vec![
                slide(Square, 330.0, 220.0, 0.12, 0.15),
                slide(Sine, 1250.0, 1100.0, 0.14, 0.16),
            ],
            Self::Explosion => {
                vec![slide(Noise, 2400.0, 150.0, 0.55, 0.55), slide(Sine, 120.0, 40.0, 0.35, 0.45)]
            }
            Self::BankShot => {
                [Self::Explosion.notes(), tune(Sine, &[19, 24, 31], 0.06, 0.2)].concat()
            }
            Self::Disaster => {
                vec![slide(Noise, 1800.0, 60.0, 1.1, 0.6), slide(Sine, 90.0, 30.0, 0.8, 0.5)]
            }
            Self::PowerUp => tune(Triangle, &[14, 19, 21, 26], 0.055, 0.28),
            Self::LastBullets => [Self::Fire.notes(), tune(Sine, &[23, 30], 0.08, 0.16)].concat(),
            Self::Star(nth) => {
                tune(Sine, &[12, 19].map(|low| low + nth.min(2) as i8 * 4), 0.07, 0.3)
            }
            Self::LaserCharge => vec![slide(Triangle, 300.0, 1500.0, 0.6, 0.3)],
            Self::Laser => vec![
                slide(Square, 2200.0, 180.0, 0.3, 0.16),
                slide(Noise, 8000.0, 2000.0, 0.2, 0.2),
            ],
            Self::Portal => vec![
                slide(Sine, 900.0, 240.0, 0.1, 0.2),
                Note { delay: 0.08, ..slide(Sine, 240.0, 1300.0, 0.16, 0.2) },
            ],
            Self::Switch => tune(Triangle, &[19, 12], 0.05, 0.3),
            Self::PlateDown => tune(Triangle, &[7, 0], 0.035, 0.3),
            Self::PlateUp => tune(Triangle, &[0, 7], 0.035, 0.22),
            Self::Ratchet => tune(Square, &[24, 26, 31], 0.025, 0.1),
            Self::TakeBack => vec![slide(Triangle, 180.0, 620.0, 0.14, 0.24)],
            Self::Gate => {
                vec![slide(Square, 70.0, 110.0, 0.3, 0.14), slide(Noise, 700.0, 300.0, 0.3, 0.2)]
            }
            Self::Go => tune(Square, &[7, 19], 0.07, 0.1),
            Self::Alarm => tune(Square, &[16, 10, 16, 10], 0.16, 0.1),
            Self::StageStart => tune(Square, &[2, 9, 7, 14, 12, 9, 14], 0.11, 0.1),
            Self::Win => tune(Triangle, &[5, 9, 12, 9, 17], 0.09, 0.3),
            Self::Loss => tune(Triangle, &[5, 1, -2, -7], 0.17, 0.32),
            Self::Click => vec![slide(Sine, 700.0, 520.0, 0.04, 0.18)],
        }
    }
}
