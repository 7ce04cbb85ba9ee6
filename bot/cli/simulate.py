"""`unjinxed simulate`: computer against computer, on every core."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Annotated

import rich
import typer
from rich.columns import Columns
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.card_files import CardsOption, cards_for
from bot.cli.deck import read_deck
from bot.cli.failure import failing_on
from bot.cli.game_data import usable_game
from games.engine import AnyGame, BadSetup, Content
from games.engine.computer import Level, levels_of
from games.engine.decks import Pool
from games.engine.options import one_of
from games.engine.simulation import Experiment, Playout, Summary
from games.engine.wording import count, quoted

_MOST_GAMES = 1_000_000
_GAMES_PER_TASK = 4
_PROGRESS_LINES = 10


def simulate(
    game: Annotated[str, typer.Argument(help="The game to play, such as conquest.")],
    games: Annotated[int, typer.Option(min=1, max=_MOST_GAMES, help="How many games.")] = 100,
    players: Annotated[int | None, typer.Option(help="By default, the fewest allowed.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A game option. May be repeated.")
    ] = None,
    pick: Annotated[
        list[str] | None,
        typer.Option(help="A seat's starter, deck file or kingdom, in seat order. Else random."),
    ] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(
            help="A seat's level, in seat order: random, easy, normal (the default) or hard."
        ),
    ] = None,
    orders: Annotated[bool, typer.Option("--orders", help="Turn standing orders on.")] = False,
    cards: CardsOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer against computer, and sum up how the games went."""
    with failing_on(BadSetup):
        rules = usable_game(game)
        players = rules.players[0] if players is None else players
        rules.check_players(players)
        levels = _levels(rules, level or [], players)
        content = cards_for(rules, cards)
        picks = [_pick(content, each) for each in pick or []]
        source = content.source if cards else None
        experiment = Experiment(
            rules.name, levels, _options(option or []), picks, seed, orders, source
        )
        experiment.start(0)
    with ProcessPoolExecutor() as pool:
        per_task = 1 if Level.HARD in levels else _GAMES_PER_TASK
        played = pool.map(experiment.play, range(games), chunksize=per_task)
        playouts = list(_with_progress(played, games))
    summary = Summary.of(playouts)
    if as_json:
        typer.echo(summary.model_dump_json())
    else:
        _show(summary)


def _with_progress(played: Iterator[Playout], games: int) -> Iterator[Playout]:
    """On stderr: a bar in a terminal, and elsewhere a line for each tenth."""
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(played, "Playing", total=games, console=console, transient=True)
        return
    for done, playout in enumerate(played, start=1):
        if done * _PROGRESS_LINES // games > (done - 1) * _PROGRESS_LINES // games:
            typer.echo(f"Played {done} of {count(games, 'game')}.", err=True)
        yield playout


def _pick(cards: Content, typed: str) -> str:
    if not isinstance(cards, Pool):
        return typed
    listed = read_deck(cards, typed)
    for note in listed.notes:
        typer.echo(f"{typed}: {note}", err=True)
    return cards.write(listed.copies)


def _levels(game: AnyGame, typed: Sequence[str], players: int) -> list[Level]:
    if len(typed) > players:
        raise BadSetup(f"There are {len(typed)} levels for {players} players.")
    levels = [Level(one_of("level", each, levels_of(game))) for each in typed]
    return levels + [Level.NORMAL] * (players - len(levels))


def _options(typed: Sequence[str]) -> dict[str, str]:
    options = {}
    for each in typed:
        name, equals, value = each.partition("=")
        if not equals:
            raise BadSetup(f"Write an option as NAME=VALUE, not as {quoted(each)}.")
        options[name] = value
    return options


def _show(summary: Summary) -> None:
    def shares(heading: str, counts: Mapping[str, int]) -> Table:
        table = Table(heading, "Games", "Share")
        for name, number in counts.items():
            table.add_row(name, str(number), f"{number / summary.games:.1%}")
        return table

    def numbered(wins: Sequence[int]) -> dict[str, int]:
        return {str(place): number for place, number in enumerate(wins, start=1)}

    rounds = summary.rounds
    rich.print(
        f"{count(summary.games, 'game')}: a median of {rounds.median:g} rounds, "
        f"and eight in ten took {rounds.p10} to {rounds.p90}. "
        f"{summary.waits} waits in {summary.turns} turns."
    )
    tables = [
        shares("Ending", summary.endings),
        shares("Won by seat", numbered(summary.wins_by_seat)),
        shares("Won by mover", numbered(summary.wins_by_turn_order)),
    ]
    rich.print(Columns(tables))
    rich.print("Actions:", ", ".join(f"{verb} {times}" for verb, times in summary.verbs.items()))
