//! What a draft of a puzzle must pass, the cheapest test first.

use super::draft::{Draft, Stage};
use crate::bot;
use crate::bot::puzzle::{
    Move, Rehearsal, Search, clears_at_random, fatal_slips, needs_acting_in_flight, needs_an_order,
};
use crate::game::{Command, LevelData};
use crate::math::Ticks;
use crate::work::pause;

/// A move that has its moment may come so much sooner or later: half a second in all.
const LEEWAY: Ticks = Ticks::from_millis(260);
/// The moments that it tries, one `LEEWAY` apart. They cover a runner's way there and back.
const MOMENTS: u32 = 22;
/// The rounds of the search for a short cut, for each shot but the first.
const ROUNDS: u32 = 80;
/// None of these runs may clear a puzzle.
const RANDOM_RUNS: u32 = 200;
const HUMAN_RUNS: u32 = 24;
/// So many of the human-like bot's runs must earn a star.
const STARRED_RUNS: u32 = 18;

/// The run that solves `draft`, if that is a good puzzle.
pub async fn judge(draft: &Draft) -> Option<Rehearsal> {
    let level = &draft.level;
    let mut proof = Rehearsal::new(level);
    for stage in &draft.stages {
        proof = play(&proof, stage).await?;
    }
    let is_good = proof.is_clear()
        && takes_a_plan(level, &proof.commands).await
        && fatal_slips(level, &proof.commands).await.is_empty()
        && !has_a_short_cut(level, &proof).await
        && clears_at_random(level, RANDOM_RUNS).await == 0
        && gives_only_its_first_stars_away(level).await;
    is_good.then_some(proof)
}

/// `before`, and then `stage` at a moment that leaves leeway on both sides.
async fn play(before: &Rehearsal, stage: &Stage) -> Option<Rehearsal> {
    let is_timed = stage.moves.iter().any(|it| matches!(it, Move::Wait(_)));
    let (moments, needed) = if is_timed { (MOMENTS, 3) } else { (1, 1) };
    let mut good_in_a_row = Vec::new();
    for moment in 0..moments {
        let mut run = before.clone();
        for &it in stage.moves.iter().chain([&Move::Settle]) {
            pause().await;
            run.make(if let Move::Wait(_) = it {
                Move::Wait(Ticks(moment * LEEWAY.0))
            } else {
                it
            });
        }
        if enemies_left(&run) + stage.kills == enemies_left(before) {
            good_in_a_row.push(run);
        } else {
            good_in_a_row.clear();
        }
        if good_in_a_row.len() == needed {
            return Some(good_in_a_row.swap_remove(needed / 2));
        }
    }
    None
}

fn enemies_left(run: &Rehearsal) -> usize {
    run.game.enemies().iter().filter(|enemy| enemy.is_alive()).count()
}

async fn takes_a_plan(level: &LevelData, solution: &[Command]) -> bool {
    pause().await;
    needs_acting_in_flight(level, solution) || needs_an_order(level, solution)
}

/// Whether a search clears `level` with fewer shots than its `proof`.
async fn has_a_short_cut(level: &LevelData, proof: &Rehearsal) -> bool {
    let mut search = Search::new(level, 0);
    for _ in 0..ROUNDS * (proof.game.shots() - 1) {
        if search.round().await.iter().any(|run| run.game.shots() < proof.game.shots()) {
            return true;
        }
    }
    false
}

async fn gives_only_its_first_stars_away(level: &LevelData) -> bool {
    let estimate = bot::estimate(&level.clone().into(), HUMAN_RUNS).await;
    estimate.perfect == 0 && estimate.wins >= STARRED_RUNS
}
