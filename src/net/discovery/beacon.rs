//! A room's ear for seekers.

use super::{Answer, BEACON_PORT, ONCE_MORE, QUESTION, SIZE, open_sockets, packets};
use crate::net::interfaces::{Interface, interfaces};
use crate::net::message::encode;
use crate::net::{Host, Roster, VERSION, secret_number};
use crate::seat::Who;
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

/// Asking the system for its networks is slow on Windows, and the room has ticks to play.
const NETWORKS_GAP: Duration = Duration::from_secs(5);

pub struct Beacon {
    sockets: Vec<UdpSocket>,
    id: u64,
    port: u16,
    /// This computer's networks, and when they are next looked up.
    networks: (Vec<Interface>, Duration),
}

impl Beacon {
    /// For a room that listens at `address`, on every interface.
    pub fn open(address: SocketAddr) -> io::Result<Self> {
        let mut sockets = open_sockets(BEACON_PORT)?;
        if address.is_ipv4() {
            sockets.truncate(1);
        }
        let (id, port) = (secret_number(), address.port());
        Ok(Self { sockets, id, port, networks: (Vec::new(), Duration::ZERO) })
    }

    pub fn answer(&mut self, host: &Host, now: Duration) {
        for socket in &self.sockets {
            for (question, seeker) in packets(socket) {
                if seeker.is_ipv6() && now >= self.networks.1 {
                    self.networks = (interfaces(), now + NETWORKS_GAP);
                }
                if needs_an_answer(&question, seeker, &self.networks.0) {
                    // The seeker asks again.
                    socket.send_to(&encode(&self.about(host)), seeker).ok();
                }
            }
        }
    }

    fn about(&self, host: &Host) -> Answer {
        let name = match host.owner() {
            Some(Who::Person(name)) => name.clone(),
            _ => String::new(),
        };
        Answer {
            version: VERSION.to_owned(),
            id: self.id,
            port: self.port,
            name,
            taken: host.people().count() as u8,
            seats: Roster::MOST as u8,
            is_playing: host.is_playing(),
        }
    }
}

fn needs_an_answer(question: &[u8], seeker: SocketAddr, networks: &[Interface]) -> bool {
    let Some(rest) = question.strip_prefix(QUESTION) else { return false };
    let was_heard_over_ipv4 = match seeker {
        SocketAddr::V6(seeker) if rest.starts_with(ONCE_MORE) => {
            networks.iter().any(|it| it.index == Some(seeker.scope_id()) && it.ip.is_ipv4())
        }
        _ => false,
    };
    question.len() == SIZE && !was_heard_over_ipv4
}

#[cfg(test)]
mod tests {
    use super::super::seeker::questions;
    use super::*;
    use crate::net::interfaces::tests::interface;

    #[test]
    fn over_a_bare_cable_a_room_answers_once_whichever_addresses_the_two_ends_have() {
        let only_v6 = [interface(3, "eth0", "fe80::7")];
        let both = [only_v6[0].clone(), interface(3, "eth0", "169.254.7.9")];
        let answered = |seeker: &[Interface], host: &[Interface]| -> Vec<String> {
            let arrives = |to: &SocketAddr| host.iter().any(|it| it.ip.is_ipv4() == to.is_ipv4());
            let mut questions = questions(seeker);
            questions.retain(|(question, to)| {
                !to.ip().is_loopback() && arrives(to) && needs_an_answer(question, *to, host)
            });
            questions.iter().map(|(_, to)| to.to_string()).collect()
        };
        assert_eq!(answered(&both, &both), ["169.254.255.255:47821"]);
        for (seeker, host) in [(&both[..], &only_v6[..]), (&only_v6, &both), (&only_v6, &only_v6)] {
            assert_eq!(answered(seeker, host), ["[ff02::1%3]:47821"]);
        }
    }
}
