"""Whatever could call a release's commands, settings and exported names still can."""

import json
from functools import cache

import pytest

from tools.fixtures import FIXTURES, interface
from tools.fixtures.interface import NAMED, OPTIONAL

RELEASES = sorted(FIXTURES.glob("*/expected/interface.json"))
todays = cache(interface.describe)


def parameters(signature):
    """Whether each is required, by its name; and then the names that can be given by place."""
    every = signature.split(",") if signature else []
    required = {each.strip(NAMED + OPTIONAL): not each.endswith(OPTIONAL) for each in every}
    return required, [each.rstrip(OPTIONAL) for each in every if not each.startswith(NAMED)]


def takes_every_old_call(now, then):
    (required, places), (was_required, old_places) = parameters(now), parameters(then)
    return (
        was_required.keys() <= required.keys()
        and places[: len(old_places)] == old_places
        and all(was_required.get(name) for name in required if required[name])
    )


@pytest.mark.parametrize("kind", ["slash commands", "command line", "settings", "python"])
@pytest.mark.parametrize("file", RELEASES, ids=lambda file: file.parents[1].name)
def test_every_released_name_takes_the_calls_that_it_took(file, kind):
    then, now = json.loads(file.read_bytes())[kind], todays()[kind]
    assert sorted(then.keys() - now.keys()) == []
    changed = [name for name in then if not takes_every_old_call(now[name], then[name])]
    assert {name: (then[name], now[name]) for name in changed} == {}


@pytest.mark.parametrize(
    ("now", "compatible"),
    [
        ("a,b?,=c?", True),
        ("a?,b?,d?,=e?,=c?", True),
        ("a,b?,c?", True),
        ("b?,a,=c?", False),
        ("a,b,=c?", False),
        ("a,=b?,=c?", False),
        ("a,b?", False),
        ("a,b?,=c?,=d", False),
    ],
)
def test_a_parameter_may_be_added_but_not_moved_dropped_or_demanded(now, compatible):
    assert takes_every_old_call(now, "a,b?,=c?") is compatible
