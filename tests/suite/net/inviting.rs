//! The pages' ways into a room that need no typing: an invitation, and the way back after a crash.

use super::pages::{in_a_room, until_seen};
use super::processes::loopback;
use crate::support::Sandbox;
use crate::support::pages_driver::Driver;
use std::net::UdpSocket;
use tank_battle::lang::Lang;
use tank_battle::net::{Invitation, RoomCode};
use tank_battle::widget::{Start, System};

/// Another game, at its main menu.
fn newcomer<'a>(beside: &Driver<'a>, sandbox: &Sandbox, name: &str, lang: Lang) -> Driver<'a> {
    let mut game = beside.another(&sandbox.datas(), lang, Start::Splash);
    game.key("Space");
    game.register(name);
    game
}

#[test]
fn an_invitation_joins_from_the_menu_and_from_the_list_by_whichever_address_answers() {
    for lang in [Lang::En, Lang::Zh] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, ["Ann", "Bea"], |host, _| {
            host.click(pick("Copy invitation|复制邀请"));
            let (message, sandboxes) = (host.clipboard.paste(), [Sandbox::new(), Sandbox::new()]);
            let cat = &mut newcomer(host, &sandboxes[0], "Cat", lang);
            cat.import(&format!("Ann 21:04\r\n{message}\r\n"));
            until_seen(cat, host, pick("The host starts the game|等待房主"));
            cat.key("Escape");
            cat.expect(pick("Rooms nearby|附近的房间"));
            cat.key("Escape");
            assert!(cat.is_on_the_menu());
            cat.click_all(&[pick("Together|多人游戏"), pick("Network game|联机游戏")]);
            assert!(!cat.sees(pick("needs no code|不需要房间码")), "she left on purpose");

            let (silent, mut invitation) =
                (UdpSocket::bind(loopback()), Invitation::find(&message).unwrap());
            invitation.addresses.insert(0, silent.as_ref().unwrap().local_addr().unwrap().into());
            let dan = &mut newcomer(host, &sandboxes[1], "Dan", lang);
            dan.click_all(&[pick("Together|多人游戏"), pick("Network game|联机游戏")]);
            dan.import(&invitation.to_string());
            until_seen(dan, host, pick("The host starts the game|等待房主"));
        });
    }
}

#[test]
fn the_host_is_told_of_the_third_wrong_code() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, _| {
        host.click("Copy invitation");
        let invitation = Invitation::find(&host.clipboard.paste()).unwrap();
        let guess = Invitation { code: RoomCode::parse("guess").unwrap(), ..invitation };
        let sandbox = Sandbox::new();
        let eve = &mut newcomer(host, &sandbox, "Eve", Lang::En);
        // Bea has mistyped it once.
        for _ in 0..2 {
            assert!(!host.sees("wrong codes"));
            eve.import(&guess.to_string());
            until_seen(eve, host, "not the room's code");
            eve.key("Enter");
        }
        until_seen(host, eve, "3 wrong codes have been tried, the last from 127.0.0.1");
        host.wait(5.0);
        host.expect("3 wrong codes");
    });
}

#[test]
fn a_game_that_is_started_again_offers_the_way_back_into_the_match_without_a_code() {
    for lang in [Lang::En, Lang::Zh] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, ["Ann", "Bea"], |host, joiner| {
            host.click(pick("Start|开始"));
            until_seen(joiner, host, pick("Round 1|第 1 局"));
            let sandbox = Sandbox::new();
            let mut again = newcomer(host, &sandbox, "Bea", lang);
            again.clipboard = std::mem::take(&mut joiner.clipboard);
            joiner.widget = host.another(&sandbox.path("idle"), lang, Start::Splash).widget;
            again.click_all(&[pick("Together|多人游戏"), pick("Network game|联机游戏")]);
            again.expect(pick("needs no code|不需要房间码"));
            again.key("Enter");
            until_seen(&mut again, host, pick("Round 1|第 1 局"));
        });
    }
}
