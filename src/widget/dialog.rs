//! A message with buttons, over the page that it interrupts: the original's message window.

use super::{Button, Request, Ui};
use crate::input::Intent;
use crate::view::theme::{BODY, DIM, HEADING, PANEL, SMALL, TEXT, VEIL};
use crate::view::{Area, SCREEN, icons};

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 32.0;
const TITLE: f32 = 60.0;
const BUTTON_ROW: f32 = 62.0;
/// More buttons than this go on to another row.
const COLUMNS: usize = 3;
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

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Main,
    Dangerous,
}

/// Each button closes the dialog, and may then make a request. Esc just closes it.
pub struct Dialog {
    title: String,
    text: String,
    buttons: Vec<(String, Tone, Option<Request>)>,
    page: usize,
}

impl Dialog {
    pub fn new(title: String, text: String) -> Self {
        Self { title, text, buttons: Vec::new(), page: 0 }
    }

    /// Adds a button that only closes the dialog.
    pub fn cancel(self, label: String) -> Self {
        self.with(label, Tone::Plain, None)
    }

    /// Adds one of several equal choices.
    pub fn choice(self, label: String, request: Request) -> Self {
        self.with(label, Tone::Plain, Some(request))
    }

    /// Adds the button that Enter presses.
    pub fn main(self, label: String, request: Option<Request>) -> Self {
        self.with(label, Tone::Main, request)
    }

    /// Adds a button for what cannot be undone.
    pub fn dangerous(self, label: String, request: Request) -> Self {
        self.with(label, Tone::Dangerous, Some(request))
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        (&self.title, &self.text) == (&other.title, &other.text)
    }

    fn with(mut self, label: String, tone: Tone, request: Option<Request>) -> Self {
        self.buttons.push((label, tone, request));
        self
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let skipped = self.page * LINES_A_PAGE;
        let lines: Vec<&str> =
            ui.frame.wrap(&self.text, WIDTH, BODY).take(skipped + LINES_A_PAGE + 1).collect();
        let text_height = lines.len().min(LINES_A_PAGE) as f32 * BODY.line_height();
        let paged = lines.len() > LINES_A_PAGE;
        let top = text_height
            + if paged {
                70.0
            } else if lines.is_empty() {
                0.0
            } else {
                24.0
            };
        let height = top + self.buttons.len().div_ceil(COLUMNS) as f32 * BUTTON_ROW - 12.0;
        let inner = panel(ui, &self.title, WIDTH, height);
        for (index, line) in lines.iter().skip(skipped).take(LINES_A_PAGE).enumerate() {
            ui.frame.text(
                inner.row(index as f32 * BODY.line_height(), BODY.line_height()),
                line,
                BODY,
            );
        }
        let more = lines.len() > skipped + LINES_A_PAGE;
        self.show_buttons(ui, inner.row(top, BUTTON_ROW - 12.0));
        if paged {
            self.pager(ui, inner.row(text_height + 12.0, 40.0), more);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, row: Area) {
        let has_main = self.buttons.iter().any(|&(_, tone, _)| tone == Tone::Main);
        // A single row is pushed to the right.
        let first = COLUMNS.saturating_sub(self.buttons.len());
        for (place, (label, tone, request)) in (first..).zip(&mut self.buttons) {
            let area = row
                .split(place % COLUMNS, COLUMNS, 12.0)
                .moved(0.0, (place / COLUMNS) as f32 * BUTTON_ROW);
            let button = match tone {
                Tone::Plain => Button::new(label),
                Tone::Main => Button::new(label).primary(),
                Tone::Dangerous => Button::new(label).dangerous(),
            };
            if !has_main && *tone == Tone::Plain {
                ui.focus.prefer_next();
            }
            if button.show(ui, area) {
                ui.request(Request::Back);
                request.take().into_iter().for_each(|request| ui.request(request));
            }
        }
    }

    fn pager(&mut self, ui: &mut Ui, row: Area, more: bool) {
        let place = |index: f32| row.column(row.w - 160.0 + 56.0 * index, 48.0);
        ui.frame.text(place(1.0), &(self.page + 1).to_string(), SMALL.colored(DIM).centered());
        let before =
            Button::icon(icons::chevron(-1.0, TEXT)).enabled(self.page > 0).show(ui, place(0.0));
        let next = Button::icon(icons::chevron(1.0, TEXT)).enabled(more).show(ui, place(2.0));
        if before || ui.wants(Intent::Turn(-1)) {
            self.page = self.page.saturating_sub(1);
        } else if more && (next || ui.wants(Intent::Turn(1))) {
            self.page += 1;
        }
    }
}
