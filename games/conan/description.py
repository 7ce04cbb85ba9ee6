"""The whole board in sentences, for someone who cannot see the picture."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from games.conan import odds
from games.conan.board import Board
from games.conan.components import Category, Piece, Region
from games.conan.objectives import achievers
from games.conan.records import Contest
from games.conan.rolls import Pool
from games.engine import Seat, player
from games.engine.wording import count, percent, series, tally

if TYPE_CHECKING:
    from games.conan.view import ConanView


def describe(view: "ConanView") -> Iterator[str]:
    board = view.board
    yield from _adventure(board)
    yield f"Fate dice left: {tally(face.label for face in board.fate) or 'none'}."
    for name in board.objectives:
        objective = board.box.objectives[name]
        met = series(map(player, achievers(board, name))) or "nobody"
        yield f"Objective, for {objective.figures}: {objective.goal}. Met by {met}."
    for seat in range(len(board.realms)):
        yield _kingdom(view, seat)
    if absent := [region for region in Region if region not in board.regions]:
        yield f"Regions out of play: {series(absent)}."
    for name in sorted(board.box.provinces, key=lambda each: board[each].region):
        if board.in_play(name) or any(_occupants(board, name)):
            yield province_line(board, name)
    yield f"The strategy deck has {count(view.strategy_deck, 'card')}."
    if roll := board.last_roll:
        yield f"Latest roll: {roll.title}, won {roll.score} by {roll.winner.roller}."


def province_line(board: Board, name: str) -> str:
    province = board[name]
    traits = [province.region.value]
    if not province.is_home:
        traits += [f"rating {province.rating}", f"track {' then '.join(province.track)}"]
    if province.savage:
        traits.append("savage")
    if province.sea:
        traits.append("coastal")
    facts = "; ".join([control(board, name), *_occupants(board, name)])
    return f"{name} ({', '.join(traits)}): {facts}. Borders {series(province.adjacent)}."


def control(board: Board, province: str) -> str:
    holder = board.holder(province)
    if holder is None:
        return "neutral" if board.in_play(province) else "out of play"
    return f"{player(holder)}'s {board.marker(province) or 'home'}"


def under_way(view: "ConanView") -> Iterator[str]:
    """The contest that is being fought, and whatever the viewer has drafted."""
    board, hand = view.board, view.hand
    if board.contest and not board.contest.forced:
        yield from _contest(board, board.contest)
    if hand.committed:
        yield f"You have committed {tally(hand.committed)}."
    if board.auction:
        yield f"Sealed bids are being made for {board.auction.prize}."
    if hand.offer:
        card = f" and {hand.offer.card}" if hand.offer.card else ""
        yield f"You have bid your {hand.offer.token} token{card}."
    if hand.edicts:
        edicts = (f"{each.measure} in {each.province}" for each in hand.edicts)
        yield f"You have decreed: {tally(edicts)}."


def _contest(board: Board, contest: Contest) -> Iterator[str]:
    if roll := contest.roll:
        yield f"{roll.title}: {roll.winner.roller} leads {roll.score}."
        return
    matchup = odds.coming(board)
    attack, defence = odds.pools(board, matchup)
    defender = "the defence" if contest.defender is None else player(contest.defender)
    yield (
        f"{contest.title}: {player(contest.attacker)} has {_pool(attack)} and {defender} has "
        f"{_pool(defence)}. Before cards, the attack wins the roll "
        f"{percent(odds.roll_chance(board, matchup))} of the time."
    )
    for seat in contest.carded:
        yield f"{player(seat)} is playing a strategy card."


def _pool(pool: Pool) -> str:
    reasons = "; ".join([pool.basis, *map(str, pool.edges)])
    return f"{count(pool.dice, 'die', 'dice')} ({reasons})"


def _adventure(board: Board) -> Iterator[str]:
    yield (
        f"Age {board.age} of {board.ages}, adventure {board.adventure_of_age} of "
        f"{board.box.ages.adventures}: {board.quest.card}."
    )
    leader = "nobody" if board.conan_player is None else player(board.conan_player)
    way = board.box.distance(board.conan, board.destination)
    goal = f"{count(way, 'province')} from {board.destination}," if way else "which is"
    yield f"Conan, led by {leader}, is in {board.conan}, {goal} his destination."
    yield f"Adventure track, next first: {series(board.quest.track) or 'empty'}."


def _kingdom(view: "ConanView", seat: Seat) -> str:
    board, backs = view.board, view.backs[seat]
    realm = board.realms[seat]
    if realm.fallen:
        return f"{player(seat)}, of {realm.home}, is out of the game."
    owned = (Piece.UNIT, Piece.EMISSARY, Piece.FORT, Piece.TOWER)
    totals = [f"{each} {board.total(realm.tokens, each)}" for each in Category]
    if backs.tokens:
        totals.append(f"{backs.tokens} face down")
    lists = {
        "Hand": [count(backs.kingdom, "kingdom card"), count(backs.strategy, "strategy card")],
        "Ready": realm.ready,
        "Exhausted": realm.exhausted,
        "Holds": [artifact.name for artifact in board.artifacts_of(seat)],
        "Adventure tokens": totals,
        "Bid tokens": list(map(str, realm.bid_tokens)),
        "In reserve": [piece.times(board.reserve(seat, piece)) for piece in owned],
        "Also": [fact for each in board.expansions for fact in each.standing(board, seat)],
    }
    means = (
        f"{player(seat)} rules {realm.home}, with {count(realm.points, 'empire point')}, "
        f"{realm.gold} gold, {realm.sorcery} sorcery and {count(realm.crom, 'Crom token')}."
    )
    return " ".join([means, *(f"{what}: {series(it)}." for what, it in lists.items() if it)])


def _occupants(board: Board, province: str) -> Iterator[str]:
    for seat, realm in enumerate(board.realms):
        present = [
            piece.times(number)
            for piece in (Piece.UNIT, Piece.EMISSARY)
            if (number := realm.pieces(piece).get(province))
        ]
        if present:
            yield f"{player(seat)} has {series(present)}"
    if (campaigner := board.campaigner(province)) is not None:
        step, steps = board.progress.get(province, 0) + 1, len(board[province].track)
        yield f"{player(campaigner)} is on campaign, at step {step} of {steps}"
    if raiders := board.raiders.get(province):
        yield count(raiders, "raider")
    if board.conan == province:
        yield "Conan is here"
    for expansion in board.expansions:
        yield from expansion.sights(board, province)
