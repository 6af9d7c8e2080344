"""A bot to start from in Classic. It chases the nearest enemy, and fires unless it faces its base.

Try it:  ./tank-battle bot examples/bots/classic_starter.py datas/stages/01-boot-camp.txt --watch
The protocol is in docs/bots.md. To debug, print to sys.stderr.
"""

import sys

TILE = 24  # Pixels. A tank is two tiles wide.
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

tiles: dict[tuple[int, int], str] = {}  # By column and row.
base: list[int] = []  # Left, top, right and bottom.


def is_blocked(x: int, y: int, way: tuple[int, int]) -> bool:
    """Whether steel or water lies just ahead. A brick does not count, since a shot removes it."""
    column, row = (x + TILE // 2) // TILE + way[0], (y + TILE // 2) // TILE + way[1]
    under = [tiles.get((column - left, row - up)) for left in (0, 1) for up in (0, 1)]
    return "steel" in under or "water" in under


def faces_base(x: int, y: int, way: tuple[int, int]) -> bool:
    """Whether a shot this way could hit the base, or the wall round it."""
    dx, dy = (base[0] + base[2]) // 2 - x, (base[1] + base[3]) // 2 - y
    ahead, aside = dx * way[0] + dy * way[1], dx * way[1] - dy * way[0]
    return ahead > 0 and abs(aside) <= 2 * TILE


def decide(tick: int, me: list[int], enemies: list[list[int]], can_fire: bool) -> str:
    """The answer for one tick. A tank is x, y and the angle that it faces."""
    if not me or not enemies:
        return "0 0"
    x, y, aim = me
    enemy = min(enemies, key=lambda it: abs(it[0] - x) + abs(it[1] - y))
    print("line", x, y, enemy[0], enemy[1], "red")
    dx, dy = enemy[0] - x, enemy[1] - y
    across, down = WAYS[0 if dx > 0 else 2], WAYS[1 if dy > 0 else 3]
    shorter, longer = (across, down) if abs(dx) < abs(dy) else (down, across)
    # It closes the shorter gap, which brings it in line with the enemy, and then turns to face it.
    way = longer if min(abs(dx), abs(dy)) < TILE // 2 else shorter
    # When it is blocked, it tries the four ways in turn.
    if is_blocked(x, y, way):
        way = WAYS[tick // 25 % 4]
    fires = can_fire and way == WAYS[aim // 1024] and not faces_base(x, y, way)
    return f"{way[0]} {way[1]} fire" if fires else f"{way[0]} {way[1]}"


def main() -> None:
    """Reads what a player can see, and answers at each "go"."""
    tick, can_fire = 0, False
    me: list[int] = []
    enemies: list[list[int]] = []
    for line in sys.stdin:
        keyword, *values = line.split()
        if keyword == "tick":
            tick, me, enemies = int(values[0]), [], []
        elif keyword == "base":
            base[:] = [int(value) for value in values[:4]]
        elif keyword == "tile":
            tiles[int(values[0]), int(values[1])] = values[2]
        elif keyword == "gun":
            can_fire = values[0] == "1"
        elif keyword == "me":
            me = [int(values[index]) for index in (1, 2, 5)]
        elif keyword == "enemy":
            enemies.append([int(values[index]) for index in (1, 2, 5)])
        elif keyword == "go":
            # Without the flush the answer would stay in a buffer, and the game would wait in vain.
            print(tick, decide(tick, me, enemies, can_fire), flush=True)


if __name__ == "__main__":
    main()
