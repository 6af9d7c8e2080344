//! What people do by accident, through the real `Widget`.

use crate::pages::editor::{in_editor, level_draft, on_canvas, place};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, level_of, with_game, with_start};
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang::En;
use tank_battle::view::{SCREEN, Shape, theme};
use tank_battle::widget::Start;

#[test]
fn firing_on_after_the_last_kill_does_not_skip_the_results() {
    let by_key: fn(&mut Driver) = |game| game.key("Space");
    for fire in [by_key, |game| game.click_at(1160.0, 545.0)] {
        with_start(&Sandbox::new().datas(), En, Start::Play(level_of(DUEL)), |game| {
            game.key("Space");
            game.wait(1.0);
            for _ in 0..12 {
                fire(game);
                game.wait(0.3);
            }
            game.expect("Victory!");
            game.wait(0.4);
            fire(game);
            assert!(!game.sees("Victory!"));
        });
    }
}

#[test]
fn a_click_selects_a_whole_number_and_a_refused_one_leaves_no_half_behind() {
    in_editor("New level", |game, sandbox| {
        for (digits, bullets) in [("25", 25), ("1234", 25)] {
            game.click_at(1178.0, game.place_of("Bullets").center().y);
            digits.chars().for_each(|digit| game.type_text(&digit.to_string()));
            game.key("Escape");
            assert_eq!(level_draft(game, sandbox).player.bullets, bullets);
        }
    });
}

#[test]
fn an_input_methods_letters_show_in_a_number_field() {
    in_editor("New level", |game, _| {
        game.click_at(1178.0, game.place_of("Bounces").center().y);
        game.send(Input::Composing("wu".into()));
        game.expect("wu");
    });
}

#[test]
fn escape_cancels_a_drag_and_then_leaves_with_a_word_about_the_draft() {
    in_editor("New level", |game, sandbox| {
        place(game, "Enemy", 900.0, 200.0);
        game.click("Wall");
        game.pointer(PointerAction::Move, on_canvas(300.0, 100.0));
        game.pointer(PointerAction::Press, on_canvas(300.0, 100.0));
        game.key("Escape");
        game.pointer(PointerAction::Release, on_canvas(400.0, 300.0));
        let level = level_draft(game, sandbox);
        assert_eq!((level.walls.len(), level.enemies.len()), (0, 1));
        game.key("Escape");
        game.expect("Your draft is kept in My levels");
    });
}

#[test]
fn a_tank_that_a_smaller_arena_leaves_outside_stays_in_view() {
    in_editor("New level", |game, _| {
        place(game, "Enemy", 1200.0, 200.0);
        game.click_at(1140.0, game.place_of("Arena").center().y);
        game.type_text("600");
        let is_marked = |shape: &Shape| matches!(shape, Shape::Outline(area, .., theme::RED) if area.right() < SCREEN.w - 280.0);
        assert!(game.shapes.iter().any(is_marked));
    });
}

#[test]
fn enter_bound_to_mute_only_confirms_in_menus() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/settings.toml", "[keys]\nmute = \"Enter\"");
    with_game(&sandbox.datas(), En, |game| {
        game.key("Down Enter Enter");
        assert!(!game.sees("Sound off"));
        game.key("Enter");
        game.expect("Sound off");
    });
}
