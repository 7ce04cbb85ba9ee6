import pytest
from PIL import Image

from games import GAMES
from renders import ARTISTS
from tests.bot.support.artists import HastyArtist


@pytest.mark.drawn
def test_render_draws_boards_hands_and_every_card_as_png(unjinxed, tmp_path, monkeypatch):
    monkeypatch.setitem(ARTISTS, "conquest", HastyArtist(ARTISTS["conquest"]))
    assert unjinxed("render", "conquest", "--out", "new/folder").exit_code == 0
    files = {file.stem: file for file in (tmp_path / "new" / "folder").iterdir()}

    assert {"board-2-players", "board-4-players", "hand-3-players", "card-sung-mae"} < set(files)
    assert "gallery-black-ops" in files
    cards = GAMES["conquest"].content.shipped().catalogue()
    assert sum(name.startswith("card-") for name in files) == len(cards)
    for file in files.values():
        with Image.open(file) as image:
            assert image.format == "PNG"


def test_a_folder_that_cannot_be_made_is_named(unjinxed, tmp_path):
    (tmp_path / "taken").write_text("")
    assert "Could not write to taken" in unjinxed("render", "conquest", "--out", "taken").output
