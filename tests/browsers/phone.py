"""Chromium as a phone on its side, worked by fingers alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from selenium.webdriver.remote.webdriver import WebDriver
from tab import Point, Tab


class Screen(NamedTuple):
    """In CSS pixels."""

    width: int
    height: int
    density: int
    notch: int = 0


WITH_A_NOTCH = Screen(844, 390, 3, notch=47)
SMALLEST = Screen(667, 375, 2)


class Phone(Tab):
    def __init__(self, driver: WebDriver, address: str, screen: Screen = WITH_A_NOTCH) -> None:
        self.driver = driver
        self.fingers: dict[int, tuple[int, int]] = {}
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.hold(screen)
        self.open(address)

    def hold(self, screen: Screen) -> None:
        size = {"width": screen.width, "height": screen.height, "deviceScaleFactor": screen.density}
        self.devtools("Emulation.setDeviceMetricsOverride", mobile=True, **size)
        self.devtools("Emulation.setSafeAreaInsetsOverride", insets={"left": screen.notch})

    def touch(self, finger: int, point: Point) -> None:
        """Puts a finger down, or moves it."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = self.in_window(point)
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in self.fingers.items()]
        self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def lift(self, finger: int) -> None:
        x, y = self.fingers.pop(finger)
        lifted = [{"id": finger, "x": x, "y": y}]
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=lifted)

    @contextmanager
    def dragging(self, start: Point, end: Point) -> Iterator[None]:
        finger = len(self.fingers)
        self.touch(finger, start)
        self.touch(finger, end)
        yield
        self.lift(finger)

    def click(self, point: Point) -> None:
        finger = len(self.fingers)
        self.touch(finger, point)
        self.lift(finger)
