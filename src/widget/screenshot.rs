//! F12 saves the screen, while the game goes on.

use super::developing::Developing;
use super::{App, Request};
use crate::pictures::Picture;
use crate::ui::System;
use crate::view::Shape;
use std::time::Duration;

const WORK_A_FRAME: Duration = Duration::from_millis(4);

pub enum Screenshot {
    None,
    /// Of the next frame.
    Wanted,
    UnderWay(Developing),
}

impl Screenshot {
    /// Goes on with it, in a frame that has these `shapes`.
    pub fn work(&mut self, shapes: &[Shape], app: &mut App, system: &dyn System) {
        match self {
            Self::None => {}
            Self::Wanted => {
                let picture = Picture::Screen(shapes.to_vec());
                *self =
                    Self::UnderWay(Developing::new(picture, "screen".to_owned(), app.lang, system));
            }
            Self::UnderWay(developing) => {
                let Some(developed) = developing.advance(WORK_A_FRAME) else { return };
                *self = Self::None;
                let request = match developed {
                    Ok(file) if app.is_in_a_browser() => Request::HandOver(file),
                    // A dialog would interrupt the run.
                    Ok(file) => match app.files.library.export(&file) {
                        Ok(path) => {
                            let home = app.files.path().parent().unwrap_or(&path);
                            let short = path.strip_prefix(home).unwrap_or(&path);
                            Request::Toast(app.lang.screen_saved(&short.display().to_string()))
                        }
                        Err(error) => Request::Failed(error),
                    },
                    Err(cause) => {
                        Request::Tell(app.lang.did_not_work(), app.lang.cannot_draw(&cause))
                    }
                };
                app.request(request);
            }
        }
    }
}
