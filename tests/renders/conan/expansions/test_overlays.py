from functools import cache

import pytest
from PIL import ImageChops

from games.conan.expansions import EXPANSIONS
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades import Building, Cyclades, Estate
from games.conan.expansions.ravenloft import Hero, Ravenloft
from games.conan.options import ConanOptions
from renders.conan import combat, combat_summary
from renders.conan.alt_text import of_board
from renders.conan.expansions import OVERLAYS, characters, overlays
from renders.conan.map import occupants
from renders.conan.panels import kingdoms, legend
from renders.kit.lettering import fitted
from tests.games.conan.expansions.positions import AMULET, ICON, estate, haunted, with_conan
from tests.games.conan.position import BOX, CONAN, HIT, MISS, MISSES, Side, loss, position, win
from tests.renders.conan.maps import ARTIST, change_between, lies_in, sheet_of
from tests.renders.scenes import NAMES, difference


def changed(kind=None, **fields):
    """Everything on but for Kat, with one record changed. Turan leads Conan, in Cimmeria."""
    also = [estate("royal-palace"), Creatures()]
    view = haunted(alissa="Koth", conan_player="turan", also=also).table.view(None)
    records = {record.option: record for record in view.board.expansions}
    del records["ravenloft"].heroes["Kat"]
    for name, value in fields.items():
        setattr(records[kind], name, value)
    return view


@cache
def unchanged():
    return ARTIST.board(changed(), NAMES)


def home(*buildings, **followers):
    return {"estates": {0: Estate((Building.PALACE, *buildings), **followers)}}


def panels(picture):
    height = kingdoms.height_for(changed())
    width, foot = picture.image.size
    return picture.image.crop((0, foot - height, width, foot))


ALISSA = {"Alissa": Hero("Koth")}
PIECES = [
    ("ravenloft", {"heroes": {**ALISSA, "Kat": Hero("Punt")}}, "Punt", "Kat in Punt", True),
    ("ravenloft", {"heroes": {"Alissa": Hero("Koth", True)}}, "Koth", "Alissa neutralised", True),
    ("ravenloft", {"player": 1}, "Koth", "leads Conan, leads the Heroes", True),
    ("ravenloft", {"bearers": {AMULET: "Alissa"}}, "Koth", f"Alissa with the {AMULET}", True),
    ("ravenloft", {"bearers": {ICON: "Conan"}}, "Cimmeria", f"Conan with the {ICON}", True),
    ("ravenloft", {"unclaimed": AMULET}, "Koth", f"{AMULET} unclaimed", False),
    ("ravenloft", {"kobolds_lost": 1}, "Khoraja", "2 Kobolds in Khoraja", False),
    ("ravenloft", {"conan_distracted": True}, "Cimmeria", "Conan distracted", True),
    ("action-contests", {"conan_neutralised": True}, "Cimmeria", "Conan neutralised", True),
    *(
        ("cyclades", home(building), "Aquilonia", building.label, True)
        for building in Building
        if building is not Building.PALACE
    ),
    ("cyclades", home(philosophers=1), "Aquilonia", "1 Philosopher", True),
    ("cyclades", home(priests=3), "Aquilonia", "3 Priests", True),
]


@pytest.mark.parametrize(
    ("kind", "fields", "province", "said", "on_a_panel"), PIECES, ids=[row[3] for row in PIECES]
)
def test_a_piece_changes_its_own_province_alone_and_is_named(
    kind, fields, province, said, on_a_panel
):
    view = changed(kind, **fields)
    before, after = unchanged(), ARTIST.board(view, NAMES)
    assert lies_in(change_between(sheet_of(changed(), before), sheet_of(view, after)), province)
    assert said in after.alt
    assert said not in before.alt
    assert bool(ImageChops.difference(panels(before), panels(after)).getbbox()) == on_a_panel


