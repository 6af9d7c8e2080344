"""Browsers take long to start, so the tests share them. Each test has a host, and so a store, of its own."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytest
from engines import Engine, start
from hosting import Host, hosted
from selenium.webdriver.remote.webdriver import WebDriver
from tab import Tab


class Browser(NamedTuple):
    driver: WebDriver
    profile: Path


@pytest.fixture(scope="session", params=list(Engine), ids=lambda engine: engine.value)
def browser(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Browser]:
    """Each of the three in turn."""
    profile = tmp_path_factory.mktemp("profile")
    with start(request.param, profile) as driver:
        yield Browser(driver, profile)


@pytest.fixture
def chromium(tmp_path: Path) -> Iterator[Browser]:
    """A fresh one, for what only its developer tools can do: touch, compose, drag and listen."""
    with start(Engine.CHROMIUM, tmp_path / "profile") as driver:
        yield Browser(driver, tmp_path / "profile")


@pytest.fixture
def host() -> Iterator[Host]:
    with hosted() as served:
        yield served


@pytest.fixture
def trusted_host() -> Iterator[Host]:
    """One that counts as HTTPS. From any other, Chromium asks the user before it keeps a download."""
    with hosted("127.0.0.1") as served:
        yield served


@pytest.fixture
def tab(browser: Browser, host: Host) -> Iterator[Tab]:
    """The game at its first start, in each browser."""
    yield Tab(browser.driver, host.address)
    browser.driver.get("about:blank")
