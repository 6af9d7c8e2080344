//! The fields of the selected enemies. A change is made to them all.

use super::rows::Rows;
use crate::game::{Armour, Axis, EnemyData, EnemyKind, limits};
use crate::lang::words;
use crate::ui::Ui;

/// Gives the kind that has been chosen for them, if one has.
pub fn show(ui: &mut Ui, rows: &mut Rows, mut enemies: Vec<&mut EnemyData>) -> Option<EnemyKind> {
    let (lang, first) = (ui.lang, **enemies.first()?);
    let EnemyData { mut kind, mut dir, mut score, .. } = first;
    let all = |test: &dyn Fn(&EnemyData) -> bool| enemies.iter().all(|enemy| test(enemy));
    let unless_mixed = |are_alike: bool, name: String| if are_alike { name } else { lang.mixed() };

    let name = unless_mixed(all(&|enemy| enemy.kind == kind), words::enemy_kind(lang, kind));
    let sets_kind = rows.choice(ui, ("enemy kind", lang.kind()), &name, &EnemyKind::ALL, &mut kind);

    // One that stands still has a direction that matters only if it has a front.
    let label = if all(&|enemy| enemy.kind.drives()) {
        Some(lang.moves())
    } else {
        all(&|enemy| enemy.kind.armour() == Armour::Plate).then(|| lang.faces())
    };
    let name = unless_mixed(all(&|enemy| enemy.dir == dir), words::axis(lang, dir));
    let sets_dir = match label {
        Some(label) => rows.choice(ui, ("moves", label), &name, &Axis::ALL, &mut dir),
        None => false,
    };

    let sets_score = rows.number(ui, ("points", lang.points()), &mut score, 0..=limits::SCORE, 100);
    if !all(&|enemy| enemy.score == first.score) {
        rows.note(&mut ui.frame, 2, &lang.scores_differ());
    }
    for enemy in &mut enemies {
        enemy.kind = if sets_kind { kind } else { enemy.kind };
        enemy.dir = if sets_dir { dir } else { enemy.dir };
        enemy.score = if sets_score { score } else { enemy.score };
    }
    if let [enemy] = &mut enemies[..] {
        rows.number(ui, ("seed", lang.seed()), &mut enemy.seed, 0..=u32::MAX, 1);
    }
    sets_kind.then_some(kind)
}
