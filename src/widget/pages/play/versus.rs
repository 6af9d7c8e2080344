//! Playing a match.

use super::cockpit::{Choice, Cockpit, Restart};
use super::overlays::PauseMenu;
use super::podium::Podium;
use crate::ui::Ui;
use crate::versus::MatchData;
use crate::view::DrawOptions;
use crate::widget::party::Party;
use crate::widget::{App, Request};

pub struct MatchPage {
    data: MatchData,
    pub cockpit: Cockpit,
    podium: Option<Podium>,
}

impl MatchPage {
    /// `data` has no fault for those in the seats.
    pub fn new(data: MatchData, app: &App) -> Self {
        Self::of_party(data, Party::of(app, &app.files.settings.lobby.versus_seats), app)
    }

    pub fn of_party(data: MatchData, party: Party, app: &App) -> Self {
        Self {
            cockpit: Cockpit::new(data.clone().into(), party, Restart::WhenHeld, app),
            data,
            podium: None,
        }
    }

    /// Shows the match, and says what its players ask for.
    pub fn play(&mut self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        let by_key = self.cockpit.begin_pass(ui, app, |_| ());
        self.notice_the_end(ui, app);
        if !self.podium.as_ref().is_some_and(|podium| podium.has_panel(ui)) {
            self.cockpit.draw(ui, app, DrawOptions::default());
        }
        let by_podium =
            self.podium.as_mut().and_then(|podium| podium.show(ui, app, &mut self.cockpit));
        let by_menu = self.cockpit.end_pass(
            ui,
            app,
            PauseMenu::new(ui.lang, ui.lang.versus_rules(), ui.lang.leave_level()),
        );
        by_key.or(by_podium).or(by_menu)
    }

    /// Counts the match the moment that it ends.
    pub fn notice_the_end(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some((_, replay)) = self.cockpit.take_ending(ui) {
            self.podium = Podium::new(ui, app, &self.cockpit, replay);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        match self.play(ui, app) {
            Some(Choice::Restart) => {
                self.data.seed = self.data.seed.wrapping_add(1 + ui.now.subsec_nanos());
                self.cockpit.start_again(ui, self.data.clone().into(), app);
                self.podium = None;
            }
            Some(Choice::Leave | Choice::Close) => app.request(Request::Back),
            Some(Choice::Resume | Choice::Next) | None => {}
        }
    }
}
