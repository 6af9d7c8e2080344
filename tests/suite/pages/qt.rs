//! Choosing the Qt game's rules, their records, and Classic's debug view.

use super::together::{opened_as, play_until, shooting_gallery};
use crate::support::Sandbox;
use crate::support::pages_driver::with_game;
use tank_battle::bot::Solver;
use tank_battle::classic::{Rules, Turning};
use tank_battle::file_manager::format::{parse_level, write_replay};
use tank_battle::lang::Lang;
use tank_battle::math::Ticks;
use tank_battle::run::{Author, LevelKind, Replay, Run};
use tank_battle::seat::Players;
use tank_battle::series::{Campaign, Standings};
use tank_battle::widget::System;
use tank_battle::work::finish;

#[test]
fn a_win_under_the_qt_rules_has_its_own_record_and_replay_and_opens_the_next_stage() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/stages/01-boot-camp.txt", shooting_gallery());
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Classic", "More", "The Qt game's rules", "Qt rules", "Close"]);
        game.expect("Qt rules");
        game.click("1  Gallery");
        game.expect("turns at random");
        assert!(!game.sees("Drives fast"), "the stage's own kinds play no part");
        game.hold("J");
        play_until(game, "New record");
        game.release("J");
        game.wait(2.0);
        game.click("Share");
        assert!(game.clipboard.paste().contains("\nTB4-"));
        game.key("Escape Escape Left T");
        game.expect("Gallery · Qt rules");
        game.key("Escape");
        game.expect("Best total: 2000");
        game.expect("Best 2000");
        game.key("Q");
        assert!(game.sees("Qt rules + search") && game.sees("Best total: 0") && !game.sees("2000"));
        game.ctrl("V");
        game.wait_for("Played by Ann");
        assert!(game.lines().contains(&"Qt rules".to_owned()));
    });
    let files = opened_as(&sandbox, "Ann");
    let stage = &files.library.campaign(LevelKind::Classic)[0];
    let score =
        |rules| files.player().record(stage.record_key(rules, Players::One)).map(|it| it.score);
    assert_eq!(Rules::ALL.map(score), [None, Some(2000), None]);
    assert_eq!(Rules::ALL.map(|it| files.player().classic_total(it, Players::One)), [0, 2000, 0]);
    let key = stage.record_key(Rules::Qt(Turning::Random), Players::One);
    assert!(files.profile().best_replay(key).unwrap().verify().unwrap().0.won());
    let campaign = Campaign::of(&files, LevelKind::Classic);
    assert_eq!((campaign.open_levels(), campaign.next_to_win()), (2, 1));
    assert_eq!(campaign.new_sights(stage), stage.sights()[1..]);
}

#[test]
fn a_friends_win_that_is_pasted_as_a_replay_joins_the_table_of_its_rules_and_a_loss_does_not() {
    let (sandbox, rules) = (Sandbox::new(), Rules::Qt(Turning::Random));
    sandbox.write("我的 datas/stages/01-boot-camp.txt", shooting_gallery());
    let stage = parse_level(&shooting_gallery()).unwrap();
    let mut solver = Solver::under(&stage, rules);
    assert!(finish(solver.advance(Ticks::from_seconds(600))));
    let win = Replay { author: Author::Person("Kim".into()), ..solver.best().0.clone() };
    let mut loss = Run::new(win.setup.clone(), Players::One);
    for &commands in &win.recording.commands[..win.recording.commands.len() - 2] {
        loss.tick(commands);
    }
    loss.give_up();
    let loss = loss.replay(Author::Person("Lee".into())).unwrap();
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        for replay in [&win, &loss] {
            game.clipboard.copy(&write_replay(replay));
            game.ctrl("V");
            game.wait_for("Played by");
            game.click("← Back");
        }
    });
    let files = opened_as(&sandbox, "Ann");
    let authors = |rules| {
        let table = Standings::of(&files, stage.record_key(rules, Players::One));
        Vec::from_iter(table.rows().iter().map(|row| row.author.clone()))
    };
    assert_eq!(Rules::ALL.map(authors), [vec![], vec![win.author], vec![]]);
}

#[test]
fn an_arcade_run_keeps_the_usual_rules() {
    with_game(&Sandbox::new().datas(), Lang::En, |game| {
        game.register("Ann");
        game.click("Classic");
        game.key("Q Escape");
        game.click_all(&["Challenges", "Play all of Classic", "New run"]);
        assert!(game.sees("Enemies left") && !game.sees("Qt rules"));
    });
}

#[test]
fn f3_shows_the_distances_where_enemies_search_and_f7_names_every_step() {
    for (lang, classic, first, last) in [
        (Lang::En, "Classic", "Step 1 of 11: the players move", "Step 11 of 11"),
        (Lang::Zh, "经典模式", "第 1 步（共 11 步）", "第 11 步（共 11 步）"),
    ] {
        with_game(&Sandbox::new().datas(), lang, |game| {
            game.register("Ann");
            game.click(classic);
            for has_search in [true, false, true] {
                game.key("Enter F7");
                game.expect(first);
                // That is how far the corners of the first stage are from its base.
                assert_eq!(game.lines().contains(&"36".to_owned()), has_search);
                for _ in 0..10 {
                    game.key("F7");
                    assert!(!game.sees("…"), "{:?}", game.lines());
                }
                game.expect(last);
                game.key("F3");
                game.click(if lang == Lang::En { "Leave" } else { "离开" });
                game.key("Q");
            }
        });
    }
}
