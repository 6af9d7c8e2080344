"""Tank Battle for Gymnasium and PettingZoo. The game does the work, and this file carries it.

    import gymnasium
    import tank_battle_env

    env = gymnasium.make("TankBattle/Ricochet-v0")           # Or Classic-v0, or Versus-v0.
    envs = gymnasium.make_vec("TankBattle/Ricochet-v0", 64)  # All in one process.
    match = tank_battle_env.parallel_env()                   # This one needs PettingZoo too.

docs/learning.md has the options, the actions and the observations.
"""

from __future__ import annotations

import importlib.util
import json
import os
import shutil
import subprocess
import weakref
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

try:
    from pettingzoo import ParallelEnv
except ImportError:
    if not TYPE_CHECKING:
        ParallelEnv = dict  # Stands in, so that Gymnasium alone is enough for the rest.

Array = NDArray[Any]
Info = dict[str, Any]
FilePath = str | os.PathLike[str]

PROTOCOL = 1
GAME_FOLDER = Path(__file__).resolve().parent.parent.parent
FIRST_LEVELS = {"ricochet": "levels/01-first-shot.txt", "classic": "stages/01-boot-camp.txt"}
# How a record begins. The observation follows.
FACTS = [
    ("reward", "<f4"),
    ("seed", "<u4"),
    ("ticks", "<u4"),
    ("score", "<u4"),
    ("stars", "<u4"),
    ("terminated", "?"),
    ("truncated", "?"),
    ("won", "?"),
    ("cleared", "?"),
]
IN_INFO = ["seed", "ticks", "score", "stars", "won", "cleared"]


class State:
    """A saved moment of a game. The game forgets it when nothing refers to it any more."""

    def __init__(self, simulator: Simulator, number: int) -> None:
        self.simulator, self.number = simulator, number
        weakref.finalize(self, simulator.unused.append, number)

    def __copy__(self) -> State:
        """A state never changes, and the game would forget it while a second object still had it."""
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self


