//! What a room adds to play: the leader starts and stops each game, all agree to a pause, and others
//! may be absent.

use super::Play;
use super::attempt::{Attempt, restart_in};
use super::free_place::free_place;
use super::pause_menu::Choice;
use crate::lang::Say;
use crate::net::{Order, Pause, SharedExchange, Trouble, Whereabouts};
use crate::run::{Mode, Setup};
use crate::seat::Who;
use crate::series::Series;
use crate::ui::Ui;
use crate::view::theme::{BODY, GOLD, PINK};
use crate::view::{Area, Layout, sticks};
use crate::widget::pages::network::{Role, Room, RoomGame};
use crate::widget::{App, Request};

/// Where a notice first stands: beside a stage, and in a corner of an arena.
const NOTICE: Area = Area::new(20.0, 630.0, 270.0, 84.0);

#[derive(Default)]
pub struct InARoom {
    /// The game that is on show.
    exchange: Option<SharedExchange>,
    /// The series at the level that the leader has asked to go on to.
    coming: Option<Box<dyn Series>>,
    /// Where the notice has moved to, out of a tank's way.
    notice: Option<Area>,
    /// How many were in the room when it was last looked at; none once this computer is out of it.
    company: usize,
}

impl InARoom {
    pub fn playing(game: Option<&RoomGame>) -> Self {
        Self { exchange: game.map(|game| game.exchange.clone()), ..Self::default() }
    }

    /// `None` outside a room.
    pub fn pause(&self) -> Option<Pause> {
        Some(self.exchange.as_ref()?.borrow().pause)
    }
}

impl Play {
    /// Plays the games of the `room` beneath it, and keeps that in touch meanwhile.
    pub fn show_in_a_room(&mut self, ui: &mut Ui, app: &mut App, room: &mut Room) {
        room.attend(ui, app);
        if let Some(trouble) = room.trouble() {
            self.attempt.live.session.catch_up_with_the_host();
            // The results of a game need no host, and stay until the player leaves them.
            if self.attempt.world().outcome().is_none()
                || !matches!(trouble, Trouble::Left | Trouble::Lost | Trouble::Crashed)
            {
                self.finish(ui, app);
                return app.request(Request::BackToRoom);
            }
        }
        self.begin_any_new_game(ui, app, room);
        self.tell_of_the_company(app, room);
        self.follow_the_room(ui, room);
        let absence = self.mark_the_absent(ui, room);
        let notice = self
            .pause_notice(ui)
            .or(absence)
            .or_else(|| self.attempt.line_up.is_only_watched().then(|| ui.lang.you_are_watching()));
        let choice = self.play(ui, app);
        if let Some(exchange) = &self.in_a_room.exchange {
            exchange.borrow_mut().wants_a_pause = self.attempt.has_its_menu_open();
        }
        if self.results.is_none() {
            self.show_notice(ui, notice, room.is_cut_off());
        }
        match choice {
            Some(Choice::Leave | Choice::EndTheRun) => self.leave(ui, app, room),
            Some(Choice::Restart) => self.ask_to_start(ui, app, room, self.fresh_setup(ui)),
            Some(Choice::Next) => {
                self.in_a_room.coming = self.go_to_next(app);
                if let Some(setup) = self.in_a_room.coming.as_ref().map(|it| it.setup()) {
                    self.ask_to_start(ui, app, room, setup);
                }
            }
            Some(Choice::Ready) => room.set_ready(!room.is_ready()),
            Some(Choice::Close) => self.finish(ui, app),
            Some(Choice::Resume | Choice::Study | Choice::Rewind) | None => {}
        }
        // Send the commands of this pass now, and not a frame later.
        room.keep_in_touch(ui.now);
    }

    fn begin_any_new_game(&mut self, ui: &mut Ui, app: &mut App, room: &mut Room) {
        let Some(game) = room.take_new_game(ui, app) else { return };
        self.finish(ui, app);
        // Whoever has led since the last game may not be who asked for this one.
        let is_of_the_game =
            |series: &dyn Series| series.setup().with_seed(0) == game.setup().with_seed(0);
        if let Some(series) = self.in_a_room.coming.take().filter(|it| is_of_the_game(&**it)) {
            self.series = series;
        } else if !is_of_the_game(&*self.series) {
            self.series = game.series_by_itself();
        }
        self.in_a_room.exchange = Some(game.exchange.clone());
        self.attempt = Attempt::new(&*self.series, game.setup(), &game.line_up, Some(&game), app);
        self.results = None;
        ui.focus.clear();
        app.request(Request::BackToGame);
    }

    /// The lead can pass at any time, and the tally changes after the game's end.
    fn follow_the_room(&mut self, ui: &Ui, room: &Room) {
        let attempt = &mut self.attempt;
        (attempt.role, attempt.is_ready) = (room.role(), room.is_ready());
        attempt.restart = restart_in(&*self.series, attempt.role);
        attempt.evening = room.roster().everyone().map(|it| (it.say(ui.lang), it.wins)).collect();
    }

