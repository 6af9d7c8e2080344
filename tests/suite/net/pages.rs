//! The network's pages, in two copies of the game that meet on loopback.

use super::processes::{address_among, loopback, piped, printed_by};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, code_of, with_game, with_start};
use std::time::{Duration, Instant};
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::parse_code;
use tank_battle::input::Input;
use tank_battle::lang::Lang;
use tank_battle::net::RoomCode;
use tank_battle::seat::Players;
use tank_battle::view::{Area, pos};
use tank_battle::widget::{Start, System, WayIn};

/// Lets real time pass in both games until the first `is_done`.
#[track_caller]
pub fn until(game: &mut Driver, other: &mut Driver, mut is_done: impl FnMut(&mut Driver) -> bool) {
    let (start, mut last) = (Instant::now(), Instant::now());
    while !is_done(game) {
        assert!(start.elapsed() < Duration::from_secs(60), "still at {:?}", game.lines());
        std::thread::sleep(Duration::from_millis(10));
        let gap = std::mem::replace(&mut last, Instant::now()).elapsed();
        game.frame(gap);
        other.frame(gap);
    }
}

#[track_caller]
pub fn until_seen(game: &mut Driver, other: &mut Driver, text: &str) {
    until(game, other, |game| game.sees(text));
}

/// One shot to the right wins it, from either seat.
const GALLERY: &str = "name Gallery\nstars 100 100 100\nplayer 0 200 330 9\nenemy 0 400 330 1 100 sentry\nwall 0 0 1280 310\nwall 0 350 1280 660";

/// The host has a level of their own and a room, which the joiner has come into.
pub fn in_a_room(
    lang: Lang,
    names: [&str; 2],
    test: impl FnOnce(&mut Driver, &mut Driver),
) -> [Sandbox; 2] {
    in_a_room_of([Sandbox::new(), Sandbox::new()], lang, names, test)
}

fn in_a_room_of(
    sandboxes: [Sandbox; 2],
    lang: Lang,
    names: [&str; 2],
    test: impl FnOnce(&mut Driver, &mut Driver),
) -> [Sandbox; 2] {
    let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
    with_game(&sandboxes[0].datas(), lang, |host| {
        host.beside(&sandboxes[1].datas(), lang, |host, joiner| {
            host.register(names[0]);
            host.import(&code_of(GALLERY));
            host.click(pick("Save|保存"));
            host.key("Escape Escape");
            host.click_all(&[
                pick("Together|多人游戏"),
                pick("Network game|联机游戏"),
                pick("Host a game|创建房间"),
            ]);
            until_seen(host, joiner, pick("Tell your friends the code|把房间码告诉朋友，"));
            let lines = host.lines();
            let code =
                lines.iter().find(|line| line.len() == 6 && line.parse::<u32>().is_ok()).unwrap();
            let address = lines
                .iter()
                .find_map(|line| line.split(' ').find(|word| word.starts_with("127.")))
                .unwrap();

            joiner.register(names[1]);
            joiner.click_all(&[
                pick("Together|多人游戏"),
                pick("Network game|联机游戏"),
                pick("Join|加入"),
            ]);
            joiner.expect("192.168.1.23");
            joiner.enter(address);
            joiner.enter(&format!("{code}0"));
            until_seen(joiner, host, pick("not the room's code|房间码不对"));
            joiner.key("Enter");
            joiner.enter(code);
            until_seen(joiner, host, pick("The host starts the game|等待房主"));
            joiner.click(pick("I am ready|准备"));
            until_seen(host, joiner, pick("Ready|已准备"));
            test(host, joiner);
        });
    });
    sandboxes
}

#[test]
fn a_party_plays_a_level_that_only_the_host_has_and_each_computer_keeps_its_own_record() {
    let sandboxes = in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        host.click_all(&["Co-op", "First Shot  (1 / 2)"]);
        until_seen(joiner, host, "Co-op · Gallery");
        host.click("Start");
        until_seen(joiner, host, "Get ready");
        // Neither the host's menu nor a page over it stops the game.
        until_seen(host, joiner, "Bea");
        host.send(Input::Interrupted);
        host.key("Escape");
        host.expect("The game goes on");
        host.click("Settings");
        until_seen(joiner, host, "0:01");
        joiner.click_at(1000.0, 390.0);
        until_seen(joiner, host, "Victory!");
        assert!(!joiner.sees("Retry"));
        host.key("Escape");
        until_seen(host, joiner, "Victory!");

        host.wait(1.0);
        joiner.wait(1.0);
        joiner.click("I am ready");
        host.click("Retry");
        until_seen(joiner, host, "Get ready");
        until_seen(host, joiner, "Get ready");
        host.send(Input::Close);
        until_seen(joiner, host, "The host has closed the room");
        joiner.key("Enter");
        joiner.expect("Network game");
    });
    let level =
        crate::support::pages_driver::level_of(GALLERY).fingerprint().played_by(Players::Two);
    for sandbox in sandboxes {
        let mut files = FileManager::open(sandbox.datas());
        let id = files.players.all().next().unwrap().id();
        files.log_in(id, "").unwrap();
        let replay = files.profile().best_replay(level).unwrap();
        assert!(replay.verify().unwrap().0.won());
        assert_eq!(
            format!("{:?}", Vec::from_iter(replay.authors())),
            r#"[Person("Ann"), Person("Bea")]"#
        );
    }
}

