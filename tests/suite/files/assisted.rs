//! What an assisted run earns, and how it is marked wherever it goes.

use crate::files::samples::*;
use crate::files::saves::{play, record_run, restart, with_ann};
use crate::support::Sandbox;
use tank_battle::file_manager::Record;
use tank_battle::file_manager::format::{
    Proof, parse_code, parse_level, parse_replay, write_code, write_replay,
};
use tank_battle::math::Ticks;
use tank_battle::run::{Author, Replay};
use tank_battle::seat::Players;
use tank_battle::series::{Margin, Medal, Standings};

#[test]
fn it_earns_stars_and_medals_but_none_for_time() {
    let level = parse_level(&format!("{DUEL}par 60\n").replace("level 1", "level 2")).unwrap();
    let (_sandbox, mut files) = with_ann();
    let (run, outcome) = assisted_win(&level, 0);
    record_run(&mut files, &level, &outcome, Some(run.clone())).1.unwrap();
    let mut files = restart(files);
    assert_eq!(files.player().record(level.fingerprint()).unwrap().stars.count(), 3);
    assert_eq!(files.profile().best_replay(level.fingerprint()).unwrap(), run);
    assert_eq!(
        Medal::earned(files.player(), &level, Players::One),
        [Medal::Cleared, Medal::NoWaste]
    );

    play(&mut files, &level, 40).1.unwrap();
    let medals = Medal::earned(files.player(), &level, Players::One);
    assert!(medals.contains(&Medal::UnderPar(Ticks::from_seconds(60))));
}

#[test]
fn a_faster_one_ranks_after_every_other_and_replaces_no_record() {
    let (_sandbox, mut files) = with_ann();
    play(&mut files, &duel(), 40).1.unwrap();
    let (run, outcome) = assisted_win(&duel(), 0);
    record_run(&mut files, &duel(), &outcome, Some(run.clone())).1.unwrap();
    let friends = Replay { author: Author::Person("Bob".into()), ..run };
    files.profile_mut().keep_friends_run(&friends, &outcome).unwrap();

    let files = restart(files);
    let key = duel().fingerprint();
    assert_eq!(files.profile().best_replay(key).unwrap(), win(&duel(), 40).0);
    let table = Standings::of(&files, key);
    let rows = Vec::from_iter(table.rows().iter().map(|row| (row.is_own, row.record.is_assisted)));
    assert_eq!(rows, [(true, false), (false, true)]);
}

#[test]
fn its_replay_and_its_code_keep_the_mark_and_verify_names_it() {
    let (run, _) = assisted_win(&duel(), 0);
    let (text, code) = (write_replay(&run), write_code(&duel(), Some(&Proof::of(&run))));
    assert!(text.starts_with("tank-battle replay 3") && text.contains("\nassisted\n"), "{text}");
    assert_eq!(parse_replay(&text).unwrap(), run);
    assert_eq!(parse_code(&code).unwrap().proof.unwrap().verify(&duel()).unwrap().0, run);

    let sandbox = Sandbox::new();
    for (text, is_assisted) in [(text, true), (write_replay(&win(&duel(), 0).0), false)] {
        sandbox.write("a.replay", text);
        assert_eq!(sandbox.run(["verify", "a.replay"]).success().contains("assisted"), is_assisted);
        let json = sandbox.run(["verify", "a.replay", "--json"]).success();
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&json).unwrap()["assisted"],
            is_assisted
        );
    }
}

#[test]
fn only_a_win_is_said_to_beat_it() {
    let assisted = Record::from(&assisted_win(&duel(), 0).1);
    let margin = |outcome| Margin::between(&Record::from(&outcome), &assisted);
    assert_eq!([win(&duel(), 40).1, loss(&duel()).1].map(margin), [Some(Margin::Unassisted), None]);
}
