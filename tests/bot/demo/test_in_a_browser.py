"""The demo as a visitor meets it, in Chromium at a phone's width."""

import pytest

from games import GAMES
from tests.bot.support.browser import CHROMIUM, visiting_demo
from tests.thoroughness import EVERY_COMBINATION

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on the PATH")

MOST_MOVES = 25
AFTER_A_TURN = {"conquest": "· Round 2", "adversaries": "· Round 2", "conan": "Host takes"}
"""What the channel says once the visitor has had one."""


@pytest.fixture(scope="module")
def visit():
    """One for all the tests, as a demo and a browser take seconds to start."""
    with visiting_demo() as visitor:
        yield visitor


@pytest.fixture
def visitor(visit):
    yield visit
    visit.clear_the_channel()


@pytest.mark.parametrize("name", GAMES if EVERY_COMBINATION else ["adversaries"])
def test_a_newcomer_plays_a_turn_with_its_pictures_and_is_shown_each_new_post(visitor, name):
    game = GAMES[name]
    visitor.click(f"Learn {game.title}")
    assert visitor.shows(visitor.latest)
    visitor.click("Play")
    assert visitor.picture_widths(visitor.latest)

    calls = visitor.messages.filter(has_text="@Host")
    told = visitor.messages.filter(has_text=AFTER_A_TURN[game.name])
    for _ in range(MOST_MOVES):
        calls_before = calls.count()
        visitor.follow_the_hint()
        if told.count() and calls.count() > calls_before:
            break
    else:
        pytest.fail(f"No turn ended within {MOST_MOVES} moves.")

    assert visitor.shows(calls.last)
    assert all(visitor.picture_widths(visitor.messages))
    assert not visitor.page.locator(".media-unavailable").count()


def test_two_friends_pick_their_decks_and_are_reminded_a_day_later(visitor):
    ticks = visitor.page.locator(".select-option.is-selected")
    visitor.command("match new", game="conquest")
    lobby = visitor.messages.filter(has=visitor.page.get_by_role("button", name="Join")).last
    visitor.view_as("Guest")
    visitor.pick("Yellow")
    assert not ticks.count(), "a pick that was refused stays on show"
    visitor.click("Join")
    before = lobby.inner_text()
    visitor.pick("Yellow")
    assert lobby.inner_text() != before, "the same pick was not sent again"

    visitor.view_as("Host")
    visitor.click("Start")
    visitor.reload()
    assert visitor.shows(visitor.latest)
    assert not visitor.shows(visitor.messages.first)

    visitor.skip_a_day()
    assert "1 day later" in visitor.messages.filter(has_text="later…").inner_text()
    assert "@" in visitor.latest.inner_text(), "no reminder followed"
    assert visitor.shows(visitor.latest)
    visitor.click("Play")
    assert "Only you can see this" in visitor.latest.inner_text()
