//! Players, menus, settings and dialogs, through the real `Widget`.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game, with_start};
use std::time::Duration;
use tank_battle::file_manager::FileManager;
use tank_battle::input::{Arrow, Input, Pad, PadButton, Stick};
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::view::Shape;
use tank_battle::widget::{Start, System};

/// Scores one star in level 1, and leaves it.
pub fn win_first_level(game: &mut Driver) {
    game.key("Space");
    game.wait(3.0);
    game.key("Escape");
    game.click("Leave");
}

#[test]
fn the_splash_brightens_every_40_ms_and_then_makes_way() {
    with_start(&Sandbox::new().datas(), En, Start::Splash, |game| {
        let mut after = |millis| {
            game.frame(Duration::from_millis(millis));
            let [Shape::Faded(_, brightness)] = game.shapes[..] else { panic!("no splash") };
            brightness
        };
        assert_eq!([after(39), after(2), after(38), after(2), after(1300)], [0, 8, 8, 16, 256]);
        game.wait(1.0);
        assert!(game.is_on_the_menu());
    });
}

#[test]
fn a_newcomer_is_in_a_level_with_one_click_and_finds_the_star_on_return() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.click("Play");
        game.expect("0:00");
        game.pointer(tank_battle::input::PointerAction::Move, tank_battle::view::pos(900.0, 390.0));
        win_first_level(game);
    });
    with_game(&sandbox.datas(), En, |game| {
        game.expect("Ricochet 2 Slalom");
        game.click("Ricochet");
        game.expect("1 / 162");
        game.expect("Best 100");
        game.click_all(&["← Back", "Guest"]);
        game.enter("Ann");
    });
    with_game(&sandbox.datas(), En, |game| {
        assert!(game.is_on_the_menu() && !game.ever_shown.contains("Who is playing?"));
        game.expect("Ann 1");
    });
}

#[test]
fn a_star_opens_the_next_two_levels_and_no_more() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.key("Down Enter Right Enter");
        game.expect("previous two levels");
        game.key("Left Enter");
        win_first_level(game);
        game.key("Right Enter");
        game.expect("0:00");
        game.key("Escape");
        game.click("Leave");
        game.wait(3.0);
        game.click("4  Round the Corner");
        game.expect("previous two levels");
    });
}

#[test]
fn a_last_player_with_a_password_is_preselected_and_it_is_masked_and_checked() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    files.register("小明", "secret").unwrap();
    drop(files);
    with_game(&sandbox.datas(), En, |game| {
        game.key("Enter");
        game.type_text("wrong");
        game.expect("•••••");
        game.ctrl("A");
        game.ctrl("C");
        assert_eq!(game.clipboard.paste(), "");
        game.key("Enter");
        assert!(!game.is_on_the_menu());
        game.enter("secret");
        assert!(game.is_on_the_menu() && game.sees("小明"));
        assert!(!game.ever_shown.iter().any(|text| text.contains("secret")));
    });
}

#[test]
fn a_text_box_shows_a_composition_and_cuts_and_pastes_a_selection() {
    with_game(&Sandbox::new().datas(), Zh, |game| {
        game.click("游客");
        game.type_text("坦克");
        game.send(Input::Composing("da zhan".into()));
        game.expect("坦克da zhan");
        game.key("Enter");
        game.type_text("大战");
        game.modifiers.shift = true;
        game.key("Left Left");
        game.modifiers.shift = false;
        game.ctrl("X");
        game.key("Home");
        game.ctrl("V");
        game.expect("大战坦克");
    });
}

#[test]
fn a_name_that_is_too_long_or_taken_is_refused_with_the_reason() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register(&"名".repeat(41));
        game.expect("40");
        game.ctrl("A");
        game.enter("Ann");
        game.click_all(&["Ann", "New player"]);
        game.enter("Ann");
        assert!(game.sees("Your name") && !game.is_on_the_menu());
    });
}

#[test]
fn a_player_can_be_renamed_and_is_deleted_only_after_a_question() {
    let sandbox = Sandbox::new();
    let names = || {
        FileManager::inspect(sandbox.datas())
            .players
            .all()
            .map(|p| p.name().to_owned())
            .collect::<Vec<_>>()
    };
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click_all(&["Ann", "Rename"]);
        game.enter("Bea");
        for (answer, left) in [("Cancel", vec!["Bea"]), ("Delete", vec![])] {
            game.click("Delete player");
            game.click(answer);
            assert_eq!(names(), left);
        }
    });
}

#[test]
fn escape_goes_back_from_every_page_and_menus_at_rest_ask_for_no_frames() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        for page in ["Ricochet", "Classic", "Together", "Design", "How to play", "Settings", "Ann"]
        {
            game.click(page);
            game.wait(1.0);
            assert_eq!(game.widget.window_requests().next_frame, None, "{page}");
            game.key("Escape");
            assert!(game.is_on_the_menu(), "{page}");
        }
        game.key("Escape Enter");
        assert!(game.widget.is_done());
    });
}

