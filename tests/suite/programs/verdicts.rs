//! Programs that go wrong in each way, what is said of them, and that nothing is left of them.

use super::{LEVEL, STAGE, json_of, script, script_that_at};
use crate::net::processes::{host_a_round, loopback, piped, result_of};
use crate::support::Sandbox;
use crate::support::window_driver::until;
use serde_json::{Value, json};
use std::fs;

/// Starts a process in the background, which notes its id.
const GRANDCHILD: &str = "sleep 600 & echo $! > grandchild";

fn game_of(sandbox: &Sandbox, seat: &str, options: &[&str]) -> Value {
    let game = json_of(sandbox, &[&["bot", seat, LEVEL], options].concat())[0].take();
    assert_eq!(game["won"], false);
    game
}

/// Waits for the process whose id is in this `file` to end. One that nobody has reaped has ended.
fn expect_ended(sandbox: &Sandbox, file: &str) {
    let status = format!("/proc/{}/stat", fs::read_to_string(sandbox.path(file)).unwrap().trim());
    let has_ended = || fs::read_to_string(&status).map_or(true, |text| text.contains(") Z "));
    until("the end of a process", || has_ended().then_some(()));
}

#[test]
fn a_crash_is_told_with_its_tick_its_last_line_and_the_end_of_its_standard_error() {
    let sandbox = Sandbox::new();
    let seat = script_that_at(&sandbox, 7, "seq 1 5000 >&2; printf 'Oh\\033[2J no' >&2; exit 3");
    let game = game_of(&sandbox, &seat, &["--no-timeout"]);
    let log = "4992\n4993\n4994\n4995\n4996\n4997\n4998\n4999\n5000\nOh?[2J no";
    let cause = "The program exited before the game was over (exit status: 3).";
    let foul = json!({
        "verdict": "crash", "tick": 7, "line": "6 0 0", "line_number": 7, "stderr": log, "cause": cause,
    });
    assert_eq!((&game["verdict"], &game["foul"]), (&json!("crash"), &foul));

    let told = sandbox.run(["bot", &seat, LEVEL, "--no-timeout", "--lang", "zh"]).err;
    assert!(told.starts_with("1\n2\n3\n"), "its standard error is shown");
    assert!(told.contains("sh bad：第 7 帧被判 crash") && told.contains("\n  | 5000\n"), "{told}");
}

#[test]
fn gbk_is_shown_and_quoted_as_text_even_if_it_comes_a_byte_at_a_time() {
    let sandbox = Sandbox::new();
    sandbox.write("gbk", encoding_rs::GBK.encode("发现敌人，开火").0);
    let misdeed = "head -c 3 gbk >&2; sleep 0.1; tail -c +4 gbk >&2; echo >&2
        printf 调试 >&2; cat gbk; echo";
    let told =
        sandbox.run(["bot", &script_that_at(&sandbox, 1, misdeed), LEVEL, "--no-timeout"]).err;
    assert!(told.starts_with("发现敌人，开火\n调试\n"), "{told}");
    assert!(
        told.contains("“发现敌人，开火”") && told.contains("| 发现敌人，开火\n  | 调试"),
        "{told}"
    );
}

#[test]
fn bad_lines_and_floods_get_their_verdicts() {
    let sandbox = Sandbox::new();
    for (misdeed, verdict, tick, line) in [
        ("echo I am thinking", "bad-line", 3, "I am thinking"),
        ("printf '\\377\\n'", "bad-line", 3, "\u{fffd}"),
        ("echo $tick 0 0", "bad-line", 4, "3 0 0"),
        ("yes line 0 0 9 9", "flood", 3, "line 0 0 9 9"),
        ("yes x | tr -d '\\n'", "flood", 3, &format!("{}…", "x".repeat(80))),
        ("exec >&-; sleep 600", "crash", 3, "2 0 0"),
    ] {
        let foul =
            &game_of(&sandbox, &script_that_at(&sandbox, 3, misdeed), &["--no-timeout"])["foul"];
        assert_eq!(
            [&foul["verdict"], &foul["tick"], &foul["line"]],
            [&json!(verdict), &json!(tick), &json!(line)]
        );
    }
}

#[test]
fn only_the_first_timeout_suggests_flushing_and_the_next_level_is_still_played() {
    let sandbox = Sandbox::new();
    let seat = script_that_at(&sandbox, 2, &format!("{GRANDCHILD}; wait"));
    let ran = sandbox.run(["bot", &seat, LEVEL, STAGE]);
    assert_eq!(ran.err.matches("sh bad: timeout at tick").count(), 2, "{ran:?}");
    assert_eq!(ran.err.matches("flush=True").count(), 1);
    assert!(ran.out.contains("Lost. Stopped by a foul. Score 0"), "{ran:?}");
    assert!(ran.success().ends_with("Verdict: timeout.\nWon 0 of 2.\n"));
    expect_ended(&sandbox, "grandchild");
}

#[test]
fn a_program_that_never_answers_times_out_even_if_it_floods_its_standard_error() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run(["bot", "sh -c 'yes help >&2'", LEVEL]);
    assert!(ran.err.len() < 1_100_000 && ran.err.contains("timeout at tick 0"));
}

#[test]
fn no_timeout_waits_for_longer_than_the_reserve() {
    let sandbox = Sandbox::new();
    let game = game_of(
        &sandbox,
        &script_that_at(&sandbox, 2, "sleep 1.5"),
        &["--no-timeout", "--seconds", "1"],
    );
    assert_eq!((&game["verdict"], &game["ticks"]), (&json!("unfinished"), &json!(50)));
    assert_eq!(fs::read_to_string(sandbox.path("bad.end")).unwrap(), "lost\n");
    assert_eq!(fs::read_to_string(sandbox.path("bad.result")).unwrap(), "0 0 unfinished\n");
}

