//! Asking for rooms, and the list of those that answer.

use super::{Answer, BEACON_PORT, ONCE_MORE, QUESTION, SIZE, open_sockets, packets};
use crate::file_manager::format::tidy;
use crate::net::interfaces::{Interface, interfaces, is_local_v6};
use crate::net::message::decode;
use crate::net::{Trouble, VERSION};
use crate::run::Level;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, UdpSocket};
use std::time::Duration;

const ASKING_GAP: Duration = Duration::from_secs(1);
/// A room that has not answered for this long is gone.
const MEMORY: Duration = Duration::from_millis(3500);
const MOST_ROOMS: usize = 32;
/// IPv6 has this group in place of a broadcast.
const EVERYONE_ON_THE_LINK: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 1);

/// A room that has answered.
pub struct NearbyRoom {
    /// Where to join it.
    pub address: SocketAddr,
    /// The name of its host; a guest's is empty.
    pub name: String,
    /// How many are in it, and how many it holds.
    pub seats: (u8, u8),
    /// Whether a game is under way.
    pub is_playing: bool,
    /// Whether it has this version of the game.
    pub has_our_version: bool,
    heard_at: Duration,
}

/// Looks for rooms for as long as it lives.
pub struct Seeker {
    sockets: Vec<UdpSocket>,
    networks: Vec<Interface>,
    next_question: Duration,
    rooms: Vec<NearbyRoom>,
}

impl Seeker {
    /// Opens its sockets.
    pub fn open() -> Result<Self, Trouble> {
        Ok(Self::with(open_sockets(0)?))
    }

    fn with(sockets: Vec<UdpSocket>) -> Self {
        Self { sockets, networks: Vec::new(), next_question: Duration::ZERO, rooms: Vec::new() }
    }

    /// The rooms that have answered lately, in the order in which they were found.
    pub fn rooms(&mut self, now: Duration) -> &[NearbyRoom] {
        if now >= self.next_question {
            (self.networks, self.next_question) = (interfaces(), now + ASKING_GAP);
            self.ask();
        }
        for (bytes, sender) in Vec::from_iter(self.sockets.iter().flat_map(packets)) {
            if let Some(answer) = decode(&bytes) {
                self.list(answer, sender, now);
            }
        }
        self.rooms.retain(|room| now < room.heard_at + MEMORY);
        &self.rooms
    }

    fn ask(&self) {
        for (question, to) in questions(&self.networks) {
            if let Some(socket) = self.sockets.get(usize::from(to.is_ipv6())) {
                // A network that refuses has no rooms to offer.
                socket.send_to(&question, to).ok();
            }
        }
    }

    /// Each address has one row, so no answer can take another's row, or fill the list.
    fn list(&mut self, answer: Answer, mut address: SocketAddr, now: Duration) {
        // A room of this computer answers on each of its networks.
        if self.networks.iter().any(|it| it.ip == address.ip()) {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        address.set_port(answer.port);
        let room = NearbyRoom {
            address,
            name: tidy(&answer.name, Level::LONGEST_NAME),
            seats: (answer.taken, answer.seats),
            is_playing: answer.is_playing,
            has_our_version: answer.version == VERSION,
            heard_at: now,
        };
        match self.rooms.iter().position(|known| known.address.ip() == address.ip()) {
            Some(index) => self.rooms[index] = room,
            None if self.rooms.len() < MOST_ROOMS => self.rooms.push(room),
            None => {}
        }
    }
}

/// What to send where. Each network is asked by its own address, since a plain broadcast leaves by
/// only one. A bare cable is asked over IPv6 too, which is all that Linux gives it.
pub(super) fn questions(networks: &[Interface]) -> Vec<(Vec<u8>, SocketAddr)> {
    let question = |addition: &[u8]| {
        let mut question = [QUESTION, addition].concat();
        question.resize(SIZE, 0);
        question
    };
    let mut questions = vec![(question(&[]), (Ipv4Addr::LOCALHOST, BEACON_PORT).into())];
    for network in networks {
        let ipv4 = networks.iter().find(|it| it.name == network.name && it.ip.is_ipv4());
        if let Some(everyone) = network.broadcast {
            questions.push((question(&[]), (everyone, BEACON_PORT).into()));
        } else if is_local_v6(network) && ipv4.is_none_or(|it| it.is_link_local) {
            let scope = network.index.unwrap_or_default();
            let everyone = SocketAddrV6::new(EVERYONE_ON_THE_LINK, BEACON_PORT, 0, scope);
            questions
                .push((question(if ipv4.is_some() { ONCE_MORE } else { &[] }), everyone.into()));
        }
    }
    questions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::interfaces::tests::interface;

    fn listed(answers: &[(&str, u16)]) -> Vec<String> {
        let mut seeker = Seeker::with(Vec::new());
        seeker.networks = vec![interface(1, "WLAN", "10.0.0.9"), interface(2, "eth0", "fe80::9")];
        for &(sender, port) in answers {
            let (version, name) = (VERSION.to_owned(), "Ann".to_owned());
            let answer =
                Answer { version, id: 7, port, name, taken: 1, seats: 4, is_playing: false };
            seeker.list(answer, sender.parse().unwrap(), Duration::ZERO);
        }
        seeker.rooms.iter().map(|room| room.address.to_string()).collect()
    }

    #[test]
    fn a_machine_that_repeats_a_rooms_answer_sooner_and_often_gets_one_row_beside_the_rooms() {
        let mut answers = Vec::from_iter((1..=100).map(|port| ("10.0.0.66:1", port)));
        answers.extend([("10.0.0.5:1", 47820), ("[fe80::5%2]:1", 47820)]);
        assert_eq!(listed(&answers), ["10.0.0.66:100", "10.0.0.5:47820", "[fe80::5%2]:47820"]);
    }

    #[test]
    fn a_room_of_this_computer_is_listed_once() {
        let answers = [("10.0.0.9:1", 9), ("127.0.0.1:1", 9), ("[fe80::9%2]:1", 9)];
        assert_eq!(listed(&answers), ["127.0.0.1:9"]);
    }
}
