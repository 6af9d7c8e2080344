//! A match in a real window, between both halves of the keyboard and a gamepad.
//!
//! SDL's virtual gamepad exists only inside one process. So the test starts itself a second time,
//! and that copy is the game, with a thread that works the gamepad as its standard input says.

use crate::support::Sandbox;
use crate::support::window_driver::{Display, until};
use sdl2::controller::Button;
use sdl2::sys;
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs, io, thread};
use tank_battle::file_manager::format::parse_replay;
use tank_battle::lang::Lang;
use tank_battle::seat::Seat;
use tank_battle::widget::{Start, Widget};

const DATAS_OF_THE_GAME: &str = "TANK_BATTLE_GAMEPAD_TEST";

/// Plugs a gamepad in at the first line of input, and taps the button that each further one names.
#[allow(unsafe_code)]
fn work_the_gamepad() {
    let mut lines = io::stdin().lines();
    lines.next();
    // SAFETY: the game has shown its menu, so SDL's joysticks run. SDL locks them in each call.
    unsafe {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        let pad = sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0));
        for button in lines.map(|name| Button::from_string(&name.unwrap()).unwrap()) {
            for state in [1, 0] {
                sys::SDL_JoystickSetVirtualButton(pad, button as i32, state);
                sys::SDL_JoystickUpdate();
            }
        }
    }
}

#[test]
fn two_keyboard_seats_and_a_gamepad_finish_a_match() {
    if let Some(datas) = env::var_os(DATAS_OF_THE_GAME) {
        thread::spawn(work_the_gamepad);
        return tank_battle::platform::run(&mut Widget::open(
            datas.into(),
            Lang::En,
            Start::Splash,
        ))
        .unwrap();
    }
    let (display, sandbox) = (Display::new(), Sandbox::new());
    sandbox.write("我的 datas/settings.toml", "versus_seats = [\"keys1 a\"]\nversus_rounds = 1");
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", thread::current().name().unwrap()])
        .env(DATAS_OF_THE_GAME, sandbox.datas());
    let mut game = display.launch(
        command.env("SDL_AUDIODRIVER", "absent").stdin(Stdio::piped()).stdout(Stdio::null()),
    );
    let mut gamepad = game.process.0.stdin.take().unwrap();
    let window = display.window_of(game);
    window.wait_for_the_menu();
    window.register("Ann");
    writeln!(gamepad, "plug in").unwrap();

    window.click_all(&["Together", "Versus"]);
    window.run("key slash");
    window.wait_to_see("← ↓ → + /");
    writeln!(gamepad, "a").unwrap();
    window.wait_to_see("Gamepad 1");
    window.click_on("Start");
    // No first shot can hit another tank, so two that fire straight ahead hit themselves.
    until("the podium", || {
        window.run("key w slash");
        // This fires, like A, but presses nothing on the podium.
        writeln!(gamepad, "rightshoulder").unwrap();
        window.sees("Rematch").then_some(())
    });
    // From Rematch to Share. A click so soon would be taken for one more shot.
    window.run("key Down Return");
    window.click_on("Save replay");
    let file = until("the replay", || {
        let files = fs::read_dir(sandbox.datas().join("exports")).ok()?;
        files
            .flatten()
            .map(|file| file.path())
            .find(|path| path.extension().is_some_and(|it| it == "replay"))
    });
    let replay = parse_replay(&fs::read_to_string(file).unwrap()).unwrap();
    let (_, end) = replay.verify().unwrap();
    let fight = end.versus().unwrap();
    assert_eq!(Vec::from_iter(fight.winners()), [Seat::FIRST]);
    assert!(Seat::ALL[1..3].iter().all(|&seat| fight.tally(seat).shots > 0));
    let drives = |all: &tank_battle::run::Commands| {
        all.of(Seat::FIRST).unwrap().ricochet().unwrap().drive.is_some()
    };
    assert!(replay.recording.commands.iter().any(drives));
}
