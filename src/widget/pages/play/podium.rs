//! The end of a match: who won, the deciding shot over and over, and what each tank did.

use super::cockpit::{Choice, Cockpit};
use super::overlays::room_buttons;
use super::stray_shots::StrayShots;
use crate::campaign::theme_of_run;
use crate::file_manager::Export;
use crate::input::Intent;
use crate::lang::{Say, words};
use crate::math::Ticks;
use crate::run::{Replay, Snapshot};
use crate::session::{Advance, Session};
use crate::sound::Sound;
use crate::ui::{Button, Fade, Fit, Pass, Ui};
use crate::versus::{Match, Tally};
use crate::view::ricochet::Model;
use crate::view::theme::{BANNER, BODY, DIM, GOLD, PANEL, SEAT_PAINTS, SMALL, TEXT};
use crate::view::{Area, DrawOptions, Layout, Scene, confetti, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::party::Role;
use crate::widget::{App, Request};
use std::time::Duration;

const INSIDE: Area = Layout::PANEL.inset(24.0, 0.0);
/// From the last round's score to the panel.
const DELAY: Duration = Duration::from_millis(1200);
const CONFETTI: Duration = Duration::from_millis(4500);
/// The deciding shot is shown from so long before it strikes until so long after, at this speed.
const CLIP: (Ticks, Ticks, f64) = (Ticks::from_millis(2200), Ticks::from_millis(800), 0.6);

/// A few seconds of a match, which repeat.
struct Clip {
    session: Session,
    scene: Scene,
    start: Snapshot,
    end: Ticks,
}

impl Clip {
    fn around(moment: Ticks, replay: &Replay) -> Self {
        let mut session = Session::replaying(replay);
        while session.world().ticks() + CLIP.0 < moment {
            session.advance(Advance::Tick);
        }
        Self {
            scene: Self::scene_of(&session),
            start: session.snapshot(),
            end: moment + CLIP.1,
            session,
        }
    }

    fn scene_of(session: &Session) -> Scene {
        Scene::new(session.run().setup(), session.world(), theme_of_run(session.run().setup()))
    }

    fn show(&mut self, ui: &mut Ui, app: &App, names: &[String]) {
        if ui.pass == Pass::Frame && ui.is_attended {
            for _ in 0..self.session.clock.ticks_due(ui.now, CLIP.2) {
                if self.session.world().ticks() >= self.end {
                    self.session.restore(&self.start);
                    self.scene = Self::scene_of(&self.session);
                }
                let played = self.session.advance(Advance::Tick);
                self.scene.tick(self.session.world(), &played.events);
            }
            ui.animate();
        }
        let blend = self.session.clock.blend();
        let reduced_motion = app.files.settings.reduced_motion;
        let aims = self.session.aims(blend);
        let options = DrawOptions {
            layout: Layout::BesidePanel,
            blend,
            aims,
            names,
            reduced_motion,
            ..DrawOptions::default()
        };
        self.scene.draw(&mut ui.frame, self.session.world(), options);
    }
}

pub struct Podium {
    fight: Match,
    replay: Option<Replay>,
    clip: Option<Clip>,
    ended: Duration,
    stray_shots: StrayShots,
    fade: Fade,
}

impl Podium {
    /// Counts the match for each saved player who took part. `None` if the run is no match.
    pub fn new(
        ui: &mut Ui,
        app: &mut App,
        cockpit: &Cockpit,
        replay: Option<Replay>,
    ) -> Option<Self> {
        let fight = cockpit.world().versus()?.clone();
        if fight.winners().next().is_some() && !cockpit.was_stepped {
            for (seat, id) in cockpit.party.saved_players() {
                let saved = app
                    .files
                    .players
                    .profile_mut(id)
                    .record_match(fight.winners().any(|it| it == seat));
                app.checked(saved);
            }
            ui.play(Sound::Win);
        }
        let clip = fight
            .deciding_kill()
            .zip(replay.as_ref())
            .map(|(moment, replay)| Clip::around(moment, replay));
        Some(Self {
            fight,
            replay,
            clip,
            ended: ui.now,
            stray_shots: StrayShots { last_shot: ui.now },
            fade: Fade::Due,
        })
    }

    /// Whether the panel is there yet.
    pub fn has_panel(&self, ui: &Ui) -> bool {
        ui.now >= self.ended + DELAY
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, cockpit: &mut Cockpit) -> Option<Choice> {
        let age = ui.now.saturating_sub(self.ended + DELAY);
        if age < CONFETTI {
            ui.animate();
        }
        if ui.wants(Intent::Back) {
            return Some(Choice::Leave);
        }
        self.stray_shots.ignore(ui, app, !self.has_panel(ui));
        if !self.has_panel(ui) {
            return None;
        }
        match &mut self.clip {
            Some(clip) => {
                clip.show(ui, app, &cockpit.live.names);
                ui.frame.text(
                    Area::new(24.0, 20.0, 700.0, 40.0),
                    &ui.lang.deciding_shot(),
                    BODY.colored(DIM),
                );
            }
            None => cockpit.draw(
                ui,
                app,
                DrawOptions { layout: Layout::BesidePanel, ..DrawOptions::default() },
            ),
        }
        let is_calm = app.files.settings.reduced_motion;
        if !is_calm && self.fight.winners().next().is_some() {
            confetti(&mut ui.frame, age.div_duration_f32(CONFETTI));
        }
        ui.frame.block(Layout::PANEL, 18.0, PANEL);
        self.winners(ui, app, cockpit);
        let choice = self.buttons(ui, app, cockpit.party.role);
        if let Some(room) = cockpit.live.scene.room_beside_panel() {
            self.table(ui, room, &cockpit.live.names);
        }
        if ui.pass == Pass::Frame && !is_calm {
            self.fade.draw(&mut ui.frame, ui.now);
        }
        choice
    }

    fn winners(&self, ui: &mut Ui, app: &App, cockpit: &Cockpit) {
        let (lang, names) = (ui.lang, &cockpit.live.names);
        let winners: Vec<_> = self.fight.winners().collect();
        let Some(&first) = winners.first() else {
            let ending = cockpit.world().outcome().map(|outcome| outcome.ending.say(lang));
            let why = cockpit.cut_short(lang).or(ending).unwrap_or_default();
            ui.frame.text(INSIDE.row(24.0, 60.0), &lang.no_winner(), BANNER.centered());
            return ui.frame.text(INSIDE.row(90.0, 30.0), &why, BODY.colored(DIM).centered());
        };
        let name = ui.frame.shortened(&words::side(lang, &self.fight, first, names), 290.0, BANNER);
        ui.frame.text(
            INSIDE.row(24.0, 60.0),
            &lang.wins_the_match(&name),
            BANNER.colored(SEAT_PAINTS[first.index()]).centered(),
        );
        for (index, &seat) in winners.iter().enumerate() {
            let at = INSIDE.row(100.0, 170.0).split(index, winners.len(), 0.0).center();
            let pose =
                (at + pos(0.0, 12.0)).pose().turned(-std::f32::consts::FRAC_PI_2).scaled(2.6);
            ui.frame.figure(Model::Player(seat).emblem(), pose);
        }
        for (line, (seat, id)) in (0u8..).zip(cockpit.party.saved_players()) {
            let row = INSIDE.inset(30.0, 0.0).row(304.0 + 32.0 * f32::from(line), 30.0);
            let record = app.files.players.profile(id).data().versus();
            ui.frame.elided(
                row.column(0.0, 180.0),
                &names[seat.index()],
                BODY.colored(SEAT_PAINTS[seat.index()]),
            );
            ui.frame.text(
                row,
                &lang.wins_of(record.wins, record.matches),
                BODY.colored(DIM).right(),
            );
        }
    }

    fn buttons(&self, ui: &mut Ui, app: &mut App, role: Role) -> Option<Choice> {
        let (lang, row) = (ui.lang, INSIDE.row(490.0, 58.0));
        let choice = if role == Role::Alone {
            let buttons = vec![
                Button::new("leave", lang.leave_level()),
                Button::new("rematch", lang.rematch()).primary(),
            ];
            ui.button_list(row, Fit::Fill, buttons)
                .map(|index| [Choice::Leave, Choice::Restart][index])
        } else {
            room_buttons(ui, row, role, lang.rematch(), false)
        };
        let buttons =
            [Button::new("watch", lang.watch()), Button::new("save replay", lang.save_replay())];
        let buttons = buttons.map(|button| button.sized(BODY).enabled(self.replay.is_some()));
        match (ui.buttons(INSIDE.row(562.0, 42.0), Fit::Fill, buttons), &self.replay) {
            ([true, _], Some(replay)) => app.request(Request::Watch(replay.clone())),
            ([_, true], Some(replay)) => {
                app.request(Request::Do(FileAction::Export(Export::Replay(replay.clone()))))
            }
            _ => {}
        }
        choice
    }

    fn table(&self, ui: &mut Ui, room: Area, names: &[String]) {
        let lang = ui.lang;
        let row = |index: usize| room.inset(20.0, 8.0).row(43.0 * index as f32, 42.0);
        let cell =
            |index, column| row(index).column(230.0, row(index).w - 230.0).split(column, 4, 0.0);
        ui.frame.block(room, 18.0, PANEL);
        for (column, heading) in
            [lang.rounds(), lang.kills(), lang.bank_shots(), lang.own_goals()].iter().enumerate()
        {
            ui.frame.text(cell(0, column), heading, SMALL.right());
        }
        let mut seats: Vec<_> = self.fight.players().seats().collect();
        seats.sort_by_key(|&seat| {
            std::cmp::Reverse((self.fight.wins(seat), self.fight.tally(seat).kills))
        });
        for (index, seat) in (1..).zip(seats) {
            let Tally { kills, bank_shots, own_goals, .. } = self.fight.tally(seat);
            ui.frame.figure(
                Model::Player(seat).emblem(),
                row(index).column(0.0, 30.0).center().pose().scaled(0.62),
            );
            ui.frame.elided(
                row(index).column(48.0, 190.0),
                &names[seat.index()],
                BODY.colored(SEAT_PAINTS[seat.index()]),
            );
            for (column, figure) in
                [self.fight.wins(seat), kills, bank_shots, own_goals].into_iter().enumerate()
            {
                ui.frame.text(
                    cell(index, column),
                    &figure.to_string(),
                    BODY.colored(if column == 0 { GOLD } else { TEXT }).right(),
                );
            }
        }
    }
}
