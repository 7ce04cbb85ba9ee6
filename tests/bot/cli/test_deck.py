import json

import pytest

from games import GAMES, Table
from games.engine import BadSetup
from games.engine.decks import Pool

STARTERS = [
    (name, starter)
    for name, game in GAMES.items()
    if isinstance(game.content.shipped(), Pool)
    for starter in game.content.shipped().starters
]
CARDS = GAMES["conquest"].content.shipped()
RED = CARDS.write(CARDS.starters["red"].copies)


@pytest.mark.parametrize(("game", "starter"), STARTERS)
def test_a_starter_is_printed_as_a_list_that_reads_back_the_same(unjinxed, tmp_path, game, starter):
    printed = unjinxed("deck", "check", game, starter.upper())
    assert printed.exit_code == 0
    lines = [line.split(" ", 1) for line in printed.stdout.splitlines()]
    copies = GAMES[game].content.shipped().starters[starter].copies
    assert {name: int(many) for many, name in lines} == copies

    file = tmp_path / "deck.csv"
    rows = [f"{name.lower()};{many};note" for many, name in reversed(lines)]
    file.write_text("\r\n".join(["My deck;;", "Card;Copies;Notes", *rows]), "utf-16")
    assert unjinxed("deck", "check", game, str(file)).stdout == printed.stdout


def test_every_problem_of_the_lines_and_of_the_deck_is_listed(unjinxed, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text("5 Tank\n2 Gun Turet\n")
    checked = unjinxed("deck", "check", "conquest", str(file))
    assert (checked.exit_code, checked.stdout) == (1, "")
    assert checked.stderr.splitlines() == [
        "Line 2: there is no card called “Gun Turet”. Did you mean Gun Turret?",
        "It has 5 of Tank, and the most is 4.",
        "Its Population stack has 0 cards and needs 10.",
        "Its Military stack has 7 cards and needs 10.",
    ]


@pytest.mark.parametrize("deck", [RED, "4 Tank"], ids=["legal", "illegal"])
def test_what_is_left_out_is_told(unjinxed, tmp_path, deck):
    (tmp_path / "deck.txt").write_text(f"SB: 2 RPG\n{deck}")
    checked = unjinxed("deck", "check", "conquest", "deck.txt")
    assert "The sideboard is left out: 2 RPG (line 1)." in checked.stderr


@pytest.mark.parametrize("leaders", [0, 2])
def test_a_deck_of_adversaries_has_one_leader(leaders):
    cards = GAMES["adversaries"].content.shipped()
    wrath = cards.starters["wrath"]
    copies = {name: many for name, many in wrath.copies.items() if name != wrath.adversary}
    copies |= {wrath.adversary: leaders} if leaders else {}
    assert cards.problems_in(copies) == [f"it needs one Adversary or Hero and has {leaders}"]


@pytest.mark.parametrize(
    ("game", "deck", "cause"),
    [
        ("conan", "turan", "no decks to build"),
        ("chess", "red", "no game called"),
        ("conquest", "mauve", "Choose blue, green, purple, red or yellow, or name a file"),
        ("conquest", ".", "cannot be read as a file"),
    ],
)
def test_what_cannot_be_checked_is_named(unjinxed, game, deck, cause):
    checked = unjinxed("deck", "check", game, deck)
    assert checked.exit_code == 1
    assert cause in checked.stderr


def test_simulate_plays_a_file_as_it_plays_the_starter_in_it(unjinxed, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(RED)
    summaries = [
        json.loads(unjinxed("simulate", "conquest", "--games=1", "--pick", pick, "--json").stdout)
        for pick in (str(file), "red", "blue")
    ]
    assert summaries[0] == summaries[1] != summaries[2]


def test_a_table_takes_a_list_as_a_pick_and_refuses_an_illegal_one():
    def start(pick):
        return Table.start(GAMES["conquest"], 2, bytes(32), picks=[pick, "blue"])

    assert start(RED.lower()).dump() == start("red").dump()
    with pytest.raises(BadSetup, match="Population stack has 0 cards"):
        start("4 Tank\n4 RPG")
