//! As much of HTTP as the page needs, with a limit on the size and the time of everything.

use crate::net::link::SILENCE;
use httparse::{EMPTY_HEADER, Status};
use std::net::IpAddr;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

/// The most bytes and headers in a request.
const LARGEST: usize = 8 << 10;
const MOST_HEADERS: usize = 64;
/// An answer must have left after this long. It lets the page through at 150 kbit/s.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(120);
/// How long the other end gets to hang up first.
const LINGERING: Duration = Duration::from_secs(1);

/// Why a request gets no file and no socket.
#[derive(Clone, Copy)]
pub enum Refusal {
    Malformed,
    OtherOrigin,
    NotFound,
    OtherMethod,
    TooSlow,
    TooLarge,
}

impl Refusal {
    pub async fn send(self, stream: &mut TcpStream) {
        let (status, headers) = match self {
            Self::Malformed => ("400 Bad Request", ""),
            Self::OtherOrigin => ("403 Forbidden", ""),
            Self::NotFound => ("404 Not Found", ""),
            Self::OtherMethod => ("405 Method Not Allowed", "Allow: GET, HEAD\r\n"),
            Self::TooSlow => ("408 Request Timeout", ""),
            Self::TooLarge => ("431 Request Header Fields Too Large", ""),
        };
        send_and_hang_up(stream, &head(status, headers, 0), &[]).await;
    }
}

/// What is read of a request.
pub struct Request {
    pub path: String,
    pub query: String,
    /// Whom a proxy says that it is from.
    pub real_ip: Option<IpAddr>,
    wants_the_body: bool,
    is_from_our_page: bool,
    /// WebSocket's key, if it asks for one.
    socket_key: Option<String>,
}

impl Request {
    pub async fn read(stream: &mut TcpStream) -> Result<Self, Refusal> {
        let reading = async {
            let (mut bytes, mut length) = (vec![0; LARGEST], 0);
            while length < LARGEST {
                match stream.read(&mut bytes[length..]).await {
                    Ok(0) | Err(_) => return Err(Refusal::Malformed),
                    Ok(more) => length += more,
                }
                if let Some(request) = Self::parse(&bytes[..length])? {
                    return Ok(request);
                }
            }
            Err(Refusal::TooLarge)
        };
        timeout(SILENCE, reading).await.unwrap_or(Err(Refusal::TooSlow))
    }

    /// Nothing, while `bytes` are only the start of one.
    fn parse(bytes: &[u8]) -> Result<Option<Self>, Refusal> {
        let mut headers = [EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(bytes) {
            Ok(Status::Complete(_)) => {}
            Ok(Status::Partial) => return Ok(None),
            Err(httparse::Error::TooManyHeaders) => return Err(Refusal::TooLarge),
            Err(_) => return Err(Refusal::Malformed),
        }
        let wants_the_body = match request.method {
            Some("GET") => true,
            Some("HEAD") => false,
            _ => return Err(Refusal::OtherMethod),
        };
        let header = |name: &str| {
            let header = request.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name))?;
            str::from_utf8(header.value).ok()
        };
        let says = |name, value| header(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
        let wants_a_socket =
            wants_the_body && says("Upgrade", "websocket") && says("Sec-WebSocket-Version", "13");
        // Behind a TLS proxy the page's scheme is not ours, so only its host and port are compared.
        let origin = header("Origin").and_then(|origin| origin.split_once("://"));
        let target = request.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        Ok(Some(Self {
            path: path.to_owned(),
            query: query.to_owned(),
            real_ip: header("X-Real-IP").and_then(|ip| ip.parse().ok()),
            wants_the_body,
            is_from_our_page: origin.is_some_and(|(_, host)| says("Host", host)),
            socket_key: header("Sec-WebSocket-Key").filter(|_| wants_a_socket).map(str::to_owned),
        }))
    }

    /// Sends a file, with these `headers` among its own.
    pub async fn answer(&self, stream: &mut TcpStream, headers: &str, body: &[u8]) {
        let head = head("200 OK", headers, body.len());
        send_and_hang_up(stream, &head, if self.wants_the_body { body } else { &[] }).await;
    }

    /// Agrees to speak WebSocket on `stream`.
    pub async fn upgrade(&self, stream: &mut TcpStream) -> Result<(), Refusal> {
        let key = self.socket_key.as_ref().ok_or(Refusal::Malformed)?;
        if !self.is_from_our_page {
            return Err(Refusal::OtherOrigin);
        }
        let agreement = format!(
            "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Accept: {}\r\n\r\n",
            derive_accept_key(key.as_bytes())
        );
        // The first bytes of a connection fit into its buffer, so this does not wait.
        stream.write_all(agreement.as_bytes()).await.map_err(|_| Refusal::Malformed)
    }
}

fn head(status: &str, headers: &str, length: usize) -> String {
    format!(
        "HTTP/1.1 {status}\r\n{headers}Content-Length: {length}\r\n\
         X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n"
    )
}

async fn send_and_hang_up(stream: &mut TcpStream, head: &str, body: &[u8]) {
    let sending = async {
        stream.write_all(head.as_bytes()).await?;
        stream.write_all(body).await
    };
    if let Ok(Ok(())) = timeout(LONGEST_DOWNLOAD, sending).await {
        hang_up(stream).await;
    }
}

/// Closing a connection with bytes unread resets it, and the other end may then lose our last words.
pub async fn hang_up(stream: &mut TcpStream) {
    let waiting = async {
        stream.shutdown().await?;
        copy(stream, &mut sink()).await
    };
    _ = timeout(LINGERING, waiting).await;
}
