//! The real binary, in a real window, worked by real key and mouse events.

use crate::pages::editor::{on_canvas, on_map};
use crate::support::window_driver::{Display, Window, until};
use crate::support::{Sandbox, packs};
use std::path::PathBuf;
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::lang::Lang;
use tank_battle::platform::Offscreen;
use tank_battle::run::Commands;
use tank_battle::view::theme::{BACKGROUND, BUTTON, GOLD, GREEN, PANEL};
use tank_battle::view::{DrawOptions, Frame, Scene};

/// Waits for the first player's one run in `folder`, and gives its file and what `verify` says.
pub fn kept_run(sandbox: &Sandbox, folder: &str) -> (PathBuf, serde_json::Value) {
    let file = until("a kept run", || {
        let files = std::fs::read_dir(sandbox.datas().join("players/1").join(folder)).ok()?;
        files
            .flatten()
            .map(|file| file.path())
            .find(|path| path.extension().is_some_and(|e| e == "replay"))
    });
    let report = sandbox.run(["verify", "--json", file.to_str().unwrap()]).success();
    (file, serde_json::from_str(&report).unwrap())
}

/// A second player, in a second copy of the game, pastes what is on the clipboard.
fn friend_pastes<'a>(display: &'a Display, sandbox: &Sandbox) -> Window<'a> {
    let window = display.start(sandbox);
    window.register("Bea");
    window.run("key ctrl+v");
    window.wait_for("the preview", 870, 460, GREEN);
    window
}

#[test]
fn a_player_registers_wins_level_one_and_finds_the_star_after_a_restart() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = display.start(&sandbox);
    window.register("小明");
    window.click(160.0, 360.0);
    window.click(900.0, 390.0);
    window.wait_for("the first star", 560, 30, GOLD);
    window.run("keydown s sleep 0.2 keyup s");
    let (rows, columns) = (0..60, 330..760);
    let score_on_screen = display.pixels(rows.clone(), columns.clone());
    window.run("key Escape Down Down Down Return Escape Escape Escape Return");
    window.wait_for_exit();

    let (file, report) = kept_run(&sandbox, "replays");
    assert_eq!((&report["score"], &report["by"]), (&100.into(), &"小明".into()));
    let replay = parse_replay(&std::fs::read_to_string(file).unwrap()).unwrap();
    let drives = |tick: &Commands| tick.iter().any(|it| it.ricochet().unwrap().drive.is_some());
    assert!(replay.recording.commands.iter().any(drives));
    let replayed = Offscreen::with((1280, 720), |picture| {
        let mut frame = Frame::new(Lang::En, picture.measure());
        let (_, world) = replay.verify().unwrap();
        Scene::new(&replay.setup, &world, Default::default()).draw(
            &mut frame,
            &world,
            DrawOptions::default(),
        );
        picture.paint(&frame.into_shapes()).unwrap();
        picture.pixels().unwrap()
    });
    let replayed = replayed.unwrap();
    let score_of_replay =
        rows.flat_map(|y| &replayed[y * 1280 * 3..][columns.start * 3..columns.end * 3]);
    assert!(
        score_of_replay.eq(&score_on_screen),
        "the replay's score is not the one that was shown"
    );

    let window = display.start(&sandbox);
    window.run("key Return Down Return");
    window.wait_for("the star on the card", 492, 268, GOLD);
}

#[test]
fn one_player_draws_a_level_and_a_second_pastes_and_plays_it() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let author = display.start(&sandbox);
    author.register("Ann");
    author.run("key Down Right Right Right Right Return Return");
    author.run("key 2");
    author.drag(on_canvas(600.0, 100.0), on_canvas(640.0, 500.0));
    author.run("key 6");
    author.drag(on_canvas(300.0, 320.0), on_canvas(300.0, 320.0));
    author.click(1240.0, 488.0);
    author.click(1080.0, 34.0);
    author.wait_for("the share dialog", 230, 205, GREEN);

    let friend = friend_pastes(&display, &friends);
    friend.run("key Return");
    friend.click(900.0, 380.0);
    let (file, report) = kept_run(&friends, "replays");
    assert_eq!(report["stars"], 3);
    assert!(
        friends
            .run(["decode".as_ref(), file.as_os_str()])
            .success()
            .contains("wall 600 100 640 500")
    );
}

