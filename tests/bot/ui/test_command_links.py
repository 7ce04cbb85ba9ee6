"""A command that a message names can be tapped."""

import pytest

from bot.ui.base.command_links import CommandLinks
from bot.ui.base.text import plain

LINKS = CommandLinks({"play": 1, "match new": 2})


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Use `/play` or `/match new`.", "Use </play:1> or </match new:2>."),
        ("`/match new thread:True`", "</match new:2> `thread:True`"),
        ("`/match` and `/unknown`", "`/match` and `/unknown`"),
        (plain("`/play`"), plain("`/play`")),
    ],
)
def test_commands_in_backticks_are_linked(text, linked):
    assert LINKS.in_markdown(text, 100) == linked


def test_a_refusals_commands_are_linked_and_what_was_typed_is_not():
    text = "“a /play” is no action. /play shows why, or use /match new thread:True."
    linked = "“a /play” is no action. </play:1> shows why, or use </match new:2> thread:True."
    assert LINKS.in_sentence(text, 100) == linked


def test_links_never_push_a_text_over_its_limit():
    assert LINKS.in_markdown("`/play`", room=7) == "`/play`"


async def test_the_ids_are_discords_also_when_nothing_was_synced(server):
    await server.restart()
    ids = {command.name: command.id for command in await server.bot.tree.fetch_commands()}
    assert f"</match new:{ids['match']}>" in (await server.ana.slash("play")).markdown


async def test_a_name_that_spells_a_command_stays_text(server):
    await server.member("/mod abort").slash("match new", game="conquest")
    await server.bo.slash("match join")
    refusal = await server.bo.slash("match start")
    assert "/mod abort" in refusal.text and "</mod" not in refusal.markdown
