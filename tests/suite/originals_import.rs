//! Importing the original games' files: once, whole, and without touching them.

use crate::formats_samples::*;
use crate::saves::{custom_names, play, restart, told};
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::*;
use tank_battle::lang::{Lang, Say};
use tank_battle::run::Mode;

fn roll(files: &FileManager) -> Vec<(&str, u32, usize)> {
    files.players().map(|p| (p.name(), files.stars(p), p.customs().len())).collect()
}

fn packs(files: &FileManager) -> Vec<(&str, Vec<&str>)> {
    let packs = files.packs().iter();
    packs.map(|pack| (&*pack.name, pack.levels.iter().map(|l| l.names().0).collect())).collect()
}

#[test]
fn an_old_player_logs_in_with_the_old_password_and_finds_everything() {
    let sandbox = Sandbox::new();
    let old = original_folder(&sandbox, "old");
    let before = snapshot(&old);
    let mut files = FileManager::open(sandbox.datas());
    let summary = files.import(&old).unwrap();
    assert!(
        matches!(&summary.items[3..], [Item::Skipped(error)] if error.path.ends_with("total.txt"))
    );
    let mut files = restart(files);
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
    assert_eq!(packs(&files), [("old", vec!["小桥", "Long Road"])]);
    assert_eq!(files.log_in(PlayerId(1), "open"), Err(Error::WrongPassword));
    files.log_in(PlayerId(1), "open sesame").unwrap();
    let score = |level: usize| files.player().record(files.packs()[0].levels[level].fingerprint());
    assert_eq!([0, 1].map(|level| score(level).unwrap().score), [90, 10]);
    assert_eq!(files.open_levels(Mode::Ricochet), 1);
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
    files.import(&original_folder(&sandbox, "old")).unwrap();
    files.log_in(PlayerId(2), "pw").and_then(|()| files.delete_player()).unwrap();
    files.log_in(PlayerId(1), "open sesame").unwrap();
    files.rename_player("Hong").and(files.set_password("")).unwrap();
    files.delete_custom(files.player().customs()[0].id()).unwrap();
    let level = files.packs()[0].levels[1].clone();
    files.record_run(&level, &win(&duel(), 0).1, None).1.unwrap();
    fs::remove_file(sandbox.datas().join("packs/old/g2.txt")).unwrap();
    let (mut files, before) = (restart(files), snapshot(&sandbox.datas()));
    for folder in ["old", "a copy"] {
        assert_eq!(
            files.import(&original_folder(&sandbox, folder)).unwrap().items[0],
            Item::Known(4)
        );
    }
    assert_eq!((roll(&files), snapshot(&sandbox.datas())), (vec![("Hong", 3, 0)], before));
}

#[test]
fn a_name_that_is_taken_keeps_both_players() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("bob", "").unwrap();
    files.import(&original_folder(&sandbox, "old")).unwrap();
    let other = original_folder(&sandbox, "other");
    sandbox.write("other/bob.sav", "bob\nanother\n2\n60 -1\n0\n");
    assert!(
        files
            .import(&other)
            .unwrap()
            .items
            .contains(&Item::Renamed("bob".into(), "bob (3)".into()))
    );
    assert_eq!(roll(&files), [("bob", 0, 0), ("小红", 6, 1), ("bob (2)", 2, 0), ("bob (3)", 2, 0)]);
}

#[test]
fn scores_that_do_not_match_the_levels_wait_for_a_later_import() {
    let sandbox = Sandbox::new();
    let old = original_folder(&sandbox, "old");
    fs::remove_file(old.join("g2.txt")).unwrap();
    let mut files = FileManager::open(sandbox.datas());
    assert!(files.import(&old).unwrap().items.contains(&Item::Unattached("小红".into(), 2, 1)));
    assert_eq!(roll(&files), [("小红", 2, 1), ("bob", 0, 0)]);
    let saved = || fs::read_to_string(sandbox.datas().join("players/1.txt")).unwrap();
    assert!(saved().contains("\nunattached 90 10\n"));
    let mut files = restart(files);
    files.import(&original_folder(&sandbox, "old")).unwrap();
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
    assert_eq!(read_path(&file), Ok(Holds::Importable(file.clone())));
    let summary = files.import(&file).unwrap().say(Lang::En);
    assert!(
        summary.contains("level 1 of “bob” cannot be read") && summary.contains("has no enemy")
    );
    files.log_in(PlayerId(1), "").and_then(|()| files.add_custom(&duel())).unwrap();
    let files = restart(files);
    assert_eq!(files.player().customs()[0].code(), "#坏,1,2");
    assert_eq!(custom_names(&files), ["Empty", "Duel"]);
}

#[test]
fn a_map_dat_becomes_one_pack_of_numbered_stages() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("map.dat", map_dat(35));
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!(files.import(&file).unwrap().items, [Item::Pack("map".into(), 35)]);
    let imported = files.packs().to_vec();
    let mut files = restart(files);
    assert_eq!(files.import(&file).unwrap().items, [Item::Known(35)]);
    assert_eq!(
        (files.packs(), imported[0].levels[9].names()),
        (&imported[..], ("Stage 10", "第 10 关"))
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
        let summary = files.import(&sandbox.write("map.dat", &map_dat(3)[..length])).unwrap();
        assert!(summary.say(Lang::En).contains(&format!("ends in stage {stage}.")), "{summary:?}");
        assert_eq!(summary.found_anything(), stage > 1);
    }
}

#[test]
fn a_folder_that_the_game_has_used_gives_its_originals_and_a_word_about_the_rest() {
    let sandbox = Sandbox::new();
    let used = original_folder(&sandbox, "old");
    FileManager::open(used.clone()).register("Ann", "").unwrap();
    let mut files = FileManager::open(sandbox.datas());
    assert!(files.import(&used).unwrap().say(Lang::En).contains("need no import"));
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
    assert_eq!(packs(&files), [("old", vec!["小桥", "Long Road"])]);
}
