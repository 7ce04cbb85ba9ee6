"""Moving cards into and out of hidden places, with a record of who has seen which."""

from collections.abc import Callable
from dataclasses import replace

from games.conquest.cards import AnyCard, Stack
from games.conquest.model.state import ConquestState, Nation, Sighting, Whereabouts
from games.engine import Seat


def under(state: ConquestState, nation: Nation, stack: Stack) -> list[Sighting]:
    """The cards that have been put under a stack and still lie there, from the bottom up."""
    buried = (each for each in reversed(nation.sightings) if each.where is Whereabouts.UNDER)
    return [each for each in buried if state.cards[each.card].stack is stack]


def put_under(state: ConquestState, seat: Seat, card: str, *, secretly: bool = False) -> None:
    nation = state.nations[seat]
    nation.stacks[state.cards[card].stack].insert(0, card)
    nation.sightings += (Sighting(card, Whereabouts.UNDER, seat if secretly else None),)


def shuffled_in(state: ConquestState, nation: Nation, card: str) -> None:
    """Note that a card was shuffled into its stack in plain view."""
    _forget_order(state, nation, state.cards[card].stack)
    nation.sightings += (Sighting(card, Whereabouts.HIDDEN),)


def draw(state: ConquestState, nation: Nation, stack: Stack) -> str:
    """Move the top card of a stack to the hand."""
    pile = nation.stacks[stack]
    if len(pile) <= len(nation.sightings) and len(buried := under(state, nation, stack)) == len(
        pile
    ):
        nation.sightings = tuple(each for each in nation.sightings if each is not buried[-1])
        if buried[-1].by is None:
            nation.sightings += (Sighting(pile[-1], Whereabouts.HAND),)
    nation.hand.append(pile.pop())
    return nation.hand[-1]


def fetch(state: ConquestState, nation: Nation, stack: Stack, card_type: str) -> str:
    """Move the topmost card of one type to the hand. The others do not see where it lay."""
    pile = nation.stacks[stack]
    _forget_order(state, nation, stack)
    top = max(at for at, name in enumerate(pile) if state.cards[name].type == card_type)
    nation.hand.append(pile.pop(top))
    return nation.hand[-1]


def take_openly(nation: Nation, card: str) -> None:
    nation.hand.append(card)
    nation.sightings += (Sighting(card, Whereabouts.HAND),)


def play_openly(nation: Nation, card: str) -> None:
    """Take a card from the hand, for all to see."""
    nation.hand.remove(card)
    _revealed(nation, card, Whereabouts.HAND)


def play_secretly(
    state: ConquestState, nation: Nation, card: str, could_be: Callable[[AnyCard], bool]
) -> None:
    """Take a card from the hand, of which the others learn only what it could be."""
    nation.hand.remove(card)
    _lose_track(state, nation, Whereabouts.HAND, could_be)


def turn_up(state: ConquestState, seat: Seat, source: Whereabouts, most: int) -> list[str]:
    """Take the last cards of the hand, the Black Ops or else the Military stack, for all to see."""
    nation = state.nations[seat]
    piles = {Whereabouts.HAND: nation.hand, Whereabouts.PLOTS: nation.plots}
    pile = piles.get(source, nation.stacks[Stack.MILITARY])
    cards = [pile.pop() for _ in range(min(most, len(pile)))]
    if source is Whereabouts.UNDER:
        gone = set(map(id, under(state, nation, Stack.MILITARY)[len(pile) :]))
        nation.sightings = tuple(each for each in nation.sightings if id(each) not in gone)
    for card in cards:
        _revealed(nation, card, source if source in piles else Whereabouts.HIDDEN)
    return cards


def launch(nation: Nation, card: str) -> None:
    """Turn up a face-down Black Op, which leaves the game."""
    nation.plots.remove(card)
    _revealed(nation, card, Whereabouts.PLOTS)
    nation.sightings += (Sighting(card, Whereabouts.GONE),)


def _revealed(nation: Nation, card: str, source: Whereabouts) -> None:
    """Note that a card has come into view, so that each who knew of a copy knows of one fewer."""
    matching = [each for each in nation.sightings if each.card == card]
    if not matching:
        return
    spent = {
        each.by: id(each)
        for where in (Whereabouts.HIDDEN, source)
        for each in matching
        if each.where is where
    }
    nation.sightings = tuple(each for each in nation.sightings if id(each) not in spent.values())


def scouted(nation: Nation, scout: Seat) -> None:
    """Note that a rival has seen the hand and the face-down Black Ops."""
    places = {Whereabouts.HAND: nation.hand, Whereabouts.PLOTS: nation.plots}
    kept = [each for each in nation.sightings if each.by != scout]
    seen = [Sighting(card, where, scout) for where, pile in places.items() for card in sorted(pile)]
    nation.sightings = (*kept, *seen)


def _forget_order(state: ConquestState, nation: Nation, stack: Stack) -> None:
    secrets = {id(each) for each in under(state, nation, stack) if each.by is not None}
    nation.sightings = tuple(each for each in nation.sightings if id(each) not in secrets)
    _lose_track(state, nation, Whereabouts.UNDER, lambda each: each.stack is stack)


def _lose_track(
    state: ConquestState, nation: Nation, where: Whereabouts, moved: Callable[[AnyCard], bool]
) -> None:
    if any(each.where is where for each in nation.sightings):
        nation.sightings = tuple(
            replace(each, where=Whereabouts.HIDDEN)
            if each.where is where and moved(state.cards[each.card])
            else each
            for each in nation.sightings
        )