#[test]
fn a_stage_is_painted_won_with_sound_and_shared_with_its_proof() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let sound = sandbox.path("sound.raw");
    let author = display.start_with(
        sandbox.command().env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &sound),
    );
    author.register("Ann");
    author.run("key Down Right Right Right Right Return Right Return");
    // Steel everywhere but along the top and down to the player, so that all must face the gun.
    author.run("key 2");
    author.click(1070.0, 164.0);
    author.drag(on_map(0, 2), on_map(25, 25));
    author.run("key 6");
    author.drag(on_map(9, 2), on_map(10, 25));
    // Twenty fast enemies at full pressure make it as short as it can be.
    (0..16).for_each(|_| author.click(1242.0, 344.0));
    (0..7).for_each(|_| author.click(1242.0, 452.0));
    author.run("key F5 keydown j");
    author.wait_for("the results", 790, 500, PANEL);
    author.run("keyup j key Escape");
    author.click(1080.0, 34.0);
    author.click(850.0, 205.0);
    author.wait_for("the choice of the run", 230, 205, BUTTON);

    let friend = friend_pastes(&display, &friends);
    friend.click(940.0, 530.0);
    let (_, report) = kept_run(&friends, "rivals");
    assert_eq!((&report["won"], &report["by"]), (&true.into(), &"Ann".into()));

    let samples = std::fs::read(sound).unwrap();
    let levels = samples.as_chunks::<4>().0.iter().map(|&bytes| f32::from_ne_bytes(bytes).abs());
    assert!((0.05..0.99).contains(&levels.fold(0.0, f32::max)), "the sound is silent or clipped");
}

#[test]
fn the_pointer_hits_what_it_points_at_in_a_window_of_another_shape() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = display.start(&sandbox);
    // Half the size, with a bar of 120 px above the picture and one below.
    window.run("getwindowfocus windowsize 640 600");
    window.wait_for("the smaller picture", 616, 145, BUTTON);
    window.wait_for("the bar above it", 560, 50, BACKGROUND);
    window.click(616.0, 145.0);
    let settings = || std::fs::read_to_string(sandbox.datas().join("settings.toml")).ok();
    until("the switch to Chinese", || settings().filter(|text| text.contains("\"zh\"")));
}

#[test]
fn one_player_builds_a_pack_of_three_and_a_second_plays_it_and_takes_an_update() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let stored = |sandbox: &Sandbox| packs(&FileManager::inspect(sandbox.datas()));
    let author = display.start(&sandbox);
    author.register("Ann");
    for enemy in [300.0, 340.0, 380.0] {
        author.click(1110.0, 500.0);
        author.run("key Return 6");
        author.drag(on_canvas(enemy, 320.0), on_canvas(enemy, 320.0));
        author.click(1240.0, 488.0);
        author.run("key ctrl+s Escape");
    }
    author.click(1110.0, 500.0);
    author.run("key Right Right Return");
    // Text input is off until a text box is shown.
    author.wait_for("the new pack's form", 690, 514, GREEN);
    author.run("type --delay 250 Ann's");
    author.run("key Return Return Return Right Return Right Return Escape");
    let first =
        until("a pack of three", || stored(&sandbox).pop().filter(|pack| pack.levels.len() == 3));
    let share = || {
        author.click(1080.0, 530.0);
        author.wait_for("the share dialog", 230, 205, GREEN);
    };
    share();

    let friend = display.start(&friends);
    friend.register("Bea");
    let take = || {
        friend.run("mousemove 5 400 key ctrl+v");
        friend.wait_for("the pack's preview", 870, 530, GREEN);
        friend.run("key Return");
    };
    take();
    friend.run("key Return");
    friend.click(900.0, 380.0);
    assert_eq!(kept_run(&friends, "replays").1["stars"], 3);
    friend.run("key Escape");

    author.come_to_the_front();
    author.run("key Escape");
    author.click(650.0, 316.0);
    author.click(1242.0, 128.0);
    author.run("key ctrl+s Escape");
    let second = until("a new edition", || {
        stored(&sandbox).pop().filter(|pack| pack.levels[2] != first.levels[2])
    });
    share();
    friend.come_to_the_front();
    take();
    until("the update", || (stored(&friends) == [second.clone()]).then_some(()));
    assert_eq!(second.name, "Ann's");
    let players: serde_json::Value =
        serde_json::from_str(&friends.run(["players", "--json"]).success()).unwrap();
    assert_eq!(players[0]["stars"], 3);
}
