//! What to do after a run: go on, try again, watch it or send it.

use super::Results;
use super::places::Places;
use super::podium::Clip;
use crate::lang::words;
use crate::run::{Level, Mode};
use crate::series::{Next, Restart, Series};
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::{BODY, GREEN, PANEL, SMALL, TEXT};
use crate::view::{Area, Edge, Layout, icons};
use crate::widget::pages::challenges::{lives, progress};
use crate::widget::pages::network::{Role, ready_button};
use crate::widget::pages::play::attempt::Attempt;
use crate::widget::pages::play::pause_menu::Choice;
use crate::widget::pages::share::Share;
use crate::widget::{App, Request};

/// After so many losses in a row the assists are offered, and the bot offers to show the way.
const LOSSES_FOR_HELP: u32 = 3;

impl Results {
    /// Shows both rows, and gives what is chosen about the run itself.
    pub(super) fn buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        places: &Places,
        series: &mut dyn Series,
        attempt: &Attempt,
    ) -> Option<Choice> {
        let choice = self.main_buttons(ui, app, places.rows[0], series, attempt);
        if let Some(gauntlet) = series.gauntlet() {
            let row = places.lives;
            lives(&mut ui.frame, row.column(0.0, 110.0).center(), 0.6, gauntlet.progress.lives);
            let words = progress(ui.lang, gauntlet);
            ui.frame.elided(row.column(120.0, row.w - 120.0), &words, BODY.right());
        }
        let choice = choice.or(self.share_and_help(ui, app, places.rows[1], series, attempt));
        self.offer_to_watch(ui, app, places.picture, attempt);
        choice
    }

    fn main_buttons(
        &self,
        ui: &mut Ui,
        app: &App,
        row: Area,
        series: &dyn Series,
        attempt: &Attempt,
    ) -> Option<Choice> {
        let (lang, won, mode) = (ui.lang, self.run.outcome.won(), self.run.setup.mode());
        let leave = match attempt.role {
            Role::Alone => series.way_out(lang, Some(&self.run)),
            Role::Leader | Role::Joiner => lang.back_to_the_room(),
        };
        let again = (attempt.restart != Restart::Never).then(|| match mode {
            Mode::Versus => lang.rematch(),
            _ if won => lang.retry(),
            _ => words::of_kind(lang, mode.into()).retry_after_loss,
        });
        let next = series.next(&app.files, &self.run).filter(|_| attempt.role != Role::Joiner).map(
            |next| match next {
                Next::Level(_) => lang.next_level(),
                Next::Retry(_) => lang.retry(),
                Next::FirstStage(_) => lang.first_stage_again(),
                Next::Finale(_) => lang.finish(),
            },
        );
        // Those who have gathered to play together most likely go on playing.
        let is_a_gathering = mode == Mode::Versus || attempt.role == Role::Leader;
        let primary = match (&again, &next) {
            _ if attempt.role == Role::Joiner => Choice::Ready,
            (Some(_), _) if !won => Choice::Restart,
            (_, Some(_)) => Choice::Next,
            (Some(_), None) if is_a_gathering => Choice::Restart,
            _ => Choice::Leave,
        };
        let offers = [
            ("leave", Some(leave), Choice::Leave),
            ("again", again, Choice::Restart),
            ("next", next, Choice::Next),
        ];
        let button = |(id, label, choice): (&'static str, Option<String>, Choice)| {
            Some((Button::new(id, label?).primary_if(choice == primary), choice))
        };
        let ready = (attempt.role == Role::Joiner)
            .then(|| (ready_button(lang, "ready", attempt.is_ready), Choice::Ready));
        ui.button_list(row, Fit::Fill, offers.into_iter().filter_map(button).chain(ready))
    }

    /// Share, and for someone who has lost, whatever may help.
    fn share_and_help(
        &self,
        ui: &mut Ui,
        app: &mut App,
        row: Area,
        series: &dyn Series,
        attempt: &Attempt,
    ) -> Option<Choice> {
        let (lang, rules) = (ui.lang, self.run.outcome.rules);
        let is_stuck =
            |level: &&Level| app.losses(level.fingerprint().under(rules)) >= LOSSES_FOR_HELP;
        let stuck_in = self.level.as_ref().filter(is_stuck);
        let can_share = self.level.is_some() || self.run.replay.is_some();
        let offers = [
            ("share", lang.share(), Extra::Share, can_share),
            ("chat", lang.chat(), Extra::Chat, attempt.role != Role::Alone),
            ("rewind", lang.rewind(), Extra::Rewind, attempt.can_rewind(app)),
            (
                "assists",
                lang.assists(),
                Extra::Assists,
                stuck_in.is_some() && attempt.takes_assists,
            ),
            ("solve", lang.show_me_how(), Extra::Solve, stuck_in.is_some()),
        ];
        let offers = offers.into_iter().filter_map(|(id, label, extra, is_offered)| {
            is_offered.then(|| (Button::new(id, label).sized(BODY), extra))
        });
        let request = match ui.button_list(row, Fit::Fill, offers)? {
            Extra::Share => {
                Request::ShareRun(Box::new(Share::of_run(&self.run, self.verdict.day, app)))
            }
            Extra::Chat => Request::Chat,
            Extra::Rewind => return Some(Choice::Rewind),
            Extra::Assists => Request::Assists,
            // The solver cannot plan every generated level.
            Extra::Solve if let Some(run) = series.solution() => Request::Watch(run.clone()),
            Extra::Solve => Request::Solve(stuck_in?.clone(), rules),
        };
        app.request(request);
        None
    }

    /// A click on the run's `picture` plays it again.
    fn offer_to_watch(&self, ui: &mut Ui, app: &mut App, picture: Area, attempt: &Attempt) {
        let Some(replay) = &self.run.replay else { return };
        let response = ui.clickable("watch", picture);
        let width = ui.frame.width(&ui.lang.watch(), SMALL) + 46.0;
        let row = picture.strip(Edge::Bottom, 10.0, ui.pick(32.0, 40.0));
        let [right, left] = [Edge::Right, Edge::Left].map(|edge| row.strip(edge, 10.0, width));
        let shown = self.clip.as_ref().map_or(attempt.world(), Clip::start);
        let tanks = attempt.live.scene.places_to_keep_clear(shown, Layout::BesidePanel(picture));
        let is_free = |place: &Area| !tanks.iter().any(|tank| tank.overlaps(*place));
        let tag = [right, left].into_iter().find(is_free).unwrap_or(right);
        let color = if response.focused { GREEN } else { TEXT };
        ui.frame.block(tag, tag.h / 2.0, PANEL.faded(0.85));
        ui.frame.figure(icons::play(color), tag.column(8.0, 22.0).center().pose().scaled(0.7));
        ui.frame.text(tag.column(32.0, tag.w - 32.0), &ui.lang.watch(), SMALL.colored(color));
        if response.clicked {
            app.request(Request::Watch(replay.clone()));
        }
    }
}

/// What the second row offers.
enum Extra {
    Share,
    Chat,
    Rewind,
    Assists,
    Solve,
}
