"""The parts of `python -m benchmarks`, by name."""

import asyncio
from pkgutil import resolve_name
from time import perf_counter

PARTS = {
    "play-outs": "engine:play_outs",
    "boards": "pictures:boards",
    "turns": "turns:turns",
    "parsers": "parsers:parsers",
    "card-files": "card_files:card_files",
    "computers": "engine:computers",
    "clicks": "release:clicks",
    "scale": "scale:scale",
    "club": "club:club",
    "bystander": "load:bystander",
    "burst": "release:burst",
    "flood": "load:flood",
    "memory": "load:memory",
}
"""Imported only when they are asked for, since just two of them need the peers."""


def run(part: str, share: float) -> int:
    """Print a part's figures as they come, and return how many miss their targets."""

    async def report() -> int:
        missed = 0
        async for figure in resolve_name(f"benchmarks.{PARTS[part]}")(share):
            print(figure, flush=True)
            missed += not figure.met
        return missed

    print(part, flush=True)
    began, missed = perf_counter(), asyncio.run(report())
    print(f"  ({perf_counter() - began:.0f} s)", flush=True)
    return missed
