"""Views to draw: some from real play, and some set up by hand to be as awkward as possible."""

from dataclasses import replace
from itertools import cycle
from random import Random

from PIL import ImageChops

from games import GAMES, Table
from games.conquest.cards import Advisor, CardSet, Category, Military, Population, Stats
from games.conquest.field import PLACES
from games.conquest.model.state import Clash, Figure, Marks, Phase
from games.conquest.view.model import Held
from games.engine.computer import Level, computer_choice
from renders import ARTISTS
from renders.kit import lettering

ARTIST = ARTISTS["conquest"]
CARDS = CardSet.shipped()
NAMES = ["Ana", "Bo", "Cy", "Di"]


def cards_of(kind):
    return [card for card in CARDS.cards.values() if isinstance(card, kind)]


MOBILE = [card for card in cards_of(Military) if card.unit.move]
CITIZEN = cards_of(Population)[0].name
ADVISORS = [card.name for card in cards_of(Advisor)]


def play(players, seed=0, level=Level.NORMAL):
    """The table after each action of a whole game between computers."""
    table, rng = Table.start(GAMES["conquest"], players, bytes([seed]) * 32), Random(seed)
    while not table.result:
        seat = table.waiting()[0]
        table.apply(seat, computer_choice(table, seat, level, rng))
        yield table


def scene(players=2, figures=(), options=None, **changes):
    """The first seat's view of its own Prep in round 7, on an otherwise bare table."""
    view = Table.start(GAMES["conquest"], players, bytes(32), options).view(0)
    setting = {"round": 7, "borders_closed": False, "active": 0, "phase": Phase.PREP}
    placed = {"figures": {figure.square: figure for figure in figures}}
    return view.model_copy(update=setting | placed | changes)


def with_nation(view, seat, **changes):
    nations = [replace(each, **changes) if each.seat == seat else each for each in view.nations]
    return view.model_copy(update={"nations": tuple(nations)})


def unit(square, owner=None, card=MOBILE[0]):
    owner = PLACES[square].nation if owner is None else owner
    return Figure(square, owner, card.name, card.name, card.unit.category, card.unit.printed)


def fort(square):
    owner = PLACES[square].nation
    return Figure(square, owner, "Fort", None, Category.FORTIFICATION, Stats(resistance=10))


def full_field(players):
    squares = [square for square, place in PLACES.items() if place.nation < players]
    return [unit(square, card=card) for square, card in zip(squares, cycle(MOBILE))]


def hit(attacker, defender, counter_strike=False):
    return Clash(attacker, defender, (6, 6, 5), (1, 2, 3), counter_strike)


def miss(attacker, defender, counter_strike=False):
    return Clash(attacker, defender, (1, 2, 3), (6, 6, 5), counter_strike)


def marks(*clashes, paths=(), sabotaged=()):
    return Marks(0, 7, list(paths), list(clashes), list(sabotaged))


def held(card, obstacle=None):
    stats = card.unit.printed if getattr(card, "unit", None) else None
    cost = card.unit.cost if isinstance(card, Military) else getattr(card, "cost", 0)
    return Held(card.name, cost, stats, obstacle)


def words_written(monkeypatch):
    """A list that fills with each line drawn from now on, as it was after any cutting short."""
    written, stencil = [], lettering.stencil

    def noting(text, *style):
        written.append(text)
        return stencil(text, *style)

    monkeypatch.setattr(lettering, "stencil", noting)
    return written


def difference(one, other):
    """The box around the pixels in which two pictures of one size differ, or None."""
    assert one.image.size == other.image.size
    return ImageChops.difference(one.image, other.image).getbbox()
