//! The rows above and below the cards: the tabs, who plays, and what can be made or brought in.

use super::Levels;
use super::shelf::{Card, CardKey, Shelf};
use crate::editor;
use crate::file_manager::PackId;
use crate::input::Intent;
use crate::lang::words;
use crate::run::{LevelKind, Mode};
use crate::seat::Players;
use crate::series::{Chapter, Count, medals_in, stars_in};
use crate::ui::{Button, Fit, Ui, choice};
use crate::view::theme::{BODY, BUTTON, GOLD, LABEL, SMALL};
use crate::view::{Area, Edge, icons, pos};
use crate::widget::form::Purpose;
use crate::widget::pages::rules;
use crate::widget::{App, Form, Request};

/// Chooses between one player and two for Classic.
pub fn players_chooser(ui: &mut Ui, players: &mut Players, area: Area) {
    let (name, all) = (words::players(ui.lang, *players), [Players::One, Players::Two]);
    ui.frame.outline(area.grown(2.0), 12.0, 2.0, BUTTON);
    choice(ui, "players", area, &name, &all, players);
}

/// The two lines at the left of the footer.
fn caption_lines(ui: &Ui) -> [Area; 2] {
    let left = ui.footer_row().column(0.0, 470.0);
    ui.pick(
        [left.row(-7.0, 28.0), left.row(24.0, 24.0)],
        [left.row(8.0, 34.0), left.row(42.0, 34.0)],
    )
}

/// The room at the right of the pager.
fn button_row(ui: &Ui) -> Area {
    ui.footer_row().strip(Edge::Right, 0.0, 460.0)
}

impl Levels {
    pub(super) fn header(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let lang = ui.lang;
        if let Shelf::Pack(id) = self.shelf {
            let name = app.files.library.pack(id).map(|_| app.files.library.title(id));
            ui.header(name.as_deref().unwrap_or_default());
            if ui.wants(Intent::Back) || name.is_none() {
                let packs = Shelf::Packs.entries(&app.files, lang, &self.query);
                let index = packs.iter().position(|&entry| entry == CardKey::Pack(id));
                self.turn_to(Shelf::Packs, index.unwrap_or(0));
            }
        } else if self.filling.is_some() {
            ui.header(&lang.add_levels());
        } else {
            ui.header(&words::of_kind(lang, self.kind).name);
        }
        let shelves = [Shelf::Campaign(self.kind), Shelf::Mine, Shelf::Packs];
        let current = shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(2);
        if let Some(tab) = ui.tabs(&[lang.campaign(), lang.my_levels(), lang.packs()], current) {
            self.turn_to(shelves[tab], shelves[tab].next_to_win(&app.files));
        }
        if self.filling.is_none() {
            self.corner(ui, app, cards);
        }
    }

    /// The footer while pack `id` is being filled.
    pub(super) fn footer_of_filling(&mut self, ui: &mut Ui, app: &mut App, id: PackId) {
        let (lang, [first, second]) = (ui.lang, caption_lines(ui));
        let Some(pack) = app.files.library.pack(id) else { return };
        let contents = format!("{} · {}", lang.level_count(pack.levels.len()), pack.name);
        ui.frame.elided(first, &contents, BODY);
        ui.frame.text(second, &lang.click_to_add(), SMALL);
        let other = LevelKind::ALL[(self.kind as usize + 1) % LevelKind::ALL.len()];
        let buttons = [
            Button::new("other campaign", words::of_kind(lang, other).name),
            Button::new("done", lang.done()).chosen(true),
        ];
        match ui.buttons(button_row(ui), Fit::Right, buttons) {
            [true, _] => {
                self.kind = other;
                self.turn_to(Shelf::Campaign(other), 0);
            }
            [_, true] => app.request(Request::Back),
            _ => {}
        }
    }

