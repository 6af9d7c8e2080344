//! Both editors on a phone: no test here presses a key or moves a mouse.

use super::editor::{draft, level_draft, on_canvas};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_start};
use tank_battle::classic::{Stage, Tile};
use tank_battle::file_manager::FileManager;
use tank_battle::game::{EnemyKind, LevelData, PropKind, Theme};
use tank_battle::input::Input;
use tank_battle::input::PointerAction::{Move, Press, Release};
use tank_battle::lang::Lang::{self, En, Zh};
use tank_battle::math::{Rect, Rng, Vec2};
use tank_battle::run::Level;
use tank_battle::view::{Area, Camera, Pos, pos};
use tank_battle::widget::Start;

/// The canvas while no drawer is open.
const CANVAS: Area = Area::new(140.0, 6.0, 1132.0, 640.0);
const PAUSE: Pos = pos(1246.0, 30.0);

/// Where a point of the usual arena is on it.
fn at(x: f32, y: f32) -> Pos {
    Camera::fitting(Pos::of_pixels(LevelData::default().size), CANVAS).point(pos(x, y))
}

/// Where the middle of a stage's cell is.
fn cell(column: u8, row: u8) -> Pos {
    Camera::fitting(pos(26.0, 26.0), CANVAS).point(pos(column.into(), row.into()) + pos(0.5, 0.5))
}

fn tap(game: &mut Driver, at: Pos) {
    game.drag(at, at);
}

/// Taps each of `labels`, which are given as `English|Chinese`.
fn choose(game: &mut Driver, lang: Lang, labels: &[&str]) {
    labels.iter().for_each(|both| game.click(lang.pick(both.split_once('|').unwrap())));
}

/// Presses the right arrow of the field beside `label`.
fn step_up(game: &mut Driver, label: &str) {
    game.click_at(660.0, game.place_of(label).center().y);
}

/// Two fingers land one after the other, the first slipping a little meanwhile, and move `to` places.
fn pinch(game: &mut Driver, from: [Pos; 2], to: [Pos; 2]) {
    game.touch(1, Press, from[0] - pos(40.0, 40.0));
    game.touch(1, Move, from[0]);
    game.touch(2, Press, from[1]);
    for part in [0.25, 0.5, 0.75, 1.0] {
        game.touch(1, Move, from[0].towards(to[0], part));
        game.touch(2, Move, from[1].towards(to[1], part));
    }
    game.touch(2, Release, to[1]);
    game.touch(1, Move, to[0] + pos(30.0, 30.0));
    game.touch(1, Release, to[0]);
}

/// Doubles the size of what is at `middle`.
fn spread(game: &mut Driver, middle: Pos) {
    let about = |reach| [middle - pos(reach, 0.0), middle + pos(reach, 0.0)];
    pinch(game, about(60.0), about(120.0));
}

/// Runs `test` on the main menu, where a guest has come by touch.
fn on_a_phone(lang: Lang, test: impl FnOnce(&mut Driver, &Sandbox)) {
    let sandbox = Sandbox::new();
    with_start(&sandbox.datas(), lang, Start::Splash, |game| {
        game.by_touch = true;
        game.click_at(640.0, 650.0);
        game.use_a_small_screen();
        test(game, &sandbox);
    });
}

/// Runs `test` on the editor of a level with these `lines`.
fn editing(lines: &str, test: impl FnOnce(&mut Driver, &Sandbox)) {
    on_a_phone(En, |game, sandbox| {
        let file = sandbox.write("level.txt", code_of(lines));
        game.send(Input::Dropped(file));
        game.click("Edit");
        test(game, sandbox);
    });
}

fn stage_draft(game: &mut Driver, sandbox: &Sandbox) -> Stage {
    let Level::Classic(stage) = draft(game, sandbox) else { panic!("not a stage") };
    (*stage).clone()
}

/// Names the level, saves it, and gives what the guest then has on the disk.
fn save(game: &mut Driver, sandbox: &Sandbox) -> (Level, bool) {
    game.click_all(&["More", "Name"]);
    game.type_text("By hand");
    game.click("Save");
    game.expect("Saved to My levels");
    let files = FileManager::inspect(sandbox.datas());
    let guest = files.player();
    let level = guest.customs()[0].level().unwrap().clone();
    assert_eq!(level.names().0, "By hand");
    let is_won = guest.record(level.fingerprint()).is_some_and(|record| record.won);
    (level, is_won)
}

