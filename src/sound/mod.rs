//! Turns events into sound. Everything is synthesized here; `platform` only carries the samples.

mod effects;
mod instruments;
mod mixer;
mod notation;
mod sequencer;
mod tunes;
mod voice;

pub use effects::Sound;
pub use mixer::Mixer;
pub use tunes::Tune;
pub use voice::SAMPLE_RATE;

use crate::classic::{self, Battle, Tiles};
use crate::game::{self, Game, TankId, Walls};
use crate::math::{Ticks, Vec2};
use crate::run::{Event, World};
use crate::versus::{self, Kill, Match};

/// How far to one side a sound at the edge of the arena is, from 0 to 1.
const WIDEST_PAN: f32 = 0.75;

/// A sound and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// What to play.
    pub sound: Sound,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, pan: 0.0 }
    }
}

/// What plays behind the other sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music {
    /// Which piece.
    pub tune: Tune,
    /// How many of a hundred enemies are left. The tune thins out as they fall.
    pub fullness: u8,
    /// Its share of the whole volume, from 0 to 100.
    pub volume: u8,
}

/// What should be heard from now on.
#[derive(Clone, Debug, Default)]
pub struct Soundtrack {
    /// The sounds to start.
    pub cues: Vec<Cue>,
    /// Whether a player's engine runs.
    pub engine: bool,
    /// The music.
    pub music: Music,
    /// From 0 to 100.
    pub volume: u8,
}

/// The sounds of one tick's `events`, each sound once.
pub fn cues(world: &World, events: &[Event]) -> Vec<Cue> {
    let mut cues: Vec<Cue> = Vec::new();
    for event in events {
        let cue = match (world, *event) {
            (World::Ricochet(game), Event::Ricochet(event)) => boss_cue(game, event)
                .or_else(|| ricochet_cue(game.walls(), game.is_low_on_bullets(), event)),
            (_, Event::Classic(event)) => classic_cue(event),
            (World::Versus(fight), Event::Versus(event)) => versus_cue(fight, event),
            _ => None,
        };
        if let Some(cue) = cue.filter(|cue| cues.iter().all(|other| other.sound != cue.sound)) {
            cues.push(cue);
        }
    }
    if let World::Ricochet(game) = world
        && game.ticks() == Ticks(1)
        && game.ending().is_none()
        && game.enemies().iter().any(|enemy| enemy.kind.is_boss())
    {
        cues.push(Sound::Alarm.into());
    }
    cues
}

/// The sound of `event`, if it is a boss's change of phase or its death.
fn boss_cue(game: &Game, event: game::Event) -> Option<Cue> {
    match event {
        game::Event::EnemyHit { enemy, .. } if game.enemies()[enemy].has_changed_phase() => {
            Some(Sound::Alarm.into())
        }
        game::Event::EnemyDestroyed { enemy, .. } if game.enemies()[enemy].kind.is_boss() => {
            Some(Sound::Disaster.into())
        }
        _ => None,
    }
}

/// Whether a player is driving.
pub fn engine_runs(world: &World) -> bool {
    let drives = |battle: &Battle| {
        battle.players().iter().filter_map(|player| player.tank).any(|t| t.position != t.previous)
    };
    world.outcome().is_none()
        && match world {
            World::Ricochet(game) => game.players().iter().any(|it| it.tank.velocity != Vec2::ZERO),
            World::Classic(battle) => drives(battle),
            World::Versus(fight) => fight.round().living().any(|it| it.tank.velocity != Vec2::ZERO),
        }
}

fn ricochet_cue(walls: &Walls, is_low_on_bullets: bool, event: game::Event) -> Option<Cue> {
    use game::Event;
    let (sound, at) = match event {
        Event::Fired { by: TankId::Player(_), at, .. } if is_low_on_bullets => {
            (Sound::LastBullets, at)
        }
        Event::Fired { by: TankId::Player(_), at, .. } => (Sound::Fire, at),
        Event::Fired { by: TankId::Enemy(_), at, .. } => (Sound::EnemyFire, at),
        Event::Bounced(at) => (Sound::Bounce, at),
        Event::CrateBroken(rect) => (Sound::Brick, rect.center()),
        Event::EnemyHit { at, .. } => (Sound::Hit, at),
        Event::EnemyDestroyed { at, bounces: 0, .. } => (Sound::Explosion, at),
        Event::EnemyDestroyed { at, .. } => (Sound::BankShot, at),
        Event::PlayerDestroyed { at, .. } => (Sound::Disaster, at),
        Event::PlayerRescued { at, .. } => (Sound::PowerUp, at),
        Event::Teleported { to, .. } => (Sound::Portal, to),
        Event::Blast(blast) => (Sound::Disaster, blast.at),
        Event::Switched(_, at) => (Sound::Switch, at),
        Event::PlateMoved { at, is_pressed: true } => (Sound::PlateDown, at),
        Event::PlateMoved { at, is_pressed: false } => (Sound::PlateUp, at),
        Event::MirrorTurned(at) => (Sound::Ratchet, at),
        Event::GateMoved(at) => (Sound::Gate, at),
        Event::AmmoTaken(at) => (Sound::PowerUp, at),
        Event::BarrelLit(at) => (Sound::Hit, at),
        Event::MineLaid { at, .. } | Event::Intercepted(at) | Event::BulletBlocked(at) => {
            (Sound::Steel, at)
        }
        Event::BulletSpent(_) => return None,
    };
    Some(panned(sound, at, walls.arena().right))
}

fn versus_cue(fight: &Match, event: versus::Event) -> Option<Cue> {
    use versus::Event;
    let walls = fight.round().walls();
    let (sound, at) = match event {
        Event::Object(event) => return ricochet_cue(walls, false, event),
        Event::Fired(_) | Event::Decided | Event::Scored(None) => return None,
        Event::Began => return Some(Sound::Go.into()),
        Event::Closing => return Some(Sound::Alarm.into()),
        Event::Scored(Some(_)) => return Some(Sound::Star(2).into()),

        Event::LaserAimed(at) => (Sound::LaserCharge, at),
        Event::LaserStruck(_, shot) => (Sound::Laser, shot.from),
        Event::ShieldBroken(at) => (Sound::Hit, at),
        Event::Destroyed(Kill { at, .. }) => (Sound::Explosion, at),
        Event::PickUpDropped(it) | Event::PickUpTaken(it) => (Sound::PowerUp, it.at),
    };
    Some(panned(sound, at, walls.arena().right))
}

fn classic_cue(event: classic::Event) -> Option<Cue> {
    use classic::EventKind;
    let sound = match event.kind {
        EventKind::Fired(by, _) if by.is_player() => Sound::Fire,
        EventKind::Fired(..) => Sound::EnemyFire,
        EventKind::BrickBroken | EventKind::SteelBroken => Sound::Brick,
        EventKind::SteelHit => Sound::Steel,
        EventKind::BulletsCancelled => Sound::Bounce,
        EventKind::ArmourHit | EventKind::ShieldHit => Sound::Hit,
        EventKind::EnemyDestroyed { .. } => Sound::Explosion,
        EventKind::PlayerDestroyed(_) | EventKind::BaseDestroyed => Sound::Disaster,
        EventKind::PowerUpDropped | EventKind::PowerUpTaken { .. } => Sound::PowerUp,
        EventKind::Entered | EventKind::EdgeHit => return None,
    };
    Some(panned(sound, event.at, Tiles::SIDE as i32 * classic::TILE))
}

fn panned(sound: Sound, at: Vec2, width: i32) -> Cue {
    Cue { sound, pan: (at.x as f32 / width as f32 * 2.0 - 1.0) * WIDEST_PAN }
}
