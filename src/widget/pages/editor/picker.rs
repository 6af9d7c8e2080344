//! The editor's dialogs: the palette of enemies and objects, the themes, and a level's further words.

use super::Editor;
use super::level_canvas::LevelCanvas;
use super::level_tool::Piece;
use crate::game::{EnemyKind, PropKind, Theme};
use crate::lang::words;
use crate::run::Level;
use crate::series::theme_of;
use crate::texts::Texts;
use crate::ui::{Button, FINGER, Fields, Id, Ui, panel};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, RADIUS, SMALL};
use crate::view::{Area, Frame, Still, pos, preview};
use crate::widget::{App, Request};

const COLUMNS: usize = 3;

pub enum Picker {
    /// With the page that it has been turned to.
    Palette(Option<usize>),
    /// With a picture of the level in each theme.
    Theme(Box<[Still<()>; Theme::ALL.len()]>),
    Details,
}

impl Picker {
    /// Each change goes to `editor` at once, so that no way of closing loses it.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, editor: Option<&mut Editor>) {
        let Some(editor) = editor else { return };
        let level = &mut editor.history.present;
        let is_done = match self {
            Self::Palette(page) => palette(ui, page, &mut editor.level_tools.canvas),
            Self::Theme(pictures) => themes(ui, level, pictures),
            Self::Details => details(ui, level.texts_mut(), &mut editor.rows.fields),
        };
        if is_done {
            app.request(Request::Back);
        }
    }
}

/// One of several, on a tile of its own. Says whether it was clicked.
fn tile(ui: &mut Ui, index: usize, area: Area, is_current: bool) -> bool {
    let id = Id::from(("tile", index));
    if is_current {
        ui.focus.prefer(id);
    }
    let response = ui.clickable(id, area);
    if response.focused {
        ui.frame.block(area, RADIUS, BUTTON);
    }
    if is_current {
        ui.frame.outline(area, RADIUS, 2.0, GREEN);
    }
    response.clicked
}

/// The row beside the title of the panel round `inner`.
fn title_row(ui: &Ui, inner: Area) -> Area {
    ui.pick(inner.row(-64.0, 44.0), inner.row(-76.0, FINGER))
}

fn cancel(ui: &mut Ui, inner: Area) -> bool {
    Button::new("cancel", ui.lang.cancel()).show_at_right(ui, title_row(ui, inner))
}

/// Says whether the dialog is to close. So do `themes` and `details`.
fn palette(ui: &mut Ui, page: &mut Option<usize>, canvas: &mut LevelCanvas) -> bool {
    let (columns, rows, pitch) = ui.pick((COLUMNS, 8, 73.0), (2, 4, 144.0));
    let (width, top) = ui.pick((1170.0, 0.0), (1216.0, 20.0));
    let inner = panel(ui, &ui.lang.palette_title(), width, top + rows as f32 * pitch);
    let pieces = EnemyKind::ALL.map(Piece::Enemy).into_iter().chain(PropKind::ALL.map(Piece::Prop));
    let all = Vec::from_iter(pieces.enumerate());
    let current = canvas.piece_of(canvas.tool).unwrap_or(Piece::Enemy(canvas.enemy_kind));
    // Pieces are compared by name, since two props of one kind may differ in their settings.
    let (lang, a_page) = (ui.lang, columns * rows);
    let is_current = |piece: Piece| piece.words(lang).0 == current.words(lang).0;
    let first = all.iter().find(|&&(_, piece)| is_current(piece)).map_or(0, |it| it.0 / a_page);
    let shown = page.unwrap_or(first);
    let mut picked = cancel(ui, inner).then_some(current);
    for &(index, piece) in all.iter().filter(|(index, _)| index / a_page == shown) {
        let row = inner.row(top + pitch * (index / columns % rows) as f32, pitch - 2.0);
        let area = row.split(index % columns, columns, 6.0);
        if tile(ui, index, area, is_current(piece)) {
            picked = Some(piece);
        }
        describe(&mut ui.frame, area, piece);
    }
    let pages = all.last().map_or(0, |(index, _)| index / a_page + 1);
    *page = Some(ui.pager(title_row(ui, inner).center() + pos(220.0, 0.0), shown, pages));
    picked.inspect(|&piece| canvas.take_up(piece)).is_some()
}

