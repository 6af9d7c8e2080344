//! How a card of the level pages looks.

use super::actions;
use super::shelf::{Card, Shelf, Subject};
use crate::classic::Rules;
use crate::file_manager::Draft;
use crate::lang::{Say, words};
use crate::run::Level;
use crate::series::{Medal, Standings, stars_in, wins_in};
use crate::ui::{FINGER, Id, Response, Ui};
use crate::view::theme::{
    BACKGROUND, DIM, GOLD, GREEN, LABEL, PANEL, PINK, SEAT_PAINTS, SMALL, TEXT, VEIL,
};
use crate::view::{Area, Edge, icons, pos};
use crate::widget::options::PlayOptions;
use crate::widget::pages::packs;
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, score_table};

/// The room under the picture: the title, two lines of records, and the buttons in the place of
/// the second. The Large layout has one line of records, and its one button beside the picture.
const TEXT_HEIGHT: f32 = 106.0;
const LARGE_TEXT_HEIGHT: f32 = 72.0;

impl Card {
    /// In the normal layout, only one card of a page `has_buttons`.
    pub fn show(
        &self,
        ui: &mut Ui,
        app: &mut App,
        id: Id,
        area: Area,
        has_buttons: bool,
        thumbnail: &mut Thumbnail,
    ) -> Response {
        let has_buttons = has_buttons && !matches!(self.subject, Subject::Unreadable(..));
        let height = ui.pick(TEXT_HEIGHT, LARGE_TEXT_HEIGHT);
        let top = area.inset(6.0, 0.0).row(6.0, area.h - height - 6.0);
        let text = area.inset(14.0, 0.0).row(area.h - height, height);
        let strip =
            ui.pick(text.inset(-6.0, 0.0).row(67.0, 32.0), top.strip(Edge::Right, 0.0, FINGER));
        let beside = if has_buttons && ui.is_large() { FINGER + 6.0 } else { 0.0 };
        let picture = top.column(0.0, top.w - beside);
        // The buttons lie on the card, and a click on one of them is not a click on the card.
        let over_buttons = ui.pointer.take_if(|pointer| has_buttons && strip.contains(*pointer));
        let response = ui.clickable(id, area.column(0.0, area.w - beside));
        ui.pointer = ui.pointer.or(over_buttons);

        ui.frame.block(area, 12.0, PANEL);
        match &self.level {
            Some(level) => thumbnail.show(&mut ui.frame, picture, level),
            None => ui.frame.block(picture, 0.0, BACKGROUND),
        }
        let locked = matches!(self.subject, Subject::Locked(_));
        if locked {
            ui.frame.block(picture, 0.0, VEIL.faded(0.85));
            ui.frame.figure(icons::lock(TEXT), picture.center().pose());
        }
        ui.frame.round_off(picture, PANEL);
        self.badge(ui, picture);

        let marks = self.status(ui, app, text, has_buttons || ui.is_large());
        let style = LABEL.colored(if locked { DIM } else { TEXT });
        let line = text.row(4.0, 32.0).column(0.0, text.w - marks);
        let title = match self.subject {
            Subject::Pack(id) => packs::title(&ui.frame, &app.files.library, id, line.w, style),
            _ => ui.frame.shortened(&self.title, line.w, style),
        };
        ui.frame.text(line, &title, style);
        if response.focused {
            ui.focus_ring(area, GREEN);
        }
        if has_buttons {
            actions::show_buttons(ui, app, self, id, strip);
        }
        response
    }

    /// Says on the `picture` whose it is: the player's in green, a friend's in blue.
    fn badge(&self, ui: &mut Ui, picture: Area) {
        let is_listed = matches!(self.subject, Subject::Listed(..) | Subject::Locked(_));
        // The Large layout has room for the author alone. More tells the rest.
        let author = self.level.as_ref().map(|level| level.credits().0).filter(|author| {
            ui.is_large() && !author.is_empty() && !matches!(self.subject, Subject::Pack(_))
        });
        let credits =
            author.map_or_else(|| self.credits.clone(), |author| ui.lang.by_author(author));
        let (text, color) = match credits.as_str() {
            "" if is_listed => return,
            credits if is_listed => (credits.to_owned(), TEXT),
            "" if self.is_own => (ui.lang.your_own(), GREEN),
            "" => (ui.lang.a_friends(), SEAT_PAINTS[1]),
            credits => (credits.to_owned(), if self.is_own { GREEN } else { SEAT_PAINTS[1] }),
        };
        let text = ui.frame.shortened(&text, picture.w - 26.0, SMALL);
        let badge = picture
            .strip(Edge::Bottom, 5.0, ui.pick(24.0, 32.0))
            .column(5.0, ui.frame.width(&text, SMALL) + 16.0);
        ui.frame.block(badge, 8.0, PANEL);
        ui.frame.text(badge, &text, SMALL.colored(color).centered());
    }

