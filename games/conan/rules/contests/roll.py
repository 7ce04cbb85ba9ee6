"""Showing the cards of a roll, throwing its dice, and the cards that react to them."""

from dataclasses import replace

from games.conan import events
from games.conan.components import RollCard, TableCard
from games.conan.components.effects import ForceReroll, Reaction
from games.conan.model import odds
from games.conan.model.board import add
from games.conan.model.dice import ContestKind, Pool, Roll, Throw
from games.conan.model.records import without
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.engine import Seat


def throw(play: ConanPlay) -> None:
    """All cards come before any dice."""
    board = play.state.board
    contest = board.contest
    assert contest
    matchup, province = odds.coming(board), contest.province
    played = {seat: _show_cards(play, seat) for seat in contest.sides}
    attack, defence = odds.pools(board, matchup, played)
    if contest.forced:
        cost = odds.march_cost(board, matchup, played[contest.attacker])
        board.add_units(contest.attacker, province, -cost)
        play.tell(events.ForcedMarch(contest.attacker, cost))

    def side(seat: Seat | None, pool: Pool) -> Throw:
        garrison = board.garrison(province)
        stranger = garrison.name if garrison else province
        name = stranger if seat is None else board.realms[seat].home
        return Throw(seat, name, pool, pool.roll(play.dice))

    campaigning = contest.strife is ContestKind.CAMPAIGN
    roll = contest.roll = Roll(
        contest.strife,
        province,
        odds.terrains(board, matchup)[0] if campaigning else None,
        side(contest.attacker, attack),
        side(contest.defender, defence),
        odds.attacker_wins_ties(board, matchup),
        board.turn.number,
        last_step=campaigning and board.progress.get(province, 0) + 1 == len(board[province].track),
    )
    board.record(roll)
    play.tell(
        events.Rolled(roll, attack.chance_against(defence, wins_ties=roll.attacker_wins_ties))
    )
    contest.forced, contest.carded = False, ()
    if odds.raiders_defend(board, matchup):
        add(board.raiders, province, -1)
        play.tell(events.RaiderSpent(province))


def reroll(play: ConanPlay, payer: Seat, payment: str, *, attack: bool) -> None:
    """One side throws all its dice again, with the same bonuses."""
    board = play.state.board
    contest = board.contest
    assert contest and contest.roll
    old = contest.roll.attack if attack else contest.roll.defence
    new = replace(old, faces=old.pool.roll(play.dice))
    roll = replace(contest.roll, attack=new) if attack else replace(contest.roll, defence=new)
    contest.roll = board.last_roll = roll
    play.tell(events.Rerolled(payer, payment, new, roll))


def force_reroll(play: ConanPlay, seat: Seat) -> None:
    """A losing side's armed card makes the winner roll again, if that could change anything."""
    board = play.state.board
    contest, realm = board.contest, board.realms[seat]
    assert contest and contest.roll
    card = armed(play.state, seat, ForceReroll)
    effect = card.effect(ForceReroll) if card else None
    if not card or not effect or effect.sorcery > realm.sorcery or contest.roll.loser.seat != seat:
        return
    defending = seat != contest.attacker
    if 0 < contest.roll.chance_on_reroll(of_attack=defending) < 1:
        realm.sorcery -= effect.sorcery
        set_off(play, seat, card)
        reroll(play, seat, f"{effect.sorcery} sorcery", attack=defending)


def armed(state: ConanState, seat: Seat, reaction: type[Reaction]) -> RollCard | None:
    for card in map(state.board.box.cards.get, state.hands[seat].committed):
        if isinstance(card, RollCard) and isinstance(card.effects[0], reaction):
            return card
    return None


def set_off(play: ConanPlay, seat: Seat, card: RollCard) -> None:
    _spend(play.state, seat, card.name)
    play.tell(events.Played(seat, (card.name,)))


def _show_cards(play: ConanPlay, seat: Seat) -> tuple[str, ...]:
    """Spend a side's committed cards, except those that wait for the dice."""
    state = play.state

    def waits(name: str) -> bool:
        card = state.board.box.cards.get(name)
        return isinstance(card, RollCard) and card.reacts

    shown = tuple(name for name in state.hands[seat].committed if not waits(name))
    for name in shown:
        _spend(state, seat, name)
    if shown:
        play.tell(events.Played(seat, shown))
    return shown


def _spend(state: ConanState, seat: Seat, name: str) -> None:
    hand, realm = state.hands[seat], state.board.realms[seat]
    hand.committed = without(hand.committed, name)
    if isinstance(state.board.box.cards.get(name), TableCard):
        realm.ready = without(realm.ready, name)
        realm.exhausted += (name,)
    else:
        supply.discard(state, seat, name)
