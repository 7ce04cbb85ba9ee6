"""What several kinds of event share."""

from collections import Counter
from dataclasses import dataclass

from games.engine import Event, Seat
from games.engine.wording import series


def tally(cards: tuple[str, ...]) -> str:
    """Say "Farmers ×2 and Tank"."""
    copies = Counter(cards)
    return series(name if many == 1 else f"{name} ×{many}" for name, many in copies.items())


@dataclass(frozen=True, slots=True)
class Loss(Event):
    """Something bad that befalls one seat."""

    seat: Seat

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat
