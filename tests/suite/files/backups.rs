//! Backups, and other folders of this game's: all of one comes in, and nothing here is lost.

use crate::files::packs::{heist, named};
use crate::files::samples::*;
use crate::files::saves::{custom_names, play, record_run, restart, told, with_ann};
use crate::support::{Sandbox, packs};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tank_battle::classic::Rules;
use tank_battle::file_manager::format::{write_level, write_player};
use tank_battle::file_manager::*;
use tank_battle::lang::Lang::En;
use tank_battle::lang::Say;
use tank_battle::math::Ticks;
use tank_battle::run::{Author, Outcome, Replay, Sight};
use tank_battle::seat::Players;

fn text_of(files: &mut FileManager) -> String {
    String::from_utf8(files.backup("2027-03-01".parse().unwrap()).unwrap().bytes).unwrap()
}

/// Imports a backup with this `text`, and gives the summary.
fn take_in(files: &mut FileManager, text: &str) -> String {
    let elsewhere = Sandbox::new();
    let summary = import(files, &elsewhere.write("a.backup", text)).unwrap();
    summary.say(En)
}

fn names(files: &FileManager) -> Vec<&str> {
    files.players.all().map(PlayerData::name).collect()
}

/// Every file under `folder`, with its bytes.
fn all_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let of = |path: PathBuf| {
        if path.is_dir() { all_in(&path) } else { vec![(path.clone(), fs::read(path).unwrap())] }
    };
    list_folder(folder).unwrap().into_iter().flat_map(of).collect()
}

fn add_draft(files: &mut FileManager, name: &str, edits: Option<CustomId>) {
    let id = files.profile_mut().new_draft();
    files.profile_mut().save_draft(Draft { id, level: named(name, 50), edits }).unwrap();
}

/// Ann has one of everything, Bob has a password, and the guest has a win.
fn a_full_folder() -> (Sandbox, FileManager) {
    let (sandbox, mut files) = with_ann();
    files.register("Bob", "secret").unwrap();
    files.players.play_as_guest();
    play(&mut files, &duel_number(9), 0).1.unwrap();
    files.log_in(PlayerId(1), "").unwrap();
    let own = files.profile_mut().push_custom(&duel(), Maker::Player).unwrap();
    add_draft(&mut files, "Sketch", Some(own));
    play(&mut files, &duel(), 5).1.unwrap();
    let (run, outcome) = assisted_win(&duel_number(3), 0);
    record_run(&mut files, &duel_number(3), &outcome, Some(run)).1.unwrap();
    let (run, outcome) = win(&duel(), 1);
    let profile = files.profile_mut();
    profile.meet(&[Sight::Base, Sight::Mines]).unwrap();
    profile
        .keep_friends_run(&Replay { author: Author::Person("../小明".into()), ..run }, &outcome)
        .unwrap();
    profile.record_match(true).unwrap();
    profile.record_classic_total(Rules::Usual, Players::Two, 900).unwrap();
    profile.end_arcade_run(Players::One, ArcadeScore { score: 70, stages: 1 }).unwrap();
    profile.put_arcade_run_aside(Players::One, ArcadeRun { stage: 2, ..ArcadeRun::NEW }).unwrap();
    profile.mark_calendar("2027-02-28".parse().unwrap(), &duel()).unwrap();
    profile.record_depth(4, 11, &duel()).1.unwrap();
    profile.record_splits(MarathonLevels::All, &[Ticks(90)]).1.unwrap();
    profile.put_gauntlet_run_aside(GauntletRun::new(GauntletKind::Endless(3))).unwrap();
    let friends = files.take_pack(heist()).unwrap();
    files.replace_pack(friends, Pack { edition: 4, in_order: true, ..heist() }).unwrap();
    files.library.add_pack(Pack { name: "Mine".into(), ..heist() }, Some(PlayerId(1))).unwrap();
    files.settings.change(|settings| settings.volume = 20).unwrap();
    (sandbox, files)
}

#[test]
fn an_empty_folder_becomes_all_that_the_backup_or_its_folder_holds() {
    let (sandbox, mut theirs) = a_full_folder();
    let text = text_of(&mut theirs);
    for source in [sandbox.write("a.backup", &text), sandbox.datas()] {
        let (empty, before) = (Sandbox::new(), all_in(&sandbox.datas()));
        let mut files = FileManager::open(empty.datas());
        let summary = import(&mut files, &source).unwrap().say(En);
        assert!(
            summary.contains("Imported player “Ann”. Stars: 6. Custom levels: 1."),
            "{summary}"
        );
        files.log_in(PlayerId(1), "").unwrap();
        let mut files = restart(files);
        assert_eq!(told(&mut files), "");
        assert_eq!(write_player(files.player()), write_player(theirs.player()));
        assert_eq!(files.profile().drafts(), theirs.profile().drafts());
        assert_eq!(packs(&files), packs(&theirs));
        assert_eq!(text_of(&mut files), text);
        assert_eq!(all_in(&sandbox.datas()), before);
    }
}

