//! How a card of the level pages looks.

use super::actions;
use super::shelf::{Card, Subject};
use crate::file_manager::{Draft, Record};
use crate::lang::words::{self, clock_text};
use crate::run::Level;
use crate::ui::{Id, Response, Ui};
use crate::view::ricochet::Palette;
use crate::view::theme::{BACKGROUND, DIM, GOLD, GREEN, LABEL, PANEL, PINK, SMALL, TEXT, VEIL};
use crate::view::{Area, Frame, Layer, icons, pos, preview};
use crate::widget::App;

impl Card {
    /// Only the `selected` card shows its buttons.
    pub fn show(
        &self,
        ui: &mut Ui,
        app: &mut App,
        id: Id,
        area: Area,
        selected: bool,
        thumbnails: &mut Thumbnails,
    ) -> Response {
        let picture = area.inset(10.0, 0.0).row(10.0, 137.0);
        let has_buttons = selected && actions::has_buttons(self);
        let strip = picture.column(picture.w - 224.0, 220.0).row(4.0, 31.0);
        // The buttons lie on the card, and a click on one of them is not a click on the card.
        let over_buttons = ui.pointer.take_if(|pointer| has_buttons && strip.contains(*pointer));
        let response = ui.clickable(id, area);
        ui.pointer = ui.pointer.or(over_buttons);

        ui.frame.block(area, 12.0, PANEL);
        match &self.level {
            Some(level) => thumbnails.draw(&mut ui.frame, level, self.palette, picture),
            None => ui.frame.block(picture, 0.0, BACKGROUND),
        }
        let locked = matches!(self.subject, Subject::Locked);
        if locked {
            ui.frame.block(picture, 0.0, VEIL);
            ui.frame.figure(icons::lock(DIM), picture.center().pose());
        }
        let text = area.inset(16.0, 0.0);
        ui.frame.elided(
            text.row(154.0, 34.0),
            &self.title,
            LABEL.colored(if locked { DIM } else { TEXT }),
        );
        self.status(ui, app, text.row(194.0, 36.0), picture);
        if response.focused {
            ui.focus_ring(area, GREEN);
        }
        if has_buttons {
            actions::show_buttons(ui, app, self, id, strip);
        }
        response
    }

    fn status(&self, ui: &mut Ui, app: &App, row: Area, picture: Area) {
        let lang = ui.lang;
        let (words, color) = match (&self.subject, &self.level) {
            (Subject::Pack(count), _) => (lang.level_count(*count), DIM),
            (Subject::Draft(Draft { edits: Some(_), .. }), _) => (lang.unsaved_changes(), GOLD),
            (Subject::Draft(_), _) => (lang.draft(), GOLD),
            (_, Some(level)) if level.faults().is_empty() => {
                return record(ui, app, row, picture, level);
            }
            (_, Some(_)) => (lang.needs_mending(), PINK),
            (_, None) => return,
        };
        ui.frame.text(row, &words, SMALL.colored(color));
    }
}

/// The player's stars and best score, and over the `picture` a friend's if that is better.
fn record(ui: &mut Ui, app: &App, row: Area, picture: Area, level: &Level) {
    let (lang, player, fingerprint) = (ui.lang, app.files.player(), level.fingerprint());
    let (own, rival) = (player.record(fingerprint), player.rival(fingerprint));
    let figures = |record: Record| {
        let time = record.effort.map(|effort| format!(" · {}", clock_text(effort.ticks)));
        format!("{}{}", record.score, time.unwrap_or_default())
    };
    if level.mode().has_stars() {
        let stars = own.map(|record| record.stars).unwrap_or_default();
        icons::rating(&mut ui.frame, pos(row.x + 38.0, row.center().y), 12.0, stars);
    } else if own.is_some_and(|record| record.won) {
        ui.frame.figure(icons::check(GREEN), pos(row.x + 12.0, row.center().y).pose());
    } else if own.is_none() {
        ui.frame.text(row, &words::stated_difficulty(lang, level), SMALL);
    }
    if let Some(own) = own.filter(|record| record.score > 0) {
        ui.frame.elided(row.column(80.0, row.w - 80.0), &lang.best(&figures(own)), SMALL.right());
    }
    if let Some(rival) = rival.filter(|rival| rival.beats(own.as_ref())) {
        let ribbon = picture.row(picture.h - 26.0, 26.0);
        ui.frame.block(ribbon, 0.0, VEIL);
        let words = lang.to_beat(&figures(rival));
        ui.frame.elided(ribbon, &words, SMALL.colored(GOLD).centered());
    }
}

/// The pictures of the cards on show, each painted once.
#[derive(Default)]
pub struct Thumbnails(Vec<(Level, Palette, Layer)>);

impl Thumbnails {
    pub fn keep_only(&mut self, cards: &[Card]) {
        self.0.retain(|(level, ..)| cards.iter().any(|card| card.level.as_ref() == Some(level)));
    }

    fn draw(&mut self, frame: &mut Frame, level: &Level, palette: Palette, area: Area) {
        if let Some((.., layer)) = self.0.iter().find(|(l, p, _)| (l, *p) == (level, palette)) {
            return frame.layer(layer, area.top_left());
        }
        let (mut layer, whole) = (Layer::new(pos(area.w, area.h)), area.moved(-area.x, -area.y));
        frame.onto(&mut layer, |frame| {
            frame.block(whole, 0.0, BACKGROUND);
            preview(frame, level, whole, palette);
        });
        frame.layer(&layer, area.top_left());
        self.0.push((level.clone(), palette, layer));
    }
}
