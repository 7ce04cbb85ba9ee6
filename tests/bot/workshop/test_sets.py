"""Uploading, reading and deleting a server's own sets, and who may."""

import json
import sqlite3
from contextlib import closing
from functools import partial

import discord
import pytest
from PIL import Image

from bot.referee import Refusal
from bot.referee.history.load_check import inspect
from bot.workshop import limits
from bot.workshop.checking import check_here
from bot.workshop.limits import Work
from bot.workshop.template import _png
from tests.bot.support.card_sets import cards_with, upload


def everything_stored(server):
    with closing(sqlite3.connect(server.database)) as connection:
        return "\n".join(connection.iterdump())


async def test_a_set_keeps_its_latest_versions_and_a_file_that_changes_nothing_makes_none(
    server, dragons, monkeypatch
):
    ana = server.ana
    assert "Dragons (version 1) is ready" in dragons.text
    assert "New: Dragon." in dragons.text
    assert dragons.pictures == {"cards": "New and changed"}
    assert "no new version" in (await upload(ana)).text

    monkeypatch.setattr(limits, "VERSIONS_KEPT", 2)
    second = await upload(ana, " dragons", cards_with(flavour="Older."))
    assert "Since version 1, it changes Dragon." in second.text
    await upload(ana, file=cards_with("Drake"))
    assert "Drake" in (await ana.slash("workshop show")).text
    earlier = await ana.slash("workshop show", name="dragons v2")
    assert "The latest version is 3." in earlier.text
    assert "Older." in (await ana.select(earlier, "Dragon")).text
    assert "has no version 1" in (await ana.slash("workshop show", name="Dragons v1")).text
    assert server.query("SELECT count(*) FROM card_sets") == [(2,)]


async def test_a_bad_file_has_every_problem_listed_and_a_long_list_is_a_file(server):
    short = await upload(server.ana, file=b'["No such type.", "**Too** dear."]')
    assert "Units, row 3: **Too** dear." in short.text
    assert "**Too**" not in short.markdown
    assert not short.message.attachments

    long = await upload(server.ana, file=json.dumps([f"Problem {n}." for n in range(500)]).encode())
    listed = await server.ana.download(long, ".txt")
    assert "500 problems" in long.text
    assert len(listed.splitlines()) == 500
    assert server.query("SELECT count(*) FROM set_versions") == [(0,)]


async def test_each_limit_is_refused_before_the_file_is_fetched(server, dragons, monkeypatch):
    ana, bo = server.ana, server.bo
    await upload(bo, "Wolves")
    monkeypatch.delattr(discord.Attachment, "read")
    monkeypatch.setattr("bot.interactions.workshop.uploading.LARGEST_FILE", 2**20)
    assert "1 MB at most" in (await upload(ana, file=bytes(2**20 + 1))).text
    assert "Dragons is Ana's set" in (await upload(bo, "dragons")).text
    assert "your set for CONQUEST" in (await upload(ana, game="adversaries")).text
    for name in ("Standard", "Wolves (version 1)"):
        assert "mean something else" in (await upload(ana, name)).text
    for name in ("...", "x" * 41):
        assert "up to 40 characters" in (await upload(ana, name)).text
    monkeypatch.setattr(limits, "SETS_OF_A_PERSON", 1)
    assert "You have 1 sets here" in (await upload(ana, "More")).text
    monkeypatch.setattr(limits, "SETS_ON_A_SERVER", 2)
    assert "This server has 2 card sets" in (await upload(server.cy, "More")).text


async def test_moderators_choose_who_may_upload(server):
    moderator, designers = server.moderator(), server.guild.create_role("Designers")
    assert "for moderators" in (await server.ana.slash("mod workshop", everyone=False)).text
    await moderator.slash("mod workshop", everyone=False, role=designers)
    assert "limited who may upload" in (await upload(server.ana)).text
    assert "is ready" in (await upload(server.member("Ed", roles=[designers]))).text
    assert "is ready" in (await upload(moderator, "Wolves")).text
    assert "only moderators and a role upload" in (await moderator.slash("mod audit")).text


async def test_its_owner_or_a_moderator_deletes_a_set_once_they_confirm(server, dragons):
    ana, moderator = server.ana, server.moderator()
    await upload(ana, "Wolves")
    assert "Only they can delete it" in (await server.bo.slash("workshop delete")).text
    question = await ana.slash("workshop delete", name="Wolves")
    assert "is Ana's set" in (await server.bo.press(question, question.buttons["Confirm"])).text
    assert "Wolves has been deleted" in (await ana.click(question, "Confirm")).text

    await moderator.confirm("workshop delete", name="Dragons", reason="Not yours")
    entry = "Mod removed the card set “Dragons” of Ana. Reason: Not yours"
    assert entry in server.lines()[-1].text
    assert entry in (await moderator.slash("mod audit")).text
    assert "has been deleted" in (await ana.click(dragons, "Play it")).text
    assert server.query("SELECT count(*) FROM card_sets") == [(0,)]