class Simulator:
    """One process of `tank-battle simulate`. Its states are arrays of records, by copy and seat."""

    def __init__(
        self,
        mode: str,
        executable: FilePath | None = None,
        level: FilePath | None = None,
        **options: Any,
    ) -> None:
        """Each of the other options is one of the command's, as aim_from is --aim-from."""
        game = find_game(executable)
        command = [game, "simulate"]
        if mode == "versus":
            options = {"rounds": 1, "arena": level, **options}
        else:
            level = level or first_level(mode, game)
            command.append(os.path.abspath(level) if os.path.exists(level) else os.fspath(level))
        for name, value in options.items():
            command += arguments("--" + name.replace("_", "-"), value)
        pipe = subprocess.PIPE
        # In a group of its own the game outlasts Ctrl+C, so a replay can still be saved.
        group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        self.process = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
            creationflags=group,
        )
        self.is_awaiting = False
        self.close = weakref.finalize(self, stop, self.process)
        self.unused: list[int] = []

        about = json.loads(self.receive())
        if (about["version"], about["mode"]) != (PROTOCOL, mode):
            self.close()
            raise ValueError(
                f"{mode} under protocol {PROTOCOL} is wanted, "
                f"but this is {about['mode']} under protocol {about['version']}"
            )
        self.copies: int = about["copies"]
        self.seats: int = about["seats"]
        self.choices: list[int] = about["actions"]
        self.record = np.dtype([*FACTS, ("observation", about["type"], tuple(about["shape"]))])

    def action_space(self) -> spaces.MultiDiscrete[Any]:
        """How to drive, how to fire, and in Ricochet whether to lay a mine."""
        return spaces.MultiDiscrete(self.choices)

    def observation_space(self) -> spaces.Box[Any]:
        """Numbers from -1 to 1, or the bytes of a picture."""
        observation = self.record["observation"]
        low, high = (0, 255) if observation.base == np.uint8 else (-1, 1)
        return spaces.Box(low, high, observation.shape, observation.base.type)

    def reset(self, seeds: Iterable[int | str]) -> Array:
        """Each copy gets a seed, "next" for the one that follows its last, or "-" to stay."""
        return self.states("reset", *(it if isinstance(it, str) else it % 2**32 for it in seeds))

    def step(self, actions: ArrayLike) -> Array:
        """Takes an action for each seat of each copy. A copy that has ended is reset instead."""
        return self.states("step", *np.ravel(actions).tolist())

    def save(self, copy: int) -> State:
        """That copy as it is now."""
        if self.unused:
            self.ask("forget", *(self.unused.pop() for _ in range(min(len(self.unused), 10_000))))
        return State(self, int(self.ask("save", copy)))

    def restore(self, state: State, copies: Iterable[int]) -> Array:
        """Makes each of these copies what was saved."""
        if state.simulator is not self:
            raise ValueError("the state was saved by another environment")
        return self.states("restore", state.number, *copies)

    def save_replay(self, path: FilePath, copy: int) -> None:
        """Writes that copy's episode so far, for `tank-battle watch` and `verify`."""
        Path(path).write_bytes(self.ask("replay", copy))

    def states(self, *request: object) -> Array:
        """Asks for something whose answer is the state of every copy."""
        return np.frombuffer(self.ask(*request), self.record).reshape(self.copies, self.seats)

    def ask(self, *request: object) -> bytes:
        """Sends one line, and gives the answer."""
        assert self.process.stdin
        if self.is_awaiting:
            raise RuntimeError("a request was interrupted half-way: make a new environment")
        self.is_awaiting = True
        self.process.stdin.write(" ".join(map(str, request)).encode() + b"\n")
        self.process.stdin.flush()
        return self.receive()

    def receive(self) -> bytes:
        """An answer is a line with its kind and its length, and then so many bytes."""
        assert self.process.stdout and self.process.stderr
        head = self.process.stdout.readline()
        if not head:
            message = self.process.stderr.read().decode(errors="replace").strip()
            raise RuntimeError(message or "the game has stopped")
        kind, length = head.split()
        answer: bytes = self.process.stdout.read(int(length))
        self.is_awaiting = False
        if kind != b"ok":
            raise ValueError(answer.decode())
        return answer


class TankBattleEnv(gymnasium.Env[Array, Array]):
    """One tank in one game."""

    def __init__(
        self, mode: str = "ricochet", render_mode: str | None = None, **options: Any
    ) -> None:
        self.simulator = one_seat(mode, render_mode, copies=1, **options)
        self.is_over = False
        self.action_space = self.simulator.action_space()
        self.observation_space = self.simulator.observation_space()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """With a seed, it is the game that `tank-battle bot --seed` plays."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**32)) if seed is None else seed
        return observed(self.noted(self.simulator.reset([seed])))

    def step(self, action: Array) -> tuple[Array, float, bool, bool, Info]:
        """Plays a few ticks."""
        if self.is_over:
            raise gymnasium.error.ResetNeeded("the episode is over: call reset or restore")
        return stepped(self.noted(self.simulator.step(action)))

    def save(self) -> State:
        """The game as it is now, to come back to any number of times."""
        return self.simulator.save(0)

    def restore(self, state: State) -> tuple[Array, Info]:
        """Goes back to a saved state, and tells of it as reset does."""
        return observed(self.noted(self.simulator.restore(state, [0])))

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far."""
        self.simulator.save_replay(path, 0)

    def close(self) -> None:
        """Ends the game's process."""
        self.simulator.close()

    def noted(self, states: Array) -> np.void:
        """Its one record, of which it notes whether that is the episode's last."""
        state: np.void = states[0, 0]
        self.is_over = bool(state["terminated"] or state["truncated"])
        return state


