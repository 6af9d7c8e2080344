//! An import that is repeated after something went wrong gives one of each level and player.

use crate::files::originals_import::{old_level, packs, roll};
use crate::files::samples::*;
use crate::files::saves::restart;
use crate::support::Sandbox;
use std::fs;
use std::path::PathBuf;
use tank_battle::file_manager::import::Item;
use tank_battle::file_manager::*;

/// The original's folder with a `map.dat` in it.
fn source(sandbox: &Sandbox) -> PathBuf {
    sandbox.write("old/map.dat", map_dat(3));
    original_folder(sandbox, "old")
}

#[track_caller]
fn assert_one_of_each(files: FileManager) {
    let files = restart(files);
    let mut players = roll(&files);
    players.sort();
    assert_eq!(players, [("bob", 2, 0), ("小红", 6, 1)]);
    let expected =
        [("map", vec!["Stage 1", "Stage 2", "Stage 3"]), ("old", vec!["小桥", "Long Road"])];
    assert_eq!(packs(&files), expected);
    let is_leftover = |path: &PathBuf| path.to_string_lossy().contains(".saving-");
    assert_eq!(snapshot(files.path()).into_keys().find(is_leftover), None);
}

#[test]
fn after_a_kill_or_cancel_at_any_step() {
    for cancelled in [false, true] {
        for steps in 6.. {
            let sandbox = Sandbox::new();
            let (source, mut files) = (source(&sandbox), FileManager::open(sandbox.datas()));
            let mut first = Import::of(&source, &files).unwrap();
            let is_over = (0..steps).any(|_| first.advance(&mut files).unwrap().is_some());
            if cancelled && !is_over {
                assert_eq!(first.stop(&mut files).unwrap().items[0], Item::Stopped);
            }
            drop((first, files));
            for folder in ["", "players/", "packs/map/"] {
                sandbox.write(&format!("我的 datas/{folder}.saving-a1B2c3"), "tank-battle");
            }
            let mut files = FileManager::open(sandbox.datas());
            import(&mut files, &source).unwrap();
            assert_one_of_each(files);
            if is_over {
                assert!(steps > 12, "it took only {steps} steps");
                break;
            }
        }
    }
}

#[test]
fn after_a_write_that_failed() {
    for blocked in ["packs/map/02.txt", "packs/old", "players/2.txt"] {
        let sandbox = Sandbox::new();
        let (source, mut files) = (source(&sandbox), FileManager::open(sandbox.datas()));
        // A folder where a file should go, or a file where a folder should, fails as a full disk does.
        let obstacle = sandbox.datas().join(blocked);
        sandbox.write(
            &format!("我的 datas/{blocked}{}", if blocked.ends_with("txt") { "/x" } else { "" }),
            "",
        );
        import(&mut files, &source).ok();
        drop(files);
        fs::remove_dir_all(&obstacle).or_else(|_| fs::remove_file(&obstacle)).unwrap();
        let mut files = FileManager::open(sandbox.datas());
        import(&mut files, &source).unwrap();
        let files = restart(files);
        let levels: usize = packs(&files).iter().map(|(_, levels)| levels.len()).sum();
        assert_eq!((roll(&files).len(), packs(&files).len(), levels), (2, 2, 5), "{blocked}");
    }
}

#[test]
fn after_the_log_or_a_player_was_damaged() {
    let cut_short = |bytes: Vec<u8>| bytes[..bytes.len() - 9].to_vec();
    type Damage = fn(Vec<u8>) -> Vec<u8>;
    let damages: [(&str, Damage); 7] = [
        ("imports.log", |_| Vec::new()),
        ("imports.log", cut_short),
        ("imports.log", |bytes| vec![0xff; bytes.len()]),
        ("players/1.txt", cut_short),
        ("players/1.txt", |bytes| {
            bytes[..bytes.windows(4).position(|it| it == b"TB1-").unwrap() + 9].to_vec()
        }),
        ("players/1.txt", |_| Vec::new()),
        ("players/1.txt", |bytes| vec![0; bytes.len()]),
    ];
    for (file, damage) in damages {
        let sandbox = Sandbox::new();
        let (source, path) = (source(&sandbox), sandbox.datas().join(file));
        sandbox.write("我的 datas/imports.log", format::write_ledger(&[(7, "gone".into())].into()));
        import(&mut FileManager::open(sandbox.datas()), &source).unwrap();
        fs::write(&path, damage(fs::read(&path).unwrap())).unwrap();
        let mut files = FileManager::open(sandbox.datas());
        import(&mut files, &source).unwrap();
        assert_one_of_each(files);
    }
}

#[test]
fn the_log_of_very_many_levels_is_read_back() {
    let sandbox = Sandbox::new();
    let name = "a pack with a name as long as it may be";
    let log: format::Ledger = (0..40_000).map(|key| (key, name.to_owned())).collect();
    let text = format::write_ledger(&log);
    assert!(text.len() > format::LARGEST_TEXT);
    sandbox.write("我的 datas/imports.log", text);
    old_level(&sandbox, "我的 datas/1.txt", 1);
    let notices = FileManager::open(sandbox.datas()).take_notices();
    let [Notice::Imported(summary)] = &notices[..] else { panic!("{notices:?}") };
    assert_eq!(summary.items, [Item::Pack("我的 datas".into(), 1)]);
    let kept = fs::read_to_string(sandbox.datas().join("imports.log")).unwrap();
    assert_eq!(kept.matches(name).count(), log.len());
}
