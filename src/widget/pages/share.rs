//! The share code of a level or a pack, with or without winning runs. Whichever is on show is on the
//! clipboard.

use crate::classic::Rules;
use crate::file_manager::format::{Problem, Proof, write_code, write_pack_code, write_replay};
use crate::file_manager::{Export, Pack, PackId};
use crate::lang::{Lang, Say, words};
use crate::run::{Author, Level, Replay};
use crate::seat::Players;
use crate::texts::Texts;
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BACKGROUND, BODY, DIM, GOLD, GREEN, PINK, RADIUS, SMALL, TEXT};
use crate::view::{Area, Edge};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Request};
use chrono::NaiveDate;

/// The most characters in one message of the usual chat programs.
const CHAT_MESSAGE: usize = 2000;

/// One way to send it.
struct Variant {
    label: String,
    /// What goes with it, or why it cannot be had.
    note: String,
    parcel: Option<Export>,
}

pub struct Share {
    name: String,
    variants: Vec<Variant>,
    chosen: usize,
    /// Whether a level goes with its author's name; `None` if it has none.
    is_signed: Option<bool>,
    /// The code on show, and whether the clipboard took it; `None` until that is tried.
    code: Option<Result<(String, bool), Problem>>,
}

impl Share {
    /// `runs` are wins of `level`: a person's, to offer in place of the player's best, and the bot's.
    pub fn of_level(level: Level, runs: Vec<Replay>, app: &App) -> Self {
        let (lang, me) = (app.lang, app.files.profile().author());
        let (of_bot, of_person): (Vec<_>, Vec<_>) =
            runs.into_iter().partition(|run| run.author == Author::Bot);
        let own = of_person.into_iter().next().or_else(|| best_win(app, &level, Players::One));
        let with = |run: Replay, author| {
            Export::Replay(Replay { setup: level.clone().into(), author, ..run })
        };
        let plain_note = if own.is_some() { lang.no_run_goes() } else { lang.win_to_prove() };
        let mut variants = vec![
            Variant {
                label: lang.level_only(),
                note: plain_note,
                parcel: Some(Export::Level(level.clone())),
            },
            Variant {
                label: lang.with_my_run(),
                note: lang.name_goes(&words::author_name(lang, &me)),
                parcel: own.map(|run| with(run, me)),
            },
        ];
        variants.extend(of_bot.into_iter().map(|run| Variant {
            label: lang.with_bots_run(),
            note: lang.bots_run_goes(),
            parcel: Some(with(run, Author::Bot)),
        }));
        let is_signed = (level.credits() != ("", "")).then_some(true);
        Self { name: words::level_name(lang, &level), variants, chosen: 0, is_signed, code: None }
    }

    /// `None` if the pack has no level. Its maker's own wins go before the runs that it has.
    pub fn of_pack(id: PackId, app: &App) -> Option<Self> {
        let (lang, library) = (app.lang, &app.files.library);
        let mut pack = library.pack(id).filter(|pack| !pack.levels.is_empty())?.clone();
        if library.is_maker_of(app.files.player().id(), id) {
            for level in &pack.levels {
                let run = best_win(app, level, Players::One)
                    .map(|run| Replay { author: app.files.profile().author(), ..run });
                pack.proofs.extend(run.map(|run| (level.fingerprint(), Proof::of(&run))));
            }
        }
        let names = words::author_names(lang, pack.proofs.values().map(Proof::author));
        let proven = pack.levels.iter().filter(|level| pack.proof(level).is_some()).count();
        let variants = vec![
            Variant {
                label: lang.levels_only(),
                note: if proven > 0 { lang.no_runs_go() } else { lang.win_to_prove_pack() },
                parcel: Some(Export::Pack(Pack {
                    levels: pack.levels.clone(),
                    ..pack.without_levels()
                })),
            },
            Variant {
                label: lang.with_runs(proven, pack.levels.len()),
                note: lang.runs_go(&names),
                parcel: (proven > 0).then(|| Export::Pack(pack.clone())),
            },
        ];
        let chosen = usize::from(proven > 0);
        Some(Self { name: pack.name, variants, chosen, is_signed: None, code: None })
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (width, height) = ui.pick((860.0, 420.0), (1200.0, 560.0));
        let inner = panel(ui, &ui.lang.share_title(&self.name), width, height);
        let button = |(index, offer): (usize, &Variant)| {
            Button::new(("offer", index), &offer.label)
                .chosen(index == self.chosen)
                .enabled(offer.parcel.is_some())
        };
        let buttons = self.variants.iter().enumerate().map(button).zip(0..);
        if let Some(chosen) = ui.button_list(inner.row(0.0, ui.finger(46.0)), Fit::Fill, buttons) {
            (self.chosen, self.code) = (chosen, None);
        }
        let Some(parcel) = self.parcel() else { return };
        let note = format!("{}\n{}", self.variants[self.chosen].note, signature(ui.lang, &parcel));
        let above = ui.pick(inner.row(54.0, 82.0), inner.row(98.0, 96.0));
        ui.frame.paragraph(above, &note, BODY.colored(DIM));
        let is_too_long =
            self.show_code(ui, app, above.row(above.h + 4.0, ui.pick(168.0, 220.0)), &parcel);
        self.buttons(ui, app, inner.strip(Edge::Bottom, 0.0, ui.finger(52.0)), parcel, is_too_long);
    }

