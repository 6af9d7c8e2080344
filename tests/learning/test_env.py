"""examples/learning/tank_battle_env.py, against the libraries' own checks and the game's `verify`."""

import copy
import gc
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
import tank_battle_env
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test.parallel_test import parallel_api_test
from pettingzoo.test.seed_test import parallel_seed_test
from tank_battle_env import TankBattleEnv, TankBattleVectorEnv

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "target/debug/tank-battle"
MODES = ["ricochet", "classic", "versus"]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def own_datas(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TANK_BATTLE_DATAS", str(tmp_path / "datas"))
    monkeypatch.setenv("LANGUAGE", "en")


def verify(path: Path) -> Any:
    return json.loads(subprocess.check_output([GAME, "verify", path, "--json"]))


@pytest.mark.parametrize("observe", ["numbers", "picture"])
@pytest.mark.parametrize("mode", MODES)
def test_gymnasium_accepts_it(mode: str, observe: str) -> None:
    with gymnasium.make(f"TankBattle/{mode.title()}-v0", executable=GAME, observe=observe) as env:
        check_env(env.unwrapped)
        assert env.reset(seed=7)[1]["seed"] == 7


@pytest.mark.parametrize(
    "options", [{}, {"seats": 4, "rounds": 2}, {"seats": 2, "against": ["easy"]}]
)
def test_pettingzoo_accepts_it(options: dict[str, Any]) -> None:
    match = tank_battle_env.parallel_env(executable=GAME, **options)
    parallel_api_test(match, num_cycles=5000)
    assert match.agents == []
    parallel_seed_test(lambda: tank_battle_env.parallel_env(executable=GAME, **options))


@pytest.mark.parametrize("mode", MODES)
def test_an_episode_is_a_replay_at_any_moment(mode: str, tmp_path: Path) -> None:
    env, path = TankBattleEnv(mode, executable=GAME), tmp_path / "第 1 局.replay"
    env.action_space.seed(3)
    env.reset(seed=3)
    env.save_replay(path)
    assert verify(path)["ticks"] == 1
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = env.step(env.action_space.sample())
        total += reward
    env.save_replay(path)
    run = verify(path)
    assert (terminated, run["ticks"]) == (True, info["ticks"])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.action_space.sample())
    if mode == "versus":
        assert (total, info["won"]) == (run["wins"][0] - run["wins"][1], run["winner"] == 1)
    else:
        assert (total * 100, info["stars"], info["won"]) == (run["score"], run["stars"], run["won"])


@pytest.mark.parametrize("mode", MODES)
def test_a_restored_state_plays_on_as_it_did_and_is_forgotten_when_unused(mode: str) -> None:
    env = TankBattleEnv(mode, executable=GAME)
    env.action_space.seed(5)
    env.reset(seed=5)
    actions = [env.action_space.sample() for _ in range(40)]
    for action in actions:
        action[1] = 0  # A shot by chance soon hits Classic's own base.
    seen = [env.step(action)[0] for action in actions[:20]][-1]
    state = copy.deepcopy([copy.copy(env.save())])[0]
    first = [env.step(action)[0] for action in actions[20:]]
    env.reset(seed=6)
    assert np.array_equal(env.restore(state)[0], seen)
    assert np.array_equal(first, [env.step(action)[0] for action in actions[20:]])
    assert not np.array_equal(first[-1], seen)

    number = state.number
    del state
    gc.collect()
    env.save()
    with pytest.raises(ValueError, match="No state is saved"):
        env.simulator.ask("restore", number, 0)
    with pytest.raises(ValueError, match="another environment"):
        env.restore(TankBattleEnv(mode, executable=GAME).save())


def test_each_copy_plays_as_a_single_game_and_ends_with_its_final_observation() -> None:
    options: dict[str, Any] = {"executable": GAME, "seconds": 2, "ticks": 10}
    alone = TankBattleEnv(**options)
    later = RecordEpisodeStatistics(gymnasium.make_vec("TankBattle/Ricochet-v0", 3, **options))
    at_once = TankBattleVectorEnv(3, autoreset_mode=AutoresetMode.SAME_STEP, **options)
    alone.reset(seed=11)
    later.reset(seed=10)
    at_once.reset(seed=10)
    actions = np.array([[0, 0, 0], [3, 0, 0], [7, 0, 0]])
    for _ in range(10):
        last, _, _, is_truncated, _ = alone.step(actions[1])
        observations, _, _, truncated, info = later.step(actions)
        fresh, _, _, _, fresh_info = at_once.step(actions)
    assert is_truncated and truncated.all() and info["episode"]["l"].tolist() == [10] * 3
    assert np.array_equal(observations[1], last)
    assert np.array_equal(fresh_info["final_obs"][1], last)
    assert (fresh_info["final_info"]["ticks"][1], fresh_info["ticks"][1]) == (100, 0)
    assert np.array_equal(later.step(actions)[0], fresh)
    assert later.observation_space.contains(fresh)


def test_one_step_tries_every_aim_from_a_saved_state(tmp_path: Path) -> None:
    level = tmp_path / "-靶子.txt"
    level.write_text(
        "tank-battle level 1\nname Target\nbounces 0\nstars 100 100 100\n"
        "player 0 200 300 1\nenemy 0 700 300 7 100 sentry\n"
    )
    envs = TankBattleVectorEnv(8, executable=GAME, level=level, aims=8, aim_from="enemy", ticks=120)
    envs.reset(seed=1)
    envs.restore(envs.save(5))
    _, rewards, _, _, info = envs.step(np.array([[0, 1 + aim, 0] for aim in range(8)]))
    assert (rewards.tolist(), info["seed"].tolist()) == ([1] + [0] * 7, [6] * 8)


def test_mistakes_are_named() -> None:
    with pytest.raises(RuntimeError, match="absent.txt"):
        TankBattleEnv(executable=GAME, level="absent.txt")
    with pytest.raises(RuntimeError, match="--frames"):
        TankBattleEnv(executable=GAME, frames=2)
    with pytest.raises(FileNotFoundError, match="executable="):
        TankBattleEnv(executable="absent")
    with pytest.raises(ValueError, match="this is classic"):
        TankBattleEnv(executable=GAME, level=ROOT / "datas/stages/01-boot-camp.txt")
    env = TankBattleEnv(executable=GAME)
    env.reset(seed=2**40 + 1)
    with pytest.raises(ValueError, match="from 0 to 8"):
        env.step(np.array([9, 0, 0]))
    assert env.step(np.array([8, 0, 0]))[4]["ticks"] == 4


def test_after_an_interrupted_step_no_answer_is_taken_for_another(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    def interrupt() -> bytes:
        raise KeyboardInterrupt

    env = TankBattleEnv(executable=GAME)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(env.simulator, "receive", interrupt)
        env.step(np.array([1, 0, 0]))
    with pytest.raises(RuntimeError, match="interrupted"):
        env.reset(seed=1)


def test_gymnasium_alone_is_enough() -> None:
    program = f"""
import sys
sys.modules["pettingzoo"] = None
import tank_battle_env
tank_battle_env.TankBattleEnv(executable={str(GAME)!r}).reset()
tank_battle_env.parallel_env()"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert ran.stderr.endswith(b"pip install pettingzoo\n")
