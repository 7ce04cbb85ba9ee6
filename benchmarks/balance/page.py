"""The report as a page of the docs."""

from collections.abc import Sequence
from itertools import zip_longest

from benchmarks.balance import stronger_play
from benchmarks.balance.findings import Findings
from benchmarks.balance.markdown import table
from benchmarks.balance.trials import GAMES_PER_TABLE_SIZE, SEEDS, Purpose
from benchmarks.levels.games import Played
from games.engine.wording import series

PLACES = ("First", "Second", "Third", "Fourth")


def write(findings: Findings, picture: str, card_use: str, hard: Sequence[Played] = ()) -> str:
    """`picture` and `card_use` are the files that the page links to. `hard` is its own duels."""
    game = findings.game
    share = len(findings.at_table(game.players[0])) / GAMES_PER_TABLE_SIZE
    option = f" --share {share:g}" if share < 1 else ""
    parts = [
        f"# Balance of {game.title}",
        f"These figures come from computer play: {len(findings.outcomes):,} games of `normal` "
        f"against itself, with the default options and seed {SEEDS[findings.game.name]}. "
        "People may find what it does "
        "not. Brackets hold 95% confidence intervals (Wilson's), and a shared win is divided.",
        f"`python -m benchmarks.balance {game.name}{option}` writes this page.",
        f"![The win rates below, with their confidence intervals]({picture})",
        *_tables(findings),
        *_starters(findings),
        *stronger_play.section(findings, hard),
        *_searched(findings),
        *_challengers(findings, Purpose.DEGENERATE, "Decks built to break the game"),
        *_challengers(findings, Purpose.SAMPLE, "Sample decks"),
        *_cards(findings, card_use),
    ]
    return "\n\n".join(parts) + "\n"


def _tables(findings: Findings) -> list[str]:
    sizes = findings.game.players
    header = [f"{players} players" for players in sizes]
    orders = zip_longest(PLACES, *map(findings.turn_order, sizes), fillvalue="")
    endings = [findings.endings(players) for players in sizes]
    ended = [
        (ending, *(each[ending] for each in endings))
        for ending in findings.game.endings
        if any(each[ending].hits for each in endings)
    ]
    rounds = [f"{each.median:g} ({each.p10}–{each.p90})" for each in map(findings.rounds, sizes)]
    return [
        "## Turn order, endings and length",
        f"{len(findings.at_table(sizes[0])):,} games at each size, with random starters.",
        table(["Won by", *header], orders),
        table(["Ending", *header], [*ended, ("Rounds: median (10th–90th centile)", *rounds)]),
    ]


def _starters(findings: Findings) -> list[str]:
    starters = findings.starters
    rows = (
        (
            name,
            findings.starter(name),
            *(findings.starter(name, other) if other != name else "" for other in starters),
        )
        for name in starters
    )
    return [
        "## Starters",
        f"How often each row's deck won, in {findings.starter(*starters[:2]).games} duels a pair.",
        table(["Deck", "Against all", *starters], rows),
        "The starters were tuned for duels. At the larger tables above, each won this share.",
        _starters_at_larger_tables(findings),
    ]


def _starters_at_larger_tables(findings: Findings) -> str:
    sizes = findings.game.players[1:]
    rates = {
        name: [findings.starter_at_table(name, each) for each in sizes]
        for name in findings.starters
    }
    rows = ((name, *(each if each.games else "" for each in row)) for name, row in rates.items())
    return table(["Deck", *(f"{players} players" for players in sizes)], rows)


def _searched(findings: Findings) -> list[str]:
    game, rows = findings.game.name, []
    for name, rate in findings.challengers(Purpose.SEARCHED).items():
        link = f"[{name}](../benchmarks/decks/{game}/{Purpose.SEARCHED}/{name}.txt)"
        field = findings.in_the_field(name)
        rows.append((link, rate.games, rate, field.games, field))
    if not rows:
        return []
    return [
        "## The strongest decks found",
        "The strongest of each colour or faction, chosen on other seeds. "
        f"[The cards' page]({game}-cards.md) says how they were found. "
        f"A longer run of `python -m benchmarks.deck_search {game}` may find stronger.",
        table(["Deck", "Duels", "Won against the starters", "Duels", "Won among these"], rows),
    ]


def _challengers(findings: Findings, purpose: Purpose, heading: str) -> list[str]:
    folder = f"../benchmarks/decks/{findings.game.name}/{purpose}"
    rows = [
        (f"[{name}]({folder}/{name}.txt)", rate.games, rate)
        for name, rate in findings.challengers(purpose).items()
    ]
    return [f"## {heading}", table(["Deck", "Duels", "Won against the starters"], rows)]


def _cards(findings: Findings, card_use: str) -> list[str]:
    use = findings.use()
    idle = series(sorted(name for name, rate in use.items() if not rate.hits))
    return [
        "## Cards",
        f"[{card_use}]({card_use}) says how often each card came into play, of the games in which "
        "a deck held it (for a token, of all games). "
        + (f"Never played: {idle}." if idle else f"All {len(use)} were played."),
    ]
