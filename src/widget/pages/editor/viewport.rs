//! Which part of a level the canvas shows: zooming by the wheel, keys or buttons, and panning.

use super::layout::{TEXTS, VIEW};
use crate::input::{Input, Key};
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::BODY;
use crate::view::{Area, Camera, Pos, pos};

/// How much larger each step shows the level.
const STEP: f32 = std::f32::consts::SQRT_2;
/// It zooms in no further once a pixel of the level is so many on the screen.
const LARGEST: f32 = 2.0;
/// How far an arrow key pans, on the screen.
const PAN: f32 = 80.0;

#[derive(Default)]
pub struct Viewport {
    /// All that there is to see, in the level's pixels.
    pub extent: Area,
    /// How many steps it is zoomed in from showing all of that.
    steps: i32,
    /// The point of the level that is in the middle, as far as the edges let it be.
    middle: Pos,
    /// The point of the level that the right button holds.
    held: Option<Pos>,
}

impl Viewport {
    /// Maps the level onto the screen.
    pub fn camera(&self) -> Camera {
        let scale = Camera::fitting(self.extent.size(), VIEW).scale * STEP.powi(self.steps);
        let spare = self.extent.size() - VIEW.size() * (1.0 / scale);
        let middle = Area::around(self.extent.center(), spare.x.max(0.0), spare.y.max(0.0))
            .nearest(self.middle);
        Camera { origin: VIEW.center() - middle * scale, scale }
    }

    pub fn is_zoomed(&self) -> bool {
        self.steps > 0
    }

    /// Shows its buttons, and answers them, the wheel, its keys and the right button.
    pub fn show(&mut self, ui: &mut Ui) {
        let buttons = [
            Button::new("zoom out", "−").enabled(self.is_zoomed()),
            Button::new("zoom in", "+").enabled(self.camera().scale < LARGEST),
            Button::new("whole level", ui.lang.fit()).enabled(self.is_zoomed()),
        ];
        let [out, into, whole] =
            ui.buttons(TEXTS, Fit::Right, buttons.map(|button| button.sized(BODY)));
        let key = ui.input().and_then(Input::held_key).filter(|_| !ui.focus.is_typing());
        let pointer = ui.pointer.filter(|&pointer| VIEW.contains(pointer));
        let about = pointer.unwrap_or(VIEW.center());
        match (ui.input(), key) {
            (Some(&Input::Wheel(notches)), _) if pointer.is_some() => {
                self.zoom(-notches.signum(), about)
            }
            (_, Some(Key::EQUALS | Key::KEYPAD_PLUS)) => self.zoom(1, about),
            (_, Some(Key::MINUS | Key::KEYPAD_MINUS)) => self.zoom(-1, about),
            _ if out || into => self.zoom(if into { 1 } else { -1 }, about),
            _ if whole || key == Some(Key::HOME) => self.steps = 0,
            (Some(Input::RightClick), _) => {
                self.held = pointer.map(|pointer| self.camera().point_under(pointer))
            }
            (Some(Input::RightRelease | Input::Interrupted), _) => self.held = None,
            _ => {}
        }
        if let Some((held, pointer)) = self.held.zip(ui.pointer) {
            self.place(held, pointer);
        }
    }

    /// Looks a little further this way.
    pub fn pan(&mut self, (x, y): (i32, i32)) {
        self.place(
            self.camera().point_under(VIEW.center() + pos(x as f32, y as f32) * PAN),
            VIEW.center(),
        );
    }

    /// What lies at the point `about` of the screen stays there.
    fn zoom(&mut self, steps: i32, about: Pos) {
        let camera = self.camera();
        if steps < 0 || camera.scale < LARGEST {
            self.steps = (self.steps + steps).max(0);
            self.place(camera.point_under(about), about);
        }
    }

    /// Brings a `point` of the level to a place `on_screen`.
    fn place(&mut self, point: Pos, on_screen: Pos) {
        self.middle = point + (VIEW.center() - on_screen) * (1.0 / self.camera().scale);
    }
}
