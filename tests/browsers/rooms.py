"""The desktop's game hosting a room in a real window, and nginx in front of it."""

import json
import os
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from engines import program
from hosting import GAME, ROOT, UNTRUSTED
from tab import Tab, until

CODE = "DORM7"
PORT = 47820


@contextmanager
def running(*command: str | Path, **variables: str) -> Iterator[subprocess.Popen[str]]:
    """A process that ends with the block."""
    environment = os.environ | variables
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=False, capture_output=True, text=True).stdout.strip()


class Window:
    """Worked by xdotool, and read by its words: see `platform/captions.rs`."""

    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        self.process, self.folder = process, folder
        search = ["search", "--onlyvisible", "--pid", process.pid]
        self.id = until("the window", lambda: xdotool(*search))

    def captions(self) -> list[tuple[str, int, int]]:
        # What follows the last line break is still being written.
        lines = (self.folder / "captions").read_bytes().rsplit(b"\n", 2)
        return list(json.loads(lines[-2])["texts"]) if len(lines) > 1 else []

    def sees(self, part: str) -> bool:
        return any(part in text for text, _, _ in self.captions())

    def wait_to_see(self, part: str) -> None:
        try:
            until(part, lambda: self.sees(part))
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.captions()}") from None

    def come_to_the_front(self) -> None:
        xdotool("windowraise", self.id, "windowfocus", "--sync", self.id)

    def click_on(self, label: str) -> None:
        places = until(label, lambda: [(x, y) for text, x, y in self.captions() if text == label])
        self.come_to_the_front()
        xdotool("mousemove", "--window", self.id, *places[-1], "click", 1)

    def invite(self) -> str:
        """Chooses Invite, and gives what zbarimg reads in a screenshot."""
        self.click_on("Invite")
        self.wait_to_see("Copy link")
        xdotool("key", "F12")
        self.wait_to_see(".png")
        [screenshot] = self.folder.glob("datas/exports/*.png")
        self.click_on("OK")
        scan = [program("zbarimg"), "--quiet", "--raw", "--nodbus", str(screenshot)]
        return subprocess.run(scan, check=True, capture_output=True, text=True).stdout.strip()

    def start(self, *tabs: Tab) -> None:
        """Starts the match, once those in `tabs` have said that they are ready."""
        for tab in tabs:
            tab.click_on("I am ready")
        self.click_on("Start")
        for tab in tabs:
            until("the match", partial(match_in, tab))


def match_in(tab: Tab) -> Any:
    """Its ticks, its stalls, and once it is over its checksum."""
    return tab.probe("match")


@contextmanager
def hosting(
    folder: Path, ip: str = UNTRUSTED, seats: int = 2, rounds: int = 1, within: Sequence[str] = ()
) -> Iterator[Window]:
    """A window with a room at `ip`, started `within` a command such as nsenter."""
    options = f"--bind {ip}:{PORT} --room {CODE} --seats {seats} --rounds {rounds} --seed 3"
    (folder / "captions").touch()
    variables = {
        "TANK_BATTLE_DATAS": str(folder / "datas"),
        "TANK_BATTLE_CAPTIONS": str(folder / "captions"),
        "SDL_AUDIODRIVER": "dummy",
        "LC_ALL": "C.UTF-8",
    }
    with running(*within, GAME, "host", *options.split(), **variables) as process:
        yield Window(process, folder)


@contextmanager
def proxy(folder: Path, path: str) -> Iterator[str]:
    """nginx, set up by the example but for its certificate and its `path`. Gives the page's address."""
    key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=room"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    server = (ROOT / "examples/room.nginx.conf").read_text()
    server = server.replace("/etc/letsencrypt/live/tanks.example.org", str(folder))
    server = server.replace("location / ", f"location {path} ")
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    folders = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; user root; pid {folder / 'pid'}; events {{}}\n"
        f"http {{ access_log {folder / 'access.log'}; {folders}\n{server}}}"
    )

    def is_listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((UNTRUSTED, 443)) == 0

    with running("/usr/sbin/nginx", "-e", "stderr", "-c", folder / "nginx.conf"):
        until("nginx", is_listening)
        yield f"https://{UNTRUSTED}{path}"
