//! Daily, Endless and Marathon, from the menu to what they save. Today is Monday, 2027-03-01.

use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game};
use std::fs;
use std::time::Duration;
use tank_battle::bot::Solver;
use tank_battle::file_manager::format::Code;
use tank_battle::file_manager::format::{find_codes, write_code};
use tank_battle::file_manager::{FileManager, MarathonLevels, PlayerId, shipped_campaign};
use tank_battle::game::Game;
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::math::{SUBPIXELS, Ticks};
use tank_battle::run::{Command, Level, LevelKind};
use tank_battle::series::{Campaign, Recipe, RecipeKind, record_run};
use tank_battle::view::ricochet::BAR;
use tank_battle::view::{Camera, Pos, SCREEN, pos};
use tank_battle::widget::System;
use tank_battle::work::finish;

/// Clears `level`, which is waiting on the screen, with the keys and clicks of the solver's run.
fn clear(game: &mut Driver, level: &Level) {
    let (mut solver, Level::Ricochet(data)) = (Solver::new(level), level) else {
        panic!("it is a stage")
    };
    assert!(finish(solver.advance(Ticks::from_seconds(600))));
    let (mut rules, mut held) = (Game::new(data), [false; 4]);
    let camera = Camera::fitting(Pos::of_pixels(data.size), SCREEN.row(BAR.h, SCREEN.h - BAR.h));
    game.wait_for("Drive or fire");
    game.key("Enter");
    for command in solver.best().0.recording.commands.iter().flat_map(|commands| commands.iter()) {
        let Command::Ricochet(command) = command else { panic!("it is a stage") };
        let way = command.drive.map(|way| way.angle().step(100)).unwrap_or_default();
        let wanted = [way.y < -10, way.x < -10, way.y > 10, way.x > 10];
        for (index, key) in
            ["W", "A", "S", "D"].into_iter().enumerate().filter(|&(it, _)| wanted[it] != held[it])
        {
            if wanted[index] { game.hold(key) } else { game.release(key) }
        }
        held = wanted;
        if let Some(aim) = command.shot {
            let at = rules.player().at + aim.step(18 * SUBPIXELS);
            let at = pos(at.x as f32 / SUBPIXELS as f32, at.y as f32 / SUBPIXELS as f32);
            game.pointer(PointerAction::Move, camera.point(at));
            game.key("Space");
        }
        rules.tick(&[command], &mut Vec::new());
        game.frame(Duration::from_millis(20));
    }
    ["W", "A", "S", "D"].into_iter().for_each(|key| game.release(key));
    game.wait(4.0);
    game.expect("Victory!");
}

fn give_up_a_life(game: &mut Driver) {
    game.key("Enter");
    game.wait(0.5);
    game.key("Escape");
    game.click("Give up a life");
}

fn saved(sandbox: &Sandbox) -> FileManager {
    let mut files = FileManager::open(sandbox.datas());
    files.log_in(PlayerId(1), "").unwrap();
    files
}

fn with_ann(sandbox: &Sandbox, lines: &str) {
    sandbox.write(
        "我的 datas/players/1.txt",
        format!("tank-battle player 2\nid 1\nname Ann\n{lines}end\n"),
    );
}

#[test]
fn daily_win_marks_the_calendar_extends_the_streak_and_copies_with_its_proof() {
    let (sandbox, today) = (Sandbox::new(), "2027-03-01".parse().unwrap());
    let old = write_code(&shipped_campaign(LevelKind::Ricochet)[0], None);
    with_ann(
        &sandbox,
        &format!(
            "daily 2027-02-25 3 {old}\ndaily 2027-02-26 0 {old}\ndaily 2027-02-27 1 {old}\ndaily 2027-02-28 2 {old}\n"
        ),
    );
    let level = finish(Recipe::daily(today).level());
    with_game(&sandbox.datas(), En, |game| {
        game.key("Enter");
        game.click("Challenges");
        game.wait_for(level.names().0);
        game.expect("Days in a row: 2");
        game.expect("Tomorrow: Nine bounces");
        game.key("Enter");
        clear(game, &level);
        game.expect("Days in a row: 3");
        game.key("Escape");
        game.expect("Days in a row: 3");
        game.click("Copy result");
        let copied = game.clipboard.paste();
        assert!(copied.starts_with("Tank Battle Daily 2027-03-01 · Skirmish · ★★★ · "), "{copied}");
        assert!(
            matches!(&find_codes(&copied)[..], [Ok(Code::Level(shared))] if shared.level == level && shared.proof.is_some())
        );

        // An earlier day shows the level that was played, whatever the generator now makes of it.
        game.click_at(490.0, 244.0);
        game.click("26");
        game.wait_for("First Shot");
        assert!(!game.sees("Mines only"), "it is a Friday, but not that Friday's level");
        game.key("Down");
        game.click("Play");
        clear(game, &shipped_campaign(LevelKind::Ricochet)[0]);
    });
    let files = saved(&sandbox);
    let stars = files.player().challenges().dailies.values().map(|daily| daily.stars.count());
    assert_eq!(Vec::from_iter(stars), [3, 0, 1, 2, 3]);
    assert_eq!(files.player().challenges().streak("2027-03-03".parse().unwrap()), 0);
}

