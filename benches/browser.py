"""The game in Chromium at a phone's size. `scripts/test-browsers --bench` runs it."""

import gzip
import json
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from engines import Engine, start
from hosting import GAME, ROOT, SINGLE_FILE, Host, hosted
from phone import Phone
from poor_link import FAR_END, Quality, poor_link
from rooms import CODE, hosting, match_in, running
from samples import AT_THE_ENEMY, DUEL
from tab import Point, until

BUSIEST = ROOT / "tests/solutions/levels/16-marooned.replay"
BUSIEST_LASTS = 5
LONGEST_MATCH = ROOT / "tests/solutions/matches/four.replay"
HARDEST = ROOT / "datas/levels/53-mission-control.txt"
SLOWED = 4
# The game stops its menu's replay after 30 s without input.
UNTIL_AT_REST = 33
WIFI = Quality(round_trip=0.02, loss=0, bits_a_second=20e6)
FAR_AWAY = Quality(round_trip=0.08, loss=0.02, bits_a_second=20e6)
FRESH_BROWSERS = 5
ROUNDS = 5

# Notes when the page first shows a seat's ping, counted from the opening of its address.
TIME_THE_SEAT = """
const looking = setInterval(() => {
    if (!window.probeGame?.("captions")?.some(([text]) => text.endsWith(" ms"))) return;
    window.seatedAt = performance.now();
    clearInterval(looking);
}, 20);"""
# Notes when each of the game's frames begins, and how long it takes.
TIME_FRAMES = """
window.timed = [];
window.plainRequest ??= requestAnimationFrame;
window.requestAnimationFrame = (callback) => plainRequest((now) => {
    const began = performance.now();
    callback(now);
    timed.push([began, performance.now() - began]);
});"""
# The browser reports each task of 50 ms or more.
TIME_PAUSES = """
window.pauses = [];
window.observer ??= new PerformanceObserver((list) => pauses.push(...list.getEntries()));
observer.observe({ type: "longtask" });"""


def download(phone: Phone, host: Host) -> None:
    page = len(gzip.compress((host.folder / "index.html").read_bytes()))
    parts = sum((host.folder / path[1:]).stat().st_size for path in host.asked if path != "/")
    print(f"Before the first frame, gzipped: {(page + parts) / 1e6:.2f} MB (under 2)")
    print(f"The single file: {SINGLE_FILE.stat().st_size / 1e6:.2f} MB (under 6)")


def frames(phone: Phone, slowed: int) -> None:
    phone.devtools("Emulation.setCPUThrottlingRate", rate=slowed)
    phone.drop(BUSIEST.name, BUSIEST.read_text())
    phone.wait_to_see("0:00")
    width = phone.script("return document.getElementById('canvas').width")
    phone.script(TIME_FRAMES)
    time.sleep(BUSIEST_LASTS)
    starts, times = zip(*phone.script("return timed"), strict=True)
    rate = 1000 / statistics.mean(later - earlier for earlier, later in pairwise(starts))
    cuts = statistics.quantiles(times, n=20)
    print(
        f"The busiest level, slowed {slowed}×, {width} pixels wide: {rate:.1f} frames a second (60), "
        f"median {cuts[9]:.1f} ms, 95% under {cuts[18]:.1f} ms (12)"
    )
    phone.devtools("Emulation.setCPUThrottlingRate", rate=1)
    phone.click_on("← Back")


def pause(phone: Phone, what: str, work: Callable[[], None]) -> None:
    phone.script(TIME_PAUSES)
    began = time.monotonic()
    work()
    took = time.monotonic() - began
    phone.next_frame()
    long = phone.script("return pauses.map((task) => task.duration)")
    longest = f"{max(long):.0f} ms" if long else "under 50 ms"
    print(f"{what}: {took:.1f} s, longest pause {longest} (under 100)")


