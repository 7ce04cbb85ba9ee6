"""Every control can be answered."""

import inspect
import pkgutil

import pytest

from bot import controls
from bot.controls.base import BY_TAG, Control


@pytest.mark.parametrize("kind", BY_TAG.values(), ids=BY_TAG)
def test_every_control_has_a_handler(kind):
    assert not inspect.isabstract(kind)


def test_every_file_of_controls_is_loaded_with_the_package():
    listed = inspect.getsource(controls)
    for module in pkgutil.iter_modules(controls.__path__):
        assert module.name in listed


def test_a_tag_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="Play already has the tag"):

        class Twin(Control, tag="play"):
            pass
