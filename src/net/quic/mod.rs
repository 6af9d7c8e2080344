//! The real link: QUIC, by the library `quinn`, on a thread of its own. A sure message is one
//! stream, and a quick one is one datagram.

mod connection;
mod socket;
mod tls;

use super::message::{LARGEST_TO_HOST, LARGEST_TO_JOINER};
use super::{Arrival, Delivery, Link, Peer, Trouble};
use connection::{Line, News, serve, trouble_of};
use quinn::{Endpoint, EndpointConfig, ServerConfig, TokioRuntime};
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};

/// A host holds no more connections than this, and no more than so many arrivals wait to be read.
const MOST_CONNECTIONS: usize = 24;
const MOST_WAITING: usize = 32;
/// The time that the goodbyes get to leave.
const FAREWELL: Duration = Duration::from_millis(150);

/// A socket and its connections.
pub struct Quic {
    address: SocketAddr,
    news: mpsc::Receiver<News>,
    lines: BTreeMap<Peer, Line>,
    /// Dropping the first ends the second.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Quic {
    /// Takes connections at `address`, from games of this `version`.
    pub fn listen(address: SocketAddr, version: &str) -> Result<Self, Trouble> {
        Self::start(address, Some(tls::server(version)), |endpoint, news| async move {
            for peer in (0..).map(Peer) {
                let Some(incoming) = endpoint.accept().await else { return };
                if endpoint.open_connections() >= MOST_CONNECTIONS {
                    incoming.refuse();
                } else if !incoming.remote_address_validated() {
                    // It must show that the address is its own before it takes up a place.
                    incoming.retry().ok();
                } else {
                    let news = news.clone();
                    tokio::spawn(async move {
                        if let Ok(connection) = incoming.await {
                            serve(peer, connection, LARGEST_TO_HOST, news).await;
                        }
                    });
                }
            }
        })
    }

    /// Connects to the host at `address`, as a game of this `version`.
    pub fn dial(address: SocketAddr, version: &str) -> Result<Self, Trouble> {
        let own: IpAddr = match address.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let (config, host) = (tls::client(version), Peer(0));
        Self::start((own, 0).into(), None, move |endpoint, news| async move {
            let why = match endpoint.connect_with(config, address, tls::SERVER_NAME) {
                Ok(connecting) => match connecting.await {
                    Ok(connection) => {
                        return serve(host, connection, LARGEST_TO_JOINER, news).await;
                    }
                    Err(error) => trouble_of(&error, Trouble::NoAnswer),
                },
                Err(_) => Trouble::NoAnswer,
            };
            news.send(News::Other(Arrival::Closed(host, why))).await.ok();
        })
    }

    /// The address of its socket.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn start<Work: Future<Output = ()> + Send + 'static>(
        address: SocketAddr,
        server: Option<ServerConfig>,
        work: impl FnOnce(Endpoint, mpsc::Sender<News>) -> Work,
    ) -> Result<Self, Trouble> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let _inside = runtime.enter();
        let socket = socket::open(address)?;
        let endpoint = Endpoint::new_with_abstract_socket(
            EndpointConfig::default(),
            server,
            socket,
            Arc::new(TokioRuntime),
        )?;
        let (address, (sender, news), (stop, stopped)) =
            (endpoint.local_addr()?, mpsc::channel(MOST_WAITING), oneshot::channel());
        runtime.spawn(work(endpoint.clone(), sender));
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                stopped.await.ok();
                endpoint.close(Trouble::Left.number().into(), &[]);
                tokio::time::timeout(FAREWELL, endpoint.wait_idle()).await.ok();
            });
        });
        Ok(Self { address, news, lines: BTreeMap::new(), running: Some((stop, thread)) })
    }
}

impl Link for Quic {
    fn receive(&mut self) -> Option<Arrival> {
        match self.news.try_recv().ok()? {
            News::Connected(peer, line) => {
                self.lines.insert(peer, line);
                Some(Arrival::Connected(peer))
            }
            News::Other(arrival) => {
                if let Arrival::Closed(peer, _) = arrival {
                    self.lines.remove(&peer);
                }
                Some(arrival)
            }
        }
    }

    fn send(&mut self, peer: Peer, message: Vec<u8>, delivery: Delivery) {
        if let Some(line) = self.lines.get(&peer) {
            line.send(message, delivery);
        }
    }

    fn close(&mut self, peer: Peer, why: Trouble) {
        if let Some(line) = self.lines.remove(&peer) {
            line.close(why);
        }
    }

    fn ping(&self, peer: Peer) -> Duration {
        self.lines.get(&peer).map(Line::ping).unwrap_or_default()
    }
}

impl Drop for Quic {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
