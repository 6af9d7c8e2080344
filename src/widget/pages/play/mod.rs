//! Playing any series, alone or in a room: the original's `Game::run`, from the first tick to the
//! results.

mod attempt;
mod briefing;
mod daily_check;
mod free_place;
mod hints;
mod in_a_room;
mod notice;
mod pause_menu;
mod race;
mod restart;
mod results;
mod thumbs;

use super::Editor;
use super::challenges::{LevelMaker, lives};
use super::network::RoomGame;
use crate::input::{Intent, Key};
use crate::net::Pause;
use crate::run::Setup;
use crate::series::{Cost, EndedRun, LineUp, Next, Series, Verdict};
use crate::ui::{Answer, Dialog, Ui};
use crate::view::pos;
use crate::widget::live_run::LiveRun;
use crate::widget::{App, Request, keys};
use attempt::Attempt;
use daily_check::DailyCheck;
use in_a_room::InARoom;
use pause_menu::{Choice, PauseMenu};
use results::Results;

pub struct Play {
    series: Box<dyn Series>,
    line_up: LineUp,
    attempt: Attempt,
    results: Option<Results>,
    /// An unsolved puzzle's stars are saved as soon as it is stuck. This keeps the verdict for the
    /// results, in case the player then keeps the run.
    early_verdict: Option<Verdict>,
    /// Whether to leave at the cost of the whole run. It stands in for the pause menu.
    question: Option<Dialog<Choice>>,
    maker: LevelMaker,
    daily_check: DailyCheck,
    in_a_room: InARoom,
}

impl Play {
    /// In a room, the host has begun this `game` of the series.
    pub fn new(
        series: Box<dyn Series>,
        line_up: LineUp,
        game: Option<&RoomGame>,
        app: &mut App,
    ) -> Self {
        let saved = series.open(&mut app.files);
        app.checked(saved);
        Self {
            attempt: Attempt::new(&*series, series.setup(), &line_up, game, app),
            series,
            line_up,
            results: None,
            early_verdict: None,
            question: None,
            maker: LevelMaker::default(),
            daily_check: DailyCheck::default(),
            in_a_room: InARoom::playing(game),
        }
    }

    pub fn run(&self) -> &LiveRun {
        &self.attempt.live
    }

    pub fn is_in_a_room(&self) -> bool {
        self.attempt.live.session.is_networked()
    }

