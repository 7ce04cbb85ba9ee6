"""What a side can bring to a roll, and what a plan makes of it. Views have all that is needed."""

from collections.abc import Iterable, Iterator, Sequence

from games.conan.components import RollCard, Strategy, TableCard
from games.conan.components.effects import Occasion
from games.conan.model import odds
from games.conan.model.board import Board
from games.conan.model.dice import ContestKind, Matchup
from games.conan.model.state import Hand
from games.engine import Seat
from games.engine.wording import percent, series

SORCERY = "sorcery"
WORTHWHILE = 0.04
"""The least that a card must add to the chance of a roll for a plan to play it."""
WORTH_A_REROLL = 0.15
"""The least chance of turning a roll that a plan will pay for."""
HOPELESS = 0.3
"""A plan that retreats does so when its chance of winning the fight is below this."""


def suited(board: Board, matchup: Matchup, seat: Seat, names: Iterable[str]) -> list[str]:
    """Those of these cards that do something in this roll."""
    box, ground, found = board.box, set(odds.terrains(board, matchup)), []
    region = board[matchup.province].region if matchup.strife is ContestKind.INTRIGUE else None
    for name in names:
        if strategy := box.strategy.get(name):
            suits = region in strategy.regions or not ground.isdisjoint(strategy.terrains)
        else:
            card = box.cards.get(name)
            suits = isinstance(card, RollCard) and _occurs(board, matchup, seat, card.when)
        if suits:
            found.append(name)
    return found


def unsuited(board: Board, matchup: Matchup, seat: Seat, name: str) -> str | None:
    """Why a card does nothing in this roll, if that is so."""
    if suited(board, matchup, seat, [name]):
        return None
    card = board.box.catalogue()[name]
    if isinstance(card, RollCard):
        return f"{name} is for {card.when.text}."
    if not isinstance(card, Strategy):
        return f"{name} is an event, which takes a Court action."
    if matchup.strife is ContestKind.INTRIGUE:
        return f"{name} helps an intrigue only in the {series(card.regions, 'or')} region."
    return f"{name} helps an army only on {series(card.terrains, 'or')}."


def _occurs(board: Board, matchup: Matchup, seat: Seat, when: Occasion) -> bool:
    kinds = ("any", matchup.strife, matchup.strife.sphere, "forced-march" if matchup.forced else "")
    return (
        when.contest in kinds
        and not (when.defending and seat == matchup.attacker)
        and (when.terrain is None or when.terrain in odds.terrains(board, matchup))
    )


def at_hand(board: Board, seat: Seat, hand: Hand) -> list[str]:
    """The cards that a side could still commit to some roll, a copy each."""
    cards = board.box.cards
    held = [name for name in hand.kingdom if type(cards[name]) is not TableCard]
    spare = [*hand.strategy, *board.realms[seat].ready, *held]
    for name in hand.committed:
        spare.remove(name)
    return spare


def has_strategy(board: Board, cards: Sequence[str]) -> bool:
    return not board.box.strategy.keys().isdisjoint(cards)


def chance_with(board: Board, matchup: Matchup, seat: Seat, cards: Sequence[str]) -> float:
    """A side's chance in the roll, if it plays these cards and the other side plays none."""
    return odds.for_side(matchup, seat, odds.roll_chance(board, matchup, {seat: cards}))


def best_cards(board: Board, matchup: Matchup, seat: Seat, hand: Hand) -> tuple[str, ...]:
    """What is committed already, every card that reacts, and each other that earns its place."""
    box, chosen = board.box, hand.committed
    spare = suited(board, matchup, seat, at_hand(board, seat, hand))
    # Of two strategy cards that help alike, the one that bids less is played.
    spare.sort(key=lambda name: box.strategy[name].bid if name in box.strategy else 0)
    chance = chance_with(board, matchup, seat, chosen) if spare else 0
    while spare:
        if has_strategy(board, chosen):
            spare = [name for name in spare if name not in box.strategy]
        chances = {name: chance_with(board, matchup, seat, (*chosen, name)) for name in spare}
        best = max(chances, key=chances.__getitem__, default=None)
        if best is None or chances[best] - chance < WORTHWHILE:
            break
        chosen, chance = (*chosen, best), chances[best]
        spare.remove(best)
    kept = map(box.cards.get, spare)
    return (*chosen, *(card.name for card in kept if isinstance(card, RollCard) and card.reacts))


def prospects(board: Board, matchup: Matchup, seat: Seat, hand: Hand) -> str:
    """The odds of a contest that a player is thinking of starting."""
    plain = chance_with(board, matchup, seat, ())
    best = chance_with(board, matchup, seat, best_cards(board, matchup, seat, hand))
    text = f"{percent(plain)} to win the roll"
    if best > plain:
        text += f", {percent(best)} with your cards"
    if matchup.strife.is_fight:
        text += f"; {percent(odds.fight_chance(board, matchup))} to win the {matchup.strife}"
    return text


def payments(board: Board, seat: Seat) -> Iterator[str]:
    """What a player could pay for a reroll with, the cheapest first."""
    for artifact in board.artifacts_of(seat):
        if board.rerolls_used.get(artifact.name, 0) < artifact.rerolls:
            yield artifact.name
    for expansion in board.expansions:
        yield from (each for each in expansion.payments if expansion.can_pay(seat, each))
    if board.realms[seat].sorcery:
        yield SORCERY


def reroll_chance(board: Board, seat: Seat) -> float:
    """The chance that rolling again would turn a loss into a win. It is nil for the winner."""
    contest = board.contest
    if not contest or not contest.roll or contest.roll.loser.seat != seat:
        return 0
    attacking = seat == contest.attacker
    chance = contest.roll.chance_on_reroll(of_attack=attacking)
    return chance if attacking else 1 - chance


def refuges(board: Board, seat: Seat) -> list[str]:
    """Where a side of a fight, or an evicted army, could retreat to, the roomiest first."""
    if province := board.turn.evicted:
        roomy = [each for each in havens(board, seat, province) if board.room(seat, each)]
        return (roomy or [board.realms[seat].home]) if board.units(seat, province) else []
    contest = board.contest
    if not contest or not contest.strife.is_fight:
        return []
    if seat == contest.attacker:
        return [contest.origin] if contest.origin else []
    return havens(board, seat, contest.province) if contest.strife is ContestKind.BATTLE else []


def havens(board: Board, seat: Seat, province: str) -> list[str]:
    """A player's provinces beside this one, the roomiest first."""
    friendly = [each for each in board[province].adjacent if board.holder(each) == seat]
    return sorted(friendly, key=lambda each: -board.room(seat, each))