#[test]
fn endless_follows_a_typed_seed_ends_with_the_third_life_and_keeps_its_depth_and_its_levels() {
    let sandbox = Sandbox::new();
    let levels = [0, 1, 2].map(|passed| finish(Recipe::endless(4242, passed).level()));
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Challenges");
        let seed = game.place_of("Seed").center();
        game.click_at(960.0, seed.y);
        game.ctrl("A");
        game.type_text("4242");
        game.click_at(1146.0, seed.y);
        for level in &levels[..2] {
            clear(game, level);
            game.click("Next →");
        }
        game.wait_for(levels[2].names().0);
        for _ in 0..2 {
            give_up_a_life(game);
            game.click("Continue");
        }
        give_up_a_life(game);
        ["Out of lives", "New record!", "2 passed"].into_iter().for_each(|text| game.expect(text));
        game.click_all(&["Keep or remix", "Save"]);
        game.key("Escape Escape");
        game.expect("2 passed · seed 4242");
    });
    let files = saved(&sandbox);
    assert_eq!(
        files.player().challenges().deepest.as_ref().unwrap().code,
        write_code(&levels[1], None)
    );
    assert_eq!(files.player().customs()[0].level(), Ok(&levels[2]));
}

#[test]
fn marathon_times_lost_runs_too_and_keeps_the_splits_of_the_best() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click_all(&["Challenges", "Start"]);
        for is_first in [true, false] {
            if !is_first {
                give_up_a_life(game);
                game.click("Continue");
            }
            for (index, level) in shipped_campaign(LevelKind::Ricochet)[..6].iter().enumerate() {
                clear(game, level);
                game.click(if index < 5 { "Next →" } else { "Overview" });
            }
            game.expect("Finished!");
            assert_eq!((game.sees("New record!"), game.sees("+0.")), (is_first, !is_first));
            game.click("Run it again");
        }
    });
    let files = saved(&sandbox);
    let own_times = shipped_campaign(LevelKind::Ricochet)[..6].iter().map(|level| {
        files.player().record(level.fingerprint()).unwrap().effort.unwrap().ticks.unwrap().0
    });
    let splits = files.player().challenges().splits(MarathonLevels::Chapter(0));
    assert_eq!((splits.len(), splits[5].0), (6, own_times.sum()));
}

#[test]
fn a_marathon_outlasts_the_window_at_no_cost_and_a_new_one_asks_first() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click_all(&["Challenges", "Start"]);
        clear(game, &shipped_campaign(LevelKind::Ricochet)[0]);
        game.click("Next →");
        game.key("Enter");
        game.wait(0.5);
        game.send(Input::Close);
    });
    assert_eq!(saved(&sandbox).player().challenges().runs[0].lives, 3);
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Challenges", "Start"]);
        game.expect("put aside ends here");
        game.click_all(&["Cancel", "Continue: level 2"]);
        ["1 passed", "The run is saved"].into_iter().for_each(|text| game.expect(text));
        game.click("Continue");
        game.expect("Slalom");
    });
}

#[test]
fn chinese_pages_fit_the_largest_records() {
    let sandbox = Sandbox::new();
    let code = write_code(&shipped_campaign(LevelKind::Ricochet)[0], None);
    with_ann(
        &sandbox,
        &format!(
            "endless {0} {0} {code}\nmarathon 1 {0}\nmarathon all 1 2\nendless_run {0} 1 {0} {0}\n",
            u32::MAX
        ),
    );
    with_game(&sandbox.datas(), Zh, |game| {
        game.key("Enter");
        game.click_all(&["挑战", "开始游戏"]);
        game.key("Escape");
        game.click("总览");
        game.expect("已过 0 关");
    });
}

