//! Packs: their codes, files and folders, their editions, and the command line.

use crate::files::samples::*;
use crate::files::saves::{play, restart, told, with_ann};
use crate::support::killing::{if_to_be_killed, kill_after};
use crate::support::{Sandbox, packs};
use proptest::prelude::*;
use std::fs;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::*;
use tank_battle::run::Level;

pub fn named(name: &str, number: u32) -> Level {
    let mut level = duel_number(number);
    level.rename(name);
    level
}

/// Three levels, of which the first has a proof.
pub fn heist() -> Pack {
    let mut pack = Pack {
        name: "Ann's Heist".into(),
        author: "Ann".into(),
        id: Some(7),
        edition: 3,
        ..Pack::default()
    };
    for (number, name) in (1..).zip(["Door", "Hall", "Safe"]) {
        let level = named(name, number);
        let proof = (number == 1).then(|| Proof::of(&win(&level, 0).0));
        pack.push(level, proof).unwrap();
    }
    pack
}

fn any_pack() -> impl Strategy<Value = Pack> {
    let levels = prop::collection::vec(any_level(), 1..5);
    (any_name(), any_name(), any::<(Option<u64>, u32, bool)>(), levels, 0..20_u32).prop_map(
        |(name, author, (id, edition, in_order), levels, wait)| {
            // A file gives the star scores in order, whichever order a draft has them in.
            let levels =
                levels.iter().map(|level| parse_level(&write_level(level)).unwrap()).collect();
            let mut pack = Pack { name, author, id, edition, in_order, levels, ..Pack::default() };
            pack.push(duel(), (wait % 2 == 0).then(|| Proof::of(&win(&duel(), wait).0))).unwrap();
            pack
        },
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_pack_comes_back_from_its_code_its_file_and_its_folder(pack in any_pack()) {
        let chat = format!("给你：{}\n> thanks", write_pack_code(&pack).unwrap());
        prop_assert_eq!(Incoming::of_text(&chat), Ok(Incoming::Pack(pack.clone())));
        let as_notepad_saves_it = format!("\u{feff}{}", write_pack(&pack, None).replace('\n', "\r\n"));
        prop_assert_eq!(Incoming::of_text(&as_notepad_saves_it), Ok(Incoming::Pack(pack.clone())));
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).library.add_pack(pack.clone(), None).unwrap();
        let mut files = FileManager::open(sandbox.datas());
        prop_assert_eq!((told(&mut files), packs(&files)), (String::new(), vec![pack]));
    }
}

#[test]
fn a_packs_code_or_file_that_is_cut_or_altered_anywhere_is_refused() {
    let code = write_pack_code(&heist()).unwrap();
    for index in 0..code.len() {
        let other = if &code[index..=index] == "A" { "B" } else { "A" };
        for damaged in
            [code[..index].to_owned(), format!("{}{other}{}", &code[..index], &code[index + 1..])]
        {
            assert!(Incoming::of_text(&damaged).is_err(), "{damaged}");
        }
    }
    let file = write_pack(&heist(), None);
    assert!((0..file.len() - 1).all(|length| Incoming::of_text(&file[..length]).is_err()));
    let among_others = format!("{code} {}", write_code(&duel(), None));
    assert_eq!(Incoming::of_text(&among_others), Err(Problem::MixedCodes.into()));
    assert_eq!(Incoming::of_text(&format!("> {code}\n{code}")), Ok(Incoming::Pack(heist())));
}

#[test]
fn a_pack_past_the_limit_is_refused() {
    let mut pack = Pack { levels: vec![duel(); Pack::MOST_LEVELS], ..heist() };
    assert!(write_pack_code(&pack).is_ok());
    pack.levels.push(duel());
    assert_eq!(write_pack_code(&pack), Err(Problem::PackFull(1000)));
    assert!(parse_pack(&write_pack(&pack, None)).is_err());
}

