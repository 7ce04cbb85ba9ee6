"""Text of any length, in any room."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import controls
from bot.ui import event_text
from bot.ui.base.limits import pages
from bot.ui.base.text import plain

quick = settings(derandomize=True, database=None, deadline=None, max_examples=200)
lines = st.lists(st.text("ab", min_size=1, max_size=120), max_size=12)


@quick
@given(lines, st.integers(120, 500))
def test_pages_keep_every_line_in_order_and_within_the_limit(lines, limit):
    shares = list(pages(lines, limit))
    assert [line for share in shares for line in share] == lines
    assert all(len("\n".join(share)) <= limit for share in shares)


@quick
@given(lines, st.integers(0, 600))
def test_the_news_never_takes_more_than_its_room(lines, room):
    assert len("\n".join(event_text.latest(lines, room))) <= room


@quick
@given(st.text("\\*_~`|[]()<>@#:/.-+ \n1a", max_size=30))
def test_escaping_loses_nothing_and_leaves_no_markup_live(typed):
    escaped = plain(typed)
    shown, live = "", ""
    characters = iter(escaped)
    for character in characters:
        shown += next(characters) if character == "\\" else character
        live += " " if character == "\\" else character
    assert shown.replace("\N{ZERO WIDTH SPACE}", "") == " ".join(typed.split())
    assert not set(live) & set("*_~`|[]<\n")
    assert "://" not in live
    assert not live.startswith(tuple("#>-+"))


@pytest.mark.parametrize("name", [":skull:", "Ana :flag_gb:", ":+1::100:", ":skull"])
def test_an_emoji_shortcode_stays_text_even_before_a_colon(name):
    assert not re.search(r":[\w\\+]+:", f"{plain(name)}: your move")


@quick
@given(st.text(":0123456789-actplyordew ", max_size=40))
def test_any_custom_id_is_a_control_that_spells_itself_again_or_none(custom_id):
    for tag in ("", "act:1:0:", "order:", "replay:", "away:0:"):
        control = controls.decode(tag + custom_id)
        assert control is None or controls.decode(str(control)) == control
