"""Many cards side by side, small. It serves every game."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from PIL import Image

from games.engine import Content
from games.engine.decks import Pool
from games.engine.wording import count, series
from renders.artist import AnyArtist
from renders.kit import masthead
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import NIGHT
from renders.kit.sprites import Sprite, kept
from renders.picture import Picture

_MARGIN = 16
_GALLERY_WIDTH, _GALLERY_COLUMNS = 1832, 6
_PHONE_WIDTH, _PHONE_COLUMNS = 1232, 3
_ON_A_SHEET = 5 * _GALLERY_COLUMNS
_CAPTION_HEIGHT, _CAPTION_DROP, _CAPTION = 60, 22, Style(Face.HEAVY, 40)


class Grid:
    """Rows of cards across a picture."""

    def __init__(self, faces: Sequence[Sprite], columns: int, captions: Sequence[str] = ()) -> None:
        self._faces, self._columns, self._captions = faces, columns, captions
        self._card = Box(_MARGIN, 0, *(faces[0].image.size if faces else (0, 0)))
        self._pitch = self._card.height + (_CAPTION_HEIGHT if captions else 0)

    @property
    def height(self) -> float:
        return ceil(len(self._faces) / self._columns) * self._pitch + _MARGIN

    def draw(self, canvas: Canvas, top: float) -> None:
        for index, face in enumerate(self._faces):
            row, column = divmod(index, self._columns)
            place = self._card.moved(column * self._card.width, top + row * self._pitch)
            canvas.stamp(face, place.corner)
            if self._captions:
                below = place.at(0.5, 1).moved(down=_CAPTION_DROP)
                canvas.write(self._captions[index], below, _CAPTION)


def miniatures(
    artist: AnyArtist, content: Content, names: Iterable[str], width: int, columns: int
) -> list[Sprite]:
    """Cards of a size that fills a picture's width with so many."""
    return [_small(artist, content, name, (width - 2 * _MARGIN) // columns) for name in names]


def sheets(artist: AnyArtist, content: Content) -> Iterator[tuple[str, Picture]]:
    """Every card, under the headings of a deck list if the game has them."""
    every = dict.fromkeys(content.catalogue(), 1)
    sections = content.by_section(every) if isinstance(content, Pool) else {"Cards": every}
    for heading, names in sections.items():
        starts = range(0, len(names), _ON_A_SHEET)
        for number, start in enumerate(starts, start=1):
            title = f"{heading} {number}" if len(starts) > 1 else heading
            yield title, draw(artist, content, title, list(names)[start : start + _ON_A_SHEET])


def draw(artist: AnyArtist, content: Content, heading: str, names: Sequence[str]) -> Picture:
    return _draw(artist, content, heading, names, _GALLERY_WIDTH, _GALLERY_COLUMNS)


def draw_for_a_phone(
    artist: AnyArtist, content: Content, heading: str, names: Sequence[str]
) -> Picture:
    return _draw(
        artist, content, heading, names, _PHONE_WIDTH, min(max(len(names), 2), _PHONE_COLUMNS)
    )


def _draw(
    artist: AnyArtist,
    content: Content,
    heading: str,
    names: Sequence[str],
    width: int,
    columns: int,
) -> Picture:
    grid = Grid(miniatures(artist, content, names, width, columns), columns)
    canvas = Canvas(Box(0, 0, width, masthead.HEIGHT + grid.height), NIGHT)
    strip = Masthead(canvas)
    strip.note(count(len(names), "card"))
    strip.title(heading)
    grid.draw(canvas, masthead.HEIGHT)
    return Picture(canvas.image, f"{heading}: {series(names)}.")


@kept
def _small(artist: AnyArtist, content: Content, name: str, width: int) -> Sprite:
    card = artist.card(content, name).image
    size = (width, round(card.height * width / card.width))
    return Sprite(card.resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5))
