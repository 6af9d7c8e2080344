//! The editors, My levels, sharing and importing, through the real `Widget`.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tank_battle::classic::{Stage, Tile};
use tank_battle::file_manager::format::{Proof, parse_code, write_code};
use tank_battle::file_manager::{FileManager, shipped_campaign};
use tank_battle::game::{EnemyKind, LevelData, Theme, WallKind};
use tank_battle::input::Input;
use tank_battle::lang::Lang::En;
use tank_battle::math::{Rect, Ticks, Vec2};
use tank_battle::run::{Level, LevelKind};
use tank_battle::texts::Texts;
use tank_battle::view::{Pos, pos};
use tank_battle::widget::System;

/// Where a point of the usual arena is in the editor.
pub fn on_canvas(x: f32, y: f32) -> Pos {
    pos(100.0, 144.1) + pos(x, y) * (884.0 / 1280.0)
}

/// Where the middle of a stage's cell is in the editor.
pub fn on_map(column: u8, row: u8) -> Pos {
    pos(262.0, 68.0) + pos(f32::from(column) + 0.5, f32::from(row) + 0.5) * (560.0 / 26.0)
}

pub fn place(game: &mut Driver, tool: &str, x: f32, y: f32) {
    game.click(tool);
    game.drag(on_canvas(x, y), on_canvas(x, y));
}

/// Types into the field beside `label`.
fn set(game: &mut Driver, label: &str, text: &str) {
    game.click_at(1150.0, game.place_of(label).center().y);
    game.ctrl("A");
    game.enter(text);
}

/// The guest's newest draft, as it is on the disk.
pub fn draft(game: &mut Driver, sandbox: &Sandbox) -> Level {
    game.wait(0.4);
    FileManager::inspect(sandbox.datas()).profile().drafts()[0].level.clone()
}

pub fn level_draft(game: &mut Driver, sandbox: &Sandbox) -> LevelData {
    let Level::Ricochet(level) = draft(game, sandbox) else { panic!("not a level") };
    (*level).clone()
}

pub fn in_editor(page: &str, test: impl FnOnce(&mut Driver, &Sandbox)) {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Design", page]);
        test(game, &sandbox);
    });
}

#[test]
fn a_wall_is_drawn_moved_resized_nudged_and_mirrored_on_the_grid_unless_alt_is_held() {
    in_editor("New level", |game, sandbox| {
        let expect =
            |game: &mut Driver, rect| assert_eq!(level_draft(game, sandbox).walls[0].rect, rect);
        game.click("Wall");
        game.drag(on_canvas(303.0, 98.0), on_canvas(405.0, 297.0));
        expect(game, Rect::new(300, 100, 400, 300));
        game.click("Select");
        game.drag(on_canvas(350.0, 150.0), on_canvas(393.0, 150.0));
        expect(game, Rect::new(340, 100, 440, 300));
        game.drag(on_canvas(440.0, 300.0), on_canvas(501.0, 199.0));
        expect(game, Rect::new(340, 100, 500, 200));
        game.key("Down");
        game.modifiers.alt = true;
        game.key("Right");
        game.modifiers.alt = false;
        expect(game, Rect::new(341, 120, 501, 220));
        game.key("H");
        expect(game, Rect::new(779, 120, 939, 220));
        (0..4).for_each(|_| game.ctrl("Z"));
        expect(game, Rect::new(340, 100, 440, 300));
        game.ctrl("Y");
        expect(game, Rect::new(340, 100, 500, 200));
    });
}

#[test]
fn a_boxed_selection_is_duplicated_copied_changed_and_deleted_together() {
    in_editor("New level", |game, sandbox| {
        place(game, "Enemy", 600.0, 200.0);
        place(game, "Enemy", 700.0, 200.0);
        game.click("Select");
        game.drag(on_canvas(500.0, 100.0), on_canvas(800.0, 300.0));
        game.ctrl("C");
        game.ctrl("D");
        game.click_at(1240.0, game.place_of("Kind").center().y);
        let kinds =
            |level: LevelData| level.enemies.iter().map(|enemy| enemy.kind).collect::<Vec<_>>();
        let (patrol, sentry) = (EnemyKind::Patrol, EnemyKind::Sentry);
        assert_eq!(kinds(level_draft(game, sandbox)), [patrol, patrol, sentry, sentry]);
        game.ctrl("A");
        game.key("Delete");
        game.ctrl("V");
        let level = level_draft(game, sandbox);
        assert_eq!(level.enemies[1].at, Vec2::new(700, 200));
        assert_eq!(kinds(level), [patrol, patrol]);
    });
}

