//! How long the generator takes over seeds and days that no test uses: `cargo bench --bench generator`.

use chrono::NaiveDate;
use std::time::{Duration, Instant};
use tank_battle::lang::Lang;
use tank_battle::series::{Grade, Recipe, RecipeKind};
use tank_battle::work::finish;

fn main() {
    println!("| Level | Median | Slowest |\n|---|---|---|");
    for grade in [1, 5, 10] {
        let recipes = (900_000..900_200).map(|seed| Recipe::skirmish(seed, Grade::nearest(grade)));
        report(&format!("Difficulty {grade}"), recipes);
    }
    let monday = NaiveDate::from_ymd_opt(2029, 1, 1).expect("it is a date");
    for day in monday.iter_days().take(7) {
        let name = format!("Daily: {}", RecipeKind::of_day(day).name(Lang::En));
        report(&name, day.iter_weeks().take(52).map(Recipe::daily));
    }
}

fn report(name: &str, recipes: impl Iterator<Item = Recipe>) {
    let time = |recipe: Recipe| {
        let started = Instant::now();
        finish(recipe.make());
        started.elapsed()
    };
    let mut times: Vec<Duration> = recipes.map(time).collect();
    times.sort();
    println!("| {name} | {:.2?} | {:.2?} |", times[times.len() / 2], times[times.len() - 1]);
}
