"""Playing cards from hand, in Deploy and in Rally."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from games.adversaries.cards import Cost, Device, Enhancer, EventCard, MinionCard, Playable, Trigger
from games.adversaries.cards.effects import Damage, Destroy
from games.adversaries.events.cards import Played
from games.adversaries.model.active_abilities import Source, discounts_of
from games.adversaries.model.board import Place
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.model.targeting import bad_target, targets_of
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import money, piles, triggers
from games.adversaries.verbs import CardTarget, HandCard, Verb, not_in_hand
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
        return (cls(card.name) for card in _affordable(state, seat, targeted=False))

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
        cards = _affordable(state, seat, targeted=True)
        choosy = any(card.type == "event" for card in cards)
        figures = figures_on(state.cards, state.board) if choosy else {}
        for card in cards:
            for target in targets_of(card, seat, state.board, figures):
                yield cls.of(card.name, target)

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
    if any(PlayCard.offers(state, seat)) or any(UseCard.offers(state, seat)):
        return None
    if not state.piles[seat].hand:
        return "Your hand is empty."
    if stranded := [card.name for card in _affordable(state, seat, targeted=True)]:
        return f"You can pay only for {series(stranded, 'or')}, and there is no target."
    cheapest = min(state.piles[seat].hand, key=lambda name: _price(state, seat, name).total)
    return _unplayable(state, seat, cheapest)


def _affordable(state: AdversariesState, seat: Seat, *, targeted: bool) -> list[Playable]:
    purse, printed = state.board.camps[seat].purse, state.cards.playables
    held = dict.fromkeys(state.piles[seat].hand) if purse else ()
    if not (cards := [printed[name] for name in held if printed[name].needs_target == targeted]):
        return []
    discounts = discounts_of(state.cards, state.board, seat)
    return [card for card in cards if money.price_of(card, discounts).within(purse)]


def _price(state: AdversariesState, seat: Seat, name: str) -> Cost:
    return money.price_of(state.cards.playable(name), discounts_of(state.cards, state.board, seat))


def _unplayable(state: AdversariesState, seat: Seat, name: str) -> str | None:
    purse = state.board.camps[seat].purse
    return not_in_hand(state, seat, name) or money.too_dear(name, _price(state, seat, name), purse)


def _play(play: AdversariesPlay, seat: Seat, name: str, target: Place | None) -> None:
    resolve = _lay_down(play, seat, name, target)
    resolve()


def _lay_down(
    play: AdversariesPlay, seat: Seat, name: str, target: Place | None
) -> Callable[[], None]:
    """Pay for a card and put it where it goes. Return the resolving of whatever it sets off."""
    state, board = play.state, play.state.board
    money.pay(board.camps[seat], _price(state, seat, name))
    state.piles[seat].hand.remove(name)
    card = state.cards.playable(name)
    if isinstance(card, MinionCard):
        minion, introduction = board.introduce(seat, name)
        play.tell(Played(seat, introduction))
        return partial(triggers.fire, play, triggers.triggered_in(state, minion, Trigger.ENTERS))

    play.tell(Played(seat, name, target and board.name(target)))
    match card:
        case EventCard():
            source = Source(
                seat, name, board.minions.get(target or ""), board.sites.get(target or "")
            )
            return partial(_resolve_event, play, card, source)
        case Enhancer() if target:
            board.sites[target].enhancer = name
        case Device() if target:
            board.minions[target].devices += (name,)
        case _:
            board.camps[seat].devices += (name,)
    return partial(triggers.settle, play)


def _resolve_event(play: AdversariesPlay, card: EventCard, source: Source) -> None:
    triggers.resolve(play, card.effects, source)
    piles.discard(play.state, source.seat, [card.name])
    triggers.fire(play, triggers.triggered_for(play.state, source.seat, Trigger.YOU_PLAY_EVENT))
