"""A forecast in words, for captions and for the list of what is pending."""

from collections.abc import Iterator, Sequence

from games.adversaries.model.board import Board, Place, seat_at
from games.adversaries.model.forecast import Battle, Outcome
from games.engine import player
from games.engine.wording import series


def combat(board: Board, battle: Battle) -> list[str]:
    """A line for each target and for each intercepted attacker, then the sum of it."""
    outcome = battle.outcome()

    def party(minions: Sequence[Place]) -> str:
        return series(f"{board.name(each)} ({battle.strength(each)})" for each in minions)

    lines = [
        f"{party(attackers)} on {board.name(target)}: {at_target(battle, outcome, target)}."
        for target, attackers in outcome.reached.items()
    ]
    for attacker, target in battle.attacks.items():
        if interceptors := battle.interceptors_of(attacker):
            dead = [each for each in (attacker, *interceptors) if each in outcome.deaths]
            lines.append(
                f"{party([attacker])} on {board.name(target)}, intercepted by "
                f"{party(interceptors)}: {_dying(dead) or 'nobody dies'}."
            )
    if outcome.dilemmas:
        lines.append("The attacker chooses which interceptors die; the strongest is assumed.")
    return [*lines, f"As it stands: {in_all(board, outcome)}"]


def at_target(battle: Battle, outcome: Outcome, target: Place) -> str:
    """What the attackers that reach one target do there."""
    result = _result(battle, outcome, target)
    dead = [each for each in outcome.reached[target] if each in outcome.deaths]
    return f"{result}, and {_dying(dead)}" if dead else result


def _result(battle: Battle, outcome: Outcome, target: Place) -> str:
    if (seat := seat_at(target)) is not None:
        return f"steals {outcome.loot[seat] or 'nothing'}"
    damage = outcome.wounds.get(target, 0)
    if target in outcome.deaths:
        return f"kills {target}"
    if target in outcome.captures:
        return f"takes {target}"
    if target in battle.figures:
        needed = battle.figures[target].to_kill(*battle.stances(target))
        return f"{damage} damage of the {needed} to kill it"
    if (to_take := battle.strongholds[target].to_take) is None:
        return f"turns it up, and takes it if its Guard is under {damage}"
    return f"{damage} damage of the {to_take} to take it"


def in_all(board: Board, outcome: Outcome) -> str:
    """The whole result in one short sentence."""
    facts = [_dying(list(outcome.deaths)), _plural(outcome.captures, "falls", "fall")]
    facts.append(_plural(_turned_up(board, outcome), "may fall", "may fall"))
    facts += [f"{player(seat)} loses {loot}" for seat, loot in outcome.loot.items() if loot]
    return ("; ".join(filter(None, facts)) or "Nothing is lost") + "."


def difference(board: Board, before: Outcome, after: Outcome) -> str:
    """What one more choice changes."""
    return ("; ".join(filter(None, _changes(board, before, after))) or "Changes nothing yet") + "."


def _changes(board: Board, before: Outcome, after: Outcome) -> Iterator[str]:
    yield _plural([each for each in before.captures if each not in after.captures], "holds", "hold")
    unseen = [each for each in _turned_up(board, before) if each not in after.reached]
    yield _plural(unseen, "stays face down", "stay face down")
    yield _plural([each for each in before.deaths if each not in after.deaths], "lives", "live")
    yield _dying([board.name(each) for each in after.deaths if each not in before.deaths])
    for seat, loot in before.loot.items():
        if saved := loot - after.loot.get(seat, 0):
            yield f"{saved} less is stolen"
    for target in before.reached:
        blunted = before.wounds.get(target, 0) - after.wounds.get(target, 0)
        if target in board.sites and blunted and target in after.reached:
            yield f"{target} takes {blunted} less damage"


def _turned_up(board: Board, outcome: Outcome) -> list[Place]:
    return [each for each in outcome.reached if each in board.sites and not board.sites[each].card]


def _dying(minions: Sequence[str]) -> str:
    return _plural(minions, "dies", "die")


def _plural(subjects: Sequence[str], one: str, many: str) -> str:
    return f"{series(subjects)} {many if subjects[1:] else one}" if subjects else ""
