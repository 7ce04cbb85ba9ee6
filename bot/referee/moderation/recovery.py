"""What a moderator can do with a match that cannot be loaded."""

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange, outbox_row_for
from bot.referee.match.notifications import Notice
from bot.referee.moderation import actions
from bot.referee.results.recording import call_off_unread
from games import Table
from storage import Ruling, Store


async def live_match_in(store: Store, channel_id: int) -> int:
    match_id = await store.matches.live_id_in(channel_id)
    if match_id is None:
        raise Refusal("That match is over. Open another with /match new.")
    return match_id


async def abort_unread(store: Store, ruling: Ruling, now: float) -> None:
    """Free the channel without reading anything of its match, and tell it so."""
    assert ruling.match_id
    ruling.summary, ruling.at = actions.ABORTED, now
    await call_off_unread(store, ruling.channel_id, ruling.match_id, now)
    await store.guilds.save_ruling(ruling)
    notice = Notice(actions.sentence(ruling), ends_the_match=True)
    await store.outbox.add([outbox_row_for(ruling.channel_id, ruling.match_id, notice, now)])


async def load_earlier_position(change: MatchChange, number: int) -> None:
    """Put an earlier position on the table, with the dice as far on as the log says they are.

    A rewind can then go ahead without the latest position, which may be what is broken.
    """
    match_id = change.match.id
    async with change.database.transaction() as store:
        position = await store.log.position(match_id, before=number + 1)
        drawn = await store.counts.draws_taken(match_id)
    assert position
    try:
        change.table = Table.load(position.dump, change.cards, drawn=drawn)
    except ValueError:
        raise Refusal("That turn cannot be loaded. Try an earlier one, or /mod reset.") from None
