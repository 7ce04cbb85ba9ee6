"""A view in words: the whole board for someone without its picture, and the shorter lines."""

from collections.abc import Iterator

from games.conan.components import Category, Piece, Region
from games.conan.model import odds
from games.conan.model.board import Board
from games.conan.model.dice import Pool, RolledContest, Throw
from games.conan.model.objectives import achievers
from games.conan.model.records import Contest
from games.conan.model.state import Edict, Measure, Plan
from games.conan.view.model import ConanFacts
from games.engine import Seat, player
from games.engine.wording import count, percent, series, tally

_EDICTS = {
    Measure.REPEL: "repel the raiders in {}",
    Measure.CITY: "found a city in {}",
    Measure.UNIT: "buy a unit in {}",
    Measure.EMISSARY: "buy an emissary",
    Measure.KINGDOM_CARD: "buy a kingdom card",
    Measure.STRATEGY_CARD: "buy a strategy card",
}


def describe(view: ConanFacts) -> Iterator[str]:
    board = view.board
    yield from _adventure(board)
    yield from _turn(view)
    yield from _publicly_under_way(board)
    yield f"Fate dice left: {tally(face.label for face in board.fate) or 'none'}."
    if board.fate_spent:
        yield f"Fate dice taken: {tally(face.label for face in board.fate_spent)}."
    for name in board.objectives:
        objective = board.box.objectives[name]
        met = series(map(player, achievers(board, name))) or "nobody"
        yield f"Objective: {name}, for {objective.figures}. {objective.goal}. Met by {met}."
    for seat in range(len(board.realms)):
        yield _kingdom(view, seat)
    if absent := [region for region in Region if region not in board.regions]:
        yield f"Regions out of play: {series(absent)}."
    for name in sorted(board.box.provinces, key=lambda each: board[each].region):
        yield province_line(board, name)
    yield f"The strategy deck has {count(view.strategy_deck, 'card')}."
    if board.discards:
        yield f"Strategy cards discarded: {tally(sorted(board.discards))}."
    yield from map(_rolled_contest, view.contests)
    if roll := board.last_roll:
        throws = "; ".join(map(_throw, (roll.attack, roll.defence)))
        yield f"Latest roll: {roll.title}, {roll.score} to {roll.winner.roller}. {throws}."
        ground = (
            f"It was on {roll.terrain}{', the last step' * roll.last_step}. "
            if roll.terrain
            else ""
        )
        yield f"{ground}Ties went to the {'attacker' if roll.attacker_wins_ties else 'defender'}."


def province_line(board: Board, name: str) -> str:
    province = board[name]
    traits = [province.region.value]
    if not province.is_home and board.in_play(name):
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


def under_way(view: ConanFacts) -> Iterator[str]:
    """The contest that is being fought, and whatever the viewer has drafted."""
    board, hand = view.board, view.hand
    yield from _publicly_under_way(board)
    if hand.committed:
        yield f"You have committed {tally(hand.committed)}."
    if hand.offer:
        card = f" and {hand.offer.card}" if hand.offer.card else ""
        yield f"You have bid your {hand.offer.token} token{card}."
    if board.contest and hand.plan is not Plan.ONCE:
        yield f"Your plan is {hand.plan}."
    if hand.bonus:
        yield f"You are to keep or trade the bonus token {hand.bonus}."
    if hand.edicts:
        yield f"You have decreed: {tally(map(_edict, hand.edicts))}."


def _edict(edict: Edict) -> str:
    if edict.free:
        return f"send a free unit to {edict.province}"
    return _EDICTS[edict.measure].format(edict.province)


def _publicly_under_way(board: Board) -> Iterator[str]:
    """What everyone knows to be under way."""
    if board.contest:
        yield from _contest(board, board.contest)
    if board.turn.evicted:
        yield f"The alliance of {board.turn.evicted} is broken, and the army there must leave."
    if board.auction:
        favour = "" if board.auction.favours else " Conan's Favour does not count."
        yield f"Sealed bids are being made for {board.auction.prize}.{favour}"
    if board.sitting:
        occasion = "final scoring" if board.sitting.final else "the age change"
        yield f"Secret decrees are being drafted for {occasion}."
    if board.pretender is not None:
        yield f"{player(board.pretender)} may try to crown Conan."


