//! Playing, results and the replay viewer, through the real `Widget`.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, with_game, with_start};
use std::time::Duration;
use tank_battle::classic::Direction;
use tank_battle::file_manager::format::{parse_level, parse_replay};
use tank_battle::file_manager::{FileManager, shipped_campaign};
use tank_battle::input::{Input, Pad, PadButton, PointerAction, Stick};
use tank_battle::lang::Lang::En;
use tank_battle::math::Angle;
use tank_battle::run::{Author, Command, Commands, Level, LevelKind, Replay, Run};
use tank_battle::seat::Players;
use tank_battle::series::record_run;
use tank_battle::view::{Shape, pos};
use tank_battle::widget::Start;
use tank_battle::{editor, game};

/// The one enemy is walled in, so a run lasts until its bullets are gone.
pub const RANGE: &str =
    "name Range\nstars 1 1 1\nbounces 0\nplayer 0 640 330 3\nenemy 0 1250 30 1 1
    wall 1180 0 1200 100\nwall 1180 80 1280 100";

/// Plays `level` as `script` says, lets it end, and gives its replay.
pub fn recorded(level: Level, script: impl FnOnce(&mut Driver)) -> Replay {
    recorded_with("", level, script)
}

/// The same under these `settings`.
pub fn recorded_with(settings: &str, level: Level, script: impl FnOnce(&mut Driver)) -> Replay {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/settings.toml", settings);
    with_start(&sandbox.datas(), En, Start::Play(level), |game| {
        script(game);
        game.wait_for("Watch");
        game.wait(0.5);
        game.click_all(&["Share", "Save replay"]);
    });
    let file = std::fs::read_dir(sandbox.datas().join("exports")).unwrap().next().unwrap();
    parse_replay(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap()
}

pub fn commands(replay: &Replay) -> impl Iterator<Item = game::Command> {
    replay.recording.commands.iter().map(|tick| tick.iter().next().unwrap().ricochet().unwrap())
}

pub fn shot_ticks(replay: &Replay) -> Vec<usize> {
    commands(replay).enumerate().filter(|(_, c)| c.shot.is_some()).map(|(tick, _)| tick).collect()
}

#[test]
fn equal_input_gives_an_equal_run_at_any_frame_rate() {
    let at_rate = |millis: u64| {
        recorded(level_of(RANGE), |game| {
            let pass = |game: &mut Driver| {
                (0..420 / millis).for_each(|_| game.frame(Duration::from_millis(millis)))
            };
            for key in ["D", "S", "A"] {
                game.hold(key);
                pass(game);
                game.click_at(100.0, 100.0);
            }
        })
    };
    let replay = at_rate(20);
    assert_eq!(shot_ticks(&replay), [21, 42, 63]);
    [4, 7, 30, 140]
        .into_iter()
        .for_each(|millis| assert_eq!(at_rate(millis), replay, "{millis} ms"));
}

#[test]
fn a_press_fires_once_and_one_during_the_reload_fires_when_it_ends() {
    let replay = recorded(level_of(RANGE), |game| {
        game.hold("Space");
        game.wait(1.0);
        game.hold("Space");
        game.wait(1.0);
        game.release("Space");
        game.key("J");
        game.wait(0.1);
        game.key("Space");
    });
    assert_eq!(shot_ticks(&replay), [0, 100, 115]);
}

#[test]
fn a_tap_between_two_ticks_drives_and_the_pointer_aims() {
    let replay = recorded(level_of(&RANGE.replace("330 3", "330 1")), |game| {
        game.key("W");
        game.wait(0.1);
        game.click_at(640.0, 700.0);
    });
    let drives: Vec<_> = commands(&replay).filter_map(|command| command.drive).collect();
    assert_eq!(drives, [game::Direction::Up]);
    assert_eq!(commands(&replay).find_map(|command| command.shot), Some(Angle::new(1024)));
}

#[test]
fn one_stick_drives_in_eight_directions_and_the_other_aims() {
    let replay = recorded(level_of(&RANGE.replace("330 3", "330 1")), |game| {
        game.send(Input::Stick(Pad::FIRST, Stick::Left, [0.6, 0.7]));
        game.send(Input::Stick(Pad::FIRST, Stick::Right, [-1.0, 0.0]));
        game.send(Input::PadDown(Pad::FIRST, PadButton::Trigger));
    });
    let first = commands(&replay).next().unwrap();
    assert_eq!(
        (first.drive, first.shot),
        (Some(game::Direction::DownRight), Some(Angle::new(2048)))
    );
}

#[test]
fn in_classic_the_later_of_two_held_directions_wins_and_releasing_it_returns_to_the_other() {
    let replay = recorded(editor::stage::blank().into(), |game| {
        game.key("Enter");
        for change in [Driver::hold, Driver::hold, Driver::release].into_iter().zip(["W", "A", "A"])
        {
            change.0(game, change.1);
            game.wait(0.2);
        }
    });
    let drive = |tick: &Commands| tick.iter().next()?.classic()?.drive;
    let mut drives: Vec<_> = replay.recording.commands.iter().filter_map(drive).collect();
    drives.dedup();
    assert_eq!(drives, [Direction::Up, Direction::Left, Direction::Up]);
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let replay = recorded(level_of(&RANGE.replace("330 3", "330 1")), |game| {
        game.hold("D");
        game.wait(0.2);
        game.send(Input::Interrupted);
        game.wait(5.0);
        game.expect("Paused");
        game.click("Resume");
        game.wait(0.4);
        game.key("Space");
    });
    assert_eq!(commands(&replay).filter(|command| command.drive.is_some()).count(), 10);
    assert_eq!(shot_ticks(&replay), [30]);
}

#[test]
fn restarting_or_closing_the_window_keeps_the_score_so_far() {
    for leave in [|game: &mut Driver| game.key("R"), |game: &mut Driver| game.send(Input::Close)] {
        let sandbox = Sandbox::new();
        with_game(&sandbox.datas(), En, |game| {
            game.register("Ann");
            game.key("Enter Enter Space");
            game.wait(3.0);
            leave(game);
        });
        let files = FileManager::inspect(sandbox.datas());
        assert_eq!(files.stars(files.players.all().next().unwrap()), 1);
    }
}

#[test]
fn the_inspector_names_the_eight_steps_and_a_stepped_run_sets_no_record() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(DUEL));
        game.key("Enter F3 F7");
        game.expect("Step 1 of 8: the player fires");
        game.key("F7 F7 F7 F7 F7 F7 F7");
        game.expect("Step 8 of 8: the score");
        game.key("F6 F6");
        game.expect("Tick 3 ");
        game.key("Enter Space");
        game.wait_for("A stepped run sets no record");
        game.key("R Space");
        game.wait_for("New record!");
    });
}

