//! A preview of what was pasted or dropped. A run that came with a level is played again out of
//! sight, and only what really happens is shown.

use crate::file_manager::Found;
use crate::file_manager::format::Problem;
use crate::lang::{Lang, Say, words};
use crate::run::{LevelKind, Outcome, Replay};
use crate::series::{Playlist, keep_friends_run};
use crate::ui::{Button, FINGER, Fit, Job, Pass, Ui};
use crate::view::theme::{BODY, DIM, GOLD, GREEN, HEADING, PANEL, PINK, SMALL};
use crate::view::{Area, Edge};
use crate::widget::options::PlayOptions;
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Request, keys};

type Checked = Result<(Replay, Outcome), Problem>;

struct PastedLevel {
    found: Found,
    /// Begun when it is first looked at, or saved.
    check: Option<Job<Checked>>,
    /// Whether the user has played it, and so has a use for its run even without saving it.
    is_played: bool,
    /// Whether its run has been kept for the level's table.
    is_a_rival: bool,
}

pub struct Preview {
    levels: Vec<PastedLevel>,
    current: usize,
    picture: Thumbnail,
    /// What was wrong with the codes that could not be read.
    damaged: String,
    /// The levels that are still to be saved.
    to_save: Vec<usize>,
    /// The saved levels whose runs are still to be checked.
    to_check: Vec<usize>,
}

