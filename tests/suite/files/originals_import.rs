//! Importing the original games' files: once, whole, and without touching them.

use super::saves::record_run;
use crate::files::samples::*;
use crate::files::saves::{custom_names, play, restart, told};
use crate::support;
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::import::Item;
use tank_battle::file_manager::*;
use tank_battle::lang::{Lang, Say};
use tank_battle::run::LevelKind;
use tank_battle::series::Campaign;

pub fn roll(files: &FileManager) -> Vec<(&str, u32, usize)> {
    files.players.all().map(|p| (p.name(), files.stars(p), p.customs().len())).collect()
}

pub fn packs(files: &FileManager) -> Vec<(&str, Vec<&str>)> {
    let packs = files.library.packs().map(|(_, folder)| &folder.pack);
    packs.map(|pack| (&*pack.name, pack.levels.iter().map(|l| l.names().0).collect())).collect()
}

#[test]
fn an_old_player_logs_in_with_the_old_password_and_finds_everything() {
    let sandbox = Sandbox::new();
    let old = original_folder(&sandbox, "old");
    let before = snapshot(&old);
    let mut files = FileManager::open(sandbox.datas());
    let summary = import(&mut files, &old).unwrap();
    assert!(
        matches!(&summary.items[3..], [Item::Strays(files)] if *files == [old.join("total.txt")])
    );
    let mut files = restart(files);
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
    assert_eq!(packs(&files), [("old", vec!["小桥", "Long Road"])]);
    assert_eq!(files.log_in(PlayerId(1), "open"), Err(Error::WrongPassword));
    files.log_in(PlayerId(1), "open sesame").unwrap();
    let score =
        |level: usize| files.player().record(support::packs(&files)[0].levels[level].fingerprint());
    assert_eq!([0, 1].map(|level| score(level).unwrap().score), [90, 10]);
    assert_eq!(Campaign::of(&files, LevelKind::Ricochet).open_levels(), 1);
    assert_eq!(snapshot(&old), before);
    assert!(
        !snapshot(&sandbox.datas()).values().any(|b| String::from_utf8_lossy(b).contains("sesame"))
    );
}

#[test]
fn originals_in_the_games_own_folder_are_imported_once_and_never_touched_whatever_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write("d/levels/1.txt", gbk(OLD_LEVEL_2));
    sandbox.write("d/levels/2.txt", gbk(OLD_LEVEL_10));
    sandbox.write("d/players/1.txt", gbk("bob\n\n2\n60 50\n0\n"));
    sandbox.write("d/settings.toml", gbk("eve\n\n2\n30 0\n0\n"));
    sandbox.write("d/notes", "hello");
    let before = snapshot(&sandbox.path("d"));
    let mut files = FileManager::open(sandbox.path("d"));
    assert!(
        matches!(&files.take_notices()[..], [Notice::Imported(summary)] if summary.items.len() == 4)
    );
    files.log_in(PlayerId(2), "").unwrap();
    assert_eq!(play(&mut files, &duel(), 0), (true, Ok(())));
    let after = snapshot(&sandbox.path("d"));
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    drop(files);
    let mut files = FileManager::open(sandbox.path("d"));
    assert_eq!(
        (told(&mut files), roll(&files)),
        (String::new(), vec![("bob", 5, 0), ("eve", 1, 0)])
    );
    assert_eq!(snapshot(&sandbox.path("d")), after);
}

#[test]
fn a_second_import_doubles_nothing_and_undoes_no_progress_or_deletion() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &original_folder(&sandbox, "old")).unwrap();
    files.log_in(PlayerId(2), "pw").and_then(|()| files.delete_player()).unwrap();
    files.log_in(PlayerId(1), "open sesame").unwrap();
    files.players.rename("Hong").and(files.players.set_password("")).unwrap();
    let custom = files.player().customs()[0].id();
    files.profile_mut().delete_custom(custom).unwrap();
    let level = support::packs(&files)[0].levels[1].clone();
    record_run(&mut files, &level, &win(&duel(), 0).1, None).1.unwrap();
    let (mut files, before) = (restart(files), snapshot(&sandbox.datas()));
    for folder in ["old", "a copy"] {
        assert_eq!(
            import(&mut files, &original_folder(&sandbox, folder)).unwrap().items[0],
            Item::Known(4)
        );
    }
    assert_eq!((roll(&files), snapshot(&sandbox.datas())), (vec![("Hong", 6, 0)], before));
}

#[test]
fn a_name_that_is_taken_keeps_both_players() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("bob", "").unwrap();
    import(&mut files, &original_folder(&sandbox, "old")).unwrap();
    let other = original_folder(&sandbox, "other");
    sandbox.write("other/bob.sav", "bob\nanother\n2\n60 -1\n0\n");
    assert!(
        import(&mut files, &other)
            .unwrap()
            .items
            .contains(&Item::Renamed("bob".into(), "bob (3)".into()))
    );
    assert_eq!(roll(&files), [("bob", 0, 0), ("小红", 6, 1), ("bob (2)", 2, 0), ("bob (3)", 2, 0)]);
}

#[test]
pub fn scores_that_do_not_match_the_levels_wait_for_a_later_import() {
    let sandbox = Sandbox::new();
    let old = original_folder(&sandbox, "old");
    fs::remove_file(old.join("g2.txt")).unwrap();
    let mut files = FileManager::open(sandbox.datas());
    assert!(import(&mut files, &old).unwrap().items.contains(&Item::Unattached(
        "小红".into(),
        2,
        1
    )));
    assert_eq!(roll(&files), [("小红", 2, 1), ("bob", 0, 0)]);
    let saved = || fs::read_to_string(sandbox.datas().join("players/1.txt")).unwrap();
    assert!(saved().contains("\nunattached 90 10\n"));
    let mut files = restart(files);
    import(&mut files, &original_folder(&sandbox, "old")).unwrap();
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
    assert_eq!(packs(&files), [("old", vec!["小桥", "Long Road"])]);
    assert!(!saved().contains("unattached"));
}

#[test]
fn an_unreadable_code_stays_as_it_was_and_an_invalid_level_is_kept() {
    let sandbox = Sandbox::new();
    let file =
        sandbox.write("old/p", gbk("bob\n\n2\n5 0\n2\n#坏,1,2\nEmpty,1,1,1,0,0,99,99,1,0\n"));
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!(Incoming::of_path(&file), Ok(Incoming::Importable(file.clone())));
    let summary = import(&mut files, &file).unwrap().say(Lang::En);
    assert!(
        summary.contains("level 1 of “bob” cannot be read") && summary.contains("has no enemy")
    );
    files.log_in(PlayerId(1), "").and_then(|()| files.profile_mut().add_custom(&duel())).unwrap();
    let files = restart(files);
    assert_eq!(files.player().customs()[0].code(), "#坏,1,2");
    assert_eq!(custom_names(&files), ["Empty", "Duel"]);
}

#[test]
fn a_map_dat_becomes_one_pack_of_numbered_stages() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("map.dat", map_dat(35));
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!(import(&mut files, &file).unwrap().items, [Item::Pack("map".into(), 35)]);
    let imported = support::packs(&files);
    let mut files = restart(files);
    assert_eq!(import(&mut files, &file).unwrap().items, [Item::Known(35)]);
    assert_eq!(
        (support::packs(&files), imported[0].levels[9].names()),
        (imported.clone(), ("Stage 10", "第 10 关"))
    );
    assert!(
        ["01.txt", "35.txt"].iter().all(|name| sandbox
            .datas()
            .join("packs/map")
            .join(name)
            .exists())
    );
}

#[test]
fn a_map_dat_that_is_cut_short_names_the_stage_where_it_ends() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    for (length, stage) in [(10, 1), (300, 1), (702 + 1, 2), (702 * 3 - 1, 3), (702 * 3 - 1, 3)] {
        let summary = import(&mut files, &sandbox.write("map.dat", &map_dat(3)[..length])).unwrap();
        assert!(summary.say(Lang::En).contains(&format!("ends in stage {stage}.")), "{summary:?}");
        assert_eq!(summary.found_anything(), stage > 1);
    }
}

#[test]
fn a_folder_that_the_game_has_used_gives_its_own_players_and_the_originals_once() {
    let sandbox = Sandbox::new();
    let used = original_folder(&sandbox, "old");
    FileManager::open(used.clone()).register("Ann", "").unwrap();
    let mut files = FileManager::open(sandbox.datas());
    (0..2).for_each(|_| drop(import(&mut files, &used).unwrap()));
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0), ("Ann", 0, 0)]);
    assert_eq!(packs(&files), [("old", vec!["小桥", "Long Road"])]);
}

