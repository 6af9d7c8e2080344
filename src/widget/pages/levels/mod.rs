//! Choosing what to play, a chapter or eight cards a page: the original's `look_up_pages`.

mod actions;
mod bars;
mod card;
mod chapters;
mod query;
mod shelf;

pub use bars::players_chooser;

use super::packs::Proofs;
use crate::file_manager::{FileManager, PackId};
use crate::input::{Arrow, Intent};
use crate::run::{Level, LevelKind};
use crate::series::{Campaign, Chapter, Playlist};
use crate::ui::{Id, Pass, Ui};
use crate::view::theme::{BACKGROUND, DIM, GREEN, LABEL};
use crate::view::{Area, pos};
use crate::widget::options::PlayOptions;
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Request};
use actions::Action;
use query::Query;
use shelf::{Card, Shelf, Subject};

/// The width of the list of chapters.
const CHAPTERS: f32 = 196.0;
const GAP: f32 = 16.0;

/// What the player would play next in `kind`, on the shelf that its level pages open on.
pub fn onward(files: &FileManager, kind: LevelKind) -> Playlist {
    let shelf = Shelf::home(files, kind);
    let index = shelf.next_to_win(files);
    match shelf.levels(files).get(index) {
        Some(level) if level.faults().is_empty() => shelf.playlist(files, index),
        _ => Playlist::campaign(files, kind, Campaign::of(files, kind).next_to_win()),
    }
}

/// The row of the search.
fn query_row(ui: &Ui) -> Area {
    ui.body().row(0.0, ui.finger(40.0))
}

pub struct Levels {
    pub options: PlayOptions,
    kind: LevelKind,
    shelf: Shelf,
    query: Query,
    /// The pack that a click puts a level into, in place of playing it.
    filling: Option<PackId>,
    /// Whether it was opened by Design, and so offers no campaign.
    is_for_designing: bool,
    /// The card that was last focused, counted over all pages. Its page is the one on show.
    selected: usize,
    /// Whether the focus should move to the selected card.
    refocus: bool,
    /// The shelf that was last seen, and whether each of its levels was open.
    seen: (Shelf, Vec<bool>),
    /// The runs of the pack on show, on their way into its levels' tables.
    proofs: Option<(PackId, Proofs)>,
    /// One for each place on the page.
    thumbnails: [Thumbnail; 8],
}

impl Levels {
    pub fn new(kind: LevelKind, options: PlayOptions, files: &FileManager) -> Self {
        Self::at(Shelf::home(files, kind), kind, options, files)
    }

    /// Opens on the levels of pack `id`.
    pub fn of_pack(id: PackId, options: PlayOptions, files: &FileManager) -> Self {
        let first = Shelf::Pack(id).levels(files).first();
        let kind = first.map(Level::kind).unwrap_or_default();
        Self::at(Shelf::Pack(id), kind, options, files)
    }

    /// Opens on the player's own levels.
    pub fn designing(options: PlayOptions, files: &FileManager) -> Self {
        Self {
            is_for_designing: true,
            ..Self::at(Shelf::Mine, LevelKind::default(), options, files)
        }
    }

    /// For choosing the levels of pack `id`.
    pub fn filling(id: PackId, options: PlayOptions, files: &FileManager) -> Self {
        Self { filling: Some(id), ..Self::at(Shelf::Mine, LevelKind::default(), options, files) }
    }

