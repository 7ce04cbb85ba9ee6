"""The demo's page, asked as its script asks."""

import aiohttp
import pytest
from simcord.preview import _markdown

from bot.demo.server import serving
from bot.ui.base.message import MessageLayout, Upload
from games import GAMES, Table
from renders import ARTISTS
from renders.requests import OfView, PackedView

HAND_OFFS = 150
"""More than a game of three ages has. Their maps would not all fit in simcord's budget."""


def with_its_own_map(number, layout):
    """A JPEG may go on past its end, which makes a new file at no cost."""
    (upload,) = layout.uploads
    different = Upload(upload.filename, upload.data + bytes(number), upload.alt)
    return MessageLayout(layout.items, [different])


@pytest.mark.drawn
async def test_the_map_lasts_through_a_game_of_three_ages(tmp_path, artists):
    artists.update(ARTISTS)  # The budget is in bytes, so the maps must have their real size.
    view = Table.start(GAMES["conan"], 4, bytes(32)).view(None)
    board = MessageLayout().picture("board", OfView("board", PackedView.of(view, None), ()))
    board = board.with_pictures(request.render() for request in board.requests)
    async with serving(tmp_path / "demo.db", port=None) as page:
        address, capability = page.url.split("#")
        channel = page.env.bot.get_channel(page.channel.id)
        async with aiohttp.ClientSession(address, raise_for_status=True) as tab:
            tab.headers["X-Simcord-Capability"] = capability
            opened = await (await tab.post("/api/pages", json={})).json()
            tab.headers["X-Simcord-Context"] = opened["context"]["id"]
            for first in range(0, HAND_OFFS, 50):
                posts = [with_its_own_map(first + number, board) for number in range(50)]
                for post in posts:
                    await channel.send(view=post.view(), files=post.files())
                await page.refresh()
                assets = (await (await tab.get("/api/state")).json())["assets"]
                maps = [key for key, each in assets.items() if each["contentType"] == "image/jpeg"]
                served = {await (await tab.get(f"/api/assets/{key}")).read() for key in maps}
                assert served == {post.uploads[0].data for post in posts}


async def test_a_redraw_does_not_parse_the_channels_history_again(tmp_path, monkeypatch):
    async with serving(tmp_path / "demo.db", port=None) as page:
        parse, parsed = _markdown.markdown_tokens, set()

        def noting(text, *details, **options):
            parsed.add(text)
            return parse(text, *details, **options)

        monkeypatch.setattr(_markdown, "markdown_tokens", noting)
        await page.env.bot.get_channel(page.channel.id).send("Only **this** is new.")
        await page.refresh()
        assert parsed == {"Only **this** is new."}