#[test]
fn an_import_that_is_killed_at_any_moment_is_finished_by_the_next() {
    let (home, mut theirs) = a_full_folder();
    let text = text_of(&mut theirs);
    let (backup, mut cut_short) = (home.write("a.backup", &text), 0);
    for kill in 0..40 {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command();
        command.arg("import").arg(&backup).stdout(Stdio::null()).stderr(Stdio::null());
        let mut victim = command.spawn().unwrap();
        // By the files that are there, since a time would miss on a slower or a faster disk.
        let written = || files_in(&sandbox.datas());
        while written() <= kill / 2 && victim.try_wait().unwrap().is_none() {}
        victim.kill().unwrap();
        cut_short += u32::from(!victim.wait().unwrap().success());

        let mut files = FileManager::open(sandbox.datas());
        // A new player's spare copy is written first, and may be all there is.
        let told = told(&mut files);
        assert!(
            told.is_empty() || told.contains("continues from the previous good save"),
            "{told}"
        );
        import(&mut files, &backup).unwrap();
        assert_eq!(names(&files), ["Ann", "Bob"], "kill {kill}");
        // An id whose runs were written before the kill is not given again.
        let ann = files.players.all().next().unwrap().id();
        files.log_in(ann, "").unwrap();
        let names_an_id = |line: &&str| {
            ["| id ", "| last_player ", "| maker "].iter().any(|it| line.starts_with(it))
        };
        let ours = text_of(&mut files);
        let [ours, theirs] =
            [&ours, &text].map(|it| Vec::from_iter(it.lines().filter(|line| !names_an_id(line))));
        assert_eq!(ours, theirs, "kill {kill}");
    }
    assert!(cut_short > 0);
}

/// How many files lie under `folder`, while they come and go.
fn files_in(folder: &Path) -> usize {
    let count = |path: &PathBuf| if path.is_dir() { files_in(path) } else { 1 };
    list_folder(folder).unwrap_or_default().iter().map(count).sum()
}

#[test]
fn taking_it_in_again_or_where_it_came_from_changes_nothing() {
    let (home, mut theirs) = a_full_folder();
    let text = text_of(&mut theirs);
    let (sandbox, mut files) = with_ann();
    files.players.set_password("mine").unwrap();
    take_in(&mut files, &text);
    assert_eq!(names(&files), ["Ann", "Ann (2)", "Bob"]);
    for (sandbox, files) in [(&sandbox, &mut files), (&home, &mut theirs)] {
        let before = all_in(&sandbox.datas());
        assert!(take_in(files, &text).starts_with("Levels and players imported before"));
        assert_eq!(all_in(&sandbox.datas()), before);
    }
}

#[test]
fn one_player_on_two_computers_gets_the_better_of_each_thing_and_loses_none() {
    let ((_here, mut files), (_there, mut theirs)) = (with_ann(), with_ann());
    for (files, name, waits) in [(&mut files, "Here", [1, 9]), (&mut theirs, "There", [9, 1])] {
        play(files, &duel_number(1), waits[0]).1.unwrap();
        play(files, &duel_number(2), waits[1]).1.unwrap();
        files.profile_mut().add_custom(&named(name, 3)).unwrap();
        add_draft(files, name, None);
        files.settings.change(|settings| settings.volume = waits[0] as u8).unwrap();
        files.library.add_pack(Pack { author: name.into(), ..heist() }, Some(PlayerId(1))).unwrap();
    }
    assert!(
        take_in(&mut files, &text_of(&mut theirs))
            .contains("Added new scores or levels to player “Ann”")
    );
    let files = restart(files);
    for level in [1, 2].map(duel_number) {
        let (run, outcome) = win(&level, 1);
        assert_eq!(files.player().record(level.fingerprint()), Some(Record::from(&outcome)));
        assert_eq!(files.profile().best_replay(level.fingerprint()), Ok(run));
    }
    assert_eq!((names(&files), custom_names(&files)), (vec!["Ann"], vec!["Here", "There"]));
    assert_eq!(
        (files.profile().drafts().len(), files.library.packs_of(PlayerId(1)).count()),
        (2, 2)
    );
    assert_eq!(files.settings.volume, 1);
}

