//! The real binary, in a real window, worked by real key and mouse events.

use crate::pages::editor::{on_canvas, on_map};
use crate::support::window_driver::{Display, Window, until};
use crate::support::{Sandbox, packs};
use std::path::PathBuf;
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::run::Commands;
use tank_battle::view::pos;
use tank_battle::view::theme::{BACKGROUND, BUTTON};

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
    window.wait_to_see("by Ann");
    window
}

/// From the main menu, hits the first enemy of level 1, drives a step, and quits the game.
pub fn win_a_star_and_quit(window: Window) {
    window.click_on("Play");
    window.wait_to_see("Drive or fire to start");
    window.click(900.0, 390.0);
    window.place_of("100");
    window.run("key s");
    window.let_time_pass();
    window.run("key Escape");
    window.click_all(&["Leave", "← Back", "Quit"]);
    window.wait_for_exit();
}

/// Finds the player of this `name` on the main menu, with their star.
pub fn find_the_star(window: &Window, name: &str) {
    window.place_of(name);
    window.wait_to_see("★ 1 / ");
    window.click_on("Ricochet");
    window.wait_to_see("Best 100");
}

/// In the editor, puts an enemy in the player's line of fire, which drives along it.
fn add_a_sitting_duck(author: &Window, x: f32) {
    author.click_on("Enemy");
    author.drag(on_canvas(x, 320.0), on_canvas(x, 320.0));
    author.click_on("Vertical");
    author.wait_to_see("Horizontal");
}

fn shoot_the_duck(window: &Window) {
    window.wait_to_see("Drive or fire to start");
    window.click(900.0, 380.0);
}

#[test]
fn a_player_registers_wins_level_one_and_finds_the_star_after_a_restart() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = display.start(&sandbox);
    window.register("小明");
    win_a_star_and_quit(window);

    let (file, report) = kept_run(&sandbox, "replays");
    assert_eq!((&report["score"], &report["by"]), (&100.into(), &"小明".into()));
    let replay = parse_replay(&std::fs::read_to_string(file).unwrap()).unwrap();
    let drives = |tick: &Commands| tick.iter().any(|it| it.ricochet().unwrap().drive.is_some());
    assert!(replay.recording.commands.iter().any(drives));
    find_the_star(&display.start(&sandbox), "小明");
}

#[test]
fn one_player_draws_a_level_and_a_second_pastes_and_plays_it() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let author = display.start(&sandbox);
    author.register("Ann");
    author.click_all(&["Design", "New level", "Wall"]);
    author.drag(on_canvas(600.0, 100.0), on_canvas(640.0, 500.0));
    add_a_sitting_duck(&author, 300.0);
    author.click_on("Share");
    author.wait_to_see("Copied");

    let friend = friend_pastes(&display, &friends);
    friend.click_on("Play");
    shoot_the_duck(&friend);
    let (file, report) = kept_run(&friends, "replays");
    assert_eq!(report["stars"], 3);
    let level = friends.run(["decode".as_ref(), file.as_os_str()]).success();
    assert!(level.contains("wall 600 100 640 500"));
}

#[test]
fn a_stage_is_painted_won_with_sound_and_shared_with_its_proof() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let sound = sandbox.path("sound.raw");
    let author = display.start_with(
        sandbox.command().env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &sound),
    );
    author.register("Ann");
    // Steel everywhere but along the top and down to the player, so that all must face the gun.
    author.click_all(&["Design", "New stage", "Steel", "Rectangle"]);
    author.drag(on_map(0, 2), on_map(25, 25));
    author.click_on("Erase");
    author.drag(on_map(9, 2), on_map(10, 25));
    // Twenty fast enemies at full pressure make it as short as it can be.
    author.fill_in("Fast", "20");
    author.fill_in("Pressure", "10");
    author.run("key F5 keydown j");
    author.wait_to_see("Back to editor");
    author.run("keyup j key Escape");
    author.click_all(&["Share", "With my winning run"]);
    author.wait_for_button("The level only", BUTTON);

    let friend = friend_pastes(&display, &friends);
    friend.wait_to_see("Cleared");
    friend.click_on("Save");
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
    let at_full_size = window.place_of("中文");
    // Half the size, with a bar of 120 px above the picture and one below.
    window.run("getwindowfocus windowsize 640 600");
    let expected = at_full_size * 0.5 + pos(0.0, 120.0);
    let has_moved = || (window.place_of("中文") - expected).length() < 2.0;
    until("the smaller picture", || has_moved().then_some(()));
    window.wait_for_the_menu();
    window.wait_for("the bar above it", 560, 50, BACKGROUND);
    window.click_on("中文");
    window.wait_to_see("English");
}

#[test]
fn one_player_builds_a_pack_of_three_and_a_second_plays_it_and_takes_an_update() {
    let (display, sandbox, friends) = (Display::new(), Sandbox::new(), Sandbox::new());
    let stored = |sandbox: &Sandbox| packs(&FileManager::inspect(sandbox.datas()));
    let author = display.start(&sandbox);
    author.register("Ann");
    for (name, enemy) in [("Door", 300.0), ("Hall", 340.0), ("Safe", 380.0)] {
        author.click_all(&["Design", "New level", "Name"]);
        author.enter(name);
        add_a_sitting_duck(&author, enemy);
        author.click_all(&["Save", "← Back"]);
    }
    author.click_all(&["Design", "Packs", "New pack"]);
    author.enter("Ann's");
    author.click_all(&["Add levels", "Door", "Hall", "Safe", "Done"]);
    let first =
        until("a pack of three", || stored(&sandbox).pop().filter(|pack| pack.levels.len() == 3));
    let share = || {
        author.click_on("Share");
        author.wait_to_see("Copied");
    };
    share();

    let friend = friend_pastes(&display, &friends);
    friend.click_all(&["Add to Packs", "1  Door"]);
    shoot_the_duck(&friend);
    assert_eq!(kept_run(&friends, "replays").1["stars"], 3);
    friend.run("key Escape");

    author.come_to_the_front();
    author.run("key Escape");
    author.click_on("Edit");
    author.fill_in("Bullets", "11");
    author.click_all(&["Save", "← Back"]);
    let second = until("a new edition", || {
        stored(&sandbox).pop().filter(|pack| pack.levels[2] != first.levels[2])
    });
    share();
    friend.come_to_the_front();
    friend.run("key ctrl+v");
    friend.click_on("Update");
    until("the update", || (stored(&friends) == [second.clone()]).then_some(()));
    assert_eq!(second.name, "Ann's");
    let players: serde_json::Value =
        serde_json::from_str(&friends.run(["players", "--json"]).success()).unwrap();
    assert_eq!(players[0]["stars"], 3);
}
