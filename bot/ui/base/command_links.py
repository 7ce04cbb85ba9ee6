"""Commands that a message names, made into mentions that can be tapped."""

import re
from collections.abc import Mapping

_NAME = r"/(?P<name>[a-z][a-z-]*(?: [a-z][a-z-]*(?![\w:-]))?)"
_IN_CODE = re.compile(rf"(?<!\\)`{_NAME}(?P<rest>(?: [^`\\]*)?)`")
"""People's own backticks are escaped, so these are ours."""
_BARE = re.compile(rf"“[^”]*”|(?<!\S){_NAME}(?![\w/-])")
"""What is in quotation marks was typed by someone, and is passed over."""


class CommandLinks:
    def __init__(self, ids: Mapping[str, int]) -> None:
        """`ids` has each command that can be run, by its whole name, such as "match new"."""
        self._ids = ids

    def in_markdown(self, text: str, room: int) -> str:
        """Link `/play` and its like, unless that would make the text longer than `room`."""
        linked = _IN_CODE.sub(self._link_code, text)
        return linked if len(linked) <= room else text

    def in_sentence(self, text: str, room: int) -> str:
        """The same for a refusal or a notice, whose commands have no backticks."""
        linked = _BARE.sub(self._link_bare, text)
        return linked if len(linked) <= room else text

    def _link_code(self, found: re.Match[str]) -> str:
        name, rest = found["name"], found["rest"].strip()
        if name not in self._ids:
            return found[0]
        return self._mention(name) + (f" `{rest}`" if rest else "")

    def _link_bare(self, found: re.Match[str]) -> str:
        words = found["name"] or ""
        for name in (words, words.partition(" ")[0]):
            if name in self._ids:
                return self._mention(name) + words.removeprefix(name)
        return found[0]

    def _mention(self, name: str) -> str:
        return f"</{name}:{self._ids[name]}>"


NO_LINKS = CommandLinks({})
