//! Who plays: the original's login, and what can be changed about a player.

use crate::file_manager::{Error, FileManager, PlayerId, ReadOnly};
use crate::lang::words;
use crate::ui::{Button, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{
    BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, HEADING, LABEL, PANEL, PINK, RADIUS, SMALL,
};
use crate::view::{Area, Edge, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::{App, Dialog, Form, Request};

pub struct PlayersPage {
    /// The index of a player on the page that is on show.
    shown: usize,
    first_player: Form,
}

impl PlayersPage {
    pub fn new(files: &FileManager) -> Self {
        let last =
            files.players.all().position(|player| Some(player.id()) == files.settings.last_player);
        Self { shown: last.unwrap_or(0), first_player: Form::new(Purpose::Register, "") }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        app.tell_notices_in_a_frame(ui);
        let room = ui.pick(Area::new(100.0, 104.0, 1080.0, 560.0), ui.body().row(0.0, 602.0));
        let (left, right) =
            (room.column(0.0, 0.55 * room.w), room.strip(Edge::Right, 0.0, 0.43 * room.w));
        [left, right].into_iter().for_each(|panel| ui.frame.block(panel, 18.0, PANEL));
        let inside = left.grown(ui.pick(-28.0, -14.0));
        if let Some(why) = app.files.read_only().cloned() {
            guest_only(ui, app, inside, &why);
        } else if app.files.players.all().next().is_none() {
            self.welcome(ui, app, inside);
        } else {
            self.list(ui, app, inside);
        }
        whoever_plays(ui, app, right.grown(ui.pick(-28.0, -14.0)));
        ui.wide_header(&ui.lang.who_is_playing(), 600.0);
    }

    fn welcome(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        if let Some(requests) = self.first_player.body(ui, app, area) {
            app.request_all(requests);
            self.first_player = Form::new(Purpose::Register, "");
            ui.focus.clear();
        }
        guest_button(ui, app, self.first_player.button_row(ui, area).split(0, 2, 12.0), false);
    }

    fn list(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let ids: Vec<PlayerId> = app.files.players.all().map(|player| player.id()).collect();
        let (a_page, row, button) = (ui.pick(6, 4), ui.finger(52.0) + 10.0, ui.finger(52.0));
        let (page, pages) = (self.shown / a_page, ids.len().div_ceil(a_page));
        let shown = ids.chunks(a_page).nth(page).unwrap_or_default();
        let preferred = app.files.settings.last_player.filter(|id| shown.contains(id));
        for (index, &id) in shown.iter().enumerate() {
            if preferred.is_none_or(|preferred| preferred == id) {
                ui.focus.prefer(("player", index));
            }
            player_row(ui, app, area.row(row * index as f32, button), index, id);
        }
        let buttons = area.strip(Edge::Bottom, 0.0, button);
        self.shown = a_page * ui.pager(buttons.moved(0.0, -row).center(), page, pages);
        guest_button(ui, app, buttons.split(0, 2, 12.0), false);
        if ui.button("new player", buttons.split(1, 2, 12.0), ui.lang.new_player()) {
            app.request(Request::Fill(Form::new(Purpose::Register, "")));
        }
    }
}

/// Their name, what can be changed about them, and where the saves are.
fn whoever_plays(ui: &mut Ui, app: &mut App, area: Area) {
    let (lang, name) = (ui.lang, words::player_name(ui.lang, app.files.player().name()));
    ui.frame.figure(Model::PLAYER.emblem(), (area.top_left() + pos(28.0, 28.0)).pose());
    ui.frame.elided(area.row(0.0, 56.0).column(76.0, area.w - 76.0), &name, HEADING);
    let whereabouts = if app.is_in_a_browser() {
        lang.saves_are_in_the_browser()
    } else {
        lang.saves_are_in(&app.files.path().display().to_string())
    };
    ui.frame.paragraph(area.strip(Edge::Bottom, 0.0, ui.pick(96.0, 196.0)), &whereabouts, SMALL);
    if app.files.profile().is_guest() {
        return ui.frame.paragraph(area.row(76.0, 200.0), &lang.guest_note(), BODY.colored(DIM));
    }
    let deletion = Dialog::new(lang.delete_player(), lang.delete_player_question(&name))
        .cancel(lang.cancel())
        .dangerous(lang.delete(), Request::Do(FileAction::DeletePlayer));
    let changes = [
        (
            Button::new("rename", lang.rename()),
            Request::Fill(Form::new(Purpose::RenamePlayer, &name)),
        ),
        (
            Button::new("new password", lang.new_password()),
            Request::Fill(Form::new(Purpose::NewPassword, "")),
        ),
        (Button::new("delete", lang.delete_player()).dangerous(), Request::Ask(deletion)),
    ];
    let height = ui.finger(52.0);
    for (index, (button, request)) in (0u8..).zip(changes) {
        if button.show(ui, area.row(76.0 + (height + 10.0) * f32::from(index), height)) {
            app.request(request);
        }
    }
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
    if response.clicked && id == app.files.player().id() {
        app.request(Request::Back);
    } else if response.clicked && locked {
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
fn guest_only(ui: &mut Ui, app: &mut App, area: Area, why: &ReadOnly) {
    let buttons = area.strip(Edge::Bottom, 0.0, ui.finger(52.0));
    ui.frame.paragraph(area.row(0.0, area.h - buttons.h), &app.say(why), BODY.colored(PINK));
    guest_button(ui, app, buttons.split(1, 2, 12.0), true);
    if matches!(why, ReadOnly::Unwritable(_))
        && ui.button("try again", buttons.split(0, 2, 12.0), ui.lang.try_again())
    {
        app.request(Request::Do(FileAction::Retry));
    }
}

fn guest_button(ui: &mut Ui, app: &mut App, area: Area, primary: bool) {
    if Button::new("guest", ui.lang.play_as_guest()).primary_if(primary).show(ui, area) {
        let saved = app.files.log_out();
        app.checked(saved);
        app.request(Request::Menu);
    }
}
