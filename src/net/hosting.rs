//! A room on a thread of its own, so that nothing in the host's window can hold the game up.

use super::discovery::Beacon;
use super::merged::{AnyLink, Merged};
use super::web::{NoBrowsers, WebPage};
use super::{Credentials, Host, Joiner, Order, RoomCode, Ticket, Trouble, transport};
use crate::seat::{Players, Who};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often the room looks for messages and ticks, in a game and between games.
const POLL_IN_PLAY: Duration = Duration::from_millis(3);
const POLL_AT_REST: Duration = Duration::from_millis(20);

/// An open room. Dropping it closes the room and its sockets.
pub struct Hosting {
    address: SocketAddr,
    code: RoomCode,
    /// The owner's. A dedicated room has none.
    ticket: Option<Ticket>,
    /// Takes the link for browsers, unless the room has that already.
    to_merge: Option<Sender<AnyLink>>,
    running: Option<(Sender<Order>, JoinHandle<()>)>,
}

impl Hosting {
    /// Opens a room of so many `seats` at `address`. Only one that listens on every interface
    /// answers those who look for rooms.
    pub fn open(address: SocketAddr, code: RoomCode, seats: Players) -> Result<Self, Trouble> {
        Self::open_for(Some(Ticket::random()), address, code, seats)
    }

    /// Opens one in which this computer has no place. Whoever comes first leads it.
    pub fn dedicated(address: SocketAddr, code: RoomCode, seats: Players) -> Result<Self, Trouble> {
        Self::open_for(None, address, code, seats)
    }

    fn open_for(
        ticket: Option<Ticket>,
        address: SocketAddr,
        code: RoomCode,
        seats: Players,
    ) -> Result<Self, Trouble> {
        let (link, address) = transport::listen(address)?;
        // Another room of this computer may have the beacon's port. This one is then joined by its address.
        let mut beacon = if address.ip().is_unspecified() && ticket.is_some() {
            Beacon::open(address).ok()
        } else {
            None
        };
        let (first_code, (orders, inbox)) = (code.clone(), channel());
        let (link, to_merge) = Merged::starting_with(link);
        let link = Box::new(link);
        let thread = thread::spawn(move || {
            let (mut host, start) = (Host::new(link, first_code, seats, ticket), Instant::now());
            loop {
                let order =
                    inbox.recv_timeout(if host.is_playing() { POLL_IN_PLAY } else { POLL_AT_REST });
                host.update(start.elapsed());
                match order {
                    Ok(order) => host.obey(order),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if let Some(beacon) = &mut beacon {
                    beacon.answer(&host, start.elapsed());
                }
            }
        });
        Ok(Self {
            address,
            code,
            ticket,
            to_merge: Some(to_merge),
            running: Some((orders, thread)),
        })
    }

    /// Serves the page that came with the game on the room's port number, until the room closes.
    /// Asking again does nothing.
    pub fn let_browsers_in(&mut self) -> Result<(), NoBrowsers> {
        self.let_browsers_in_from(WebPage::usual_folder().as_deref())
    }

    /// The same with the page in this `folder`.
    pub fn let_browsers_in_from(&mut self, folder: Option<&Path>) -> Result<(), NoBrowsers> {
        if let Some(to_merge) = &self.to_merge {
            let page = folder.and_then(WebPage::read).ok_or(NoBrowsers::NoPage)?;
            let link = transport::listen_for_browsers(self.address, page)
                .map_err(|error| NoBrowsers::NoPort(self.address.port(), error.kind()))?;
            // This cannot fail: the room's thread runs until `self` is dropped.
            to_merge.send(link).ok();
            self.to_merge = None;
        }
        Ok(())
    }

    /// Waits for as long as the room runs, which only a fault in the game can end.
    pub fn wait(mut self) -> Trouble {
        if let Some((_orders, thread)) = self.running.take() {
            thread.join().ok();
        }
        Trouble::Crashed
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What a joiner must give.
    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    /// The way into the first seat, for the `people` at this computer.
    pub fn joiner(&self, people: Vec<Who>) -> Joiner {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let dial = move || transport::dial(&[address.into()]);
        Joiner::new(dial, Credentials { code: None, ticket: self.ticket }, people)
    }

    /// Hands `order` to the room.
    pub fn order(&mut self, order: Order) {
        if let Order::Code(code) = &order {
            self.code = code.clone();
        }
        if let Some((orders, _)) = &self.running {
            // This cannot fail: the room's thread runs until `self` is dropped.
            orders.send(order).ok();
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.running.take() {
            drop(orders);
            thread.join().ok();
        }
    }
}
