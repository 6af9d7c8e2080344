//! One browser's WebSocket: its limits, and the tasks that read and write it.

use super::Caller;
use super::http::hang_up;
use crate::net::link::SILENCE;
use crate::net::message::{LARGEST_TO_HOST, LARGEST_TO_JOINER};
use crate::net::switchboard::{FAREWELL, Line, MOST_UNSENT, News};
use crate::net::web::{close_code, trouble_of};
use crate::net::{Binding, Channel, Delivery, Peer, Trouble};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use socket2::SockRef;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// A connection that lets more bytes than this pile up is lost: the largest message, and some more.
const MOST_UNSENT_BYTES: usize = LARGEST_TO_JOINER + (256 << 10);
/// Old commands are worth nothing, so a quick message is dropped when so many wait before it.
const MOST_BEFORE_A_QUICK_ONE: usize = 8;
/// For the same reason, the system may hold only so many bytes.
const SYSTEMS_BUFFER: usize = 32 << 10;
/// A browser is pinged this often. It answers even while its tab is hidden.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The room limits the rate of messages. Of pings and pongs, so many are taken in a heartbeat.
const MOST_CONTROL_FRAMES: u32 = 32;

type Socket<'a> = WebSocketStream<&'a mut TcpStream>;

/// What the room's thread and the socket's both look at.
#[derive(Default)]
struct Gauges {
    unsent_bytes: AtomicUsize,
    ping_millis: AtomicU32,
}

/// The sending end of a connection.
pub struct WebLine {
    unsent: mpsc::Sender<Vec<u8>>,
    closing: mpsc::Sender<Trouble>,
    gauges: Arc<Gauges>,
}

impl Line for WebLine {
    fn send(&self, message: Vec<u8>, delivery: Delivery) {
        let waiting = MOST_UNSENT - self.unsent.capacity();
        if delivery == Delivery::Quick && waiting >= MOST_BEFORE_A_QUICK_ONE {
            return;
        }
        let bytes = self.gauges.unsent_bytes.fetch_add(message.len(), Relaxed) + message.len();
        if bytes > MOST_UNSENT_BYTES || self.unsent.try_send(message).is_err() {
            self.close(Trouble::Lost);
        }
    }

    fn close(&self, why: Trouble) {
        // The first reason stands.
        self.closing.try_send(why).ok();
    }

    fn ping(&self) -> Duration {
        Duration::from_millis(self.gauges.ping_millis.load(Relaxed).into())
    }
}

/// Carries messages until the connection ends.
pub(super) async fn serve(mut caller: Caller, news: mpsc::Sender<News<WebLine>>) {
    let (peer, channel) = (caller.peer, Channel { from: caller.from, binding: Binding::NONE });
    let ((unsent, to_send), (closing, mut closed)) = (mpsc::channel(MOST_UNSENT), mpsc::channel(1));
    let (gauges, opened) = (Arc::new(Gauges::default()), Instant::now());
    let line = WebLine { unsent, closing, gauges: gauges.clone() };
    let (mut sink, stream) = open(&mut caller.stream).await.split();
    // If nobody listens for news, the thread is about to end.
    news.send(News::Connected(peer, channel, line)).await.ok();
    let why = tokio::select! {
        // A line that is closed is dropped too, and its reason must not be overlooked for that.
        biased;
        why = closed.recv() => why.unwrap_or(Trouble::Left),
        why = write(&mut sink, to_send, &gauges, opened) => why,
        why = read(stream, peer, &news, &gauges, opened) => why,
    };
    // If the browser has said goodbye first, ours is refused, and the flush answers that one.
    _ = timeout(FAREWELL, async { (sink.send(goodbye(why)).await, sink.flush().await) }).await;
    drop(sink);
    news.send(News::Closed(peer, why)).await.ok();
    hang_up(&mut caller.stream).await;
}

/// A page can read a close code, but not the status of a refused request.
pub(super) async fn refuse_the_version(mut caller: Caller) {
    let mut socket = open(&mut caller.stream).await;
    _ = timeout(FAREWELL, socket.send(goodbye(Trouble::OtherVersion))).await;
    hang_up(&mut caller.stream).await;
}

