"""Which games are played for the report, and what is kept of each."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import combinations, cycle
from pathlib import Path
from random import Random

from pydantic import BaseModel

from games import GAMES
from games.engine import Event
from games.engine.computer import Level, computer_choice
from games.engine.decks import AnyPool, Copies, decode, pool_of
from games.engine.simulation import Experiment

SEEDS = {"conquest": 3, "adversaries": 2}
"""Raise a game's after tuning it by this report, and delete the games that were kept."""
GAMES_PER_TABLE_SIZE = 1000
GAMES_PER_PAIRING = {"conquest": 500, "adversaries": 200}
GAMES_PER_DEGENERATE_DECK = 200
GAMES_PER_SAMPLE_DECK = 100
GAMES_PER_SEARCHED_DECK = 300
GAMES_PER_FIELD_PAIRING = 60

_DECKS = Path(__file__).parent.parent / "decks"
_COMING_INTO_PLAY = {
    "settled": "card",
    "elected": "advisor",
    "deployed": "card",
    "launched": "card",
    "arrived": "adversary",
    "bought": "card",
    "played": "card",
    "fused": "donor",
    "summoned": "minion",
    "revealed": "card",
    "razed": "remains",
}
"""Each kind of event that brings a card into play, with the field that names the card."""


class Purpose(StrEnum):
    TABLE = "table"
    PAIRING = "pairing"
    DEGENERATE = "degenerate"
    SAMPLE = "samples"
    SEARCHED = "searched"
    FIELD = "field"
    """Two of the searched decks against each other."""


class Trial(BaseModel):
    game: str
    purpose: Purpose
    number: int
    decks: list[str]
    """The name of each seat's deck. One that is on trial has the first seat."""


class Outcome(BaseModel):
    trial: Trial
    winners: list[int]
    order: list[int]
    ending: str
    rounds: int
    played: set[str]

    def credit(self, seat: int) -> float:
        """A win, or a part of one that was shared."""
        sharing = self.winners or self.order
        return (seat in sharing) / len(sharing)


def cards_of(game: str) -> AnyPool:
    return pool_of(GAMES[game].content.shipped())


@cache
def decks_for(game: str, purpose: Purpose) -> dict[str, Copies]:
    files = sorted((_DECKS / game / purpose).glob("*.txt"))
    return {
        file.stem: cards_of(game).read_legal(decode(file.read_bytes())).copies for file in files
    }


def decks_in(trial: Trial) -> list[Copies]:
    if trial.purpose is Purpose.FIELD:
        return [decks_for(trial.game, Purpose.SEARCHED)[name] for name in trial.decks]
    starters = cards_of(trial.game).starters
    first, *others = trial.decks
    on_trial = decks_for(trial.game, trial.purpose).get(first) or starters[first].copies
    return [on_trial, *(starters[name].copies for name in others)]


def schedule(game: str, share: float) -> list[Trial]:
    """A share of the full report's games. A larger share holds every game of a smaller one."""
    return [
        Trial(game=game, purpose=purpose, number=number, decks=decks)
        for number, (purpose, decks, nth, games) in enumerate(_line_ups(game))
        if nth < max(round(games * share), 1)
    ]


def _line_ups(game: str) -> Iterator[tuple[Purpose, list[str], int, int]]:
    """Each with its place in its own series, and the length of that."""
    starters, rng = sorted(cards_of(game).starters), Random(SEEDS[game])
    for players in GAMES[game].players:
        for nth in range(GAMES_PER_TABLE_SIZE):
            yield Purpose.TABLE, rng.choices(starters, k=players), nth, GAMES_PER_TABLE_SIZE
    for pair in combinations(starters, 2):
        for nth in range(GAMES_PER_PAIRING[game]):
            yield Purpose.PAIRING, list(pair), nth, GAMES_PER_PAIRING[game]
    for purpose, games in (
        (Purpose.DEGENERATE, GAMES_PER_DEGENERATE_DECK),
        (Purpose.SAMPLE, GAMES_PER_SAMPLE_DECK),
        (Purpose.SEARCHED, GAMES_PER_SEARCHED_DECK),
    ):
        for name in decks_for(game, purpose):
            for nth, starter in zip(range(games), cycle(starters), strict=False):
                yield purpose, [name, starter], nth, games
    for pair in combinations(decks_for(game, Purpose.SEARCHED), 2):
        for nth in range(GAMES_PER_FIELD_PAIRING):
            yield Purpose.FIELD, list(pair), nth, GAMES_PER_FIELD_PAIRING


def play(trial: Trial) -> Outcome:
    picks = [cards_of(trial.game).write(deck) for deck in decks_in(trial)]
    experiment = Experiment(trial.game, [Level.NORMAL] * len(picks), {}, picks, SEEDS[trial.game])
    table, rng = experiment.start(trial.number)
    events = list(table.events)
    while not table.result:
        seat = table.waiting()[0]
        events += table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
    return Outcome(
        trial=trial,
        winners=list(table.result.winners),
        order=list(table.turn_order),
        ending=table.result.reason,
        rounds=table.round,
        played={card for event in events if (card := _brought_in(trial.game, event))},
    )


def _brought_in(game: str, event: Event) -> str | None:
    field = _COMING_INTO_PLAY.get(event.kind)
    found = field and _card_names(game).search(getattr(event, field))
    return found[0] if found else None


@cache
def _card_names(game: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(cards_of(game).cards, key=len, reverse=True))))
