//! Letting bots play Versus against each other, to see how they stand.

use std::collections::BTreeMap;
use tank_battle::bot::Bot;
use tank_battle::math::{Ticks, Vec2};
use tank_battle::run::{Commands, Run, Setup};
use tank_battle::seat::{Players, Seat, Strength};
use tank_battle::versus::{MatchData, Phase, Round, Venue};

/// How some single rounds between the same bots came out. Each has its number as its seed.
#[derive(Clone, Debug, Default)]
pub struct Rounds {
    /// The rounds that each bot won. The others were drawn.
    pub wins: [u32; Players::MOST],
    /// For each start, the rounds that were won from it, and all that were begun there.
    pub by_start: BTreeMap<Vec2, (u32, u32)>,
    /// How long each was, from when the tanks could move until it scored, the shortest first.
    pub lengths: Vec<Ticks>,
}

impl Rounds {
    /// So many rounds between two to four bots, each always in the same seat.
    pub fn play(venue: &Venue, strengths: &[Strength], count: u32) -> Self {
        let (mut rounds, players) = (Self::default(), Players::ALL[strengths.len() - 1]);
        for seed in 0..count {
            let setup =
                Setup::from(MatchData { seed, venue: venue.clone(), ..MatchData::default() });
            let bot = |seat: Seat| Bot::new(&setup, seat, strengths[seat.index()]);
            let mut bots: Vec<Bot> = players.seats().filter_map(bot).collect();
            let mut run = Run::new(setup, players);
            let fighters = run.world().versus().unwrap().round().fighters();
            let starts = Vec::from_iter(fighters.iter().map(|it| (it.seat, it.tank.at)));
            while let Some(fight) = run.world().versus() {
                if let Phase::Scored(_) = fight.round().phase() {
                    for (seat, start) in starts {
                        rounds.wins[seat.index()] += fight.wins(seat);
                        let (won, begun) = rounds.by_start.entry(start).or_default();
                        (*won, *begun) = (*won + fight.wins(seat), *begun + 1);
                    }
                    rounds.lengths.push(fight.round().fought() + Round::AFTERMATH);
                    break;
                }
                run.tick(Commands::of_each(players, |seat| {
                    bots[seat.index()].command(run.world())
                }));
            }
        }
        rounds.lengths.sort();
        rounds
    }

    /// So many rounds in mazes between two bots, in which each seed is played from both seats.
    pub fn with_seats_swapped([one, other]: [Strength; 2], count: u32) -> Self {
        let mut rounds = Self::play(&Venue::Mazes, &[one, other], count / 2);
        let swapped = Self::play(&Venue::Mazes, &[other, one], count / 2);
        rounds.wins[0] += swapped.wins[1];
        rounds.wins[1] += swapped.wins[0];
        rounds.lengths.extend(swapped.lengths);
        rounds.lengths.sort();
        rounds
    }
}
