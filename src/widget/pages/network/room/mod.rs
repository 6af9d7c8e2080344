//! Being in a room, from the first knock to leaving it. It runs even under other pages.

mod bench;
mod chat;
mod inviting;
mod starting;
mod waiting;

pub use chat::ChatPage;
pub use waiting::ready_button;

use super::game::{Role, RoomGame};
use super::offer::Offer;
use crate::file_manager::Member;
use crate::input::Input;
use crate::lang::Say;
use crate::net::{
    Address, ComputerId, Hosting, Joiner, Occupant, Order, RoomCode, Roster, Trouble, Whereabouts,
};
use crate::run::Setup;
use crate::seat::{Players, Who};
use crate::series::LineUp;
use crate::ui::{Dialog, Pass, Ui};
use crate::versus::MatchData;
use crate::widget::pages::lobby::{Tabs, seats};
use crate::widget::{App, Request};
use chat::Chat;
use inviting::Inviting;
use starting::Starting;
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
    /// Fields are dropped in order, so this leaves the room before `hosting` closes it.
    joiner: Joiner,
    hosting: Option<Hosting>,
    inviting: Inviting,
    /// The address that this computer connects to; `None` for the host.
    dialled: Option<Address>,
    members: Vec<Member>,
    offer: Offer,
    tabs: Tabs,
    chat: Chat,
    starting: Starting,
    /// What this computer has last offered, without a seed.
    offered: Option<Setup>,
    opened: Option<Duration>,
    /// How many were in the room when it was last on show.
    company: usize,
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
            chat: Chat::default(),
            starting: Starting::default(),
            offered: None,
            opened: None,
            company: 0,
            trouble: None,
            is_closing: false,
        })
    }

    pub fn roster(&self) -> &Roster {
        self.joiner.roster()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    pub fn is_cut_off(&self) -> bool {
        self.joiner.is_cut_off()
    }

    /// Sends a computer away. Its people know the room's code, so a host also changes that.
    pub fn send_away(&mut self, id: ComputerId) {
        self.order(Order::Remove(id));
        if let Some(hosting) = &mut self.hosting {
            hosting.order(Order::Code(RoomCode::random()));
        }
    }

    /// Asks the leader whether to send `occupant` away.
    fn ask_to_remove(&self, app: &mut App, occupant: &Occupant) {
        let (lang, name) = (app.lang, &occupant.say(app.lang));
        let text = if self.hosting.is_some() {
            lang.remove_question(name)
        } else {
            lang.remove_question_same_code(name)
        };
        let question =
            |id| Request::AskToRemove(Dialog::confirming(lang, lang.remove_player(), text, id));
        app.request_all(occupant.computer.map(question));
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
        if let Some(game) = self.take_new_game(ui, app) {
            let series = match self.offer.series_of(&game.setup()) {
                Some(playlist) => Box::new(playlist),
                None => game.series_by_itself(),
            };
            app.request(Request::RoomGame(series, game));
        }
        if self.joiner.is_in() {
            self.lobby(ui, app);
        } else {
            self.knock(ui, app);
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
        self.hear_the_chat(ui, app);
        self.start_if_all_are_ready(app);
        if self.hosting.is_some() {
            self.inviting.warn_of_wrong_codes(app, self.joiner.wrong_codes());
        }
    }

    pub fn keep_in_touch(&mut self, now: Duration) {
        if self.trouble.is_none() {
            self.trouble = self.joiner.update(now).err();
        }
    }

    pub fn role(&self) -> Role {
        if self.hosting.is_some() || self.roster().is_led_from_here() {
            Role::Leader
        } else {
            Role::Joiner
        }
    }

    pub fn order(&mut self, order: Order) {
        match &mut self.hosting {
            Some(hosting) => hosting.order(order),
            None => self.joiner.order(&order),
        }
    }

    fn fail(&mut self, ui: &mut Ui, app: &mut App, trouble: Trouble) {
        let title =
            if self.joiner.is_in() { ui.lang.out_of_the_room() } else { ui.lang.cannot_join() };
        let way_out =
            if trouble == Trouble::Left { Request::LeaveNetwork } else { Request::LeaveRoom };
        let mut message = trouble.say(ui.lang);
        if matches!(trouble, Trouble::Left | Trouble::Lost) && !app.files.profile().is_guest() {
            message = ui.lang.and_all_is_saved(&message);
        }
        app.request_all([way_out, Request::Tell(title, message)]);
    }

    /// The game that the host has begun, the first time that this is asked. One that is only to be
    /// watched waits until any page over the room is closed.
    pub fn take_new_game(&mut self, ui: &Ui, app: &mut App) -> Option<RoomGame> {
        let is_watched = self.joiner.watches_the_new_game();
        if is_watched && ui.pass == Pass::Covered {
            return None;
        }
        let exchange = self.joiner.take_new_game()?;
        let seats = exchange.borrow().seats.clone();
        if !is_watched {
            seats::match_up(&mut self.members, &people_here(seats.iter()), app);
            // The game does not wait for a password.
            if let Some(player) = app.lacking_password(&LineUp::of(&app.files, &self.members)) {
                app.request(Request::Toast(app.lang.plays_as_a_guest(player.name())));
            }
        }
        let here = app.admitted(&self.members);
        self.joiner.seat(here.people());
        let seats = seats.into_iter().map(|it| (it.who, it.whereabouts == Whereabouts::Here));
        Some(RoomGame { exchange, line_up: here.among(seats), role: self.role() })
    }
}

/// Those of `all` who are at this computer.
fn people_here<'a>(all: impl Iterator<Item = &'a Occupant>) -> Vec<&'a Who> {
    all.filter(|it| it.whereabouts == Whereabouts::Here).map(|it| &it.who).collect()
}
