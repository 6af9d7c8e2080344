//! One card of the level pages: where it comes from, and how it looks.

use super::actions;
use crate::file_manager::{CustomId, Draft, FileManager, Record};
use crate::lang::Say;
use crate::run::{Level, Mode};
use crate::view::ricochet::Palette;
use crate::view::theme::{BACKGROUND, DIM, GOLD, GREEN, LABEL, PANEL, PINK, SMALL, TEXT, VEIL};
use crate::view::{Area, Frame, Layer, clock_text, icons, pos, preview};
use crate::widget::focus::Response;
use crate::widget::pages::{Origin, Outing};
use crate::widget::{Ui, words};
use std::rc::Rc;

/// The controls of a card: itself and the buttons on it.
pub const CONTROLS: usize = 1 + actions::BUTTONS;

/// A list of cards.
#[derive(Clone, PartialEq)]
pub enum Shelf {
    Campaign(Mode),
    /// The player's drafts and then their levels, the newest first.
    Mine,
    Packs,
    /// The levels of the pack of this name.
    Pack(String),
}

/// What a card stands for.
pub enum Source {
    /// A level of a campaign or a pack.
    Listed(Outing),
    /// A level of the campaign that is not reached yet.
    Locked,
    Custom(CustomId),
    /// A custom level whose code cannot be read, and why.
    Unreadable(CustomId, String),
    Draft(Draft),
    /// A pack, and the number of its levels.
    Pack(usize),
}

pub struct Card {
    pub title: String,
    /// For a pack, its first level.
    pub level: Option<Level>,
    pub source: Source,
    palette: Palette,
}

impl Shelf {
    pub fn count(&self, files: &FileManager) -> usize {
        match self {
            Self::Mine => files.drafts().len() + files.player().customs().len(),
            Self::Packs => files.packs().len(),
            Self::Campaign(_) | Self::Pack(_) => self.levels(files).len(),
        }
    }

    fn levels<'a>(&self, files: &'a FileManager) -> &'a [Level] {
        match self {
            Self::Campaign(mode) => files.campaign(*mode),
            Self::Pack(name) => {
                files.packs().iter().find(|p| p.name == *name).map_or(&[], |p| &p.levels)
            }
            Self::Mine | Self::Packs => &[],
        }
    }

    pub fn card(&self, ui: &Ui, index: usize) -> Option<Card> {
        let (lang, files, palette) = (ui.lang, &*ui.files, Palette::default());
        let card = |level: &Level, source| Card {
            title: words::level_name(lang, level),
            level: Some(level.clone()),
            source,
            palette,
        };
        Some(match self {
            Self::Packs => {
                let pack = files.packs().get(index)?;
                Card {
                    title: pack.name.clone(),
                    ..card(pack.levels.first()?, Source::Pack(pack.levels.len()))
                }
            }
            Self::Mine if index < files.drafts().len() => {
                let draft = &files.drafts()[index];
                card(&draft.level, Source::Draft(draft.clone()))
            }
            Self::Mine => {
                let custom =
                    files.player().customs().iter().nth_back(index - files.drafts().len())?;
                match custom.level() {
                    Ok(level) => card(level, Source::Custom(custom.id())),
                    Err(why) => {
                        let source = Source::Unreadable(custom.id(), why.say(lang));
                        Card { title: lang.unreadable_code(), level: None, source, palette }
                    }
                }
            }
            Self::Campaign(_) | Self::Pack(_) => {
                let levels = self.levels(files);
                let level = levels.get(index)?;
                let (origin, palette) = match self {
                    Self::Campaign(_) => (Origin::Campaign, Palette::of_level(index)),
                    _ => (Origin::Pack, palette),
                };
                let source =
                    if origin == Origin::Campaign && index >= files.open_levels(level.mode()) {
                        Source::Locked
                    } else {
                        let players = ui.session.players;
                        Source::Listed(Outing {
                            levels: Rc::from(levels),
                            index,
                            origin,
                            players,
                            carried_score: 0,
                        })
                    };
                let title = format!("{}  {}", index + 1, words::level_name(lang, level));
                Card { title, palette, ..card(level, source) }
            }
        })
    }
}

impl Card {
    pub fn is_stage(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.mode() == Mode::Classic)
    }

    /// The shelf that it opens, if it is a pack.
    pub fn pack(&self) -> Option<Shelf> {
        matches!(self.source, Source::Pack(_)).then(|| Shelf::Pack(self.title.clone()))
    }

    /// Only the `selected` card shows its buttons.
    pub fn show(
        &self,
        ui: &mut Ui,
        area: Area,
        selected: bool,
        thumbnails: &mut Thumbnails,
    ) -> Response {
        let picture = area.inset(10.0, 0.0).row(10.0, 137.0);
        let buttons = actions::buttons(ui, self).filter(|_| selected);
        let strip = picture.column(picture.w - 224.0, 220.0).row(4.0, 31.0);
        // The buttons lie on the card, and a click on one of them is not a click on the card.
        let over_buttons =
            ui.pointer.take_if(|pointer| buttons.is_some() && strip.contains(*pointer));
        let response = ui.clickable(area);
        ui.pointer = ui.pointer.or(over_buttons);

        ui.frame.block(area, 12.0, PANEL);
        match &self.level {
            Some(level) => thumbnails.draw(&mut ui.frame, level, self.palette, picture),
            None => ui.frame.block(picture, 0.0, BACKGROUND),
        }
        let locked = matches!(self.source, Source::Locked);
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
        self.status(ui, text.row(194.0, 36.0), picture);
        if response.focused {
            ui.focus_ring(area, GREEN);
        }
        actions::show_buttons(ui, self, buttons, strip);
        response
    }

    fn status(&self, ui: &mut Ui, row: Area, picture: Area) {
        let lang = ui.lang;
        let (words, color) = match (&self.source, &self.level) {
            (Source::Pack(count), _) => (lang.level_count(*count), DIM),
            (Source::Draft(Draft { edits: Some(_), .. }), _) => (lang.unsaved_changes(), GOLD),
            (Source::Draft(_), _) => (lang.draft(), GOLD),
            (_, Some(level)) if level.faults().is_empty() => {
                return record(ui, row, picture, level);
            }
            (_, Some(_)) => (lang.needs_mending(), PINK),
            (_, None) => return,
        };
        ui.frame.text(row, &words, SMALL.colored(color));
    }
}

/// The player's stars and best score, and over the `picture` a friend's if that is better.
fn record(ui: &mut Ui, row: Area, picture: Area, level: &Level) {
    let (lang, player, fingerprint) = (ui.lang, ui.files.player(), level.fingerprint());
    let (own, rival) = (player.record(fingerprint), player.rival(fingerprint));
    let figures = |record: Record| {
        let time = record.effort.map(|effort| format!(" · {}", clock_text(effort.ticks)));
        format!("{}{}", record.score, time.unwrap_or_default())
    };
    if level.mode() == Mode::Ricochet {
        let stars = own.map(|record| record.stars).unwrap_or_default();
        icons::rating(&mut ui.frame, pos(row.x + 38.0, row.center().y), 12.0, stars);
    } else if own.is_some_and(|record| record.won) {
        ui.frame.figure(icons::check(GREEN), pos(row.x + 12.0, row.center().y).pose());
    } else if let (Level::Classic(stage), None) = (level, own) {
        ui.frame.text(row, &format!("{} {}", lang.pressure(), stage.pressure), SMALL);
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