#[test]
fn a_level_is_made_won_and_saved() {
    on_a_phone(En, |game, sandbox| {
        game.click_all(&["Design", "New level", "Tools", "Wall"]);
        game.drag(at(800.0, 100.0), at(900.0, 300.0));
        game.click_all(&["Tools", "Palette", "Sentry"]);
        tap(game, at(300.0, 320.0));
        game.click("Level");
        step_up(game, "Bullets");
        game.click_all(&["More", "The Dunes", "The Meadow", "More", "Test"]);
        game.wait(1.0);
        game.click_at(600.0, 380.0);
        game.wait_for("Victory!");
        game.wait(1.0);
        game.click("Back to editor");
        game.expect("Solved ★★★");
        let (Level::Ricochet(level), true) = save(game, sandbox) else { panic!("no won level") };
        assert_eq!(level.walls[0].rect, Rect::new(800, 100, 900, 300));
        assert_eq!((level.enemies[0].kind, level.theme), (EnemyKind::Sentry, Some(Theme::ALL[1])));
        assert_eq!(level.player.bullets, LevelData::default().player.bullets + 1);
        let keys = ["Ctrl", "Alt", "Shift", "F5", "Click", "wheel"];
        let named = game.ever_shown.iter().find(|text| keys.iter().any(|key| text.contains(key)));
        assert_eq!(named, None);
    });
}

#[test]
fn a_stage_is_made_tested_and_saved() {
    on_a_phone(En, |game, sandbox| {
        game.click_all(&["Design", "New stage"]);
        game.drag(cell(2, 4), cell(8, 4));
        game.click_all(&["Tools", "Water", "Rectangle", "Tools"]);
        game.drag(cell(2, 10), cell(4, 12));
        game.click_all(&["Tools", "Select and move", "Tools"]);
        game.drag(cell(2, 10), cell(4, 12));
        game.drag(cell(3, 11), cell(3, 15));
        game.drag(cell(8, 4), cell(9, 5));
        game.click_all(&["Delete", "Tools", "Mirror →", "Enemies"]);
        step_up(game, "Pressure");
        game.click("Test");
        game.wait(1.0);
        tap(game, pos(1200.0, 620.0));
        game.wait(1.0);
        tap(game, PAUSE);
        game.click("Back to editor");
        let (Level::Classic(stage), _) = save(game, sandbox) else { panic!("not a stage") };
        let tiles = [(7, 5), (8, 4), (3, 11), (3, 15), (22, 15)];
        let tiles = tiles.map(|(x, y)| stage.tiles.get(Vec2::new(x, y)).unwrap());
        assert_eq!(tiles, [Tile::Brick, Tile::Empty, Tile::Empty, Tile::Water, Tile::Water]);
        assert_eq!(stage.pressure, Stage::default().pressure + 1);
    });
}

#[test]
fn a_pinch_changes_nothing_whatever_the_tool_and_keeps_what_can_be_redone() {
    editing(&format!("{DUEL}\nwall 600 280 640 380"), |game, sandbox| {
        game.click_all(&["Tools", "Crate"]);
        tap(game, at(1000.0, 100.0));
        let with_crate = level_draft(game, sandbox);
        game.click("Undo");
        let before = level_draft(game, sandbox);
        let tools = ["Wall", "Player", "Enemy", "Object", "Erase", "Test from here", "Select"];
        for tool in tools {
            game.click_all(&["Tools", tool]);
            let on_the_wall = at(620.0, 330.0) + pos(40.0, 40.0);
            let from = [on_the_wall, on_the_wall + pos(200.0, 0.0)];
            pinch(game, from, [from[0], from[1] - pos(100.0, 0.0)]);
            assert_eq!(level_draft(game, sandbox), before, "{tool}");
        }
        game.click("Selection");
        game.expect("Nothing selected");
        game.click("Redo");
        assert_eq!(level_draft(game, sandbox), with_crate);
    });
}

