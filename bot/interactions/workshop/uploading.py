"""From an attached file to a stored version."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.interactions.request import Request
from bot.interactions.workshop import long_work
from bot.referee import Refusal
from bot.ui.workshop import uploads
from bot.workers.background import in_own_thread
from bot.workshop.checking import CheckedSet, check_file
from bot.workshop.limits import Work
from bot.workshop.sets import ServerSets, Stored
from games.engine.sheets.changes import Changes, compare
from games.engine.sheets.limits import LARGEST_FILE, MEGABYTE
from games.engine.sheets.problems import BadSet


async def upload(request: Request, game: str, name: str, file: discord.Attachment) -> None:
    sets = ServerSets(request.referee, request.caller)
    await sets.check_may_upload(game, name)
    if file.size > LARGEST_FILE:
        raise Refusal(
            f"A file of cards may be {LARGEST_FILE // MEGABYTE} MB at most. "
            "Take any pictures out of it, or save it as CSV."
        )
    work = partial(_check_and_store, request, game, name, file)
    await long_work.begin(request, Work.UPLOAD, uploads.checking(name), work)


async def _check_and_store(
    request: Request, game: str, name: str, file: discord.Attachment
) -> None:
    try:
        data = await file.read()
    except discord.HTTPException:
        raise Refusal("Discord would not hand the file over. Attach it again.") from None
    try:
        checked = await in_own_thread(partial(check_file, game, data, file.filename))
    except BadSet as bad:
        await request.reply.show(uploads.refused(bad))
        return
    await asyncio.to_thread(lambda: checked.content)
    sets = ServerSets(request.referee, request.caller)
    stored = await sets.store(name, checked)
    answer = partial(
        uploads.accepted, stored, checked, await _since_previous(sets, stored, checked)
    )
    if not (await request.account.settings()).text_board:
        # The set is stored, so its answer is worth sending even if the pictures are refused.
        with suppress(discord.HTTPException):
            await request.reply.show(answer(in_words=False))
            return
    await request.reply.show(answer(in_words=True))


async def _since_previous(sets: ServerSets, stored: Stored, checked: CheckedSet) -> Changes | None:
    if stored.previous is None:
        return None
    return compare((await sets.open(stored.previous.id)).cards, checked.content)
