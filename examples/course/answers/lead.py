"""Task 2: fire at where an enemy will be, unless it will have turned back by then."""

from __future__ import annotations

import math

import starter_path  # noqa: F401
from aim import Point, aim_at, nearest_first, should_fire
from starter import Bullet, Command, Tank, World, play

BULLET_SPEED = 340  # Pixels a second.
HEAD_START = 0.06  # Seconds: in its first tick a bullet flies for four.
# A pixel less than half a tank, since the game rounds the places that it tells.
HALF_TANK = 19


def ahead(thing: Tank | Bullet, seconds: float) -> Point:
    """Where something will be, if it goes straight on."""
    return thing.x + thing.vx * seconds, thing.y + thing.vy * seconds


def meeting_point(me: Tank, enemy: Tank) -> Point:
    """Where a bullet that is fired now can meet `enemy`."""
    # The time depends on the place, and the place on the time. A few rounds settle both.
    seconds = 0.0
    for _ in range(4):
        seconds = math.dist((me.x, me.y), ahead(enemy, seconds)) / BULLET_SPEED - HEAD_START
    return ahead(enemy, seconds)


def has_room(world: World, point: Point) -> bool:
    """Whether a tank can stand at `point`."""
    x, y = point
    left, top, right, bottom = x - HALF_TANK, y - HALF_TANK, x + HALF_TANK, y + HALF_TANK
    if left < 0 or top < 0 or right > world.width or bottom > world.height:
        return False
    return not any(
        wall.left < right and left < wall.right and wall.top < bottom and top < wall.bottom
        for wall in world.walls.values()
    )


def points_to_fire_at(world: World, me: Tank) -> list[Point]:
    """The meeting points that the enemies can get to, the nearest enemy's first."""
    if world.tick == 0:
        return []  # Nothing has moved yet, so every speed is 0.
    points = [meeting_point(me, enemy) for enemy in nearest_first(world, me)]
    return [point for point in points if has_room(world, point)]


def decide(world: World, me: Tank) -> Command:
    """Stands still, and fires when it can hit."""
    points = points_to_fire_at(world, me) if should_fire(world) else []
    return Command(aim=aim_at(me, points[0])) if points else Command()


if __name__ == "__main__":
    play(decide)
