"""A missed deadline can cost the match, if its host said so."""

import json

import pytest

from bot.referee.history.export_reader import NotVerified, read_export
from bot.referee.history.verify import verify
from tests.bot.support.panel_player import plan

STRICT = {"deadline": "1 day", "late": "claim"}


@pytest.fixture
async def duel(server):
    """The one who is waited for comes first."""
    return server.up(await server.start(**STRICT))


def outcomes(server):
    return dict(server.query("SELECT user_id, outcome FROM placings"))


async def test_the_win_is_claimed_only_once_the_deadline_has_passed(server, duel):
    late, other = duel
    await server.wait(hours=23)
    assert "Nobody has missed" in (await other.slash("match claim")).text
    await server.wait(hours=1)
    assert "late yourself" in (await late.slash("match claim")).text
    assert "wins on time" in (await other.confirm("match claim")).text
    assert outcomes(server) == {other.id: "won", late.id: "left"}
    assert "Dice seed" in server.posts()[-1].text
    assert server.pings()[-1] == [late.id]


async def test_the_deadlines_own_question_has_a_button_for_it(server, duel):
    await server.wait(days=1)
    await duel[1].click(server.lines()[-1], "Claim the win")
    assert outcomes(server)[duel[1].id] == "won"


async def test_a_move_made_before_the_confirm_saves_the_match(server):
    late, other = server.up(await server.start(**STRICT))
    await server.wait(days=1)
    question = await other.slash("match claim")
    await late.do(plan(server.table(), server.table().waiting()[0])[0])
    assert "Nobody has missed" in (await other.click(question, "Confirm")).text
    assert outcomes(server) == {}


async def test_without_the_option_the_others_only_decide(server):
    _, other = server.up(await server.start(deadline="1 day"))
    await server.wait(days=1)
    assert "Claim the win" not in server.lines()[-1].buttons
    assert "only if the host set" in (await other.slash("match claim")).text


async def test_a_late_player_cannot_escape_by_going_away(server, duel):
    late, other = duel
    await server.wait(days=1)
    assert "you are late already" in (await late.slash("me away", until="2 weeks")).text
    await other.confirm("match claim")
    assert outcomes(server)[late.id] == "left"


async def test_nor_can_one_who_goes_away_for_a_year_just_in_time(server, duel):
    late, other = duel
    await server.wait(hours=23)
    await late.slash("me away", until="11 months")
    await server.wait(days=30)
    assert "Nobody has missed" in (await other.slash("match claim")).text
    await server.wait(hours=1, seconds=1)
    await other.confirm("match claim")
    assert outcomes(server)[late.id] == "left"


async def test_among_three_the_late_player_is_last_and_the_computer_plays_on(server):
    late, other, _ = server.up(await server.start(server.ana, server.bo, server.cy, **STRICT))
    await server.wait(days=1)
    await other.confirm("match claim")
    assert server.query("SELECT status FROM matches") == [("playing",)]
    assert server.actions()
    assert "no seat is on offer" in (await late.slash("match join")).text
    await server.moderator().confirm("mod award", seat=f"<@{other.id}>")
    assert server.query("SELECT place, outcome FROM placings WHERE user_id = ?", late.id) == [
        (3, "left")
    ]


async def test_a_moderator_answers_the_question_by_button_or_command(server, duel):
    moderator = server.moderator()
    assert "nothing to answer" in (await moderator.slash("mod late", choice="wait")).text
    await server.wait(days=1)
    question = server.lines()[-1]
    assert "for moderators" in (await server.cy.click(question, "Wait")).text
    await moderator.click(question, "Wait")
    assert "Mod chooses to wait" in server.posts()[-1].text
    await server.wait(days=1)
    await moderator.slash("mod late", choice="claim")
    assert outcomes(server)[duel[1].id] == "won"
    assert (await moderator.slash("mod audit")).text.count("answered the missed deadline") == 2


async def test_a_moderator_awards_a_match_and_both_players_are_told(server, duel):
    await server.moderator().confirm("mod award", seat="Bo", reason="Ana has gone")
    assert "Bo wins by a moderator's award" in server.posts()[-1].text
    assert server.pings()[-1] == [server.ana.id, server.bo.id]
    assert outcomes(server) == {server.bo.id: "won", server.ana.id: "lost"}


async def test_its_export_replays_and_says_that_the_ending_is_not_verified(server, duel):
    await server.wait(days=1)
    await duel[1].confirm("match claim")
    export = await server.ana.export()
    *_, verdict = verify(read_export(json.dumps(export).encode()))
    assert "ending is NOT verified" in verdict
    assert "wins on time" in verdict
    export["verdict"]["winners"] = [7]
    with pytest.raises(NotVerified, match="verdict is not one"):
        list(verify(read_export(json.dumps(export).encode())))
