"""What many events share."""

from dataclasses import dataclass

from games.engine import Event, Seat, player


@dataclass(frozen=True, slots=True)
class Personal(Event):
    """Something that one player did, or that befell them."""

    seat: Seat

    @property
    def who(self) -> str:
        return player(self.seat)


@dataclass(frozen=True, slots=True)
class Loss(Personal):
    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class Private(Personal):
    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat
