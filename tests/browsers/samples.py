"""Levels that one shot or one held button wins."""

from pathlib import Path

from hosting import desktop
from tab import Point, Tab

DUEL = """tank-battle level 1
name Duel
stars 100 100 100
player 0 200 330 2
enemy 0 400 330 1 100
"""
AT_THE_ENEMY = Point(900, 390)

# Steel everywhere but along the top and down to the player, so that all must face the gun.
GALLERY = "\n".join(
    ["tank-battle stage 1", "name Gallery", "pressure 10", "enemies fast 20"]
    + ["0" * 26] * 2
    + ["5" * 9 + "00" + "5" * 15] * 24
)


def code_of(level: str, folder: Path, run_by: str = "") -> str:
    """The desktop's share code of `level`, perhaps with the solver's run under a person's name."""
    file, run = folder / "level.txt", folder / "run.replay"
    file.write_text(level)
    if not run_by:
        return desktop(folder, "encode", file).strip()
    desktop(folder, "solve", file, "--out", run)
    run.write_text(run.read_text().replace("by bot", f"by person {run_by}"))
    return desktop(folder, "encode", file, "--proof", run).strip()


def win_the_first_star(tab: Tab) -> None:
    """From the main menu, hits the first enemy of level 1, and leaves the level."""
    tab.click_on("Play")
    tab.wait_to_see("to start")
    tab.click(AT_THE_ENEMY)
    tab.wait_to_see("+100")
    tab.click(Point(1243, 30))
    tab.click_on("Leave")
