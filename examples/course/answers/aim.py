"""Task 1: fire at the nearest enemy, one bullet at a time."""

import math

import starter_path  # noqa: F401
from starter import Command, Tank, World, play

FULL_TURN = 4096

Point = tuple[float, float]


def aim_at(me: Tank, point: Point) -> int:
    """The angle at which `point` lies. As y points down, atan2 already turns clockwise."""
    return round(math.atan2(point[1] - me.y, point[0] - me.x) / math.tau * FULL_TURN)


def nearest_first(world: World, me: Tank) -> list[Tank]:
    """The enemies, by their distance from us."""
    return sorted(world.enemies, key=lambda enemy: math.hypot(enemy.x - me.x, enemy.y - me.y))


def should_fire(world: World) -> bool:
    """Whether the gun is ready and our last bullet has landed, so that none is wasted."""
    return world.can_fire and all(bullet.whose != "me" for bullet in world.bullets)


def decide(world: World, me: Tank) -> Command:
    """Stands still and fires."""
    if not should_fire(world):
        return Command()
    enemy = nearest_first(world, me)[0]
    return Command(aim=aim_at(me, (enemy.x, enemy.y)))


if __name__ == "__main__":
    play(decide)