#[test]
fn a_program_that_answers_without_reading_is_found_out() {
    let sandbox = Sandbox::new();
    sandbox.write("deaf", "seq 0 99999 | sed 's/$/ 0 0/'; sleep 600");
    let level = "tank-battle level 1\nname Safe\nstars 100 100 100\nwall 380 0 420 660
        player 0 200 300 1\nenemy 0 600 300 7 100";
    sandbox.write("safe.txt", level);
    assert_eq!(json_of(&sandbox, &["bot", "sh deaf", "safe.txt"])[0]["verdict"], "not-reading");
}

#[test]
fn a_crash_is_seen_though_a_grandchild_holds_the_pipes_and_that_is_ended_too() {
    let sandbox = Sandbox::new();
    let seat = script_that_at(&sandbox, 1, &format!("{GRANDCHILD}; exit 1"));
    assert_eq!(game_of(&sandbox, &seat, &["--no-timeout"])["verdict"], "crash");
    expect_ended(&sandbox, "grandchild");
}

#[test]
fn nothing_is_left_after_a_whole_game_or_when_the_game_itself_is_killed() {
    let sandbox = Sandbox::new();
    let seat = script_that_at(&sandbox, 1, GRANDCHILD);
    game_of(&sandbox, &seat, &["--no-timeout", "--seconds", "1"]);
    expect_ended(&sandbox, "grandchild");

    let seat =
        script_that_at(&sandbox, 1, &format!("{GRANDCHILD}; echo $$ > child; : > ready; wait"));
    let game = piped(sandbox.command().args(["bot", &seat, LEVEL, "--no-timeout"]));
    until("the program", || sandbox.path("ready").exists().then_some(()));
    drop(game);
    expect_ended(&sandbox, "child");
    expect_ended(&sandbox, "grandchild");
}

#[test]
fn a_program_that_has_left_its_process_group_is_ended_and_not_waited_for() {
    let sandbox = Sandbox::new();
    let program = "import os, time
os.setpgid(0, os.getpgid(os.getppid()))
print('nonsense', flush=True)
time.sleep(60)
open('outlived', 'w')";
    sandbox.write("stray.py", program);
    assert_eq!(game_of(&sandbox, "stray.py", &["--no-timeout"])["verdict"], "bad-line");
    assert!(!sandbox.path("outlived").exists());
}

#[test]
fn a_foul_loses_a_level_in_which_it_had_a_star() {
    let sandbox = Sandbox::new();
    let level = "tank-battle level 1\nname Two\nstars 200 200 100\nplayer 0 200 300 5
        enemy 0 300 300 7 100 sentry\nenemy 0 1200 600 7 100 sentry";
    sandbox.write("two.txt", level);
    let seat = script(&sandbox, "bad", "[ $tick = 40 ] && exit; echo $tick 0 0 fire 0");
    let game = &json_of(&sandbox, &["bot", &seat, "two.txt", "--no-timeout", "--out", "."])[0];
    assert_eq!(
        [&game["won"], &game["stars"], &game["score"]],
        [&json!(false), &json!(0), &json!(0)]
    );
    assert_eq!(json_of(&sandbox, &["verify", "two.replay"])["stars"], 1);
}

#[test]
fn a_match_goes_on_without_a_program_that_is_out_and_is_never_won_by_it() {
    let sandbox = Sandbox::new();
    let seat = script_that_at(&sandbox, 5, "exit");
    let options = ["--no-timeout", "--rounds", "1", "--out", "m.replay"];
    let mut fight = json_of(&sandbox, &[&["match", &seat, "hard"], &options[..]].concat());
    let fouls = fight.as_object_mut().unwrap().remove("fouls").unwrap();
    assert_eq!(
        (&fouls[0]["tick"], &fouls[1], &fight["winner"]),
        (&json!(5), &json!(null), &json!(2))
    );
    assert_eq!(fight, json_of(&sandbox, &["verify", "m.replay"]));

    // This one fires straight up, and is destroyed by the bounce.
    let reckless = script(
        &sandbox,
        "reckless",
        "[ $tick = 70 ] && fire='fire 3072' || fire=; echo $tick 0 0 $fire",
    );
    let fight = json_of(&sandbox, &[&["match", &seat, &reckless], &options[..]].concat());
    assert!(fight["winner"].is_null() && fight["ticks"].as_u64().unwrap() < 300, "{fight}");
    assert_eq!(fs::read_to_string(sandbox.path("reckless.end")).unwrap(), "won\n");
    assert_eq!(fs::read_to_string(sandbox.path("reckless.result")).unwrap(), "0 0 foul\n");
    let told = sandbox.run([&["match", &seat, &reckless], &options[..]].concat()).success();
    assert!(told.starts_with("Stopped by a foul."), "{told}");
}

#[test]
fn a_foul_in_a_room_leaves_the_game_to_the_others() {
    let sandbox = Sandbox::new();
    let seat = script(&sandbox, "bad", "echo nonsense");
    let (host, address) = host_a_round(&mut sandbox.command(), &loopback().to_string(), 2);
    let join = ["join", &address, "--room", "dorm7", "--bot", &seat, "--no-timeout", "--json"];
    let mut joiner = result_of(piped(sandbox.command().args(join)));
    assert_eq!(joiner.as_object_mut().unwrap().remove("foul").unwrap()["verdict"], "bad-line");
    assert_eq!(joiner, result_of(host));
}
