//! The pack of an imported folder is that folder, and `encode` finds in it what `import` does.

use crate::files::originals_import::{old_level, packs, roll};
use crate::files::packs::named;
use crate::files::samples::*;
use crate::files::saves::{restart, told};
use crate::support::{self, Sandbox};
use std::fs;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::*;
use tank_battle::run::Level;

/// Makes `folder` hold just these levels of the original, in this order, and imports it.
fn import_as(sandbox: &Sandbox, files: &mut FileManager, folder: &str, levels: &[u32]) {
    fs::remove_dir_all(sandbox.path(folder)).ok();
    for (place, &level) in (1..).zip(levels) {
        old_level(sandbox, &format!("{folder}/{place}.txt"), level);
    }
    import(files, &sandbox.path(folder)).unwrap();
}

/// Writes a pack as a release without receipts imported it, from files with these numbers.
pub fn imported_earlier(sandbox: &Sandbox, name: &str, files: &[u32], levels: &[Level]) {
    for (place, level) in files.iter().zip(levels) {
        sandbox.write(&format!("我的 datas/packs/{name}/level{place}.txt"), write_level(level));
    }
    sandbox.write("我的 datas/imports.log", write_ledger(&[(7, name.to_owned())].into()));
}

pub fn levels_of(sandbox: &Sandbox, folder: &str) -> Vec<Level> {
    import::read_folder(&sandbox.path(folder)).unwrap().0.levels
}

#[test]
fn the_pack_follows_its_folder_through_a_removal_a_return_and_a_new_order() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    for levels in [&[1, 2, 3][..], &[1, 3], &[1, 2, 3], &[3, 1, 2], &[4, 3]] {
        import_as(&sandbox, &mut files, "old", levels);
        let names = Vec::from_iter(levels.iter().map(|number| format!("L{number}")));
        let expected = [("old", Vec::from_iter(names.iter().map(String::as_str)))];
        assert_eq!(packs(&files), expected);
        files = restart(files);
        assert_eq!(packs(&files), expected);
    }
    let (id, folder) = files.library.packs().next().unwrap();
    let before = folder.earlier_editions().remove(0);
    assert_eq!(files.library.replaceable_by(&before), [id]);
    files.replace_pack(id, before).unwrap();
    assert_eq!(packs(&files), [("old", vec!["L3", "L1", "L2"])]);
}

#[test]
fn another_folder_of_the_same_name_or_in_the_same_place_is_another_pack() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    import_as(&sandbox, &mut files, "mine/datas", &[1, 2]);
    import_as(&sandbox, &mut files, "theirs/datas", &[1, 2, 3]);
    import_as(&sandbox, &mut files, "mine/datas", &[4]);
    let levels = Vec::from_iter(packs(&files).into_iter().map(|(_, levels)| levels));
    assert_eq!(levels, [vec!["L1", "L2"], vec!["L1", "L2", "L3"], vec!["L4"]]);
}

#[test]
fn a_strangers_folder_in_the_place_of_mine_is_another_pack_though_it_shares_a_level() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    for (player, levels) in [("ann", [1, 2]), ("bob", [1, 3]), ("bob", [1, 4])] {
        (1..)
            .zip(levels)
            .for_each(|(file, n)| old_level(&sandbox, &format!("datas/{file}.txt"), n));
        sandbox.write("datas/player.txt", format!("{player}\npw\n2\n30 30\n0\n"));
        import(&mut files, &sandbox.path("datas")).unwrap();
    }
    assert_eq!(packs(&files), [("datas", vec!["L1", "L2"]), ("datas", vec!["L1", "L4"])]);
}

#[test]
fn an_update_that_is_cut_off_at_any_step_leaves_one_whole_edition() {
    for steps in 0..40 {
        let sandbox = Sandbox::new();
        let mut files = FileManager::open(sandbox.datas());
        import_as(&sandbox, &mut files, "old", &[1, 2, 3]);
        old_level(&sandbox, "old/0.txt", 4);
        let mut update = Import::of(&sandbox.path("old"), &files).unwrap();
        let is_over = (0..steps).any(|_| update.advance(&mut files).unwrap().is_some());
        drop(update);
        let files = restart(files);
        let [(_, levels)] = &packs(&files)[..] else { panic!("not one pack") };
        assert!(levels.ends_with(&["L1", "L2", "L3"]) && levels.len() <= 4, "{steps}: {levels:?}");
        if is_over {
            return assert_eq!(levels[0], "L4");
        }
    }
    panic!("the update never ended");
}

#[test]
fn a_pack_that_an_earlier_release_imported_is_not_taken_over_by_a_folder_of_a_like_name() {
    let sandbox = Sandbox::new();
    imported_earlier(&sandbox, "maze-hard", &[1, 2], &[named("A", 1), named("B", 2)]);
    sandbox.write("maze/1.txt", write_level(&named("A", 1)));
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("maze")).unwrap();
    assert_eq!(packs(&files), [("maze-hard", vec!["A", "B"]), ("maze", vec!["A"])]);
}

#[test]
fn a_level_whose_file_cannot_be_read_stays_in_the_pack() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    import_as(&sandbox, &mut files, "old", &[1, 2, 3]);
    sandbox.write("old/2.txt", "L2\n30 20 10\n0\n0 100 100 5\n1\n0 500\n");
    old_level(&sandbox, "old/4.txt", 4);
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_eq!(packs(&files), [("old", vec!["L1", "L2", "L3", "L4"])]);
}

