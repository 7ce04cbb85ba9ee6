import pytest

from tests.bot.support.artists import BlankArtist
from tests.bot.support.club import Club


@pytest.fixture(autouse=True)
def blank_boards(artists):
    """These tests play many matches, and look at none of their boards."""
    artists.update(dict.fromkeys(artists, BlankArtist()))


@pytest.fixture
def club(server):
    return Club(server)
