//! A rounded border round one line that can be typed: the original's `textbox`.

use super::line_edit::LineEdit;
use super::{Id, Ui};
use crate::input::{Input, Key, PointerAction};
use crate::view::theme::{
    BACKGROUND, BLUE, BODY, DIM, GREEN, LABEL, MUTED, PANEL, RADIUS, TEXT, VEIL,
};
use crate::view::{Area, Frame, SCREEN, Style, pos};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Between the border and the text.
const PADDING: f32 = 12.0;
/// No box shows more characters than this, so no more are ever measured.
const MOST_SHOWN: usize = 200;

/// What happened to a text box in one pass.
#[derive(Clone, Copy, Default)]
pub struct Typed {
    /// It has the keyboard.
    pub focused: bool,
    /// Its text changed.
    pub changed: bool,
    /// Enter was pressed in it.
    pub submitted: bool,
}

/// A text box. Its page keeps it from pass to pass.
pub struct TextBox {
    pub id: Id,
    line: LineEdit,
    /// Shown while it is empty.
    pub placeholder: String,
    masked: bool,
    compact: bool,
    /// What an input method has not finished yet, as it appears.
    composing: String,
    /// The byte at which the shown part begins.
    scroll: usize,
    /// Whether it had the keyboard in the last pass.
    active: bool,
}

impl TextBox {
    /// A box that holds `text`, and at most `longest` characters.
    pub fn new(id: impl Into<Id>, text: &str, longest: usize) -> Self {
        Self {
            id: id.into(),
            line: LineEdit::new(text, longest),
            placeholder: String::new(),
            masked: false,
            compact: false,
            composing: String::new(),
            scroll: 0,
            active: false,
        }
    }

    /// Shows dots instead of the text, and lets nothing be copied out.
    pub fn masked(self) -> Self {
        Self { masked: true, ..self }
    }

    /// Makes it small and borderless, to sit in a panel.
    pub fn compact(self) -> Self {
        Self { compact: true, ..self }
    }

    fn style(&self) -> Style {
        if self.compact { BODY } else { LABEL }
    }

    /// Whether it had the keyboard when it was last shown.
    pub fn is_active(&self) -> bool {
        self.active
    }

    pub fn text(&self) -> &str {
        self.line.text()
    }

    /// Replaces the text, and selects it.
    pub fn set_text(&mut self, text: &str) {
        self.line.select_all();
        self.line.insert(text);
        self.line.select_all();
        self.scroll = 0;
    }

    /// Draws it and lets it take input. Where a phone's keyboard would cover it, it is typed in at
    /// the top of the screen.
    pub fn show(&mut self, ui: &mut Ui, area: Area) -> Typed {
        let is_covered = ui.system.has_small_screen() && area.bottom() > SCREEN.center().y;
        if !(is_covered && ui.focus.is_on(self.id)) {
            return self.show_at(ui, area);
        }
        let lifted = Area::around(pos(SCREEN.center().x, 120.0), area.w.max(720.0), area.h);
        let blank = ui.frame.blank();
        let page = std::mem::replace(&mut ui.frame, blank);
        ui.frame.block(SCREEN, 0.0, VEIL);
        ui.frame.block(lifted.grown(24.0).row(0.0, lifted.h + 84.0), 18.0, PANEL);
        let typed = self.show_at(ui, lifted);
        let above = std::mem::replace(&mut ui.frame, page);
        ui.lifted = typed.focused.then_some((above, lifted));
        typed
    }

    fn show_at(&mut self, ui: &mut Ui, area: Area) -> Typed {
        let (action, pointer) = (ui.pointer_action(), ui.pointer);
        let compact = self.compact;
        let all = self.shown(0..self.text().len()) + &self.composing;
        let spare = (area.w - ui.frame.width(&all, BODY)) / 2.0 - 2.0;
        let inner = area.inset(if compact { spare.max(2.0) } else { PADDING }, 0.0);
        let response = ui.typable(self.id, area);
        let mut typed = Typed { focused: response.focused, ..Typed::default() };
        // A number is nearly always retyped, so a click selects all of it.
        let clicked_number = compact && response.held;
        let drags = response.held && action.is_some() && !compact;
        if let Some(pointer) = pointer.filter(|_| drags) {
            let caret = self.caret_at(&ui.frame, pointer.x - inner.x);
            self.line.move_to(caret, action == Some(PointerAction::Move));
        } else if clicked_number || (response.focused && !self.active) {
            self.line.select_all();
        }
        self.active = response.focused;
        if response.focused {
            ui.window.typing = Some(area);
            let before = self.line.revision();
            typed.submitted = self.take_input(ui);
            typed.changed = self.line.revision() != before;
        } else {
            self.composing.clear();
        }
        self.keep_caret_in_view(&ui.frame, inner.w);
        ui.frame.block(area, RADIUS, BACKGROUND);
        if response.focused {
            ui.frame.outline(area, RADIUS, 2.0, GREEN);
        } else if response.hovered || !compact {
            ui.frame.outline(area, RADIUS, 2.0, if response.hovered { DIM } else { MUTED });
        }
        self.draw_line(&mut ui.frame, inner);
        typed
    }

