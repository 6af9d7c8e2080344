//! A preview of what was pasted or dropped. A run that came with a level is played again out of
//! sight, and only what really happens is shown.

use super::{Origin, Outing};
use crate::file_manager::Found;
use crate::file_manager::format::Problem;
use crate::lang::{Lang, Say};
use crate::run::{Level, Outcome, Replay};
use crate::view::theme::{BODY, DIM, GOLD, GREEN, HEADING, PANEL, PINK, SMALL};
use crate::view::{Area, preview};
use crate::widget::form::Purpose;
use crate::widget::job::Job;
use crate::widget::parts::{FOOTER, HEADER};
use crate::widget::{Button, Form, Pass, Request, Ui, words};

const PICTURE: Area = Area::new(40.0, 104.0, 780.0, 440.0);
const DETAILS: Area = Area::new(850.0, 104.0, 390.0, 520.0);

type Verdict = Result<(Replay, Outcome), Problem>;

struct Item {
    found: Found,
    /// Begun when the item is first looked at, or saved.
    check: Option<Job<Verdict>>,
    /// Whether its run has been offered to the level that is already there.
    joined: bool,
}

pub struct Import {
    items: Vec<Item>,
    current: usize,
    /// What was wrong with the codes that could not be read.
    damaged: String,
    /// The items that are to be saved as soon as there is a player to save them for.
    to_save: Vec<usize>,
    /// The saved items whose runs are still to be checked.
    to_join: Vec<usize>,
}

