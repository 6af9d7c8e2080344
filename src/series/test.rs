//! Trying out the editor's draft.

use super::{EndedRun, Medal, Series, Verdict};
use crate::file_manager::{Error, FileManager};
use crate::lang::Lang;
use crate::run::{Level, Setup};

/// A level that sets no record. The editor keeps its runs instead.
pub struct Test(pub Level);

impl Series for Test {
    fn setup(&self) -> Setup {
        self.0.clone().into()
    }

    fn way_out(&self, lang: Lang, _: Option<&EndedRun>) -> String {
        lang.back_to_editor()
    }

    fn record(&mut self, _: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let medals =
            if run.was_stepped { Vec::new() } else { Medal::earned_by(&self.0, &run.outcome) };
        (Verdict { medals, ..Verdict::default() }, Ok(()))
    }

    fn is_test(&self) -> bool {
        true
    }
}
