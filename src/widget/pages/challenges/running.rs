//! An Endless run or a Marathon under way: the level that is being played, or else the board.

use super::board;
use super::picture::Picture;
use crate::campaign::{Course, Gauntlet, Origin, Playlist, Recipe, levels_of};
use crate::input::Intent;
use crate::lang::words;
use crate::math::Ticks;
use crate::run::{Level, LevelKind};
use crate::ui::{Button, Fit, Job, Ui};
use crate::view::theme::{BANNER, BODY, GOLD, GREEN, HEADING, LABEL, PANEL, PINK};
use crate::view::{Area, Edge, pos};
use crate::widget::live_run::LiveRun;
use crate::widget::pages::play::{Choice, Play};
use crate::widget::{App, Dialog, Request};

const STANDING: Area = Area::new(40.0, 92.0, 440.0, 596.0);
const TABLE: Area = Area::new(496.0, 92.0, 744.0, 596.0);

pub struct Running {
    gauntlet: Gauntlet,
    /// All of a Marathon's levels, or those that Endless has come to.
    levels: Vec<Level>,
    /// Endless's next level, which is made while the one before it is played.
    coming: Option<Job<Level>>,
    /// The level on show, and whether its ending has been counted.
    play: Option<(Play, bool)>,
    /// Whether the next level starts as soon as it is there.
    is_eager: bool,
    /// The Marathon's record as it stood at the start.
    best_splits: Vec<Ticks>,
    page: usize,
    picture: Picture,
}

impl Running {
    pub fn new(course: Course, app: &App) -> Self {
        let (levels, best_splits) = match course {
            Course::Endless(_) => (Vec::new(), Vec::new()),
            Course::Marathon(stretch) => {
                let campaign = app.files.library.campaign(LevelKind::Ricochet);
                let best = app.files.player().challenges().splits(stretch);
                (campaign[levels_of(stretch, campaign.len())].to_vec(), best.to_vec())
            }
        };
        Self {
            gauntlet: Gauntlet::new(course),
            levels,
            coming: None,
            play: None,
            is_eager: true,
            best_splits,
            page: 0,
            picture: Picture::default(),
        }
    }

    pub fn run(&self) -> Option<&LiveRun> {
        self.play.as_ref().map(|(play, _)| &play.cockpit.live)
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.make_levels(ui);
        if self.is_eager && self.passed() < self.levels.len() {
            let playlist = Playlist::new(&self.levels, self.passed(), Origin::Gauntlet);
            (self.play, self.is_eager) = (Some((Play::new(playlist, app), false)), false);
            ui.focus.clear();
        }
        if self.play.is_some() { self.show_level(ui, app) } else { self.show_board(ui, app) }
    }

    fn passed(&self) -> usize {
        self.gauntlet.splits.len()
    }

    fn is_finished(&self) -> bool {
        matches!(self.gauntlet.course, Course::Marathon(_)) && self.passed() == self.levels.len()
    }

    fn is_over(&self) -> bool {
        self.gauntlet.lives == 0 || self.is_finished()
    }

    fn make_levels(&mut self, ui: &mut Ui) {
        let Course::Endless(seed) = self.gauntlet.course else { return };
        if self.is_over() {
            return;
        }
        if self.passed() == self.levels.len()
            && let Some(level) = self.coming.as_mut().and_then(|job| job.poll(ui).cloned())
        {
            self.levels.push(level);
            self.coming = None;
        }
        if self.coming.is_none() {
            let recipe = Recipe::endless(seed, self.levels.len() as u32);
            self.coming = Some(Job::start(move |signals| recipe.level(|| signals.is_cancelled())));
            ui.animate();
        }
    }

