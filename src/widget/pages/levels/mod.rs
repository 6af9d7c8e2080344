//! Choosing what to play, eight cards a page: the original's `look_up_pages`.

mod actions;
mod card;

use crate::classic::Players;
use crate::editor;
use crate::file_manager::FileManager;
use crate::game::{LevelData, Stars};
use crate::input::{Arrow, Intent};
use crate::lang::Lang;
use crate::run::{Level, Mode};
use crate::view::ricochet::Palette;
use crate::view::theme::{BODY, BUTTON, DIM, GOLD, HEADING, LABEL, SMALL};
use crate::view::{Area, icons, pos};
use crate::widget::fields::choice;
use crate::widget::form::Purpose;
use crate::widget::parts::{FOOTER, HEADER};
use crate::widget::{Form, Pass, Request, Ui};
use card::{Card, Shelf, Thumbnails};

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

/// The stars that the player has in Ricochet's campaign, and the most that there are.
pub fn campaign_stars(files: &FileManager) -> (u32, usize) {
    let levels = files.campaign(Mode::Ricochet);
    let records = levels.iter().filter_map(|level| files.player().record(level.fingerprint()));
    let earned = records.map(|record| u32::from(record.stars.count())).sum();
    (earned, levels.len() * usize::from(Stars::THREE.count()))
}

/// The first open level of a campaign that is not won yet, or else the last.
fn next_to_win(files: &FileManager, mode: Mode) -> usize {
    let open = &files.campaign(mode)[..files.open_levels(mode)];
    let is_won = |level: &Level| files.player().record(level.fingerprint()).is_some_and(|r| r.won);
    open.iter().position(|level| !is_won(level)).unwrap_or(open.len().saturating_sub(1))
}

