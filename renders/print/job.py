"""Something to print. It is plain data, in pieces that other processes can draw."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from PIL import Image

from games import GAMES
from games.engine import BadSetup
from games.engine.decks import AnyPool, pool_of
from games.engine.wording import count, quoted, series
from renders import ARTISTS
from renders.kit.canvas import Canvas
from renders.print import tabletop
from renders.print.card_frame import CARD, FULL_COLOUR, INK_SAVER, ZOOM, Stock
from renders.print.credits import credits_for
from renders.print.pages import PER_PAGE, Paper
from renders.print.printer import AnyPrinter, PrintedCard, Side

if TYPE_CHECKING:
    from renders.print.pdf import Leaf

Drawn: TypeAlias = Mapping[Side, bytes]

NEW_CARDS = "new"
"""Among the cards to print, it stands for a set's new and changed ones."""
MOST_PRINTED = 600
"""All their pictures are held at once."""
_MAT = "mat"
_SIDES_IN_A_PIECE = 12
_QUALITY = 86
_QUALITY_FOR_SHEETS = 95
"""These are compressed a second time."""
_ROOM_FOR_NOTES, _ROOM_FOR_A_LEAF = 60_000, 8_000
"""In bytes: more than the fonts and notes take, and more than a leaf takes besides its pictures."""
_LONGEST_STEM = 40


class PrintFile(NamedTuple):
    name: str
    data: bytes


def can_print(game: str) -> bool:
    return ARTISTS[game].printer is not None


