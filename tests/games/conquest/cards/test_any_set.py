"""A set of a designer's own plays to an end, however its abilities combine."""

import json
from random import Random

import pytest

from games import GAMES, Table
from games.conquest.cards import CardSet, Keyword
from games.engine.computer import Level, computer_choice
from games.engine.content import BrokenContent, canonical
from tests.games.conquest.position import CARDS, Side, position

HUGE = 50


def with_cards(**cards):
    tables = json.loads(CARDS.source)
    tables["cards"] |= cards
    return CardSet.parse(canonical(tables))


def unit(*abilities, category="infantry", **numbers):
    numbers = {"cost": 1, "firepower": 1, "resistance": 1, "range": 1, "move": 1} | numbers
    card = {"type": "military", "colour": "red", "icon": "none", "abilities": list(abilities)}
    return card | {"unit": {"category": category, **numbers}}


def more(do, **keys):
    return {"do": do, "amount": HUGE} | keys


def renamed(tables, names):
    """The same set, with other names for its cards, colours and starters."""
    text = json.dumps(tables)
    for old, new in names.items():
        text = text.replace(json.dumps(old), json.dumps(new))
    return canonical(json.loads(text))


def play_out(source, picks, level=Level.NORMAL):
    table, rng = Table.start(GAMES["conquest"], 2, bytes(32), {}, picks, source), Random(1)
    actions = []
    while not table.result:
        seat = table.waiting()[0]
        actions.append(computer_choice(table, seat, level, rng))
        table.apply(seat, actions[-1])
    return table, actions


def test_no_value_passes_fifty_and_no_roll_has_more_than_fifty_dice():
    supports = [more("support", stat=stat) for stat in ("firepower", "resistance", "move")]
    giant = unit(firepower=5, strengths={"infantry": 9}, cover={"infantry": 9})
    coach = unit(*supports, more("garrison"), more("boost", stat="firepower"))
    sides = Side({"A1": "coach", "A2": "giant"}), Side({"A4": "coach", "A3": "giant"})
    duel = position(*sides, cards=with_cards(Giant=giant, Coach=coach), dice=[1] * 100)
    duel.south.do("use coach A2", "attack A2 A3", "fire")
    (clash,) = duel.view.marks.clashes
    assert (clash.attacker.stats.firepower, clash.attacker.stats.move) == (50, 50)
    assert (len(clash.attack), len(clash.defence), duel.south.view.own.center_resistance) == (
        50,
    ) * 3


def test_the_computer_weighs_a_huge_hand_with_plays_for_all_of_it():
    cards = with_cards(Depot=unit(more("logistics"), more("revenue"), more("levy", amount=1)))
    table = position(Side({"A1": "depot"}, hand=["tank"] * 60), cards=cards).table
    assert computer_choice(table, 0, Level.NORMAL, Random(1)).verb == "deploy"


def test_a_turret_with_reserves_goes_to_recovery_with_its_fort():
    reserves = {"do": "gain", "keyword": "reserves"}
    turret = unit(reserves, category="fortification", resistance=0, move=0)
    cards = with_cards(Tower=turret, Ram=unit(firepower=2))
    duel = position({"A2": "ram"}, {"A3": "fort+tower"}, cards=cards, dice=[6, 6, *[1] * 10])
    duel.south.do("attack A2 A3", "fire")
    assert duel.north.nation.recovery[1:] == ["Tower"]


@pytest.mark.parametrize("level", [Level.RANDOM, Level.NORMAL, Level.HARD])
def test_a_game_ends_though_every_card_gives_more_plays_more_tax_and_more_cards(level):
    plenty = [more("logistics"), more("revenue"), more("immigration")]
    powers = [{"do": "draw", "count": HUGE}, {"do": "repair"}, {"do": "bribe"}]
    keywords = [each for each in Keyword if each is not Keyword.ONE_SHOT]
    cards = {f"Horde {it['do']}": unit(*plenty, it, move=HUGE, keywords=keywords) for it in powers}
    people = {"type": "population", "icon": "none", "abilities": plenty}
    deck = "\n".join(["10 Crowd", *(f"4 {name}" for name in cards)])
    table, _actions = play_out(with_cards(Crowd=people, **cards).source, [deck, "red"], level)
    assert table.round <= 20


@pytest.mark.parametrize("name", ["Center", "Military", "b 2", "P1"])
def test_a_card_cannot_share_a_name_with_another_target_of_a_power(name):
    with pytest.raises(BrokenContent, match="names a square, a player or a pile"):
        with_cards(**{name: unit()})


def test_the_same_game_is_played_under_other_names():
    shipped = CardSet.shipped()
    names = {name: f"Card {number:03}" for number, name in enumerate(sorted(shipped.cards))}
    names |= {colour: f"not {colour}" for colour in shipped.themes}
    source = renamed(json.loads(shipped.source), names)
    _table, usual = play_out(shipped.source, ["purple", "yellow"], Level.HARD)
    table, actions = play_out(source, ["not purple", "not yellow"], Level.HARD)
    assert [[names.get(it, it) for it in each.values] for each in usual] == [
        list(each.values) for each in actions
    ]
    assert not {*shipped.cards} & {*" ".join(table.view(0).description()).split()}
