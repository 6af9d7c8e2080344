//! A keyboard on the screen, with which a gamepad types into whichever text box has the focus.

use crate::input::{Input, Intent, Key, KeyPress, PadButton};
use crate::view::theme::{BACKGROUND, BUTTON, GREEN, LABEL, PANEL, SMALL, TEXT};
use crate::view::{Area, Edge, Frame, SCREEN};

/// They have every character of a share code, a room's code and an address.
const ROWS: [&str; 4] = ["abcdefghijklm", "nopqrstuvwxyz", "1234567890-+/", ".:_,!?#@'()[]"];
const COLUMNS: usize = 13;

/// It is on show for as long as it exists.
#[derive(Default)]
pub struct PadKeyboard {
    column: usize,
    row: usize,
    has_capitals: bool,
}

/// What a press on the gamepad comes to.
pub enum Stroke {
    /// It was for the keyboard itself.
    Nothing,
    /// This input for the text box.
    Typed(Input),
    /// The keyboard closes, perhaps with a last input for the text box.
    Done(Option<Input>),
}

impl PadKeyboard {
    /// Answers a gamepad's `input`, which has this `intent` in a menu.
    pub fn answer(&mut self, input: &Input, intent: Option<Intent>) -> Stroke {
        let key = |key| Input::KeyDown(KeyPress::of(key));
        match (input, intent) {
            (Input::PadDown(_, PadButton::Start), _) => return Stroke::Done(Some(key(Key::ENTER))),
            (Input::PadDown(_, PadButton::West), _) => return Stroke::Typed(key(Key::BACKSPACE)),
            (Input::PadDown(_, PadButton::North), _) => {
                return Stroke::Typed(Input::Text(" ".to_owned()));
            }
            (_, Some(Intent::Confirm)) => {
                return Stroke::Typed(Input::Text(self.letter(self.column, self.row)));
            }
            (_, Some(Intent::Back)) => return Stroke::Done(None),
            (_, Some(Intent::Turn(_))) => self.has_capitals = !self.has_capitals,
            (_, Some(Intent::Move(arrow))) => {
                let moved = |place: usize, by: i32, count: usize| {
                    (place as i32 + by).rem_euclid(count as i32) as usize
                };
                let (across, down) = arrow.step();
                (self.column, self.row) =
                    (moved(self.column, across, COLUMNS), moved(self.row, down, ROWS.len()));
            }
            _ => {}
        }
        Stroke::Nothing
    }

    /// Draws it in the half of the screen that the `text_box` is not in.
    pub fn draw(&self, frame: &mut Frame, text_box: Area) {
        let edge = if text_box.center().y < SCREEN.center().y { Edge::Bottom } else { Edge::Top };
        let panel = SCREEN.inset(200.0, 0.0).strip(edge, 12.0, 290.0);
        frame.block(panel.grown(3.0), 20.0, BACKGROUND);
        frame.block(panel, 18.0, PANEL);
        for index in 0..COLUMNS * ROWS.len() {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            let key = panel.grown(-16.0).row(0.0, 220.0).cell(index, (COLUMNS, ROWS.len()), 6.0);
            let (face, ink) = if (column, row) == (self.column, self.row) {
                (GREEN, BACKGROUND)
            } else {
                (BUTTON, TEXT)
            };
            frame.block(key, 8.0, face);
            frame.text(key, &self.letter(column, row), LABEL.colored(ink).centered());
        }
        frame.text(
            panel.strip(Edge::Bottom, 10.0, 34.0),
            &frame.lang.pad_keyboard_buttons(),
            SMALL.centered(),
        );
    }

    /// Says at the end of a `text_box` how to open it.
    pub fn offer(frame: &mut Frame, text_box: Area) {
        let words = frame.lang.pad_types();
        let tag = text_box.grown(-6.0).strip(Edge::Right, 0.0, frame.width(&words, SMALL) + 20.0);
        frame.block(tag, 8.0, GREEN);
        frame.text(tag, &words, SMALL.colored(BACKGROUND).centered());
    }

    fn letter(&self, column: usize, row: usize) -> String {
        let letter = &ROWS[row][column..=column];
        if self.has_capitals { letter.to_uppercase() } else { letter.to_owned() }
    }
}