#[test]
fn an_update_says_what_changes_takes_the_old_ones_place_and_keeps_records() {
    let (sandbox, mut files) = with_ann();
    let (old, mut new) = (heist(), heist());
    let id = files.library.add_pack(old.clone(), None).unwrap();
    old.levels.iter().for_each(|level| play(&mut files, level, 0).1.unwrap());
    (new.edition, new.levels) = (4, vec![named("Vault", 3), named("Hall", 9), named("Roof", 4)]);
    new.proofs.clear();
    let [vault, hall, roof] = new.levels.clone().try_into().unwrap();
    let changes = [
        Change::Reworded(vault),
        Change::Edited(hall),
        Change::Added(roof),
        Change::Removed(old.levels[0].clone()),
        Change::Reordered,
    ];
    assert_eq!(
        (files.library.arrival_of(&new), new.changes_since(&old)),
        (Arrival::Update(id), changes.into())
    );

    files.replace_pack(id, new.clone()).unwrap();
    let files = restart(files);
    assert_eq!(packs(&files), [new.clone()]);
    let has_record = |level: &Level| files.player().record(level.fingerprint()).is_some();
    assert_eq!(Vec::from_iter(new.levels.iter().map(has_record)), [true, false, false]);
    assert!(matches!(
        (files.library.arrival_of(&new), files.library.arrival_of(&old)),
        (Arrival::Known(_), Arrival::Older(_))
    ));
    let previous = sandbox.datas().join("packs/Ann-s-Heist/previous.pack");
    assert_eq!(Incoming::of_path(&previous), Ok(Incoming::Pack(old)));
}

#[test]
fn nothing_that_is_sent_replaces_a_pack_made_here_or_another_of_the_same_name() {
    let (_sandbox, mut files) = with_ann();
    let own = files.library.add_pack(heist(), Some(files.player().id())).unwrap();
    let mut forged = Pack { edition: 99, ..files.library.pack(own).unwrap().clone() };
    forged.levels.pop();
    assert_eq!(files.library.arrival_of(&forged), Arrival::New);
    files.library.add_pack(heist(), None).unwrap();
    assert_eq!(files.library.arrival_of(&Pack { id: Some(8), ..heist() }), Arrival::New);
    assert_eq!(
        files.library.arrival_of(&Pack { id: None, levels: vec![named("Other", 5)], ..heist() }),
        Arrival::New
    );
}

#[test]
fn a_packs_name_is_never_a_path_and_a_file_that_cannot_be_read_is_never_replaced() {
    let (sandbox, mut files) = with_ann();
    let pack = Pack { name: "../../CON".into(), ..heist() };
    files.library.add_pack(pack.clone(), None).unwrap();
    let newer = sandbox.write("我的 datas/packs/pack-CON/02.txt", "tank-battle level 99\n");
    let mut files = restart(files);
    let (id, _) = files.library.packs().next().unwrap();
    files.replace_pack(id, pack.clone()).unwrap();
    assert_eq!(packs(&FileManager::inspect(sandbox.datas())), [pack]);
    assert_eq!(fs::read_to_string(newer).unwrap(), "tank-battle level 99\n");
}

#[test]
fn a_process_killed_while_changing_a_pack_leaves_one_whole_edition() {
    let levels_of = |edition: u32| {
        Vec::from_iter((0..3 + edition % 4).map(|index| duel_number(edition + index)))
    };
    if_to_be_killed(|files| {
        let (id, folder) = files.library.packs().next().unwrap();
        let next = folder.pack.edition + 1;
        let change = |pack: &mut Pack| {
            pack.levels = levels_of(next);
            Ok(())
        };
        files.edit_pack(id, change).unwrap();
        next
    });
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    files.library.add_pack(Pack { levels: levels_of(1), ..heist() }, Some(PlayerId(1))).unwrap();
    drop(files);
    for kill in 0..60 {
        let last = kill_after(kill * 171, &sandbox);
        let mut files = FileManager::open(sandbox.datas());
        let [pack] = &packs(&files)[..] else { panic!("not one pack") };
        assert_eq!((told(&mut files), &pack.levels), (String::new(), &levels_of(pack.edition)));
        assert!([last, last + 1].contains(&pack.edition));
        let (id, _) = files.library.packs().next().unwrap();
        files.log_in(PlayerId(1), "").unwrap();
        assert_eq!(files.may_delete_pack(id), Ok(()), "every file is still known as the game's");
    }
}

