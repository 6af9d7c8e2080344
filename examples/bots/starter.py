"""A bot to start from. It drives towards the nearest enemy, and fires when no wall is in the way.

Try it:  ./tank-battle bot examples/bots/starter.py datas/levels/01-first-shot.txt --watch
The protocol is in docs/bots.md. To debug, print to sys.stderr.
"""

import math
import sys

BULLET_SPEED = 340  # Pixels a second.
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

walls: dict[int, list[int]] = {}  # Left, top, right and bottom, by id.


def is_clear(x: float, y: float, dx: float, dy: float) -> bool:
    """Whether a bullet can fly from x, y by dx, dy. Tries a point every 12 pixels."""
    steps = int(math.hypot(dx, dy) / 12) + 1
    for step in range(steps):
        px, py = x + dx * step / steps, y + dy * step / steps
        for left, top, right, bottom in walls.values():
            if left - 8 < px < right + 8 and top - 8 < py < bottom + 8:
                return False
    return True


def decide(tick: int, me: list[int], enemies: list[list[int]], can_fire: bool) -> str:
    """The answer for one tick. A tank is x, y, and its speed along each."""
    if not me or not enemies:
        return "0 0"
    x, y, speed_x, speed_y = me
    enemy = min(enemies, key=lambda it: math.hypot(it[0] - x, it[1] - y))
    print("line", x, y, enemy[0], enemy[1], "red")
    # Aim at where the enemy will be when the bullet gets there.
    seconds = math.hypot(enemy[0] - x, enemy[1] - y) / BULLET_SPEED
    dx, dy = enemy[0] + enemy[2] * seconds - x, enemy[1] + enemy[3] * seconds - y
    way = WAYS[round(math.atan2(dy, dx) / math.tau * 4) % 4]
    # When it is stuck, and for one second in three, it tries the four ways in turn.
    if (speed_x == 0 and speed_y == 0) or tick // 50 % 3 == 2:
        way = WAYS[tick // 50 % 4]
    if can_fire and tick % 25 == 0 and is_clear(x, y, dx, dy):
        return f"{way[0]} {way[1]} fire {round(math.atan2(dy, dx) / math.tau * 4096)}"
    return f"{way[0]} {way[1]}"


def main() -> None:
    """Reads what a player can see, and answers at each "go"."""
    tick, can_fire = 0, False
    me: list[int] = []
    enemies: list[list[int]] = []
    for line in sys.stdin:
        keyword, *values = line.split()
        if keyword == "tick":
            tick, me, enemies = int(values[0]), [], []
        elif keyword == "arena":
            walls.clear()
        elif keyword == "wall" and values[5] != "water":
            walls[int(values[0])] = [int(value) for value in values[1:5]]
        elif keyword == "gone":
            walls.pop(int(values[0]), None)
        elif keyword == "gun":
            can_fire = values[0] == "1"
        elif keyword == "me":
            me = [int(value) for value in values[1:5]]
        elif keyword == "enemy":
            enemies.append([int(value) for value in values[1:5]])
        elif keyword == "go":
            # Without the flush the answer would stay in a buffer, and the game would wait in vain.
            print(tick, decide(tick, me, enemies, can_fire), flush=True)


if __name__ == "__main__":
    main()
