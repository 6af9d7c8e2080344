//! A generated level's name and hint.

use super::Recipe;
use crate::game::{EnemyKind, LevelData};
use crate::lang::Lang;

/// The noun of a name, in the order of `Lang::name_places`.
#[derive(Clone, Copy)]
pub enum Place {
    Halls,
    Ford,
    Lanes,
    Pillars,
    Pass,
    Shore,
    Yard,
    Steps,
    Crossroads,
    Streets,
    Spiral,
    Fort,
    Bunkers,
    Riddle,
    Lair,
}

/// Names `level`, and puts the rule of its kind before its hint. The adjectives are dealt in turn,
/// so no name comes again until all 29 are used.
pub fn give(level: &mut LevelData, recipe: Recipe, place: Place) {
    let texts = &mut level.texts;
    for (lang, name, hint) in [
        (Lang::En, &mut texts.name, &mut texts.hint),
        (Lang::Zh, &mut texts.name_zh, &mut texts.hint_zh),
    ] {
        let (adjectives, places) = (lang.name_adjectives(), lang.name_places());
        let [adjectives, places] = [&adjectives, &places].map(|it| Vec::from_iter(it.split(' ')));
        *name = lang.generated_name(recipe.deal(&adjectives), places[place as usize]);
        *hint = lang.rule_and_hint(&recipe.kind.rule(lang), hint).trim_end().to_owned();
    }
}

pub fn hint_at_boss(level: &mut LevelData, boss: EnemyKind) {
    let phrase = match boss {
        EnemyKind::Juggernaut => Lang::hurt_by_blasts,
        EnemyKind::Prism => Lang::hurt_by_mirrors,
        EnemyKind::Warden => Lang::hurt_by_switches,
        _ => Lang::hurt_by_portals,
    };
    set_hint(level, phrase);
}

pub fn set_hint(level: &mut LevelData, phrase: fn(Lang) -> String) {
    (level.texts.hint, level.texts.hint_zh) = (phrase(Lang::En), phrase(Lang::Zh));
}