#[test]
fn a_pack_follows_the_edits_of_its_makers_own_level() {
    let (_sandbox, mut files) = with_ann();
    let custom = files.profile_mut().push_custom(&heist().levels[1], Maker::Player).unwrap();
    files.library.add_pack(heist(), Some(files.player().id())).unwrap();
    files.library.add_pack(heist(), None).unwrap();
    files.change_custom(custom, |profile| profile.replace_custom(custom, &duel())).unwrap();
    let mut both = packs(&restart(files));
    both.sort_by_key(|pack| pack.edition);
    let [own, sent] = &both[..] else { panic!("not two packs") };
    assert_eq!((&own.levels[1], own.edition, sent), (&duel(), 2, &heist()));
}

#[test]
fn a_folder_is_encoded_imported_and_updated_by_code_or_by_itself() {
    let sandbox = Sandbox::new();
    let write = |file: &str, level: &Level| {
        sandbox.write(&format!("Ann's Heist/{file}"), write_level(level))
    };
    let levels = heist().levels;
    for (file, level) in ["1.txt", "2.txt", "10.txt"].into_iter().zip(&levels) {
        write(file, level);
    }
    sandbox.write("Ann's Heist/won.replay", write_replay(&win(&levels[0], 0).0));
    sandbox.write("Ann's Heist/lost.replay", write_replay(&loss(&levels[1]).0));
    let encoded = sandbox.run(["encode", "Ann's Heist"]);
    assert!(encoded.err.contains("The run of “Hall” is left out"));
    let (encoded_says, code) = (encoded.err.clone(), encoded.success());
    assert_eq!(
        sandbox.run(["import", code.trim()]).success(),
        "Imported pack “Ann's Heist”. Levels: 3.\n"
    );
    assert!(
        sandbox.run_with_input(["import", "-"], code.clone()).success().contains("here already")
    );
    let stored = || packs(&FileManager::inspect(sandbox.datas()));
    assert_eq!(stored(), [Pack { id: None, edition: 0, author: String::new(), ..heist() }]);
    assert!(
        sandbox
            .run(["decode", code.trim()])
            .success()
            .starts_with("tank-battle pack 1\nname Ann's Heist\n")
    );
    sandbox.run(["check".as_ref(), sandbox.datas().as_os_str()]).success();

    let about = |edition| format!("tank-battle pack 1\nname Heist\nid 7\nedition {edition}\nend\n");
    sandbox.write("Ann's Heist/about.pack", about(1));
    let first = sandbox.run(["encode", "Ann's Heist"]);
    assert!(!first.err.contains("about.pack") && encoded_says.contains("about.pack"));
    sandbox.run(["import", first.success().trim()]).success();
    write("2.txt", &named("Hall", 8));
    sandbox.write("Ann's Heist/about.pack", about(2));
    let update = sandbox.run(["encode", "Ann's Heist"]).success();
    assert!(
        sandbox
            .run(["import", update.trim()])
            .success()
            .contains("Changed, with no record yet: Hall")
    );
    write("10.txt", &named("Safe", 9));
    sandbox.write("Ann's Heist/about.pack", about(3));
    assert!(
        sandbox
            .run(["import", "Ann's Heist"])
            .success()
            .contains("Changed, with no record yet: Safe")
    );
    assert_eq!(
        Vec::from_iter(stored().into_iter().map(|pack| pack.levels)),
        [levels.clone(), vec![levels[0].clone(), named("Hall", 8), named("Safe", 9)]]
    );

    assert!(sandbox.run(["import", &code[..code.len() - 9]]).failure().contains("cut short"));
    assert!(sandbox.run(["import", &write_code(&duel(), None)]).failure().contains("not a pack"));
    fs::create_dir(sandbox.path("empty")).unwrap();
    assert!(sandbox.run(["encode", "empty"]).failure().contains("has no level"));
}

#[test]
fn an_imported_folder_keeps_its_name_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("Ann's Heist/1.txt", DUEL);
    assert!(sandbox.run(["import", "Ann's Heist"]).success().contains("“Ann's Heist”"));
    assert_eq!(packs(&FileManager::inspect(sandbox.datas()))[0].name, "Ann's Heist");
}
