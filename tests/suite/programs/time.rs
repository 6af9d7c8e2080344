//! A program is charged for its own time, whatever else the computer does.

use super::{LEVEL, json_of, script, script_that_at};
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::fs;

/// It uses so many milliseconds of a processor in each of its first so many ticks.
const THINKER: &str = r#"
import sys, time
millis, ticks, tick = int(sys.argv[1]), int(sys.argv[2]), 0
for line in sys.stdin:
    if line == "go\n":
        end = time.process_time() + millis / 1000
        while tick < ticks and time.process_time() < end:
            pass
        print(tick, 0, 0, flush=True)
        tick += 1
"#;

fn with_a_thinker() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("thinker.py", THINKER);
    sandbox
}

fn cause(foul: &Value) -> &str {
    assert_eq!(foul["verdict"], "timeout", "{foul}");
    foul["cause"].as_str().unwrap()
}

#[test]
fn programs_that_share_one_core_are_not_charged_for_each_other() {
    let sandbox = with_a_thinker();
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split("Cpus_allowed_list:").nth(1).unwrap().trim();
    let core = cores.split(|it: char| !it.is_ascii_digit()).next().unwrap();
    // Each answer takes 200 ms by the clock, which would use the reserve up in seven ticks.
    let as_a_child = "sh -c 'python3 thinker.py 25 12; :'";
    let mut command = sandbox.command_of("taskset");
    command.args(["-c", core, env!("CARGO_BIN_EXE_tank-battle"), "tournament", as_a_child]);
    command.args(["--levels", LEVEL]).args("--games 8 --jobs 8 --seconds 1 --json".split(' '));
    let table: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    assert_eq!((&table[0]["games"], &table[0]["foul"]), (&json!(8), &json!(null)));
}

#[test]
fn a_program_is_charged_for_its_children_both_living_and_ended() {
    let sandbox = with_a_thinker();
    let a_child_a_tick = "echo go | python3 thinker.py 130 1 > /dev/null; echo $tick 0 0";
    for seat in ["sh -c 'python3 thinker.py 150 99; :'", &script(&sandbox, "ann", a_child_a_tick)] {
        let foul = &json_of(&sandbox, &["bot", seat, LEVEL, "--seconds", "1"])[0]["foul"];
        assert!(cause(foul).contains("tick after tick"), "{foul}");
    }
}

#[test]
fn a_program_that_sleeps_through_each_tick_is_put_out() {
    let sandbox = Sandbox::new();
    let seat = script(&sandbox, "ann", "sleep 0.25; echo $tick 0 0");
    let foul = &json_of(&sandbox, &["bot", &seat, LEVEL, "--seconds", "1"])[0]["foul"];
    assert!(cause(foul).contains("tick after tick"), "{foul}");
}

#[test]
fn sleep_is_charged_though_a_line_or_a_letter_comes_every_few_milliseconds() {
    const DAWDLER: &str = r#"
import sys, time
piece, tick = sys.argv[1].replace("/", "\n"), 0
for line in sys.stdin:
    if line == "go\n":
        for _ in range(300):
            print(piece, end="", flush=True)
            time.sleep(0.002)
        print(tick, 0, 0, flush=True)
        tick += 1
"#;
    let sandbox = Sandbox::new();
    sandbox.write("dawdler.py", DAWDLER);
    for seat in ["dawdler.py 'line 0 0 9 9/'", "dawdler.py ' '"] {
        let foul = &json_of(&sandbox, &["bot", seat, LEVEL, "--seconds", "1"])[0]["foul"];
        assert_eq!(foul["verdict"], "timeout", "{seat}");
        // At 600 ms a tick the reserve lasts for two. The rest is room for looks that miss a sleep.
        assert!(foul["tick"].as_u64().unwrap() < 15, "{seat}: {foul}");
    }
}

#[test]
fn an_endless_loop_even_in_a_child_is_called_one_and_gets_no_advice_to_flush() {
    let sandbox = Sandbox::new();
    let told =
        sandbox.run(["bot", &script_that_at(&sandbox, 2, "(while :; do :; done)"), LEVEL]).err;
    assert!(told.contains("timeout at tick 2") && told.contains("endless loop"), "{told}");
    assert!(!told.contains("flush"), "{told}");
}

#[test]
fn a_level_ends_when_the_program_has_used_its_time_and_it_keeps_its_stars() {
    let sandbox = Sandbox::new();
    let level = "tank-battle level 1\nname Two\nstars 200 200 100\nwall 600 0 640 660
        player 0 200 300 50\nenemy 0 270 300 7 100 sentry\nenemy 0 1200 600 7 100 sentry";
    sandbox.write("two.txt", level);
    let on_go = "if [ $tick = 0 ]; then echo 0 0 0 fire 0; else sleep 0.025; echo $tick 0 0; fi";
    let seat = script(&sandbox, "ann", on_go);
    let game = &json_of(&sandbox, &["bot", &seat, "two.txt", "--time-limit", "1"])[0];
    assert_eq!((&game["verdict"], &game["stars"]), (&json!("unfinished"), &json!(1)), "{game}");
    assert!(game["ending"].as_str().unwrap().contains("--time-limit of 1 s"), "{game}");
    assert_eq!(fs::read_to_string(sandbox.path("ann.result")).unwrap(), "1 100 out-of-time\n");
}

#[test]
fn a_match_is_lost_by_the_program_that_has_used_its_time() {
    let sandbox = with_a_thinker();
    let quick = script(&sandbox, "ann", "echo $tick 0 0");
    let arguments =
        ["tournament", "thinker.py 30 999", &quick, "--games", "1", "--time-limit", "1"];
    let table = json_of(&sandbox, &arguments);
    assert_eq!((&table[0]["seat"], &table[0]["wins"]), (&json!(quick), &json!(1)));
    assert!(cause(&table[1]["foul"]).contains("its 1 s for the whole game"), "{table}");
}
