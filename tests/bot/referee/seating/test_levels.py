"""How well the computer plays: in a lobby, as a substitute, and in a hint."""

import pytest

from games.engine import computer
from games.engine.computer import Level

GAME = "conan"


def levels(server):
    return [level for (level,) in server.query("SELECT level FROM seats WHERE level NOT NULL")]


@pytest.fixture
def asked(monkeypatch):
    """The seat and level of each choice that the computer makes."""
    choose, calls = computer.computer_choice, []

    def watched(table, seat, level, rng):
        calls.append((seat, level))
        return choose(table, seat, Level.NORMAL, rng)

    monkeypatch.setattr(computer, "computer_choice", watched)
    return calls


async def test_a_lobby_offers_the_levels_once_a_computer_has_a_seat(server):
    def offered():
        options = [each["value"] for select in lobby.selects for each in select["options"]]
        return [each for each in options if each.startswith("computer=")]

    lobby = await server.ana.slash("match new", game=GAME)
    assert offered() == []
    await server.ana.click(lobby, "Add computer")
    assert offered() == ["computer=random", "computer=easy", "computer=hard"]
    await server.ana.select(lobby, "computer=hard")
    await server.ana.click(lobby, "Add computer")
    await server.ana.slash("match add-computer", level="easy")
    assert levels(server) == ["hard", "hard", "easy"]
    assert "Computer (easy)" in lobby.text


async def test_a_substitute_plays_at_the_level_that_the_lobby_showed(server, asked):
    await server.start(game=GAME, ages="1", computer="hard")
    assert "Computer: hard" in server.posts()[0].text
    await server.moderator().confirm("mod replace", seat="Bo")
    assert levels(server) == ["hard"]
    assert set(asked) == {(1, Level.HARD)}


async def test_a_hint_is_hards_choice_for_the_player_alone(server, asked):
    await server.start(server.ana, game=GAME, computers=1)
    asked.clear()
    await server.ana.click(await server.ana.slash("play"), "Hint")
    assert asked == [(0, Level.HARD)]


async def test_a_guided_game_is_against_easy(server):
    await server.ana.click(await server.ana.slash("help"), "Learn Age of Conan")
    assert levels(server) == ["easy"]
