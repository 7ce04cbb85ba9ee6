"""`unjinxed workshop print`: cards as a PDF, or as sheets for Tabletop Simulator."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.card_files import CardsOption, cards_for
from bot.cli.deck import read_deck
from bot.cli.failure import fail, failing_on
from bot.cli.game_data import usable_game
from bot.cli.output_files import write_file
from bot.workshop.sample_decks import sample_decks
from games.engine import AnyGame, BadSetup
from games.engine.decks import AnyPool, Copies, pool_of
from games.engine.sheets.changes import compare
from games.engine.wording import lookup
from renders.print.job import NEW_CARDS, Piece, PrintJob
from renders.print.pages import Paper

_MEGABYTE = 2**20


def print_cards(
    game: Annotated[str, typer.Argument(help="The card game, such as conquest.")],
    out: Annotated[Path, typer.Option(help="The PDF. Further files are named after it.")],
    deck: Annotated[
        str | None, typer.Option(help="A starter, or a file that lists a deck. Else every card.")
    ] = None,
    card: Annotated[
        list[str] | None, typer.Option(help="A card, such as “3 Tank”, or “new”. May be repeated.")
    ] = None,
    cards: CardsOption = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.A4,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Print on white.")] = False,
    backs: Annotated[bool, typer.Option(help="Follow each page with its backs.")] = True,
    mat: Annotated[bool, typer.Option(help="Add a playing mat.")] = True,
    tabletop: Annotated[
        bool, typer.Option("--tabletop", help="Make Tabletop Simulator's sheets instead.")
    ] = False,
    largest: Annotated[
        int | None, typer.Option(min=1, help="Split a file of more than so many MiB.")
    ] = None,
) -> None:
    """Print a deck, a whole set or chosen cards, nine to a page."""
    if not out.stem or out.is_dir():
        fail(f"{out} is a folder. Name a file, such as deck.pdf.")
    with failing_on(BadSetup):
        rules = usable_game(game)
        pool = pool_of(cards_for(rules, cards))
        copies = tuple(_chosen(rules, pool, deck, card or []).items())
        job = PrintJob(
            rules.name, pool.source, out.stem, copies, paper, save_ink, backs, mat, tabletop
        )
        pieces = job.pieces()
        with ProcessPoolExecutor() as workers:
            files = job.join(list(workers.map(Piece.draw, pieces)), largest and largest * _MEGABYTE)
    for file in files:
        path = out.with_name(file.name) if files[1:] else out
        write_file(path, file.data)
        typer.echo(f"Wrote {path}.")
    typer.echo(job.describe())


def _chosen(game: AnyGame, pool: AnyPool, deck: str | None, lines: Sequence[str]) -> Counter[str]:
    copies = Counter(_deck(game, pool, deck) if deck else {})
    for line in lines:
        if not lookup(line, [NEW_CARDS]):
            copies += pool.read_choice([line])
        elif own := compare(pool_of(game.content.shipped()), pool).new_or_changed:
            copies += Counter(own)
        else:
            raise BadSetup("No card is new or changed. Give your own with --cards.")
    return copies


def _deck(game: AnyGame, pool: AnyPool, named: str) -> Copies:
    """An unfinished list is printed too, with a word on what it lacks."""
    samples = sample_decks(game.name, pool)
    if sample := lookup(named, samples):
        return samples[sample]
    listed = read_deck(pool, named, legal=False)
    for note in (*listed.notes, *pool.complaints(listed.copies)):
        typer.echo(f"{named}: {note}", err=True)
    return listed.copies
