"""Saves are as safe as on the desktop."""

import shutil
from pathlib import Path

import pytest
from conftest import Browser
from engines import Engine, start
from hosting import ROOT, SINGLE_FILE, Host, desktop, hosted
from samples import AT_THE_ENEMY, DUEL, code_of, win_the_first_star
from tab import Tab, until

FILL_THE_STORE = """
for (let size = 1 << 22, count = 0; size > 0; size >>= 1) {
    try {
        for (;;) localStorage.setItem("filler " + count++, "x".repeat(size));
    } catch {}
}"""
EMPTY_IT_AGAIN = """
for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);"""


@pytest.mark.parametrize("engine", Engine, ids=lambda engine: engine.value)
@pytest.mark.parametrize("source", ["the disk", "a host"])
def test_a_new_player_wins_a_level_and_has_the_star_after_a_restart(
    engine: Engine, source: str, host: Host, tmp_path: Path
) -> None:
    address = SINGLE_FILE.as_uri() if source == "the disk" else host.address
    with start(engine, tmp_path) as driver:
        tab = Tab(driver, address)
        tab.register("Ann")
        win_the_first_star(tab)
    with start(engine, tmp_path) as driver:
        tab = Tab(driver, address)
        tab.place_of("Ann")
        tab.wait_to_see("★ 1 / ")


def test_closing_the_tab_just_after_a_win_keeps_it(
    browser: Browser, host: Host, tmp_path: Path
) -> None:
    driver, first = browser.driver, browser.driver.current_window_handle
    driver.switch_to.new_window("tab")
    tab = Tab(driver, f"{host.address}#{code_of(DUEL, tmp_path)}")
    tab.wait_to_see("to start")
    tab.click(AT_THE_ENEMY)
    tab.wait_to_see("+100")
    driver.close()
    driver.switch_to.window(first)
    tab.open(host.address)
    tab.place_of("3")


@pytest.mark.parametrize("frames", [0, 1, 3])
def test_closing_the_tab_while_a_backup_comes_in_damages_nothing(
    chromium: Browser, host: Host, frames: int
) -> None:
    backup = (ROOT / "tests/released/0.3.0/desktop.backup").read_text()
    driver, first = chromium.driver, chromium.driver.current_window_handle
    driver.switch_to.new_window("tab")
    tab = Tab(driver, host.address)
    tab.place_of("Settings")
    tab.drop("a.backup", backup)
    for _ in range(frames):
        tab.next_frame()
    driver.close()
    driver.switch_to.window(first)

    tab.open(host.address)
    tab.place_of("Settings")
    tab.drop("a.backup", backup)
    tab.place_of("OK")

    def stored(ending: str) -> int:
        return sum(name.endswith(ending) for name in tab.stored())

    until("all of it", lambda: (stored("/about.pack"), stored(".replay")) == (3, 7) or None)
    assert (stored("/players/2.txt"), stored("/players/3.txt"), stored(".damaged")) == (1, 0, 0)


def test_a_full_store_is_told_and_the_save_can_be_tried_again(tab: Tab) -> None:
    tab.register("Ann")
    before = tab.stored()
    tab.script(FILL_THE_STORE)
    win_the_first_star(tab)
    tab.wait_to_see("no room")
    assert tab.stored().items() >= before.items()
    tab.click_on("Try again")
    tab.wait_to_see("no room")

    tab.script(EMPTY_IT_AGAIN)
    tab.click_on("Try again")
    until("the message to go", lambda: not tab.sees("no room"))
    tab.reload()
    tab.place_of("Ann")
    tab.wait_to_see("★ 1 / ")


def test_of_two_tabs_the_later_goes_on_from_the_saves_and_the_earlier_stops(
    tab: Tab, host: Host
) -> None:
    driver, first = tab.driver, tab.driver.current_window_handle
    assert tab.script("return navigator.locks === undefined")
    tab.register("Ann")
    driver.switch_to.new_window("tab")
    second = driver.current_window_handle
    tab.open(host.address)
    tab.place_of("Ann")
    win_the_first_star(tab)
    won = tab.stored()

    driver.switch_to.window(first)
    until("the notice", lambda: "another tab" in tab.notice("elsewhere"))
    tab.type("m")
    with tab.reloading():
        tab.press_button("reload")
    assert tab.stored() == won
    tab.place_of("Ann")
    tab.wait_to_see("★ 1 / ")
    driver.switch_to.window(second)
    until("the notice", lambda: "another tab" in tab.notice("elsewhere"))
    driver.close()
    driver.switch_to.window(first)


def test_a_tab_with_unsaved_progress_is_not_stopped_by_another(tab: Tab) -> None:
    tab.register("Ann")
    tab.script(FILL_THE_STORE)
    win_the_first_star(tab)
    tab.click_on("Later")
    tab.script("localStorage.setItem('tank-battle/owner', ''); dispatchEvent(new Event('storage'))")
    until("the notice", lambda: "download a backup" in tab.notice("warning"))
    tab.press_button("ok")
    tab.click_on("← Back")
    tab.wait_to_see("★ 1 / ")


def test_a_tab_that_has_missed_the_news_of_another_still_writes_nothing(tab: Tab) -> None:
    tab.register("Ann")
    before = tab.stored()
    # A tab is not told of its own changes.
    tab.script("localStorage.setItem('tank-battle/owner', 'another')")
    tab.type("m")
    until("the notice", lambda: "another tab" in tab.notice("elsewhere"))
    assert tab.stored() == before


def test_a_backup_goes_to_the_desktop_and_to_another_browser_and_both_keep_what_they_have(
    chromium: Browser, trusted_host: Host, tmp_path: Path
) -> None:
    tab = Tab(chromium.driver, trusted_host.address)
    tab.register("Ann")
    win_the_first_star(tab)
    tab.click_on("← Back", "Settings", "Download a backup")
    backup = until("the download", lambda: list(chromium.profile.glob("downloads/*.backup")))[0]

    datas = shutil.copytree(ROOT / "tests/released/0.2.0/datas", tmp_path / "datas")
    before = {file: file.read_text() for file in datas.glob("players/*.txt")}
    desktop(datas, "import", backup)
    after = {file: file.read_text() for file in datas.glob("players/*.txt")}
    assert before and after.items() > before.items()
    assert any("name Ann\n" in after[new] for new in after.keys() - before.keys())

    with hosted() as other:
        tab.open(other.address)
        tab.register("Bea")
        tab.drop(backup.name, backup.read_text())
        tab.click_on("OK", "Bea", "Ann")
        tab.wait_to_see("★ 1 / ")


def test_the_browser_is_asked_to_keep_the_store_once_it_has_a_player(
    chromium: Browser, trusted_host: Host
) -> None:
    tab = Tab(chromium.driver, trusted_host.address)
    tab.script("window.asked = 0; navigator.storage.persist = async () => ++asked > 0")
    tab.register("Ann")
    assert tab.script("return asked") == 1


def test_a_browser_that_forbids_storing_says_so_and_lets_a_guest_play(
    chromium: Browser, host: Host
) -> None:
    forbid = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("", "SecurityError"); } })"""
    chromium.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": forbid})
    tab = Tab(chromium.driver, host.address)
    tab.wait_to_see("save nothing")
    tab.click_on("Play as guest")
    win_the_first_star(tab)
