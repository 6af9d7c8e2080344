//! The list of a campaign's chapters or of the sets of puzzles, beside the levels of one of them.

use super::shelf::Shelf;
use crate::series::{Chapter, stars_in, theme_of, wins_in};
use crate::ui::Ui;
use crate::view::ricochet::Scenery;
use crate::view::theme::{BODY, BUTTON, DIM, GOLD, GREEN, MUTED, PANEL, RADIUS, SMALL, TEXT};
use crate::view::{Area, icons, pos};
use crate::widget::App;
use crate::widget::options::PlayOptions;

const MOST_SHOWN: usize = 9;
const TALLEST: f32 = 88.0;

/// Shows them in `area`, and gives the one that was clicked.
pub fn show(
    ui: &mut Ui,
    app: &App,
    shelf: Shelf,
    options: PlayOptions,
    current: Chapter,
    area: Area,
) -> Option<Chapter> {
    let files = &app.files;
    let (levels, open) = (shelf.levels(files), shelf.open_levels(files));
    let campaign = if let Shelf::Campaign(kind) = shelf { Some(kind) } else { None };
    let count = levels.len().div_ceil(Chapter::LEVELS);
    let shown = count.min(MOST_SHOWN);
    let first = current.0.saturating_sub(MOST_SHOWN / 2).min(count - shown);
    let pitch = ((area.h + 8.0) / shown as f32).min(TALLEST);
    let mut clicked = None;
    for (line, chapter) in (first..first + shown).map(Chapter).enumerate() {
        let (row, indices) =
            (area.row(pitch * line as f32, pitch - 8.0), chapter.levels(levels.len()));
        let response = ui.clickable(("chapter", chapter.0), row);
        clicked = clicked.or(response.clicked.then_some(chapter));
        ui.frame.block(row, RADIUS, if chapter == current { BUTTON } else { PANEL });
        let theme = match campaign {
            Some(kind) => chapter.theme(kind),
            None => Some(theme_of(&levels[indices.start])),
        };
        let color = theme.map_or(MUTED, |theme| Scenery::of(theme).floor);
        ui.frame.block(row.inset(0.0, 10.0).column(10.0, 8.0), 4.0, color);

        let (is_open, text) = (
            open[indices.clone()].contains(&true),
            Area::around(row.center() + pos(11.0, 0.0), row.w - 38.0, 52.0),
        );
        let style = BODY.colored(if is_open { TEXT } else { DIM });
        ui.frame.text(text.row(0.0, 28.0), &shelf.name_of(files, ui.lang, chapter), style);
        let (player, levels) = (files.player(), &levels[indices]);
        let (sign, progress) = if campaign.is_some_and(|kind| kind.has_stars()) {
            (icons::star(9.0, GOLD), stars_in(player, levels, options.level_players))
        } else {
            let wins = wins_in(player, levels);
            (icons::check(if wins.earned > 0 { GREEN } else { MUTED }), wins)
        };
        let at = pos(text.x + 9.0, text.y + 39.0).pose();
        if is_open {
            ui.frame.figure(sign, at)
        } else {
            ui.frame.figure(icons::lock(DIM), at.scaled(0.45))
        }
        let needed = campaign.and_then(|kind| chapter.stars_to_open(kind)).filter(|_| !is_open);
        let words = needed.map_or(progress.to_string(), |stars| ui.lang.opens_at(stars));
        ui.frame.text(text.row(28.0, 24.0).column(26.0, 132.0), &words, SMALL);
        if response.focused {
            ui.focus_ring(row, GREEN);
        }
    }
    clicked
}
