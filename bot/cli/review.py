"""`unjinxed review`: where a finished match was won and lost."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.failure import fail, failing_on
from bot.cli.verify import LONGEST_REASON, read_export_file
from bot.referee.caller import tidy
from bot.referee.history import verify
from bot.referee.history.export import FullExport
from bot.referee.history.export_reader import NotVerified, read_export
from games import GAMES, Table
from games.engine import BrokenContent
from games.engine.content import canonical
from games.engine.review.curve import METHOD, Curve
from games.engine.review.explanation import Explanation
from games.engine.search.chances import can_judge
from games.engine.state import with_names
from games.engine.wording import percent
from renders.requests import OfChances
from storage import Status

_DIGITS = 4


def review(
    file: Annotated[Path, typer.Argument(help="The file that /match export gave.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    out: Annotated[Path | None, typer.Option(help="Also draw the chart, as this PNG.")] = None,
) -> None:
    """Give each player's chance of winning, turn by turn, and explain the turning points."""
    with failing_on(BrokenContent):
        export = _finished_match(file)
    cards, names = canonical(export.cards), [tidy(name) for name in export.players]
    turns, end = verify.played_turns(export)
    curve = Curve.of([turn.dump for turn in turns], end, cards)
    explained = [
        Explanation.of(swing, turns[curve.swings.index(swing)], cards)
        for swing in curve.turning_points
    ]
    if out:
        _draw(OfChances.of(curve, names, Table.load(end, cards).view(None)), out)
    if as_json:
        typer.echo(json.dumps(_as_data(curve, explained, names)))
    else:
        typer.echo("\n".join(_as_text(curve, explained, names)))


def _finished_match(file: Path) -> FullExport:
    try:
        export = read_export(read_export_file(file))
        deque(verify.verify(export), maxlen=0)
    except (NotVerified, verify.NotReplayed) as error:
        fail(tidy(f"It cannot be reviewed. {error}")[:LONGEST_REASON])
    if export.status is not Status.FINISHED:
        fail("That match was called off, so it has no review.")
    if not can_judge(game := GAMES[export.game]):
        fail(f"The computer cannot judge {game.title}.")
    return export


def _draw(chart: OfChances, out: Path) -> None:
    if not chart.curve.swings:
        fail("The match ended before its first turn, so there is no chart.")
    try:
        out.write_bytes(chart.draw().encode())
    except OSError as error:
        fail(f"Could not write {out}: {error.strerror}.")


def _as_text(curve: Curve, explained: Sequence[Explanation], names: Sequence[str]) -> Iterator[str]:
    yield f"The chance of winning after each turn, for {' · '.join(names)}:"
    for swing in curve.swings:
        chances = "".join(f"{percent(each):>6}" for each in swing.after)
        yield f"  Round {swing.round:<3} Turn {swing.turn:<4}{chances}"
    for number, each in enumerate(explained, start=1):
        yield f"\nTurning point {number}: round {each.swing.round}, turn {each.swing.turn}"
        yield from (f"  {with_names(str(line), names)}" for line in (each.swing, *each.sentences()))
    yield f"\n{METHOD}"


def _as_data(
    curve: Curve, explained: Sequence[Explanation], names: Sequence[str]
) -> dict[str, Any]:
    return {
        "players": names,
        "chances": [[round(each, _DIGITS) for each in swing.after] for swing in curve.swings],
        "turning_points": [_point_as_data(each, names) for each in explained],
    }


def _point_as_data(explanation: Explanation, names: Sequence[str]) -> dict[str, Any]:
    swing = explanation.swing
    figures = {
        "before": swing.before[swing.gainer],
        "after": swing.after[swing.gainer],
        "luck": explanation.luck,
        "choice": explanation.choice,
        "position": explanation.position,
    }
    alternatives = [
        {
            "seat": seat,
            "played": with_names(each.played, names),
            "hard": with_names(each.preferred, names),
            "gain": round(each.gain.mean, _DIGITS),
        }
        for seat, each in explanation.advice.items()
        if each
    ]
    return {
        "turn": swing.turn,
        "round": swing.round,
        "seat": swing.gainer,
        **{name: round(figure, _DIGITS) for name, figure in figures.items()},
        "alternatives": alternatives,
    }
