//! What a player sees of a match of Versus.

use super::values::{self, Edges, Position, Whose, word};
use super::walls::KnownWalls;
use crate::game::TankId;
use crate::seat::Seat;
use crate::versus::{Fighter, Match, Phase, PickUpKind};

pub fn report(text: &mut String, fight: &Match, seat: Seat, known: &mut KnownWalls) {
    let round = fight.round();
    let whose = |tank: TankId| match round.team_of(tank) {
        _ if tank == TankId::Player(seat) => Whose::Me,
        Some(team) if team == fight.data().team(seat) => Whose::Friend,
        _ => Whose::Enemy,
    };
    known.update(text, round.walls(), fight.round_number(), Fighter::BOUNCES);
    let phase = match round.phase() {
        Phase::Ready => "ready",
        Phase::Fight => "fight",
        Phase::Aftermath => "aftermath",
        Phase::Scored(_) => "scored",
    };
    line_to!(text, "round {} {phase}", fight.round_number());
    for seat in fight.players().seats() {
        line_to!(text, "wins {} {} {}", seat.index() + 1, fight.wins(seat), fight.data().rounds);
    }
    line_to!(text, "safe {}", Edges(round.safe_ground()));
    let mines = match round.fighters()[seat.index()].weapon {
        Some((PickUpKind::Mines, count)) => count,
        _ => 0,
    };
    line_to!(text, "gun {} {} {mines}", u8::from(round.can_fire(seat)), round.bullets_left(seat));
    round.living().for_each(|it| fighter(text, it, whose(TankId::Player(it.seat))));
    for missile in round.missiles() {
        values::bullet(text, &missile.bullet, whose(TankId::Player(missile.owner)));
    }
    round.mines().iter().for_each(|mine| values::mine(text, mine, whose(mine.owner)));
    for pick_up in round.pick_ups() {
        line_to!(text, "item {} {}", Position(pick_up.at), word(pick_up.kind));
    }
}

fn fighter(text: &mut String, fighter: &Fighter, whose: Whose) {
    let (id, health) = (fighter.seat.index() + 1, 1 + u8::from(fighter.has_shield));
    let weapon = fighter.weapon.map_or_else(|| "player".to_owned(), |(kind, _)| word(kind));
    values::tank(text, whose, id, (&fighter.tank).into(), health, &weapon);
    if let Some(laser) = &fighter.laser {
        line_to!(text, "warning {id} {}", laser.wait.0);
    }
}
