import pytest

from games import GAMES
from games.engine import BadSetup
from games.engine.balance import BalanceTest
from games.engine.balance.duels import Batch
from games.engine.balance.lineups import Lineup
from games.engine.balance.report import NOTHING_CHANGED
from games.engine.balance.subjects import plan
from games.engine.content import canonical
from tests.games.engine.balance.sets import ADVERSARIES, CONQUEST, priced, shipped_with, tables_of


def subjects(game, source, most=20, only=()):
    rules = GAMES[game]
    planned = plan(rules.content.parse(source), rules.card_testing, most, 0, only)
    return {subject.name: subject for subject in planned.subjects}


def cards_in(game, lineup, deck):
    cards = GAMES[game].content.parse(lineup.cards)
    return [cards[name] for name in lineup.watched[deck]]


@pytest.mark.parametrize(("game", "cards"), [("conquest", CONQUEST), ("adversaries", ADVERSARIES)])
def test_a_renamed_copy_of_any_type_of_card_gets_legal_decks_beside_its_original(game, cards):
    types = {f"New {card['type']}": name for name, card in cards.items() if not card.get("token")}
    found = subjects(
        game, shipped_with(game, **{kind: cards[name] for kind, name in types.items()})
    )
    assert {kind: (each.against, each.is_copy) for kind, each in found.items()} == {
        kind: (name, True) for kind, name in types.items()
    }
    for subject in found.values():
        lineup = subject.lineups[0]
        assert all(map(GAMES[game].content.parse(lineup.cards).read_legal, lineup.decks))
        assert lineup.is_shared == (subject.name == "New keystone")


@pytest.mark.parametrize(("game", "card"), [("conquest", "Tank"), ("adversaries", "Pit Orc")])
def test_a_renamed_copy_plays_the_very_same_game(game, card):
    source = shipped_with(game, Aardvark=tables_of(game)["cards"][card])
    lineup = subjects(game, source)["Aardvark"].lineups[0]
    batch, ((own,), (rival,)) = Batch(game, 0, lineup, ()), lineup.watched
    duels = ((seed, batch.duel((0, 1), seed)) for seed in "123456789")
    seed, first = next((seed, duel) for seed, duel in duels if duel.played[0, own])
    second = batch.duel((1, 0), seed)
    assert first[:3] == second[:3]
    assert list(first.played.values()) == list(second.played.values())
    assert first.played[0, own] == second.played[0, rival]


def test_a_changed_card_meets_its_shipped_version_with_as_many_copies_as_are_legal():
    (tank,) = subjects(
        "conquest", shipped_with("conquest", Tank=priced(CONQUEST["Tank"], 9))
    ).values()
    assert (tank.hosts, tank.against) == ("red", "its shipped version")
    assert [list(cards.values()) for cards in tank.lineups[0].watched] == [[4], [4]]
    costs = [cards_in("conquest", tank.lineups[0], deck)[0].unit.cost for deck in (0, 1)]
    assert costs == [9, CONQUEST["Tank"]["unit"]["cost"]]


def test_an_original_takes_the_places_in_the_shuffle_of_the_cards_that_it_replaces():
    source = shipped_with("conquest", Aardvark=CONQUEST["Tank"] | {"colour": "blue"})
    subject = subjects("conquest", source)["Aardvark"]
    assert (subject.hosts, subject.against) == ("blue", "the cards that it replaces")
    for lineup in subject.lineups:
        cards = GAMES["conquest"].content.parse(lineup.cards)
        decks = (cards.read(deck).copies for deck in lineup.decks)
        piles = [[name for name in sorted(deck) for _ in range(deck[name])] for deck in decks]
        assert sum(one != other for one, other in zip(*piles, strict=True)) == 4


def test_a_card_of_two_currencies_gets_a_deck_that_can_pay_for_it():
    card = ADVERSARIES["Pit Orc"] | {"cost": {"gold": 1, "blood": 1}}
    subject = subjects("adversaries", shipped_with("adversaries", Hireling=card))["Hireling"]
    assert subject.lineups
    for lineup in subject.lineups:
        cards = GAMES["adversaries"].content.parse(lineup.cards)
        resources = cards.deck_of(cards.read(lineup.decks[0]).copies).resources
        assert {each for name in resources for each in cards[name].currencies} == {"gold", "blood"}


