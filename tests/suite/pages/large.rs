//! The Large layout of the menus. The driver checks every frame; `text.rs` tours the other pages.

use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game};
use tank_battle::lang::Lang::{self, En, Zh};

fn click(game: &mut Driver, lang: Lang, path: &[&str]) {
    path.iter().for_each(|labels| game.click(lang.pick(labels.split_once('|').unwrap())));
}

#[test]
fn every_menu_fits_a_phone() {
    for lang in [En, Zh] {
        with_game(&Sandbox::new().datas(), lang, |game| {
            game.use_a_small_screen();
            game.register("Ann");
            click(game, lang, &["How to play|玩法说明"]);
            (0..12).for_each(|_| game.key("PageDown"));
            game.key("Escape");
            click(game, lang, &["Settings|设置", "Keys: player 1|玩家 1 的按键", "W|W"]);
            game.key("Escape Escape");
            click(
                game,
                lang,
                &["Manage|管理", "Rename|重命名", "Cancel|取消", "Design|设计", "Cancel|取消"],
            );
            click(game, lang, &["Challenges|挑战"]);
            game.wait_for(lang.pick(("Difficulty", "难度")));
            click(game, lang, &["Endless|无尽", "Marathon|马拉松", "← Back|← 返回"]);
            click(
                game,
                lang,
                &["Classic|经典模式", "Arcade|街机模式", "Close|关闭", "← Back|← 返回"],
            );
            click(game, lang, &["Ricochet|弹射模式", "More|更多", "Scores|排行", "Close|关闭"]);
            click(game, lang, &["Import|导入", "Cancel|取消", "Packs|关卡包"]);
            game.key("Escape");
        });
    }
}
