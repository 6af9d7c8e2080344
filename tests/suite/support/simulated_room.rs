//! A real host and real joiners on the simulated network, whose players drive and fire by a seed.

use super::simulated_net::{Network, Weather};
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;
use tank_battle::math::{Angle, Rng};
use tank_battle::net::{
    ComputerId, Credentials, Host, Joiner, Order, RoomCode, SharedExchange, Ticket, Trouble,
    Whereabouts,
};
use tank_battle::run::{Command, Commands, Event, Mode, Recording, Setup};
use tank_battle::seat::{Players, Who};
use tank_battle::session::{Advance, Controller, HostLink, Session};
use tank_battle::{classic, game};

pub const CODE: &str = "123456";
/// A display of 60 Hz.
pub const FRAME: Duration = Duration::from_micros(16_667);

pub fn by_code(code: &str) -> Credentials {
    Credentials { code: RoomCode::parse(code), ticket: None }
}

/// Commands that change their way three times a second, and fire once.
pub fn restless(mode: Mode, players: Players, ticks: usize, rng: &mut Rng) -> Recording {
    let mut ways = [0; Players::MOST];
    let tick = |_| {
        Commands::of_each(players, |seat| {
            let way = &mut ways[seat.index()];
            *way = if rng.chance(6) { rng.below(10) as usize } else { *way };
            let (fire, aim) = (rng.chance(2), Angle::new(rng.between(0, Angle::FULL_TURN)));
            match mode {
                Mode::Ricochet | Mode::Versus => Command::Ricochet(game::Command {
                    drive: game::Direction::ALL.get(*way).copied(),
                    shot: fire.then_some(aim),
                    mine: false,
                    give_up: false,
                }),
                Mode::Classic => Command::Classic(classic::Command {
                    drive: classic::Direction::ALL.get(*way / 2).copied(),
                    fire,
                    give_up: false,
                }),
            }
        })
    };
    Recording { players, commands: (0..ticks).map(tick).collect() }
}

pub struct Computer {
    pub joiner: Joiner,
    pub game: Option<(SharedExchange, Session)>,
    /// Why it is out of the room, if it is.
    pub trouble: Option<Trouble>,
    /// The events that it has let be heard.
    pub heard: Vec<Event>,
    /// Whether its seats take the session's local input instead.
    pub is_by_hand: bool,
    /// Whether it gets no frames.
    pub is_frozen: bool,
}

impl Computer {
    pub fn session(&mut self) -> &mut Session {
        &mut self.game.as_mut().unwrap().1
    }

    pub fn is_settled(&self) -> bool {
        self.game.as_ref().is_some_and(|(exchange, _)| exchange.borrow().is_settled())
    }

    fn frame(&mut self, now: Duration, rng: &mut Rng) -> Result<(), Trouble> {
        self.joiner.update(now)?;
        if let Some(exchange) = self.joiner.take_new_game() {
            let (mode, players) = (exchange.borrow().setup.mode(), exchange.borrow().players());
            let recording = Rc::new(restless(mode, players, SimulatedRoom::LONGEST_GAME, rng));
            let controller = |_| -> Option<Box<dyn Controller>> {
                if self.is_by_hand { None } else { Some(Box::new(Rc::clone(&recording))) }
            };
            self.game = Some((exchange.clone(), Session::over_network(&exchange, controller)));
        }
        if let Some((_, session)) = &mut self.game {
            for _ in 0..session.ticks_due(now, 1.0) {
                let played = session.advance(Advance::Tick);
                self.heard.extend(played.events.into_iter().filter(|_| played.is_news));
            }
        }
        self.joiner.update(now)
    }
}

pub struct SimulatedRoom {
    pub network: Network,
    pub host: Host,
    /// Whether the host gets no time.
    pub host_is_frozen: bool,
    /// The first is the host's own.
    pub computers: Vec<Computer>,
    pub now: Duration,
    rng: Rng,
}

impl SimulatedRoom {
    /// The players have commands for so many ticks.
    pub const LONGEST_GAME: usize = 6000;