#[test]
fn whoever_finished_the_first_thirty_levels_in_their_own_folder_carries_on_at_31() {
    let (sandbox, campaign) = (Sandbox::new(), shipped_campaign(LevelKind::Ricochet));
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("datas/levels");
    for path in &tank_battle::file_manager::list_folder(&folder).unwrap()[..30] {
        sandbox.write(
            &format!("我的 datas/levels/{}", path.file_name().unwrap().display()),
            fs::read(path).unwrap(),
        );
    }
    let wins: String =
        campaign[..30].iter().map(|it| format!("score {} 100 1 won\n", it.fingerprint())).collect();
    with_ann(&sandbox, &wins);
    assert_eq!(Campaign::of(&saved(&sandbox), LevelKind::Ricochet).next_to_win(), 30);
}

#[test]
fn todays_level_counts_when_it_is_pasted_and_won() {
    let (sandbox, level) =
        (Sandbox::new(), finish(Recipe::daily("2027-03-01".parse().unwrap()).level()));
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Challenges");
        game.import(&write_code(&level, None));
        game.click("Play");
        clear(game, &level);
        let file = sandbox.datas().join("players/1.txt");
        let is_marked = (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            game.frame(Duration::ZERO);
            fs::read_to_string(&file).unwrap().contains("\ndaily 2027-03-01 3 ")
        });
        assert!(is_marked, "it counts before Challenges is seen again");
        game.repeat_until("Days in a row", |game| game.key("Escape"));
        game.wait_for("Days in a row: 1");
    });
}

#[test]
fn the_panel_says_each_days_kind_and_rule_in_both_languages_and_layouts() {
    for (lang, is_large) in [(En, false), (En, true), (Zh, false), (Zh, true)] {
        with_game(&Sandbox::new().datas(), lang, |game| {
            if is_large {
                game.use_a_small_screen();
            }
            game.click(lang.pick(("Challenges", "挑战")));
            for (day, kind) in (0..).zip(RecipeKind::ALL) {
                game.clipboard.days_passed = day;
                game.frame(Duration::from_secs(20));
                game.wait_for(&RecipeKind::ALL[(kind as usize + 1) % 7].name(lang));
                game.expect(&format!(" · {}", kind.name(lang)));
                let shown = game.lines().concat().replace(' ', "");
                assert!(shown.contains(&kind.rule(lang).replace(' ', "")), "{shown}");
            }
        });
    }
}

#[test]
fn a_day_that_is_kept_gets_the_generators_run_only_if_its_level_is_still_made() {
    let wednesday = |date: &str| finish(Recipe::daily(date.parse().unwrap()).level());
    let (made, other) = (wednesday("2027-03-03"), wednesday("2027-03-10"));
    for (kept, has_a_run) in [(made, true), (other, false)] {
        let sandbox = Sandbox::new();
        with_ann(&sandbox, &format!("daily 2027-03-03 1 {}\n", write_code(&kept, None)));
        for days_passed in [2, 3] {
            with_game(&sandbox.datas(), En, |game| {
                game.clipboard.days_passed = days_passed;
                game.repeat_until("Challenges", |game| game.key("Enter"));
                game.click_all(&["Challenges", "3"]);
                game.wait_for(kept.names().0);
                game.click("Play");
                game.wait_for("Hint 1");
                game.key("H");
                assert_eq!(game.sees("Hint 1 of 3"), has_a_run, "{:?}", game.lines());
            });
        }
    }
}

#[test]
fn the_line_of_a_puzzle_has_its_shots_and_neither_its_name_nor_its_hint() {
    let sandbox = Sandbox::new();
    let (level, run) = finish(Recipe::daily("2027-03-03".parse().unwrap()).make());
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    let (outcome, _) = run.verify().unwrap();
    record_run(&mut files, PlayerId(1), &level, &outcome, Some(run)).unwrap();
    drop(files);
    with_game(&sandbox.datas(), En, |game| {
        game.clipboard.days_passed = 2;
        game.repeat_until("Challenges", |game| game.key("Enter"));
        game.click("Challenges");
        game.wait_for(level.names().0);
        game.click("Copy result");
        let line = "Tank Battle Daily 2027-03-03 · One bullet · ★★★ · 1 shot";
        assert_eq!(game.clipboard.paste().lines().next(), Some(line));
    });
}

#[test]
fn the_page_wakes_to_notice_midnight() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.click("Challenges");
        game.wait_for("Tomorrow");
        game.wait(1.0);
        game.expect("2027-03-01");
        let sleep = game.widget.window_requests().next_frame.unwrap();
        game.clipboard.days_passed = 1;
        game.frame(sleep);
        game.wait_for("2027-03-02");
    });
}