impl Preview {
    /// `found` has at least one level.
    pub fn new(found: Vec<Found>, damaged: &[Problem], lang: Lang) -> Self {
        let levels = found
            .into_iter()
            .map(|found| PastedLevel { found, check: None, is_played: false, is_a_rival: false })
            .collect();
        let damaged = damaged.first().map(|why| lang.damaged_codes(damaged.len(), &why.say(lang)));
        Self {
            levels,
            current: 0,
            picture: Thumbnail::default(),
            damaged: damaged.unwrap_or_default(),
            to_save: Vec::new(),
            to_check: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, options: PlayOptions) {
        if ui.pass != Pass::Covered {
            self.save_waiting(ui, app);
        }
        let (lang, count) = (ui.lang, self.levels.len());
        let Some(pasted) = self.levels.get_mut(self.current) else {
            return app.request(Request::Back);
        };
        let level = pasted.found.level.clone();
        let picture =
            ui.pick(Area::new(40.0, 104.0, 780.0, 440.0), Area::new(16.0, 108.0, 680.0, 372.0));
        let details =
            ui.pick(Area::new(850.0, 104.0, 390.0, 520.0), ui.body().column(704.0, 544.0));
        ui.frame.block(picture, 12.0, PANEL);
        self.picture.show(&mut ui.frame, picture.grown(-12.0), &level);
        let (hint, dim) = (keys::hint_with_keys(ui, app, &level), BODY.colored(DIM));
        ui.frame.paragraph(picture.row(picture.h + 12.0, ui.pick(80.0, 128.0)), &hint, dim);
        let above = picture.row(-26.0, 24.0).strip(Edge::Right, 0.0, ui.pick(780.0, 530.0));
        ui.frame.elided(above, &words::credits(lang, &level), SMALL.right());
        let name = details.row(0.0, ui.pick(84.0, 44.0));
        ui.frame.paragraph(name, &words::level_name(lang, &level), HEADING);
        let contents = details.row(name.h + 4.0, 2.0 * ui.frame.line_height(BODY));
        ui.frame.paragraph(contents, &words::level_contents(lang, &level), dim);
        let run = pasted.status(ui, app, contents.row(contents.h + 6.0, ui.pick(170.0, 200.0)));
        self.buttons(ui, app, details, run, options);

        ui.header(&lang.preview());
        let (corner, footer) = (ui.header_row().column(300.0, 900.0), ui.footer_row());
        ui.frame.paragraph(
            corner.row(0.0, ui.pick(50.0, 64.0)),
            &self.damaged,
            SMALL.colored(PINK).right(),
        );
        self.current = ui.pager(footer.center(), self.current, count);
        self.stop_unwanted_checks();
        let save_all = Button::new("save all", lang.save_all(count));
        if count > 1 && save_all.show_at_right(ui, footer) {
            self.to_save = (0..count).collect();
        }
        if ui.shortcut('v') {
            app.request_all([Request::Back, Request::Paste(ui.system.paste())]);
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        details: Area,
        run: Option<Replay>,
        mut options: PlayOptions,
    ) {
        let level = self.levels[self.current].found.level.clone();
        let (lang, playable) = (ui.lang, level.faults().is_empty());
        let normal = [details.row(330.0, 60.0), details.row(402.0, 52.0), details.row(466.0, 52.0)];
        let upper = details.row(322.0, FINGER);
        let half = |index| upper.split(index, 1 + usize::from(run.is_some()), 12.0);
        let [to_play, to_keep, to_watch] =
            ui.pick(normal, [half(0), details.row(418.0, FINGER), half(1)]);
        let saved = app.files.player().custom_like(level.fingerprint()).is_some();
        let play = Button::new("play", lang.play()).primary().enabled(playable);
        if play.show(ui, to_play) {
            self.levels[self.current].is_played = true;
            self.levels[self.current].checked(ui, app);
            // Play with as many as the friend did, so that the two runs share a table.
            if let Some(run) = run.as_ref().filter(|_| level.kind() == LevelKind::Classic) {
                options.stage_players = run.recording.players;
            }
            app.request(options.play(&app.files, Playlist::single(level.clone())));
        }
        let save = Button::new("save", if saved { lang.in_my_levels() } else { lang.save() })
            .enabled(!saved);
        let edit = Button::new("edit", lang.edit()).primary_if(!playable);
        let [save, edit] = ui.buttons(to_keep, Fit::Fill, [save, edit]);
        if save {
            self.to_save = vec![self.current];
        }
        if edit {
            app.request(Request::Design(level));
        }
        if let Some(run) = run
            && ui.button("watch", to_watch, lang.watch_the_run())
        {
            app.request(Request::Watch(run));
        }
    }

    /// Only the run on show and the one that is being saved are worth waiting for.
    fn stop_unwanted_checks(&mut self) {
        for (index, pasted) in self.levels.iter_mut().enumerate() {
            let is_wanted = index == self.current || self.to_check.last() == Some(&index);
            pasted.check.take_if(|check| !is_wanted && !check.is_done());
        }
    }

    /// Saves one waiting level a pass, so that a long list does not freeze the window.
    fn save_waiting(&mut self, ui: &mut Ui, app: &mut App) {
        // My levels shows the newest first, so the first of a paste is saved last.
        if let Some(index) = self.to_save.pop() {
            let result = app.files.profile_mut().add_custom(&self.levels[index].found.level);
            self.to_check.push(index);
            ui.animate();
            if app.checked(result).is_none() {
                self.to_save.clear();
            } else if self.to_save.is_empty() {
                app.request(Request::Toast(ui.lang.saved_to_my_levels()));
            }
        }
        if let Some(pasted) = self.to_check.last().map(|&index| &mut self.levels[index])
            && (pasted.checked(ui, app).is_some() || !pasted.can_be_checked())
        {
            self.to_check.pop();
            ui.animate();
        }
    }
}

impl PastedLevel {
    fn can_be_checked(&self) -> bool {
        self.found.proof.is_some() && !self.check.as_ref().is_some_and(Job::has_failed)
    }

    /// What playing its run again shows, once that is done. A win joins a level that is there.
    fn checked(&mut self, ui: &mut Ui, app: &mut App) -> Option<&Checked> {
        let Found { level, proof, .. } = &self.found;
        let proof = proof.as_ref()?;
        let check = self
            .check
            .get_or_insert_with(|| Job::new(proof.clone().verify_in_steps(level.clone())));
        let checked = check.poll(ui)?;
        if let Ok((replay, outcome)) = checked
            && !self.is_a_rival
        {
            let kept = keep_friends_run(&mut app.files, replay, outcome, self.is_played);
            self.is_a_rival = app.checked(kept).unwrap_or(true);
        }
        Some(checked)
    }

    /// Says whether the level can be played and has been won, and gives the run that won it.
    fn status(&mut self, ui: &mut Ui, app: &mut App, area: Area) -> Option<Replay> {
        let (lang, has_proof) = (ui.lang, self.can_be_checked());
        if let Some(fault) = self.found.level.faults().first() {
            ui.frame.paragraph(area, &fault.say(lang), BODY.colored(PINK));
            return None;
        }
        let below = area.row(40.0, area.h - 40.0);
        if self.found.unchecked {
            ui.frame.paragraph(below, &lang.unchecked_code(), SMALL.colored(GOLD));
        } else if let Some(warning) = self.found.level.warnings().first().filter(|_| !has_proof) {
            ui.frame.paragraph(below, &warning.say(lang), SMALL.colored(GOLD));
        }
        let (words, color, run) = match self.checked(ui, app) {
            None if has_proof => (lang.checking_run(), DIM, None),
            None => (lang.not_yet_cleared(), DIM, None),
            Some(Err(why)) => {
                (format!("{}\n{}", lang.not_yet_cleared(), why.say(lang)), PINK, None)
            }
            Some(Ok((run, outcome))) => {
                let name = match &words::seat_names(lang, run)[..] {
                    [] => words::author_name(lang, &run.author),
                    partners => partners.join(&lang.between_names()),
                };
                let result = words::result(lang, outcome);
                (lang.cleared_by(&name, &result), GREEN, Some(run.clone()))
            }
        };
        ui.frame.paragraph(area, &words, BODY.colored(color));
        run
    }
}
