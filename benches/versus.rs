//! How the bots of Versus stand against each other, how fair the arenas are, and what a bot and a
//! maze cost. The wins and the lengths of the rounds are the same on every computer.

#[path = "../tests/suite/support/rounds.rs"]
mod rounds;

use rounds::Rounds;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};
use tank_battle::bot::Bot;
use tank_battle::file_manager::shipped_arenas;
use tank_battle::math::Rng;
use tank_battle::run::{Commands, Level, Run, Setup};
use tank_battle::seat::Players;
use tank_battle::seat::Strength::{self, Easy, Expert, Hard, Normal};
use tank_battle::versus::{Arena, MatchData, Venue};

const ROUNDS: u32 = 200;
/// The strengths that play like a person, and so show how fair a start is to one.
const HUMAN_LIKE: [Strength; 3] = [Easy, Normal, Hard];
/// The matches in which the bots are timed.
const TIMED_MATCHES: u32 = 10;

type MazeMaker = fn(Players, &mut Rng) -> Arena;

fn row(bots: &[Strength], rounds: &Rounds) {
    let names: Vec<&str> = bots.iter().map(|bot| bot.name()).collect();
    let share = |wins: &u32| format!("{}%", wins * 100 / ROUNDS);
    let shares: Vec<String> = rounds.wins[..bots.len()].iter().map(share).collect();
    let median = rounds.lengths[rounds.lengths.len() / 2];
    println!("| {} | {} | {} s |", names.join(", "), shares.join(", "), median.seconds());
}

/// Of the rounds begun at a start, the least and the most that the human-like bots win.
fn arenas() {
    println!("| Arena | Two | Three | Four |\n|---|---|---|---|");
    for level in shipped_arenas().iter().filter_map(Level::arena) {
        let venue = Venue::Arenas(vec![level.clone()]);
        let shares = [2, 3, 4].map(|count| {
            let mut all = BTreeMap::<_, (u32, u32)>::new();
            for strength in HUMAN_LIKE {
                for (start, (won, begun)) in
                    Rounds::play(&venue, &vec![strength; count], ROUNDS).by_start
                {
                    let sums = all.entry(start).or_default();
                    *sums = (sums.0 + won, sums.1 + begun);
                }
            }
            let shares = all.values().map(|(won, begun)| 100 * won / begun);
            let (least, most) = (shares.clone().min().unwrap(), shares.max().unwrap());
            format!("{least} to {most}%")
        });
        println!("| {} | {} |", level.texts.name, shares.join(" | "));
    }
}

/// What an expert's command takes, against that of a hard bot in the same matches.
fn cost_of_a_tick(players: Players) {
    let mut times: [Vec<Duration>; Players::MOST] = Default::default();
    for seed in 0..TIMED_MATCHES {
        let setup = Setup::from(MatchData { seed, ..MatchData::default() });
        let strengths = [Hard, Expert, Expert, Expert];
        let bots = players.seats().filter_map(|it| Bot::new(&setup, it, strengths[it.index()]));
        let mut bots = Vec::from_iter(bots);
        let mut run = Run::new(setup, players);
        while let Some(fight) = run.world().versus().filter(|fight| fight.ending().is_none()) {
            let commands = Commands::of_each(players, |seat| {
                let (index, start) = (seat.index(), Instant::now());
                let command = bots[index].command(run.world());
                if fight.round().is_live() && fight.round().fighters()[index].is_alive() {
                    times[index].push(start.elapsed());
                }
                command
            });
            run.tick(commands);
        }
    }
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    let (hard, expert) = (mean(&times[0]), mean(&times[1]));
    // The very slowest tick would only show when another program had the processor.
    times[1].sort();
    let (ratio, slow) = (expert.div_duration_f64(hard), times[1][times[1].len() * 99 / 100]);
    println!(
        "A tick of expert among {} tanks: {ratio:.0}× hard's; mean {expert:.1?}, 99% within {slow:.1?}",
        players.count()
    );
}

fn main() {
    cost_of_a_tick(Players::Two);
    cost_of_a_tick(Players::Four);
    println!("| Bots | Rounds won | Median round |\n|---|---|---|");
    for pair in [[Expert, Hard], [Hard, Normal], [Normal, Easy]] {
        row(&pair, &Rounds::with_seats_swapped(pair, ROUNDS));
    }
    for (strength, count) in HUMAN_LIKE.into_iter().flat_map(|it| [(it, 2), (it, 3), (it, 4)]) {
        let bots = vec![strength; count];
        row(&bots, &Rounds::play(&Venue::Mazes, &bots, ROUNDS));
    }
    arenas();
    let makers: [(&str, MazeMaker); 2] =
        [("Mazes", Arena::maze), ("Mazes with objects", Arena::maze_with_objects)];
    for ((name, make), players) in
        makers.into_iter().flat_map(|it| [(it, Players::Two), (it, Players::Four)])
    {
        let mut mazes = BTreeSet::new();
        let time = |seed| {
            let start = Instant::now();
            let maze = make(players, &mut Rng::new(seed));
            let time = start.elapsed();
            mazes.insert(Vec::from_iter(maze.walls.standing().map(|wall| wall.rect)));
            time
        };
        let mut times: Vec<_> = (0..ROUNDS).map(time).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let (players, different) = (players.count(), mazes.len());
        println!(
            "{name} for {players}: {different} different; median {median:.1?}, slowest {slowest:.1?}"
        );
    }
}