#[test]
fn every_page_of_a_room_holds_the_longest_names_and_the_host_can_remove_anyone() {
    let name = "坦".repeat(40);
    for lang in [Lang::En, Lang::Zh] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, [&name, &name[3..]], |host, joiner| {
            joiner.key("Slash");
            until_seen(host, joiner, pick("Player 3|玩家 3"));
            host.click_all(&[pick("Add a bot|添加机器人"), pick("Classic|经典模式")]);
            until_seen(host, joiner, pick("Classic is for two|正好两名"));
            host.click_all(&[pick("Versus|对战模式"), pick("Free-for-all|各自为战")]);
            until_seen(joiner, host, pick("Two teams|两队对抗"));
            host.click(pick("Start|开始"));
            until_seen(joiner, host, pick("Round 1|第 1 局"));
            joiner.key("Escape");
            joiner.click(pick("Leave the room|离开房间"));
            until_seen(host, joiner, pick("has left the room|离开了房间"));
            joiner.click(pick("Join|加入"));
            until_seen(joiner, host, pick("Round |局"));

            host.key("Escape");
            host.click(pick("End the game|结束本局"));
            until_seen(host, joiner, pick("No winner|没有胜者"));
            until_seen(joiner, host, pick("The host has ended the game|房主结束了本局"));
            host.key("Escape");
            host.click_at(605.0, 119.0);
            host.click(pick("Remove|移出房间"));
            until_seen(joiner, host, pick("has removed you|将你移出"));
        });
    }
}

/// Both win the host's own level together, and are at its results.
pub fn win_together(host: &mut Driver, joiner: &mut Driver) {
    host.click_all(&["Co-op", "First Shot  (1 / 2)", "Start"]);
    until_seen(joiner, host, "0:01");
    joiner.click_at(1000.0, 390.0);
    until_seen(joiner, host, "Victory!");
    until_seen(host, joiner, "Victory!");
}

#[test]
fn retry_without_the_partner_leads_to_the_room_which_says_why() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        win_together(host, joiner);
        joiner.key("Escape Escape");
        until_seen(host, joiner, "Players in the room: 1");
        host.click("Retry");
        until_seen(host, joiner, "Nobody else is here");
        joiner.click("Join");
        until_seen(joiner, host, "The host starts the game");
    });
}

#[test]
fn a_restart_after_the_partner_has_left_ends_the_game() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        host.click_all(&["Classic", "Start"]);
        until_seen(joiner, host, "0:01");
        joiner.key("Escape");
        joiner.click("Leave the room");
        until_seen(host, joiner, "Bea has left the room");
        host.key("Escape");
        host.click("Restart");
        host.expect("The players have changed");
        until_seen(host, joiner, "Retry");
        ["Ended early", "The host has ended", "Ann", "Bea"].iter().for_each(|it| host.expect(it));
        assert!(!host.sees("Gave up") && !host.sees("Player 1"));
    });
}

#[test]
fn results_outlast_the_room() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        win_together(host, joiner);
        host.send(Input::Close);
        until_seen(joiner, host, "You are out of the room");
        assert!(joiner.sees("Victory!") && !joiner.sees("host"), "{:?}", joiner.lines());
        joiner.key("Escape");
        joiner.expect("The host has closed the room. What you had won is saved.");
    });
}

#[test]
fn a_room_for_two_offers_no_third_seat_and_promises_a_guest_nothing() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let (address, code) = (loopback(), RoomCode::parse("1").unwrap());
    let room = WayIn::Host { address, code: code.clone(), seats: Players::Two, wanted: None };
    with_start(&sandboxes[0].datas(), Lang::En, Start::Room(room), |host| {
        host.wait_for("127.0.0.1");
        let address = address_among(&host.lines()).unwrap();
        let way_in = || {
            let (addresses, code) = (vec![address.into()], Some(code.clone()));
            Start::Room(WayIn::Join { addresses, code, tickets: None })
        };
        let joiner = &mut host.another(&sandboxes[1].datas(), Lang::En, way_in());
        until_seen(host, joiner, " ms");
        until_seen(joiner, host, "The host starts the game");
        assert!(!host.sees("Press fire") && !host.sees("Add a bot") && !joiner.sees("Press fire"));
        host.key("Slash");
        joiner.key("Escape");
        until_seen(host, joiner, "Press fire to join");
        until_seen(host, joiner, "Nobody else is here");

        let joiner = &mut host.another(&sandboxes[1].datas().join("again"), Lang::En, way_in());
        until_seen(joiner, host, "The host starts the game");
        host.send(Input::Close);
        until_seen(joiner, host, "The host has closed the room");
        assert!(!joiner.sees("saved"));
    });
}

