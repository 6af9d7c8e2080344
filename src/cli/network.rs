//! `host` and `join`: a room in a window, a dedicated one, or a bot or a program in one without.

use super::programs::Patience;
use super::versus::Choices;
use super::visit::Visit;
use super::{Console, Failure, window};
use crate::contest::{Contestant, Entrant};
use crate::net::web::link_to_room;
use crate::net::{
    Address, Hosting, Invitation, Joiner, Order, RoomCode, Wallet, Whereabouts,
    addresses_of_a_room, addresses_to_invite_to,
};
use crate::program::Program;
use crate::run::Setup;
use crate::seat::{Players, Strength, Who};
use crate::widget::{Start, WayIn};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::{Duration, Instant};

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
    #[arg(required_unless_present = "dedicated")]
    seats: Option<u8>,
    /// The room's code [default with --dedicated: a long one]
    #[arg(long, value_name = "CODE", value_parser = room_code, required_unless_present = "dedicated")]
    room: Option<RoomCode>,
    /// Keep the room open without a window or a player; whoever joins first leads it
    #[arg(long, conflicts_with_all = ["bot", "json"])]
    dedicated: bool,
    /// Let browsers into it too, over plain HTTP on the same port number
    #[arg(long, requires = "dedicated")]
    web: bool,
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
    /// The room's code
    #[arg(long, value_name = "CODE", value_parser = room_code)]
    room: RoomCode,
    /// Watch one game from the bench, without a window
    #[arg(long, group = "windowless", conflicts_with = "bot")]
    bench: bool,
    #[command(flatten)]
    seat: OwnSeat,
}

#[derive(clap::Args)]
struct OwnSeat {
    /// Let this bot play one match, without a window: easy, normal, hard, expert, or a program
    #[arg(long, value_name = "SEAT", value_parser = Entrant::parse, group = "windowless")]
    bot: Option<Entrant>,
    #[command(flatten)]
    patience: Patience,
    /// Print JSON
    #[arg(long, requires = "windowless")]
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
    let HostRequest { bind: address, seats, room, dedicated, web, choices, seat } = request;
    let seats = seats.and_then(|count| Players::with_count(count.into())).unwrap_or(Players::Four);
    let (code, data) = (room.unwrap_or_else(RoomCode::long), choices.data(seats, console)?);
    if dedicated {
        return keep_open(Hosting::dedicated(address, code, seats)?, data.into(), web, console);
    }
    let Some(contestant) = seat.contestant(console)? else {
        let way_in = WayIn::Host { address, code, seats, wanted: Some(data) };
        return window::open(Start::Room(way_in), datas, console);
    };
    let mut hosting = Hosting::open(address, code, seats)?;
    console.tell(&console.lang.cli_room_is_open(&hosting.address().to_string(), seats.count()));
    let mut visit = Visit::new(hosting.joiner(vec![who(&contestant)]), console);
    hosting.order(Order::Offer(data.into()));
    visit.play(Some(contestant), seat.bot.as_ref(), seat.json)?;
    let ended = Instant::now();
    let is_alone = |joiner: &Joiner| {
        joiner.roster().everyone().all(|seat| seat.whereabouts == Whereabouts::Here)
    };
    visit.wait_for(|joiner| (is_alone(joiner) || ended.elapsed() > LINGERING).then_some(()))
}

/// Prints the invitation to a dedicated room, and waits. `setup` is what a bot that leads it starts.
fn keep_open(
    mut hosting: Hosting,
    setup: Setup,
    web: bool,
    console: Console,
) -> Result<(), Failure> {
    if web {
        hosting.let_browsers_in()?;
    }
    let address = hosting.address();
    hosting.order(Order::Offer(setup));
    console.tell(&console.lang.cli_dedicated_room_is_open(&address.to_string()));
    let addresses = addresses_to_invite_to(&addresses_of_a_room(address), address.port());
    let code = hosting.code().clone();
    let link = link_to_room(&format!("http://{}", addresses[0]), &code);
    let addresses = addresses.into_iter().map(Address::from).collect();
    console.print(&Invitation { addresses, code }.to_string())?;
    if web {
        console.print(&link)?;
    }
    Err(hosting.wait().into())
}

/// Joins a room.
pub fn join(
    JoinRequest { address, room, bench, seat }: JoinRequest,
    datas: PathBuf,
    console: Console,
) -> Result<(), Failure> {
    let contestant = seat.contestant(console)?;
    let (addresses, code, tickets) = (vec![address], Some(room), Wallet::usual_folder());
    match contestant {
        Some(contestant) => {
            let joiner = Joiner::to(addresses, code, tickets, vec![who(&contestant)]);
            Visit::new(joiner, console).play(Some(contestant), seat.bot.as_ref(), seat.json)
        }
        None if bench => {
            let mut joiner = Joiner::to(addresses, code, None, vec![Who::GUEST]);
            joiner.only_watch();
            Visit::new(joiner, console).play(None, None, seat.json)
        }
        None => window::open(Start::Room(WayIn::Join { addresses, code, tickets }), datas, console),
    }
}

impl OwnSeat {
    /// Who plays for this computer without a window. A program starts before the room is entered,
    /// so that the game does not begin without it.
    fn contestant(&self, console: Console) -> Result<Option<Contestant>, Failure> {
        let Some(entrant) = &self.bot else { return Ok(None) };
        let contestant = Contestant::start(entrant, self.patience.conditions())?;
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
