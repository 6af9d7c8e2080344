//! What is sent of a level, a run or a pack, and the text that goes to the clipboard for it.

use crate::classic::Rules;
use crate::file_manager::format::{Problem, write_code, write_pack_code, write_run};
use crate::file_manager::{Export, Record};
use crate::game::Stars;
use crate::lang::{Lang, Say, words};
use crate::run::{Level, Mode, Replay};
use crate::seat::Players;
use crate::series::RecipeKind;
use crate::texts::Texts;
use crate::ui::{System, Ui};
use crate::widget::{App, Request};
use chrono::NaiveDate;

#[derive(Clone)]
pub struct Parcel {
    pub contents: Export,
    /// How its run came out. Where that is not given, it is a win.
    pub result: Option<Record>,
    /// The day whose Daily level it is.
    pub day: Option<NaiveDate>,
}

impl From<Export> for Parcel {
    fn from(contents: Export) -> Self {
        Self { contents, result: None, day: None }
    }
}

impl Parcel {
    /// A line that says what it is, and its code or its link.
    pub fn message(&self, app: &App, system: &dyn System) -> Result<String, Problem> {
        let is_won = self.result.is_none_or(|result| result.won);
        let code = match &self.contents {
            Export::Level(level) => write_code(level, None),
            Export::Replay(run) => write_run(run, is_won),
            Export::Pack(pack) => write_pack_code(pack)?,
        };
        Ok(format!("{}\n{}", self.line(app.lang), app.link_or_code(system, code)))
    }

    fn line(&self, lang: Lang) -> String {
        let stars = |stars: Stars| "★".repeat(stars.count().into());
        match (&self.contents, self.result, self.day) {
            (Export::Level(level), ..) => lang.line_of_a_level(&words::level_name(lang, level)),
            (Export::Replay(run), None, _) => lang.line_of_a_level(&words::title(lang, &run.setup)),
            (Export::Replay(run), Some(result), Some(day)) => daily_line(lang, day, run, result),
            (Export::Replay(run), Some(result), None)
                if !result.won || run.setup.mode() == Mode::Versus =>
            {
                let players = words::author_names(lang, run.authors().cloned());
                lang.line_of_a_replay(&words::title(lang, &run.setup), &players)
            }
            (Export::Replay(run), Some(result), None) => {
                let (name, player) =
                    (words::title(lang, &run.setup), words::author_name(lang, &run.author));
                lang.line_of_a_run(
                    &name,
                    &player,
                    format!("{} {}", stars(result.stars), result.say(lang)).trim(),
                )
            }
            (Export::Pack(pack), ..) => lang.line_of_a_pack(&pack.name, pack.levels.len()),
        }
    }

    /// The same, where the level names no author.
    pub fn unsigned(self) -> Self {
        let unsigned = |level: &Level| {
            let (author, remix_of) = (String::new(), String::new());
            level.clone().with_texts(Texts { author, remix_of, ..level.texts().clone() })
        };
        let contents = match self.contents {
            Export::Level(level) => Export::Level(unsigned(&level)),
            Export::Replay(run) => {
                let setup =
                    run.setup.plain_level().map_or(run.setup.clone(), |it| unsigned(it).into());
                Export::Replay(Replay { setup, ..run })
            }
            other => other,
        };
        Self { contents, ..self }
    }

    /// Says whom it names as its author, if anyone.
    pub fn signature(&self, lang: Lang) -> String {
        let author = match &self.contents {
            Export::Level(level) => level.credits().0.to_owned(),
            Export::Replay(run) => {
                run.setup.level().map_or(String::new(), |level| level.credits().0.to_owned())
            }
            Export::Pack(pack) => pack.author.clone(),
        };
        if author.is_empty() { author } else { lang.author_goes(&author) }
    }
}

/// The `result` of a Daily, for a chat. It leaves out the level's name and its score, which would
/// tell a friend something of it.
fn daily_line(lang: Lang, day: NaiveDate, run: &Replay, result: Record) -> String {
    let kind = run.setup.plain_level().and_then(RecipeKind::of_level).map(|kind| kind.name(lang));
    let earned = usize::from(result.stars.count());
    let stars = "★".repeat(earned) + &"☆".repeat(3 - earned);
    let effort = result.effort.map(|it| words::effort(lang, it.shots, it.ticks));
    let effort = effort.map(|it| words::marked(lang, it, result.is_assisted));
    let facts = [Some(day.to_string()), kind, Some(stars), effort];
    lang.daily_line(&Vec::from_iter(facts.into_iter().flatten()).join(" · "))
}

/// Copies the player's best run of `level` under these rules and among so many players, and says so.
/// That of a Daily level names its `day`.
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
    // The name on the code is the player's of today, not that of the day of the run.
    let run = Replay { author: app.files.profile().author(), ..run };
    let news = if rules == Rules::Usual {
        lang.copied_run(&words::author_name(lang, &run.author))
    } else {
        lang.copied_replay()
    };
    let parcel =
        Parcel { contents: Export::Replay(run), result: app.files.player().record(key), day };
    let is_copied = parcel.message(app, ui.system).is_ok_and(|text| ui.system.copy(&text));
    app.request(Request::Toast(if is_copied { news } else { lang.could_not_copy() }));
}

/// The player's best run of `level` among so many `players`, if it is a win.
pub fn best_win(app: &App, level: &Level, players: Players) -> Option<Replay> {
    let key = level.fingerprint().played_by(players);
    app.files.player().record(key).filter(|record| record.won)?;
    app.files.profile().best_replay(key).ok()
}
