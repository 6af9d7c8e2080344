//! Seeded storms of keys, clicks, touches and pastes over the whole game. The driver checks every frame.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game};
use std::time::Duration;
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::write_code;
use tank_battle::input::{Input, Modifiers, Pad, PadButton, PointerAction};
use tank_battle::lang::Lang;
use tank_battle::math::Rng;
use tank_battle::view::pos;
use tank_battle::widget::System;

/// Each takes under a second. Raise it to search harder.
const STORMS: u32 = 10;
const KEYS: &str = "Enter Enter Escape Tab Up Down Left Right Space Delete Backspace Home End \
    PageDown F3 F5 F6 F7 Comma Period Slash 1 1 2 3 5 6 6 7 A C D E H J N O R S T V W X Y Z";

fn pick<T: Clone>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.below(all.len() as u32) as usize].clone()
}

pub fn do_anything(game: &mut Driver, rng: &mut Rng, texts: &[String]) {
    let mut place = || pos(rng.between(-40, 1320) as f32, rng.between(-40, 760) as f32);
    let (from, to) = (place(), place());
    let (ctrl, shift, alt) = (rng.chance(15), rng.chance(10), rng.chance(5));
    game.modifiers = Modifiers { ctrl, shift, alt, keypad_navigates: false };
    let (key, lines) = (pick(rng, &Vec::from_iter(KEYS.split_whitespace())), game.lines());
    match rng.below(23) {
        0..5 if !lines.is_empty() => game.click(&pick(rng, &lines)),
        5..8 => game.drag(from, to),
        8 => game.pointer(pick(rng, &[PointerAction::Press, PointerAction::Release]), from),
        9 => game.send(Input::Text(pick(rng, texts))),
        10 => _ = game.clipboard.copy(&pick(rng, texts)),
        11 => (0..6).for_each(|_| game.frame(Duration::from_millis(250))),
        12 => game.send(pick(
            rng,
            &[
                Input::Interrupted,
                Input::Wheel(1),
                Input::Composing("ni hao".into()),
                Input::PadDown(Pad::ALL[1], PadButton::North),
            ],
        )),
        13..16 => {
            let action =
                pick(rng, &[PointerAction::Press, PointerAction::Move, PointerAction::Release]);
            game.touch(rng.below(3).into(), action, from);
        }
        _ => game.key(key),
    }
}

#[test]
fn no_storm_of_input_panics_or_leaves_a_file_that_cannot_be_opened() {
    storms(|_| {});
}

#[test]
fn no_storm_finds_a_page_that_does_not_fit_a_phone() {
    storms(|game| {
        game.use_a_browser();
        game.use_a_small_screen();
        game.by_touch = true;
    });
}

/// Each begins on one of the main pages, once the game is `set_up`.
fn storms(set_up: fn(&mut Driver)) {
    let stage = write_code(&tank_battle::editor::stage::blank().into(), None);
    let texts =
        ["0", "7", "-99999999999", "👨‍👩‍👧 e\u{301}\n坦", &code_of(DUEL), &stage].map(str::to_owned);
    for seed in 0..STORMS {
        let (sandbox, mut rng) = (Sandbox::new(), Rng::new(seed));
        with_game(&sandbox.datas(), [Lang::En, Lang::Zh][seed as usize % 2], |game| {
            game.register("Ann");
            game.key(pick(
                &mut rng,
                &[
                    "Enter",
                    "Down Enter",
                    "Down Enter E",
                    "Down Right Enter",
                    "Down Right Enter E",
                    "Down Right Right Enter Enter Slash",
                    "Down Right Right Enter Enter Slash Enter",
                    "Down Enter C Slash Enter",
                ],
            ));
            set_up(game);
            (0..500).for_each(|_| do_anything(game, &mut rng, &texts));
            game.send(Input::Close);
        });
        let mut files = FileManager::open(sandbox.datas());
        for id in Vec::from_iter(files.players.all().map(|player| player.id())) {
            files.log_in(id, "").ok();
        }
        assert_eq!(files.take_notices(), [], "seed {seed}");
    }
}
