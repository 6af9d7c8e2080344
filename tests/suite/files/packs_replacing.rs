//! What a pack that is sent may replace, and what may be deleted. Nothing goes on a guess.

use crate::files::originals_import::{packs, roll};
use crate::files::packs::{heist, named};
use crate::files::samples::*;
use crate::files::saves::{play, restart, told, with_ann};
use crate::support::{self, Sandbox};
use std::fs;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::*;

/// A pack as `encode` makes one of a folder: without an id or an author.
fn plain(name: &str, levels: &[(&str, u32)]) -> Pack {
    let levels = levels.iter().map(|&(name, number)| named(name, number)).collect();
    Pack { name: name.into(), levels, ..Pack::default() }
}

fn edition(edition: u32, levels: &[(&str, u32)]) -> Pack {
    Pack { author: "Ann".into(), id: Some(7), edition, ..plain("Heist", levels) }
}

fn titles(files: &FileManager) -> Vec<String> {
    let mut titles = Vec::from_iter(files.library.packs().map(|(id, _)| files.library.title(id)));
    titles.sort();
    titles
}

fn only_pack(files: &FileManager) -> PackId {
    let [(id, _)] = Vec::from_iter(files.library.packs())[..] else { panic!("not one pack") };
    id
}

/// Runs `import` with the code of `pack`, and gives all that it says.
fn send(sandbox: &Sandbox, pack: &Pack, options: &[&str]) -> String {
    let code = write_pack_code(pack).unwrap();
    let ran = sandbox.run(["import", &code].iter().chain(options));
    ran.err.clone() + &ran.success()
}

fn stored(sandbox: &Sandbox) -> Vec<Pack> {
    support::packs(&FileManager::inspect(sandbox.datas()))
}

#[test]
fn a_friends_datas_leaves_mine_and_its_stars_alone_and_each_has_a_title_of_its_own() {
    let sandbox = Sandbox::new();
    import(&mut FileManager::open(sandbox.datas()), &original_folder(&sandbox, "datas")).unwrap();
    let mine = stored(&sandbox).remove(0);
    let mut friends = plain("datas", &[("小桥", 1)]);
    friends.levels.push(mine.levels[1].clone());
    send(&sandbox, &friends, &["--replace"]);
    friends.levels.push(named("More", 2));
    assert!(send(&sandbox, &friends, &[]).contains("Imported pack “datas (3)”"));
    let files = FileManager::open(sandbox.datas());
    assert_eq!(titles(&files), ["datas", "datas (2)", "datas (3)"]);
    assert!(support::packs(&files).contains(&mine));
    assert_eq!(roll(&files), [("小红", 6, 1), ("bob", 2, 0)]);
}

#[test]
fn no_code_and_no_delete_touches_a_folder_that_was_written_by_hand() {
    let about = "tank-battle pack 1\nname Heist\nauthor Ann\nid 7\nedition 1\nend\n";
    let commented = write_level(&named("Door", 1)) + "# my notes\n";
    for own in [
        vec![("1.txt", commented.clone().into_bytes())],
        vec![("01.txt", write_level(&named("Door", 1)).into()), ("about.pack", about.into())],
        vec![("level1.txt", gbk(OLD_LEVEL_2)), ("player1.txt", gbk("bob\npw\n1\n60\n0\n"))],
    ] {
        let sandbox = Sandbox::new();
        for (file, bytes) in own {
            sandbox.write(&format!("我的 datas/packs/Heist/{file}"), bytes);
        }
        let folder = sandbox.datas().join("packs/Heist");
        let (before, mut files) = (snapshot(&folder), FileManager::open(sandbox.datas()));
        assert_eq!(files.delete_pack(only_pack(&files)), Err(Error::WrittenByHand(folder.clone())));
        drop(files);
        send(&sandbox, &edition(2, &[("Door", 2), ("小桥", 3)]), &["--replace"]);
        send(&sandbox, &plain("Heist", &[("Door", 4), ("小桥", 5)]), &[]);
        assert_eq!((stored(&sandbox).len(), snapshot(&folder)), (3, before));
    }
}

