"""Real browsers in the room of a real window."""

import json
import re
import subprocess
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import pytest
from conftest import Browser
from hosting import GAME, UNTRUSTED, desktop
from phone import Phone
from rooms import CODE, PORT, Window, hosting, match_in, proxy, running
from selenium.webdriver import Keys
from tab import Point, Tab, until

# Where the podium has no button.
AIMS = [Point(640, 150), Point(200, 200), Point(200, 560), Point(1080, 200), Point(1080, 560)]
SEATED = " ms"


@pytest.fixture
def window(tmp_path: Path) -> Iterator[Window]:
    with hosting(tmp_path) as opened:
        yield opened


def has_a_connection() -> bool:
    """Whether any is open at the room's port."""
    listing = ["ss", "--tcp", "--no-header", "state", "established", f"sport = {PORT}"]
    return bool(subprocess.run(listing, check=True, capture_output=True).stdout)


def play_to_the_end(tab: Tab, window: Window) -> None:
    """Fires all round until a tank is hit. The two games then have the same table."""
    aims = cycle(AIMS)

    def is_over() -> bool:
        tab.click(next(aims))
        return bool(match_in(tab)["checksum"])

    until("the end of the match", is_over, patience=180)
    tab.wait_to_see("Own goals")
    window.wait_to_see("Own goals")

    def table(texts: list[str]) -> list[str]:
        return [text for text in texts[texts.index("Own goals") :] if text.isdigit()]

    shown = table([text for text, _, _ in window.captions()])
    assert any(number != "0" for number in shown) and table(tab.texts()) == shown


def test_the_qr_code_leads_to_a_seat_and_a_match_and_the_hosts_going_is_told(
    browser: Browser, window: Window
) -> None:
    link = window.invite()
    assert link == f"http://{UNTRUSTED}:{PORT}/#room={CODE}"
    tab = Tab(browser.driver, link)
    assert not tab.script("return isSecureContext")
    tab.wait_to_see(SEATED)
    window.wait_to_see(SEATED)
    window.start(tab)
    play_to_the_end(tab, window)
    for label in ["Room", "← Back", "Close the room"]:
        window.click_on(label)
    tab.click_on("Room")
    tab.wait_to_see("The host has closed the room")
    browser.driver.get("about:blank")


def test_a_phone_is_away_when_it_reloads_or_changes_tabs_and_returns_to_its_seat(
    chromium: Browser, window: Window
) -> None:
    phone = Phone(chromium.driver, window.invite())
    phone.wait_to_see(SEATED)
    # The room is full, and the first press takes the code off the address.
    phone.click(Point(640, 4))
    assert CODE not in phone.driver.current_url
    phone.reload()
    phone.wait_to_see(SEATED)
    window.wait_to_see(SEATED)
    window.start(phone)

    def comes_back() -> None:
        until("the return", lambda: not window.sees("is away"))
        ticks = until("the match", lambda: match_in(phone))["ticks"]
        until("more ticks", lambda: match_in(phone)["ticks"] > ticks + 50)

    page, tab = phone.driver.current_url, phone.driver.current_window_handle
    # Briefly, and then for so long that the hidden page hangs up.
    phone.driver.switch_to.new_window("tab")
    window.wait_to_see("is away")
    phone.driver.switch_to.window(tab)
    comes_back()
    phone.driver.switch_to.new_window("tab")
    until("the socket's end", lambda: not has_a_connection(), patience=60)
    assert window.sees("is away")
    phone.driver.switch_to.window(tab)
    comes_back()

    phone.driver.get("about:blank")
    window.wait_to_see("is away")
    phone.open(page)
    comes_back()
    play_to_the_end(phone, window)


def test_the_short_address_asks_for_the_code_and_a_name_brings_the_whole_font(
    chromium: Browser, window: Window
) -> None:
    tab = Tab(chromium.driver, window.invite().split("#")[0])
    tab.wait_to_see("The room at")
    tab.type("123456", Keys.ENTER)
    tab.wait_to_see("not the room's code")
    tab.click_on("OK", "Cancel")
    tab.register("龘龘")
    fetched = "return performance.getEntriesByType('resource').map((entry) => entry.name).join()"
    until("the whole font", lambda: "whole-font" in tab.script(fetched))
    tab.click_on("Together", "Network game")
    tab.wait_to_see("The room at")
    tab.type(CODE.lower(), Keys.ENTER)
    window.wait_to_see("龘龘")
    assert CODE not in tab.script(fetched) and not tab.notice("failed")


@pytest.mark.parametrize("path", ["/", "/tanks/"])
def test_a_match_is_played_through_nginx_and_taken_along_as_a_backup(
    chromium: Browser, tmp_path: Path, path: str
) -> None:
    chromium.driver.execute_cdp_cmd("Security.setIgnoreCertificateErrors", {"ignore": True})
    with hosting(tmp_path, "127.0.0.1") as window, proxy(tmp_path, path) as page:
        window.invite()
        tab = Tab(chromium.driver, f"{page}#room={CODE}")
        window.wait_to_see(SEATED)
        window.start(tab)
        play_to_the_end(tab, window)
        tab.click_on("Room", "← Back", "Cancel", "Settings", "Download a backup")
        log = tmp_path / "access.log"
        until("the socket in nginx's log", lambda: '" 101 ' in log.read_text())
        assert CODE not in log.read_text()
    [backup] = until("the download", lambda: list(chromium.profile.glob("downloads/*.backup")))
    desktop(tmp_path / "elsewhere", "import", backup)
    guest = (tmp_path / "elsewhere/players/guest/player.txt").read_text()
    assert re.search(r"^versus [01] 1$", guest, re.MULTILINE), "one match is counted"


def test_a_phone_leads_a_dedicated_room_and_a_desktop_watches_it(chromium: Browser) -> None:
    address = f"{UNTRUSTED}:{PORT}"
    with running(GAME, "host", "--bind", address, "--dedicated", "--web") as room:
        assert room.stdout
        _invitation, link = (room.stdout.readline().strip() for _ in range(2))
        phone = Phone(chromium.driver, link)
        phone.click_on("Add a bot")
        code = link.split("=")[1]
        with running(GAME, "join", address, "--room", code, "--bench", "--json") as watcher:
            phone.wait_to_see("Bench: 1")
            phone.click_on("Start")
            until("the match", lambda: match_in(phone))
            checksum = until("its end", lambda: match_in(phone)["checksum"], patience=300)
            assert json.loads(watcher.communicate(timeout=30)[0])["checksum"] == checksum
