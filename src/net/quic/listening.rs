//! Taking connections, so that no crowd keeps out the next caller.

use super::connection::{QuicLine, serve};
use crate::net::Peer;
use crate::net::message::LARGEST_TO_HOST;
use crate::net::switchboard::{News, make_room};
use quinn::{Endpoint, Incoming};
use std::net::SocketAddr;
use tokio::sync::mpsc;

/// So many callers can be in the middle of TLS's handshake. The door limits those who are through it.
const MOST_HANDSHAKES: usize = 32;
/// A connection that was closed lingers for a moment. With those, there are no more than this.
const MOST_CONNECTIONS: usize = 512;

pub async fn accept_all(endpoint: Endpoint, news: mpsc::Sender<News<QuicLine>>) {
    let mut handshakes = Vec::new();
    for peer in (0..).map(Peer) {
        let Some(incoming) = endpoint.accept().await else { return };
        if endpoint.open_connections() >= MOST_CONNECTIONS {
            incoming.refuse();
        } else if !incoming.remote_address_validated()
            && can_be_validated(incoming.remote_address())
        {
            // It must show that the address is its own before it takes up a place.
            incoming.retry().ok();
        } else {
            make_room(&mut handshakes, MOST_HANDSHAKES);
            let from = incoming.remote_address().ip();
            handshakes.push((from, tokio::spawn(shake_hands(peer, incoming, news.clone()))));
        }
    }
}

/// `quinn` leaves the interface out of its token, and then takes a caller at a link-local IPv6
/// address for someone else. Such a caller is on the same cable, since no router passes it on.
fn can_be_validated(caller: SocketAddr) -> bool {
    !matches!(caller, SocketAddr::V6(caller) if caller.scope_id() != 0)
}

async fn shake_hands(peer: Peer, incoming: Incoming, news: mpsc::Sender<News<QuicLine>>) {
    if let Ok(connection) = incoming.await {
        tokio::spawn(serve(peer, connection, LARGEST_TO_HOST, news));
    }
}
