//! The picture on the main menu: one of the solver's runs from each chapter.

use super::LiveRun;
use crate::file_manager::format::parse_replay;
use crate::math::Ticks;
use crate::session::{Advance, Session};
use crate::ui::{Fade, Pass, Ui};
use crate::view::theme::BACKGROUND;
use crate::view::{Area, DrawOptions, Layout, Scene};

const RUNS: [&str; 5] = [
    include_str!("dunes.replay"),
    include_str!("meadow.replay"),
    include_str!("harbour.replay"),
    include_str!("snowfield.replay"),
    include_str!("foundry.replay"),
];

#[derive(Default)]
pub struct Backdrop {
    /// The index of the run to show.
    index: usize,
    run: Option<LiveRun>,
    /// The ticks since it ended.
    after: Ticks,
    fade: Fade,
}

impl Backdrop {
    /// Fills `area`. The run rests while nobody watches, and under `reduced_motion`.
    pub fn show(&mut self, ui: &mut Ui, area: Area, reduced_motion: bool) {
        if self.after >= Scene::AFTERMATH {
            *self =
                Self { index: (self.index + 1) % RUNS.len(), fade: Fade::Due, ..Self::default() };
        }
        let live = self.run.get_or_insert_with(|| {
            let replay = parse_replay(RUNS[self.index]).expect("a test plays every run");
            LiveRun::new(Session::replaying(&replay), Vec::new())
        });
        match ui.pass {
            Pass::Input => return,
            Pass::Frame if ui.is_attended && !reduced_motion => {
                for _ in 0..live.session.clock.ticks_due(ui.now, 1.0) {
                    live.advance_unheard(Advance::Tick);
                    self.after += Ticks(live.session.world().outcome().is_some().into());
                }
                ui.animate();
            }
            Pass::Frame | Pass::Covered => live.session.clock.stop(),
        }
        let blend = live.session.clock.blend();
        let options = DrawOptions {
            layout: Layout::Bare(area),
            is_steady: true,
            blend,
            aims: live.session.aims(blend),
            ..DrawOptions::default()
        };
        live.scene.draw(&mut ui.frame, live.session.world(), options);
        let (now, mut is_fading) = (ui.now, false);
        ui.frame.clipped(area, |frame| is_fading = self.fade.draw(frame, now));
        if is_fading {
            ui.animate();
        }
        ui.frame.round_off(area, BACKGROUND);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Theme;
    use crate::series::theme_of_run;

    #[test]
    fn there_is_a_clear_in_each_theme() {
        for (text, theme) in RUNS.into_iter().zip(Theme::ALL) {
            let replay = parse_replay(text).unwrap();
            assert!(replay.verify().unwrap().0.is_clear());
            assert_eq!(theme_of_run(&replay.setup), theme);
        }
    }
}
