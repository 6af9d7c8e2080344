//! Medals, friends' runs, and the records of two players.

use crate::files::samples::*;
use crate::files::saves::record_run;
use crate::files::saves::{restart, with_ann};
use crate::pages::look::solution;
use crate::support::pages_driver::{level_of, with_game};
use std::fs;
use tank_battle::classic::Rules;
use tank_battle::file_manager::format::{parse_code, parse_level, write_code, write_level};
use tank_battle::file_manager::{FileManager, Record, list_folder, shipped_campaign};
use tank_battle::game::Theme;
use tank_battle::lang::Lang;
use tank_battle::math::Ticks;
use tank_battle::run::{Author, LevelKind, Outcome, Replay};
use tank_battle::seat::Players;
use tank_battle::series::{Campaign, Margin, Medal, Standings, par_of, theme_of};

const TWO_TARGETS: &str =
    "name Two\nstars 200 200 100\nplayer 0 200 330 9\nenemy 0 400 330 1 100\nenemy 0 900 100 1 100";

#[test]
fn a_theme_and_a_par_take_version_2_and_leave_the_fingerprint_alone() {
    let (plain, dressed) =
        (level_of(TWO_TARGETS), level_of(&format!("{TWO_TARGETS}\nTHEME Snowfield\npar 20")));
    assert_eq!((theme_of(&dressed), par_of(&dressed)), (Theme::Snowfield, Some(Ticks(1000))));
    assert_eq!(
        (theme_of(&plain), par_of(&plain), plain.fingerprint()),
        (Theme::Dunes, None, dressed.fingerprint())
    );
    for (level, version) in [(plain, 1), (dressed, 2)] {
        let (text, code) = (write_level(&level), write_code(&level, None));
        assert!(
            text.starts_with(&format!("tank-battle level {version}\n"))
                && code.starts_with(&format!("TB{version}-"))
        );
        assert_eq!(
            (parse_level(&text).unwrap(), parse_code(&code).unwrap().level),
            (level.clone(), level)
        );
    }
    for line in ["par 0", "par 1801", "par 2.5", "theme moon"] {
        assert_eq!(
            parse_level(&format!("tank-battle level 2\n{line}\n{TWO_TARGETS}")).unwrap_err().line,
            Some(2)
        );
    }
}

#[test]
fn each_chapter_has_its_theme_and_the_solver_is_under_every_par() {
    let files =
        list_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/levels").as_ref())
            .unwrap();
    for (index, (level, file)) in
        shipped_campaign(LevelKind::Ricochet).iter().zip(files).enumerate()
    {
        let run = solution(&format!("levels/{}", file.file_stem().unwrap().display()));
        assert_eq!(theme_of(level), Theme::ALL[index / 6]);
        assert!(run.verify().unwrap().0.ticks < par_of(level).unwrap(), "{}", level.names().0);
    }
}

#[test]
fn medals_come_from_different_runs_and_outlive_a_better_record() {
    let (sandbox, mut files) = with_ann();
    let level = level_of(&format!("{TWO_TARGETS}\npar 10"));
    let (cleared, no_waste, under_par) =
        (Medal::Cleared, Medal::NoWaste, Medal::UnderPar(Ticks(500)));
    let run = |shots, ticks| Outcome {
        score: 200,
        shots,
        wasted_shots: shots - 2,
        ticks: Ticks(ticks),
        ..win(&duel(), 0).1
    };
    let earned = |files: &FileManager| Medal::earned(files.player(), &level, Players::One);
    let version =
        || fs::read_to_string(sandbox.datas().join("players/1.txt")).unwrap()[19..20].to_owned();

    record_run(&mut files, &level, &Outcome { score: 100, ..loss(&level).1 }, None).1.unwrap();
    assert_eq!(earned(&files), []);
    record_run(&mut files, &level, &run(5, 500), None).1.unwrap();
    assert_eq!(earned(&files), [cleared]);
    record_run(&mut files, &level, &run(4, 499), None).1.unwrap();
    assert_eq!(
        (earned(&files), version()),
        (vec![cleared, under_par], "1".into()),
        "the record proves both"
    );
    record_run(&mut files, &level, &run(2, 900), None).1.unwrap();
    assert_eq!(
        (earned(&restart(files)), version()),
        (vec![cleared, no_waste, under_par], "2".into())
    );
}

