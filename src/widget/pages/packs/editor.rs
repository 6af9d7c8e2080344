//! Making a pack: its list of levels, and what is said of the whole. Each change is saved at once.

use super::deletion;
use crate::file_manager::{Pack, PackId};
use crate::lang::words;
use crate::run::Level;
use crate::series::wins_in;
use crate::ui::{Button, Fit, Id, Ui, choice};
use crate::view::theme::{BODY, DIM, GREEN, HEADING, LABEL, MUTED, PANEL, RADIUS, SMALL};
use crate::view::{Area, Edge, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Dialog, Form, Request};

/// What is said of the whole pack stands here. The Large layout has it in the header and the footer.
const SIDE: Area = Area::new(920.0, 92.0, 320.0, 540.0);
const MOST_ROWS: usize = 6;

pub struct PackEditor {
    id: PackId,
    page: usize,
    /// The button that is to have the focus in the next pass.
    refocus: Option<Id>,
    thumbnails: [Thumbnail; MOST_ROWS],
}

impl PackEditor {
    pub fn new(id: PackId) -> Self {
        Self { id, page: 0, refocus: None, thumbnails: Default::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(pack) = app.files.library.pack(self.id).cloned() else {
            return app.request(Request::Back);
        };
        let lang = ui.lang;
        if let Some(id) = self.refocus.take() {
            ui.focus.give_to(id);
        }
        describe(ui, app, &pack);
        self.buttons(ui, app, &pack);
        let (list, rows) = list(ui);
        for index in (self.page * rows..pack.levels.len()).take(rows) {
            self.row(ui, app, &pack.levels, index);
        }
        if pack.levels.is_empty() {
            let middle = list.inset(140.0, 210.0);
            ui.frame.paragraph(middle, &lang.pack_needs_levels(), LABEL.colored(DIM).centered());
        }
        ui.header(&ui.pick(lang.edit_pack(), String::new()));
        let pager = pos(ui.pick(list.center().x, list.right() - 153.0), ui.footer_row().center().y);
        self.page = ui.pager(pager, self.page, pack.levels.len().div_ceil(rows));
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App, pack: &Pack) {
        let (lang, id, has_levels) = (ui.lang, self.id, !pack.levels.is_empty());
        let (side, header, footer) = (SIDE.grown(-16.0), ui.header_row(), ui.footer_row());
        let order = if pack.in_order { lang.opens_in_order() } else { lang.all_open() };
        let (mut in_order, place) =
            (pack.in_order, ui.pick(side.row(158.0, 42.0), footer.column(0.0, 420.0)));
        if choice(ui, "order", place, &order, &[false, true], &mut in_order) {
            self.change(app, |pack| pack.in_order = in_order);
        }
        if ui.is_large() {
            ui.frame.outline(place, RADIUS, 1.0, MUTED);
        }
        let add = Button::new("add", lang.add_levels()).primary();
        let name = Button::new("name", lang.name_and_author());
        let play = Button::new("play", lang.play()).enabled(has_levels);
        let share = Button::new("share", lang.share()).enabled(has_levels);
        let delete = Button::new("delete", lang.delete_pack());
        let mut is_clicked = |index: u8, button: Button, large: Area| {
            button.show(ui, ui.pick(side.row(220.0 + 59.0 * f32::from(index), 50.0), large))
        };
        if is_clicked(0, add, header.column(812.0, 180.0)) {
            app.request(Request::FillPack(id));
        }
        if is_clicked(1, name, footer.column(432.0, 270.0)) {
            let form = Form::of_pack(Purpose::RenamePack(id), pack.without_levels());
            app.request(Request::Fill(form));
        }
        if is_clicked(2, play, header.column(1004.0, 116.0)) {
            app.request(Request::OpenPack(id));
        }
        if is_clicked(3, share, header.column(1132.0, 116.0)) {
            app.request(Request::SharePack(id));
        }
        if is_clicked(4, delete, footer.column(714.0, 210.0)) {
            app.request(deletion(app, id));
        }
    }

    fn row(&mut self, ui: &mut Ui, app: &mut App, levels: &[Level], index: usize) {
        let (lang, level, (list, rows)) = (ui.lang, &levels[index], list(ui));
        let (slot, height) = (index % rows, ui.pick(84.0, 96.0));
        let row = list.row(ui.pick(91.0, 102.0) * slot as f32, height);
        let picture = row.inset(0.0, 6.0).column(6.0, 140.0);
        let text = row.inset(0.0, (height - 84.0) / 2.0).column(160.0, ui.pick(300.0, 450.0));
        ui.frame.block(row, 12.0, PANEL);
        self.thumbnails[slot].show(&mut ui.frame, picture, level);
        ui.frame.round_off(picture, PANEL);
        let name = words::level_name(lang, level);
        ui.frame.elided(text.row(12.0, 32.0), &format!("{}  {name}", index + 1), LABEL);
        let (status, color) = if app.files.player().has_won(level) {
            (lang.you_have_won_it(), GREEN)
        } else {
            (lang.you_have_not_won_it(), DIM)
        };
        ui.frame.text(text.row(46.0, 24.0), &status, SMALL.colored(color));

        let id = Id::from(("level", index));
        let buttons = [
            Button::new(id.part("up"), "↑").enabled(index > 0),
            Button::new(id.part("down"), "↓").enabled(index + 1 < levels.len()),
            Button::new(id.part("edit"), lang.edit()),
            Button::new(id.part("rename"), lang.rename()),
            Button::new(id.part("remove"), lang.remove()),
        ];
        let place =
            row.inset(14.0, ui.pick(22.0, 5.0)).strip(Edge::Right, 0.0, ui.pick(376.0, 610.0));
        let buttons = buttons.map(|button| button.sized(BODY));
        match ui.button_list(place, Fit::Right, buttons.into_iter().zip(0..)) {
            Some(0) => self.swap(ui, app, index, index - 1, "up"),
            Some(1) => self.swap(ui, app, index, index + 1, "down"),
            Some(2) => app.request(Request::Do(FileAction::EditInPack(self.id, index))),
            Some(3) => {
                app.request(Request::Fill(Form::new(Purpose::RenameInPack(self.id, index), &name)))
            }
            Some(_) => app.request(removal(app, self.id, index, level)),
            None => {}
        }
    }

    /// The page and the focus follow the level, so that a key can move it again.
    fn swap(&mut self, ui: &mut Ui, app: &mut App, from: usize, to: usize, button: &'static str) {
        self.change(app, |pack| pack.levels.swap(from, to));
        self.page = to / list(ui).1;
        self.refocus = Some(Id::from(("level", to)).part(button));
        ui.animate();
    }

    fn change(&self, app: &mut App, change: impl FnOnce(&mut Pack)) {
        let result = app.files.edit_pack(self.id, |pack| {
            change(pack);
            Ok(())
        });
        app.checked(result);
    }
}

/// The place of the list of levels, and how many rows it has.
fn list(ui: &Ui) -> (Area, usize) {
    ui.pick((ui.body().column(0.0, 860.0), MOST_ROWS), (ui.body(), 5))
}

/// The name and the author of `pack`, and how much of it the player has won.
fn describe(ui: &mut Ui, app: &App, pack: &Pack) {
    let (lang, wins) = (ui.lang, wins_in(app.files.player(), &pack.levels));
    let author =
        if pack.author.is_empty() { lang.no_author() } else { lang.by_author(&pack.author) };
    let (won, dim) = (lang.won_by_you(wins.earned, wins.most), BODY.colored(DIM));
    if ui.is_large() {
        let place = ui.header_row().column(150.0, 650.0);
        ui.frame.elided(place.row(2.0, 44.0), &pack.name, HEADING);
        return ui.frame.elided(place.row(46.0, 32.0), &format!("{won} · {author}"), dim);
    }
    let inner = SIDE.grown(-16.0);
    ui.frame.block(SIDE, 12.0, PANEL);
    ui.frame.paragraph(inner.row(0.0, 84.0), &pack.name, HEADING);
    ui.frame.elided(inner.row(86.0, 26.0), &author, dim);
    ui.frame.text(inner.row(114.0, 26.0), &won, dim);
}

/// Takes `level`, which is at `index`, out of pack `id`. It asks first if the player has no copy.
pub fn removal(app: &App, id: PackId, index: usize, level: &Level) -> Request {
    let (lang, files, remove) =
        (app.lang, &app.files, Request::Do(FileAction::RemoveFromPack(id, index)));
    if files.player().custom_like(level.fingerprint()).is_some() || files.library.lists(level) {
        return remove;
    }
    let question = lang.only_copy_question(&words::level_name(lang, level));
    Request::Ask(Dialog::confirming(lang, lang.remove(), question, remove))
}