def largest_level() -> str:
    """The most walls and enemies that a level may have, in a grid."""
    cells = [(40 + 50 * (index % 50), 40 + 50 * (index // 50)) for index in range(1101)]
    lines = ["tank-battle level 1", "name Largest", "size 2560 1440", "stars 300 200 100"]
    lines += ["player 0 {} {} 99".format(*cells.pop(0))]
    for index, (x, y) in enumerate(cells):
        is_enemy = index % 11 == 10
        lines += [f"enemy 0 {x} {y} {index} 100" if is_enemy else f"wall {x} {y} {x + 10} {y + 10}"]
    return "\n".join(lines)


def pauses(phone: Phone) -> None:
    def generate() -> None:
        phone.click_on("Challenges")
        phone.place_of("Daily")
        until("the level", lambda: not phone.sees("Making the level"))

    def check() -> None:
        phone.drop(LONGEST_MATCH.name, LONGEST_MATCH.read_text())
        phone.wait_to_see("0:00")

    def solve() -> None:
        phone.click_on("Solve")
        time.sleep(5)

    def film() -> None:
        phone.click_on("Clip")
        phone.wait_to_see("Downloaded")

    phone.drop("duel.txt", DUEL)
    phone.click_on("Play")
    phone.wait_to_see("to start")
    with phone.dragging(Point(120, 600), Point(60, 600)):
        phone.wait_to_see("0:01")
    phone.wait_to_see("0:04")
    phone.click(AT_THE_ENEMY)
    phone.wait_to_see("Victory!")
    phone.click_on("Share")
    pause(phone, "Making a clip of six seconds", film)
    phone.open(phone.driver.current_url)
    pause(phone, "Generating the Daily", generate)
    phone.click_on("← Back")
    pause(phone, "Checking a match of four", check)
    phone.click_on("← Back")
    for level in [HARDEST.read_text(), largest_level()]:
        phone.drop("level.txt", level)
        phone.click_on("Edit", "More")
        pause(phone, f"Solving a level of {level.count('wall '):,} walls", solve)
        phone.open(phone.driver.current_url)
        phone.place_of("Ann")


def processor_time(profile: Path) -> dict[str, float]:
    """The seconds that the browser's processes have run, by their kind."""
    seconds: dict[str, float] = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            line, stat = (process / "cmdline").read_text(), (process / "stat").read_text()
        except OSError:
            continue
        if str(profile) in line:
            kind = "page" if "--type=renderer" in line else "rest"
            ticks = sum(map(int, stat.rsplit(")")[-1].split()[11:13]))
            seconds[kind] = seconds.get(kind, 0) + ticks / os.sysconf("SC_CLK_TCK")
    return seconds


def rest(phone: Phone, profile: Path) -> None:
    span = 20
    time.sleep(UNTIL_AT_REST)
    before = processor_time(profile)
    time.sleep(span)
    share = {kind: (now - before[kind]) / span for kind, now in processor_time(profile).items()}
    print(
        f"A menu at rest: {share['page']:.2%} of a core in the page's process (under 1%), "
        f"and {share['rest']:.2%} in the browser's others"
    )


def way_to_a_seat(folder: Path) -> None:
    times = []
    with poor_link(WIFI) as far_end, hosting(folder, FAR_END, within=far_end) as window:
        link = window.invite()
        for number in range(FRESH_BROWSERS):
            with start(Engine.CHROMIUM, folder / f"profile-{number}") as driver:
                driver.execute_cdp_cmd(
                    "Page.addScriptToEvaluateOnNewDocument", {"source": TIME_THE_SEAT}
                )
                phone = Phone(driver, link)
                times.append(until("a seat", partial(phone.script, "return window.seatedAt")) / 1000)
                phone.click_on("← Back")
                until("a free seat", lambda: not window.sees(" ms"))
    print(
        f"From opening the invitation to a seat, at 20 Mbit/s and 20 ms: median "
        f"{statistics.median(times):.2f} s, at most {max(times):.2f} s (under 3)"
    )


def mixed_match(folder: Path) -> None:
    """A window hosts. A bot's desktop and two phones, which drive at random, are far from it."""
    chance = random.Random(1)
    with ExitStack() as stack:
        far_end = stack.enter_context(poor_link(FAR_AWAY))
        window = stack.enter_context(hosting(folder, FAR_END, 4, ROUNDS, far_end))
        link = window.invite()
        join = f"join {FAR_END} --room {CODE} --bot hard --json".split()
        desktop = stack.enter_context(running(GAME, *join, XDG_CACHE_HOME=str(folder)))
        drivers = [stack.enter_context(start(Engine.CHROMIUM, folder / name)) for name in "ab"]
        phones = [Phone(driver, link) for driver in drivers]
        until("all", lambda: sum(text.endswith(" ms") for text, _, _ in window.captions()) == 3)
        window.start(*phones)
        for phone in phones:
            phone.touch(0, Point(160, 560))
        while not all(match_in(phone)["checksum"] for phone in phones):
            for phone in phones:
                phone.touch(0, Point(chance.uniform(80, 240), chance.uniform(480, 640)))
            time.sleep(0.3)
        results = [json.loads(desktop.communicate()[0]), *map(match_in, phones)]
    stalls = ", ".join(f"{result['stalls'] / result['ticks']:.2%}" for result in results)
    print(
        f"Two desktops and two browsers at 80 ms and 2% loss, {results[0]['ticks']:,} ticks: the joiners "
        f"stalled on {stalls} (under 1%), checksums: {len({it['checksum'] for it in results})} (1)"
    )


def rooms() -> None:
    for measure in [way_to_a_seat, mixed_match]:
        with TemporaryDirectory() as folder:
            measure(Path(folder))


def page() -> None:
    with TemporaryDirectory() as folder, hosted() as host, start(Engine.CHROMIUM, Path(folder)) as it:
        phone = Phone(it, host.address)
        download(phone, host)
        phone.register("Ann")
        # After a run with time to spare the game paints more pixels, so the slow one comes first.
        for slowed in [SLOWED, 1]:
            frames(phone, slowed)
        pauses(phone)
        rest(phone, Path(folder))


if __name__ == "__main__":
    parts = {"page": page, "rooms": rooms}
    for name in sys.argv[1:] or parts:
        parts[name]()
