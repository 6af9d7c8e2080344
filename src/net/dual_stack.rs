//! Binding a socket so that `[::]` means every address that this computer has.

use socket2::{Domain, Socket, Type};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};

/// At `[::]` it takes IPv4 too, or only that where IPv6 is switched off.
pub fn bind(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    match bind_exactly(address, kind) {
        Err(error) if address.ip().is_unspecified() && error.kind() != ErrorKind::AddrInUse => {
            bind_exactly((Ipv4Addr::UNSPECIFIED, address.port()).into(), kind)
        }
        bound => bound,
    }
}

fn bind_exactly(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // The last room's connections would hold the port for a minute. On Windows they do not, and the
    // option would let another program take it.
    if kind == Type::STREAM && cfg!(unix) {
        socket.set_reuse_address(true)?;
    }
    socket.bind(&address.into())?;
    Ok(socket)
}
