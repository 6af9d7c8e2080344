"""Starts real browsers through WebDriver, each on a profile that the caller keeps."""

import os
import shutil
from enum import Enum
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


class Engine(Enum):
    """WebKit is the engine of Safari, and of every browser on an iPhone."""

    CHROMIUM = "chromium"
    FIREFOX = "firefox"
    WEBKIT = "webkit"


def program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"{name} is missing: run scripts/test-browsers"
    return path


def start(engine: Engine, profile: Path, language: str = "en-US") -> WebDriver:
    """A browser that keeps its data in `profile`, and its downloads in `downloads` there."""
    (profile / "downloads").mkdir(parents=True, exist_ok=True)
    starters = {Engine.CHROMIUM: chromium, Engine.FIREFOX: firefox, Engine.WEBKIT: webkit}
    return starters[engine](profile, language)


def chromium(profile: Path, language: str) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    flags = ["--headless", "--disable-gpu", "--window-size=1280,860", f"--user-data-dir={profile}"]
    flags += [f"--accept-lang={language}", "--disable-component-update"]
    for flag in flags + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    downloads = {"download.default_directory": str(profile / "downloads")}
    options.add_experimental_option("prefs", downloads)
    options.set_capability("goog:loggingPrefs", {"performance": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(profile: Path, language: str) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    for flag in ["-headless", "-profile", str(profile)]:
        options.add_argument(flag)
    options.set_preference("intl.accept_languages", language)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(profile / "downloads"))
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(profile: Path, language: str) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(Path(__file__).with_name("webkit_window.py"))
    for argument in [str(profile), language]:
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))
