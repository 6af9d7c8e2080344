//! What differs in a browser: its words, its downloads, and what closing its tab would lose.

use crate::files::samples::{OLD_LEVEL_2, original_folder};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game};
use std::io::ErrorKind;
use tank_battle::file_manager::format::parse_level;
use tank_battle::file_manager::{Error, FileError, FileManager, ReadOnly};
use tank_battle::input::Input;
use tank_battle::lang::Lang::{self, En, Zh};
use tank_battle::lang::{Platform, SayOn};
use tank_battle::widget::System;

/// What a desktop has and a browser has not.
const FOREIGN_WORDS: [&str; 10] =
    ["quit", "network", "program", "path", "disk", "datas/", "退出", "联机", "路径", "磁盘"];

#[track_caller]
fn assert_fit_for_a_browser(text: &str, sandbox: &Sandbox) {
    let text = text.to_lowercase();
    assert!(!FOREIGN_WORDS.iter().any(|word| text.contains(word)), "{text}");
    let folder = sandbox.datas().parent().unwrap().file_name().unwrap().to_owned();
    assert!(!text.contains(&folder.to_string_lossy().to_lowercase()), "{text}");
}

fn browsing(sandbox: &Sandbox, lang: Lang, test: impl FnOnce(&mut Driver)) {
    with_game(&sandbox.datas(), lang, |game| {
        game.use_a_browser();
        test(game);
        game.ever_shown.iter().for_each(|text| assert_fit_for_a_browser(text, sandbox));
    });
}

#[test]
fn no_page_or_message_speaks_of_what_a_browser_has_not() {
    for (lang, help, levels, import, together) in [
        (En, "How to play", "Classic", "Import", "Together"),
        (Zh, "玩法说明", "经典模式", "导入", "多人游戏"),
    ] {
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).register("Ann", "secret").unwrap();
        let folder = original_folder(&sandbox, "old");
        sandbox.write("old/g1.txt", &OLD_LEVEL_2[..20]);
        sandbox.write("old/ours.txt", "tank-battle player 1\nid 1\nname Bob\nend\n");
        let bad_level = sandbox.write("bad.txt", "tank-battle level 1\nwall x");
        browsing(&sandbox, lang, |game| {
            game.key("Enter");
            game.enter("secret");
            game.click(help);
            game.key(&["PageDown"; 12].join(" "));
            game.key("Escape");
            game.click_all(&[levels, import]);
            game.key("Escape Escape");
            game.send(Input::Dropped(bad_level));
            game.expect("bad.txt:2");
            game.key("Enter");
            game.send(Input::Dropped(folder));
            game.wait_for("g1.txt");
            game.key("PageDown Enter");
            game.click(together);
            game.key("Escape");
            game.click("Ann");
            game.key("Escape Escape Enter");
            assert!(!game.widget.is_done());
        });
    }
}

#[test]
fn every_failure_to_save_has_words_for_a_browser() {
    let sandbox = Sandbox::new();
    let about = |kind: ErrorKind| FileError::disk(&sandbox.datas().join("1.txt"), &kind.into());
    for error in [
        Error::Unsaved(about(ErrorKind::StorageFull)),
        Error::ReadOnly(ReadOnly::Unwritable(about(ErrorKind::PermissionDenied))),
        Error::WrittenByHand(sandbox.datas()),
    ] {
        for words in [En, Zh].map(|lang| error.say_on(lang, Platform::Browser)) {
            assert_fit_for_a_browser(&words, &sandbox);
            assert!(!words.contains("datas"), "{words}");
        }
    }
}

#[test]
fn a_file_to_pass_on_is_downloaded_and_not_kept() {
    let sandbox = Sandbox::new();
    browsing(&sandbox, En, |game| {
        game.register("Ann");
        game.import(&code_of(DUEL));
        game.key("Enter Space");
        game.wait_for("Victory!");
        game.wait(1.0);
        game.click_all(&["Share", "The level only", "Export as a file"]);
        game.expect("Downloaded: Duel.txt");
        let [(name, bytes)] = &game.clipboard.downloads.take()[..] else { panic!() };
        assert_eq!(name, "Duel.txt");
        assert_eq!(parse_level(str::from_utf8(bytes).unwrap()), Ok(level_of(DUEL)));
    });
    assert!(!sandbox.datas().join("exports").exists());
}

#[test]
fn closing_would_lose_something_only_while_a_save_has_failed() {
    let sandbox = Sandbox::new();
    browsing(&sandbox, En, |game| {
        game.register("Ann");
        let in_the_way = sandbox.write("我的 datas/players/1", "");
        game.import(&code_of(DUEL));
        game.key("Enter Space");
        assert!(!game.widget.would_lose_something());
        game.wait_for("Not saved");
        assert!(game.widget.would_lose_something());
        std::fs::remove_file(in_the_way).unwrap();
        game.click("Try again");
        assert!(!game.widget.would_lose_something());
    });
}

#[test]
fn one_button_downloads_a_backup_that_a_desktop_takes_in_and_saves_again() {
    let (phone, desktop) = (Sandbox::new(), Sandbox::new());
    browsing(&phone, En, |game| {
        game.use_a_small_screen();
        game.register("Ann");
        game.click_all(&["Settings", "Download a backup"]);
        let [(name, bytes)] = &game.clipboard.downloads.take()[..] else { panic!() };
        desktop.write(name, bytes);
    });
    with_game(&desktop.datas(), En, |game| {
        game.send(Input::Dropped(desktop.path("tank-battle-2027-03-01.backup")));
        game.wait_for("Imported player “Ann”");
        game.click_all(&["OK", "Settings", "Save a backup"]);
        game.expect("Saved as a file");
    });
    assert!(desktop.datas().join("exports/tank-battle-2027-03-01.backup").exists());
}

#[test]
fn a_backup_that_has_no_room_in_exports_can_be_saved_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/exports", "");
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Settings", "Save a backup"]);
        game.clipboard.copy(sandbox.path("stick").to_str().unwrap());
        game.click("Save a copy in...");
        game.wait_for("Saved as a file");
    });
    assert!(sandbox.path("stick.backup").exists());
}

#[test]
fn long_work_is_done_between_frames_and_gives_what_a_thread_gives() {
    let solved = |is_a_browser: bool| {
        with_game(&Sandbox::new().datas(), En, |game| {
            if is_a_browser {
                game.use_a_browser();
            }
            game.register("Ann");
            game.import(&code_of(DUEL));
            game.click("Edit");
            game.wait_for("A bot's estimate");
            game.click("Solve");
            game.wait_for("Played by");
            game.lines().into_iter().find(|line| line.starts_with("Played by"))
        })
    };
    assert_eq!(solved(true), solved(false));
}

#[test]
fn a_browsers_own_words_fit_a_phone() {
    for (lang, cancel, guest, levels, import) in [
        (En, "Cancel", "Play as guest", "Classic", "Import"),
        (Zh, "取消", "游客试玩", "经典模式", "导入"),
    ] {
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).register("Ann", "secret").unwrap();
        browsing(&sandbox, lang, |game| {
            game.use_a_small_screen();
            game.click_all(&["Ann", cancel, guest, levels, import]);
            game.expect(if lang == En { "paste a link" } else { "粘贴链接" });
        });
    }
}
