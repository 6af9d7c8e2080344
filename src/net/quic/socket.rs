//! The UDP socket under QUIC.
//!
//! On Windows, an ICMP error about a packet that was sent makes the next receive fail. `quinn` ends
//! an endpoint whose socket hands it such an error, so neither kind of socket here may do so.

use crate::net::dual_stack::bind;
use quinn::udp::{RecvMeta, Transmit};
use quinn::{
    AsyncUdpSocket, Endpoint, EndpointConfig, Runtime, ServerConfig, TokioRuntime, UdpPoller,
};
use socket2::Type;
use std::io::{self, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use tokio::io::ReadBuf;

/// An endpoint at `address`, which takes connections if it is given a `server`.
pub fn endpoint(address: SocketAddr, server: Option<ServerConfig>) -> io::Result<Endpoint> {
    let socket = UdpSocket::from(bind(address, Type::DGRAM)?);
    // `quinn`'s own socket insists on options for congestion marks, which Wine does not have.
    let socket = TokioRuntime.wrap_udp_socket(socket.try_clone()?).or_else(|_| plain(socket))?;
    Endpoint::new_with_abstract_socket(
        EndpointConfig::default(),
        server,
        socket,
        Arc::new(TokioRuntime),
    )
}

fn plain(socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    socket.set_nonblocking(true)?;
    Ok(Arc::new(PlainSocket(socket.try_into()?)))
}

/// Sends and receives one packet at a time. A packet that fails is lost, which QUIC can bear.
#[derive(Debug)]
struct PlainSocket(tokio::net::UdpSocket);

impl AsyncUdpSocket for PlainSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(NeverFull)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        socket2::SockRef::from(&self.0)
            .send_to(transmit.contents, &transmit.destination.into())
            .ok();
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        loop {
            let mut buffer = ReadBuf::new(&mut buffers[0]);
            if let Ok(addr) = ready!(self.0.poll_recv_from(context, &mut buffer)) {
                let len = buffer.filled().len();
                meta[0] = RecvMeta { addr, len, stride: len, ..RecvMeta::default() };
                return Poll::Ready(Ok(1));
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

#[derive(Debug)]
struct NeverFull;

impl UdpPoller for NeverFull {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[cfg(all(test, target_os = "linux"))]
pub(super) mod tests {
    use super::*;
    use nix::poll::{PollFd, PollFlags, poll};
    use std::net::Ipv4Addr;
    use std::os::fd::AsFd;

    /// A socket whose next receive fails for a real ICMP error, and the one after gives `packet`.
    /// Linux does to a connected socket what Windows does to any.
    pub fn socket_with_an_error_before(packet: &[u8]) -> UdpSocket {
        let [socket, other] = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        socket.connect(other.local_addr().unwrap()).unwrap();
        // While the other listens only to itself, the system refuses what is sent to it.
        other.connect(other.local_addr().unwrap()).unwrap();
        socket.send(b"refused").unwrap();
        let mut errors = [PollFd::new(socket.as_fd(), PollFlags::POLLERR)];
        assert_eq!(poll(&mut errors, 60_000u16), Ok(1));
        other.send_to(packet, socket.local_addr().unwrap()).unwrap();
        socket
    }

    #[tokio::test]
    async fn neither_kind_of_socket_hands_an_icmp_error_to_quinn() {
        for wrap in [|socket| TokioRuntime.wrap_udp_socket(socket), plain] {
            let socket = wrap(socket_with_an_error_before(b"next")).unwrap();
            let (mut bytes, mut meta) = ([0; 4], [RecvMeta::default()]);
            let received = std::future::poll_fn(|context| {
                socket.poll_recv(context, &mut [IoSliceMut::new(&mut bytes)], &mut meta)
            });
            let received = tokio::time::timeout(std::time::Duration::from_secs(60), received).await;
            assert_eq!((received.unwrap().unwrap(), &bytes), (1, b"next"));
        }
    }
}
