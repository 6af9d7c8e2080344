//! A room's game on the screen: the usual page for it, and what the network adds.

use crate::campaign::{Origin, Playlist};
use crate::net::{Joiner, SharedExchange, Whereabouts};
use crate::run::{Mode, Setup};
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

pub struct RoomGame {
    page: Page,
    exchange: SharedExchange,
}

impl RoomGame {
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
        let lang = ui.lang;
        let mut names = self.cockpit().party.names(lang, &self.exchange.borrow().setup);
        let notice = if self.is_over() { None } else { mark_the_absent(ui, &mut names, joiner) };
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
        if joiner.is_cut_off() && !self.is_over() {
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
        if world.ticks().is_zero() && world.mode() != Mode::Versus {
            ui.frame.text(
                SCREEN.row(120.0, 70.0),
                &ui.lang.get_ready(),
                BANNER.colored(GOLD).outlined().centered(),
            );
        }
    }

    /// Plays all that the host has confirmed.
    pub fn catch_up(&mut self) {
        match &mut self.page {
            Page::Level(page) => page.cockpit.live.session.catch_up_with_the_host(),
            Page::Match(page) => page.cockpit.live.session.catch_up_with_the_host(),
        }
    }

    /// Saves what the host has confirmed.
    pub fn finish(mut self, ui: &mut Ui, app: &mut App) {
        self.catch_up();
        match &mut self.page {
            Page::Level(page) => page.give_up(ui, app),
            Page::Match(page) => page.notice_the_end(ui, app),
        }
    }
}

/// Marks the `names` of those who are away or have left, and gives a notice about the first.
fn mark_the_absent(ui: &Ui, names: &mut [String], joiner: &Joiner) -> Option<String> {
    let (lang, mut first_notice) = (ui.lang, None);
    for (name, occupant) in names.iter_mut().zip(joiner.roster()) {
        let short = || ui.frame.shortened(name, 140.0, BODY);
        let (marked, notice) = match occupant.whereabouts {
            Whereabouts::Away => (lang.is_away(name), lang.away_notice(&short())),
            Whereabouts::Left => (lang.has_left(name), lang.left_notice(&short())),
            _ => continue,
        };
        *name = marked;
        first_notice.get_or_insert(notice);
    }
    first_notice
}
