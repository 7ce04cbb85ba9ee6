"""A view in words: the whole board for someone without its picture, and the shorter lines."""

from collections.abc import Iterator

from games.conquest.cards import Keyword
from games.conquest.field import CENTER, COLUMNS, RANKS, Rank, Square, territory
from games.conquest.model import positions
from games.conquest.model.modifiers import MILITARY_PLAYS, POPULATION_PLAYS, Modifiers
from games.conquest.model.odds import ambushes, chance_to_kill, chance_to_succeed, strikes_back
from games.conquest.model.state import Figure, Phase
from games.conquest.model.unit_stats import moved
from games.conquest.options import ConquestOptions
from games.conquest.view.model import ConquestFacts, Held, NationView
from games.engine import Seat, player
from games.engine.state import seat_tag
from games.engine.wording import count, percent, series, tally


def describe(view: ConquestFacts) -> Iterator[str]:
    yield _turn(view)
    for seat in view.order:
        nation = view.nations[seat]
        if nation.defeated:
            yield f"{player(seat)} is defeated."
        else:
            yield _nation(view, nation)
            yield _piles(nation)
        yield from _ground(view, seat)


def _turn(view: ConquestFacts) -> str:
    facts = [
        f"Round {view.round}, {player(view.active)}'s {view.phase.label}",
        f"The order is {series(map(player, view.order), 'then')}",
        _rules(view.options, view.cards.rules.edition),
        "Every Front Rank touches every other, column to column",
    ]
    if view.phase is Phase.PREP:
        facts.append(f"{count(view.military_plays_left, 'Military play')} left")
    if view.power_used:
        facts.append("This turn's power has been used")
    if view.fired:
        facts.append("This turn's attacks have been fired")
    if view.borders_closed:
        facts.append(f"The borders open in round {view.house.closed_rounds + 1}")
    return ". ".join(facts) + "."


def _rules(options: ConquestOptions, edition: int) -> str:
    switched = series(f"{name} {options.word(name)}" for name in options.departures())
    earlier = " as in the first edition" if edition == 1 else ""
    return f"The rules are {options.rules}{earlier}" + (f", with {switched}" if switched else "")


def _nation(view: ConquestFacts, nation: NationView) -> str:
    preparing = nation.seat == view.active and view.phase is Phase.PREP
    facts = [
        f"{player(nation.seat)}, {seat_tag(nation.seat)}, {nation.theme or 'no'} theme",
        f"Center of resistance {nation.center_resistance}: {tally(nation.center) or 'empty'}",
        f"Tax {nation.tax}{'' if preparing else ' next turn'}, {count(nation.votes, 'vote')}",
        f"Cabinet: {series(nation.cabinet) or 'empty'}",
    ]
    if nation.tax_for_power is not None:
        facts.append(f"{nation.tax_for_power} tax left for a power")
    if nation.taxed:
        facts.append(f"{nation.taxed} of the Center taxed")
    facts += _advantages(view.modifiers_of(nation.seat))
    if ground := view.ground_lost(nation.seat):
        by_square = view.house.occupy_every_square
        whole = f"{len(territory(nation.seat))} squares" if by_square else f"{len(COLUMNS)} columns"
        facts.append(f"Invaded in {ground} of {whole}")
    if nation.successor:
        facts.append(f"{nation.successor} has taken office")
    if nation.leaderless:
        heir = view.successor_of(nation.seat) or "nobody"
        facts.append(f"The leader is dead, and {heir} would succeed")
    if nation.unarmed:
        facts.append(f"{army_warning(view, nation.seat)} or lose")
    return ". ".join(facts) + "."


def _advantages(modifiers: Modifiers) -> Iterator[str]:
    """What a nation's cards in play do that no unit's numbers show."""
    if modifiers.military_plays != MILITARY_PLAYS:
        yield f"{modifiers.military_plays} Military plays a turn"
    if modifiers.population_plays != POPULATION_PLAYS:
        yield f"{modifiers.population_plays} Population cards a turn"
    if modifiers.intrigue:
        yield f"Own Black Ops roll {modifiers.intrigue:+d}"
    if modifiers.funding:
        yield f"Own Black Ops cost {modifiers.funding} less"
    if modifiers.security:
        yield f"Enemy Black Ops roll -{modifiers.security}"
    for each in modifiers.units.hindrances:
        kind = each.category.plural if each.category else "units"
        yield f"Invading {kind} have -{each.amount} {each.stat}"
    if modifiers.powers:
        yield f"Powers: {series(modifiers.powers)}"
    if modifiers.salvages:
        yield f"Recovers {series(stack.title() for stack in sorted(modifiers.salvages))} cards"


def _piles(nation: NationView) -> str:
    return (
        f"{player(nation.seat)} holds {count(nation.hand, 'card')} and {nation.plots} face down. "
        f"Stacks: {nation.population_stack} Population, {nation.military_stack} Military. "
        f"Recovery: {tally(nation.recovery) or 'empty'}."
    )


def _ground(view: ConquestFacts, seat: Seat) -> Iterator[str]:
    for rank in Rank:
        squares = RANKS[seat, rank]
        figures = [view.figures[square] for square in squares if square in view.figures]
        if figures or not view.nations[seat].defeated:
            held = "" if figures else " empty."
            yield f"{player(seat)}'s {rank.label}, {squares[0]} to {squares[-1]}:{held}"
            yield from (_figure(view, figure, seat) for figure in figures)


