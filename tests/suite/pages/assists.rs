//! The assists in play, and playing by the mouse or the keys alone.

use super::play::{RANGE, commands, recorded_with, shot_ticks};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game};
use tank_battle::file_manager::FileManager;
use tank_battle::game::Direction;
use tank_battle::input::{Controls, PointerAction};
use tank_battle::lang::Lang::En;
use tank_battle::math::Angle;
use tank_battle::run::Level;
use tank_battle::view::pos;

/// The run ends with its one shot.
fn one_shot() -> Level {
    level_of(&RANGE.replace("330 3", "330 1"))
}

fn rewind_for(game: &mut Driver, seconds: f32) {
    game.hold("Backspace");
    game.wait(seconds);
    game.release("Backspace");
}

#[test]
fn at_half_speed_a_second_has_half_the_ticks_and_the_run_is_marked() {
    for (speed, ticks) in [(100, 100), (50, 50)] {
        let replay = recorded_with(&format!("speed = {speed}"), one_shot(), |game| {
            game.key("Enter");
            game.wait(2.0);
            game.key("Space");
        });
        assert_eq!((shot_ticks(&replay), replay.is_assisted), (vec![ticks], speed < 100));
    }
}

#[test]
fn rewinding_goes_back_ten_seconds_at_most_and_only_a_run_that_used_it_is_marked() {
    for (held, ticks) in [(None, 750), (Some(30.0), 250)] {
        let replay = recorded_with("rewind = true", one_shot(), |game| {
            game.key("Enter");
            game.wait(15.0);
            held.into_iter().for_each(|seconds| rewind_for(game, seconds));
            game.key("Space");
        });
        assert_eq!((shot_ticks(&replay), replay.is_assisted), (vec![ticks], held.is_some()));
    }
}

#[test]
fn a_defeat_is_taken_back_by_the_key_or_the_button_and_the_win_replays() {
    for go_back in
        [|game: &mut Driver| rewind_for(game, 5.0), |game: &mut Driver| game.click("Rewind")]
    {
        let level = level_of(&DUEL.replace("330 2", "330 1").replace("1 100", "1 100 sentry"));
        let replay = recorded_with("rewind = true", level, |game| {
            game.click_at(10.0, 100.0);
            game.wait_for("Watch");
            game.wait(1.0);
            go_back(game);
            game.wait_for("Drive or fire to go on");
            rewind_for(game, 5.0);
            game.click_at(900.0, 390.0);
            game.wait_for("Victory!");
            game.wait_for("Assisted: the stars count");
        });
        assert!(replay.is_assisted && replay.verify().unwrap().0.won());
        assert_eq!(shot_ticks(&replay).len(), 1);
    }
}

#[test]
fn a_run_beside_a_bot_goes_on_to_its_end_after_rewinding() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/settings.toml", "rewind = true");
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Together", "Co-op", "Add a bot", "Play together", "1  First Shot"]);
        game.key("Enter");
        game.wait(1.0);
        rewind_for(game, 0.2);
        game.key("Enter");
        game.wait_for("Assisted: the stars count");
        game.wait(1.0);
        game.click("Watch");
        game.wait_for("Played by");
        game.expect("ssisted");
    });
}

#[test]
fn they_are_offered_after_three_losses_work_on_that_defeat_and_are_remembered() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.import(&code_of(DUEL));
        game.key("Enter");
        game.pointer(PointerAction::Move, pos(10.0, 200.0));
        for losses in 1..=3 {
            game.key("Enter");
            game.wait_for("Defeat");
            game.wait(1.0);
            assert_eq!(game.sees("Assists"), losses == 3);
            game.click(if losses < 3 { "Retry" } else { "Assists" });
        }
        let speed = game.place_of("100%");
        (0..9).for_each(|_| game.click_at(speed.x - 16.0, speed.center().y));
        game.click_all(&["Off", "Mouse and keys", "Close", "Rewind"]);
        game.wait_for("Drive or fire to go on");
        game.key("R");
        game.expect("Speed 50%: this run will be marked");
    });
    let settings = FileManager::inspect(sandbox.datas()).settings;
    assert_eq!((settings.speed, settings.rewind, settings.controls), (50, true, Controls::Mouse));
}

#[test]
fn a_mode_with_lives_runs_at_full_speed_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/settings.toml", "speed = 50\nrewind = true");
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Challenges", "Start"]);
        game.expect("Assists are off in this mode");
        game.key("Enter");
        game.wait(1.1);
        rewind_for(game, 1.0);
        game.expect("0:02");
    });
}

#[test]
fn the_mouse_alone_drives_lays_a_mine_and_fires() {
    let level = level_of(&format!("mines 1\n{}", RANGE.replace("330 3", "330 1")));
    let replay = recorded_with(r#"controls = "mouse""#, level, |game| {
        for (place, seconds) in [(pos(640.0, 390.0), 0.1), (pos(100.0, 390.0), 2.0)] {
            game.pointer(PointerAction::Move, place);
            game.hold("MouseRight");
            game.wait(seconds);
            game.release("MouseRight");
        }
        game.click_at(5.0, 390.0);
    });
    assert_eq!(commands(&replay).filter(|it| it.mine).count(), 1);
    assert!(commands(&replay).filter_map(|it| it.drive).eq([Direction::Left; 100]));
    assert_eq!((shot_ticks(&replay).len(), replay.is_assisted), (1, false));
}

#[test]
fn the_keys_alone_aim_and_a_mouse_that_is_nudged_does_not() {
    let replay = recorded_with(r#"controls = "keys""#, one_shot(), |game| {
        game.click_at(640.0, 100.0);
        game.hold("Space");
        game.wait(0.3);
        game.hold("D");
        game.wait(0.5);
        game.release("D");
        game.release("Space");
    });
    let aim = commands(&replay).find_map(|it| it.shot).unwrap();
    assert_eq!((aim, commands(&replay).find_map(|it| it.drive)), (Angle::new(375), None));
}

#[test]
fn a_button_of_the_mouse_can_be_bound() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Settings", "R"]);
        game.key("MouseMiddle");
        game.expect("Middle button");
    });
    with_game(&sandbox.datas(), En, |game| {
        game.key("Enter Enter");
        game.wait(1.5);
        game.expect("0:01");
        game.key("MouseMiddle");
        game.expect("0:00");
    });
}

#[test]
fn a_packs_ending_and_its_card_say_that_a_win_was_assisted() {
    for is_on_a_phone in [false, true] {
        let sandbox = Sandbox::new();
        sandbox.write("我的 datas/settings.toml", "speed = 90");
        sandbox.write("我的 datas/packs/Pack/1.txt", format!("tank-battle level 1\n{DUEL}"));
        with_game(&sandbox.datas(), En, |game| {
            if is_on_a_phone {
                game.use_a_small_screen();
            }
            game.click_all(&["Ricochet", "Packs", "Pack", "1  Duel"]);
            game.click_at(900.0, 390.0);
            game.wait_for("Victory!");
            game.wait(1.0);
            game.click("Finish →");
            game.wait_for("assisted");
            game.key("Escape");
            game.expect("Best 100 · assisted");
        });
    }
}
