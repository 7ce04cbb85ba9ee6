"""What a player is told beside their choices: why one is absent, and what a card comes to."""

from games.conan.expansions.cyclades.expansion import Cyclades
from tests.games.conan.position import BOX, Side, after_adventure, age_change, position


def test_court_says_why_it_offers_no_building_event_or_follower():
    game = position(Side(gold=3), expansions=[Cyclades()], track=())
    game.aquilonia.do("take court")
    assert game.aquilonia.unavailable == [
        "Play an event: You hold no event card.",
        f"Build at home: Your Academy would cost {BOX.cyclades.building.gold} gold and you have 3.",
        "Recruit followers: A Philosopher needs an Academy first. "
        "A Priest needs a Great Temple first.",
    ]


def test_an_action_says_why_its_pieces_can_do_nothing():
    game = position(Side({"Aquilonia": 2}, emissaries={"Aquilonia": 1}))
    game.aquilonia.do("take military")
    assert game.aquilonia.unavailable == ["March: No unit can reach another province of yours."]

    game = position(Side(emissaries={"Aquilonia": 1}))
    game.aquilonia.do("take intrigue")
    assert game.aquilonia.unavailable == [
        "Start an intrigue: You have no emissary outside your own provinces.",
        "Collect gold: You have no emissary outside your own provinces.",
    ]


def test_an_age_change_says_why_there_is_nothing_to_repel_or_found():
    assert age_change().aquilonia.unavailable == [
        "Repel raiders: There are none in your provinces.",
        "Found a city: You have no fort.",
    ]


def test_a_lead_in_tokens_that_a_crowning_shuts_out_is_told_why_it_scores_nothing():
    king, rival = Side(tokens=["Monster 3"]), Side(tokens=["Treasure 3"])
    details = {"conan": "Aquilonia", "conan_player": "aquilonia"}
    game = after_adventure(king, rival, adventure=3, ages=1, **details)
    game.aquilonia.do("crown monster")
    assert (
        "Player 2 scores nothing for the lead in treasure tokens: "
        "only Player 1, who crowned Conan, may score for tokens."
    ) in game.log


def test_a_strategy_card_gives_its_bid_with_conans_favour():
    favour = next(each for each in BOX.artifacts.values() if each.bid)
    bid = BOX.strategy["Ambush"].bid + favour.bid
    assert position().view.card_in_match("Ambush") == []
    assert position(Side(artifacts=[favour.name])).view.card_in_match("Ambush") == [
        f"For Player 1: bid {bid} for Conan, with {favour.name}."
    ]


def test_a_players_table_cards_have_their_text_in_words():
    game = position(Side(exhausted=["Spymaster"]))
    assert game.aquilonia.view.holdings() == [
        "Spymaster, exhausted: 2 gold. In one intrigue roll, +1 die."
    ]
