"""Sets up a position of CONQUEST by name, with the dice dictated.

    duel = position(south=Side({"B2": "tank"}, hand=["rpg"]), north={"B3": "rifles"}, dice=[...])
    duel.south.do("deploy rpg A1", "attack B2 B3", "fire")

South, north, east and west are seats 0 to 3, and play in that order. The cards are those in
`card_set`, so that retuning the shipped ones breaks no test of a rule.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path

from games import GAMES
from games.conquest.cards import CardSet, Stack
from games.conquest.model.state import ConquestState, Marks, Nation, Piece, Turn
from games.conquest.options import ConquestOptions
from games.conquest.rules.resolve import UseAbilities
from games.conquest.turn import PassTurn, TakeTurn
from games.engine import Play
from games.engine.content import canonical, read_folder
from tests.games import harness
from tests.games.harness import LoadedDice, card_named, seated

CARDS = CardSet.parse(read_folder(Path(__file__).parent / "card_set"))
FIRST_EDITION = CardSet.parse(canonical(json.loads(CARDS.source) | {"rules": {"edition": 1}}))
SEATS = harness.COMPASS


def hit(attack, defence):
    """The dice for an attack that wins: so many sixes against so many ones."""
    return [6] * attack + [1] * defence


def miss(attack, defence):
    return [1] * attack + [6] * defence


@dataclass
class Side:
    """One nation's cards. Any pile may be a number, for that many plain cards.

    `units` maps a square to a card, to "fort", or to a turret on its fort: "fort+gun-turret".
    """

    units: dict = field(default_factory=dict)
    hand: list | int = 0
    center: list | int = 5
    """The newest card is the last."""
    cabinet: list | int = 0
    plots: list | int = 0
    recovery: list | int = 0
    population_stack: list | int = 10
    """The top card is the first."""
    military_stack: list | int = 10
    theme: str | None = None
    leaderless: bool = False


def position(
    south=None,
    north=None,
    east=None,
    west=None,
    *,
    players=2,
    turn="south",
    round=4,
    rules="tuned",
    dice=(),
    cards=CARDS,
    **switches,
):
    """A game at the start of one player's Prep, after the check for defeats.

    Each nation is a `Side`, or only its units. By round 4 the borders are open.
    """
    given = seated([south, north, east, west], players)
    players = len(given)
    sides = [each if isinstance(each, Side) else Side(each or {}) for each in given]
    active = SEATS.index(turn)
    state = ConquestState(
        order=list(range(players)),
        round=round,
        cards=cards,
        options=ConquestOptions(rules=rules, **switches),
        nations=[_nation(cards, each) for each in sides],
        turn=Turn(active),
        marks=Marks(active, round),
        pieces={
            square: _piece(cards, seat, name)
            for seat, each in enumerate(sides)
            for square, name in each.units.items()
        },
    )
    return Position(Play(state, [PassTurn(), UseAbilities(), TakeTurn()], LoadedDice(dice)))


def new_game(*decks, dice, rules="tuned"):
    """A game just set up from the named starters. The dice begin with the roll for first turn."""
    options = ConquestOptions(rules=rules)
    return Position(GAMES["conquest"].set_up(LoadedDice(dice), CARDS, options, decks))


def _plain(cards, stack):
    """The card that fills a pile given as a number: a starter's commonest of that stack."""
    pile = cards.stack_of(cards.starters["red"], stack)
    return max(pile, key=pile.count)


def _pile(cards, given, stack=Stack.POPULATION):
    if isinstance(given, int):
        return [_plain(cards, stack)] * given
    return [card_named(cards, each) for each in given]


def _nation(cards, side):
    center = _pile(cards, side.center)
    return Nation(
        theme=side.theme,
        stacks={
            Stack.POPULATION: _pile(cards, side.population_stack)[::-1],
            Stack.MILITARY: _pile(cards, side.military_stack, Stack.MILITARY)[::-1],
        },
        hand=_pile(cards, side.hand),
        center=center,
        cabinet=_pile(cards, side.cabinet),
        plots=_pile(cards, side.plots),
        recovery=_pile(cards, side.recovery),
        opened=True,
        settled=bool(center),
        leaderless=side.leaderless,
    )


def _piece(cards, seat, typed):
    base, _, turret = typed.partition("+")
    if base != "fort":
        return Piece(seat, card_named(cards, typed))
    turret = card_named(cards, turret) if turret else None
    return Piece(seat, _plain(cards, Stack.MILITARY), fort=True, turret=turret)


class Position(harness.Position):
    def __init__(self, play):
        super().__init__(GAMES["conquest"], play, SEATS, Player)

    @property
    def units(self):
        return {square: figure.name for square, figure in self.view.figures.items()}

    def stats(self, square):
        return self.view.figures[square].stats


class Player(harness.Player):
    @property
    def nation(self):
        return self._position.state.nations[self.seat]

    @property
    def tax(self):
        return self.view.own.tax

    def stack(self, stack):
        """The "population" or "military" stack, from the top down."""
        return self.nation.stacks[Stack(stack)][::-1]

    def last_words(self, start):
        """How such actions can end: the squares that "move B1" can reach, for example."""
        return {text.split()[-1] for text in self.choices(start)}

    def end_turn(self):
        """Draw as much Military as possible, and launch nothing."""
        self.do(self.choices("end")[0])
        self.do(*self.choices("pass"))
