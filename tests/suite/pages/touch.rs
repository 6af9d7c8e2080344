//! Playing by touch alone: no test here presses a key or moves a mouse.

use super::together::{play_until, shooting_gallery};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, level_of, texts_in, with_start};
use std::time::Duration;
use tank_battle::bot::Solver;
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::{parse_level, parse_replay};
use tank_battle::game::{self, Direction};
use tank_battle::input::PointerAction::{Move, Press, Release};
use tank_battle::lang::Lang::En;
use tank_battle::math::{Angle, Ticks};
use tank_battle::run::{Level, Replay};
use tank_battle::seat::Seat;
use tank_battle::series::Recipe;
use tank_battle::view::ricochet::Model;
use tank_battle::view::theme::BUTTON;
use tank_battle::view::{Area, Camera, Figure, Pos, SCREEN, Shape, pos, radians, sticks};
use tank_battle::widget::Start;
use tank_battle::work::finish;

/// Where the thumbs land: in the bar beside the screen of a wide phone, and in a gutter.
const LEFT: Pos = pos(-30.0, 560.0);
const RIGHT: Pos = pos(1200.0, 620.0);
const PAUSE: Pos = pos(1246.0, 30.0);
const MINE: Pos = pos(1200.0, 400.0);

/// Runs `test` on the main menu, where Ann has come by touch.
fn on_the_menu(sandbox: &Sandbox, test: impl FnOnce(&mut Driver)) {
    FileManager::open(sandbox.datas()).register("Ann", "").unwrap();
    with_start(&sandbox.datas(), En, Start::Splash, |game| {
        game.by_touch = true;
        game.click_at(640.0, 650.0);
        test(game);
    });
}

/// Runs `test` on `level`, whose sticks a first finger has brought up.
fn in_level(sandbox: &Sandbox, level: Level, test: impl FnOnce(&mut Driver)) {
    with_start(&sandbox.datas(), En, Start::Play(level), |game| {
        game.by_touch = true;
        game.drag(LEFT, LEFT);
        test(game);
    });
}

/// Starts a run that waits, by a push of the stick that no tick sees.
fn start(game: &mut Driver) {
    game.drag(LEFT, LEFT + pos(30.0, 0.0));
}

/// Makes the `commands` of a run with two thumbs, a tick a frame.
fn repeat(game: &mut Driver, commands: &[game::Command]) {
    let mut driving = None;
    start(game);
    for command in commands {
        if std::mem::replace(&mut driving, command.drive) != command.drive {
            game.touch(1, Release, LEFT);
            if let Some(way) = driving {
                game.touch(1, Press, LEFT);
                game.touch(1, Move, LEFT + Pos::polar(radians(way.angle()), 30.0));
            }
        }
        if let Some(aim) = command.shot {
            game.drag(RIGHT, RIGHT + Pos::polar(radians(aim), 90.0));
        }
        if command.mine {
            game.drag(MINE, MINE);
        }
        game.frame(Duration::from_millis(20));
    }
    game.touch(1, Release, LEFT);
}

fn commands_of(replay: &Replay, seat: Seat) -> Vec<game::Command> {
    let of_seat = |all: &tank_battle::run::Commands| all.of(seat)?.ricochet();
    replay.recording.commands.iter().filter_map(of_seat).collect()
}

