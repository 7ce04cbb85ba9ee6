"""simcord's preview, which is made for looking at one message, adapted to playing whole games.

The overrides are of simcord's private methods, which is why its version is pinned.
"""

from collections.abc import Awaitable, Sequence
from io import BytesIO
from itertools import count
from math import inf
from typing import Any

import simcord
from discord import ComponentType
from PIL import Image
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page

from bot.demo.clock import Clock

_FIRST_OWN_ID = 1000
"""simcord numbers a message's components from 1, and a message has at most 40."""
_PICTURES = ("image/png", "image/jpeg")


class DemoPage(Preview):
    # A skipped day would otherwise count as a day of idleness, and close the visitor's tab.
    _PAGE_LEASE_SECONDS = inf

    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        viewers: Sequence[simcord.MemberActor],
        clock: Clock,
        port: int | None,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self._clock = clock
        self._list_ids = count(_FIRST_OWN_ID)

    def redraw(self) -> None:
        """Show what the bot has done by itself. A click that is under way will do that anyway."""
        if self.env._operation_task is None:
            self._publish_message_pages(reason="refresh")

    async def _run_interaction_action(
        self, page: _Page, action: _Action, cursor: int, awaited: Awaitable[Any], **_options: bool
    ) -> dict[str, Any]:
        """After a click or a command, skip any days that it asked for, and redraw every tab."""

        async def interact() -> Any:
            result = await awaited
            await self._clock.advance(self.env)
            self._advance_presentation_time()
            self._empty_lists(used_in=action.target["messageId"] if action.target else None)
            return result

        return await super()._run_interaction_action(
            page, action, cursor, interact(), republish_all=True
        )

    def _empty_lists(self, used_in: str | None) -> None:
        """The page keeps its ticks by component id, so a list used or redrawn gets a new id."""
        for message in self.env.backend.messages[self.channel.id].values():
            for component in walk_components(message.components):
                is_list = component["type"] == ComponentType.string_select.value
                if is_list and (str(message.id) == used_in or component["id"] < _FIRST_OWN_ID):
                    component["id"] = next(self._list_ids)

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        """Only the browser's tabs: simcord keeps one more page, which nobody here looks at."""
        for tab in [each for each in self._pages.values() if each is not self._python]:
            self._publish(tab, reason=reason)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        """Scroll to the latest post if the tab does not have it, unless it is paging back."""
        latest = self._initial_target(page.viewer, page.channel_id)
        if reason in ("initial", "action") and str(latest) not in page.snapshot.get("timeline", ()):
            page.target_id, page.window_end_id = latest, None
        super()._publish(page, reason=reason)
        self._keep_pictures_as_uploaded(page)

    def _keep_pictures_as_uploaded(self, page: _Page) -> None:
        """Mark them as converted already.

        simcord would start a process to turn each into a PNG, and 26 maps then fill its 128 MB.
        With their sizes known at once, the page does not jump as they load.
        """
        for asset in page.assets.values():
            if asset.digest and not asset.validated and asset.contentType in _PICTURES:
                blob = self._blobs[asset.digest]
                asset.width, asset.height = Image.open(BytesIO(blob.data)).size
                asset.validated, blob.normalized = True, blob.data
