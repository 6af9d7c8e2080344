//! The end of a match: who won, and the deciding shot over and over.

use crate::lang::{Say, words};
use crate::math::Ticks;
use crate::run::{Snapshot, World};
use crate::series::EndedRun;
use crate::session::{Advance, Session};
use crate::ui::{Pass, Ui};
use crate::versus::Match;
use crate::view::ricochet::Model;
use crate::view::theme::{BANNER, BODY, DIM, GOLD, SEAT_PAINTS};
use crate::view::{Area, DrawOptions, Layout, pos};
use crate::widget::App;
use crate::widget::live_run::LiveRun;
use crate::widget::pages::play::attempt::Attempt;

/// The deciding shot is shown from so long before it strikes until so long after, at this speed.
const CLIP: (Ticks, Ticks, f64) = (Ticks::from_millis(2200), Ticks::from_millis(800), 0.6);

/// A few seconds of a match, which repeat.
pub struct Clip {
    live: LiveRun,
    start: Snapshot,
    end: Ticks,
}

impl Clip {
    /// The deciding shot, if `run` is a match that has one.
    pub fn of(run: &EndedRun, names: &[String]) -> Option<Self> {
        let moment = run.world.versus()?.deciding_kill()?;
        let mut session = Session::replaying(run.replay.as_ref()?);
        while session.world().ticks() + CLIP.0 < moment {
            session.advance(Advance::Tick);
        }
        let start = session.snapshot();
        Some(Self { live: LiveRun::new(session, names.to_vec()), start, end: moment + CLIP.1 })
    }

    /// The state of play as it begins.
    pub fn start(&self) -> &World {
        self.start.world()
    }

    pub fn show(&mut self, ui: &mut Ui, app: &App, layout: Layout) {
        if ui.pass == Pass::Frame && ui.is_attended {
            for _ in 0..self.live.session.clock.ticks_due(ui.now, CLIP.2) {
                if self.live.session.world().ticks() >= self.end {
                    self.live.jump_to(&self.start);
                }
                self.live.advance_unheard(Advance::Tick);
            }
            ui.animate();
        }
        let blend = self.live.session.clock.blend();
        self.live.draw(ui, app, DrawOptions { layout, blend, ..DrawOptions::default() });
        let caption = Area::new(24.0, 20.0, 700.0, 40.0);
        ui.frame.text(caption, &ui.lang.deciding_shot(), BODY.colored(DIM));
    }
}

pub fn winners(ui: &mut Ui, inside: Area, app: &App, fight: &Match, attempt: &Attempt) {
    let (lang, names) = (ui.lang, &attempt.live.names);
    show_the_evening(ui, &attempt.evening);
    let winners: Vec<_> = fight.winners().collect();
    let Some(&first) = winners.first() else {
        let ending = attempt.world().outcome().map(|outcome| outcome.ending.say(lang));
        let why = attempt.cut_short(lang).or(ending).unwrap_or_default();
        ui.frame.text(inside.row(24.0, 60.0), &lang.no_winner(), BANNER.centered());
        return ui.frame.text(inside.row(90.0, 30.0), &why, BODY.colored(DIM).centered());
    };
    let name = ui.frame.shortened(&words::side(lang, fight, first, names), 290.0, BANNER);
    let style = BANNER.colored(SEAT_PAINTS[first.index()]).centered();
    ui.frame.text(inside.row(24.0, 60.0), &lang.wins_the_match(&name), style);
    for (index, &seat) in winners.iter().enumerate() {
        let at = inside.row(100.0, 170.0).split(index, winners.len(), 0.0).center();
        let pose = (at + pos(0.0, 12.0)).pose().turned(-std::f32::consts::FRAC_PI_2).scaled(2.6);
        ui.frame.figure(Model::Player(seat).emblem(), pose);
    }
    for (line, (seat, id)) in (0u8..).zip(attempt.line_up.saved_players()) {
        let row = inside.inset(30.0, 0.0).row(ui.pick(304.0, 284.0) + 32.0 * f32::from(line), 30.0);
        let record = app.files.players.profile(id).data().versus();
        let style = BODY.colored(SEAT_PAINTS[seat.index()]);
        ui.frame.elided(row.column(0.0, 180.0), &names[seat.index()], style);
        ui.frame.text(row, &lang.wins_of(record.wins, record.matches), BODY.colored(DIM).right());
    }
}

/// Lists above the panel who has won how many matches, the most first.
fn show_the_evening(ui: &mut Ui, evening: &[(String, u32)]) {
    let mut winners = Vec::from_iter(evening.iter().filter(|(_, wins)| *wins > 0));
    winners.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
    let entry = |(name, wins): &&(String, u32)| {
        format!("{} ★{wins}", ui.frame.shortened(name, 160.0, BODY))
    };
    let list = Vec::from_iter(winners.iter().map(entry)).join(" · ");
    if !list.is_empty() {
        ui.frame.elided(
            Area::new(340.0, 20.0, 916.0, 40.0),
            &ui.lang.matches_won_by(&list),
            BODY.colored(GOLD).right(),
        );
    }
}
