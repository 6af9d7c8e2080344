//! Players, records, custom levels and drafts, through `FileManager` and across restarts.

use crate::files::samples::*;
use crate::support::Sandbox;
use crate::support::packs;
use std::fs;
use tank_battle::classic;
use tank_battle::classic::Rules;
use tank_battle::file_manager::Export;
use tank_battle::file_manager::format::{self, Problem, TextError};
use tank_battle::file_manager::*;
use tank_battle::game::LevelData;
use tank_battle::lang::{Lang, Say};
use tank_battle::run::{Ending, Level, LevelKind, Outcome, Replay};
use tank_battle::seat::Players;
use tank_battle::series::{self, Campaign};

/// A new folder in which Ann is logged in.
pub fn with_ann() -> (Sandbox, FileManager) {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    (sandbox, files)
}

/// Closes the game and starts it again, with the last player logged in.
pub fn restart(files: FileManager) -> FileManager {
    let path = files.path().to_owned();
    drop(files);
    let mut files = FileManager::open(path);
    if let Some(id) = files.settings.last_player {
        _ = files.log_in(id, "");
    }
    files
}

pub fn told(files: &mut FileManager) -> String {
    let notices = files.take_notices().into_iter().map(|notice| notice.say(Lang::En));
    notices.collect::<Vec<_>>().join("\n").replace('\\', "/")
}

/// Records a run of whoever is playing, and says whether that has changed their record.
pub fn record_run(
    files: &mut FileManager,
    level: &Level,
    outcome: &Outcome,
    replay: Option<Replay>,
) -> (bool, Result<(), Error>) {
    let key = level.record_key(outcome.rules, outcome.players);
    let (id, before) = (files.player().id(), files.player().record(key));
    let saved = series::record_run(files, id, level, outcome, replay);
    (files.player().record(key) != before, saved)
}

pub fn play(files: &mut FileManager, level: &Level, wait: u32) -> (bool, Result<(), Error>) {
    let (replay, outcome) = win(level, wait);
    record_run(files, level, &outcome, Some(replay))
}

pub fn custom_names(files: &FileManager) -> Vec<&str> {
    let levels = files.player().customs().iter().filter_map(|custom| custom.level().ok());
    levels.map(|level| level.names().0).collect()
}

#[test]
fn the_best_run_is_kept_across_a_restart() {
    let (_sandbox, mut files) = with_ann();
    let (level, key) = (duel(), duel().fingerprint());
    assert_eq!(
        record_run(&mut files, &level, &loss(&level).1, Some(loss(&level).0)),
        (false, Ok(()))
    );
    let new_records = [5, 2, 2, 9].map(|wait| play(&mut files, &level, wait).0);
    assert_eq!(new_records, [true, true, false, false]);
    let mut files = restart(files);
    let (replay, outcome) = win(&level, 2);
    assert_eq!(files.player().record(key), Some(Record::from(&outcome)));
    assert_eq!(files.profile().best_replay(key), Ok(replay));
    assert_eq!(told(&mut files), "");
}

#[test]
fn a_password_is_needed_and_only_its_hash_is_stored() {
    let (sandbox, mut files) = with_ann();
    let id = files.player().id();
    files.players.set_password("秘密 word").unwrap();
    let text = fs::read_to_string(sandbox.datas().join("players/1.txt")).unwrap();
    assert!(text.contains("\npassword $argon2id$") && !text.contains("秘密"));
    let mut files = restart(files);
    assert!(files.profile().is_guest());
    assert_eq!(files.log_in(id, "秘密"), Err(Error::WrongPassword));
    assert_eq!((files.log_in(id, "秘密 word"), files.player().name()), (Ok(()), "Ann"));
}

#[test]
fn an_odd_name_is_kept_exactly_or_refused_with_the_reason() {
    let (sandbox, mut files) = with_ann();
    let kept = ["../x", "CON", "end", "# a", "🙂👨‍👩‍👧", "a  b", "password x", &"名".repeat(40)];
    kept.iter().for_each(|name| files.register(name, "").unwrap());
    for (name, why) in [
        ("a\nend", Error::Name(TextError::Control)),
        ("a\u{2028}b", Error::Name(TextError::Control)),
        ("  ", Error::Name(TextError::Empty)),
        (&"名".repeat(41), Error::Name(TextError::TooLong(40))),
        (" Ann ", Error::NameTaken),
    ] {
        assert_eq!(files.register(name, ""), Err(why.clone()));
        assert_eq!(files.players.rename(name), Err(why));
    }
    files.players.rename("../../y").unwrap();
    let files = restart(files);
    let names: Vec<_> = files.players.all().skip(1).map(PlayerData::name).collect();
    assert_eq!(names, [&kept[..7], &["../../y"]].concat());
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn a_deleted_player_leaves_nothing_but_a_used_id() {
    let (sandbox, mut files) = with_ann();
    play(&mut files, &duel(), 0).1.unwrap();
    files.delete_player().unwrap();
    let left: Vec<_> = snapshot(&sandbox.datas().join("players")).into_keys().collect();
    assert_eq!(left, [sandbox.datas().join("players/1.deleted")]);
    let mut files = restart(files);
    files.register("Ann", "").unwrap();
    assert_eq!((files.players.all().count(), files.player().id()), (1, PlayerId(2)));
}

#[test]
fn a_guest_who_registers_keeps_records_runs_levels_and_drafts() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    play(&mut files, &duel(), 1).1.unwrap();
    let edits = Some(files.profile_mut().add_custom(&duel()).unwrap());
    let draft = Draft { id: files.profile_mut().new_draft(), level: duel_number(1), edits };
    files.profile_mut().save_draft(draft.clone()).unwrap();
    assert_eq!(files.profile().best_replay(duel().fingerprint()), Ok(win(&duel(), 1).0));
    files.register("Ann", "").unwrap();
    let mut files = restart(files);
    assert_eq!((files.stars(files.player()), files.profile().drafts()), (3, &[draft][..]));
    assert_eq!(files.profile().best_replay(duel().fingerprint()), Ok(win(&duel(), 1).0));
    files.players.play_as_guest();
    assert!(files.profile().drafts().is_empty() && files.player().customs().is_empty());
}

