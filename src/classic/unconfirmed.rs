//! For the picture of a stage over a network, which runs ahead on guesses.

use super::{Battle, Enemy, Owner, SpawnKind, Tank};

impl Battle {
    /// Takes back the kills, the points and the ending that the `confirmed` battle does not have.
    /// A tank that may be destroyed waits where it was last `shown`.
    pub fn hold_back(&mut self, confirmed: &Self, shown: &Self) {
        let standing = |tank: Tank| Tank { previous: tank.position, ..tank };
        for sure in &confirmed.enemies {
            let is_it = |enemy: &&Enemy| enemy.number == sure.number;
            if !self.enemies.iter().any(|enemy| is_it(&enemy)) {
                let mut enemy = *sure;
                enemy.tank = standing(shown.enemies.iter().find(is_it).unwrap_or(sure).tank);
                self.enemies.push(enemy);
            }
        }
        for (index, (player, sure)) in self.players.iter_mut().zip(&confirmed.players).enumerate() {
            if player.tank.is_none() && sure.tank.is_some() {
                *player = *sure;
                player.tank = shown.players[index].tank.or(sure.tank).map(standing);
                self.spawns.retain(|spawn| spawn.kind != SpawnKind::Player(index));
            }
            player.score = sure.score;
            player.tally = sure.tally;
        }
        self.ending = confirmed.ending;
    }

    /// Every tank, so that a picture can shift it from where the rules have it.
    pub fn tanks_mut(&mut self) -> impl Iterator<Item = (Owner, &mut Tank)> {
        let players = (0..).map(Owner::Player).zip(&mut self.players);
        let players = players.filter_map(|(owner, it)| Some((owner, it.tank.as_mut()?)));
        players.chain(self.enemies.iter_mut().map(|it| (Owner::Enemy(it.number), &mut it.tank)))
    }
}
