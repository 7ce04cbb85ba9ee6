"""simcord parses the Markdown of every message at every click, which in a long game is seconds."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from typing import Any
from unittest.mock import patch

from simcord.preview import _component_projection, _markdown, _messages, _queries

_MOST_TEXTS = 20_000


@contextmanager
def parsing_each_text_once() -> Iterator[None]:
    with ExitStack() as patches:
        for module in (_component_projection, _messages, _queries):
            patches.enter_context(patch.object(module, "markdown_tokens", _tokens))
        yield


def _tokens(
    text: str | None, profile: str = "message", *, context: Mapping[str, Any] | None = None
) -> list[dict[str, Any]]:
    return _parsed(text, profile, json.dumps(context))


@lru_cache(maxsize=_MOST_TEXTS)
def _parsed(text: str | None, profile: str, context: str) -> list[dict[str, Any]]:
    return _markdown.markdown_tokens(text, profile, context=json.loads(context))
