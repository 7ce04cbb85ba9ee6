"""Leagues, through the real bot."""

from collections import Counter

import pytest

from bot.club import league_progress
from tests.bot.support.club import concede, play_a_little, turn_up_against
from tests.bot.support.panel_player import plan


async def test_twelve_play_to_the_end_with_a_dropout_a_no_show_and_a_restart(
    server, club, monkeypatch
):
    """Whoever signed up earlier wins."""
    monkeypatch.setattr("renders.requests.OfRanking.draw", lambda _request: None)
    members = await club.start(*(f"Player{n:02}" for n in range(12)))
    order, no_show, dropout = [each.id for each in members], members[11], members[3]
    for visit in range(1, 40):
        await server.wait(hours=25)
        live = club.matches()
        if not live:
            break
        assert max(Counter(each.id for _, players in live for each in players).values()) <= 3
        for players in (players for status, players in live if status == "playing"):
            if no_show.id in [each.id for each in players]:
                await turn_up_against(server, no_show, players)
            else:
                await play_a_little(server, players, moves=3 if visit == 1 else 1)
                await concede(server, max(players, key=lambda each: order.index(each.id)))
        if visit == 1:
            await dropout.confirm("league leave")
        if visit == 2:
            await server.restart()
        server.forget_traffic()

    pairings = server.query(
        "SELECT min(first, second), max(first, second), thread_id, winner FROM pairings"
    )
    assert len({each[:2] for each in pairings}) == len(pairings) == 66
    assert all(winner in ("first", "second", "neither") for *_, winner in pairings)
    threads = server.channel.threads
    assert sorted(each.id for each in threads) == sorted(each[2] for each in pairings if each[2])
    assert (
        len({each.name for each in threads})
        == len(threads)
        == server.query("SELECT count(*) FROM matches")[0][0]
    )

    rows = await club.rows()
    assert [(row["name"], row["points"]) for row in rows[:2]] == [
        ("Player00", "11.0"),
        ("Player01", "10.0"),
    ]
    assert [(row["name"], row["left"]) for row in rows[-2:]] == [
        ("Player11", "no"),
        ("Player03", "yes"),
    ]
    assert float(rows[-2]["points"]) <= 1
    assert "Player00 wins the league" in club.message.text
    assert server.lines()[-1].text == f"🏆 <@{order[0]}>, you have won the league Winter!"


async def test_a_swiss_pairs_its_next_round_when_the_last_match_ends_and_gives_a_bye(server, club):
    await club.start("A", "B", "C", format="swiss")
    assert "C has a bye in round 1" in club.message.text
    ((_, players),) = club.matches()
    await club.begin(players)
    await players[1].confirm("match concede")
    assert "round 2 of 2" in club.message.text
    assert "B has a bye in round 2" in club.message.text
    ((_, players),) = club.matches()
    await club.begin(players)
    for player in players:
        await player.slash("match draw")
    assert await club.points() == {"A": 1.5, "C": 1.5, "B": 1}
    assert "finished" in club.message.text


async def test_a_silent_pair_starts_after_a_day_and_the_first_to_be_late_forfeits(server, club):
    await club.start("A", "B")
    await server.wait(hours=23)
    assert club.matches()[0][0] == "lobby"
    await server.wait(hours=1)
    ((status, players),) = club.matches()
    assert status == "playing"
    thread, (late,) = players[0].channel, server.table().waiting()
    assert server.posts(thread)[-1].text.count("It is empty") == 2
    await server.wait(hours=47)
    assert club.matches()
    await server.wait(hours=1)
    assert (
        f"{'BA'[late]} wins by forfeit, as {'AB'[late]} missed the deadline"
        in server.posts(thread)[-1].text
    )
    assert await club.points() == {"AB"[late]: 0, "BA"[late]: 1}
    assert server.query("SELECT * FROM ratings") == []


