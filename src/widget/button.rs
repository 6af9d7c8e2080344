//! A filled rounded box with a label: the original's `button`.

use super::Ui;
use super::focus::Response;
use crate::sound::Sound;
use crate::view::theme::{
    BACKGROUND, BLACK, BUTTON, GREEN, LABEL, MUTED, PANEL, RADIUS, RED, TEXT, WHITE,
};
use crate::view::{Area, Color, Figure, Style};

/// How far a button stands out from the page, and sinks when it is pressed.
const DEPTH: f32 = 3.0;

/// A button, made afresh on each pass.
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Figure>,
    face: Color,
    style: Style,
    enabled: bool,
    preferred: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, icon: None, face: BUTTON, style: LABEL, enabled: true, preferred: false }
    }

    /// A button with a picture and no words.
    pub fn icon(icon: Figure) -> Self {
        Self { icon: Some(icon), ..Self::new("") }
    }

    /// Makes it green, and gives it the focus when the page opens.
    pub fn primary(self) -> Self {
        Self { preferred: true, ..self.chosen(true) }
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
        Self { face: RED.mixed(BLACK, 0.15), ..self }
    }

    /// Writes its label at the size of `style`.
    pub fn sized(self, style: Style) -> Self {
        Self { style: style.colored(self.style.color), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws it, and says whether it was clicked.
    pub fn show(self, ui: &mut Ui, area: Area) -> bool {
        let (response, face, style) = if self.enabled {
            if self.preferred {
                ui.focus.prefer_next();
            }
            (ui.clickable(area), self.face, self.style)
        } else {
            ui.focus.skip();
            (Response::default(), PANEL.mixed(BUTTON, 0.4), self.style.colored(MUTED))
        };
        let face = if response.hovered { face.mixed(WHITE, 0.1) } else { face };
        let top = area.row(if response.held { DEPTH } else { 0.0 }, area.h - DEPTH);
        ui.frame.block(area.row(DEPTH, area.h - DEPTH), RADIUS, face.mixed(BLACK, 0.3));
        ui.frame.block(top, RADIUS, face);
        ui.frame.text(top.inset(6.0, 0.0), self.label, style.centered());
        if let Some(icon) = self.icon {
            ui.frame.figure(icon, top.center().pose().faded(if self.enabled { 1.0 } else { 0.25 }));
        }
        if response.focused {
            ui.focus_ring(area, if self.face == GREEN { TEXT } else { GREEN });
        }
        response.clicked
    }
}

impl Ui<'_> {
    /// Draws a plain button, and says whether it was clicked.
    pub fn button(&mut self, area: Area, label: &str) -> bool {
        Button::new(label).show(self, area)
    }

    /// A control that the caller draws, and that sounds like a button.
    pub fn clickable(&mut self, area: Area) -> Response {
        let response = self.control(area);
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
