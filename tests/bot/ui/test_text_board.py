"""Each game can be played to its end from words alone."""

import pytest

from games.engine.state import with_names
from renders import ARTISTS
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import plan
from tests.bot.support.view_facts import FactCheck, words_of

SETUPS = {
    "conquest": {},
    "adversaries": {"length": "short"},
    "conan": {"ages": "1", "ravenloft": "on", "cyclades": "on", "creatures": "on"},
}
TOLD_BY_THE_BOT = ["game", "viewer", "waiting", "round", "result"]
TOLD_OTHERWISE = {
    "conquest": {
        "marks": "the news",
        "figures.*.card": "figures.*.name",
        "figures.*.stats.cost": "paid already",
        "plots.*.cost": "paid already",
        "hand.*.stats.cost": "hand.*.cost",
        "nations.*.intrigue": "worked out from the cards in play",
        "nations.*.security": "worked out from the cards in play",
    },
    "adversaries": {
        "aftermath": "the news",
        "board.highest_number": "the news",
        "board.known_topics": "worked out from the cards in play",
        "board.minions.*.latest_kit": "worked out from its cards",
        "players.*.seat": "its place in the list",
        "strongholds.*.holder": "board.sites",
        "figures.*.fused": "board.minions.*.grafts",
        "figures.*.edges": "the text of the abilities that give them",
        **{f"figures.*.{each}": "board.minions" for each in ("card", "expended", "place", "seat")},
    },
    "conan": {
        "board.earlier_rolls": "the news",
        "board.turn.conan_stepped": "the news",
        "board.realms.*.kingdom": "board.realms.*.home",
        "board.expansions.*.handicap": "the standings, with four players",
    },
}
"""Parts of a view that have no words of their own, and where a reader finds them."""
READ_EVERY = 4
NAMES = ["Ana", "Computer"]


async def read_everything(member):
    """The panel, the hand, and each page of the board."""
    screens = [await member.slash(each) for each in ("play", "hand", "board")]
    read, board = [each.text for each in screens], screens[-1]
    while (label := next(iter(board.buttons))).startswith("Board, part"):
        part, parts = (int(word) for word in label.replace(":", "").split()[2:5:2])
        if part == parts:
            break
        read.append((await member.click(board, label)).text)
    assert not any(each.pictures for each in screens)
    return "\n".join(read)


@pytest.mark.parametrize("game", SETUPS)
async def test_the_text_holds_every_fact_of_the_view_to_the_end_of_a_game(server, artists, game):
    artists.update(dict.fromkeys(ARTISTS, BlankArtist()))
    facts, moves = FactCheck([*TOLD_BY_THE_BOT, *TOLD_OTHERWISE[game]]), 0
    await server.ana.slash("me text", on=True)
    await server.start(server.ana, game=game, computers=1, **SETUPS[game])
    while not (table := server.table()).result:
        view = table.view(0)
        facts.take(view)
        if moves % READ_EVERY == 0:
            read = await read_everything(server.ana)
            said = (with_names(line, NAMES) for line in words_of(view))
            assert [line for line in said if line not in read] == []
            on_the_panel = await server.ana.read_on(await server.ana.slash("play"))
            shown = (with_names(each, NAMES) for each in (*view.holdings(), *view.description()))
            assert [line for line in shown if line not in on_the_panel] == []
        for action in (actions := plan(server.table(), 0))[:-1]:
            table.apply(0, action)
            facts.take(table.view(0))
        await server.ana.do("; ".join(actions))
        moves += 1

    assert table.game.endings[table.result.reason] in await read_everything(server.ana)
    assert not facts.untold, " ".join(sorted(facts.untold))
    assert len(facts.told) > 30


async def test_a_panel_whose_pictures_are_refused_is_read_on_beside_its_choices(server, refuse):
    await server.start(server.ana, server.bo, server.cy, server.di, game="conan")
    refuse(lambda request: "attachment://" in str(request.json), status=400, code=50035, times=None)
    panel = await server.ana.slash("play")
    read, view = await server.ana.read_on(panel), server.table().view(0)
    names = ["Ana", "Bo", "Cy", "Di"]
    shown = (with_names(each, names) for each in (*view.holdings(), *view.description()))
    assert "No picture, as" in read
    assert [line for line in shown if line not in read] == []
    assert panel.selects and "Read from the top" in panel.buttons
