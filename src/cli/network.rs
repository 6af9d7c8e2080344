//! `host` and `join`: a room in a window, or a bot in one without.

use super::verify::{match_json, match_words, outcome_json, outcome_words};
use super::versus::{Choices, strength};
use super::{Console, Failure};
use crate::file_manager::FileManager;
use crate::lang::words;
use crate::net::{
    Hosting, Joiner, Order, RoomCode, SharedExchange, Ticket, Whereabouts, Who, parse_address,
};
use crate::platform;
use crate::run::{Author, Replay, Setup};
use crate::seat::{Players, Seat, Strength};
use crate::session::{Advance, Controller, Guesswork, Session};
use crate::widget::{Entry, Start, Widget};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How often a bot looks for messages and ticks.
const POLL: Duration = Duration::from_millis(4);
/// After the match the room stays open until the others have its end and leave, but no longer than this.
const LINGERING: Duration = Duration::from_secs(20);

/// What `host` is asked to do.
#[derive(clap::Args)]
pub struct HostRequest {
    /// Where to listen, such as 0.0.0.0:47820 for every network
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    bind: SocketAddr,
    /// How many play, the host too
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=Players::MOST as i64))]
    seats: u8,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    seat: OwnSeat,
}

/// What `join` is asked to do.
#[derive(clap::Args)]
pub struct JoinRequest {
    /// The host's IPv4 or IPv6 address, perhaps with a port
    #[arg(value_parser = address)]
    address: SocketAddr,
    #[command(flatten)]
    seat: OwnSeat,
}

#[derive(clap::Args)]
struct OwnSeat {
    /// The room's code
    #[arg(long, value_name = "CODE", value_parser = room_code)]
    room: RoomCode,
    /// Let this bot play one match, without a window: easy, normal or hard
    #[arg(long, value_name = "SEAT", value_parser = strength)]
    bot: Option<Strength>,
    /// Print JSON
    #[arg(long, requires = "bot")]
    json: bool,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    parse_address(text).ok_or("it must be like 192.168.1.23, 192.168.1.23:47820 or 2001:db8::17")
}

fn room_code(text: &str) -> Result<RoomCode, String> {
    RoomCode::parse(text).ok_or(format!("it must have 1 to {} characters", RoomCode::LONGEST))
}

/// Opens a room.
pub fn host(request: HostRequest, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let HostRequest { bind: address, seats, choices, seat } = request;
    let seats = Players::ALL[usize::from(seats) - 1];
    let data = choices.data(seats, console)?;
    let Some(strength) = seat.bot else {
        return in_a_window(
            Entry::Host { address, code: seat.room, seats, wanted: Some(data) },
            datas,
            console,
        );
    };
    let mut hosting = Hosting::open(address, seat.room, seats)?;
    console.tell(&console.lang.cli_room_is_open(&hosting.address().to_string(), seats.count()));
    let (mut visit, setup) =
        (Visit::new(hosting.joiner(vec![Who::Bot(strength)])), Setup::from(data));
    hosting.order(Order::Offer(setup.clone()));
    visit.wait_for(|joiner| (joiner.roster().len() == seats.count()).then_some(()))?;
    hosting.order(Order::Start(setup));
    visit.play(strength, seat.json, console)?;
    let ended = Instant::now();
    let is_alone =
        |joiner: &Joiner| joiner.roster().iter().all(|seat| seat.whereabouts == Whereabouts::Here);
    visit.wait_for(|joiner| (is_alone(joiner) || ended.elapsed() > LINGERING).then_some(()))
}

/// Joins a room.
pub fn join(
    JoinRequest { address, seat }: JoinRequest,
    datas: PathBuf,
    console: Console,
) -> Result<(), Failure> {
    match seat.bot {
        Some(strength) => {
            Visit::new(Joiner::to(address, seat.room, Ticket::random(), vec![Who::Bot(strength)]))
                .play(strength, seat.json, console)
        }
        None => in_a_window(Entry::Join { address, code: seat.room }, datas, console),
    }
}

fn in_a_window(entry: Entry, datas: PathBuf, console: Console) -> Result<(), Failure> {
    Ok(platform::run(&mut Widget::new(
        FileManager::inspect(datas),
        console.lang,
        Start::Room(entry),
    ))?)
}

/// A bot's time in a room.
struct Visit {
    joiner: Joiner,
    start: Instant,
}

impl Visit {
    fn new(joiner: Joiner) -> Self {
        Self { joiner, start: Instant::now() }
    }

    /// Stays in the room until `check` gives a value.
    fn wait_for<T>(
        &mut self,
        mut check: impl FnMut(&mut Joiner) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            self.joiner.update(self.start.elapsed())?;
            if let Some(value) = check(&mut self.joiner) {
                return Ok(value);
            }
            sleep(POLL);
        }
    }

    /// Plays the next game, and prints how it came out.
    fn play(&mut self, strength: Strength, json: bool, console: Console) -> Result<(), Failure> {
        let (exchange, start) = (self.wait_for(Joiner::take_new_game)?, self.start);
        let setup = exchange.borrow().setup.clone();
        let mut session =
            Session::over_network(&exchange, |seat| Controller::bot(&setup, seat, strength));
        self.wait_for(|_| {
            for _ in 0..session.ticks_due(start.elapsed(), 1.0) {
                session.advance(Advance::Tick);
            }
            exchange.borrow().is_settled().then_some(())
        })?;
        console.print(&result(&session, &exchange, json, console))
    }
}

fn result(
    session: &Session,
    exchange: &SharedExchange,
    json: bool,
    Console { lang }: Console,
) -> String {
    let (world, game) = (session.world(), exchange.borrow());
    let Guesswork { rollbacks, stalls } = session.guesswork().unwrap_or_default();
    let authors: Vec<Author> = game.seats.iter().map(|seat| seat.who.author()).collect();
    let name = |seat: Seat| words::seat_name(lang, seat, authors.get(seat.index()));
    let replay = session.run().replay(authors[0].clone());
    let replay = replay.map(|replay| Replay { partners: authors[1..].to_vec(), ..replay });
    let (mut object, words) = match (world.versus(), replay.zip(world.outcome())) {
        (Some(fight), _) => (
            match_json(fight, world),
            match_words(fight, world, &Vec::from_iter(world.players().seats().map(name)), lang),
        ),
        (None, ended) => ended
            .map(|(replay, outcome)| {
                (outcome_json(&replay, &outcome), outcome_words(&replay, &outcome, lang))
            })
            .unwrap_or_default(),
    };
    object["rollbacks"] = rollbacks.into();
    object["stalls"] = stalls.into();
    if json { object.to_string() } else { words }
}