def test_a_changed_token_is_tested_through_a_card_that_makes_it_against_the_shipped_token():
    source = shipped_with("adversaries", Skeleton=ADVERSARIES["Skeleton"] | {"strength": 9})
    found = subjects("adversaries", source, only=["skeleton", "raise the dead"])
    assert "through the cards that make it" in found["Skeleton"].left_out
    lineup = found["Raise the Dead"].lineups[0]
    cards = GAMES["adversaries"].content.parse(lineup.cards)
    strengths = [cards[cards.tokens_of(name)[0]].strength for (name,) in lineup.watched]
    assert strengths == [9, ADVERSARIES["Skeleton"]["strength"]]


def test_a_card_of_a_colour_that_no_starter_has_is_tested_in_decks_with_no_theme():
    tables = tables_of("conquest")
    tables["themes"]["pink"] = {}
    tables["cards"]["Flamingo"] = CONQUEST["Tank"] | {"colour": "pink"}
    lineups = subjects("conquest", canonical(tables))["Flamingo"].lineups
    assert lineups
    for lineup in lineups:
        cards = GAMES["conquest"].content.parse(lineup.cards)
        decks = (cards.deck_of(cards.read(deck).copies) for deck in lineup.decks)
        assert list(map(cards.theme_of, decks)) == [None, None]


def test_a_card_that_no_starter_can_pay_for_is_reported_as_not_tested():
    tables = tables_of("adversaries")
    tables["cards"]["Prism"] = ADVERSARIES["Corsair"] | {"cost": {"gold": 1, "fear": 1, "blood": 1}}
    assert "No starter can play it" in subjects("adversaries", canonical(tables))["Prism"].left_out


def test_a_changed_starter_plays_each_of_the_others():
    tables = tables_of("conquest")
    tables["starters"]["red"]["cards"]["Townsfolk"] += 1
    (red,) = subjects("conquest", canonical(tables)).values()
    assert {each.decks for each in red.lineups} == {
        ("red", other) for other in tables["starters"] if other != "red"
    }


def test_when_very_much_has_changed_the_starters_and_some_cards_share_the_games():
    units = {name: priced(card, 20) for name, card in CONQUEST.items() if "unit" in card}
    test = BalanceTest("conquest", shipped_with("conquest", **units), games=1000)
    assert len({batch.subject for batch in test.next_batches()}) == 10
    report = test.report()
    assert ({each.name for each in report.cards}, len(report.starters)) == (units.keys(), 5)
    assert f"too few games for {len(units) - 5} changes" in " ".join(report.summary())


def test_with_nothing_changed_or_only_flavour_no_game_is_played():
    same = BalanceTest("conquest", shipped_with("conquest"))
    assert (same.next_batches(), same.report().summary()) == ([], [NOTHING_CHANGED])
    source = shipped_with("conquest", Tank=CONQUEST["Tank"] | {"flavour": "Clank."})
    reworded = BalanceTest("conquest", source)
    assert (reworded.next_batches(), reworded.report().cards[0].verdict) == ([], "same rules")


def test_a_game_without_cards_and_an_unknown_card_are_refused():
    with pytest.raises(BadSetup, match="no cards to test"):
        BalanceTest("conan", GAMES["conan"].content.shipped().source)
    with pytest.raises(BadSetup, match="Tnak"):
        BalanceTest("conquest", shipped_with("conquest"), only=["Tnak"])


@pytest.mark.parametrize("game", ["conquest", "adversaries"])
def test_the_cards_that_every_game_has_are_seen_to_be_played(game):
    cards = GAMES[game].content.shipped()
    lineup = Lineup(cards.source, tuple(cards.starters)[-2:], ({}, {}))
    played = Batch(game, 0, lineup, ()).duel((0, 1), "1").played
    sections = {cards.section(name) for _seat, name in played if name in cards.cards}
    assert set(cards.sections[: 3 if game == "conquest" else 4]) <= sections


def test_a_minion_too_dear_to_play_is_seen_to_be_used_for_its_parts():
    source = shipped_with("adversaries", Dear=ADVERSARIES["Pit Orc"] | {"cost": 50})
    subject = subjects("adversaries", source)["Dear"]
    batches = (Batch("adversaries", 0, subject.lineups[0], [seed]) for seed in "123456789")
    uses = (use for batch in batches for use in batch.play().evidence.use.values())
    assert subject.is_dearer and next(use for use in uses if use.for_parts).played == 0
