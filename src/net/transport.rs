//! The links by which rooms are really opened and reached. A browser opens none, and reaches one
//! through its page.

use super::merged::AnyLink;
use super::web::WebPage;
use super::{Address, Link, Trouble};
use std::io;
use std::net::SocketAddr;

cfg_select! {
    feature = "network" => {
        use super::web::Server;
        use super::{Quic, VERSION};

        /// Takes connections at `address`. Also gives the address that it has got.
        pub fn listen(address: SocketAddr) -> Result<(AnyLink, SocketAddr), Trouble> {
            let (link, address) = Quic::listen(address, VERSION)?;
            Ok((Box::new(link), address))
        }

        /// Serves `page` at `address`, and takes its connections.
        pub fn listen_for_browsers(address: SocketAddr, page: WebPage) -> io::Result<AnyLink> {
            Ok(Box::new(Server::listen(address, page)?))
        }

        /// Connects to the first of a host's `addresses` that answers.
        pub fn dial(addresses: &[Address]) -> Result<Box<dyn Link>, Trouble> {
            Ok(Box::new(Quic::dial(addresses, VERSION)?))
        }
    }
    _ => {
        use super::in_a_page::page;
        use std::io::ErrorKind::Unsupported;

        pub fn listen(_: SocketAddr) -> Result<(AnyLink, SocketAddr), Trouble> {
            Err(Trouble::Socket(Unsupported))
        }

        pub fn listen_for_browsers(_: SocketAddr, _: WebPage) -> io::Result<AnyLink> {
            Err(Unsupported.into())
        }

        pub fn dial(_: &[Address]) -> Result<Box<dyn Link>, Trouble> {
            Ok(page().ok_or(Trouble::Socket(Unsupported))?.dial())
        }
    }
}
