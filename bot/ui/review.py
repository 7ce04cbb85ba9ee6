"""The review of a finished match: everyone's chances, and then a page for each turning point."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.controls.history import Replay, Review
from bot.referee.history.review import TurningPoint
from bot.referee.match.loaded import LoadedMatch
from bot.ui import event_text, pictures, text_board
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import plain, small, told
from games.engine.computer import Level
from games.engine.review.curve import METHOD, Curve, Swing
from games.engine.wording import percent
from renders.requests import OfChances

_ROOM_FOR_WORDS = 1800
_MOST_ROUNDS_TOLD = 15
_RULES_CHANGED = "This turn cannot be explained, as the rules have changed since it was played."


def chart(loaded: LoadedMatch, curve: Curve) -> MessageLayout:
    request = OfChances.of(curve, loaded.names, loaded.table.view(None))
    return MessageLayout().picture("chances", request)


def overview(loaded: LoadedMatch, curve: Curve, in_words: bool) -> MessageLayout:
    match, names = loaded.match, loaded.names
    layout, points = MessageLayout().text("### Review"), curve.turning_points
    replay = button("Replay", Replay(match=match.id, step=0, viewer=0))
    if not points:
        return layout.text("The match ended before any turn had changed it.").buttons([replay])
    if in_words:
        layout.text("**Chance of winning**", *_by_round(curve, names))
    else:
        layout.extend(chart(loaded, curve))
    for number, swing in enumerate(points, start=1):
        look = button("Look", Review(match=match.id, point=number))
        layout.beside(f"**{number} · {_when(swing)}**\n{told(swing, names)}", look)
    return layout.text(small(METHOD)).buttons([replay])


def turning_point(point: TurningPoint, line: int, in_words: bool) -> MessageLayout:
    snapshot, points = point.shown.snapshot.worded(in_words), len(point.curve.turning_points)
    match, names, number = snapshot.match.id, snapshot.names, point.number

    def turn_to(line: int) -> Review:
        return Review(match=match, point=number, at_its_start=point.at_its_start, line=line)

    holders = enumerate(snapshot.match.holders)
    hard = [seat for seat, each in holders if each.level == Level.HARD and not each.earlier]
    sentences = point.explanation.sentences(hard) if point.explanation else [_RULES_CHANGED]
    above = MessageLayout().text(
        f"### Turning point {number} of {points} · {_when(point.swing)}",
        f"**{told(point.swing, names)}**",
        *(told(each, names) for each in sentences),
    )
    if in_words:
        below = text_board.part(snapshot, line, _ROOM_FOR_WORDS, turn_to)
    elif point.at_its_start:
        below = pictures.board(snapshot, _ROOM_FOR_WORDS)
        below.extend(pictures.hand(snapshot, _ROOM_FOR_WORDS))
    else:
        below = pictures.combat(snapshot).extend(pictures.board(snapshot, _ROOM_FOR_WORDS))

    other_board = Review(match=match, point=number, at_its_start=not point.at_its_start)
    buttons = [
        button("Board after" if point.at_its_start else "Board before", other_board),
        button("Chart", Review(match=match)),
    ]
    if number > 1:
        buttons.append(button("Earlier", Review(match=match, point=number - 1)))
    if number < points:
        buttons.append(button("Later", Review(match=match, point=number + 1), ButtonStyle.primary))
    below.buttons(buttons)
    if not point.at_its_start:
        return event_text.with_news(above.rule(), snapshot, below)
    viewer = snapshot.view.viewer
    eyes = "" if viewer is None else f", as {plain(names[viewer])} saw it"
    return above.rule().text(f"The start of the turn{eyes}:").extend(below)


def _when(swing: Swing) -> str:
    return f"Round {swing.round} · Turn {swing.turn}"


def _by_round(curve: Curve, names: Sequence[str]) -> Iterator[str]:
    """At the start, and after each round or, in a long game, after every few."""
    ends = list({each.round: each for each in curve.swings}.values())
    stride = -(-len(ends) // _MOST_ROUNDS_TOLD)
    moments = {"Start": curve.swings[0].before}
    moments |= {f"Round {each.round}": each.after for each in ends[::-stride][::-1]}
    yield f"In the order {plain(' · '.join(names))}"
    for when, chances in moments.items():
        yield plain(f"{when}: {' · '.join(map(percent, chances))}")
