//! Being in a room, from the first knock to leaving it. It runs even under other pages.

mod inviting;
mod waiting;

use super::game::{Role, RoomGame};
use super::offer::Offer;
use crate::file_manager::Member;
use crate::input::Input;
use crate::lang::Say;
use crate::net::{Address, Hosting, Joiner, Occupant, Order, RoomCode, Trouble, Whereabouts};
use crate::run::Setup;
use crate::seat::{Players, Seat, Who};
use crate::series::LineUp;
use crate::ui::Ui;
use crate::versus::MatchData;
use crate::widget::pages::lobby::{Tabs, seats};
use crate::widget::{App, Request};
use inviting::Inviting;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

/// How often it looks for messages between games.
const POLL: Duration = Duration::from_millis(80);

/// How to get into a room.
pub enum WayIn {
    /// Open one.
    Host {
        /// Where it listens.
        address: SocketAddr,
        /// What joiners must give.
        code: RoomCode,
        /// How many can play.
        seats: Players,
        /// The match to offer at first.
        wanted: Option<MatchData>,
    },
    /// Knock at another's.
    Join {
        /// Where it may be reached, the likeliest first.
        addresses: Vec<Address>,
        /// Its code, which a player who has a ticket can do without.
        code: Option<RoomCode>,
        /// The folder in which this computer keeps its tickets.
        tickets: Option<PathBuf>,
    },
}

pub struct Room {
    /// It comes before `hosting`, and so leaves before the room closes.
    joiner: Joiner,
    hosting: Option<Hosting>,
    inviting: Inviting,
    /// Where a joiner knocks.
    dialled: Option<Address>,
    members: Vec<Member>,
    offer: Offer,
    tabs: Tabs,
    /// What the host has last offered, without a seed.
    offered: Option<Setup>,
    opened: Option<Duration>,
    seats_taken: usize,
    /// Why this computer is out of the room, once it is.
    trouble: Option<Trouble>,
    is_closing: bool,
}

impl Room {
    pub fn enter(way_in: WayIn, app: &App) -> Result<Self, Trouble> {
        let mut members = vec![Member::FIRST];
        seats::refresh(&mut members, app);
        let people = app.admitted(&members).people();
        let (joiner, hosting, dialled, wanted) = match way_in {
            WayIn::Join { addresses, code, tickets } => {
                let dialled = addresses.first().cloned();
                (Joiner::to(addresses, code, tickets, people), None, dialled, None)
            }
            WayIn::Host { address, code, seats, wanted } => {
                let hosting = Hosting::open(address, code, seats)?;
                (hosting.joiner(people), Some(hosting), None, wanted)
            }
        };
        Ok(Self {
            joiner,
            hosting,
            inviting: Inviting::default(),
            dialled,
            members,
            offer: Offer::new(wanted),
            tabs: Tabs::default(),
            offered: None,
            opened: None,
            seats_taken: 0,
            trouble: None,
            is_closing: false,
        })
    }

    pub fn roster(&self) -> &[Occupant] {
        self.joiner.roster()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn is_cut_off(&self) -> bool {
        self.joiner.is_cut_off()
    }

    /// Sends away whoever has `seat`, if that is still `who`. They know the code, so it changes.
    pub fn send_away(&mut self, seat: Seat, who: &Who) {
        if self.joiner.roster().get(seat.index()).is_some_and(|it| it.who == *who) {
            self.order(Order::Remove(seat));
            self.order(Order::Code(RoomCode::random()));
        }
    }

    /// Shows the room between games. A game has the play page, over this one.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if matches!(ui.input(), Some(Input::Close)) {
            self.is_closing = true;
            return;
        }
        self.attend(ui, app);
        if let Some(trouble) = self.trouble {
            return self.fail(ui, app, trouble);
        }
        if let Some(game) = self.take_new_game(app) {
            let series = match self.offer.series_of(&game.setup()) {
                Some(playlist) => Box::new(playlist),
                None => game.series_by_itself(),
            };
            app.request(Request::RoomGame(series, game));
        }
        if self.joiner.roster().is_empty() {
            self.knock(ui, app);
        } else {
            self.lobby(ui, app);
        }
        self.keep_in_touch(ui.now);
    }

    /// What a room needs in every pass, whether it or its game is on show.
    pub fn attend(&mut self, ui: &mut Ui, app: &mut App) {
        ui.wake_in(POLL);
        // Closing the window has ended its game. If the user then cancels, the room is still left.
        if self.is_closing {
            app.request(Request::LeaveRoom);
        }
        self.keep_in_touch(ui.now);
        if self.role() == Role::Host {
            self.inviting.watch_the_door(app, self.joiner.wrong_codes());
        }
    }

    pub fn keep_in_touch(&mut self, now: Duration) {
        if self.trouble.is_none() {
            self.trouble = self.joiner.update(now).err();
        }
    }

    fn role(&self) -> Role {
        if self.hosting.is_some() { Role::Host } else { Role::Joiner }
    }

    pub fn order(&mut self, order: Order) {
        if let Some(hosting) = &mut self.hosting {
            hosting.order(order);
        }
    }

    fn fail(&mut self, ui: &mut Ui, app: &mut App, trouble: Trouble) {
        let title = if self.joiner.roster().is_empty() {
            ui.lang.cannot_join()
        } else {
            ui.lang.out_of_the_room()
        };
        let way_out =
            if trouble == Trouble::Left { Request::LeaveNetwork } else { Request::LeaveRoom };
        let mut message = trouble.say(ui.lang);
        if matches!(trouble, Trouble::Left | Trouble::Lost) && !app.files.profile().is_guest() {
            message = ui.lang.and_all_is_saved(&message);
        }
        app.request_all([way_out, Request::Tell(title, message)]);
    }

    /// The game that the host has begun, the first time that this is asked.
    pub fn take_new_game(&mut self, app: &mut App) -> Option<RoomGame> {
        let exchange = self.joiner.take_new_game()?;
        let seats = exchange.borrow().seats.clone();
        seats::match_up(&mut self.members, &people_here(&seats), app);
        // The game does not wait for a password.
        if let Some(player) = app.lacking_password(&LineUp::of(&app.files, &self.members)) {
            app.request(Request::Toast(app.lang.plays_as_a_guest(player.name())));
        }
        let here = app.admitted(&self.members);
        self.joiner.seat(here.people());
        let seats = seats.into_iter().map(|it| (it.who, it.whereabouts == Whereabouts::Here));
        Some(RoomGame { exchange, line_up: here.among(seats), role: self.role() })
    }

    /// Starts `setup` straight from a game, and says whether those who are here by now can play it.
    pub fn start_if_possible(&mut self, app: &App, setup: Setup) -> bool {
        if let Some(level) = setup.plain_level() {
            self.offer.follow(&app.files, level);
            self.order(Order::Offer(setup.clone()));
        }
        let is_possible = self.offer.obstacle(app.lang, &setup, self.joiner.roster()).is_none();
        if is_possible {
            self.order(Order::Start(setup));
        }
        is_possible
    }
}

/// Those in `seats` who are at this computer.
fn people_here(seats: &[Occupant]) -> Vec<&Who> {
    let here = seats.iter().filter(|seat| seat.whereabouts == Whereabouts::Here);
    here.map(|seat| &seat.who).collect()
}
