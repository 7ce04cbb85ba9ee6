"""`unjinxed render`: sample pictures, as files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.card_files import CardsOption, cards_for
from bot.cli.failure import fail
from bot.cli.game_data import usable_game
from games.engine import AnyGame, Content
from games.engine.computer import Level
from games.engine.simulation import Experiment
from games.engine.wording import count, slug
from renders import ARTISTS, Picture, gallery

_QUICK_COMPRESSION = 1


def render(
    game: Annotated[str, typer.Argument(help="The game to draw, such as conquest.")],
    out: Annotated[Path, typer.Option(help="The folder for the pictures.")] = Path("pictures"),
    seed: Annotated[int, typer.Option(help="Another seed draws other positions.")] = 0,
    cards: CardsOption = None,
) -> None:
    """Draw sample boards, hands and fights, every card and a gallery of them, as PNG."""
    rules = usable_game(game)
    content, drawn = cards_for(rules, cards), 0
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, picture in _pictures(rules, content, seed):
            picture.image.save(out / f"{name}.png", compress_level=_QUICK_COMPRESSION)
            drawn += 1
    except OSError as error:
        fail(f"Could not write to {out}: {error.strerror}.")
    typer.echo(f"Drew {count(drawn, 'picture')} in {out}.")


def _pictures(game: AnyGame, content: Content, seed: int) -> Iterator[tuple[str, Picture]]:
    artist = ARTISTS[game.name]
    for players in game.players:
        experiment = Experiment(
            game.name, [Level.NORMAL] * players, {}, [], seed, cards=content.source
        )
        hand_offs = list(experiment.hand_offs(0))
        middle = hand_offs[len(hand_offs) // 2 :]
        table = next((each for each in middle if artist.combat(each.view(None))), middle[0])
        yield f"board-{players}-players", artist.board(table.view(None))
        yield f"hand-{players}-players", artist.hand(table.view(table.waiting()[0]))
        if combat := artist.combat(table.view(None)):
            yield f"combat-{players}-players", combat
    for name in content.catalogue():
        yield f"card-{slug(name)}", artist.card(content, name)
    for heading, sheet in gallery.sheets(artist, content):
        yield f"gallery-{slug(heading)}", sheet