#[test]
fn a_friends_pack_that_was_edited_even_while_the_game_runs_is_no_longer_updated() {
    let (sandbox, mut files) = with_ann();
    let id = files.take_pack(edition(1, &[("Door", 1)])).unwrap();
    let next = edition(2, &[("Door", 2)]);
    assert_eq!(files.library.arrival_of(&next), Arrival::Update(id));
    let edited = write_level(&named("Door", 9));
    let file = sandbox.write("我的 datas/packs/Heist/01.txt", &edited);
    assert!(files.replace_pack(id, next.clone()).is_err());
    assert_ne!(files.take_pack(next).unwrap(), id);
    assert_eq!(fs::read_to_string(file).unwrap(), edited);
}

#[test]
fn another_authors_pack_with_the_same_id_neither_replaces_nor_blocks_the_real_one() {
    let sandbox = Sandbox::new();
    let (second, third) = (edition(2, &[("Door", 1)]), edition(3, &[("Door", 1), ("Hall", 2)]));
    let other =
        Pack { name: "Other".into(), author: "Bob".into(), ..edition(u32::MAX, &[("X", 3)]) };
    for pack in [&second, &other, &third] {
        send(&sandbox, pack, &[]);
    }
    assert_eq!(stored(&sandbox), [third.clone(), other.clone()]);
    assert!(send(&sandbox, &second, &[]).contains("--replace"));
    assert_eq!(stored(&sandbox), [third, other.clone()]);
    sandbox.run(["import", "我的 datas/packs/Heist/previous.pack", "--replace"]).success();
    assert_eq!(stored(&sandbox), [second, other]);
}

#[test]
fn an_edition_that_undoes_another_keeps_that_one_out() {
    let (_sandbox, mut files) = with_ann();
    for (number, level) in [(2, 1), (4, 1), (3, 2)] {
        files.take_pack(edition(number, &[("Door", level)])).unwrap();
    }
    assert_eq!(support::packs(&files), [edition(4, &[("Door", 1)])]);
}

#[test]
fn every_replaced_edition_can_be_put_back_and_none_is_kept_twice() {
    let (_sandbox, mut files) = with_ann();
    let editions = [1, 2, 3, 4].map(|number| edition(number, &[("Door", number)]));
    for pack in &editions {
        files.take_pack(pack.clone()).unwrap();
    }
    let mut files = restart(files);
    let id = only_pack(&files);
    let earlier = |files: &FileManager| files.library.folder(id).unwrap().earlier_editions();
    assert_eq!(Vec::from_iter(earlier(&files).iter().map(|it| it.edition)), [3, 2, 1]);
    for _round in 0..2 {
        for pack in &editions {
            assert!(earlier(&files).contains(pack));
            files.replace_pack(id, pack.clone()).unwrap();
            assert_eq!(support::packs(&files), std::slice::from_ref(pack));
        }
    }
    assert_eq!(earlier(&files).len(), editions.len());
}

#[test]
fn a_code_without_an_id_replaces_only_when_asked_and_only_if_it_is_clear_what() {
    let sandbox = Sandbox::new();
    let [v1, v2, v3] =
        [1, 2, 3].map(|number| plain("Heist", &[("Door", 1), ("Hall", 10 + number)]));
    send(&sandbox, &v2, &[]);
    assert!(send(&sandbox, &v1, &[]).contains("With --replace it would take the place of “Heist”"));
    assert_eq!(stored(&sandbox), [v1.clone(), v2.clone()]);
    let refused = sandbox.run(["import", &write_pack_code(&v3).unwrap(), "--replace"]).failure();
    assert!(refused.contains("more than one pack") && stored(&sandbox).len() == 2, "{refused}");
    send(&sandbox, &v1, &["--replace"]);
    let files = FileManager::open(sandbox.datas());
    assert_eq!(support::packs(&files), [v1]);
    assert_eq!(files.library.folder(only_pack(&files)).unwrap().earlier_editions(), [v2]);
}

#[test]
fn what_was_open_stays_open_for_each_player_and_for_nobody_else() {
    let in_order = |pack| Pack { in_order: true, ..pack };
    let first = in_order(edition(1, &[("A", 1), ("B", 2), ("C", 3), ("D", 4), ("E", 5)]));
    let next = [("New", 6), ("A", 1), ("B", 2), ("C", 7), ("D", 4), ("E", 5)];
    let next = in_order(edition(3, &next));
    for is_sent in [true, false] {
        let (_sandbox, mut files) = with_ann();
        let maker = Some(files.player().id()).filter(|_| !is_sent);
        let id = files.library.add_pack(first.clone(), maker).unwrap();
        first.levels[..3].iter().for_each(|level| play(&mut files, level, 0).1.unwrap());
        for front in [None, Some(named("Newer", 8))] {
            let levels = Vec::from_iter(front.into_iter().chain(next.levels.clone()));
            if is_sent {
                files.replace_pack(id, Pack { levels, ..next.clone() }).unwrap();
            } else {
                let change = |pack: &mut Pack| {
                    pack.levels = levels;
                    Ok(())
                };
                files.edit_pack(id, change).unwrap();
            }
        }
        let mut files = restart(files);
        let open =
            |files: &FileManager| files.library.open_levels(only_pack(files), files.player());
        assert_eq!(open(&files), 6, "up to D");
        files.register("Bea", "").unwrap();
        assert_eq!(open(&files), 1);
    }
}