#[test]
fn a_guests_invalid_drafts_outlive_the_game() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    let levels = [LevelData::default().into(), classic::Stage::default().into(), duel()];
    let drafts =
        levels.map(|level| Draft { id: files.profile_mut().new_draft(), level, edits: None });
    drafts.iter().for_each(|draft| files.profile_mut().save_draft(draft.clone()).unwrap());
    let mut files = restart(files);
    files.profile_mut().delete_draft(drafts[2].id).unwrap();
    assert!(drafts.iter().all(|draft| draft.id != files.profile_mut().new_draft()));
    assert_eq!(restart(files).profile().drafts(), [drafts[1].clone(), drafts[0].clone()]);
}

#[test]
fn a_draft_stays_tied_to_its_level_through_a_rename_and_a_restart() {
    let (_sandbox, mut files) = with_ann();
    let [first, second] =
        [1, 2].map(|number| files.profile_mut().add_custom(&duel_number(number)).unwrap());
    let draft = Draft { id: files.profile_mut().new_draft(), level: duel(), edits: Some(second) };
    files.profile_mut().save_draft(draft).unwrap();
    files.profile_mut().rename_custom(second, "Second").unwrap();
    files.profile_mut().delete_custom(first).unwrap();
    let mut files = restart(files);
    let edited = files.profile().drafts()[0].edits.unwrap();
    assert_eq!(files.player().custom(edited).unwrap().level().unwrap().names().0, "Second");
    assert_eq!(files.profile().drafts()[0].level.names().0, "Second");
    files.profile_mut().delete_custom(edited).unwrap();
    assert_eq!(restart(files).profile().drafts()[0].edits, None);
}

#[test]
fn a_rename_keeps_a_levels_record_and_an_edit_clears_it() {
    let (_sandbox, mut files) = with_ann();
    let id = files.profile_mut().add_custom(&duel()).unwrap();
    play(&mut files, &duel(), 0).1.unwrap();
    files.profile_mut().rename_custom(id, "Mine").unwrap();
    assert_eq!(files.profile_mut().add_custom(&duel()), Ok(id));
    let copy = files.profile_mut().copy_custom(id, "Copy").unwrap();
    assert_eq!((custom_names(&files), files.stars(files.player())), (vec!["Mine", "Copy"], 3));
    files.profile_mut().delete_custom(copy).unwrap();
    files.profile_mut().replace_custom(id, &duel_number(1)).unwrap();
    let files = restart(files);
    assert_eq!((custom_names(&files), files.stars(files.player())), (vec!["Duel"], 0));
    assert!(
        files.player().record(duel().fingerprint()).is_some(),
        "an absent level's record stays"
    );
}

#[test]
fn a_star_opens_two_levels_a_won_stage_one_and_none_locks_again() {
    let (sandbox, mut files) = with_ann();
    let open = |files: &FileManager| LevelKind::ALL.map(|m| Campaign::of(files, m).open_levels());
    assert_eq!(open(&files), [1, 1]);
    let (level, stage) = (
        files.library.campaign(LevelKind::Ricochet)[0].clone(),
        files.library.campaign(LevelKind::Classic)[0].clone(),
    );
    let lost = Outcome { score: 900, ..loss(&stage).1 };
    assert_eq!((record_run(&mut files, &stage, &lost, None).0, open(&files)), (true, [1, 1]));
    let won = Outcome { score: 800, ending: Ending::Classic(classic::Ending::Cleared), ..lost };
    assert!(
        record_run(&mut files, &stage, &won, None).0
            && record_run(&mut files, &level, &win(&duel(), 0).1, None).0
    );
    [5000, 40].into_iter().for_each(|total| {
        files.profile_mut().record_classic_total(Rules::Usual, Players::One, total).unwrap()
    });
    // The level that was won now plays differently, so its record no longer counts.
    let first =
        &list_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/datas/levels").as_ref()).unwrap()[0];
    fs::create_dir(sandbox.datas().join("levels")).unwrap();
    fs::write(sandbox.datas().join("levels").join(first.file_name().unwrap()), DUEL).unwrap();
    let files = restart(files);
    assert_eq!(files.library.campaign(LevelKind::Ricochet)[0], duel());
    assert_eq!(
        (open(&files), files.player().classic_total(Rules::Usual, Players::One)),
        ([3, 2], 5000)
    );
}

