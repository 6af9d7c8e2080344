"""A bot that shoots round corners, steps out of the way of bullets, and finds its way by search.

Try it:  ./tank-battle match examples/bots/bank_shot.py easy --watch

It draws its latest shot in yellow, the bullets that it fears in red, and its route
in blue. It plays Versus and Ricochet, and knows nothing of mirrors, portals, mines or lasers.
"""

import math
import sys
from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

# In pixels, and pixels a second.
BULLET_RADIUS = 6
BULLET_SPEED = 340
TANK_SPEED = 140
HALF_TANK = 20
CELL = 20
FULL_TURN = 4096

# Each tick tries so many aims, and the next tick those a little further round.
AIMS_A_TICK = 24
# A target that is further away than this will have moved before the bullet comes.
LONGEST_SHOT = 620
# The seconds that it looks ahead for danger, and how many moments of them it tries.
FORESIGHT = 0.8
MOMENTS = 16
WAYS = [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]

Way = tuple[int, int]
Cell = tuple[int, int]
Point = tuple[float, float]


class Mover(NamedTuple):
    """A tank or a bullet."""

    x: float
    y: float
    vx: float
    vy: float


class Wall(NamedTuple):
    """A box, and what it is made of."""

    left: int
    top: int
    right: int
    bottom: int
    kind: str


@dataclass
class Sight:
    """What the game has told us."""

    width: int = 0
    height: int = 0
    bounces: int = 0
    walls: dict[int, Wall] = field(default_factory=dict)
    # The cells that a tank can stand on. Found again when a wall changes.
    floor: set[Cell] | None = None
    is_versus: bool = False
    tick: int = 0
    can_fire: bool = False
    me: Mover | None = None
    enemies: list[Mover] = field(default_factory=list)
    # Each bullet that could hurt us, with the bounces that it has left.
    bullets: list[tuple[Mover, int]] = field(default_factory=list)
    # Our latest shot and its tick, kept only to be drawn.
    shot: list[tuple[Mover, float]] = field(default_factory=list)
    shot_at: int = 0


def first_hit(sight: Sight, ray: Mover) -> tuple[float, bool, bool]:
    """The seconds until a bullet meets something, whether at its side, and whether it reflects.

    A bullet is a square, so it is followed as a point among walls that are grown by its radius.
    """
    # A speed of zero would divide by zero, and a tiny one comes to the same.
    vx, vy = ray.vx or 1e-9, ray.vy or 1e-9
    edge_x = sight.width - BULLET_RADIUS if vx > 0 else BULLET_RADIUS
    edge_y = sight.height - BULLET_RADIUS if vy > 0 else BULLET_RADIUS
    to_side, to_end = (edge_x - ray.x) / vx, (edge_y - ray.y) / vy
    best = (max(0.0, min(to_side, to_end)), to_side < to_end, True)
    for left, top, right, bottom, kind in sight.walls.values():
        x1, x2 = (left - BULLET_RADIUS - ray.x) / vx, (right + BULLET_RADIUS - ray.x) / vx
        y1, y2 = (top - BULLET_RADIUS - ray.y) / vy, (bottom + BULLET_RADIUS - ray.y) / vy
        # It is in the wall while it is between both pairs of sides at once.
        enter_x, enter_y = min(x1, x2), min(y1, y2)
        enter, leave = max(enter_x, enter_y), min(max(x1, x2), max(y1, y2))
        if -1e-6 <= enter < min(leave, best[0]) and kind != "water":
            best = (enter, enter_x > enter_y, kind in ("solid", "gate"))
    return best


def flight(sight: Sight, bullet: Mover, bounces: int, seconds: float) -> list[tuple[Mover, float]]:
    """The straight legs of a bullet's path. Each is how it starts, and how long it lasts."""
    legs = []
    for _ in range(bounces + 1):
        time, is_side, reflects = first_hit(sight, bullet)
        legs.append((bullet, min(time, seconds)))
        seconds -= time
        if seconds <= 0 or not reflects:
            break
        # This is all there is to a bounce: the speed across the wall changes its sign.
        vx, vy = (-bullet.vx, bullet.vy) if is_side else (bullet.vx, -bullet.vy)
        bullet = Mover(*ahead(bullet, time), vx, vy)
    return legs


def ahead(mover: Mover, seconds: float) -> Point:
    """Where something will be, if it goes straight on."""
    return mover.x + mover.vx * seconds, mover.y + mover.vy * seconds


