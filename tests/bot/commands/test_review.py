"""The chart in the post that ends a match, /review, and `unjinxed review`."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.referee.history.review import Reviews
from games import GAMES
from games.engine.review import explanation
from tests.bot.support.panel_player import play_turn

GAME, TURNS = "conan", 4


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(explanation, "_FEWEST_SAMPLES", 2)
    monkeypatch.setattr(explanation, "_SAMPLES_OF_LUCK", 2)
    monkeypatch.setattr(explanation, "_SAMPLES_OF_ADVICE", 2)


async def play_until(server, turn, players):
    while (table := server.table()).turns < turn:
        seat = table.waiting()[0]
        await play_turn(players[seat], seat)


@pytest.fixture
async def under_way(server):
    players = await server.start(game=GAME, ages="1")
    await play_until(server, TURNS, players)
    return players


async def test_a_live_match_is_not_reviewed_for_anyone(server, under_way):
    for member in (server.ana, server.cy):
        assert "only once it is over" in (await member.slash("review")).text
    panel = await server.ana.slash("play")
    assert "only once it is over" in (await server.ana.press(panel, "review:1:1")).text

    await server.moderator().confirm("mod abort")
    assert "called off, so it has no review" in (await server.ana.slash("review")).text


async def test_the_ending_post_gets_its_chart_after_the_ping(server, under_way, monkeypatch):
    curve, pings_by_then = Reviews.curve, []

    async def watched(*args):
        pings_by_then.append(server.pings())
        return await curve(*args)

    monkeypatch.setattr(Reviews, "curve", watched)
    server.forget_traffic()
    await server.bo.give_up()
    assert pings_by_then == [[[server.ana.id]]]
    ending = server.posts()[-1]
    assert list(ending.pictures) == ["board", "chances"]
    assert f"Turn {TURNS}: Ana's chance rose from" in ending.pictures["chances"]
    assert "Review" in ending.buttons


async def test_an_ending_whose_chart_is_refused_stands_without_it(server, under_way, refuse):
    refuse(lambda request: "chances-" in str(request.json), status=403, code=50013)
    await server.ana.slash("match draw")
    await server.bo.slash("match draw")
    ending = server.posts()[-1]
    assert not ending.pictures
    assert not server.query("SELECT * FROM outbox")
    assert "chances" in (await server.cy.click(ending, "Review")).pictures


async def test_a_review_steps_through_its_turning_points_in_pictures_or_words(server, under_way):
    await server.bo.give_up()
    review = await server.cy.slash("review")
    *_, last = re.findall(r"\*\*(\d) · Round \d+ · Turn (\d+)", review.text)
    assert (review.private, list(review.pictures), last[1]) == (True, ["chances"], str(TURNS))

    await server.cy.press(review, f"review:1:{last[0]}")
    assert re.search(r"Ana's chance rose from \d+% to 100%", review.text)
    assert re.search(r"is 0 from luck in dice and cards(,| and) \+\d+ from choices", review.text)
    assert "Bo conceded with a chance of" in review.text
    assert "Later" not in review.buttons
    await server.cy.click(review, "Board before")
    assert "The start of the turn" in review.text and review.pictures

    await server.cy.slash("me text", on=True)
    in_words = await server.cy.slash("review")
    assert not in_words.pictures
    assert re.search(r"Round \d+: 100% · 0%", in_words.text)
    assert not (await server.cy.click(in_words, "Look")).pictures
    assert "no such turning point" in (await server.cy.press(in_words, "review:1:9")).text


async def test_an_export_is_reviewed_as_its_match_is_even_across_a_rewind(
    server, under_way, tmp_path, monkeypatch
):
    monkeypatch.setattr("games.engine.review.curve._LEAST_SWING", 0)
    await server.moderator().confirm("mod rewind", turn="2")
    await play_until(server, TURNS, under_way)
    await server.ana.give_up()
    file, chart = tmp_path / "match.json", tmp_path / "chart.png"
    file.write_text(json.dumps(await server.bo.export()))

    ran = CliRunner().invoke(app, ["review", str(file), "--json", "--out", str(chart)])
    found = json.loads(ran.stdout)
    assert len(found["chances"]) == TURNS and found["chances"][-1] == [0, 1]
    assert all(sum(each) == pytest.approx(1, abs=0.001) for each in found["chances"])
    assert [each["turn"] for each in found["turning_points"]] == [1, 2, 3, 4]
    assert chart.read_bytes().startswith(b"\x89PNG")

    printed = CliRunner().invoke(app, ["review", str(file)]).stdout
    sentences = printed.split("Turning point 2")[1].split("\n\n")[0].splitlines()[1:]
    page = await server.cy.press(await server.cy.slash("review"), "review:1:2")
    assert "the hard computer would have" in sentences[-1]
    assert all(each.strip() in page.text.replace("\\", "") for each in sentences)

    file.write_text(file.read_text().replace('"winners": [1]', '"winners": [0]'))
    forged = CliRunner().invoke(app, ["review", str(file)])
    assert (forged.exit_code, forged.stdout) == (1, "")
    assert "It cannot be reviewed. The actions do not lead to the result" in forged.stderr


async def test_a_game_with_no_evaluation_ends_as_before_and_says_why_it_has_no_review(
    server, skirmish
):
    ana, bo = await skirmish(server.ana, server.bo)
    await bo.give_up()
    assert "Review" not in server.posts()[-1].buttons
    assert f"cannot judge {GAMES['skirmish'].title}" in (await ana.slash("review")).text
