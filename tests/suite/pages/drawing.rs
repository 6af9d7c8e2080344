//! The commands that draw, where there is no display.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, code_of};
use tank_battle::game::Theme;
use tank_battle::view::ricochet::Scenery;

#[test]
fn render_draws_the_first_frame_with_smooth_edges() {
    let sandbox = Sandbox::new();
    sandbox.run(["render", &code_of(DUEL), "--out", "duel.png"]).success();
    let file = std::io::BufReader::new(std::fs::File::open(sandbox.path("duel.png")).unwrap());
    let mut bytes = vec![0; 1280 * 720 * 3];
    let info = png::Decoder::new(file).read_info().unwrap().next_frame(&mut bytes).unwrap();
    assert_eq!((info.width, info.height), (1280, 720));
    let pixel = |x: usize, y: usize| bytes.as_chunks::<3>().0[y * 1280 + x];
    let floor = Scenery::of(Theme::Dunes).floor.0;
    assert!((0..3).all(|part| pixel(700, 410)[part].abs_diff(floor[part]) < 24), "sand");
    let ([red, green, _], [enemy_red, enemy_green, _]) = (pixel(185, 390), pixel(385, 390));
    assert!(green > red + 60 && enemy_green.abs_diff(enemy_red) < 12, "a green and a grey tank");
    // A stepped star would have two colours.
    let star: std::collections::BTreeSet<_> =
        (16..44).flat_map(|y| (728..752).map(move |x| (x, y))).map(|(x, y)| pixel(x, y)).collect();
    assert!(star.len() > 10);
}

#[test]
fn without_a_display_the_message_says_so() {
    let sandbox = Sandbox::new();
    for arguments in [vec![], vec!["play".to_owned(), code_of(DUEL)]] {
        assert!(sandbox.run(arguments).failure().contains("no display"));
    }
}

#[test]
fn render_never_writes_over_its_level() {
    let (sandbox, code) = (Sandbox::new(), code_of(DUEL));
    let file = sandbox.write("duel.txt", &code);
    let message = sandbox.run(["render", "duel.txt", "--out", "./duel.txt"]).failure();
    assert!(message.contains("would replace the level"), "{message}");
    assert_eq!(std::fs::read_to_string(file).unwrap(), code);
}

#[test]
fn render_at_draws_that_moment_of_a_run_and_names_a_moment_that_it_lacks() {
    let sandbox = Sandbox::new();
    sandbox.run(["solve", &code_of(DUEL), "--out", "duel.replay"]).success();
    let at = |seconds| sandbox.run(["render", "duel.replay", "--at", seconds, "--out", "at.png"]);
    let pictures = ["0", "0.7", "0.7"].map(|seconds| {
        at(seconds).success();
        std::fs::read(sandbox.path("at.png")).unwrap()
    });
    assert!(pictures[0] != pictures[1] && pictures[1] == pictures[2]);
    assert!(at("600").failure().contains("The run is over after"));
    assert_eq!(["NaN", "1e99", "soon"].map(|seconds| at(seconds).status), [Some(2); 3]);
}
