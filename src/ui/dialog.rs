//! A message with buttons, over the page that it interrupts: the original's message window.

use super::{Button, Fit, Ui};
use crate::input::Intent;
use crate::lang::Lang;
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, HEADING, LABEL, PANEL, SMALL, TEXT, VEIL};
use crate::view::{Area, Frame, SCREEN, icons};

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 32.0;
const TITLE: f32 = 60.0;
const BUTTON_ROW: f32 = 62.0;
/// More buttons than this go on to another row.
const COLUMNS: usize = 3;
/// A label may be a user's text, and three must fit a row.
const LONGEST_LABEL: f32 = 228.0;
/// A longer message is turned page by page.
const LINES_A_PAGE: usize = 13;

/// Dims the screen, draws a panel with a `title`, and gives the `width` by `height` room inside.
pub fn panel(ui: &mut Ui, title: &str, width: f32, height: f32) -> Area {
    let panel = Area::around(SCREEN.center(), width, height + TITLE).grown(MARGIN);
    let inner = panel.grown(-MARGIN);
    ui.frame.block(SCREEN, 0.0, VEIL);
    ui.frame.block(panel, 18.0, PANEL);
    ui.frame.elided(inner.row(-4.0, 44.0), title, HEADING);
    inner.row(TITLE, height)
}

/// A panel for long work: its `status`, and a bar filled from 0 to 1. Says whether Cancel was clicked.
pub fn progress_panel(ui: &mut Ui, title: &str, status: &str, progress: f32) -> bool {
    let inner = panel(ui, title, 560.0, 150.0);
    let bar = inner.row(44.0, 12.0);
    ui.frame.text(inner.row(0.0, 28.0), status, BODY.colored(DIM));
    ui.frame.block(bar, 6.0, BUTTON);
    ui.frame.block(bar.column(0.0, (bar.w * progress).clamp(bar.h, bar.w)), 6.0, GREEN);
    Button::new("cancel", ui.lang.cancel()).preferred().show_at_right(ui, inner.row(100.0, 50.0))
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Main,
    Dangerous,
}

/// What the user has said to a dialog.
pub enum Answer<A> {
    /// Nothing yet.
    Waiting,
    /// A button that only closes it.
    Closed,
    /// The button with this action.
    Chosen(A),
}

/// Each button closes the dialog, and may stand for an action `A`.
pub struct Dialog<A> {
    title: String,
    text: String,
    buttons: Vec<(String, Tone, Option<A>)>,
    page: usize,
}

impl<A> Dialog<A> {
    pub fn new(title: String, text: String) -> Self {
        Self { title, text, buttons: Vec::new(), page: 0 }
    }

    /// Asks whether to do what `title` names, which cannot be undone.
    pub fn confirming(lang: Lang, title: String, text: String, action: A) -> Self {
        Self::new(title.clone(), text).cancel(lang.cancel()).dangerous(title, action)
    }

    /// Adds a button that only closes the dialog.
    pub fn cancel(self, label: String) -> Self {
        self.with(label, Tone::Plain, None)
    }

    /// Adds one of several equal choices.
    pub fn choice(self, label: String, action: A) -> Self {
        self.with(label, Tone::Plain, Some(action))
    }

    /// Adds the button that Enter presses.
    pub fn main(self, label: String, action: Option<A>) -> Self {
        self.with(label, Tone::Main, action)
    }

    /// Adds a button for what cannot be undone.
    pub fn dangerous(self, label: String, action: A) -> Self {
        self.with(label, Tone::Dangerous, Some(action))
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        (&self.title, &self.text) == (&other.title, &other.text)
    }

    fn with(mut self, label: String, tone: Tone, action: Option<A>) -> Self {
        self.buttons.push((label, tone, action));
        self
    }

    pub fn show(&mut self, ui: &mut Ui) -> Answer<A> {
        let skipped = self.page * LINES_A_PAGE;
        let lines: Vec<&str> =
            ui.frame.wrap(&self.text, WIDTH, BODY).take(skipped + LINES_A_PAGE + 1).collect();
        let text_height = lines.len().min(LINES_A_PAGE) as f32 * BODY.line_height();
        let paged = lines.len() > LINES_A_PAGE;
        let below_text = match lines.len() {
            0 => 0.0,
            1..=LINES_A_PAGE => 24.0,
            _ => 70.0,
        };
        let top = text_height + below_text;
        let height = top + self.buttons.len().div_ceil(COLUMNS) as f32 * BUTTON_ROW - 12.0;
        let inner = panel(ui, &self.title, WIDTH, height);
        for (index, line) in lines.iter().skip(skipped).take(LINES_A_PAGE).enumerate() {
            let row = inner.row(index as f32 * BODY.line_height(), BODY.line_height());
            ui.frame.text(row, line, BODY);
        }
        let more = lines.len() > skipped + LINES_A_PAGE;
        let answer = self.show_buttons(ui, inner.row(top, BUTTON_ROW - 12.0));
        if paged {
            self.pager(ui, inner.row(text_height + 12.0, 40.0), more);
        }
        answer
    }

    fn show_buttons(&mut self, ui: &mut Ui, first_row: Area) -> Answer<A> {
        let count = self.buttons.len();
        let mut answer = Answer::Waiting;
        for first in (0..count).step_by(COLUMNS) {
            let indices = first..count.min(first + COLUMNS);
            let buttons: Vec<Button> = indices.map(|index| self.button(&ui.frame, index)).collect();
            let needed = buttons.iter().map(|button| button.width(&ui.frame) + 12.0).sum::<f32>();
            let columns = first_row.split(buttons.len() - 1, COLUMNS, 12.0).right() - first_row.x;
            let width = columns.max(needed).min(first_row.w);
            // A single row is pushed to the right.
            let indent = if count < COLUMNS { first_row.w - width } else { 0.0 };
            let row =
                first_row.column(indent, width).moved(0.0, (first / COLUMNS) as f32 * BUTTON_ROW);
            if let Some(clicked) = ui.button_list(row, Fit::Fill, buttons.into_iter().zip(first..))
            {
                let (.., action) = &mut self.buttons[clicked];
                answer = action.take().map_or(Answer::Closed, Answer::Chosen);
            }
        }
        answer
    }

    fn button(&self, frame: &Frame, index: usize) -> Button {
        let has_main = self.buttons.iter().any(|&(_, tone, _)| tone == Tone::Main);
        let (label, tone, _) = &self.buttons[index];
        let button = Button::new(("answer", index), frame.shortened(label, LONGEST_LABEL, LABEL));
        match tone {
            Tone::Plain if has_main => button,
            Tone::Plain => button.preferred(),
            Tone::Main => button.primary(),
            Tone::Dangerous => button.dangerous(),
        }
    }

    fn pager(&mut self, ui: &mut Ui, row: Area, more: bool) {
        let place = |index: f32| row.column(row.w - 160.0 + 56.0 * index, 48.0);
        ui.frame.text(place(1.0), &(self.page + 1).to_string(), SMALL.colored(DIM).centered());
        let before = Button::icon("page before", icons::chevron(-1.0, TEXT))
            .enabled(self.page > 0)
            .show(ui, place(0.0));
        let next =
            Button::icon("next page", icons::chevron(1.0, TEXT)).enabled(more).show(ui, place(2.0));
        if before || ui.wants(Intent::Turn(-1)) {
            self.page = self.page.saturating_sub(1);
        } else if more && (next || ui.wants(Intent::Turn(1))) {
            self.page += 1;
        }
    }
}
