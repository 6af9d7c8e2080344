//! The panel that a dialog stands on, over a dimmed page.

use super::{Button, Ui};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, HEADING, PANEL, VEIL};
use crate::view::{Area, SCREEN};

const TITLE: f32 = 60.0;

/// Dims the screen, draws a panel with a `title`, and gives the `width` by `height` room inside.
/// In the Large layout the most that fits is 1216 by 600.
pub fn panel(ui: &mut Ui, title: &str, width: f32, height: f32) -> Area {
    draw(ui, title, Area::around(SCREEN.center(), width, height + TITLE))
}

/// The same, but at the top of a screen whose lower half a keyboard may cover.
pub fn panel_for_typing(ui: &mut Ui, title: &str, width: f32, height: f32) -> Area {
    let middle = Area::around(SCREEN.center(), width, height + TITLE);
    draw(ui, title, if ui.system.has_small_screen() { Area { y: 32.0, ..middle } } else { middle })
}

fn draw(ui: &mut Ui, title: &str, inner: Area) -> Area {
    ui.frame.block(SCREEN, 0.0, VEIL);
    ui.frame.block(inner.grown(ui.pick(32.0, 24.0)), 18.0, PANEL);
    ui.frame.elided(inner.row(-4.0, 44.0), title, HEADING);
    inner.row(TITLE, inner.h - TITLE)
}

/// A panel for long work: its `status`, and a bar filled from 0 to 1. Says whether Cancel was clicked.
pub fn progress_panel(ui: &mut Ui, title: &str, status: &str, progress: f32) -> bool {
    let button = ui.finger(50.0);
    let inner = panel(ui, title, ui.pick(560.0, 760.0), 100.0 + button);
    let bar = inner.row(44.0, 12.0);
    ui.frame.text(inner.row(0.0, 28.0), status, BODY.colored(DIM));
    ui.frame.block(bar, 6.0, BUTTON);
    ui.frame.block(bar.column(0.0, (bar.w * progress).clamp(bar.h, bar.w)), 6.0, GREEN);
    Button::new("cancel", ui.lang.cancel()).preferred().show_at_right(ui, inner.row(100.0, button))
}