#[test]
fn an_old_run_that_broke_crates_earns_its_medal_from_its_replay() {
    let (sandbox, mut files) = with_ann();
    let run = solution("levels/09-harvest");
    let (level, outcome) = (run.setup.level().unwrap(), run.verify().unwrap().0);
    assert!(Some(outcome.shots) > level.hits_to_clear());
    record_run(&mut files, &level, &outcome, Some(run)).1.unwrap();
    let path = sandbox.datas().join("players/1.txt");
    let text = fs::read_to_string(&path).unwrap();
    let as_before: String =
        text.split_inclusive('\n').filter(|line| !line.starts_with("clears")).collect();
    fs::write(path, as_before).unwrap();

    let files = restart(files);
    let has_it = |files: &FileManager| {
        Medal::earned(files.player(), &level, Players::One).contains(&Medal::NoWaste)
    };
    assert!(!has_it(&files));
    drop(files);
    // A browser works in its frames, so a number of them is sure to be enough.
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.use_a_browser();
        (0..=outcome.ticks.0).for_each(|_| game.frame(std::time::Duration::ZERO));
        game.click_all(&["Ann", "Rename"]);
        game.key("Enter");
    });
    assert!(has_it(&restart(FileManager::open(sandbox.datas()))));
}

#[test]
fn each_friends_best_run_has_a_row_and_none_is_the_players_record() {
    let (sandbox, mut files) = with_ann();
    let by = |name: &str, wait| {
        let (replay, outcome) = win(&duel(), wait);
        (Replay { author: Author::Person(name.into()), ..replay }, outcome)
    };
    for (replay, outcome) in
        [by("../Kim # 1", 6), by("小明", 9), by("../Kim # 1", 3), by("../Kim # 1", 8), by("", 12)]
    {
        files.profile_mut().keep_friends_run(&replay, &outcome).unwrap();
    }
    let (files, key) = (restart(files), duel().fingerprint());
    let table = Standings::of(&files, key);
    let runs: Vec<Replay> =
        table.rows().iter().map(|row| row.run.as_ref().unwrap().load(&files).unwrap()).collect();
    assert_eq!(runs, [by("../Kim # 1", 3).0, by("小明", 9).0, by("", 12).0]);
    assert_eq!(
        (
            files.player().record(key),
            list_folder(&sandbox.datas().join("players/1/rivals")).unwrap().len()
        ),
        (None, 3)
    );

    let mine = Record::from(&win(&duel(), 7).1);
    assert_eq!(table.beaten_by(&mine), Some((&runs[1].author, Margin::Time(Ticks(2)))));
    assert_eq!(table.next_above(&mine), Some((&runs[0].author, Margin::Time(Ticks(4)))));
}

#[test]
fn equalling_a_friends_run_leaves_it_the_run_to_beat() {
    let (_sandbox, mut files) = with_ann();
    let (replay, outcome) = win(&duel(), 5);
    let kims = Replay { author: Author::Person("Kim".into()), ..replay.clone() };
    files.profile_mut().keep_friends_run(&kims, &outcome).unwrap();
    record_run(&mut files, &duel(), &outcome, Some(replay)).1.unwrap();
    let table = Standings::of(&files, duel().fingerprint());
    assert_eq!(Vec::from_iter(table.rows().iter().map(|row| row.is_own)), [false, true]);
    assert_eq!(table.run_to_beat().unwrap().load(&files).unwrap(), kims);
}

#[test]
fn records_of_two_players_are_kept_apart_and_open_the_next_stage_too() {
    let (_sandbox, mut files) = with_ann();
    let run = solution("stages/01-boot-camp");
    let (stage, alone) = (run.setup.level().unwrap(), run.verify().unwrap().0);
    let together = Outcome { players: Players::Two, score: alone.score + 500, ..alone };
    record_run(&mut files, &stage, &together, None).1.unwrap();
    files.profile_mut().record_classic_total(Rules::Usual, Players::Two, 9000).unwrap();
    assert_eq!(Campaign::of(&files, LevelKind::Classic).next_to_win(), 1);
    assert!(record_run(&mut files, &stage, &alone, None).0, "the first solo record");

    let files = restart(files);
    let best = |players| {
        (
            files.player().record(stage.fingerprint().played_by(players)).unwrap().score,
            files.player().classic_total(Rules::Usual, players),
        )
    };
    assert_eq!([Players::One, Players::Two].map(best), [(alone.score, 0), (together.score, 9000)]);
}
