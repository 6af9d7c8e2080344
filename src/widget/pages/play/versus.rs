//! Playing a match at this computer.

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
        let party = Party::of(app, &app.files.settings.lobby.versus_seats);
        Self {
            cockpit: Cockpit::new(data.clone().into(), party, Restart::WhenHeld, app),
            data,
            podium: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let by_key = self.cockpit.begin_pass(ui, app, |_| ());
        if let Some((_, replay)) = self.cockpit.take_ending(ui) {
            self.podium = Podium::new(ui, app, &self.cockpit, replay);
        }
        if !self.podium.as_ref().is_some_and(|podium| podium.has_panel(ui)) {
            self.cockpit.draw(ui, app, DrawOptions::default());
        }
        let by_podium =
            self.podium.as_mut().and_then(|podium| podium.show(ui, app, &mut self.cockpit));
        let by_menu = self.cockpit.end_pass(
            ui,
            app,
            PauseMenu { hint: ui.lang.versus_rules(), leave: ui.lang.leave_level() },
        );
        match by_key.or(by_podium).or(by_menu) {
            Some(Choice::Restart) => {
                self.data.seed = self.data.seed.wrapping_add(1 + ui.now.subsec_nanos());
                self.cockpit.start_again(ui, self.data.clone().into(), app);
                self.podium = None;
            }
            Some(Choice::Leave | Choice::Close) => app.request(Request::Back),
            Some(Choice::Resume) | None => {}
        }
    }
}
