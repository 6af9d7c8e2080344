"""On a phone. No test here presses a key or moves a mouse."""

from pathlib import Path

import pytest
from conftest import Browser
from hosting import Host
from phone import SMALLEST, WITH_A_NOTCH, Phone, Screen
from samples import AT_THE_ENEMY, DUEL, GALLERY, code_of
from tab import Point, until

LEFT_THUMB = Point(80, 600)
RIGHT_THUMB = Point(1200, 620)
MINE = Point(1200, 400)

# The enemy drives to where the player starts.
AMBUSH = """tank-battle level 2
name Ambush
stars 100 100 100
mines 1
player 0 400 330 1
enemy 0 150 330 1 100
"""


@pytest.fixture
def phone(chromium: Browser, host: Host) -> Phone:
    """At the main menu."""
    return Phone(chromium.driver, host.address)


def tap_until(phone: Phone, point: Point, words: str) -> None:
    def has_come() -> bool:
        phone.click(point)
        return phone.sees(words)

    until(words, has_come)


def test_ricochet_is_won_by_dragging_to_aim(chromium: Browser, host: Host, tmp_path: Path) -> None:
    phone = Phone(chromium.driver, f"{host.address}#{code_of(DUEL, tmp_path)}", SMALLEST)
    phone.wait_to_see("Aim")
    with phone.dragging(Point(1120, 620), RIGHT_THUMB):
        phone.next_frame()
    phone.wait_to_see("Victory!")


def test_classic_is_won_with_its_button(chromium: Browser, host: Host, tmp_path: Path) -> None:
    phone = Phone(chromium.driver, f"{host.address}#{code_of(GALLERY, tmp_path)}")
    phone.wait_to_see("to start")
    phone.touch(0, RIGHT_THUMB)
    until("the stage", lambda: phone.sees("Stage clear!"), patience=180)


def test_a_mine_wins_while_the_other_thumb_drives_away(
    chromium: Browser, host: Host, tmp_path: Path
) -> None:
    phone = Phone(chromium.driver, f"{host.address}#{code_of(AMBUSH, tmp_path)}")
    phone.wait_to_see("to start")
    phone.touch(0, LEFT_THUMB)
    phone.next_frame()
    phone.click(MINE)
    phone.touch(0, Point(LEFT_THUMB.x, LEFT_THUMB.y - 40))
    phone.wait_to_see("Victory!")


def test_the_first_level_of_a_marathon_is_won_by_taps(phone: Phone) -> None:
    phone.click_on("Challenges", "Marathon", "Start")
    tap_until(phone, Point(640, 390), "Victory!")


def test_a_level_of_endless_is_won_by_taps(phone: Phone, tmp_path: Path) -> None:
    lines = ["tank-battle player 3", "id 0", "name", "endless_run 1 3 0"]
    lines += [f"endless_level {code_of(DUEL, tmp_path)}", "reached 0 0", "end", ""]
    store = "localStorage['tank-battle/datas/players/guest/player.txt'] = arguments[0]"
    phone.script(store, "\n".join(lines))
    phone.open(phone.driver.current_url)
    phone.click_on("Challenges", "Endless", "Continue: level 1", "Continue")
    tap_until(phone, Point(640, 390), "Victory!")


def test_co_op_with_a_bot_is_won(phone: Phone) -> None:
    phone.click_on("Together", "Co-op", "Add a bot", "Play together", "1  First Shot")
    tap_until(phone, Point(640, 390), "Victory!")


def test_two_people_at_one_screen_fight_a_match_to_its_end(phone: Phone) -> None:
    phone.script("localStorage['tank-battle/datas/settings.toml'] = 'versus_rounds = 1'")
    phone.open(phone.driver.current_url)
    phone.click_on("Together", "Versus", "Join by touch", "Start")

    def is_over() -> bool:
        # Bullets that bounce about a maze soon find one of the two.
        with phone.dragging(LEFT_THUMB, Point(LEFT_THUMB.x + 70, LEFT_THUMB.y + 5)):
            phone.next_frame()
        return phone.sees("Rematch")

    until("the end", is_over, patience=300)
    assert phone.sees("wins!")


def test_a_wall_is_drawn_by_a_finger_and_a_pinch_adds_nothing(phone: Phone) -> None:
    phone.click_on("Design", "New level", "Tools", "Wall")
    with phone.dragging(Point(800, 150), Point(900, 300)):
        phone.next_frame()
    with (
        phone.dragging(Point(500, 400), Point(400, 450)),
        phone.dragging(Point(700, 400), Point(800, 500)),
    ):
        phone.next_frame()
    phone.reload()
    drafts = [text for name, text in phone.stored().items() if "/drafts/" in name]
    assert [draft.count("\nwall ") for draft in drafts] == [1]


def test_a_finger_that_the_system_takes_away_presses_nothing(phone: Phone) -> None:
    phone.touch(0, phone.place_of("Play"))
    phone.devtools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
    phone.fingers.clear()
    phone.click_on("Settings")
    phone.wait_to_see("Volume")


def test_the_notch_is_kept_clear(phone: Phone) -> None:
    phone.hold(Screen(700, 390, 3, notch=47))
    until("a smaller canvas", lambda: phone.in_window(Point(0, 0))[0] == 47)
    assert phone.in_window(Point(1280, 0))[0] == 700


def test_held_upright_it_asks_to_be_turned_and_pauses(phone: Phone) -> None:
    phone.click_on("Play")
    phone.wait_to_see("to start")
    phone.click(AT_THE_ENEMY)
    phone.hold(Screen(390, 844, 3))
    until("the notice", lambda: "Turn your phone" in phone.notice("upright"))
    phone.wait_to_see("Paused")
    phone.hold(WITH_A_NOTCH)
    phone.click_on("Resume")
    until("play", lambda: not phone.sees("Paused"))
