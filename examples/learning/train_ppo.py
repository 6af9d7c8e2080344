"""Trains Stable-Baselines3's PPO to clear level 1, and then tries it on seeds that it has not seen.

    pip install stable-baselines3
    python examples/learning/train_ppo.py [MINUTES]

It prints its curve as it learns, and leaves the model and a replay in the current folder.
"""

import sys
import time
from typing import Any

import gymnasium
import tank_battle_env  # noqa: F401  Importing it registers the environments.
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

GAME = "TankBattle/Ricochet-v0"
# Aims are counted from the nearest enemy, so it need not first learn trigonometry.
OPTIONS: dict[str, Any] = {"aim_from": "enemy", "aims": 32, "ticks": 8, "seconds": 60}
COPIES = 16
STEPS_A_ROUND = 256 * COPIES
# Training draws its seeds from four thousand million, so it all but never meets these.
TEST_SEEDS = range(1_000_000, 1_000_200)


def train(minutes: float) -> PPO:
    """Learns for so long, and tells after each minute how the latest episodes went."""
    copies = make_vec_env(lambda: gymnasium.make(GAME, **OPTIONS), COPIES, seed=1)
    model = PPO("MlpPolicy", copies, n_steps=256, batch_size=512, n_epochs=4, seed=1, device="cpu")
    start, minute = time.monotonic(), 1
    print("minute     steps  mean reward of 3")
    while (spent := (time.monotonic() - start) / 60) < minutes:
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        if spent >= minute and (latest := model.ep_info_buffer):
            reward = sum(episode["r"] for episode in latest) / len(latest)
            print(f"{minute:6} {model.num_timesteps:9} {reward:17.2f}", flush=True)
            minute += 1
    return model


def count_clears(model: PPO) -> int:
    """Plays every test seed, and keeps the last game as a replay."""
    game, clears = gymnasium.make(GAME, **OPTIONS), 0
    for seed in TEST_SEEDS:
        observation, info = game.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            action, _ = model.predict(observation)
            observation, _, terminated, truncated, info = game.step(action)
        clears += info["cleared"]
    game.get_wrapper_attr("save_replay")("ppo.replay")
    return clears


if __name__ == "__main__":
    torch.set_num_threads(1)  # The network is too small for more to help.
    trained = train(float(sys.argv[1]) if len(sys.argv) > 1 else 9.5)
    trained.save("ppo.zip")
    print(f"Cleared {count_clears(trained)} of {len(TEST_SEEDS)} unseen seeds.")