/// The picture, the name and the sentence of `piece`.
fn describe(frame: &mut Frame, area: Area, piece: Piece) {
    let (scale, (name, sentence)) = (frame.pick(1.0, 1.5), piece.words(frame.lang));
    let picture =
        Area::around(pos(area.x + 38.0 * scale, area.center().y), 60.0 * scale, 60.0 * scale);
    let text = area.column(78.0 * scale, area.w - 84.0 * scale).moved(0.0, frame.pick(-5.0, 14.0));
    frame.block(picture, RADIUS, BUTTON.lighter(0.55));
    frame.figure(piece.picture(), picture.center().pose().scaled(scale));
    frame.text(text.row(3.0 * scale, 26.0 * scale), &name, BODY);
    frame.paragraph(text.row(27.0 * scale, frame.pick(48.0, 64.0)), &sentence, SMALL);
}

fn themes(ui: &mut Ui, level: &mut Level, pictures: &mut [Still<()>; Theme::ALL.len()]) -> bool {
    const PITCH: f32 = 186.0;
    let top = ui.pick(0.0, 20.0);
    let inner = panel(ui, &ui.lang.theme_title(), 900.0, top + 3.0 * PITCH);
    let current = level.theme().unwrap_or_default();
    let mut picked = cancel(ui, inner).then_some(current);
    for (index, (theme, still)) in Theme::ALL.into_iter().zip(pictures).enumerate() {
        let row = inner.row(top + PITCH * (index / COLUMNS) as f32, PITCH - 4.0);
        let area = row.split(index % COLUMNS, COLUMNS, 6.0);
        if tile(ui, index, area, theme == current) {
            picked = Some(theme);
        }
        let picture = area.inset(8.0, 0.0).row(8.0, 144.0);
        still.show(&mut ui.frame, picture, (), |frame| _ = preview(frame, level, picture, theme));
        ui.frame.text(area.row(153.0, 26.0), &words::theme(ui.lang, theme), BODY.centered());
    }
    let Some(theme) = picked else { return false };
    // Naming a theme takes version 2 of the file, so it is left out where it makes no difference.
    level.set_theme(None);
    if theme != Theme::default() || theme_of(level) != theme {
        level.set_theme(Some(theme));
    }
    true
}

fn details(ui: &mut Ui, texts: &mut Texts, fields: &mut Fields) -> bool {
    let (lang, pitch, button) = (ui.lang, ui.pick(84.0, 124.0), ui.finger(50.0));
    let inner = panel(ui, &lang.details(), ui.pick(700.0, 900.0), 4.0 * pitch + 10.0 + button);
    let rows = [
        (lang.author(), &mut texts.author, Level::LONGEST_NAME),
        (lang.made_from_label(), &mut texts.remix_of, Level::LONGEST_NAME),
        (lang.chinese_name(), &mut texts.name_zh, Level::LONGEST_NAME),
        (lang.chinese_hint(), &mut texts.hint_zh, Level::LONGEST_HINT),
    ];
    for (index, (label, text, longest)) in rows.into_iter().enumerate() {
        let row = inner.row(pitch * index as f32, pitch);
        ui.frame.text(row.row(0.0, 28.0), &label, BODY.colored(DIM));
        fields.text(
            ui,
            ("text", index),
            row.row(30.0, ui.finger(44.0)),
            text,
            longest,
            String::new(),
        );
    }
    Button::new("done", lang.done())
        .primary()
        .show_at_right(ui, inner.row(4.0 * pitch + 10.0, button))
}