    fn show_level(&mut self, ui: &mut Ui, app: &mut App) {
        let Some((play, is_counted)) = &mut self.play else { return };
        let mut choice = play.play(ui, app);
        if matches!(choice, Some(Choice::Leave | Choice::Close)) {
            play.give_up(ui, app);
        }
        if let Some(outcome) = play.cockpit.world().outcome().filter(|_| !*is_counted) {
            let level = &self.levels[self.gauntlet.splits.len()];
            let saved = self.gauntlet.take(
                level,
                &outcome,
                play.cockpit.was_stepped,
                app.files.profile_mut(),
            );
            app.checked(saved);
            *is_counted = true;
        }
        let is_won =
            play.cockpit.world().outcome().is_some_and(|it| it.won()) && !play.cockpit.was_stepped;
        match play.free_rows(ui) {
            Some([buttons, line]) => {
                choice = choice.or(self.after_a_level(ui, buttons, line, is_won))
            }
            None => board::lives(&mut ui.frame, pos(300.0, 30.0), 0.45, self.gauntlet.lives),
        }
        if matches!(choice, Some(Choice::Next | Choice::Leave | Choice::Close)) {
            (self.play, self.is_eager) = (None, choice == Some(Choice::Next));
            self.page = self.passed().min(self.levels.len() - 1) / board::ROWS;
            ui.focus.clear();
            ui.animate();
        }
    }

    fn after_a_level(
        &self,
        ui: &mut Ui,
        buttons: Area,
        line: Area,
        is_won: bool,
    ) -> Option<Choice> {
        let lang = ui.lang;
        board::lives(&mut ui.frame, line.column(0.0, 110.0).center(), 0.6, self.gauntlet.lives);
        ui.frame.elided(line.column(120.0, line.w - 120.0), &self.progress(ui), BODY.right());
        let mut all = vec![Button::new("overview", lang.overview()).primary_if(self.is_over())];
        if !self.is_over() {
            all.push(
                Button::new("onward", if is_won { lang.next_level() } else { lang.retry() })
                    .primary(),
            );
        }
        ui.button_list(buttons, Fit::Fill, all).map(|index| [Choice::Leave, Choice::Next][index])
    }

    fn progress(&self, ui: &Ui) -> String {
        ui.lang.passed_in(self.passed(), &words::exact_time(ui.lang, self.gauntlet.clock))
    }

    fn show_board(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, inside) = (ui.lang, STANDING.inset(24.0, 24.0));
        ui.frame.block(STANDING, 14.0, PANEL);
        board::lives(&mut ui.frame, inside.row(0.0, 70.0).center(), 1.0, self.gauntlet.lives);
        ui.frame.text(inside.row(80.0, 36.0), &self.progress(ui), LABEL.centered());
        if self.is_over() {
            self.ending(ui, inside.row(190.0, 200.0))
        } else {
            self.next_level(ui, inside.row(150.0, 260.0))
        }

        let label = if self.is_over() { lang.run_again() } else { lang.continue_playing() };
        if Button::new("go", label)
            .primary()
            .sized(HEADING)
            .show(ui, inside.strip(Edge::Bottom, 0.0, 60.0))
        {
            if self.is_over() {
                *self = Self::new(self.gauntlet.course, app);
            }
            self.is_eager = true;
            ui.animate();
        }
        board::table(ui, app, TABLE, &self.gauntlet, &self.levels, &self.best_splits, self.page);
        self.page = ui.pager(
            TABLE.strip(Edge::Bottom, 8.0, 48.0).center(),
            self.page,
            self.levels.len().div_ceil(board::ROWS),
        );
        if ui.header(&board::title(app, self.gauntlet.course)) || ui.wants(Intent::Back) {
            let question =
                Dialog::new(lang.end_the_run(), lang.end_gauntlet_question()).cancel(lang.cancel());
            app.request(if self.is_over() || self.passed() == 0 {
                Request::Back
            } else {
                Request::Ask(question.dangerous(lang.end_the_run(), Request::Back))
            });
        }
    }

    fn next_level(&mut self, ui: &mut Ui, area: Area) {
        let level = self.levels.get(self.passed());
        self.picture.show(ui, area.row(0.0, 202.0), level);
        if let Some(level) = level {
            ui.frame.elided(
                area.row(212.0, 34.0),
                &words::level_name(ui.lang, level),
                LABEL.centered(),
            );
        }
    }

    fn ending(&self, ui: &mut Ui, area: Area) {
        let (text, color) = if self.is_finished() {
            (ui.lang.finished(), GREEN)
        } else {
            (ui.lang.out_of_lives(), PINK)
        };
        ui.frame.text(area.row(0.0, 70.0), &text, BANNER.colored(color).centered());
        if self.gauntlet.is_record {
            ui.frame.text(
                area.row(84.0, 40.0),
                &ui.lang.new_record(),
                HEADING.colored(GOLD).centered(),
            );
        }
    }
}