#[test]
fn a_damaged_or_missing_campaign_file_is_named_and_the_embedded_copy_serves() {
    let sandbox = Sandbox::new();
    let shipped =
        list_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/datas/levels").as_ref()).unwrap();
    let name = |index: usize| shipped[index].file_name().unwrap().to_str().unwrap();
    for (index, file) in shipped.iter().enumerate().skip(3) {
        sandbox.write(&format!("d/levels/{}", name(index)), fs::read(file).unwrap());
    }
    sandbox.write(&format!("d/levels/{}", name(0)), "garbage");
    sandbox.write(&format!("d/levels/{}", name(1)), DUEL.replace("300 5", "300 0"));
    sandbox.write("d/levels/100-mine.txt", DUEL);
    let before = snapshot(&sandbox.path("d/levels"));
    let mut files = FileManager::open(sandbox.path("d"));
    assert_eq!(
        files.library.campaign(LevelKind::Ricochet),
        [shipped_campaign(LevelKind::Ricochet), &[duel()]].concat()
    );
    let told = told(&mut files);
    let causes = [":1: The first line", ":5: The player has no bullets", ": No such file"];
    assert_eq!(told.lines().count(), 3, "{told}");
    assert!(
        (0..3).all(|index| told.contains(&format!("{}{}", name(index), causes[index]))),
        "{told}"
    );
    assert_eq!(snapshot(&sandbox.path("d/levels")), before);
}

#[test]
fn any_folder_of_levels_is_a_pack_in_numeric_order() {
    let sandbox = Sandbox::new();
    sandbox.write("d/packs/我的/10.txt", DUEL.replace("300 5", "300 0"));
    sandbox.write("d/packs/我的/2.TXT", gbk(OLD_LEVEL_2));
    sandbox.write("d/packs/我的/3 plain.txt", "00000000000000000000000000\n".repeat(26));
    sandbox.write("d/packs/我的/4.txt", "tank-battle level 1\noops");
    let mut files = FileManager::open(sandbox.path("d"));
    let [pack] = &packs(&files)[..] else { panic!() };
    let levels = pack.levels.iter().map(|level| (level.names().0, level.faults().is_empty()));
    assert_eq!(Vec::from_iter(levels), [("小桥", true), ("3 plain", true), ("Duel", false)]);
    assert_eq!(pack.name, "我的");
    assert!(told(&mut files).contains("4.txt:2: Unknown keyword “oops”"));
}

#[test]
fn an_export_has_a_safe_name_overwrites_nothing_and_can_be_dropped_again() {
    let (sandbox, files) = with_ann();
    let mut level = duel();
    level.rename("../../CON");
    let (replay, _) = win(&level, 0);
    let paths = [
        files.library.export(&Export::Level(level.clone()).file().unwrap()),
        files.library.export(&Export::Level(level.clone()).file().unwrap()),
        files.library.export(&Export::Replay(replay.clone()).file().unwrap()),
    ];
    let names = ["level-CON.txt", "level-CON-2.txt", "level-CON.replay"];
    let [first, _, run] = names.map(|name| sandbox.datas().join("exports").join(name));
    assert_eq!(paths, names.map(|name| Ok(first.with_file_name(name))));
    let Ok(Incoming::Levels { found, damaged }) = Incoming::of_path(&first) else { panic!() };
    let [Found { level: read, proof: None, unchecked: false, .. }] = &found[..] else { panic!() };
    assert_eq!((read, damaged), (&level, Vec::new()));
    let Ok(Incoming::Replay(packed)) = Incoming::of_path(&run) else { panic!() };
    assert_eq!(packed.unpack(), Ok(replay));
}

#[test]
fn the_game_never_saves_more_levels_than_it_opens() {
    let sandbox = Sandbox::new();
    let line = format!("c_level {}\n", format::write_code(&duel(), None));
    let player =
        |levels| format!("tank-battle player 1\nid 1\nname Ann\n{}end\n", line.repeat(levels));
    sandbox.write("d/players/1.txt", player(5000));
    let mut files = FileManager::open(sandbox.path("d"));
    files.log_in(PlayerId(1), "").unwrap();
    assert_eq!(
        files.profile_mut().add_custom(&duel_number(1)),
        Err(Problem::TooManyLevels(5000).into())
    );
    assert_eq!(
        format::parse_player(&player(5001)).unwrap_err().problem,
        Problem::TooManyLevels(5000)
    );
}
