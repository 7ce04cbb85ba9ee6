"""A view in words: the whole board for someone without its picture, and the shorter lines."""

from collections.abc import Iterable, Iterator

from games.adversaries.cards import Adversary, Purchase, amounts
from games.adversaries.cards.minions import slots_in_words
from games.adversaries.model.active_abilities import abilities_of
from games.adversaries.model.board import Minion, Place, Site, seat_at
from games.adversaries.model.forecast import Killing
from games.adversaries.model.kits import Graft
from games.adversaries.view.model import AdversariesFacts, Held, PlayerView
from games.engine import Seat, player
from games.engine.state import seat_tag
from games.engine.wording import count, series, tally


def describe(view: AdversariesFacts) -> Iterator[str]:
    yield (
        f"Round {view.round}, {player(view.active)}'s {view.phase.label}. "
        f"The order is {series(map(player, view.order), 'then')}. "
        f"It takes {view.goal} of the {len(view.board.sites)} Keystones to win."
    )
    if view.joined:
        yield "The attackers are all declared."
    if view.further_kills is Killing.OPTIONAL:
        yield "An attacker may spare interceptors that it could kill."
    elif view.further_kills is Killing.DECLINED:
        yield "The attackers kill no more interceptors than they must."
    for place, site in view.board.sites.items():
        yield f"Keystone {place}{f', {site.card}' if site.card else ''}: {_keystone(view, site)}"
    for seat in view.order:
        if view.players[seat].out:
            yield f"{player(seat)} has conceded."
        else:
            yield from _camp(view, seat)
            yield from (f"{each}: {_minion(view, each)}" for each in view.board.minions_of(seat))


def facts_of(view: AdversariesFacts, place: Place) -> str:
    if (seat := seat_at(place)) is not None:
        return f"Has {amounts(view.board.camps[seat].purse) or 'nothing'} for a raid to steal."
    if place in view.board.sites:
        return _keystone(view, view.board.sites[place])
    return _minion(view, view.board.minions[place])


def _camp(view: AdversariesFacts, seat: Seat) -> Iterator[str]:
    camp, facts = view.board.camps[seat], view.players[seat]
    adversary = view.cards[camp.adversary]
    yield (
        f"{player(seat)}, {seat_tag(seat)}, is {adversary.name}, {adversary.type_line}. "
        f"{adversary.summary}"
    )
    resources = (f"{each.card}{' (expended)' if each.expended else ''}" for each in camp.resources)
    yield (
        f"Currency: {amounts(camp.purse) or 'none'}. Income: {amounts(facts.income)}. "
        f"Resources: {tally(resources) or 'none'}, with {facts.reserve} to buy. "
        f"{count(facts.hand, 'card')} in hand and {facts.deck} in the deck. "
        f"Discarded: {tally(camp.discard) or 'nothing'}."
    )
    yield f"Holds {count(facts.keystones, 'Keystone')}, and prefers {camp.preference.label}."
    if discounts := [f"{less} off {what}" for what, less in facts.discounts.items() if less]:
        yield f"Discounts: {series(discounts)}."
    for name in dict.fromkeys(each.card for each in camp.resources):
        yield f"Resource, {name}: {' '.join(view.cards[name].text)}"
    for name in camp.devices:
        yield f"Device, {name}: {' '.join(view.cards[name].text)}"


def _keystone(view: AdversariesFacts, site: Site) -> str:
    if site.card is None:
        return "Face down, with an unknown Guard."
    stronghold = view.strongholds[site.place]
    if site.holder is None:
        facts = [f"Unclaimed, Guard {stronghold.strength}"]
    else:
        facts = [f"{player(site.holder)}'s Lair, strength {stronghold.strength}"]
    facts += [f"{site.damage} damage"] if site.damage else []
    facts += [f"{stronghold.to_take} to take"]
    facts += [f"hits back for {stronghold.trap}"] if stronghold.trap else []
    facts += [f"with {site.enhancer}"] if site.enhancer else []
    cards = [view.cards[name] for name in (site.card, site.enhancer) if name]
    text = [ability.text for card in cards for ability in card.abilities]
    if site.holder is None:
        return _line(facts, ["Once held:", *text] if text else [])
    lair = view.cards.get(view.board.camps[site.holder].adversary, Adversary).lair
    return _line(facts, [*text, *(ability.text for ability in lair.abilities)])


