//! Choosing what to play, eight cards a page: the original's `look_up_pages`.

mod actions;
mod card;
mod shelf;

use crate::campaign::{self, Campaign, Chapter};
use crate::editor;
use crate::file_manager::FileManager;
use crate::input::{Arrow, Intent};
use crate::lang::words;
use crate::run::Mode;
use crate::seat::Players;
use crate::ui::{Button, FOOTER, Fit, HEADER, Id, Pass, Ui, choice};
use crate::view::theme::{BODY, BUTTON, DIM, GOLD, LABEL, SMALL};
use crate::view::{Area, icons, pos};
use crate::widget::form::Purpose;
use crate::widget::{App, Form, Request};
use card::Thumbnails;
use shelf::{Card, Shelf};

const GRID: Area = Area::new(40.0, 104.0, 1200.0, 520.0);
const COLUMNS: usize = 4;
const A_PAGE: usize = 2 * COLUMNS;

pub struct Levels {
    mode: Mode,
    shelf: Shelf,
    /// The card that was last focused, counted over all pages. Its page is the one on show.
    selected: usize,
    /// Whether the focus should move to the selected card.
    refocus: bool,
    /// How many levels of the campaign were open when the page was last seen.
    open: usize,
    thumbnails: Thumbnails,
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
            thumbnails: Thumbnails::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.follow_progress(&app.files);
        let count = self.shelf.count(&app.files);
        self.selected = self.selected.min(count.saturating_sub(1));
        let page = self.selected / A_PAGE;
        let on_page = page * A_PAGE..count.min((page + 1) * A_PAGE);
        let cards: Vec<Card> =
            on_page.filter_map(|index| self.shelf.card(&app.files, ui.lang, index)).collect();
        self.thumbnails.keep_only(&cards);
        self.grid(ui, app, &cards, page, count);
        self.header(ui, app, &cards);
        self.footer(ui, app);
        let turned_to = ui.pager(FOOTER.center(), page, count.div_ceil(A_PAGE));
        if turned_to != page {
            // A keyboard follows the cards; a pointer stays on the arrow to click it again.
            (self.selected, self.refocus) =
                (turned_to * A_PAGE, !ui.pointer.is_some_and(|at| FOOTER.contains(at)));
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
        let (refocus, selected) = (std::mem::take(&mut self.refocus), self.selected);
        if refocus && !cards.is_empty() {
            ui.focus.blur();
        }
        for (slot, card) in cards.iter().enumerate() {
            let (index, id) = (page * A_PAGE + slot, Id::from(("card", slot)));
            if refocus && index == selected {
                ui.focus.give_to(id);
            }
            let row = GRID.row((GRID.h / 2.0 + 4.0) * (slot / COLUMNS) as f32, GRID.h / 2.0 - 16.0);
            let area = row.split(slot % COLUMNS, COLUMNS, 20.0);
            let response = card.show(ui, app, id, area, index == selected, &mut self.thumbnails);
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
            ui.frame.paragraph(GRID.inset(220.0, 190.0), &words, LABEL.colored(DIM).centered());
        }
        if self.refocus && ui.pass == Pass::Frame {
            ui.animate();
        }
    }

    /// An arrow key at the edge of the grid turns the page.
    fn step_off_the_page(&mut self, ui: &mut Ui, slot: usize, count: usize) {
        let (column, index, jump) = (slot % COLUMNS, self.selected, COLUMNS + 1);
        let has_next = index - slot + A_PAGE < count;
        if column == COLUMNS - 1 && has_next && ui.wants(Intent::Move(Arrow::Right)) {
            self.turn_to(self.shelf.clone(), (index + jump).min(count - 1));
        } else if column == 0 && index >= A_PAGE && ui.wants(Intent::Move(Arrow::Left)) {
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
        } else if ui.header(&words::of_mode(lang, self.mode).choose) {
            app.request(Request::Back);
        }
        let shelves = [Shelf::Campaign(self.mode), Shelf::Mine, Shelf::Packs];
        let current = shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(2);
        if let Some(tab) = ui.tabs(&[lang.campaign(), lang.my_levels(), lang.packs()], current) {
            self.turn_to(shelves[tab].clone(), shelves[tab].next_to_win(&app.files));
        }
        let corner = HEADER.column(HEADER.w - 200.0, 200.0);
        if cards.iter().any(Card::takes_a_friend) {
            let (players, all) = (app.players, [Players::One, Players::Two]);
            let name = if players == Players::One { lang.one_player() } else { lang.two_players() };
            ui.frame.outline(corner.grown(2.0), 12.0, 2.0, BUTTON);
            app.players = choice(ui, "players", corner, &name, &all, players).unwrap_or(players);
        } else if let Some((earned, most)) = self.stars(&app.files) {
            let text = format!("{earned} / {most}");
            let at = pos(corner.right() - ui.frame.width(&text, LABEL) - 26.0, corner.center().y);
            ui.frame.figure(icons::star(14.0, GOLD), at.pose());
            ui.frame.text(corner, &text, LABEL.right());
        }
    }

    /// The stars that the player has on this shelf, and the most that there are.
    fn stars(&self, files: &FileManager) -> Option<(u32, usize)> {
        let (earned, most) = campaign::stars_in(files.player(), self.shelf.levels(files));
        (most > 0).then_some((earned, most))
    }

    fn footer(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, left) = (ui.lang, FOOTER.column(0.0, 470.0));
        let caption = match self.shelf {
            Shelf::Campaign(mode) if mode.is_one_long_game() => {
                lang.best_total(app.files.player().classic_total())
            }
            Shelf::Campaign(_) => Chapter::at(self.selected).title(lang).unwrap_or_default(),
            _ => String::new(),
        };
        ui.frame.text(left.row(-6.0, 28.0), &caption, BODY);
        ui.frame.text(left.row(24.0, 24.0), &lang.level_page_keys(), SMALL);
        let buttons = [
            Button::new("new", words::of_mode(lang, self.mode).new_level),
            Button::new("import", lang.import()),
        ];
        let [new, import] = ui.buttons(FOOTER.column(FOOTER.w - 340.0, 340.0), Fit::Fill, buttons);
        if new || ui.letter('n') {
            app.request(Request::Design(editor::blank(self.mode)));
        } else if import {
            app.request(Request::Fill(Form::new(Purpose::Import, "")));
        }
    }
}
