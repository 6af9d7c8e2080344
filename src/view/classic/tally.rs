//! The table on a stage's results.

use super::enemy_emblem;
use crate::classic::{Battle, EnemyKind};
use crate::lang::words;
use crate::view::theme::{DIM, LABEL, MUTED};
use crate::view::{Area, Frame};

/// The enemies destroyed, by kind and player, and the score.
pub fn tally(frame: &mut Frame, inner: Area, battle: &Battle, carried_score: u32) {
    let (lang, table) = (frame.lang, inner.inset(40.0, 0.0));
    let players = battle.players().len();
    for (index, kind) in EnemyKind::ALL.into_iter().enumerate() {
        let row = table.row(124.0 + 36.0 * index as f32, 34.0);
        let counts: Vec<u8> = (0..players).map(|player| battle.tally(player).of(kind)).collect();
        let points = counts.iter().map(|&count| u32::from(count) * kind.score()).sum::<u32>();
        let counts: Vec<String> = counts.iter().map(u8::to_string).collect();
        frame.figure(enemy_emblem(kind), row.column(0.0, 32.0).center().pose().scaled(0.62));
        frame.text(row.column(44.0, 130.0), &words::classic_kind(lang, kind), LABEL);
        frame.text(
            row.column(170.0, 130.0),
            &format!("× {}", counts.join(" + ")),
            LABEL.colored(DIM).centered(),
        );
        frame.text(row.column(row.w - 100.0, 100.0), &points.to_string(), LABEL.right());
    }
    frame.block(table.row(274.0, 2.0), 0.0, MUTED);
    let total = lang.stage_and_total(battle.score(), carried_score.saturating_add(battle.score()));
    frame.text(inner.row(282.0, 36.0), &total, LABEL.centered());
}
