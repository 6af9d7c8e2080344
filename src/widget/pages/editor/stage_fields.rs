//! The fields of a stage's enemies.

use super::layout::Rows;
use crate::classic::{EnemyKind, Stage};
use crate::editor::stage as edit;
use crate::lang::words;
use crate::ui::{Fields, Ui};

pub fn show(ui: &mut Ui, fields: &mut Fields, rows: &mut Rows, stage: &mut Stage) {
    let lang = ui.lang;
    rows.heading(&mut ui.frame, &lang.twenty_enemies());
    for kind in EnemyKind::ALL {
        let area = rows.field(&mut ui.frame, &words::classic_kind(lang, kind));
        if let Some(count) = fields.number(
            ui,
            ("count", kind as usize),
            area,
            stage.mix.of(kind).into(),
            0..=Stage::ENEMIES.into(),
            1,
        ) {
            stage.mix = edit::with_count(stage.mix, kind, count as u8);
        }
    }
    let area = rows.field(&mut ui.frame, &lang.pressure());
    let range = (*Stage::PRESSURE.start()).into()..=(*Stage::PRESSURE.end()).into();
    if let Some(pressure) = fields.number(ui, "pressure", area, stage.pressure.into(), range, 1) {
        stage.pressure = pressure as u8;
    }
    rows.note(&mut ui.frame, 2, &lang.pressure_in_words(stage.first_attack().seconds()));
    let area = rows.field(&mut ui.frame, &lang.seed());
    if let Some(seed) = fields.number(ui, "seed", area, stage.seed.into(), 0..=u32::MAX.into(), 1) {
        stage.seed = seed as u32;
    }
}
