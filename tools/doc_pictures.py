"""Remake the pictures of the README and docs. Run `python -m tools.doc_pictures`.

Each position is from a seeded game between computers. The balance reports draw their own.
"""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.club import schedule
from bot.ui.club import leagues
from games import GAMES, Table
from games.engine import player
from games.engine.computer import Level, computer_choice
from games.engine.decks import Pool, pool_of
from games.engine.review.curve import Curve
from games.engine.simulation import Experiment
from games.engine.wording import slug
from renders import ARTISTS, Picture, deck, gallery, summary
from renders.picture import Painting
from renders.print.job import Piece, PrintJob
from renders.print.printer import Side
from renders.requests import OfChances
from storage.club.leagues import Entrant, Format, League, Winner
from tools import tutorial

DOCS = tutorial.ROOT / "docs"
_EVERYTHING = dict.fromkeys(("ravenloft", "cyclades", "creatures"), "on")
_GAMES = (
    Experiment("conquest", [Level.NORMAL] * 2, {}, ["blue", "red"], seed=1),
    Experiment("adversaries", [Level.NORMAL] * 2, {}, ["wrath", "courage"], seed=1),
    Experiment("conan", [Level.NORMAL] * 4, _EVERYTHING, [], seed=1),
)
_GAMES_TRIED = 4
_GALLERY = """\
# Every card

`python -m tools.doc_pictures` draws these sheets, and so does `unjinxed render GAME`. In Discord,
`/card` shows any one card.
"""
_DRAW_PIG = """
import sys, renders
from games.engine.computer import Level
from games.engine.simulation import Experiment
*_, table = Experiment("pig", [Level.NORMAL] * 2, {}, [], seed=1).hand_offs(0)
open(sys.argv[1], "wb").write(renders.board(table.view(None)))
"""


def busiest(experiment: Experiment) -> Table:
    """The position with the most to tell among those that follow a fight."""
    games = (list(experiment.hand_offs(number)) for number in range(_GAMES_TRIED))
    middle = [table for each in games for table in each[len(each) // 3 : -len(each) // 4]]
    artist = ARTISTS[experiment.game]
    middle.sort(key=lambda table: -len("".join(table.view(None).description())))
    return next(table for table in middle if artist.combat(table.view(None)))


def pictures() -> Iterator[tuple[str, Picture | None]]:
    for experiment in _GAMES:
        game, table = experiment.game, busiest(experiment)
        artist = ARTISTS[game]
        yield f"{game}-board", artist.board(table.view(None))
        seat = table.waiting()[0]
        view = table.view(seat)
        if places := artist.focus(view, table.actions(seat)):
            yield f"{game}-part", artist.board_part(view, places)
        yield f"{game}-hand", artist.hand(view)
        yield f"{game}-combat", artist.combat(table.view(None))
        yield f"{game}-summary", summary.draw(GAMES[game])
    cards = pool_of(GAMES["conquest"].content.shipped())
    yield "deck", deck.draw(ARTISTS["conquest"], cards, "Red", cards.starters["red"].copies)
    yield "league-table", league_table()
    yield "printed-cards", printed_cards()
    yield "review-chart", review_chart(_GAMES[1])


def printed_cards() -> Picture:
    cards: list[bytes] = []
    for game, name, back in (("conquest", "Tank", "card"), ("adversaries", "Slag Brute", "deck")):
        job = PrintJob(game, GAMES[game].content.shipped().source, "")
        cards += Piece(job, [Side("card", name), Side("back", back)]).draw().values()
    cards += Piece(replace(job, save_ink=True), [Side("card", name)]).draw().values()
    images = [Image.open(BytesIO(file)).reduce(2) for file in cards]
    width, height = images[0].size
    row = Image.new("RGB", (width * len(images), height))
    for place, image in enumerate(images):
        row.paste(image, (place * width, 0))
    return Painting(row, "Printed cards")


def review_chart(experiment: Experiment) -> Picture:
    """Of the duel that stayed closest for longest."""
    curves = (_curve(experiment, number) for number in range(2 * _GAMES_TRIED))
    closest = max(curves, key=lambda it: sum(min(swing.after) for swing in it.swings))
    view = experiment.start(0)[0].view(None)
    return OfChances.of(closest, [player(0), player(1)], view).draw()


def _curve(experiment: Experiment, number: int) -> Curve:
    table, rng = experiment.start(number)
    starts: dict[int, str] = {}
    while waiting := table.waiting():
        starts.setdefault(table.turns, table.dump())
        table.apply(waiting[0], computer_choice(table, waiting[0], Level.NORMAL, rng))
    starts.pop(0, None)
    return Curve.of(list(starts.values()), table.dump(), None)


def league_table() -> Picture | None:
    """Of a Swiss whose results are drawn by lot."""
    league = League(
        guild_id=1,
        channel_id=1,
        home_id=1,
        organiser_id=None,
        name="Winter league",
        game="conquest",
        format=Format.SWISS,
        deadline_hours=48,
        away_days=7,
        at_once=1,
        entrants=[Entrant(league_id=0, number=n, user_id=None, name=player(n)) for n in range(7)],
    )
    rng = Random(1)
    schedule.begin(league)
    while league.ended_at is None:
        schedule.advance(league, now=1)
        for pairing in league.pairings:
            pairing.winner = pairing.winner or rng.choice(
                [Winner.FIRST, Winner.SECOND, Winner.DRAW]
            )
    return leagues.message(league, in_words=False).requests[0].draw()


def write_gallery() -> None:
    lines = [_GALLERY]
    for name, game in GAMES.items():
        if isinstance(cards := game.content.shipped(), Pool):
            lines.append(f"## {game.title}\n")
            for heading, sheet in gallery.sheets(ARTISTS[name], cards):
                file = _save(f"{name}-cards-{slug(heading)}", sheet)
                lines.append(f"![{heading}]({file.relative_to(DOCS).as_posix()})\n")
    (DOCS / "gallery.md").write_text("\n".join(lines), "utf-8")


def draw_pig() -> None:
    with TemporaryDirectory() as folder:
        tutorial.follow(Path(folder))
        command = [sys.executable, "-c", _DRAW_PIG, str(DOCS / "images/pig.png")]
        subprocess.run(command, cwd=folder, check=True)


def _save(name: str, picture: Picture) -> Path:
    file = DOCS / "images" / f"{name}.{picture.suffix}"
    file.write_bytes(picture.encode())
    return file


if __name__ == "__main__":
    for stale in DOCS.glob("images/*-cards-*"):
        stale.unlink()
    for name, picture in pictures():
        assert picture, name
        _save(name, picture)
    write_gallery()
    draw_pig()
