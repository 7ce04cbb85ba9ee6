import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pypdf import PdfReader

from bot.cli.workshop import balance, print_cards
from bot.workshop import checking
from renders.print.job import PrintJob

WONDER = """
[cards.Wonder]
type = "military"
colour = "blue"
icon = "battle-tank"
unit = { category = "aircraft", cost = 1, firepower = 20, resistance = 20, range = 3, move = 3 }
"""


@pytest.fixture(autouse=True)
def mine(unjinxed, monkeypatch):
    monkeypatch.setattr(checking, "run_capped", lambda job, seconds: job())
    for command in (balance, print_cards):
        monkeypatch.setattr(command, "ProcessPoolExecutor", lambda: ThreadPoolExecutor(1))
    Path("mine.toml").write_text(WONDER)


def test_the_computer_plays_a_cheap_and_mighty_new_card_and_it_is_named(unjinxed):
    words = ("workshop", "test", "conquest", "mine.toml", "--games", "20", "--out", "report.png")
    report = json.loads(unjinxed(*words, "--json").stdout)
    assert (report["too_strong"], report["too_weak"]) == (["Wonder"], [])
    assert report["cards"][0]["played"]["value"] > 0.7
    assert Path("report.png").read_bytes().startswith(b"\x89PNG")


def test_chosen_cards_of_a_file_are_printed(unjinxed):
    words = ("workshop", "print", "conquest", "--cards", "mine.toml", "--card", "10 wonder")
    printed = unjinxed(
        *words, "--out", "my deck.pdf", "--paper", "Letter", "--no-mat", "--save-ink"
    )
    assert "11 cards on 2 Letter sheets" in printed.stdout
    assert len(PdfReader("my deck.pdf").pages) == 5


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("conquest", "--out", "a.pdf", "--deck", "pink"), "pink is not a starter"),
        (("conquest", "--out", "a.pdf", "--card", "Wonder"), "Wonder"),
        (("conquest", "--out", "."), "is a folder"),
        (("conan", "--out", "a.pdf"), "no decks"),
    ],
)
def test_what_cannot_be_printed_is_refused_in_a_line(unjinxed, words, reason):
    refused = unjinxed("workshop", "print", *words)
    assert refused.exit_code == 1 and reason in refused.stderr


@pytest.mark.parametrize(
    ("option", "typed"), [("--card", "New"), ("--deck", "list.txt"), ("--deck", "blue + new cards")]
)
def test_new_cards_are_printed_alone_or_in_a_deck_finished_or_not(
    unjinxed, monkeypatch, option, typed
):
    jobs = []
    monkeypatch.setattr(PrintJob, "pieces", lambda job: jobs.append(job) or [])
    monkeypatch.setattr(PrintJob, "join", lambda *_: [])
    Path("list.txt").write_text("2 Wonder")
    unjinxed(
        "workshop", "print", "conquest", "--cards", "mine.toml", option, typed, "--out", "a.pdf"
    )
    assert "Wonder" in dict(jobs[0].copies)


def test_a_chosen_card_that_is_unknown_is_refused_with_no_talk_of_lines(unjinxed):
    refused = unjinxed("workshop", "print", "conquest", "--card", "Qqqq", "--out", "a.pdf")
    assert refused.stderr == "There is no card called “Qqqq”.\n"
