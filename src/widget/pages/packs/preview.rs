//! A pack that was pasted or dropped: what is in it, and what it would change.

use super::{Proofs, title};
use crate::file_manager::{Arrival, Change, Error, Library, Pack, PackId};
use crate::lang::{Say, words};
use crate::ui::{Button, FOOTER, Fit, Ui};
use crate::view::theme::{BODY, DIM, GOLD, GREEN, HEADING, PANEL, SMALL};
use crate::view::{Area, pos};
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Request};

const GRID: Area = Area::new(40.0, 104.0, 780.0, 520.0);
const DETAILS: Area = Area::new(850.0, 104.0, 390.0, 520.0);
const COLUMNS: usize = 3;
const A_PAGE: usize = 9;
/// More changes than this have a dialog of their own.
const MOST_CHANGES: usize = 5;
/// There is room to offer so many packs for replacing.
const MOST_REPLACEABLE: usize = 4;

pub struct PackPreview {
    pack: Pack,
    arrival: Arrival,
    /// From the edition that is here.
    changes: Vec<Change>,
    /// The packs whose place the user may choose to give it.
    replaceable: Vec<PackId>,
    proofs: Proofs,
    page: usize,
    thumbnails: [Thumbnail; A_PAGE],
}

impl PackPreview {
    pub fn new(pack: Pack, library: &Library) -> Self {
        let arrival = library.arrival_of(&pack);
        let older = if let Arrival::Update(id) = arrival { library.pack(id) } else { None };
        Self {
            changes: older.map(|older| pack.changes_since(older)).unwrap_or_default(),
            replaceable: if older.is_some() { Vec::new() } else { library.replaceable_by(&pack) },
            proofs: Proofs::of(&pack),
            pack,
            arrival,
            page: 0,
            thumbnails: Default::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        self.grid(ui);
        ui.frame.elided(DETAILS.row(0.0, 42.0), &self.pack.name, HEADING);
        ui.frame.paragraph(DETAILS.row(44.0, 54.0), &self.pack.summary(lang), BODY.colored(DIM));
        self.wins(ui, DETAILS.row(100.0, 54.0));
        self.news(ui, app, DETAILS.row(160.0, 230.0));
        self.buttons(ui, app);
        self.replacing(ui, app, DETAILS.row(220.0, 170.0));
        ui.header(&lang.import());
        let pages = self.pack.levels.len().div_ceil(A_PAGE);
        self.page = ui.pager(pos(GRID.center().x, FOOTER.center().y), self.page, pages);
        if ui.shortcut('v') {
            app.request_all([Request::Back, Request::Paste(ui.system.paste())]);
        }
    }

    fn grid(&mut self, ui: &mut Ui) {
        let first = self.page * A_PAGE;
        for (slot, (level, thumbnail)) in
            self.pack.levels.iter().skip(first).zip(&mut self.thumbnails).enumerate()
        {
            let row = GRID.row(177.0 * (slot / COLUMNS) as f32, 166.0);
            let card = row.split(slot % COLUMNS, COLUMNS, 12.0);
            let picture = card.inset(6.0, 0.0).row(6.0, 124.0);
            ui.frame.block(card, 12.0, PANEL);
            thumbnail.show(&mut ui.frame, picture, level);
            ui.frame.round_off(picture, PANEL);
            let title = format!("{}  {}", first + slot + 1, words::level_name(ui.lang, level));
            ui.frame.elided(card.inset(12.0, 0.0).row(134.0, 28.0), &title, BODY);
        }
    }

    /// Says how many of its levels its runs really win.
    fn wins(&mut self, ui: &mut Ui, area: Area) {
        let lang = ui.lang;
        let (text, color) = match self.proofs.wins(ui) {
            None => (lang.checking_run(), DIM),
            Some([]) => (lang.not_yet_cleared(), DIM),
            Some(wins) => {
                let names = words::author_names(lang, wins.iter().map(|win| win.proof.author()));
                (lang.pack_cleared(wins.len(), self.pack.levels.len(), &names), GREEN)
            }
        };
        ui.frame.paragraph(area, &text, BODY.colored(color));
    }

    /// Says what it is to the packs that are here.
    fn news(&self, ui: &mut Ui, app: &mut App, area: Area) {
        let lang = ui.lang;
        let heading = match self.arrival {
            Arrival::New if self.replaceable.is_empty() => return,
            Arrival::New => lang.pack_has_namesake(),
            Arrival::Known(_) => lang.pack_is_known(),
            Arrival::Update(_) => lang.pack_is_newer(),
            Arrival::Older(_) => lang.pack_is_older(),
        };
        ui.frame.paragraph(area.row(0.0, 54.0), &heading, BODY.colored(GOLD));
        for (index, change) in self.changes.iter().take(MOST_CHANGES).enumerate() {
            let line = area.row(60.0 + 25.0 * index as f32, 24.0);
            ui.frame.elided(line, &change.say(lang), SMALL.colored(BODY.color));
        }
        let all = Button::new("changes", lang.all_changes(self.changes.len())).sized(SMALL);
        if !self.changes.is_empty() && ui.buttons(area.row(192.0, 34.0), Fit::Left, [all]) == [true]
        {
            let lines: Vec<String> = self.changes.iter().map(|change| change.say(lang)).collect();
            app.request(Request::Tell(self.pack.name.clone(), lines.join("\n")));
        }
    }

    fn buttons(&self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let label = match self.arrival {
            Arrival::New => lang.add_to_packs(),
            Arrival::Update(_) => lang.update_pack(),
            Arrival::Known(_) | Arrival::Older(_) => lang.open_my_pack(),
        };
        let takes_it = Button::new("take", label).primary().show(ui, DETAILS.row(398.0, 60.0));
        let has_another = matches!(self.arrival, Arrival::Update(_) | Arrival::Older(_));
        let keeps_both =
            has_another && ui.button("both", DETAILS.row(468.0, 52.0), lang.keep_both());
        if takes_it {
            let result = app.files.take_pack(self.pack.clone());
            open(app, result);
        } else if keeps_both {
            let result = app.files.library.add_pack(self.pack.clone(), None);
            open(app, result);
        }
    }

    fn replacing(&self, ui: &mut Ui, app: &mut App, area: Area) {
        for (index, &id) in self.replaceable.iter().take(MOST_REPLACEABLE).enumerate() {
            let (lang, library) = (ui.lang, &app.files.library);
            let label = lang.replace_pack(&title(&ui.frame, library, id, area.w - 140.0, BODY));
            let button = Button::new(("replace", index), label).sized(BODY);
            if button.show(ui, area.row(43.0 * index as f32, 38.0)) {
                let result = app.files.replace_pack(id, self.pack.clone());
                open(app, result.map(|()| id));
            }
        }
    }
}

/// Leaves the preview for the pack that it has become.
fn open(app: &mut App, result: Result<PackId, Error>) {
    app.request_all([Request::Back, result.map_or_else(Request::Failed, Request::OpenPack)]);
}
