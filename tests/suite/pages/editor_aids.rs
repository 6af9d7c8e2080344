//! What the editors show an author: zoom, the probe, an enemy's sight, runs, and the bot's estimate.

use super::editor::{draft, in_editor, level_draft, on_canvas, on_map, place};
use crate::files::samples::{duel, win};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game};
use tank_battle::classic::Tile;
use tank_battle::editor::{Probe, Trail, sight};
use tank_battle::file_manager::format::parse_code;
use tank_battle::game::{EnemyKind, PropKind};
use tank_battle::input::{Input, Key, KeyPress, PointerAction};
use tank_battle::lang::Lang::En;
use tank_battle::math::{Angle, Rect, SUBPIXELS, Vec2};
use tank_battle::run::{Author, Level};
use tank_battle::view::{Shape, pos};
use tank_battle::widget::System;
use tank_battle::work::finish;

fn editing(lines: &str, test: impl FnOnce(&mut Driver, &Sandbox)) {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.import(&code_of(lines));
        game.click("Edit");
        test(game, &sandbox);
    });
}

fn in_pixels(point: Vec2) -> (i32, i32) {
    (point.x / SUBPIXELS, point.y / SUBPIXELS)
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_right_button_and_the_arrows_pan() {
    in_editor("New level", |game, sandbox| {
        let (spot, aside) = (on_canvas(600.0, 300.0), pos(884.0 / 1280.0 * 200.0, 0.0));
        let placed_at = |game: &mut Driver, at| {
            game.drag(at, at);
            level_draft(game, sandbox).player.at
        };
        game.click("Player");
        game.pointer(PointerAction::Move, spot);
        game.send(Input::Wheel(-1));
        game.key("Equals");
        assert_eq!(
            (placed_at(game, spot), placed_at(game, spot + aside)),
            (Vec2::new(600, 300), Vec2::new(700, 300))
        );
        game.send(Input::KeyDown(KeyPress::of(Key::MOUSE_RIGHT)));
        game.pointer(PointerAction::Move, spot);
        game.send(Input::KeyUp(Key::MOUSE_RIGHT));
        assert_eq!(placed_at(game, spot), Vec2::new(700, 300));
        game.modifiers.shift = true;
        game.key("Down");
        assert_eq!(placed_at(game, spot), Vec2::new(700, 360));
        game.key("Home");
        assert_eq!(placed_at(game, spot + aside), Vec2::new(800, 300));
    });
}

#[test]
fn the_probe_and_an_enemys_sight_follow_the_rules() {
    let level = level_of(&format!("{DUEL}\nwall 800 0 840 660\nwall 300 100 340 140 water"))
        .arena()
        .unwrap();
    let path = Probe { from: Vec2::new(200, 100), aim: Angle::new(0) }.path(&level).unwrap();
    assert_eq!(
        Vec::from_iter(path.legs().iter().map(|leg| in_pixels(leg.to))),
        [(794, 100), (6, 100), (794, 100)]
    );
    assert_eq!(Probe { from: Vec2::new(820, 100), aim: Angle::new(0) }.path(&level), None);
    let seen = sight(&level, level.enemies[0].at)
        .into_iter()
        .map(|point| Rect::around(point, 0))
        .reduce(Rect::union)
        .unwrap();
    assert_eq!((in_pixels(seen.top_left()), in_pixels(seen.bottom_right())), ((6, 6), (794, 654)));
}

#[test]
fn the_probe_stays_and_changes_while_a_wall_is_dragged_and_a_selected_enemy_shows_its_sight() {
    editing(&format!("{DUEL}\nwall 800 0 840 200"), |game, _| {
        game.key("P");
        game.drag(on_canvas(200.0, 100.0), on_canvas(600.0, 100.0));
        game.key("1");
        let bounce = |game: &Driver, x: f32| game.has_text_near("1", on_canvas(x, 100.0));
        assert!(bounce(game, 794.0));
        game.pointer(PointerAction::Press, on_canvas(820.0, 150.0));
        game.pointer(PointerAction::Move, on_canvas(620.0, 150.0));
        assert!(bounce(game, 594.0) && !bounce(game, 794.0));
        game.pointer(PointerAction::Release, on_canvas(620.0, 150.0));
        let shows_sight = |game: &Driver| {
            game.shapes
                .iter()
                .any(|shape| matches!(shape, Shape::Polygon(points, _) if points.len() > 100))
        };
        assert!(!shows_sight(game));
        game.drag(on_canvas(400.0, 330.0), on_canvas(400.0, 330.0));
        assert!(shows_sight(game));
    });
}

#[test]
fn a_trail_has_the_route_each_flight_and_each_hit() {
    let Trail { route, flights, shots, hits } = finish(Trail::of(&win(&duel(), 5).0));
    let (player, enemy) = (Vec2::new(100, 300).to_subpixels(), Vec2::new(300, 300).to_subpixels());
    assert_eq!((route, shots, hits), (vec![player; 2], vec![player], vec![enemy]));
    let [[from, to]] = flights[..] else { panic!("not one straight flight: {flights:?}") };
    assert!(from == player && (266..=274).contains(&in_pixels(to).0));
}

#[test]
fn a_solved_level_says_so_until_it_changes_and_its_code_carries_the_bots_run() {
    editing(DUEL, |game, _| {
        game.click("Solve");
        game.wait_for("1×");
        game.key("Escape");
        game.expect("Solved ★★★, 1 shot, 0:01 (bot)");
        game.click_all(&["Share", "With the bot's run"]);
        let shared = parse_code(&game.clipboard.paste()).unwrap();
        assert_eq!(shared.proof.unwrap().verify(&shared.level).unwrap().0.author, Author::Bot);
        game.key("Escape");
        place(game, "Wall", 900.0, 100.0);
        assert!(!game.sees("Solved"));
        game.ctrl("Z");
        game.expect("Solved");
    });
}

#[test]
fn a_test_from_here_starts_there_and_proves_nothing() {
    editing(DUEL, |game, _| {
        game.pointer(PointerAction::Move, on_canvas(400.0, 330.0));
        game.key("T");
        game.expect("overlaps");
        place(game, "Test from here", 600.0, 340.0);
        game.wait(1.0);
        game.click_at(400.0, 390.0);
        game.wait_for("Victory!");
        game.key("F5");
        game.expect("From there ★★★, 1 shot");
        game.click_all(&["Share", "With my winning run"]);
        let shared = parse_code(&game.clipboard.paste()).unwrap();
        assert_eq!(
            (shared.proof, shared.level.fingerprint()),
            (None, level_of(DUEL).fingerprint())
        );
    });
}

#[test]
fn the_estimate_owns_up_to_an_enemy_that_is_walled_in() {
    let walled_in = "enemy 0 1240 40 2 100 sentry\nwall 1160 0 1200 120\nwall 1160 80 1280 120";
    editing(
        &format!(
            "{}\n{walled_in}",
            DUEL.replace("100 100 100", "200 100 100").replace("1 100", "1 100 sentry")
        ),
        |game, _| {
            game.wait_for("It never hit enemy 2");
            game.wait_for("Never hit");
            assert!(game.sees("★ 100% of runs · ★★★ 0%") && !game.sees("Easy"));
        },
    );
}

#[test]
fn the_palette_chooses_what_is_placed_and_a_mixed_selection_has_no_fields() {
    in_editor("New level", |game, sandbox| {
        for (name, x) in [("Mortar", 600.0), ("Hunter", 700.0), ("Barrel", 800.0)] {
            game.key("K");
            game.expect("Lobs shells over walls");
            game.click(name);
            game.drag(on_canvas(x, 200.0), on_canvas(x, 200.0));
            assert_eq!(game.sees("Moves"), name == "Hunter");
        }
        let level = level_draft(game, sandbox);
        assert_eq!(
            (level.enemies[0].kind, level.enemies[1].kind, level.props[0].kind),
            (EnemyKind::Mortar, EnemyKind::Hunter, PropKind::Barrel)
        );
        game.key("1");
        game.drag(on_canvas(500.0, 100.0), on_canvas(740.0, 300.0));
        game.expect("Kind Mixed Score");
        game.ctrl("A");
        assert!(game.sees("Mixed kinds: Enemy × 2, Object × 1, Player × 1") && !game.sees("Score"));
    });
}

#[test]
fn a_key_of_the_editor_that_can_do_nothing_says_why() {
    for (key, answer) in [
        ("Z", "nothing to undo"),
        ("Y", "nothing to redo"),
        ("V", "clipboard"),
        ("D", "Select what"),
        ("C", "Select what"),
    ] {
        in_editor("New level", |game, _| {
            game.ctrl(key);
            game.expect(answer);
        });
    }
}

#[test]
fn a_box_of_tiles_moves_over_others_unharmed_and_a_stage_has_a_hint_and_a_test_for_two() {
    in_editor("New stage", |game, sandbox| {
        game.expect("wanders for 17 s");
        for (tile, column) in [("Steel", 4), ("Ice", 6)] {
            game.click(tile);
            game.drag(on_map(column, 4), on_map(column, 4));
        }
        game.click("Select and move");
        game.drag(on_map(4, 4), on_map(5, 5));
        game.drag(on_map(4, 4), on_map(7, 4));
        game.key("Right");
        game.click("A hint for the player (optional)");
        game.type_text("Hold the left.");
        let Level::Classic(stage) = draft(game, sandbox) else { panic!("not a stage") };
        assert_eq!(
            stage.tiles.0[5][4..10],
            [Tile::Empty, Tile::Empty, Tile::Ice, Tile::Ice, Tile::Steel, Tile::Steel]
        );
        game.click("Test for two");
        assert!(game.sees("Hold the left.") && game.sees("Player 2"));
    });
}
