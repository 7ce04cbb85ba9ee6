"""The Heroes, Villains, Kobolds and Artefacts in words, for the text board."""

from collections.abc import Iterator

from games.conan.components.effects import dice
from games.conan.components.expansion_data import Villain
from games.conan.expansions.action_contests.state import CONAN
from games.conan.expansions.ravenloft.state import RavenloftRecord
from games.conan.model.board import Board
from games.engine import Seat, player
from games.engine.wording import count, series


def in_province(record: RavenloftRecord, board: Board, province: str) -> Iterator[str]:
    box = board.box.ravenloft
    if province == board.conan:
        if record.conan_distracted:
            yield "Conan is distracted"
        if artefacts := record.carried_by(CONAN):
            yield f"Conan holds the {series(artefacts)}"
    if province == record.entrance(board) and not record.heroes:
        yield f"{series(record.hero_names(board))} arrive here with adventure {box.adventure}"
    leader = "nobody" if record.player is None else player(record.player)
    for name, hero in record.heroes.items():
        if hero.province == province:
            yield f"{name} is here ({', '.join([f'led by {leader}', *_condition(record, name)])})"
    if record.unclaimed and record.present(province):
        yield f"the {record.unclaimed} awaits its bearer"
    if province == box.horde.province and (kobolds := record.kobolds(board)):
        yield f"{box.horde.title} holds it with {count(kobolds, 'unit')}"
    for villain in record.foes(board):
        if villain.province == province:
            yield f"{villain.title} is here ({', '.join(_traits(villain))})"


def of_player(record: RavenloftRecord, board: Board, seat: Seat) -> Iterator[str]:
    if points := record.handicap_of(board, seat):
        yield f"handicap +{points}"
    if seat == board.conan_player:
        yield from (f"Conan with the {artefact}" for artefact in record.carried_by(CONAN))
    if seat == record.player:
        yield "leads the Heroes"
        for name in record.heroes:
            yield from (f"{name} {fact}" for fact in _condition(record, name))


def _condition(record: RavenloftRecord, hero: str) -> Iterator[str]:
    if record.heroes[hero].neutralised:
        yield "neutralised"
    if record.heroes[hero].acted:
        yield "has acted"
    yield from (f"with the {artefact}" for artefact in record.carried_by(hero))


def _traits(villain: Villain) -> Iterator[str]:
    yield f"the Villain of “{villain.adventure}”"
    bane = villain.bane
    yield dice(villain.dice) + (f" or {bane.dice} against the {bane.artefact}" if bane else "")
    if villain.holds:
        yield f"with the {villain.holds}"