    fn at(shelf: Shelf, kind: LevelKind, options: PlayOptions, files: &FileManager) -> Self {
        Self {
            options,
            kind,
            shelf,
            query: Query::default(),
            filling: None,
            is_for_designing: false,
            selected: shelf.next_to_win(files),
            refocus: true,
            seen: (shelf, shelf.open_levels(files)),
            proofs: None,
            thumbnails: Default::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.follow_progress(&app.files);
        self.keep_the_packs_runs(ui, app);
        if self.shelf.takes_a_query() && self.query.show(ui, query_row(ui), app.uses_touch()) {
            self.selected = 0;
        }
        let (shelf, lang) = (self.shelf, ui.lang);
        let entries = shelf.entries(&app.files, lang, &self.query);
        let (count, a_page) = (entries.len(), 2 * shelf.columns(ui));
        self.selected = self.selected.min(count.saturating_sub(1));
        let (page, slot) = (self.selected / a_page, self.selected % a_page);
        let on_page = entries.into_iter().skip(page * a_page).take(a_page);
        let cards: Vec<Card> = on_page
            .filter_map(|entry| shelf.card(&app.files, lang, entry, &self.seen.1, self.options))
            .collect();
        match (Action::of_key(ui), cards.get(slot)) {
            (Some(action), Some(card)) => action.carry_out(ui, app, card),
            (Some(_), None) => app.request(Request::Toast(lang.no_card())),
            (None, _) => {}
        }
        self.grid(ui, app, &cards, page, count);
        let (list, footer) = (ui.body().column(0.0, CHAPTERS), ui.footer_row());
        if shelf.has_chapters()
            && !ui.is_large()
            && let Some(chapter) = chapters::show(ui, app, shelf, self.options, Chapter(page), list)
        {
            self.turn_to(shelf, chapter.levels(count).start);
        }
        self.header(ui, app, &cards);
        match self.filling {
            Some(id) => self.footer_of_filling(ui, app, id),
            None => self.footer(ui, app, &cards),
        }
        let turned_to = ui.pager(footer.center(), page, count.div_ceil(a_page));
        if turned_to != page {
            // A keyboard follows the cards; a pointer stays on the arrow to click it again.
            let is_clicked =
                ui.pointer_action().is_some() && ui.pointer.is_some_and(|at| footer.contains(at));
            (self.selected, self.refocus) = (turned_to * a_page, !is_clicked);
        }
        if ui.shortcut('v') {
            app.request(Request::Paste(ui.system.paste()));
        } else if ui.shortcut('f') {
            app.request(Request::Toast(lang.search_is_elsewhere()));
        }
    }

    /// After a win, the selection moves on to what is next.
    fn follow_progress(&mut self, files: &FileManager) {
        let now = (self.shelf, self.shelf.open_levels(files));
        let before = std::mem::replace(&mut self.seen, now);
        if before.0 == self.seen.0 && before.1 != self.seen.1 {
            self.turn_to(self.shelf, self.shelf.next_to_win_from(files, self.selected));
        }
    }

    fn keep_the_packs_runs(&mut self, ui: &mut Ui, app: &mut App) {
        let Shelf::Pack(id) = self.shelf else { return };
        self.proofs.take_if(|(checked, _)| *checked != id);
        let pack = app.files.library.pack(id).filter(|pack| !pack.proofs.is_empty());
        if let Some(pack) = pack.filter(|_| ui.pass == Pass::Frame) {
            let (_, proofs) = self.proofs.get_or_insert_with(|| (id, Proofs::of(pack)));
            proofs.join_next(ui, app);
        }
    }

    fn turn_to(&mut self, shelf: Shelf, selected: usize) {
        (self.shelf, self.selected, self.refocus) = (shelf, selected, true);
    }

    /// The room for the cards. The Large layout has no list of chapters: each is a page anyway.
    fn grid_area(&self, ui: &Ui) -> Area {
        let body = ui.body();
        match self.shelf {
            shelf if shelf.has_chapters() && !ui.is_large() => {
                body.column(CHAPTERS + GAP, body.w - CHAPTERS - GAP)
            }
            Shelf::Campaign(_) | Shelf::Puzzles | Shelf::Pack(_) => body,
            Shelf::Mine | Shelf::Packs => {
                let above = query_row(ui).h + 12.0;
                body.row(above, body.h - above)
            }
        }
    }

    fn grid(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card], page: usize, count: usize) {
        let (grid, columns) = (self.grid_area(ui), self.shelf.columns(ui));

        let (refocus, selected) = (std::mem::take(&mut self.refocus), self.selected);
        if refocus && !cards.is_empty() {
            ui.focus.blur();
        }
        for (slot, card) in cards.iter().enumerate() {
            let (index, id) = (page * 2 * columns + slot, Id::from(("card", slot)));
            if refocus && index == selected {
                ui.focus.give_to(id);
            }
            let area = grid.cell(slot, (columns, 2), GAP);
            // A finger cannot select a card without playing it.
            let has_buttons = (index == selected || ui.is_large()) && self.filling.is_none();
            let response = card.show(ui, app, id, area, has_buttons, &mut self.thumbnails[slot]);
            self.mark_place_in_pack(ui, app, card, area);
            if response.focused && !self.refocus {
                self.selected = index;
                self.step_off_the_page(ui, slot, count);
            }
            match (&card.subject, self.filling) {
                _ if !response.clicked => {}
                (&Subject::Pack(id), _) => {
                    self.turn_to(Shelf::Pack(id), Shelf::Pack(id).next_to_win(&app.files))
                }
                (_, Some(id)) => actions::toggle(app, card, id),
                (_, None) => actions::open(app, card),
            }
        }
        if cards.is_empty() {
            let words = match self.shelf {
                Shelf::Pack(_) => ui.lang.pack_is_empty(),
                _ if self.query.narrows() => ui.lang.nothing_found(),
                Shelf::Mine => ui.lang.no_levels_yet(),
                _ => ui.lang.no_packs_yet(),
            };
            let middle = ui.body().inset(220.0, 190.0).row(0.0, 160.0);
            ui.frame.paragraph(middle, &words, LABEL.colored(DIM).centered());
        }
        if self.refocus && ui.pass == Pass::Frame {
            ui.animate();
        }
    }

    /// While a pack is being filled, the card of each of its levels shows its number there.
    fn mark_place_in_pack(&self, ui: &mut Ui, app: &App, card: &Card, area: Area) {
        let levels = self.filling.map_or(&[][..], |id| Shelf::Pack(id).levels(&app.files));
        let place = levels.iter().position(|level| Some(level) == card.level.as_ref());
        if let Some(index) = place.filter(|_| !matches!(card.subject, Subject::Pack(_))) {
            let mark = Area::around(area.top_left() + pos(40.0, 30.0), 54.0, 34.0);
            ui.frame.block(mark, 17.0, GREEN);
            ui.frame.text(mark, &(index + 1).to_string(), LABEL.colored(BACKGROUND).centered());
        }
    }

    /// An arrow key at the edge of the grid turns the page.
    fn step_off_the_page(&mut self, ui: &mut Ui, slot: usize, count: usize) {
        let (columns, a_page) = (self.shelf.columns(ui), 2 * self.shelf.columns(ui));
        let (column, index, jump) = (slot % columns, self.selected, columns + 1);
        let has_next = index - slot + a_page < count;
        if column == columns - 1 && has_next && ui.wants(Intent::Move(Arrow::Right)) {
            self.turn_to(self.shelf, (index + jump).min(count - 1));
        } else if column == 0 && index >= a_page && ui.wants(Intent::Move(Arrow::Left)) {
            self.turn_to(self.shelf, index - jump);
        }
    }
}
