"""A picture that is yet to be drawn, as plain data that can be sent to another process.

Requests that are equal give the same file, so a request also names its result in a cache.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self
from weakref import ReferenceType, ref

from games import GAMES
from games.engine import View
from games.engine.balance import Report
from games.engine.decks import pool_of
from games.engine.review.curve import Curve
from renders import (
    ARTISTS,
    balance_report,
    chance_chart,
    deck,
    gallery,
    luck,
    ranking,
    rating_chart,
    summary,
)
from renders.artist import Actions, Places
from renders.kit.palette import Colour
from renders.picture import Picture


class PictureFile(NamedTuple):
    data: bytes
    suffix: str
    alt: str


class PictureRequest(ABC):
    @abstractmethod
    def draw(self) -> Picture | None:
        """None if there turns out to be nothing to show."""

    @property
    def lane(self) -> int | None:
        """Requests with the same number share many sprites, so are best drawn by one process."""
        return None

    def render(self) -> PictureFile | None:
        picture = self.draw()
        return PictureFile(picture.encode(), picture.suffix, picture.alt) if picture else None


@dataclass(frozen=True, slots=True)
class PackedView:
    """Only the JSON crosses to a worker, where it is read again."""

    game: str
    kind: type[View]
    json: str
    cards: str | None
    """The source of its card set."""
    view: ReferenceType[View] | None = field(default=None, compare=False)
    """Weak, so that a cache of pictures keeps no game alive."""

    @classmethod
    def of(cls, view: View, cards: str | None) -> Self:
        return cls(view.game, type(view), view.model_dump_json(), cards, ref(view))

    def unpack(self) -> View:
        view = self.view and self.view()
        return view or self.kind.model_validate_json(self.json, context=self.cards)

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedView, (self.game, self.kind, self.json, self.cards)


@dataclass(frozen=True, slots=True)
class OfView(PictureRequest):
    method: str
    """The one of `Artist` that draws it, from the view, any details, and the names."""
    view: PackedView
    names: tuple[str, ...]
    details: tuple[str | Places, ...] = ()

    @property
    def lane(self) -> int:
        return lane_of(self.view.game, self.method)

    def draw(self) -> Picture | None:
        view = self.view.unpack()
        draw = getattr(ARTISTS[view.game], self.method)
        picture: Picture | None = draw(view, *self.details, self.names)
        return picture


@dataclass(frozen=True, slots=True)
class OfCard(PictureRequest):
    game: str
    cards: str
    name: str

    def draw(self) -> Picture:
        return ARTISTS[self.game].card(GAMES[self.game].content.parse(self.cards), self.name)


@dataclass(frozen=True, slots=True)
class OfCards(PictureRequest):
    """A few, large enough to be read on a phone."""

    game: str
    cards: str
    heading: str
    names: tuple[str, ...]

    def draw(self) -> Picture:
        cards = GAMES[self.game].content.parse(self.cards)
        return gallery.draw_for_a_phone(ARTISTS[self.game], cards, self.heading, self.names)


@dataclass(frozen=True, slots=True)
class OfDeck(PictureRequest):
    game: str
    name: str
    copies: tuple[tuple[str, int], ...]
    cards: str

    def draw(self) -> Picture:
        cards = pool_of(GAMES[self.game].content.parse(self.cards))
        return deck.draw(ARTISTS[self.game], cards, self.name, dict(self.copies))


@dataclass(frozen=True, slots=True)
class OfLuck(PictureRequest):
    faces: tuple[tuple[tuple[int, int], ...], ...]
    """For each seat, each face with how often it was rolled."""
    names: tuple[str, ...]

    def draw(self) -> Picture:
        return luck.draw([Counter(dict(each)) for each in self.faces], self.names)


@dataclass(frozen=True, slots=True)
class OfSummary(PictureRequest):
    game: str

    def draw(self) -> Picture:
        return summary.draw(GAMES[self.game])


@dataclass(frozen=True, slots=True)
class OfRanking(PictureRequest):
    table: ranking.Ranking

    def draw(self) -> Picture:
        return ranking.draw(self.table)


@dataclass(frozen=True, slots=True)
class OfRatings(PictureRequest):
    name: str
    curves: tuple[rating_chart.Curve, ...]

    def draw(self) -> Picture:
        return rating_chart.draw(self.name, self.curves)


@dataclass(frozen=True, slots=True)
class OfBalance(PictureRequest):
    report: str
    """As JSON."""

    def draw(self) -> Picture | None:
        return balance_report.draw(Report.model_validate_json(self.report))


@dataclass(frozen=True, slots=True)
class OfChances(PictureRequest):
    curve: Curve
    names: tuple[str, ...]
    colours: tuple[Colour, ...]

    @classmethod
    def of(cls, curve: Curve, names: Sequence[str], view: View) -> Self:
        """In the colours that the players have on this view's board."""
        return cls(curve, tuple(names), tuple(ARTISTS[view.game].seat_colours(view)))

    def draw(self) -> Picture:
        return chance_chart.draw(self.curve, self.names, self.colours)


def lane_of(game: str, method: str) -> int:
    """A game's boards have one, and all else the next, so that a panel is drawn side by side."""
    return 2 * list(ARTISTS).index(game) + (method not in ("board", "board_part"))


def focus(view: View, actions: Actions) -> Places:
    """The places that a choice among the actions is about. Finding them draws nothing."""
    return ARTISTS[view.game].focus(view, actions)
