//! What a host or a joiner needs of a network.

use super::Trouble;
use std::net::IpAddr;
use std::time::Duration;

/// A connection that has been silent for this long is lost.
pub const SILENCE: Duration = Duration::from_secs(8);

/// The other end of one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer(pub u32);

/// Bytes that the two ends of one connection have, and no other connection has. The door ties its
/// proofs to them, so that nobody in between can pass them on. A link without keys gives zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding(pub [u8; 32]);

impl Binding {
    /// That of a link without keys.
    pub const NONE: Self = Self([0; 32]);
}

/// What a link knows of a new connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// The other end's address.
    pub from: IpAddr,
    /// What sets it apart from all others.
    pub binding: Binding,
}

/// How a message travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It arrives once, after the sure ones before it, however long that takes.
    Sure,
    /// It may be lost or overtaken, and holds nothing up.
    Quick,
}

/// Something that a link has to tell.
#[derive(Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// A connection is open.
    Connected(Peer, Channel),
    /// A message came.
    Message(Peer, Vec<u8>),
    /// A connection has ended, or could not be made.
    Closed(Peer, Trouble),
}

/// Connections that carry whole messages. No method waits. Dropping it closes them all.
pub trait Link {
    /// The next event, if there is one.
    fn receive(&mut self) -> Option<LinkEvent>;

    /// Sends `message`, unless the connection has ended.
    fn send(&mut self, peer: Peer, message: Vec<u8>, delivery: Delivery);

    /// Ends a connection, and tells the other end `why`.
    fn close(&mut self, peer: Peer, why: Trouble);

    /// The time there and back.
    fn ping(&self, peer: Peer) -> Duration;
}
