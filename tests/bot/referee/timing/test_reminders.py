"""Reminders, nudges, and the settings that shape them. The clock starts at midnight, UTC."""

import pytest


def reminders(server):
    return [line for line in server.lines() if "it is still your move" in line.text]


async def hours_of_reminders(server, hours):
    """The hours from now at which reminders come."""
    found = []
    for hour in range(1, hours + 1):
        before = len(server.sent())
        await server.wait(hours=1)
        found += [hour] * (len(server.sent()) - before)
    return found


async def test_the_first_reminder_comes_after_a_day_and_no_sooner(server, players):
    await server.wait(hours=24, seconds=-1)
    assert reminders(server) == []
    await server.wait(seconds=1)
    (reminder,) = reminders(server)
    assert list(reminder.buttons) == ["Play"]
    assert server.pings()[-1] == [players[0].id]


async def test_reminders_come_at_growing_intervals_and_then_stop(server, players):
    counts = []
    for _ in range(16):
        await server.wait(days=1)
        counts.append(len(reminders(server)))
    assert [counts.index(number) + 1 for number in (1, 2, 3, 4)] == [1, 3, 7, 15]
    await server.wait(days=365)
    assert len(reminders(server)) == 4


async def test_nothing_polls(server, players, monkeypatch):
    await server.wait(days=1)
    transactions = []
    transaction = server.bot.referee.database.transaction
    spy = lambda *lock: transactions.append(1) or transaction(*lock)  # noqa: E731
    monkeypatch.setattr(server.bot.referee.database, "transaction", spy)
    await server.wait(hours=47)
    assert transactions == []
    await server.wait(hours=1)
    assert transactions


async def test_a_player_who_walks_away_in_mid_turn_is_reminded_a_day_later(server, players):
    await server.wait(hours=20)
    await players[0].do("move B2 C2")
    assert await hours_of_reminders(server, 30) == [24]


async def test_a_hand_off_moves_the_reminder_to_the_next_player(server, players):
    await server.wait(hours=20)
    await players[0].do("end 3")
    assert await hours_of_reminders(server, 30) == [24]
    assert server.pings()[-1] == [players[1].id]


async def test_a_restart_neither_loses_repeats_nor_postpones_a_reminder(server, players):
    await server.wait(hours=23)
    await server.restart()
    await server.wait(hours=1)
    assert len(reminders(server)) == 1
    await server.restart()
    await server.wait(hours=1)
    assert len(reminders(server)) == 1


async def test_a_bot_that_was_down_for_a_week_sends_one_reminder(server, players):
    await server.restart(down_for_days=8)
    await server.wait(days=1)
    assert len(reminders(server)) == 1


@pytest.mark.parametrize(("hours", "expected"), [(2, [2, 6, 14, 30]), (0, [])])
async def test_a_player_chooses_their_own_interval(server, players, hours, expected):
    await players[0].slash("me reminders", hours=hours)
    assert await hours_of_reminders(server, 32) == expected


async def test_a_reminder_waits_for_the_end_of_quiet_hours_in_the_players_zone(server, players):
    await players[0].slash("me timezone", zone="new york")
    answer = await players[0].slash("me quiet", start=18, end=7)
    assert "America/New_York" in answer.text
    assert await hours_of_reminders(server, 40) == [24 + 7 + 5]


async def test_a_hand_off_in_quiet_hours_pings_without_a_sound(server, players):
    ana, bo = players
    await bo.slash("me quiet", start=23, end=6)
    await ana.do("end 3")
    await bo.do("end 3")
    pings = [each for each in server.sent() if each.get("content")]
    silent = [bool(each.get("flags", 0) & 1 << 12) for each in pings[-2:]]
    assert (server.pings()[-2:], silent) == ([[bo.id], [ana.id]], [True, False])


async def test_time_away_tells_the_table_and_stops_the_clock(server, players):
    await server.wait(hours=10)
    await players[0].slash("me away", until="4 January")
    assert (
        "Ana is away, with their clocks stopped, until <t:1767484800:f>." in server.posts()[-1].text
    )
    assert await hours_of_reminders(server, 80) == [(72 - 10) + (24 - 10)]


async def test_coming_back_early_tells_the_table_and_starts_the_clock(server, players):
    await players[0].slash("me away", until="2 weeks")
    await server.wait(days=3)
    await players[0].slash("me back")
    assert server.posts()[-1].text == "Ana is back."
    assert await hours_of_reminders(server, 30) == [24]


async def test_a_date_that_could_be_read_two_ways_gets_a_question(server, players):
    question = await players[0].slash("me away", until="3/2")
    assert list(question.buttons) == ["3 February 2026", "2 March 2026"]
    assert server.query("SELECT * FROM people") == []
    await server.restart()
    assert "until <t:1772409600:f>" in (await players[0].click(question, "2 March 2026")).text


async def test_a_time_zone_autocompletes_and_a_wrong_one_gets_the_nearest(server):
    assert list(await server.ana.suggestions("me timezone", "zone", "arg buenos aires")) == [
        "America/Argentina/Buenos_Aires",
    ]
    assert (
        "Did you mean Europe/London?" in (await server.ana.slash("me timezone", zone="lundon")).text
    )


async def test_dms_are_sent_only_to_those_who_asked(server, players):
    ana, bo = players
    await bo.slash("me dms", on=True)
    await server.wait(days=1)
    await ana.do("end 3")
    await server.wait(days=1)

    assert ana.dms() == []
    call, reminder = bo.dms()
    assert call.text == f"Bo, your move in CONQUEST against Ana (round 4)\n<#{server.channel.id}>"
    assert call.buttons["Go to the match"].endswith(f"/{server.guild.id}/{server.channel.id}")
    assert reminder.text.startswith("Bo, it is still your move in CONQUEST against Ana")
    assert len(reminders(server)) == 1


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_a_dm_that_fails_falls_back_to_the_channel(server, players, code):
    await players[0].slash("me dms", on=True)
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=code)
    await server.wait(days=1)
    assert len(reminders(server)) == 1


async def test_a_nudge_pings_now_and_then_not_again_for_six_hours(server, players):
    ana, bo = players
    assert (await bo.slash("nudge")).text == "You nudged Ana."
    assert server.pings()[-1] == [ana.id]
    await server.wait(hours=2)
    await server.restart()
    assert "Try again in 4 hours." in (await bo.slash("nudge")).text
    await server.wait(hours=4)
    assert (await bo.slash("nudge")).text == "You nudged Ana."


async def test_nobody_nudges_themselves_from_the_stands_or_someone_who_is_away(server, players):
    ana, bo = players
    assert "not waiting for anyone else" in (await ana.slash("nudge")).text
    assert "You have no seat" in (await server.cy.slash("nudge")).text
    await ana.slash("me away", until="friday")
    assert "while they are away" in (await bo.slash("nudge")).text
