//! Each press does one thing, and the one that its key is shown to do.

use crate::pages::menus::win_first_level;
use crate::pages::play::{RANGE, recorded, shot_ticks};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, level_of, with_game, with_start};
use tank_battle::classic::Stage;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::run::LevelKind;
use tank_battle::view::pos;
use tank_battle::widget::Start;

#[test]
fn space_held_on_resume_and_a_double_click_on_it_fire_nothing() {
    let replay = recorded(level_of(RANGE), |game| {
        game.key("Enter");
        game.wait(0.02);
        game.key("Escape");
        game.hold("Space");
        game.repeat("Space");
        game.wait(0.2);
        game.release("Space");
        game.key("Escape");
        let resume = game.place_of("Resume").center();
        (0..2).for_each(|_| game.drag(resume, resume));
        game.wait(0.8);
        for _ in 0..3 {
            game.drag(resume, resume);
            game.wait(0.4);
        }
    });
    assert_eq!(shot_ticks(&replay), [51, 71, 91]);
}

#[test]
fn a_tap_of_restart_spares_a_stage_and_holding_it_starts_again() {
    with_start(&Sandbox::new().datas(), En, Start::Play(Stage::default().into()), |game| {
        game.key("Enter");
        game.wait(2.2);
        game.key("R");
        game.expect("Hold R to restart");
        game.wait(2.0);
        assert!(game.sees("0:04") && !game.sees("Hold R"), "{:?}", game.lines());
        game.hold("R");
        game.wait(1.0);
        game.expect("0:00");
        game.key("Escape");
        game.expect("Hold R to restart · F3");
    });
}

#[test]
fn the_keypad_moves_the_caret_and_the_focus_only_with_num_lock_off() {
    for (num_lock_off, name, page) in
        [(true, "BoAnn", "Campaign"), (false, "AnnBo", "Drive or fire to start")]
    {
        with_game(&Sandbox::new().datas(), En, |game| {
            game.click("Guest");
            game.modifiers.keypad_navigates = num_lock_off;
            game.type_text("Ann");
            game.key("Keypad7");
            game.enter("Bo");
            game.expect(name);
            game.key("Keypad2 Enter");
            assert!(game.sees(page), "{:?}", game.lines());
        });
    }
}

#[test]
fn a_password_is_masked_while_an_input_method_composes_it() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.click("Guest");
        game.key("Tab");
        game.send(Input::Composing("mima".into()));
        assert!(game.sees("••••") && !game.sees("mima"));
    });
}

#[test]
fn a_guest_closes_the_window_without_a_question_and_keeps_their_stars() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.key("Enter Enter");
        game.pointer(PointerAction::Move, pos(900.0, 390.0));
        win_first_level(game);
        game.send(Input::Close);
        assert!(game.widget.is_done());
    });
    with_game(&sandbox.datas(), En, |game| {
        game.expect("1 / 162");
    });
}

#[test]
fn a_hint_shows_the_keys_that_are_bound_and_a_conflict_names_the_player() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Settings");
        game.click("W");
        game.key("Up");
        game.expect("↑ was taken by player 2's \"Up\", which is now on W.");
    });
    for lang in [En, Zh] {
        let slalom = Start::Play(shipped_campaign(LevelKind::Ricochet)[1].clone());
        with_start(&sandbox.datas(), lang, slalom, |game| game.expect("↑ A S D"));
    }
}

#[test]
fn the_screen_saver_waits_only_while_a_run_moves() {
    with_start(&Sandbox::new().datas(), En, Start::Play(level_of(DUEL)), |game| {
        assert!(!game.widget.window_requests().playing);
        game.key("Enter");
        assert!(game.widget.window_requests().playing);
        game.key("Escape");
        assert!(!game.widget.window_requests().playing);
    });
}
