"""A forecast tells all that would happen, with what deaths set off."""

import re
from functools import partial
from random import Random

import pytest

from games.adversaries.cards import CardSet, Currency
from games.adversaries.events.cards import Died, Discarded
from tests.games.adversaries.position import RELEASED, Side, Stone, Unit, position

CARDS = CardSet.shipped()
FIGHTERS = sorted(name for name, card in CARDS.minions.items() if not card.token)
ON_A_DEATH = CARDS.bearers["dies"] | CARDS.bearers["ally-dies"] | CARDS.bearers["kills"]
AVENGERS = [name for name in FIGHTERS if name in ON_A_DEATH]
HARMFUL = {
    name
    for name, card in CARDS.cards.items()
    if {"damage", "destroy"} & {effect.do for effect in card.every_effect()}
}
EXPLOSIVE = [name for name in AVENGERS if name in HARMFUL]
RICHES = dict.fromkeys(Currency, 9)
TRIALS = 150

shipped = partial(position, cards=CARDS)
released = partial(position, cards=RELEASED)


def test_an_attack_tells_whom_its_victims_death_kills():
    duel = released(["patron", "almsgiver"], ["powder goblin"])
    detail = duel.south.caption("attack M3 M1").detail
    assert detail.startswith("If not intercepted: kills M3. Then M2 dies; M1 survives 2 damage")
    duel.south.do("attack M3 M1")
    assert duel.view.pending()[-1].startswith("As it stands: M3 dies. Then M2 dies;")


def test_an_interceptor_that_its_victim_takes_with_it_is_told_so_and_is_not_thought_safe():
    goblin = Unit("powder goblin", parts={"powder goblin": "left"})
    duel = released([goblin], ["red howler"])
    duel.south.do("attack K1 M1", "fight")
    assert duel.north.caption("intercept M1 M2").label.endswith(": both die")
    assert duel.north.obey("survive") == ["stand"]


@pytest.mark.parametrize(
    ("victim", "toll", "detail"),
    [
        ("gentle giant", "kills nothing", "M2 survives 8 damage."),
        ("powder goblin", "M1 and M2 die", "M1 and M2 die."),
    ],
)
def test_a_card_says_whom_it_kills(victim, toll, detail):
    duel = released(Side(["almsgiver"], hand=["falling star"], purse=RICHES), [victim])
    caption = duel.south.caption("use falling-star M2")
    assert caption.label.endswith(f"for 1 Blood + 2: {toll}")
    assert caption.detail == f"{detail} Deal 8 damage to an enemy minion."


def test_a_combat_that_would_end_the_game_says_so():
    held = {f"K{number}": Stone(holder="south") for number in range(2, 7)}
    duel = position(["titan"], ["rat"], keystones={"K1": Stone(face_up=True), **held})
    duel.south.do("attack K1 M1", "fight")
    assert duel.north.caption("stand").detail == "K1 falls. Then Player 1 wins the game."


def crowded(rng, hand=()):
    """Armies that are full of abilities, and face-up Keystones, so that nothing is hidden."""

    def army():
        return [
            rng.choice(rng.choice([FIGHTERS, AVENGERS, EXPLOSIVE]))
            for _ in range(rng.randint(2, 4))
        ]

    stones = {f"K{n}": Stone(face_up=True, holder=rng.choice([None, "north"])) for n in range(1, 7)}
    south = Side(army(), hand=[*hand, rng.choice(FIGHTERS)], purse=RICHES)
    return shipped(south, Side(army(), hand=2, purse=5), keystones=stones)


def fallen(duel, minions):
    """Those of the minions that there were who have since died."""
    died = {event.minion for event in duel.events if isinstance(event, Died)}
    return {place for place, card in minions.items() if f"{card} {place}" in died}


def said_to_die(text):
    return set(re.findall(r"M\d+", " ".join(re.findall(r"((?:M\d+(?:, | and )?)+) dies?\b", text))))


def fight_at_random(duel, rng):
    """Return what the last to answer was told of their answer, and the forecast behind that."""
    while attacks := duel.south.choices("attack"):
        duel.south.do(rng.choice(attacks))
    told, forecast = duel.view.pending()[-1], duel.view.forecast(duel.view.battle)
    duel.south.do("fight")
    while duel.view.attacks:
        view, action = duel.up.view, rng.choice(duel.up.choices())
        victims = action.split()[1:] if action.startswith("kill") else []
        told = duel.up.caption(action).detail
        forecast = view.forecast(view.battle.killing(*victims))
        duel.up.do(action)
    return told, forecast


def test_the_forecast_of_a_combat_is_its_outcome():
    rng, later_deaths = Random(1), 0
    for _ in range(TRIALS):
        duel = crowded(rng)
        minions = duel.minions
        told, forecast = fight_at_random(duel, rng)
        assert said_to_die(told) == fallen(duel, minions)
        for _was, survivor in forecast.effects.survivors:
            assert survivor == duel.state.board.minions[survivor.place]
        later_deaths += bool(forecast.effects.dead)
    assert later_deaths >= 5


def test_the_forecast_of_every_card_is_its_outcome():
    rng, deaths = Random(1), 0
    for name in [*CARDS.playables, *sorted(HARMFUL & CARDS.playables.keys())]:
        if CARDS.is_token(name):
            continue
        duel = crowded(rng, hand=[name])
        plays = [each for each in duel.table.actions(0) if getattr(each, "card", None) == name]
        if not plays:
            continue
        action, minions = rng.choice(plays), duel.minions
        label, detail = duel.south.caption(action)
        duel.south.do(action)
        if any(isinstance(event, Discarded) for event in duel.events):
            continue
        minions = {**duel.minions, **minions}
        assert said_to_die(detail) == fallen(duel, minions), name
        assert bool(re.search(r"dies?$", label)) == bool(fallen(duel, minions)), name
        deaths += bool(fallen(duel, minions))
    assert deaths >= 10