class TankBattleVectorEnv(VectorEnv[Array, Array, Array]):
    """Many copies in one process."""

    def __init__(
        self,
        num_envs: int = 1,
        mode: str = "ricochet",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode)}
        self.simulator = one_seat(mode, render_mode, copies=num_envs, **options)
        self.num_envs = num_envs
        self.single_action_space = self.simulator.action_space()
        self.single_observation_space = self.simulator.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """One seed is that of the first copy, and the others count on from it."""
        if isinstance(seed, (int, np.integer)):
            seed = range(seed, seed + self.num_envs)
        given = [None] * self.num_envs if seed is None else list(seed)
        super().reset(seed=given[0])
        seeds = [int(self.np_random.integers(2**32)) if it is None else it for it in given]
        wanted = (options or {}).get("reset_mask", [True] * len(seeds))
        resets: list[int | str] = [it if is_wanted else "-" for it, is_wanted in zip(seeds, wanted)]
        return all_observed(self.simulator.reset(resets)[:, 0])

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """Plays a few ticks of every copy."""
        states = self.simulator.step(actions)[:, 0]
        observations, info = all_observed(states)
        ended = states["terminated"] | states["truncated"]
        if self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP and ended.any():
            final = {
                "final_obs": observations,
                "_final_obs": ended,
                "final_info": info,
                "_final_info": ended,
            }
            observations, info = all_observed(
                self.simulator.reset(np.where(ended, "next", "-"))[:, 0]
            )
            info.update(final)
        rewards = states["reward"].astype(np.float64)
        return observations, rewards, states["terminated"].copy(), states["truncated"].copy(), info

    def save(self, copy: int = 0) -> State:
        """One copy as it is now."""
        return self.simulator.save(copy)

    def restore(self, state: State, copies: Iterable[int] | None = None) -> tuple[Array, Info]:
        """Puts a saved state into these copies, or into all: one step then tries many actions."""
        copies = range(self.num_envs) if copies is None else copies
        return all_observed(self.simulator.restore(state, copies)[:, 0])

    def save_replay(self, path: FilePath, copy: int = 0) -> None:
        """Writes one copy's episode so far."""
        self.simulator.save_replay(path, copy)

    def close_extras(self, **kwargs: Any) -> None:
        """Ends the game's process."""
        self.simulator.close()


class TankBattleParallelEnv(ParallelEnv[str, Array, Array]):
    """Two to four tanks of Versus, each with an agent of its own."""

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        refuse_to_render(render_mode)
        self.metadata = {"name": "tank_battle_versus_v0", "render_modes": []}
        self.render_mode = None
        self.simulator = Simulator("versus", copies=1, **options)
        self.possible_agents = [f"tank_{seat}" for seat in range(self.simulator.seats)]
        self.agents: list[str] = []
        self.action_spaces = {it: self.simulator.action_space() for it in self.possible_agents}
        self.observation_spaces = {
            it: self.simulator.observation_space() for it in self.possible_agents
        }
        self.random = np.random.default_rng()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """How to drive, and how to fire."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Numbers from -1 to 1, or the bytes of a picture."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[Info, Info]:
        """With a seed, it is the match that `tank-battle match --seed` plays."""
        if seed is None:
            seed = int(self.random.integers(2**32))
        else:
            self.random = np.random.default_rng(seed)
        observations, _, _, _, infos = self.by_agent(self.simulator.reset([seed]))
        return observations, infos

    def step(self, actions: dict[str, Array]) -> tuple[Info, Info, Info, Info, Info]:
        """Every agent acts until the match is over. One that is left out stands still."""
        if not self.agents:
            return {}, {}, {}, {}, {}
        if strangers := actions.keys() - set(self.agents):
            raise ValueError(f"{sorted(strangers)} are not among {self.agents}")
        idle = np.zeros(len(self.simulator.choices), int)
        return self.by_agent(self.simulator.step([actions.get(it, idle) for it in self.agents]))

    def save(self) -> State:
        """The match as it is now, to come back to any number of times."""
        return self.simulator.save(0)

    def restore(self, state: State) -> tuple[Info, Info]:
        """Goes back to a saved state, and tells of it as reset does."""
        observations, _, _, _, infos = self.by_agent(self.simulator.restore(state, [0]))
        return observations, infos

    def save_replay(self, path: FilePath) -> None:
        """Writes the match so far."""
        self.simulator.save_replay(path, 0)

    def close(self) -> None:
        """Ends the game's process."""
        self.simulator.close()

    def by_agent(self, states: Array) -> tuple[Info, Info, Info, Info, Info]:
        """What step gives. It also notes which agents are still playing."""
        columns = zip(*map(stepped, states[0]))
        observations, rewards, terminated, truncated, infos = (
            dict(zip(self.possible_agents, column)) for column in columns
        )
        self.agents = [
            it for it in self.possible_agents if not terminated[it] and not truncated[it]
        ]
        return observations, rewards, terminated, truncated, infos


