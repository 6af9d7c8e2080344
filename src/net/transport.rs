//! The links by which rooms are really opened and reached. A browser has no UDP, and so has none.

use super::{Address, Link, Trouble};
use std::net::SocketAddr;

cfg_select! {
    feature = "network" => {
        use super::{Quic, VERSION};

        /// Takes connections at `address`. Also gives the address that it has got.
        pub fn listen(address: SocketAddr) -> Result<(Box<dyn Link + Send>, SocketAddr), Trouble> {
            let (link, address) = Quic::listen(address, VERSION)?;
            Ok((Box::new(link), address))
        }

        /// Connects to the first of a host's `addresses` that answers.
        pub fn dial(addresses: &[Address]) -> Result<Box<dyn Link>, Trouble> {
            Ok(Box::new(Quic::dial(addresses, VERSION)?))
        }
    }
    _ => {
        use std::io::ErrorKind::Unsupported;

        pub fn listen(_: SocketAddr) -> Result<(Box<dyn Link + Send>, SocketAddr), Trouble> {
            Err(Trouble::Socket(Unsupported))
        }

        pub fn dial(_: &[Address]) -> Result<Box<dyn Link>, Trouble> {
            Err(Trouble::Socket(Unsupported))
        }
    }
}
