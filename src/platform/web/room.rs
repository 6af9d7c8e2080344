//! The way to the room that has served the page: a WebSocket, which `page/room.ts` holds.

use super::bridge::{Lent, ask, tell};
use crate::net::web::{SILENCE, close_code, socket_address, trouble_of};
use crate::net::{Binding, Channel, Delivery, Link, LinkEvent, PageServices, Peer, Trouble};
use serde::Deserialize;
use std::net::Ipv4Addr;
use std::time::Duration;

/// The real [`PageServices`].
pub struct Page;

impl PageServices for Page {
    fn dial(&self) -> Box<dyn Link> {
        let number = ask(c"dial", (socket_address(), SILENCE.as_millis() as u32));
        let host = Peer(number.unwrap_or_default());
        Box::new(WebSocket { host, was_open: false, ping: Duration::ZERO })
    }

    fn kept_ticket(&self, life: Duration) -> Option<Vec<u8>> {
        ask(c"keptTicket", life.as_millis() as u32)
    }

    fn keep_ticket(&self, ticket: Option<&[u8]>) {
        tell(c"keepTicket", ticket);
    }
}

/// What the page has heard on a socket.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Heard {
    Open,
    Message(Vec<u8>),
    /// The time there and back, in milliseconds.
    Ping(u32),
    /// With this close code.
    Closed(u16),
}

struct WebSocket {
    /// The page's number for the socket.
    host: Peer,
    was_open: bool,
    ping: Duration,
}

impl Link for WebSocket {
    fn receive(&mut self) -> Option<LinkEvent> {
        loop {
            return Some(match ask(c"receive", self.host.0)? {
                Heard::Open => {
                    self.was_open = true;
                    // A page is not told the address at the other end.
                    let from = Ipv4Addr::UNSPECIFIED.into();
                    LinkEvent::Connected(self.host, Channel { from, binding: Binding::NONE })
                }
                Heard::Message(bytes) => LinkEvent::Message(self.host, bytes),
                Heard::Ping(millis) => {
                    self.ping = Duration::from_millis(millis.into());
                    continue;
                }
                Heard::Closed(code) if self.was_open => {
                    LinkEvent::Closed(self.host, trouble_of(code))
                }
                Heard::Closed(_) => LinkEvent::Closed(self.host, Trouble::NoAnswer),
            });
        }
    }

    fn send(&mut self, host: Peer, message: Vec<u8>, delivery: Delivery) {
        tell(c"send", (host.0, Lent::from(&message[..]), delivery == Delivery::Quick));
    }

    fn close(&mut self, host: Peer, why: Trouble) {
        tell(c"hangUp", (host.0, close_code(why)));
    }

    fn ping(&self, _: Peer) -> Duration {
        self.ping
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.close(self.host, Trouble::Left);
    }
}
