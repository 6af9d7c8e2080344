//! A bot to start from. It drives towards the nearest enemy, and fires when no wall is in the way.
//!
//!     rustc -O examples/bots/starter.rs
//!     ./tank-battle bot ./starter datas/levels/01-first-shot.txt --watch
//!
//! The protocol is in docs/bots.md. To debug, use `eprintln!`.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

/// In pixels a second.
const BULLET_SPEED: f64 = 340.0;
const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// x, y, and its speed along each.
type Tank = [f64; 4];
/// Left, top, right and bottom, by id.
type Walls = BTreeMap<String, [f64; 4]>;

/// Whether a bullet can fly from x, y by dx, dy. Tries a point every 12 pixels.
fn is_clear(walls: &Walls, x: f64, y: f64, dx: f64, dy: f64) -> bool {
    let steps = (dx.hypot(dy) / 12.0) as u32 + 1;
    (0..steps).map(|step| f64::from(step) / f64::from(steps)).all(|part| {
        let (x, y) = (x + dx * part, y + dy * part);
        !walls.values().any(|&[left, top, right, bottom]| {
            left - 8.0 < x && x < right + 8.0 && top - 8.0 < y && y < bottom + 8.0
        })
    })
}

/// The answer for one tick; `None` if there is nothing to do.
fn decide(tick: usize, me: Tank, enemies: &[Tank], walls: &Walls, ready: bool) -> Option<String> {
    let [x, y, speed_x, speed_y] = me;
    let distance = |it: &Tank| (it[0] - x).hypot(it[1] - y);
    let enemy = enemies.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    println!("line {x} {y} {} {} red", enemy[0], enemy[1]);
    // Aim at where the enemy will be when the bullet gets there.
    let seconds = distance(enemy) / BULLET_SPEED;
    let (dx, dy) = (enemy[0] + enemy[2] * seconds - x, enemy[1] + enemy[3] * seconds - y);
    let turns = dy.atan2(dx) / TAU;
    let mut way = WAYS[((turns * 4.0).round() + 4.0) as usize % 4];
    // When it is stuck, and for one second in three, it tries the four ways in turn.
    if (speed_x == 0.0 && speed_y == 0.0) || tick / 50 % 3 == 2 {
        way = WAYS[tick / 50 % 4];
    }
    let mut answer = format!("{} {}", way.0, way.1);
    if ready && tick % 25 == 0 && is_clear(walls, x, y, dx, dy) {
        answer += &format!(" fire {}", (turns * 4096.0).round() as i32);
    }
    Some(answer)
}

fn main() {
    let (mut tick, mut ready) = (0, false);
    let (mut me, mut enemies, mut walls) = (None, Vec::new(), Walls::new());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<&str> = line.split(' ').collect();
        let four_numbers = || [2, 3, 4, 5].map(|index| words[index].parse().unwrap());
        match words[0] {
            "tick" => (tick, me, enemies) = (words[1].parse().unwrap(), None, Vec::new()),
            "arena" => walls.clear(),
            "wall" if words[6] != "water" => _ = walls.insert(words[1].to_owned(), four_numbers()),
            "gone" => _ = walls.remove(words[1]),
            "gun" => ready = words[1] == "1",
            "me" => me = Some(four_numbers()),
            "enemy" => enemies.push(four_numbers()),
            "go" => {
                let answer = me.and_then(|me| decide(tick, me, &enemies, &walls, ready));
                // Rust flushes standard output at each line break.
                println!("{tick} {}", answer.as_deref().unwrap_or("0 0"));
            }
            _ => {}
        }
    }
}
