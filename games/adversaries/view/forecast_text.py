"""A forecast in words, for captions and for the list of what is pending."""

from collections.abc import Iterable, Iterator, Sequence

from games.adversaries.model.board import Board, Minion, Place, seat_at
from games.adversaries.model.forecast import Battle, Outcome
from games.adversaries.view.preview import Effects, Forecast
from games.engine import player
from games.engine.wording import count, series, tally

_MOST_NAMED = 3
"""In a label, more of the dead than this are only counted."""


def combat(forecast: Forecast) -> list[str]:
    """A line for each target and for each intercepted attacker, then the sum of it."""
    board, battle, outcome = forecast.board, forecast.battle, forecast.outcome

    def party(minions: Sequence[Place]) -> str:
        return series(f"{board.name(each)} ({battle.strength(each)})" for each in minions)

    lines = [
        f"{party(attackers)} on {board.name(target)}: {at_target(battle, outcome, target)}."
        for target, attackers in outcome.reached.items()
    ]
    for attacker, target in battle.attacks.items():
        if interceptors := battle.interceptors_of(attacker):
            dead = [each for each in (attacker, *interceptors) if each in forecast.dead]
            lines.append(
                f"{party([attacker])} on {board.name(target)}, intercepted by "
                f"{party(interceptors)}: {_dying(dead) or 'nobody dies'}"
                f"{overflow(battle, outcome, attacker)}."
            )
    if outcome.dilemmas:
        lines.append("The attacker chooses which interceptors die; the strongest is assumed.")
    return [*lines, f"As it stands: {whole(forecast)}"]


def overflow(battle: Battle, outcome: Outcome, attacker: Place) -> str:
    """What a crushing attacker gets past its interceptors, as the end of a sentence."""
    if damage := outcome.overflow.get(attacker):
        return f", and {damage} damage hits {battle.attacks[attacker]}"
    return ""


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


def whole(forecast: Forecast) -> str:
    """The result of the blows, and of all that they set off."""
    return _in_all(forecast.board, forecast.outcome) + afterwards(forecast)


def _in_all(board: Board, outcome: Outcome) -> str:
    """The result of the blows alone, in one short sentence."""
    facts = [_dying(list(outcome.deaths)), _plural(outcome.captures, "falls", "fall")]
    unseen = [place for place in board.sites if place in outcome.turned_up]
    facts.append(_plural(unseen, "may fall", "may fall"))
    facts += [f"{player(seat)} loses {loot}" for seat, loot in outcome.loot.items() if loot]
    return f"{_listed(facts) or 'Nothing is lost'}."


def afterwards(forecast: Forecast) -> str:
    """What follows the blows, as a sentence to put after another, if anything does."""
    if forecast.winner is not None:
        return f" Then {player(forecast.winner)} wins the game."
    facts = _listed([*_on_minions(forecast.effects), *_on_players(forecast.effects)])
    return f" Then {facts}." if facts else ""


def difference(before: Forecast, after: Forecast) -> str:
    """What one more choice changes."""
    sequel = afterwards(after) if afterwards(after) != afterwards(before) else ""
    return f"{_listed(_changes(before, after)) or 'Changes nothing yet'}.{sequel}"


def _changes(was: Forecast, now: Forecast) -> Iterator[str]:
    board, before, after = was.board, was.outcome, now.outcome
    yield _plural([each for each in before.captures if each not in after.captures], "holds", "hold")
    unseen = [each for each in before.turned_up if each not in after.turned_up]
    yield _plural(unseen, "stays face down", "stay face down")
    yield _plural([each for each in was.dead if each not in now.dead], "lives", "live")
    yield _dying([board.name(each) for each in after.deaths if each not in before.deaths])
    for seat, loot in before.loot.items():
        if saved := loot - after.loot.get(seat, 0):
            yield f"{saved} less is stolen"
    for target in before.stormed:
        blunted = before.wounds.get(target, 0) - after.wounds.get(target, 0)
        if target in after.captures and after.overflow.keys() - before.overflow.keys():
            yield f"{target} still falls"
        elif blunted and target in after.stormed:
            yield f"{target} takes {blunted} less damage"


def toll(effects: Effects) -> str:
    """Who dies, in few enough words for a label."""
    dead = effects.dead
    return f"{len(dead)} minions die" if len(dead) > _MOST_NAMED else _dying(dead)


def of_a_play(effects: Effects) -> str:
    """What a card's own text leaves open: whom it reaches, and what any deaths set off."""
    losses = [
        f"{player(each.loser)} loses {series(filter(None, [each.keystone, each.enhancer]))}"
        for each in effects.razed
        if each.loser is not None
    ]
    sequel = _on_players(effects) if effects.dead else ()
    facts = _listed([*losses, *_on_minions(effects), *sequel])
    return f"{facts}." if facts else ""


def _on_minions(effects: Effects) -> Iterator[str]:
    yield _dying(effects.dead)
    yield _plural(effects.banished, "leaves play", "leave play")
    alike: dict[tuple[str, str], list[Place]] = {}
    for old, new in effects.survivors:
        for change in _changes_to(old, new):
            alike.setdefault(change, []).append(new.place)
    yield from (_plural(places, *change) for change, places in alike.items())


def _changes_to(old: Minion, new: Minion) -> Iterator[tuple[str, str]]:
    """Each in the words for one minion, and for several."""
    if damage := new.damage - old.damage:
        yield f"survives {damage} damage", f"survive {damage} damage"
    if strength := new.growth + new.boost - old.growth - old.boost:
        yield f"has {strength:+d} strength", f"have {strength:+d} strength"
    if old.grafts and not new.grafts:
        yield "loses its fused parts", "lose their fused parts"
    if new.expended != old.expended:
        state = "expended" if new.expended else "unexpended"
        yield f"is {state}", f"are {state}"


def _on_players(effects: Effects) -> Iterator[str]:
    for seat, (currency, cards) in enumerate(zip(effects.currency, effects.cards, strict=True)):
        gains = [minion.card for minion in effects.summoned if minion.seat == seat]
        losses = [card for each in effects.wrecked if each.seat == seat for card in each.cards]
        if currency:
            (gains if currency > 0 else losses).append(f"{abs(currency)} currency")
        if cards:
            (gains if cards > 0 else losses).append(count(abs(cards), "card"))
        yield f"{player(seat)} gains {tally(gains)}" if gains else ""
        yield f"{player(seat)} loses {tally(losses)}" if losses else ""


def _listed(facts: Iterable[str]) -> str:
    return "; ".join(filter(None, facts))


def _dying(minions: Sequence[str]) -> str:
    return _plural(minions, "dies", "die")


def _plural(subjects: Sequence[str], one: str, many: str) -> str:
    return f"{series(subjects)} {many if subjects[1:] else one}" if subjects else ""
