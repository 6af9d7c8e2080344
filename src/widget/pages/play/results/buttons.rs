//! What to do after a run: go on, try again, watch it or send it.

use super::Results;
use crate::file_manager::Export;
use crate::lang::words;
use crate::run::{Level, Mode, Outcome};
use crate::series::{Cost, Next, Restart, Series};
use crate::ui::{Button, Fit, Ui};
use crate::view::Area;
use crate::view::theme::BODY;
use crate::widget::file_actions::FileAction;
use crate::widget::pages::challenges::{lives, progress};
use crate::widget::pages::network::Role;
use crate::widget::pages::play::attempt::Attempt;
use crate::widget::pages::play::overlays::Choice;
use crate::widget::pages::share;
use crate::widget::{App, Request};

/// After so many losses in a row the bot offers to show the way.
const LOSSES_FOR_HELP: u32 = 3;

impl Results {
    /// Shows every row, and gives what is chosen about the run itself.
    pub(super) fn buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        [main_row, replay_row, row]: [Area; 3],
        series: &mut dyn Series,
        attempt: &Attempt,
    ) -> Option<Choice> {
        let choice = self.main_buttons(ui, app, main_row, series, attempt);
        self.replay_buttons(ui, app, replay_row, series.is_test());
        let cost = series.cost_of_leaving();
        if let Some(gauntlet) = series.gauntlet() {
            lives(&mut ui.frame, row.column(0.0, 110.0).center(), 0.6, gauntlet.progress.lives);
            let words = progress(ui.lang, gauntlet);
            ui.frame.elided(row.column(120.0, row.w - 120.0), &words, BODY.right());
        } else if let Some(level) = self.level.as_ref().filter(|_| cost == Cost::Nothing) {
            self.rival_buttons(ui, app, row, level);
        }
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
            Role::Host | Role::Joiner => lang.back_to_the_room(),
        };
        let again = (attempt.restart != Restart::Never).then(|| match mode {
            Mode::Versus => lang.rematch(),
            _ if won => lang.retry(),
            _ => words::of_kind(lang, mode.into()).retry_after_loss,
        });
        let next = series.next(&app.files, &self.run).map(|next| match next {
            Next::Level(_) => lang.next_level(),
            Next::Retry(_) => lang.retry(),
            Next::FirstStage(_) => lang.first_stage_again(),
            Next::Finale(_) => lang.finish(),
        });
        // Those who have gathered to play together most likely go on playing.
        let is_a_gathering = mode == Mode::Versus || attempt.role == Role::Host;
        let primary = match (&again, &next) {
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
        ui.button_list(row, Fit::Fill, offers.into_iter().filter_map(button))
    }

    fn replay_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, is_test: bool) {
        let (lang, replay, outcome) = (ui.lang, &self.run.replay, self.run.outcome);
        let is_stuck =
            |level: &Level| app.losses(level.fingerprint().under(outcome.rules)) >= LOSSES_FOR_HELP;
        let is_stuck = self.level.as_ref().is_some_and(is_stuck);
        let mut buttons = vec![
            Button::new("watch", lang.watch()).enabled(replay.is_some()),
            Button::new("save replay", lang.save_replay()).enabled(replay.is_some()),
        ];
        if self.level.is_some() {
            let label = if is_stuck { lang.show_me_how() } else { lang.share() };
            buttons.push(Button::new("share or solve", label));
        }
        let buttons = buttons.into_iter().map(|button| button.sized(BODY)).zip(0..);
        let Some(index) = ui.button_list(row, Fit::Fill, buttons) else { return };
        app.request(match (index, replay.clone(), self.level.clone()) {
            (0, Some(replay), _) => Request::Watch(replay),
            (1, Some(replay), _) => Request::Do(FileAction::Export(Export::Replay(replay))),
            (2, _, Some(level)) if is_stuck => Request::Solve(level, outcome.rules),
            (2, replay, Some(level)) => {
                let tested = replay.filter(|_| is_test && outcome.won());
                let proof = tested.or_else(|| share::best_win(app, &level, outcome.players));
                Request::Share(level, Vec::from_iter(proof))
            }
            _ => return,
        });
    }

    fn rival_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, level: &Level) {
        let (own, Outcome { rules, players, .. }) =
            (self.verdict.standings.own(), self.run.outcome);
        let buttons = [
            Button::new("scores", ui.lang.scores()),
            Button::new("send", ui.lang.send_my_run())
                .enabled(own.is_some_and(|own| own.record.won && own.run.is_some())),
        ];
        match ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(BODY))) {
            [true, _] => app.request(Request::Scores(level.clone(), rules, players)),
            [_, true] => share::send_best_run(ui, app, level, (rules, players), self.verdict.day),
            _ => {}
        }
    }
}
