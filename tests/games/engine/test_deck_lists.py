"""Deck lists as people write and save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.decks import BadDeck, DeckList, decode
from games.engine.decks.glossary import Glossary

GLOSSARY = Glossary(
    ["Tank", "Gun Turret", "Xeno", "Phoenix", "Dragon's Hoard", "Agent 47", "Sung Mae"],
    ["Population", "Military units", "Black Ops", "Adversary or Hero"],
)
DECK = {"Tank": 3, "Gun Turret": 2, "Sung Mae": 1}


def read(text):
    return DeckList.read(text, GLOSSARY)


def problems(text):
    with pytest.raises(BadDeck) as refusal:
        read(text)
    return refusal.value.problems


@pytest.mark.parametrize(
    "form",
    [
        *("{n} {card}", "{n}x {card}", "{n} x {card}", "{n}X{card}", "x{n} {card}", "{n}× {card}"),
        *("{card} {n}", "{card} x{n}", "{card} X {n}", "{card} ×{n}", "{card} {n}x", "{card}x{n}"),
        *("{card} ({n})", "{card} (x{n})", "{card}: {n}", "{card} - {n}", "{card} = {n}"),
        *(
            "({n}) {card}",
            "{n} - {card}",
            "{n} copies of {card}",
            "  {n}   {card}  ",
            "{n} {card},",
        ),
        *("- {n} {card}", "* {card} x{n}", "• {n}x {card}", "7. {n} {card}", "2) {card} x{n}"),
        *("> {n} **{card}**", "`{n} {card}`", "__{card}__ x{n}", "{n}\u00a0{card}\u200b"),
        *("{n} {card} # good", "{n} {card} (Military)", "{card} x{n} — cost 4", "- [x] {n} {card}"),
        "{n} [{card}](https://example.com/card)",
        *("{card} (Set1 #12) x{n}", "{card} - {n} (core)", "{card} ({n}) [core]", "{n} {card}:"),
        *("{n} [SET] {card}", "[SET] {n} {card} [foil]", "{n} {card}|SET", "{n} {card}|SET|12"),
        *("{n} {card} (SET) 112", "{n} - {card} - good", "{card} - cost 4 - x{n}"),
        *("\uf0b7\t{n} {card}", "o\t{card} x{n}", "➢ {n} {card}", "§ {card}\t{n}", "a) {n} {card}"),
        *("{n}E+0 {card}", "{card},{n}E+0", "{card};{n},00E+00", "{card} (core),{n}"),
        *("{n} {card} # beats Tank, Xeno, 3", "{n} {card} // beats Tank, Xeno, Phoenix"),
        *("{n} {card} - beats Tank, Xeno, Phoenix", "{n} {card} (beats Tank, Xeno, Phoenix)"),
        *("{n},{card}", "{card};{n}", "{card}\t{n}", '"{card}","{n}"', "| {n} | {card} |"),
        *("{card},{n},Military", "{n}\t{card}\tgood", "Military;{card};{n};", "{card},{n}.0"),
        *("{card};{n},00", ",,{card},{n}x", "{n} {card},,", '{card},{n},"a note,\nof two lines"'),
    ],
)
@pytest.mark.parametrize("spelling", [str, str.upper])
def test_every_way_to_write_a_count_gives_the_same_deck(form, spelling):
    text = "\n".join(form.format(n=n, card=spelling(card)) for card, n in DECK.items())
    assert read(text) == DeckList(DECK, passed_over=[])


@pytest.mark.parametrize(
    "text",
    [
        "Tank\nTank\nTank\n2 gun-turret\nSung Mae",
        "3 Tank, 2 Gun Turret; Sung Mae",
        "# Tank\n\n## Anything\n3 Tank\n2 Gun Turret\n\nLeaders:\n1 Sung Mae\n\n---\nTotal: 6",
        "Military (5)\n3 Tank\n2 Gun Turret\nPopulation stack - 1\n1 Sung Mae\n6 cards",
        "**Military units**\n3 Tank\n2 Gun Turret\nAdversary: Sung Mae",
        "```text\n3 Tank\n2 Gun Turret\n1 Sung Mae\n```",
        "```3 Tank\n2 Gun Turret\n1 Sung Mae```",
        "3 Tank\r\n2 Gun Turret\r1 Sung Mae (edited)\r\n",
        "Name,Cost,Count\nTank,4,3\nGun Turret,1,2\nSung Mae,0,1\nXeno,2,0\nTotal,,6",
        "#;Card;Qty\n1;Tank;3\n;;\n2;Gun Turret;2\n3;Sung Mae;1",
        "1,Tank,3\n2,Gun Turret,2\n3,Sung Mae,1",
        "Copies,Card,Cost\n1,Sung Mae,0\n2,Gun Turret,1\n3,Tank,4",
        "Card,Cost,Number of copies\nTank,4,3\nGun Turret,1,2\nSung Mae,0,1",
        "Max copies,Card,In deck,Beats\n4,Tank,3,Xeno\n4,Gun Turret,2,Tank\n1,Sung Mae,1,Xeno",
        "Card,Count\nTank,3\n# Xeno,2\n\nCard,Count\nGun Turret,2\nSung Mae,1",
        "3. Tank\n2. Gun Turret\n1. Sung Mae",
        "1. Sung Mae\n2. Tank x3\n3. Gun Turret x2",
        "Tank - 3, Gun Turret - 2, Sung Mae (leader)",
        "Deck: 3 Tank (core), 2 Gun Turret, Sung Mae",
        "sep=;\nKarte;Anzahl\nTank;3\nGun Turret;2\nSung Mae;1",
        "| Card | Copies |\n|---|---|\n| Tank | 3 |\n| Gun Turret | 2 |\n| Sung Mae | 1 |",
    ],
)
def test_headings_totals_and_further_columns_change_nothing(text):
    assert read(text) == DeckList(DECK, passed_over=[])


@pytest.mark.parametrize(
    "title", ["Steel rain", "Steel rain 2", "Ana — Today at 12:30", "Saved 2026-12-25", "Tank rush"]
)
def test_a_title_is_passed_over_and_the_reader_is_told(title):
    listed = read(f"{title}\n3 Tank\n2 Gun Turret\n1 Sung Mae")
    assert listed.copies == DECK
    (note,) = listed.passed_over
    assert note.startswith("Line 1, “") and note.endswith("is read as a title.")


@pytest.mark.parametrize(
    "title",
    [
        "Deck: Xeno",
        "Name: Xeno",
        "Deck name: Phoenix 2",
        "Deck:,Xeno\nCard,Count",
        "Xeno\nCard,Qty",
    ],
)
def test_a_title_that_is_a_cards_name_is_no_card(title):
    listed = read(f"{title}\nTank,3\nGun Turret,2\nSung Mae,1")
    assert listed.copies == DECK
    assert listed.passed_over[0].endswith("is read as a title.")


LIST = "3 Tank\n2 Gun Turret\n1 Sung Mae\n"
ROWS = "Tank,3,{main}\nGun Turret,2,{main}\nSung Mae,1,\n"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{LIST}{heading}\n2 Tank" for heading in ["Sideboard:", "// Sideboard", "[Sideboard]"]),
        *(f"{LIST}\n{heading}\n2 Tank" for heading in ["Maybeboard:", "SIDEBOARD (2)", "!side"]),
        *(LIST + line for line in ["SB: 2 Tank", "Sideboard: 2 Tank", "2 Tank (sideboard)"]),
        f"SB: 2 Tank\n{LIST}",
        f"## Side deck\nMilitary:\n2 Tank\n## Main deck\n{LIST}",
        f"Card,Count,Board\n{ROWS.format(main='main')}Tank,2,side",
        f"Card,Count,Board\n{ROWS.format(main='mainboard')}Tank,2,tokens",
        f"Card,Count,Section\n{ROWS.format(main='Military')}Tank,2,Maybeboard",
        f"Card,Count,Sideboard\n{ROWS.format(main='no')}Tank,2,yes",
        f"Card,Count,Notes\n{ROWS.format(main='maybe')}Sideboard,,\nTank,2,",
    ],
)
def test_a_sideboard_is_left_out_with_a_note(text):
    listed = read(text)
    assert listed.copies == DECK
    (note,) = listed.passed_over
    assert note.startswith("The sideboard is left out: 2 Tank (line ")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("2 Xeno # beats Tank, Phoenix", "Line 1: “beats Tank, Phoenix” is read as a remark."),
        ("Xeno (Set1 #12) x2", "Line 1: “(Set1 #12)” is read as a remark."),
        ("2 Xeno\n# 3 Tank", "Line 2, “# 3 Tank”, is read as a heading."),
        ("Main: Xeno\nDeck 2:\nXeno", "Line 2, “Deck 2:”, is read as a heading."),
        ("2 Xeno\nMilitary x3", "Line 2, “Military”, is read as a heading."),
        ("Card,Cost,Count\nXeno,4,2", "Left out of each row: column 2 (“Cost”)."),
        (
            "1. Xeno\n2. Xeno",
            "The numbers that run 1, 2, 3 before the names are not read as counts.",
        ),
        ("Xeno\n\n1 Xeno", "Line 1, “Xeno”, is read as one copy, and not as a title."),
    ],
)
def test_whatever_is_left_out_or_assumed_is_told(text, note):
    listed = read(text)
    assert (listed.copies, listed.notes) == ({"Xeno": 2}, [note])


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("2. Tank\n4. Xeno", "Line 1: is 2 the number of copies? Write “2 Tank” if so"),
        ("3. Tank\n2. Xeno x2", "Line 1: is 3 the number of copies?"),
        ("Card,Cost,Power\nTank,4,3", "Is it column 2 (“Cost”) or column 3 (“Power”)?"),
        ("Card,Cost\nTank,4", "Is it column 2 (“Cost”)?"),
        ("#,Card,Cost\n12,Tank,4", "No header says which column is the number of copies."),
        ("Card,Count,Qty\nTank,4,3", "Is it column 2 (“Count”) or column 3 (“Qty”)?"),
        ("Tank,3,4,Military\nXeno,2,4,Military", "Is it column 2 or column 3?"),
        ("3\tTank\t4", "Is it column 1 or column 3?"),
        ("1,Tank\n2,Xeno\n3,Phoenix", "Is it column 1?"),
        ("Card,Count,,Card,Count\nTank,3,,Xeno,2", "Put all the cards in one column"),
        ("Tank,3,Xeno,2", "There are cards in column 1 and column 3."),
        ("Card,Count\nTank,3\n,,Xeno", "Line 3: its cells are not in the table's columns."),
        ('Tank,3,"big\nXeno,2,small', "Line 2 is inside a quotation"),
        ("2,Xeno\n#N/A,Tank", "Line 2: “#N/A” is not a number of copies"),
        *((f"{header},Card\n4,Tank\n9,Xeno", "Is it column 1") for header in ["No", "#", "Number"]),
        *(
            (f"{title}\n{card}", "Line 1: is this a title? Begin it with # if so")
            for title in ["Xeno (40)", "Xeno 2", "**Xeno - 40**\n"]
            for card in ["3 Tank", "Tank x3"]
        ),
        ("1 Phoenix\n\nXeno (3)\n3 Tank", "Line 3: is this a title?"),
        ("Tank (M21) 12", "Line 1: is 12 the number of copies?"),
        ("3 Tank (2)", "“Tank” has two counts, 3 and 2."),
        ("3 Tank - good, 2 Xeno", "give Tank and Xeno a line each."),
        ("3 Tank | 2 Xeno", "give Tank and Xeno a line each."),
        ("2 Xeno\n[3 Tank]", "Line 2: there is no card"),
        ("2 Xeno\n~~3 Tank~~", "Line 2: there is no card"),
    ],
)
def test_what_could_be_read_two_ways_is_asked_about(text, question):
    assert question in problems(text)[0]


@pytest.mark.parametrize(
    ("text", "understood"), [("3 Tnak", {"Tank": 3}), ("3-4 Tank", None), ("3 Tank 2 Xeno", None)]
)
def test_a_deck_is_guessed_only_from_slips_of_spelling(text, understood):
    with pytest.raises(BadDeck) as refusal:
        read(text)
    assert refusal.value.understood == understood


def test_a_list_as_the_bot_writes_it_reads_back_whatever_its_cards_are_called():
    names = ["Tank", "Tank, 2", "Sideboard", "Plan #2 (old)", "Deck: Tank", "2nd Army", "1E+0"]
    copies = {name: many for many, name in enumerate(names, start=1)}
    text = "\n".join(f"{many} {name}" for name, many in copies.items())
    listed = DeckList.read(text, Glossary(names, []))
    assert (listed.copies, listed.notes) == (copies, [])


def test_any_words_may_head_a_paragraph_of_cards():
    listed = read("3 Tank\n2 Gun Turret\n\nThe boss\n1 Sung Mae")
    assert listed == DeckList(DECK, ["Line 4, “The boss”, is read as a title."])


def test_names_may_hold_an_x_a_number_or_an_apostrophe():
    listed = read("2 Xeno\nPhoenix 3\nAgent 47\nAgent 47 x2\n1 dragon’s hoard\n1 Dragons Hoard")
    assert listed.copies == {"Xeno": 2, "Phoenix": 3, "Agent 47": 3, "Dragon's Hoard": 2}


@pytest.mark.parametrize(
    ("text", "line", "typed"),
    [
        ("2 Xeno\n\n3 Tanks", 3, "Tanks"),
        ("Tanks\n2 Xeno", 1, "Tanks"),
        ("3x Tnak\n2 Xeno", 1, "Tnak"),
        ("Tnak x3\nXeno x2", 1, "Tnak"),
        *((f"{first}\n2 Xeno", 1, "Tnak") for first in ["Tnak x3", "Tnak (3)", "Tnak"]),
        ("2 Xeno, 3 Tnak", 1, "Tnak"),
        ("Name,Count\nXeno,2\nTnak,3,Tank", 3, "Tnak"),
        ("Name,Count\nTnak,3\nXeno,2", 2, "Tnak"),
    ],
)
def test_a_misspelt_name_gets_its_line_and_a_suggestion(text, line, typed):
    expected = f"Line {line}: there is no card called “{typed}”. Did you mean Tank?"
    assert problems(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "2 Xeno\nZzyzx\n3 Tank",
        "2 Xeno\n\nZzyzx",
        "- Zzyzx\n- Xeno",
        "2 Zzyzx\n2 Xeno",
        "Zzyzx x3\n2 Xeno",
    ],
)
def test_a_strange_name_among_the_cards_is_never_dropped(text):
    (problem,) = problems(text)
    assert "there is no card called “Zzyzx”" in problem


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        ("", "Line 3: the count is missing for Tank."),
        ("2.5", "Line 3: “2.5” is not a number of copies for Tank."),
        ("-1", "Line 3: “-1” is not a number of copies for Tank."),
    ],
)
def test_a_count_that_is_not_one_is_named(cell, problem):
    assert problems(f"Card;Count\nXeno;2\nTank;{cell}") == [problem]


@pytest.mark.parametrize(
    "line",
    [
        *("-2 Tank", "−2 Tank", "–2x Tank", "- -2 Tank", "**-2 Tank**", "-2 Tnak", "-2 Zzyzx"),
        *(
            "Tank -2",
            "Tank x-2",
            "Tank (-2)",
            "Tank: -2",
            "1 Phoenix, -2 Tank",
            "Military: -2 Tank",
        ),
    ],
)
@pytest.mark.parametrize("form", ["{}", "3 Xeno\n{}", "{}\n3 Xeno"])
def test_a_negative_count_is_refused(line, form):
    with pytest.raises(BadDeck, match="has a negative count") as refusal:
        read(form.format(line))
    assert refusal.value.understood is None


@pytest.mark.parametrize("line", ["- 2 Tank", "Tank-2", "2 Tank (gives -1)", "Tank (M21) 12 x2"])
def test_a_dash_or_a_number_that_is_no_count_changes_nothing(line):
    assert read(f"Xeno x3\n1 Phoenix\n{line}").copies == {"Xeno": 3, "Phoenix": 1, "Tank": 2}


def test_every_faulty_line_is_listed():
    assert [each[:6] for each in problems("3 Tnak\n2 Xeno\n1 Zzyzx")] == ["Line 1", "Line 3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_notepad_saved_it(encoding):
    file = "My deck\r\n3 Tank\r\n2 Gun Turret\r\n1 Sung Mae\r\n1 Dragon’s Hoard\r\n".encode(
        encoding
    )
    assert read(decode(file)).copies == {**DECK, "Dragon's Hoard": 1}


def test_limits_are_stated_and_kept():
    assert read("500 Tank").copies == {"Tank": 500}
    assert problems("500 Tank\n1 Zzyzx") == ["The list has 501 cards, and the most is 500."]
    assert decode(b"Tank\n".ljust(64 * 1024, b"\n"))
    with pytest.raises(BadDeck, match="64 KB at most"):
        decode(b"Tank\n".ljust(64 * 1024 + 1, b"\n"))
    assert problems("# Tank\n" * 2001) == ["A deck list may have 2,000 lines at most."]
    assert problems("Xeno\n" + "3 " * 501) == ["Line 2 is longer than 1,000 characters."]


def test_a_file_that_holds_no_list_says_so():
    assert "names no card" in problems(" \n# Empty\n")[0]
    with pytest.raises(BadDeck, match="not a text file"):
        decode(b"PK\x03\x04" + bytes(range(256)) * 4)


PIECES = ["Tank", "Xeno", "Total", "Count", "3", "0", "x", *' \n\r\t,;|"#:-*()[]\0²']


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_is_a_list_of_known_cards_or_a_clean_refusal(text):
    try:
        copies = read(text).copies
    except BadDeck as refusal:
        assert refusal.problems
    else:
        assert all(GLOSSARY.card(name) == name and many > 0 for name, many in copies.items())