#[test]
fn a_medal_that_only_the_worse_record_proves_is_kept() {
    let ((_here, mut files), (_there, mut theirs)) = (with_ann(), with_ann());
    let (run, fast) = win(&duel(), 0);
    record_run(&mut files, &duel(), &Outcome { shots: 2, wasted_shots: 1, ..fast }, Some(run))
        .1
        .unwrap();
    play(&mut theirs, &duel(), 9).1.unwrap();
    take_in(&mut files, &text_of(&mut theirs));
    let clears = files.player().clears(&duel(), duel().fingerprint());
    assert_eq!(clears, Some(Clears { fastest: Some(fast.ticks), without_waste: true }));
}

#[test]
fn a_password_guards_its_player_on_both_sides() {
    for (here, there) in [("mine", ""), ("", "theirs"), ("mine", "theirs")] {
        let ((_here, mut files), (_there, mut theirs)) = (with_ann(), with_ann());
        files.players.set_password(here).unwrap();
        theirs.players.set_password(there).unwrap();
        play(&mut theirs, &duel(), 0).1.unwrap();
        take_in(&mut files, &text_of(&mut theirs));
        for (id, own, other, has_won) in [(1, here, there, false), (2, there, here, true)] {
            assert_eq!(files.log_in(PlayerId(id), other).is_ok(), own.is_empty());
            files.log_in(PlayerId(id), own).unwrap();
            assert_eq!(files.player().has_won(&duel()), has_won);
        }
    }
}

#[test]
fn a_change_that_failed_to_save_is_in_the_backup() {
    let (sandbox, mut theirs) = with_ann();
    sandbox.write("我的 datas/players/1", "");
    assert!(matches!(play(&mut theirs, &duel(), 0).1, Err(Error::Unsaved(_))));
    let (_here, mut files) = with_ann();
    take_in(&mut files, &text_of(&mut theirs));
    assert_eq!(files.profile().best_replay(duel().fingerprint()), Ok(win(&duel(), 0).0));
}

#[test]
fn a_level_added_to_the_campaign_arrives_as_a_pack() {
    let (there, here) = (Sandbox::new(), Sandbox::new());
    there.write("我的 datas/levels/99-extra.txt", write_level(&duel()));
    let (mut theirs, mut files) =
        (FileManager::open(there.datas()), FileManager::open(here.datas()));
    let text = text_of(&mut theirs);
    for (files, count) in [(&mut files, 1), (&mut theirs, 0)] {
        take_in(files, &text);
        assert_eq!(files.library.levels_of_packs().filter(|&it| *it == duel()).count(), count);
    }
}

#[test]
fn names_in_it_stay_text_and_a_damaged_part_is_named_by_its_line() {
    let (_there, mut theirs) = a_full_folder();
    let text = text_of(&mut theirs)
        .replace("name Mine", "name ../../out")
        .replace("name Bob", "name /tmp/x");
    let text = text.replacen("| rules ", "| rules x", 1);
    let line = text.lines().position(|line| line.contains("rules x")).unwrap() + 1;
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    let summary = take_in(&mut files, &text);
    assert!(summary.contains(&format!("a.backup:{line}: ")), "{summary}");
    assert_eq!(names(&files), ["Ann", "/tmp/x"]);
    assert!(sandbox.datas().join("packs/out/01.txt").exists());
    assert_eq!(list_folder(&sandbox.path("")), Ok(vec![sandbox.datas()]));
}

#[test]
fn a_backup_that_is_cut_short_newer_or_past_a_limit_changes_nothing() {
    let (sandbox, mut files) = with_ann();
    let (text, before) = (text_of(&mut a_full_folder().1), all_in(&sandbox.datas()));
    let many = |part: &str, count| format!("tank-battle backup 1\n{}end\n", part.repeat(count));
    for (text, words) in [
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("backup 1", "backup 2", 1), "newer version"),
        (many("player\n", 2001), "at most 2000"),
        (many("draft\n", 100_001), "100000 parts"),
    ] {
        let error = import(&mut files, &sandbox.write("a.backup", text)).unwrap_err().say(En);
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(all_in(&sandbox.datas()), before);
}

#[test]
fn the_command_line_takes_in_a_backup_of_more_than_a_level_files_size() {
    let (sandbox, mut theirs) = with_ann();
    let padding = format!("# {}\n", "x".repeat(2 << 20));
    let file = sandbox
        .write("a.backup", text_of(&mut theirs).replacen("player\n", &(padding + "player\n"), 1));
    let here = Sandbox::new();
    assert!(
        here.run(["import".as_ref(), file.as_os_str()]).success().contains("Imported player “Ann”")
    );
}

fn large_pack() -> Pack {
    Pack { levels: (0..40).map(duel_number).collect(), proofs: Default::default(), ..heist() }
}

