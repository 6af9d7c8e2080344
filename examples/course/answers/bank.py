"""Task 5: follow a shot at each angle through its bounces, and fire one that hits."""

from __future__ import annotations

import math

import dodge
import starter_path  # noqa: F401
from aim import FULL_TURN, Point, should_fire
from starter import Command, Tank, Wall, World, play
from way import BULLET_RADIUS, hit_on, obstacles

AIM_STEP = 8  # The angle between two tries, in 4096ths of a turn.
# Each tick tries one of so many parts of the turn, which keeps every answer quick.
PARTS = 8


def edges(world: World) -> list[Wall]:
    """The arena's edge as four walls, since it reflects as they do."""
    width, height = world.width, world.height
    return [
        Wall(0, 0, 0, height, "solid"),
        Wall(width, 0, width, height, "solid"),
        Wall(0, 0, width, 0, "solid"),
        Wall(0, height, width, height, "solid"),
    ]


def hull(tank: Tank) -> Wall:
    """The box that a tank covers."""
    half = tank.side // 2
    return Wall(tank.x - half, tank.y - half, tank.x + half, tank.y + half, "tank")


def hits_a_tank(me: Tank, aim: int, boxes: list[Wall], bounces: int) -> bool:
    """Whether a shot at `aim` ends on a tank. It is followed from box to box."""
    angle = aim / FULL_TURN * math.tau
    start: Point = (me.x, me.y)
    vx, vy = math.cos(angle), math.sin(angle)
    for _ in range(bounces + 1):
        hits = [(hit, box) for box in boxes if (hit := hit_on(box, start, (vx, vy), BULLET_RADIUS))]
        if not hits:
            return False  # Rounding has let it out through a corner.
        hit, box = min(hits)
        if box.kind != "solid":
            return box.kind == "tank"
        start = (start[0] + vx * hit.time, start[1] + vy * hit.time)
        # This is all there is to a bounce: the speed across the wall changes its sign.
        vx, vy = (-vx, vy) if hit.is_side else (vx, -vy)
    return False


def find_bank_shot(world: World, me: Tank) -> int | None:
    """An aim that hits, if this tick's part of the turn has one."""
    boxes = obstacles(world) + edges(world) + [hull(enemy) for enemy in world.enemies]
    for aim in range(world.tick % PARTS * AIM_STEP, FULL_TURN, PARTS * AIM_STEP):
        # Our place is rounded, so a shot that only just hits may miss: its neighbours must hit too.
        if all(hits_a_tank(me, aim + error, boxes, world.bounces) for error in (0, -2, 2)):
            return aim
    return None


def decide(world: World, me: Tank) -> Command:
    """Banks a shot when the last answer has nothing better to do than to wait."""
    command = dodge.decide(world, me)
    if command == Command() and should_fire(world):
        return Command(aim=find_bank_shot(world, me))
    return command


if __name__ == "__main__":
    play(decide)
