//! The two halves of a lobby or a room: the seats, and the game that is to be played. The Large
//! layout has room for one at a time.

use crate::ui::Ui;
use crate::view::theme::{PANEL, SMALL};
use crate::view::{Area, Color};

#[derive(Default)]
pub struct Tabs {
    is_on_the_game: bool,
}

impl Tabs {
    pub fn show(&mut self, ui: &mut Ui) {
        let labels = [ui.lang.seats_tab(), ui.lang.game_tab()];
        if ui.is_large()
            && let Some(tab) = ui.tabs(&labels, usize::from(self.is_on_the_game))
        {
            self.is_on_the_game = tab == 1;
        }
    }

    pub fn shows_seats(&self, ui: &Ui) -> bool {
        !(ui.is_large() && self.is_on_the_game)
    }

    /// Draws the game's panel if that is on show, and gives the room inside it.
    pub fn game_panel(&self, ui: &mut Ui) -> Option<Area> {
        let under_the_seats = Some(ui.body().row(284.0, 254.0));
        let panel = ui.pick(under_the_seats, self.is_on_the_game.then(|| ui.body()))?;
        ui.frame.block(panel, 14.0, PANEL);
        Some(panel.grown(-16.0))
    }
}

/// Writes two lines at most in the footer, from so far `across` it.
pub fn show_note(ui: &mut Ui, across: f32, width: f32, note: &str, color: Color) {
    let place = ui.footer_row().column(across, width).row(10.0, ui.pick(50.0, 66.0));
    ui.frame.paragraph(place, note, SMALL.colored(color));
}
