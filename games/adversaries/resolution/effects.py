"""Carries out one effect of a card."""

from typing import assert_never

from games.adversaries.cards import Currency
from games.adversaries.cards import effects as fx
from games.adversaries.events.cards import Affected, Discarded, Razed, Recovered, Summoned, Wrecked
from games.adversaries.model.active_abilities import Source
from games.adversaries.model.board import Minion
from games.adversaries.model.state import AdversariesPlay
from games.adversaries.model.targeting import affected_by
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import money, piles
from games.engine import Seat
from games.engine.wording import tally


def carry_out(play: AdversariesPlay, effect: fx.Effect, source: Source) -> list[Minion]:
    """Return the minions that it destroys, which are for the caller to discard."""
    if not isinstance(effect, fx.MinionEffect):
        _on_players(play, effect, source)
        return []
    board = play.state.board
    it = source.minion.place if source.minion and board.has(source.minion) else None
    figures = affected_by(effect, source.seat, it, figures_on(play.state.cards, board).values())
    minions = [board.minions[figure.place] for figure in figures]
    for minion in minions:
        change = _on_minion(play, effect, minion)
        hostile = minion.seat != source.seat
        play.tell(Affected(minion.seat, str(minion), change, source.name, hostile))
    return minions if isinstance(effect, fx.Destroy) else []


def _on_minion(play: AdversariesPlay, effect: fx.MinionEffect, minion: Minion) -> str:
    """Return what befell it, for the log."""
    match effect:
        case fx.Damage(amount=amount):
            minion.damage += amount
            return f"takes {amount} damage"
        case fx.Destroy():
            return "is struck down"
        case fx.Banish():
            return _banish(play, minion)
        case fx.Sever():
            parts = [graft.card for graft in minion.grafts]
            piles.discard(play.state, minion.seat, parts)
            minion.grafts, minion.replaced = (), ()
            return f"loses the parts of {tally(parts)}"
        case fx.Expend():
            minion.expended = True
            return "is expended"
        case fx.Ready():
            minion.expended = False
            return "is unexpended"
        case fx.Boost(amount=amount):
            minion.boost += amount
            return f"has {amount:+d} strength this turn"
        case fx.Grow(amount=amount):
            minion.growth += amount
            return f"has {amount:+d} strength for good"
    assert_never(effect)


def _on_players(play: AdversariesPlay, effect: fx.PlayerEffect, source: Source) -> None:
    seat, board = source.seat, play.state.board
    rivals = play.state.rivals_of(seat)
    match effect:
        case fx.Gain(amount=amount, currency=currency):
            money.gain(play, seat, {currency: amount}, source.name)
        case fx.Lose(amount=amount):
            money.lose(play, seat, amount, source.name)
        case fx.Give(amount=amount):
            for rival in rivals:
                money.gain(play, rival, {Currency.COLOURLESS: amount}, source.name)
        case fx.Steal(amount=amount):
            richest = max(rivals, key=lambda rival: board.camps[rival].purse.total())
            money.steal(play, seat, richest, amount, source.name)
        case fx.Draw(amount=amount):
            piles.draw(play, seat, amount)
        case fx.Discard():
            for rival in rivals:
                _discard_at_random(play, rival, source)
        case fx.Recover():
            _recover(play, source)
        case fx.Summon(token=token, amount=amount):
            for _ in range(amount):
                _minion, introduction = board.introduce(seat, token)
                play.tell(Summoned(seat, introduction, source.name))
        case fx.Wreck():
            for rival in rivals:
                _wreck(play, rival, source)
        case fx.Raze(token=token):
            _raze(play, token, source)
        case _:
            assert_never(effect)


def _banish(play: AdversariesPlay, minion: Minion) -> str:
    state = play.state
    del state.board.minions[minion.place]
    piles.discard(state, minion.seat, minion.attachments)
    if state.cards.is_token(minion.card):
        return "vanishes"
    state.piles[minion.seat].hand.append(minion.card)
    return "returns to hand, and all on it is lost" if minion.attachments else "returns to hand"


def _discard_at_random(play: AdversariesPlay, seat: Seat, source: Source) -> None:
    if hand := play.state.piles[seat].hand:
        name = hand.pop(play.dice.draw(len(hand)))
        piles.discard(play.state, seat, [name])
        play.tell(Discarded(seat, name, source.name))


def _recover(play: AdversariesPlay, source: Source) -> None:
    state = play.state
    camp = state.board.camps[source.seat]
    pile = list(camp.discard)
    if minions := [index for index, name in enumerate(pile) if state.cards.is_minion(name)]:
        name = pile.pop(minions[-1])
        camp.discard = tuple(pile)
        state.piles[source.seat].hand.append(name)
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
