"""The steps a second of `simulate`, beside those of ale-py's BattleZone in the same run.

Usage: scripts/test-learning --bench. Each has 64 copies, four ticks a step and random actions.
"""

import statistics
import sys
import time
from typing import Any

import ale_py
import gymnasium
import tank_battle_env  # noqa: F401  Importing it registers the environments.
from gymnasium.vector import VectorEnv

COPIES = 64
SECONDS = 2
ROUNDS = 3
PEER = "ALE/BattleZone-v5"


def steps_a_second(copies: VectorEnv[Any, Any, Any]) -> float:
    """The actions are drawn beforehand, so that only the game is timed."""
    copies.action_space.seed(1)
    actions = [copies.action_space.sample() for _ in range(1000)]
    copies.reset(seed=1)
    start, steps = time.perf_counter(), 0
    while (spent := time.perf_counter() - start) < SECONDS:
        copies.step(actions[steps % len(actions)])
        steps += 1
    return steps * COPIES / spent


def main() -> None:
    """Times them in turns, and prints each one's median."""
    gymnasium.register_envs(ale_py)
    games = {PEER: gymnasium.make_vec(PEER, COPIES)}
    for mode in ["Ricochet", "Classic", "Versus"]:
        for observe in ["numbers", "picture"]:
            games[f"{mode}, {observe}"] = gymnasium.make_vec(
                f"TankBattle/{mode}-v0", COPIES, executable=sys.argv[1], observe=observe
            )
    rounds = [{name: steps_a_second(it) for name, it in games.items()} for _ in range(ROUNDS)]
    for name in games:
        rate = statistics.median(it[name] for it in rounds)
        ratio = statistics.median(it[name] / it[PEER] for it in rounds)
        print(f"{name:20} {rate:9,.0f} steps a second {ratio:6.1f} times the peer")


if __name__ == "__main__":
    main()
