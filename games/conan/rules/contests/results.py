"""What a roll wins and loses, in each kind of contest.

Each function leaves `board.contest` as the contest that is to be rolled next, or as None.
"""

from games.conan import events
from games.conan.components import Marker, Piece, RollCard
from games.conan.components.effects import FreeMarch, SaveUnit
from games.conan.model.board import add
from games.conan.model.dice import ContestKind
from games.conan.model.records import Contest, Holding
from games.conan.model.state import ConanPlay, ConanState, Plan
from games.conan.rules.contests import roll
from games.conan.rules.pieces import PlaceMarker
from games.engine import Seat


def settle(play: ConanPlay, contest: Contest, *, won: bool) -> None:
    if contest.strife is ContestKind.INTRIGUE:
        _settle_intrigue(play, contest, won)
    elif contest.strife is ContestKind.CAMPAIGN:
        _settle_campaign(play, contest, won)
    elif won:
        if _wear_down_defence(play, contest):
            _end_fight(play, contest, contest.attacker)
    else:
        _lose_unit(play, contest.attacker, contest.province)
        if not play.state.board.units(contest.attacker, contest.province):
            _end_fight(play, contest, contest.defender)


def retreat(play: ConanPlay, seat: Seat, refuge: str) -> None:
    """Leave a fight to the other side. Units that the refuge has no room for are lost."""
    board = play.state.board
    contest = board.contest
    assert contest
    army = board.units(seat, contest.province)
    sheltered = min(army, board.room(seat, refuge))
    board.add_units(seat, contest.province, -army)
    board.add_units(seat, refuge, sheltered)
    if army > sheltered:
        play.tell(events.LostUnits(seat, contest.province, army - sheltered, sheltered))
    play.tell(events.Retreated(seat, contest.province, refuge, sheltered))
    _end_fight(play, contest, contest.defender if seat == contest.attacker else contest.attacker)


def close(state: ConanState) -> None:
    """End the contest. Plans lapse, and cards that were never shown are kept."""
    state.board.contest = None
    for hand in state.hands:
        hand.committed, hand.plan = (), Plan.ONCE


def _lose_unit(play: ConanPlay, seat: Seat, province: str) -> None:
    board = play.state.board
    if card := roll.armed(play.state, seat, SaveUnit):
        roll.set_off(play, seat, card)
    else:
        board.add_units(seat, province, -1)
        play.tell(events.LostUnits(seat, province, 1, board.units(seat, province)))


def _settle_campaign(play: ConanPlay, contest: Contest, won: bool) -> None:
    board, seat = play.state.board, contest.attacker
    province = board[contest.province]
    if not won:
        _lose_unit(play, seat, province.name)
    elif (steps := board.progress.get(province.name, 0) + 1) < len(province.track):
        board.progress[province.name] = steps
        play.tell(events.Advanced(seat, province.name, steps, len(province.track)))
    else:
        close(play.state)
        board.progress.pop(province.name, None)
        board.add_units(seat, province.name, -1)
        board.realms[seat].points += province.rating
        play.tell(events.Subjugated(seat, province.name, province.rating))
        play.then(PlaceMarker(seat, Piece.FORT, province.name))
        return
    close(play.state)
    _offer_forced_march(play.state, seat, province.name)


def _offer_forced_march(state: ConanState, seat: Seat, province: str) -> None:
    """A last unit is asked too, if for all that others know a card could pay for its march."""
    units = state.board.units(seat, province)
    if units > 1 or (units == 1 and _might_march_free(state, seat)):
        state.board.contest = Contest(ContestKind.CAMPAIGN, province, seat, None, forced=True)


def _might_march_free(state: ConanState, seat: Seat) -> bool:
    box, realm = state.board.box, state.board.realms[seat]
    deck = box.kingdoms[realm.kingdom].deck if state.hands[seat].kingdom else {}
    unseen = [name for name, copies in deck.items() if copies > realm.discards.count(name)]
    cards = (box.cards[name] for name in (*unseen, *realm.ready))
    return any(isinstance(card, RollCard) and card.effect(FreeMarch) for card in cards)


def _wear_down_defence(play: ConanPlay, contest: Contest) -> bool:
    """Take a unit or, with none left, the marker. Return whether the defence is gone."""
    board, province, seat = play.state.board, contest.province, contest.defender
    if seat is None:
        for expansion in board.expansions:
            expansion.garrison_loses(play, province, contest.attacker)
        return board.garrison(province) is None
    if board.units(seat, province):
        _lose_unit(play, seat, province)
        return contest.strife is ContestKind.BATTLE and not board.units(seat, province)
    marker = board.holdings.pop(province).marker
    play.tell(events.LostMarker(seat, province, marker))
    if marker is Marker.CITY:
        board.holdings[province] = Holding(seat, Marker.FORT)
    return marker is not Marker.CITY


def _end_fight(play: ConanPlay, contest: Contest, winner: Seat | None) -> None:
    board = play.state.board
    close(play.state)
    if winner is not None:
        crom = board.crom_at_stake(contest.province, contest.defender)
        board.realms[winner].crom += crom
        play.tell(events.Prevailed(winner, contest.strife, contest.province, crom))
    if winner == contest.attacker:
        _offer_forced_march(play.state, contest.attacker, contest.province)


def _settle_intrigue(play: ConanPlay, contest: Contest, won: bool) -> None:
    board, seat, province = play.state.board, contest.attacker, contest.province
    close(play.state)
    add(board.realms[seat].emissaries, province, -1)
    if not won:
        play.tell(events.Intrigued(seat, province, "failure"))
        return
    gold = board[province].rating
    board.realms[seat].gold += gold
    if contest.defender is None:
        play.tell(events.Intrigued(seat, province, "alliance", gold))
        play.then(PlaceMarker(seat, Piece.TOWER, province))
    else:
        del board.holdings[province]
        play.tell(events.Intrigued(seat, province, "breach", gold))
        play.tell(events.LostMarker(contest.defender, province, Marker.TOWER))
        board.turn.evicted = province


def evacuate(play: ConanPlay, seat: Seat, province: str, refuge: str) -> None:
    """As many units of a broken alliance as fit go to one refuge. None is lost."""
    board = play.state.board
    units = min(board.units(seat, province), board.room(seat, refuge))
    board.move_units(seat, province, refuge, units)
    play.tell(events.Retreated(seat, province, refuge, units))
