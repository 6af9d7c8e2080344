//! The guest's progress, which is kept like a player's until someone takes a name.

use crate::files::samples::*;
use crate::files::saves::{custom_names, play, restart, told};
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::{Draft, Error, FileManager, Maker, PlayerId, Runner, list_folder};
use tank_battle::run::{Author, Replay};

const FILE: &str = "players/guest/player.txt";

fn with_a_guest_who_has_won() -> (Sandbox, FileManager) {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.profile_mut().add_custom(&duel()).unwrap();
    play(&mut files, &duel(), 3).1.unwrap();
    (sandbox, files)
}

#[test]
fn a_guests_progress_outlives_the_game_and_then_moves_to_the_first_name_taken() {
    let (sandbox, files) = with_a_guest_who_has_won();
    let has_it_all = |files: &FileManager| {
        files.profile().best_replay(duel().fingerprint()) == Ok(win(&duel(), 3).0)
            && files.stars(files.player()) == 3
    };
    let mut files = restart(files);
    assert!(files.profile().is_guest() && has_it_all(&files));
    files.register("Ann", "").unwrap();
    let mut files = restart(files);
    assert!(files.player().name() == "Ann" && has_it_all(&files));
    files.players.play_as_guest();
    assert!(files.player().is_new() && files.player().customs().is_empty());
    assert_eq!(list_folder(&sandbox.datas().join("players/guest/replays")), Ok(Vec::new()));
    assert_eq!(told(&mut files), "");
}

#[test]
fn a_guests_own_run_takes_their_new_name_and_another_guests_does_not() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    let (level, (replay, outcome)) = (duel().fingerprint(), win(&duel(), 3));
    let [nameless, ann] = ["", "Ann"].map(|name| Author::Person(name.to_owned()));
    let replay = Replay { author: nameless.clone(), ..replay };
    files.profile_mut().record_run(&duel(), &outcome, Some(replay.clone()), 0).unwrap();
    files.profile_mut().keep_friends_run(&replay, &outcome).unwrap();
    files.register("Ann", "").unwrap();
    let files = restart(files);
    assert_eq!(files.profile().kept_run(&Runner::Friend(nameless), level), Ok(replay.clone()));
    assert_eq!(files.profile().best_replay(level), Ok(Replay { author: ann, ..replay }));
}

#[test]
fn the_guests_files_all_lie_in_the_folder_that_earlier_releases_pass_over() {
    let (sandbox, _files) = with_a_guest_who_has_won();
    let players = sandbox.datas().join("players");
    assert_eq!(list_folder(&players), Ok(vec![players.join("guest")]));
}

#[test]
fn a_guests_damaged_file_is_set_aside_and_what_can_be_read_of_it_is_kept() {
    let (sandbox, files) = with_a_guest_who_has_won();
    let file = sandbox.datas().join(FILE);
    let cut = fs::read_to_string(&file).unwrap().replace("end\n", "");
    fs::write(&file, &cut).unwrap();
    fs::remove_file(file.with_extension("bak")).unwrap();
    let mut files = restart(files);
    assert!(told(&mut files).contains("kept as player.damaged"));
    assert_eq!(fs::read_to_string(file.with_extension("damaged")).unwrap(), cut);
    assert_eq!(custom_names(&restart(files)), ["Duel"]);
}

#[test]
fn a_guests_file_from_a_newer_game_is_never_written_over() {
    let (sandbox, files) = with_a_guest_who_has_won();
    let (file, newer) = (sandbox.datas().join(FILE), "tank-battle player 99\nend\n");
    fs::write(&file, newer).unwrap();
    let mut files = restart(files);
    assert!(told(&mut files).contains("newer version"));
    play(&mut files, &duel(), 0).1.unwrap();
    assert!(files.profile().has_unwritten_runs());
    files.register("Ann", "").unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
    assert!(restart(files).profile().best_replay(duel().fingerprint()).is_ok());
}

#[test]
fn an_unsigned_level_that_comes_to_a_guest_is_a_friends() {
    let (_sandbox, files) = with_a_guest_who_has_won();
    assert_eq!(files.player().customs()[0].maker(), Maker::Friend);
}

#[test]
fn taking_a_name_frees_each_of_the_guests_files_before_it_needs_room_for_the_next() {
    let (sandbox, mut files) = with_a_guest_who_has_won();
    play(&mut files, &duel_number(1), 0).1.unwrap();
    let keys = [duel(), duel_number(1)].map(|level| level.fingerprint());
    let last = keys[0].max(keys[1]);
    let in_the_way = sandbox.datas().join(format!("players/1/replays/{last}.replay"));
    fs::create_dir_all(&in_the_way).unwrap();
    assert!(matches!(files.register("Ann", ""), Err(Error::Unsaved(_))));
    let left = || list_folder(&sandbox.datas().join("players/guest/replays")).unwrap().len();
    assert!(left() == 1 && !sandbox.datas().join(FILE).exists());
    fs::remove_dir(in_the_way).unwrap();
    files.retry().unwrap();
    let files = restart(files);
    assert!(left() == 0 && keys.iter().all(|&key| files.profile().best_replay(key).is_ok()));
}

#[test]
fn the_guests_file_stays_for_as_long_as_the_new_players_cannot_be_written() {
    let (sandbox, mut files) = with_a_guest_who_has_won();
    let in_the_way = sandbox.datas().join("players/1.txt");
    fs::create_dir(&in_the_way).unwrap();
    assert!(matches!(files.register("Ann", ""), Err(Error::Unsaved(_))));
    assert!(files.profile_mut().record_match(true).is_err());
    assert!(sandbox.datas().join(FILE).exists());
    fs::remove_dir(in_the_way).unwrap();
    files.retry().unwrap();
    assert!(!sandbox.datas().join(FILE).exists());
    assert_eq!(restart(files).player().versus().wins, 1);
}

#[test]
fn deleting_a_player_frees_their_files_while_another_change_cannot_be_saved() {
    let (sandbox, mut files) = with_a_guest_who_has_won();
    files.register("Ann", "").unwrap();
    sandbox.write("我的 datas/players/guest/drafts", "");
    let guest = files.players.profile_mut(PlayerId::GUEST);
    let id = guest.new_draft();
    guest.save_draft(Draft { id, level: duel(), edits: None }).unwrap_err();
    files.delete_player().unwrap_err();
    assert!(
        ["1", "1.txt", "1.bak"].iter().all(|it| !sandbox.datas().join("players").join(it).exists())
    );
}
