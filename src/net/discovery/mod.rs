//! Finding the rooms nearby. The seeker broadcasts, and each host answers it directly, which
//! Windows' firewall lets in without a rule. No answer holds the room's code, and anyone can forge one.

mod beacon;
mod seeker;

pub(super) use beacon::Beacon;
pub use seeker::{NearbyRoom, Seeker};

use super::PORT;
use serde::{Deserialize, Serialize};
use socket2::{Domain, Socket, Type};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

const BEACON_PORT: u16 = PORT + 1;
/// A question is this, padded with zeros to the size of the largest answer. So a false sender
/// cannot make a room send more than was sent to it.
const QUESTION: &[u8] = b"Tank Battle, anyone?";
/// Over IPv6, one who has also asked over IPv4 adds this, so that no room answers twice.
const ONCE_MORE: &[u8] = b" Once more.";
const SIZE: usize = 256;
/// At most so many packets are read at a time.
const MOST_PACKETS: usize = 64;

/// Every version of the game reads these fields, and so can say that a room has another.
#[derive(Serialize, Deserialize)]
struct Answer {
    version: String,
    /// A number of the room's own, by which 0.2.0 tells rooms apart.
    id: u64,
    port: u16,
    name: String,
    taken: u8,
    seats: u8,
    is_playing: bool,
}

/// A socket at `port` for IPv4, and one for IPv6 unless that is switched off.
fn open_sockets(port: u16) -> io::Result<Vec<UdpSocket>> {
    let mut sockets = vec![open_socket((Ipv4Addr::UNSPECIFIED, port).into())?];
    sockets.extend(open_socket((Ipv6Addr::UNSPECIFIED, port).into()).ok());
    Ok(sockets)
}

fn open_socket(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    match address {
        SocketAddr::V4(_) => socket.set_broadcast(true)?,
        SocketAddr::V6(_) => socket.set_only_v6(true)?,
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket.into())
}

/// The packets that have come. Windows puts an error between them for each that it could not deliver.
fn packets(socket: &UdpSocket) -> Vec<(Vec<u8>, SocketAddr)> {
    let (mut packets, mut bytes) = (Vec::new(), [0; SIZE]);
    for _ in 0..MOST_PACKETS {
        match socket.recv_from(&mut bytes) {
            Ok((length, sender)) => packets.push((bytes[..length].to_vec(), sender)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => break,
            Err(_) => {}
        }
    }
    packets
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::net::quic::socket_with_an_error_before;

    #[test]
    fn an_icmp_error_hides_no_packet() {
        let socket = socket_with_an_error_before(b"answer");
        socket.set_read_timeout(Some(std::time::Duration::from_millis(200))).unwrap();
        assert_eq!(Vec::from_iter(packets(&socket).into_iter().map(|it| it.0)), [b"answer"]);
    }
}