async fn open(stream: &mut TcpStream) -> Socket<'_> {
    // Without these it is only slower.
    stream.set_nodelay(true).ok();
    SockRef::from(&*stream).set_send_buffer_size(SYSTEMS_BUFFER).ok();
    let limits = WebSocketConfig::default()
        .read_buffer_size(4 * LARGEST_TO_HOST)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_frame_size(Some(LARGEST_TO_HOST))
        .max_message_size(Some(LARGEST_TO_HOST));
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(limits)).await
}

fn goodbye(why: Trouble) -> Message {
    Message::Close(Some(CloseFrame { code: close_code(why).into(), reason: "".into() }))
}

/// A ping carries this, and its pong brings it back.
fn millis_since(opened: Instant) -> u32 {
    opened.elapsed().as_millis() as u32
}

async fn write(
    sink: &mut SplitSink<Socket<'_>, Message>,
    mut to_send: mpsc::Receiver<Vec<u8>>,
    gauges: &Gauges,
    opened: Instant,
) -> Trouble {
    let mut heartbeat = interval(HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let sent = tokio::select! {
            Some(message) = to_send.recv() => {
                let length = message.len();
                let sent = sink.send(Message::binary(message)).await;
                gauges.unsent_bytes.fetch_sub(length, Relaxed);
                sent
            }
            _ = heartbeat.tick() => {
                let ping = Message::Ping(millis_since(opened).to_le_bytes().to_vec().into());
                let last_ping = Message::text(gauges.ping_millis.load(Relaxed).to_string());
                sink.feed(ping).await.and(sink.send(last_ping).await)
            }
        };
        if sent.is_err() {
            // The browser has hung up, and what is still to be read may say why.
            sleep(FAREWELL).await;
            return Trouble::Lost;
        }
    }
}

async fn read(
    mut stream: SplitStream<Socket<'_>>,
    peer: Peer,
    news: &mpsc::Sender<News<WebLine>>,
    gauges: &Gauges,
    opened: Instant,
) -> Trouble {
    let (mut control_frames, mut counted_since) = (0, Instant::now());
    loop {
        let Ok(Some(frame)) = timeout(SILENCE, stream.next()).await else { return Trouble::Lost };
        match frame {
            Ok(Message::Binary(bytes)) => {
                news.send(News::Message(peer, bytes.into())).await.ok();
                continue;
            }
            Ok(Message::Ping(_)) => {}
            Ok(Message::Pong(bytes)) => {
                if let Ok(sent) = bytes[..].try_into().map(u32::from_le_bytes) {
                    gauges.ping_millis.store(millis_since(opened).wrapping_sub(sent), Relaxed);
                }
            }
            Ok(Message::Close(frame)) => {
                return frame.map_or(Trouble::Lost, |frame| trouble_of(frame.code.into()));
            }
            Err(Error::Io(_) | Error::Protocol(ResetWithoutClosingHandshake)) => {
                return Trouble::Lost;
            }
            Ok(Message::Text(_) | Message::Frame(_)) | Err(_) => return Trouble::BrokeRules,
        }
        if counted_since.elapsed() > HEARTBEAT {
            (control_frames, counted_since) = (0, Instant::now());
        }
        control_frames += 1;
        if control_frames > MOST_CONTROL_FRAMES {
            return Trouble::BrokeRules;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of so many messages of this `size` wait for a browser that reads none, and whether
    /// its connection is closed.
    fn unread(count: usize, size: usize, delivery: Delivery) -> (usize, Option<Trouble>) {
        let ((unsent, waiting), (closing, mut closed)) =
            (mpsc::channel(MOST_UNSENT), mpsc::channel(1));
        let line = WebLine { unsent, closing, gauges: Arc::default() };
        (0..count).for_each(|_| line.send(vec![0; size], delivery));
        (waiting.len(), closed.try_recv().ok())
    }

    #[test]
    fn little_waits_for_a_browser_that_does_not_read() {
        assert_eq!(unread(1000, 100, Delivery::Quick), (MOST_BEFORE_A_QUICK_ONE, None));
        assert_eq!(unread(1000, 100, Delivery::Sure), (MOST_UNSENT, Some(Trouble::Lost)));
        assert_eq!(unread(1, LARGEST_TO_JOINER, Delivery::Sure), (1, None));
        assert_eq!(unread(5, LARGEST_TO_JOINER, Delivery::Sure), (1, Some(Trouble::Lost)));
    }
}
