//! The room's TCP port: taking connections, so that no crowd keeps out the next caller, and
//! answering each with a file, a refusal or a socket.

mod http;
mod socket;

use super::{SOCKET, WebPage};
use crate::net::dual_stack::bind;
use crate::net::switchboard::{FAREWELL, News, Switchboard, make_room, runtime};
use crate::net::{Peer, VERSION};
use http::{Refusal, Request};
use socket::WebLine;
use socket2::Type;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{sleep, timeout};

/// So many callers can be asking or downloading. The door limits those who have a socket.
const MOST_REQUESTS: usize = 64;
/// With the sockets, and those that are closing, there are no more connections than this.
const MOST_CONNECTIONS: u32 = 192;
/// So many more wait in the system to be taken.
const BACKLOG: i32 = 128;
/// When the system has no socket to spare, it is asked again after this long.
const RETRY: Duration = Duration::from_millis(100);

/// A TCP port and the browsers that have come by it.
pub type Server = Switchboard<WebLine>;

impl Server {
    /// Serves `page` at `address`.
    pub fn listen(address: SocketAddr, page: WebPage) -> io::Result<Self> {
        let (runtime, socket) = (runtime()?, bind(address, Type::STREAM)?);
        let _inside = runtime.enter();
        socket.listen(BACKLOG)?;
        socket.set_nonblocking(true)?;
        let listener = TcpListener::from_std(socket.into())?;
        Ok(Self::start(runtime, async move |news, stopped| {
            let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
            tokio::select! {
                () = accept_all(listener, Arc::new(page), &places, news) => {}
                _ = stopped => {}
            }
            _ = timeout(FAREWELL, places.acquire_many(MOST_CONNECTIONS)).await;
        }))
    }
}

/// One connection. It has its place among the others until it is dropped.
struct Caller {
    peer: Peer,
    from: IpAddr,
    stream: TcpStream,
    _place: OwnedSemaphorePermit,
}

async fn accept_all(
    listener: TcpListener,
    page: Arc<WebPage>,
    places: &Arc<Semaphore>,
    news: mpsc::Sender<News<WebLine>>,
) {
    let mut requests = Vec::new();
    for peer in (0..=u32::MAX).cycle().map(Peer) {
        let Ok(place) = places.clone().acquire_owned().await else { return };
        let Ok((stream, address)) = listener.accept().await else {
            sleep(RETRY).await;
            continue;
        };
        make_room(&mut requests, MOST_REQUESTS);
        let from = address.ip().to_canonical();
        let caller = Caller { peer, from, stream, _place: place };
        requests.push((from, tokio::spawn(answer(caller, page.clone(), news.clone()))));
    }
}

/// A connection carries one request.
async fn answer(mut caller: Caller, page: Arc<WebPage>, news: mpsc::Sender<News<WebLine>>) {
    let refusal = match Request::read(&mut caller.stream).await {
        Ok(request) if request.path.strip_prefix('/') == Some(SOCKET) => {
            match request.upgrade(&mut caller.stream).await {
                Ok(()) => return open_socket(caller, &request, news).await,
                Err(refusal) => refusal,
            }
        }
        Ok(request) => match page.file(&request.path) {
            Some((headers, body)) => {
                return request.answer(&mut caller.stream, headers, body).await;
            }
            None => Refusal::NotFound,
        },
        Err(refusal) => refusal,
    };
    refusal.send(&mut caller.stream).await;
}

async fn open_socket(caller: Caller, request: &Request, news: mpsc::Sender<News<WebLine>>) {
    if request.query != VERSION {
        return socket::refuse_the_version(caller).await;
    }
    // Only a proxy on this computer is believed when it says whom it speaks for.
    let from = request.real_ip.filter(|_| caller.from.is_loopback()).unwrap_or(caller.from);
    tokio::spawn(socket::serve(Caller { from, ..caller }, news));
}
