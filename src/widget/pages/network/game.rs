//! A room's game on the screen: the usual page for it, and what the network adds.

use crate::campaign::{Origin, Playlist};
use crate::net::{Joiner, SharedExchange, Whereabouts};
use crate::run::Setup;
use crate::seat::Seat;
use crate::ui::Ui;
use crate::view::theme::{BANNER, BODY, GOLD, PINK};
use crate::view::{Area, SCREEN};
use crate::widget::App;
use crate::widget::pages::play::{Choice, Cockpit, MatchPage, Play};
use crate::widget::party::Party;

/// Beside a stage, and in a corner of an arena.
const NOTICE: Area = Area::new(20.0, 630.0, 270.0, 84.0);

enum Page {
    Level(Box<Play>),
    Match(Box<MatchPage>),
}

pub struct Game {
    page: Page,
    exchange: SharedExchange,
}

impl Game {
    /// The host's `playlist` tells its results whether there is a next level.
    pub fn new(
        exchange: SharedExchange,
        party: Party,
        playlist: Option<Playlist>,
        app: &App,
    ) -> Self {
        let page = match exchange.borrow().setup.clone() {
            Setup::Match(data) => {
                Page::Match(Box::new(MatchPage::of_party((*data).clone(), party, app)))
            }
            setup => {
                let level = setup.level().expect("only a match has no level");
                let playlist = playlist.filter(|playlist| *playlist.level() == level);
                Page::Level(Box::new(Play::of_party(
                    playlist.unwrap_or_else(|| Playlist::single(level, Origin::Alone)),
                    party,
                    app,
                )))
            }
        };
        Self { page, exchange }
    }

    pub fn cockpit(&self) -> &Cockpit {
        match &self.page {
            Page::Level(page) => &page.cockpit,
            Page::Match(page) => &page.cockpit,
        }
    }

    pub fn is_over(&self) -> bool {
        self.cockpit().world().outcome().is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, joiner: &Joiner) -> Option<Choice> {
        let (lang, is_over) = (ui.lang, self.is_over());
        let is_away = |seat: &Seat| {
            !is_over
                && joiner
                    .roster()
                    .get(seat.index())
                    .is_some_and(|it| it.whereabouts == Whereabouts::Away)
        };
        let away: Vec<Seat> = Seat::ALL.into_iter().filter(is_away).collect();
        let mut names = self.cockpit().party.names(lang, &self.exchange.borrow().setup);
        let notice = away
            .iter()
            .find_map(|seat| names.get(seat.index()))
            .map(|name| lang.away_notice(&ui.frame.shortened(name, 140.0, BODY)));
        for (_, name) in
            Seat::ALL.into_iter().zip(&mut names).filter(|(seat, _)| away.contains(seat))
        {
            *name = lang.is_away(name);
        }
        let choice = match &mut self.page {
            Page::Level(page) => {
                page.cockpit.live.names = names;
                page.play(ui, app)
            }
            Page::Match(page) => {
                page.cockpit.live.names = names;
                page.play(ui, app)
            }
        };
        if joiner.is_cut_off(ui.now) {
            ui.frame.paragraph(NOTICE, &lang.cut_off(), BODY.colored(PINK).outlined());
        } else if let Some(notice) = notice {
            ui.frame.paragraph(NOTICE, &notice, BODY.colored(GOLD).outlined());
        }
        self.countdown(ui);
        choice
    }

    /// A match shows its first round's number instead.
    fn countdown(&self, ui: &mut Ui) {
        let world = self.cockpit().live.session.shown();
        if world.ticks().is_zero() && world.versus().is_none() {
            ui.frame.text(
                SCREEN.row(120.0, 70.0),
                &ui.lang.get_ready(),
                BANNER.colored(GOLD).outlined().centered(),
            );
        }
    }

    /// Saves what the host has confirmed.
    pub fn finish(mut self, ui: &mut Ui, app: &mut App) {
        match &mut self.page {
            Page::Level(page) => {
                page.cockpit.live.session.catch_up_with_the_host();
                page.give_up(ui, app);
            }
            Page::Match(page) => {
                page.cockpit.live.session.catch_up_with_the_host();
                page.notice_the_end(ui, app);
            }
        }
    }
}
