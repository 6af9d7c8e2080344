//! A filled rounded box with a label: the original's `button`.

use super::{FINGER, Fit, Id, Response, Ui, layout};
use crate::sound::Sound;
use crate::view::theme::{BACKGROUND, BUTTON, GREEN, LABEL, MUTED, PANEL, RADIUS, RED, TEXT};
use crate::view::{Area, Color, Figure, Frame, Style};

/// How far a button stands out from the page, and sinks when it is pressed.
const DEPTH: f32 = 3.0;
/// On each side of a label, in the height of its letters.
const PADDING: f32 = 0.7;
/// No button is narrower than so many letters are high, so that a short word is easy to hit.
const NARROWEST: f32 = 4.0;

/// A button, made afresh on each pass.
pub struct Button {
    id: Id,
    label: String,
    icon: Option<Figure>,
    face: Color,
    style: Style,
    enabled: bool,
    preferred: bool,
}

impl Button {
    pub fn new(id: impl Into<Id>, label: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            icon: None,
            face: BUTTON,
            style: LABEL,
            enabled: true,
            preferred: false,
        }
    }

    /// A button with a picture and no words.
    pub fn icon(id: impl Into<Id>, icon: Figure) -> Self {
        Self { icon: Some(icon), ..Self::new(id, "") }
    }

    /// Gives it the focus when the page opens.
    pub fn preferred(self) -> Self {
        Self { preferred: true, ..self }
    }

    /// Makes it green, and gives it the focus when the page opens.
    pub fn primary(self) -> Self {
        self.chosen(true).preferred()
    }

    /// Makes it green if it is the `chosen` one of several.
    pub fn chosen(self, chosen: bool) -> Self {
        if chosen {
            Self { face: GREEN, style: self.style.colored(BACKGROUND), ..self }
        } else {
            self
        }
    }

    /// [`Button::primary`], if `primary`.
    pub fn primary_if(self, primary: bool) -> Self {
        if primary { self.primary() } else { self }
    }

    /// Makes it red, for what cannot be undone.
    pub fn dangerous(self) -> Self {
        Self { face: RED.darker(0.15), ..self }
    }

    /// Writes its label at the size of `style`.
    pub fn sized(self, style: Style) -> Self {
        Self { style: style.colored(self.style.color), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The width that its label asks for. A picture or a single sign needs only a square.
    pub fn width(&self, frame: &Frame) -> f32 {
        let size = frame.text_size(self.style);
        if self.label.chars().count() <= 1 {
            return frame.pick(2.0 * size, FINGER);
        }
        (frame.width(&self.label, self.style) + 2.0 * PADDING * size).max(NARROWEST * size).ceil()
    }

    /// Draws it at the right end of `row`, and says whether it was clicked.
    pub fn show_at_right(self, ui: &mut Ui, row: Area) -> bool {
        ui.buttons(row, Fit::Right, [self]) == [true]
    }

    /// Draws it, and says whether it was clicked.
    pub fn show(self, ui: &mut Ui, area: Area) -> bool {
        self.respond(ui, area).clicked
    }

    /// Draws it, and says how it is being used.
    pub fn respond(self, ui: &mut Ui, area: Area) -> Response {
        let (response, face, style) = if self.enabled {
            if self.preferred {
                ui.focus.prefer(self.id);
            }
            (ui.clickable(self.id, area), self.face, self.style)
        } else {
            (Response::default(), PANEL.mixed(BUTTON, 0.4), self.style.colored(MUTED))
        };
        let face = if response.hovered { face.lighter(0.1) } else { face };
        let top = area.row(if response.held { DEPTH } else { 0.0 }, area.h - DEPTH);
        ui.frame.block(area.row(DEPTH, area.h - DEPTH), RADIUS, face.darker(0.3));
        ui.frame.block(top, RADIUS, face);
        ui.frame.text(top.inset(6.0, 0.0), &self.label, style.centered());
        if let Some(icon) = self.icon {
            let pose = top.center().pose().scaled(ui.pick(1.0, 1.75));
            ui.frame.figure(icon, pose.faded(if self.enabled { 1.0 } else { 0.25 }));
        }
        if response.focused {
            ui.focus_ring(area, if self.face == GREEN { TEXT } else { GREEN });
        }
        response
    }
}

impl Ui<'_> {
    /// Draws a plain button, and says whether it was clicked.
    pub fn button(&mut self, id: impl Into<Id>, area: Area, label: String) -> bool {
        Button::new(id, label).show(self, area)
    }

    /// Draws `buttons` side by side, and says of each whether it was clicked.
    pub fn buttons<const N: usize>(
        &mut self,
        row: Area,
        fit: Fit,
        buttons: [Button; N],
    ) -> [bool; N] {
        let clicked = self.button_list(row, fit, buttons.into_iter().zip(0..));
        std::array::from_fn(|index| clicked == Some(index))
    }

    /// Draws any number of `buttons` side by side, and gives what the one that was clicked stands for.
    pub fn button_list<T>(
        &mut self,
        row: Area,
        fit: Fit,
        buttons: impl IntoIterator<Item = (Button, T)>,
    ) -> Option<T> {
        let buttons = Vec::from_iter(buttons);
        let widths = Vec::from_iter(buttons.iter().map(|(button, _)| button.width(&self.frame)));
        // Low buttons stand closer together.
        let gap = (row.h / 4.0 - 2.0).clamp(5.0, 12.0).round();
        let places = layout::row(row, fit, gap, &widths);
        let mut clicked = None;
        for ((button, meaning), place) in buttons.into_iter().zip(places) {
            if button.show(self, place) {
                clicked = Some(meaning);
            }
        }
        clicked
    }

    /// A control that the caller draws, and that sounds like a button.
    pub fn clickable(&mut self, id: impl Into<Id>, area: Area) -> Response {
        let response = self.control(id, area);
        if response.clicked {
            self.play(Sound::Click);
        }
        response
    }

    /// Marks the control at `area` as focused.
    pub fn focus_ring(&mut self, area: Area, color: Color) {
        self.frame.outline(area.grown(4.0), RADIUS + 4.0, 2.0, color);
    }
}
