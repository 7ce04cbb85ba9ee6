"""`unjinxed setup`: from an empty developer portal to a running bot."""

import re
from base64 import urlsafe_b64decode
from pathlib import Path
from typing import NamedTuple

import discord
import dotenv
import typer

from bot.cli.failure import fail
from bot.cli.run import run
from bot.interactions.permissions import NEEDED, in_words

_ENV = Path(".env")
_SETTING = "DISCORD_TOKEN"
_OWNER_ONLY = 0o600
_TOKEN = re.compile(r"(?<![\w-])((?:[\w-]{4}){1,8}(?:[\w-]{2,3})?)\.[\w-]+\.[\w-]+", re.ASCII)
"""Its first part is the bot's id, in base 64."""

_MAKE_A_BOT = """\
1. Open https://discord.com/developers/applications and press New Application.
   Give it the name that your players should see.
2. On its Bot page, leave every privileged intent off. Turn Public Bot off, unless anyone may add
   it to a server: Discord allows that once Install Link, on the Installation page, is None.
   Press Reset Token, and copy the token.
"""
_INVITE_IT = """
3. Open this link, and choose your server:

   {link}

   It asks for {permissions}, and nothing else.
4. Run the bot with `python3 start.py run`, or `unjinxed run` if you installed it yourself.
   Then type /help in any channel. docs/hosting.md says how to keep it running and backed up.
"""


class Token(NamedTuple):
    secret: str
    bot_id: int


def setup() -> None:
    """Walk through making a Discord bot, write .env, and print the link that invites it."""
    try:
        token = _kept_token() or _new_token()
    except UnicodeDecodeError:
        fail(".env is not UTF-8 text. Save it again as UTF-8.")
    except OSError as error:
        fail(f"Could not use {_ENV}: {error.strerror}.")
    link = discord.utils.oauth_url(token.bot_id, permissions=NEEDED)
    typer.echo(_INVITE_IT.format(link=link, permissions=in_words(NEEDED)))
    if typer.confirm("Run it now?"):
        run()


def _kept_token() -> Token | None:
    kept = _token_in(dotenv.dotenv_values(_ENV, encoding="utf-8-sig").get(_SETTING) or "")
    return kept if kept and typer.confirm(f"{_ENV} has a token. Keep it?", default=True) else None


def _new_token() -> Token:
    typer.echo(_MAKE_A_BOT)
    while not (token := _token_in(typer.prompt("Paste it (it is not shown)", hide_input=True))):
        typer.echo(
            "That is not a bot's token, which has three parts split by dots. "
            "It is on the Bot page, and is not the client secret or the public key."
        )
    _ENV.touch(_OWNER_ONLY)
    _ENV.write_text(_ENV.read_text("utf-8-sig"), "utf-8")  # Notepad's mark would hide line one.
    dotenv.set_key(_ENV, _SETTING, token.secret, quote_mode="never")
    _ENV.chmod(_OWNER_ONLY)
    typer.echo(f"Saved in {_ENV.resolve()}. Whoever has the token controls the bot.")
    return token


def _token_in(pasted: str) -> Token | None:
    """Whatever was copied with it, such as quotes or the word Bot, is passed over."""
    found = _TOKEN.search(pasted)
    digits = urlsafe_b64decode(f"{found[1]}==") if found else b""
    return Token(found[0], int(digits)) if found and digits.isdigit() else None
