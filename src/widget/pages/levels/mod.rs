//! Choosing what to play, a chapter or eight cards a page: the original's `look_up_pages`.

mod actions;
mod card;
mod chapters;
mod shelf;

use crate::campaign::{self, Campaign, Chapter, Count, Playlist};
use crate::editor;
use crate::file_manager::FileManager;
use crate::input::{Arrow, Intent};
use crate::lang::words;
use crate::run::{Level, Mode};
use crate::seat::Players;
use crate::ui::{Button, FOOTER, Fit, HEADER, Id, Pass, Ui, choice};
use crate::view::theme::{BODY, BUTTON, DIM, GOLD, LABEL, SMALL};
use crate::view::{Area, Edge, Still, icons, pos};
use crate::widget::form::Purpose;
use crate::widget::{App, Form, Request};
use shelf::{Card, Shelf};

const BODY_AREA: Area = Area::new(40.0, 92.0, 1200.0, 540.0);
/// The width of the list of chapters.
const CHAPTERS: f32 = 196.0;
const GAP: f32 = 16.0;

/// What the player would play next in `mode`, on the shelf that its level pages open on.
pub fn onward(files: &FileManager, mode: Mode) -> Playlist {
    let shelf = Shelf::home(files, mode);
    let index = shelf.next_to_win(files);
    match shelf.levels(files).get(index) {
        Some(level) if level.faults().is_empty() => shelf.playlist(files, index),
        _ => Campaign::of(files, mode).onward(),
    }
}

/// Chooses between one player and two for Classic.
pub fn players_chooser(ui: &mut Ui, app: &mut App, area: Area) {
    let (name, all) = (words::players(ui.lang, app.players), [Players::One, Players::Two]);
    ui.frame.outline(area.grown(2.0), 12.0, 2.0, BUTTON);
    app.players = choice(ui, "players", area, &name, &all, app.players).unwrap_or(app.players);
}

pub struct Levels {
    mode: Mode,
    shelf: Shelf,
    /// The card that was last focused, counted over all pages. Its page is the one on show.
    selected: usize,
    /// Whether the focus should move to the selected card.
    refocus: bool,
    /// How many levels of the campaign were open when the page was last seen.
    open: usize,
    /// One for each place on the page.
    thumbnails: [Still<Level>; 8],
}

impl Levels {
    pub fn new(mode: Mode, files: &FileManager) -> Self {
        let shelf = Shelf::home(files, mode);
        Self {
            mode,
            selected: shelf.next_to_win(files),
            shelf,
            refocus: true,
            open: Campaign::of(files, mode).open_levels(),
            thumbnails: Default::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.follow_progress(&app.files);
        let count = self.shelf.count(&app.files);
        self.selected = self.selected.min(count.saturating_sub(1));
        let a_page = 2 * self.shelf.columns();
        let page = self.selected / a_page;
        let on_page = page * a_page..count.min((page + 1) * a_page);
        let cards: Vec<Card> =
            on_page.filter_map(|index| self.shelf.card(&app.files, ui.lang, index)).collect();
        self.grid(ui, app, &cards, page, count);
        if let Shelf::Campaign(mode) = self.shelf
            && let Some(chapter) =
                chapters::show(ui, app, mode, Chapter(page), BODY_AREA.column(0.0, CHAPTERS))
        {
            self.turn_to(self.shelf.clone(), chapter.levels(count).start);
        }
        self.header(ui, app, &cards);
        self.footer(ui, app);
        if cards.iter().any(|card| card.has_coop() == Some(false)) {
            super::rules::chooser(ui, app, FOOTER.column(250.0, 210.0).row(-7.0, 28.0));
        }
        let turned_to = ui.pager(FOOTER.center(), page, count.div_ceil(a_page));
        if turned_to != page {
            // A keyboard follows the cards; a pointer stays on the arrow to click it again.
            (self.selected, self.refocus) =
                (turned_to * a_page, !ui.pointer.is_some_and(|at| FOOTER.contains(at)));
        }
        if ui.shortcut('v') {
            app.request(Request::Paste(ui.host.paste()));
        }
    }

    /// After a win, the selection moves on to what is next.
    fn follow_progress(&mut self, files: &FileManager) {
        let open = Campaign::of(files, self.mode).open_levels();
        if std::mem::replace(&mut self.open, open) != open
            && self.shelf == Shelf::Campaign(self.mode)
        {
            self.turn_to(self.shelf.clone(), self.shelf.next_to_win(files));
        }
    }

    fn turn_to(&mut self, shelf: Shelf, selected: usize) {
        (self.shelf, self.selected, self.refocus) = (shelf, selected, true);
    }

    fn grid(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card], page: usize, count: usize) {
        let (columns, is_campaign) =
            (self.shelf.columns(), matches!(self.shelf, Shelf::Campaign(_)));
        let (a_page, indent) = (2 * columns, if is_campaign { CHAPTERS + GAP } else { 0.0 });
        let (grid, height) =
            (BODY_AREA.column(indent, BODY_AREA.w - indent), (BODY_AREA.h - GAP) / 2.0);
        let (refocus, selected) = (std::mem::take(&mut self.refocus), self.selected);
        if refocus && !cards.is_empty() {
            ui.focus.blur();
        }
        for (slot, card) in cards.iter().enumerate() {
            let (index, id) = (page * a_page + slot, Id::from(("card", slot)));
            if refocus && index == selected {
                ui.focus.give_to(id);
            }
            let area = grid.row((height + GAP) * (slot / columns) as f32, height).split(
                slot % columns,
                columns,
                GAP,
            );
            let response =
                card.show(ui, app, id, area, index == selected, &mut self.thumbnails[slot]);
            if response.focused && !self.refocus {
                self.selected = index;
                self.step_off_the_page(ui, slot, count);
            }
            match (response.clicked, card.pack()) {
                (true, Some(pack)) => self.turn_to(pack, 0),
                (true, None) => actions::open(app, card),
                (false, _) => {}
            }
        }
        if cards.is_empty() {
            let words = if self.shelf == Shelf::Mine {
                ui.lang.no_levels_yet()
            } else {
                ui.lang.no_packs_yet()
            };
            ui.frame.paragraph(
                BODY_AREA.inset(220.0, 190.0),
                &words,
                LABEL.colored(DIM).centered(),
            );
        }
        if self.refocus && ui.pass == Pass::Frame {
            ui.animate();
        }
    }

