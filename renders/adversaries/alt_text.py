"""Each picture in words, the most important first, since a long description is cut short."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.adversaries import Adversaries
from games.adversaries.cards import AnyCard, amounts
from games.adversaries.model.board import Place
from games.adversaries.view import AdversariesView
from games.adversaries.view.model import Held
from games.engine import player
from games.engine.state import with_names
from games.engine.wording import series, tally
from renders.adversaries.card_notes import notes_on
from renders.artist import nothing_held


def of_board(view: AdversariesView, names: Sequence[str]) -> str:
    return with_names(" ".join(_board(view)), names)


def of_hand(view: AdversariesView) -> str:
    def describe(held: Held, copies: int) -> str:
        remarks = (each.words[0].lower() + each.words[1:] for each in notes_on(view, held))
        notes = "; ".join([f"cost {held.cost}", *remarks])
        return f"{held.name}{f' ×{copies}' if copies > 1 else ''} ({notes})"

    if view.viewer is None:
        return nothing_held(view)
    cards = series(describe(held, copies) for held, copies in Counter(view.hand).items())
    sentences = [
        f"You have {amounts(view.camp.purse) or 'no currency'}.",
        f"You hold {cards}." if cards else nothing_held(view),
        f"Resources to buy: {tally(view.reserve) or 'none'}.",
    ]
    return " ".join(sentences)


def of_combat(view: AdversariesView, names: Sequence[str]) -> str:
    *fights, in_all = view.pending()
    opening = f"{player(view.active)} attacks in round {view.round}."
    return with_names(" ".join([opening, in_all, *fights]), names)


def of_card(card: AnyCard) -> str:
    return f"{card.name}. {card.type_line}. {card.summary} {card.flavour}".rstrip()


def _board(view: AdversariesView) -> Iterator[str]:
    if view.result:
        winners = series(map(player, view.result.winners))
        moment = f"{winners} wins {Adversaries.endings[view.result.reason]}"
    else:
        moment = f"{player(view.active)}'s {view.phase.label}"
    yield f"{Adversaries.title}, round {view.round}: {moment}."
    yield from (f"{standing}." for standing in view.standings())
    yield from view.pending()
    if view.aftermath and view.aftermath.fallen:
        yield f"Died in the latest combat: {tally(each.card for each in view.aftermath.fallen)}."
    yield f"Keystones: {'; '.join(_keystone(view, place) for place in view.board.sites)}."
    for each in view.players:
        if army := [_minion(view, minion.place) for minion in view.board.minions_of(each.seat)]:
            yield f"{player(each.seat)} has {series(army)}."


def _keystone(view: AdversariesView, place: Place) -> str:
    site = view.board.sites[place]
    if site.card is None:
        return str(site)
    holder = "unclaimed" if site.holder is None else f"{player(site.holder)}'s"
    return f"{site}, {holder}, {view.strongholds[place].to_take} to take"


def _minion(view: AdversariesView, place: Place) -> str:
    minion = view.board.minions[place]
    facts = [f"strength {view.figures[place].strength}"]
    facts += ["fused"] if minion.grafts else []
    facts += ["expended"] if minion.expended else []
    return f"{minion} ({', '.join(facts)})"
