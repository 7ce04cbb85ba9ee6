"""What a host can do about who plays, and on what terms."""

import pytest

from games import GAMES


@pytest.fixture
async def lobby(server):
    return await server.ana.slash("match new", game="conquest")


def seated(server):
    query = "SELECT name, pick FROM seats WHERE match_id = (SELECT max(id) FROM matches)"
    return server.query(query)


async def test_the_host_hears_when_someone_joins(server, lobby):
    await server.bo.click(lobby, "Join")
    (ping,) = server.lines()
    assert ping.text == f"<@{server.ana.id}>, Bo has joined your lobby for CONQUEST (2 of 4 seats)."
    await server.ana.click(ping, "Start")
    assert "has started" in lobby.text


async def test_it_starts_by_itself_when_the_chosen_seats_are_full(server, lobby):
    await server.ana.slash("match set", option="autostart", value="3")
    await server.bo.click(lobby, "Join")
    assert "starts once 3 seats are full" in lobby.text
    await server.cy.select(lobby, "red")
    assert "has started" in lobby.text
    assert seated(server)[-1] == ("Cy", "red")
    assert all(cut for (cut,) in server.query("SELECT cut FROM seats"))


async def test_whoever_is_kicked_is_told_and_cannot_come_back(server, lobby):
    for member in (server.bo, server.cy):
        await member.click(lobby, "Join")
    assert (
        "Only the match's host"
        in (await server.cy.slash("match kick", member=server.bo.actor)).text
    )
    assert "no seat" in (await server.ana.slash("match kick", member=server.di.actor)).text
    await server.ana.slash("match kick", member=server.bo.actor)
    assert server.pings()[-1] == [server.bo.id]
    assert "You were removed" in (await server.bo.click(lobby, "Join")).text
    await server.ana.slash("match start")
    assert "/mod replace" in (await server.ana.slash("match kick", member=server.cy.actor)).text
    await server.cy.give_up()
    assert server.query("SELECT name FROM placings") == [("Ana",), ("Cy",)]


async def test_a_rematch_pings_the_others_and_seats_them_only_when_they_agree(server, lobby):
    await server.bo.slash("match join")
    await server.bo.slash("match pick", choice="blue")
    await server.ana.slash("match start")
    await server.bo.give_up()
    await server.ana.click(server.posts()[-1], "Rematch")
    assert seated(server) == [("Ana", None)]
    ping = server.lines()[-1]
    assert ping.text == f"<@{server.bo.id}>, Ana asks for a rematch of CONQUEST."
    await server.bo.click(ping, "Accept")
    assert seated(server) == [("Ana", None), ("Bo", "blue")]


async def test_two_who_both_ask_for_a_rematch_have_one(server):
    await server.win(server.ana, server.bo)
    ending = server.posts()[-1]
    for member in (server.bo, server.ana):
        await member.click(ending, "Rematch")
    assert seated(server) == [("Bo", None), ("Ana", None)]


async def test_the_lobby_shows_whose_deck_is_their_own_and_the_host_can_forbid_that(server, lobby):
    await server.bo.slash("deck new", game="conquest", name="Mine", starter="red")
    await server.bo.click(lobby, "Join")
    await server.bo.slash("match pick", choice="Mine")
    assert "**Bo** · own deck" in lobby.text
    more = await server.ana.select(lobby, "more")
    assert "Decks: starters" in (await server.ana.select(more, "decks=starters")).text
    assert "Decks: starters" in lobby.text
    assert "own deck" not in lobby.text
    assert "starters only" in (await server.bo.slash("match pick", choice="Mine")).text


async def test_age_of_conan_begins_at_one_age_and_its_days_follow_the_options(server):
    game = GAMES["conan"]
    lobby = await server.ana.slash("match new", game="conan")
    assert game.options().ages == 3
    assert "Ages: 1" in lobby.text
    short, long = (game.expected_days(game.options(ages=ages), 2) for ages in (1, 3))
    assert f"Expect about {short} days for 2 players" in lobby.text
    await server.ana.slash("match set", option="ages", value="3")
    assert f"Expect about {long} days for 2 players" in lobby.text
    assert long > 2 * short


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_expected_days_for_every_choice_of_an_option(game):
    for name in game.options.model_fields:
        for word in game.options.choices(name):
            assert all(
                game.expected_days(game.options.read({name: word}), each) for each in game.players
            )


@pytest.mark.parametrize(
    ("option", "value", "answer"),
    [
        ("Rated", "YES", "rated is now on"),
        ("late", "Claim", "late is now claim"),
        ("late", "forfeit", "Choose ask or claim"),
        ("autostart", "5", "Choose off, 2, 3 or 4"),
        ("autostart", "none", "autostart is now off"),
    ],
)
async def test_terms_are_read_as_people_type_them(server, lobby, option, value, answer):
    assert answer in (await server.ana.slash("match set", option=option, value=value)).text


async def test_whoever_is_seated_is_told_when_the_stakes_are_raised(server, lobby):
    await server.bo.click(lobby, "Join")
    for option, value in (("deadline", "1 day"), ("rated", "on"), ("late", "claim")):
        await server.ana.slash("match set", option=option, value=value)
    assert [each.text.rpartition(", ")[2] for each in server.lines()[1:]] == [
        "rated is now on.",
        "late is now claim.",
    ]


async def test_a_moderator_by_role_can_kick_and_that_is_audited(server, lobby):
    role, manager = server.guild.create_role("Referees"), server.moderator()
    await manager.slash("mod role", role=role)
    await server.bo.click(lobby, "Join")
    await server.member("Eve", roles=[role]).slash("match kick", member=server.ana.actor)
    assert "**Bo** · host" in lobby.text
    assert "Eve took a lobby's seat from Ana" in (await manager.slash("mod audit")).text
    assert "Join" not in (await server.ana.slash("tables")).buttons


async def test_an_expansions_options_stay_out_of_sight_until_it_is_on(server):
    lobby = await server.ana.slash("match new", game="conan")
    assert "Rules: tuned" not in lobby.text
    await server.ana.select(lobby, "ravenloft=on")
    assert "Rules: tuned" in lobby.text
    assert "Heroes:" not in lobby.text
    await server.ana.select(await server.ana.select(lobby, "more"), "heroes=Arjhan and Kat")
    assert "Heroes: Arjhan and Kat" in lobby.text


async def test_a_preset_sets_every_house_rule_and_the_lobby_names_those_that_differ(server, lobby):
    await server.ana.select(await server.ana.select(lobby, "more"), "cycling=off")
    assert "Rules: tuned · Cycling: off · Deadline" in lobby.text
    await server.ana.select(lobby, "rules=classic")
    assert "Rules: classic · Deadline" in lobby.text
    assert "not balanced" in lobby.text