@dataclass(frozen=True, slots=True)
class PrintJob:
    game: str
    cards: str
    """The source of the card set."""
    title: str
    copies: tuple[tuple[str, int], ...] = ()
    """With none, one of every card in the set."""
    paper: Paper = Paper.A4
    save_ink: bool = False
    backs: bool = True
    mat: bool = True
    tabletop: bool = False
    """Whether to make Tabletop Simulator's sheets in place of a PDF."""

    def pieces(self) -> list["Piece"]:
        """Raises `BadSetup` if this cannot be printed."""
        sides = self._sides_of(self._contents())
        starts = range(0, len(sides), _SIDES_IN_A_PIECE)
        groups = [sides[start : start + _SIDES_IN_A_PIECE] for start in starts]
        return [Piece(self, group) for group in [*groups, *([page] for page in self._mat_pages)]]

    def join(self, drawn: Sequence[Drawn], largest: int | None = None) -> list[PrintFile]:
        """The files, of at most so many bytes each, from what every piece drew."""
        pictures = {side: file for piece in drawn for side, file in piece.items()}
        files = list((self._sheets if self.tabletop else self._pdfs)(pictures, largest))
        if largest is not None and (size := max(len(file.data) for file in files)) > largest:
            raise BadSetup(f"This cannot be split so small: one part takes {size:,} bytes.")
        return files

    def describe(self) -> str:
        cards = len(self._contents())
        if self.tabletop:
            return f"{count(cards, 'card')} for Tabletop Simulator. The .txt says how to load them."
        sheets = count(ceil(cards / PER_PAGE), f"{self.paper.title()} sheet")
        mat = f", and a playing mat on {len(self._mat_pages)} more" if self._mat_pages else ""
        return f"{count(cards, 'card')} on {sheets}{mat}. {self._how_to_print}"

    @property
    def printer(self) -> AnyPrinter:
        if (printer := ARTISTS[self.game].printer) is None:
            raise BadSetup(f"{GAMES[self.game].title} has no cards to print.")
        return printer

    @property
    def pool(self) -> AnyPool:
        return pool_of(GAMES[self.game].content.parse(self.cards))

    @property
    def stock(self) -> Stock:
        return INK_SAVER if self.save_ink else FULL_COLOUR

    @property
    def _how_to_print(self) -> str:
        sides = ", on both sides, turning on the long edge" if self.backs else ""
        return f"Print at 100%{sides}."

    @property
    def _mat_pages(self) -> list[Side]:
        pages = self.printer.mat.pages if self.mat and not self.tabletop else 0
        return [Side(_MAT, str(number)) for number in range(pages)]

    @property
    def _stem(self) -> str:
        words = dict.fromkeys(re.findall("[a-z0-9]+", f"{self.game} {self.title}".lower()))
        return "-".join(words)[:_LONGEST_STEM].rstrip("-")

    def _contents(self) -> list[PrintedCard]:
        printer, pool = self.printer, self.pool
        copies = dict(self.copies) or dict.fromkeys(pool.cards, 1)
        if unknown := [quoted(name) for name in copies if name not in pool.cards]:
            raise BadSetup(f"There is no card called {series(unknown, 'or')}.")
        if min(copies.values(), default=0) < 1 or sum(copies.values()) > MOST_PRINTED:
            raise BadSetup(f"Print at least one of each card, and at most {MOST_PRINTED:,} in all.")
        in_order = {
            name: copies[name] for each in pool.by_section(copies).values() for name in each
        }
        return list(printer.contents(pool, in_order))

    def _sides_of(self, cards: Sequence[PrintedCard]) -> list[Side]:
        backs = [card.back for card in cards if self.backs or self.tabletop]
        return list(dict.fromkeys([*(card.front for card in cards), *backs]))

    def _notes(self) -> dict[str, list[str]]:
        game = GAMES[self.game]
        summary = {
            heading: [f"{note.title}: {note.text}" for note in notes]
            for heading, notes in game.guide.summary.items()
        }
        printing = [f"{self._how_to_print} Cut at the marks on the fronts."]
        if self.mat:
            printing.append("Each player has a mat. Trim its parts, and tape them together.")
        return {game.title: [game.guide.goal, self.printer.needs], **summary, "Printing": printing}

    def _credits(self) -> list[str]:
        return [GAMES[self.game].blurb, *credits_for(ARTISTS[self.game].icons(self.pool))]

    def _pdfs(self, pictures: Drawn, largest: int | None) -> Iterator[PrintFile]:
        from renders.print.pdf import Booklet  # ReportLab is slow to load.

        contents, notes, edge = self._contents(), self._notes(), self.stock.edge
        booklet = Booklet(
            self.title, self.paper, edge, self.backs, pictures, notes, self._credits()
        )
        starts = range(0, len(contents), PER_PAGE)
        leaves: list[Leaf] = [contents[start : start + PER_PAGE] for start in starts]
        parts = self._split([*leaves, *self._mat_pages], pictures, largest)
        for number, part in enumerate(parts, start=1):
            which = f"-{number}-of-{len(parts)}" if parts[1:] else ""
            yield PrintFile(f"{self._stem}{which}.pdf", booklet.write(part))

    def _split(
        self, leaves: Sequence["Leaf"], pictures: Drawn, largest: int | None
    ) -> list[list["Leaf"]]:
        """Between sheets of paper, so that a front stays with its back."""
        parts: list[list[Leaf]] = [[]]
        held: set[Side] = set()
        for leaf in leaves:
            sides = {leaf} if isinstance(leaf, Side) else set(self._sides_of(leaf))
            size = sum(len(pictures[side]) for side in held | sides)
            size += _ROOM_FOR_NOTES + _ROOM_FOR_A_LEAF * (len(parts[-1]) + 1)
            if largest is not None and size > largest and parts[-1]:
                parts.append([])
                held.clear()
            parts[-1].append(leaf)
            held |= sides
        return parts

    def _sheets(self, pictures: Drawn, largest: int | None) -> Iterator[PrintFile]:
        lines = ["Choose Objects, Components, Cards, Custom Deck, once for each of these:"]
        backs: dict[str, bytes] = {}
        made = tabletop.sheets(self._contents(), pictures, largest)
        for number, (sheet, file) in enumerate(made, start=1):
            face, back = f"{self._stem}-{number}.jpg", f"{self._stem}-{sheet.back.name}-back.jpg"
            (across, down), backs[back] = sheet.grid, pictures[sheet.back]
            settings = f"Width {across}, Height {down}, Number {len(sheet.fronts)}"
            lines.append(f"Face {face}, Back {back}, {settings}")
            yield PrintFile(face, file)
        yield from (PrintFile(name, file) for name, file in backs.items())
        notes = "\n".join([*lines, "", *self._credits(), ""])
        yield PrintFile(f"{self._stem}.txt", notes.encode())


@dataclass(frozen=True, slots=True)
class Piece:
    """About a second's drawing."""

    job: PrintJob
    sides: Sequence[Side]

    def draw(self) -> Drawn:
        return {side: self._encode(self._image(side)) for side in self.sides}

    def _image(self, side: Side) -> Image.Image:
        job = self.job
        if side.kind == _MAT:
            return job.printer.mat.draw_page(int(side.name), job.stock)
        canvas = Canvas(CARD, job.stock.edge, ZOOM)
        job.printer.draw(canvas, job.pool, side, job.stock)
        return canvas.image

    def _encode(self, image: Image.Image) -> bytes:
        quality = _QUALITY
        if self.job.tabletop:
            image = image.resize(tabletop.CELL, Image.Resampling.LANCZOS)
            quality = _QUALITY_FOR_SHEETS
        image.save(file := BytesIO(), "jpeg", quality=quality, subsampling=0, optimize=True)
        return file.getvalue()
