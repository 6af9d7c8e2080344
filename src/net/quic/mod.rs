//! The real link: QUIC, by the library `quinn`, on a thread of its own. A sure message is one
//! stream, and a quick one is one datagram.

mod connection;
mod dialling;
mod listening;
mod socket;
mod tls;

#[cfg(all(test, target_os = "linux"))]
pub(super) use socket::tests::socket_with_an_error_before;

use super::message::LARGEST_TO_JOINER;
use super::{Address, Delivery, Link, LinkEvent, Peer, Trouble};
use connection::{Line, News, serve};
use quinn::Endpoint;
use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{mpsc, oneshot};

/// No more than so many events wait to be read.
const MOST_WAITING: usize = 32;
/// The time that the goodbyes get to leave.
const FAREWELL: Duration = Duration::from_millis(150);

/// A socket and its connections.
pub struct Quic {
    news: mpsc::Receiver<News>,
    lines: BTreeMap<Peer, Line>,
    /// Dropping the first ends the second.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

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

    /// Runs `work` on a thread. It is handed where to send news, and what tells it to stop.
    fn start(
        runtime: Runtime,
        work: impl AsyncFnOnce(mpsc::Sender<News>, oneshot::Receiver<()>) + Send + 'static,
    ) -> Self {
        let ((sender, news), (stop, stopped)) = (mpsc::channel(MOST_WAITING), oneshot::channel());
        let thread = thread::spawn(move || {
            runtime.block_on(work(sender, stopped));
            // The look-up of a name cannot be stopped, and the window must not wait for it.
            runtime.shutdown_background();
        });
        Self { news, lines: BTreeMap::new(), running: Some((stop, thread)) }
    }
}

fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

async fn close_when(stopped: oneshot::Receiver<()>, endpoint: Endpoint) {
    stopped.await.ok();
    endpoint.close(Trouble::Left.number().into(), &[]);
    tokio::time::timeout(FAREWELL, endpoint.wait_idle()).await.ok();
}

impl Link for Quic {
    fn receive(&mut self) -> Option<LinkEvent> {
        match self.news.try_recv() {
            Ok(News::Connected(peer, channel, line)) => {
                self.lines.insert(peer, line);
                Some(LinkEvent::Connected(peer, channel))
            }
            Ok(News::Message(peer, message)) => Some(LinkEvent::Message(peer, message)),
            Ok(News::Closed(peer, why)) => {
                self.lines.remove(&peer);
                Some(LinkEvent::Closed(peer, why))
            }
            Err(TryRecvError::Empty) => None,
            // A thread that ends in good order has told of the end of every line.
            Err(TryRecvError::Disconnected) => {
                Some(LinkEvent::Closed(self.lines.pop_first()?.0, Trouble::Crashed))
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
        if thread::panicking() {
            self.lines.values().for_each(|line| line.close(Trouble::Crashed));
        }
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
