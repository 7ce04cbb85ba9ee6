import json
import pickle
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from games import GAMES
from games.engine import BadSetup
from games.engine.content import canonical
from renders import ARTISTS
from renders.kit.prose import Prose
from renders.print import tabletop
from renders.print.card_frame import TextBox
from renders.print.job import Piece, PrintJob, can_print
from renders.print.pages import Paper
from renders.print.printer import Side
from tests.renders.scenes import words_written

PLAIN = {"mat": False, "save_ink": True}
MM = 72 / 25.4
CONQUEST, ADVERSARIES = (GAMES[name].content.shipped() for name in ("conquest", "adversaries"))
KEYSTONE = next(name for name in ADVERSARIES.starters["wrath"].keystones)
MINION = next(name for name in ADVERSARIES.starters["wrath"].cards)


def job(game="conquest", copies=(("Townsfolk", 10),), cards=None, **options):
    source = cards or GAMES[game].content.shipped().source
    return PrintJob(game, source, "Ana’s <deck>", tuple(copies), **PLAIN | options)


def drawn(job):
    return drawn_once(replace(job, paper=Paper.A4))


@cache
def drawn_once(job):
    return [pickle.loads(pickle.dumps(piece)).draw() for piece in job.pieces()]


def pages(job):
    (file,) = job.join(drawn(job))
    return PdfReader(BytesIO(file.data)).pages


class Placed(NamedTuple):
    """In millimetres."""

    left: float
    bottom: float
    width: float
    height: float
    picture: object


def placed(page):
    """Each picture on a page, by the matrix that was set just before it."""
    found = []
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            width, _, _, height, left, bottom = (float(each) / MM for each in operands)
        elif operator == b"Do":
            picture = page["/Resources"]["/XObject"][operands[0]]
            found.append(Placed(left, bottom, width, height, picture))
    return found


@pytest.mark.parametrize(
    ("paper", "size"), [(Paper.A4, (210, 297)), (Paper.LETTER, (215.9, 279.4))]
)
def test_nine_cards_of_63_by_88_mm_at_300_dpi_fill_a_page_with_a_mark_for_each_cut(paper, size):
    first, second, _notes = pages(job(paper=paper, backs=False))
    assert (first.mediabox.width / MM, first.mediabox.height / MM) == pytest.approx(size, abs=0.01)
    cards = placed(first)
    assert (len({card[:2] for card in cards}), len(placed(second))) == (9, 1)
    strokes = [each for each, operator in first.get_contents().operations if operator == b"l"]
    ends = [(float(x) / MM, float(y) / MM) for x, y in strokes]
    lowest, leftmost = min(card.bottom for card in cards), min(card.left for card in cards)
    assert min(lowest, leftmost) > 7
    for card in cards:
        assert (card.width, card.height) == pytest.approx((63, 88), abs=0.01)
        assert (card.picture["/Width"], card.picture["/Height"]) == (744, 1039)
        for cut in (card.left, card.left + 63):
            assert any(abs(x - cut) < 0.01 and y < lowest - 3 for x, y in ends)
        for cut in (card.bottom, card.bottom + 88):
            assert any(abs(y - cut) < 0.01 and x < leftmost - 3 for x, y in ends)


@pytest.mark.parametrize("paper", Paper)
def test_each_back_lies_behind_its_own_front_when_the_page_is_turned_on_its_long_edge(paper):
    printing = job("adversaries", [(KEYSTONE, 1), (MINION, 3)], paper=paper)
    pictures = {file: side for piece in drawn(printing) for side, file in piece.items()}
    fronts, backs, *_ = pages(printing)
    across, behind = fronts.mediabox.width / MM, {}
    for front, back in zip(placed(fronts), placed(backs), strict=True):
        turned = (across - back.left - back.width, back.bottom, back.width, back.height)
        assert turned == pytest.approx(front[:4], abs=0.01)
        behind[pictures[front.picture.get_data()].name] = pictures[back.picture.get_data()].name
    assert (behind[KEYSTONE], behind[MINION]) == ("keystone", "deck")


def test_the_mat_has_sheets_of_its_own_and_the_last_page_gives_credit():
    printed = pages(job("adversaries", [(MINION, 1)], mat=True))
    assert [len(placed(page)) for page in printed] == [1, 1, 1, 0, 1, 0, 0]
    for credit in ("Michael Lee Strandt", "game-icons.net", "CC BY 3.0", "Lorc:", "Cinzel"):
        assert credit in " ".join(printed[-1].extract_text().split())


def test_a_large_file_is_split_between_sheets_and_every_part_gives_credit():
    printing = job(copies=[("Coup", 9), ("Purge", 9), ("Townsfolk", 9)])
    pictures = drawn(printing)
    (whole,) = printing.join(pictures)
    parts = printing.join(pictures, largest=len(whole.data) - 1)
    assert whole.name == "conquest-ana-s-deck.pdf"
    assert len({part.name for part in parts}) == len(parts) > 1
    assert max(len(part.data) for part in parts) < len(whole.data)
    read = [PdfReader(BytesIO(part.data)).pages for part in parts]
    assert sum(len(placed(page)) for each in read for page in each) == 2 * 27
    assert all(len(each) % 2 and "game-icons.net" in each[-1].extract_text() for each in read)
    with pytest.raises(BadSetup, match="cannot be split so small"):
        printing.join(pictures, largest=1000)


