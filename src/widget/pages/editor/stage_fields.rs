//! The fields of a stage's enemies.

use super::rows::Rows;
use crate::classic::{EnemyKind, Stage};
use crate::editor::stage as edit;
use crate::lang::words;
use crate::ui::Ui;

pub fn show(ui: &mut Ui, rows: &mut Rows, stage: &mut Stage) {
    let lang = ui.lang;
    rows.heading(&mut ui.frame, &lang.twenty_enemies());
    for kind in EnemyKind::ALL {
        let label = (("count", kind as usize), words::classic_kind(lang, kind));
        let mut count = stage.mix.of(kind);
        if rows.number(ui, label, &mut count, 0..=Stage::ENEMIES as u8, 1) {
            stage.mix = edit::with_count(stage.mix, kind, count);
        }
    }
    rows.number(ui, ("pressure", lang.pressure()), &mut stage.pressure, Stage::PRESSURE, 1);
    rows.note(&mut ui.frame, 2, &lang.pressure_in_words(stage.first_attack().seconds()));
    rows.number(ui, ("seed", lang.seed()), &mut stage.seed, 0..=u32::MAX, 1);
}