impl Import {
    /// `found` has at least one level.
    pub fn new(found: Vec<Found>, damaged: &[Problem], lang: Lang) -> Self {
        let items =
            found.into_iter().map(|found| Item { found, check: None, joined: false }).collect();
        let damaged = damaged.first().map(|why| lang.damaged_codes(damaged.len(), &why.say(lang)));
        Self {
            items,
            current: 0,
            damaged: damaged.unwrap_or_default(),
            to_save: Vec::new(),
            to_join: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if ui.pass != Pass::Covered {
            self.save_waiting(ui);
        }
        let (lang, count) = (ui.lang, self.items.len());
        let Some(item) = self.items.get_mut(self.current) else { return ui.request(Request::Back) };
        let level = item.found.level.clone();
        ui.frame.block(PICTURE, 12.0, PANEL);
        preview(&mut ui.frame, &level, PICTURE.grown(-12.0), Default::default());
        let below = PICTURE.row(PICTURE.h + 12.0, 80.0);
        let hint = words::hint_with_keys(ui, &level);
        ui.frame.paragraph(below, &hint, BODY.colored(DIM));
        ui.frame.paragraph(DETAILS.row(0.0, 84.0), &words::level_name(lang, &level), HEADING);
        ui.frame.paragraph(DETAILS.row(88.0, 54.0), &contents(lang, &level), BODY.colored(DIM));
        let run = item.status(ui, DETAILS.row(148.0, 170.0));
        self.buttons(ui, &level, run);

        ui.header(&lang.import());
        ui.frame.paragraph(
            HEADER.column(300.0, 900.0).row(0.0, 50.0),
            &self.damaged,
            SMALL.colored(PINK).right(),
        );
        self.current = ui.pager(FOOTER.center(), self.current, count);
        if count > 1 && ui.button(FOOTER.column(FOOTER.w - 240.0, 240.0), &lang.save_all(count)) {
            self.ask_to_save(ui, (0..count).collect());
        }
        if ui.shortcut('v') {
            ui.request(Request::Back);
            ui.request(Request::Import(ui.host.paste()));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, level: &Level, run: Option<Replay>) {
        let (lang, playable) = (ui.lang, level.faults().is_empty());
        let saved = ui.files.player().custom_like(level.fingerprint()).is_some();
        if Button::new(&lang.play()).primary().enabled(playable).show(ui, DETAILS.row(330.0, 60.0))
        {
            ui.request(Request::Play(Outing::single(
                level.clone(),
                Origin::Alone,
                ui.session.players,
            )));
        }
        let row = DETAILS.row(402.0, 52.0);
        let save = if saved { lang.in_my_levels() } else { lang.save() };
        if Button::new(&save).enabled(!saved).show(ui, row.split(0, 2, 12.0)) {
            self.ask_to_save(ui, vec![self.current]);
        }
        if Button::new(&lang.edit()).primary_if(!playable).show(ui, row.split(1, 2, 12.0)) {
            ui.request(Request::Design(level.clone()));
        }
        match run {
            Some(run) if ui.button(DETAILS.row(466.0, 52.0), &lang.watch_the_run()) => {
                ui.request(Request::Watch(run))
            }
            Some(_) => {}
            None => ui.focus.skip(),
        }
    }

    fn ask_to_save(&mut self, ui: &mut Ui, items: Vec<usize>) {
        self.to_save = items;
        if ui.files.is_guest() {
            ui.request(Request::Fill(Form::new(Purpose::RegisterToSave, "")));
        }
    }

    /// Saves one waiting level a pass, so that a long list does not freeze the window.
    fn save_waiting(&mut self, ui: &mut Ui) {
        if ui.files.is_guest() {
            self.to_save.clear();
        }
        if !self.to_save.is_empty() {
            let index = self.to_save.remove(0);
            let result = ui.files.add_custom(&self.items[index].found.level);
            self.to_join.push(index);
            ui.animate();
            if ui.checked(result).is_none() {
                self.to_save.clear();
            } else if self.to_save.is_empty() {
                ui.request(Request::Toast(ui.lang.saved_to_my_levels()));
            }
        }
        if let Some(item) = self.to_join.last().map(|&index| &mut self.items[index])
            && (item.found.proof.is_none() || item.verdict(ui).is_some())
        {
            self.to_join.pop();
            ui.animate();
        }
    }
}

impl Item {
    /// What playing its run again shows, once that is done. A win joins a level that is there.
    fn verdict(&mut self, ui: &mut Ui) -> Option<&Verdict> {
        let Found { level, proof, .. } = &self.found;
        let proof = proof.as_ref()?;
        let check = self.check.get_or_insert_with(|| {
            let (level, proof) = (level.clone(), proof.clone());
            Job::start(move |_| proof.verify(&level))
        });
        let verdict = check.poll(ui)?;
        if let Ok((replay, outcome)) = verdict
            && !self.joined
            && ui.files.has_level(level.fingerprint())
        {
            self.joined = true;
            let result = ui.files.keep_rival(replay, outcome);
            ui.checked(result);
        }
        Some(verdict)
    }

    /// Says whether the level can be played and has been won, and gives the run that won it.
    fn status(&mut self, ui: &mut Ui, area: Area) -> Option<Replay> {
        let (lang, has_proof) = (ui.lang, self.found.proof.is_some());
        if let Some(fault) = self.found.level.faults().first() {
            ui.frame.paragraph(area, &fault.say(lang), BODY.colored(PINK));
            return None;
        }
        if self.found.unchecked {
            ui.frame.paragraph(area.row(40.0, 130.0), &lang.unchecked_code(), SMALL.colored(GOLD));
        }
        let (words, color, run) = match self.verdict(ui) {
            None if has_proof => (lang.checking_run(), DIM, None),
            None => (lang.not_yet_cleared(), DIM, None),
            Some(Err(why)) => {
                (format!("{}\n{}", lang.not_yet_cleared(), why.say(lang)), PINK, None)
            }
            Some(Ok((run, outcome))) => {
                let (name, result) =
                    (words::author_name(lang, &run.author), words::result(lang, outcome));
                (lang.cleared_by(&name, &result), GREEN, Some(run.clone()))
            }
        };
        ui.frame.paragraph(area, &words, BODY.colored(color));
        run
    }
}

fn contents(lang: Lang, level: &Level) -> String {
    match level {
        Level::Ricochet(level) => {
            lang.level_contents(level.enemies.len(), level.player.bullets, level.bounces)
        }
        Level::Classic(stage) => lang.stage_contents(stage.pressure),
    }
}