def parallel_env(**options: Any) -> TankBattleParallelEnv:
    """Versus for PettingZoo."""
    if importlib.util.find_spec("pettingzoo") is None:
        raise ImportError("this needs PettingZoo: pip install pettingzoo")
    return TankBattleParallelEnv(**options)


def one_seat(mode: str, render_mode: str | None, **options: Any) -> Simulator:
    """Starts the game for Gymnasium, which has one agent. In Versus that meets a bot."""
    refuse_to_render(render_mode)
    if mode == "versus":
        if options.setdefault("seats", 1) != 1:
            raise ValueError("Gymnasium has one agent: for more seats, call parallel_env")
        options.setdefault("against", "normal")
    return Simulator(mode, **options)


def refuse_to_render(render_mode: str | None) -> None:
    """The game itself shows an episode better. Libraries try again without a mode on this error."""
    if render_mode is not None:
        raise TypeError("there is no render_mode: call save_replay, and open that file in the game")


def observed(state: np.void) -> tuple[Array, Info]:
    """What reset gives, from one record."""
    return state["observation"].copy(), {name: state[name].item() for name in IN_INFO}


def stepped(state: np.void) -> tuple[Array, float, bool, bool, Info]:
    """What step gives, from one record."""
    observation, info = observed(state)
    return (
        observation,
        float(state["reward"]),
        bool(state["terminated"]),
        bool(state["truncated"]),
        info,
    )


def all_observed(states: Array) -> tuple[Array, Info]:
    """The same for a record of each copy. Gymnasium wants a mask beside each entry of the info."""
    info = {name: states[name].copy() for name in IN_INFO}
    info.update({"_" + name: np.ones(len(states), bool) for name in IN_INFO})
    return states["observation"].copy(), info


def arguments(option: str, value: Any) -> list[str]:
    """An option of the command with its value, which may also be a list, True or nothing."""
    if value is None or value is False:
        return []
    if value is True:
        return [option]
    return [f"{option}={it}" for it in (value if isinstance(value, (list, tuple)) else [value])]


def find_game(executable: FilePath | None) -> str:
    """The one that is named, or that which this file came with, or else any on the path."""
    folders = [GAME_FOLDER, GAME_FOLDER / "target" / "release", *os.get_exec_path()]
    name = "tank-battle.exe" if os.name == "nt" else "tank-battle"
    if executable is None:
        found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    else:
        found = os.fspath(executable) if os.path.isfile(executable) else shutil.which(executable)
    if found is None:
        raise FileNotFoundError(
            f"{executable or name} is not there: name the game with executable=PATH"
        )
    return os.path.abspath(found)


def first_level(mode: str, game: str) -> Path:
    """That of the campaign, from beside the game or from where this file came."""
    for folder in [Path(game).parent, GAME_FOLDER]:
        if (level := folder / "datas" / FIRST_LEVELS[mode]).is_file():
            return level
    raise FileNotFoundError(
        "there is no datas folder beside the game: name a level with level=PATH"
    )


def stop(process: subprocess.Popen[bytes]) -> None:
    """Ends the game, which holds nothing that would be lost, and closes its pipes."""
    with process:
        process.kill()


for title in ["Ricochet", "Classic", "Versus"]:
    gymnasium.register(
        f"TankBattle/{title}-v0",
        entry_point=f"{__name__}:TankBattleEnv",
        vector_entry_point=f"{__name__}:TankBattleVectorEnv",
        kwargs={"mode": title.lower()},
    )
