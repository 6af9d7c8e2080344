"""What `scripts/dist web` has built, and a static host for it."""

import os
import re
import subprocess
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
VERSION = re.findall(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[0]
GAME = ROOT / "target/debug/tank-battle"
SINGLE_FILE = ROOT / f"target/dist/tank-battle-{VERSION}.html"
SITE = ROOT / f"target/dist/tank-battle-{VERSION}-web.zip"

# scripts/test-browsers gives the loopback device of its own network namespace this address too.
# Browsers trust it no more than a classmate's computer, and give its pages no locks or clipboard.
UNTRUSTED = "192.0.2.1"


class Host(ThreadingHTTPServer):
    """Serves a folder as it is, and notes what it is asked for."""

    def __init__(self, ip: str, folder: Path) -> None:
        super().__init__((ip, 0), partial(Handler, directory=str(folder)))
        self.folder = folder
        self.address = f"http://{ip}:{self.server_port}/"
        self.asked: list[str] = []


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def log_request(self, code: int | str = "", size: int | str = "") -> None:
        self.server.asked.append(self.path)


@contextmanager
def hosted(ip: str = UNTRUSTED) -> Iterator[Host]:
    """The static folder, unpacked and served. Each has a port, and so a store, of its own."""
    with TemporaryDirectory() as folder, zipfile.ZipFile(SITE) as archive:
        archive.extractall(folder)
        with Host(ip, Path(folder)) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            try:
                yield host
            finally:
                host.shutdown()


def desktop(datas: Path, *arguments: str | Path) -> str:
    """What the desktop's game prints."""
    game = [GAME, *arguments]
    variables = os.environ | {"TANK_BATTLE_DATAS": str(datas)}
    return subprocess.run(game, env=variables, check=True, capture_output=True, text=True).stdout
