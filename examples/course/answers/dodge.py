"""Task 4: look ahead along each way of driving, and take one that no bullet crosses."""

import math

import starter_path  # noqa: F401
import way
from aim import Point
from lead import ahead, has_room
from starter import Bullet, Command, Tank, World, play

TANK_SPEED = 140  # Pixels a second.
# A bullet hits when its centre is within 26 pixels of ours on both axes. The rest is a margin.
TOO_NEAR = 36
STEP = 0.06  # The seconds between two of the moments that it looks at.
STEPS = 14
ALL_WAYS = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]


def places_ahead(world: World, me: Tank, dx: int, dy: int) -> list[Point]:
    """Where the tank is after each step, if it keeps driving this way."""
    length = TANK_SPEED * STEP / (math.hypot(dx, dy) or 1)
    x, y = float(me.x), float(me.y)
    places = []
    for _ in range(STEPS):
        # Each axis moves alone, as in the game, so that the tank slides along a wall.
        if dx and has_room(world, (x + dx * length, y)):
            x += dx * length
        if dy and has_room(world, (x, y + dy * length)):
            y += dy * length
        places.append((x, y))
    return places


def danger(places: list[Point], bullets: list[Bullet]) -> float:
    """How bad it is to drive through these `places`. Sooner and nearer is worse."""
    total = 0.0
    for step, (x, y) in enumerate(places, start=1):
        for bullet in bullets:
            bullet_x, bullet_y = ahead(bullet, step * STEP)
            gap = max(abs(bullet_x - x), abs(bullet_y - y))
            total += max(0.0, TOO_NEAR - gap) / step
    return total


def made_safe(world: World, me: Tank, wanted: Command) -> Command:
    """`wanted` if no bullet comes near, and otherwise the same shot with the safest drive."""
    bullets = [bullet for bullet in world.bullets if bullet.whose == "enemy"]
    if not bullets or danger(places_ahead(world, me, wanted.dx, wanted.dy), bullets) == 0:
        return wanted
    dx, dy = min(ALL_WAYS, key=lambda drive: danger(places_ahead(world, me, *drive), bullets))
    return Command(dx, dy, wanted.aim)


def decide(world: World, me: Tank) -> Command:
    """Does what the last answer does, unless that is dangerous."""
    return made_safe(world, me, way.decide(world, me))


if __name__ == "__main__":
    play(decide)
