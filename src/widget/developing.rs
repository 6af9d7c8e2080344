//! A picture on its way to being a file. SDL paints on one thread only, so its steps are taken
//! between frames.

use crate::file_manager::OutgoingFile;
use crate::lang::Lang;
use crate::pictures::Picture;
use crate::ui::System;
use crate::work::advance_while;
use std::pin::Pin;
use std::time::{Duration, Instant};

/// The finished file, or else what has gone wrong.
type Developed = Result<OutgoingFile, String>;

pub struct Developing(Pin<Box<dyn Future<Output = Developed>>>);

impl Developing {
    /// The name of its file begins with `stem`.
    pub fn new(picture: Picture, stem: String, lang: Lang, system: &dyn System) -> Self {
        let (name, easel) = (stem + picture.extension(), system.easel(picture.easel_size()));
        Self(Box::pin(async move {
            let bytes = picture.make(lang, &mut *easel?).await?;
            Ok(OutgoingFile { name, bytes })
        }))
    }

    /// Works for about this `time`. It must not be called again once it has given something.
    pub fn advance(&mut self, time: Duration) -> Option<Developed> {
        let start = Instant::now();
        advance_while(self.0.as_mut(), || start.elapsed() < time)
    }
}