async def test_days_away_stop_the_clock_only_as_far_as_the_cap(server, club):
    await club.start("A", "B", away=3, deadline="1 day")
    ((_, players),) = club.matches()
    await club.begin(players)
    late, _ = server.up(players)
    assert "Your clock will run before then" in (await late.slash("me away", until="2 weeks")).text
    await server.wait(days=1)
    await late.slash("me back")
    await late.slash("me away", until="3 weeks")
    await server.wait(days=2, hours=23)
    assert "no more days away" in server.posts(late.channel)[-1].text
    assert club.matches()
    await server.wait(hours=1)
    assert not club.matches()


async def test_moves_that_can_be_undone_put_off_the_deadline_only_so_far(server, club):
    await club.start("A", "B")
    ((_, players),) = club.matches()
    await club.begin(players)
    (seat,) = server.table().waiting()
    while True:
        action, *_ = plan(server.table(), seat)
        await players[seat].do(action)
        if "took back" in (await players[seat].slash("undo")).text:
            break
    for _ in range(3):
        await server.wait(hours=47)
        await players[seat].do(action)
        await players[seat].slash("undo")
    await server.wait(hours=2)
    assert club.matches()
    await server.wait(hours=1)
    assert not club.matches()


async def test_a_short_deadline_is_in_the_ping_and_has_a_reminder_before_it(server, club):
    await club.start("A", "B", deadline="1 day")
    ((_, players),) = club.matches()
    await club.begin(players)
    assert server.lines(players[0].channel)[-1].text.endswith("The deadline is 1 day")
    await server.wait(hours=18)
    assert "it is still your move" in server.lines(players[0].channel)[-1].text


async def test_cancelling_closes_its_lobbies_and_lets_started_matches_go_on(server, club):
    await club.start("A", "B", "C")
    (_, started), (_, waiting), _ = club.matches()
    await club.begin(started)
    await club.organiser.confirm("league cancel")
    assert "its league has been cancelled" in server.lines(waiting[0].channel)[-1].text
    assert [status for status, _ in club.matches()] == ["playing"]


async def test_the_organiser_can_remove_someone_and_namesakes_are_told_apart(server, club):
    first, second, _ = await club.start("Sam", "Sam", "C")
    assert (
        "organiser or a moderator" in (await first.slash("league kick", member=second.actor)).text
    )
    await club.organiser.confirm("league kick", member=second.actor)
    assert await club.points() == {"Sam (1)": 1, "Sam (2)": 0, "C": 1}


async def test_a_void_that_changes_the_winner_is_announced(server, club):
    await club.start("A", "B")
    ((_, players),) = club.matches()
    await club.begin(players)
    await players[1].confirm("match concede")
    await club.organiser.confirm("mod void", match=1)
    assert "no winner. A voided result has changed" in server.lines()[-1].text
    assert [row["lost"] for row in await club.rows()] == ["0", "0"]


async def test_a_substitutes_win_scores_for_nobody(server, club):
    await club.start("A", "B")
    ((_, players),) = club.matches()
    await club.begin(players)
    await club.organiser.within(players[0].channel).confirm(
        "mod replace", seat="P1", member=server.cy.actor
    )
    await players[1].confirm("match concede")
    assert await club.points() == {"A": 0, "B": 0}
    assert server.query("SELECT points FROM ratings ORDER BY points") == [(927,), (1000,)]


async def test_leaving_forfeits_a_lobby_a_match_in_play_and_all_that_is_to_come(server, club):
    leaver, *_ = await club.start("A", "B", "C", "D", at_once=2)
    theirs = [
        players for _, players in club.matches() if leaver.id in [each.id for each in players]
    ]
    await club.begin(theirs[0])
    await leaver.confirm("league leave")
    assert "as A left the league" in server.posts(theirs[0][0].channel)[-1].text
    assert "your opponent has left the league" in server.lines(theirs[1][0].channel)[-1].text
    assert await club.points() == {"A": 0, "B": 1, "C": 1, "D": 1}
    assert server.query("SELECT count(*) FROM results") == [(1,)]


async def test_being_forgotten_leaves_the_league_and_takes_the_name_off_its_table(server, club):
    leaver, *_ = await club.start("Zelda", "B", "C")
    await leaver.confirm("me forget")
    assert "Zelda" not in club.message.everything
    assert await club.points() == {"Former player": 0, "B": 1, "C": 1}