#[test]
fn only_its_maker_changes_or_deletes_a_pack_while_they_exist_and_notes_in_it_stay() {
    let (sandbox, mut files) = with_ann();
    files.library.add_pack(heist(), Some(files.player().id())).unwrap();
    let notes = sandbox.write("我的 datas/packs/Ann-s-Heist/notes.txt", "Ideas for the roof");
    let mut files = restart(files);
    let id = only_pack(&files);
    files.players.play_as_guest();
    assert_eq!(files.delete_pack(id), Err(Error::NotTheMaker));
    assert_eq!(files.edit_pack(id, |_| Ok(())), Err(Error::NotTheMaker));
    files.log_in(PlayerId(1), "").and_then(|()| files.delete_player()).unwrap();
    files.delete_pack(id).unwrap();
    assert_eq!(Vec::from_iter(snapshot(&sandbox.datas().join("packs")).into_keys()), [notes]);
    drop(files);
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!((told(&mut files), packs(&files)), (String::new(), Vec::new()));
}

#[test]
fn deleting_an_updated_pack_leaves_no_folder() {
    let (sandbox, mut files) = with_ann();
    files.take_pack(heist()).unwrap();
    let id = files.take_pack(Pack { edition: 4, levels: vec![duel()], ..heist() }).unwrap();
    files.delete_pack(id).unwrap();
    assert_eq!(fs::read_dir(sandbox.datas().join("packs")).unwrap().count(), 0);
}

#[test]
fn a_makers_change_moves_a_file_that_was_edited_by_hand_aside() {
    let (sandbox, mut files) = with_ann();
    files.library.add_pack(heist(), Some(files.player().id())).unwrap();
    let edited = |number| write_level(&named("Edited", number)) + "# why\n";
    for number in [2, 3] {
        sandbox.write(&format!("我的 datas/packs/Ann-s-Heist/0{number}.txt"), edited(number + 10));
    }
    let mut files = restart(files);
    let swap = |pack: &mut Pack| {
        pack.levels.swap(0, 1);
        Ok(())
    };
    files.edit_pack(only_pack(&files), swap).unwrap();
    let text = |file| fs::read_to_string(sandbox.datas().join("packs/Ann-s-Heist").join(file));
    assert_eq!([text("02.edited").unwrap(), text("03.txt").unwrap()], [edited(12), edited(13)]);
    assert_eq!(packs(&restart(files)), [("Ann's Heist", vec!["Edited", "Door", "Edited"])]);
}

#[test]
fn the_folders_of_packs_differ_by_more_than_letter_case() {
    let (sandbox, mut files) = with_ann();
    sandbox.write("我的 datas/packs/HEIST-2/notes", "");
    for (number, name) in (1..).zip(["Heist", "heist", "HEIST"]) {
        files.take_pack(plain(name, &[("Door", number)])).unwrap();
    }
    let folders = list_folder(&sandbox.datas().join("packs")).unwrap();
    let names = folders.iter().map(|it| it.file_name().unwrap().to_str().unwrap());
    assert_eq!(Vec::from_iter(names), ["HEIST-2", "heist-3", "HEIST-4", "Heist"]);
}

#[test]
fn a_friends_pack_from_before_receipts_is_still_updated() {
    let (sandbox, mut files) = with_ann();
    files.take_pack(heist()).unwrap();
    fs::remove_file(sandbox.datas().join("packs/Ann-s-Heist/.receipt")).unwrap();
    let mut files = restart(files);
    let next = Pack { edition: 4, levels: vec![duel()], proofs: Default::default(), ..heist() };
    files.take_pack(next.clone()).unwrap();
    assert_eq!(support::packs(&restart(files)), [next]);
    assert!(!sandbox.datas().join("packs/Ann-s-Heist/01.replay").exists());
}
