//! Importing again mends what an earlier release garbled or shifted, and nothing that was changed since.

use crate::files::originals_import::{old_level, packs, roll, scores};
use crate::files::packs_of_folders::{imported_earlier, levels_of};
use crate::files::samples::*;
use crate::files::saves::{custom_names, restart};
use crate::support::Sandbox;
use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};
use std::fs;
use tank_battle::file_manager::import::Item;
use tank_battle::file_manager::*;

/// Writes the folder `old` in the encoding that it was `saved` in, or so that it reads as it did
/// when it was `taken` for another.
fn write_folder(
    sandbox: &Sandbox,
    player: &str,
    saved: &'static Encoding,
    taken: &'static Encoding,
) {
    let player = format!("1\n{player}\n2\n90 0\n1\n沙漠,{OLD_CODE}\n");
    for (file, text) in [("level1", OLD_LEVEL_2.replace("小桥", "沙漠")), ("player1", player)] {
        let bytes = saved.encode(&text).0;
        let misread = format!("\u{feff}{}", taken.decode(&bytes).0);
        let bytes = if saved == taken { &bytes } else { misread.as_bytes() };
        sandbox.write(&format!("old/{file}.txt"), bytes);
    }
}

/// The folder once it has come in garbled, and the true files are in its place.
fn garbled(
    player: &str,
    saved: &'static Encoding,
    taken: &'static Encoding,
) -> (Sandbox, FileManager) {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    write_folder(&sandbox, player, saved, taken);
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_ne!(packs(&files), [("old", vec!["沙漠"])]);
    write_folder(&sandbox, player, saved, saved);
    (sandbox, files)
}

#[test]
fn garbled_names_and_passwords_are_mended_once() {
    for (saved, taken) in [(GBK, UTF_8), (UTF_8, GBK), (GBK, WINDOWS_1252)] {
        for (name, password) in [("小强", "沙漠"), ("小强", ""), ("ann", "沙漠"), ("ann", "pw")]
        {
            let (sandbox, mut files) = garbled(&format!("{name}\n{password}"), saved, taken);
            let summary = import(&mut files, &sandbox.path("old")).unwrap();
            assert!(summary.items.contains(&Item::Respelled(name.into())), "{summary:?}");
            let mut files = restart(files);
            files.log_in(PlayerId(1), password).unwrap();
            assert_eq!((roll(&files), custom_names(&files)), (vec![(name, 3, 1)], vec!["沙漠"]));
            assert_eq!(packs(&files), [("old", vec!["沙漠"])]);
            assert_eq!(import(&mut files, &sandbox.path("old")).unwrap().items, [Item::Known(2)]);
        }
    }
}

#[test]
fn what_the_player_has_changed_since_stays_and_a_deleted_one_stays_deleted() {
    let (sandbox, mut files) = garbled("小强\n", GBK, UTF_8);
    files.log_in(PlayerId(1), "").unwrap();
    files.players.rename("Qiang").and(files.players.set_password("new")).unwrap();
    let custom = files.player().customs()[0].id();
    files.profile_mut().rename_custom(custom, "Desert").unwrap();
    import(&mut files, &sandbox.path("old")).unwrap();
    files.log_in(PlayerId(1), "new").unwrap();
    assert_eq!((roll(&files), custom_names(&files)), (vec![("Qiang", 3, 1)], vec!["Desert"]));

    let (sandbox, mut files) = garbled("小强\n", GBK, UTF_8);
    files.log_in(PlayerId(1), "").and_then(|()| files.delete_player()).unwrap();
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_eq!(roll(&files), []);
}

#[test]
fn a_western_name_that_came_in_right_stays() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    for mark in ["\u{feff}", ""] {
        let file = sandbox.write("player.txt", format!("{mark}1\nJosé\nmüller\n0\n0\n"));
        import(&mut files, &file).unwrap();
    }
    assert_eq!((files.log_in(PlayerId(1), "müller"), roll(&files)), (Ok(()), vec![("José", 0, 0)]));
}

/// Ann's scores 10, 20 and 30, which 0.1.0 attached to the levels in the files with these numbers.
fn attached_earlier(levels: [u32; 3]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("old/player1.txt", "1\nann\n\n3\n10 20 30\n0\n");
    for (file, level) in (1..).zip(levels) {
        old_level(&sandbox, &format!("old/level{file}.txt"), level);
    }
    import(&mut FileManager::open(sandbox.datas()), &sandbox.path("old")).unwrap();
    fs::remove_dir_all(sandbox.datas().join("packs")).unwrap();
    imported_earlier(&sandbox, "old", &levels, &levels_of(&sandbox, "old"));
    sandbox
}

fn rewrite_player(sandbox: &Sandbox, new_line: impl Fn(&str) -> Option<String>) {
    let file = sandbox.datas().join("players/1.txt");
    let lines = Vec::from_iter(fs::read_to_string(&file).unwrap().lines().filter_map(new_line));
    fs::write(file, lines.join("\n")).unwrap();
}

/// The scores once the folder has these levels and is imported again.
fn scores_with(sandbox: &Sandbox, levels: &[u32]) -> Vec<u32> {
    (1..)
        .zip(levels)
        .for_each(|(file, &level)| old_level(sandbox, &format!("old/level{file}.txt"), level));
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("old")).unwrap();
    scores(&restart(files)).into_iter().map(|(_, score)| score).collect()
}

#[test]
fn scores_that_an_unreadable_level_shifted_go_back_once() {
    let sandbox = attached_earlier([1, 3, 4]);
    assert_eq!(scores_with(&sandbox, &[1, 2, 3, 4]), [10, 20, 30, 0]);
    assert_eq!(scores_with(&sandbox, &[5, 1, 2, 3, 4]), [10, 20, 30, 0, 0]);
}

#[test]
fn shifted_scores_wait_while_the_level_is_still_lost() {
    for lost in [Some("L2\n30 20 10\n0\n0 100 100 5\n1\n0 500\n"), None] {
        let sandbox = attached_earlier([1, 3, 4]);
        fs::remove_file(sandbox.path("old/level2.txt")).unwrap();
        (3..=4).for_each(|level| old_level(&sandbox, &format!("old/level{level}.txt"), level));
        lost.map(|text| sandbox.write("old/level2.txt", text));
        assert_eq!(scores_with(&sandbox, &[1]), [10, 0, 0]);
        assert_eq!(scores_with(&sandbox, &[1, 2]), [10, 20, 30, 0]);
    }
}

#[test]
fn a_record_that_was_played_for_since_stays() {
    let sandbox = attached_earlier([1, 3, 4]);
    rewrite_player(&sandbox, |line| Some(line.replace(" 30 3 won", " 30 3 won 2 200")));
    assert_eq!(scores_with(&sandbox, &[1, 2, 3, 4]), [10, 20, 30, 30]);
}

#[test]
fn a_new_order_or_a_level_that_is_put_in_moves_no_score() {
    assert_eq!(scores_with(&attached_earlier([1, 2, 3]), &[4, 1, 2, 3]), [10, 20, 30, 0]);
    assert_eq!(scores_with(&attached_earlier([1, 2, 3]), &[3, 1, 2]), [10, 20, 30]);
}
