//! Exercise 2: taking things out of a list while going through it.

use tank_battle::math::Rect;

/// Each bullet in turn destroys the first enemy that it overlaps, and is spent on it. The bullets
/// and the enemies that are left keep their order.
///
/// Rust refuses `remove` inside `for bullet in bullets.iter()`, so this one counts instead. It
/// compiles, and it is wrong.
pub fn collide(bullets: &mut Vec<Rect>, enemies: &mut Vec<Rect>) {
    let mut bullet = 0;
    while bullet < bullets.len() {
        let hit_box = bullets[bullet];
        let mut has_hit = false;
        let mut enemy = 0;
        while enemy < enemies.len() {
            if enemies[enemy].overlaps(hit_box) {
                enemies.remove(enemy);
                has_hit = true;
            }
            enemy += 1;
        }
        if has_hit {
            bullets.remove(bullet);
        }
        bullet += 1;
    }
}
