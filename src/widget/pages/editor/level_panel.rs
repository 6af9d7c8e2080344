//! Ricochet's side of the editor: the fields of the selection and of the level, round the canvas.

use super::layout::{CANVAS, Rows, TEXTS};
use super::level_canvas::{Findings, LevelCanvas};
use super::picker::Picker;
use super::{enemy_fields, object_fields};
use crate::editor::Flip;
use crate::editor::level::{self as edit, Selection};
use crate::game::{Axis, LevelData, Object, limits};
use crate::lang::{Lang, words};
use crate::math::{Rect, Ticks, Vec2};
use crate::run::Level;
use crate::ui::{Button, Fields, Fit, Ui};
use crate::view::Area;
use crate::view::theme::{BODY, SMALL};
use crate::widget::Request;

/// The row above the level.
const TOP_ROW: Area = CANVAS.row(0.0, TEXTS.h);
/// The smallest arena that can be typed, on either side.
const SMALLEST_ARENA: i32 = 100;
/// The most that a level's enemies can be worth.
const MOST_POINTS: u32 = limits::ENEMIES as u32 * limits::SCORE;

#[derive(Default)]
pub struct LevelTools {
    pub canvas: LevelCanvas,
    /// Whether the author has set the star scores, which then stop following the enemies.
    own_stars: bool,
}

impl LevelTools {
    /// Where the result of a run is written.
    pub const RESULT: Area = TEXTS.inset(0.0, 7.0).column(436.0, 296.0);

    pub fn show(
        &mut self,
        ui: &mut Ui,
        fields: &mut Fields,
        level: &mut LevelData,
        findings: &Findings,
    ) {
        let mut rows = Rows::begin(&mut ui.frame, fields);
        let followed = !self.own_stars && level.stars == edit::suggested_stars(level);
        self.canvas.toolbar(ui, level);
        self.canvas.keys(ui, level);
        self.canvas.show(ui, level, findings);
        let (area, placeholder) = (TOP_ROW.column(0.0, 500.0), ui.lang.hint_placeholder());
        rows.fields.text(ui, "hint", area, &mut level.texts.hint, Level::LONGEST_HINT, placeholder);
        self.theme_and_par(ui, rows.fields, level);
        self.level_fields(ui, &mut rows, level, followed);
        self.selection_fields(ui, &mut rows, level);
        if followed && !self.own_stars {
            level.stars = edit::suggested_stars(level);
        }
    }

    fn level_fields(
        &mut self,
        ui: &mut Ui,
        rows: &mut Rows,
        level: &mut LevelData,
        followed: bool,
    ) {
        let lang = ui.lang;
        let corner = rows.heading(&mut ui.frame, &lang.the_level());
        let suggest =
            Button::new("suggest stars", lang.suggest_stars()).sized(SMALL).enabled(!followed);
        if suggest.show(ui, corner) {
            (level.stars, self.own_stars) = (edit::suggested_stars(level), false);
        }
        let bullets = &mut level.player.bullets;
        rows.number(ui, ("bullets", lang.bullets()), bullets, 1..=limits::BULLETS, 1);
        rows.number(ui, ("bounces", lang.bounces()), &mut level.bounces, 0..=limits::BOUNCES, 1);
        for (count, score) in (1..).zip(&mut level.stars.0) {
            let label = (("star", count), "★".repeat(count));
            self.own_stars |= rows.number(ui, label, score, 1..=MOST_POINTS, 100);
        }
        let sizes = Rect::between(Vec2::new(SMALLEST_ARENA, SMALLEST_ARENA), limits::ARENA);
        level.size = pair(ui, rows, ("arena size", lang.arena_size()), level.size, sizes);
    }

