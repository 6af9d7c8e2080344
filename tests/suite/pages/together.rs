//! Playing together at one computer: Versus, co-op and the Arcade run.

use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game};
use std::time::Duration;
use tank_battle::classic::Kit;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::file_manager::{ArcadeRun, FileManager, list_folder, shipped_campaign};
use tank_battle::input::{Input, Pad, PadButton};
use tank_battle::lang::Lang;
use tank_battle::run::{LevelKind, Setup};
use tank_battle::seat::{Players, Strength, Who};
use tank_battle::versus::Team;
use tank_battle::view::Shape;
use tank_battle::view::versus::team_badge;
use tank_battle::widget::System;

/// Lets time pass quickly until `text` is on show.
#[track_caller]
pub fn play_until(game: &mut Driver, text: &str) {
    for _ in 0..4000 {
        if !game.sees(text) {
            game.frame(Duration::from_millis(240));
        }
    }
    game.expect(text);
    game.wait(1.0);
}

pub fn opened_as(sandbox: &Sandbox, name: &str) -> FileManager {
    let mut files = FileManager::open(sandbox.datas());
    let id = files.players.all().find(|player| player.name() == name).unwrap().id();
    files.log_in(id, "").unwrap();
    files
}

#[test]
fn two_people_are_in_a_round_after_two_presses_and_the_page_remembers_its_choices() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus"]);
        game.expect("A match needs an opponent");
        game.key("Slash Enter");
        game.expect("Round 1");
        game.key("Escape");
        game.click_all(&["Leave", "Add a bot", "Normal bot", "Free-for-all", "Laser"]);
    });
    let chosen = FileManager::open(sandbox.datas()).settings.lobby.clone();
    assert_eq!((chosen.versus_seats.len(), chosen.teams, chosen.pick_ups.len()), (3, true, 4));
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&["Together", "Versus"]);
        ["Hard bot", "Two teams", "← ↓ → + Slash"].iter().for_each(|text| game.expect(text));
    });
}

#[test]
fn the_expert_is_chosen_on_a_card_and_is_not_taken_for_a_player_called_expert() {
    let sandbox = Sandbox::new();
    // As release 0.2.0 wrote it: a person is a device, a team and the id of a player.
    sandbox
        .write("我的 datas/settings.toml", r#"versus_seats = ["mouse a", "keys2 b 1", "hard b"]"#);
    let mut files = FileManager::open(sandbox.datas());
    files.register("expert", "").unwrap();
    let saved = files.players.all().next().unwrap().id();
    files.register("Ann", "").unwrap();
    drop(files);
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&["Together", "Versus", "Hard bot"]);
        ["expert", "Expert bot"].iter().for_each(|text| game.expect(text));
    });
    let seats = FileManager::open(sandbox.datas()).settings.lobby.versus_seats.clone();
    assert_eq!((seats[1].player, &seats[2].who), (Some(saved), &Who::Bot(Strength::Expert)));
}

#[test]
fn a_match_runs_round_after_round_to_its_podium_is_counted_and_can_be_played_again() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "我的 datas/settings.toml",
        "versus_seats = [\"mouse a\", \"hard b\"]\nversus_rounds = 2",
    );
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus", "Start"]);
        play_until(game, "Rematch");
        [
            "Hard bot wins!",
            "The deciding shot",
            "Own goals",
            "Won 0 of 1",
            "Matches won: Hard bot ★1",
        ]
        .iter()
        .for_each(|it| game.expect(it));
        assert!(game.ever_shown.contains("Round 2"));
        game.click_all(&["Share", "Save replay", "OK", "Watch"]);
        game.wait_for("1×");
        game.key("F3 F6 Escape");
        game.click("Rematch");
        game.expect("Round 1");
        game.key("Escape");
        game.click("Leave");
        game.expect("Won: 1");
    });
    let record = opened_as(&sandbox, "Ann").player().versus();
    assert_eq!((record.wins, record.matches), (0, 1));
    let replay = &list_folder(&sandbox.datas().join("exports")).unwrap()[0];
    assert!(sandbox.run(["verify".as_ref(), replay.as_os_str()]).success().contains("Ann"));
}