def nearest_pass(leg: Mover, seconds: float, point: Point) -> tuple[float, float]:
    """How near a leg comes to a point, and after how many seconds."""
    along = (point[0] - leg.x) * leg.vx + (point[1] - leg.y) * leg.vy
    time = min(max(along / (leg.vx**2 + leg.vy**2), 0.0), seconds)
    return math.dist(ahead(leg, time), point), time


def draw(legs: list[tuple[Mover, float]], colour: str) -> None:
    """Shows a path under --watch."""
    for leg, seconds in legs:
        print("line", leg.x, leg.y, *ahead(leg, seconds), colour)


def try_shot(sight: Sight, me: Mover, aim: int) -> list[tuple[Mover, float]]:
    """The legs of this shot up to the enemy that it hits; none if it misses, or comes back at us."""
    angle = aim / FULL_TURN * math.tau
    bullet = Mover(me.x, me.y, BULLET_SPEED * math.cos(angle), BULLET_SPEED * math.sin(angle))
    legs = flight(sight, bullet, sight.bounces, LONGEST_SHOT / BULLET_SPEED)
    elapsed = 0.0
    for index, (leg, seconds) in enumerate(legs):
        if sight.is_versus and index > 0 and nearest_pass(leg, seconds, (me.x, me.y))[0] < 50:
            return []
        for enemy in sight.enemies:
            _, time = nearest_pass(leg, seconds, (enemy.x, enemy.y))
            # An opponent soon changes its course, and a level's enemy keeps to it.
            lead = min(elapsed + time, 0.4) if sight.is_versus else elapsed + time
            miss, time = nearest_pass(leg, seconds, ahead(enemy, lead))
            if miss < HALF_TANK:
                return [*legs[:index], (leg, time)]
        elapsed += seconds
    return []


def choose_shot(sight: Sight, me: Mover) -> int | None:
    """The aim of the quickest hit among this tick's tries, if there is one."""
    gap = FULL_TURN // AIMS_A_TICK
    aims = list(range(sight.tick * 37 % gap, FULL_TURN, gap))
    for enemy in sight.enemies:
        aims.append(round(math.atan2(enemy.y - me.y, enemy.x - me.x) / math.tau * FULL_TURN))
    hits = [(aim, legs) for aim in aims if (legs := try_shot(sight, me, aim))]
    if not hits:
        return None
    aim, sight.shot = min(hits, key=lambda hit: sum(seconds for _, seconds in hit[1]))
    sight.shot_at = sight.tick
    return aim


def cell_of(x: float, y: float) -> Cell:
    """The nearest point of the grid that routes follow."""
    return round(x / CELL), round(y / CELL)


