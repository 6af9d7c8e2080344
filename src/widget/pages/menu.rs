//! The main menu.

use super::levels;
use crate::editor;
use crate::lang::words;
use crate::run::{LevelKind, Mode};
use crate::series::{Campaign, stars_in, wins_in};
use crate::ui::{Button, FINGER, Fit, Pass, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{BUTTON, GOLD, GREEN, HEADING, LABEL, PANEL, RADIUS, SEAT_PAINTS, SMALL};
use crate::view::{Area, Color, Edge, Frame, Still, icons, pos, posters};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::options::PlayOptions;
use crate::widget::{App, Dialog, Form, Request};

/// Where the menu's parts go.
#[derive(Clone, Copy)]
struct Places {
    continue_button: Area,
    network: Area,
    cards: Area,
    buttons: Area,
    player: Area,
}

const NORMAL: Places = Places {
    continue_button: Area::new(56.0, 330.0, 220.0, 60.0),
    network: Area::new(56.0, 342.0, 1168.0, 48.0),
    cards: Area::new(56.0, 412.0, 1168.0, 214.0),
    buttons: Area::new(56.0, 646.0, 620.0, 48.0),
    player: Area::new(56.0, 646.0, 1168.0, 48.0),
};
const LARGE: Places = Places {
    continue_button: Area::new(16.0, 318.0, 237.0, FINGER),
    network: Area::new(16.0, 318.0, 1248.0, FINGER),
    cards: Area::new(16.0, 418.0, 1248.0, 192.0),
    buttons: Area::new(16.0, 624.0, 1248.0, FINGER),
    player: Area::new(16.0, 10.0, 1248.0, FINGER),
};

/// A picture card.
#[derive(Clone, Copy, PartialEq)]
enum MenuCard {
    Campaign(LevelKind),
    Versus,
    Challenges,
    Design,
}

const MENU_CARDS: [MenuCard; 5] = [
    MenuCard::Campaign(LevelKind::Ricochet),
    MenuCard::Campaign(LevelKind::Classic),
    MenuCard::Versus,
    MenuCard::Challenges,
    MenuCard::Design,
];

#[derive(Default)]
pub struct Menu {
    pictures: [Still<()>; MENU_CARDS.len()],
    /// How levels are played, from one visit of the level pages to the next.
    pub options: PlayOptions,
}

impl Menu {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, places) = (ui.lang, ui.pick(NORMAL, LARGE));
        if ui.pass == Pass::Frame {
            app.tell_notices();
        }
        app.backdrop.show(ui, app.files.settings.reduced_motion);
        continue_button(ui, app, places.continue_button, self.options);
        for index in 0..MENU_CARDS.len() {
            self.card(ui, app, index, places.cards.split(index, MENU_CARDS.len(), 16.0));
        }

        let on_a_desktop = !app.is_in_a_browser();
        let mut buttons = vec![
            (Button::new("help", lang.how_to_play()), Request::Help),
            (Button::new("settings", lang.settings()), Request::Settings),
            (Button::new("players", lang.switch_player()), Request::Players),
        ];
        buttons.extend(on_a_desktop.then(|| (Button::new("quit", lang.quit()), Request::Quit)));
        app.request_all(ui.button_list(places.buttons, Fit::Fill, buttons));
        if on_a_desktop && Button::new("network", lang.network()).show_at_right(ui, places.network)
        {
            app.request(Request::Network);
        }
        player(ui, app, places.player);
        if ui.shortcut('v') {
            let text = ui.system.paste();
            if app.invitation_in(&text).is_none() {
                app.request(Request::Levels(LevelKind::Ricochet));
            }
            app.request(Request::Paste(text));
        }
    }

    fn card(&mut self, ui: &mut Ui, app: &mut App, index: usize, area: Area) {
        let card = MENU_CARDS[index];
        let response = ui.clickable(("card", index), area);
        let (picture, text) = (area.inset(6.0, 0.0).row(6.0, 134.0), area.inset(14.0, 0.0));
        let face = if response.focused { BUTTON } else { PANEL };
        ui.frame.block(area, 12.0, face);
        self.pictures[index].show(&mut ui.frame, picture, (), |frame| card.draw(frame, picture));
        ui.frame.round_off(picture, face);
        if let Some(progress) = card.progress(app, self.options) {
            let width = ui.frame.width(&progress, SMALL) + 16.0;
            let badge = picture.row(6.0, ui.pick(26.0, 34.0)).strip(Edge::Right, 6.0, width);
            ui.frame.block(badge, RADIUS, PANEL);
            ui.frame.text(badge, &progress, SMALL.colored(GOLD).centered());
        }
        let (name, color, caption) = card.words(app);
        ui.frame.text(text.row(144.0, 38.0), &name, HEADING.colored(color));
        if !ui.is_large() {
            ui.frame.text(text.row(182.0, 24.0), &caption, SMALL);
        }
        if response.focused {
            ui.focus_ring(area, color);
        }
        if response.clicked {
            app.request(card.request(app));
        }
    }
}

