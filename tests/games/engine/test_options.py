"""Options are given as values or as typed text."""

from types import MappingProxyType
from typing import Literal

import pytest

from games.engine import BadSetup, Options
from tests.games.engine.auction import AuctionOptions


def test_an_option_that_is_not_given_has_its_default():
    assert AuctionOptions.read({}) == AuctionOptions(open_bids=False, pace="slow", lots=1)


@pytest.mark.parametrize(
    ("value", "on"),
    [(True, True), ("on", True), (" YES ", True), (False, False), ("Off", False), ("no", False)],
)
def test_a_switch_takes_the_usual_words(value, on):
    assert AuctionOptions.read({"open_bids": value}).open_bids is on


def test_names_and_values_may_be_typed_loosely():
    options = AuctionOptions.read({"Open Bids": "on", "PACE": "very fast", "lots": "3"})
    assert options == AuctionOptions(open_bids=True, pace="very-fast", lots=3)


def test_every_value_has_a_word_that_reads_back_as_it():
    for option in AuctionOptions.model_fields:
        for word in AuctionOptions.choices(option):
            assert AuctionOptions.read({option: word}).word(option) == word


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"speed": 1}, "There is no option called “speed”. Choose open_bids, pace or lots."),
        ({"pace": "mad"}, "There is no value of pace called “mad”. Choose slow or very-fast."),
        ({"open_bids": 2}, "There is no value of open_bids called “2”. Choose on or off."),
        ({"lots": None}, "There is no value of lots called “None”. Choose 1 or 3."),
    ],
)
def test_an_unknown_option_or_value_is_told_what_would_do(given, message):
    with pytest.raises(BadSetup) as refused:
        AuctionOptions.read(given)
    assert str(refused.value) == message


def test_a_game_with_no_options_has_none_to_suggest():
    with pytest.raises(BadSetup) as refused:
        Options.read({"pace": "slow"})
    assert str(refused.value) == "There is no option called “pace”."


class WithHouseRules(Options):
    presets = MappingProxyType(
        {"tuned": {"cycling": True, "border": True}, "classic": {"cycling": False, "border": False}}
    )

    rules: Literal["tuned", "classic"] = "tuned"
    cycling: bool = True
    border: bool = True


def test_rules_sets_every_switch_that_is_not_given_by_name():
    options = WithHouseRules.read({"border": "on", "rules": "Classic"})
    assert (options.cycling, options.border) == (False, True)
    assert options.departures() == ["border"]
    assert WithHouseRules.model_validate_json(options.model_dump_json()) == options


def test_a_preset_alone_departs_from_nothing():
    assert WithHouseRules.switches() == ["cycling", "border"]
    assert WithHouseRules(rules="classic").departures() == WithHouseRules().departures() == []
