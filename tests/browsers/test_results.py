"""The rules give in a browser what they give on the desktop, although its words have 32 bits."""

import json
import subprocess
from datetime import date, timedelta
from pathlib import Path

from hosting import ROOT, desktop
from tab import Tab


def test_every_stored_run_ends_in_the_desktops_state(tab: Tab) -> None:
    runs = sorted((ROOT / "tests").glob("**/*.replay"))
    assert len(runs) >= 268
    lines = subprocess.check_output([ROOT / "target/debug/examples/end_states", *runs], text=True)
    for run, line in zip(runs, lines.splitlines(), strict=True):
        assert tab.probe({"verify": run.read_text()}) == json.loads(line), run


def test_a_week_of_dailies_are_the_desktops(tab: Tab, tmp_path: Path) -> None:
    for day in (str(date(2027, 3, 1) + timedelta(days)) for days in range(7)):
        proof = tmp_path / f"{day}.replay"
        desktop(tmp_path, "generate", "--daily", day, "--proof", proof)
        report = json.loads(desktop(tmp_path, "verify", "--json", proof))
        assert tab.probe({"daily": day}) == report["fingerprint"]
