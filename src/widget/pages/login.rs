//! Who plays: the original's login. A first-time user gets the form for a new player at once.

use crate::file_manager::{Error, FileManager, PlayerId, ReadOnly};
use crate::input::Intent;
use crate::lang::words;
use crate::ui::{Button, Fit, Pass, Ui};
use crate::view::theme::{
    BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, HEADING, LABEL, PANEL, PINK, RADIUS, SMALL,
};
use crate::view::{Area, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::{App, Dialog, Form, Request};

pub struct Login {
    /// The index of a player on the page that is on show.
    shown: usize,
    first_player: Form,
}

impl Login {
    pub fn new(files: &FileManager) -> Self {
        let last =
            files.players.all().position(|player| Some(player.id()) == files.settings.last_player);
        Self { shown: last.unwrap_or(0), first_player: Form::new(Purpose::Register, "") }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        if ui.pass == Pass::Frame {
            app.tell_notices();
        }
        app.backdrop.show(ui, app.files.settings.reduced_motion);
        let motto =
            ui.pick(Area::new(58.0, 560.0, 580.0, 34.0), Area::new(16.0, 430.0, 560.0, 72.0));
        ui.frame.paragraph(motto, &lang.motto(), ui.pick(LABEL, BODY));
        if let Some(why) = app.files.read_only().cloned() {
            guest_only(ui, app, &why);
        } else if app.files.players.all().next().is_none() {
            self.welcome(ui, app);
        } else {
            self.list(ui, app);
        }
        let footer = ui.footer_row();
        let corner = ui.pick(ui.header_row(), footer.column(0.0, 550.0));
        if Button::new("language", lang.other_language()).show_at_right(ui, corner) {
            app.switch_language();
        }
        let whereabouts = if app.is_in_a_browser() {
            lang.saves_are_in_the_browser()
        } else {
            lang.saves_are_in(&app.files.path().display().to_string())
        };
        let (place, style) = ui.pick(
            (footer.column(120.0, footer.w - 120.0).row(10.0, 50.0), SMALL.right()),
            (motto.row(88.0, 98.0), SMALL),
        );
        ui.frame.paragraph(place, &whereabouts, style);
        if app.is_in_a_browser() {
            // Going back from the first page would end the game, and leave an empty tab.
            ui.wants(Intent::Back);
        } else if let [true] = ui.buttons(footer, Fit::Left, [Button::new("quit", lang.quit())]) {
            app.request(Request::Quit);
        } else if ui.wants(Intent::Back) {
            let question = Dialog::new(lang.quit_question(), String::new()).cancel(lang.cancel());
            app.request(Request::Ask(question.main(lang.quit(), Some(Request::Quit))));
        }
    }

    fn welcome(&mut self, ui: &mut Ui, app: &mut App) {
        let area = panel(ui, self.first_player.height(ui));
        if let Some(requests) = self.first_player.body(ui, app, area) {
            app.request_all(requests);
            self.first_player = Form::new(Purpose::Register, "");
            ui.focus.clear();
        }
        guest_button(ui, app, self.first_player.button_row(ui, area).split(0, 2, 12.0), false);
    }

    fn list(&mut self, ui: &mut Ui, app: &mut App) {
        let ids: Vec<PlayerId> = app.files.players.all().map(|player| player.id()).collect();
        let (a_page, row, button) = (ui.pick(5, 4), ui.finger(52.0) + 10.0, ui.finger(52.0));
        let (page, pages) = (self.shown / a_page, ids.len().div_ceil(a_page));
        let shown = ids.chunks(a_page).nth(page).unwrap_or_default();
        let list = row * ids.len().min(a_page) as f32;
        let pager = if pages > 1 { ui.pick(56.0, row) } else { 16.0 };
        let area = panel(ui, list + pager + button);
        let preferred = app.files.settings.last_player.filter(|id| shown.contains(id));
        for (index, &id) in shown.iter().enumerate() {
            if preferred.is_none_or(|preferred| preferred == id) {
                ui.focus.prefer(("player", index));
            }
            player_row(ui, app, area.row(row * index as f32, button), index, id);
        }
        self.shown = a_page * ui.pager(area.row(list, pager - 12.0).center(), page, pages);
        let buttons = area.row(list + pager, button);
        guest_button(ui, app, buttons.split(0, 2, 12.0), false);
        if ui.button("new player", buttons.split(1, 2, 12.0), ui.lang.new_player()) {
            app.request(Request::Fill(Form::new(Purpose::Register, "")));
        }
    }
}

/// Draws the page's panel, and gives the room of this `height` in it.
fn panel(ui: &mut Ui, height: f32) -> Area {
    let area =
        ui.pick(Area::new(700.0, 190.0, 508.0, height), Area::new(616.0, 100.0, 616.0, height));
    let with_title = area.row(-60.0, height + 60.0);
    ui.frame.block(with_title.inset(-32.0, -26.0), 18.0, PANEL);
    ui.frame.text(with_title.row(0.0, 44.0), &ui.lang.who_is_playing(), HEADING);
    area
}

fn player_row(ui: &mut Ui, app: &mut App, area: Area, index: usize, id: PlayerId) {
    let Some(player) = app.files.players.all().find(|player| player.id() == id) else { return };
    let (name, locked) = (words::player_name(ui.lang, player.name()), player.has_password());
    let stars = app.files.stars(player).to_string();
    let response = ui.clickable(("player", index), area);
    ui.frame.block(area, RADIUS, if response.hovered { BUTTON } else { BACKGROUND });
    ui.frame.elided(area.column(20.0, area.w - 170.0), &name, LABEL);
    ui.frame.figure(icons::star(12.0, GOLD), pos(area.right() - 88.0, area.center().y).pose());
    ui.frame.text(area.column(area.w - 70.0, 66.0), &stars, LABEL);
    if locked {
        let at = pos(area.right() - 128.0, area.center().y);
        ui.frame.figure(icons::lock(DIM), at.pose().scaled(0.5));
    }
    if response.focused {
        ui.focus_ring(area, GREEN);
    }
    if response.clicked && locked {
        app.request(Request::Fill(Form::new(Purpose::LogIn(id), &name)));
    } else if response.clicked {
        let result = app.files.log_in(id, "");
        if matches!(result, Ok(()) | Err(Error::Unsaved(_))) {
            app.request(Request::Menu);
        }
        app.checked(result);
    }
}

/// Nothing can be saved, so nobody can log in.
fn guest_only(ui: &mut Ui, app: &mut App, why: &ReadOnly) {
    let (text, button) = (ui.pick(220.0, 400.0), ui.finger(52.0));
    let area = panel(ui, text + 8.0 + button);
    ui.frame.paragraph(area.row(0.0, text), &app.say(why), BODY.colored(PINK));
    let buttons = area.row(text + 8.0, button);
    guest_button(ui, app, buttons.split(1, 2, 12.0), true);
    if matches!(why, ReadOnly::Unwritable(_))
        && ui.button("try again", buttons.split(0, 2, 12.0), ui.lang.try_again())
    {
        app.request(Request::Do(FileAction::Retry));
    }
}

fn guest_button(ui: &mut Ui, app: &mut App, area: Area, primary: bool) {
    if Button::new("guest", ui.lang.play_as_guest()).primary_if(primary).show(ui, area) {
        app.files.players.play_as_guest();
        app.request(Request::Menu);
    }
}
