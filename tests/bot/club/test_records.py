"""Results, ratings, and the commands that show them."""

import json

import pytest

from tests.bot.support.server import running


def placings(server):
    return server.query("SELECT name, place, outcome, substitute FROM placings ORDER BY place, id")


def ratings(server):
    return server.query("SELECT name, points, won, played FROM ratings ORDER BY points DESC")


async def test_a_rated_match_says_so_and_its_ending_shows_the_changes(server):
    await server.win(server.ana, server.bo, rated="on")
    assert "**Rated.**" in server.posts()[0].text
    assert "Ratings: Ana 1138 (+138) · Bo 927 (-73)" in server.posts()[-1].text
    assert ratings(server) == [("Ana", 1138, 1, 1), ("Bo", 927, 0, 1)]


async def test_friends_who_ask_for_no_rating_hear_of_none(server):
    await server.win(server.ana, server.bo)
    assert "Rated" not in server.posts()[0].text
    assert "Ratings" not in server.posts()[-1].text
    assert ratings(server) == []
    assert placings(server) == [("Ana", 1, "won", 0), ("Bo", 2, "lost", 0)]


async def test_a_match_with_a_computer_from_the_start_is_never_rated(server):
    await server.start(server.ana, server.bo, computers=1, rated="on")
    await server.moderator().confirm("mod award", seat="Ana")
    assert "Rated" not in server.posts()[0].text
    assert (ratings(server), len(placings(server))) == ([], 3)


async def test_each_game_has_its_own_rating(server):
    await server.win(server.ana, server.bo, rated="on")
    await server.win(server.bo, server.ana, game="adversaries", rated="on")
    for game, best in (("conquest", "Ana"), ("adversaries", "Bo")):
        board = await server.cy.slash("leaderboard", game=game)
        assert f"`1` **{best}** 1138" in board.text
        assert f"1. {best}, 1138" in board.pictures["leaderboard"]
    assert "Nobody has a rating" in (await server.cy.slash("leaderboard", game="conan")).text


async def test_three_who_all_concede_each_take_a_loss(server):
    players = await server.start(server.ana, server.bo, server.cy, rated="on")
    for player in players:
        await player.confirm("match concede")
    for player in players:
        stats = (await player.slash("stats")).text
        assert "won 0 of 1" in stats
        assert "Finished 0 of 1 match" in stats
    assert ratings(server) == []


async def test_whoever_left_is_last_whatever_their_substitute_does(server):
    await server.start(server.ana, server.bo, server.cy, rated="on")
    moderator = server.moderator()
    await moderator.confirm("mod replace", seat="Ana", member=server.di.actor)
    await moderator.confirm("mod award", seat="Di")
    assert placings(server)[-1] == ("Ana", 3, "left", 0)
    assert ("Di", 1, "won", 1) in placings(server)
    assert [each[0] for each in ratings(server)][-1:] == ["Ana"]
    assert "Di" not in [each[0] for each in ratings(server)]
    assert "won 1 of 1" in (await server.di.slash("stats")).text


async def test_a_substitute_who_loses_has_lost_nothing(server):
    await server.start(rated="on")
    await server.moderator().confirm("mod replace", seat="Bo", member=server.cy.actor)
    await server.cy.confirm("match concede")
    assert "No finished matches yet" in (await server.cy.slash("stats")).text
    assert ratings(server) == [("Ana", 1138, 1, 1), ("Bo", 927, 0, 1)]


async def test_a_voided_result_leaves_every_later_rating_as_if_it_had_never_been(server):
    ana, bo, cy, di = server.ana, server.bo, server.cy, server.di
    standing = [(ana, bo), (ana, bo), (bo, di)]
    for pair in [standing[0], (cy, ana), *standing[1:]]:
        await server.win(*pair, rated="on")
    moderator = server.moderator()
    assert "Cy beat Ana" in (await moderator.slash("mod void", match=2)).text
    await moderator.confirm("mod void", match=2, reason="A shared account")
    assert "void already" in (await moderator.slash("mod void", match=2)).text
    assert "**void**" in (await ana.slash("history")).text
    assert "won 2 of 2" in (await ana.slash("stats")).text
    assert "voided the result of match 2" in (await moderator.slash("mod audit")).text

    for pair in standing:
        await server.win(*pair, game="adversaries", rated="on")
    rated = "SELECT name, skill, won, played FROM ratings WHERE game = ? ORDER BY name"
    curves = "SELECT skill_after FROM placings JOIN results ON results.id = result_id"
    for query in (rated, f"{curves} WHERE game = ? AND NOT void ORDER BY placings.id"):
        assert server.query(query, "conquest") == server.query(query, "adversaries")