#[test]
fn a_deleted_pack_comes_back_when_it_is_asked_for_and_not_by_itself() {
    let sandbox = Sandbox::new();
    (1..=2).for_each(|number| old_level(&sandbox, &format!("我的 datas/{number}.txt"), number));
    let mut files = FileManager::open(sandbox.datas());
    let (id, _) = files.library.packs().next().unwrap();
    files.delete_pack(id).unwrap();
    let files = restart(files);
    assert_eq!(packs(&files), []);
    old_level(&sandbox, "我的 datas/3.txt", 3);
    let mut files = restart(files);
    assert_eq!(packs(&files), [("我的 datas", vec!["L3"])]);
    import(&mut files, &sandbox.datas()).unwrap();
    assert_eq!(packs(&files), [("我的 datas", vec!["L1", "L2", "L3"])]);

    fs::remove_file(sandbox.datas().join("1.txt")).unwrap();
    old_level(&sandbox, "我的 datas/4.txt", 4);
    assert_eq!(packs(&restart(files)), [("我的 datas", vec!["L1", "L2", "L3", "L4"])]);
}

#[test]
fn a_pack_that_an_earlier_release_imported_gets_the_level_that_it_dropped() {
    let sandbox = Sandbox::new();
    (1..=3).for_each(|number| old_level(&sandbox, &format!("old/{number}.txt"), number));
    imported_earlier(&sandbox, "old", &[2, 3], &levels_of(&sandbox, "old")[1..]);
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_eq!(packs(&restart(files)), [("old", vec!["L1", "L2", "L3"])]);
}

#[test]
fn a_pack_that_an_earlier_release_replaced_comes_back_with_its_stars() {
    let sandbox = Sandbox::new();
    let source = original_folder(&sandbox, "datas");
    import(&mut FileManager::open(sandbox.datas()), &source).unwrap();
    // A friend's code took its place, and their second one took that of `previous.pack`.
    fs::remove_dir_all(sandbox.datas().join("packs")).unwrap();
    let friends =
        Pack { name: "datas".into(), levels: vec![named("小桥", 1)], ..Pack::default() };
    imported_earlier(&sandbox, "datas", &[], &[]);
    sandbox.write("我的 datas/packs/datas/01.txt", write_level(&friends.levels[0]));
    sandbox.write("我的 datas/packs/datas/about.pack", write_pack(&friends.without_levels(), None));
    sandbox.write("我的 datas/packs/datas/previous.pack", write_pack(&friends, None));
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!(roll(&files), [("小红", 2, 1), ("bob", 0, 0)]);
    import(&mut files, &source).unwrap();
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
    assert_eq!((support::packs(&files).len(), &support::packs(&files)[0]), (2, &friends));
}

#[test]
fn encode_finds_what_import_finds_and_fails_only_where_a_level_may_be_missing() {
    let sandbox = Sandbox::new();
    for (number, file) in (1..).zip(["1.txt", "level2", "4.level", "bonus/3.txt"]) {
        sandbox.write(&format!("mine/{file}"), write_level(&named(file, number)));
    }
    sandbox.write("mine/README.txt", "My levels. Have fun!\n");
    sandbox.write("mine/scores.txt", "Ann 300\nBo 200\nCy 100\nDi 50\nCodes start with TB3-...\n");
    sandbox.write("mine/notes.txt", "");
    sandbox.write("mine/1.txt~", write_level(&named("Backup", 8)));
    let own_code = Pack { name: "mine".into(), levels: vec![named("Old", 9)], ..Pack::default() };
    sandbox.write("mine/code.txt", write_pack_code(&own_code).unwrap());
    sandbox.write("mine/all.zip", b"PK\x03\x04");
    let encoded = sandbox.run(["encode", "mine"]);
    assert!(encoded.err.contains("README.txt") && encoded.err.contains("all.zip"), "{encoded:?}");
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("mine")).unwrap();
    assert_eq!(packs(&files), [("mine", vec!["1.txt", "level2", "4.level", "bonus/3.txt"])]);
    let imported = support::packs(&files).remove(0);
    assert_eq!(Incoming::of_text(&encoded.success()), Ok(Incoming::Pack(imported)));

    sandbox.write("mine/bonus/5.level", "tank-battle level 1\nwal 1 2 3 4\n");
    assert!(sandbox.run(["encode", "mine"]).failure().contains("5.level:2"));
    fs::remove_dir_all(sandbox.path("mine/bonus")).unwrap();
    sandbox.write("mine/river.txt", [0; 80]);
    assert!(sandbox.run(["encode", "mine"]).failure().contains("river.txt"));
}

#[test]
fn the_about_file_that_encode_suggests_makes_its_codes_editions() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/1.txt", DUEL);
    let said = sandbox.run(["encode", "mine"]).err;
    let about = &said[said.find("# Raise").unwrap()..];
    for (edition, level) in [(1, duel()), (2, duel_number(1))] {
        sandbox.write("mine/about.pack", about.replace("edition 1", &format!("edition {edition}")));
        sandbox.write("mine/1.txt", write_level(&level));
        sandbox.run(["import", sandbox.run(["encode", "mine"]).success().trim()]).success();
        let mut files = FileManager::inspect(sandbox.datas());
        let levels = Vec::from_iter(files.library.levels_of_packs().cloned());
        assert_eq!((levels, told(&mut files)), (vec![level], String::new()));
    }
}
