"""Following a match, looking back over it, and keeping track of several."""

import pytest

from tests.bot.support.panel_player import plan
from tests.games.conquest.position import Side, position


@pytest.fixture
async def played(server):
    """Ana holds a Gunship. She has fired, and each player has ended a turn."""
    south = Side({"B2": "tank"}, hand=["gunship"])
    ana, bo = await server.arrange(position(south, north={"B3": "rifles", "F4": "rifles"}))
    await ana.do("attack B2 B3; fire")
    await server.wait(hours=2)
    await ana.do("end 3")
    await server.wait(hours=5)
    await bo.do("move F4 E4; end 3")


async def test_a_watcher_is_told_once_when_the_match_ends(server, players):
    assert "You are watching" in (await server.cy.slash("watch")).text
    await server.di.slash("watch")
    assert "no longer watching" in (await server.di.slash("watch")).text
    await server.ana.do("end 3")
    await server.bo.give_up()

    assert "that you were watching has ended: Ana wins by concession" in server.lines()[-1].text
    assert [each for each in server.pings() if server.cy.id in each] == [[server.cy.id]]
    assert not any(server.di.id in each for each in server.pings())


async def test_a_watcher_who_wants_dms_hears_of_an_abort_by_dm(server, players):
    await server.cy.slash("me dms", on=True)
    await server.cy.slash("watch")
    await server.moderator().confirm("mod abort")
    assert "was called off" in server.cy.dms()[0].text


async def test_replay_steps_through_the_turns_with_the_board_of_each(server, played):
    replay = await server.cy.slash("replay")
    assert "Replay · Set-up" in replay.text
    await server.cy.click(replay, "Later")
    assert "Tank B2 attacks Rifles B3" in replay.text
    assert list(replay.pictures) == ["combat", "board"]
    assert "F4" in replay.pictures["board"]
    await server.cy.click(replay, "Later")
    assert "Rifles F4 → E4" in replay.text
    assert list(replay.buttons) == ["First", "Earlier", "Play"]


@pytest.mark.drawn
async def test_a_replay_hides_what_a_seat_knew_until_the_match_is_over(server, played):
    for member in (server.cy, server.bo):
        replay = await member.slash("replay")
        assert "stays hidden" in (await member.press(replay, "replay:1:1:1:")).text
        for step in range(3):
            assert "Gunship" not in (await member.press(replay, f"replay:1:{step}:0:")).everything
    assert "Gunship" in (await server.ana.select(await server.ana.slash("replay"), "1")).everything

    await server.bo.give_up()
    replay = await server.cy.click(server.posts()[-1], "Replay")
    assert "Gunship" in (await server.cy.select(replay, "1")).pictures["hand"]


async def test_luck_counts_each_players_own_dice(server, played):
    luck = await server.cy.slash("dice luck")
    assert "**Ana**: 5 dice averaging" in luck.text
    assert "**Bo**: 4 dice averaging" in luck.text
    assert "Ones to sixes" in luck.pictures["luck"]


async def test_stats_give_results_and_the_typical_time_to_move(server, played):
    await server.ana.give_up()
    text = (await server.cy.slash("stats", member=server.bo.actor)).text
    assert "CONQUEST: won 1 of 1" in text
    assert "Typically moves within 5 hours, over 1 call" in text
    assert "won 0 of 1" in (await server.ana.slash("stats")).text
    assert "No finished matches yet" in (await server.cy.slash("stats")).text


async def test_games_lists_those_that_wait_for_you_first_and_only_this_servers(server, players):
    ana, bo = players
    await ana.do("end 3")
    lobby, mine, watched = (server.guild.create_text_channel(name) for name in "abc")
    await ana.within(lobby).slash("match new", game="conquest")
    await server.start(bo.within(watched), server.cy.within(watched))
    await ana.within(watched).slash("watch")
    await server.start(ana.within(mine), computers=1)
    far = server.env.create_guild("far")
    await far.add_member(ana.actor.user).slash(
        far.create_text_channel("far"), "match new", game="conquest"
    )

    lines = (await ana.slash("games")).markdown.splitlines()[3::2]
    assert [line.split()[-1] for line in lines] == [
        each.mention for each in (mine, server.channel, lobby, watched)
    ]
    assert lines[0].startswith("**your move**")
    assert lines[1].startswith("waiting for Bo")
    assert lines[3].startswith("watching")


async def test_a_rematch_is_for_a_player_of_a_match_that_is_over(server, players):
    assert "not over yet" in (await server.bo.slash("match rematch")).text
    await server.ana.give_up()
    last = server.posts()[-1]
    assert "for one of the players" in (await server.cy.click(last, "Rematch")).text
    await server.bo.click(last, "Rematch")
    assert "`P1` **Bo** · host\n`P2` needed" in server.posts()[-1].text
    assert "already has a match" in (await server.bo.click(last, "Rematch")).text


async def test_one_channel_hosts_many_matches_in_threads(server):
    for host in (server.ana, server.bo):
        await host.slash("match new", game="conquest", thread=True)
    assert [each.name for each in server.channel.threads] == [
        "CONQUEST #1 · Ana",
        "CONQUEST #2 · Bo",
    ]
    for thread in server.channel.threads:
        (lobby,) = server.posts(thread)
        assert "**Cy**" in (await server.cy.within(thread).click(lobby, "Join")).text


async def test_the_text_board_replaces_every_picture_and_names_every_piece(server, duel):
    await server.ana.slash("me text", on=True)
    while len((table := server.table()).view(0).figures) <= 4 or table.waiting() != [0]:
        (seat,) = table.waiting()
        await (server.ana, server.bo)[seat].do("; ".join(plan(table, seat)))

    view = table.view(0)
    panel, board, hand, replay = [
        await server.ana.slash(each) for each in ("play", "board", "hand", "replay")
    ]
    assert not any(each.pictures for each in (panel, board, hand, replay))
    for square, figure in view.figures.items():
        (line,) = (each for each in board.text.splitlines() if each.startswith(f"{square}: "))
        assert figure.name in line
        assert str(figure.stats) in line
    assert all(card.name in hand.text and card.name in panel.text for card in view.hand)
    assert "board" in (await server.bo.slash("play")).pictures


async def test_a_text_board_too_long_for_one_message_is_paged(server):
    armies = [{f"{c}{2 * seat + r}": "tank" for c in "ABCDEF" for r in (1, 2)} for seat in range(4)]
    await server.arrange(position(*armies), server.ana, server.bo, server.cy, server.di)
    await server.ana.slash("me text", on=True)
    board = await server.ana.slash("board")
    first = board.text
    await server.ana.click(board, "Board, part 1 of 2: next")
    assert (first + board.text).count(": Tank, vehicle") == 48

    panel = await server.ana.slash("play")
    choices = panel.selects
    assert (await server.ana.read_on(panel)).count(": Tank, vehicle") == 48
    assert "Read from the top" in panel.buttons
    assert [each["options"] for each in panel.selects] == [each["options"] for each in choices]
    assert (await server.ana.read_on(await server.ana.slash("replay"))).count(": Tank, ") == 48
