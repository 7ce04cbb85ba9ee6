"""What the demo adds to simcord's style sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.preview._server import PreviewServer

_ADDED = ".channel-composer { grid-template-columns: minmax(0, 1fr); }"
"""Or an option's long description pushes the command off a phone's screen."""


@contextmanager
def with_added_styles() -> Iterator[None]:
    serve = PreviewServer._static

    async def serve_with_additions(server: PreviewServer, request: Any) -> Any:
        response = await serve(server, request)
        if request.path == "/preview.css":
            response.text += _ADDED
        return response

    with patch.object(PreviewServer, "_static", serve_with_additions):
        yield