fn saved_replay(game: &mut Driver, sandbox: &Sandbox) -> Replay {
    play_until(game, "Watch");
    game.click_all(&["Share", "Save replay"]);
    let file = std::fs::read_dir(sandbox.datas().join("exports")).unwrap().next().unwrap();
    parse_replay(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap()
}

/// Where the turret of each tank of this `model` is on the screen.
fn tanks(game: &Driver, model: Model) -> Vec<Area> {
    let ends = |figure: &Figure| {
        figure.parts().len() > 3 && model.emblem().parts().ends_with(figure.parts())
    };
    let place = |shape: &Shape| match shape {
        Shape::Figure(figure, pose) if ends(figure) && pose.at.y > 60.0 => {
            Some(Area::around(pose.at, 40.0 * pose.scale, 40.0 * pose.scale))
        }
        _ => None,
    };
    game.shapes.iter().filter_map(place).collect()
}

/// Taps a tank of this `model` again and again, until the run has ended.
fn tap_until_the_end(game: &mut Driver, model: Model) {
    for _ in 0..600 {
        if game.sees("Watch") {
            return game.wait(1.0);
        }
        if let Some(tank) = tanks(game, model).first() {
            game.drag(tank.center(), tank.center());
        }
        game.frame(Duration::from_millis(240));
    }
    panic!("it has not ended: {:?}", game.lines());
}

#[test]
fn a_tap_presses_a_button_beside_a_resting_finger_and_leaves_no_hover() {
    on_the_menu(&Sandbox::new(), |game| {
        let is_lit =
            |it: &Shape| matches!(it, Shape::Block(.., face) if *face == BUTTON.lighter(0.1));
        let (resting, settings) = (pos(-40.0, 600.0), game.place_of("Settings").center());
        game.touch(1, Press, resting);
        game.touch(2, Press, settings);
        assert!(game.shapes.iter().any(is_lit));
        game.touch(1, Release, resting);
        game.touch(2, Release, settings);
        game.expect("Volume");
        assert!(!game.shapes.iter().any(is_lit));
    });
}

#[test]
fn a_tap_wins_the_first_level_whose_briefing_names_no_key() {
    on_the_menu(&Sandbox::new(), |game| {
        game.click_all(&["Ricochet", "1  First Shot"]);
        ["Tap an enemy", "Drive", "Aim"].iter().for_each(|words| game.expect(words));
        assert!(!game.sees("mouse") && !game.sees("Mine"));
        game.wait(1.0);
        game.click_at(640.0, 390.0);
        game.wait(2.0);
        game.drag(PAUSE, PAUSE);
        assert!(game.sees("Paused") && !game.sees("F3") && !game.sees("restarts"));
        game.click("Leave");
        game.click("2  Slalom");
        game.expect("Drive with your left thumb");
    });
}

#[test]
fn two_thumbs_repeat_the_stored_run_of_a_level_that_needs_mines() {
    let level = parse_level(include_str!("../../../datas/levels/33-road-works.txt")).unwrap();
    let run = parse_replay(include_str!("../../solutions/levels/33-road-works.replay")).unwrap();
    let (sandbox, commands) = (Sandbox::new(), commands_of(&run, Seat::FIRST));
    assert!(commands.iter().any(|command| command.mine));
    in_level(&sandbox, level, |game| {
        game.expect("Tap the mine button");
        repeat(game, &commands);
        assert_eq!(commands_of(&saved_replay(game, &sandbox), Seat::FIRST), commands);
        game.expect("Victory!");
    });
}

#[test]
fn two_thumbs_win_the_daily() {
    let level = finish(Recipe::daily("2027-03-01".parse().unwrap()).level());
    let mut solver = Solver::new(&level);
    assert!(finish(solver.advance(Ticks::from_seconds(600))));
    on_the_menu(&Sandbox::new(), |game| {
        game.click("Challenges");
        game.wait_for(level.names().0);
        game.click("Play");
        game.wait(1.0);
        repeat(game, &commands_of(solver.best().0, Seat::FIRST));
        play_until(game, "Victory!");
    });
}

#[test]
fn a_stage_is_won_with_the_pad_and_the_button() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/stages/01-boot-camp.txt", shooting_gallery());
    on_the_menu(&sandbox, |game| {
        game.click_all(&["Classic", "1  Gallery"]);
        game.expect("hold the button to fire");
        game.wait(1.0);
        game.touch(1, Press, LEFT);
        game.touch(1, Move, LEFT + pos(8.0, -30.0));
        game.touch(2, Press, RIGHT);
        game.wait(2.5);
        assert!(game.widget.take_soundtrack().engine);
        game.touch(1, Release, LEFT);
        play_until(game, "Stage clear!");
    });
}

