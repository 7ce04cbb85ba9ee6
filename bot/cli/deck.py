"""`unjinxed deck`: deck lists, as files."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.card_files import CardsOption, cards_for
from bot.cli.failure import fail, failing_on
from bot.cli.game_data import usable_game
from games.engine import BadSetup
from games.engine.decks import MOST_BYTES, AnyPool, BadDeck, DeckList, decode, pool_of
from games.engine.wording import lookup, series

group = typer.Typer(help="Work with deck lists.", no_args_is_help=True)


@group.command()
def check(
    game: Annotated[str, typer.Argument(help="The card game, such as conquest.")],
    deck: Annotated[str, typer.Argument(help="A starter's name, or a file that lists a deck.")],
    cards: CardsOption = None,
) -> None:
    """Print a legal deck, a card to a line, or else every problem that it has."""
    with failing_on(BadSetup):
        pool = pool_of(cards_for(usable_game(game), cards))
        try:
            listed = read_deck(pool, deck)
        except BadDeck as bad:
            fail("\n".join([*bad.problems, *bad.notes]))
    for note in listed.notes:
        typer.echo(note, err=True)
    typer.echo(pool.write(listed.copies))


def read_deck(pool: AnyPool, named: str, *, legal: bool = True) -> DeckList:
    """The starter with this name, or else the deck in this file, which by default must be legal."""
    if starter := lookup(named, pool.starters):
        return DeckList(pool.starters[starter].copies, passed_over=[])
    try:
        with Path(named).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadSetup(
            f"{named} is not a starter, and cannot be read as a file: {error.strerror}. "
            f"Choose {series(pool.starters, 'or')}, or name a file."
        ) from None
    return (pool.read_legal if legal else pool.read)(decode(data))
