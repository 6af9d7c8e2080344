//! Folders of the original that are not as it left them. None may give a wrong result in silence.

use crate::files::originals_import::{old_level, packs, roll, scores};
use crate::files::samples::*;
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::import::Item;
use tank_battle::file_manager::*;
use tank_battle::lang::{Lang, Say};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

const ENCODINGS: [fn(&str) -> Vec<u8>; 4] =
    [gbk, |text| text.into(), |text| format!("\u{feff}{text}").into(), utf16];

#[test]
fn a_folder_gives_the_same_names_in_every_encoding() {
    for encode in ENCODINGS {
        let sandbox = Sandbox::new();
        sandbox.write("old/level1.txt", encode(&OLD_LEVEL_2.replace("小桥", "新手上路")));
        sandbox.write("old/player1.txt", encode("1\n小明\n密码\n1\n90\n0\n"));
        sandbox.write("old/说明.txt", gbk("这是我的存档，请不要删除。"));
        let mut files = FileManager::open(sandbox.datas());
        import(&mut files, &sandbox.path("old")).unwrap();
        assert_eq!(roll(&files), [("小明", 3, 0)]);
        assert_eq!(packs(&files), [("old", vec!["新手上路"])]);
        files.log_in(PlayerId(1), "密码").unwrap();
    }
}

#[test]
fn a_code_of_the_original_on_standard_input_keeps_its_name_in_every_encoding() {
    for encode in ENCODINGS {
        let code = encode(&format!("新手上路,{OLD_CODE}\n"));
        let text = Sandbox::new().run_with_input(["decode", "-"], code).success();
        assert!(text.contains("\nname 新手上路\n"), "{text}");
    }
}

#[test]
fn scores_wait_for_an_unreadable_level_and_reach_their_own_once_it_is_mended() {
    for bad in 1..=3 {
        let sandbox = Sandbox::new();
        (1..=4).for_each(|n| old_level(&sandbox, &format!("old/level{n}.txt"), n));
        // As many scores as there are readable levels.
        sandbox.write("old/player1.txt", "1\nann\npw\n3\n10 20 30\n0\n");
        let bad_file = sandbox
            .write(&format!("old/level{bad}.txt"), "L\n30 20 10\n0\n0 100 100 5\n1\n0 500\n");
        let mut files = FileManager::open(sandbox.datas());
        let summary = import(&mut files, &sandbox.path("old")).unwrap();
        assert!(summary.items.contains(&Item::InDoubt("ann".into(), bad_file)), "{summary:?}");
        assert!(scores(&files).iter().all(|&(_, score)| score == 0));

        old_level(&sandbox, &format!("old/level{bad}.txt"), bad);
        import(&mut files, &sandbox.path("old")).unwrap();
        assert_eq!(scores(&files), [("L1", 10), ("L2", 20), ("L3", 30), ("L4", 0)]);
        assert_eq!(packs(&files).len(), 1);
    }
}

#[test]
fn a_level_too_few_or_too_many_shifts_no_score() {
    for (files, scores_line, said) in [
        (&["level1", "level3", "level4"][..], "3\n10 30 0", "level file number 2 is missing"),
        (&["level2", "level3", "level4"], "3\n10 30 0", "level file number 1 is missing"),
        (&["level1", "level3", "level4"], "2\n10 30", "is missing"),
        (&["level0", "level1", "level2"], "2\n10 30", "do not match"),
        (&["a/level1", "a/level2", "b/level1", "b/level2"], "2\n10 30", "do not match"),
        (&["easy", "empty", "mid", "top"], "3\n10 30 0", "empty.txt cannot be read"),
    ] {
        let sandbox = Sandbox::new();
        for (number, file) in (1..).zip(files) {
            old_level(&sandbox, &format!("old/{file}.txt"), number);
        }
        if files.contains(&"empty") {
            sandbox.write("old/empty.txt", "");
        }
        sandbox.write("old/player1.txt", format!("1\nann\npw\n{scores_line}\n0\n"));
        let mut manager = FileManager::open(sandbox.datas());
        let summary = import(&mut manager, &sandbox.path("old")).unwrap().say(Lang::En);
        assert!(summary.contains(said), "{summary}");
        assert!(scores(&manager).iter().all(|&(_, score)| score == 0), "{files:?}");
    }
}

#[test]
fn an_editors_backup_of_a_player_is_no_second_player() {
    let sandbox = Sandbox::new();
    old_level(&sandbox, "old/level1.txt", 1);
    for (file, score) in [("player1.bak", 10), ("player1.txt", 30), ("player1.txt.bak", 20)] {
        sandbox.write(&format!("old/{file}"), format!("1\nann\npw\n1\n{score}\n0\n"));
    }
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_eq!(roll(&files), [("ann", 3, 0)]);
}

#[test]
fn check_names_the_lost_levels_that_import_does() {
    for lost in ["", "oops"] {
        let sandbox = Sandbox::new();
        original_folder(&sandbox, "old");
        sandbox.write("old/g1.txt", lost);
        let checked = sandbox.run(["check", "old"]);
        assert!(
            checked.out.contains("g1.txt:1: ") && !checked.out.contains("total"),
            "{checked:?}"
        );
        assert!(sandbox.run(["import", "old"]).success().contains("g1.txt cannot be read"));
    }
}

#[test]
fn a_stray_file_is_the_last_and_quietest_line() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    let said = import(&mut files, &original_folder(&sandbox, "old")).unwrap().say(Lang::En);
    assert!(
        said.ends_with("\nOther files, left alone: total.txt.") && !said.contains("Not understood"),
        "{said}"
    );
}

#[test]
fn settings_that_cannot_be_read_whole_are_copied_before_they_are_replaced() {
    for (bytes, cause) in [
        (gbk("# 我的设置\nvolume = 30\n"), "UTF-8"),
        (b"volume = 30\nlanguage = \"zh\n".to_vec(), "settings.toml:2"),
        (b"volume = 30\nfrom_a_newer_game = 1\n".to_vec(), "from_a_newer_game"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("我的 datas/settings.toml", &bytes);
        let mut files = FileManager::open(sandbox.datas());
        let told = crate::files::saves::told(&mut files);
        assert!(told.contains(cause), "{told}");
        files.register("Ann", "").unwrap();
        assert_ne!(fs::read(sandbox.datas().join("settings.toml")).unwrap(), bytes);
        assert!(snapshot(&sandbox.datas()).values().any(|kept| *kept == bytes), "{cause}");
    }
}
