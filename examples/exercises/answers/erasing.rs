//! Answer 2: `retain` goes through the bullets, and the search of the enemies is over before one
//! of them is removed.

use tank_battle::math::Rect;

pub fn collide(bullets: &mut Vec<Rect>, enemies: &mut Vec<Rect>) {
    bullets.retain(|&bullet| {
        let hit = enemies.iter().position(|enemy| enemy.overlaps(bullet));
        if let Some(index) = hit {
            enemies.remove(index);
        }
        hit.is_none()
    });
}
