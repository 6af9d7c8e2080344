//! Tells another program what the window says, and where: the way by which tests find a control.
//!
//! If the variable `TANK_BATTLE_CAPTIONS` names a file, a line of JSON is added to that for each frame
//! that differs in it from the last: `{"texts": [["Play", 160, 360], …], "typing": false}`. The texts
//! come bottom first, each with the middle of its box in the window.

use crate::view::{Camera, Shape};
use crate::widget::WindowRequests;
use std::env;
use std::fs::File;
use std::io::Write;

/// A text, and its x and y.
type Caption = (String, i32, i32);

pub struct Captions {
    file: Option<File>,
    last_line: String,
}

impl Captions {
    pub fn if_asked_for() -> Self {
        let open = |path| File::options().create(true).append(true).open(path).ok();
        Self { file: env::var_os("TANK_BATTLE_CAPTIONS").and_then(open), last_line: String::new() }
    }

    /// Notes the texts of a frame that `camera` has put in the window.
    pub fn write(&mut self, shapes: &[Shape], requests: &WindowRequests, camera: Camera) {
        let Some(file) = &mut self.file else { return };
        let (texts, typing) = (captions(shapes, camera), requests.typing.is_some());
        let line = format!("{}\n", serde_json::json!({ "texts": texts, "typing": typing }));
        if line != self.last_line {
            // The game is not stopped for the sake of whoever reads them.
            file.write_all(line.as_bytes()).ok();
            self.last_line = line;
        }
    }
}

fn captions(shapes: &[Shape], camera: Camera) -> Vec<Caption> {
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
