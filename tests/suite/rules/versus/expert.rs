//! The expert of Versus: how strong it is, and that it knows no more than a player.

use super::all_arenas;
use crate::support::rounds::Rounds;
use std::sync::Arc;
use tank_battle::bot::Bot;
use tank_battle::run::{Commands, Recording, Run, Setup};
use tank_battle::seat::Strength::{Expert, Hard};
use tank_battle::seat::{Players, Seat};
use tank_battle::versus::{MatchData, PickUpKind, Round, Team, Venue};

fn round_of(run: &Run) -> &Round {
    run.world().versus().unwrap().round()
}

/// Plays one tick with a bot in each seat, and gives their commands.
fn tick(run: &mut Run, bots: &mut [Bot]) -> Commands {
    assert!(run.world().ticks() <= Recording::LONGEST, "the run never ends");
    let commands = Commands::of_each(run.players(), |seat| bots[seat.index()].command(run.world()));
    run.tick(commands);
    commands
}

#[test]
fn expert_wins_four_rounds_in_five_against_hard() {
    let rounds = Rounds::with_seats_swapped([Expert, Hard], 30);
    assert!(rounds.wins[0] >= 24, "{:?}", rounds.wins);
}

#[test]
fn expert_wins_most_rounds_against_three_hard_bots_among_objects_and_in_the_arenas() {
    for venue in [Venue::MazesWithObjects, all_arenas()] {
        let rounds = Rounds::play(&venue, &[Hard, Hard, Expert, Hard], 8);
        assert!(rounds.wins[2] > 4, "{:?}", rounds.wins);
    }
}

#[test]
fn two_experts_win_as_a_team_with_each_pick_up_and_fire_every_weapon() {
    let [a, b] = Team::BOTH;
    for kind in PickUpKind::ALL {
        let teams = Some([a, b, a, b]);
        let setup = Setup::from(MatchData { teams, pick_ups: vec![kind], ..MatchData::default() });
        let strength = |seat: Seat| [Expert, Hard][seat.index() % 2];
        let mut bots = Seat::ALL.map(|seat| Bot::new(&setup, seat, strength(seat)).unwrap());
        let (mut run, experts) = (Run::new(setup, Players::Four), [Seat::ALL[0], Seat::ALL[2]]);
        let weapons = |run: &Run| experts.map(|seat| round_of(run).fighters()[seat.index()].weapon);
        let mut has_fired_it = false;
        while run.world().outcome().is_none() {
            let (held, was_live) = (weapons(&run), round_of(&run).is_live());
            tick(&mut run, &mut bots);
            let mut changes = held.into_iter().zip(weapons(&run));
            has_fired_it |=
                was_live && changes.any(|(old, new)| old.map(|it| it.1) > new.map(|it| it.1));
        }
        let fight = run.world().versus().unwrap();
        assert!(fight.winners().eq(experts), "{kind:?}");
        assert!(has_fired_it || kind == PickUpKind::Shield, "{kind:?}");
        let own_goals: u32 = experts.iter().map(|&seat| fight.tally(seat).own_goals).sum();
        assert!(own_goals <= 1, "{kind:?}: {own_goals}");
    }
}

#[test]
fn experts_play_two_rounds_that_look_alike_the_same_way_whatever_pick_ups_are_to_come() {
    let venue = Venue::Arenas(vec![Arc::clone(&all_arenas().levels()[0])]);
    let setup = |seed| Setup::from(MatchData { seed, venue: venue.clone(), ..Default::default() });
    let run = |seed| Run::new(setup(seed), Players::Two);
    let tanks = |run: &Run| Vec::from_iter(round_of(run).living().map(|it| it.tank));
    let mut one = run(0);
    let mut other = (1..100).map(run).find(|other| tanks(other) == tanks(&one)).unwrap();
    let bots = || [0, 1].map(|index| Bot::new(&setup(0), Seat::ALL[index], Expert).unwrap());
    let (mut bots_of_one, mut bots_of_other) = (bots(), bots());
    while round_of(&one).pick_ups() == round_of(&other).pick_ups() {
        assert_eq!(tick(&mut one, &mut bots_of_one), tick(&mut other, &mut bots_of_other));
    }
    let fight = one.world().versus().unwrap();
    assert!(fight.round_number() == 1 && fight.tally(Seat::FIRST).shots > 0);
}