#[test]
fn after_three_losses_the_bot_shows_how_and_its_run_is_no_record() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(DUEL));
        game.key("Enter");
        game.pointer(PointerAction::Move, pos(10.0, 200.0));
        for losses in 1..=3 {
            game.key("Enter");
            game.wait_for("Defeat");
            assert_eq!(game.sees("Show me how"), losses == 3);
            game.key(if losses < 3 { "Enter" } else { "Tab" });
        }
        game.wait(0.5);
        game.click("Show me how");
        game.wait_for("Played by the bot: ★★★");
    });
    let files = FileManager::inspect(sandbox.datas());
    let record = files.players.all().next().unwrap().record(level_of(DUEL).fingerprint());
    assert!(record.is_none_or(|record| !record.won));
}

#[test]
fn a_run_without_bullets_points_to_its_mines_until_one_is_laid() {
    let level = format!("tank-battle level 2\n{}\nmines 2", RANGE.replace("330 3", "330 1"));
    let start = Start::Play(parse_level(&level).unwrap());
    with_start(&Sandbox::new().datas(), En, start, |game| {
        game.key("Space");
        game.wait(0.2);
        assert!(!game.sees("you have mines"), "the bullet may yet hit");
        game.wait_for("you have mines");
        game.key("E");
        game.wait(0.2);
        assert!(!game.sees("you have mines"));
    });
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed() {
    let replay = recorded(level_of(RANGE), |game| {
        for _ in 0..3 {
            game.wait(3.0);
            game.key("Space");
        }
    });
    with_start(&Sandbox::new().datas(), En, Start::Watch(replay), |game| {
        game.wait_for("Played by Guest");
        let expect_tick = |game: &mut Driver, tick: u32| game.wait_for(&format!("Tick {tick} "));
        game.key("Space F3 Home Right Period Period Comma");
        expect_tick(game, 151);
        game.wait(1.0);
        game.expect("Tick 151 ");
        game.key("Left Up Up Space");
        game.wait(1.0);
        game.expect("4×");
        game.expect("Tick 201 ");
        game.key("Space");
        game.click_at(290.0, 696.0);
        expect_tick(game, 0);
    });
}

#[test]
fn a_jump_far_into_a_long_replay_arrives_at_its_tick_without_the_broken_crates() {
    let level = level_of(&format!("{RANGE}\nwall 700 300 740 360 crate"));
    let mut run = Run::new(level, Players::One);
    for tick in 0..30_000 {
        let shot = (tick == 0).then_some(Angle::new(0));
        run.tick(Command::Ricochet(game::Command { shot, ..game::Command::default() }));
    }
    run.give_up();
    let replay = run.replay(Author::Bot).unwrap();
    with_start(&Sandbox::new().datas(), En, Start::Watch(replay), |game| {
        game.wait_for("Played by");
        let with_the_crate = ground_shapes(game);
        game.key("Space Home");
        game.click_at(800.0, 696.0);
        game.key("F3");
        game.wait_for("Tick 29424 ");
        assert!(ground_shapes(game) < with_the_crate);
        game.key("Left Comma");
        game.wait_for("Tick 29273 ");
    });
}

/// How many shapes the arena's floor and walls are made of.
fn ground_shapes(game: &Driver) -> usize {
    let count = |shape: &Shape| match shape {
        Shape::Layer(layer, _) => layer.shapes().len(),
        _ => 0,
    };
    game.shapes.iter().map(count).sum()
}

#[test]
fn going_back_in_a_match_shows_what_was_there_the_first_time() {
    let replay = parse_replay(include_str!("../../released/0.2.0/runs/versus-2.replay")).unwrap();
    with_start(&Sandbox::new().datas(), En, Start::Watch(replay), |game| {
        game.wait_for("Played by");
        game.key("Space Home");
        let look_after = |game: &mut Driver, key: &str| {
            game.key(key);
            game.wait(1.0);
            game.lines()
        };
        let mut seen = Vec::from_iter((0..15).map(|_| look_after(game, "Right")));
        assert!(!game.sees("Round 1") && !game.sees("Round 2"));
        seen.pop();
        for first_time in seen.iter().rev() {
            assert_eq!(&look_after(game, "Left"), first_time);
        }
    });
}

#[test]
fn a_stage_can_be_lost_and_restarted_a_hundred_times() {
    let mut stage = editor::stage::blank();
    stage.tiles = Default::default();
    with_start(&Sandbox::new().datas(), En, Start::Play(stage.into()), |game| {
        game.key("Enter");
        // Facing right, the player shoots their own base.
        game.hold("D");
        game.hold("J");
        for _ in 0..100 {
            (0..14).for_each(|_| game.frame(Duration::from_millis(250)));
            game.expect("Game over");
            game.key("Enter");
            assert!(!game.sees("Game over"));
        }
    });
}

#[test]
fn a_campaign_ends_with_its_last_level() {
    let sandbox = Sandbox::new();
    for level in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/datas/levels")).unwrap() {
        let name = format!("我的 datas/levels/{}", level.unwrap().file_name().display());
        sandbox.write(&name, format!("tank-battle level 1\n{DUEL}"));
    }
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.key("Enter Enter");
        for _ in shipped_campaign(LevelKind::Ricochet) {
            game.key("Space");
            (0..10).for_each(|_| game.frame(Duration::from_millis(250)));
            game.key("Enter");
        }
        game.expect("Campaign complete");
        game.expect("162 / 162 Stars 108 / 108 Medals");
    });
}

#[test]
fn game_over_in_a_later_stage_offers_stage_one() {
    let sandbox = Sandbox::new();
    let stages = shipped_campaign(LevelKind::Classic);
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    let won =
        tank_battle::bot::solve(&stages[0], Duration::MAX, |_| std::ops::ControlFlow::Continue(()));
    let id = files.player().id();
    record_run(&mut files, id, &stages[0], &won.outcome, None).unwrap();
    drop(files);
    with_game(&sandbox.datas(), En, |game| {
        game.key("Down Right Enter Enter");
        game.expect("Stage 2");
        game.key("Enter");
        game.repeat_until("Game over", |game| game.frame(Duration::from_millis(250)));
        game.wait(0.5);
        game.click("From stage 1");
        game.expect("Stage 1");
    });
}
