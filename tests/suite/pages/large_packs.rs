//! The Large layout of the pages that make, send and take in levels and packs. The driver checks
//! every frame.

use super::packs::anns_duels;
use crate::files::packs::{heist, named};
use crate::files::samples::{duel, win};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, code_of, with_game};
use tank_battle::file_manager::format::{Proof, write_code, write_pack_code};
use tank_battle::file_manager::{Pack, shipped_campaign};
use tank_battle::lang::Lang::{self, En, Zh};
use tank_battle::run::LevelKind;

/// Runs `test` for Ann on a phone, in each language. None of the game's own words may be cut short.
fn in_both_languages(test: impl Fn(&mut Driver, Lang)) {
    for lang in [En, Zh] {
        with_game(&Sandbox::new().datas(), lang, |game| {
            game.use_a_small_screen();
            game.register("Ann");
            test(game, lang);
            let is_cut = |text: &&String| text.ends_with('…') && !text.ends_with("……");
            // A long code is, and has no space.
            let cut = game.ever_shown.iter().filter(is_cut).filter(|text| text.contains(' '));
            assert_eq!(Vec::from_iter(cut), Vec::<&String>::new());
        });
    }
}

fn click(game: &mut Driver, lang: Lang, path: &[&str]) {
    path.iter().for_each(|labels| game.click(lang.pick(labels.split_once('|').unwrap())));
}

#[test]
fn pasted_levels_and_the_making_of_a_pack_fit_a_phone() {
    in_both_languages(|game, lang| {
        let proven = write_code(&duel(), Some(&Proof::of(&win(&duel(), 5).0)));
        let faulty = code_of("name Empty\nstars 1 1 1\nplayer 0 200 330 2");
        let hinted = write_code(&shipped_campaign(LevelKind::Ricochet)[0], None);
        game.import(&format!("{proven}\n{faulty}\n{hinted}\n{}", &proven[..proven.len() - 4]));
        game.wait_for(lang.pick(("Watch the run", "观看通关记录")));
        game.key("PageDown PageDown");
        let names = ["A", "B", "C", "D", "E", "F"];
        game.import(&anns_duels(&names));
        click(game, lang, &["Save all 6|全部保存（6）"]);
        game.wait(4.0);
        game.key("Escape");
        click(game, lang, &["Packs|关卡包", "New pack|新建关卡包"]);
        game.enter("Ann's Heist");
        click(game, lang, &["Add levels|添加关卡"]);
        game.click_all(&names);
        game.wait(4.0);
        click(game, lang, &["Done|完成", "↓|↓", "All open|全部开放"]);
        game.expect("6  E");
        game.key("PageUp");
        game.expect("5  F");
        click(game, lang, &["Share|分享", "Close|关闭", "Edit|编辑", "More|更多", "Solve|求解"]);
        game.wait_for("1×");
        game.key("Escape");
        click(game, lang, &["Share|分享", "With the bot's run|附上机器人的解法"]);
        click(game, lang, &["Leave out the author|不署名"]);
    });
}

#[test]
fn a_pack_that_is_new_newer_or_a_namesake_fits_a_phone() {
    in_both_languages(|game, lang| {
        let take = |game: &mut Driver, pack: &Pack, button| {
            game.import(&write_pack_code(pack).unwrap());
            game.wait(0.1);
            click(game, lang, &[button]);
        };
        take(game, &heist(), "Add to Packs|收下关卡包");
        let levels = Vec::from_iter((10..18).map(|number| named("Vault", number)));
        let newer = Pack { edition: 4, levels, ..heist().without_levels() };
        take(game, &newer, "Update|更新");
        for number in 1..=5 {
            let trip = Pack {
                name: "Trip".into(),
                levels: vec![named("Door", number)],
                ..Pack::default()
            };
            take(game, &trip, "Add to Packs|收下关卡包");
        }
        let levels = shipped_campaign(LevelKind::Classic).to_vec();
        take(
            game,
            &Pack { name: "Long".into(), levels, ..Pack::default() },
            "Add to Packs|收下关卡包",
        );
        click(game, lang, &["Share|分享"]);
        game.expect(lang.pick(("too many for one chat message", "一条聊天消息放不下")));
    });
}
