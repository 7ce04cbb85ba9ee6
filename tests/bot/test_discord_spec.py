"""What the bot sends, held against Discord's own descriptions of it."""

import pytest

from tests.bot.support.panel_player import play_turn
from tests.bot.support.payloads import SPEC, check_against_spec

SLASH_COMMAND = 1
"""A context menu's has only a name."""


def options_of(command):
    yield command
    for option in command.get("options", []):
        yield from options_of(option)


async def test_every_command_is_within_discords_limits(server):
    (sync,) = (each for each in server.env.http_requests if each.method == "PUT")
    assert {"match", "play", "do", "conquest"} < {command["name"] for command in sync.json}
    for command in (each for each in sync.json if each["type"] == SLASH_COMMAND):
        parts = list(options_of(command))
        assert sum(len(each["name"] + each["description"]) for each in parts) <= 8000
        for each in parts:
            assert len(each.get("options", [])) <= 25
            assert 1 < len(each["description"]) <= 100
            assert not each["description"].endswith("…"), each["name"]


async def test_the_bot_asks_for_no_privileged_intent(server):
    assert [name for name, wanted in server.bot.intents if wanted] == ["guilds"]


@pytest.mark.skipif(not SPEC.exists(), reason="Discord's OpenAPI description is not at hand")
async def test_payloads_fit_discords_openapi_description(server, duel):
    await duel[0].suggestions("do", "action")
    await play_turn(duel[0], server.table().waiting()[0])
    for command in ("board", "hand", "log", "match status", "match export", "match concede"):
        await duel[0].slash(command)
    assert sum(map(check_against_spec, server.env.http_requests)) > 20
