//! The part of a run that is most worth seeing.

use crate::math::Ticks;
use crate::run::{Event, Replay};
use crate::work::pause;
use crate::{classic, game};
use std::ops::Range;

const LENGTH: Ticks = Ticks::from_seconds(6);
/// So much of it comes after its last moment, for the explosion.
const AFTER: Ticks = Ticks::from_millis(1400);
/// A run that is no longer than this is shown whole.
const SHORT: Ticks = Ticks::from_seconds(7);

/// All of a short run, a match's deciding shot, or else the six seconds in which most happens.
pub async fn of(run: &Replay) -> Range<Ticks> {
    let end = run.recording.ticks();
    if end <= SHORT {
        return Ticks::ZERO..end + AFTER;
    }
    let (mut world, mut moments) = (run.start(), Vec::new());
    for &commands in &run.recording.commands {
        let worth: u32 = world.tick(commands).into_iter().map(worth_of).sum();
        moments.extend((worth > 0).then_some((world.ticks(), worth)));
        pause().await;
    }
    // How it ends is worth seeing too.
    moments.push((end, 2));
    let worth_up_to = |last: usize| -> u32 {
        let is_seen = |&&(time, _): &&(Ticks, u32)| time + LENGTH > moments[last].0 + AFTER;
        moments[..=last].iter().rev().take_while(is_seen).map(|&(_, worth)| worth).sum()
    };
    let best = (0..moments.len()).max_by_key(|&last| worth_up_to(last)).map(|last| moments[last].0);
    let last = world.versus().and_then(|fight| fight.deciding_kill()).or(best).unwrap_or(end);
    let until = (last + AFTER).max(LENGTH);
    Ticks(until.0 - LENGTH.0)..until
}

fn worth_of(event: Event) -> u32 {
    match event {
        Event::Ricochet(game::Event::EnemyDestroyed { bounces, .. }) => 2 + u32::from(bounces),
        Event::Ricochet(game::Event::EnemyHit { .. } | game::Event::Blast(_)) => 1,
        Event::Classic(classic::Event {
            kind: classic::EventKind::EnemyDestroyed { .. }, ..
        }) => 2,
        _ => 0,
    }
}
