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
use crate::ui::{Button, Fields, Fit, Ui, choice};
use crate::view::Area;
use crate::view::theme::{BODY, SMALL};
use crate::widget::Request;

/// The row above the level.
const TOP_ROW: Area = CANVAS.row(0.0, TEXTS.h);
/// The smallest arena that can be typed, on either side.
const SMALLEST_ARENA: i32 = 100;
/// The most that a level's enemies can be worth.
const MOST_POINTS: i64 = limits::ENEMIES as i64 * limits::SCORE as i64;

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
        let mut rows = Rows::begin(&mut ui.frame);
        let followed = !self.own_stars && level.stars == edit::suggested_stars(level);
        self.canvas.toolbar(ui, level);
        self.canvas.keys(ui, level);
        self.canvas.show(ui, level, findings);
        let (lang, longest) = (ui.lang, Level::LONGEST_HINT);
        fields.text(
            ui,
            "hint",
            TOP_ROW.column(0.0, 500.0),
            &mut level.texts.hint,
            longest,
            lang.hint_placeholder(),
        );
        self.theme_and_par(ui, fields, level);
        self.level_fields(ui, fields, &mut rows, level, followed);
        self.selection_fields(ui, fields, &mut rows, level);
        if followed && !self.own_stars {
            level.stars = edit::suggested_stars(level);
        }
    }

    fn level_fields(
        &mut self,
        ui: &mut Ui,
        fields: &mut Fields,
        rows: &mut Rows,
        level: &mut LevelData,
        followed: bool,
    ) {
        let lang = ui.lang;
        let corner = rows.heading(&mut ui.frame, &lang.the_level());
        if Button::new("suggest stars", lang.suggest_stars())
            .sized(SMALL)
            .enabled(!followed)
            .show(ui, corner)
        {
            (level.stars, self.own_stars) = (edit::suggested_stars(level), false);
        }
        let area = rows.field(&mut ui.frame, &lang.bullets());
        if let Some(new) = fields.number(
            ui,
            "bullets",
            area,
            level.player.bullets.into(),
            1..=limits::BULLETS.into(),
            1,
        ) {
            level.player.bullets = new as u32;
        }
        let area = rows.field(&mut ui.frame, &lang.bounces());
        if let Some(new) =
            fields.number(ui, "bounces", area, level.bounces.into(), 0..=limits::BOUNCES.into(), 1)
        {
            level.bounces = new as u8;
        }
        for (count, score) in (1..).zip(&mut level.stars.0) {
            let area = rows.field(&mut ui.frame, &"★".repeat(count));
            if let Some(new) =
                fields.number(ui, ("star", count), area, (*score).into(), 1..=MOST_POINTS, 100)
            {
                (*score, self.own_stars) = (new as u32, true);
            }
        }
        let area = rows.field(&mut ui.frame, &lang.arena_size());
        let least = Vec2::new(SMALLEST_ARENA, SMALLEST_ARENA);
        level.size =
            pair(ui, fields, "arena size", area, level.size, Rect::between(least, limits::ARENA));
    }

    fn selection_fields(
        &mut self,
        ui: &mut Ui,
        fields: &mut Fields,
        rows: &mut Rows,
        level: &mut LevelData,
    ) {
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
            let area = rows.field(&mut ui.frame, &lang.position());
            let step = pair(ui, fields, "position", area, at, level.arena()) - at;
            edit::shift(level, &selection, step);
        }
        match only {
            Some(Object::Wall(index)) => {
                let (most, wall) = (level.size, &mut level.walls[index]);
                let area = rows.field(&mut ui.frame, &lang.wall_size());
                let size = pair(
                    ui,
                    fields,
                    "wall size",
                    area,
                    wall.rect.size(),
                    Rect::between(Vec2::new(1, 1), most),
                );
                wall.rect = Rect::between(wall.rect.top_left(), wall.rect.top_left() + size);
                wall.kind = object_fields::wall_kind(ui, rows, wall.kind);
            }
            Some(Object::Prop(index) | Object::Twin(index)) => {
                object_fields::prop(ui, fields, rows, level, index);
                self.canvas.prop_kind = level.props[index].kind;
            }
            None if selection.is_empty() => {
                object_fields::mines_and_intercept(ui, fields, rows, level)
            }
            Some(Object::Player) => {
                let (area, dir) = (rows.field(&mut ui.frame, &lang.faces()), level.player.dir);
                level.player.dir =
                    choice(ui, "faces", area, &words::axis(lang, dir), &Axis::ALL, dir)
                        .unwrap_or(dir);
            }
            _ if selection.iter().all(|object| matches!(object, Object::Enemy(_))) => {
                let all = level.enemies.iter_mut().enumerate();
                let chosen = all.filter(|(index, _)| selection.contains(&Object::Enemy(*index)));
                let kind =
                    enemy_fields::show(ui, fields, rows, chosen.map(|(_, enemy)| enemy).collect());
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
        if Button::new("theme", words::theme(lang, level.theme.unwrap_or_default()))
            .sized(BODY)
            .show(ui, TOP_ROW.column(510.0, 180.0))
        {
            self.canvas.request =
                Some(Request::Pick(Picker::Theme(level.clone().into(), Box::default())));
        }
        ui.frame.text(TOP_ROW.column(690.0, 82.0), &lang.par_seconds(), SMALL.right());
        let (area, seconds) = (TOP_ROW.column(778.0, 106.0), level.par.map_or(0, Ticks::seconds));
        if let Some(new) = fields.number(ui, "par", area, seconds.into(), 0..=limits::PAR.into(), 5)
        {
            level.par = (new > 0).then(|| Ticks::from_seconds(new as u32));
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
    fields: &mut Fields,
    name: &'static str,
    area: Area,
    value: Vec2,
    range: Rect,
) -> Vec2 {
    let mut part = |index, value: i32, least: i32, most: i32| {
        let area = area.split(index, 2, 4.0);
        fields
            .bare_number(ui, (name, index), area, value.into(), least.into()..=most.into())
            .map_or(value, |new| new as i32)
    };
    Vec2::new(part(0, value.x, range.left, range.right), part(1, value.y, range.top, range.bottom))
}
