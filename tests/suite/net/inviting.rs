//! The pages' ways into a room that need no typing: an invitation, a QR code, and the way back after a crash.

use super::as_a_browser::{ask, page_in};
use super::pages::{in_a_room, until_seen};
use super::processes::{address_among, loopback};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game};
use std::net::UdpSocket;
use std::process::Command;
use tank_battle::file_manager::list_folder;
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

/// What `zbarimg` reads in a screenshot.
fn scan(game: &mut Driver, sandbox: &Sandbox) -> String {
    game.wait(1.0);
    game.key("F12");
    game.wait_for(".png");
    let screenshot = list_folder(&sandbox.datas().join("exports")).unwrap().remove(0);
    let read =
        Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(screenshot).output();
    String::from_utf8(read.expect("zbarimg, which scripts/test installs").stdout).unwrap()
}

#[test]
fn invite_shows_a_qr_code_of_the_link_to_the_page_or_says_how_to_make_the_page() {
    for (lang, is_small) in
        [(Lang::En, false), (Lang::Zh, false), (Lang::En, true), (Lang::Zh, true)]
    {
        let (sandbox, pick) =
            (Sandbox::new(), |labels: &'static str| lang.pick(labels.split_once('|').unwrap()));
        with_game(&sandbox.datas(), lang, |host| {
            if is_small {
                host.use_a_small_screen();
            }
            let invite = pick("Invite|邀请");
            host.click_all(
                &["Together|多人游戏", "Network game|联机游戏", "Host a game|创建房间"].map(pick),
            );
            host.wait_for(invite);
            host.click(invite);
            host.expect("scripts/dist");
            host.key("Escape");

            host.clipboard.page_folder = Some(page_in(&sandbox));
            host.click(invite);
            let (link, address) = (scan(host, &sandbox), address_among(&host.lines()).unwrap());
            let code = link.trim().strip_prefix(&format!("http://{address}/#room=")).expect(&link);
            assert!(host.lines().contains(&code.to_owned()), "{code}");
            assert!(ask(address, "GET / HTTP/1.1\r\n\r\n").ends_with("index.html.gz"));
            host.click(pick("Copy link|复制链接"));
            assert_eq!(host.clipboard.paste(), link.trim());
        });
    }
}

#[test]
fn a_page_goes_into_the_room_that_has_served_it_by_a_link_or_by_the_code() {
    for (lang, is_small) in [(Lang::En, true), (Lang::Zh, false)] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, ["Ann", "Bea"], |host, _| {
            host.click(pick("Copy invitation|复制邀请"));
            let Invitation { addresses, code } = Invitation::find(&host.clipboard.paste()).unwrap();
            let sandboxes = [Sandbox::new(), Sandbox::new()];
            let [mut linked, mut typed] = sandboxes.each_ref().map(|sandbox| {
                let mut page = host.another(&sandbox.datas(), lang, Start::Splash);
                page.key("Space");
                page.use_a_browser();
                if is_small {
                    page.use_a_small_screen();
                }
                page.open_link(&format!("room={code}"));
                page.wait_for(pick("does not come from a room|不是房间提供的"));
                page.key("Enter");
                page.clipboard.serving_room = Some(addresses[0].to_string());
                page
            });
            linked.open_link(&format!("room={code}"));
            until_seen(&mut linked, host, pick(" ms| 毫秒"));
            typed.open_link("room=");
            typed.wait(1.0);
            typed.expect(&addresses[0].to_string());
            typed.enter(&code.to_string());
            until_seen(&mut typed, host, pick(" ms| 毫秒"));
        });
    }
}
