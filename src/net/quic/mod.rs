//! The link between desktops: QUIC, by the library `quinn`, on a thread of its own. A sure message
//! is one stream, and a quick one is one datagram.

mod connection;
mod dialling;
mod listening;
mod socket;
mod tls;

#[cfg(all(test, target_os = "linux"))]
pub(super) use socket::tests::socket_with_an_error_before;

use super::message::LARGEST_TO_JOINER;
use super::switchboard::{FAREWELL, News, Switchboard, runtime};
use super::{Address, Peer, Trouble};
use connection::{QuicLine, serve};
use quinn::Endpoint;
use std::net::SocketAddr;
use tokio::sync::oneshot;

/// A UDP socket and its connections.
pub type Quic = Switchboard<QuicLine>;

impl Quic {
    /// Takes connections at `address`, from games of this `version`. Also gives the address that it
    /// has got.
    pub fn listen(address: SocketAddr, version: &str) -> Result<(Self, SocketAddr), Trouble> {
        let runtime = runtime()?;
        let _inside = runtime.enter();
        let endpoint = socket::endpoint(address, Some(tls::server(version)))?;
        let address = endpoint.local_addr()?;
        let link = Self::start(runtime, async move |news, stopped| {
            tokio::spawn(listening::accept_all(endpoint.clone(), news));
            close_when(stopped, endpoint).await;
        });
        Ok((link, address))
    }

    /// Connects to the first of a host's `addresses` that answers, as a game of this `version`.
    pub fn dial(addresses: &[Address], version: &str) -> Result<Self, Trouble> {
        let (addresses, config, host) = (addresses.to_vec(), tls::client(version), Peer(0));
        Ok(Self::start(runtime()?, async move |news, mut stopped| {
            let reached = tokio::select! {
                reached = dialling::reach(addresses, config) => reached,
                _ = &mut stopped => return,
            };
            match reached {
                Ok((endpoint, connection)) => {
                    tokio::spawn(serve(host, connection, LARGEST_TO_JOINER, news));
                    close_when(stopped, endpoint).await;
                }
                Err(why) => _ = news.send(News::Closed(host, why)).await,
            }
        }))
    }
}

async fn close_when(stopped: oneshot::Receiver<()>, endpoint: Endpoint) {
    stopped.await.ok();
    endpoint.close(Trouble::Left.number().into(), &[]);
    tokio::time::timeout(FAREWELL, endpoint.wait_idle()).await.ok();
}
