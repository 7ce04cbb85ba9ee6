"""Checking an export: the commitment, then every draw, then the game itself."""

import json
from collections.abc import Iterator
from itertools import islice

from pydantic import ValidationError

from bot.referee.history.export import FORMAT, ExportedAction, FullExport, Proof
from games import GAMES, IllegalAction, Table
from games.engine import AnyGame, BadSetup, BrokenContent, Dice
from games.engine.content import canonical
from games.engine.dice import commitment_to, key_from
from games.engine.wording import count, series, squash
from storage import EntryKind, Status

_LARGEST_FIGURE = 10_000


class NotVerified(Exception):
    """The file proves nothing, or proves something wrong. The message says which."""


def read_export(data: bytes) -> FullExport:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise NotVerified(f"This is not a match export, as it is not JSON: {error}.") from None
    if not isinstance(found, dict) or "unjinxed_export" not in found:
        raise NotVerified("This is JSON, but not a match export. Get one with /match export.")
    if isinstance(found["unjinxed_export"], int) and found["unjinxed_export"] > FORMAT:
        raise NotVerified("A later release wrote this export. Upgrade Unjinxed to check it.")
    if found.get("status") in (Status.LOBBY, Status.PLAYING):
        raise NotVerified("This was exported before the match ended, so its seed is still secret.")
    try:
        return FullExport.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise NotVerified(f"The export is damaged at {place}: {problem['msg']}.") from None


def verify(export: FullExport, commitment: str | None = None) -> Iterator[str]:
    """Yield a sentence for each check that passes, and raise at the first that does not."""
    yield _check_commitment(export.dice, commitment)
    key = key_from(bytes.fromhex(export.dice.seed), export.dice.cuts)
    yield _check_draws(export, key)
    game = GAMES.get(export.game)
    if not export.actions and not export.result:
        yield "The match never started, so there is nothing to replay."
    elif game is None or game.version != export.rules_version:
        yield "Only the dice were checked: this release lacks the rules the match was played by."
    else:
        _check_figures(export.cards)
        try:
            yield _replay(export, game, key)
        except NotVerified:
            raise
        except Exception as error:
            # The cards come with the file, and the rules cannot play every set that reads well.
            raise NotVerified(f"The rules fail on the file's cards: {error!r}.") from error


def _check_figures(cards: object) -> None:
    """A card that rolls a billion dice would keep the replay busy for hours."""
    parts = [cards]
    while parts:
        match parts.pop():
            case dict() as table:
                parts += table.values()
            case list() as entries:
                parts += entries
            case int() | float() as figure if not abs(figure) <= _LARGEST_FIGURE:
                raise NotVerified(f"No figure on a card may be above {_LARGEST_FIGURE:,}.")


def _check_commitment(dice: Proof, shown: str | None) -> str:
    actual = commitment_to(bytes.fromhex(dice.seed))
    if actual != dice.commitment.lower():
        raise NotVerified("The seed does not match the commitment in the file.")
    if shown is None:
        return f"The seed matches the commitment {actual}. Compare that with the lobby's."
    if squash(shown).strip("`") != actual:
        raise NotVerified(f"The seed's commitment is {actual}, not the one that you gave.")
    return "The seed matches the commitment that you gave."


def _check_draws(export: FullExport, key: bytes) -> str:
    dice, draws = Dice(key), export.dice.draws
    for number, (outcomes, value) in enumerate(draws):
        if outcomes < 1 or value != dice.draw(outcomes):
            raise NotVerified(f"Draw {number} is not what the seed and the cuts give.")
    taken = sum(exported.draws for exported in export.actions)
    if taken != len(draws):
        raise NotVerified(f"The actions took {taken} draws, but the file lists {len(draws)}.")
    return f"All {count(len(draws), 'draw')} follow from the seed and the cuts, with none skipped."


def _replay(export: FullExport, game: AnyGame, key: bytes) -> str:
    try:
        players, cards = len(export.players), canonical(export.cards)
        table = Table.start(game, players, key, export.options, export.picks, cards)
    except (BadSetup, BrokenContent) as error:
        raise NotVerified(f"The match cannot be set up again: {error}") from None
    listed = iter(export.dice.draws)
    returned_to = {exported.back_to for exported in export.actions}
    dumps: dict[int, str] = {}
    for number, exported in enumerate(export.actions):
        try:
            if exported.kind is EntryKind.REWIND and exported.back_to in dumps:
                table.rewind(dumps[exported.back_to], cards)
            elif number:
                _do_again(table, exported)
        except IllegalAction as refusal:
            raise NotVerified(f"Action {number} is against the rules: {refusal.reason}") from None
        if table.draws != list(islice(listed, exported.draws)):
            raise NotVerified(f"Action {number} does not take the draws that the file lists.")
        if number in returned_to:
            dumps[number] = table.dump()
    if table.result != export.result:
        raise NotVerified("The actions do not lead to the result in the file.")
    replayed = f"All {count(len(export.actions) - 1, 'action')} replay by the rules"
    if rewinds := sum(exported.kind is EntryKind.REWIND for exported in export.actions):
        replayed += f", with {count(rewinds, 'rewind')} by a moderator"
    if table.result is None:
        return f"{replayed}. The match was stopped before its end."
    winners = series(export.players[seat] for seat in table.result.winners)
    return f"{replayed}, to a win for {winners} {game.endings[table.result.reason]}."


def _do_again(table: Table, exported: ExportedAction) -> None:
    match exported:
        case ExportedAction(kind=EntryKind.ACTION, seat=int(seat), action=str(action)):
            table.apply(seat, action)
        case ExportedAction(kind=EntryKind.CONCESSION, seat=int(seat)):
            table.concede(seat)
        case _:
            raise IllegalAction("It is not something that a player can do.")