    /// Who plays, for whichever modes are on the page, and the stars where there is room.
    fn corner(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let (lang, mut corner) =
            (ui.lang, ui.header_row().strip(Edge::Right, 0.0, ui.pick(320.0, 336.0)));
        let has_stages = cards.iter().any(|card| card.kind() == Some(LevelKind::Classic));
        if has_stages {
            let area = corner.strip(Edge::Right, 0.0, ui.pick(170.0, 180.0));
            players_chooser(ui, &mut self.options.stage_players, area);
            corner.w -= area.w + 12.0;
        }
        if cards.iter().any(|card| card.kind() == Some(LevelKind::Ricochet)) {
            let (is_coop, count) = (self.options.is_coop(), self.options.level_players.count());
            let label = if is_coop { lang.coop_of(count) } else { lang.coop() };
            let button = Button::new("coop", label).chosen(is_coop);
            let width = button.width(&ui.frame);
            if button.show_at_right(ui, corner) || ui.letter('c') {
                app.request(Request::Lobby(Mode::Ricochet));
            }
            corner.w -= width + 20.0;
        } else if ui.letter('c') {
            app.request(Request::Toast(lang.coop_is_for_levels()));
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
        let (files, players) = (&app.files, self.options.level_players);
        Some(stars_in(files.player(), self.shelf.levels(files), players))
            .filter(|stars| stars.most > 0)
    }

    pub(super) fn footer(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let lang = ui.lang;
        let (player, options) = (app.files.player(), self.options);
        let caption = match self.shelf {
            Shelf::Campaign(LevelKind::Classic) => {
                lang.best_total(player.classic_total(options.stage_rules, options.stage_players))
            }
            Shelf::Campaign(LevelKind::Ricochet) => {
                let medals =
                    medals_in(player, self.shelf.levels(&app.files), options.level_players);
                lang.medal_count(&medals.to_string())
            }
            Shelf::Pack(id) => {
                app.files.library.pack(id).map(|pack| pack.summary(lang)).unwrap_or_default()
            }
            Shelf::Mine | Shelf::Packs => String::new(),
        };
        let ([mut first, mut second], mut style) = (caption_lines(ui), BODY);
        if cards.iter().any(|card| card.kind() == Some(LevelKind::Classic)) {
            let place = ui.pick(first.column(250.0, 210.0), ui.footer_row().column(206.0, 254.0));
            rules::chooser(ui, app, place, &mut self.options.stage_rules);
            (first.w, style) = (place.x - first.x - 10.0, SMALL.colored(BODY.color));
            second.w = ui.pick(second.w, first.w);
        }
        if !ui.is_large() {
            ui.frame.elided(first, &caption, style);
            let keys = if app.holds_a_gamepad() {
                lang.level_page_buttons()
            } else {
                lang.level_page_keys()
            };
            if !app.uses_touch() {
                ui.frame.text(second, &keys, SMALL);
            }
        } else if let Shelf::Campaign(kind) = self.shelf {
            let (chapter, count) =
                (Chapter(self.selected / Chapter::LEVELS), self.shelf.levels(&app.files).len());
            ui.frame.elided(first, &chapter.name(lang, kind, count), BODY);
            ui.frame.elided(second, &caption, SMALL);
        } else {
            ui.frame.paragraph(first.row(0.0, 2.0 * first.h), &caption, SMALL);
        }
        let own_pack = |id| app.files.library.is_maker_of(app.files.player().id(), id);
        let (label, make) = match self.shelf {
            Shelf::Packs => (lang.new_pack(), Request::NewPack(Vec::new())),
            Shelf::Pack(id) if own_pack(id) => (lang.edit_pack(), Request::EditPack(id)),
            _ => (
                words::of_kind(lang, self.kind).new_level,
                Request::Design(editor::blank(self.kind)),
            ),
        };
        let mut buttons = vec![
            (Button::new("new", label), make),
            (Button::new("import", lang.import()), Request::Fill(Form::new(Purpose::Import, ""))),
        ];
        match self.shelf {
            Shelf::Pack(id) => {
                buttons.push((Button::new("share", lang.share()), Request::SharePack(id)))
            }
            _ if self.kind == LevelKind::Classic => {
                buttons.push((Button::new("arcade", lang.arcade()).chosen(true), Request::Arcade))
            }
            _ => {}
        }
        if ui.letter('n') {
            app.request(buttons.swap_remove(0).1);
        } else {
            app.request_all(ui.button_list(button_row(ui), Fit::Right, buttons));
        }
    }
}
