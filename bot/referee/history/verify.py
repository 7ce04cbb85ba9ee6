"""Checking an export: the commitment, then every draw, then the game itself."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from bot.referee.history.export import ExportedAction, ExportedResult, FullExport, Proof
from bot.referee.history.export_reader import NotVerified
from bot.referee.results import verdicts
from games import GAMES, IllegalAction, Table
from games.engine import AnyGame, BadSetup, BrokenContent, Dice
from games.engine.content import canonical, released_digests
from games.engine.dice import commitment_to, key_from
from games.engine.review.explanation import Move, PlayedTurn
from games.engine.state import seat_tag, with_names
from games.engine.wording import count, quoted, series, squash
from storage import EntryKind, Status
from storage.terms import Verdict

_FIELDS_OF = {
    EntryKind.START: set(),
    EntryKind.ACTION: {"seat", "action"},
    EntryKind.CONCESSION: {"seat"},
    EntryKind.REWIND: {"back_to"},
}

_NOT_SIGNED = (
    "Not covered: the players' names, and whether these were the moves, picks and cuts that were "
    "made. An export is not signed."
)
_NO_COMMITMENT = (
    "Without --commitment, the file has only been checked against itself. "
    "Give the commitment that the lobby showed."
)


class NotReplayed(Exception):
    """The dice are sound, but nothing else could be checked. The message says why."""


def verify(export: FullExport, commitment: str | None = None) -> Iterator[str]:
    """Yield a sentence for each check that passes. Only a full replay ends without raising.

    The last is the verdict, which holds all that someone who reads no other must know.
    """
    yield _check_commitment(export.dice, commitment)
    key = key_from(bytes.fromhex(export.dice.seed), export.dice.cuts)
    yield _check_draws(export, key)
    _check_outline(export)
    game = _rules_of(export)
    try:
        table, log = _replay(export, game, key)
    except NotVerified:
        raise
    except Exception as error:
        # The cards come with the file, and the rules cannot play every set that reads well.
        raise NotVerified(f"The rules fail on the file's cards: {error!r}.") from error
    released = _has_released_cards(export, game)
    yield _set_up(export, game, released=released)
    yield _compare_logs(export, log)
    _check_ending(export, log)
    yield from limits(commitment)
    verdict = ["Verified."]
    if not released:
        verdict.append("But NO release shipped these cards.")
    if export.log != log:
        verdict.append("The file's log is NOT verified, as the replay words it otherwise.")
    yield " ".join([*verdict, _outcome(export, table), "Compare that with the channel."])


def limits(commitment: str | None) -> list[str]:
    return [_NOT_SIGNED, _NO_COMMITMENT] if commitment is None else [_NOT_SIGNED]


def _check_commitment(dice: Proof, shown: str | None) -> str:
    actual = commitment_to(bytes.fromhex(dice.seed))
    if actual != dice.commitment.lower():
        raise NotVerified("The seed does not match the commitment in the file.")
    if shown is None:
        return f"The seed matches the file's own commitment, {actual}."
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


def _check_outline(export: FullExport) -> None:
    """Whatever must agree within the file, under any rules."""
    if export.verdict:
        seats = {*export.verdict.winners, *export.verdict.absent}
        if export.result or not seats <= set(range(len(export.players))):
            raise NotVerified("The file's verdict is not one that the bot could have written.")
    if (export.status is Status.FINISHED) != bool(export.result or export.verdict):
        has = "a" if export.result or export.verdict else "no"
        raise NotVerified(f"The file's status is {export.status}, and yet it has {has} result.")
    if not export.actions:
        if export.result:
            raise NotVerified("The actions do not lead to the result in the file.")
        raise NotReplayed("The file lists no actions, as when a match never started.")
    if not len(export.players) == len(export.picks) == len(export.dice.cuts):
        raise NotVerified("The file does not have one name, one pick and one cut for each seat.")
    for number, exported in enumerate(export.actions):
        given = exported.model_dump(include={"seat", "action", "back_to"}, exclude_none=True)
        out_of_place = (exported.kind is EntryKind.START) != (number == 0)
        if out_of_place or given.keys() != _FIELDS_OF[exported.kind]:
            raise NotVerified(f"Action {number} is not one that the bot could have written.")
    _check_rewinds(export.actions)


def _check_rewinds(actions: Sequence[ExportedAction]) -> None:
    """What is marked void must be just what the rewinds set aside."""
    standing: list[int] = []
    for number, exported in enumerate(actions):
        if exported.back_to is not None:
            while standing and standing[-1] > exported.back_to:
                standing.pop()
            if standing[-1:] != [exported.back_to]:
                raise NotVerified(f"Action {number} rewinds to a point that the game was not at.")
        standing.append(number)
    unmarked = {number for number, exported in enumerate(actions) if not exported.void}
    if wrong := unmarked.symmetric_difference(standing):
        raise NotVerified(f"Whether action {min(wrong)} is void does not follow from the rewinds.")


def _rules_of(export: FullExport) -> AnyGame:
    game = GAMES.get(export.game)
    if game is None:
        raise NotReplayed(f"This release has no game called {quoted(export.game)}.")
    if export.rules_version is None:
        raise NotReplayed("The file names no version of the rules, as when they changed mid-match.")
    if export.rules_version != game.version:
        raise NotReplayed(
            f"The file names version {export.rules_version} of the rules of {game.title}, "
            f"and this release has version {game.version}."
        )
    return game


def _replay(export: FullExport, game: AnyGame, key: bytes) -> tuple[Table, list[str]]:
    """Play the match again. Return its table at the end, and its public log."""
    log: list[str] = []
    for number, (exported, table) in enumerate(_steps(export, game, key)):
        if not exported.void:
            public = (str(event) for event in table.events if event.seen_by(None))
            log += [with_names(sentence, export.players_at(number)) for sentence in public]
    if ExportedResult.of(table.result) != export.result:
        raise NotVerified("The actions do not lead to the result in the file.")
    return table, log


def played_turns(export: FullExport) -> tuple[list[PlayedTurn], str]:
    """Of an export that has been verified: its turns, and its last dump."""
    key = key_from(bytes.fromhex(export.dice.seed), export.dice.cuts)
    turns: dict[int, PlayedTurn] = {}
    for exported, table in _steps(export, GAMES[export.game], key):
        if exported.void:
            continue
        if exported.seat is not None:
            dump, moves = turns[max(turns)]
            turns[max(turns)] = PlayedTurn(dump, (*moves, Move(exported.seat, exported.action)))
        if table.turns not in turns or exported.kind is EntryKind.REWIND:
            turns[table.turns] = PlayedTurn(table.dump())
    return [turn for number, turn in turns.items() if number], table.dump()


def _steps(export: FullExport, game: AnyGame, key: bytes) -> Iterator[tuple[ExportedAction, Table]]:
    """Each entry, with the one table as the entry left it."""
    try:
        players, cards = len(export.players), canonical(export.cards)
        table = Table.start(game, players, key, export.options, export.picks, cards)
    except (BadSetup, BrokenContent) as error:
        raise NotVerified(f"The match cannot be set up again: {error}") from None
    listed = iter(export.dice.draws)
    last_return_to = {exported.back_to: at for at, exported in enumerate(export.actions)}
    dumps: dict[int, str] = {}
    for number, exported in enumerate(export.actions):
        try:
            _do_again(table, exported, dumps, cards)
        except IllegalAction as refusal:
            raise NotVerified(f"Action {number} is against the rules: {refusal.reason}") from None
        if table.draws != list(islice(listed, exported.draws)):
            raise NotVerified(f"Action {number} does not take the draws that the file lists.")
        if exported.back_to is not None and last_return_to[exported.back_to] == number:
            del dumps[exported.back_to]
        if number in last_return_to:
            dumps[number] = table.dump()
        yield exported, table


def _do_again(table: Table, exported: ExportedAction, dumps: dict[int, str], cards: str) -> None:
    match exported:
        case ExportedAction(kind=EntryKind.ACTION, seat=int(seat), action=str(action)):
            table.apply(seat, action)
        case ExportedAction(kind=EntryKind.CONCESSION, seat=int(seat)):
            table.concede(seat)
        case ExportedAction(kind=EntryKind.REWIND, back_to=int(back_to)):
            if table.result:
                raise IllegalAction("A game that is over cannot be rewound.")
            table.rewind(dumps[back_to], cards)


def _has_released_cards(export: FullExport, game: AnyGame) -> bool:
    kind = game.content
    digest = kind.parse(canonical(export.cards)).digest
    return digest in released_digests(kind.package) or digest == kind.shipped().digest


def _set_up(export: FullExport, game: AnyGame, *, released: bool) -> str:
    """Other options or cards might replay as well, so the reader is shown which these were."""
    options = game.options.read(export.options)
    named = options.model_fields_set - set(options.switches()) | set(options.departures())
    changed = [f"{name}={options.word(name)}" for name in sorted(named)]
    return (
        f"The file sets up {game.title} for {count(len(export.players), 'player')}, "
        f"with {', '.join(changed) or 'the usual options'}, "
        f"and {'cards that a release shipped' if released else 'cards that NO release shipped'}."
    )


def _compare_logs(export: FullExport, log: Sequence[str]) -> str:
    """A difference is no failure, since a release may reword a sentence and keep the rules."""
    for number, (ours, theirs) in enumerate(zip_longest(log, export.log), start=1):
        if ours != theirs:
            return (
                f"Do not rely on the file's log: sentence {number} is not what the replay gives. "
                "It was altered, or worded by another release."
            )
    return f"All {count(len(log), 'sentence')} of the log are what the replay gives."


def _check_ending(export: FullExport, log: Sequence[str]) -> None:
    """A release may reword the sentence that ends a game, but not give it to another player."""
    if not (export.result and export.log and log) or export.log[-1] in log:
        return
    longest_first = sorted(export.players, key=len, reverse=True)
    a_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    ours, theirs = log[-1], export.log[-1]
    winners = {export.players[seat] for seat in export.result.winners}
    named = set(a_name.findall(theirs))
    only_names_differ = a_name.split(ours) == a_name.split(theirs)
    about_someone_else = named and named.isdisjoint({*winners, *a_name.findall(ours)})
    a_loser_wins = any(theirs.startswith(f"{name} wins") for name in named - winners)
    if only_names_differ or about_someone_else or a_loser_wins:
        raise NotVerified(f"The file's log ends with another winner than the replay's: {ours}")


def _outcome(export: FullExport, table: Table) -> str:
    replayed = f"All {count(len(export.actions) - 1, 'action')} replay by the rules"
    if rewinds := sum(exported.kind is EntryKind.REWIND for exported in export.actions):
        replayed += f", with {count(rewinds, 'rewind')} by a moderator"
    if export.verdict:
        told = verdicts.sentence(Verdict(**export.verdict.model_dump()), export.players)
        return f"{replayed}. Its ending is NOT verified, as no rule gave it: “{told}.”"
    if table.result is None:
        return f"{replayed}. The match was stopped before its end, or the file was cut short."
    winners = (f"{export.players[seat]} ({seat_tag(seat)})" for seat in table.result.winners)
    return f"{replayed}, to a win for {series(winners)} {table.game.endings[table.result.reason]}."
