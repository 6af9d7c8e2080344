//! Which part of a level or a stage the canvas shows: zooming and panning.

use super::layout::TEXTS;
use super::pinch::Pinch;
use super::rows::{Drawer, Rows};
use crate::input::{Input, Key};
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::BODY;
use crate::view::{Area, Camera, Pos, pos};

/// How much larger each step shows the level.
const STEP: f32 = std::f32::consts::SQRT_2;
/// A pinch zooms by so many parts of a step, since every figure is drawn anew for each size.
const PARTS: f32 = 6.0;
/// It zooms in no further once a pixel of the level is so many on the screen.
const LARGEST: f32 = 2.0;
/// How far an arrow key pans, on the screen.
const PAN: f32 = 80.0;

#[derive(Default)]
pub struct Viewport {
    /// Its place on the screen.
    pub view: Area,
    /// All that there is to see, in the level's pixels.
    pub extent: Area,
    /// How many steps it is zoomed in from showing all of that.
    steps: f32,
    /// The point of the level that is in the middle, as far as the edges let it be.
    middle: Pos,
    /// The point of the level that the right button holds.
    held: Option<Pos>,
}

impl Viewport {
    /// Maps the level onto the screen.
    pub fn camera(&self) -> Camera {
        let steps = (self.steps * PARTS).round() / PARTS;
        let scale = self.whole_scale() * STEP.powf(steps);
        let spare = self.extent.size() - self.view.size() * (1.0 / scale);
        let middle = Area::around(self.extent.center(), spare.x.max(0.0), spare.y.max(0.0))
            .nearest(self.middle);
        Camera { origin: self.view.center() - middle * scale, scale }
    }

    fn whole_scale(&self) -> f32 {
        Camera::fitting(self.extent.size(), self.view).scale
    }

    pub fn is_zoomed(&self) -> bool {
        self.steps > 0.0
    }

    /// The buttons that zoom.
    pub fn buttons(&mut self, ui: &mut Ui, rows: &mut Rows) {
        let buttons = [
            (Button::new("zoom out", "−").enabled(self.is_zoomed()), -1.0),
            (Button::new("zoom in", "+").enabled(self.camera().scale < LARGEST), 1.0),
            (Button::new("whole level", ui.lang.fit()).enabled(self.is_zoomed()), -self.steps),
        ];
        let buttons = buttons.map(|(button, steps)| (button.sized(BODY), steps));
        if let Some(steps) = rows.buttons(ui, (Drawer::Tools, TEXTS, Fit::Right), buttons) {
            self.zoom(steps, [self.view.center(); 2]);
        }
    }

    /// Answers the wheel, its keys and the right button.
    pub fn follow(&mut self, ui: &Ui) {
        let key = ui.input().and_then(Input::held_key);
        let key = key.filter(|&key| key == Key::MOUSE_RIGHT || !ui.focus.is_typing());
        let pointer = ui.pointer.filter(|&pointer| self.view.contains(pointer));
        let about = [pointer.unwrap_or(self.view.center()); 2];
        match (ui.input(), key) {
            (Some(&Input::Wheel(notches)), _) if pointer.is_some() => {
                self.zoom(-notches.signum() as f32, about)
            }
            (_, Some(Key::EQUALS | Key::KEYPAD_PLUS)) => self.zoom(1.0, about),
            (_, Some(Key::MINUS | Key::KEYPAD_MINUS)) => self.zoom(-1.0, about),
            (_, Some(Key::HOME)) => self.steps = 0.0,
            (_, Some(Key::MOUSE_RIGHT)) => {
                self.held = pointer.map(|pointer| self.camera().point_under(pointer))
            }
            (Some(&Input::KeyUp(Key::MOUSE_RIGHT) | Input::Interrupted), _) => self.held = None,
            _ => {}
        }
        if let Some((held, pointer)) = self.held.zip(ui.pointer) {
            self.place(held, pointer);
        }
    }

    /// What lies between the fingers stays there, and grows as they part.
    pub fn pinch(&mut self, Pinch { from, to }: Pinch) {
        let span = |[a, b]: [Pos; 2]| (a - b).length().max(1.0);
        self.zoom((span(to) / span(from)).log(STEP), [from, to].map(|[a, b]| a.towards(b, 0.5)));
    }

    /// Looks a little further this way.
    pub fn pan(&mut self, (x, y): (i32, i32)) {
        let middle = self.view.center();
        self.zoom(0.0, [middle + pos(x as f32, y as f32) * PAN, middle]);
    }

    /// Zooms by so many `steps`, and brings what lay at one point of the screen to another.
    fn zoom(&mut self, steps: f32, [from, to]: [Pos; 2]) {
        let camera = self.camera();
        let most = (LARGEST / self.whole_scale()).log(STEP).ceil().max(0.0);
        self.steps = (self.steps + steps).clamp(0.0, most);
        self.place(camera.point_under(from), to);
    }

    /// Brings a `point` of the level to a place `on_screen`.
    fn place(&mut self, point: Pos, on_screen: Pos) {
        self.middle = point + (self.view.center() - on_screen) * (1.0 / self.camera().scale);
    }
}
