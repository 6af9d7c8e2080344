//! A [`Link`] whose connections are served on a thread of its own, so that none of its methods waits.

use super::crowd::first_of_the_largest_crowd;
use super::{Channel, Delivery, Link, LinkEvent, Peer, Trouble};
use std::collections::BTreeMap;
use std::io;
use std::net::IpAddr;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::{mpsc, oneshot};
use tokio::task;

/// No more than so many events wait to be read.
const MOST_WAITING: usize = 32;
/// A connection that lets more sure messages than this pile up is lost.
pub const MOST_UNSENT: usize = 256;
/// The time that the goodbyes get to leave.
pub const FAREWELL: Duration = Duration::from_millis(150);

/// The sending end of a connection.
pub trait Line {
    fn send(&self, message: Vec<u8>, delivery: Delivery);
    fn close(&self, why: Trouble);
    fn ping(&self) -> Duration;
}

/// What the thread tells its owner.
pub enum News<L> {
    Connected(Peer, Channel, L),
    Message(Peer, Vec<u8>),
    Closed(Peer, Trouble),
}

/// A thread, and the connections that it serves.
pub struct Switchboard<L: Line> {
    news: mpsc::Receiver<News<L>>,
    lines: BTreeMap<Peer, L>,
    /// Dropping the first ends the second.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

pub fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Makes room for one more among the `tasks` that serve callers, of which there may be `most`.
pub fn make_room(tasks: &mut Vec<(IpAddr, task::JoinHandle<()>)>, most: usize) {
    tasks.retain(|(_, task)| !task.is_finished());
    if tasks.len() == most
        && let Some(index) = first_of_the_largest_crowd(tasks)
    {
        let (_, task) = tasks.remove(index);
        task.abort();
    }
}

impl<L: Line + Send + 'static> Switchboard<L> {
    /// Runs `work` on a thread. It is handed where to send news, and what tells it to stop.
    pub(super) fn start(
        runtime: Runtime,
        work: impl AsyncFnOnce(mpsc::Sender<News<L>>, oneshot::Receiver<()>) + Send + 'static,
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

impl<L: Line> Link for Switchboard<L> {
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
        self.lines.get(&peer).map(L::ping).unwrap_or_default()
    }
}

impl<L: Line> Drop for Switchboard<L> {
    fn drop(&mut self) {
        let why = if thread::panicking() { Trouble::Crashed } else { Trouble::Left };
        self.lines.values().for_each(|line| line.close(why));
        self.news.close();
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
