//! Ricochet's side of the editor: the fields of the selection and of the level, round the canvas.

use super::layout::{CANVAS, TEXTS, VIEW};
use super::level_canvas::{Findings, LevelCanvas};
use super::level_tool::Tool;
use super::picker::Picker;
use super::rows::{Drawer, Rows};
use super::{enemy_fields, object_fields};
use crate::editor::level::{self as edit, Selection};
use crate::game::{Axis, LevelData, Object, limits};
use crate::lang::{Lang, words};
use crate::math::{Rect, Ticks, Vec2};
use crate::run::Level;
use crate::ui::{Button, Ui};
use crate::view::theme::{BODY, LABEL, SMALL};
use crate::view::{Area, Edge};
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
        rows: &mut Rows,
        level: &mut LevelData,
        findings: &Findings,
    ) {
        let (canvas, lang) = (&mut self.canvas, ui.lang);
        // The star scores follow the enemies for as long as they are the suggested ones.
        let followed = !self.own_stars && level.stars == edit::suggested_stars(level);
        (canvas.viewport.view, canvas.by_touch) = (rows.canvas(VIEW), rows.by_touch);
        rows.opener(ui, 2, Drawer::Selection, lang.selection());
        rows.opener(ui, 3, Drawer::Level, lang.the_level());
        canvas.toolbar(ui, rows, level);
        canvas.buttons_for_keys(ui, rows, level);
        canvas.keys(ui, level);
        canvas.show(ui, level, findings);
        canvas.viewport.buttons(ui, rows);
        if let Some(area) = rows.place(Drawer::More, TOP_ROW.column(0.0, 500.0)) {
            let hint = &mut level.texts.hint;
            rows.fields.text(ui, "hint", area, hint, Level::LONGEST_HINT, lang.hint_placeholder());
            self.theme_and_par(ui, rows, level);
        }
        if rows.shows(Drawer::Level) {
            self.level_fields(ui, rows, level, followed);
        }
        if rows.shows(Drawer::Selection) {
            self.selection_fields(ui, rows, level);
        }
        if followed && !self.own_stars {
            level.stars = edit::suggested_stars(level);
        }
    }

    /// What the chosen tool does, in one line.
    pub fn advice(&self, lang: Lang) -> String {
        let LevelCanvas { tool, by_touch, latched, ref selection, .. } = self.canvas;
        let piece = self.canvas.piece_of(tool).map(|piece| piece.words(lang));
        let (with_keys, without) = match (tool, piece) {
            (_, Some((name, does))) => {
                (lang.named_sentence(&name, &does) + &lang.advice_piece(), lang.touch_place(&name))
            }
            (Tool::Wall(_), _) => {
                (lang.advice_wall(), lang.named_sentence(&tool.name(lang), &lang.touch_wall()))
            }
            (Tool::Player, _) => (lang.advice_tank(), lang.touch_place(&tool.name(lang))),
            (Tool::Erase, _) => (lang.advice_erase(), lang.touch_erase()),
            (Tool::Probe, _) => (lang.advice_probe(), lang.touch_probe()),
            (Tool::TestFrom, _) => (lang.advice_test_from(), lang.touch_test_from()),
            _ if latched.shift => (lang.touch_several(), lang.touch_several()),
            _ if selection.is_empty() => (lang.advice_select(), lang.touch_select()),
            _ => (lang.advice_selection(), lang.touch_selection()),
        };
        if by_touch { without } else { with_keys }
    }

    fn level_fields(
        &mut self,
        ui: &mut Ui,
        rows: &mut Rows,
        level: &mut LevelData,
        followed: bool,
    ) {
        let lang = ui.lang;
        let row = rows.next();
        ui.frame.text(row, &lang.the_level(), LABEL);
        let suggest =
            Button::new("suggest stars", lang.suggest_stars()).sized(SMALL).enabled(!followed);
        if suggest.show(ui, row.strip(Edge::Right, 0.0, ui.pick(100.0, 180.0))) {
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
        self.canvas.selection_buttons(ui, rows.next(), level);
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
            None if selection.is_empty() => object_fields::later_rules(ui, rows, level),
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

    fn theme_and_par(&mut self, ui: &mut Ui, rows: &mut Rows, level: &mut LevelData) {
        let (lang, frame) = (ui.lang, &mut ui.frame);
        let (of_theme, of_par) = if frame.is_large {
            (rows.field(frame, &lang.theme()), rows.field(frame, &lang.par_seconds()))
        } else {
            frame.text(TOP_ROW.column(690.0, 82.0), &lang.par_seconds(), SMALL.right());
            (TOP_ROW.column(510.0, 180.0), TOP_ROW.column(778.0, 106.0))
        };
        let theme = Button::new("theme", words::theme(lang, level.theme.unwrap_or_default()));
        if theme.sized(BODY).show(ui, of_theme) {
            self.canvas.request = Some(Request::Pick(Picker::Theme(Box::default())));
        }
        let mut seconds = level.par.map_or(0, Ticks::seconds);
        if rows.fields.number(ui, "par", of_par, &mut seconds, 0..=limits::PAR, 5) {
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