@pytest.mark.parametrize(("game", "name"), [("conquest", "Tank"), ("adversaries", MINION)])
def test_saving_ink_takes_under_a_third_of_it(game, name):
    def ink(save_ink):
        printing = job(game, [(name, 1)], save_ink=save_ink)
        images = [Image.open(BytesIO(file)) for file in drawn(printing)[0].values()]
        return sum(255 - ImageStat.Stat(image.convert("L")).mean[0] for image in images)

    assert ink(True) < ink(False) / 3


def test_a_tabletop_sheet_holds_69_cards_and_then_the_hidden_face():
    printing = job(copies=[("Townsfolk", 71)], tabletop=True)
    full, rest, back, notes = printing.join(drawn(printing))
    sheet, (width, height) = Image.open(BytesIO(full.data)), tabletop.CELL
    assert sheet.size == (10 * width, 7 * height) and max(sheet.size) <= 4096

    def shows_the_back(column):
        cell = sheet.crop((column * width, 6 * height, (column + 1) * width, 7 * height))
        difference = ImageChops.difference(cell, Image.open(BytesIO(back.data)))
        return max(ImageStat.Stat(difference).mean) < 5

    assert (shows_the_back(8), shows_the_back(9)) == (False, True)
    assert f"{full.name}, Back {back.name}, Width 10, Height 7, Number 69" in notes.data.decode()
    assert f"{rest.name}, Back {back.name}, Width 2, Height 2, Number 2" in notes.data.decode()
    assert "game-icons.net" in notes.data.decode()


def test_every_grid_has_a_cell_to_spare_within_ten_by_seven():
    for cards in range(1, 70):
        across, down = tabletop.Sheet([Side("card")] * cards, Side("back")).grid
        assert 2 <= across <= 10 and 2 <= down <= 7 and across * down > cards


def fronts_of(game, cards, starter):
    contents = ARTISTS[game].printer.contents(cards, cards.starters[starter].copies)
    return Counter(card.front for card in contents)


def test_a_deck_comes_with_its_theme_or_with_its_leader_tokens_and_counters():
    red = {Side("card", name): many for name, many in CONQUEST.starters["red"].copies.items()}
    assert fronts_of("conquest", CONQUEST, "red") == {**red, Side("theme", "red"): 1}
    terror, deck = fronts_of("adversaries", ADVERSARIES, "terror"), ADVERSARIES.starters["terror"]
    assert all(terror[Side("card", name)] == many for name, many in deck.copies.items())
    assert terror[Side("card", "Skeleton")] == 4
    assert {Side("lairs", deck.adversary), Side("coins", "fear"), Side("traits")} < terror.keys()


def wordiest(game):
    """A card with the longest name, and with as many sentences as make 600 characters."""
    tables = json.loads(GAMES[game].content.shipped().source)
    if game == "conquest":
        card = {**tables["cards"]["Tank"], "abilities": []}
        ability = {"do": "grant", "keyword": "blast", "category": "infantry", "themed": "red"}
    else:
        card = {**tables["cards"][MINION], "abilities": []}
        card |= {slot: {"cost": 1, "strength": 1} for slot in ("head", "left", "right", "legs")}
        effects = [{"do": "draw", "amount": 2}, {"do": "steal", "amount": 3}]
        ability = {"do": "trigger", "when": "enemy-dies", "effects": effects}
    name = "W" * 20
    tables["cards"][name] = card
    while len(" ".join(GAMES[game].content.parse(canonical(tables))[name].text)) < 600:
        card["abilities"].append(ability)
    return GAMES[game].content.parse(canonical(tables)), name


@pytest.mark.parametrize("game", ["conquest", "adversaries"])
def test_the_longest_name_and_text_are_printed_whole_and_within_their_box(game, monkeypatch):
    (cards, name), boxes, draw = wordiest(game), [], TextBox.draw
    monkeypatch.setattr(TextBox, "draw", lambda *each: (boxes.append(each), draw(*each)))
    written = words_written(monkeypatch)
    Piece(job(game, cards=cards.source), [Side("card", name)]).draw()
    assert not Counter([name, *" ".join(cards[name].text).split()]) - Counter(written)
    ((text, _canvas, box, _rule),) = boxes
    assert text.rules.height < box.height and text.rules.size >= 13


def test_a_part_s_ability_is_on_its_edge_or_else_in_the_card_s_text(monkeypatch):
    tables, set_prose = json.loads(ADVERSARIES.source), []
    short = {"do": "trait", "trait": "deadly"}
    long = {"do": "trigger", "when": "enemy-dies", "effects": [{"do": "steal", "amount": 3}] * 4}
    tables["cards"][MINION] |= {
        "abilities": [],
        "head": {"cost": 1, "strength": 1, "abilities": [short]},
        "legs": {"cost": 1, "strength": 1, "abilities": [long]},
    }
    draw = Prose.draw
    monkeypatch.setattr(Prose, "draw", lambda *each: (set_prose.append(each[0]), draw(*each)))
    Piece(job("adversaries", cards=canonical(tables)), [Side("card", MINION)]).draw()
    openings = [line[0].text for prose in set_prose for line, *_ in prose.paragraphs]
    assert "Deadly" in openings and "Legs:" in openings and "Head:" not in openings


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        (job(copies=[("Tnak", 1)]), "no card called “Tnak”"),
        (job(copies=[("Tank", 0)]), "at least one"),
        (job(copies=[("Tank", 601)]), "at most 600"),
        (job("conan", copies=()), "has no cards to print"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_reason(wrong, reason):
    with pytest.raises(BadSetup, match=reason):
        wrong.pieces()
    assert can_print(wrong.game) == (wrong.game != "conan")
