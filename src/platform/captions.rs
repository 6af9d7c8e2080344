//! Tells another program what the window says, and where: the way by which tests find a control.
//!
//! If the variable `TANK_BATTLE_CAPTIONS` names a file, a line of JSON is added to that for each frame
//! that differs in it from the last:
//!
//! ```json
//! {"texts": [["Play", 160, 360], ["Quit", 600, 668]], "typing": false, "pointer": [5, 400]}
//! ```
//!
//! The texts come bottom first, each with the middle of its box in the window. By moving the pointer,
//! a test can learn when the game has answered all the input that came before.

use crate::view::{Camera, Shape};
use crate::widget::WindowRequests;
use sdl2::event::Event;
use std::env;
use std::fs::File;
use std::io::Write;

/// A text, and its x and y.
type Caption = (String, i32, i32);

pub struct Captions {
    file: Option<File>,
    pointer: (i32, i32),
    last_line: String,
}

impl Captions {
    pub fn if_asked_for() -> Self {
        let open = |path| File::options().create(true).append(true).open(path).ok();
        Self {
            file: env::var_os("TANK_BATTLE_CAPTIONS").and_then(open),
            pointer: (0, 0),
            last_line: String::new(),
        }
    }

    pub fn notice(&mut self, event: &Event) {
        if let Event::MouseMotion { x, y, .. } = *event {
            self.pointer = (x, y);
        }
    }

    /// Notes the texts of a frame that `camera` has put in the window.
    pub fn write(&mut self, shapes: &[Shape], requests: &WindowRequests, camera: Camera) {
        let Some(file) = &mut self.file else { return };
        let (texts, typing) = (captions(shapes, camera), requests.typing.is_some());
        let all = serde_json::json!({ "texts": texts, "typing": typing, "pointer": self.pointer });
        let line = format!("{all}\n");
        if line != self.last_line {
            // The game is not stopped for the sake of whoever reads them.
            file.write_all(line.as_bytes()).ok();
            self.last_line = line;
        }
    }
}

pub fn captions(shapes: &[Shape], camera: Camera) -> Vec<Caption> {
    let mut all = Vec::new();
    for shape in shapes {
        match shape {
            Shape::Text(text, area, _) => {
                let middle = camera.point(area.center());
                all.push((text.clone(), middle.x as i32, middle.y as i32));
            }
            Shape::Layer(layer, corner) => {
                let origin = camera.point(*corner);
                all.extend(captions(layer.shapes(), Camera { origin, ..camera }));
            }
            _ => {}
        }
    }
    all
}