/// Writes a level of the original whose stars take 10, 20 and 30 points. Its name is its seed too.
pub fn old_level(sandbox: &Sandbox, file: &str, number: u32) {
    sandbox.write(file, format!("L{number}\n30 20 10\n0\n0 100 100 5\n1\n0 500 500 {number} 30\n"));
}

/// The only player's score in each level of the packs, by the levels' names.
pub fn scores(files: &FileManager) -> Vec<(&str, u32)> {
    let player = files.players.all().next().unwrap();
    let levels = files.library.levels_of_packs();
    let mut scores: Vec<_> = levels
        .map(|it| (it.names().0, player.record(it.fingerprint()).map_or(0, |best| best.score)))
        .collect();
    scores.sort();
    scores
}

#[test]
pub fn scores_follow_the_order_of_folders_and_of_chinese_numbers_and_skip_a_backup() {
    for names in [["a1/1", "a1/2", "a2/1"], ["第一关", "第二关", "第三关"]] {
        let sandbox = Sandbox::new();
        (1..).zip(names).for_each(|(n, name)| old_level(&sandbox, &format!("old/{name}.txt"), n));
        old_level(&sandbox, &format!("old/{}.bak", names[0]), 1);
        sandbox.write("old/ann.txt", "ann\npw\n3\n10 20 30\n0\n");
        let mut files = FileManager::open(sandbox.datas());
        import(&mut files, &sandbox.path("old")).unwrap();
        assert_eq!(scores(&files), [("L1", 10), ("L2", 20), ("L3", 30)]);
    }
}

#[test]
fn a_level_that_has_changed_since_an_import_does_not_get_the_old_score_too() {
    let sandbox = Sandbox::new();
    sandbox.write("old/ann.txt", "ann\npw\n1\n30\n0\n");
    let mut files = FileManager::open(sandbox.datas());
    for version in [1, 2] {
        old_level(&sandbox, "old/1.txt", version);
        import(&mut files, &sandbox.path("old")).unwrap();
    }
    assert_eq!(scores(&files), [("L1", 30), ("L2", 0)]);
}

#[test]
fn two_folders_that_share_a_level_make_two_packs_and_a_grown_folder_one() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    for (folder, levels) in [("a", &[1, 2][..]), ("b", &[1, 3]), ("a", &[1, 2, 4])] {
        levels.iter().for_each(|&n| old_level(&sandbox, &format!("{folder}/{n}.txt"), n));
        import(&mut files, &sandbox.path(folder)).unwrap();
    }
    assert_eq!(packs(&files), [("a", vec!["L1", "L2", "L4"]), ("b", vec!["L1", "L3"])]);
}

#[test]
fn a_folder_that_lies_too_deep_is_named() {
    let sandbox = Sandbox::new();
    old_level(&sandbox, "old/a/b/c/datas/1.txt", 1);
    let summary = import(&mut FileManager::open(sandbox.datas()), &sandbox.path("old")).unwrap();
    assert!(summary.say(Lang::En).contains("datas: This folder lies too deep"), "{summary:?}");
}

#[test]
fn an_import_of_a_map_dat_that_stopped_half_way_is_carried_on() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("map.dat", map_dat(3));
    import(&mut FileManager::open(sandbox.datas()), &file).unwrap();
    fs::remove_file(sandbox.datas().join("packs/map/03.txt")).unwrap();
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &file).unwrap();
    assert_eq!(packs(&restart(files)), [("map", vec!["Stage 1", "Stage 2", "Stage 3"])]);
}

#[test]
fn codes_past_a_players_limit_are_counted_in_the_summary() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    let mut import_codes = |numbers: std::ops::Range<u32>| {
        let codes: String = numbers.clone().map(|number| format!("x,{number}\n")).collect();
        let text = format!("ann\npw\n0\n{}\n{codes}", numbers.len());
        import(&mut files, &sandbox.write("ann.txt", text)).unwrap().items
    };
    import_codes(0..4999);
    assert!(import_codes(5000..5003).contains(&Item::NoRoom("ann".into(), 2)));
}