#[test]
fn equal_bots_are_told_apart_and_a_match_is_shared_as_a_code_that_survives_one_line() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "我的 datas/settings.toml",
        "versus_seats = [\"mouse a\", \"hard b\", \"hard a\", \"easy b\"]\nversus_rounds = 1",
    );
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus", "Start"]);
        ["Bot 2", "Bot 3", "Easy bot"].iter().for_each(|name| game.expect(name));
        game.wait(0.5);
        game.key("Escape");
        game.click_all(&["Settings", "English"]);
        game.key("Escape");
        game.expect("机器人 2");
        game.click_all(&["设置", "简体中文"]);
        game.key("Escape Escape");
        play_until(game, "Rematch");
        game.click_all(&["Share", "Close", "Leave"]);
        let message = game.clipboard.paste();
        assert!(message.starts_with("Tank Battle replay: Versus, played by Ann, the bot\nTB4-"));
        game.key("Escape Escape");
        game.import(&message.replace('\n', " "));
        game.wait_for("Played by Ann");
        game.expect("Bot 4");
    });
}

#[test]
fn a_gamepad_that_drops_out_pauses_the_match_and_gets_its_seat_back() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus"]);
        for input in [Input::PadFound, |pad| Input::PadDown(pad, PadButton::Trigger)] {
            game.send(input(Pad::FIRST));
        }
        game.click("Start");
        game.wait(2.0);
        game.send(Input::PadLost(Pad::ALL[1]));
        assert!(!game.sees("Paused"), "nobody had that one");
        game.send(Input::PadLost(Pad::FIRST));
        game.expect("Gamepad 1 is unplugged");
        game.send(Input::PadFound(Pad::FIRST));
        game.send(Input::PadDown(Pad::FIRST, PadButton::Start));
        assert!(!game.sees("Paused"));
        game.widget.take_soundtrack();
        game.send(Input::PadDown(Pad::FIRST, PadButton::Arrow(tank_battle::input::Arrow::Up)));
        game.wait(0.1);
        assert!(game.widget.take_soundtrack().engine, "it drives its tank");
    });
}

#[test]
fn a_win_in_coop_opens_levels_for_each_saved_player_and_is_a_record_of_its_own() {
    let sandbox = Sandbox::new();
    FileManager::open(sandbox.datas()).register("Bea", "").unwrap();
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&["Bea", "New player"]);
        game.enter("Ann");
        game.click_all(&["Together", "Co-op"]);
        game.key("Slash");
        game.click_all(&["Player 2", "Add a bot", "Play together", "1  First Shot"]);
        game.key("Enter");
        play_until(game, "Next");
    });
    let level = shipped_campaign(LevelKind::Ricochet)[0].fingerprint();
    for name in ["Ann", "Bea"] {
        let files = opened_as(&sandbox, name);
        assert_eq!(tank_battle::series::Campaign::of(&files, LevelKind::Ricochet).open_levels(), 3);
        assert_eq!(files.player().record(level), None);
        let run = files.profile().best_replay(level.played_by(Players::Three)).unwrap();
        assert!(run.verify().unwrap().0.won() && run.partners.len() == 2);
    }
}

/// A stage in which the enemies can only drive into the first player's gun.
pub fn shooting_gallery() -> String {
    let row = |row: usize| match row {
        0 | 1 => "0".repeat(26),
        _ => format!("{}00{}", "5".repeat(9), "5".repeat(15)),
    };
    let rows: Vec<String> = (0..26).map(row).collect();
    format!(
        "tank-battle stage 1\nname Gallery\npressure 10\nenemies fast 20\n{}\n",
        rows.join("\n")
    )
}

#[test]
fn an_arcade_run_carries_its_kit_can_be_put_aside_and_ends_in_the_high_scores() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/stages/01-boot-camp.txt", shooting_gallery());
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Challenges", "Play all of Classic", "New run"]);
        game.hold("J");
        play_until(game, "The run is saved");
        game.release("J");
        game.click("Put aside");
    });
    let mut files = opened_as(&sandbox, "Ann");
    let mut aside = files.player().arcade_run(Players::One).unwrap();
    assert!(aside.stage == 1 && aside.score >= 4000);
    aside.kits[0] = Kit { lives: 1, stars: 2 };
    files.profile_mut().put_arcade_run_aside(Players::One, aside).unwrap();
    drop(files);

    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&[
            "Challenges",
            "Play all of Classic",
            &format!("Continue: stage 2, {}", aside.score),
        ]);
        game.key("Enter");
        play_until(game, "Number 1 in the high scores");
        assert!(!game.sees("Retry"), "game over is final");
        game.click_all(&["Share", "Save replay", "OK", "High scores"]);
        game.expect(&aside.score.to_string());
        assert!(!game.sees("Continue:"));
    });
    let replay =
        std::fs::read_to_string(&list_folder(&sandbox.datas().join("exports")).unwrap()[0]);
    let replay = parse_replay(&replay.unwrap()).unwrap();
    assert!(matches!(replay.setup, Setup::Arcade(_, kits) if kits == aside.kits));
    assert!(!replay.verify().unwrap().0.won());
}

