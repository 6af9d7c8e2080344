"""Loading, links, and all that passes between the game and the rest of the computer."""

import json
from functools import partial
from pathlib import Path

import pytest
from conftest import Browser
from engines import Engine, start
from hosting import ROOT, SINGLE_FILE, Host, desktop
from samples import AT_THE_ENEMY, DUEL, code_of, win_the_first_star
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from tab import Tab, until


def fonts_fetched(host: Host) -> list[str]:
    return [path[1:4] for path in host.asked if path.startswith(("/cut", "/wqy"))]


def mean_colour(tab: Tab, picture: Path) -> list[float]:
    colour: list[float] = tab.script(
        """const image = await createImageBitmap(new Blob([new Uint8Array(arguments[0])]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        const sum = (part) => data.reduce((all, it, index) => all + (index % 4 === part ? it : 0), 0);
        return [0, 1, 2].map((part) => sum(part) / (image.width * image.height));""",
        list(picture.read_bytes()),
    )
    return colour


def test_a_link_is_a_race_after_one_press(browser: Browser, host: Host, tmp_path: Path) -> None:
    code = code_of(DUEL, tmp_path, run_by="Bea")
    tab = Tab(browser.driver, f"{host.address}#{code}")
    tab.wait_to_see("to start")
    tab.click(AT_THE_ENEMY)
    tab.wait_to_see("Victory!")
    tab.wait_to_see("Bea")
    assert tab.driver.current_url == host.address


def test_a_bad_fragment_gets_the_usual_message_and_stays_text(tab: Tab) -> None:
    elements = "return document.querySelectorAll('*').length"
    before = tab.script(elements)
    tab.script("location.hash = arguments[0]", "<img src=x onerror=alert(1)>%ff")
    tab.wait_to_see("no share code")
    assert tab.script(elements) == before


def test_a_shared_link_is_copied_and_pastes_as_its_level(tab: Tab, host: Host) -> None:
    tab.register("Ann")
    tab.drop("duel.txt", DUEL)
    tab.click_on("Play")
    tab.wait_to_see("to start")
    tab.click(AT_THE_ENEMY)
    tab.wait_to_see("Victory!")
    tab.click_on("Share")
    tab.wait_to_see("opied")
    tab.reload()
    tab.place_of("Ann")
    tab.script("addEventListener('paste', (it) => window.pasted = it.clipboardData.getData('text'))")
    tab.shortcut("v")
    tab.wait_to_see("Duel")
    assert f"{host.address}#TB" in tab.script("return pasted")


def test_a_card_and_a_clip_are_downloaded_and_the_card_opens_on_the_desktop(
    chromium: Browser, trusted_host: Host, tmp_path: Path
) -> None:
    tab = Tab(chromium.driver, f"{trusted_host.address}#{code_of(DUEL, tmp_path)}")
    tab.wait_to_see("to start")
    tab.click(AT_THE_ENEMY)
    tab.wait_to_see("Victory!")
    tab.click_on("Share")
    card, clip = (chromium.profile / "downloads" / name for name in ["Duel.png", "Duel.gif"])
    for button, file in [("Picture", card), ("Clip", clip)]:
        tab.click_on(button)
        until(file.name, file.exists)
    assert json.loads(desktop(tmp_path, "verify", card, "--json"))["stars"] == 3
    assert clip.read_bytes().startswith(b"GIF89a")

    desktop(tmp_path, "render", card, "--card", "--out", tmp_path / "card.png")
    in_browser, on_desktop = (mean_colour(tab, it) for it in [card, tmp_path / "card.png"])
    assert in_browser == pytest.approx(on_desktop, abs=2)


def test_the_paste_button_asks_for_the_text(tab: Tab, tmp_path: Path) -> None:
    tab.register("Ann")
    tab.click_on("Ricochet", "My levels", "Import")
    tab.click(tab.place_of("Paste"))
    tab.driver.switch_to.alert.send_keys("x" * 3000 + " " + code_of(DUEL, tmp_path))
    tab.driver.switch_to.alert.accept()
    tab.wait_to_see("Duel")