impl Levels {
    pub fn new(mode: Mode, files: &FileManager) -> Self {
        let (selected, open) = (next_to_win(files, mode), files.open_levels(mode));
        Self {
            mode,
            shelf: Shelf::Campaign(mode),
            selected,
            refocus: true,
            open,
            thumbnails: Thumbnails::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_progress(ui.files);
        let count = self.shelf.count(ui.files);
        self.selected = self.selected.min(count.saturating_sub(1));
        let page = self.selected / A_PAGE;
        let on_page = page * A_PAGE..count.min((page + 1) * A_PAGE);
        let cards: Vec<Card> = on_page.filter_map(|index| self.shelf.card(ui, index)).collect();
        self.thumbnails.keep_only(&cards);
        self.grid(ui, &cards, page, count);
        self.header(ui, &cards);
        self.footer(ui);
        let turned_to = ui.pager(FOOTER.center(), page, count.div_ceil(A_PAGE));
        if turned_to != page {
            // A keyboard follows the cards; a pointer stays on the arrow to click it again.
            (self.selected, self.refocus) =
                (turned_to * A_PAGE, !ui.pointer.is_some_and(|at| FOOTER.contains(at)));
        }
        if ui.shortcut('v') {
            ui.request(Request::Import(ui.host.paste()));
        }
    }

    /// After a win, the selection moves on to what is next.
    fn follow_progress(&mut self, files: &FileManager) {
        let open = files.open_levels(self.mode);
        if std::mem::replace(&mut self.open, open) != open
            && self.shelf == Shelf::Campaign(self.mode)
        {
            self.turn_to(self.shelf.clone(), next_to_win(files, self.mode));
        }
    }

    fn turn_to(&mut self, shelf: Shelf, selected: usize) {
        (self.shelf, self.selected, self.refocus) = (shelf, selected, true);
    }

    fn grid(&mut self, ui: &mut Ui, cards: &[Card], page: usize, count: usize) {
        let (refocus, selected) = (std::mem::take(&mut self.refocus), self.selected);
        if refocus && !cards.is_empty() {
            ui.focus.blur();
        }
        for slot in 0..A_PAGE {
            let (index, Some(card)) = (page * A_PAGE + slot, cards.get(slot)) else {
                (0..card::CONTROLS).for_each(|_| ui.focus.skip());
                continue;
            };
            if refocus && index == selected {
                ui.focus.force_next();
            }
            let row = GRID.row((GRID.h / 2.0 + 4.0) * (slot / COLUMNS) as f32, GRID.h / 2.0 - 16.0);
            let area = row.split(slot % COLUMNS, COLUMNS, 20.0);
            let response = card.show(ui, area, index == selected, &mut self.thumbnails);
            if response.focused && !self.refocus {
                self.selected = index;
                self.step_off_the_page(ui, slot, count);
            }
            match (response.clicked, card.pack()) {
                (true, Some(pack)) => self.turn_to(pack, 0),
                (true, None) => actions::open(ui, card),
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

    fn header(&mut self, ui: &mut Ui, cards: &[Card]) {
        let lang = ui.lang;
        if let Shelf::Pack(name) = self.shelf.clone() {
            ui.frame.elided(HEADER.column(128.0, 270.0), &name, HEADING);
            if ui.button(HEADER.column(0.0, 104.0), &lang.back()) || ui.wants(Intent::Back) {
                let index = ui.files.packs().iter().position(|pack| pack.name == name);
                self.turn_to(Shelf::Packs, index.unwrap_or(0));
            }
        } else {
            ui.header(&if self.mode == Mode::Ricochet {
                lang.choose_a_level()
            } else {
                lang.classic()
            });
        }
        let shelves = [Shelf::Campaign(self.mode), Shelf::Mine, Shelf::Packs];
        let current = shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(2);
        if let Some(tab) = ui.tabs(&[lang.campaign(), lang.my_levels(), lang.packs()], current) {
            self.turn_to(
                shelves[tab].clone(),
                if tab == 0 { next_to_win(ui.files, self.mode) } else { 0 },
            );
        }
        let corner = HEADER.column(HEADER.w - 200.0, 200.0);
        if cards.iter().any(Card::is_stage) {
            let (players, all) = (ui.session.players, [Players::One, Players::Two]);
            let name = if players == Players::One { lang.one_player() } else { lang.two_players() };
            ui.frame.outline(corner.grown(2.0), 12.0, 2.0, BUTTON);
            ui.session.players = choice(ui, corner, &name, &all, players).unwrap_or(players);
            return;
        }
        (0..2).for_each(|_| ui.focus.skip());
        if self.shelf == Shelf::Campaign(Mode::Ricochet) {
            let (earned, most) = campaign_stars(ui.files);
            let text = format!("{earned} / {most}");
            let at = pos(corner.right() - ui.frame.width(&text, LABEL) - 26.0, corner.center().y);
            ui.frame.figure(icons::star(14.0, GOLD), at.pose());
            ui.frame.text(corner, &text, LABEL.right());
        }
    }

    fn footer(&mut self, ui: &mut Ui) {
        let (lang, left) = (ui.lang, FOOTER.column(0.0, 470.0));
        let caption = match self.shelf {
            Shelf::Campaign(Mode::Ricochet) => {
                let names =
                    [Lang::dunes, Lang::meadow, Lang::harbour, Lang::snowfield, Lang::foundry];
                let chapter = self.selected / Palette::CHAPTER;
                names
                    .get(chapter)
                    .map(|name| lang.chapter(chapter + 1, &name(lang)))
                    .unwrap_or_default()
            }
            Shelf::Campaign(Mode::Classic) => lang.best_total(ui.files.player().classic_total()),
            _ => String::new(),
        };
        ui.frame.text(left.row(-6.0, 28.0), &caption, BODY);
        ui.frame.text(left.row(24.0, 24.0), &lang.level_page_keys(), SMALL);
        let buttons = FOOTER.column(FOOTER.w - 340.0, 340.0);
        let new = if self.mode == Mode::Ricochet { lang.new_level() } else { lang.new_stage() };
        if ui.button(buttons.split(0, 2, 12.0), &new) || ui.letter('n') {
            ui.request(Request::Design(match self.mode {
                Mode::Ricochet => LevelData::default().into(),
                Mode::Classic => editor::stage::blank().into(),
            }));
        }
        if ui.button(buttons.split(1, 2, 12.0), &lang.import()) {
            ui.request(Request::Fill(Form::new(Purpose::Import, "")));
        }
    }
}
