"""Each ability of each shipped card is set to work, with and without it, and the two compared."""

import pytest

from games.adversaries.cards import Purchase, Slot, Stance, Trait, Trigger
from games.adversaries.cards.abilities import ARMOUR, Aura, Discount, Has, Strength, Trap, Triggered
from games.adversaries.cards.effects import OnMinions
from tests.games.adversaries.shipped.expected_effects import Snapshot
from tests.games.adversaries.shipped.sample_position import (
    SHIPPED,
    card_set,
    in_play,
    printings,
    provide,
    sample_position,
    set_strength,
)

PRINTINGS = [each for card in SHIPPED.cards.values() for each in printings(card)]
DEFENSIVE = (Trait.VEILED, Trait.RECKLESS)


def spend(game, player, name, action, parts=None):
    card = game.state.cards[name]
    provide(player, name, card.cost_of(parts) if parts else card.cost)
    player.do(action)


def set_off(printing, cards, unmet):
    """Bring about the occasion of a trigger, and return the game and the minion that is "it"."""
    when = printing.ability.when
    turn = "north" if when in (Trigger.LOST, Trigger.TURN, Trigger.ALLY_DIES) else "south"
    if when in (Trigger.ENTERS, Trigger.FITTED):
        game = sample_position(cards, unmet=unmet)
    else:
        game = in_play(printing, cards, turn, unmet, held=when is not Trigger.TAKEN)
    for effect in printing.ability.effects:
        if isinstance(effect, OnMinions) and effect.at_most is not None:
            set_strength(game, "M5", effect.at_most)
    match when:
        case Trigger.ENTERS:
            newcomer = f"M{len(game.minions) + 1}"
            spend(game, game.south, "Subject", "play subject")
            return game, newcomer
        case Trigger.FITTED:
            slot = Slot(printing.edge)
            spend(game, game.south, "Subject", f"fuse subject M3 {slot}", (slot,))
            return game, "M3"
        case Trigger.DIES:
            game.fight("M4 M1")
            return game, None
        case Trigger.KILLS | Trigger.CAPTURES | Trigger.RAIDS:
            set_strength(game, "M1", 50)
            target = {Trigger.KILLS: "M6", Trigger.CAPTURES: "K5", Trigger.RAIDS: "P2"}[when]
            game.fight(f"{target} M1")
        case Trigger.GRAFTED | Trigger.YOU_FUSE:
            slot = next(each for each in cards[game.minions["M1"]].parts if each != printing.edge)
            spend(game, game.south, "Rat", f"fuse rat M1 {slot}", (slot,))
        case Trigger.TAKEN:
            game.fight("K1 M2")
        case Trigger.LOST:
            game.fight("K1 M4")
        case Trigger.TURN:
            game.north.do("end")
        case Trigger.YOU_PLAY_EVENT:
            spend(game, game.south, "Study", "play study")
        case Trigger.ALLY_DIES:
            spend(game, game.north, "Doom", "use doom M3")
        case Trigger.ENEMY_DIES:
            spend(game, game.south, "Doom", "use doom M6")
    return game, "M1"


def strength_in(stance, minion, side, printing, cards, unmet):
    """The strength that a minion of south's or north's has once it has really taken a stance."""
    foe, foes_minion, foes_place, own_place = {
        "south": ("north", "M4", "P2", "P1"),
        "north": ("south", "M2", "P1", "P2"),
    }[side]
    game = in_play(printing, cards, foe if stance is Stance.INTERCEPTING else side, unmet)
    set_strength(game, minion, 10)
    player = getattr(game, side)
    if stance is Stance.INTERCEPTING:
        game.up.do(f"attack {own_place} {foes_minion}", "fight")
        player.do(f"intercept {foes_minion} {minion}")
    elif stance:
        targets = {Stance.ATTACKING: foes_place, Stance.STORMING: "K5", Stance.HUNTING: foes_minion}
        player.do(f"attack {targets[stance]} {minion}")
    return player.view.battle.strength(minion)


