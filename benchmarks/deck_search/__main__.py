from hashlib import sha256
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.balance.findings import Rate
from benchmarks.deck_search import search
from benchmarks.deck_search.duels import Duels
from benchmarks.deck_search.search import Progress
from games.engine import BadSetup
from games.engine.content import released_digests
from games.engine.decks import AnyPool, BadDeck, Copies, decode, pool_of
from games.engine.game import AnyGame, find_game
from games.engine.options import one_of

_ROOT = Path(__file__).parents[2]


def find_decks(
    game: str,
    starts: Annotated[
        list[str] | None, typer.Argument(help="Starters or list files. By default, every starter.")
    ] = None,
    duels: Annotated[int, typer.Option(min=1, help="For the search from each start.")] = 1000,
    check: Annotated[
        int, typer.Option(min=1, help="Duels on fresh seeds for each find and its start.")
    ] = 150,
    released: Annotated[str, typer.Option(help="The start of a released set's digest.")] = "",
    seed: int = 1,
    out: Annotated[Path | None, typer.Option(help="The folder for the decks found.")] = None,
    progress: Annotated[
        Path, typer.Option(help="The folder from which a stopped search goes on.")
    ] = _ROOT / "build" / "deck-search",
) -> None:
    """From each start, find a strong deck of the same colour or faction, and keep the better."""
    try:
        rules = find_game(game)
        cards = _cards(rules, released)
        decks = dict(_read(cards, start) for start in starts or sorted(cards.starters))
    except (BadSetup, BadDeck) as refusal:
        raise typer.BadParameter(str(refusal)) from None
    out = out or _ROOT / "benchmarks" / "decks" / rules.name / "searched"
    for folder in (out, progress):
        folder.mkdir(parents=True, exist_ok=True)
    for name, deck in decks.items():
        best = _search(Duels(rules.name, cards, f"search/{seed}"), deck, duels, progress)
        afresh = Duels(rules.name, cards, f"check/{seed}")
        # A short search can drift away from a good start.
        rate, best = max((_tried(afresh, each, check) for each in (best, deck)), key=_wins)
        file = out / f"{name}.txt"
        file.write_text(cards.write(best) + "\n", "utf-8")
        typer.echo(f"{file} wins {rate} of {check} duels against the starters.")


def _tried(duels: Duels, deck: Copies, number: int) -> tuple[Rate, Copies]:
    return Rate.of(duels.play(deck, each) for each in range(number)), deck


def _wins(tried: tuple[Rate, Copies]) -> float:
    return tried[0].hits


def _cards(game: AnyGame, released: str) -> AnyPool:
    if not released:
        return pool_of(game.content.shipped())
    digests = {each[: len(released)]: each for each in released_digests(game.content.package)}
    found = game.content.find(digests[one_of("released set", released, digests)])
    assert found
    return pool_of(found)


def _read(cards: AnyPool, start: str) -> tuple[str, Copies]:
    if (file := Path(start)).is_file():
        return file.stem, cards.read_legal(decode(file.read_bytes())).copies
    name = one_of("starter or file", start, cards.starters)
    return name, cards.starters[name].copies


def _search(duels: Duels, start: Copies, most_duels: int, folder: Path) -> Copies:
    """Progress is filed under all that it depends on, so other cards begin afresh."""
    inputs = "\n".join([duels.cards.digest, duels.seed, duels.cards.write(start)])
    file = folder / f"{sha256(inputs.encode()).hexdigest()}.json"
    saved = Progress.model_validate_json(file.read_bytes()) if file.exists() else None
    latest = first = saved or Progress(best=start)
    for latest in search.generations(duels, first, most_duels):
        draft = file.with_suffix(".draft")
        draft.write_text(latest.model_dump_json(), "utf-8")
        draft.replace(file)
        played = len(latest.observations)
        typer.echo(f"{played:,} duels: the latest variants won {latest.latest_rate:.0%}.", err=True)
    return latest.best


if __name__ == "__main__":
    typer.run(find_decks)
