"""The board in words, for someone who plays without its picture."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from games.adversaries.cards import Adversary, amounts
from games.adversaries.cards.minions import slots_in_words
from games.adversaries.model.active_abilities import abilities_of
from games.adversaries.model.board import Minion, Place, Site, place_of, seat_at
from games.engine import Seat, player
from games.engine.wording import count, series, tally

if TYPE_CHECKING:
    from games.adversaries.view.model import AdversariesView


def describe(view: "AdversariesView") -> Iterator[str]:
    yield (
        f"Round {view.round}, {player(view.active)}'s {view.phase.label}. "
        f"The order is {series(map(player, view.order), 'then')}. "
        f"It takes {view.goal} of the {len(view.board.sites)} Keystones to win."
    )
    if view.joined:
        yield "The attackers are all declared."
    for place, site in view.board.sites.items():
        yield f"Keystone {place}{f', {site.card}' if site.card else ''}: {_keystone(view, site)}"
    for seat in view.order:
        if view.players[seat].out:
            yield f"{player(seat)} has conceded."
        else:
            yield from _camp(view, seat)
            yield from (f"{each}: {_minion(view, each)}" for each in view.board.minions_of(seat))


def facts_of(view: "AdversariesView", place: Place) -> str:
    if (seat := seat_at(place)) is not None:
        return f"Has {amounts(view.board.camps[seat].purse) or 'nothing'} for a raid to steal."
    if place in view.board.sites:
        return _keystone(view, view.board.sites[place])
    return _minion(view, view.board.minions[place])


def _camp(view: "AdversariesView", seat: Seat) -> Iterator[str]:
    camp, facts = view.board.camps[seat], view.players[seat]
    adversary = view.cards[camp.adversary]
    yield (
        f"{player(seat)}, {place_of(seat)}, is {adversary.name}, {adversary.type_line}. "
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
    for name in camp.devices:
        yield f"Device, {name}: {' '.join(view.cards[name].text)}"


def _keystone(view: "AdversariesView", site: Site) -> str:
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


def _minion(view: "AdversariesView", minion: Minion) -> str:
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
    facts += [f"{slots_in_words(graft.slots)} of {graft.card}" for graft in minion.grafts]
    facts += [f"carrying {tally(minion.devices)}"] if minion.devices else []
    return _line(facts, (ability.text for ability in abilities_of(view.cards, minion)))


def _line(facts: Iterable[str], text: Iterable[str]) -> str:
    return " ".join([f"{', '.join(facts)}.", *text])
