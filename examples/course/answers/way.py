"""Task 3: drive round the walls, by breadth-first search, until an enemy is in sight."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

import starter_path  # noqa: F401
from aim import Point, aim_at, should_fire
from lead import has_room, points_to_fire_at
from starter import Bullet, Command, Tank, Wall, World, play

BULLET_RADIUS = 6
# A shot must clear a corner by so many pixels more, since the tank drives before it fires.
MARGIN = 4
SPACING = 20  # The pixels between the points of the grid that routes follow.
REPLAN = 50  # The ticks between two searches, as enemies drive on or are destroyed.
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

Cell = tuple[int, int]

# The cells that the tank has still to drive through.
route: list[Cell] = []


class Hit(NamedTuple):
    """When a line enters a box, and whether through its left or right side."""

    time: float
    is_side: bool


def hit_on(wall: Wall, start: Point, velocity: Point, radius: float) -> Hit | None:
    """How a square meets `wall`, which is how its centre meets a wall larger by its `radius`."""
    # A speed of zero would divide by zero, and a tiny one comes to the same.
    (x, y), vx, vy = start, velocity[0] or 1e-9, velocity[1] or 1e-9
    enter_x, leave_x = sorted([(wall.left - radius - x) / vx, (wall.right + radius - x) / vx])
    enter_y, leave_y = sorted([(wall.top - radius - y) / vy, (wall.bottom + radius - y) / vy])
    # It is in the box while it is between both pairs of sides at once.
    enter, leave = max(enter_x, enter_y), min(leave_x, leave_y)
    return Hit(enter, enter_x > enter_y) if 0 < enter < leave else None


def obstacles(world: World) -> list[Wall]:
    """The walls that bullets do not fly over."""
    return [wall for wall in world.walls.values() if wall.kind != "water"]


def is_in_sight(world: World, me: Tank, point: Point) -> bool:
    """Whether a bullet can fly straight to `point`. At this velocity it takes a time of 1."""
    start, velocity = (me.x, me.y), (point[0] - me.x, point[1] - me.y)
    hits = (hit_on(wall, start, velocity, BULLET_RADIUS + MARGIN) for wall in obstacles(world))
    return all(hit is None or hit.time > 1 for hit in hits)


def search(start: Cell, goals: Iterable[Cell], is_open: Callable[[Cell], bool]) -> list[Cell]:
    """The cells after `start` on a shortest way to one of the `goals`; none if there is no way."""
    goals = set(goals)
    came_from, queue = {start: start}, deque([start])
    while queue:
        cell = queue.popleft()
        if cell in goals:
            cells = []
            while cell != start:
                cells.append(cell)
                cell = came_from[cell]
            return cells[::-1]
        for dx, dy in WAYS:
            neighbour = (cell[0] + dx, cell[1] + dy)
            if neighbour not in came_from and is_open(neighbour):
                came_from[neighbour] = cell
                queue.append(neighbour)
    return []


def cell_of(thing: Tank | Bullet, spacing: int) -> Cell:
    """The nearest point of a grid. A half goes up, as in Classic and unlike Python's `round`."""
    return (thing.x + spacing // 2) // spacing, (thing.y + spacing // 2) // spacing


def centre_of(cell: Cell) -> Point:
    """Where a point of the routes' grid is."""
    return cell[0] * SPACING, cell[1] * SPACING


def drive_to_an_enemy(world: World, me: Tank) -> Command:
    """One tick's drive along the route."""
    here = cell_of(me, SPACING)
    if route and route[0] == here:
        route.pop(0)
    is_off_route = bool(route) and math.dist(here, route[0]) > 1
    if is_off_route or world.tick % REPLAN == 0:
        goals = [cell_of(enemy, SPACING) for enemy in world.enemies]
        route[:] = search(here, goals, lambda cell: has_room(world, centre_of(cell)))
    if not route:
        return Command()
    x, y = centre_of(route[0])
    return Command(towards(x - me.x), towards(y - me.y))


def towards(gap: float) -> int:
    """The way to drive along one axis. A step is nearly 3 pixels, so 1 is near enough."""
    return 0 if abs(gap) <= 1 else int(math.copysign(1, gap))


def decide(world: World, me: Tank) -> Command:
    """Stands and fires while an enemy is in sight, and otherwise drives."""
    for point in points_to_fire_at(world, me):
        if is_in_sight(world, me, point):
            return Command(aim=aim_at(me, point)) if should_fire(world) else Command()
    return drive_to_an_enemy(world, me)


if __name__ == "__main__":
    play(decide)
