"""Dealing afresh every card that one seat cannot see.

Of a rival's hidden cards it reads only what is public: how many lie in each place, and from which
stack each card in the hand was drawn.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from random import Random

from games.conquest.cards import CardSet, Stack
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestState, Nation, Sighting, Whereabouts
from games.engine import Seat
from games.engine.decks.guess import Guess


def redraw(state: ConquestState, viewer: Seat, rng: Random) -> None:
    for seat, nation in enumerate(state.nations):
        if seat == viewer:
            _shuffle_own_stacks(state, nation, rng)
        else:
            _deal_rival(state, seat, viewer, rng)


def _shuffle_own_stacks(state: ConquestState, nation: Nation, rng: Random) -> None:
    """A player knows their own list, and what they have put under each stack."""
    for stack, pile in nation.stacks.items():
        buried = len(hidden_cards.under(state, nation, stack))
        rest = sorted(pile[buried:])
        rng.shuffle(rest)
        pile[buried:] = rest


def _deal_rival(state: ConquestState, seat: Seat, viewer: Seat, rng: Random) -> None:
    nation, cards = state.nations[seat], state.cards
    known: dict[Whereabouts, list[str]] = {where: [] for where in Whereabouts}
    for each in _known(nation, viewer):
        known[each.where].append(each.card)
    seen = [*nation.center, *nation.cabinet, *nation.recovery, *chain(*known.values())]
    seen += filter(None, [nation.successor])
    secret_forts = []
    for _square, piece in sorted(state.pieces_of(seat).items()):
        if piece.fort and not piece.entrenched:
            secret_forts.append(piece)
            seen += piece.cards[1:]
        else:
            seen += piece.cards
    guess = Guess(cards, seen, rng, among=_starters(cards, nation.theme))

    def take(number: int, kind: str) -> list[str]:
        return guess.take(number, _fitting(cards, nation.theme, kind)) if number else []

    plots = known[Whereabouts.PLOTS]
    nation.plots = plots + take(len(nation.plots) - len(plots), "black-op")
    for fort in secret_forts:
        (fort.card,) = take(1, "military")

    hand, buried = [], {}
    for stack in Stack:
        in_stack = _fitting(cards, None, stack)
        held = list(filter(in_stack, known[Whereabouts.HAND]))
        to_draw = sum(map(in_stack, nation.hand)) - len(held)
        bottom = []
        for each in hidden_cards.under(state, nation, stack):
            bottom += take(1, stack) if each.by == seat else [each.card]
            buried[id(each)] = Sighting(bottom[-1], each.where, each.by)
        size = to_draw + len(nation.stacks[stack]) - len(bottom)
        rest = list(filter(in_stack, known[Whereabouts.HIDDEN]))[:size]
        rest += take(size - len(rest), stack)
        rng.shuffle(rest)
        hand += held + rest[:to_draw]
        nation.stacks[stack] = bottom + rest[to_draw:]
    nation.hand = hand
    nation.sightings = tuple(
        buried.get(id(each), each)
        for each in nation.sightings
        if each.where is Whereabouts.UNDER or each.by in (None, viewer)
    )
    if nation.spent_on_plots:
        paid = modifiers_of(state, seat).cost_of(nation.plots[-1]) if nation.plots else 1
        nation.spent += paid - nation.spent_on_plots
        nation.spent_on_plots = paid


def _known(nation: Nation, viewer: Seat) -> list[Sighting]:
    """A card that the viewer scouted may be the very one that everyone saw, so it counts once."""
    public = [each for each in nation.sightings if each.by is None]
    scouted = [each for each in nation.sightings if each.by == viewer]
    for each in scouted:
        for where in (each.where, Whereabouts.HIDDEN):
            if (same := Sighting(each.card, where)) in public:
                public.remove(same)
                break
    return public + scouted


@lru_cache(maxsize=64)
def _starters(cards: CardSet, theme: str | None) -> list[str]:
    return [name for name, deck in cards.starters.items() if cards.theme_of(deck) == theme]


@lru_cache(maxsize=256, typed=True)
def _fitting(cards: CardSet, theme: str | None, kind: str) -> Callable[[str], bool]:
    """Whether a card is of one stack or one type, and leaves a theme unspoiled."""
    return frozenset(
        name
        for name, card in cards.cards.items()
        if kind == (card.stack if isinstance(kind, Stack) else card.type)
        and theme in (None, getattr(card, "colour", theme))
    ).__contains__