def _figure(view: ConquestFacts, figure: Figure, ground: Seat) -> str:
    stats = figure.stats
    invader = "" if figure.owner == ground else f"{player(figure.owner)}'s invading "
    facts = [f"{figure.square}: {invader}{figure.name}", str(figure.category), str(stats)]
    facts += stats.traits
    if figure.bonus:
        facts.append(f"with {figure.bonus} for a round")
    if guard := positions.guard_of(view.figures, figure):
        facts.append(f"guarded by {guard}")
    if figure.pinned:
        facts.append("pinned")
    elif figure.owner == view.active and figure.moves_left < stats.move:
        facts.append(f"{count(figure.moves_left, 'step')} left")
    return ", ".join(facts) + "."


def standings(view: ConquestFacts) -> list[str]:
    return [f"{player(nation.seat)}: {_standing(view, nation)}" for nation in view.nations]


def _standing(view: ConquestFacts, nation: NationView) -> str:
    if nation.defeated:
        return "defeated"
    own = [each for each in view.figures.values() if each.owner == nation.seat]
    facts = [
        nation.theme or "no theme",
        f"{len(nation.center)} Population",
        count(sum(each.stats.move > 0 for each in own), "mobile unit"),
        count(len(nation.cabinet), "Advisor"),
    ]
    if nation.plots:
        facts.append(count(nation.plots, "Black Op"))
    if ground := view.ground_lost(nation.seat):
        measure = "square" if view.house.occupy_every_square else "column"
        facts.append(f"invaded in {count(ground, measure)}")
    if nation.unarmed:
        facts.append(army_warning(view, nation.seat).lower())
    if nation.leaderless:
        facts.append("no leader")
    return ", ".join(facts)


def army_warning(view: ConquestFacts, seat: Seat) -> str:
    """What a nation that is `unarmed` has to do."""
    some = any(each.owner == seat and each.stats.move for each in view.figures.values())
    return "Must reinforce the army" if some else "Must field an army"


def holdings(view: ConquestFacts) -> list[str]:
    hand = [
        f"{card.name}, {view.cards[card.name].type_line}: {_holding(view, card)}"
        for card in view.hand
    ]
    plots = [f"{card.name}, face down: {_holding(view, card)}" for card in view.plots]
    return hand + plots


def _holding(view: ConquestFacts, card: Held) -> str:
    line = summary_of(view, card.name)
    if card.stats and card.stats.traits:
        line += f" In play: {', '.join(card.stats.traits)}."
    return f"{line} ({card.obstacle})" if card.obstacle else line


def summary_of(view: ConquestFacts, name: str) -> str:
    """One line on a card: its numbers, as they stand if the viewer holds it, and its text."""
    card = view.cards[name]
    figures = card.figures
    held = next((each for each in view.hand if each.name == name), None)
    if held and held.stats and held.cost:
        figures = f"Cost {held.cost}, {held.stats}"
    elif held and held.cost:
        figures = f"Cost {held.cost}"
    return " ".join([f"{figures}.", *card.text])


def pending(view: ConquestFacts) -> list[str]:
    lines = []
    aimed_at: set[str] = set()
    for shot in view.declared:
        attacker, defender = view.figures[shot.unit], view.target_of(shot.unit, shot.target)
        again = ", if it still stands" if shot.target in aimed_at - {CENTER} else ""
        odds = odds_of(view, shot.unit, shot.target)
        lines.append(f"{attacker} will attack {defender}{again}: {odds}.")
        aimed_at.add(shot.target)
    return lines


def odds_of(view: ConquestFacts, unit: Square, target: str) -> str:
    attacker, defender = view.figures[unit], view.target_of(unit, target)
    outcome = "capture" if attacker.can_capture(defender) else "kill"
    odds = f"{percent(chance_to_succeed(attacker, defender))} to {outcome}"
    if ambushes(attacker, defender):
        odds += f", {percent(chance_to_kill(defender, attacker))} to die first to its ambush"
    if Keyword.ONE_SHOT in attacker.stats.keywords:
        odds += f", and {attacker.name} is destroyed by firing"
    elif strikes_back(attacker, defender):
        odds += f", {percent(chance_to_kill(defender, attacker))} to die to its counter-strike"
    return "; ".join([odds, *_side_effects(view, attacker, defender)])


def _side_effects(view: ConquestFacts, attacker: Figure, defender: Figure) -> Iterator[str]:
    keywords = attacker.stats.keywords
    fires = 1 - chance_to_kill(defender, attacker) if ambushes(attacker, defender) else 1
    for each in positions.blasted(view.figures, attacker, defender):
        chance = fires * chance_to_kill(positions.blast_of(attacker), each)
        yield f"blasts {each}, {percent(chance)}"
    if Keyword.PIN in keywords and defender.stats.move:
        yield "pins it if it survives"
    if Keyword.PUSH in keywords and (square := positions.pushed_to(view.figures, defender)):
        yield f"pushes it to {square} if it survives"


def mine_warning(view: ConquestFacts, unit: Figure, square: Square) -> str:
    """The end of a line about a square. The odds are of the unit's numbers there."""
    if not (mines := positions.mines_under(view.figures, unit, square)):
        return ""
    modifiers = [view.modifiers_of(nation.seat) for nation in view.nations]
    chance = chance_to_kill(mines, moved(unit, square, modifiers))
    return f", mined: {percent(chance)} to be destroyed as the turn ends"


def mined(view: ConquestFacts) -> list[str]:
    """A line for each unit of the player in turn that stands on mines."""
    units = (each for each in view.figures.values() if each.owner == view.active)
    warnings = ((each, mine_warning(view, each, each.square)) for each in units)
    return [f"{unit}{warning}." for unit, warning in warnings if warning]
