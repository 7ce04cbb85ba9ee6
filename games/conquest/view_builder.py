"""Builds a view, fact by fact, from what its viewer may know."""

from functools import lru_cache
from math import ceil
from typing import Any

from games.conquest.cards import BlackOp, Stack
from games.conquest.model.modifiers import Modifiers
from games.conquest.model.state import ConquestState, Marks
from games.conquest.rules.black_ops import unmet
from games.conquest.rules.costs import Budget
from games.conquest.rules.endings import lacks_an_army
from games.conquest.rules.population import in_prep, income
from games.conquest.view import ConquestView
from games.conquest.view.model import Held, NationView
from games.engine import Seat


def build_view(state: ConquestState, viewer: Seat | None, **shared: Any) -> ConquestView:
    turn, marks = state.turn, state.marks
    budget = Budget(state, turn.seat)
    modifiers = budget.field.modifiers
    return ConquestView(
        **shared,
        viewer=viewer,
        cards=state.cards,
        options=state.options,
        order=tuple(state.order),
        active=turn.seat,
        phase=turn.phase,
        borders_closed=state.borders_closed,
        military_plays_left=budget.military_plays,
        power_used=turn.power_used,
        fired=turn.fired,
        declared=tuple(turn.declared),
        nations=tuple([_nation(state, seat, each, viewer) for seat, each in enumerate(modifiers)]),
        figures=budget.field.figures(),
        marks=Marks(marks.seat, marks.round, [*marks.paths], [*marks.clashes], [*marks.sabotaged]),
        hand=() if viewer is None else _hand(state, viewer, modifiers[viewer], budget),
        plots=() if viewer is None else _plots(state, viewer),
    )


def _nation(
    state: ConquestState, seat: Seat, modifiers: Modifiers, viewer: Seat | None
) -> NationView:
    nation = state.nations[seat]
    spent = nation.spent if seat == viewer else nation.spent - nation.spent_on_plots
    turn = state.turn
    resolving = turn.seat == seat and turn.refilled and not (state.result or turn.power_used)
    may_use_power = resolving and modifiers.powers and not state.house.powers_in_prep
    return NationView(
        seat=seat,
        defeated=seat in state.out,
        theme=nation.theme,
        center=tuple(nation.center),
        taxed=min(ceil(spent / modifiers.population_worth), len(nation.center)),
        tax=max(income(state, seat, modifiers) - (spent if in_prep(state, seat) else 0), 0),
        tax_for_power=max(turn.income - spent, 0) if may_use_power else None,
        votes=modifiers.votes_of(nation.center),
        center_resistance=modifiers.center_resistance,
        intrigue=modifiers.intrigue,
        security=modifiers.security,
        cabinet=tuple(nation.cabinet),
        plots=len(nation.plots),
        hand=len(nation.hand),
        population_stack=len(nation.stacks[Stack.POPULATION]),
        military_stack=len(nation.stacks[Stack.MILITARY]),
        recovery=tuple(nation.recovery),
        leaderless=nation.leaderless,
        successor=nation.successor,
        unarmed=nation.unarmed_turns > 0 and lacks_an_army(state, seat),
    )


def _hand(
    state: ConquestState, seat: Seat, modifiers: Modifiers, budget: Budget
) -> tuple[Held, ...]:
    preparing = in_prep(state, seat)

    def held(name: str) -> Held:
        obstacle = budget.obstacle_to(name) if preparing else None
        return _held(modifiers, name, obstacle.brief if obstacle else None)

    return tuple(map(held, state.nations[seat].hand))


@lru_cache(maxsize=2048)
def _held(modifiers: Modifiers, name: str, obstacle: str | None) -> Held:
    stats = modifiers.stats(name) if modifiers.is_unit(name) else None
    return Held(name, modifiers.cost_of(name), stats, obstacle)


def _plots(state: ConquestState, seat: Seat) -> tuple[Held, ...]:
    if not state.nations[seat].plots:
        return ()
    rivals = [rival for rival in state.playing if rival != seat]

    def held(name: str) -> Held:
        card = state.cards.get(name, BlackOp)
        lacking = [each for rival in rivals if (each := unmet(state, seat, card, rival))]
        blocked = rivals and len(lacking) == len(rivals)
        return Held(name, card.cost, None, f"Needs {lacking[0]}" if blocked else None)

    return tuple(map(held, state.nations[seat].plots))