#[test]
fn a_large_pack_is_written_a_few_files_at_a_time_or_else_by_the_next_start() {
    for is_patient in [true, false] {
        let (sandbox, mut files) = with_ann();
        files.take_pack(large_pack()).unwrap();
        let last = sandbox.datas().join("packs/Ann-s-Heist/40.txt");
        assert!(files.is_catching_up() && files.has_unsaved() && !last.exists());
        if is_patient {
            (0..2).for_each(|_| files.catch_up().unwrap());
            assert!(!files.has_unsaved() && last.exists());
        }
        assert_eq!(packs(&restart(files)), [large_pack()]);
    }
}

#[test]
fn a_pack_that_could_not_be_written_whole_can_be_deleted() {
    let (sandbox, mut files) = with_ann();
    let id = files.take_pack(large_pack()).unwrap();
    let folder = sandbox.datas().join("packs/Ann-s-Heist");
    fs::create_dir(folder.join("20.txt")).unwrap();
    assert!(matches!(files.catch_up(), Err(Error::Unsaved(_))) && !files.is_catching_up());
    fs::remove_dir(folder.join("20.txt")).unwrap();
    sandbox.write("我的 datas/players/1", "");
    play(&mut files, &duel(), 0).1.unwrap_err();
    assert!(matches!(files.delete_pack(id), Err(Error::Unsaved(_))), "the run still waits");
    assert!(!folder.exists());
}

#[test]
fn strangers_who_took_the_suggested_name_stay_two_and_each_is_known_again() {
    let [(_here, mut files), (_there, mut theirs)] = [1, 2].map(|number| {
        let sandbox = Sandbox::new();
        let mut files = FileManager::open(sandbox.datas());
        files.register("Player 1", "").unwrap();
        play(&mut files, &duel_number(number), 0).1.unwrap();
        (sandbox, files)
    });
    take_in(&mut files, &text_of(&mut theirs));
    play(&mut theirs, &duel(), 0).1.unwrap();
    take_in(&mut files, &text_of(&mut theirs));
    assert_eq!(names(&files), ["Player 1", "Player 1 (2)"]);
    assert_eq!(Vec::from_iter(files.players.all().map(|it| it.has_won(&duel()))), [false, true]);
}

#[test]
fn a_player_who_comes_back_without_their_forgotten_password_has_their_packs() {
    let (_sandbox, mut files) = with_ann();
    files.players.set_password("forgotten").unwrap();
    files.library.add_pack(heist(), Some(PlayerId(1))).unwrap();
    let text = text_of(&mut files);
    let text: String =
        text.split_inclusive('\n').filter(|it| !it.starts_with("| password")).collect();
    (0..2).for_each(|_| drop(take_in(&mut files, &text)));
    assert_eq!([1, 2].map(|id| files.library.packs_of(PlayerId(id)).count()), [1, 1]);
}

#[test]
fn a_pack_by_hand_neither_replaces_a_friends_copy_nor_is_left_out_for_it() {
    for edition in [2, 4] {
        let (there, (_here, mut files)) = (Sandbox::new(), with_ann());
        let about = Pack { edition, ..heist().without_levels() };
        there.write("我的 datas/packs/x/about.pack", format::write_pack(&about, None));
        there.write("我的 datas/packs/x/door.txt", write_level(&duel()));
        files.take_pack(heist()).unwrap();
        take_in(&mut files, &text_of(&mut FileManager::open(there.datas())));
        assert_eq!(packs(&files), [heist(), Pack { levels: vec![duel()], ..about }]);
    }
}

#[test]
fn an_old_backup_hides_no_newer_draft_and_gives_no_two_packs_one_id() {
    let (_sandbox, mut files) = with_ann();
    let own = files.profile_mut().push_custom(&duel(), Maker::Player).unwrap();
    add_draft(&mut files, "Old", Some(own));
    let pack = files.library.add_pack(heist(), Some(PlayerId(1))).unwrap();
    let text = text_of(&mut files);
    let draft = Draft { level: named("New", 1), ..files.profile().drafts()[0].clone() };
    files.profile_mut().save_draft(draft.clone()).unwrap();
    files.edit_pack(pack, |pack| Ok(pack.push(duel(), None)?)).unwrap();
    (0..2).for_each(|_| drop(take_in(&mut files, &text)));
    let files = restart(files);
    assert_eq!(files.profile().drafts().len(), 2);
    assert_eq!(files.profile().drafts().iter().find(|it| it.edits.is_some()), Some(&draft));
    let mut packs = packs(&files);
    packs.sort_by_key(|pack| pack.edition);
    let [older, newer] = &packs[..] else { panic!() };
    assert!(newer.id != older.id && older.levels == heist().levels);
}
