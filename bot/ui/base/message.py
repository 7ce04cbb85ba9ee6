"""One message, ready to send, and the parts that it is laid out from."""

import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.controls import Control
from bot.ui.base import limits
from bot.ui.base.command_links import NO_LINKS, CommandLinks
from bot.ui.base.limits import batches, clip
from bot.ui.base.text import small
from renders.requests import PictureFile, PictureRequest

_ACCENT = discord.Colour(0xD9A441)


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    data: bytes
    alt: str

    def file(self) -> discord.File:
        """A new one each time, since discord.py can send a `File` only once."""
        return discord.File(io.BytesIO(self.data), self.filename, description=self.alt)


class WantedPicture(NamedTuple):
    kind: str
    request: PictureRequest


@dataclass(slots=True)
class MessageLayout:
    """It may ask for pictures, and can be sent once `with_pictures` has been given them."""

    items: list[ui.Item[Any] | WantedPicture] = field(default_factory=list)
    uploads: list[Upload] = field(default_factory=list)

    @property
    def length(self) -> int:
        """How many characters of text it has."""
        return sum(len(part.content) for part in self._parts() if isinstance(part, ui.TextDisplay))

    @property
    def components(self) -> int:
        return sum(1 for _ in self._parts())

    def _parts(self) -> Iterator[ui.Item[Any] | WantedPicture]:
        for item in self.items:
            yield item
            if isinstance(item, ui.ActionRow | ui.Section):
                yield from item.walk_children()

    def text(self, *lines: str) -> Self:
        """Add lines of Markdown. Empty ones are left out."""
        if content := "\n".join(filter(None, lines)).strip():
            self.items.append(ui.TextDisplay(content))
        return self

    def beside(self, text: str, button: ui.Button[Any] | None) -> Self:
        """Add Markdown with a button to its right."""
        self.items.append(ui.Section(text, accessory=button) if button else ui.TextDisplay(text))
        return self

    def attach(self, filename: str, data: bytes, alt: str) -> Self:
        self.uploads.append(Upload(filename, data, alt))
        self.items.append(ui.File(f"attachment://{filename}"))
        return self

    def picture(self, kind: str, request: PictureRequest) -> Self:
        self.items.append(WantedPicture(kind, request))
        return self

    @property
    def requests(self) -> list[PictureRequest]:
        return [item.request for item in self.items if isinstance(item, WantedPicture)]

    def with_pictures(self, files: Iterable[PictureFile | None]) -> "MessageLayout":
        """There is a file for each of `requests`, or None where there was nothing to show."""
        whole, files = MessageLayout(uploads=list(self.uploads)), iter(files)
        for item in self.items:
            if not isinstance(item, WantedPicture):
                whole.items.append(item)
            elif file := next(files):
                whole.add_picture(item.kind, file)
        return whole

    def add_picture(self, kind: str, file: PictureFile) -> None:
        """It is named by its bytes, so that no client shows an older one."""
        filename = f"{kind}-{zlib.crc32(file.data):08x}.{file.suffix}"
        alt = clip(file.alt, limits.ALT_TEXT)
        self.uploads.append(Upload(filename, file.data, alt))
        shown = discord.MediaGalleryItem(f"attachment://{filename}", description=alt)
        self.items.append(ui.MediaGallery(shown))

    def buttons(self, buttons: Iterable[ui.Button[Any]]) -> Self:
        for row in batches(list(buttons), limits.BUTTONS_IN_A_ROW):
            self.items.append(ui.ActionRow(*row))
        return self

    def select(
        self, control: Control, placeholder: str, options: Sequence[SelectOption], most: int = 1
    ) -> Self:
        select = ui.Select[Any](
            custom_id=str(control),
            placeholder=clip(placeholder, limits.PLACEHOLDER),
            options=list(options),
            max_values=min(most, len(options)),
        )
        self.items.append(ui.ActionRow(select))
        return self

    def rule(self) -> Self:
        self.items.append(ui.Separator())
        return self

    def extend(self, other: "MessageLayout") -> Self:
        self.items += other.items
        self.uploads += other.uploads
        return self

    def above_buttons(self, other: "MessageLayout") -> "MessageLayout":
        """A copy, with another layout put in before its closing rows of controls."""
        at = len(self.items)
        while at and isinstance(self.items[at - 1], ui.ActionRow):
            at -= 1
        items = [*self.items[:at], *other.items, *self.items[at:]]
        return MessageLayout(items, self.uploads + other.uploads)

    def footnote(self, text: str) -> Self:
        """Add small print, if there is room for it."""
        room = limits.LAYOUT_TEXT - self.length
        if len(small(text)) <= room and self.components + 1 < limits.COMPONENTS:
            self.text(small(text))
        return self

    def view(self, links: CommandLinks = NO_LINKS) -> ui.LayoutView:
        """A stopped view, which discord.py does not keep. Clicks are routed by custom id."""
        items, spare = [], limits.LAYOUT_TEXT - self.length
        for item in self.items:
            assert not isinstance(item, WantedPicture)
            if isinstance(item, ui.TextDisplay):
                linked = links.in_markdown(item.content, len(item.content) + spare)
                spare -= len(linked) - len(item.content)
                item = ui.TextDisplay(linked)
            items.append(item)
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*items, accent_colour=_ACCENT))
        view.stop()
        return view

    def files(self) -> list[discord.File]:
        return [upload.file() for upload in self.uploads]


@dataclass(frozen=True, slots=True)
class Ping:
    """A line of ordinary text. A layout has none, so its push notification would be blank."""

    text: str
    user_ids: Sequence[int] = ()
    buttons: Sequence[ui.Button[Any]] = ()

    def view(self) -> ui.View:
        return button_row(self.buttons)

    def mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.user_ids]
        return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


def button_row(buttons: Iterable[ui.Button[Any]]) -> ui.View:
    """For under ordinary text. It is stopped, as a layout's view is."""
    view = ui.View(timeout=None)
    for each in buttons:
        view.add_item(each)
    view.stop()
    return view


def button(
    label: str, control: Control, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return ui.Button(label=clip(label, limits.BUTTON_LABEL), custom_id=str(control), style=style)


def link(label: str, guild_id: int, channel_id: int) -> ui.Button[Any]:
    return ui.Button(label=label, url=f"https://discord.com/channels/{guild_id}/{channel_id}")


def option(label: str, value: str, detail: str = "") -> SelectOption:
    return SelectOption(
        label=clip(label, limits.CHOICE_TEXT),
        value=value,
        description=clip(detail, limits.CHOICE_TEXT) or None,
    )