#[test]
fn taps_win_a_match_against_a_bot_without_a_visit_to_any_setting() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "我的 datas/settings.toml",
        "versus_seats = [\"mouse a\", \"easy b\"]\nversus_rounds = 1",
    );
    on_the_menu(&sandbox, |game| {
        game.click_all(&["Together", "Versus"]);
        assert!(game.sees("Touch") && !game.sees("key") && !game.sees("mouse"));
        game.click("Start");
        let has_won = (0..20).any(|_| {
            tap_until_the_end(game, Model::Player(Seat::ALL[1]));
            let own = game.sees("Ann wins!") && game.sees("The deciding shot");
            if !own {
                game.click("Rematch");
            }
            own
        });
        assert!(has_won);
        let replay = saved_replay(game, &sandbox);
        assert!(commands_of(&replay, Seat::FIRST).iter().any(|command| command.shot.is_some()));
    });
}

#[test]
fn two_people_at_the_ends_of_a_tablet_win_in_coop_each_with_their_own_sticks() {
    let sandbox = Sandbox::new();
    on_the_menu(&sandbox, |game| {
        game.click_all(&["Together", "Co-op", "Join by touch"]);
        assert!(game.sees("Touch, left end") && game.sees("Touch, right end"));
        game.click_all(&["Play together", "1  First Shot"]);
        game.wait(1.0);
        let corners = [pos(80.0, 200.0), pos(80.0, 600.0), pos(1200.0, 600.0), pos(1200.0, 200.0)];
        let pushes = [pos(-30.0, 0.0), pos(60.0, 0.0), pos(0.0, 30.0), pos(0.0, -60.0)];
        for (action, part) in [(Press, 0.0), (Move, 1.0), (Release, 1.0)] {
            for (finger, (corner, push)) in (1..).zip(corners.into_iter().zip(pushes)) {
                game.touch(finger, action, corner + push * part);
            }
            game.wait(0.06);
        }
        game.repeat_until("Watch", |game| {
            game.drag(corners[1], corners[1]);
            game.frame(Duration::from_millis(240));
        });
        let replay = saved_replay(game, &sandbox);
        assert!(replay.verify().unwrap().0.won());
        let first_of = |seat| {
            let all = commands_of(&replay, seat);
            (all.iter().find_map(|it| it.drive), all.iter().find_map(|it| it.shot))
        };
        assert_eq!(first_of(Seat::ALL[0]), (Some(Direction::Left), Some(Angle::new(0))));
        assert_eq!(first_of(Seat::ALL[1]), (Some(Direction::Down), Some(Direction::Up.angle())));
    });
}

/// Nothing here can hit anything, and the third shot ends it.
const RANGE: &str = "name Range\nstars 1 1 1\nbounces 0\nplayer 0 640 330 3\nenemy 0 1250 30 1 1\nwall 1180 0 1200 100\nwall 1180 80 1280 100";

#[test]
fn only_a_tap_or_a_finished_drag_fires_and_a_second_finger_pauses_while_the_first_drives() {
    let sandbox = Sandbox::new();
    in_level(&sandbox, level_of(RANGE), |game| {
        // A thumb that rests on the arena, and a drag that comes back.
        game.touch(1, Press, pos(300.0, 390.0));
        game.wait(1.0);
        game.touch(1, Release, pos(300.0, 390.0));
        for (action, at) in [(Press, RIGHT), (Move, RIGHT - pos(80.0, 0.0)), (Release, RIGHT)] {
            game.touch(2, action, at);
        }
        game.expect("Drive or fire to start");

        game.touch(1, Press, LEFT);
        game.touch(1, Move, LEFT - pos(200.0, 0.0));
        game.wait(0.2);
        game.drag(PAUSE, PAUSE);
        game.click("Resume");
        // The stick has followed the thumb, so this is a push to the right.
        game.touch(1, Move, LEFT - pos(130.0, 0.0));
        game.wait(0.2);
        game.touch(1, Release, LEFT);
        for at in [pos(300.0, 390.0), RIGHT, pos(900.0, 390.0)] {
            game.wait(1.0);
            game.drag(at, at);
        }
        let commands = commands_of(&saved_replay(game, &sandbox), Seat::FIRST);
        let mut drives = Vec::from_iter(commands.iter().filter_map(|it| it.drive));
        drives.dedup();
        assert_eq!(drives, [Direction::Left, Direction::Right]);
        let shots = Vec::from_iter(commands.iter().filter_map(|it| it.shot));
        assert_eq!(
            shots,
            [Direction::Left, Direction::Left, Direction::Right].map(Direction::angle)
        );
    });
}

