//! A tour of every page in both languages and both layouts. The driver checks each frame.

use super::together::play_until;
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game};
use std::collections::BTreeSet;
use std::time::Duration;
use tank_battle::file_manager::format::write_code;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::input::Input;
use tank_battle::lang::Lang;
use tank_battle::run::LevelKind;
use tank_battle::widget::System;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Desktop,
    Phone,
}

/// Visits every page as `name`, with a level of that name and this `hint`. Gives all that it read.
fn tour(screen: Screen, lang: Lang, name: &str, hint: &str) -> BTreeSet<String> {
    let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
    let click = |game: &mut Driver, path: &[&'static str]| {
        path.iter().for_each(|labels| game.click(pick(labels)))
    };
    // The way to what the Large layout keeps on a tab or in a drawer.
    let open = |game: &mut Driver, path: &[&'static str]| {
        if screen == Screen::Phone {
            click(game, path);
        }
    };
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/packs/Pack/1.txt", format!("tank-battle level 1\n{DUEL}"));
    sandbox.write("我的 datas/settings.toml", "versus_rounds = 1");
    let level = DUEL.replace("Duel", &format!("{name}\nhint {hint}")).replace("100", "1000000");
    with_game(&sandbox.datas(), lang, |game| {
        if screen == Screen::Phone {
            game.use_a_small_screen();
        }
        game.register(name);
        click(game, &["How to play|玩法说明"]);
        game.repeat_until(pick("Takes one hit|抵挡"), |game| game.key("PageDown"));
        click(game, &["← Back|← 返回", "Challenges|挑战"]);
        open(game, &["Arcade|街机模式"]);
        click(game, &["Play all of Classic|经典模式连续闯关", "Close|关闭"]);
        open(game, &["Endless|无尽", "Marathon|马拉松"]);
        click(game, &["Start|开始游戏"]);
        game.key("Escape");
        click(game, &["Overview|总览", "← Back|← 返回", "← Back|← 返回"]);
        click(game, &["Together|多人游戏", "Versus|对战模式"]);
        game.key("Slash");
        click(game, &["Add a bot|添加机器人", "Add a bot|添加机器人"]);
        open(game, &["Game|玩法"]);
        click(game, &["Free-for-all|各自为战", "Start|开始"]);
        play_until(game, pick("Rematch|再战一场"));
        game.key("Escape Escape");
        click(game, &["Co-op|合作"]);
        game.repeat_until(pick("How to play|玩法说明"), |game| game.key("Escape"));
        click(game, &["Settings|设置", "Assists|辅助", "Mouse and keys|鼠标和键盘"]);
        click(game, &["The mouse alone|只用鼠标", "The keys alone|只用键盘", "Close|关闭"]);
        open(game, &["Keys: player 1|玩家 1 的按键"]);
        click(game, &["W|W"]);
        game.key("F3 S Escape");
        let badge = game.widget.controls().last().unwrap().center();
        game.drag(badge, badge);
        for choice in ["Rename|重命名", "New password|修改密码", "Delete player|删除玩家"]
        {
            click(game, &[choice, "Cancel|取消"]);
        }
        click(game, &["New player|新建玩家", "Cancel|取消", "← Back|← 返回"]);
        game.import(&code_of(&level));
        click(game, &["Save|保存", "Play|开始游戏"]);
        game.key("Escape F3 F7 F3 R");
        game.click_at(900.0, 390.0);
        game.wait(4.0);
        click(game, &["Watch|回放"]);
        game.wait_for("1×");
        game.key("Escape");
        click(
            game,
            &["Share|分享", "Save replay|保存回放", "OK|确定", "Share|分享", "Picture|图片"],
        );
        game.wait_for(pick("Saved as a file|已保存为文件"));
        game.key("Enter");
        game.key("Escape Escape");
        game.ctrl("V");
        game.wait_for("★★★");
        game.key("Escape");
        click(
            game,
            &["Import|导入", "Cancel|取消", "Packs|关卡包", "Pack|Pack", "My levels|我的关卡"],
        );
        click(game, &["More|更多", "Add to a pack|加入关卡包", "New pack|新建关卡包"]);
        game.enter(name);
        click(game, &["Add levels|添加关卡", "Done|完成", "Share|分享"]);
        game.key("Escape Escape");
        game.ctrl("V");
        game.wait_for(pick("1 of 1|1 / 1"));
        game.key("Enter Enter");
        game.click_at(900.0, 390.0);
        game.wait(4.0);
        game.key("Enter Escape Escape O Escape Delete Escape");
        click(game, &["My levels|我的关卡"]);
        game.key("T Escape O Escape Delete Escape E K Escape P P 2 3 4 5 7 8 9 0 6");
        open(game, &["More|更多"]);
        click(game, &["Details|详情", "Done|完成", "The Dunes|沙丘", "Cancel|取消"]);
        for (x, y) in [(700.0, 300.0), (238.0, 372.0)] {
            game.click_at(x, y);
        }
        (0..6).for_each(|_| game.click_at(1240.0, 452.0));
        game.key("2");
        game.click_at(700.0, 300.0);
        game.key("1 F5 Escape Escape");
        click(game, &["Design|设计", "New stage|新建地图"]);
        open(game, &["Tools|工具"]);
        click(game, &["Rectangle|矩形", "Fill|填充"]);
        open(game, &["More|更多"]);
        click(game, &["Solve|求解"]);
        game.send(Input::Interrupted);
        game.repeat_until(pick("How to play|玩法说明"), |game| game.key("Escape"));
        click(game, &["Classic|经典模式", "1 player|单人", "More|更多"]);
        click(game, &["The Qt game's rules|Qt 版的规则", "Close|关闭"]);
        game.key("End Home Enter Enter");
        game.repeat_until(pick("Game over|游戏结束"), |game| {
            game.frame(Duration::from_millis(250))
        });
        game.key("Escape");
        for level in LevelKind::ALL.into_iter().flat_map(shipped_campaign) {
            game.clipboard.copy(&write_code(level, None));
            game.ctrl("V");
            game.key("Enter Enter Escape");
            click(game, &["Leave|离开"]);
        }
        std::mem::take(&mut game.ever_shown)
    })
}