#[test]
fn two_fingers_zoom_about_their_middle_and_pan_and_a_resting_thumb_does_neither() {
    editing(DUEL, |game, sandbox| {
        let middle = at(800.0, 300.0);
        game.click_all(&["Tools", "Object"]);
        spread(game, middle);
        tap(game, middle + (at(900.0, 400.0) - middle) * 2.0);
        let from = [middle, middle + pos(0.0, 200.0)];
        pinch(game, from, from.map(|it| it - pos(300.0, 0.0)));
        game.touch(5, Press, pos(-30.0, 500.0));
        tap(game, middle - pos(300.0, 0.0));
        game.click_all(&["Tools", "Fit", "Tools"]);
        tap(game, at(100.0, 100.0));
        let places = Vec::from_iter(level_draft(game, sandbox).props.iter().map(|prop| prop.at));
        assert_eq!(places, [Vec2::new(900, 400), Vec2::new(800, 300), Vec2::new(100, 100)]);
    });
}

#[test]
fn a_pinch_paints_no_tile_and_brings_one_within_a_fingers_reach() {
    on_a_phone(En, |game, sandbox| {
        game.click_all(&["Design", "New stage", "Tools", "1 × 1", "Tools"]);
        tap(game, cell(0, 8));
        let mut expected = stage_draft(game, sandbox);
        spread(game, cell(13, 13));
        tap(game, cell(13, 13) + (cell(13, 10) - cell(13, 13)) * 2.0);
        expected.tiles.set(Vec2::new(13, 10), Tile::Brick);
        assert_eq!(stage_draft(game, sandbox), expected);
    });
}

#[test]
fn a_finger_picks_moves_and_resizes_a_thin_wall_without_aiming_well() {
    editing(&format!("{DUEL}\nwall 603 100 623 140"), |game, sandbox| {
        let expect =
            |game: &mut Driver, rect| assert_eq!(level_draft(game, sandbox).walls[0].rect, rect);
        // A tap that misses it and slips selects it, and does not pull it onto the grid.
        game.drag(at(640.0, 120.0), at(648.0, 126.0));
        game.drag(at(613.0, 120.0), at(710.0, 120.0));
        expect(game, Rect::new(700, 100, 720, 140));
        game.click("Undo");
        expect(game, Rect::new(603, 100, 623, 140));
        game.drag(at(690.0, 135.0), at(1280.0, 160.0));
        expect(game, Rect::new(603, 100, 1280, 140));
        game.drag(at(930.0, 50.0), at(930.0, 0.0));
        expect(game, Rect::new(603, 0, 1280, 140));
        // Its handle at the arena's edge is still on the canvas.
        game.drag(at(940.0, 2.0), at(940.0, 60.0));
        expect(game, Rect::new(603, 60, 1280, 140));
    });
}

#[test]
fn buttons_do_all_that_the_keys_do() {
    editing(&format!("{DUEL}\nwall 100 100 200 140\nwall 100 500 200 540"), |game, sandbox| {
        let walls = |game: &mut Driver| {
            Vec::from_iter(level_draft(game, sandbox).walls.iter().map(|it| it.rect.top_left()))
        };
        let corners =
            |all: &[(i32, i32)]| Vec::from_iter(all.iter().map(|it| Vec2::new(it.0, it.1)));
        game.click_all(&["Tools", "Select several"]);
        [at(150.0, 120.0), at(150.0, 520.0)].into_iter().for_each(|wall| tap(game, wall));
        game.click_all(&["Tools", "Mirror a copy ↔"]);
        assert_eq!(walls(game), corners(&[(100, 100), (100, 500), (1080, 100), (1080, 500)]));
        game.click_all(&["Cut", "Select all", "Selection", "Delete", "Tools", "Paste"]);
        assert_eq!(walls(game), corners(&[(1080, 100), (1080, 500)]));
        game.click_all(&["Select", "Tools", "No grid"]);
        game.drag(at(1130.0, 120.0), at(1097.0, 127.0));
        game.click_all(&["Selection", "Duplicate", "↕"]);
        assert_eq!(walls(game), corners(&[(1047, 107), (1047, 507), (1007, 473), (1007, 73)]));

        game.click_all(&["Tools", "Probe"]);
        game.drag(at(600.0, 300.0), at(900.0, 300.0));
        assert!(game.has_text_near("1", at(1274.0, 300.0)));
        game.click_all(&["Tools", "Probe"]);
        assert!(!game.has_text_near("1", at(1274.0, 300.0)));
        game.click_all(&["Undo", "Undo", "Undo", "Undo", "Undo", "Tools", "Test from here"]);
        tap(game, at(400.0, 330.0));
        game.expect("overlaps");
    });
}

