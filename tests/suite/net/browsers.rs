//! The room's port for browsers, on loopback: what it serves, whom it refuses, and that a match goes on.

use super::as_a_browser::{PageSocket, STRANGER, ask, connect, page_in};
use super::door::{Caller, hello};
use super::guards::fate;
use super::processes::loopback;
use super::rooms::long_match;
use crate::support::Sandbox;
use crate::support::simulated_room::{CODE, by_code};
use crate::support::window_driver::until;
use std::io::{ErrorKind, Read, Write, read_to_string};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Instant;
use tank_battle::net::web::{NoBrowsers, socket_address};
use tank_battle::net::{
    Delivery, Hosting, Joiner, Link, Order, Peer, RoomCode, Trouble, Whereabouts,
};
use tank_battle::seat::{Players, Strength, Who};
use tank_battle::session::HostLink;
use tank_battle::view::FONT;
use tokio_tungstenite::tungstenite::Message;

fn open_a_room() -> Hosting {
    Hosting::open(loopback(), RoomCode::parse(CODE).unwrap(), Players::Four).unwrap()
}

/// A room with its owner, who comes by QUIC, and a browser.
struct Party {
    joiners: [Joiner; 2],
    hosting: Hosting,
    start: Instant,
}

impl Party {
    fn new() -> Self {
        let mut hosting = open_a_room();
        hosting.let_browsers_in_from(Some(&page_in(&Sandbox::new()))).unwrap();
        let (room, bot) = (hosting.address(), || vec![Who::Bot(Strength::Easy)]);
        let dial = move || Ok(Box::new(PageSocket::open(room)) as _);
        let joiners = [hosting.joiner(bot()), Joiner::new(dial, by_code(CODE), bot())];
        let mut party = Self { joiners, hosting, start: Instant::now() };
        party.until("both", |all| all.iter().all(|it| it.roster().seats.len() == 2).then_some(()));
        party
    }

    fn until<T>(&mut self, what: &str, mut check: impl FnMut(&mut [Joiner; 2]) -> Option<T>) -> T {
        until(what, || {
            self.joiners.iter_mut().for_each(|it| it.update(self.start.elapsed()).unwrap());
            check(&mut self.joiners)
        })
    }

    /// Has someone else do `deed` at the room's address, while these two stay in touch.
    fn meanwhile<T: Send>(&mut self, deed: impl FnOnce(SocketAddr) -> T + Send) -> T {
        let room = self.hosting.address();
        thread::scope(|scope| {
            let other = scope.spawn(move || deed(room));
            self.until("the other", |_| other.is_finished().then_some(()));
            other.join().unwrap()
        })
    }
}

/// Does `deed` during a match, which must then go on, and be the same for the owner and the browser.
fn during_a_match(deed: impl FnOnce(SocketAddr) + Send) {
    let mut party = Party::new();
    party.hosting.order(Order::Start(long_match().into()));
    let games = [0, 1].map(|index| party.until("the start", |all| all[index].take_new_game()));
    party.meanwhile(deed);
    let ticks = games[0].borrow().log().len() + 10;
    party.until("more ticks", |_| {
        games.iter().all(|it| it.borrow().log().len() > ticks).then_some(())
    });
    assert_eq!(games[0].borrow().log()[..ticks], games[1].borrow().log()[..ticks]);
}

fn get(room: SocketAddr, path: &str) -> String {
    ask(room, &format!("GET {path} HTTP/1.1\r\nHost: {room}\r\n\r\n"))
}

fn status(answer: &str) -> &str {
    answer.split(' ').nth(1).unwrap_or_default()
}

fn fate_at_the_door(socket: PageSocket, code: &str) -> Trouble {
    let mut caller = Caller::new(socket, by_code(code));
    until("the door's answer", || {
        caller.answer();
        caller.fate
    })
}

/// A browser that has come through the door, and has a seat.
fn seated(room: SocketAddr) -> PageSocket {
    let mut caller = Caller::new(PageSocket::open(room), by_code(CODE));
    until("the welcome", || {
        caller.answer();
        caller.welcome
    });
    caller.link.send(Peer(0), hello(), Delivery::Sure);
    until("a seat", || {
        caller.answer();
        caller.has_a_seat.then_some(())
    });
    caller.link
}

#[test]
fn the_port_is_open_only_from_the_invitation_until_the_room_closes() {
    let (mut hosting, sandbox) = (open_a_room(), Sandbox::new());
    let (room, page) = (hosting.address(), page_in(&sandbox));
    for folder in [None, Some(&*sandbox.path(""))] {
        assert_eq!(hosting.let_browsers_in_from(folder), Err(NoBrowsers::NoPage));
    }
    let in_the_way = TcpListener::bind(room).expect("the room has not taken the port");
    let refusal = NoBrowsers::NoPort(room.port(), ErrorKind::AddrInUse);
    assert_eq!(hosting.let_browsers_in_from(Some(&page)), Err(refusal));
    drop(in_the_way);
    // A process that another test is starting has a copy of every socket for a moment.
    until("the port", || hosting.let_browsers_in_from(Some(&page)).ok());
    assert_eq!(hosting.let_browsers_in_from(Some(&page)), Ok(()));

    let mut browser = seated(room);
    drop(hosting);
    assert_eq!(until("the goodbye", || fate(&mut browser)), Trouble::Left);
    until("the port to be free", || TcpListener::bind(room).ok());
}