#[test]
fn star_scores_follow_the_enemies_until_the_author_sets_them() {
    in_editor("New level", |game, sandbox| {
        [600.0, 700.0, 800.0].into_iter().for_each(|x| place(game, "Enemy", x, 200.0));
        set(game, "Score", "500");
        assert_eq!(level_draft(game, sandbox).stars.0, [100, 200, 700]);
        set(game, "★★", "650");
        place(game, "Enemy", 900.0, 200.0);
        assert_eq!(level_draft(game, sandbox).stars.0, [100, 650, 700]);
    });
}

#[test]
fn a_number_out_of_range_is_not_taken_and_a_fault_says_how_to_mend_it() {
    in_editor("New level", |game, sandbox| {
        place(game, "Enemy", 600.0, 200.0);
        set(game, "Seed", "4294967295");
        set(game, "Bullets", "1000");
        game.expect("from 1 to 999");
        place(game, "Wall", 600.0, 200.0);
        game.expect("Enemy 1 overlaps wall 1. Move them apart.");
        let level = level_draft(game, sandbox);
        assert_eq!((level.player.bullets, level.enemies[0].seed), (10, u32::MAX));
    });
}

#[test]
fn any_edits_and_then_undo_give_back_the_start() {
    let keys = [
        "1", "2", "3", "5", "6", "7", "H", "V", "Delete", "Left", "Down", "^A", "^D", "^X", "^V",
        "^Z", "^Y",
    ];
    let point = || (90.0f32..1270.0, 110.0f32..630.0).prop_map(|(x, y)| pos(x, y));
    let gesture = (prop::sample::select(keys.to_vec()), point(), point(), any::<bool>());
    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    };
    let edits = (any::<bool>(), prop::collection::vec(gesture, 1..25));
    let test = |(of_stage, gestures): (bool, Vec<(&str, Pos, Pos, bool)>)| {
        let start: Level = if of_stage {
            Stage { texts: Texts::named("Map"), ..Stage::default() }.into()
        } else {
            level_of(DUEL)
        };
        with_game(&Sandbox::new().datas(), En, |game| {
            game.import(&write_code(&start, None));
            game.click("Edit");
            for &(key, from, to, drags) in &gestures {
                if let Some(key) = key.strip_prefix('^') {
                    game.ctrl(key)
                } else {
                    game.key(key)
                }
                game.drag(from, if drags { to } else { from });
            }
            (0..2 * gestures.len()).for_each(|_| game.ctrl("Z"));
            game.click("Share");
            assert_eq!(parse_code(&game.clipboard.paste()).unwrap().level, start);
        });
        Ok(())
    };
    TestRunner::new(config).run(&edits, test).unwrap();
}

fn add_an_enemy_and_win_the_test(game: &mut Driver) {
    place(game, "Enemy", 200.0, 320.0);
    game.key("F5");
    game.click_at(900.0, 380.0);
    game.wait_for("Victory!");
}

#[test]
fn test_play_returns_to_the_draft_with_its_history_and_its_win_is_a_proof_until_the_level_changes()
{
    in_editor("New level", |game, _| {
        add_an_enemy_and_win_the_test(game);
        game.key("F5");
        for (edit, proven) in [("Tab", true), ("Right", false)] {
            game.key(edit);
            game.click("Share");
            game.click("With my winning run");
            assert_eq!(parse_code(&game.clipboard.paste()).unwrap().proof.is_some(), proven);
            game.key("Escape");
        }
        (0..2).for_each(|_| game.ctrl("Z"));
        game.expect("The level has no enemy");
    });
}

#[test]
fn a_winning_test_is_kept_with_the_draft_that_is_left_unsaved() {
    in_editor("New level", |game, _| {
        add_an_enemy_and_win_the_test(game);
        game.key("F5 Escape");
        game.click_all(&["Edit", "Share", "With my winning run"]);
        assert!(parse_code(&game.clipboard.paste()).unwrap().proof.is_some());
    });
}

