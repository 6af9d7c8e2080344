"""A second network namespace, behind a link that delays and loses packets.

Not every kernel has netem, so the packets are carried between two TUN devices by a process of ours.
"""

import fcntl
import os
import random
import select
import struct
import subprocess
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from typing import NamedTuple

from rooms import running

NEAR_END = "198.51.100.1"
FAR_END = "198.51.100.2"

# From linux/if_tun.h.
TUNSETIFF = 0x400454CA
IFF_TUN_NO_PI = 0x1001


class Quality(NamedTuple):
    """The loss and the speed are those of each direction."""

    round_trip: float
    loss: float
    bits_a_second: float


def tunnel(name: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN_NO_PI))
    return device


def carry(near: int, far: int, quality: Quality) -> None:
    chance, other = random.Random(1), {near: far, far: near}
    on_the_way: dict[int, deque[tuple[float, bytes]]] = {near: deque(), far: deque()}
    busy_until = {near: 0.0, far: 0.0}
    while True:
        due = min((queue[0][0] for queue in on_the_way.values() if queue), default=None)
        wait = None if due is None else max(0, due - time.monotonic())
        for end in select.select([near, far], [], [], wait)[0]:
            packet = os.read(end, 2048)
            sending = 8 * len(packet) / quality.bits_a_second
            busy_until[end] = max(busy_until[end], time.monotonic()) + sending
            if chance.random() >= quality.loss:
                on_the_way[other[end]].append((busy_until[end] + quality.round_trip / 2, packet))
        for end, queue in on_the_way.items():
            while queue and queue[0][0] <= time.monotonic():
                os.write(end, queue.popleft()[1])


@contextmanager
def poor_link(quality: Quality) -> Iterator[list[str]]:
    """Gives the words that run a command at the far end."""
    near, far = tunnel("near"), tunnel("far")
    carrier = get_context("fork").Process(target=carry, args=(near, far, quality), daemon=True)
    with running("unshare", "--net", "sh", "-c", "echo; exec sleep infinity") as holder:
        assert holder.stdout and holder.stdout.readline()
        there = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
        for place, command in [
            ([], f"link set far netns {holder.pid}"),
            ([], f"address add {NEAR_END} peer {FAR_END} dev near"),
            ([], "link set near up"),
            (there, f"address add {FAR_END} peer {NEAR_END} dev far"),
            (there, "link set far up"),
            (there, "link set lo up"),
        ]:
            subprocess.run([*place, "ip", *command.split()], check=True)
        carrier.start()
        try:
            yield there
        finally:
            carrier.kill()
            carrier.join()
            os.close(near)
            os.close(far)
