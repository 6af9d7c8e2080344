//! The end of a campaign.

use crate::run::Mode;
use crate::sound::Sound;
use crate::view::ricochet::Model;
use crate::view::theme::{BANNER, DIM, GOLD, HEADING, LABEL};
use crate::view::{Area, SCREEN, confetti, icons, pos};
use crate::widget::{Button, Request, Ui};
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

    pub fn show(&mut self, ui: &mut Ui) {
        if self.opened.is_none() {
            ui.play(Sound::Win);
        }
        let (lang, age) = (ui.lang, ui.now - *self.opened.get_or_insert(ui.now));
        if age < CONFETTI && !ui.files.settings().reduced_motion {
            confetti(&mut ui.frame, age.div_duration_f32(CONFETTI));
            ui.animate();
        }
        for (x, y, radius) in [(-130.0, 170.0, 36.0), (0.0, 100.0, 48.0), (130.0, 170.0, 36.0)] {
            ui.frame.figure(icons::star(radius, GOLD), pos(SCREEN.center().x + x, y).pose());
        }
        let upright = pos(SCREEN.center().x, 250.0).pose().turned(-std::f32::consts::FRAC_PI_2);
        ui.frame.figure(Model::Player.emblem(), upright.scaled(2.4));
        let (banner, result, words) = match self.mode {
            Mode::Ricochet => {
                let (earned, most) = super::levels::campaign_stars(ui.files);
                (lang.campaign_complete(), lang.stars_of(earned, most), lang.ricochet_ending())
            }
            Mode::Classic => (lang.victory(), lang.score_of(self.total), lang.classic_ending()),
        };
        ui.frame.text(SCREEN.row(330.0, 64.0), &banner, BANNER.centered());
        ui.frame.text(SCREEN.row(400.0, 44.0), &result, HEADING.colored(GOLD).centered());
        ui.frame.paragraph(
            Area::new(240.0, 464.0, 800.0, 100.0),
            &words,
            LABEL.colored(DIM).centered(),
        );
        if Button::new(&lang.ok()).primary().show(ui, Area::around(pos(640.0, 620.0), 240.0, 56.0))
        {
            ui.request(Request::Back);
        }
    }
}
