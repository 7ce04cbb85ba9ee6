"""What several kinds of event share."""

from dataclasses import dataclass

from games.engine import Event, Seat


@dataclass(frozen=True, slots=True)
class Loss(Event):
    """Something bad that befalls one seat."""

    seat: Seat

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat
