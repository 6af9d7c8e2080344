//! A run that is played for its picture alone.

use crate::lang::{Lang, words};
use crate::math::Ticks;
use crate::run::{Level, Replay};
use crate::seat::Players;
use crate::series::theme_of_run;
use crate::session::{Advance, Session};
use crate::view::{DrawOptions, Frame, Layout, Scene};
use crate::work::pause;

/// The tracks and the effects of a match are those of so long before.
const LEAD_IN: Ticks = Ticks::from_seconds(20);

/// A run and its scene.
pub struct Film {
    session: Session,
    scene: Scene,
    names: Vec<String>,
    /// It goes on after the run has ended.
    time: Ticks,
}

impl Film {
    /// The start of a `replay` that is whole.
    pub fn of_run(replay: &Replay, lang: Lang) -> Self {
        Self::new(Session::replaying(replay), words::tank_names(lang, replay))
    }

    /// The start of a `level` that has no faults.
    pub fn of_level(level: Level) -> Self {
        Self::new(Session::new(level, Players::One, |_| None), Vec::new())
    }

    fn new(session: Session, names: Vec<String>) -> Self {
        let setup = session.run().setup();
        let scene = Scene::new(setup, session.world(), theme_of_run(setup));
        Self { session, scene, names, time: Ticks::ZERO }
    }

    /// Plays on until this `time`, a tick a step.
    pub async fn play_to(&mut self, time: Ticks) {
        while self.time < time {
            let played = self.session.advance(Advance::Tick);
            // A match's scene begins afresh with each round, so it need not see them all.
            if self.session.world().versus().is_none() || self.time + LEAD_IN >= time {
                self.scene.tick(self.session.world(), &played.events);
            }
            self.time += Ticks(1);
            pause().await;
        }
    }

    /// Draws it as it stands.
    pub fn draw(&mut self, frame: &mut Frame, layout: Layout) {
        let options = DrawOptions {
            layout,
            blend: 1.0,
            title: &words::title(frame.lang, self.session.run().setup()),
            names: &self.names,
            aims: self.session.aims(1.0),
            is_assisted: self.session.run().is_assisted,
            // A shake moves every pixel, and a clip pays for each that moves.
            is_steady: true,
            ..DrawOptions::default()
        };
        self.scene.draw(frame, self.session.world(), options);
    }
}
