//! A pack that was pasted or dropped: what is in it, and what it would change.

use super::{Proofs, title};
use crate::file_manager::{Arrival, Change, Error, Library, Pack, PackId};
use crate::lang::{Say, words};
use crate::ui::{Button, FINGER, Fit, Ui};
use crate::view::theme::{BODY, DIM, GOLD, GREEN, HEADING, PANEL, SMALL};
use crate::view::{Area, Edge, pos};
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, Request};

const ROWS: usize = 3;
const MOST_COLUMNS: usize = 3;
/// There is room to offer so many packs for replacing.
const MOST_REPLACEABLE: usize = 4;

pub struct PackPreview {
    pack: Pack,
    arrival: Arrival,
    /// How it differs from the edition that the player already has.
    changes: Vec<Change>,
    /// The packs whose place the user may choose to give it.
    replaceable: Vec<PackId>,
    proofs: Proofs,
    page: usize,
    thumbnails: [Thumbnail; ROWS * MOST_COLUMNS],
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
        let (grid, columns) = ui.pick(
            (Area::new(40.0, 104.0, 780.0, 520.0), MOST_COLUMNS),
            (ui.body().column(0.0, 600.0), 2),
        );
        let details =
            ui.pick(Area::new(850.0, 104.0, 390.0, 520.0), Area::new(640.0, 108.0, 624.0, 602.0));
        // Each of the sentences has two lines.
        let (lines, dim) = (2.0 * ui.frame.line_height(BODY), BODY.colored(DIM));
        self.grid(ui, grid, columns);
        ui.frame.elided(details.row(0.0, 42.0), &self.pack.name, HEADING);
        ui.frame.paragraph(details.row(44.0, lines), &self.pack.summary(lang), dim);
        self.wins(ui, details.row(46.0 + lines, lines));
        let news = details.row(52.0 + 2.0 * lines, ui.pick(226.0, 324.0));
        self.news(ui, app, news);
        self.buttons(ui, app, details);
        self.replacing(ui, app, news);
        ui.header(&lang.import());
        let pages = self.pack.levels.len().div_ceil(ROWS * columns);
        self.page = ui.pager(pos(grid.center().x, ui.footer_row().center().y), self.page, pages);
        if ui.shortcut('v') {
            app.request_all([Request::Back, Request::Paste(ui.system.paste())]);
        }
    }

    fn grid(&mut self, ui: &mut Ui, grid: Area, columns: usize) {
        let first = self.page * ROWS * columns;
        let shown = self.pack.levels.iter().skip(first).take(ROWS * columns);
        for (slot, (level, thumbnail)) in shown.zip(&mut self.thumbnails).enumerate() {
            let row = grid.row(ui.pick(177.0, 171.0) * (slot / columns) as f32, 166.0);
            let card = row.split(slot % columns, columns, 12.0);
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
                let cleared = lang.pack_cleared(wins.len(), self.pack.levels.len(), &names);
                (
                    words::marked(lang, cleared, wins.iter().any(|win| win.proof.is_assisted())),
                    GREEN,
                )
            }
        };
        ui.frame.paragraph(area, &text, BODY.colored(color));
    }

    /// Says whether the player already has this pack, or another edition of it.
    fn news(&self, ui: &mut Ui, app: &mut App, area: Area) {
        let lang = ui.lang;
        let heading = match self.arrival {
            Arrival::New if self.replaceable.is_empty() => return,
            Arrival::New => lang.pack_has_namesake(),
            Arrival::Known(_) => lang.pack_is_known(),
            Arrival::Update(_) => lang.pack_is_newer(),
            Arrival::Older(_) => lang.pack_is_older(),
        };
        ui.frame.paragraph(area.row(0.0, ui.pick(54.0, 96.0)), &heading, BODY.colored(GOLD));
        // The rest of the changes are in a dialog.
        let (top, pitch, most) = ui.pick((60.0, 25.0, 5), (100.0, 32.0, 4));
        for (index, change) in self.changes.iter().take(most).enumerate() {
            let line = area.row(top + pitch * index as f32, pitch - 1.0);
            ui.frame.elided(line, &change.say(lang), SMALL.colored(BODY.color));
        }
        let all = Button::new("changes", lang.all_changes(self.changes.len())).sized(SMALL);
        let row = area.strip(Edge::Bottom, 0.0, ui.finger(34.0));
        if !self.changes.is_empty() && ui.buttons(row, Fit::Left, [all]) == [true] {
            let lines: Vec<String> = self.changes.iter().map(|change| change.say(lang)).collect();
            app.request(Request::Tell(self.pack.name.clone(), lines.join("\n")));
        }
    }

    fn buttons(&self, ui: &mut Ui, app: &mut App, details: Area) {
        let lang = ui.lang;
        let label = match self.arrival {
            Arrival::New => lang.add_to_packs(),
            Arrival::Update(_) => lang.update_pack(),
            Arrival::Known(_) | Arrival::Older(_) => lang.open_my_pack(),
        };
        let has_another = matches!(self.arrival, Arrival::Update(_) | Arrival::Older(_));
        let half = |index| {
            details.strip(Edge::Bottom, 0.0, FINGER).split(
                index,
                1 + usize::from(has_another),
                12.0,
            )
        };
        let [first, second] =
            ui.pick([details.row(398.0, 60.0), details.row(468.0, 52.0)], [half(0), half(1)]);
        let takes_it = Button::new("take", label).primary().show(ui, first);
        let keeps_both = has_another && ui.button("both", second, lang.keep_both());
        if takes_it {
            let result = app.files.take_pack(self.pack.clone());
            open(app, result);
        } else if keeps_both {
            let result = app.files.library.add_pack(self.pack.clone(), None);
            open(app, result);
        }
    }

    fn replacing(&self, ui: &mut Ui, app: &mut App, area: Area) {
        // The Large layout has room for two rows of them.
        let (top, columns, height) =
            ui.pick((60.0, 1, 38.0), (147.0, self.replaceable.len().div_ceil(2).min(2), FINGER));
        for (index, &id) in self.replaceable.iter().take(MOST_REPLACEABLE).enumerate() {
            let row = area.row(top + (height + 5.0) * (index / columns) as f32, height);
            let place = row.split(index % columns, columns, 8.0);
            let (lang, library) = (ui.lang, &app.files.library);
            let label = lang.replace_pack(&title(&ui.frame, library, id, place.w - 140.0, BODY));
            if Button::new(("replace", index), label).sized(BODY).show(ui, place) {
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
