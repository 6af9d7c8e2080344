//! A network in memory, with a clock of its own, that loses, delays, doubles and reorders by a seed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;
use tank_battle::math::Rng;
use tank_battle::net::{Binding, Channel, Delivery, Link, LinkEvent, Peer, Trouble};

/// How one computer's line to the host behaves. Times are in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weather {
    pub round_trip: u32,
    /// Each packet takes up to so much more or less, which also reorders them.
    pub jitter: u32,
    /// Of a hundred packets, each way.
    pub lost: u32,
    pub doubled: u32,
    /// From when until when nothing gets through.
    pub outage: (u32, u32),
}

impl Weather {
    pub const POOR: Self =
        Self { round_trip: 150, jitter: 30, lost: 5, doubled: 0, outage: (0, 0) };
    pub const AWFUL: Self =
        Self { round_trip: 300, jitter: 60, lost: 20, doubled: 10, outage: (4000, 9000) };

    /// How long a packet that leaves `now` takes, if it arrives.
    pub fn passage(self, now: Duration, rng: &mut Rng) -> Option<Duration> {
        let jitter = rng.between(-(self.jitter as i32) / 2, self.jitter as i32 / 2);
        let is_out = (self.outage.0..self.outage.1).contains(&(now.as_millis() as u32));
        let millis = (self.round_trip / 2).saturating_add_signed(jitter);
        (!is_out && !rng.chance(self.lost)).then_some(Duration::from_millis(millis.into()))
    }
}

struct Connection {
    weather: Weather,
    is_open: bool,
    /// When the latest sure message arrives, at the host and at the joiner.
    last_sure: [Duration; 2],
}

struct State {
    now: Duration,
    rng: Rng,
    connections: Vec<Connection>,
    /// By whom it is for, when it arrives and the order of sending. The host is `None`.
    under_way: BTreeMap<(Option<Peer>, Duration, u64), LinkEvent>,
    sent: u64,
}

impl State {
    fn post(&mut self, peer: Peer, to_the_host: bool, delivery: Delivery, event: LinkEvent) {
        let connection = &mut self.connections[peer.0 as usize];
        let (weather, mut leaves) = (connection.weather, self.now);
        let arrives = loop {
            assert!(leaves < self.now + Duration::from_secs(3600), "nothing ever gets through");
            match (weather.passage(leaves, &mut self.rng), delivery) {
                (Some(passage), Delivery::Quick) => break leaves + passage,
                (None, Delivery::Quick) => return,
                (Some(passage), Delivery::Sure) => {
                    let last = &mut connection.last_sure[usize::from(!to_the_host)];
                    *last = (leaves + passage).max(*last);
                    break *last;
                }
                (None, Delivery::Sure) => {
                    leaves += Duration::from_millis(u64::from(weather.round_trip) + 50)
                }
            }
        };
        self.sent += 1;
        self.under_way.insert(((!to_the_host).then_some(peer), arrives, self.sent), event);
    }
}

#[derive(Clone)]
pub struct Network(Rc<RefCell<State>>);

impl Network {
    pub fn new(seed: u32) -> Self {
        let state = State {
            now: Duration::ZERO,
            rng: Rng::new(seed),
            connections: Vec::new(),
            under_way: BTreeMap::new(),
            sent: 0,
        };
        Self(Rc::new(RefCell::new(state)))
    }

    pub fn set_clock(&self, now: Duration) {
        self.0.borrow_mut().now = now;
    }

    pub fn hosts_end(&self) -> End {
        End { network: self.clone(), joiner: None }
    }

    /// A new connection to the host, `from` this address.
    pub fn dial(&self, weather: Weather, from: IpAddr) -> End {
        let mut state = self.0.borrow_mut();
        let peer = Peer(state.connections.len() as u32);
        state.connections.push(Connection {
            weather,
            is_open: true,
            last_sure: [Duration::ZERO; 2],
        });
        let mut binding = Binding([0; 32]);
        binding.0[..4].copy_from_slice(&peer.0.to_le_bytes());
        for to_the_host in [true, false] {
            let connected = LinkEvent::Connected(peer, Channel { from, binding });
            state.post(peer, to_the_host, Delivery::Sure, connected);
        }
        End { network: self.clone(), joiner: Some(peer) }
    }

    /// Both ends find the connection of `peer` dead. They count from 0, in the order of dialling.
    pub fn cut(&self, peer: Peer) {
        let mut state = self.0.borrow_mut();
        state.connections[peer.0 as usize].is_open = false;
        for to_the_host in [true, false] {
            state.post(peer, to_the_host, Delivery::Sure, LinkEvent::Closed(peer, Trouble::Lost));
        }
    }

    /// The joiner of `peer` gets none of the messages that it has not read yet.
    pub fn drop_all_but_the_end_of(&self, peer: Peer) {
        let is_kept =
            |to, event: &LinkEvent| to != Some(peer) || matches!(event, LinkEvent::Closed(..));
        self.0.borrow_mut().under_way.retain(|&(to, ..), event| is_kept(to, event));
    }
}

/// The host's link, or a joiner's.
pub struct End {
    network: Network,
    pub joiner: Option<Peer>,
}

impl Link for End {
    fn receive(&mut self) -> Option<LinkEvent> {
        let mut state = self.network.0.borrow_mut();
        let due = (self.joiner, Duration::ZERO, 0)..=(self.joiner, state.now, u64::MAX);
        let key = *state.under_way.range(due).next()?.0;
        state.under_way.remove(&key)
    }

    fn send(&mut self, peer: Peer, message: Vec<u8>, delivery: Delivery) {
        let mut state = self.network.0.borrow_mut();
        let Connection { weather, is_open, .. } = state.connections[peer.0 as usize];
        let copies = usize::from(is_open)
            * (1 + usize::from(delivery == Delivery::Quick && state.rng.chance(weather.doubled)));
        for message in std::iter::repeat_n(message, copies) {
            state.post(peer, self.joiner.is_some(), delivery, LinkEvent::Message(peer, message));
        }
    }

    fn close(&mut self, peer: Peer, why: Trouble) {
        let mut state = self.network.0.borrow_mut();
        if std::mem::take(&mut state.connections[peer.0 as usize].is_open) {
            state.post(peer, self.joiner.is_some(), Delivery::Sure, LinkEvent::Closed(peer, why));
        }
    }

    fn ping(&self, peer: Peer) -> Duration {
        Duration::from_millis(
            self.network.0.borrow().connections[peer.0 as usize].weather.round_trip.into(),
        )
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let all = (0..self.network.0.borrow().connections.len() as u32).map(Peer);
        for peer in Vec::from_iter(all.filter(|&peer| self.joiner.is_none_or(|own| own == peer))) {
            self.close(peer, Trouble::Left);
        }
    }
}