    /// Gives the width that it has taken at the end of the title's line.
    fn status(&self, ui: &mut Ui, app: &App, text: Area, has_one_line: bool) -> f32 {
        let lang = ui.lang;
        let (words, color) = match (&self.subject, &self.level) {
            (&Subject::Pack(id), _) => {
                let levels = Shelf::Pack(id).levels(&app.files);
                let stars = stars_in(app.files.player(), levels, self.options.level_players);
                let wins = wins_in(app.files.player(), levels);
                if stars.most > 0 {
                    let style = SMALL.colored(GOLD).right();
                    ui.frame.text(text.row(36.0, 28.0), &format!("★ {stars}"), style);
                }
                (lang.levels_won(wins.earned, wins.most), DIM)
            }
            (Subject::Locked(_), _) | (_, None) => return 0.0,
            (Subject::Draft(Draft { edits: Some(_), .. }), _) => (lang.unsaved_changes(), GOLD),
            (Subject::Draft(_), _) => (lang.draft(), GOLD),
            (_, Some(level)) if level.faults().is_empty() => {
                return records(ui, app, text, level, self.options, has_one_line);
            }
            (_, Some(_)) => (lang.needs_mending(), PINK),
        };
        ui.frame.text(text.row(36.0, 28.0), &words, SMALL.colored(color));
        0.0
    }
}

/// The player's stars, medals and best run, and a rival's if that is better.
fn records(
    ui: &mut Ui,
    app: &App,
    text: Area,
    level: &Level,
    options: PlayOptions,
    has_one_line: bool,
) -> f32 {
    let (lang, standings) = (ui.lang, Standings::of(&app.files, options.record_key(level)));
    let own = app.files.player().record(options.record_key(level));
    let (line, corner) = (text.row(36.0, 28.0), pos(text.right(), text.y + 20.0));

    let medals = Medal::all_of(level);
    let earned = Medal::earned(app.files.player(), level, options.players(level.kind()));
    for (from_right, &medal) in (0u8..).zip(medals.iter().rev()) {
        let at = pos(line.right() - 11.0 - 24.0 * f32::from(from_right), line.center().y);
        let picture = score_table::medal_picture(medal, earned.contains(&medal));
        ui.frame.figure(picture, at.pose().scaled(0.72));
    }
    let words = match own {
        Some(own) => lang.best(&own.say(lang)),
        None if options.stage_rules == Rules::Usual => words::stated_difficulty(lang, level),
        None => String::new(),
    };
    let to_beat = standings.rival().map(|rival| {
        let name = ui.frame.shortened(
            &words::author_name(lang, &rival.author),
            ui.pick(64.0, 80.0),
            SMALL,
        );
        lang.to_beat(&name, &rival.record.say(lang))
    });
    let first_line = line.column(0.0, line.w - 24.0 * medals.len() as f32);
    match to_beat {
        Some(to_beat) if has_one_line && !own.is_some_and(|it| it.is_assisted) => {
            ui.frame.elided(first_line, &to_beat, SMALL.colored(GOLD))
        }
        _ => {
            ui.frame.elided(first_line, &words, SMALL);
            let second_line = text.row(68.0, 28.0);
            let to_beat = to_beat.filter(|_| !has_one_line).unwrap_or_default();
            ui.frame.elided(second_line, &to_beat, SMALL.colored(GOLD));
        }
    }
    if level.kind().has_stars() {
        let stars = own.map(|it| it.stars).unwrap_or_default();
        icons::rating(&mut ui.frame, corner - pos(35.0, 0.0), 11.0, stars);
        return 76.0;
    }
    if own.is_some_and(|record| record.won) {
        ui.frame.figure(icons::check(GREEN), (corner - pos(12.0, 0.0)).pose());
    }
    28.0
}