async def test_a_moderator_can_reset_award_void_or_abort_its_matches(server, club):
    await club.start("A", "B", "C")
    (_, first), (_, second), _ = club.matches()
    moderator = club.organiser.within(first[0].channel)
    await club.begin(first)
    await moderator.confirm("mod reset")
    await club.begin(first)
    await moderator.confirm("mod award", seat="P2")
    assert sum((await club.points()).values()) == 1
    await moderator.confirm("mod void")
    await club.organiser.within(second[0].channel).confirm("mod abort")
    assert sum((await club.points()).values()) == 0
    assert "2 of 3 decided" in club.message.text


async def test_its_matches_have_its_options_and_nobody_can_change_them(server, club):
    await club.start("A", "B", game="conan", options="Ages = 2; cyclades:on", deadline="36 hours")
    ((_, (player, _)),) = club.matches()
    lobby = server.posts(player.channel)[0]
    for shown in ("Ages: 2", "Cyclades: on", "Deadline: 36 hours", "Rated"):
        assert shown in lobby.text
    assert "nobody can change" in (await player.slash("match set", option="ages", value="1")).text
    assert "/league leave" in (await player.slash("match leave")).text
    assert (
        "for the two who are seated"
        in (await server.ana.within(player.channel).slash("match join")).text
    )
    assert "Winter" in (await player.slash("league table")).text


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"options": "length=long"}, "no option called “length”"),
        ({"options": "rules"}, "name=value"),
        ({"options": "decks=mine"}, "any or starters"),
        ({"deadline": "off"}, "needs a deadline"),
        ({"deadline": "soon"}, "“soon” is neither"),
        ({"name": "\N{ZERO WIDTH SPACE}"}, "a name with a letter"),
        ({"rounds": 3}, "leave out the rounds"),
    ],
)
async def test_bad_terms_are_refused_with_their_cause(server, club, terms, cause):
    asked = {"name": "W", "game": "conquest", "format": "round-robin"} | terms
    answer = await club.organiser.slash("league new", **asked)
    assert cause in answer.text
    assert server.query("SELECT * FROM leagues") == []


async def test_opening_one_is_for_moderators_unless_they_let_everyone(server, club):
    asking = {"name": "Ours", "game": "conquest", "format": "swiss"}
    assert "for moderators" in (await server.ana.slash("league new", **asking)).text
    await club.organiser.slash("mod leagues", everyone=True)
    assert "are open" in (await server.ana.slash("league new", **asking)).text
    assert "already has a league" in (await server.bo.slash("league new", **asking)).text
    assert "organiser or a moderator" in (await server.bo.slash("league start")).text
    assert "at least 2 players" in (await server.ana.slash("league start")).text
    await server.ana.confirm("league cancel")
    assert "are open" in (await server.bo.slash("league new", **asking)).text


async def test_signing_up_is_by_button_until_it_is_full_or_has_started(server, club, monkeypatch):
    monkeypatch.setitem(league_progress.schedule.MOST_PLAYERS, "round-robin", 2)
    await club.open()
    assert "**Winter** is taking sign-ups" in (await server.di.slash("tables")).text
    for member in (server.ana, server.bo):
        await member.click(club.message, "Join")
    assert "already" in (await server.bo.click(club.message, "Join")).text
    assert "is full" in (await server.cy.slash("league join")).text
    await server.ana.click(club.message, "Leave")
    await server.cy.slash("league join")
    assert "Bo, Cy" in club.message.text
    await club.organiser.click(club.message, "Start")
    assert "sign-ups are closed" in (await server.ana.slash("league join")).text


async def test_names_stay_text_in_the_table_and_its_file(server, club):
    names = ['=HYPERLINK("x")', "+1", "@everyone", "-2,3", "**Bo**"]
    await club.open(*names)
    assert [row["name"] for row in await club.rows()] == [
        *(f"'{each}" for each in names[:4]),
        names[4],
    ]
    table = await server.ana.slash("league table")
    assert "@everyone" not in table.markdown
    assert "Tie-breaks: head-to-head" in table.text
    assert "**Bo**" in table.pictures["table"]
