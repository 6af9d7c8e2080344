//! The Large layout's toolkit and menus. The driver checks every frame; `text.rs` tours every page.

use crate::released::Release;
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game};
use tank_battle::file_manager::{FileManager, PlayerId};

use tank_battle::lang::Lang::{self, En, Zh};
use tank_battle::view::{SCREEN, Shape, pos};

/// Runs `test` on a phone, from the main menu of a new player.
fn on_a_phone(test: impl FnOnce(&mut Driver)) {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.use_a_small_screen();
        game.by_touch = true;
        game.register("Ann");
        test(game);
    });
}

/// Clicks each step of `path`, such as `Help|帮助 > Back|返回`.
fn follow(game: &mut Driver, lang: Lang, path: &str) {
    path.split(" > ")
        .for_each(|step| game.click(lang.pick(step.split_once('|').unwrap_or((step, step)))));
}

fn swipe_left(game: &mut Driver) {
    game.drag(pos(280.0, 300.0), pos(60.0, 320.0));
}

#[test]
fn the_menus_of_a_folder_in_use_fit_a_phone_and_name_no_key() {
    for lang in [En, Zh] {
        let sandbox = Release("0.2.0").with_datas();
        let mut files = FileManager::open(sandbox.datas());
        (1..6).for_each(|number| files.register(&format!("Bea {number}"), "secret").unwrap());
        files.log_in(PlayerId(1), "").unwrap();
        files.settings.change(|settings| settings.language = None).unwrap();
        drop(files);
        with_game(&sandbox.datas(), lang, |game| {
            game.use_a_small_screen();
            game.use_a_browser();
            game.by_touch = true;
            game.ever_shown.clear();
            follow(game, lang, "How to play|玩法说明");
            for (tab, pages) in [
                ("Ricochet|弹射模式", 2),
                ("Enemies|敌人与障碍", 5),
                ("Classic|经典模式", 4),
                ("Versus|对战模式", 1),
            ] {
                follow(game, lang, tab);
                (1..pages).for_each(|_| swipe_left(game));
            }
            for path in [
                "← Back|← 返回 > Settings|设置 > ← Back|← 返回",
                "小明 > Rename|重命名 > Cancel|取消 > ← Back|← 返回 > Design|设计 > ← Back|← 返回",
                "Challenges|挑战 > Endless|无尽 > Marathon|马拉松 > Arcade|街机模式 > ← Back|← 返回",
                "Classic|经典模式 > 1 player|单人",
                "My levels|我的关卡 > More|更多 > Close|关闭 > Packs|关卡包 > More|更多 > Close|关闭",
                "Ann's Heist > More|更多 > Scores|排行 > Close|关闭 > Campaign|战役 > ← Back|← 返回",
                "Ricochet|弹射模式 > Import|导入 > Cancel|取消 > ← Back|← 返回 > Together|多人游戏",
            ] {
                follow(game, lang, path);
            }
            for text in &game.ever_shown {
                let names_a_key = ["Ctrl", "Esc", "W A S D", "mouse", "鼠标"]
                    .iter()
                    .any(|key| text.contains(key));
                assert!(!names_a_key, "{text}");
            }
        });
    }
}

#[test]
fn large_text_is_a_setting_that_is_remembered() {
    let smallest = |game: &Driver| {
        let size = |shape: &Shape| {
            if let Shape::Text(.., style) = shape { Some(style.size) } else { None }
        };
        game.shapes.iter().filter_map(size).fold(f32::MAX, f32::min)
    };
    let sandbox = Sandbox::new();
    let switch = |game: &mut Driver| {
        let label = game.place_of("Large text");
        game.click_at(label.right() + 20.0, label.center().y);
    };
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Settings");
        assert_eq!(smallest(game), 18.0);
        switch(game);
        assert_eq!(smallest(game), 24.0);
    });
    with_game(&sandbox.datas(), En, |game| {
        assert_eq!(smallest(game), 24.0);
        game.click("Settings");
        switch(game);
        assert_eq!(smallest(game), 18.0);
    });
}

#[test]
fn a_swipe_over_a_card_turns_the_page_and_plays_nothing() {
    on_a_phone(|game| {
        game.click("Ricochet");
        swipe_left(game);
        game.expect("The Meadow");
        game.drag(pos(60.0, 300.0), pos(280.0, 300.0));
        game.expect("The Dunes");
        game.expect("My levels");
    });
}

#[test]
fn a_text_box_is_typed_in_above_the_keyboard_and_a_tap_beside_it_presses_nothing() {
    on_a_phone(|game| {
        let box_bottom = |game: &Driver| game.widget.window_requests().typing.map(|it| it.bottom());
        game.click_all(&["Challenges", "Endless"]);
        let seed = game.place_of("Seed");
        assert!(seed.y > SCREEN.center().y);
        game.click_at(seed.right() + 20.0, seed.center().y);
        assert!(box_bottom(game).unwrap() <= SCREEN.center().y);
        game.type_text("x");
        let complaint = game.lines().pop().unwrap();
        assert!(
            complaint.contains("4294967295")
                && game.place_of(&complaint).bottom() <= SCREEN.center().y
        );
        game.key("Backspace");
        game.type_text("4711");
        game.click("← Back");
        assert_eq!(box_bottom(game), None);
        assert_eq!(game.place_of("4711").y, seed.y);
    });
}

#[test]
fn no_keyboard_covers_the_paste_button() {
    on_a_phone(|game| {
        game.click_all(&["Ricochet", "Import"]);
        game.expect("Paste");
        assert_eq!(game.widget.window_requests().typing, None);
    });
}

#[test]
fn a_long_message_can_be_read_to_its_end() {
    let sandbox = Sandbox::new();
    let keys = Vec::from_iter((0..15).map(|number| format!("unknown_{number}_{}", "x".repeat(9))));
    sandbox.write("我的 datas/settings.toml", keys.join(" = 1\n") + " = 1");
    with_game(&sandbox.datas(), En, |game| {
        game.use_a_small_screen();
        game.ever_shown.clear();
        assert!(!game.sees(&keys[14]));
        (0..3).for_each(|_| swipe_left(game));
        let read = String::from_iter(std::mem::take(&mut game.ever_shown));
        assert!(keys.iter().all(|key| read.contains(key)), "{read}");
    });
}

#[test]
fn a_folder_that_cannot_be_written_says_so_whole() {
    let sandbox = Sandbox::new();
    for lang in [En, Zh] {
        with_game(&sandbox.write("a file", "").join("datas"), lang, |game| {
            game.use_a_small_screen();
            follow(game, lang, "Try again|重试");
            assert!(!game.ever_shown.iter().any(|text| text.ends_with('…')));
        });
    }
}
