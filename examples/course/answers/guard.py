"""Task 6: get in line with the enemy that is nearest to the base, and never fire at the base."""

from __future__ import annotations

import math

import starter_path  # noqa: F401
from starter import Bullet, Command, Tank, World, play
from way import WAYS, Cell, cell_of, search

TILE = 24  # Pixels.
MAP_SIDE = 26  # Tiles.
# A tank covers the four tiles round a point of the grid, and so does the base.
BASE = (13, 25)
POST = (13, 20)  # Where it waits, in front of the base.
ALARM = 18  # It leaves its post for an enemy that is within so many tiles of the base.
RANGE = 10  # It fires no further, in tiles, since it has no second bullet while one flies.

Way = tuple[int, int]


def is_free(world: World, cell: Cell, kinds: tuple[str, ...]) -> bool:
    """Whether a point of the grid is on the map, with none of these `kinds` of tile round it."""
    column, row = cell
    corners = [(column, row), (column - 1, row), (column, row - 1), (column - 1, row - 1)]
    is_inside = 0 < column < MAP_SIDE and 0 < row < MAP_SIDE
    return is_inside and all(world.tiles.get(corner) not in kinds for corner in corners)


def is_open(world: World, cell: Cell) -> bool:
    """Whether a tank can stand there."""
    return math.dist(cell, BASE) >= 2 and is_free(world, cell, ("brick", "steel", "water"))


def faces_base(cell: Cell, way: Way) -> bool:
    """Whether a shot from `cell` could hit the base."""
    dx, dy = BASE[0] - cell[0], BASE[1] - cell[1]
    ahead, aside = dx * way[0] + dy * way[1], dx * way[1] - dy * way[0]
    return ahead > 0 and abs(aside) <= 1


def firing_places(world: World, thing: Tank | Bullet) -> dict[Cell, Way]:
    """The cells from which a shot meets `thing`, each with the way to fire."""
    column, row = cell_of(thing, TILE)
    places = {}
    for dx, dy in WAYS:
        for far in range(1, RANGE + 1):
            cell = (column - dx * far, row - dy * far)
            if not is_free(world, cell, ("brick", "steel")):
                break
            if not faces_base(cell, (dx, dy)):
                places[cell] = (dx, dy)
    return places


def turn_and_fire(me: Tank, way: Way) -> Command:
    """A tank turns only by driving, and fires the way that it faces, whatever the aim."""
    return Command(aim=0) if WAYS[me.aim // 1024] == way else Command(*way, aim=0)


def decide(world: World, me: Tank) -> Command:
    """Shoots down a bullet, or else an enemy, or else drives to where it is needed."""
    here = cell_of(me, TILE)
    for bullet in world.bullets:
        way = firing_places(world, bullet).get(here) if bullet.whose == "enemy" else None
        if way and bullet.vx * way[0] + bullet.vy * way[1] < 0:
            return turn_and_fire(me, way)

    def tiles_to_base(enemy: Tank) -> float:
        return math.dist(cell_of(enemy, TILE), BASE)

    enemies = sorted(world.enemies, key=tiles_to_base)
    for enemy in enemies:
        if way := firing_places(world, enemy).get(here):
            return turn_and_fire(me, way)
    is_alarm = bool(enemies) and tiles_to_base(enemies[0]) < ALARM
    goals = list(firing_places(world, enemies[0])) if is_alarm else [POST]
    route = search(here, goals, lambda cell: is_open(world, cell))
    return Command(route[0][0] - here[0], route[0][1] - here[1]) if route else Command()


if __name__ == "__main__":
    play(decide)