#[test]
fn a_bad_code_stays_in_the_import_box() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.click_all(&["Ricochet", "Import"]);
        game.enter(&code_of(DUEL)[..20]);
        game.expect("Nothing to import");
        game.key("Enter End");
        game.enter(&code_of(DUEL)[20..]);
        game.expect("Not yet cleared");
    });
}

#[test]
fn an_invalid_draft_outlives_a_closed_window_and_a_guest_saves_without_taking_a_name() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Design", "New level"]);
        place(game, "Wall", 600.0, 200.0);
        game.click("Name");
        game.type_text("# end");
        game.send(Input::Close);
    });
    with_game(&sandbox.datas(), En, |game| {
        game.click("Ricochet");
        game.click("My levels");
        game.click("# end");
        place(game, "Enemy", 800.0, 200.0);
        game.ctrl("S");
        game.expect("Saved to My levels");
        game.key("Escape");
        assert!(game.sees("# end") && !game.sees("Draft"));
    });
    tank_battle::file_manager::FileManager::open(sandbox.datas()).register("Ann", "").unwrap();
    assert!(sandbox.run(["players", "--json"]).success().contains(r##""name":"# end""##));
}

#[test]
fn a_rename_keeps_the_record_and_a_change_to_the_play_clears_it() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(&format!("{DUEL}\nauthor Ann")));
        game.click("Save");
        game.key("Escape");
        game.click("My levels");
        game.key("Enter");
        game.click_at(900.0, 390.0);
        game.wait_for("Victory!");
        game.key("Escape O");
        game.click("Rename");
        game.enter("Showdown");
        assert!(game.sees("Showdown") && game.sees("Best 100"));
        game.key("E");
        set(game, "Bullets", "5");
        game.ctrl("S");
        game.key("Escape");
        assert!(game.sees("Showdown") && !game.sees("Best 100"));
        game.key("O");
        game.click("Make a copy");
        game.expect("Showdown copy");
        game.key("Delete");
        game.click("Delete");
        assert!(game.sees("Showdown") && !game.sees("Showdown copy"));
    });
}

#[test]
fn a_paste_of_several_codes_offers_them_all_and_saving_twice_makes_no_second_copy() {
    let sandbox = Sandbox::new();
    let other = code_of(&DUEL.replace("Duel", "Other").replace("400", "500"));
    let chat =
        format!("试试这个：{}\n> and this \"{other}\" but not {}", code_of(DUEL), &other[..30]);
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(" \n");
        game.expect("There is no text to import");
        game.key("Enter");
        game.import(&chat);
        game.expect("Codes left out: 1");
        game.expect("Not yet cleared");
        game.click("Save all 2");
        game.ctrl("V");
        game.key("PageDown");
        assert!(game.sees("Other") && game.sees("In My levels"));
        game.click("Save all 2");
    });
    assert_eq!(
        FileManager::inspect(sandbox.datas()).players.all().next().unwrap().customs().len(),
        2
    );
}

#[test]
fn a_friends_run_is_played_again_and_joins_the_level_without_becoming_a_record() {
    let proven = with_game(&Sandbox::new().datas(), En, |game| {
        game.register("小明");
        game.import(&code_of(DUEL));
        game.key("Enter Space");
        game.wait_for("Victory!");
        game.wait(0.5);
        game.click("Share");
        game.expect("who played it: 小明");
        game.clipboard.paste()
    });
    let run = parse_code(&proven).unwrap().proof.unwrap().replay(&level_of(DUEL)).unwrap();
    let forged = write_code(&level_of(&DUEL.replace("400 330", "400 100")), Some(&Proof::of(&run)));
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&forged);
        game.wait_for("Not yet cleared");
        assert!(!game.sees("Watch the run"));
        for code in [code_of(DUEL), proven] {
            game.clipboard.copy(&code);
            game.ctrl("V");
            if !game.sees("In My levels") {
                game.click("Save");
            }
        }
        game.wait_for("Cleared by 小明: ★★★ in 0.");
        game.key("Escape");
        game.click("My levels");
        assert!(!game.sees("Best 100"));
        game.key("T");
        game.expect("1 小明 100 1 0.");
    });
}

