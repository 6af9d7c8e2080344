//! Tank Battle (坦克大战): a port of two Chinese student games to Rust and SDL2.
//!
//! **Ricochet** is the Easyx game of bouncing bullets, and **Classic** is the Qt game of tiles and a
//! base. Their rules need no window:
//!
//! ```
//! use tank_battle::file_manager::format::parse_level;
//! use tank_battle::math::Angle;
//! use tank_battle::run::{Command, Run};
//! use tank_battle::{game, seat::Players};
//!
//! let level = parse_level(
//!     "tank-battle level 1
//!      name Over the wall
//!      stars 100 100 100
//!      wall 380 200 420 660
//!      player 0 200 300 1
//!      enemy 0 600 300 7 100 sentry",
//! )
//! .unwrap();
//! assert_eq!(level.faults(), []);
//!
//! // One shot up and to the right, to come back down from the arena's edge.
//! let shot = Some(Angle::new(Angle::steps_in(-56)));
//! let mut run = Run::new(level, Players::One);
//! run.tick(Command::Ricochet(game::Command { shot, ..Default::default() }));
//! while run.world().outcome().is_none() {
//!     run.tick(Command::Ricochet(game::Command::default()));
//! }
//! assert_eq!(run.world().outcome().unwrap().stars, game::Stars::THREE);
//! ```
//!
//! # Reading order
//!
//! It leads through the original's nine classes, here in bold. The first part is about 1,000 lines,
//! and takes an hour or two. "The Rust in them" in `docs/port.md` explains it to a reader who knows C++.
//!
//! 1. The **game**: `game/mod.rs` for its opening comment and `Game`, then `game/tick.rs` for the
//!    eight steps.
//! 2. `game/tank.rs`, `game/optank.rs`, `game/bullet.rs` and `game/wall.rs`: the **tank**, the
//!    **optank**, the **bullet** and the **wall**, as the steps call them. With the steps they hold
//!    all that happens in a level of patrols and solid walls.
//!
//! The second part is a few short functions round the rules.
//!
//! 3. The **widget** gives each input and each frame to the page on top: `page.show` in
//!    `widget/mod.rs`. A new page goes on top by `open_page` in `widget/navigation.rs`.
//! 4. The **button** and the **textbox** are drawn and answered by one call, `show`. Its work is done by
//!    `respond` in `ui/button.rs`, and by `show_at` in `ui/textbox.rs`.
//! 5. A key. The play page hands it to `handle` in `session/local.rs`, and for Space `press` in
//!    `session/player_input.rs` sets `shot_wanted`.
//! 6. A frame. `let_time_pass` in `widget/pages/play/attempt/mod.rs` is the original's loop. For each
//!    20 ms that have passed, it calls `advance` in `session/mod.rs`. That asks for a command:
//!    `ricochet`, beside `press`, turns `shot_wanted` into a shot towards the mouse. Then `tick` in
//!    `run/world.rs` hands it to the eight steps.
//! 7. The **file_manager** holds all of the datas folder: `FileManager` in `file_manager/mod.rs`.
//!    A player becomes the text of a file by `write_player` in `file_manager/format/player.rs`.
//!
//! # The folders
//!
//! A folder imports only from the rows below its own.
//!
//! | Folder | Job |
//! |---|---|
//! | [`cli`] | Arguments and subcommands |
//! | [`platform`] | All that names SDL: the window, its loop, painting, fonts and audio |
//! | [`widget`] | The pages, and what a click means |
//! | [`grading`], [`simulation`] | A class's reports; copies of the game for a program that learns |
//! | [`pictures`] | A card or a clip of a run, to post |
//! | [`ui`], [`series`] | Buttons, text boxes and dialogs; what is being played, and what follows it |
//! | [`contest`] | Bots and programs playing by themselves: bouts, tournaments and their tables |
//! | [`program`] | A program in any language as a seat; the only folder that starts one |
//! | [`net`] | Rooms and their messages; the only folder that names a socket |
//! | [`session`] | A run in progress, which knows each seat by one trait |
//! | [`file_manager`], [`view`], [`sound`], [`editor`], [`bot`] | Files, pictures, samples, edits and bots |
//! | [`lang`], [`input`] | Every phrase in both languages; keys and gamepads in our own types |
//! | [`run`] | What all modes have: a level, a run, a replay |
//! | [`versus`] | The rules of Versus, made of `game`'s tanks, walls and bullets |
//! | [`game`], [`classic`] | The rules: who wins |
//! | [`seat`], [`texts`] | Who plays; a level's name, hint and credits |
//! | [`math`], [`work`] | Integer geometry, chance and search; long work in short steps |

// Some of the core serves only the pages and the command line.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

pub mod bot;
pub mod classic;
#[cfg(feature = "window")]
pub mod cli;
#[cfg(feature = "programs")]
pub mod contest;
pub mod editor;
pub mod file_manager;
pub mod game;
#[cfg(feature = "window")]
pub mod grading;
pub mod input;
pub mod lang;
pub mod math;
#[cfg(feature = "rooms")]
pub mod net;
#[cfg(feature = "pages")]
pub mod pictures;
#[cfg(feature = "pages")]
pub mod platform;
#[cfg(feature = "programs")]
pub mod program;
pub mod run;
pub mod seat;
pub mod series;
pub mod session;
#[cfg(feature = "window")]
pub mod simulation;
pub mod sound;
pub mod texts;
#[cfg(feature = "pages")]
pub mod ui;
pub mod versus;
pub mod view;
#[cfg(feature = "pages")]
pub mod widget;
pub mod work;
