//! No save is lost: not to a kill, a cut file, a failed write or a second copy of the game.

use crate::files::samples::*;
use crate::files::saves::{custom_names, play, restart, told, with_ann};
use crate::support::Sandbox;
use crate::support::killing::{if_to_be_killed, kill_after};
use std::fs;
use std::process::Command;
use tank_battle::classic::{Kit, Rules};
use tank_battle::file_manager::format::{LARGEST_PLAYER_FILE, parse_player};
use tank_battle::file_manager::*;
use tank_battle::run::{Author, Replay};
use tank_battle::seat::Players;
use tank_battle::series::Standings;

#[test]
fn a_process_killed_while_saving_leaves_the_old_or_the_new_save_whole() {
    if_to_be_killed(|files| {
        let total = files.player().classic_total(Rules::Usual, Players::One) + 1;
        files.profile_mut().record_classic_total(Rules::Usual, Players::One, total).unwrap();
        total
    });
    let (sandbox, mut files) = with_ann();
    (0..20).for_each(|number| _ = files.profile_mut().add_custom(&duel_number(number)).unwrap());
    drop(files);
    for kill in 0..200 {
        let last = kill_after(kill * 17, &sandbox);
        let saved = |name| fs::read_to_string(sandbox.datas().join("players").join(name)).unwrap();
        let player = parse_player(&saved("1.txt")).unwrap();
        assert!(
            [last, last + 1].contains(&player.classic_total(Rules::Usual, Players::One))
                && player.customs().len() == 20
        );
        assert!(parse_player(&saved("1.bak")).is_ok());
    }
    assert_eq!(told(&mut FileManager::open(sandbox.datas())), "");
    assert_eq!(snapshot(&sandbox.datas().join("players")).len(), 2, "unfinished files are swept");
}

#[test]
fn a_kill_keeps_each_rival_with_their_run_and_the_records_of_every_mode() {
    let level = duel();
    let (run, outcome) = win(&level, 0);
    if_to_be_killed(|files| {
        let number = files.player().friends(level.fingerprint()).count() as u32 + 1;
        let author = Author::Person(format!("Friend {number}"));
        let arcade = ArcadeRun { stage: 1, score: number, kits: [Kit::FRESH; 2] };
        let profile = files.profile_mut();
        profile.keep_friends_run(&Replay { author, ..run.clone() }, &outcome).unwrap();
        profile.put_arcade_run_aside(Players::One, arcade).unwrap();
        profile.record_depth(number, 7, &level).1.unwrap();
        profile.record_match(true).unwrap();
        profile.put_gauntlet_run_aside(GauntletRun::new(GauntletKind::Endless(number))).unwrap();
        number
    });
    let (sandbox, files) = with_ann();
    drop(files);
    for kill in 0..40 {
        let last = kill_after(kill * 131, &sandbox);
        let mut files = FileManager::open(sandbox.datas());
        files.log_in(PlayerId(1), "").unwrap();
        assert_eq!(told(&mut files), "");
        let player = files.player();
        assert!(player.arcade_run(Players::One).unwrap().score >= last);
        assert!(player.challenges().deepest.as_ref().unwrap().depth >= last);
        assert!(u64::from(player.versus().wins) > kill);
        assert!(
            matches!(player.challenges().runs[0].kind, GauntletKind::Endless(seed) if seed >= last)
        );
        let table = Standings::of(&files, level.fingerprint());
        assert!(table.rows().len() >= last as usize);
        for row in table.rows() {
            let kept = row.run.as_ref().unwrap().load(&files);
            assert_eq!(kept, Ok(Replay { author: row.author.clone(), ..run.clone() }));
        }
    }
}

#[test]
fn a_player_file_cut_at_any_byte_is_set_aside_and_the_previous_one_serves() {
    let (sandbox, mut files) = with_ann();
    files.players.rename("小红").unwrap();
    files.profile_mut().add_custom(&duel()).unwrap();
    play(&mut files, &duel(), 0).1.unwrap();
    drop(files);
    let [file, aside] =
        ["1.txt", "1.damaged"].map(|name| sandbox.datas().join("players").join(name));
    let whole = fs::read(&file).unwrap();
    for length in 0..whole.trim_ascii_end().len() {
        fs::write(&file, &whole[..length]).unwrap();
        let mut files = FileManager::open(sandbox.datas());
        let told = told(&mut files);
        assert!(
            told.contains("小红 continues from the previous") && !told.contains('\n'),
            "{told}"
        );
        assert_eq!(
            Vec::from_iter(files.players.all().map(|p| (p.customs().len(), files.stars(p)))),
            [(1, 0)]
        );
        assert_eq!(fs::read(&aside).unwrap(), whole[..length]);
        fs::remove_file(&aside).unwrap();
    }
    assert_eq!(told(&mut FileManager::open(sandbox.datas())), "");
}

#[test]
fn a_newer_player_file_is_never_rewritten_set_aside_or_rolled_back() {
    let (sandbox, files) = with_ann();
    fs::write(sandbox.datas().join("players/1.txt"), "tank-battle player 9\nanything").unwrap();
    let before = snapshot(&sandbox.datas());
    let mut files = restart(files);
    assert!(told(&mut files).contains("1.txt:1: It comes from a newer version"));
    assert_eq!((files.players.all().count(), snapshot(&sandbox.datas())), (0, before));
    files.register("Bo", "").unwrap();
    assert_eq!(files.player().id(), PlayerId(2));
}