fn tour_with_the_longest_names(screen: Screen) {
    for (lang, letter) in [(Lang::En, "W"), (Lang::En, "坦"), (Lang::Zh, "坦")] {
        let read = tour(screen, lang, &letter.repeat(40), &letter.repeat(200));
        assert!(read.iter().any(|text| text.ends_with(&format!("{letter}…"))));
    }
}

fn tour_in_search_of_cut_words(screen: Screen) {
    for lang in [Lang::En, Lang::Zh] {
        let is_meant = |text: &str| {
            text == "…"
                || text == lang.pick(("Making the level…", "正在生成关卡…"))
                || text == lang.pick(("Making it…", "正在生成…"))
                || text.ends_with("……")
        };
        let read = tour(screen, lang, "Ann", "Go.");
        let cut: Vec<_> =
            read.iter().filter(|text| text.ends_with('…') && !is_meant(text)).collect();
        assert!(cut.is_empty(), "{cut:?}");
    }
}

#[test]
fn no_text_leaves_its_box_at_the_longest_names() {
    tour_with_the_longest_names(Screen::Desktop);
}

#[test]
fn every_page_fits_a_phone_at_the_longest_names() {
    tour_with_the_longest_names(Screen::Phone);
}

#[test]
fn none_of_the_games_own_words_are_cut_short() {
    tour_in_search_of_cut_words(Screen::Desktop);
}

#[test]
fn none_of_the_games_own_words_are_cut_short_on_a_phone() {
    tour_in_search_of_cut_words(Screen::Phone);
}