def test_an_old_datas_folder_is_imported_by_choosing_it_or_by_dropping_it(
    chromium: Browser, host: Host
) -> None:
    originals = ROOT / "tests/released/0.1.0/originals"
    tab = Tab(chromium.driver, host.address)
    tab.register("Ann")
    # Or Chromium, which has no screen, would close the dialog at once.
    tab.devtools("Page.setInterceptFileChooserDialog", enabled=True)
    tab.click_on("Ricochet", "My levels", "Import", "A folder...")
    chooser = until("the dialog", lambda: tab.driver.find_elements(By.ID, "chooser"))[0]
    chooser.send_keys(str(originals / "旧存档"))
    tab.wait_to_see("Imported player “小刚”. Stars: 8.")
    assert not tab.sees("/in/")
    tab.click_on("OK")
    dragged = {"items": [], "files": [str(originals)], "dragOperationsMask": 1}
    for step in ["dragEnter", "dragOver", "drop"]:
        tab.devtools("Input.dispatchDragEvent", type=step, x=300, y=300, data=dragged)
    tab.wait_to_see("Imported pack “map”. Levels: 2.")


def test_a_chinese_name_is_composed_and_only_then_is_the_whole_font_fetched(
    host: Host, tmp_path: Path
) -> None:
    with start(Engine.CHROMIUM, tmp_path, "zh-CN") as driver:
        tab = Tab(driver, host.address)
        tab.wait_to_see("English")
        assert driver.title == "坦克大战"
        tab.click_on("游客")
        tab.devtools("Input.imeSetComposition", text="xiao", selectionStart=4, selectionEnd=4)
        tab.wait_to_see("xiao")
        assert fonts_fetched(host) == ["cut"]
        tab.devtools("Input.insertText", text="晓鑫鑫")
        tab.type(Keys.BACKSPACE, Keys.ENTER)
        tab.wait_to_see("设置")
        assert "晓鑫" in tab.texts()
        until("the whole font", lambda: fonts_fetched(host) == ["cut", "wqy"])


def test_music_starts_with_the_first_press_and_rests_with_the_tab(chromium: Browser, host: Host) -> None:
    tab = Tab(chromium.driver, host.address)
    tab.script("""const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (to) {
            connect.call(this, window.ear = this.context.createAnalyser());
            return connect.call(this, to);
        };""")
    tab.register("Ann")
    loudest = """const samples = new Float32Array(2048);
        window.ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples)"""
    until("music", lambda: 0.01 < tab.script(loudest) < 1)
    for event, state in [("blur", "suspended"), ("focus", "running")]:
        tab.script("dispatchEvent(new Event(arguments[0]))", event)
        until(state, partial(tab.script, "return ear.context.state === arguments[0]", state))


def test_a_gamepad_works_the_menu(chromium: Browser, host: Host) -> None:
    tab = Tab(chromium.driver, host.address)
    tab.register("Ann")
    tab.script("""window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
            axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
        navigator.getGamepads = () => [pad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));""")
    tab.next_frame()
    tab.script("pad.buttons[0] = { pressed: true, value: 1 }; pad.timestamp++")
    tab.wait_to_see("to start")


def test_nothing_is_asked_of_another_address(chromium: Browser, host: Host) -> None:
    for address in [host.address, SINGLE_FILE.as_uri()]:
        chromium.driver.get("about:blank")
        chromium.driver.execute("getLog", {"type": "performance"})
        tab = Tab(chromium.driver, address)
        tab.register("Ann")
        win_the_first_star(tab)
        log = tab.driver.execute("getLog", {"type": "performance"})["value"]
        events = [json.loads(entry["message"])["message"] for entry in log]
        asked = [it["params"]["request"]["url"] for it in events if "request" in it["params"]]
        assert address in asked
        assert [url for url in asked if not url.startswith((address, "data:"))] == []


def test_a_part_that_does_not_come_is_told(browser: Browser, host: Host) -> None:
    next(host.folder.glob("game-*")).unlink()
    browser.driver.get(host.address)
    notice = until("the notice", lambda: browser.driver.find_element(By.ID, "failed").text)
    assert "could not be loaded" in notice and "404" in notice


def test_a_browser_without_webassembly_is_told_which_would_do(chromium: Browser, host: Host) -> None:
    source = {"source": "delete window.WebAssembly"}
    chromium.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", source)
    chromium.driver.get(host.address)
    assert "Safari 16.4" in chromium.driver.find_element(By.ID, "failed").text
