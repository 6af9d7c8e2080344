//! Several links as one, so that a host need not know who has come by which.

use super::{Delivery, Link, LinkEvent, Peer, Trouble};
use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// A link that can be handed to the room's thread.
pub type AnyLink = Box<dyn Link + Send>;

/// A link's place among the others, and its own number for a peer.
type Route = (usize, Peer);

pub struct Merged {
    links: Vec<AnyLink>,
    coming: Receiver<AnyLink>,
    /// The open connections, by numbers that are the same for no two links.
    routes: BTreeMap<Peer, Route>,
    last_peer: Peer,
    /// The links are read in turn, so that a flood on one holds up no other.
    turn: usize,
}

impl Merged {
    /// Also gives where to send more links, from any thread.
    pub fn starting_with(link: AnyLink) -> (Self, Sender<AnyLink>) {
        let ((more, coming), routes) = (channel(), BTreeMap::new());
        (Self { links: vec![link], coming, routes, last_peer: Peer(0), turn: 0 }, more)
    }

    fn peer_at(&self, route: Route) -> Option<Peer> {
        self.routes.iter().find(|&(_, &other)| other == route).map(|(&peer, _)| peer)
    }

    /// The `event` of the link at `index`, renumbered; nothing if its connection has been closed here.
    fn renumber(&mut self, index: usize, event: LinkEvent) -> Option<LinkEvent> {
        Some(match event {
            LinkEvent::Connected(own, channel) => {
                self.last_peer = Peer(self.last_peer.0.wrapping_add(1));
                self.routes.insert(self.last_peer, (index, own));
                LinkEvent::Connected(self.last_peer, channel)
            }
            LinkEvent::Message(own, bytes) => {
                LinkEvent::Message(self.peer_at((index, own))?, bytes)
            }
            LinkEvent::Closed(own, why) => {
                let peer = self.peer_at((index, own))?;
                self.routes.remove(&peer);
                LinkEvent::Closed(peer, why)
            }
        })
    }
}

impl Link for Merged {
    fn receive(&mut self) -> Option<LinkEvent> {
        self.links.extend(self.coming.try_iter());
        for _ in 0..self.links.len() {
            self.turn = (self.turn + 1) % self.links.len();
            while let Some(event) = self.links[self.turn].receive() {
                if let Some(event) = self.renumber(self.turn, event) {
                    return Some(event);
                }
            }
        }
        None
    }

    fn send(&mut self, peer: Peer, message: Vec<u8>, delivery: Delivery) {
        if let Some(&(index, own)) = self.routes.get(&peer) {
            self.links[index].send(own, message, delivery);
        }
    }

    fn close(&mut self, peer: Peer, why: Trouble) {
        if let Some((index, own)) = self.routes.remove(&peer) {
            self.links[index].close(own, why);
        }
    }

    fn ping(&self, peer: Peer) -> Duration {
        self.routes.get(&peer).map(|&(index, own)| self.links[index].ping(own)).unwrap_or_default()
    }
}