    /// Says whether the input was Enter.
    fn take_input(&mut self, ui: &mut Ui) -> bool {
        let mut submitted = false;
        match ui.input() {
            Some(Input::Text(text)) => {
                self.composing.clear();
                self.line.insert(text);
            }
            Some(Input::Composing(text)) => self.composing = self.appearance(text),
            // While an input method composes, the keys are its own.
            Some(Input::KeyDown(_)) if !self.composing.is_empty() => {}
            Some(Input::KeyDown(press)) if press.key.is_enter() => {
                submitted = !press.repeat;
            }
            Some(input @ Input::KeyDown(press)) => match input.shortcut() {
                Some('a') => self.line.select_all(),
                Some('v') => self.line.insert(ui.system.paste().trim_matches(['\r', '\n'])),
                Some(letter @ ('c' | 'x')) => {
                    let selected = &self.text()[self.line.selection()];
                    if !self.masked && !selected.is_empty() {
                        let was_copied = ui.system.copy(selected);
                        if was_copied && letter == 'x' {
                            self.line.insert("");
                        }
                    }
                }
                _ => {
                    let has_edited = self.line.press(*press);
                    // The space itself comes as text. Its key must not go on to press a button.
                    if !has_edited && press.key != Key::SPACE {
                        return false;
                    }
                }
            },
            _ => return false,
        }
        ui.consume_input();
        submitted
    }

    /// A part of the text as it appears.
    fn shown(&self, range: Range<usize>) -> String {
        self.appearance(&self.text()[range])
    }

    fn appearance(&self, text: &str) -> String {
        let graphemes = text.graphemes(true).take(MOST_SHOWN);
        graphemes.map(|grapheme| if self.masked { "•" } else { grapheme }).collect()
    }

    /// The places for the caret in the shown part, as byte indices.
    fn stops(&self) -> Vec<usize> {
        let starts =
            self.text()[self.scroll..].grapheme_indices(true).map(|(i, _)| self.scroll + i);
        starts.chain([self.text().len()]).take(MOST_SHOWN).collect()
    }

    /// How far from the left of the box the byte at `index` is shown.
    fn x_of(&self, frame: &Frame, index: usize) -> f32 {
        frame.width(&self.shown(self.scroll..index.max(self.scroll)), self.style())
    }

    fn caret_at(&self, frame: &Frame, x: f32) -> usize {
        let stops = self.stops();
        let passed = stops.partition_point(|&stop| {
            self.x_of(frame, stop) < x + frame.text_size(self.style()) / 4.0
        });
        stops[passed.saturating_sub(1)]
    }

    fn keep_caret_in_view(&mut self, frame: &Frame, width: f32) {
        let caret = if self.active { self.line.caret() } else { 0 };
        let room = width - frame.width(&self.composing, self.style()) - 2.0;
        // The first place from which the text up to `end` fits.
        let earliest = |end: usize| {
            let before = self.text()[..end].grapheme_indices(true).rev().take(MOST_SHOWN - 1);
            let starts: Vec<usize> = [end].into_iter().chain(before.map(|(i, _)| i)).collect();
            let fits = |&start: &usize| frame.width(&self.shown(start..end), self.style()) <= room;
            starts[starts.partition_point(fits).saturating_sub(1)]
        };
        let scroll = self.text().floor_char_boundary(self.scroll).min(earliest(self.text().len()));
        self.scroll = scroll.min(caret).max(earliest(caret));
    }

    fn draw_line(&self, frame: &mut Frame, inner: Area) {
        if self.text().is_empty() && self.composing.is_empty() {
            frame.elided(inner, &self.placeholder, self.style().colored(MUTED.mixed(DIM, 0.4)));
        }
        let stops = self.stops();
        let shown = stops.partition_point(|&stop| self.x_of(frame, stop) <= inner.w);
        let end = stops[shown.saturating_sub(1)];
        let height = frame.pick(26.0, 34.0);
        let strip =
            |from: f32, to: f32| inner.inset(0.0, (inner.h - height) / 2.0).column(from, to - from);
        if !self.composing.is_empty() {
            let start = self.line.selection().start.max(self.scroll);
            let (x, before) = (self.x_of(frame, start), self.shown(self.scroll..start));
            let underline =
                strip(x, x + frame.width(&self.composing, self.style())).row(height - 1.0, 2.0);
            frame.block(underline.within(inner), 0.0, GREEN);
            let after = self.shown(self.line.selection().end..self.text().len());
            let line = format!("{before}{}{after}", self.composing);
            return frame.elided(inner, &line, self.style());
        }
        let selection = self.line.selection();
        if self.active && !selection.is_empty() {
            let [from, to] = [selection.start, selection.end].map(|i| self.x_of(frame, i.min(end)));
            frame.block(strip(from, to), 3.0, BLUE.faded(0.6));
        }
        frame.text(inner, &self.shown(self.scroll..end), self.style());
        if self.active {
            // The caret does not blink, so that a page at rest needs no frames.
            let x = self.x_of(frame, self.line.caret());
            frame.block(strip(x, x + 2.0), 0.0, TEXT);
        }
    }
}
