"""Carries out one effect of a card."""

from typing import assert_never

from games.adversaries.cards import Currency
from games.adversaries.cards import effects as fx
from games.adversaries.events.cards import Affected, Discarded, Razed, Recovered, Summoned, Wrecked
from games.adversaries.model.active_abilities import Source
from games.adversaries.model.board import Minion
from games.adversaries.model.state import AdversariesPlay
from games.adversaries.model.targeting import affected_by, side_of
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import money, piles
from games.engine import Seat
from games.engine.wording import tally


def carry_out(play: AdversariesPlay, effect: fx.Effect, source: Source) -> list[Minion]:
    """Return the minions that it destroys, which are for the caller to discard."""
    if not fx.is_on_minions(effect):
        _on_players(play, effect, source)
        return []
    board = play.state.board
    it = source.minion.place if source.minion and board.has(source.minion) else None
    if effect.whom is fx.Whom.IT or effect.whom.chosen:
        among = [it] if it else []
    else:
        among = side_of(effect, source.seat, board)
    if not among:
        return []
    figures = affected_by(
        effect, source.seat, it, figures_on(play.state.cards, board, among).values()
    )
    minions = [board.minions[figure.place] for figure in figures]
    for minion in minions:
        change = _on_minion(play, effect, minion)
        hostile = minion.seat != source.seat
        play.tell(Affected(minion.seat, str(minion), change, source.name, hostile))
    return minions if type(effect) is fx.Destroy else []


def _on_minion(play: AdversariesPlay, effect: fx.MinionEffect, minion: Minion) -> str:
    """Return what befell it, for the log."""
    match effect.do:
        case "damage":
            minion.damage += effect.amount
            return f"takes {effect.amount} damage"
        case "destroy":
            return "is struck down"
        case "banish":
            return _banish(play, minion)
        case "sever":
            parts = [graft.card for graft in minion.grafts]
            piles.discard(play.state, minion.seat, parts)
            minion.grafts, minion.replaced = (), ()
            return f"loses the parts of {tally(parts)}"
        case "expend":
            minion.expended = True
            return "is expended"
        case "ready":
            minion.expended = False
            return "is unexpended"
        case "boost":
            minion.boost += effect.amount
            return f"has {effect.amount:+d} strength this turn"
        case "grow":
            minion.growth += effect.amount
            return f"has {effect.amount:+d} strength for good"
    assert_never(effect)


def _on_players(play: AdversariesPlay, effect: fx.PlayerEffect, source: Source) -> None:
    state, seat, board = play.state, source.seat, play.state.board
    match effect.do:
        case "gain":
            money.gain(play, seat, {effect.currency: effect.amount}, source.name)
        case "lose":
            money.lose(play, seat, effect.amount, source.name)
        case "give":
            for rival in state.rivals_of(seat):
                money.gain(play, rival, {Currency.COLOURLESS: effect.amount}, source.name)
        case "steal":
            richest = max(state.rivals_of(seat), key=lambda rival: board.camps[rival].purse.total())
            money.steal(play, seat, richest, effect.amount, source.name)
        case "draw":
            piles.draw(play, seat, effect.amount)
        case "discard":
            for rival in state.rivals_of(seat):
                _discard_at_random(play, rival, source)
        case "recover":
            _recover(play, source)
        case "summon":
            _summon(play, effect, source)
        case "wreck":
            for rival in state.rivals_of(seat):
                _wreck(play, rival, source)
        case "raze":
            _raze(play, effect.token, source)
        case _:
            assert_never(effect)


def _summon(play: AdversariesPlay, effect: fx.Summon, source: Source) -> None:
    board = play.state.board
    board.note(source.seat, play.state.cards[effect.token])
    for _ in range(effect.amount):
        if play.state.has_room(source.seat):
            _minion, introduction = board.introduce(source.seat, effect.token)
            play.tell(Summoned(source.seat, introduction, source.name))


def _banish(play: AdversariesPlay, minion: Minion) -> str:
    state = play.state
    del state.board.minions[minion.place]
    piles.discard(state, minion.seat, minion.attachments)
    if state.cards.is_token(minion.card):
        return "vanishes"
    state.piles[minion.seat].take_back(minion.card)
    return "returns to hand, and all on it is lost" if minion.attachments else "returns to hand"


def _discard_at_random(play: AdversariesPlay, seat: Seat, source: Source) -> None:
    if hand := play.state.piles[seat].hand:
        index = play.dice.draw(len(hand))
        name = hand[index]
        play.state.piles[seat].give_up(name, index)
        piles.discard(play.state, seat, [name])
        play.tell(Discarded(seat, name, source.name))


def _recover(play: AdversariesPlay, source: Source) -> None:
    state = play.state
    camp = state.board.camps[source.seat]
    pile = list(camp.discard)
    if minions := [index for index, name in enumerate(pile) if state.cards.is_minion(name)]:
        name = pile.pop(minions[-1])
        camp.discard = tuple(pile)
        state.piles[source.seat].take_back(name)
        play.tell(Recovered(source.seat, name, source.name))


def _raze(play: AdversariesPlay, token: str, source: Source) -> None:
    """Nobody captures it, so nothing is set off by its loss."""
    site = source.site
    assert site
    play.tell(Razed(str(site), site.holder, site.enhancer, token, source.name))
    if site.holder is not None and site.enhancer:
        piles.discard(play.state, site.holder, [site.enhancer])
    site.card, site.holder, site.enhancer, site.damage = token, None, None, 0


def _wreck(play: AdversariesPlay, seat: Seat, source: Source) -> None:
    board = play.state.board
    wrecked, board.camps[seat].devices = board.camps[seat].devices, ()
    for minion in board.minions_of(seat):
        wrecked, minion.devices = wrecked + minion.devices, ()
    for site in board.sites_of(seat):
        if site.enhancer:
            wrecked, site.enhancer = (*wrecked, site.enhancer), None
    if wrecked:
        piles.discard(play.state, seat, wrecked)
        play.tell(Wrecked(seat, wrecked, source.name))
