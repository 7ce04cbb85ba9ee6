"""The search for decks, against made-up results whose best deck is known."""

from random import Random

import pytest

from benchmarks.deck_search import search
from benchmarks.deck_search.duels import Duels
from benchmarks.deck_search.edits import Editor
from benchmarks.deck_search.search import Progress
from games import GAMES
from tests.games.conquest.position import CARDS

START = CARDS.starters["red"].copies


class GunshipsWin(Duels):
    def play(self, deck, number):
        chance = 0.5 + 0.12 * (deck.get("Gunship", 0) - deck.get("Rifles", 0))
        return float(Random(number).random() < chance)


def searched(progress, duels):
    *_, last = search.generations(GunshipsWin("conquest", CARDS, "test"), progress, duels)
    return last


def test_the_search_takes_in_the_card_that_wins_and_cuts_the_one_that_loses():
    best = searched(Progress(best=START), 250).best
    assert best["Gunship"] >= 3
    assert best.get("Rifles", 0) <= 1


def test_a_search_that_is_stopped_and_resumed_ends_as_one_that_was_not():
    saved = searched(Progress(best=START), 50).model_dump_json()
    assert searched(Progress.model_validate_json(saved), 100) == searched(Progress(best=START), 100)


@pytest.mark.parametrize("game", ["conquest", "adversaries"])
def test_edits_keep_a_deck_legal_and_of_its_colour_or_faction(game):
    cards, rng = GAMES[game].content.shipped(), Random(1)
    start = cards.starters[min(cards.starters)].copies
    deck = Editor(cards, start).climb(start, lambda _deck: rng.random(), rng, edits=30, tries=5)
    assert deck != start
    assert cards.problems_in(deck) == []
    assert cards.character(deck)[0] == cards.character(start)[0]