#[test]
fn the_language_and_a_new_key_are_remembered_and_a_taken_key_is_swapped() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Settings");
        game.click("R");
        game.key("F11");
        game.expect("is reserved");
        game.key("M");
        game.expect("which is now on R");
        game.click("English");
        game.expect("设置");
    });
    let files = FileManager::inspect(sandbox.datas());
    let settings = files.settings;
    assert_eq!((settings.language, settings.muted, settings.full_screen), (Some(Zh), false, false));
    assert_eq!(settings.bindings.key(tank_battle::input::Action::Restart).name(), Some("M"));
}

#[test]
fn m_mutes_except_in_a_text_box() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.click("Guest");
        game.key("M");
        assert!(game.widget.take_soundtrack().volume > 0);
        game.enter("M");
        game.key("M");
        assert_eq!(game.widget.take_soundtrack().volume, 0);
    });
}

#[test]
fn a_gamepad_alone_gets_from_the_first_screen_into_a_stage_for_two() {
    with_game(&Sandbox::new().datas(), En, |game| {
        for lean in [[0.0, 0.9], [0.0, 1.0], [0.0, 0.0], [0.9, 0.0], [0.0, 0.0]] {
            game.send(Input::Stick(Pad::FIRST, Stick::Left, lean));
        }
        let (up, right) = (PadButton::Arrow(Arrow::Up), PadButton::Arrow(Arrow::Right));
        let mut press = |buttons: &[PadButton]| {
            buttons.iter().for_each(|&b| game.send(Input::PadDown(Pad::FIRST, b)))
        };
        press(&[PadButton::South, up, right, right, right, right, PadButton::South]);
        press(&[PadButton::East, PadButton::South, PadButton::South]);
        game.expect("Stage 1");
        game.expect("Player 2");
    });
}

#[test]
fn a_damaged_campaign_file_is_named_after_the_splash() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/levels/01-first-shot.txt", "tank-battle level 1\nwal 1 2 3 4\n");
    with_game(&sandbox.datas(), En, |game| game.expect("01-first-shot.txt:2"));
}

#[test]
fn a_folder_that_cannot_be_written_says_so_and_lets_a_guest_play() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.write("a file", "").join("datas"), En, |game| {
        game.expect("Try again");
        game.key("Enter Enter Enter");
        win_first_level(game);
        game.expect("1 / 162");
    });
}

#[test]
fn a_save_that_fails_as_its_level_is_left_is_told() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        sandbox.write("我的 datas/players/1", "");
        game.click("Play");
        game.wait(1.0);
        game.click_at(900.0, 390.0);
        game.wait_for("+100");
        game.key("Escape");
        game.click("Leave");
        game.expect("Not saved");
        game.click("Later");
        game.expect("2  Slalom");
    });
}

#[test]
fn a_failed_save_can_be_tried_again_and_holds_up_quitting() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        let in_the_way = sandbox.write("我的 datas/players/1", "");
        game.import(&code_of(DUEL));
        game.key("Enter Space");
        game.wait_for("Not saved");
        game.click("Later");
        (0..2).for_each(|_| game.send(Input::Close));
        game.click("Stay");
        assert!(!game.sees("Quit anyway"), "it asks once");
        game.send(Input::Close);
        std::fs::remove_file(in_the_way).unwrap();
        game.click("Stay");
        game.send(Input::Close);
        assert!(game.widget.is_done());
    });
    assert_eq!(std::fs::read_dir(sandbox.datas().join("players/1/replays")).unwrap().count(), 1);
}

#[test]
fn a_dropped_folder_of_levels_becomes_a_pack() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("Friends/1.txt", format!("tank-battle level 1\n{DUEL}"));
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.send(Input::Dropped(file.parent().unwrap().to_owned()));
        game.key("Enter Down Enter");
        game.click("Packs");
        game.click("Friends");
        game.expect("1  Duel");
    });
}

#[test]
fn the_last_control_in_how_to_play_is_clear_of_the_words_on_the_gamepad() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.click("How to play");
        let gamepad = game.lines().into_iter().find(|line| line.starts_with("Gamepad:")).unwrap();
        assert!(game.place_of("Debug view").bottom() <= game.place_of(&gamepad).y);
    });
}

#[test]
fn a_toast_covers_no_control() {
    with_game(&Sandbox::new().datas(), En, |game| {
        for page in ["Settings", "Challenges", "Design"] {
            game.click(page);
            game.key("M M");
            let toast = game.place_of("Sound on");
            assert!(!game.widget.controls().iter().any(|it| it.overlaps(toast)), "{page}");
            game.key("Escape");
        }
    });
}
