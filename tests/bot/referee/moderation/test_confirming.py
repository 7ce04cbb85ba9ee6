"""A question says what is at stake, can be cancelled, and is put again if the match moves on."""

import pytest

from tests.bot.referee.moderation.test_moderators import play_until

CHANGED = "The match has changed since you were asked, so nothing was done."


@pytest.fixture
def mod(server):
    return server.moderator()


async def test_a_rewind_says_what_it_wipes_and_asks_again_after_more_play(server, duel, mod):
    await play_until(server, 3)
    kept, whose = len(server.actions()), ("Ana", "Bo")[server.table().waiting()[0]]
    await play_until(server, 4)
    question = await mod.slash("mod rewind")
    assert f"Rewind to the start of turn 3 ({whose}'s), in round 2?" in question.text
    assert f"wipes {len(server.actions()) - kept} actions in 1 turn," in question.text

    await play_until(server, 5)
    await mod.click(question, "Confirm")
    assert (server.table().turns, CHANGED in question.text) == (5, True)
    assert f"wipes {len(server.actions()) - kept} actions in 2 turns" in question.text
    await mod.click(question, "Confirm")
    assert server.table().turns == 3


async def test_an_old_confirm_does_not_throw_out_a_seats_new_holder(server, players, mod):
    question = await mod.slash("mod replace", seat="P1", member=server.di.actor)
    assert "Give seat P1 to Di? It is Ana's" in question.text
    await mod.confirm("mod replace", seat="P1", member=server.cy.actor)
    await mod.click(question, "Confirm")
    assert CHANGED in question.text and "It is Cy's" in question.text
    assert server.query("SELECT name FROM seats ORDER BY number") == [("Cy",), ("Bo",)]


@pytest.mark.parametrize("command", ["mod reset", "mod abort"])
async def test_a_lobby_that_has_since_started_is_not_ended(server, mod, command):
    await server.ana.slash("match new", game="conquest")
    await server.bo.slash("match join")
    question = await mod.slash(command)
    await server.ana.slash("match start")
    assert CHANGED in (await mod.click(question, "Confirm")).text
    assert server.query("SELECT status FROM matches") == [("playing",)]


async def test_a_confirm_of_the_first_release_asks_again(server, players, mod):
    question = await mod.slash("mod abort")
    assert CHANGED in (await mod.press(question, "confirm:1:1")).text
    assert "aborted the match" in (await mod.click(question, "Confirm")).text


async def test_replacing_the_last_person_warns_first(server, players, mod):
    first = await mod.slash("mod replace", seat="Bo")
    assert "last person" not in first.text
    await mod.click(first, "Confirm")
    assert "Ana is the last person in play" in (await mod.slash("mod replace", seat="Ana")).text
    with_an_heir = await mod.slash("mod replace", seat="Ana", member=server.cy.actor)
    assert "last person" not in with_an_heir.text


async def test_conceding_asks_again_if_it_would_now_leave_nobody(server):
    await server.start(server.ana, server.bo, computers=1)
    question = await server.ana.slash("match concede")
    await server.bo.give_up()
    for confirm in ("concede:1:True", question.buttons["Confirm"]):
        await server.ana.press(question, confirm)
        assert CHANGED in question.text and "You are the last person" in question.text
    assert server.query("SELECT name FROM seats WHERE user_id NOT NULL") == [("Ana",)]


async def test_concede_leaves_the_panel_and_is_not_beside_back(server, players):
    panel = await server.ana.click(await server.ana.slash("play"), "More")
    assert panel.rows[-1] == ["Concede"]
    question = await server.ana.click(panel, "Concede")
    assert question.private and question.id != panel.id
    assert "Back" in panel.buttons
    await server.ana.click(question, "Cancel")
    assert "Prep" in (await server.ana.click(question, "Play")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *[(each, {}) for each in ("mod reset", "mod abort", "match concede", "me forget")],
        ("mod replace", {"seat": "P2"}),
        ("deck delete", {"deck": "Mine"}),
    ],
)
async def test_every_confirm_has_a_cancel_that_changes_nothing(server, mod, command, options):
    await server.start(mod, server.bo)
    await mod.slash("deck new", game="conquest", name="Mine")
    tables = ("matches", "seats", "decks")
    before = [server.query(f"SELECT * FROM {each}") for each in tables]
    answer = await mod.click(await mod.slash(command, **options), "Cancel")
    assert "Confirm" not in answer.buttons
    assert [server.query(f"SELECT * FROM {each}") for each in tables] == before
