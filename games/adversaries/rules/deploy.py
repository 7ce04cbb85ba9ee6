"""Playing cards from hand, in Deploy and in Rally."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Self

from games.adversaries.cards import Cost, EventCard, MinionCard, Playable, Purchase, Trigger
from games.adversaries.cards.effects import Damage, Destroy
from games.adversaries.events.cards import Played
from games.adversaries.model.active_abilities import Source, discounts_of
from games.adversaries.model.board import Place
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.model.targeting import bad_target, side_of, targets_of
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import money, piles, triggers
from games.adversaries.verbs import CardTarget, HandCard, Verb, not_in_hand, out_of_plays
from games.adversaries.view import AdversariesView, forecast_text, preview
from games.engine import Caption, Seat
from games.engine.wording import series, slug


@dataclass(frozen=True, slots=True)
class PlayCard(Verb):
    """Pay for a card that needs no target, and play it."""

    verb = "play"
    title = "Play a card"
    several = True

    card: HandCard

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator[Self]:
        return (each for each in plays(state, seat) if isinstance(each, cls))

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if self.card in state.piles[seat].hand and state.cards.playable(self.card).needs_target:
            return f"{self.card} needs a target: “use {slug(self.card)} on <target>”."
        return _unplayable(state, seat, self.card)

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        _play(play, seat, self.card, None)

    def caption(self, view: AdversariesView) -> Caption:
        return _caption(view, self.meaning(view), self.card, None)

    def meaning(self, view: AdversariesView) -> str:
        return f"Play {self.card} for {view.held(self.card).cost}"


@dataclass(frozen=True, slots=True)
class UseCard(Verb):
    """Pay for a card, and play it on a minion or a Keystone."""

    verb = "use"
    title = "Play a card on a target"

    card: HandCard
    target: CardTarget

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator[Self]:
        return (each for each in plays(state, seat) if isinstance(each, cls))

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if reason := _unplayable(state, seat, self.card):
            return reason
        card = state.cards.playable(self.card)
        if not card.needs_target:
            return f"{self.card} takes no target: “play {slug(self.card)}”."
        board, figures = state.board, figures_on(state.cards, state.board)
        plausible = [*figures, *(site.place for site in board.sites_of(seat))]
        if self.target not in plausible and not targets_of(card, seat, board, figures):
            return f"{self.card} has no target now. {card.text[0]}"
        return bad_target(card, seat, self.target, board, figures)

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        _play(play, seat, self.card, self.target)

    def caption(self, view: AdversariesView) -> Caption:
        label = f"{self.card} on {view.board.name(self.target)} for {view.held(self.card).cost}"
        return _caption(view, label, self.card, self.target)


def _caption(view: AdversariesView, label: str, name: str, target: Place | None) -> Caption:
    """The label says who dies, since a button shows no detail."""
    play, card = preview.imagine(view), view.cards.playable(name)
    effects = preview.effects_of(play, _lay_down(play, view.seat, name, target))
    wounds = any(new.damage > old.damage for old, new in effects.survivors)
    lethal = isinstance(card, EventCard) and any(
        isinstance(effect, Damage | Destroy) for effect in card.effects
    )
    if effects.dead or wounds or lethal:
        label += f": {forecast_text.toll(effects) or 'kills nothing'}"
    strength = f"Strength {card.strength}." if isinstance(card, MinionCard) else ""
    facts = [forecast_text.of_a_play(effects), strength, *card.text]
    return Caption(label, " ".join(filter(None, facts)))


def why_no_card(state: AdversariesState, seat: Seat) -> str | None:
    """Why no card can be played, with a target or without, if that is so."""
    if plays(state, seat):
        return None
    if not state.piles[seat].hand:
        return "Your hand is empty."
    if stranded := [card.name for card in _affordable(state, seat) if card.needs_target]:
        return f"You can pay only for {series(stranded, 'or')}, and there is no target."
    cheapest = min(state.piles[seat].hand, key=lambda name: _price(state, seat, name).total)
    return _unplayable(state, seat, cheapest)


def plays(
    state: AdversariesState, seat: Seat, discounts: Mapping[Purchase, int] | None = None
) -> list[Verb]:
    """Those without a target come first. A caller who has the seat's discounts may pass them."""
    plain: list[Verb] = []
    aimed: list[Verb] = []
    crowded = len(state.board.minions) >= state.cards.edition.most_minions
    for card in _affordable(state, seat, discounts):
        if not card.needs_target:
            if not crowded or card.type != "minion" or state.has_room(seat):
                plain.append(PlayCard.of(card.name))
            continue
        if card.type == "event" and (choice := card.choice):
            side = side_of(choice, seat, state.board)
            figures = figures_on(state.cards, state.board, side) if side else {}
        else:
            figures = {}
        targets = targets_of(card, seat, state.board, figures)
        aimed += map(partial(UseCard.of, card.name), targets)
    return plain + aimed


