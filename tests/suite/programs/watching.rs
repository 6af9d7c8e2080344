//! `--watch`: the page with a bout that the test plays by hand, and a real window with a program.

use super::{LEVEL, script};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, level_of, with_start};
use crate::support::window_driver::{Display, until};
use std::sync::mpsc;
use tank_battle::lang::Lang;
use tank_battle::math::Vec2;
use tank_battle::run::{Command, Mark, Mode, Pen};
use tank_battle::session::{Broadcast, Turn};

use tank_battle::view::theme::BLUE;
use tank_battle::widget::Start;

fn beginning() -> Broadcast {
    Broadcast::Begin(level_of(DUEL).into(), vec!["ann".to_owned()])
}

fn turn(command: Command, label: &str) -> Broadcast {
    let marks = vec![
        Mark::Label(Vec2::ZERO, label.to_owned()),
        Mark::Label(Vec2::new(-5, 100_000), "outside".to_owned()),
        Mark::Line(Vec2::new(-100_000, -100_000), Vec2::new(100_000, 100_000), Pen::Red),
        Mark::Line(Vec2::new(5, 5), Vec2::new(5, 5), Pen::White),
    ];
    Broadcast::Turn(Turn { commands: command.into(), marks })
}

#[test]
fn the_page_shows_each_ticks_marks_waits_for_a_program_and_goes_on_when_asked() {
    for (lang, [waiting, tick_1, next]) in [
        (Lang::En, ["Waiting for the program…", "Tick 1", "Next →"]),
        (Lang::Zh, ["正在等待程序……", "第 1 帧", "下一关 →"]),
    ] {
        let (sandbox, (bout, broadcast)) = (Sandbox::new(), mpsc::channel());
        let tell = |news| bout.send(news).unwrap();
        with_start(&sandbox.datas(), lang, Start::Spectate(broadcast), |game| {
            tell(beginning());
            game.wait(1.0);
            game.expect(waiting);
            game.key("Space");
            tell(turn(Command::idle(Mode::Ricochet), "first thought"));
            tell(turn(Command::give_up(Mode::Ricochet), "second thought"));
            game.wait(1.0);
            assert!(game.sees("first thought") && !game.sees(waiting) && !game.sees("outside"));
            game.key("Period");
            assert!(
                game.sees("second thought") && game.sees(tick_1) && !game.sees("first thought")
            );

            tell(Broadcast::Note("It gave up".to_owned()));
            tell(beginning());
            game.key("Space");
            game.wait(3.0);
            assert!(!game.sees("second thought"));
            game.expect("It gave up");
            game.click(next);
            assert!(!game.sees("It gave up"));
            game.key("Escape");
            assert!(game.widget.is_done());
        });
    }
}

#[test]
fn a_real_window_shows_a_programs_line_and_the_game_goes_on_when_it_is_closed() {
    let (sandbox, display) = (Sandbox::new(), Display::new());
    let band = "for y in $(seq 320 340); do echo line 0 $y 400 $y blue; done";
    let seat = script(&sandbox, "artist", &format!("{band}; echo $tick 0 0"));
    let arguments = ["bot", &seat, LEVEL, "--no-timeout", "--watch", "--seconds", "20"];
    assert!(sandbox.run(arguments).failure().contains("display"));
    assert!(!sandbox.path("artist.end").exists());

    let window = display.open(sandbox.command().env("SDL_AUDIODRIVER", "absent").args(arguments));
    let has_blue = || display.pixels(300..400, 200..201).chunks(3).any(|it| it == &BLUE.0[..3]);
    until("the program's line", || has_blue().then_some(()));
    window.run("key Escape");
    window.wait_for_exit();
    assert!(sandbox.path("artist.end").exists());
}
