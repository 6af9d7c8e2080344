//! Finding the rooms nearby. The seeker broadcasts, and each host answers it directly, which
//! Windows' firewall lets in without a rule. No answer holds the room's code.

use super::message::{decode, encode};
use super::{Host, Link, PORT, Trouble, VERSION, Who, secret_number};
use crate::file_manager::format::tidy;
use crate::run::Level;
use crate::seat::Players;
use if_addrs::{IfAddr, Interface};
use serde::{Deserialize, Serialize};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::Duration;

const BEACON_PORT: u16 = PORT + 1;
/// A question is this, padded with zeros to the size of the largest answer. So a false sender
/// cannot make a room send more than was sent to it.
const QUESTION: &[u8] = b"Tank Battle, anyone?";
const SIZE: usize = 256;
const ASKING_GAP: Duration = Duration::from_secs(1);
/// A room that has not answered for this long is gone.
const MEMORY: Duration = Duration::from_millis(3500);
/// At most so many packets are read at a time, and so many rooms are listed.
const MOST: usize = 32;

#[derive(Serialize, Deserialize)]
struct Answer {
    version: String,
    /// Tells one room with two addresses from two rooms.
    id: u64,
    port: u16,
    name: String,
    taken: u8,
    seats: u8,
    is_playing: bool,
}

fn open_socket(port: u16) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

/// The packets that have come.
fn packets(socket: &UdpSocket) -> impl Iterator<Item = (Vec<u8>, SocketAddr)> {
    (0..MOST).map_while(|_| {
        let mut bytes = [0; SIZE];
        socket.recv_from(&mut bytes).ok().map(|(length, sender)| (bytes[..length].to_vec(), sender))
    })
}

fn interfaces() -> impl Iterator<Item = Interface> {
    if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|it| it.is_oper_up() && !it.is_loopback())
}

/// The addresses by which others may reach this computer, IPv4 first.
pub fn own_addresses() -> Vec<IpAddr> {
    let mut addresses: Vec<IpAddr> = interfaces().map(|interface| interface.ip()).collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    addresses
}

/// A room's ear for seekers.
pub(super) struct Beacon {
    socket: UdpSocket,
    id: u64,
    port: u16,
    seats: Players,
}

impl Beacon {
    /// For a room at this `port`.
    pub fn open(port: u16, seats: Players) -> io::Result<Self> {
        Ok(Self { socket: open_socket(BEACON_PORT)?, id: secret_number(), port, seats })
    }

    pub fn answer(&self, host: &Host<impl Link>) {
        for (_, seeker) in packets(&self.socket)
            .filter(|(bytes, _)| bytes.len() == SIZE && bytes.starts_with(QUESTION))
        {
            let answer = Answer {
                version: VERSION.to_owned(),
                id: self.id,
                port: self.port,
                name: if let Some(Who::Person(name)) = host.people().next() {
                    name.clone()
                } else {
                    String::new()
                },
                taken: host.people().count() as u8,
                seats: self.seats.count() as u8,
                is_playing: host.is_playing(),
            };
            // The seeker asks again.
            self.socket.send_to(&encode(&answer), seeker).ok();
        }
    }
}

/// A room that has answered.
pub struct NearbyRoom {
    /// Where to join it.
    pub address: SocketAddr,
    /// The name of its first player; a guest's is empty.
    pub name: String,
    /// The seats that are taken, and all of them.
    pub seats: (u8, u8),
    /// Whether a game is under way.
    pub is_playing: bool,
    /// Whether it has this version of the game.
    pub has_our_version: bool,
    id: u64,
    heard_at: Duration,
}

/// Looks for rooms for as long as it lives.
pub struct Seeker {
    socket: UdpSocket,
    next_question: Duration,
    rooms: Vec<NearbyRoom>,
}

impl Seeker {
    /// Opens its socket.
    pub fn open() -> Result<Self, Trouble> {
        let socket = open_socket(0)?;
        socket.set_broadcast(true)?;
        Ok(Self { socket, next_question: Duration::ZERO, rooms: Vec::new() })
    }

    /// The rooms that have answered lately, in the order in which they were found.
    pub fn rooms(&mut self, now: Duration) -> &[NearbyRoom] {
        if now >= self.next_question {
            self.next_question = now + ASKING_GAP;
            self.ask();
        }
        for (bytes, sender) in packets(&self.socket) {
            let Some(answer) = decode::<Answer>(&bytes) else { continue };
            let room = NearbyRoom {
                address: SocketAddr::new(sender.ip(), answer.port),
                name: tidy(&answer.name, Level::LONGEST_NAME),
                seats: (answer.taken, answer.seats),
                is_playing: answer.is_playing,
                has_our_version: answer.version == VERSION,
                id: answer.id,
                heard_at: now,
            };
            match self.rooms.iter().position(|known| known.id == room.id) {
                Some(index) => {
                    self.rooms[index] = NearbyRoom { address: self.rooms[index].address, ..room }
                }
                None if self.rooms.len() < MOST => self.rooms.push(room),
                None => {}
            }
        }
        self.rooms.retain(|room| now < room.heard_at + MEMORY);
        &self.rooms
    }

    /// On each network by its own address, since a plain broadcast leaves by only one of them.
    fn ask(&self) {
        let mut question = QUESTION.to_vec();
        question.resize(SIZE, 0);
        let broadcast = |interface: Interface| match interface.addr {
            IfAddr::V4(own) => Some(own.ip | !own.netmask),
            IfAddr::V6(_) => None,
        };
        for address in interfaces().filter_map(broadcast).chain([Ipv4Addr::LOCALHOST]) {
            // A network that refuses has no rooms to offer.
            self.socket.send_to(&question, (address, BEACON_PORT)).ok();
        }
    }
}
