"""Each picture in words, the most important first, since a long description is cut short."""

from collections.abc import Sequence

from games.conquest import Conquest
from games.conquest.cards import AnyCard
from games.conquest.events import Clashed
from games.conquest.view import ConquestView
from games.engine.state import with_names
from games.engine.wording import series
from renders.artist import nothing_held
from renders.conquest import hand
from renders.conquest.combat_results import casualties


def of_board(view: ConquestView, names: Sequence[str]) -> str:
    if view.result:
        winners = series(names[seat] for seat in view.result.winners)
        moment = f"{winners} wins {Conquest.endings[view.result.reason]}"
    else:
        moment = f"{names[view.active]}'s {view.phase.label}"
    sentences = [f"CONQUEST, round {view.round}: {moment}."]
    sentences += [f"{with_names(standing, names)}." for standing in view.standings()]
    for seat, name in enumerate(names):
        if figures := [str(each) for each in view.figures.values() if each.owner == seat]:
            sentences.append(f"{name} has {series(figures)}.")
    if lost := [str(each) for each in casualties(view.marks) if each.category]:
        sentences.append(f"Destroyed: {series(lost)}.")
    sentences += [with_names(declared, names) for declared in view.pending()]
    return " ".join(sentences)


def of_hand(view: ConquestView) -> str:
    def describe(pile: hand.Pile) -> str:
        copies = f" ×{pile.copies}" if pile.copies > 1 else ""
        notes = (
            f"cost {pile.held.cost}" if pile.held.cost else "",
            "face down" if pile.face_down else "",
            hand.status_of(view, pile),
        )
        remarks = ", ".join(note[0].lower() + note[1:] for note in notes if note)
        return pile.held.name + copies + (f" ({remarks})" if remarks else "")

    piles = hand.piles_in(view)
    return f"You hold {series(map(describe, piles))}." if piles else nothing_held(view)


def of_combat(view: ConquestView, names: Sequence[str]) -> str:
    opening = f"{names[view.marks.seat]} attacks in round {view.marks.round}."
    rolls = " ".join(str(Clashed(clash)) for clash in view.marks.clashes)
    return f"{opening} {with_names(rolls, names)}"


def of_card(card: AnyCard) -> str:
    return " ".join(
        [f"{card.name}. {card.full_type_line}. {card.figures}.", *card.text, card.flavour]
    ).rstrip()
