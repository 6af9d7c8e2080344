//! `host` and `join`: a room in a window, or a bot or a program in one without.

use super::programs::{Patience, Verdicts, foul_json};
use super::verify::report;
use super::versus::Choices;
use super::{Console, Failure, window};
use crate::contest::{Contestant, Entrant};
use crate::lang::{Lang, Say};
use crate::net::{Address, Hosting, Joiner, Order, RoomCode, SharedExchange, Wallet, Whereabouts};
use crate::program::{Echo, Program};
use crate::run::{Author, Replay, Setup};
use crate::seat::{Players, Strength, Who};
use crate::session::{Advance, Guesswork, HostLink, Session};
use crate::widget::{Start, WayIn};
use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How often a bot looks for messages and ticks.
const POLL: Duration = Duration::from_millis(4);
/// After the match the room stays open until the others have its end and leave, but no longer than this.
/// It is as long as a joiner who was cut off keeps trying.
const LINGERING: Duration = Duration::from_secs(60);

/// What `host` is asked to do.
#[derive(clap::Args)]
pub struct HostRequest {
    /// Where to listen, such as 0.0.0.0:47820 for every network
    #[arg(long, value_name = "ADDRESS", value_parser = own_address)]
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
    /// The host's IPv4 or IPv6 address or name, perhaps with a port
    #[arg(value_parser = address)]
    address: Address,
    #[command(flatten)]
    seat: OwnSeat,
}

#[derive(clap::Args)]
struct OwnSeat {
    /// The room's code
    #[arg(long, value_name = "CODE", value_parser = room_code)]
    room: RoomCode,
    /// Let this bot play one match, without a window: easy, normal, hard, or a program
    #[arg(long, value_name = "SEAT", value_parser = Entrant::parse)]
    bot: Option<Entrant>,
    #[command(flatten)]
    patience: Patience,
    /// Print JSON
    #[arg(long, requires = "bot")]
    json: bool,
}

fn address(text: &str) -> Result<Address, &'static str> {
    Address::parse(text).ok_or(
        "it must be a computer's name, or like 192.168.1.23, 192.168.1.23:47820 or 2001:db8::17",
    )
}

fn own_address(text: &str) -> Result<SocketAddr, &'static str> {
    match Address::parse(text) {
        Some(Address::Numeric(address)) => Ok(address),
        Some(Address::Named(name, port)) if name == "localhost" => {
            Ok((Ipv4Addr::LOCALHOST, port).into())
        }
        _ => Err("it must be like 0.0.0.0, 192.168.1.23:47820 or 2001:db8::17"),
    }
}

fn room_code(text: &str) -> Result<RoomCode, String> {
    RoomCode::parse(text).ok_or(format!("it must have 1 to {} characters", RoomCode::LONGEST))
}

/// Opens a room.
pub fn host(request: HostRequest, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let HostRequest { bind: address, seats, choices, seat } = request;
    let seats = Players::ALL[usize::from(seats) - 1];
    let data = choices.data(seats, console)?;
    let Some(contestant) = seat.contestant(console)? else {
        let way_in = WayIn::Host { address, code: seat.room, seats, wanted: Some(data) };
        return window::open(Start::Room(way_in), datas, console);
    };
    let mut hosting = Hosting::open(address, seat.room.clone(), seats)?;
    console.tell(&console.lang.cli_room_is_open(&hosting.address().to_string(), seats.count()));
    let (mut visit, setup) =
        (Visit::new(hosting.joiner(vec![who(&contestant)]), console), Setup::from(data));
    hosting.order(Order::Offer(setup.clone()));
    visit.wait_for(|joiner| (joiner.roster().len() == seats.count()).then_some(()))?;
    hosting.order(Order::Start(setup));
    visit.play(contestant, &seat)?;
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
    let contestant = seat.contestant(console)?;
    let (addresses, code, tickets) =
        (vec![address], Some(seat.room.clone()), Wallet::usual_folder());
    match contestant {
        Some(contestant) => {
            let joiner = Joiner::to(addresses, code, tickets, vec![who(&contestant)]);
            Visit::new(joiner, console).play(contestant, &seat)
        }
        None => window::open(Start::Room(WayIn::Join { addresses, code, tickets }), datas, console),
    }
}

impl OwnSeat {
    /// Who plays for this computer without a window. A program starts before the room is entered,
    /// so that the game does not begin without it.
    fn contestant(&self, console: Console) -> Result<Option<Contestant>, Failure> {
        let Some(entrant) = &self.bot else { return Ok(None) };
        let contestant = Contestant::start(entrant, self.patience.timing(), Echo::On)?;
        match contestant.program().and_then(Program::foul) {
            Some(foul) => Err(Failure::Words(foul.headline(entrant.name(), console.lang))),
            None => Ok(Some(contestant)),
        }
    }
}

/// To the others a program is a bot. Its command line stays on this computer.
fn who(contestant: &Contestant) -> Who {
    match contestant {
        Contestant::Bot(strength, _) => Who::Bot(*strength),
        Contestant::Program(_) => Who::Bot(Strength::default()),
    }
}

/// A bot's time in a room.
struct Visit {
    joiner: Joiner,
    start: Instant,
    console: Console,
}

impl Visit {
    fn new(joiner: Joiner, console: Console) -> Self {
        Self { joiner, start: Instant::now(), console }
    }

    /// Stays in the room until `check` gives a value.
    fn wait_for<T>(
        &mut self,
        mut check: impl FnMut(&mut Joiner) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            let earlier = self.joiner.wrong_codes();
            self.joiner.update(self.start.elapsed())?;
            if let Some(wrong) = self.joiner.wrong_codes().filter(|it| it.is_news_after(earlier)) {
                self.console.tell(&wrong.say(self.console.lang));
            }
            if let Some(value) = check(&mut self.joiner) {
                return Ok(value);
            }
            sleep(POLL);
        }
    }

    /// Plays the next game, and prints how it came out.
    fn play(&mut self, contestant: Contestant, own: &OwnSeat) -> Result<(), Failure> {
        let console = self.console;
        let (exchange, start) = (self.wait_for(Joiner::take_new_game)?, self.start);
        let (game, contestant) = (exchange.borrow(), Rc::new(RefCell::new(contestant)));
        let mut session = Session::over_network(&exchange, |seat| {
            contestant.borrow_mut().sit(game.setup(), seat, game.players());
            Some(Box::new(Rc::clone(&contestant)))
        });
        drop(game);
        self.wait_for(|_| {
            for _ in 0..session.ticks_due(start.elapsed(), 1.0) {
                session.advance(Advance::Tick);
            }
            exchange.borrow().is_settled().then_some(())
        })?;
        let (mut object, words) = result(&session, &exchange, console.lang);
        if let Contestant::Program(program) = &mut *contestant.borrow_mut() {
            program.say_goodbye(session.world(), has_won(&session, &exchange), None);
            if let Some(breakdown) = program.breakdown() {
                return Err(Failure::Words(breakdown.say(console.lang)));
            }
            if let Some((foul, entrant)) = program.foul().zip(own.bot.as_ref()) {
                Verdicts::new(console).tell(entrant.name(), foul);
                object["foul"] = foul_json(foul);
            }
        }
        console.print(&if own.json { object.to_string() } else { words })
    }
}

fn has_won(session: &Session, exchange: &SharedExchange) -> bool {
    match session.world().versus() {
        Some(fight) => fight.winners().any(|seat| exchange.borrow().is_own(seat)),
        None => session.world().outcome().is_some_and(|outcome| outcome.won()),
    }
}

/// How the game came out, as JSON and in words.
fn result(session: &Session, exchange: &SharedExchange, lang: Lang) -> (serde_json::Value, String) {
    let authors = Vec::from_iter(exchange.borrow().seats.iter().map(|it| Author::from(&it.who)));
    let replay = session.run().replay(authors[0].clone());
    let replay = replay.map(|replay| Replay { partners: authors[1..].to_vec(), ..replay });
    let (mut object, words) = match replay.zip(session.world().outcome()) {
        Some((replay, outcome)) => report(&replay, &outcome, session.world(), lang),
        None => Default::default(),
    };
    let Guesswork { rollbacks, stalls } = session.guesswork().unwrap_or_default();
    object["rollbacks"] = rollbacks.into();
    object["stalls"] = stalls.into();
    (object, words)
}