#[test]
fn a_damaged_or_huge_file_without_a_previous_one_is_left_for_its_owner_to_mend() {
    let sandbox = Sandbox::new();
    let damaged =
        sandbox.write("d/players/4.txt", "tank-battle player 1\nid 4\nname Bo\nscor\nend");
    let huge = sandbox.write("d/players/5.txt", "tank-battle player 1\n");
    let huge = fs::File::options().write(true).open(huge).unwrap();
    huge.set_len(LARGEST_PLAYER_FILE as u64 + 1).unwrap();
    let told = told(&mut FileManager::open(sandbox.path("d")));
    assert!(
        told.contains("4.txt:4: Unknown keyword") && told.contains("limit is 64 MiB"),
        "{told}"
    );
    assert!(damaged.exists() && told.lines().count() == 2);
}

#[test]
fn a_failed_write_keeps_the_progress_in_memory_until_a_retry_saves_it() {
    let (sandbox, mut files) = with_ann();
    let draft = Draft { id: files.profile_mut().new_draft(), level: duel(), edits: None };
    files.profile_mut().save_draft(draft.clone()).unwrap();
    // A file where the folder should be stops even the superuser.
    let (players, away) = (sandbox.datas().join("players"), sandbox.path("away"));
    fs::rename(&players, &away).unwrap();
    fs::write(&players, "").unwrap();
    assert!(matches!(play(&mut files, &duel(), 0), (true, Err(Error::Unsaved(_)))));
    assert!(matches!(files.profile_mut().add_custom(&duel()), Err(Error::Unsaved(_))));
    assert!(files.retry().is_err() && files.has_unsaved());
    assert_eq!(files.profile().best_replay(duel().fingerprint()), Ok(win(&duel(), 0).0));
    fs::remove_file(&players).unwrap();
    fs::rename(&away, &players).unwrap();
    assert_eq!((files.retry(), files.has_unsaved()), (Ok(()), false));
    let files = restart(files);
    assert_eq!((files.stars(files.player()), custom_names(&files)), (3, vec!["Duel"]));
    assert_eq!(files.profile().best_replay(duel().fingerprint()), Ok(win(&duel(), 0).0));
}

#[test]
fn a_drafts_file_stays_until_the_level_made_from_it_is_saved() {
    let (sandbox, mut files) = with_ann();
    let draft = Draft { id: files.profile_mut().new_draft(), level: duel(), edits: None };
    files.profile_mut().save_draft(draft.clone()).unwrap();
    let file = sandbox.datas().join("players/1.txt");
    fs::remove_file(&file).and_then(|()| fs::create_dir(&file)).unwrap();
    assert!(
        files.profile_mut().add_custom(&duel()).is_err()
            && files.profile_mut().delete_draft(draft.id).is_err()
    );
    assert!(files.profile_mut().record_match(true).is_err(), "a later save fails too");
    fs::remove_dir(&file).unwrap();
    assert_eq!(restart(files).profile().drafts(), [draft]);
}

#[cfg(unix)]
#[test]
fn an_import_that_fills_the_disk_says_so_and_can_be_done_again() {
    let sandbox = Sandbox::new();
    original_folder(&sandbox, "old");
    let game = sandbox.command();
    let mut full = Command::new("sh");
    full.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" import old --lang en --datas \"$1\""]);
    let output =
        full.arg(game.get_program()).arg(sandbox.datas()).current_dir(sandbox.path("")).output();
    let output = output.unwrap();
    assert!(output.stderr.starts_with(b"Could not save.") && output.status.code() == Some(1));
    assert!(snapshot(&sandbox.datas()).keys().all(|path| path.ends_with(".lock")));
    assert!(sandbox.run(["import", "old"]).success().contains("“小红”. Stars: 6"));
}

#[test]
fn an_unwritable_folder_lets_a_guest_play_and_a_retry_keeps_their_progress() {
    let sandbox = Sandbox::new();
    let obstacle = sandbox.write("file", "");
    let mut files = FileManager::open(obstacle.join("datas"));
    assert!(matches!(files.register("Ann", ""), Err(Error::ReadOnly(ReadOnly::Unwritable(_)))));
    assert_eq!((play(&mut files, &duel(), 0), told(&mut files)), ((true, Ok(())), String::new()));
    files.take_pack(super::packs::heist()).unwrap();
    assert!(files.retry().is_err());
    fs::remove_file(obstacle).unwrap();
    files.retry().and_then(|()| files.register("Ann", "")).unwrap();
    let files = restart(files);
    assert!(
        files.player().record(duel().fingerprint()).is_some() && files.library.packs().count() == 1
    );
}

#[test]
fn a_second_copy_plays_as_a_guest_and_changes_nothing() {
    let (sandbox, first) = with_ann();
    let before = snapshot(&sandbox.datas());
    let mut second = FileManager::open(sandbox.datas());
    assert_eq!(second.log_in(first.player().id(), ""), Err(Error::ReadOnly(ReadOnly::SecondCopy)));
    let draft = Draft { id: second.profile_mut().new_draft(), level: duel(), edits: None };
    second
        .profile_mut()
        .save_draft(draft)
        .and(second.settings.change(|settings| settings.muted = true))
        .unwrap();
    assert_eq!(play(&mut second, &duel(), 0), (true, Ok(())));
    assert_eq!(snapshot(&sandbox.datas()), before);
}

#[test]
#[cfg(unix)]
fn nothing_is_written_while_the_players_cannot_be_listed() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.datas()).unwrap();
    // Permissions do not stop root, but a link to itself does.
    std::os::unix::fs::symlink("players", sandbox.datas().join("players")).unwrap();
    let refusal = FileManager::open(sandbox.datas()).register("Ann", "");
    assert!(matches!(refusal, Err(Error::ReadOnly(ReadOnly::Unwritable(_)))), "{refusal:?}");
    assert!(sandbox.run(["players", "--json"]).failure().contains("players"));
}