    /// What to say of a pause to those who do not have the menu open.
    fn pause_notice(&self, ui: &Ui) -> Option<String> {
        let (lang, attempt) = (ui.lang, &self.attempt);
        match self.in_a_room.pause().filter(|_| !attempt.has_its_menu_open())? {
            Pause::AskedBy(seat)
                if !attempt.line_up.is_only_watched() && !attempt.live.session.is_local(seat) =>
            {
                let name = attempt.live.names.get(seat.index())?;
                Some(lang.asks_for_a_pause(&ui.frame.shortened(name, 140.0, BODY)))
            }
            Pause::Agreed => Some(lang.paused_until_all_resume()),
            Pause::Ending => Some(lang.pause_is_ending()),
            Pause::None | Pause::AskedBy(_) => None,
        }
    }

    /// The results hide the room, so they say when it changes.
    fn tell_of_the_company(&mut self, app: &mut App, room: &Room) {
        let staying = room.roster().everyone().filter(|it| it.whereabouts != Whereabouts::Left);
        let company = if room.trouble().is_some() { 0 } else { staying.count() };
        if std::mem::replace(&mut self.in_a_room.company, company) != company
            && self.results.is_some()
        {
            app.request(Request::Toast(match company {
                0 => app.lang.out_of_the_room(),
                _ => app.lang.players_in_the_room(company),
            }));
        }
    }

    /// Saves what the host has confirmed.
    fn finish(&mut self, ui: &mut Ui, app: &mut App) {
        self.attempt.live.session.catch_up_with_the_host();
        self.give_up(ui, app);
    }

    fn leave(&mut self, ui: &mut Ui, app: &mut App, room: &mut Room) {
        if self.results.is_some() {
            app.request(Request::Back);
        } else if self.attempt.role == Role::Leader {
            room.order(Order::Stop);
        } else {
            self.finish(ui, app);
            app.request(Request::LeaveRoom);
        }
    }

    /// If those who are here by now cannot play `setup`, the leader leaves for the room, which says why.
    fn ask_to_start(&mut self, ui: &mut Ui, app: &mut App, room: &mut Room, setup: Setup) {
        if !room.start_from_a_game(app, setup, self.results.is_none()) {
            self.leave(ui, app, room);
            app.request(Request::Toast(ui.lang.players_have_changed()));
        }
    }

    /// Marks the names of those who are away or have left, and gives a notice about the first.
    fn mark_the_absent(&mut self, ui: &Ui, room: &Room) -> Option<String> {
        let (lang, mut first_notice) = (ui.lang, None);
        let is_classic = self.attempt.world().mode() == Mode::Classic;
        let roster = if self.results.is_none() { &room.roster().seats[..] } else { &[] };
        self.attempt.live.names = self.attempt.line_up.names(lang, self.attempt.world().mode());
        if let Some(exchange) = &self.in_a_room.exchange {
            for (name, occupant) in self.attempt.live.names.iter_mut().zip(&exchange.borrow().seats)
            {
                if occupant.who == Who::GUEST {
                    *name = occupant.say(lang);
                }
            }
        }
        for (name, occupant) in self.attempt.live.names.iter_mut().zip(roster) {
            let short = || ui.frame.shortened(name, 140.0, BODY);
            let (marked, notice) = match occupant.whereabouts {
                Whereabouts::Away => (lang.is_away(name), lang.away_notice(&short())),
                Whereabouts::Left if is_classic => {
                    (lang.has_left(name), lang.left_notice(&short()))
                }
                Whereabouts::Left => (lang.has_left(name), lang.a_bot_takes_over(&short())),
                _ => continue,
            };
            self.attempt.was_taken_over |= occupant.whereabouts == Whereabouts::Left;
            *name = marked;
            first_notice.get_or_insert(notice);
        }
        first_notice
    }

    /// A notice stays where it is until a tank comes under it.
    fn show_notice(&mut self, ui: &mut Ui, notice: Option<String>, is_cut_off: bool) {
        let (text, color) = match notice {
            _ if is_cut_off => (ui.lang.cut_off(), PINK),
            Some(text) => (text, GOLD),
            None => return,
        };
        let layout = self.attempt.layout(ui);
        let first = match self.attempt.world().mode() {
            _ if layout != Layout::Gutters(sticks::GUTTER) => {
                ui.pick(NOTICE, NOTICE.row(-16.0, 100.0))
            }
            // Out of the left thumb's way.
            Mode::Classic => NOTICE.row(-170.0, 66.0),
            Mode::Ricochet | Mode::Versus => Area::new(sticks::GUTTER, 72.0, 540.0, 66.0),
        };
        let (live, place) = (&self.attempt.live, self.in_a_room.notice.get_or_insert(first));
        if live.session.world().mode() != Mode::Classic {
            let tanks = live.scene.places_to_keep_clear(live.session.shown(), layout);
            if tanks.iter().any(|tank| tank.overlaps(*place)) {
                *place = free_place(&ui.frame, first, &tanks).unwrap_or(*place);
            }
        }
        ui.frame.paragraph(*place, &text, BODY.colored(color).outlined());
    }
}
