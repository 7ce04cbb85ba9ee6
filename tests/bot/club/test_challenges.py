"""From a challenge to the first board."""

import pytest

from games.engine.dice import cut_from


@pytest.fixture
async def challenge(server):
    return await server.ana.slash("challenge", member=server.bo.actor, game="conquest")


@pytest.fixture
async def pair(server, challenge):
    """Ana and Bo, in the thread of a challenge that has been accepted."""
    await server.bo.click(challenge, "Accept")
    (thread,) = server.channel.threads
    return server.ana.within(thread), server.bo.within(thread)


def status(server):
    return [each for (each,) in server.query("SELECT status FROM matches")]


async def test_it_pings_them_in_public_with_accept_and_decline(server, challenge):
    assert not challenge.private
    assert challenge.text.startswith(f"<@{server.bo.id}>, Ana challenges you to a rated match")
    assert list(challenge.buttons) == ["Accept", "Decline"]


async def test_it_can_be_made_from_a_members_context_menu(server):
    question = await server.ana.context_menu("Challenge", server.bo)
    challenge = await server.ana.click(question, "Age of Conan")
    await server.bo.click(challenge, "Accept")
    assert "Ages: 1" in server.posts(server.channel.threads[0])[0].text


async def test_accepting_opens_a_thread_that_shows_the_commitment_before_any_cut(
    server, challenge, pair
):
    thread = pair[0].channel
    assert thread.name == "CONQUEST #1 · Ana vs Bo"
    assert f"<#{thread.id}>" in challenge.text
    assert not challenge.buttons
    lobby, ping = server.messages(thread)
    assert "Dice commitment" in lobby.text
    assert "**Rated.**" in lobby.text
    assert "Ready" in ping.buttons
    assert server.pings()[-1] == [server.ana.id, server.bo.id]
    assert server.query("SELECT cut FROM seats") == [("",), ("",)]


async def test_it_starts_when_both_are_ready_with_the_decks_that_they_picked(server, pair):
    ana, bo = pair
    lobby = server.posts(ana.channel)[0]
    await ana.slash("match pick", choice="red")
    assert "You are ready" in (await ana.slash("match start")).text
    assert status(server) == ["lobby"]
    await bo.slash("match pick", choice="blue")
    await bo.click(lobby, "Ready")
    assert status(server) == ["playing"]
    assert server.query("SELECT pick, cut <> '' FROM seats") == [("red", 1), ("blue", 1)]


async def test_after_a_day_it_starts_anyway_and_the_board_says_whose_cut_is_empty(server, pair):
    await server.wait(hours=20)
    await pair[0].slash("dice cut", phrase="mine")
    await server.wait(hours=4)
    board = server.posts(pair[0].channel)[-1].text
    assert f"Cut of Ana: `{cut_from('mine')}`" in board
    assert "Cut of Bo: none. It is empty" in board


async def test_nothing_counts_and_the_day_does_not_begin_until_the_commitment_is_posted(
    server, challenge, refuse
):
    refuse(
        lambda request: "Dice commitment" in str(request.body()), status=403, code=50013, times=None
    )
    await server.bo.click(challenge, "Accept")
    await server.wait(days=2)
    await server.bo.within(server.channel.threads[0]).slash("match start")
    assert status(server) == ["lobby"]
    assert server.query("SELECT cut, ready FROM seats") == [("", 0), ("", 0)]


async def test_a_change_of_options_asks_the_other_to_be_ready_again(server, pair):
    ana, bo = pair
    await bo.slash("match start")
    await ana.slash("match set", option="deadline", value="1 hour")
    assert "deadline is now 1 hour. Press Ready" in server.lines(ana.channel)[-1].text
    await ana.slash("match start")
    assert status(server) == ["lobby"]


async def test_its_seats_and_its_rating_are_fixed(server, pair):
    ana, _ = pair
    assert "two who are seated" in (await ana.slash("match add-computer")).text
    assert "two who are seated" in (await ana.slash("match kick", member=server.bo.actor)).text
    assert "no option called" in (await ana.slash("match set", option="rated", value="off")).text


async def test_leaving_its_lobby_closes_it_and_tells_the_other(server, pair):
    await pair[1].slash("match leave")
    assert status(server) == ["called-off"]
    assert server.pings()[-1] == [server.ana.id]


async def test_with_no_thread_to_be_had_it_is_played_in_the_channel(server, challenge, refuse):
    refuse(lambda request: "auto_archive_duration" in request.body(), status=403, code=50013)
    await server.bo.click(challenge, "Accept")
    assert server.query("SELECT channel_id FROM matches") == [(server.channel.id,)]


async def test_with_no_place_at_all_it_says_why_and_still_stands(server, challenge, refuse):
    await server.cy.slash("match new", game="conquest")
    refuse(lambda request: "auto_archive_duration" in request.body(), status=400, code=160006)
    assert "No thread could be made" in (await server.bo.click(challenge, "Accept")).text
    await server.bo.click(challenge, "Accept")
    assert status(server) == ["lobby", "lobby"]


async def test_only_they_can_answer_and_only_once(server, challenge):
    accept = challenge.buttons["Accept"]
    assert "to someone else" in (await server.cy.click(challenge, "Decline")).text
    assert "your own challenge" in (await server.ana.click(challenge, "Accept")).text
    await server.restart()
    await server.bo.press(challenge, accept, accept)
    assert len(server.channel.threads) == len(status(server)) == 1


async def test_declining_tells_the_challenger(server, challenge):
    await server.bo.click(challenge, "Decline")
    assert "was declined" in challenge.text
    assert server.lines()[-1].text.startswith(f"<@{server.ana.id}>, Bo has declined")


async def test_it_lapses_after_three_days(server, challenge):
    accept = challenge.buttons["Accept"]
    await server.restart()
    await server.wait(days=3)
    assert "has lapsed" in challenge.text
    assert not challenge.buttons
    assert "has lapsed" in (await server.bo.press(challenge, accept)).text
    assert status(server) == []


async def test_nobody_challenges_themselves_twice_over_or_too_many(server, challenge, monkeypatch):
    async def ask(member, opponent):
        return (await member.slash("challenge", member=opponent.actor, game="conquest")).text

    monkeypatch.setattr("bot.club.challenges.MOST_UNANSWERED", 1)
    assert "yourself" in await ask(server.ana, server.ana)
    assert "You have challenged them" in await ask(server.ana, server.bo)
    assert "They have challenged you" in await ask(server.bo, server.ana)
    assert "which is the most" in await ask(server.ana, server.cy)
    await server.ana.click(challenge, "Decline")
    assert "challenges you" in await ask(server.ana, server.cy)


async def test_a_draw_before_any_move_changes_no_rating(server, pair):
    for command in ("match start", "match draw"):
        for player in pair:
            await player.slash(command)
    assert "No rating changes" in server.posts(pair[0].channel)[-1].text
    assert server.query("SELECT * FROM ratings") == []
