"""What a game declares about itself is complete and unambiguous."""

import re
from dataclasses import fields, is_dataclass

import pytest

from games.engine import Event, Step
from games.engine.wording import squash

MOST_PAGES = 20
LONGEST_PAGE = 3000
LONGEST_DETAIL = 100


def kind_of(record):
    declared = fields(record) if is_dataclass(record) else ()
    return next((field.default for field in declared if field.name == "kind"), None)


def descendants(base):
    for child in base.__subclasses__():
        yield child
        yield from descendants(child)


@pytest.mark.parametrize(("listing", "base"), [("steps", Step), ("events", Event)])
def test_each_step_and_event_is_declared_with_a_kind_of_its_own(game, listing, base):
    kinds = [kind_of(record) for record in getattr(game, listing)]
    written = [
        each for each in descendants(base) if each.__module__.startswith(game.content.package)
    ]
    assert len(set(kinds)) == len(kinds)
    shared = [each for each in getattr(game, listing) if each.__module__.startswith("games.engine")]
    assert set(kinds) == set(map(kind_of, [*written, *shared])) - {None}


def test_no_two_verbs_are_typed_alike(game):
    assert len({squash(verb.verb) for verb in game.verbs}) == len(game.verbs)


def test_every_verb_that_a_step_takes_is_declared(game):
    assert {verb for step in game.steps for verb in step.verbs} <= set(game.verbs)


def test_every_field_of_an_action_can_be_typed(game):
    for verb in game.verbs:
        assert [field.name for field in fields(verb)] == list(verb.arguments())


def test_every_option_is_described(game):
    assert all(option.description for option in game.options.model_fields.values())


def test_every_standing_order_says_what_it_does_within_a_selects_line(game):
    for question in game.questions:
        assert all(0 < len(each.description) <= LONGEST_DETAIL for each in question.policies)


def test_the_rulebook_gives_the_typed_form_of_every_action(game):
    assert [verb.usage() for verb in game.verbs if f"`{verb.usage()}`" not in game.rulebook] == []


def test_the_rulebook_fits_discord_a_section_to_a_page(game):
    introduction, *sections = re.split(r"^(?=## )", game.rulebook, flags=re.MULTILINE)
    assert introduction.startswith("# ")
    assert 0 < len(sections) <= MOST_PAGES
    assert max(map(len, [introduction, *sections])) <= LONGEST_PAGE


def test_the_rulebook_has_no_table_or_image_since_discord_draws_neither(game):
    assert not re.search(r"^\||!\[", game.rulebook, flags=re.MULTILINE)
