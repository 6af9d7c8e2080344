//! What a program draws and says: kept beside its replay, and shown by the viewer tick by tick.

use super::{LEVEL, script};
use crate::support::Sandbox;
use crate::support::pages_driver::with_start;
use std::fs;
use tank_battle::lang::Lang;
use tank_battle::math::Ticks;
use tank_battle::run::Notes;
use tank_battle::widget::Start;

const TALK: &str =
    r"echo thought $tick >&2; echo label 300 300 mark $tick; echo line 0 0 9.5 $tick red";

#[test]
fn each_message_and_drawing_is_kept_under_its_own_tick_and_the_viewer_scrubs_through_them() {
    let sandbox = Sandbox::new();
    let seat =
        script(&sandbox, "ann", &format!("{TALK}; [ $tick = 400 ] && exit 3; echo $tick 0 0"));
    let ran = sandbox.run(["bot", &seat, LEVEL, "--no-timeout", "--out", "runs", "--seed", "2"]);
    assert!(ran.err.starts_with("thought 0\nthought 1\n"));
    let replay = sandbox.path("runs/01-first-shot-seed-2.replay");
    let notes = fs::read_to_string(replay.with_extension("replay.notes")).unwrap();
    let said = Vec::from_iter(
        notes.lines().filter_map(|it| it.strip_prefix("say ")?.split_once(" thought ")),
    );
    assert!(said.len() > 150 && said.iter().all(|(tick, own)| tick == own), "{notes}");
    assert!(notes.contains("\ndraw 7 label 300 300 mark 7\ndraw 7 line 0 0 9 7 red\n"));

    with_start(&sandbox.datas(), Lang::En, Start::Open(vec![replay]), |game| {
        game.wait_for("Played by");
        game.key("Space Home Right");
        game.wait(0.5);
        assert!(
            game.sees("mark 150") && game.sees("150  thought 150") && game.sees("141  thought 141")
        );
        game.key("Comma");
        game.wait(0.5);
        assert!(game.sees("mark 149") && !game.sees("mark 150") && !game.sees("150  thought 150"));
    });
}

#[test]
fn a_matchs_notes_name_who_spoke_and_are_never_shown_over_another_run() {
    let sandbox = Sandbox::new();
    let seat = script(&sandbox, "ann", &format!("{TALK}; echo $tick 0 0"));
    let play = |seat: &str, seed: &str, out: &str| {
        sandbox
            .run([
                "match",
                "hard",
                seat,
                "--rounds",
                "1",
                "--no-timeout",
                "--seed",
                seed,
                "--out",
                out,
            ])
            .success()
    };
    play(&seat, "1", "a.replay");
    assert!(
        fs::read_to_string(sandbox.path("a.replay.notes"))
            .unwrap()
            .contains("\nsay 9 ann: thought 9\n")
    );
    assert!(
        sandbox.run(["verify", "a.replay.notes"]).failure().contains("Open the replay beside it")
    );

    play("easy", "2", "b.replay");
    assert!(!sandbox.path("b.replay.notes").exists());
    fs::copy(sandbox.path("a.replay.notes"), sandbox.path("b.replay.notes")).unwrap();
    with_start(&sandbox.datas(), Lang::En, Start::Open(vec![sandbox.path("b.replay")]), |game| {
        game.wait_for("Played by");
        let texts = game.lines().join(" ");
        assert!(texts.contains("of another run") && !texts.contains("thought"), "{texts}");
    });
}

#[test]
fn past_their_limit_notes_keep_the_end() {
    let mut notes = Notes::default();
    (0..Notes::MOST_MESSAGES as u32 + 5).for_each(|tick| notes.say(Ticks(tick), &"长".repeat(300)));
    let (first, text) = notes.messages().next().unwrap();
    assert_eq!((*first, text.chars().count()), (Ticks(5), Notes::LONGEST_MESSAGE));
}
