//! A message with buttons, over the page that it interrupts: the original's message window.

use super::{Button, Fit, Ui, panel};
use crate::lang::Lang;
use crate::view::theme::{BODY, DIM, LABEL, SMALL};
use crate::view::{Area, Edge};

const GAP: f32 = 12.0;
/// A longer message is turned page by page.
const LINES_A_PAGE: usize = 13;
/// The height that the message and the buttons share, at most.
const TALLEST: f32 = 600.0;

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
        let count = self.buttons.len();
        let (width, columns) =
            ui.pick((760.0, 3), if count > 9 { (1216.0, 4) } else { (1000.0, 3) });
        let (button, pager, line) = (ui.finger(50.0), ui.finger(40.0), ui.frame.line_height(BODY));
        let buttons = count.div_ceil(columns) as f32 * (button + GAP) - GAP;
        let lines_above =
            |below: f32| (((TALLEST - buttons - below) / line) as usize).clamp(1, LINES_A_PAGE);

        // Only as much is wrapped as has been read, since a message can be very long.
        let wrapped = || ui.frame.wrap(&self.text, width, BODY);
        let is_paged = wrapped().nth(lines_above(24.0)).is_some();
        let below_text = if is_paged { pager + 30.0 } else { 24.0 };
        let a_page = lines_above(below_text);
        // A change of layout can leave the message with fewer pages.
        if wrapped().nth(self.page * a_page).is_none() {
            self.page = 0;
        }
        let lines = Vec::from_iter(wrapped().skip(self.page * a_page).take(a_page + 1));
        let text_height = line * if is_paged { a_page } else { lines.len() } as f32;
        let top = if self.text.is_empty() { 0.0 } else { text_height + below_text };

        let inner = panel(ui, &self.title, width, top + buttons);
        for (index, text) in lines.iter().take(a_page).enumerate() {
            ui.frame.text(inner.row(index as f32 * line, line), text, BODY);
        }
        let has_more = lines.len() > a_page;
        let answer = self.show_buttons(ui, inner.row(top, button), columns);
        if is_paged {
            self.pager(ui, inner.row(text_height + GAP, pager), has_more);
        }

        answer
    }

    fn show_buttons(&mut self, ui: &mut Ui, first_row: Area, columns: usize) -> Answer<A> {
        let count = self.buttons.len();
        // A label may be a user's text, and a row must hold its columns.
        let longest = ui.pick(228.0, first_row.split(0, columns, GAP).w - 36.0);
        let mut answer = Answer::Waiting;
        for first in (0..count).step_by(columns) {
            let indices = first..count.min(first + columns);
            let buttons = Vec::from_iter(indices.map(|index| self.button(ui, index, longest)));
            let needed = buttons.iter().map(|button| button.width(&ui.frame) + GAP).sum::<f32>();
            let filled = first_row.split(buttons.len() - 1, columns, GAP).right() - first_row.x;
            let width = filled.max(needed).min(first_row.w);
            // A single row is pushed to the right.
            let indent = if count < columns { first_row.w - width } else { 0.0 };
            let down = (first / columns) as f32 * (first_row.h + GAP);
            let row = first_row.column(indent, width).moved(0.0, down);
            if let Some(clicked) = ui.button_list(row, Fit::Fill, buttons.into_iter().zip(first..))
            {
                let (.., action) = &mut self.buttons[clicked];
                answer = action.take().map_or(Answer::Closed, Answer::Chosen);
            }
        }
        answer
    }

    fn button(&self, ui: &Ui, index: usize, longest: f32) -> Button {
        let has_main = self.buttons.iter().any(|&(_, tone, _)| tone == Tone::Main);
        let ((label, tone, _), style) = (&self.buttons[index], ui.pick(LABEL, BODY));
        let label = ui.frame.shortened(label, longest, style);
        let button = Button::new(("answer", index), label).sized(style);
        match tone {
            Tone::Plain if has_main => button,
            Tone::Plain => button.preferred(),
            Tone::Main => button.primary(),
            Tone::Dangerous => button.dangerous(),
        }
    }

    fn pager(&mut self, ui: &mut Ui, row: Area, has_more: bool) {
        let aside = ui.pick(56.0, 80.0);
        let place = row.strip(Edge::Right, 0.0, 2.0 * aside + ui.finger(44.0));
        let number = Area::around(place.center(), 60.0, 30.0);
        ui.frame.text(number, &(self.page + 1).to_string(), SMALL.colored(DIM).centered());
        match ui.page_arrows(place.center(), aside, self.page > 0, has_more) {
            Some(..0) => self.page = self.page.saturating_sub(1),
            Some(_) if has_more => self.page += 1,
            _ => {}
        }
    }
}
