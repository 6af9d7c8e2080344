//! A game starts when the leader has asked for it and everyone in a seat is ready.

use super::{Role, Room};
use crate::lang::{Lang, Say};
use crate::net::{Order, Whereabouts};
use crate::run::Setup;
use crate::widget::{App, Request};

#[derive(Default)]
pub struct Starting {
    /// What this computer, as the leader, has asked to play.
    wanted: Option<Setup>,
    /// Whether another computer's leader was waiting when this last looked.
    was_awaited: bool,
}

impl Room {
    pub fn is_ready(&self) -> bool {
        self.joiner.is_ready()
    }

    /// A leader who takes it back no longer wants to start.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.joiner.set_ready(is_ready);
    }

    /// Asks for `setup` straight from a game, and says whether those who are here by now can play it.
    /// Those who are in the middle of a game are as good as ready.
    pub fn start_from_a_game(&mut self, app: &mut App, setup: Setup, is_under_way: bool) -> bool {
        if let Some(level) = setup.plain_level() {
            self.offer.follow(&app.files, level);
            self.order(Order::Offer(setup.clone()));
        }
        let is_possible = self.offer.obstacle(app.lang, &setup, self.joiner.roster()).is_none();
        if is_possible && is_under_way {
            self.order(Order::Start(setup));
        } else if is_possible {
            self.ask_to_start(app, setup);
            app.request_all(self.waiting_note(app.lang).map(Request::Toast));
        }
        is_possible
    }

    pub(super) fn ask_to_start(&mut self, app: &mut App, setup: Setup) {
        self.starting.wanted = Some(setup);
        self.set_ready(true);
        self.start_if_all_are_ready(app);
    }

    /// Whom the leader waits for, if they have asked to start.
    pub(super) fn waiting_note(&self, lang: Lang) -> Option<String> {
        self.starting.wanted.as_ref()?;
        let mut others =
            self.roster().seats.iter().filter(|it| it.whereabouts != Whereabouts::Here);
        let first = others.find(|it| !it.is_ready)?;
        Some(lang.waiting_until_ready(&first.say(lang)))
    }

    pub(super) fn start_if_all_are_ready(&mut self, app: &mut App) {
        let (lang, roster) = (app.lang, self.joiner.roster());
        if self.role() == Role::Joiner {
            // Should this computer lead later, it starts afresh.
            (self.starting.wanted, self.offered) = (None, None);
            let is_awaited =
                roster.leader().is_some_and(|it| it.is_ready) && !roster.is_on_the_bench();
            if !std::mem::replace(&mut self.starting.was_awaited, is_awaited)
                && is_awaited
                && !self.is_ready()
            {
                app.request(Request::Toast(lang.others_are_waiting()));
            }
            return;
        }
        let is_possible = |setup: &Setup| self.offer.obstacle(lang, setup, roster).is_none();
        self.starting.wanted =
            self.starting.wanted.take().filter(|_| self.joiner.is_ready()).filter(is_possible);
        if self.waiting_note(lang).is_none() {
            self.set_ready(false);
            if let Some(setup) = self.starting.wanted.take() {
                self.order(Order::Start(setup));
            }
        }
    }
}
