"""Games that differ only in a secret look the same to everyone else."""

import pytest

from games import IllegalAction
from tests.games.conan.position import (
    MISSES,
    Side,
    after_adventure,
    age_change,
    loss,
    position,
    win,
)

PROBES = ["bid 6", "bid 3 ambush", "decree unit turan", "decree strategy-card", "done", "roll once"]


def answer(table, seat, probe):
    try:
        return str(table.check(seat, probe))
    except IllegalAction as refusal:
        return str(refusal)


def seen(game, keeper):
    """All that reaches a spectator and each seat but the one with the secret."""
    table = game.table
    seats = [seat for seat in table.playing if seat != keeper.seat]
    views = list(map(table.view, [None, *seats]))
    return {
        "views": views,
        "text": [(it.description(), it.pending(), it.standings(), it.holdings()) for it in views],
        "logs": [[each for each in game.events if each.seen_by(it.viewer)] for it in views],
        "choices": [(table.actions(seat), table.question(seat)) for seat in seats],
        "answers": [answer(table, seat, probe) for seat in seats for probe in PROBES],
        "draws": game.dice.drawn,
    }


def closes_undo(game):
    return any(event.reveals for event in game.table.events)


def test_nobody_learns_a_bid_before_the_last_is_in():
    def bidding(bid):
        game = after_adventure(Side(), Side(hand=["Ambush", "Master Stroke"]), Side())
        game.turan.do(bid)
        assert game.table.events == []
        game.stygia.do("bid 4")
        return game

    low, high = bidding("bid 0 ambush"), bidding("bid 6 master-stroke")
    assert seen(low, low.turan) == seen(high, high.turan)
    assert "You have bid your 6 token and Master Stroke." in high.turan.view.pending()
    high.aquilonia.do("bid 3")
    assert "Player 2 bids 11, with the 6 token and Master Stroke." in high.log
    assert closes_undo(high)


@pytest.mark.parametrize("sealed", [[], ["done"]], ids=["drafting", "sealed"])
@pytest.mark.parametrize(
    "draft",
    [
        ["decree repel koth", "decree city koth"],
        ["decree unit turan", "decree emissary", "decree strategy-card"],
    ],
    ids=["building", "spending everything"],
)
def test_nobody_learns_a_draft_before_the_last_is_in(draft, sealed):
    def drafting(decrees):
        game = age_change(Side(), Side({"Koth": 2}, forts=["Koth"]), raiders={"Koth": 1})
        told = len(game.events)
        game.turan.do(*decrees, *sealed)
        assert game.events[told:] == []
        return game

    idle, busy = drafting([]), drafting(draft)
    assert seen(idle, idle.turan) == seen(busy, busy.turan)
    assert closes_undo(busy.seal())


@pytest.mark.parametrize("card", ["Master Stroke", "Bossonian Archers", "Rally"])
@pytest.mark.parametrize(
    "opening",
    [
        ["take military", "attack ophir aquilonia 2", "roll once"],
        ["take intrigue", "intrigue ophir"],
    ],
    ids=["siege", "intrigue"],
)
def test_an_attack_looks_the_same_whether_or_not_the_defender_has_a_usable_card(opening, card):
    def attacked(held):
        turan = Side(towers=["Ophir"], hand=[held])
        game = position(Side({"Aquilonia": 2}, {"Ophir": 1}), turan, dice=MISSES)
        game.aquilonia.do(*opening)
        return game

    armed, unarmed = map(attacked, [card, "Full Granaries" if "Stroke" in card else "Tribute"])
    assert armed.waiting == ["turan"]
    assert seen(armed, armed.turan) == seen(unarmed, unarmed.turan)


def test_a_defender_learns_that_a_strategy_card_and_a_plan_are_coming_but_not_which():
    def attack(*actions):
        side = Side({"Aquilonia": 2}, hand=["Ambush", "Earthworks", "Rally"], ready=["Black Lotus"])
        game = position(side, Side(forts=["Ophir"], sorcery=1))
        game.aquilonia.do("take military", "attack ophir aquilonia 2", *actions)
        return seen(game, game.aquilonia)

    assert attack("commit ambush", "roll thrifty") == attack("commit earthworks", "roll prudent")


def test_an_armed_card_that_is_not_set_off_is_never_seen():
    def won(*commitments):
        game = position(Side({"Ophir": 2}, hand=["Rally"]), dice=win(2, 2))
        game.aquilonia.do("take military", "attack ophir ophir", *commitments, "roll once")
        return seen(game, game.aquilonia)

    assert won("commit rally") == won()


@pytest.mark.parametrize(
    ("usable", "fate", "actions"),
    [
        ("Spymaster", ["military"], []),
        ("Tribute", ["wild"], ["take court"]),
        ("Baggage Train", ["wild"], ["take military", "attack ophir ophir", "roll once"]),
    ],
)
def test_a_player_is_asked_whether_or_not_they_hold_the_card_in_question(usable, fate, actions):
    def asked(card):
        game = position(Side({"Ophir": 2}, hand=[card], gold=2), fate=fate, dice=loss(2, 2))
        game.aquilonia.do(*actions)
        assert game.waiting == ["aquilonia"]
        return seen(game, game.aquilonia)

    assert asked(usable) == asked("Bossonian Archers")


def bonus(token):
    """Turan has drawn this bonus token, with an age change to follow."""
    game = position(conan="Koth", conan_player="turan", adventure=4, track=())
    game.state.bag[:] = [token]
    game.aquilonia.end_turn()
    return game


def test_a_bonus_token_that_is_kept_stays_hidden():
    monster, treasure = bonus("Monster 1"), bonus("Treasure 3")
    for game in (monster, treasure):
        game.turan.do("token keep")
    assert seen(monster, monster.turan) == seen(treasure, treasure.turan)
    assert treasure.turan.view.holdings() == ["Bonus tokens, face down: Treasure 3."]


def test_trading_a_bonus_token_shows_its_price_and_so_closes_undo():
    game = bonus("Treasure 3")
    game.turan.do("token gold")
    assert "Player 2 trades the bonus token for 4 gold." in game.log
    assert closes_undo(game)


@pytest.mark.parametrize(
    ("actions", "closed"),
    [
        (["ready spymaster"], True),
        (["take court", "token keep", "draw both"], True),
        (["take court", "token keep", "play tribute"], True),
        (["take military", "attack ophir aquilonia 2", "roll once"], True),
        (["take court", "token sorcery"], False),
        (["take military", "attack ophir aquilonia 2"], False),
        (["take military", "attack ophir aquilonia 2", "commit dawn-raid"], False),
    ],
)
def test_undo_closes_when_someone_is_shown_something_new_and_not_before(actions, closed):
    side = Side({"Aquilonia": 2}, hand=["Spymaster", "Tribute", "Dawn Raid"], gold=2)
    game = position(side, dice=MISSES)
    game.aquilonia.do(*actions)
    assert closes_undo(game) is closed
