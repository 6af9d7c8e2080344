//! `simulate`, spoken to as `docs/learning.md` says. `tests/learning/` tries the Python that carries it.

use super::STAGE;
use crate::support::Sandbox;
use serde_json::{Value, json};

/// The bytes of a record before its observation.
const FACTS: usize = 24;
/// The player is walled in so closely that no seed moves it.
const CORRIDOR: &str = "tank-battle level 1
name Corridor
stars 100 100 100
wall 0 240 1280 280
wall 0 320 1280 360
wall 40 280 180 320
wall 220 280 260 320 water
player 0 200 300 10
enemy 0 700 300 7 100 sentry";

/// The kind and the bytes of each answer to these `requests`, after the description.
fn answers(
    sandbox: &Sandbox,
    arguments: &[&str],
    requests: &str,
) -> (Value, Vec<(String, Vec<u8>)>) {
    let input = std::fs::File::open(sandbox.write("requests", requests)).unwrap();
    let output = sandbox.command().arg("simulate").args(arguments).stdin(input).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let (mut rest, mut answers) = (&output.stdout[..], Vec::new());
    while let Some(end) = rest.iter().position(|&byte| byte == b'\n') {
        let (kind, length) = str::from_utf8(&rest[..end]).unwrap().split_once(' ').unwrap();
        let (bytes, after) = rest[end + 1..].split_at(length.parse().unwrap());
        answers.push((kind.to_owned(), bytes.to_vec()));
        rest = after;
    }
    (serde_json::from_slice(&answers.remove(0).1).unwrap(), answers)
}

fn numbers(bytes: &[u8]) -> Vec<f32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&four| (f32::from_le_bytes(four) * 1000.0).round() / 1000.0)
        .collect()
}

#[test]
fn the_numbers_and_the_picture_are_laid_out_as_the_manual_says_and_a_kill_is_rewarded() {
    let sandbox = Sandbox::new();
    sandbox.write("corridor.txt", CORRIDOR);
    let requests = "reset 9\nstep 0 1 0\nreplay 0\nstep 0 0 0\n";
    let (about, told) = answers(&sandbox, &["corridor.txt", "--ticks", "100"], requests);
    assert_eq!((&about["actions"], &about["shape"]), (&json!([9, 65, 2]), &json!([155])));
    let seen = numbers(&told[0].1[FACTS..]);
    assert_eq!(seen[..9], [1.0, -0.688, -0.091, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5]);
    assert_eq!([9, 13, 17, 21].map(|ray| seen[ray]), [1.0, 0.014, 0.014, 0.014]);
    assert_eq!(seen[25..37], [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.0]);

    let end = &told[1].1;
    assert_eq!((numbers(&end[..4])[0], end[4], end[12], end[16]), (1.0, 9, 100, 3));
    assert_eq!(end[20..FACTS], [1, 0, 1, 1]);
    sandbox.write("episode.replay", &told[2].1);
    assert!(sandbox.run(["verify", "episode.replay"]).success().contains("Won with 3 of 3 stars"));
    assert_eq!(told[3].1[8..FACTS], [0; 16], "a step after the end begins the next episode");

    let (_, told) = answers(&sandbox, &["corridor.txt", "--observe", "picture"], "reset 9\n");
    let grey = |x: usize, y: usize| told[0].1[FACTS + y * 96 / 1280 * 96 + x * 96 / 1280];
    let places = [(200, 300), (700, 300), (250, 300), (500, 260), (500, 100), (500, 700)];
    assert_eq!(places.map(|(x, y)| grey(x, y)), [255, 180, 35, 80, 0, 80]);
}

#[test]
fn among_many_copies_each_plays_as_it_does_alone() {
    let (sandbox, action) = (Sandbox::new(), |copy: usize| format!(" {} {copy}", copy % 9));
    let told = |copies: std::ops::Range<usize>| {
        let (seed, count) = (copies.start.to_string(), copies.len().to_string());
        let requests = format!("step{}\n", String::from_iter(copies.map(action))).repeat(3);
        let options = ["--against", "easy", "--ticks", "60", "--seed", &seed, "--copies", &count];
        answers(&sandbox, &options, &requests).1.remove(2).1
    };
    let (all, alone) = (told(0..60), told(41..42));
    assert_eq!(all[41 * alone.len()..][..alone.len()], alone);
}

#[test]
fn a_bad_request_is_answered_with_its_cause_and_changes_nothing() {
    let long = "9".repeat(3 << 20);
    let bad = [
        ("step 1 1", "takes 4 values, and has 2"),
        ("step 1 1 5 0", "“5” must be a whole number from 0 to 4"),
        ("reset 1 -1", "from 0 to 4294967295"),
        ("save 2", "from 0 to 1"),
        ("restore 7 0", "No state is saved as 7"),
        ("", "A request is one of"),
        (&long, "may have 1048576 bytes"),
    ];
    let requests = format!("step 4 1 1 0\r\n{}\nreset - -\n", bad.map(|(line, _)| line).join("\n"));
    let (_, told) = answers(&Sandbox::new(), &[STAGE, "--copies", "2"], &requests);
    for ((kind, message), (_, cause)) in told[1..].iter().zip(bad) {
        assert!(kind == "error" && String::from_utf8_lossy(message).contains(cause), "{cause}");
    }
    assert_eq!(told[0], told[bad.len() + 1]);
}

#[test]
fn a_match_needs_two_to_four_tanks_and_a_restored_bot_plays_as_it_did() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(["simulate", "--seats", "1"]).failure().contains("two to four tanks"));
    let requests = "step 1 0 2 0\nsave 0\nstep 3 5 0 0\nrestore 1 0\nstep 3 5 0 0\n";
    let (about, told) =
        answers(&sandbox, &["--seats", "2", "--ticks", "120", "--against", "hard"], requests);
    assert_eq!(about["seats"], 2);
    assert_eq!((&told[3], &told[4]), (&told[0], &told[2]));
    assert_ne!(told[0], told[2]);
}
