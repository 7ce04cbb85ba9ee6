"""Who wins, what happens how often, and whether the odds that are shown hold."""

from collections import Counter
from random import Random
from statistics import mean

from benchmarks.conan.sampler import EVERYTHING, VILLAINS, Played, Rows, Sampler, first_villain
from games import GAMES, Table
from games.conan.components import Box
from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.conan import conan_alone
from games.conan.expansions.action_contests.state import Quarry
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.ravenloft.actions import party_of
from games.engine import Dice
from games.engine.computer import Level
from games.engine.simulation import Experiment

_FOE_DICE = (1, 3, 4, 5)
_ROLLS = 20_000
_UNTIL_A_VILLAIN_FALLS = 50


def kingdoms(sampler: Sampler) -> Rows:
    smaller = {f"{n} players": sampler.games(100, (Level.NORMAL,) * n) for n in (3, 2)}
    return _wins(sampler.base() | smaller)


def expansions(sampler: Sampler) -> Rows:
    return _wins(_with_everything(sampler))


def villains(sampler: Sampler) -> Rows:
    samples = _with_everything(sampler).items()
    firsts = {name: [game.first_villain for game in games] for name, games in samples}
    for rules in ("tuned", "classic"):
        options = {"ravenloft": True, "rules": rules}
        experiment = Experiment("conan", (Level.NORMAL,) * 4, options, [], sampler.seed)
        numbers = range(max(1, round(_UNTIL_A_VILLAIN_FALLS * sampler.share)))
        firsts[f"Ravenloft alone, {rules}"] = [first_villain(experiment, it) for it in numbers]
    yield "Falls first", "Games", *VILLAINS, "None falls"
    for name, first in firsts.items():
        shares = (f"{first.count(each) / len(first):.1%}" for each in (*VILLAINS, None))
        yield name, len(first), *shares


def _with_everything(sampler: Sampler) -> dict[str, list[Played]]:
    return {
        "Everything on": sampler.games(400, everything=True),
        "Everything on, 3 players": sampler.games(400, (Level.NORMAL,) * 3, everything=True),
        "Everything on, 2 players": sampler.games(100, (Level.NORMAL,) * 2, everything=True),
        "Everything on, two ages": sampler.games(400, ages=2, everything=True),
        "Everything on, one age": sampler.games(400, ages=1, everything=True),
        "Everything on, one age, 3 players": sampler.games(
            400, (Level.NORMAL,) * 3, ages=1, everything=True
        ),
    }


def _wins(samples: dict[str, list[Played]]) -> Rows:
    homes = [each.home for each in Box.shipped().kingdoms.values()]
    yield "Wins", "Games", *homes
    for name, games in samples.items():
        wins = Counter[str]()
        for game in games:
            wins.update({home: game.share_of(seat) for seat, home in enumerate(game.homes)})
        shares = (f"{wins[home] / len(games):.1%}" if home in wins else "" for home in homes)
        yield name, len(games), *shares


def deeds(sampler: Sampler) -> Rows:
    samples = sampler.both()
    yield "", *(f"{name}: {what}" for name in samples for what in ("games", "times a game"))
    for deed in sorted({it for games in samples.values() for game in games for it in game.deeds}):
        counts = ([game.deeds[deed] for game in games] for games in samples.values())
        cells = ((f"{mean(map(bool, each)):.1%}", f"{mean(each):.1f}") for each in counts)
        yield deed, *(cell for pair in cells for cell in pair)


def duels(sampler: Sampler) -> Rows:
    yield "`normal` against `random`", "Games", "Wins"
    levels = (Level.NORMAL, Level.RANDOM)
    for name, everything in (("Base game", False), ("Everything on", True)):
        games = sampler.games(100, levels, everything=everything)
        yield name, len(games), f"{mean(game.share_of(0) for game in games):.1%}"


def odds(sampler: Sampler) -> Rows:
    view = Table.start(GAMES["conan"], 2, bytes(32), EVERYTHING).view(None)
    board, dice = view.board, Dice(Random(sampler.seed).randbytes(32))
    heroes, creature = board.box.ravenloft.heroes, next(iter(board.box.creatures.values()))
    parties = {
        "One Hero": party_of(board, 0, heroes[:1]),
        "Both Heroes": party_of(board, 0, heroes),
        "Conan": conan_alone(board, 0),
    }
    trials = range(round(_ROLLS * sampler.share))
    yield f"Shown (won in {len(trials):,} rolls)", *(f"Against {n}" for n in _FOE_DICE)
    for name, party in parties.items():
        cells = []
        for number in _FOE_DICE:
            quarry = Quarry(creature.model_copy(update={"dice": number}), Creatures())
            won = mean(contest.roll(board, party, quarry, dice).won for _ in trials)
            cells.append(f"{contest.chance(board, party, quarry):.2%} ({won:.2%})")
            dice.log.clear()
        yield name, *cells