    /// What is sent, as it has been chosen.
    fn parcel(&self) -> Option<Export> {
        let unsigned = |level: &Level| {
            let (author, remix_of) = (String::new(), String::new());
            level.clone().with_texts(Texts { author, remix_of, ..level.texts().clone() })
        };
        Some(match self.variants[self.chosen].parcel.clone()? {
            Export::Level(level) if self.is_signed == Some(false) => {
                Export::Level(unsigned(&level))
            }
            Export::Replay(run) if self.is_signed == Some(false) => {
                Export::Replay(Replay { setup: unsigned(run.setup.plain_level()?).into(), ..run })
            }
            signed => signed,
        })
    }

    /// Copies and shows the code of `parcel` on `sheet`, and says whether a file would serve better.
    fn show_code(&mut self, ui: &mut Ui, app: &App, sheet: Area, parcel: &Export) -> bool {
        let lang = ui.lang;
        let code = self.code.get_or_insert_with(|| {
            let code = app.link_or_code(ui.system, code_of(parcel)?);
            let is_copied = ui.system.copy(&code);
            Ok((code, is_copied))
        });
        ui.frame.block(sheet, RADIUS, BACKGROUND);
        if let Ok((code, _)) = code {
            ui.frame.code(sheet.grown(-12.0), code, SMALL.colored(TEXT));
        }
        let (status, color) = match code {
            Ok((code, true)) if code.len() > CHAT_MESSAGE => {
                (lang.copied_long_code(code.len()), GOLD)
            }
            Ok((code, true)) => (lang.copied_code(code.len()), GREEN),
            Ok((_, false)) => (lang.could_not_copy(), PINK),
            Err(problem) => (problem.say(lang), PINK),
        };
        ui.frame.text(sheet.row(sheet.h + 12.0, 30.0), &status, BODY.colored(color));
        color != GREEN
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        row: Area,
        parcel: Export,
        needs_a_file: bool,
    ) {
        let (lang, left) = (ui.lang, ui.pick(248.0, 320.0));
        if let Some(is_signed) = self.is_signed {
            let label = if is_signed { lang.leave_out_author() } else { lang.name_the_author() };
            if ui.button("signed", row.column(0.0, left - 12.0), label) {
                (self.is_signed, self.code) = (Some(!is_signed), None);
            }
        }
        let buttons = [
            Button::new("file", lang.export_file()).primary_if(needs_a_file),
            Button::new("copy", lang.copy_again()),
            Button::new("close", lang.close()).primary_if(!needs_a_file),
        ];
        let [file, copy, close] = ui.buttons(row.column(left, row.w - left), Fit::Fill, buttons);
        if file {
            app.request_all([Request::Back, Request::Do(FileAction::Export(parcel))]);
        } else if copy || ui.shortcut('c') {
            self.code = None;
        } else if close {
            app.request(Request::Back);
        }
    }
}

fn code_of(parcel: &Export) -> Result<String, Problem> {
    match parcel {
        Export::Level(level) => Ok(write_code(level, None)),
        Export::Replay(run) => Ok(write_code(
            run.setup.plain_level().ok_or(Problem::RunDamaged)?,
            Some(&Proof::of(run)),
        )),
        Export::Pack(pack) => write_pack_code(pack),
    }
}

/// Says whom `parcel` names as its author, if anyone.
fn signature(lang: Lang, parcel: &Export) -> String {
    let author = match parcel {
        Export::Level(level) => level.credits().0,
        Export::Replay(run) => run.setup.plain_level().map_or("", |level| level.credits().0),
        Export::Pack(pack) => &pack.author,
    };
    if author.is_empty() { String::new() } else { lang.author_goes(author) }
}

/// Copies the player's best run of `level` under these rules and among so many players, and says so.
/// That of a Daily level follows a line with its `day` and the result.
pub fn send_best_run(
    ui: &Ui,
    app: &mut App,
    level: &Level,
    (rules, players): (Rules, Players),
    day: Option<NaiveDate>,
) {
    let (lang, key) = (ui.lang, level.record_key(rules, players));
    let best = app.files.profile().best_replay(key);
    let Some(run) = app.checked(best) else { return };
    let line = day.zip(app.files.player().record(key)).map(|(day, record)| {
        let figures = words::figures(lang, record.score, record.effort.map(|effort| effort.ticks));
        lang.daily_line(&day.to_string(), &"★".repeat(record.stars.count().into()), &figures) + "\n"
    });
    // A share code holds only a run under the usual rules. A replay's text can be pasted just the same.
    let (text, news) = if rules == Rules::Usual {
        // The name on the code is the player's of today, not that of the day of the run.
        let run = Replay { author: app.files.profile().author(), ..run };
        let code = app.link_or_code(ui.system, write_code(level, Some(&Proof::of(&run))));
        (line.unwrap_or_default() + &code, lang.copied_run(&words::author_name(lang, &run.author)))
    } else {
        (write_replay(&run), lang.copied_replay())
    };
    app.request(Request::Toast(if ui.system.copy(&text) { news } else { lang.could_not_copy() }));
}

/// The player's best run of `level` among so many `players`, if it is a win.
pub fn best_win(app: &App, level: &Level, players: Players) -> Option<Replay> {
    let key = level.fingerprint().played_by(players);
    app.files.player().record(key).filter(|record| record.won)?;
    app.files.profile().best_replay(key).ok()
}