    /// Plays at this computer alone. The `editor` beneath it, if there is one, gets each test's run.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, editor: Option<&mut Editor>) {
        let had_ended = self.results.is_some();
        let choice = self.play(ui, app);
        let cost =
            if self.attempt.is_under_way() { self.series.cost_of_leaving() } else { Cost::Nothing };
        let choice = match (choice, cost) {
            (Some(Choice::Leave), Cost::TheWholeRun) => return self.ask_before_leaving(ui),
            // Giving up would cost something. The saved series stands as it did before this run.
            (Some(Choice::Close), Cost::ALife | Cost::TheWholeRun) => return,
            (choice, _) => choice,
        };
        if !matches!(choice, None | Some(Choice::Resume | Choice::Study | Choice::Rewind)) {
            self.give_up(ui, app);
        }
        if let Some(level) = self.series.possible_daily() {
            self.daily_check.work(ui, app, level);
        }
        if let (Some(editor), Some(results)) = (editor, &self.results)
            && let Some(replay) =
                results.run.replay.as_ref().filter(|_| !had_ended && self.series.is_test())
        {
            editor.add_trial(replay.clone(), results.run.outcome);
        }
        match choice {
            Some(Choice::Restart) => self.restart(ui, app),
            Some(Choice::Rewind) => self.attempt.rewind_from_the_end(ui),
            Some(Choice::Next) => {
                if let Some(series) = self.go_to_next(app) {
                    app.request_all([Request::Back, Request::Play(series, self.line_up.clone())]);
                }
            }
            Some(Choice::Leave | Choice::EndTheRun | Choice::Close) => {
                let overview = self.series.gauntlet().map(|it| Request::Overview(it.clone()));
                app.request_all([Request::Back].into_iter().chain(overview));
            }
            Some(Choice::Resume | Choice::Study | Choice::Ready) | None => {}
        }
    }

    /// Shows the run, and says what its players ask for.
    fn play(&mut self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        let ends_test = self.series.is_test() && (ui.key(Key::F5) || ui.key(Key::ESCAPE));
        let by_key = self.attempt.begin_pass(ui, app);
        self.results.take_if(|_| self.attempt.is_rewinding());
        self.record_the_end(ui, app);
        if let Some(gauntlet) = self.series.gauntlet() {
            self.maker.work(ui, gauntlet);
        }
        let by_results = match &mut self.results {
            Some(results) if results.has_panel(ui) => {
                results.show(ui, app, &mut *self.series, &mut self.attempt)
            }
            results => {
                self.attempt.draw(ui, app, self.attempt.layout(ui));
                if let Some(gauntlet) = self.series.gauntlet() {
                    lives(&mut ui.frame, pos(300.0, 30.0), 0.45, gauntlet.progress.lives);
                }
                results.as_mut().and_then(|results| results.answer_early_input(ui, app))
            }
        };
        let by_menu = if self.question.is_some() {
            self.show_question(ui)
        } else {
            let menu = self.attempt.has_its_menu_open().then(|| self.pause_menu(ui, app));
            self.attempt.end_pass(ui, app, menu)
        };
        ends_test.then_some(Choice::Leave).or(by_key).or(by_results).or(by_menu)
    }

    /// Saves the record the moment that the run ends, before any animation.
    fn record_the_end(&mut self, ui: &mut Ui, app: &mut App) {
        if self.attempt.is_stuck_with_a_star() && self.series.cost_of_leaving() == Cost::Nothing {
            if self.early_verdict.is_none() {
                self.early_verdict = self.attempt.ended_run().map(|run| self.record(app, &run));
            }
            return;
        }
        let early_verdict = self.early_verdict.take();
        let Some(run) = self.attempt.take_ending(ui) else { return };
        let verdict = early_verdict.unwrap_or_else(|| self.record(app, &run));
        self.results = Some(Results::new(run, verdict, ui.now));
    }

    fn record(&mut self, app: &mut App, run: &EndedRun) -> Verdict {
        if run.line_up.is_only_watched() {
            return Verdict::default();
        }
        if !self.is_in_a_room() {
            app.evening.count(run);
            let names = self.attempt.live.names.iter().cloned();
            self.attempt.evening = names.zip(app.evening.wins_of(&run.line_up)).collect();
        }
        let (verdict, saved) = self.series.record(&mut app.files, run);
        let met = app.files.profile_mut().meet(&self.attempt.introduced);
        app.checked(saved.and(met));
        if let Some(level) = run.setup.level() {
            app.count_run(level.fingerprint().under(run.outcome.rules), run.outcome.won());
        }
        verdict
    }

    /// Ends the run unless it has ended or not begun, and saves what it has earned.
    fn give_up(&mut self, ui: &mut Ui, app: &mut App) {
        if self.attempt.is_under_way() {
            self.attempt.live.session.give_up();
            self.attempt.settle();
        }
        self.record_the_end(ui, app);
    }

    /// The same level again, or the same match with a new seed.
    fn fresh_setup(&self, ui: &Ui) -> Setup {
        self.series.setup().with_seed(ui.now.as_nanos() as u32)
    }

    fn restart(&mut self, ui: &mut Ui, app: &App) {
        let fresh = Attempt::new(&*self.series, self.fresh_setup(ui), &self.line_up, None, app);
        self.attempt.replace_by(ui, fresh);
        self.results = None;
    }

    /// The series at what follows the ended run. If that is its finale, the page goes there instead.
    fn go_to_next(&self, app: &mut App) -> Option<Box<dyn Series>> {
        let run = &self.results.as_ref()?.run;
        match self.series.next(&app.files, run)? {
            Next::Level(series) | Next::Retry(series) | Next::FirstStage(series) => Some(series),
            Next::Finale(playlist) => {
                app.request_all([Request::Back, Request::Finale(playlist, run.outcome.players)]);
                None
            }
        }
    }

    fn pause_menu(&self, ui: &Ui, app: &App) -> PauseMenu {
        let (lang, setup) = (ui.lang, self.attempt.live.session.run().setup());
        let leave = match self.series.cost_of_leaving() {
            Cost::ALife if self.attempt.is_under_way() => lang.leave_for_a_life(),
            Cost::TheWholeRun if self.attempt.is_under_way() => lang.end_the_run(),
            _ => self.series.way_out(lang, None),
        };
        let pause = self.in_a_room.pause();
        let hint = match (setup, setup.level()) {
            _ if pause == Some(Pause::Agreed) => lang.paused_until_all_resume(),
            _ if pause.is_some() && !self.attempt.line_up.is_only_watched() => {
                lang.pauses_when_all_agree()
            }
            (Setup::Match(_), _) | (_, None) => lang.versus_rules(),
            _ if let Some(puzzle) = &self.attempt.puzzle => puzzle.hints.advice(lang),
            (_, Some(level)) => keys::hint_with_keys(ui, app, &level),
        };
        PauseMenu { hint, leave, stands_still: pause.is_none_or(|it| it == Pause::Agreed) }
    }

    fn ask_before_leaving(&mut self, ui: &mut Ui) {
        let (title, text) = (ui.lang.end_the_run(), ui.lang.end_the_run_question());
        self.question = Some(Dialog::confirming(ui.lang, title, text, Choice::EndTheRun));
        // The run gets no input during the question, so a key that is down now would stay down.
        self.attempt.let_go();
        ui.focus.clear();
    }

    fn show_question(&mut self, ui: &mut Ui) -> Option<Choice> {
        let choice = match self.question.as_mut()?.show(ui) {
            Answer::Waiting if !ui.wants(Intent::Back) => return None,
            Answer::Waiting | Answer::Closed => None,
            Answer::Chosen(choice) => Some(choice),
        };
        self.question = None;
        ui.focus.clear();
        choice
    }
}