@pytest.mark.parametrize(
    ("kind", "foe"),
    [
        *(("ravenloft", villain) for villain in BOX.ravenloft.villains.values()),
        ("creatures", BOX.creatures["Medusa"]),
    ],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_slain_foe_leaves_its_province_and_the_alt_text(kind, foe):
    view = changed(kind, slain=(foe.name,))
    before, after = unchanged(), ARTIST.board(view, NAMES)
    assert lies_in(change_between(sheet_of(changed(), before), sheet_of(view, after)), foe.province)
    assert f"{foe.name} in {foe.province}" in before.alt
    assert f"{foe.name} in" not in after.alt


def test_a_hero_whom_nobody_leads_is_still_told_in_full():
    game = haunted(kat="Shem", leader=None, down=("Kat",), bearers={ICON: "Kat"})
    assert f"Kat in Shem (neutralised and {ICON})" in of_board(game.table.view(None), NAMES)


def test_a_hero_wears_her_leaders_emblem_and_not_only_their_colour():
    def emblem(leader):
        (alissa,) = occupants.upper_row(haunted(alissa="Punt", leader=leader).board, "Punt")
        return alissa.tag and alissa.tag.icon

    assert list(map(emblem, ("aquilonia", "turan", None))) == ["lion", "horse-head", None]


def test_every_expansion_is_drawn():
    assert OVERLAYS.keys() == set(EXPANSIONS)


def test_the_legend_gives_every_piece_its_own_sign():
    entries = [entry for overlay in overlays(changed().board) for entry in overlay.legend()]
    pieces = {*BOX.ravenloft.heroes, *BOX.ravenloft.villains, *BOX.creatures, AMULET, ICON}
    pieces |= {"Kobold", "Priest", "Philosopher", *(building.label for building in Building)}
    assert pieces <= {entry.name for entry in entries}
    icons = [entry.figure.icon for entry in entries if hasattr(entry.figure, "icon")]
    assert len(set(icons) - {characters.UNKNOWN}) == len(icons)


def test_the_legend_shows_the_chosen_heroes_and_each_has_a_sign_of_their_own():
    signs = {}
    for word in ConanOptions.choices("heroes"):
        record = Ravenloft.under(ConanOptions(heroes=word))
        board = position(expansions=[record]).board
        first, second, *_ = next(iter(overlays(board))).legend()
        assert (first.name, second.name) == record.hero_names(board)
        signs |= {entry.name: entry.figure.icon for entry in (first, second)}
    assert len(set(signs.values()) - {characters.UNKNOWN}) == len(signs) == 5


def test_a_handicap_is_on_its_kingdoms_panel():
    (overlay,) = overlays(position(players=4, expansions=[Ravenloft(handicap=True)]).board)
    panels = [[asset.name for asset in overlay.assets(seat)] for seat in range(4)]
    assert panels == [[], ["Handicap +3"], [], ["Handicap +3"]]


def test_the_legend_grows_only_for_the_expansions_that_are_on():
    boards = (position().board, position(expansions=[Cyclades()]).board, changed().board)
    base, one, every = (legend.draw(board, 1780).image.height for board in boards)
    assert base < one < every


def test_a_close_up_spells_out_who_is_there():
    game = haunted(kat="Khoraja", down=("Kat",), leader="turan", bearers={AMULET: "Kat"})
    notes = (note for overlay in overlays(game.board) for note in overlay.notes("Khoraja"))
    assert [f"{note.name}: {note.detail}" for note in notes] == [
        "Kat: Neutralised, led by Turan",
        f"{AMULET}: Carried by Kat",
        f"Witch-Queen: 4 dice, or 3 against the {AMULET}",
        f"{ICON}: Held by the Witch-Queen",
        "Kobold Horde: 3 units, guarding the Witch-Queen",
    ]
    there, bare = (
        ARTIST.close_up(game.table.view(None), "Khoraja", NAMES),
        ARTIST.close_up(position().table.view(None), "Khoraja", NAMES),
    )
    assert there.image.height > bare.image.height
    assert "Kat is here" in there.alt


def test_a_close_up_shows_and_tells_a_building_next_door():
    one, other = (
        ARTIST.close_up(position(expansions=[estate(building)]).table.view(None), "Ophir")
        for building in ("academy", "grand-forum")
    )
    assert difference(one, other)
    assert "an Academy" in one.alt


def hunt(dice, kat="Zamora"):
    game = haunted(alissa="Khoraja", kat=kat, kobolds=0, dice=dice)
    game.aquilonia.do("hunt witch-queen")
    return game.table.view(None)


@pytest.mark.parametrize(
    ("dice", "kat", "said"),
    [
        (win(2, 4), "Zamora", "Alissa slays the Witch-Queen, 2–0"),
        (win(4, 4), "Khoraja", "Alissa and Kat slay the Witch-Queen, 4–0"),
        (MISSES, "Zamora", "The Witch-Queen wins the 0–0 tie and neutralises Alissa"),
        (loss(4, 4), "Khoraja", "The Witch-Queen wins 4–0 and neutralises both"),
    ],
)
def test_an_action_contest_is_shown_with_its_whole_outcome(dice, kat, said):
    picture = ARTIST.combat(hunt(dice, kat), NAMES)
    assert picture.alt.startswith(f"Action Contest in Khoraja. {said}.")
    assert fitted(said, combat.VERDICT, combat.ROOM)[0] == said


def test_an_action_contest_shows_its_dice():
    one, other = (ARTIST.combat(hunt([face, *MISSES])) for face in (HIT, CONAN))
    assert difference(one, other)


def test_an_action_contest_says_what_changed_each_sides_dice():
    also = [estate("great-temple", priests=2), Creatures()]
    game = with_conan("Argos", also=also, dice=[CONAN, *[MISS] * 6])
    game.aquilonia.do("fight medusa")
    alt = ARTIST.combat(game.table.view(None)).alt
    assert "Conan scored 2 with 4 dice (Hit + Conan counts twice)" in alt
    assert "Medusa scored 0 with 3 dice (2 Priests: −2 dice)" in alt


def test_each_side_of_an_action_contest_has_its_portraits_even_once_slain():
    view = hunt(win(4, 4), kat="Khoraja")
    party, foe = (
        [each.sash for overlay in overlays(view.board) for each in overlay.portraits(side)]
        for side in combat_summary.latest(view).sides
    )
    assert (party, foe) == (["ALISSA", "KAT"], ["WITCH-QUEEN"])


def test_a_verdict_that_begins_with_the_horde_has_a_capital():
    game = haunted(Side(armies={"Koth": 1}, forts=("Koth",)), leader=None, dice=loss(1, 3))
    game.aquilonia.do("take military", "attack khoraja koth 1")
    game.aquilonia.do("roll once")
    assert combat_summary.latest(game.table.view(None)).verdict.startswith(
        "The Kobold Horde wins 3–0"
    )
