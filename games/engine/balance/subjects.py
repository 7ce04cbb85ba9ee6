"""Chooses what to test in a designer's set, and what each thing is compared with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from games.engine.balance.lineups import Lineup, LineupBuilder
from games.engine.balance.relatives import Relative, Relatives
from games.engine.decks import AnyPool
from games.engine.decks.card_testing import AnyCardTesting
from games.engine.options import one_of
from games.engine.sheets.changes import compare
from games.engine.wording import series

_LINEUPS = 6
_HOSTS_NAMED = 2
_NEVER_SEEN_BEFORE = 100
"""More differences than any card has from a relative."""


@dataclass(slots=True)
class Subject:
    name: str
    is_starter: bool = False
    lineups: Sequence[Lineup] = ()
    hosts: str = ""
    against: str = ""
    has_relative: bool = False
    is_dearer: bool = False
    """Than its relative."""
    is_copy: bool = False
    """Whether it has the rules of the shipped card that it is compared with."""
    left_out: str = ""
    """Why it has no lineups."""


@dataclass(slots=True)
class Plan:
    subjects: list[Subject] = field(default_factory=list)
    crowded_out: int = 0
    """How many would have been tested with more games."""


def plan(
    cards: AnyPool, testing: AnyCardTesting, most: int, seed: int, only: Sequence[str]
) -> Plan:
    """At most so many subjects get games: starters, and then the cards that differ most."""
    shipped = type(cards).shipped()
    builder, relatives = (
        LineupBuilder(cards, shipped, testing),
        Relatives(shipped, testing.cosmetic),
    )
    changed = set(compare(shipped, cards).new_or_changed)
    makers = [name for name in cards.cards if changed.intersection(cards.with_tokens([name]))]
    names = sorted({one_of("card", name, cards.cards) for name in only} or makers)
    nearest = {name: relatives.of(cards, name) for name in names}
    tokens = {token for name in cards.cards for token in cards.tokens_of(name)}
    differing = [name for name in names if _differences(nearest[name]) and name not in tokens]

    starters = [] if only else _changed_starters(cards, shipped, differing, most)
    room_for_starters = max(most // 2, most - len(differing))
    result = Plan([_starter(builder, name) for name in starters[:room_for_starters]])
    result.crowded_out = len(starters[room_for_starters:])
    too_many = "There were too few games to include it."
    result.subjects += [
        Subject(name, True, left_out=too_many) for name in starters[room_for_starters:]
    ]
    room = most - min(len(starters), room_for_starters)
    for name in sorted(names, key=lambda name: -_differences(nearest[name])):
        relative = nearest[name]
        subject = Subject(name)
        if name in tokens:
            subject.left_out = "A token is tested through the cards that make it."
        elif relative and not relative.differences and (relative.name == name or not room):
            subject.is_copy, subject.against = True, _words_for(name, relative.name)
        elif not room:
            subject.left_out = too_many
            result.crowded_out += 1
        else:
            subject = _card(builder, name, relative, Random(f"{seed}/{name}"))
            room -= bool(subject.lineups)
        result.subjects.append(subject)
    return result


def _differences(relative: Relative | None) -> int:
    return relative.differences if relative else _NEVER_SEEN_BEFORE


def _changed_starters(
    cards: AnyPool, shipped: AnyPool, differing: Sequence[str], most: int
) -> list[str]:
    """One that only holds a changed card is left to that card's test, if there is room for it."""
    tables = type(cards).model_fields.keys() - {"source", "cards", "starters"}
    rules_differ = any(getattr(cards, table) != getattr(shipped, table) for table in tables)
    untold = set(differing) if len(differing) > most else set()
    before = {name: deck.copies for name, deck in shipped.starters.items()}
    return [
        name
        for name, deck in sorted(cards.starters.items())
        if rules_differ or before.get(name) != deck.copies or untold & deck.copies.keys()
    ]


def _starter(builder: LineupBuilder, name: str) -> Subject:
    others = sorted(builder.cards.starters.keys() - {name})
    lineups = [builder.of_starters(name, other) for other in others]
    left_out = "" if others else "There is no other starter for it to play."
    return Subject(name, True, lineups, against="the other starters", left_out=left_out)


def _card(builder: LineupBuilder, name: str, relative: Relative | None, rng: Random) -> Subject:
    """A card whose relative cannot be played where it can is compared with its hosts' own cards."""
    for rival in (relative.name, None) if relative else (None,):
        if found := list(_lineups(builder, name, rival, rng)):
            hosts = list(dict.fromkeys(host for host, _lineup in found))
            where = series(hosts) if len(hosts) <= _HOSTS_NAMED else f"{len(hosts)} starters"
            lineups = [lineup for _host, lineup in found]
            subject = Subject(name, lineups=lineups, hosts=where, against=_words_for(name, rival))
            if rival:
                own, theirs = builder.cards.price(name), builder.shipped.price(rival)
                subject.has_relative, subject.is_copy = True, not _differences(relative)
                subject.is_dearer = (own or 0) > (theirs or 0)
            return subject
    return Subject(name, left_out="No starter can play it. Add one that can.")


def _lineups(
    builder: LineupBuilder, name: str, rival: str | None, rng: Random
) -> Iterator[tuple[str, Lineup]]:
    cards, testing = builder.cards, builder.testing
    hosts = testing.hosts(cards, cards[name])
    if rival:
        card = builder.shipped[rival]
        theirs = (
            testing.hosts(cards, card) if testing.pile(card) == testing.pile(cards[name]) else {}
        )
        hosts = {host: deck for host, deck in hosts.items() if theirs.get(host) == deck}
    holders = [host for host in sorted(hosts) if name in hosts[host] or rival in hosts[host]]
    chosen = holders or sorted(hosts)
    for host in islice(cycle(chosen), max(_LINEUPS // max(len(chosen), 1), 1) * len(chosen)):
        if lineup := builder.of_card(name, rival, hosts[host], rng):
            yield host, lineup


def _words_for(name: str, rival: str | None) -> str:
    if rival is None:
        return "the cards that it replaces"
    return "its shipped version" if rival == name else rival
