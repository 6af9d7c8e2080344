//! Playing a level or a stage: the original's `Game::run`, from the first tick to the results.

mod briefing;
mod cockpit;
mod overlays;
mod podium;
mod race;
mod restart;
mod results;
mod stray_shots;
mod verdict;
mod versus;

pub use cockpit::{Choice, Cockpit};
pub use versus::MatchPage;

use crate::campaign::{Campaign, Origin, Playlist};
use crate::input::Key;
use crate::run::{Foe, LevelKind};
use crate::ui::Ui;
use crate::view::{Area, DrawOptions, Layout};
use crate::widget::party::Party;
use crate::widget::{App, Dialog, Request, keys};
use cockpit::Restart;
use overlays::PauseMenu;
use race::Race;
use results::Results;
use verdict::Verdict;

pub struct Play {
    playlist: Playlist,
    pub cockpit: Cockpit,
    race: Race,
    /// The kinds of enemy to introduce.
    new_foes: Vec<Foe>,
    results: Option<Results>,
    /// Whether the player has been asked, and wants to end the Arcade run.
    is_ending_the_run: bool,
}

impl Play {
    pub fn new(mut playlist: Playlist, app: &mut App) -> Self {
        let kind = playlist.level().kind();
        // An Arcade run carries power-ups along.
        if playlist.origin != Origin::Arcade {
            playlist.rules = app.rules_in(kind);
        }
        if playlist.origin == Origin::Campaign {
            let saved = app.files.profile_mut().set_last_mode(kind);
            app.checked(saved);
        }
        Self::of_party(playlist, Party::of_kind(app, kind), app)
    }

    pub fn of_party(playlist: Playlist, party: Party, app: &App) -> Self {
        let level = playlist.level();
        let kind = playlist.level().kind();
        let is_test = playlist.origin == Origin::Test;
        let restart = match playlist.origin {
            Origin::Arcade | Origin::Gauntlet => Restart::Never,
            _ if kind == LevelKind::Classic => Restart::WhenHeld,
            _ => Restart::AtOnce,
        };
        Self {
            race: Race::new(&app.files, level, party.players),
            cockpit: Cockpit::new(playlist.setup(), party, restart, app),
            new_foes: if is_test || !playlist.rules.has_additions() {
                Vec::new()
            } else {
                Campaign::of(&app.files, kind).new_foes(level)
            },
            results: None,
            is_ending_the_run: false,
            playlist,
        }
    }

    /// Shows the run, and says what its players ask for.
    pub fn play(&mut self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        let ends_test =
            self.playlist.origin == Origin::Test && (ui.key(Key::F5) || ui.key(Key::ESCAPE));
        let by_key = self.cockpit.begin_pass(ui, app, |session| self.race.follow(session));
        self.notice_the_end(ui, app);
        self.draw_run(ui, app);
        let by_results = self
            .results
            .as_mut()
            .and_then(|results| results.show(ui, app, &self.playlist, &self.cockpit));
        let menu = self.pause_menu(ui, app);
        let by_menu = self.cockpit.end_pass(ui, app, menu);
        ends_test.then_some(Choice::Leave).or(by_key).or(by_results).or(by_menu)
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        match self.play(ui, app) {
            _ if self.is_ending_the_run => self.leave(ui, app),
            Some(Choice::Restart) => self.restart(ui, app),
            // An Arcade run is not lost with its window: it stays put aside before this stage.
            Some(Choice::Close) if self.playlist.origin == Origin::Arcade => {}
            Some(Choice::Leave) if self.leaving_ends_the_run() => {
                let lang = ui.lang;
                let question = Dialog::new(lang.end_the_run(), lang.end_the_run_question())
                    .cancel(lang.cancel());
                app.request(Request::Ask(
                    question.dangerous(lang.end_the_run(), Request::EndTheRun),
                ));
            }
            Some(Choice::Leave | Choice::Close) => self.leave(ui, app),
            Some(Choice::Resume | Choice::Next) | None => {}
        }
    }

    /// Ends the Arcade run and closes the page, in its next pass.
    pub fn end_the_run(&mut self) {
        self.is_ending_the_run = true;
    }

    fn leaving_ends_the_run(&self) -> bool {
        self.playlist.origin == Origin::Arcade && self.cockpit.has_begun() && self.results.is_none()
    }

    fn leave(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        app.request(Request::Back);
    }

    /// Saves the record the moment that the run ends, before any animation.
    fn notice_the_end(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some((outcome, replay)) = self.cockpit.take_ending(ui) {
            let verdict =
                Verdict::record(app, &self.playlist, &self.cockpit, outcome, replay.clone());
            app.count_run(self.playlist.level().fingerprint().under(outcome.rules), outcome.won());
            self.results = Some(Results::new(outcome, replay, verdict, ui.now));
        }
    }

    /// The two rows of the results that Endless and a Marathon fill, once they are on show.
    pub fn free_rows(&self, ui: &Ui) -> Option<[Area; 2]> {
        self.results
            .as_ref()
            .filter(|results| results.has_panel(ui))
            .map(|_| [results::MAIN_ROW, results::LAST_ROW])
    }

    /// Ends the run, and saves what it has earned.
    pub fn give_up(&mut self, ui: &mut Ui, app: &mut App) {
        self.cockpit.give_up();
        self.notice_the_end(ui, app);
    }

    fn restart(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        self.cockpit.start_again(ui, self.playlist.setup(), app);
        self.race = Race::new(&app.files, self.playlist.level(), self.cockpit.party.players);
        self.results = None;
        self.new_foes.clear();
    }

    fn draw_run(&mut self, ui: &mut Ui, app: &App) {
        let has_panel = self.results.as_ref().is_some_and(|results| results.has_panel(ui));
        let options = DrawOptions {
            layout: if has_panel { Layout::BesidePanel } else { Layout::Whole },
            number: self.playlist.number(),
            carried_score: self.playlist.carried_score,
            ghost: self.race.ghost(),
            lead: self.race.lead(),
            ..DrawOptions::default()
        };
        self.cockpit.draw(ui, app, options);
        if self.cockpit.is_waiting() {
            let to_see = self.cockpit.live.scene.places_to_see(self.cockpit.world());
            let objects = self.cockpit.live.scene.places_of_objects(self.playlist.level());
            briefing::show(
                ui,
                app,
                &self.playlist,
                self.cockpit.party.players,
                &self.new_foes,
                &to_see,
                &objects,
            );
        }
    }

    fn pause_menu(&self, ui: &Ui, app: &App) -> PauseMenu {
        let leave = match self.playlist.origin {
            Origin::Test => ui.lang.back_to_editor(),
            Origin::Gauntlet if self.cockpit.world().ticks().is_zero() => ui.lang.overview(),
            Origin::Gauntlet => ui.lang.leave_for_a_life(),
            _ if self.leaving_ends_the_run() => ui.lang.end_the_run(),
            _ => ui.lang.leave_level(),
        };
        PauseMenu::new(ui.lang, keys::hint_with_keys(ui, app, self.playlist.level()), leave)
    }
}
