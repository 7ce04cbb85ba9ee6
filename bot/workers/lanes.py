"""Which jobs a worker would rather have, since it keeps the sprites for them."""

from typing import NamedTuple


class Lanes(NamedTuple):
    """The lanes are dealt out in turn among all the workers."""

    worker: int = 0
    workers: int = 1

    def include(self, lane: int | None) -> bool:
        """A job with no lane suits any worker."""
        return lane is None or lane % self.workers == self.worker
