//! A bot to start from in Classic. It chases the nearest enemy, and fires unless it faces its base.
//!
//!     rustc -O examples/bots/classic_starter.rs
//!     ./tank-battle bot ./classic_starter datas/stages/01-boot-camp.txt --watch
//!
//! The protocol is in docs/bots.md. To debug, use `eprintln!`.

use std::collections::BTreeSet;

/// In pixels. A tank is two tiles wide.
const TILE: i32 = 24;
const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// x, y, and the angle that it faces.
type Tank = [i32; 3];

#[derive(Default)]
struct Map {
    /// The column and row of each tile of steel or water. A brick is none: a shot removes it.
    obstacles: BTreeSet<(i32, i32)>,
    base_centre: (i32, i32),
}

/// Whether an obstacle lies just ahead.
fn is_blocked(map: &Map, x: i32, y: i32, way: (i32, i32)) -> bool {
    let (column, row) = ((x + TILE / 2) / TILE + way.0, (y + TILE / 2) / TILE + way.1);
    let under = [(column, row), (column - 1, row), (column, row - 1), (column - 1, row - 1)];
    under.iter().any(|tile| map.obstacles.contains(tile))
}

/// Whether a shot this way could hit the base, or the wall round it.
fn faces_base(map: &Map, x: i32, y: i32, way: (i32, i32)) -> bool {
    let (dx, dy) = (map.base_centre.0 - x, map.base_centre.1 - y);
    let (ahead, aside) = (dx * way.0 + dy * way.1, dx * way.1 - dy * way.0);
    ahead > 0 && aside.abs() <= 2 * TILE
}

/// The answer for one tick; `None` if there is nothing to do.
fn decide(tick: i32, me: Tank, enemies: &[Tank], map: &Map, ready: bool) -> Option<String> {
    let [x, y, aim] = me;
    let enemy = enemies.iter().min_by_key(|it| (it[0] - x).abs() + (it[1] - y).abs())?;
    println!("line {x} {y} {} {} red", enemy[0], enemy[1]);
    let (dx, dy) = (enemy[0] - x, enemy[1] - y);
    let (across, down) = (WAYS[if dx > 0 { 0 } else { 2 }], WAYS[if dy > 0 { 1 } else { 3 }]);
    let (shorter, longer) = if dx.abs() < dy.abs() { (across, down) } else { (down, across) };
    // It closes the shorter gap, which brings it in line with the enemy, and then turns to face it.
    let mut way = if dx.abs().min(dy.abs()) < TILE / 2 { longer } else { shorter };
    // When it is blocked, it tries the four ways in turn.
    if is_blocked(map, x, y, way) {
        way = WAYS[tick as usize / 25 % 4];
    }
    let fires = ready && way == WAYS[aim as usize / 1024] && !faces_base(map, x, y, way);
    Some(format!("{} {}{}", way.0, way.1, if fires { " fire" } else { "" }))
}

fn main() {
    let (mut tick, mut ready) = (0, false);
    let (mut me, mut enemies, mut map) = (None, Vec::new(), Map::default());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |index: usize| words[index].parse::<i32>().unwrap();
        let is_obstacle = || matches!(words[3], "steel" | "water");
        match words[0] {
            "tick" => (tick, me, enemies) = (number(1), None, Vec::new()),
            "base" => map.base_centre = (number(1) + TILE, number(2) + TILE),
            "tile" if is_obstacle() => _ = map.obstacles.insert((number(1), number(2))),
            "tile" => _ = map.obstacles.remove(&(number(1), number(2))),
            "gun" => ready = words[1] == "1",
            "me" => me = Some([2, 3, 6].map(number)),
            "enemy" => enemies.push([2, 3, 6].map(number)),
            "go" => {
                let answer = me.and_then(|me| decide(tick, me, &enemies, &map, ready));
                // Rust flushes standard output at each line break.
                println!("{tick} {}", answer.as_deref().unwrap_or("0 0"));
            }
            _ => {}
        }
    }
}