#[test]
fn a_stage_is_painted_filled_and_mirrored_and_a_sealed_spawn_is_named() {
    in_editor("New stage", |game, sandbox| {
        game.click("Steel");
        game.drag(on_map(0, 4), on_map(4, 4));
        game.click("Rectangle");
        game.drag(on_map(4, 0), on_map(4, 3));
        game.expect("seals off the spawn point");
        game.click("Ice");
        game.click("Fill");
        game.drag(on_map(2, 2), on_map(2, 2));
        game.click("Mirror →");
        set(game, "Armour", "15");
        let Level::Classic(stage) = draft(game, sandbox) else { panic!("not a stage") };
        let row = |y: usize| stage.tiles.0[y][19..].to_vec();
        let (empty, ice, steel) = (Tile::Empty, Tile::Ice, Tile::Steel);
        assert_eq!(row(3), [empty, empty, steel, ice, ice, ice, ice]);
        assert_eq!(row(5), [empty, steel, steel, steel, steel, steel, steel]);
        assert_eq!((stage.mix.0[3], stage.mix.total()), (15, 20));
    });
}

#[test]
fn a_remix_has_its_name_and_hint_in_the_authors_language_only() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), tank_battle::lang::Lang::Zh, |game| {
        game.register("小明");
        game.key("Down Enter E");
        game.expect("（改编）");
        game.expect("用鼠标瞄准");
        game.click("详情");
        game.expect("中文界面专用提示");
        assert!(!game.sees("Aim with the mouse"));
    });
}

#[test]
fn a_theme_and_a_par_are_chosen_and_a_remix_keeps_its_chapters_theme() {
    in_editor("New level", |game, sandbox| {
        place(game, "Enemy", 600.0, 200.0);
        game.click_all(&["The Dunes", "The Meadow"]);
        game.click_at(975.0, 88.0);
        let level = level_draft(game, sandbox);
        assert_eq!((level.theme, level.par), (Some(Theme::Meadow), Some(Ticks::from_seconds(5))));
        game.click_all(&["The Meadow", "The Dunes"]);
        game.click_at(885.0, 88.0);
        game.click("Share");
        assert!(game.clipboard.paste().contains("\nTB1-"));

        game.key("Escape Escape");
        game.import(&write_code(&shipped_campaign(LevelKind::Ricochet)[29], None));
        game.click("Edit");
        place(game, "Enemy", 60.0, 60.0);
        assert_eq!(level_draft(game, sandbox).theme, Some(Theme::Foundry));
    });
}

#[test]
fn every_object_is_placed_and_a_portals_pits_move_apart() {
    in_editor("New level", |game, sandbox| {
        for steps in 0..5_u8 {
            place(game, "Object", 400.0 + 160.0 * f32::from(steps), 100.0);
            if steps > 0 {
                game.click_at(1240.0, game.place_of("Kind").center().y);
            }
        }
        for (tool, x) in [("Gate", 300.0), ("Soft", 400.0)] {
            game.click(tool);
            game.drag(on_canvas(x, 500.0), on_canvas(x + 40.0, 600.0));
        }
        let level = level_draft(game, sandbox);
        assert_eq!(
            Vec::from_iter(level.props.iter().map(|prop| prop.kind.numbers()[0])),
            [0, 1, 2, 3, 4]
        );
        assert_eq!(
            Vec::from_iter(level.walls.iter().map(|wall| wall.kind)),
            WallKind::ALL[3..].iter().rev().copied().collect::<Vec<_>>()
        );

        let twin = level.props[2].twin().unwrap().at;
        game.click("Select");
        game.drag(on_canvas(twin.x as f32, twin.y as f32), on_canvas(900.0, 500.0));
        let moved = level_draft(game, sandbox).props[2];
        assert_eq!((moved.at, moved.twin().unwrap().at), (level.props[2].at, Vec2::new(900, 500)));
    });
}

#[test]
fn two_clicks_place_the_two_pits_of_one_portal() {
    in_editor("New level", |game, sandbox| {
        game.key("K");
        game.click("Portal");
        for x in [500.0, 900.0] {
            game.drag(on_canvas(x, 100.0), on_canvas(x, 100.0));
        }
        let [portal] = level_draft(game, sandbox).props[..] else { panic!("not one pair") };
        assert_eq!(
            (portal.at, portal.twin().unwrap().at),
            (Vec2::new(500, 100), Vec2::new(900, 100))
        );
    });
}
