//! A stand-in for the page that a room serves, and for a browser that asks for it.

use crate::support::Sandbox;
use socket2::{Domain, Socket, Type};
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::PathBuf;
use std::time::Duration;
use tank_battle::net::web::{close_code, socket_address, trouble_of};
use tank_battle::net::{Binding, Channel, Delivery, Link, LinkEvent, Peer, Trouble};
use tokio_tungstenite::tungstenite::client::{ClientRequestBuilder, client};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Error, HandshakeError, Message, WebSocket};

/// Two more addresses of loopback. From these, no connection takes a port that a room will want.
pub const FRIEND: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
pub const STRANGER: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);

/// A folder in which each of the page's files holds its own name, with a file that is not the page's.
pub fn page_in(sandbox: &Sandbox) -> PathBuf {
    for name in ["index.html.gz", "game.bin", "font.bin", "secret.txt"] {
        sandbox.write(&format!("web/{name}"), name);
    }
    sandbox.path("web")
}

pub fn connect(from: Ipv4Addr, room: SocketAddr) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from((from, 0)).into()).unwrap();
    socket.connect(&room.into()).unwrap();
    // Only a test that is failing waits this long.
    socket.set_read_timeout(Some(Duration::from_secs(240))).unwrap();
    socket.into()
}

/// All that the room answers to `request`.
pub fn ask(room: SocketAddr, request: &str) -> String {
    let mut stream = connect(FRIEND, room);
    stream.write_all(request.as_bytes()).unwrap();
    std::io::read_to_string(stream).unwrap()
}

/// The WebSocket of a page.
pub struct PageSocket {
    pub socket: WebSocket<TcpStream>,
    has_told_of_itself: bool,
    has_ended: bool,
}

impl PageSocket {
    /// As the room's own page opens it.
    pub fn open(room: SocketAddr) -> Self {
        let origin = format!("http://{room}");
        Self::open_with(room, &socket_address(), &[("Origin", &origin)]).unwrap()
    }

    /// The socket at `address` beside the page, or else the status of the refusal.
    pub fn open_with(
        room: SocketAddr,
        address: &str,
        headers: &[(&str, &str)],
    ) -> Result<Self, u16> {
        let request = ClientRequestBuilder::new(format!("ws://{room}/{address}").parse().unwrap());
        let request =
            headers.iter().fold(request, |it, &(name, value)| it.with_header(name, value));
        match client(request, connect(FRIEND, room)) {
            Ok((socket, _)) => {
                socket.get_ref().set_nonblocking(true).unwrap();
                Ok(Self { socket, has_told_of_itself: false, has_ended: false })
            }
            Err(HandshakeError::Failure(Error::Http(refusal))) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }
}

impl Link for PageSocket {
    fn receive(&mut self) -> Option<LinkEvent> {
        if !std::mem::replace(&mut self.has_told_of_itself, true) {
            let channel = Channel { from: Ipv4Addr::LOCALHOST.into(), binding: Binding::NONE };
            return Some(LinkEvent::Connected(Peer(0), channel));
        }
        while !self.has_ended {
            let why = match self.socket.read() {
                Ok(Message::Binary(bytes)) => {
                    return Some(LinkEvent::Message(Peer(0), bytes.into()));
                }
                Ok(Message::Close(Some(frame))) => trouble_of(frame.code.into()),
                Ok(_) => continue,
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return None,
                Err(_) => Trouble::Lost,
            };
            self.has_ended = true;
            return Some(LinkEvent::Closed(Peer(0), why));
        }
        None
    }

    fn send(&mut self, _: Peer, message: Vec<u8>, _: Delivery) {
        self.socket.send(Message::binary(message)).ok();
    }

    fn close(&mut self, _: Peer, why: Trouble) {
        self.socket
            .close(Some(CloseFrame { code: close_code(why).into(), reason: "".into() }))
            .ok();
    }

    fn ping(&self, _: Peer) -> Duration {
        Duration::ZERO
    }
}
