"""A combat landing: deaths, captures and raids, and the healing after it."""

from collections.abc import Iterable
from itertools import chain

from games.adversaries.cards import Keystone, Trait, Trigger
from games.adversaries.events.combat import Captured, Healed, RaidFailed, Revealed, Withstood
from games.adversaries.model.active_abilities import ActiveAbility, active_on_site, has_trait
from games.adversaries.model.board import Place, Site
from games.adversaries.model.forecast import Battle, Outcome
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Aftermath
from games.adversaries.resolution import money, piles, triggers
from games.engine import Seat
from games.engine.state import seat_tag


def declare(state: AdversariesState, attacker: Place, target: Place) -> None:
    minion = state.board.minions[attacker]
    minion.expended = not has_trait(state.cards, state.board, minion, Trait.VIGILANT)
    state.turn.combat.attacks[attacker] = target


def deal(play: AdversariesPlay) -> list[ActiveAbility]:
    """Fight the combat that was declared, and return the abilities that this triggers."""
    state, combat = play.state, play.state.turn.combat
    for attacker, target in combat.attacks.items():
        if target in state.face_down and attacker not in combat.interceptions.values():
            _turn_up(play, state.board.sites[target])
    battle = state.battle()
    outcome = battle.outcome()
    if outcome.turned_up:  # By what got past its interceptors.
        for place in outcome.turned_up:
            _turn_up(play, state.board.sites[place])
        battle = state.battle()
        outcome = battle.outcome()
    return land(play, battle, outcome)


def land(play: AdversariesPlay, battle: Battle, outcome: Outcome) -> list[ActiveAbility]:
    """Land every blow at once, and return the abilities that this triggers."""
    state, board, seat = play.state, play.state.board, play.state.turn.seat
    triggered = _combat_triggers(state, outcome)

    survivors = []
    for place, wound in outcome.wounds.items():
        if place not in outcome.deaths and place not in outcome.captures:
            survivor = board.minions.get(place) or board.sites[place]
            survivor.damage += wound
            survivors.append((str(survivor), wound))
    if survivors:
        play.tell(Withstood(tuple(survivors)))
    if outcome.deaths:
        triggered += triggers.discard_dead(play, [board.minions[each] for each in outcome.deaths])
    for place in outcome.captures:
        triggered += _capture(play, seat, board.sites[place])
    for victim, loot in outcome.loot.items():
        money.steal(play, seat, victim, loot, "Raid")
        if not loot:
            play.tell(RaidFailed(victim))
    fallen = tuple(map(battle.figures.__getitem__, outcome.deaths))
    state.aftermath = Aftermath(seat, state.round, fallen, tuple(outcome.captures))
    return triggered


def heal(play: AdversariesPlay) -> None:
    """A Keystone that nobody holds keeps its damage."""
    board = play.state.board
    wounded: tuple[str, ...] = ()
    for minion in board.minions.values():
        if minion.damage:
            minion.damage, wounded = 0, (*wounded, str(minion))
    for site in board.sites.values():
        if site.damage and site.holder is not None:
            site.damage, wounded = 0, (*wounded, str(site))
    if wounded:
        play.tell(Healed(wounded))


def _turn_up(play: AdversariesPlay, site: Site) -> None:
    site.card = play.state.face_down.pop(site.place)
    play.tell(Revealed(site.place, site.card, play.state.cards.get(site.card, Keystone).guard))


def _combat_triggers(state: AdversariesState, outcome: Outcome) -> list[ActiveAbility]:
    """The abilities triggered by minions' kills, captures and raids, once for each trigger."""
    triggered = []
    if outcome.deaths:
        triggered += _triggered_among(state, outcome.deaths.values(), Trigger.KILLS)
    if outcome.captures:
        captors = map(outcome.stormed.__getitem__, outcome.captures)
        triggered += _triggered_among(state, captors, Trigger.CAPTURES)
    if outcome.loot:
        raiders = [outcome.reached[seat_tag(seat)] for seat in outcome.loot]
        triggered += _triggered_among(state, raiders, Trigger.RAIDS)
    return triggered


def _triggered_among(
    state: AdversariesState, parties: Iterable[Iterable[Place]], trigger: Trigger
) -> list[ActiveAbility]:
    involved, topics = set(chain(*parties)), state.board.topics(state.cards)
    triggered = []
    for place, minion in state.board.minions.items():
        if place in involved and trigger in topics[minion.seat]:
            triggered += triggers.triggered_in(state, minion, trigger)
    return triggered


def _capture(play: AdversariesPlay, seat: Seat, site: Site) -> list[ActiveAbility]:
    state = play.state
    lost = active_on_site(state.cards, state.board, site, Trigger.LOST)
    play.tell(Captured(seat, str(site), site.holder, site.enhancer))
    if site.holder is not None and site.enhancer:
        piles.discard(state, site.holder, [site.enhancer])
    site.holder, site.enhancer, site.damage = seat, None, 0
    assert site.card
    state.board.note(seat, state.cards[site.card])
    return lost + active_on_site(state.cards, state.board, site, Trigger.TAKEN)