def _minion(view: AdversariesFacts, minion: Minion) -> str:
    figure, battle = view.figures[minion.place], view.battle
    stances = battle.stances(minion.place)
    facts = [
        f"{player(minion.seat)}'s",
        f"strength {figure.strength_in(*stances)}",
        f"{figure.to_kill(*stances)} to kill",
    ]
    if target := battle.attacks.get(minion.place):
        facts.append(f"attacking {view.board.name(target)}")
    elif met := battle.interceptions.get(minion.place):
        facts.append(f"intercepting {view.board.name(met)}")
    else:
        facts.append("expended" if minion.expended else "ready")
    facts += figure.traits
    facts += [f"{minion.damage} damage"] if minion.damage else []
    facts += [f"{minion.growth:+d} for good"] if minion.growth else []
    facts += [f"{minion.boost:+d} this turn"] if minion.boost else []
    facts += [_graft(view, graft) for graft in minion.grafts]
    facts += [_replaced(view, minion)] if minion.replaced else []
    facts += [f"carrying {tally(minion.devices)}"] if minion.devices else []
    return _line(facts, (ability.text for ability in abilities_of(view.cards, minion)))


def _graft(view: AdversariesFacts, graft: Graft) -> str:
    parts = view.cards.minion(graft.card).parts
    added = series(f"{parts[slot].strength:+d}" for slot in graft.slots)
    return f"{slots_in_words(graft.slots)} of {graft.card} ({added})"


def _replaced(view: AdversariesFacts, minion: Minion) -> str:
    parts = view.cards.minion(minion.card).parts
    lost = sum(parts[slot].strength for slot in minion.replaced)
    return f"without its own {slots_in_words(minion.replaced)} ({-lost:+d})"


def _line(facts: Iterable[str], text: Iterable[str]) -> str:
    return " ".join([f"{', '.join(facts)}.", *text])


def standings(view: AdversariesFacts) -> list[str]:
    return [f"{player(each.seat)}: {_standing(view, each)}" for each in view.players]


def _standing(view: AdversariesFacts, each: PlayerView) -> str:
    if each.out:
        return "conceded"
    camp = view.board.camps[each.seat]
    army = [figure.strength for figure in view.figures.values() if figure.seat == each.seat]
    facts = [
        camp.adversary,
        f"{each.keystones} of {view.goal} Keystones",
        f"{count(len(army), 'minion')} of strength {sum(army)}" if army else "no minions",
        amounts(camp.purse) or "no currency",
    ]
    return ", ".join(facts)


def holdings(view: AdversariesFacts) -> list[str]:
    hand = [_holding(view, held) for held in view.hand]
    return hand + [f"{name}, Resource to buy: {view.cards[name].summary}" for name in view.reserve]


def _holding(view: AdversariesFacts, held: Held) -> str:
    card = view.cards.playable(held.name)
    line = f"{card.name}, {card.type_line}: {card.summary}"
    discount = view.players[view.seat].discounts[Purchase.FUSIONS] if card.type == "minion" else 0
    notes = [
        f"It costs you {held.cost}." if held.cost != card.cost else "",
        f"Fusing it costs you {discount} less." if discount else "",
        f"({held.obstacle})" if held.obstacle else "",
        f"It can go on {series(held.targets, 'or')}." if held.targets else "",
        f"You can fuse its {slots_in_words(held.fusable)}." if held.fusable else "",
    ]
    return " ".join(filter(None, [line, *notes]))