#[test]
fn the_results_of_a_room_share_the_run_of_that_many_players() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        win_together(host, joiner);
        host.click("Share");
        host.expect("who played it: Ann, Bea");
        let shared = parse_code(&host.clipboard.paste()).unwrap();
        assert_eq!(shared.proof.unwrap().verify(&shared.level).unwrap().1.players, Players::Two);
    });
}

#[test]
fn a_bot_that_joins_a_level_names_everyone_who_played_it() {
    let (sandbox, code) = (Sandbox::new(), RoomCode::parse("1").unwrap());
    let room = WayIn::Host { address: loopback(), code, seats: Players::Two, wanted: None };
    with_start(&sandbox.datas(), Lang::En, Start::Room(room), |host| {
        let idle = &mut host.another(&sandbox.path("idle"), Lang::En, Start::Splash);
        until_seen(host, idle, "127.0.0.1");
        let address = address_among(&host.lines()).unwrap();
        let arguments = format!("join {address} --room 1 --bot easy");
        let bot = piped(sandbox.command().args(arguments.split(' ')));
        until_seen(host, idle, "Easy bot");
        host.click_all(&["Co-op", "Start"]);
        until_seen(host, idle, "Get ready");
        host.key("Escape");
        host.click("End the game");
        let printed = printed_by(bot);
        assert!(printed.contains("played by a guest, the bot"), "{printed}");
    });
}

#[test]
fn a_second_person_at_a_computer_that_joins_again_has_their_keys_and_keeps_their_seat() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        joiner.key("Slash");
        until_seen(host, joiner, "Player 3");
        host.click("Start");
        until_seen(joiner, host, "Round 1");
        joiner.key("Escape");
        joiner.click("Leave the room");
        until_seen(host, joiner, "has left the room");
        joiner.click("Join");
        until_seen(joiner, host, "Round 1");
        joiner.hold("Down");
        until(host, joiner, |host| host.widget.take_soundtrack().engine);

        host.key("Escape");
        host.click("End the game");
        until_seen(host, joiner, "No winner");
        host.key("Escape");
        until_seen(host, joiner, "Player 3");
    });
}

#[test]
fn retry_of_a_stage_after_a_third_has_come_leads_to_the_room_which_says_why() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        host.click_all(&["Classic", "Start"]);
        until_seen(host, joiner, "Get ready");
        host.key("Escape");
        host.click("End the game");
        until_seen(joiner, host, "Ended early");
        joiner.key("Escape Slash");
        until_seen(host, joiner, "Players in the room: 3");
        until_seen(host, joiner, "Retry stage");
        host.click("Retry stage");
        until_seen(host, joiner, "Classic is for two people");
    });
}

#[test]
fn a_room_plays_a_pack_in_its_order_with_each_briefing_and_no_notice_covers_a_tank() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let first = GALLERY.replace("Gallery", "Opening\nhint Straight ahead.").replace(" 9\n", " 8\n");
    let second = "name Corner\nstars 1 1 1\nplayer 0 100 610 9\nenemy 0 1200 60 1 1 sentry\nwall 600 0 640 660";
    for (name, text) in [
        ("about.pack", "pack 1\nname Two\nin-order\nend"),
        ("1.txt", &format!("level 1\n{first}")),
        ("2.txt", &format!("level 1\n{second}")),
    ] {
        sandboxes[0]
            .write(&format!("我的 datas/packs/Two/{name}"), format!("tank-battle {text}\n"));
    }
    in_a_room_of(sandboxes, Lang::En, ["Ann", "Bea"], |host, joiner| {
        host.click_all(&["Co-op", "First Shot  (1 / 3)"]);
        host.expect("Opening  (2 / 3)");
        host.click("Start");
        until_seen(joiner, host, "Get ready");
        ["Straight ahead.", "New enemy"].iter().for_each(|text| joiner.expect(text));
        until_seen(joiner, host, "0:01");
        joiner.click_at(1000.0, 390.0);
        until_seen(host, joiner, "Victory!");
        host.click("Next →");
        until_seen(joiner, host, "I am ready");
        joiner.wait(1.0);
        joiner.click("I am ready");
        until_seen(joiner, host, "Corner");
        joiner.key("Escape");
        joiner.click("Leave the room");
        until_seen(host, joiner, "Bea has left the room");
        let notice = host.lines().into_iter().find(|it| it.starts_with("Bea has left")).unwrap();
        assert!(!host.place_of(&notice).overlaps(Area::around(pos(100.0, 670.0), 60.0, 60.0)));
    });
}

#[test]
fn a_room_asks_for_a_password_as_soon_as_its_player_is_chosen() {
    let sandbox = Sandbox::new();
    FileManager::open(sandbox.datas()).register("Bea", "secret").unwrap();
    let (address, code) = (loopback(), RoomCode::parse("1").unwrap());
    let room = WayIn::Host { address, code, seats: Players::Two, wanted: None };
    with_start(&sandbox.datas(), Lang::En, Start::Room(room), |host| {
        host.wait_for("Press fire to join");
        host.key("Slash");
        host.wait_for("← ↓ → + Slash");
        host.click("Player 2");
        host.enter("secret");
        assert!(host.sees("Bea") && !host.sees("assword"), "{:?}", host.lines());
    });
}
