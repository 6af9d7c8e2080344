"""The program to start the course from. Copy it to my_bot.py, and fill in `decide`.

Try it:  ./tank-battle bot my_bot.py examples/course/1-aim --watch
The protocol and the physics are in docs/bots.md. To debug, print to sys.stderr.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple


class Tank(NamedTuple):
    """A square with its centre at x, y. Places are in pixels, and speeds in pixels a second."""

    id: int
    x: int
    y: int
    vx: int
    vy: int
    aim: int
    side: int
    health: int
    kind: str


class Bullet(NamedTuple):
    """A bullet in flight. `whose` is "me" or "enemy"."""

    x: int
    y: int
    vx: int
    vy: int
    bounces: int
    whose: str


class Wall(NamedTuple):
    """A box that stops tanks. Bullets fly over one whose `kind` is "water"."""

    left: int
    top: int
    right: int
    bottom: int
    kind: str


@dataclass
class World:
    """What the game has told us."""

    width: int = 0
    height: int = 0
    bounces: int = 0  # How often our bullets bounce.
    walls: dict[int, Wall] = field(default_factory=dict)  # By id.
    tiles: dict[tuple[int, int], str] = field(default_factory=dict)  # Classic's, by column and row.
    tick: int = 0
    can_fire: bool = False
    me: Tank | None = None
    enemies: list[Tank] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)


class Command(NamedTuple):
    """What to do in one tick. `dx` and `dy` are -1, 0 or 1, and with an `aim` the tank fires."""

    dx: int = 0
    dy: int = 0
    aim: int | None = None  # In 4096ths of a turn: 0 is right and 1024 is down.


def decide(world: World, me: Tank) -> Command:
    """Your part. For now it stands still and fires to the right."""
    return Command(aim=0) if world.can_fire else Command()


def read(world: World, keyword: str, values: list[str]) -> None:
    """Takes in one line of the game's."""
    if keyword == "tick":
        world.tick, world.me, world.enemies, world.bullets = int(values[0]), None, [], []
    elif keyword == "arena":
        world.width, world.height, world.bounces = map(int, values[:3])
        world.walls.clear()
    elif keyword == "wall":
        left, top, right, bottom = map(int, values[1:5])
        world.walls[int(values[0])] = Wall(left, top, right, bottom, values[5])
    elif keyword == "gone":
        del world.walls[int(values[0])]
    elif keyword == "tile":
        world.tiles[int(values[0]), int(values[1])] = values[2]
    elif keyword == "gun":
        world.can_fire = values[0] == "1"
    elif keyword == "me":
        world.me = read_tank(values)
    elif keyword == "enemy":
        world.enemies.append(read_tank(values))
    elif keyword == "bullet":
        x, y, vx, vy, bounces = map(int, values[:5])
        world.bullets.append(Bullet(x, y, vx, vy, bounces, values[5]))


def read_tank(values: list[str]) -> Tank:
    """The tank of a line that starts with "me" or "enemy"."""
    number, x, y, vx, vy, aim, side, health = map(int, values[:8])
    return Tank(number, x, y, vx, vy, aim, side, health, values[8])


def play(decide: Callable[[World, Tank], Command]) -> None:
    """Reads what a player can see, and answers each "go" with what `decide` says."""
    world = World()
    for line in sys.stdin:
        keyword, *values = line.split()
        if keyword == "go":
            command = decide(world, world.me) if world.me else Command()
            fire = "" if command.aim is None else f" fire {command.aim}"
            # Without the flush the answer would stay in a buffer, and the game would wait in vain.
            print(f"{world.tick} {command.dx} {command.dy}{fire}", flush=True)
        else:
            read(world, keyword, values)


if __name__ == "__main__":
    play(decide)
