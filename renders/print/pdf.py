"""Puts pictures that are already drawn onto pages, with cut marks and a last page of notes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from threading import Lock
from xml.sax.saxutils import escape

from reportlab import rl_config
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph

from renders.kit.fonts import ASSETS, Face
from renders.kit.palette import Colour
from renders.print.pages import (
    ACROSS,
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    CARD_HEIGHT,
    CARD_WIDTH,
    DOWN,
    MM,
    Paper,
)
from renders.print.printer import PrintedCard, Side

_BLEED = 1.5 * MM
_MARK_GAP, _MARK_END, _MARK_WIDTH, _CROSS = 2 * MM, 6.5 * MM, 0.3, 1.2 * MM
_GREY = 0.55
_CAPTION_SIZE, _CAPTION_GAP = 6, 2.5 * MM
_NOTES_MARGIN = 18 * MM
_BODY, _DISPLAY = Face.BODY.name, Face.DISPLAY.name
_HEADING = ParagraphStyle(
    "heading", fontName=_DISPLAY, fontSize=13, leading=16, spaceBefore=9, spaceAfter=2
)
_TEXT = ParagraphStyle("text", fontName=_BODY, fontSize=9, leading=12.5, spaceAfter=3)
_SMALL_PRINT = ParagraphStyle("small print", _TEXT, fontSize=6.5, leading=8.5, spaceAfter=2)
_WRITING = Lock()
"""ReportLab's fonts keep state for each document, and must not serve two threads at once."""

Leaf = Sequence[PrintedCard] | Side
"""What one sheet of paper holds: up to nine cards, or a page of the mat."""


@dataclass(frozen=True, slots=True)
class Booklet:
    title: str
    paper: Paper
    edge: Colour
    """Of every card."""
    backs: bool
    pictures: Mapping[Side, bytes]
    """JPEG files, which a PDF holds as they are."""
    notes: Mapping[str, Sequence[str]]
    """Paragraphs, by their heading."""
    credits: Sequence[str]

    def write(self, leaves: Sequence[Leaf]) -> bytes:
        with _WRITING:
            _set_up()
            pdf = Canvas(file := BytesIO(), self.paper.size, invariant=True, initialFontName=_BODY)
            pdf.setTitle(self.title)
            pdf.setCreator("Unjinxed")
            pdf.setViewerPreference("PrintScaling", "None")
            pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge" if self.backs else "Simplex")
            for leaf in leaves:
                if isinstance(leaf, Side):
                    self._mat_page(pdf, leaf)
                else:
                    self._card_page(pdf, [card.front for card in leaf], behind=False)
                    if self.backs:
                        self._card_page(pdf, [card.back for card in leaf], behind=True)
            self._notes_page(pdf)
            pdf.save()
        return file.getvalue()

    def _card_page(self, pdf: Canvas, sides: Sequence[Side], *, behind: bool) -> None:
        corners = [self.paper.corner_of(place, behind=behind) for place in range(len(sides))]
        pdf.setFillColorRGB(*(channel / 255 for channel in self.edge))
        for x, y in corners:
            size = (CARD_WIDTH + 2 * _BLEED, CARD_HEIGHT + 2 * _BLEED)
            pdf.rect(x - _BLEED, y - _BLEED, *size, stroke=0, fill=1)
        for side, (x, y) in zip(sides, corners, strict=True):
            pdf.drawImage(self._image(side), x, y, CARD_WIDTH, CARD_HEIGHT)
        if not behind:
            self._cut_marks(pdf, ACROSS, DOWN)
            self._crosses(pdf, corners)
            self._caption(pdf, "Print at 100%. A card is 63 × 88 mm.")
        pdf.showPage()

    def _mat_page(self, pdf: Canvas, side: Side) -> None:
        left, bottom = self.paper.margins
        pdf.saveState()
        pdf.translate(left + BLOCK_WIDTH, bottom)
        pdf.rotate(90)
        pdf.drawImage(self._image(side), 0, 0, BLOCK_HEIGHT, BLOCK_WIDTH)
        pdf.restoreState()
        self._cut_marks(pdf, 1, 1)
        self._caption(pdf, f"Playing mat, part {int(side.name) + 1}. Trim at the marks.")
        pdf.showPage()
        if self.backs:
            self._caption(pdf, "The back of the playing mat is blank.")
            pdf.showPage()

    def _image(self, side: Side) -> ImageReader:
        return _Jpeg(self.pictures[side])

    def _cut_marks(self, pdf: Canvas, across: int, down: int) -> None:
        """In the margins, in line with every cut."""
        left, bottom = self.paper.margins
        right, top = left + BLOCK_WIDTH, bottom + BLOCK_HEIGHT
        pdf.setLineWidth(_MARK_WIDTH)
        for x in (left + BLOCK_WIDTH * cut / across for cut in range(across + 1)):
            pdf.line(x, bottom - _MARK_GAP, x, bottom - _MARK_END)
            pdf.line(x, top + _MARK_GAP, x, top + _MARK_END)
        for y in (bottom + BLOCK_HEIGHT * cut / down for cut in range(down + 1)):
            pdf.line(left - _MARK_GAP, y, left - _MARK_END, y)
            pdf.line(right + _MARK_GAP, y, right + _MARK_END, y)

    def _crosses(self, pdf: Canvas, corners: Sequence[tuple[float, float]]) -> None:
        """At each card's corners, since the first cuts take the margins' marks away."""
        pdf.setStrokeGray(_GREY)
        for left, bottom in corners:
            for x in (left, left + CARD_WIDTH):
                for y in (bottom, bottom + CARD_HEIGHT):
                    pdf.lines([(x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)])

    def _caption(self, pdf: Canvas, words: str) -> None:
        """Up the left margin, which is wide enough on both papers."""
        left, bottom = self.paper.margins
        pdf.setFillGray(_GREY)
        pdf.setFont(_BODY, _CAPTION_SIZE)
        pdf.rotate(90)
        pdf.drawString(bottom + _CAPTION_GAP, _BLEED + _CAPTION_GAP - left, words)

    def _notes_page(self, pdf: Canvas) -> None:
        story: list[Flowable] = []
        for heading, paragraphs in self.notes.items():
            story.append(Paragraph(escape(heading), _HEADING))
            story += [Paragraph(escape(paragraph), _TEXT) for paragraph in paragraphs]
        story.append(Paragraph("Credits", _HEADING))
        story += [Paragraph(escape(paragraph), _SMALL_PRINT) for paragraph in self.credits]
        width, height = (length - 2 * _NOTES_MARGIN for length in self.paper.size)
        frame = Frame(_NOTES_MARGIN, _NOTES_MARGIN, width, height)
        frame.addFromList([KeepInFrame(width, height, story, mode="shrink")], pdf)
        pdf.showPage()


class _Jpeg(ImageReader):  # type: ignore[misc]
    """ReportLab tells pictures apart by their pixels. The file does as well, with no decoding."""

    _dataA = None

    def __init__(self, file: bytes) -> None:
        super().__init__(BytesIO(file))
        self._file = file

    def getRGBData(self) -> bytes:
        return self._file


@cache
def _set_up() -> None:
    rl_config.useA85 = False  # It would make every picture a quarter larger.
    for face in (Face.BODY, Face.DISPLAY):
        pdfmetrics.registerFont(TTFont(face.name, ASSETS / face))
