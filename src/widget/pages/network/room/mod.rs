//! Being in a room, from the first knock to leaving it. It runs even under other pages.

mod inviting;
mod waiting;

use super::game::RoomGame;
use super::offer::Offer;
use crate::file_manager::Member;
use crate::input::Input;
use crate::lang::Say;
use crate::net::{Address, Hosting, Joiner, Occupant, Order, RoomCode, Trouble, Whereabouts, Who};
use crate::run::Setup;
use crate::seat::{Players, Seat};
use crate::ui::Ui;
use crate::versus::MatchData;
use crate::widget::live_run::LiveRun;
use crate::widget::pages::lobby::seats;
use crate::widget::pages::play::Choice;
use crate::widget::party::{Party, Role};
use crate::widget::{App, Request};
use inviting::Inviting;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

/// How often it looks for messages between games.
const POLL: Duration = Duration::from_millis(80);

/// How to get into a room.
pub enum Entry {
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
    /// What the host has last offered, without a seed.
    offered: Option<Setup>,
    game: Option<RoomGame>,
    opened: Option<Duration>,
    seats_taken: usize,
    /// Why this computer is out of the room, once it is.
    trouble: Option<Trouble>,
    is_closing: bool,
}

impl Room {
    pub fn enter(entry: Entry, app: &App) -> Result<Self, Trouble> {
        let mut members = vec![Member::FIRST];
        seats::refresh(&mut members, app);
        let people = Party::of(app, &members).people();
        let (joiner, hosting, dialled, wanted) = match entry {
            Entry::Join { addresses, code, tickets } => {
                let dialled = addresses.first().cloned();
                (Joiner::to(addresses, code, tickets, people), None, dialled, None)
            }
            Entry::Host { address, code, seats, wanted } => {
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
            offered: None,
            game: None,
            opened: None,
            seats_taken: 0,
            trouble: None,
            is_closing: false,
        })
    }

    pub fn run(&self) -> Option<&LiveRun> {
        self.game.as_ref().map(|game| &game.cockpit().live)
    }

    /// Sends away whoever has `seat`, if that is still `who`. They know the code, so it changes.
    pub fn send_away(&mut self, seat: Seat, who: &Who) {
        if self.joiner.roster().get(seat.index()).is_some_and(|it| it.who == *who) {
            self.order(Order::Remove(seat));
            self.order(Order::Code(RoomCode::random()));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        ui.wake_in(POLL);
        // If the window stays open after all, its game has been given up.
        if self.is_closing {
            return app.request(Request::LeaveRoom);
        }
        if matches!(ui.input(), Some(Input::Close)) {
            self.is_closing = true;
            return self.finish_game(ui, app);
        }
        self.keep_in_touch(ui.now);
        if let Some(trouble) = self.trouble
            && !self.results_outlast(trouble)
        {
            return self.fail(ui, app, trouble);
        }
        if self.role() == Role::Host {
            self.inviting.watch_the_door(app, self.joiner.wrong_codes());
        }
        self.begin_any_new_game(ui, app);
        if let Some(game) = &mut self.game {
            let choice = game.show(ui, app, &self.joiner);
            self.answer(ui, app, choice);
        } else if self.joiner.roster().is_empty() {
            self.knock(ui, app);
        } else {
            self.lobby(ui, app);
        }
        // This pass's commands leave at once.
        self.keep_in_touch(ui.now);
    }

    fn keep_in_touch(&mut self, now: Duration) {
        if self.trouble.is_none() {
            self.trouble = self.joiner.update(now).err();
        }
    }

    /// The results of a game need no host, and stay until the player leaves them.
    fn results_outlast(&mut self, trouble: Trouble) -> bool {
        let Some(game) = &mut self.game else { return false };
        game.catch_up();
        game.is_over() && matches!(trouble, Trouble::Left | Trouble::Lost | Trouble::Crashed)
    }

    fn role(&self) -> Role {
        if self.hosting.is_some() { Role::Host } else { Role::Joiner }
    }

    fn order(&mut self, order: Order) {
        if let Some(hosting) = &mut self.hosting {
            hosting.order(order);
        }
    }

    fn fail(&mut self, ui: &mut Ui, app: &mut App, trouble: Trouble) {
        self.finish_game(ui, app);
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

    fn finish_game(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(game) = self.game.take() {
            game.finish(ui, app);
            ui.focus.clear();
        }
    }

    fn begin_any_new_game(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(exchange) = self.joiner.take_new_game() {
            self.finish_game(ui, app);
            seats::match_up(&mut self.members, &people_here(&exchange.borrow().seats), app);
            let party = Party::of(app, &self.members);
            self.joiner.seat(party.people());
            let party = party.in_a_room(exchange.clone(), self.role());
            self.game =
                Some(RoomGame::new(exchange, party, self.offer.levels_ahead(&app.files), app));
            app.request(Request::BackToRoom);
            // The game does not wait for a password.
            if let Some(player) = app.lacking_password(&self.members) {
                app.request(Request::Toast(ui.lang.plays_as_a_guest(player.name())));
            }
        }
    }

    fn answer(&mut self, ui: &mut Ui, app: &mut App, choice: Option<Choice>) {
        let Some(game) = &self.game else { return };
        match choice {
            Some(Choice::Leave) if game.is_over() => self.finish_game(ui, app),
            Some(Choice::Leave) if self.role() == Role::Host => self.order(Order::Stop),
            Some(Choice::Leave) => {
                self.finish_game(ui, app);
                app.request(Request::LeaveRoom);
            }
            Some(Choice::Restart) => {
                let setup =
                    game.cockpit().live.session.run().setup().with_seed(ui.now.subsec_nanos());
                self.play_on(ui, app, setup);
            }
            Some(Choice::Next) => {
                let played = game.cockpit().live.session.run().setup().level();
                if let Some(level) =
                    played.and_then(|level| self.offer.level_after(&level, &app.files))
                {
                    self.order(Order::Offer(level.clone().into()));
                    self.play_on(ui, app, level.into());
                }
            }
            Some(Choice::Resume | Choice::Close) | None => {}
        }
    }

    /// Starts `setup` straight from a game. If those who are here by now cannot play it, the host
    /// leaves that game for the room, which says why.
    fn play_on(&mut self, ui: &mut Ui, app: &mut App, setup: Setup) {
        if self.offer.obstacle(ui.lang, &setup, self.joiner.roster()).is_none() {
            self.order(Order::Start(setup));
        } else {
            self.answer(ui, app, Some(Choice::Leave));
            app.request(Request::Toast(ui.lang.players_have_changed()));
        }
    }
}

/// Those in `seats` who are at this computer.
fn people_here(seats: &[Occupant]) -> Vec<&Who> {
    let here = seats.iter().filter(|seat| seat.whereabouts == Whereabouts::Here);
    here.map(|seat| &seat.who).collect()
}
