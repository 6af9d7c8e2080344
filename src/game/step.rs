//! The names of the eight steps, by which the debug view plays a tick one step at a time.

/// The steps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// 1. The player drives and, if they asked for a shot, a bullet leaves.
    PlayerFires,
    /// 2. The enemies drive.
    EnemiesMove,
    /// 3. The player's bullets fly.
    PlayerBulletsMove,
    /// 4. The enemies aim and fire.
    EnemiesFire,
    /// 5. The enemies' bullets fly.
    EnemyBulletsMove,
    /// 6. Has an enemy's bullet hit the player?
    IsPlayerHit,
    /// 7. Has one of the player's bullets hit an enemy?
    IsEnemyHit,
    /// 8. The score is brought up to date, and the run may end.
    Score,
}

impl Step {
    /// The steps in the original's order.
    pub const ALL: [Self; 8] = [
        Self::PlayerFires,
        Self::EnemiesMove,
        Self::PlayerBulletsMove,
        Self::EnemiesFire,
        Self::EnemyBulletsMove,
        Self::IsPlayerHit,
        Self::IsEnemyHit,
        Self::Score,
    ];

    /// The one that follows it. After the last comes the next tick's first.
    pub(super) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
