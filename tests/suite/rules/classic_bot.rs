//! The solver on stages unlike the campaign's.

use std::ops::ControlFlow;
use std::time::Duration;
use tank_battle::bot::{self, Solution};
use tank_battle::classic::{Mix, Stage, Tile, Tiles};
use tank_battle::run::Level;

/// Searches for so many attempts, which unlike a time limit is the same on every computer.
fn solve(tiles: Tiles, attempts: u32) -> Solution {
    let stage = Stage { tiles, pressure: 8, mix: Mix([5; 4]), ..Stage::default() };
    bot::solve(&Level::Classic(stage.into()), Duration::MAX, |progress| {
        if progress.attempts > attempts {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

#[test]
fn the_solver_wins_on_bare_ground_in_grass_on_ice_and_through_solid_bricks() {
    for tile in [Tile::Empty, Tile::Grass, Tile::Ice, Tile::Brick] {
        assert!(solve(Tiles([[tile; 26]; 26]), 500).is_solved(), "{tile:?}");
    }
}

#[test]
fn the_solver_shoots_across_a_river_that_it_cannot_cross() {
    let mut tiles = Tiles::default();
    tiles.0[10..20].fill([Tile::Water; 26]);
    tiles.0[20][11..15].fill(Tile::Steel);
    assert!(solve(tiles, 500).is_solved());
}

#[test]
fn the_solver_does_not_claim_a_stage_whose_enemies_are_behind_steel() {
    let mut tiles = Tiles::default();
    tiles.0[10] = [Tile::Steel; 26];
    let solution = solve(tiles, 2);
    assert_eq!((solution.is_solved(), solution.outcome.score), (false, 0));
}