def trait_at_work(trait, printing, cards, unmet):
    """The damage that kills an armoured minion, or whether another trait has had its way."""
    game = in_play(printing, cards, "north" if trait in DEFENSIVE else "south", unmet)
    set_strength(game, "M1", 50 if trait in (Trait.FEARSOME, Trait.CRUSHING) else 10)
    match trait:
        case Trait.ARMOURED:
            return game.view.figures["M1"].to_kill()
        case Trait.CRUSHING:
            game.south.do("attack K5 M1", "fight")
            game.north.do("intercept M1 M5", "stand")
            return "K5" in game.south.keystones
        case Trait.DEADLY:
            game.fight("M4 M1")
            return "M4" not in game.minions
        case Trait.ELUSIVE | Trait.FEARSOME:
            game.south.do("attack P2 M1", "fight")
            return not game.north.choices("intercept")
        case Trait.PLUNDERING:
            game.south.do("attack P2 M1")
            battle = game.view.battle
            return battle.outcome().loot[game.north.seat] == battle.strength("M1")
        case Trait.RECKLESS:
            game.north.do("attack P1 M4", "fight")
            return not game.south.choices("intercept M4 M1")
        case Trait.ROOTED:
            return not game.south.choices("attack P2 M1")
        case Trait.VEILED:
            return not game.north.choices("attack M1")
        case Trait.VIGILANT:
            game.south.do("attack P2 M1")
            return not game.view.figures["M1"].expended


def saving_on(purchase, game):
    name, action, parts = {
        Purchase.MINIONS: ("Titan", "play titan", None),
        Purchase.FUSIONS: ("Titan", "fuse titan M3 arms", (Slot.LEFT, Slot.RIGHT)),
        Purchase.DEVICES: ("Anvil", "play anvil", None),
        Purchase.EVENTS: ("Panic", "play panic", None),
    }[purchase]
    spend(game, game.south, name, action, parts)
    return game.south.camp.purse.total()


def measure(printing, cards, unmet=None):
    """What the ability bears on."""
    ability, setting = printing.ability, (printing, cards, unmet)
    on_a_keystone = printing.edge == "lair" or cards["Subject"].type in ("keystone", "enhancer")
    match ability:
        case Triggered():
            return Snapshot.of(set_off(*setting)[0])
        case Has():
            return trait_at_work(ability.trait, *setting)
        case Strength() if on_a_keystone:
            return in_play(printing, cards, unmet=unmet).strength("K1")
        case Strength():
            return strength_in(ability.during, "M1", "south", *setting)
        case Aura(side="allies"):
            return strength_in(ability.during, "M2", "south", *setting)
        case Aura():
            return strength_in(ability.during, "M6", "north", *setting)
        case Discount():
            return saving_on(ability.on, in_play(printing, cards, unmet=unmet))
        case Trap():
            game = in_play(printing, cards, "north", unmet)
            game.fight("K1 M4")
            events = (event for event in game.events if event.kind == "withstood")
            return sum(dict(event.survivors).get("Rat M4", 0) for event in events)


def each_printing(keep):
    return pytest.mark.parametrize("printing", [p for p in PRINTINGS if keep(p.ability)], ids=str)


def with_and_without(printing):
    return card_set(printing.name), card_set(printing.name, without=printing)


@each_printing(lambda ability: isinstance(ability, Triggered))
def test_a_trigger_has_its_effects(printing):
    cards, control = with_and_without(printing)
    game, it = set_off(printing, control, None)
    without = Snapshot.of(game)
    assert measure(printing, cards) == without.after(printing.ability.effects, it) != without


@each_printing(lambda ability: not isinstance(ability, Triggered))
def test_a_lasting_ability_makes_its_difference(printing):
    cards, control = with_and_without(printing)
    ability = printing.ability
    if isinstance(ability, Has):
        difference = ARMOUR if ability.trait is Trait.ARMOURED else 1
    else:
        difference = ability.amount
    assert measure(printing, cards) - measure(printing, control) == difference != 0


@each_printing(lambda ability: ability.given)
def test_an_ability_does_nothing_while_its_condition_is_unmet(printing):
    cards, control = with_and_without(printing)
    unmet = printing.ability.given
    assert measure(printing, cards, unmet) == measure(printing, control, unmet)


def test_no_ability_is_left_out():
    borne = [ability for card in SHIPPED.cards.values() for ability, _bearer in card.borne()]
    assert [each.ability for each in PRINTINGS] == borne
