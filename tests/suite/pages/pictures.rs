//! Cards, clips and screenshots: from the game and from `render`, and back into the game.

use super::look::solution;
use crate::files::samples::{duel, loss, win};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, code_of, with_game};
use std::fs;
use std::io::Cursor;
use tank_battle::file_manager::format::{parse_code, write_level, write_png, write_replay};
use tank_battle::file_manager::{Shipped, list_folder, stored_run};
use tank_battle::input::Input;
use tank_battle::lang::Lang::En;
use tank_battle::run::{Author, Command, Mode, Run};
use tank_battle::seat::Players;
use tank_battle::widget::System;
use tank_battle::work::finish;

/// The width, the height and the pixels of a PNG file.
fn unpacked(bytes: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width, info.height, pixels)
}

/// How many frames a GIF file has, and in how many of them something changes.
fn frames_of(bytes: &[u8]) -> (usize, usize) {
    let frames = Vec::from_iter(gif::Decoder::new(bytes).unwrap().into_iter().map(Result::unwrap));
    let changes =
        |frame: &&gif::Frame| frame.buffer.iter().any(|&it| Some(it) != frame.transparent);
    (frames.len(), frames.iter().filter(changes).count())
}

/// A sandbox whose `exports` has what these `buttons` of Share make of Ann's win of a duel.
fn shared(buttons: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(DUEL));
        game.key("Enter Space");
        game.wait_for("Victory!");
        game.wait(1.0);
        game.click("Share");
        let message = game.clipboard.paste();
        assert!(message.starts_with("Tank Battle: Duel, played by Ann: ★★★ 100 · "), "{message}");
        assert!(parse_code(&message).unwrap().proof.is_some());
        game.click_all(buttons);
        game.wait_for("Saved as a file");
    });
    sandbox
}

#[test]
fn a_card_that_is_dropped_on_a_friends_game_opens_its_level_and_its_run() {
    for (buttons, words) in
        [(&["Picture"][..], "Cleared by Ann"), (&["The level only", "Picture"], "Not yet cleared")]
    {
        let sandbox = shared(buttons);
        let card = sandbox.datas().join("exports/Duel.png");
        let (width, height, _) = unpacked(&fs::read(&card).unwrap());
        assert_eq!((width, height), (1200, 630));
        with_game(&Sandbox::new().datas(), En, |game| {
            game.send(Input::Dropped(card));
            game.wait_for(words);
            game.expect("Duel");
        });
    }
}

#[test]
fn a_card_that_a_chat_program_has_stripped_converted_or_cut_says_so() {
    let sandbox = shared(&["Picture"]);
    let card = fs::read(sandbox.datas().join("exports/Duel.png")).unwrap();
    let stripped = finish(write_png(1200, &unpacked(&card).2, None)).unwrap();
    for (name, bytes) in [
        ("a.png", &stripped[..]),
        ("a.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0"),
        ("a.webp", b"RIFF\x10\0\0\0WEBPVP8 "),
        ("cut.png", &card[..60]),
    ] {
        let file = sandbox.write(name, bytes);
        assert!(sandbox.run(["decode", name]).failure().contains("holds no code"), "{name}");
        with_game(&sandbox.datas(), En, |game| {
            game.send(Input::Dropped(file));
            game.wait_for("holds no code");
        });
    }
}

#[test]
fn the_clip_of_a_short_run_is_all_of_it() {
    let sandbox = shared(&["Clip"]);
    let (frames, moving) = frames_of(&fs::read(sandbox.datas().join("exports/Duel.gif")).unwrap());
    assert!((40..70).contains(&frames) && moving > 30, "{frames} {moving}");
}

#[test]
fn render_makes_a_small_clip_of_six_seconds_and_a_card_that_verifies_of_each_kind_of_run() {
    let sandbox = Sandbox::new();
    for name in ["levels/53-mission-control", "stages/01-boot-camp", "matches/four"] {
        sandbox.write("a.replay", write_replay(&solution(name)));
        sandbox.run(["render", "a.replay", "--out", "a.gif"]).success();
        let clip = fs::read(sandbox.path("a.gif")).unwrap();
        let (frames, moving) = frames_of(&clip);
        assert!(
            frames == 150 && moving > 100 && clip.len() < 2_000_000,
            "{name}: {frames} {moving}"
        );

        sandbox.run(["render", "a.replay", "--card", "--out", "a.png"]).success();
        let [of_card, of_run] =
            ["a.png", "a.replay"].map(|it| sandbox.run(["verify", it]).success());
        assert_eq!(of_card, of_run);
    }
}

