//! One connection: its limits, and the tasks that read and write it.

use crate::net::link::SILENCE;
use crate::net::switchboard::{Line, MOST_UNSENT, News};
use crate::net::{Binding, Channel, Delivery, Peer, Trouble};
use quinn::{Connection, ConnectionError, ReadToEndError, TransportConfig, TransportErrorCode};
use std::time::Duration;
use tokio::sync::mpsc;

/// TLS's alert that the two ends speak no common protocol.
const NO_APPLICATION_PROTOCOL: u8 = 120;

/// The sending end of a connection.
pub struct QuicLine {
    connection: Connection,
    sure: mpsc::Sender<Vec<u8>>,
}

impl Line for QuicLine {
    fn send(&self, message: Vec<u8>, delivery: Delivery) {
        match delivery {
            // It may be lost anyway.
            Delivery::Quick => _ = self.connection.send_datagram(message.into()),
            Delivery::Sure => {
                self.sure.try_send(message).unwrap_or_else(|_| self.close(Trouble::Lost))
            }
        }
    }

    fn close(&self, why: Trouble) {
        self.connection.close(why.number().into(), &[]);
    }

    fn ping(&self) -> Duration {
        self.connection.rtt()
    }
}

/// These bound the memory that a peer can make a connection take.
pub fn limits() -> TransportConfig {
    let mut limits = TransportConfig::default();
    limits
        .max_idle_timeout(SILENCE.try_into().ok())
        .keep_alive_interval(Some(Duration::from_secs(1)))
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .max_concurrent_bidi_streams(0u8.into())
        .max_concurrent_uni_streams(32u8.into())
        .receive_window((256u32 << 10).into())
        .datagram_receive_buffer_size(Some(16 << 10))
        // Old commands are worth nothing, so few may wait.
        .datagram_send_buffer_size(2 << 10);
    limits
}

/// What `error` means, where silence means `if_silent`.
pub fn trouble_of(error: &ConnectionError, if_silent: Trouble) -> Trouble {
    match error {
        ConnectionError::ApplicationClosed(close) => Trouble::of_number(close.error_code.into()),
        ConnectionError::ConnectionClosed(close) => match close.error_code {
            // The second is how a handshake ends that the host has broken off.
            TransportErrorCode::CONNECTION_REFUSED | TransportErrorCode::APPLICATION_ERROR => {
                Trouble::Crowded
            }
            code if code == TransportErrorCode::crypto(NO_APPLICATION_PROTOCOL) => {
                Trouble::OtherVersion
            }
            _ => if_silent,
        },
        _ => if_silent,
    }
}

/// Its binding comes from the keys of TLS, in the way of RFC 9266.
fn channel_of(connection: &Connection) -> Channel {
    let mut binding = Binding([0; 32]);
    let exported =
        connection.export_keying_material(&mut binding.0, b"EXPORTER-Channel-Binding", &[]);
    exported.expect("after the handshake, only a request for thousands of bytes fails");
    Channel { from: connection.remote_address().ip().to_canonical(), binding }
}

/// Carries messages of at most `largest` bytes until the connection ends.
pub async fn serve(
    peer: Peer,
    connection: Connection,
    largest: usize,
    news: mpsc::Sender<News<QuicLine>>,
) {
    let (sure, mut unsent) = mpsc::channel::<Vec<u8>>(MOST_UNSENT);
    let line = QuicLine { connection: connection.clone(), sure };
    // If nobody listens for news, the thread is about to end.
    let tell = async |event| _ = news.send(event).await;
    tell(News::Connected(peer, channel_of(&connection), line)).await;
    let read_sure = async {
        while let Ok(mut stream) = connection.accept_uni().await {
            match stream.read_to_end(largest).await {
                Ok(message) => tell(News::Message(peer, message)).await,
                Err(ReadToEndError::TooLong) => {
                    connection.close(Trouble::BrokeRules.number().into(), &[])
                }
                Err(ReadToEndError::Read(_)) => {}
            }
        }
    };
    let read_quick = async {
        while let Ok(message) = connection.read_datagram().await {
            tell(News::Message(peer, message.into())).await;
        }
    };
    let write_sure = async {
        while let (Some(message), Ok(mut stream)) =
            (unsent.recv().await, connection.open_uni().await)
        {
            // Dropping a stream finishes it. If writing fails, the connection has ended.
            stream.write_all(&message).await.ok();
        }
    };
    tokio::select! {
        _ = async { tokio::join!(read_sure, read_quick) } => {}
        () = write_sure => {}
    }
    tell(News::Closed(peer, trouble_of(&connection.closed().await, Trouble::Lost))).await;
}
