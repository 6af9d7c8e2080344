//! How many ticks a second the game and a program play together. Needs `c++`, `rustc` and `python3`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tank_battle::contest::{Bout, Entrant, Terms};
use tank_battle::file_manager::format::parse_level;
use tank_battle::file_manager::list_folder;
use tank_battle::math::Ticks;
use tank_battle::program::{Conditions, Echo, Timing};
use tank_battle::run::Setup;
use tank_battle::versus::MatchData;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MATCHES: u32 = 10;
const TERMS: Terms = Terms {
    conditions: Conditions { timing: Timing::EachAnswer, echo: Echo::On, keeps_notes: false },
    longest: Some(Ticks::from_seconds(60)),
};

fn example(name: &str) -> String {
    format!("{ROOT}/examples/bots/{name}")
}

fn built(name: &str, [compiler, optimise]: [&str; 2], folder: &Path) -> String {
    let program = folder.join(name.replace('.', "-") + std::env::consts::EXE_SUFFIX);
    let mut command = Command::new(compiler);
    assert!(
        command.args([optimise, &example(name), "-o"]).arg(&program).status().unwrap().success()
    );
    program.to_str().unwrap().to_owned()
}

fn shipped(folder: &str) -> Vec<Setup> {
    let paths = list_folder(&Path::new(ROOT).join("datas").join(folder)).unwrap();
    paths
        .iter()
        .map(|path| parse_level(&fs::read_to_string(path).unwrap()).unwrap().into())
        .collect()
}

/// A game's first tick is left out, as that waits for the program to start.
fn ticks_a_second(setups: &[Setup], entrants: &[&Entrant]) -> u32 {
    let (mut ticks, mut time) = (0, Duration::ZERO);
    for setup in setups {
        let mut bout = Bout::start(setup, entrants, TERMS).unwrap();
        bout.tick().unwrap();
        let start = Instant::now();
        while !bout.is_over() {
            bout.tick().unwrap();
            ticks += 1;
        }
        time += start.elapsed();
        assert_eq!(bout.finish().fouls[0], None);
    }
    (f64::from(ticks) / time.as_secs_f64()) as u32
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (levels, stages) = (shipped("levels"), shipped("stages"));
    let matches =
        Vec::from_iter((0..MATCHES).map(|seed| MatchData { seed, ..MatchData::default() }.into()));
    let easy = Entrant::parse("easy").unwrap();
    println!("| Program | Levels | Stages | Versus against `easy` |\n|---|---|---|---|");
    for (name, seat) in [
        ("starter.cpp", built("starter.cpp", ["c++", "-O2"], folder.path())),
        ("starter.rs", built("starter.rs", ["rustc", "-O"], folder.path())),
        ("starter.py", example("starter.py")),
    ] {
        let program = Entrant::parse(&seat).unwrap();
        let [in_levels, in_stages] = [&levels, &stages].map(|it| ticks_a_second(it, &[&program]));
        let in_versus = ticks_a_second(&matches, &[&program, &easy]);
        println!("| `{name}` | {in_levels} | {in_stages} | {in_versus} |");
    }
}
