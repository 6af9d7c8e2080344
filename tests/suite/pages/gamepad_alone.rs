//! Someone who holds only a gamepad is told of its buttons, and meets no dead end.

use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game, with_start};
use crate::support::{Sandbox, packs};
use tank_battle::file_manager::{FileManager, shipped_campaign};
use tank_battle::input::{Arrow, Input, Pad, PadButton, PointerAction};
use tank_battle::lang::Lang::{self, En, Zh};
use tank_battle::run::LevelKind;
use tank_battle::view::pos;
use tank_battle::widget::Start;

fn press(game: &mut Driver, button: PadButton) {
    game.send(Input::PadDown(Pad::FIRST, button));
    game.send(Input::PadUp(Pad::FIRST, button));
}

fn pause_menu_of(lang: Lang, start: Start) -> String {
    with_start(&Sandbox::new().datas(), lang, start, |game| {
        press(game, PadButton::Start);
        game.lines().concat()
    })
}

#[test]
fn no_hint_and_no_pause_menu_names_a_key_or_the_mouse() {
    let names_them = |text: &str| {
        ["mouse", "click", "W A S D", "F3", "R restarts", "鼠标", "点击", "右键", "R 重新"]
            .iter()
            .any(|word| text.contains(word))
    };
    let levels = shipped_campaign(LevelKind::Ricochet).iter().filter(|it| names_them(it.hints().0));
    assert_eq!(levels.clone().count(), 3);
    for (level, lang) in levels.flat_map(|level| [(level, En), (level, Zh)]) {
        let words = pause_menu_of(lang, Start::Play(level.clone()));
        assert!(words.contains("Y ") && !names_them(&words), "{words}");
    }
}

#[test]
fn a_gamepad_that_could_be_either_of_two_is_asked_about_by_its_players_names() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/settings.toml", r#"versus_seats = ["pad1 a", "pad2 b"]"#);
    let [first, second, ..] = Pad::ALL;
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.send(Input::PadsInDoubt([first, second].into()));
        game.expect("←  Gamepad 1 →  Gamepad 2");
        for input in
            [Input::PadFound(first), Input::PadFound(second), Input::PadsInDoubt([].into())]
        {
            game.send(input);
        }
        game.click_all(&["Together", "Versus", "Start"]);
        assert!(!game.sees("Whose gamepad"));
        for input in [Input::PadLost(first), Input::PadLost(second)] {
            game.send(input);
        }
        game.send(Input::PadsInDoubt([first, second].into()));
        game.expect("Whose gamepad has come back? Press its direction pad. ←  Ann →  Player 2");
    });
}

#[test]
fn the_first_shot_goes_ahead_and_not_to_a_mouse_that_lies_idle() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(DUEL));
        game.pointer(PointerAction::Move, pos(5.0, 700.0));
        press(game, PadButton::South);
        press(game, PadButton::Arrow(Arrow::Right));
        game.wait(0.1);
        press(game, PadButton::Trigger);
        game.wait_for("Victory!");
    });
}

#[test]
fn a_match_against_a_bot_and_a_new_pack_take_no_typing() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus"]);
        press(game, PadButton::South);
        press(game, PadButton::South);
        game.wait_for("Round 1");
        game.key("Escape");
        game.click("Leave");
        game.key("Escape Escape");
        game.click("Ricochet");
        press(game, PadButton::North);
        game.expect("Y more");
        game.click_all(&["Add to a pack", "New pack"]);
        press(game, PadButton::South);
        press(game, PadButton::Start);
    });
    assert_eq!(packs(&FileManager::inspect(sandbox.datas()))[0].name, "Pack 1");
}

#[test]
fn y_saves_the_replay_that_is_being_watched() {
    let (sandbox, (replay, _)) = (Sandbox::new(), crate::files::samples::win(&level_of(DUEL), 0));
    with_start(&sandbox.datas(), En, Start::Watch(replay), |game| {
        game.wait_for("Played by");
        press(game, PadButton::North);
        game.expect("Y save");
    });
    assert!(sandbox.datas().join("exports/Duel.replay").exists());
}

#[test]
fn a_gamepad_types_a_name() {
    let [down, right] = [Arrow::Down, Arrow::Right].map(PadButton::Arrow);
    let (a, x, shoulder) = (PadButton::South, PadButton::West, PadButton::RightShoulder);
    with_game(&Sandbox::new().datas(), En, |game| {
        game.click("Guest");
        for button in [a, shoulder, a, shoulder, right, a, x, down, a, PadButton::Start] {
            press(game, button);
        }
        assert!(game.is_on_the_menu());
        game.expect("Ao 0");
    });
}