    fn selection_fields(&mut self, ui: &mut Ui, rows: &mut Rows, level: &mut LevelData) {
        let (lang, selection) = (ui.lang, self.canvas.selection.clone());
        let only = selection.first().copied().filter(|_| selection.len() == 1);
        let heading = match only {
            Some(Object::Enemy(index)) => lang.numbered_enemy(index + 1),
            Some(Object::Wall(index)) => lang.numbered_wall(index + 1),
            Some(Object::Prop(index) | Object::Twin(index)) => {
                lang.numbered_prop(&words::prop(lang, level.props[index].kind).0, index + 1)
            }
            Some(_) => lang.the_player(),
            None if selection.is_empty() => lang.nothing_selected(),
            None => lang.selected(selection.len()),
        };
        rows.heading(&mut ui.frame, &heading);
        self.buttons(ui, rows.next(), level);
        if selection != self.canvas.selection {
            return;
        }
        if let Some(bounds) = only.and_then(|_| edit::bounds(level, &selection)) {
            let at =
                if let Some(Object::Wall(_)) = only { bounds.top_left() } else { bounds.center() };
            let step = pair(ui, rows, ("position", lang.position()), at, level.arena()) - at;
            edit::shift(level, &selection, step);
        }
        match only {
            Some(Object::Wall(index)) => {
                let (sizes, wall) =
                    (Rect::between(Vec2::new(1, 1), level.size), &mut level.walls[index]);
                let size = pair(ui, rows, ("wall size", lang.wall_size()), wall.rect.size(), sizes);
                wall.rect = Rect::between(wall.rect.top_left(), wall.rect.top_left() + size);
                wall.kind = object_fields::wall_kind(ui, rows, wall.kind);
            }
            Some(Object::Prop(index) | Object::Twin(index)) => {
                object_fields::prop(ui, rows, level, index);
                self.canvas.prop_kind = level.props[index].kind;
            }
            None if selection.is_empty() => object_fields::mines_and_intercept(ui, rows, level),
            Some(Object::Player) => {
                let dir = &mut level.player.dir;
                rows.choice(ui, ("faces", lang.faces()), &words::axis(lang, *dir), &Axis::ALL, dir);
            }
            _ if selection.iter().all(|object| matches!(object, Object::Enemy(_))) => {
                let all = level.enemies.iter_mut().enumerate();
                let chosen = all.filter(|(index, _)| selection.contains(&Object::Enemy(*index)));
                let kind = enemy_fields::show(ui, rows, chosen.map(|(_, enemy)| enemy).collect());
                self.canvas.enemy_kind = kind.unwrap_or(self.canvas.enemy_kind);
            }
            _ if selection.iter().all(|object| matches!(object, Object::Wall(_))) => {
                object_fields::walls(ui, rows, level, &selection)
            }
            _ => rows.note(&mut ui.frame, 4, &census(lang, &selection)),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, row: Area, level: &mut LevelData) {
        let (lang, any) = (ui.lang, !self.canvas.selection.is_empty());
        let buttons = [
            Button::new("duplicate", lang.duplicate()).enabled(any),
            Button::new("mirror sideways", "↔"),
            Button::new("mirror upside down", "↕"),
            Button::new("delete", lang.delete()).enabled(any),
        ];
        let [duplicate, sideways, upside_down, delete] =
            ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(SMALL)));
        if duplicate {
            self.canvas.add_beside(level, &edit::copy(level, &self.canvas.selection));
        } else if sideways {
            self.canvas.mirror(level, Flip::Sideways, false);
        } else if upside_down {
            self.canvas.mirror(level, Flip::UpsideDown, false);
        } else if delete {
            self.canvas.delete(level);
        }
    }

    fn theme_and_par(&mut self, ui: &mut Ui, fields: &mut Fields, level: &mut LevelData) {
        let lang = ui.lang;
        let theme =
            Button::new("theme", words::theme(lang, level.theme.unwrap_or_default())).sized(BODY);
        if theme.show(ui, TOP_ROW.column(510.0, 180.0)) {
            self.canvas.request = Some(Request::Pick(Picker::Theme(Box::default())));
        }
        ui.frame.text(TOP_ROW.column(690.0, 82.0), &lang.par_seconds(), SMALL.right());
        let mut seconds = level.par.map_or(0, Ticks::seconds);
        if fields.number(ui, "par", TOP_ROW.column(778.0, 106.0), &mut seconds, 0..=limits::PAR, 5)
        {
            level.par = (seconds > 0).then(|| Ticks::from_seconds(seconds));
        }
    }
}

/// What a `selection` is made of, when it has no field in common.
fn census(lang: Lang, selection: &Selection) -> String {
    let count =
        |is_one: fn(&Object) -> bool| selection.iter().filter(|object| is_one(object)).count();
    let counts = [
        (lang.wall(), count(|object| matches!(object, Object::Wall(_)))),
        (lang.an_enemy(), count(|object| matches!(object, Object::Enemy(_)))),
        (lang.an_object(), count(|object| matches!(object, Object::Prop(_) | Object::Twin(_)))),
        (lang.the_player(), count(|object| *object == Object::Player)),
    ];
    let parts: Vec<String> = counts
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(name, count)| format!("{name} × {count}"))
        .collect();
    if parts.len() > 1 {
        lang.mixed_selection(&parts.join(&lang.between_names()))
    } else {
        lang.select_one_object()
    }
}

/// Two numbers side by side, which together stay in `range`.
fn pair(
    ui: &mut Ui,
    rows: &mut Rows,
    (id, label): (&'static str, String),
    mut value: Vec2,
    range: Rect,
) -> Vec2 {
    let area = rows.field(&mut ui.frame, &label);
    let [left, right] = [0, 1].map(|index| area.split(index, 2, 4.0));
    rows.fields.bare_number(ui, (id, 0), left, &mut value.x, range.left..=range.right);
    rows.fields.bare_number(ui, (id, 1), right, &mut value.y, range.top..=range.bottom);
    value
}