async def test_no_other_server_and_no_dm_sees_a_set(server, dragons, stranger):
    ana = server.ana
    deck = await ana.slash("deck new", game="conquest", name="Mine", starter="wyrms")
    shown = await ana.slash("workshop show")
    buttons = [*dragons.buttons.values(), *shown.buttons.values(), *deck.buttons.values()]
    for host in (ana, stranger):
        await host.slash("match new", game="conquest")
    for outsider in (stranger, ana.by_dm()):
        answers = [await outsider.press(shown, each) for each in buttons]
        answers.append(
            await outsider.press(shown, shown.selects[0]["custom_id"], values=["Dragon"])
        )
        assert all("Dragon" not in each.everything for each in answers)

    for command, options in {
        "workshop list": {},
        "workshop show": {"name": "Dragonz"},
        "match set": {"option": "cards", "value": "Dragonz"},
        "card": {"name": "Dragonz"},
        "deck list": {},
        "deck show": {"deck": "Mine"},
        "deck export": {"deck": "Mine"},
        "deck add": {"deck": "Mine", "card": "Tank"},
        "match pick": {"choice": "Mine"},
    }.items():
        answer = await stranger.slash(command, **options)
        assert "Dragon" not in answer.everything.replace("Dragonz", ""), command
    for command, option, filled in (
        ("workshop show", "name", {}),
        ("match set", "value", {"option": "cards"}),
        ("card", "name", {}),
        ("deck remove", "card", {"deck": "Mine"}),
        ("deck show", "deck", {}),
    ):
        here, there = [
            await it.suggestions(command, option, "Drag", **filled) for it in (ana, stranger)
        ]
        assert here.keys() - there.keys(), command
        assert not there.keys() & {"Dragon", "Dragons", "Mine", "wyrms"}, command
    assert "Mine has been deleted" in (await stranger.confirm("deck delete", deck="Mine")).text


async def test_names_and_card_text_stay_text(server):
    ana, name, card = server.ana, "@everyone [a](http://b) **c**", "_Sly_ <@1>"
    screens = [await upload(ana, name, cards_with(card, flavour="`/mod abort` @here"))]
    screens.append(await ana.click(screens[0], "Play it"))
    await server.bo.slash("match join")
    await ana.slash("match set", option="cards", value="standard")
    screens.append(await ana.slash("match set", option="cards", value=name))
    await ana.slash("deck new", game="conquest", name="Mine")
    screens.append(await ana.slash("deck add", deck="Mine", card=card))
    screens += [await ana.slash(f"workshop {each}") for each in ("list", "show", "delete")]
    screens += [await ana.slash("card", name=card), server.lines()[-1]]
    for screen in screens:
        assert name in screen.text
        for markup in ("@everyone", "@here", "[a]", "**c**", "_Sly_", "<@1>", "</mod"):
            assert markup not in screen.markdown


async def test_a_person_can_export_their_sets_and_is_forgotten_with_them(server):
    zed = server.member("Zebedee")
    await upload(zed, "Zebedee's cards")
    await upload(zed, "Zebedee's others", cards_with("Drake"))
    await server.start(cards="Zebedee's cards")
    exported = (await zed.export("me export"))["card_sets"]
    assert [list(each["cards"]["cards"]) for each in exported] == [["Dragon"], ["Drake"]]
    await server.moderator().confirm("workshop delete", name="Zebedee's others")

    await zed.confirm("me forget")
    stored = everything_stored(server)
    assert not any(trace in stored for trace in ("Zebedee", str(zed.id), "Drake"))
    assert "0 of 20" in (await server.ana.slash("workshop list")).text
    assert "Dragon" in (await server.ana.slash("card", name="Dragon")).text
    assert {each.problem async for each in inspect(server.bot.referee.database)} == {None}


async def test_the_check_of_the_database_finds_a_set_whose_cards_are_damaged(server, dragons):
    server.query("UPDATE card_sets SET source = replace(source, 'Dragon', 'Drake')")
    assert [each.problem async for each in inspect(server.bot.referee.database)] == [
        "set_versions (id 1): Its cards are not those that were uploaded"
    ]


async def test_a_sets_workbook_reads_back_as_the_same_version(server, monkeypatch):
    monkeypatch.setattr(
        "bot.workshop.template.icons.black_on_white", lambda *_: Image.new("1", (1, 1))
    )
    monkeypatch.setattr("bot.workshop.template._png", _png.__wrapped__)
    monkeypatch.setattr(
        "bot.interactions.workshop.uploading.check_file", partial(check_here, trial=False)
    )
    ana, named = server.ana, {"game": "conquest", "name": "Dearer"}
    changed = await ana.slash("workshop upload", **named, file=("a.csv", b"name,cost\nTank,49\n"))
    assert "Changed: Tank." in changed.text
    workbook = await ana.download(await ana.slash("workshop template", **named), ".xlsx")
    again = await ana.slash("workshop upload", **named, file=("a.xlsx", workbook))
    assert "no new version" in again.text


def test_work_is_admitted_up_to_its_limit_for_all_servers_together():
    under_way = limits.WorkUnderWay()
    with under_way.admitting(Work.TEST, 1, 1), under_way.admitting(Work.TEST, 2, 2):
        with (
            pytest.raises(Refusal, match="busy with 2 tests"),
            under_way.admitting(Work.TEST, 3, 3),
        ):
            pass
        with under_way.admitting(Work.PRINT, 1, 1):
            pass
    with under_way.admitting(Work.TEST, 3, 3):
        pass


async def test_a_cards_colour_is_told_in_words(server, dragons):
    assert "Red · Vehicle" in (await server.bo.slash("workshop show")).text
    assert "Red · Vehicle" in (await server.bo.slash("card", name="Dragon")).text
