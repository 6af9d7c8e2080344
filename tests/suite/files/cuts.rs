//! Every stored format, cut at every byte, as by a copy that was broken off.

use crate::files::packs::heist;
use crate::files::samples::*;
use crate::files::saves::{told, with_ann};
use std::fs;
use std::path::Path;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::*;
use tank_battle::run::LevelKind;

fn released(file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    fs::read_to_string(folder.join(file)).unwrap()
}

/// The starts of `text` that lack more than its last line break, and that `parse` still takes.
fn passing<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Vec<(&str, T)> {
    assert!(parse(text).is_some() && parse(text.trim_end()).is_some(), "the whole is read");
    let starts = (0..text.trim_end().len()).filter_map(|length| {
        let start = decode(&text.as_bytes()[..length]).ok()?;
        Some((&text[..length], parse(&start)?))
    });
    starts.collect()
}

#[test]
fn no_cut_player_replay_pack_receipt_or_code_passes_as_whole() {
    let (sandbox, mut files) = with_ann();
    files.take_pack(heist()).unwrap();
    let receipt = fs::read_to_string(sandbox.datas().join("packs/Ann-s-Heist/.receipt")).unwrap();
    let player = released("0.2.0/datas/players/1.txt");
    assert!(player.contains("\nendless "));
    type IsWhole = fn(&str) -> bool;
    let stored: [(String, IsWhole); 9] = [
        (player, |text| parse_player(text).is_ok()),
        (released("0.1.0/datas/players/1.txt"), |text| parse_player(text).is_ok()),
        (released("0.1.0/runs/level-01-solved.replay"), |text| parse_replay(text).is_ok()),
        (released("0.2.0/runs/versus-teams.replay"), |text| parse_replay(text).is_ok()),
        (released("0.2.0/datas/exports/Ann-s-Heist.pack"), |text| parse_pack(text).is_ok()),
        (released("0.2.0/datas/packs/Ann-s-Heist/about.pack"), |text| parse_pack(text).is_ok()),
        (receipt, |text| parse_receipt(text).is_ok()),
        (write_code(&duel(), Some(&Proof::of(&win(&duel(), 0).0))), |text| {
            parse_code(text).is_ok()
        }),
        (write_pack_code(&heist()).unwrap(), |text| Incoming::of_text(text).is_ok()),
    ];
    for (text, is_whole) in stored {
        assert_eq!(passing(&text, |text| is_whole(text).then_some(())), []);
    }
}

#[test]
fn a_player_who_is_cut_within_the_word_endless_comes_back_from_the_previous_file() {
    let (sandbox, files) = with_ann();
    drop(files);
    let whole = released("0.2.0/datas/players/1.txt");
    sandbox.write("我的 datas/players/1.bak", &whole);
    let file =
        sandbox.write("我的 datas/players/1.txt", &whole[..whole.find("endless").unwrap() + 3]);
    assert!(told(&mut FileManager::open(sandbox.datas())).contains("1.txt"));
    assert_eq!(fs::read_to_string(file).unwrap(), whole);
}

#[test]
fn no_cut_stage_passes_as_whole() {
    let text = write_level(&shipped_campaign(LevelKind::Classic)[0]);
    assert_eq!(passing(&text, |text| parse_level(text).ok()), []);
}

/// People type levels, so these have no last line. A cut one has just the lines that are left.
#[test]
fn a_cut_level_keeps_every_whole_line() {
    let text = released("0.2.0/datas/exports/Every-object.txt");
    let starts = passing(&text, |text| parse_level(text).ok());
    assert!(!starts.is_empty());
    for (start, level) in starts {
        let written = write_level(&level);
        let mut whole_lines = start[..=start.rfind('\n').unwrap()].lines().skip(1);
        assert!(whole_lines.all(|line| written.lines().any(|it| it == line)), "{start}");
    }
}

#[test]
fn cut_settings_and_a_cut_log_keep_every_whole_line() {
    let settings = released("0.2.0/datas/settings.toml");
    for (start, (read, _)) in passing(&settings, |text| Some(parse_settings(text))) {
        let (written, whole) = (write_settings(&read), start.rfind('\n').unwrap_or(0));
        assert!(start[..whole].lines().all(|line| written.lines().any(|it| it == line)), "{start}");
    }
    let log = released("0.1.0/datas/imports.log");
    for (start, (read, _)) in passing(&log, |text| Some(parse_ledger(text))) {
        let whole = parse_ledger(&start[..start.rfind('\n').unwrap_or(0)]).0;
        assert!(whole.iter().all(|(key, pack)| read.get(key) == Some(pack)), "{start}");
    }
}