#[test]
fn the_card_of_a_solved_puzzle_shows_its_arena_as_it_starts() {
    let (sandbox, level) = (Sandbox::new(), &Shipped::Puzzles.levels()[2]);
    sandbox.write("run.replay", write_replay(&stored_run(level).unwrap()));
    sandbox.write("level.txt", write_level(level));
    let [of_the_run, of_the_level] = ["run.replay", "level.txt"].map(|file| {
        let out = format!("{file}.png");
        sandbox.run(["render", file, "--card", "--out", &out]).success();
        let (width, _, pixels) = unpacked(&fs::read(sandbox.path(&out)).unwrap());
        pixels[..3 * width as usize * 500].to_vec()
    });
    assert!(of_the_run == of_the_level);
}

#[test]
fn a_tank_that_never_moves_or_fires_keeps_its_paint_in_a_clip() {
    let sandbox = Sandbox::new();
    let (level, mode) = (solution("levels/01-first-shot").setup, Mode::Ricochet);
    let mut run = Run::new(level, Players::One);
    (0..100).for_each(|_| _ = run.tick(Command::idle(mode)));
    run.give_up();
    sandbox.write("a.replay", write_replay(&run.replay(Author::Bot).unwrap()));
    sandbox.run("render a.replay --from 0 --to 1.5 --out a.gif".split(' ')).success();
    let gif = fs::read(sandbox.path("a.gif")).unwrap();
    let palette = gif[13..][..3 * 255].as_chunks::<3>().0;
    let is_green = |&[red, green, blue]: &[u8; 3]| green.saturating_sub(red.max(blue)) > 70;
    assert!(palette.iter().any(is_green));
}

#[test]
fn render_cuts_a_clip_where_it_is_told_and_refuses_what_makes_no_sense() {
    let sandbox = Sandbox::new();
    sandbox.write("a.replay", write_replay(&win(&duel(), 50).0));
    let render = |options: &str| sandbox.run(format!("render a.replay {options}").split(' '));
    render("--from 0.4 --to 1.2 --out a.GIF").success();
    assert_eq!(frames_of(&fs::read(sandbox.path("a.GIF")).unwrap()).0, 20);
    for (options, words) in [
        ("--from 1 --to 0.5 --out b.gif", "must end after it begins"),
        ("--from 99 --out b.gif", "The run is over after"),
        ("--card --out b.gif", "ends in .gif"),
        ("--at 1 --out notes.txt", "ends in .png"),
        ("--to 1 --out b.png", "ends in .gif"),
    ] {
        assert!(render(options).failure().contains(words), "{options}");
    }
    assert!(!sandbox.path("b.gif").exists() && !sandbox.path("b.png").exists());

    sandbox.write("a.replay", write_replay(&loss(&duel()).0));
    render("--out b.gif").success();
    render("--card --out b.png").success();
}

#[test]
fn f12_saves_the_screen_each_time_and_the_run_goes_on() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.key("F12");
        game.wait_for("screen.png");
        game.key("Enter Enter");
        game.wait(3.0);
        game.key("F12");
        game.wait_for("Saved: ");
        assert!(!game.sees("Paused"));
    });
    let files = list_folder(&sandbox.datas().join("exports")).unwrap();
    let [first, second] = [0, 1].map(|index| unpacked(&fs::read(&files[index]).unwrap()));
    assert!((first.0, first.1) == (1280, 720) && first != second);
}

#[test]
fn a_card_that_lies_among_levels_is_no_further_level() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/1.txt", crate::files::samples::DUEL);
    sandbox.run(["render", &code_of(DUEL), "--card", "--out", "pack/poster.png"]).success();
    assert!(sandbox.run(["import", "pack"]).success().contains("Levels: 1."));
}