def floor_of(sight: Sight) -> set[Cell]:
    """The cells on which a tank is clear of every wall."""
    if sight.floor is None:
        columns, rows = sight.width // CELL, sight.height // CELL
        sight.floor = {(x, y) for x in range(1, columns) for y in range(1, rows)}
        for left, top, right, bottom, _ in sight.walls.values():
            xs = range((left - HALF_TANK) // CELL + 1, math.ceil((right + HALF_TANK) / CELL))
            ys = range((top - HALF_TANK) // CELL + 1, math.ceil((bottom + HALF_TANK) / CELL))
            sight.floor -= {(x, y) for x in xs for y in ys}
    return sight.floor


def route(sight: Sight, me: Mover) -> list[Cell]:
    """The cells on the shortest way to an enemy, by breadth-first search."""
    floor, start = floor_of(sight), cell_of(me.x, me.y)
    goals = {cell_of(enemy.x, enemy.y) for enemy in sight.enemies}
    came_from, queue = {start: start}, deque([start])
    while queue:
        cell = queue.popleft()
        if cell in goals:
            cells = []
            while cell != start:
                cells.append(cell)
                cell = came_from[cell]
            return cells[::-1]
        x, y = cell
        for neighbour in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if neighbour not in came_from and (neighbour in floor or neighbour in goals):
                came_from[neighbour] = cell
                queue.append(neighbour)
    return []


def way_to_enemy(sight: Sight, me: Mover) -> Way:
    """The way to drive along the route. It stops short, where there is still time to dodge."""
    cells = route(sight, me)
    for (x1, y1), (x2, y2) in pairwise(cells):
        print("line", x1 * CELL, y1 * CELL, x2 * CELL, y2 * CELL, "blue")
    if len(cells) < 12:
        return 0, 0
    dx, dy = cells[0][0] * CELL - me.x, cells[0][1] * CELL - me.y
    return (dx > 2) - (dx < -2), (dy > 2) - (dy < -2)


def moments_of(legs: list[tuple[Mover, float]]) -> list[Point]:
    """Where a bullet is at each of the moments ahead, for as long as it flies."""
    points: list[Point] = []
    start = 0.0
    for leg, seconds in legs:
        while (time := (len(points) + 1) * FORESIGHT / MOMENTS) <= start + seconds:
            points.append(ahead(leg, time - start))
        start += seconds
    return points


def has_room(sight: Sight, x: float, y: float) -> bool:
    """Whether a tank can stand here. It may be a pixel off, as the game rounds what it tells."""
    half = HALF_TANK - 1
    is_inside = half <= x <= sight.width - half and half <= y <= sight.height - half
    return is_inside and not any(
        left - half < x < right + half and top - half < y < bottom + half
        for left, top, right, bottom, _ in sight.walls.values()
    )


def danger(sight: Sight, me: Mover, way: Way, threats: list[list[Point]]) -> float:
    """How bad it is to keep driving this way. Sooner and nearer is worse."""
    step = TANK_SPEED * FORESIGHT / MOMENTS / (math.hypot(*way) or 1)
    x, y, total = me.x, me.y, 0.0
    for moment in range(MOMENTS):
        # Each axis moves alone, as in the game, so that the tank slides along a wall.
        if has_room(sight, x + way[0] * step, y):
            x += way[0] * step
        if has_room(sight, x, y + way[1] * step):
            y += way[1] * step
        for points in threats:
            if moment < len(points):
                gap = max(abs(points[moment][0] - x), abs(points[moment][1] - y))
                total += max(0.0, HALF_TANK + BULLET_RADIUS + 10 - gap) / (moment + 1)
    return total


def choose_way(sight: Sight, me: Mover) -> Way:
    """Towards an enemy if that is safe, and otherwise the safest way."""
    wanted = way_to_enemy(sight, me)
    threats = []
    for bullet, bounces in sight.bullets:
        legs = flight(sight, bullet, bounces, FORESIGHT)
        draw(legs, "red")
        threats.append(moments_of(legs))
    if not threats or danger(sight, me, wanted, threats) == 0:
        return wanted
    return min(WAYS, key=lambda way: danger(sight, me, way, threats))


def decide(sight: Sight) -> str:
    """The answer for one tick."""
    if sight.me is None:
        return "0 0"
    dx, dy = choose_way(sight, sight.me)
    # A level has few bullets, so there it waits to see whether the last one hits.
    may_fire = sight.can_fire and sight.enemies and (sight.is_versus or sight.tick % 60 < 10)
    aim = choose_shot(sight, sight.me) if may_fire else None
    if sight.shot and sight.tick < sight.shot_at + 40:
        draw(sight.shot, "yellow")
        print("label", sight.me.x, sight.me.y + 40, f"bounces: {len(sight.shot) - 1}")
    return f"{dx} {dy}" if aim is None else f"{dx} {dy} fire {aim}"


def read(sight: Sight, keyword: str, values: list[str]) -> None:
    """Takes in one line of the game's."""
    if keyword == "tick":
        sight.tick, sight.me, sight.enemies, sight.bullets = int(values[0]), None, [], []
    elif keyword == "mode":
        sight.is_versus = values[0] == "versus"
    elif keyword == "arena":
        sight.width, sight.height, sight.bounces = map(int, values)
        sight.walls, sight.floor = {}, None
    elif keyword == "wall":
        left, top, right, bottom = map(int, values[1:5])
        sight.walls[int(values[0])], sight.floor = Wall(left, top, right, bottom, values[5]), None
    elif keyword == "gone":
        del sight.walls[int(values[0])]
        sight.floor = None
    elif keyword == "gun":
        sight.can_fire = values[0] == "1"
    elif keyword == "me":
        sight.me = Mover(*map(int, values[1:5]))
    elif keyword == "enemy":
        sight.enemies.append(Mover(*map(int, values[1:5])))
    elif keyword in ("bullet", "rocket") and (values[5] == "enemy" or sight.is_versus):
        sight.bullets.append((Mover(*map(int, values[:4])), int(values[4])))


def main() -> None:
    """Reads what a player can see, and answers at each "go"."""
    sight = Sight()
    for line in sys.stdin:
        keyword, *values = line.split()
        if keyword == "go":
            print(sight.tick, decide(sight), flush=True)
        else:
            read(sight, keyword, values)


if __name__ == "__main__":
    main()
