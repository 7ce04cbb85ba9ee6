"""Each picture in words, the most important first, since a long description is cut short."""

from collections.abc import Iterable, Sequence

from games.conan import Conan
from games.conan.components.cards import Printed
from games.conan.components.effects import dice
from games.conan.model.dice import Throw
from games.conan.view import ConanView
from games.engine.state import with_names
from games.engine.wording import series, tally
from renders.artist import nothing_held
from renders.conan import hand
from renders.conan.combat import reasons_for
from renders.conan.combat_summary import CombatSummary, capitalised
from renders.conan.expansions import overlays
from renders.conan.panels import header


def of_board(view: ConanView, names: Sequence[str]) -> str:
    board = view.board
    if view.result:
        who, verb = header.victory(view.result, names)
        moment = f"{who}{verb} {Conan.endings[view.result.reason]}"
    else:
        moment = f"Conan is in {board.conan}, and his destination is {board.destination}"
    sentences = [f"Age of Conan, age {board.age}, adventure {board.adventure_of_age}: {moment}."]
    sentences += [f"{with_names(standing, names)}." for standing in view.standings()]
    if pieces := [piece for overlay in overlays(board) for piece in overlay.whereabouts()]:
        sentences.append(f"{', '.join(pieces)}.")
    for seat, realm in enumerate(board.realms):
        if provinces := board.marked(seat):
            sentences.append(f"{realm.home} holds {series(provinces)}.")
    return " ".join(sentences)


def of_part(view: ConanView, provinces: Sequence[str], names: Sequence[str]) -> str:
    opening = f"Part of the map, around {provinces[0]}."
    return with_names(" ".join([opening, *_briefly(view, provinces)]), names)


def of_close_up(view: ConanView, province: str, names: Sequence[str]) -> str:
    neighbours = _briefly(view, view.board[province].adjacent)
    return with_names(" ".join([view.about(province), *neighbours]), names)


def _briefly(view: ConanView, provinces: Iterable[str]) -> list[str]:
    return [view.about(name).rpartition(" Borders ")[0] for name in provinces]


def of_combat(view: ConanView, summary: CombatSummary, names: Sequence[str]) -> str:
    def describe(side: Throw) -> str:
        name, reasons = capitalised(side.name), "; ".join(reasons_for(side))
        pool = dice(side.pool.dice) + (f" ({reasons})" if reasons else "")
        if not side.faces:
            return f"{name} has {pool}."
        return f"{name} scored {side.successes} with {pool}: {tally(side.faces)}."

    place = with_names(view.about(summary.province), names)
    earlier = (
        f"Before that, {contest.last.title}: {', then '.join(contest.scores)}."
        for contest in reversed(summary.earlier)
    )
    return " ".join(
        [f"{summary.title}. {summary.verdict}.", *map(describe, summary.sides), *earlier, place]
    )


def of_hand(view: ConanView) -> str:
    cards = [pile.name + (f" ({pile.note})" if pile.note else "") for pile in hand.piles_in(view)]
    tokens = (f"{caption}: {tally(names)}." for caption, names in hand.secret_tokens(view).items())
    return " ".join([f"You hold {series(cards)}." if cards else nothing_held(view), *tokens])


def of_card(card: Printed) -> str:
    headings = filter(None, (card.name, card.type_line, card.figures))
    return " ".join([*(f"{heading}." for heading in headings), *card.text])
