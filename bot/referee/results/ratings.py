"""Ratings, by OpenSkill's Plackett-Luce model, which takes any number of players and ties."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from storage import Store
from storage.club.ratings import Rating, Skill
from storage.club.results import MatchResult, Outcome, Placing

_MODEL = PlackettLuce()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
_NEWCOMERS_POINTS, _POINTS_PER_UNIT = 1000, 40
_DOUBT = 3
"""A rating is shown this many sigmas below its estimate, so that it has to be earned."""
_RESULTS_AT_A_TIME = 200


def points(skill: Skill) -> int:
    return round(_NEWCOMERS_POINTS + _POINTS_PER_UNIT * (skill.mu - _DOUBT * skill.sigma))


async def apply(store: Store, result: MatchResult) -> None:
    """Note each player's skill before and after a new result, and store their ratings."""
    players = _rated_players(result)
    user_ids = [each.user_id for each in players if each.user_id]
    ratings = await store.ratings.each(result.guild_id, result.game, user_ids)
    for placing in players:
        rating = ratings.get(placing.user_id or 0)
        placing.skill_before = rating.skill if rating else NEWCOMER
    _rate(players)
    for placing in players:
        if placing.user_id and placing.skill_after:
            old = ratings.get(placing.user_id)
            rating = Rating(
                guild_id=result.guild_id,
                game=result.game,
                user_id=placing.user_id,
                name=placing.name,
                skill=placing.skill_after,
                points=points(placing.skill_after),
                played=1 + (old.played if old else 0),
                won=(placing.outcome is Outcome.WON) + (old.won if old else 0),
            )
            await store.ratings.save(rating)


async def take_back(store: Store, result: MatchResult) -> None:
    """Leave every rating as it would be had the match never been played."""
    voided = {each.user_id: each for each in _rated_players(result) if each.user_id}
    skills = {user_id: each.skill_before or NEWCOMER for user_id, each in voided.items()}
    reached = result
    while later := await store.results.rated_after(reached, _RESULTS_AT_A_TIME):
        for reached in later:
            await _rate_again(store, _rated_players(reached), skills)
    for rating in (await store.ratings.each(result.guild_id, result.game, skills)).values():
        rating.skill = skills[rating.user_id]
        rating.points = points(rating.skill)
        if placing := voided.get(rating.user_id):
            rating.played -= 1
            rating.won -= placing.outcome is Outcome.WON
        await store.ratings.save(rating)


async def _rate_again(store: Store, players: Sequence[Placing], skills: dict[int, Skill]) -> None:
    """`skills` are those that have changed so far. Whoever meets one of them joins them."""
    if not any(each.user_id in skills for each in players):
        return
    for placing in players:
        placing.skill_before = skills.get(placing.user_id or 0, placing.skill_before)
    _rate(players)
    for placing in players:
        await store.results.save_skills(placing)
        if placing.user_id and placing.skill_after:
            skills[placing.user_id] = placing.skill_after


def _rate(players: Sequence[Placing]) -> None:
    """If a substitute won, only those who left are moved. The others lost to nobody rated."""
    teams = [[_MODEL.rating(*(each.skill_before or NEWCOMER))] for each in players]
    ranks: list[float] = [each.place + (each.outcome is Outcome.LEFT) for each in players]
    decided = any(each.outcome in (Outcome.WON, Outcome.DREW) for each in players)
    for placing, (after,) in zip(players, _MODEL.rate(teams, ranks=ranks), strict=True):
        moved = decided or placing.outcome is Outcome.LEFT
        placing.skill_after = Skill(after.mu, after.sigma) if moved else placing.skill_before


def _rated_players(result: MatchResult) -> list[Placing]:
    return [each for each in result.placings if not each.substitute]
