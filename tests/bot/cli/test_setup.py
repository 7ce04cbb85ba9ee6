"""`unjinxed setup`. The bot itself is never started here."""

import re
from base64 import urlsafe_b64encode
from pathlib import Path
from urllib.parse import parse_qs, urlparse

import discord
import pytest

from bot import Settings

BOT_ID = 1234567890123456789
TOKEN = f"{urlsafe_b64encode(str(BOT_ID).encode()).decode().rstrip('=')}.Madeup.for-the_test"
ENV = Path(".env")


@pytest.fixture(autouse=True)
def runs(monkeypatch):
    tokens = []
    monkeypatch.setattr("bot.cli.setup.run", lambda: tokens.append(saved_token()))
    return tokens


def saved_token():
    return Settings().discord_token.get_secret_value()


def test_the_link_invites_that_bot_with_exactly_the_permissions_that_it_uses(unjinxed, runs):
    result = unjinxed("setup", typing=f"{TOKEN}\n\n")
    link = parse_qs(urlparse(re.search(r"https://\S+oauth2\S+", result.output)[0]).query)
    assert link["client_id"] == [str(BOT_ID)]
    assert discord.Permissions(int(link["permissions"][0])) == discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        attach_files=True,
        create_public_threads=True,
    )
    assert runs == []


def test_the_token_is_saved_for_its_owner_alone_and_never_shown(unjinxed, runs):
    result = unjinxed("setup", typing=f"{TOKEN}\ny\n")
    assert runs == [TOKEN]
    assert TOKEN not in result.output
    assert ENV.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("form", ["  {} ", '"{}"', "Bot {}", "DISCORD_TOKEN={}"])
def test_whatever_was_copied_with_the_token_is_passed_over(unjinxed, form):
    unjinxed("setup", typing=f"{form.format(TOKEN)}\n\n")
    assert saved_token() == TOKEN


@pytest.mark.parametrize("mistake", [BOT_ID, "0123abcd" * 8, "www.example.org", "a.b.c"])
def test_something_else_from_the_portal_is_asked_for_again(unjinxed, mistake):
    result = unjinxed("setup", typing=f"{mistake}\n{TOKEN}\n\n")
    assert "not the client secret or the public key" in result.output
    assert saved_token() == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_other_settings_are_kept(unjinxed, encoding):
    ENV.write_text("DISCORD_TOKEN=\r\n# Mine\r\nUNJINXED_DATABASE=games.db", encoding)
    unjinxed("setup", typing=f"{TOKEN}\n\n")
    assert (saved_token(), Settings().database) == (TOKEN, Path("games.db"))
    assert ENV.read_text("utf-8").startswith(f"DISCORD_TOKEN={TOKEN}\n# Mine")


def test_a_second_run_gives_the_link_again_without_asking_for_the_token(unjinxed):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\n")
    result = unjinxed("setup", typing="\n\n")
    assert f"client_id={BOT_ID}" in result.output
    assert "Paste" not in result.output


def test_giving_up_half_way_writes_nothing(unjinxed):
    assert unjinxed("setup", typing="").exit_code == 1
    assert not ENV.exists()
