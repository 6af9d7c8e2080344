//! Puts the rules' faults and endings into words, since the rules know no language.

use super::{Lang, Say, words};
use crate::classic::{self, Stage};
use crate::game::{self, Armour, Cause, Death, Explosive, Object, PropName, Shortage, limits};
use crate::run::{Ending, Fault, ReplayError, Warning};
use crate::versus;

impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Ricochet(fault) => fault.say(lang),
            Self::Classic(fault) => fault.say(lang),
            Self::Versus(versus::Fault::Level(fault)) => fault.say(lang),
            Self::Versus(versus::Fault::NoOpponent) => lang.fault_no_opponent(),
            Self::Versus(versus::Fault::Cramped) => lang.fault_cramped(),
        }
    }
}

impl Say for game::Fault {
    fn say(&self, lang: Lang) -> String {
        let it = &name(lang, self.object, self.prop);
        match self.cause {
            Cause::NoEnemy => lang.fault_no_enemy(),
            Cause::NoBullet => lang.fault_no_bullet(),
            Cause::TooManyEnemies => lang.fault_many_enemies(limits::ENEMIES),
            Cause::TooManyWalls => lang.fault_many_walls(limits::WALLS),
            Cause::TooManyProps => lang.fault_many_props(limits::PROPS),
            Cause::TooManyBosses => lang.fault_many_bosses(limits::BOSSES),
            Cause::Supplies if self.object == Object::Mines => {
                lang.fault_many_mines(limits::SUPPLIES)
            }
            Cause::Supplies => lang.fault_supplies(it, limits::SUPPLIES),
            Cause::Unbeatable(Armour::AllButMirrored) => lang.fault_needs_mirror(it),
            Cause::Unbeatable(Armour::AllButTeleported) => lang.fault_needs_portal(it),
            Cause::Unbeatable(Armour::Field(channel)) => {
                lang.fault_needs_switch(it, channel.index() + 1)
            }
            Cause::Unbeatable(_) => {
                lang.fault_needs_blasts(it, crate::game::EnemyKind::Juggernaut.health())
            }
            Cause::TooManyBullets => lang.fault_many_bullets(limits::BULLETS),
            Cause::TooManyBounces => lang.fault_many_bounces(limits::BOUNCES),
            Cause::ArenaSize => lang.fault_arena_size(limits::ARENA.x, limits::ARENA.y),
            Cause::ScoreTooHigh => lang.fault_high_score(it, limits::SCORE),
            Cause::FlatWall => lang.fault_flat_wall(it),
            Cause::OutsideArena => lang.fault_outside(it),
            Cause::Overlaps(other) => {
                lang.fault_overlaps(it, &name(lang, other, self.overlapped_prop).to_lowercase())
            }
            Cause::FreeStar => lang.fault_free_star(),
            Cause::StarsOutOfOrder => lang.fault_star_order(),
            Cause::StarsOutOfReach(total) => lang.fault_star_reach(total),
        }
    }
}

impl Say for Object {
    fn say(&self, lang: Lang) -> String {
        name(lang, *self, None)
    }
}

/// What `object` is called. A prop goes by its kind, where that is known.
fn name(lang: Lang, object: Object, prop: Option<PropName>) -> String {
    match object {
        Object::Player => lang.fault_player(),
        Object::Wall(index) => lang.numbered_wall(index + 1),
        Object::Enemy(index) => lang.numbered_enemy(index + 1),
        Object::Prop(index) => {
            let kind =
                prop.map_or_else(|| lang.an_object(), |it| words::prop(lang, it.example()).0);
            lang.numbered_prop(&kind, index + 1)
        }
        Object::Twin(index) => lang.second_pit(index + 1),
        Object::Level | Object::Mines | Object::Size | Object::Bounces | Object::Stars => {
            lang.fault_level()
        }
    }
}

impl Say for classic::Fault {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::MixTotal(total) => lang.fault_mix(total, Stage::ENEMIES),
            Self::Pressure => lang.fault_pressure(*Stage::PRESSURE.start(), *Stage::PRESSURE.end()),
        }
    }
}

impl Say for Warning {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::TooFewBullets(Shortage::Boss { enemy, hits, bullets }) => {
                lang.too_few_for_boss(&Object::Enemy(enemy).say(lang), hits, bullets)
            }
            Self::TooFewBullets(Shortage::Stars { score }) => lang.too_few_for_stars(score),
            Self::IdleGate(index) => lang.warning_idle_gate(&Object::Wall(index).say(lang)),
            Self::HiddenWall(index) => lang.warning_hidden_wall(&Object::Wall(index).say(lang)),
            Self::SealedSpawn(cell) => lang.warning_sealed_spawn(cell.y + 1, cell.x + 1),
        }
    }
}

impl Say for ReplayError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::InvalidLevel(fault) => fault.say(lang),
            Self::EndsEarly(tick) => lang.run_ends_early(tick.0),
            Self::WrongCommands(tick) => lang.run_wrong_commands(tick.0),
            Self::Unfinished => lang.run_unfinished(),
        }
    }
}

impl Say for Ending {
    fn say(&self, lang: Lang) -> String {
        use classic::Ending as Classic;
        use game::Ending as Ricochet;
        match self {
            Self::Ricochet(Ricochet::Cleared) | Self::Classic(Classic::Cleared) => {
                lang.ended_cleared()
            }
            Self::Ricochet(Ricochet::GaveUp)
            | Self::Classic(Classic::GaveUp)
            | Self::Versus(versus::Ending::GaveUp) => lang.ended_gave_up(),
            Self::Versus(versus::Ending::Won(_)) => lang.ended_match_won(),
            Self::Versus(versus::Ending::Drawn) => lang.ended_match_drawn(),
            Self::Ricochet(Ricochet::Destroyed(death)) => match death {
                Death::Bullet => lang.ended_destroyed(),
                Death::Rocket => lang.ended_by_rocket(),
                Death::Blast(Explosive::Barrel) => lang.ended_by_barrel(),
                Death::Blast(Explosive::Mine) => lang.ended_by_mine(),
                Death::Blast(Explosive::Shell) => lang.ended_by_shell(),
            },
            Self::Ricochet(Ricochet::OutOfBullets) => lang.ended_out_of_bullets(),
            Self::Classic(Classic::BaseDestroyed) => lang.ended_base_destroyed(),
            Self::Classic(Classic::OutOfLives) => lang.ended_out_of_lives(),
        }
    }
}