#[test]
fn only_the_games_own_files_are_served() {
    during_a_match(|room| {
        let page = get(room, "/?from=chat");
        assert!(page.contains("Content-Encoding: gzip\r\n"), "{page}");
        assert!(page.ends_with("\r\n\r\nindex.html.gz"), "{page}");
        for name in ["game.bin", "font.bin"] {
            assert!(get(room, &format!("/{name}?1234")).ends_with(&format!("\r\n\r\n{name}")));
        }
        let head = ask(room, "HEAD /whole-font.ttc HTTP/1.1\r\n\r\n");
        assert!(
            head.contains(&format!("Length: {}\r\n", FONT.len())) && head.ends_with("\r\n\r\n")
        );

        for path in [
            "/secret.txt",
            "/index.html.gz",
            "/../web/secret.txt",
            "/%2e%2e/web/game.bin",
            "/..\\web\\game.bin",
            "//game.bin",
            "/game.bin/",
            "game.bin",
        ] {
            let answer = get(room, path);
            assert!(status(&answer) == "404" && answer.ends_with("\r\n\r\n"), "{path}: {answer}");
        }
    });
}

#[test]
fn malformed_and_oversized_requests_are_refused() {
    during_a_match(|room| {
        for (request, refusal) in [
            ("\u{16}\u{3}\u{1} a TLS hello".to_owned(), "400"),
            ("GET /room HTTP/1.1\r\n\r\n".to_owned(), "400"),
            ("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n".to_owned(), "405"),
            (format!("GET /{} HTTP/1.1\r\n\r\n", "a".repeat(20_000)), "431"),
            (format!("GET / HTTP/1.1\r\n{}\r\n", "A: b\r\n".repeat(100)), "431"),
        ] {
            assert_eq!(status(&ask(room, &request)), refusal, "{request:.40}");
        }
    });
}

#[test]
fn another_pages_origin_another_version_and_a_wrong_code_do_not_get_in() {
    during_a_match(|room| {
        let open =
            |address: &str, origin| PageSocket::open_with(room, address, &[("Origin", origin)]);
        let (own, longer) = (format!("https://{room}"), format!("http://{room}.example.org"));
        for origin in ["http://example.org", "http://127.0.0.1", &longer, "null", ""] {
            assert_eq!(open(&socket_address(), origin).err(), Some(403), "{origin}");
        }
        assert_eq!(PageSocket::open_with(room, &socket_address(), &[]).err(), Some(403));
        let older = open("room?tank-battle/0.2.0/2", &own).unwrap();
        assert_eq!(fate_at_the_door(older, CODE), Trouble::OtherVersion);
        let behind_a_proxy = open(&socket_address(), &own).unwrap();
        assert_eq!(fate_at_the_door(behind_a_proxy, "654321"), Trouble::WrongCode);
    });
}

#[test]
fn the_owner_is_told_for_whom_a_proxy_has_tried_wrong_codes() {
    let mut party = Party::new();
    party.meanwhile(|room| {
        let headers = [("Origin", &*format!("https://{room}")), ("X-Real-IP", "192.0.2.66")];
        for _ in 0..3 {
            let socket = PageSocket::open_with(room, &socket_address(), &headers).unwrap();
            assert_eq!(fate_at_the_door(socket, "654321"), Trouble::WrongCode);
        }
    });
    let wrong = party.until("the warning", |[owner, _]| owner.wrong_codes());
    assert_eq!(wrong.from.to_string(), "192.0.2.66");
}

#[test]
fn a_socket_that_sends_too_much_or_the_wrong_kind_is_closed() {
    during_a_match(|room| {
        for (message, times) in [
            (Message::binary(vec![0; 100_000]), 1),
            (Message::binary(vec![0xff; 9]), 1),
            (Message::text("hello"), 1),
            (Message::Pong(Vec::new().into()), 1000),
        ] {
            let mut browser = PageSocket::open(room);
            (0..times).for_each(|_| _ = browser.socket.send(message.clone()));
            assert_eq!(until("the end", || fate(&mut browser)), Trouble::BrokeRules);
        }
    });
}

#[test]
fn slow_and_idle_callers_are_dropped() {
    during_a_match(|room| {
        let (idle, mut slow) = (connect(STRANGER, room), connect(STRANGER, room));
        let mut never_knocks = PageSocket::open(room);
        slow.write_all(b"GET /").unwrap();
        slow.set_nonblocking(true).unwrap();
        let mut answer = [0; 12];
        until("the slow one's answer", || {
            slow.write_all(b"a").and_then(|()| slow.read(&mut answer)).ok()
        });
        assert_eq!(&answer, b"HTTP/1.1 408");
        assert_eq!(status(&read_to_string(idle).unwrap()), "408");
        assert_eq!(until("the socket's end", || fate(&mut never_knocks)), Trouble::Lost);
    });
}

#[test]
fn a_crowd_that_never_reads_its_downloads_crowds_out_only_itself() {
    during_a_match(|room| {
        let download = |_| {
            let mut stream = connect(STRANGER, room);
            stream.write_all(b"GET /whole-font.ttc HTTP/1.1\r\n\r\n").unwrap();
            stream
        };
        let crowd: Vec<TcpStream> = (0..250).map(download).collect();
        assert_eq!(status(&get(room, "/")), "200");
        let first = std::io::copy(&mut &crowd[0], &mut std::io::sink());
        assert!(!first.is_ok_and(|length| length > FONT.len() as u64), "it has been cut off");
    });
}

#[test]
fn a_browser_that_goes_without_a_word_is_away_and_one_that_says_so_has_left() {
    let mut party = Party::new();
    let third = |all: &mut [Joiner; 2]| all[0].roster().seats.get(2).map(|seat| seat.whereabouts);
    let mut leaving = party.meanwhile(seated);
    party.until("its seat", third);
    leaving.close(Peer(0), Trouble::Left);
    party.until("a free seat", |all| third(all).is_none().then_some(()));

    drop(party.meanwhile(seated));
    party.until("the absence", |all| third(all).filter(|&it| it == Whereabouts::Away));
}