async def test_only_a_moderator_of_that_server_voids_a_result(server):
    await server.win(server.ana, server.bo)
    assert "for moderators" in (await server.bo.slash("mod void")).text
    server.query("UPDATE results SET guild_id = 1")
    assert "has no result here" in (await server.moderator().slash("mod void", match=1)).text
    assert "none yet" in (await server.ana.slash("history")).text


async def test_history_pages_back_and_opens_a_replay_from_any_channel(server, monkeypatch):
    monkeypatch.setattr("bot.club.records.HISTORY_PAGE", 2)
    for winner, loser in ((server.ana, server.bo), (server.cy, server.ana), (server.cy, server.di)):
        await server.win(winner, loser)
    reader = server.di.within(server.guild.create_text_channel("lounge"))
    assert "Cy beat Di" not in (await reader.slash("history", member=server.ana.actor)).text
    assert "none yet" in (await reader.slash("history", game="conan")).text
    history = await reader.slash("history")
    assert history.text.index("Cy beat Di by concession") < history.text.index("Cy beat Ana")
    assert "Ana beat Bo" in (await reader.click(history, "Older")).text
    replay = await reader.click(history, "Replay")
    assert "Replay · Set-up" in replay.text
    assert "Bo concedes" in (await reader.click(replay, list(replay.buttons)[-1])).text


async def test_a_result_outlives_its_match(tmp_path):
    async with running(tmp_path / "db", keep_finished_days=1) as server:
        await server.win(server.ana, server.bo, rated="on")
        await server.wait(days=2)
        assert server.query("SELECT * FROM matches") == []
        history = await server.ana.slash("history")
        assert "Ana beat Bo" in history.text
        assert "Replay" not in history.buttons
        await server.moderator().confirm("mod void")
        assert ratings(server) == []


async def test_being_forgotten_anonymises_a_result_and_leaves_the_others_theirs(server):
    zelda = server.member("Zelda")
    await server.win(server.ana, zelda, rated="on")
    kept = await zelda.export("me export")
    assert (len(kept["results"]), len(kept["ratings"])) == (1, 1)
    await zelda.confirm("me forget")
    stored = json.dumps([server.query(f"SELECT * FROM {each}") for each in ("placings", "ratings")])
    assert "Zelda" not in stored
    assert str(zelda.id) not in stored
    assert "Ana beat Former player" in (await server.ana.slash("history")).text
    assert ratings(server) == [("Ana", 1138, 1, 1)]


async def test_stats_has_the_rating_over_time_head_to_head_and_reliability(server):
    for winner, loser in (
        (server.ana, server.bo),
        (server.bo, server.ana),
        (server.ana, server.cy),
    ):
        await server.win(winner, loser, rated="on")
    stats = await server.cy.slash("stats", member=server.ana.actor)
    assert "won 2 of 3" in stats.text
    assert "(1000 → 1138 → " in stats.text
    assert "from 1000" in stats.pictures["ratings"]
    assert stats.text.index("Against Cy: ahead in 1, behind in 0") < stats.text.index(
        "Against Bo: ahead in 1, behind in 1"
    )
    assert "Finished 3 of 3 matches" in stats.text


@pytest.mark.parametrize("command", [("leaderboard", {"game": "conquest"}), ("stats", {})])
async def test_someone_who_asked_for_words_gets_no_picture(server, command):
    await server.win(server.ana, server.bo, rated="on")
    await server.ana.slash("me text", on=True)
    answer = await server.ana.slash(command[0], **command[1])
    assert "1138" in answer.text
    assert not answer.pictures


async def test_the_leaderboard_has_pages_shared_places_and_the_readers_own_row(server):
    row = "INSERT INTO ratings VALUES (?, 'conquest', ?, ?, '[25, 8]', ?, 1, 0)"
    for number in range(11):
        server.query(row, server.guild.id, number + 1, f"N{number}", 2000 - number // 3)
    server.query(row, server.guild.id, server.ana.id, "Ana", 5)
    board = await server.ana.slash("leaderboard", game="conquest")
    assert board.text.count("`4` ") == 3
    assert "You: `12` **Ana**" in board.text
    assert "`10` **N9**" in (await server.ana.click(board, "More")).text
