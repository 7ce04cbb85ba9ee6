"""Public posts: one for each hand-off, whatever goes wrong on the way."""

import pytest

POSTING = ("POST", "/channels/*/messages")


async def test_a_hand_off_is_a_board_and_one_line_that_reads_on_a_lock_screen(server, players):
    ana, bo = players
    before = len(server.messages())
    await ana.do("move B2 C2")
    await ana.do("end 3")

    post, ping = server.messages()[before:]
    assert "Tank B2 → C2." in post.text
    assert post.text.endswith("Waiting for a turn: Bo.")
    assert list(post.buttons) == ["Play", "Log", "Rules"]
    assert ping.message.content == f"<@{bo.id}>, your move in CONQUEST against Ana (round 4)"
    assert server.pings()[1:] == [[bo.id]]
    assert "Prep" in (await bo.click(ping, "Play")).text
    assert server.query("SELECT * FROM outbox") == []


async def test_a_post_and_its_ping_say_what_the_table_is_waiting_for(server):
    ana, bo, cy = await server.start(server.ana, server.bo, server.cy, game="conan")
    post, ping = server.messages()[-2:]
    assert "Waiting for sealed bids for Conan: " in post.text
    assert ping.text.endswith("your move in Age of Conan (round 1): sealed bids for Conan")
    assert sorted(server.pings()[-1]) == [ana.id, bo.id, cy.id]


async def test_the_ending_pings_whoever_was_not_there_with_the_result(server, players):
    await server.bo.give_up()
    ending = f"<@{server.ana.id}>, CONQUEST against Bo (round 4) is over: Ana wins by concession."
    assert server.messages()[-1].text == ending


@pytest.mark.parametrize("restart", [False, True])
async def test_a_ping_that_fails_after_its_board_repeats_neither(server, players, refuse, restart):
    before = len(server.messages())
    refuse(lambda request: request.body().get("content"), status=503)
    await server.ana.do("end 3")
    await (server.restart() if restart else server.wait(seconds=10))
    post, ping = server.messages()[before:]
    assert ("board" in post.pictures, "your move" in ping.text) == (True, True)


async def test_the_buttons_of_an_old_post_show_the_game_as_it_is_now(server, players):
    ana, bo = players
    await ana.do("end 3")
    assert "Prep: you have" in (await bo.click(server.posts()[1], "Play")).text


async def test_a_post_that_fails_is_tried_again_with_the_same_nonce(server, players):
    server.env.inject_error(*POSTING, status=503, times=2)
    await players[0].do("end 3")
    await server.env.advance_time(10)
    assert len(server.posts()) == 2
    await server.env.advance_time(20)

    assert len(server.posts()) == 3
    first, _, *tries, ping = (each["nonce"] for each in server.sent())
    assert tries == [tries[0]] * 3
    assert len({first, tries[0], ping}) == 3


async def test_a_restart_between_the_commit_and_the_post_gives_one_ping(server, players):
    server.env.inject_error(*POSTING, status=500)
    await players[0].do("end 3")
    await server.restart()
    await server.env.advance_time(3600)
    assert len(server.posts()) == 3
    assert server.pings()[1:] == [[players[1].id]]


async def test_a_forbidden_channel_waits_for_its_next_interaction(server, players):
    server.env.inject_error(*POSTING, status=403, code=50001)
    await players[0].do("end 3")
    await server.env.advance_time(3600)
    assert len(server.sent()) == 3
    await server.cy.slash("match status")
    assert len(server.posts()) == 3


async def test_late_posts_come_in_order_and_only_the_last_pings(server, players):
    ana, bo = players
    server.env.inject_error(*POSTING, status=403, code=50013, times=None)
    await ana.do("move B2 C2; end 3")
    await bo.do("move B3 A3; end 3")
    server.env.backend.faults.clear()
    await ana.slash("match status")

    *_, anas, bos = server.posts()
    assert "Tank B2 → C2" in anas.text
    assert "play has moved on" in anas.text
    assert (list(anas.pictures), list(bos.pictures)) == ([], ["board"])
    assert "Rifles B3 → A3" in bos.text
    assert server.pings()[1:] == [[ana.id]]


async def test_a_move_whose_reply_is_refused_stands_once_and_is_posted(server, players):
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    result = await players[0].actor.slash(server.channel, "do", action="end 3")
    assert not result.acknowledged
    assert server.actions() == ["end 3"]
    assert server.pings()[-1] == [players[1].id]


async def test_a_lobby_whose_reply_is_refused_is_posted_instead(server):
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await server.ana.actor.slash(server.channel, "match new", game="conquest")
    await server.bo.slash("match join")
    (lobby,) = server.posts()
    assert "**Bo**" in lobby.text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046)])
async def test_a_lobby_that_cannot_be_edited_is_posted_anew(server, status, code):
    await server.ana.slash("match new", game="conquest")
    server.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await server.bo.slash("match join")
    await server.cy.slash("match join")
    _old, new = server.posts()
    assert "**Cy**" in new.text
