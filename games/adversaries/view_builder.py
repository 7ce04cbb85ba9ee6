"""Builds a view, fact by fact, from what its viewer may know."""

from collections.abc import Mapping
from typing import Any

from games.adversaries.cards import Currency, MinionCard, Purchase, Slot
from games.adversaries.model.active_abilities import discounts_of
from games.adversaries.model.board import Place
from games.adversaries.model.state import AdversariesState
from games.adversaries.model.targeting import targets_of
from games.adversaries.model.unit_stats import Figure, figures_on, strongholds_on
from games.adversaries.resolution import money
from games.adversaries.rules import endings
from games.adversaries.view import AdversariesView
from games.adversaries.view.model import Held, PlayerView
from games.engine import Seat


def build_view(state: AdversariesState, viewer: Seat | None, **shared: Any) -> AdversariesView:
    combat = state.turn.combat
    players = tuple(_player(state, seat) for seat in range(len(state.order)))
    figures = figures_on(state.cards, state.board)
    return AdversariesView(
        **shared,
        viewer=viewer,
        cards=state.cards,
        options=state.options,
        order=tuple(state.order),
        active=state.turn.seat,
        phase=state.turn.phase,
        goal=endings.goal(state),
        players=players,
        board=state.board.copy(),
        figures=figures,
        strongholds=strongholds_on(state.cards, state.board),
        attacks=dict(combat.attacks),
        joined=combat.joined,
        interceptions=dict(combat.interceptions),
        draft={} if viewer is None else dict(combat.drafts.get(viewer, {})),
        victims=tuple(combat.victims),
        further_kills=state.further_kills,
        aftermath=state.aftermath,
        hand=() if viewer is None else _hand(state, players[viewer], figures),
        reserve=() if viewer is None else tuple(state.piles[viewer].reserve),
    )


def _player(state: AdversariesState, seat: Seat) -> PlayerView:
    camp, piles = state.board.camps[seat], state.piles[seat]
    base_income = state.cards.leaders[camp.adversary].income
    return PlayerView(
        seat=seat,
        out=seat in state.out,
        hand=len(piles.hand),
        deck=len(piles.deck),
        reserve=len(piles.reserve),
        keystones=len(state.board.sites_of(seat)),
        income={**money.output_of(state.cards, camp), Currency.COLOURLESS: base_income},
        discounts=discounts_of(state.cards, state.board, seat),
    )


def _hand(
    state: AdversariesState, own: PlayerView, figures: Mapping[Place, Figure]
) -> tuple[Held, ...]:
    cards, board = state.cards, state.board
    purse = board.camps[own.seat].purse
    funds = sum(purse.values())
    room: set[Slot] = set()
    for minion in board.minions_of(own.seat):
        room.update(minion.kit(cards).card.parts)

    def fusable(card: MinionCard) -> tuple[Slot, ...]:
        affordable = card.affordable.within(purse, funds, own.discounts[Purchase.FUSIONS])
        return tuple([slot for slot in card.parts if slot in room and (slot,) in affordable])

    def held(name: str) -> Held:
        card = cards.playables[name]
        price = money.price_of(card, own.discounts)
        targets = targets_of(card, own.seat, board, figures) if card.needs_target else []
        obstacle = None
        if not price.within(purse):
            obstacle = f"Need {price.shortfall(purse)}"
        elif card.needs_target and not targets:
            obstacle = "No Lair to enhance" if card.type == "enhancer" else "No target"
        parts = fusable(card) if card.type == "minion" and purse else ()
        return Held(name, price, obstacle, tuple(targets), parts)

    hand = state.piles[own.seat].hand
    judged = {name: held(name) for name in set(hand)}
    return tuple(map(judged.__getitem__, hand))
