//! How the bots of Versus stand against each other, and what a maze costs. The wins and the lengths
//! of the rounds are the same on every computer.

#[path = "../tests/suite/support/rounds.rs"]
mod rounds;

use rounds::Rounds;
use std::collections::BTreeSet;
use std::time::Instant;
use tank_battle::math::Rng;
use tank_battle::seat::Players;
use tank_battle::seat::Strength::{self, Easy, Hard, Normal};
use tank_battle::versus::Arena;

const ROUNDS: u32 = 200;

fn row(bots: &[Strength], rounds: &Rounds) {
    let names: Vec<&str> = bots.iter().map(|bot| bot.name()).collect();
    let share = |wins: &u32| format!("{}%", wins * 100 / ROUNDS);
    let shares: Vec<String> = rounds.wins[..bots.len()].iter().map(share).collect();
    let median = rounds.lengths[rounds.lengths.len() / 2];
    println!("| {} | {} | {} s |", names.join(", "), shares.join(", "), median.seconds());
}

fn main() {
    println!("| Bots | Rounds won | Median round |\n|---|---|---|");
    for pair in [[Hard, Normal], [Normal, Easy]] {
        row(&pair, &Rounds::with_seats_swapped(pair, ROUNDS));
    }
    for (strength, count) in Strength::ALL.into_iter().flat_map(|it| [(it, 2), (it, 3), (it, 4)]) {
        let bots = vec![strength; count];
        row(&bots, &Rounds::play(&bots, ROUNDS));
    }
    for players in [Players::Two, Players::Four] {
        let mut mazes = BTreeSet::new();
        let time = |seed| {
            let start = Instant::now();
            let maze = Arena::maze(players, &mut Rng::new(seed));
            let time = start.elapsed();
            mazes.insert(Vec::from_iter(maze.walls.standing().map(|wall| wall.rect)));
            time
        };
        let mut times: Vec<_> = (0..ROUNDS).map(time).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let (players, different) = (players.count(), mazes.len());
        println!(
            "Mazes for {players}: {different} different; median {median:.1?}, slowest {slowest:.1?}"
        );
    }
}
