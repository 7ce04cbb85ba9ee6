"""Age of Conan in computer play: every figure in docs/conan-balance.md, as Markdown tables.

python -m benchmarks.conan                          all of it
python -m benchmarks.conan kingdoms --share 0.25    one part, on a quarter of its games
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

import typer

from benchmarks.conan import balance, by_post
from benchmarks.conan.sampler import Rows, Sampler

_BALANCE = (
    *(balance.kingdoms, balance.expansions, balance.villains),
    *(balance.deeds, balance.duels, balance.odds),
)
PARTS: dict[str, Callable[[Sampler], Rows]] = {
    part.__name__: part for part in (*_BALANCE, by_post.waits, by_post.interactions)
}


def _print(rows: Iterable[Sequence[object]]) -> None:
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if not number:
            print("|" + "---|" * len(row))
    print()


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    share: Annotated[float, typer.Option(min=0.01, help="Of the usual number of games.")] = 1,
    seed: int = 1,
) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise typer.BadParameter(f"There is no {min(unknown)}. Choose from {', '.join(PARTS)}.")
    sampler = Sampler(share, seed)
    for part in parts or PARTS:
        _print(PARTS[part](sampler))


if __name__ == "__main__":
    typer.run(main)