#[test]
fn the_first_finger_moves_the_ground_between_the_gutters_with_its_tanks() {
    with_start(&Sandbox::new().datas(), En, Start::Play(level_of(RANGE)), |game| {
        assert!(!game.sees("Aim"));
        game.touch(0, Press, LEFT);
        let Some(Shape::Layer(ground, _)) =
            game.shapes.iter().find(|it| matches!(it, Shape::Layer(..)))
        else {
            panic!("no ground")
        };
        let floor = ground.shapes()[0].bounds();
        assert_eq!((floor.x, floor.right()), (sticks::GUTTER, SCREEN.w - sticks::GUTTER));
    });
}

#[test]
fn the_second_half_of_a_double_tap_on_a_level_fires_no_shot() {
    on_the_menu(&Sandbox::new(), |game| {
        game.click("Ricochet");
        let card = game.place_of("1  First Shot").center();
        for at in [card, card + pos(14.0, -12.0)] {
            game.drag(at, at);
        }
        game.expect("Drive or fire to start");
    });
}

#[test]
fn on_a_phone_no_thumb_that_pushes_its_stick_all_the_way_covers_a_tank() {
    /// The width of a thumb, in CSS pixels.
    const THUMB: f32 = 44.0;
    let corners = "enemy 0 20 20 1 1\nenemy 0 1260 20 2 1\nenemy 0 1260 640 3 1";
    let level = level_of(&format!("name Corners\nstars 1 1 1\nplayer 0 20 640 3\n{corners}"));
    in_level(&Sandbox::new(), level, |game| {
        let mut all = tanks(game, Model::Enemy(game::EnemyKind::Patrol));
        all.extend(tanks(game, Model::PLAYER));
        assert_eq!(all.len(), 4);
        let arena = Area::enclosing(all.iter().flat_map(|it| [it.top_left(), it.bottom_right()]));
        for (width, height) in [(844.0, 390.0), (667.0, 375.0)] {
            let scale = Camera::fitting(SCREEN.size(), Area::new(0.0, 0.0, width, height)).scale;
            for name in ["Drive", "Aim"] {
                let stick = pos(game.place_of(name).center().x, arena.center().y);
                let gap = ((arena.nearest(stick) - stick).length() - sticks::REACH) * scale;
                assert!(gap >= THUMB / 2.0, "{name} comes within {gap} at {width}x{height}");
            }
            assert!(all[0].w * scale >= 15.0, "a tank is too small to see");
        }
    });
}

#[test]
fn the_mine_button_has_its_name_again_while_a_notice_points_to_it() {
    let level = "name Last\nstars 100 100 100\nbounces 0\nmines 2\nplayer 0 200 330 1\nenemy 0 900 130 1 100 target";
    let is_named = |game: &Driver| texts_in(&game.shapes).iter().any(|(text, ..)| text == "Mine");
    in_level(&Sandbox::new(), level_of(level), |game| {
        start(game);
        game.wait(10.0);
        assert!(!is_named(game));
        game.drag(RIGHT, RIGHT + pos(-90.0, 0.0));
        game.wait_for("but you have mines");
        assert!(is_named(game));
        game.drag(MINE, MINE);
        game.wait(0.1);
        assert!(!is_named(game) && !game.sees("but you have mines"));
    });
}
