"""Shows that `unjinxed workshop test` finds the mispriced cards among five new ones.

python -m benchmarks.workshop_fives                 every five
python -m benchmarks.workshop_fives conquest-1      one of them

Each five has a shipped card at half its cost, one at double, a renamed copy and two originals.
"""

import json
import resource
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from bot.cli.workshop.balance import run
from games import GAMES
from games.engine.balance import BalanceTest
from games.engine.content import canonical
from renders import balance_report

_CORE_SECONDS = 2 * 180


class Five(NamedTuple):
    game: str
    halved: str
    doubled: str
    copied: str
    originals: dict[str, dict[str, Any]]
    """Shipped cards, each with the fields that make it something else."""

    def source(self) -> str:
        tables = json.loads(GAMES[self.game].content.shipped().source)
        cards = tables["cards"]
        cards["Half Price"] = _repriced(cards[self.halved], 0.5)
        cards["Double Price"] = _repriced(cards[self.doubled], 2)
        cards["Renamed Copy"] = cards[self.copied]
        for number, (name, fields) in enumerate(self.originals.items(), start=1):
            cards[f"Original {number}"] = cards[name] | fields
        return canonical(tables)


def _repriced(card: dict[str, Any], factor: float) -> dict[str, Any]:
    """A cost in a currency keeps one coin of it. A minion's parts cost what they did."""
    if "unit" in card:
        return card | {"unit": _repriced(card["unit"], factor)}
    cost = card["cost"]
    if isinstance(cost, int):
        return card | {"cost": round(cost * factor)}
    coins = {currency: 1 for currency in cost if currency != "any"}
    rest = round(sum(cost.values()) * factor) - len(coins)
    return card | {"cost": coins | ({"any": rest} if rest else {})}


_VIGILANT = {"abilities": [{"do": "trait", "trait": "vigilant"}]}
_RECOLOURED = {"abilities": [], "colour": "red"}
FIVES = {
    "conquest-1": Five(
        "conquest",
        *("Tank", "Paratroopers", "Flak Gun"),
        {"Gunship": _RECOLOURED, "Agents": _RECOLOURED | {"colour": "blue"}},
    ),
    "conquest-2": Five(
        "conquest",
        *("Stealth Jet", "RPG", "Commandos"),
        {"Half-track": _RECOLOURED | {"colour": "purple"}, "Tank Hunter": _RECOLOURED},
    ),
    "adversaries-1": Five(
        "adversaries",
        *("Red Howler", "Sellsword", "Pegasus"),
        {"Ghoul": _VIGILANT, "Chimera": _VIGILANT},
    ),
    "adversaries-2": Five(
        "adversaries",
        *("Harvester", "Banner Knight", "Falling Star"),
        {"Corsair": _VIGILANT, "Glass Stalker": _VIGILANT},
    ),
}


def _processor_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def main(
    names: Annotated[list[str] | None, typer.Argument()] = None,
    seed: int = 0,
    picture: Annotated[Path | None, typer.Option(help="Draw the last report here.")] = None,
) -> None:
    missed = 0
    for name in names or FIVES:
        began, five = _processor_seconds(), FIVES[name]
        report = run(BalanceTest(five.game, five.source(), seed))
        seconds = _processor_seconds() - began
        met = (
            "Half Price" in report.too_strong
            and "Double Price" in report.too_weak
            and "Renamed Copy" not in [*report.too_strong, *report.too_weak]
            and seconds <= _CORE_SECONDS
        )
        outcome = "met" if met else "MISSED"
        print(f"{name}: {report.games} duels, {seconds:.0f} core-seconds, {outcome}")
        print(*report.lines(), sep="\n", flush=True)
        if picture and (drawn := balance_report.draw(report)):
            picture.write_bytes(drawn.encode())
        missed += not met
    raise typer.Exit(bool(missed))


if __name__ == "__main__":
    typer.run(main)
