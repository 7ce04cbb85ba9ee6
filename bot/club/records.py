"""Reading a server's record: one person's figures, the leaderboard, and past matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from bot.referee.results.ratings import points
from games import GAMES
from storage import Database, Store
from storage.club.ratings import Rating
from storage.club.results import HeadToHead, MatchResult, Outcome, Played

LEADERBOARD_PAGE = 10
HISTORY_PAGE = 8


class Ranked(NamedTuple):
    place: int
    rating: Rating


@dataclass(frozen=True, slots=True)
class GameRecord:
    game: str
    played: int
    won: int
    drawn: int
    ranked: Ranked | None
    ratings: list[tuple[float, int]]
    """When each rated match ended, and the points that it left."""


@dataclass(frozen=True, slots=True)
class Stats:
    games: list[GameRecord]
    begun: int
    finished: int
    """Of the matches that they began, those which they neither left nor lost on time."""
    rivals: list[HeadToHead]
    moves: int
    typical_wait: float | None
    """The median of the seconds from being called to acting, without time away or paused."""


@dataclass(frozen=True, slots=True)
class Leaderboard:
    game: str
    page: int
    rows: list[Ranked]
    has_more: bool
    own: Ranked | None


class HistoryPage(NamedTuple):
    results: list[MatchResult]
    has_more: bool


async def stats(database: Database, guild_id: int, user_id: int) -> Stats:
    async with database.transaction() as store:
        played = await store.results.played_by(guild_id, user_id)
        ranked = {
            each.game: await _ranked(store, each)
            for each in await store.ratings.of(guild_id, user_id)
        }
        rivals = await store.results.head_to_head(guild_id, user_id)
        times = await store.people.times_to_move(user_id, guild_id)
    begun = [each.placing for each in played if not each.placing.substitute]
    records = (_game_record(game, played, ranked.get(game)) for game in GAMES)
    return Stats(
        games=[each for each in records if each.played],
        begun=len(begun),
        finished=sum(each.outcome is not Outcome.LEFT for each in begun),
        rivals=rivals,
        moves=len(times),
        typical_wait=median(times) if times else None,
    )


async def leaderboard(
    database: Database, guild_id: int, game: str, page: int, reader: int
) -> Leaderboard:
    skipped = page * LEADERBOARD_PAGE
    async with database.transaction() as store:
        best = await store.ratings.best(guild_id, game, skip=skipped, most=LEADERBOARD_PAGE + 1)
        rows = [await _ranked(store, each) for each in best[:1]]
        own = (await store.ratings.each(guild_id, game, [reader])).get(reader)
        own_row = await _ranked(store, own) if own else None
    for place, rating in enumerate(best[1:LEADERBOARD_PAGE], start=skipped + 2):
        level = rating.points == rows[-1].rating.points
        rows.append(Ranked(rows[-1].place if level else place, rating))
    return Leaderboard(game, page, rows, len(best) > LEADERBOARD_PAGE, own_row)


async def history(
    database: Database, guild_id: int, *, game: str | None, user_id: int | None, before: int | None
) -> HistoryPage:
    async with database.transaction() as store:
        found = await store.results.latest(
            guild_id, most=HISTORY_PAGE + 1, before=before, game=game, user_id=user_id
        )
    return HistoryPage(found[:HISTORY_PAGE], len(found) > HISTORY_PAGE)


async def result_of(database: Database, match_id: int) -> MatchResult | None:
    async with database.transaction() as store:
        return await store.results.of_match(match_id)


async def _ranked(store: Store, rating: Rating) -> Ranked:
    return Ranked(await store.ratings.place_of(rating), rating)


def _game_record(game: str, played: Sequence[Played], ranked: Ranked | None) -> GameRecord:
    """A substitute's match counts only if they won it."""
    of_game = [each for each in played if each.game == game]
    outcomes = [
        each.placing.outcome
        for each in of_game
        if not each.placing.substitute or each.placing.outcome is Outcome.WON
    ]
    ratings = [
        (each.ended_at, points(skill)) for each in of_game if (skill := each.placing.skill_after)
    ]
    return GameRecord(
        game,
        len(outcomes),
        outcomes.count(Outcome.WON),
        outcomes.count(Outcome.DREW),
        ranked,
        ratings,
    )
