//! The end of a campaign.

use crate::campaign::stars_in;
use crate::lang::words;
use crate::run::Mode;
use crate::sound::Sound;
use crate::ui::{Button, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{BANNER, DIM, GOLD, HEADING, LABEL};
use crate::view::{Area, SCREEN, confetti, icons, pos};
use crate::widget::{App, Request};
use std::time::Duration;

const CONFETTI: Duration = Duration::from_secs(5);

pub struct Finale {
    mode: Mode,
    /// Classic's score over all the stages won in a row.
    total: u32,
    opened: Option<Duration>,
}

impl Finale {
    pub fn new(mode: Mode, total: u32) -> Self {
        Self { mode, total, opened: None }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if self.opened.is_none() {
            ui.play(Sound::Win);
        }
        let (lang, age) = (ui.lang, ui.now - *self.opened.get_or_insert(ui.now));
        if age < CONFETTI && !app.files.settings.reduced_motion {
            confetti(&mut ui.frame, age.div_duration_f32(CONFETTI));
            ui.animate();
        }
        for (x, y, radius) in [(-130.0, 170.0, 36.0), (0.0, 100.0, 48.0), (130.0, 170.0, 36.0)] {
            ui.frame.figure(icons::star(radius, GOLD), pos(SCREEN.center().x + x, y).pose());
        }
        let upright = pos(SCREEN.center().x, 250.0).pose().turned(-std::f32::consts::FRAC_PI_2);
        ui.frame.figure(Model::Player.emblem(), upright.scaled(2.4));
        let words = words::of_mode(lang, self.mode);
        let result = if self.mode.has_stars() {
            let (earned, most) =
                stars_in(app.files.player(), app.files.library.campaign(self.mode));
            lang.stars_of(earned, most)
        } else {
            lang.score_of(self.total)
        };
        ui.frame.text(SCREEN.row(330.0, 64.0), &words.campaign_won, BANNER.centered());
        ui.frame.text(SCREEN.row(400.0, 44.0), &result, HEADING.colored(GOLD).centered());
        ui.frame.paragraph(
            Area::new(240.0, 464.0, 800.0, 100.0),
            &words.campaign_ending,
            LABEL.colored(DIM).centered(),
        );
        if Button::new("ok", lang.ok())
            .primary()
            .show(ui, Area::around(pos(640.0, 620.0), 240.0, 56.0))
        {
            app.request(Request::Back);
        }
    }
}