impl MenuCard {
    fn draw(self, frame: &mut Frame, area: Area) {
        match self {
            Self::Campaign(kind) => posters::of_kind(frame, kind, area),
            Self::Versus => posters::versus(frame, area),
            Self::Challenges => posters::challenges(frame, area),
            Self::Design => posters::design(frame, area),
        }
    }

    /// Its name, the colour of that, and a line under it.
    fn words(self, app: &App) -> (String, Color, String) {
        let lang = app.lang;
        match self {
            Self::Campaign(kind) => {
                let words = words::of_kind(lang, kind);
                (words.name, if kind.has_stars() { GREEN } else { GOLD }, words.caption)
            }
            Self::Versus => (lang.versus(), SEAT_PAINTS[1], lang.versus_caption()),
            Self::Challenges => (lang.challenges(), SEAT_PAINTS[2], lang.challenges_caption()),
            Self::Design => (lang.design(), SEAT_PAINTS[3], lang.design_caption()),
        }
    }

    /// How far the player is in a campaign.
    fn progress(self, app: &App, options: PlayOptions) -> Option<String> {
        let Self::Campaign(kind) = self else { return None };
        let (player, levels) = (app.files.player(), app.files.library.campaign(kind));
        Some(if kind.has_stars() {
            format!("★ {}", stars_in(player, levels, options.players(kind)))
        } else {
            wins_in(player, levels).to_string()
        })
    }

    fn request(self, app: &App) -> Request {
        let lang = app.lang;
        match self {
            Self::Campaign(kind) => Request::Levels(kind),
            Self::Versus => Request::Lobby(Mode::Versus),
            Self::Challenges => Request::Challenges,
            Self::Design => {
                let [level, stage] = LevelKind::ALL.map(|it| Request::Design(editor::blank(it)));
                let dialog = Dialog::new(lang.design(), lang.design_question())
                    .choice(lang.design_a_level(), level)
                    .choice(lang.design_a_stage(), stage)
                    .choice(lang.new_pack(), Request::NewPack(Vec::new()));
                Request::Ask(dialog.cancel(lang.cancel()))
            }
        }
    }
}

/// Goes straight into the next level of the campaign that was played last, or of one that is not
/// complete. Leaving that level leads to its level page.
fn continue_button(ui: &mut Ui, app: &mut App, area: Area, options: PlayOptions) {
    let (lang, last) = (ui.lang, app.files.player().last_mode());
    let is_open = |&kind: &LevelKind| !Campaign::of(&app.files, kind).is_complete();
    let kind = [last].into_iter().chain(LevelKind::ALL).find(is_open).unwrap_or(last);
    let playlist = levels::onward(&app.files, kind);

    let label = if app.files.player().is_new() { lang.play() } else { lang.continue_playing() };
    let name = words::level_name(lang, playlist.level());
    let caption = format!("{} {} · {name}", words::of_kind(lang, kind).name, playlist.index + 1);
    ui.frame.elided(area.column(area.w + 20.0, ui.pick(600.0, 780.0)), &caption, LABEL.outlined());
    if Button::new("continue", label).primary().sized(HEADING).show(ui, area) {
        app.request_all([Request::Levels(kind), options.play(&app.files, playlist)]);
    }
}

/// Who is playing, their stars in all levels, and what can be changed about them.
fn player(ui: &mut Ui, app: &mut App, row: Area) {
    let (lang, is_guest) = (ui.lang, app.files.profile().is_guest());
    let name = words::player_name(lang, app.files.player().name());
    let button =
        Button::new("player", if is_guest { lang.new_player() } else { lang.manage_player() });
    let badge = row.strip(Edge::Right, button.width(&ui.frame) + 10.0, ui.pick(320.0, 380.0));
    let stars = app.files.stars(app.files.player()).to_string();
    let star = pos(badge.right() - ui.frame.width(&stars, LABEL) - 36.0, badge.center().y);
    ui.frame.block(badge, RADIUS, PANEL);
    ui.frame
        .figure(Model::PLAYER.emblem(), pos(badge.x + 28.0, badge.center().y).pose().scaled(0.66));
    ui.frame.elided(badge.column(60.0, star.x - badge.x - 80.0), &name, LABEL);
    ui.frame.figure(icons::star(12.0, GOLD), star.pose());
    ui.frame.text(badge.inset(16.0, 0.0), &stars, LABEL.right());

    let clicked = button.show_at_right(ui, row);
    if clicked && is_guest {
        app.request(Request::Fill(Form::new(Purpose::RegisterToSave, "")));
    } else if clicked {
        let deletion = Dialog::new(lang.delete_player(), lang.delete_player_question(&name))
            .cancel(lang.cancel())
            .dangerous(lang.delete(), Request::Do(FileAction::DeletePlayer));
        let choices = Dialog::new(name.clone(), String::new())
            .choice(lang.rename(), Request::Fill(Form::new(Purpose::RenamePlayer, &name)))
            .choice(lang.new_password(), Request::Fill(Form::new(Purpose::NewPassword, "")))
            .dangerous(lang.delete_player(), Request::Ask(deletion));
        app.request(Request::Ask(choices.cancel(lang.close())));
    }
}
