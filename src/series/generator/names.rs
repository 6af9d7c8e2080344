//! A generated level's name, and the hint at its nook.

use super::nook::Nook;
use super::skeleton::Skeleton;
use crate::game::LevelData;
use crate::lang::Lang;
use crate::math::Rng;

pub fn give(level: &mut LevelData, skeleton: Skeleton, nook: Option<Nook>, rng: &mut Rng) {
    let adjective = rng.pick(&ADJECTIVES);
    let name = |lang: Lang| adjective(lang, &noun(lang, skeleton));
    let hint = |lang: Lang| nook.map(|nook| hint(lang, nook)).unwrap_or_default();
    (level.texts.name, level.texts.name_zh) = (name(Lang::En), name(Lang::Zh));
    (level.texts.hint, level.texts.hint_zh) = (hint(Lang::En), hint(Lang::Zh));
}

const ADJECTIVES: [fn(Lang, &str) -> String; 10] = [
    Lang::name_silent,
    Lang::name_forgotten,
    Lang::name_restless,
    Lang::name_crooked,
    Lang::name_distant,
    Lang::name_haunted,
    Lang::name_rusty,
    Lang::name_windy,
    Lang::name_hidden,
    Lang::name_last,
];

fn noun(lang: Lang, skeleton: Skeleton) -> String {
    match skeleton {
        Skeleton::Rooms => lang.name_halls(),
        Skeleton::Lanes => lang.name_lanes(),
        Skeleton::River => lang.name_ford(),
        Skeleton::Yard => lang.name_yard(),
        Skeleton::Pillars => lang.name_pillars(),
        Skeleton::Zigzag => lang.name_pass(),
    }
}

fn hint(lang: Lang, nook: Nook) -> String {
    match nook {
        Nook::Bank => lang.nook_of_a_bank(),
        Nook::Barrel => lang.nook_of_a_barrel(),
        Nook::Mirror => lang.nook_of_a_mirror(),
        Nook::Gate => lang.nook_of_a_gate(),
        Nook::Portal => lang.nook_of_a_portal(),
    }
}