#[test]
fn ending_an_arcade_run_asks_first() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    let aside = ArcadeRun { stage: 1, score: 4200, ..ArcadeRun::NEW };
    files.profile_mut().put_arcade_run_aside(Players::One, aside).unwrap();
    drop(files);
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&["Challenges", "Play all of Classic"]);
        assert!(game.sees("Start over") && !game.sees("New run"));
        game.click("Continue: stage 2, 4200");
        game.key("Enter");
        game.wait(1.0);
        game.key("Escape");
        game.click("End the run");
        game.expect("ends here for good");
        game.key("Enter");
        assert!(game.sees("Paused") && !game.sees("for good"), "Enter must not end it");
        game.click("End the run");
        game.wait(1.0);
        game.click("End the run");
        assert!(game.sees("4200") && game.sees("New run"), "{:?}", game.lines());
    });
}

#[test]
fn a_start_asks_for_the_password_of_a_partner_who_has_not_given_it() {
    for is_coop in [true, false] {
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).register("Bea", "secret").unwrap();
        with_game(&sandbox.datas(), Lang::En, |game| {
            game.click("New player");
            game.enter("Ann");
            game.click_all(if is_coop { &["Together", "Co-op"] } else { &["Together", "Versus"] });
            game.key("Slash");
            game.click_all(&["Player 2", if is_coop { "Play together" } else { "Start" }]);
            game.expect("Password");
            game.click("Cancel");
            game.click(if is_coop { "1  First Shot" } else { "Start" });
            game.enter("secret");
            game.expect(if is_coop { "Drive or fire to start" } else { "Round 1" });
            game.expect("Bea");
        });
    }
}

#[test]
fn each_tank_of_a_team_wears_its_badge() {
    for (has_teams, badges) in [(false, [0, 0]), (true, [4, 2])] {
        with_game(&Sandbox::new().datas(), Lang::En, |game| {
            game.register("Ann");
            game.click_all(&["Together", "Versus", "Add a bot", "Add a bot"]);
            if has_teams {
                game.click("Free-for-all");
            }
            game.click("Start");
            game.wait(0.5);
            // One is on the tank, and one on its card.
            let count = |team| {
                let is_badge = |shape: &&Shape| matches!(shape, Shape::Figure(it, _) if *it == team_badge(team));
                game.shapes.iter().filter(is_badge).count()
            };
            assert_eq!(Team::BOTH.map(count), badges);
        });
    }
}

#[test]
fn coop_says_who_did_what_and_a_bots_clear_gives_medals_only_to_those_who_fired() {
    let level = &shipped_campaign(LevelKind::Ricochet)[0];
    for fires in [false, true] {
        let sandbox = Sandbox::new();
        with_game(&sandbox.datas(), Lang::En, |game| {
            game.register("Ann");
            game.click_all(&["Together", "Co-op", "Add a bot", "Play together", "1  First Shot"]);
            game.key(if fires { "Space" } else { "Enter" });
            play_until(game, "Next");
            ["Victory", "Kills", "Rescues"].into_iter().for_each(|text| game.expect(text));
            assert_eq!(game.sees("No medals without a shot of your own"), !fires);
        });
        let files = opened_as(&sandbox, "Ann");
        let medals = tank_battle::series::Medal::earned(files.player(), level, Players::Two);
        assert_eq!((medals.is_empty(), files.player().has_won(level)), (!fires, true));
    }
}

#[test]
fn the_arenas_and_the_handicap_are_open_from_the_start_and_remembered() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.register("Ann");
        game.click_all(&["Together", "Versus", "Add a bot", "Shields if behind"]);
        game.click_all(&[
            "A new maze each round",
            "Mazes with objects",
            "8 arenas in turn",
            "Colosseum",
        ]);
    });
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.click_all(&["Together", "Versus"]);
        game.expect("Orchard");
        game.click("Start");
        game.expect("Round 1");
    });
    assert!(FileManager::open(sandbox.datas()).settings.lobby.handicap);
}
