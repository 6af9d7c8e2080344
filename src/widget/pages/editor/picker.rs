//! The editor's dialogs: the palette of enemies and objects, the themes, and a level's further words.

use super::Editor;
use super::level_canvas::LevelCanvas;
use super::level_tool::Piece;
use crate::game::{EnemyKind, PropKind, Theme};
use crate::lang::words;
use crate::run::Level;
use crate::series::theme_of;
use crate::texts::Texts;
use crate::ui::{Button, Fields, Fit, Id, Ui, panel};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, RADIUS, SMALL};
use crate::view::{Area, Still, preview};
use crate::widget::{App, Request};

const COLUMNS: usize = 3;

pub enum Picker {
    Palette,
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
            Self::Palette => palette(ui, &mut editor.level_tools.canvas),
            Self::Theme(pictures) => themes(ui, level, pictures),
            Self::Details => details(ui, level.texts_mut(), &mut editor.fields),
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

/// A Cancel button beside the title of the panel round `inner`.
fn cancel(ui: &mut Ui, inner: Area) -> bool {
    ui.buttons(inner.row(-64.0, 44.0), Fit::Right, [Button::new("cancel", ui.lang.cancel())])
        == [true]
}

/// Says whether it is to close, as the other two do.
fn palette(ui: &mut Ui, canvas: &mut LevelCanvas) -> bool {
    const PITCH: f32 = 80.0;
    let inner = panel(ui, &ui.lang.palette_title(), 1170.0, 7.0 * PITCH);
    let enemies = (0..).zip(EnemyKind::ALL.map(Piece::Enemy));
    let props =
        (EnemyKind::ALL.len().next_multiple_of(COLUMNS)..).zip(PropKind::ALL.map(Piece::Prop));
    let current = canvas.piece_of(canvas.tool).unwrap_or(Piece::Enemy(canvas.enemy_kind));
    let mut picked = cancel(ui, inner).then_some(current);
    for (index, piece) in enemies.chain(props) {
        let row = inner.row(PITCH * (index / COLUMNS) as f32, PITCH - 2.0);
        let area = row.split(index % COLUMNS, COLUMNS, 6.0);
        let (name, sentence) = piece.words(ui.lang);
        if tile(ui, index, area, name == current.words(ui.lang).0) {
            picked = Some(piece);
        }
        let (picture, text) =
            (area.inset(0.0, 9.0).column(8.0, 60.0), area.column(78.0, area.w - 84.0));
        ui.frame.block(picture, RADIUS, BUTTON.lighter(0.55));
        ui.frame.figure(piece.picture(), picture.center().pose());
        ui.frame.text(text.row(3.0, 26.0), &name, BODY);
        ui.frame.paragraph(text.row(27.0, 48.0), &sentence, SMALL);
    }
    picked.inspect(|&piece| canvas.take_up(piece)).is_some()
}

fn themes(ui: &mut Ui, level: &mut Level, pictures: &mut [Still<()>; Theme::ALL.len()]) -> bool {
    const PITCH: f32 = 186.0;
    let inner = panel(ui, &ui.lang.theme_title(), 900.0, 3.0 * PITCH);
    let current = level.theme().unwrap_or_default();
    let mut picked = cancel(ui, inner).then_some(current);
    for (index, (theme, still)) in Theme::ALL.into_iter().zip(pictures).enumerate() {
        let row = inner.row(PITCH * (index / COLUMNS) as f32, PITCH - 4.0);
        let area = row.split(index % COLUMNS, COLUMNS, 6.0);
        if tile(ui, index, area, theme == current) {
            picked = Some(theme);
        }
        let picture = area.inset(8.0, 0.0).row(8.0, 144.0);
        still.show(&mut ui.frame, picture, (), |frame| preview(frame, level, picture, theme));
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
    const PITCH: f32 = 84.0;
    let lang = ui.lang;
    let inner = panel(ui, &lang.details(), 700.0, 4.0 * PITCH + 60.0);
    let rows = [
        (lang.author(), &mut texts.author, Level::LONGEST_NAME),
        (lang.made_from_label(), &mut texts.remix_of, Level::LONGEST_NAME),
        (lang.chinese_name(), &mut texts.name_zh, Level::LONGEST_NAME),
        (lang.chinese_hint(), &mut texts.hint_zh, Level::LONGEST_HINT),
    ];
    for (index, (label, text, longest)) in rows.into_iter().enumerate() {
        let row = inner.row(PITCH * index as f32, PITCH);
        ui.frame.text(row.row(0.0, 28.0), &label, BODY.colored(DIM));
        fields.text(ui, ("text", index), row.row(30.0, 44.0), text, longest, String::new());
    }
    let done = Button::new("done", lang.done()).primary();
    ui.buttons(inner.row(4.0 * PITCH + 10.0, 50.0), Fit::Right, [done]) == [true]
}
