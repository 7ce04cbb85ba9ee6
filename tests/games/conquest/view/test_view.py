"""What a view and the log tell a player."""

from tests.games.conquest.position import Side, hit, position


def test_a_player_sees_their_own_hidden_cards_and_others_only_count_them():
    duel = position(Side(hand=["tank", "farmers"], plots=["bombing"]))
    assert [card.name for card in duel.south.view.hand] == ["Tank", "Farmers"]
    assert [card.name for card in duel.south.view.plots] == ["Bombing"]
    for view in (duel.north.view, duel.view):
        assert (view.nations[0].hand, view.nations[0].plots, view.holdings()) == (2, 1, [])


def test_holdings_give_each_cards_numbers_as_they_stand():
    south = position(Side(hand=["tank"], plots=["bombing"], theme="blue")).south
    tank, bombing = south.view.holdings()
    assert tank.startswith(
        "Tank, Vehicle · Second Rank: Cost 8, firepower 5, resistance 5, range 2, move 3."
    )
    assert bombing.startswith("Bombing, face down: Cost 3.")


def test_in_prep_each_card_in_hand_says_what_stops_it():
    hand = ["farmers", "farmers", "rifles", "gunship", "gun-turret", "marshal"]
    duel = position(Side(hand=hand, center=2))
    duel.south.do("play farmers")
    assert [card.obstacle for card in duel.south.view.hand] == [
        "One a turn",
        None,
        "Need 2 more tax",
        "Needs a fort",
        "Need 2 more votes",
    ]


def test_outside_its_prep_a_nation_shows_the_tax_of_its_next():
    duel = position(Side(hand=["tank"], center=5))
    duel.south.do("deploy tank A1", "move A1 A2")
    assert duel.south.tax == 5
    duel.south.end_turn()
    assert duel.south.tax == 5


def test_standings_give_the_key_facts_of_every_nation():
    south = Side({"A3": "tank", "A4": "scout", "B3": "scout", "A1": "fort"}, theme="red")
    north = Side(center=2, cabinet=["clerk"], plots=["bombing"], leaderless=True)
    game = position(south, north, players=3, round=8)
    game.east.concede()
    game.south.end_turn()
    assert game.view.standings() == [
        "Player 1: red, 5 Population, 3 mobile units, 0 Advisors",
        "Player 2: no theme, 2 Population, 0 mobile units, 1 Advisor, 1 Black Op, "
        "invaded in 2 columns, must field an army, no leader",
        "Player 3: defeated",
    ]


def test_classic_standings_measure_an_invasion_in_squares():
    duel = position({"A3": "tank", "A4": "scout"}, rules="classic")
    assert duel.view.standings()[1].endswith("invaded in 2 squares")


def test_the_marks_of_a_combat_stay_until_the_next_prep_is_over():
    duel = position({"A1": "tank"}, Side({"A3": "scout", "F4": "scout"}, hand=1), dice=hit(4, 3))
    duel.south.do("move A1 A2", "attack A2 A3", "fire", "end 0")
    duel.north.do("play farmers")
    assert (duel.view.marks.paths, len(duel.view.marks.clashes)) == ([("A1", "A2")], 1)
    duel.north.do("move F4 F3")
    assert (duel.view.marks.paths, duel.view.marks.clashes) == ([("F4", "F3")], [])


def test_a_view_does_not_change_when_the_game_goes_on():
    duel = position({"A1": "tank"})
    duel.south.do("move A1 A2")
    view = duel.view
    before = view.model_dump_json()
    duel.south.do("move A2 A3", "end 0")
    assert view.model_dump_json() == before


def test_each_loss_is_flagged_once_and_for_its_sufferer_alone():
    south = {"A4": "rifles", "B4": "rifles"}
    duel = position(south, north={"C4": "scout"}, dice=hit(2, 3) * 2)
    duel.south.do("attack A4 C4", "attack B4 center", "fire")
    assert [event.hurts(duel.north.seat) for event in duel.events] == [True, False, True]
    assert not any(event.hurts(duel.south.seat) for event in duel.events)


def test_drawing_cards_is_marked_as_revealing_them():
    duel = position(Side(hand=["tank"]))
    duel.south.do("deploy tank A1", "end 0")
    assert [str(event) for event in duel.events if event.reveals] == ["You get Rifles ×6."]
