//! Feeds libFuzzer's bytes to every parser. None may panic, and whatever one accepts must be
//! written and read again unchanged. Levels that are valid are also played for a moment.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use std::cell::RefCell;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::foreign::parse_original_code;
use tank_battle::file_manager::{Contents, FileCause};
use tank_battle::lang::{Lang, Say};
use tank_battle::math::Ticks;
use tank_battle::net::message::{self, Spans, ToHost, ToJoiner};
use tank_battle::net::{Address, Invitation};
use tank_battle::run::{Author, Level, Mode, Recording, Run};
use tank_battle::seat::Players;
use tank_battle::simulation::{AimFrom, Controls, Observation, Simulation, Task};

/// A longer proof is unpacked but not played, to keep the fuzzer fast.
const MOST_TICKS: usize = 100;
/// Likewise, only so few levels are packed and played.
const ONE_LEVEL_IN: u64 = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    contents(Contents::of_bytes(bytes));
    // No random change gets past a checksum, so the bytes are also tried inside a whole code.
    for version in 1..=4 {
        contents(Contents::of_text(&sealed(version, bytes)));
    }
    messages(bytes);
    let text = String::from_utf8_lossy(bytes);
    if let Ok(found) = parse_original_code(&text) {
        level(&found.level);
    }
    if let Ok(player) = parse_player(&text) {
        let written = write_player(&player);
        assert_eq!(write_player(&parse_player(&written).unwrap()), written);
    }
    if let Ok(mut receipt) = parse_receipt(&text) {
        receipt.open.remove(&Default::default());
        assert_eq!(parse_receipt(&write_receipt(&receipt)), Ok(receipt));
    }
    if let Ok(parts) = parse_backup(&text) {
        assert_eq!(parse_backup(&write_backup(&parts).unwrap()).unwrap().len(), parts.len());
    }
    notes(&text);
    requests(&text);
    _ = (Invitation::find(&text), Address::parse_list(&text), tank_battle::net::web::code_in_fragment(&text));
    let (ledger, _) = parse_ledger(&text);
    assert_eq!(parse_ledger(&write_ledger(&ledger)), (ledger, None));
    let (settings, _) = parse_settings(&text);
    assert_eq!(parse_settings(&write_settings(&settings)), (settings, Vec::new()));
});

/// The lines of `text` are tried under a right header, as those of a run without commands.
fn notes(text: &str) {
    let run = Recording { players: Players::One, commands: Vec::new() };
    if let Ok(notes) = parse_notes(&format!("tank-battle notes 1\nrun 0\n{text}"), &run) {
        assert_eq!(parse_notes(&write_notes(&notes, &run), &run).unwrap().marks().count(), notes.marks().count());
    }
}

/// What `simulate` would make of the lines of `text`. One simulation goes on through all inputs.
fn requests(text: &str) {
    thread_local!(static SIMULATION: RefCell<Simulation> = {
        let task = Task {
            setup: parse_level(include_str!("../../../datas/levels/45-payday.txt")).unwrap().into(),
            players: Players::One,
            opponents: Vec::new(),
            controls: Controls { aims: 64, aim_from: AimFrom::Enemy },
            observation: Observation::Picture,
            step: Ticks(4),
            longest: Ticks(500),
        };
        RefCell::new(Simulation::new(task, 1, 1))
    });
    for line in text.lines() {
        _ = SIMULATION.with_borrow_mut(|simulation| simulation.answer(line, &mut Vec::new()));
    }
}

/// What a host or a joiner would make of `bytes`.
fn messages(bytes: &[u8]) {
    let commands = |spans: Spans| {
        for (mode, players) in [Mode::Ricochet, Mode::Classic, Mode::Versus].into_iter().flat_map(|mode| Players::ALL.map(|players| (mode, players))) {
            if let Some(ticks) = spans.unfold(mode, players, Ticks(100)) {
                assert_eq!(Spans::of(&ticks, 0, usize::MAX).unfold(mode, players, Ticks(100)), Some(ticks));
            }
        }
    };
    if let Some(message) = message::decode::<ToHost>(bytes) {
        assert_eq!(message::decode(&message::encode(&message)).as_ref(), Some(&message));
        if let ToHost::Report(report) = message {
            commands(report.commands);
        }
    }
    match message::decode(bytes) {
        Some(ToJoiner::Ruling(ruling)) => commands(ruling.commands),
        Some(ToJoiner::Offer(setup) | ToJoiner::Start(_, setup, _)) => {
            assert!(parse_setup(&write_setup(&setup)).is_ok());
            _ = setup.fault(Players::Four);
        }
        _ => {}
    }
}

fn sealed(version: u8, payload: &[u8]) -> String {
    let mut bytes = [&payload.len().to_le_bytes()[..3], payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("TB{version}-{}", STANDARD_NO_PAD.encode(bytes))
}

fn contents(contents: Result<Contents, FileCause>) {
    let found = match contents.map(Contents::into_levels) {
        Ok(Ok((found, _))) => found,
        Ok(Err(_)) => return,
        Err(cause) => return assert!(!cause.say(Lang::Zh).is_empty()),
    };
    for found in found {
        assert!(found.faults().iter().all(|fault| !fault.say(Lang::Zh).is_empty()));
        assert_eq!(found.warnings().len(), found.level.warnings().len());
        level(&found.level);
        if let Some(Ok(replay)) = found.proof.map(|proof| proof.replay(&found.level)) {
            assert_eq!(parse_replay(&write_replay(&replay)).as_ref(), Ok(&replay));
            _ = (replay.recording.commands.len() <= MOST_TICKS).then(|| replay.verify());
        }
    }
}

fn level(level: &Level) {
    let again = parse_level(&write_level(level)).unwrap();
    if !level.fingerprint().0.is_multiple_of(ONE_LEVEL_IN) {
        return;
    }
    assert_eq!(&parse_code(&write_code(level, None)).unwrap().level, level);
    if level.faults().is_empty() {
        assert_eq!(&again, level);
        let mut run = Run::new(again, Players::Two);
        run.give_up();
        assert!(run.replay(Author::Bot).unwrap().verify().is_ok());
    }
}
