"""Going back from a position that cannot be loaded."""

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from games import Table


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