    /// One of so many `seats` that nobody is in yet. Without an `owner` it is a dedicated room.
    pub fn empty(seed: u32, seats: Players, owner: Option<Ticket>) -> Self {
        let (network, code) = (Network::new(seed), RoomCode::parse(CODE).unwrap());
        let host = Host::new(Box::new(network.hosts_end()), code, seats, owner);
        let (computers, now, rng) = (Vec::new(), Duration::ZERO, Rng::new(seed));
        Self { network, host, host_is_frozen: false, computers, now, rng }
    }

    /// What the room calls one of `computers`.
    pub fn id_of(&self, computer: usize) -> ComputerId {
        let mut all = self.computers[computer].joiner.roster().everyone();
        all.find(|it| it.whereabouts == Whereabouts::Here).unwrap().computer.unwrap()
    }

    /// A room that its owner is in, and a further computer in each of these `weathers`.
    pub fn of(seed: u32, weathers: &[Weather]) -> Self {
        let owner = Ticket::random();
        let mut room = Self::empty(seed, Players::Four, Some(owner));
        room.connect(
            "Player 0",
            Credentials { code: None, ticket: Some(owner) },
            Weather::default(),
        );
        for (number, &weather) in (1..).zip(weathers) {
            room.add(&format!("Player {number}"), CODE, weather);
        }
        room.until("everyone is in", |room| {
            room.computers.iter().all(|it| it.joiner.ticket().is_some())
        });
        room
    }

    /// Lets one more computer knock, and gives its index.
    pub fn add(&mut self, name: &str, code: &str, weather: Weather) -> usize {
        self.connect(name, by_code(code), weather)
    }

    /// Ends a `computer`'s game without a word to the host, and starts another with nothing but its
    /// ticket. Gives the index of that.
    pub fn restart(&mut self, computer: usize, weather: Weather) -> usize {
        self.computers[computer].trouble = Some(Trouble::Lost);
        let ticket = self.computers[computer].joiner.ticket();
        self.connect(&format!("Player {computer}"), Credentials { code: None, ticket }, weather)
    }

    pub fn address_of(computer: usize) -> IpAddr {
        [192, 0, 2, computer as u8].into()
    }

    fn connect(&mut self, name: &str, credentials: Credentials, weather: Weather) -> usize {
        let (network, index) = (self.network.clone(), self.computers.len());
        let dial = move || Ok(Box::new(network.dial(weather, Self::address_of(index))) as _);
        let joiner = Joiner::new(dial, credentials, vec![Who::Person(name.to_owned())]);
        self.computers.push(Computer {
            joiner,
            game: None,
            trouble: None,
            heard: Vec::new(),
            is_by_hand: false,
            is_frozen: false,
        });
        index
    }

    pub fn start(&mut self, setup: impl Into<Setup>) {
        self.host.obey(Order::Start(setup.into()));
        assert!(self.host.is_playing());
    }

    pub fn frame(&mut self) {
        self.now += FRAME;
        self.network.set_clock(self.now);
        if !self.host_is_frozen {
            self.host.update(self.now);
        }
        for computer in self.computers.iter_mut().filter(|it| it.trouble.is_none() && !it.is_frozen)
        {
            computer.trouble = computer.frame(self.now, &mut self.rng).err();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME.as_secs_f32()) as u32).for_each(|_| self.frame());
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let limit = self.now + Duration::from_secs(110);
        while !is_done(self) {
            assert!(
                self.now < limit,
                "gave up waiting until {what}: {:?}",
                Vec::from_iter(self.computers.iter().map(|it| it.trouble))
            );
            self.frame();
        }
    }

    /// Plays until the game ends, or ends it after so many `seconds`. Then everyone who is still in
    /// the room must have the host's commands and its state.
    #[track_caller]
    pub fn finish(&mut self, seconds: u64) {
        let limit = self.now + Duration::from_secs(seconds);
        self.until("the game ends", |room| !room.host.is_playing() || room.now > limit);
        self.host.obey(Order::Stop);
        self.until("all agree", |room| {
            room.computers.iter().all(|it| it.trouble.is_some() || it.is_settled())
        });
        let truth = self.host.run().unwrap();
        for computer in self.computers.iter_mut().filter(|it| it.trouble.is_none()) {
            assert!(computer.session().run().recording() == truth.recording());
            assert_eq!(computer.session().world().checksum(), truth.world().checksum());
        }
    }
}