def _turn(view: ConanFacts) -> Iterator[str]:
    board, turn = view.board, view.board.turn
    yield f"Order of play: {series(player(seat) for seat in view.order if seat in board.seats)}."
    if board.king is not None:
        yield f"{player(board.king)} has crowned Conan."
    if view.result or not turn.number:
        return
    if board.auction or board.sitting:
        yield f"The last turn was {player(turn.seat)}'s."
        return
    action = f", with the {turn.deed.title()} action" if turn.deed else ""
    yield f"It is {player(turn.seat)}'s turn{action}."
    if turn.die:
        yield f"The die taken shows {turn.die.label}."
    if turn.moves > 0:
        yield f"{count(turn.moves, 'move')} made, to {tally(turn.moved) or 'nowhere'}."
    if (levy := turn.levy) and not board.contest:
        where = " at home" if levy.at_home else ", each in another province" if levy.spread else ""
        placed = f" Placed so far in {tally(levy.placed)}." if levy.placed else ""
        yield f"Still to recruit: {levy.piece.times(levy.left)}{where}.{placed}"
    if removal := turn.removal:
        purpose = f", for {removal.needed_in}" if removal.needed_in else ""
        yield f"Still to remove: {removal.piece.times(removal.left)}{purpose}."
    if turn.token:
        yield f"{player(turn.seat)} is to keep or trade {turn.token}."


def _rolled_contest(contest: RolledContest) -> str:
    roll = contest.last
    sides = f"{roll.attack.roller} against {roll.defence.roller}"
    return f"Recent {roll.strife} in {roll.province}: {sides}, {', then '.join(contest.scores)}."


def _throw(throw: Throw) -> str:
    faces = tally(face.label for face in throw.faces)
    return f"{throw.roller} rolled {faces} on {_pool(throw.pool)}"


def _contest(board: Board, contest: Contest) -> Iterator[str]:
    if contest.forced:
        yield f"{player(contest.attacker)} may force a march in {contest.province}."
        return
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
    if contest.rolls:
        yield f"It has had {count(contest.rolls, 'roll')}."
    if contest.origin:
        yield f"The attack came from {contest.origin}."
    for seat in contest.planned:
        yield f"{player(seat)} has given a plan."
    for seat in contest.carded:
        yield f"{player(seat)} is playing a strategy card."


def _pool(pool: Pool) -> str:
    doubling = ["Hit + Conan counts twice" for edge in pool.edges if edge.doubles]
    reasons = "; ".join([pool.basis, *map(str, pool.edges), *doubling[:1]])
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


def _kingdom(view: ConanFacts, seat: Seat) -> str:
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
        "Deck": [count(backs.deck, "card")],
        "Discarded": [tally(realm.discards)] if realm.discards else [],
        "Ready": realm.ready,
        "Exhausted": realm.exhausted,
        "Holds": [_artifact(board, artifact.name) for artifact in board.artifacts_of(seat)],
        "Adventure tokens": totals,
        "Bid tokens": list(map(str, realm.bid_tokens)),
        "In reserve": [piece.times(board.reserve(seat, piece)) for piece in owned],
        "Also": [fact for each in board.expansions for fact in each.standing(board, seat)],
    }
    summary = (
        f"{player(seat)} rules {realm.home}, with {count(realm.points, 'empire point')}, "
        f"{realm.gold} gold, {realm.sorcery} sorcery and {count(realm.crom, 'Crom token')}."
    )
    return " ".join([summary, *(f"{what}: {series(it)}." for what, it in lists.items() if it)])


def _artifact(board: Board, name: str) -> str:
    return f"{name} (used in this adventure)" if name in board.rerolls_used else name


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


def standings(view: ConanFacts) -> list[str]:
    return [f"{player(seat)}: {_standing(view, seat)}" for seat in range(len(view.backs))]


def _standing(view: ConanFacts, seat: Seat) -> str:
    board = view.board
    realm = board.realms[seat]
    if realm.fallen:
        return f"{realm.home}, out of the game"
    facts = [
        realm.home,
        count(realm.points, "empire point"),
        f"{realm.gold} gold",
        f"{realm.sorcery} sorcery",
        count(len(board.marked(seat)), "province"),
        count(view.backs[seat].cards, "card"),
    ]
    if board.conan_player == seat:
        facts.append("leads Conan")
    facts += (artifact.name for artifact in board.artifacts_of(seat))
    facts += (fact for each in board.expansions for fact in each.standing(board, seat))
    return ", ".join(facts)


def holdings(view: ConanFacts) -> list[str]:
    hand = view.hand
    lines = [f"{name}: {summary_of(view, name)}" for name in hand.cards]
    if view.viewer is not None:
        artifacts = [artifact.name for artifact in view.board.artifacts_of(view.viewer)]
        in_front = {"ready": view.own.ready, "exhausted": view.own.exhausted, "held": artifacts}
        for state, names in in_front.items():
            lines += [f"{name}, {state}: {summary_of(view, name)}" for name in names]
    if hand.tokens:
        lines.append(f"Bonus tokens, face down: {tally(hand.tokens)}.")
    return lines


def summary_of(view: ConanFacts, name: str) -> str:
    """One line on a card: its kind or number, and its text."""
    card = view.board.box.catalogue()[name]
    return f"{card.figures or card.type_line}. {card.summary}"
