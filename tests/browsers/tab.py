"""The game in a browser's tab, worked by real keys, clicks and touches, and read by its words."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

T = TypeVar("T")

# The longest wait for anything, in seconds.
PATIENCE = 30


class Point(NamedTuple):
    """A place on the game's 1280×720 screen."""

    x: float
    y: float


def until(what: str, check: Callable[[], T | None], patience: float = PATIENCE) -> T:
    """Waits for `check` to give something."""
    deadline = time.monotonic() + patience
    while not (value := check()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return value


class Tab:
    def __init__(self, driver: WebDriver, address: str) -> None:
        self.driver = driver
        self.open(address)

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.wait_for_the_first_frame()

    @contextmanager
    def reloading(self) -> Iterator[None]:
        """Around an action that reloads the page. A driver may answer while the old page is still there."""
        self.script("window.isTheOldPage = true")
        yield
        is_new = "return !window.isTheOldPage && document.readyState === 'complete'"
        # A script fails if its page goes just then.
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: self.script(is_new), "waited in vain for the new page")
        self.wait_for_the_first_frame()

    def reload(self) -> None:
        with self.reloading():
            self.driver.refresh()

    def wait_for_the_first_frame(self) -> None:
        until("the first frame", lambda: not self.notice("loading") or self.notice("failed"))
        assert not self.notice("failed"), self.notice("failed")

    def script(self, source: str, *arguments: object) -> Any:
        return self.driver.execute_script(source, *arguments)

    def devtools(self, command: str, **parameters: object) -> Any:
        """Chromium alone takes these."""
        return self.driver.execute_cdp_cmd(command, parameters)

    def probe(self, question: object) -> Any:
        """Asks `probe.rs`."""
        return self.script("return probeGame(arguments[0])", question)

    def notice(self, name: str) -> str:
        """What the page itself says in the notice of this id, if that is on show."""
        return self.driver.find_element(By.ID, name).text

    def press_button(self, name: str) -> None:
        """Clicks the page's own button of this id."""
        self.driver.find_element(By.ID, name).click()

    def stored(self) -> dict[str, str]:
        """The files of `datas` that the browser keeps."""
        items: dict[str, str] = self.script("return { ...localStorage }")
        return {name: text for name, text in items.items() if "/datas/" in name}

    def texts(self) -> list[str]:
        return [text for text, _, _ in self.probe("captions") or []]

    def sees(self, part: str) -> bool:
        return any(part in text for text in self.texts())

    def wait_to_see(self, part: str) -> None:
        try:
            until(part, lambda: self.sees(part))
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.texts()} {self.notice('failed')}") from None

    def place_of(self, label: str) -> Point:
        """Where the topmost text that is just `label` lies, once it has come to rest."""
        seen: list[Point | None] = [None]

        def at_rest() -> Point | None:
            places = [Point(x, y) for text, x, y in self.probe("captions") or [] if text == label]
            self.next_frame()
            seen.append(places[-1] if places else None)
            return seen[-1] if seen[-1] == seen[-2] else None

        try:
            return until(label, at_rest)
        except AssertionError as error:
            raise AssertionError(f"{error} among {self.texts()}") from None

    def next_frame(self) -> None:
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def in_window(self, point: Point) -> tuple[int, int]:
        """The CSS pixel at `point`."""
        box = self.script("return document.getElementById('canvas').getBoundingClientRect().toJSON()")
        scale = box["width"] / 1280
        return round(box["x"] + point.x * scale), round(box["y"] + point.y * scale)

    def click(self, point: Point) -> None:
        x, y = self.in_window(point)
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()  # type: ignore[no-untyped-call]
        actions.perform()

    def click_on(self, *labels: str) -> None:
        for label in labels:
            self.click(self.place_of(label))
            self.next_frame()

    def type(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def shortcut(self, letter: str) -> None:
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(letter)
        keys.key_up(Keys.CONTROL).perform()

    def drop(self, name: str, text: str) -> None:
        """No driver can drag from outside the window, so the event is made by a script."""
        self.script(
            """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));""",
            name,
            text,
        )

    def register(self, name: str) -> None:
        """From the first start, takes a name and comes back to the main menu."""
        self.click_on("Guest")
        self.wait_to_see("Who is playing?")
        self.type(name, Keys.ENTER)
        self.wait_to_see("Ricochet")
