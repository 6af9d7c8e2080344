//! The rows above and below the cards: the tabs, who plays, and what can be made or brought in.

use super::Levels;
use super::shelf::{Card, CardKey, Shelf};
use crate::classic::Rules;
use crate::editor;
use crate::file_manager::PackId;
use crate::input::Intent;
use crate::lang::{Say, words};
use crate::run::{LevelKind, Mode};
use crate::seat::Players;
use crate::series::{Chapter, Count, medals_in, stars_in, wins_in};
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
    ui.footer_row().strip(Edge::Right, 0.0, 466.0)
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
        } else if self.is_for_designing {
            ui.header(&lang.design());
        } else {
            ui.header(&words::of_kind(lang, self.kind).name);
        }
        let is_offered = |shelf: &Shelf| match shelf {
            Shelf::Campaign(_) => !self.is_for_designing,
            Shelf::Puzzles => !self.is_for_designing && self.kind == LevelKind::Ricochet,
            _ => true,
        };
        let tabs = [
            (Shelf::Campaign(self.kind), lang.campaign()),
            (Shelf::Puzzles, lang.puzzles()),
            (Shelf::Mine, lang.my_levels()),
            (Shelf::Packs, lang.packs()),
        ];
        let (shelves, names): (Vec<Shelf>, Vec<String>) =
            tabs.into_iter().filter(|(shelf, _)| is_offered(shelf)).unzip();
        let current =
            shelves.iter().position(|shelf| *shelf == self.shelf).unwrap_or(shelves.len() - 1);
        if let Some(tab) = ui.tabs(&names, current) {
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
            let mut opens_coop = ui.letter('c');
            if self.options.is_coop() {
                let button = Button::new("coop", lang.coop_of(self.options.level_players.count()))
                    .chosen(true);
                let width = button.width(&ui.frame);
                opens_coop |= button.show_at_right(ui, corner);
                corner.w -= width + 20.0;
            }
            app.request_all(opens_coop.then_some(Request::Lobby(Mode::Ricochet)));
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
            .filter(|stars| stars.most > 0 && self.shelf != Shelf::Puzzles)
    }

    pub(super) fn footer(&mut self, ui: &mut Ui, app: &mut App, cards: &[Card]) {
        let lang = ui.lang;
        let (player, options) = (app.files.player(), self.options);
        let mut caption = match self.shelf {
            Shelf::Campaign(LevelKind::Classic) => {
                lang.best_total(player.classic_total(options.stage_rules, options.stage_players))
            }
            Shelf::Campaign(LevelKind::Ricochet) => {
                let medals =
                    medals_in(player, self.shelf.levels(&app.files), options.level_players);
                lang.medal_count(&medals.to_string())
            }
            Shelf::Puzzles => {
                lang.puzzles_solved(&wins_in(player, self.shelf.levels(&app.files)).to_string())
            }
            Shelf::Pack(id) => {
                app.files.library.pack(id).map(|pack| pack.summary(lang)).unwrap_or_default()
            }
            Shelf::Mine | Shelf::Packs => String::new(),
        };
        let ([first, second], mut style) = (caption_lines(ui), BODY);
        if cards.iter().any(|card| card.kind() == Some(LevelKind::Classic)) {
            rules::answer_its_key(ui, app, &mut self.options.stage_rules);
            if options.stage_rules != Rules::Usual {
                let name = options.stage_rules.say(lang);
                caption = if caption.is_empty() { name } else { format!("{name} · {caption}") };
                style = BODY.colored(GOLD);
            }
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
        } else if self.shelf.has_chapters() {
            ui.frame.elided(
                first,
                &self.shelf.name_of(&app.files, lang, Chapter::at(self.selected)),
                BODY,
            );
            ui.frame.elided(second, &caption, SMALL);
        } else {
            ui.frame.paragraph(first.row(0.0, 2.0 * first.h), &caption, SMALL);
        }
        let own_pack = |id| app.files.library.is_maker_of(app.files.player().id(), id);
        let new = |kind: LevelKind| {
            (
                Button::new(("new", kind as usize), words::of_kind(lang, kind).new_level),
                Request::Design(editor::blank(kind)),
            )
        };
        let mut buttons = match self.shelf {
            Shelf::Packs => {
                vec![(Button::new("new", lang.new_pack()), Request::NewPack(Vec::new()))]
            }
            Shelf::Pack(id) if own_pack(id) => {
                vec![(Button::new("new", lang.edit_pack()), Request::EditPack(id))]
            }
            Shelf::Mine if self.is_for_designing => LevelKind::ALL.map(new).into(),
            _ => vec![new(self.kind)],
        };
        buttons.push((
            Button::new("import", lang.import()),
            Request::Fill(Form::new(Purpose::Import, "")),
        ));
        if let Shelf::Pack(id) = self.shelf {
            buttons.push((Button::new("share", lang.share()), Request::SharePack(id)))
        }
        if ui.letter('n') {
            app.request(buttons.swap_remove(0).1);
        } else {
            app.request_all(ui.button_list(button_row(ui), Fit::Right, buttons));
        }
    }
}
