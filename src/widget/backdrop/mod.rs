//! What lies behind the first pages: the logo, over one of the solver's runs from each chapter.

use super::LiveRun;
use crate::file_manager::format::parse_replay;
use crate::math::Ticks;
use crate::session::{Advance, Session};
use crate::ui::{Fade, Pass, Ui};
use crate::view::theme::BACKGROUND;
use crate::view::{DrawOptions, Edge, Layout, SCREEN, Scene, logo, pos};

const RUNS: [&str; 5] = [
    include_str!("dunes.replay"),
    include_str!("meadow.replay"),
    include_str!("harbour.replay"),
    include_str!("snowfield.replay"),
    include_str!("foundry.replay"),
];
/// The run is out of sight below this.
const HORIZON: f32 = 560.0;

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
    /// Fills the screen. The run rests while nobody watches, and under `reduced_motion`.
    pub fn show(&mut self, ui: &mut Ui, reduced_motion: bool) {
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
            layout: Layout::Backdrop,
            blend,
            aims: live.session.aims(blend),
            ..DrawOptions::default()
        };
        live.scene.draw(&mut ui.frame, live.session.world(), options);
        if self.fade.draw(&mut ui.frame, ui.now) {
            ui.animate();
        }
        let seen = SCREEN.row(0.0, HORIZON);
        ui.frame.gradient(seen.column(0.0, 620.0), Edge::Left, BACKGROUND.faded(0.72));
        ui.frame.gradient(seen.strip(Edge::Bottom, 0.0, 220.0), Edge::Bottom, BACKGROUND);
        ui.frame.block(SCREEN.row(HORIZON, SCREEN.h - HORIZON), 0.0, BACKGROUND);
        logo(&mut ui.frame, pos(54.0, 36.0), 0.75);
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
