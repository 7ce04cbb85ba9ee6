"""Taking a result out of the record. Its match may be in any channel, or have been purged."""

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import outbox_row_for
from bot.referee.match.notifications import Mention, Notice, Notification
from bot.referee.moderation.actions import sentence
from bot.referee.results import recording
from games import GAMES
from storage import Guild, Ruling, Store
from storage.club.results import MatchResult


async def find(store: Store, caller: Caller, guild: Guild, match_id: int | None) -> MatchResult:
    """A result that this moderator may void: the one given, or else the channel's last."""
    if match_id is None:
        result = await store.results.last_in(caller.guild_id, caller.channel_id)
    else:
        result = await store.results.of_match(match_id)
    if result is None or result.guild_id != caller.guild_id:
        missing = (
            f"Match {match_id} has no result here" if match_id else "This channel has no result"
        )
        raise Refusal(f"{missing}. /history gives each finished match's number.")
    if result.channel_id != caller.channel_id and not caller.moderates_everywhere(guild):
        raise Refusal("That match was played in another channel, so it takes Manage Server.")
    if result.void:
        raise Refusal(f"The result of match {result.match_id} is void already.")
    return result


async def carry_out(store: Store, ruling: Ruling, result: MatchResult, now: float) -> None:
    ruling.summary, ruling.at = f"voided the result of match {result.match_id}", now
    await recording.void(store, result, now)
    await store.guilds.save_ruling(ruling)
    if result.replayable:
        told: list[Notification] = [Notice(sentence(ruling))]
        players = (each.user_id for each in result.placings if each.user_id != ruling.moderator_id)
        if user_ids := tuple(filter(None, players)):
            title = GAMES[result.game].title
            told.append(Mention(user_ids, f"a moderator has voided your result in {title}."))
        await store.outbox.add(
            outbox_row_for(result.channel_id, result.match_id, each, now) for each in told
        )
