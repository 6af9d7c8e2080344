//! The fields of the selected enemies. A change is made to them all.

use super::layout::Rows;
use crate::game::{Armour, Axis, EnemyData, EnemyKind, limits};
use crate::lang::words;
use crate::ui::{Fields, Ui, choice};

/// Gives the kind that has been chosen for them, if one has.
pub fn show(
    ui: &mut Ui,
    fields: &mut Fields,
    rows: &mut Rows,
    mut enemies: Vec<&mut EnemyData>,
) -> Option<EnemyKind> {
    let (lang, first) = (ui.lang, **enemies.first()?);
    let all = |test: &dyn Fn(&EnemyData) -> bool| enemies.iter().all(|enemy| test(enemy));
    let unless_mixed = |are_alike: bool, name: String| if are_alike { name } else { lang.mixed() };

    let name =
        unless_mixed(all(&|enemy| enemy.kind == first.kind), words::enemy_kind(lang, first.kind));
    let area = rows.field(&mut ui.frame, &lang.kind());
    let kind = choice(ui, "enemy kind", area, &name, &EnemyKind::ALL, first.kind);

    // One that stands still has a direction that matters only if it has a front.
    let label = if all(&|enemy| enemy.kind.drives()) {
        Some(lang.moves())
    } else {
        all(&|enemy| enemy.kind.armour() == Armour::Plate).then(|| lang.faces())
    };
    let name = unless_mixed(all(&|enemy| enemy.dir == first.dir), words::axis(lang, first.dir));
    let dir = label.and_then(|label| {
        let area = rows.field(&mut ui.frame, &label);
        choice(ui, "moves", area, &name, &Axis::ALL, first.dir)
    });

    let area = rows.field(&mut ui.frame, &lang.points());
    let score =
        fields.number(ui, "points", area, first.score.into(), 0..=limits::SCORE.into(), 100);
    if !all(&|enemy| enemy.score == first.score) {
        rows.note(&mut ui.frame, 2, &lang.scores_differ());
    }
    for enemy in &mut enemies {
        enemy.kind = kind.unwrap_or(enemy.kind);
        enemy.dir = dir.unwrap_or(enemy.dir);
        enemy.score = score.map_or(enemy.score, |score| score as u32);
    }
    if let [enemy] = &mut enemies[..] {
        let area = rows.field(&mut ui.frame, &lang.seed());
        let seed = fields.number(ui, "seed", area, enemy.seed.into(), 0..=u32::MAX.into(), 1);
        enemy.seed = seed.map_or(enemy.seed, |seed| seed as u32);
    }
    kind
}