    /// An arrow key at the edge of the grid turns the page.
    fn step_off_the_page(&mut self, ui: &mut Ui, slot: usize, count: usize) {
        let (columns, a_page) = (self.shelf.columns(), 2 * self.shelf.columns());
        let (column, index, jump) = (slot % columns, self.selected, columns + 1);
        let has_next = index - slot + a_page < count;
        if column == columns - 1 && has_next && ui.wants(Intent::Move(Arrow::Right)) {
            self.turn_to(self.shelf.clone(), (index + jump).min(count - 1));
        } else if column == 0 && index >= a_page && ui.wants(Intent::Move(Arrow::Left)) {
            self.turn_to(self.shelf.clone(), index - jump);
        }
    }

    fn header(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let lang = ui.lang;
        if let Shelf::Pack(name) = self.shelf.clone() {
            if ui.header(&name) || ui.wants(Intent::Back) {
                let index = app.files.library.packs().iter().position(|pack| pack.name == name);
                self.turn_to(Shelf::Packs, index.unwrap_or(0));
            }
        } else if ui.header(&words::of_mode(lang, self.mode).name) {
            app.request(Request::Back);
        }
        let shelves = [Shelf::Campaign(self.mode), Shelf::Mine, Shelf::Packs];
        let current = shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(2);
        if let Some(tab) = ui.tabs(&[lang.campaign(), lang.my_levels(), lang.packs()], current) {
            self.turn_to(shelves[tab].clone(), shelves[tab].next_to_win(&app.files));
        }
        self.corner(ui, app, cards);
    }

    /// Who plays, for whichever modes are on the page, and the stars where there is room.
    fn corner(&self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let (lang, mut corner) = (ui.lang, HEADER.column(HEADER.w - 320.0, 320.0));
        let has_stages = cards.iter().any(|card| card.has_coop() == Some(false));
        if has_stages {
            let area = corner.strip(Edge::Right, 0.0, 170.0);
            players_chooser(ui, app, area);
            corner.w -= area.w + 12.0;
        }
        if cards.iter().any(|card| card.has_coop() == Some(true)) {
            let label = app
                .coop_seats(Mode::Ricochet)
                .map_or_else(|| lang.coop(), |seats| lang.coop_of(seats.len()));
            let button = Button::new("coop", label).chosen(app.is_coop);
            let width = button.width(&ui.frame);
            if ui.buttons(corner, Fit::Right, [button]) == [true] || ui.letter('c') {
                app.request(Request::Coop);
            }
            corner.w -= width + 20.0;
        }
        if let Some(stars) = self.stars(app).filter(|_| !has_stages) {
            let text = stars.to_string();
            let at = pos(corner.right() - ui.frame.width(&text, LABEL) - 22.0, corner.center().y);
            ui.frame.figure(icons::star(14.0, GOLD), at.pose());
            ui.frame.text(corner, &text, LABEL.right());
        }
    }

    /// The stars that the player has on this shelf, and the most that there are.
    fn stars(&self, app: &App) -> Option<Count> {
        let (files, players) = (&app.files, app.players_in(Mode::Ricochet));
        Some(campaign::stars_in(files.player(), self.shelf.levels(files), players))
            .filter(|stars| stars.most > 0)
    }

    fn footer(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, left) = (ui.lang, FOOTER.column(0.0, 470.0));
        let caption = match self.shelf {
            Shelf::Campaign(mode) if mode.is_one_long_game() => {
                lang.best_total(app.files.player().classic_total(app.rules, app.players))
            }
            Shelf::Campaign(mode) => lang.medal_count(
                &campaign::medals_in(
                    app.files.player(),
                    self.shelf.levels(&app.files),
                    app.players_in(mode),
                )
                .to_string(),
            ),
            _ => String::new(),
        };
        ui.frame.text(left.row(-6.0, 28.0), &caption, BODY);
        ui.frame.text(left.row(24.0, 24.0), &lang.level_page_keys(), SMALL);
        let mut buttons = vec![
            Button::new("new", words::of_mode(lang, self.mode).new_level),
            Button::new("import", lang.import()),
        ];
        if self.mode.is_one_long_game() {
            buttons.push(Button::new("arcade", lang.arcade()).chosen(true));
        }
        match ui.button_list(FOOTER, Fit::Right, buttons).or(ui.letter('n').then_some(0)) {
            Some(0) => app.request(Request::Design(editor::blank(self.mode))),
            Some(1) => app.request(Request::Fill(Form::new(Purpose::Import, ""))),
            Some(_) => app.request(Request::Arcade),
            None => {}
        }
    }
}
