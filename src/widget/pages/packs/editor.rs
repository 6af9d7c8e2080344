//! Making a pack: its list of levels, and what is said of the whole. Each change is saved at once.

use super::deletion;
use crate::file_manager::{Pack, PackId};
use crate::lang::words;
use crate::run::Level;
use crate::series::wins_in;
use crate::ui::{Button, FOOTER, Fit, Id, Ui, choice};
use crate::view::theme::{BODY, DIM, GREEN, HEADING, LABEL, PANEL, SMALL};
use crate::view::{Area, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Dialog, Form, Request};

const LIST: Area = Area::new(40.0, 92.0, 860.0, 540.0);
const SIDE: Area = Area::new(920.0, 92.0, 320.0, 540.0);
const ROWS: usize = 6;

pub struct PackEditor {
    id: PackId,
    page: usize,
    /// The button that is to have the focus in the next pass.
    refocus: Option<Id>,
    thumbnails: [Thumbnail; ROWS],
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
        self.side(ui, app, &pack);
        for index in (self.page * ROWS..pack.levels.len()).take(ROWS) {
            self.row(ui, app, &pack.levels, index);
        }
        if pack.levels.is_empty() {
            let middle = LIST.inset(140.0, 210.0);
            ui.frame.paragraph(middle, &lang.pack_needs_levels(), LABEL.colored(DIM).centered());
        }
        ui.header(&lang.edit_pack());
        let pages = pack.levels.len().div_ceil(ROWS);
        self.page = ui.pager(pos(LIST.center().x, FOOTER.center().y), self.page, pages);
    }

    fn side(&mut self, ui: &mut Ui, app: &mut App, pack: &Pack) {
        let (lang, id, inner) = (ui.lang, self.id, SIDE.grown(-16.0));
        ui.frame.block(SIDE, 12.0, PANEL);
        ui.frame.paragraph(inner.row(0.0, 84.0), &pack.name, HEADING);
        let wins = wins_in(app.files.player(), &pack.levels);
        let author =
            if pack.author.is_empty() { lang.no_author() } else { lang.by_author(&pack.author) };
        ui.frame.elided(inner.row(86.0, 26.0), &author, BODY.colored(DIM));
        let won = lang.won_by_you(wins.earned, wins.most);
        ui.frame.text(inner.row(114.0, 26.0), &won, BODY.colored(DIM));
        let order = if pack.in_order { lang.opens_in_order() } else { lang.all_open() };
        let mut in_order = pack.in_order;
        if choice(ui, "order", inner.row(158.0, 42.0), &order, &[false, true], &mut in_order) {
            self.change(app, |pack| pack.in_order = in_order);
        }
        let has_levels = !pack.levels.is_empty();
        let buttons = [
            (Button::new("add", lang.add_levels()).primary(), Request::FillPack(id)),
            (
                Button::new("name", lang.name_and_author()),
                Request::Fill(Form::of_pack(Purpose::RenamePack(id), pack.without_levels())),
            ),
            (Button::new("play", lang.play()).enabled(has_levels), Request::OpenPack(id)),
            (Button::new("share", lang.share()).enabled(has_levels), Request::SharePack(id)),
        ];
        let row = |index: usize| inner.row(220.0 + 59.0 * index as f32, 50.0);
        let last_row = row(buttons.len());
        for (index, (button, request)) in buttons.into_iter().enumerate() {
            if button.show(ui, row(index)) {
                app.request(request);
            }
        }
        if ui.button("delete", last_row, lang.delete_pack()) {
            app.request(deletion(app, id));
        }
    }

    fn row(&mut self, ui: &mut Ui, app: &mut App, levels: &[Level], index: usize) {
        let (lang, level, slot) = (ui.lang, &levels[index], index % ROWS);
        let row = LIST.row(91.0 * slot as f32, 84.0);
        let (picture, text) = (row.inset(0.0, 6.0).column(6.0, 140.0), row.column(160.0, 300.0));
        ui.frame.block(row, 12.0, PANEL);
        self.thumbnails[slot].show(&mut ui.frame, picture, level);
        ui.frame.round_off(picture, PANEL);
        let name = words::level_name(lang, level);
        ui.frame.elided(text.row(12.0, 32.0), &format!("{}  {name}", index + 1), LABEL);
        let is_won = wins_in(app.files.player(), &levels[index..=index]).earned > 0;
        let status = if is_won { lang.you_have_won_it() } else { lang.you_have_not_won_it() };
        ui.frame.text(
            text.row(46.0, 24.0),
            &status,
            SMALL.colored(if is_won { GREEN } else { DIM }),
        );

        let id = Id::from(("level", index));
        let buttons = [
            Button::new(id.part("up"), "↑").enabled(index > 0),
            Button::new(id.part("down"), "↓").enabled(index + 1 < levels.len()),
            Button::new(id.part("edit"), lang.edit()),
            Button::new(id.part("rename"), lang.rename()),
            Button::new(id.part("remove"), lang.remove()),
        ];
        let place = row.inset(14.0, 22.0).column(456.0, 376.0);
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
        self.page = to / ROWS;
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

/// Takes `level`, which is at `index`, out of pack `id`. It asks first if the player has no copy.
pub fn removal(app: &App, id: PackId, index: usize, level: &Level) -> Request {
    let (lang, files, remove) =
        (app.lang, &app.files, Request::Do(FileAction::RemoveFromPack(id, index)));
    if files.player().custom_like(level.fingerprint()).is_some()
        || files.library.campaign(level.kind()).contains(level)
    {
        return remove;
    }
    let question = lang.only_copy_question(&words::level_name(lang, level));
    Request::Ask(Dialog::confirming(lang, lang.remove(), question, remove))
}
