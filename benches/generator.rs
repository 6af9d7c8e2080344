//! How long the generator takes over 200 seeds that no test uses: `cargo bench --bench generator`.

use std::time::{Duration, Instant};
use tank_battle::series::{Grade, Recipe};
use tank_battle::work::finish;

fn main() {
    println!("| Difficulty | Median | Slowest |\n|---|---|---|");
    for grade in [1, 5, 10].map(Grade::nearest) {
        let time = |seed| {
            let started = Instant::now();
            finish(Recipe { seed, grade }.level());
            started.elapsed()
        };
        let mut times: Vec<Duration> = (900_000..900_200).map(time).collect();
        times.sort();
        println!(
            "| {} | {:.2?} | {:.2?} |",
            grade.number(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