#[test]
fn whatever_three_fingers_do_on_the_canvas_undo_gives_back_the_start() {
    editing(&format!("{DUEL}\nwall 600 280 640 380"), |game, sandbox| {
        game.click_all(&["Tools", "Crate"]);
        tap(game, at(1000.0, 100.0));
        let (start, mut rng) = (level_draft(game, sandbox), Rng::new(5));
        let (mut is_down, mut edits) = ([false; 3], Vec::new());
        for tool in ["Wall", "Enemy", "Select", "Object", "Erase", "Probe", "Player", "Select"] {
            game.click_all(&["Tools", tool]);
            let mut touch = |game: &mut Driver, finger: usize, action| {
                let place = pos(rng.between(140, 1330) as f32, rng.between(6, 640) as f32);
                game.touch(finger as i64, action, place);
            };
            for finger in [0, 0, 0, 0, 1, 0, 1, 2, 0, 2, 1, 1, 2, 2, 0, 0, 1, 0, 2, 1, 0, 2] {
                touch(game, finger, if is_down[finger] { Release } else { Press });
                is_down[finger] ^= true;
                (0..3).filter(|&it| is_down[it]).for_each(|it| touch(game, it, Move));
            }
            assert_eq!(is_down, [false; 3]);
            edits.push(level_draft(game, sandbox));
        }
        assert!(edits.iter().all(|level| *level != start));
        let undone = (0..60).any(|_| {
            game.click("Undo");
            level_draft(game, sandbox) == start
        });
        assert!(undone);
    });
}

#[test]
fn a_tablet_has_those_buttons_in_the_normal_layout_while_a_finger_works_it() {
    super::editor::in_editor("New level", |game, sandbox| {
        assert!(!game.sees("Select all"));
        game.by_touch = true;
        game.click("Object");
        tap(game, on_canvas(400.0, 100.0));
        spread(game, on_canvas(600.0, 300.0));
        game.click_all(&["Select all", "Mirror a copy ↔"]);
        let props = level_draft(game, sandbox).props;
        let barrels = [400, 880].map(|x| (x, PropKind::Barrel));
        assert_eq!(Vec::from_iter(props.iter().map(|prop| (prop.at.x, prop.kind))), barrels);
        let cut = game.ever_shown.iter().find(|text| text.ends_with('…'));
        assert_eq!(cut, None);
    });
}

#[test]
fn every_drawer_and_dialog_fits_in_both_languages() {
    for lang in [En, Zh] {
        on_a_phone(lang, |game, _| {
            choose(game, lang, &["Design|设计", "New level|新建关卡", "Level|关卡"]);
            choose(game, lang, &["Selection|所选", "Tools|工具", "Gate|闸门"]);
            game.drag(at(500.0, 100.0), at(540.0, 400.0));
            choose(game, lang, &["Tools|工具", "Select|选择", "Selection|所选", "Tools|工具"]);
            choose(game, lang, &["Palette|图鉴"]);
            (0..2).for_each(|_| game.drag(pos(900.0, 400.0), pos(600.0, 400.0)));
            choose(game, lang, &["Switch|开关"]);
            tap(game, at(800.0, 200.0));
            choose(game, lang, &["Selection|所选", "Tools|工具", "Enemy|敌人"]);
            [at(800.0, 500.0), at(520.0, 300.0)].into_iter().for_each(|place| tap(game, place));
            choose(game, lang, &["Selection|所选"]);
            (0..14).for_each(|_| step_up(game, lang.pick(("Kind", "种类"))));
            choose(game, lang, &["Tools|工具", "Select all|全选", "Selection|所选", "More|更多"]);
            choose(game, lang, &["Details|详情", "Done|完成", "The Dunes|沙丘", "Cancel|取消"]);
            choose(game, lang, &["← Back|← 返回"]);
            game.wait(4.0);
            choose(game, lang, &["Design|设计", "New stage|新建地图"]);
            choose(game, lang, &["Tools|工具", "Fill|填充", "Enemies|敌人", "More|更多"]);
            let cut = Vec::from_iter(game.ever_shown.iter().filter(|text| text.ends_with('…')));
            assert!(cut.iter().all(|text| text.ends_with("……")), "{cut:?}");
        });
    }
}
