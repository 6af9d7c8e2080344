//! Who plays: the original's login. A first-time user gets the form for a new player at once.

use crate::file_manager::{Error, FileManager, PlayerId, ReadOnly};
use crate::input::Intent;
use crate::lang::Say;
use crate::view::theme::{
    BANNER, BODY, BUTTON, DIM, GOLD, GREEN, LABEL, PANEL, PINK, RADIUS, SMALL,
};
use crate::view::{Area, SCREEN, icons, pos};
use crate::widget::errands::Errand;
use crate::widget::form::Purpose;
use crate::widget::parts::{FOOTER, HEADER};
use crate::widget::{Button, Dialog, Form, Request, Ui, words};

const COLUMN: Area = Area::new(360.0, 170.0, 560.0, 440.0);
const A_PAGE: usize = 5;
const ROW: f32 = 64.0;

pub struct Players {
    page: usize,
    first_player: Form,
}

impl Players {
    pub fn new(files: &FileManager) -> Self {
        let last =
            files.players().position(|player| Some(player.id()) == files.settings().last_player);
        Self { page: last.unwrap_or(0) / A_PAGE, first_player: Form::new(Purpose::Register, "") }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let lang = ui.lang;
        ui.tell_notices();
        ui.frame.text(SCREEN.row(72.0, 64.0), &lang.who_is_playing(), BANNER.centered());
        if let Some(why) = ui.files.read_only().cloned() {
            guest_only(ui, &why);
        } else if ui.files.players().next().is_none() {
            self.welcome(ui);
        } else {
            self.list(ui);
        }
        if ui.button(HEADER.column(HEADER.w - 130.0, 130.0), &lang.other_language()) {
            ui.switch_language();
        }
        let folder = lang.saves_are_in(&ui.files.path().display().to_string());
        ui.frame.paragraph(FOOTER.row(8.0, 50.0), &folder, SMALL.centered());
        if ui.button(HEADER.column(0.0, 104.0), &lang.quit()) {
            ui.request(Request::Quit);
        } else if ui.wants(Intent::Back) {
            let question = Dialog::new(lang.quit_question(), String::new()).cancel(lang.cancel());
            ui.request(Request::Ask(question.main(lang.quit(), Some(Request::Quit))));
        }
    }

    fn welcome(&mut self, ui: &mut Ui) {
        let area = COLUMN.row(50.0, self.first_player.height());
        ui.frame.block(area.grown(32.0), 18.0, PANEL);
        if let Some(requests) = self.first_player.body(ui, area) {
            requests.into_iter().for_each(|request| ui.request(request));
            self.first_player = Form::new(Purpose::Register, "");
            ui.focus.clear();
        }
        guest_button(ui, self.first_player.button_row(area).split(0, 2, 12.0), false);
    }

    fn list(&mut self, ui: &mut Ui) {
        let ids: Vec<PlayerId> = ui.files.players().map(|player| player.id()).collect();
        let shown = ids.chunks(A_PAGE).nth(self.page).unwrap_or_default();
        let preferred = ui.files.settings().last_player.filter(|id| shown.contains(id));
        for (index, &id) in shown.iter().enumerate() {
            if preferred.is_none_or(|preferred| preferred == id) {
                ui.focus.prefer_next();
            }
            player_row(ui, COLUMN.row(ROW * index as f32, ROW - 10.0), id);
        }
        (shown.len()..A_PAGE).for_each(|_| ui.focus.skip());
        let pages = ids.len().div_ceil(A_PAGE);
        let below = ROW * ids.len().min(A_PAGE) as f32 + if pages > 1 { 64.0 } else { 16.0 };
        self.page = ui.pager(COLUMN.row(below - 64.0, 48.0).center(), self.page, pages);
        let buttons = COLUMN.row(below, 52.0);
        guest_button(ui, buttons.split(0, 2, 12.0), false);
        if ui.button(buttons.split(1, 2, 12.0), &ui.lang.new_player()) {
            ui.request(Request::Fill(Form::new(Purpose::Register, "")));
        }
    }
}

fn player_row(ui: &mut Ui, area: Area, id: PlayerId) {
    let Some(player) = ui.files.players().find(|player| player.id() == id) else { return };
    let (name, locked) = (words::player_name(ui.lang, player.name()), player.has_password());
    let stars = ui.files.stars(player).to_string();
    let response = ui.clickable(area);
    ui.frame.block(area, RADIUS, if response.hovered { BUTTON } else { PANEL });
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
        ui.request(Request::Fill(Form::new(Purpose::LogIn(id), &name)));
    } else if response.clicked {
        let result = ui.files.log_in(id, "");
        if matches!(result, Ok(()) | Err(Error::Unsaved(_))) {
            ui.request(Request::Menu);
        }
        ui.checked(result);
    }
}

/// Nothing can be saved, so nobody can log in.
fn guest_only(ui: &mut Ui, why: &ReadOnly) {
    let area = COLUMN.row(50.0, 280.0);
    ui.frame.block(area.grown(32.0), 18.0, PANEL);
    ui.frame.paragraph(area.row(0.0, 220.0), &why.say(ui.lang), BODY.colored(PINK));
    let buttons = area.row(228.0, 52.0);
    guest_button(ui, buttons.split(1, 2, 12.0), true);
    if matches!(why, ReadOnly::Unwritable(_))
        && ui.button(buttons.split(0, 2, 12.0), &ui.lang.try_again())
    {
        ui.request(Request::Do(Errand::Retry));
    }
}

fn guest_button(ui: &mut Ui, area: Area, primary: bool) {
    if Button::new(&ui.lang.play_as_guest()).primary_if(primary).show(ui, area) {
        ui.files.play_as_guest();
        ui.request(Request::Menu);
    }
}