def _affordable(
    state: AdversariesState, seat: Seat, discounts: Mapping[Purchase, int] | None = None
) -> list[Playable]:
    purse, hand = state.board.camps[seat].purse, state.piles[seat].hand
    if not (purse and hand) or state.turn.plays >= state.cards.edition.most_plays:
        return []
    discounts = discounts or discounts_of(state.cards, state.board, seat)
    printed, discounted, funds = state.cards.playables, any(discounts.values()), sum(purse.values())
    affordable = []
    for name in dict.fromkeys(hand):
        card = printed[name]
        price = money.price_of(card, discounts) if discounted else card.cost
        symbols = price.symbols
        if price.generic + len(symbols) > funds:
            continue
        # A purse lists no currency of which it has none, and few prices have two symbols.
        if not symbols or (price.within(purse) if symbols[1:] else symbols[0] in purse):
            affordable.append(card)
    return affordable


def _price(state: AdversariesState, seat: Seat, name: str) -> Cost:
    return money.price_of(state.cards.playables[name], discounts_of(state.cards, state.board, seat))


def _unplayable(state: AdversariesState, seat: Seat, name: str) -> str | None:
    purse = state.board.camps[seat].purse
    if reason := not_in_hand(state, seat, name) or out_of_plays(state):
        return reason
    if state.cards.is_minion(name) and not state.has_room(seat):
        return f"You have {state.cards.edition.most_minions} minions in play, which is the most."
    return money.too_dear(name, _price(state, seat, name), purse)


def _play(play: AdversariesPlay, seat: Seat, name: str, target: Place | None) -> None:
    resolve = _lay_down(play, seat, name, target)
    resolve()


def _lay_down(
    play: AdversariesPlay, seat: Seat, name: str, target: Place | None
) -> Callable[[], None]:
    """Pay for a card and put it where it goes. Return the resolving of whatever it sets off."""
    state, board = play.state, play.state.board
    money.pay(board.camps[seat], _price(state, seat, name))
    state.piles[seat].give_up(name)
    state.turn.plays += 1
    card = state.cards.playables[name]
    board.note(seat, card)
    if card.type == "minion":
        minion, introduction = board.introduce(seat, name)
        play.tell(Played(seat, introduction))
        return partial(triggers.fire, play, triggers.triggered_in(state, minion, Trigger.ENTERS))

    play.tell(Played(seat, name, target and board.name(target)))
    if card.type == "event":
        source = Source(seat, name, board.minions.get(target or ""), board.sites.get(target or ""))
        return partial(_resolve_event, play, card, source)
    if target is None:
        board.camps[seat].devices += (name,)
    elif card.type == "enhancer":
        board.sites[target].enhancer = name
    else:
        board.minions[target].devices += (name,)
    return partial(triggers.settle, play)


def _resolve_event(play: AdversariesPlay, card: EventCard, source: Source) -> None:
    chain = triggers.Chain(play)
    chain.resolve(card.effects, source)
    piles.discard(play.state, source.seat, [card.name])
    chain.fire(triggers.triggered_for(play.state, source.seat, Trigger.YOU_PLAY_EVENT))
