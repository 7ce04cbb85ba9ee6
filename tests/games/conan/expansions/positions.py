"""Positions with expansions in them, on top of the base game's `position`.

game = haunted(alissa="Zingara", dice=win(2, 3))
game.aquilonia.do("hunt werewolf")
"""

from games.conan.expansions.action_contests import ActionContests
from games.conan.expansions.cyclades import Building, Cyclades, Estate
from games.conan.expansions.ravenloft import Hero, Ravenloft
from tests.games.conan.position import SEATS, position

AMULET, ICON = "Feywalk Amulet", "Icon of Ravenloft"
LAST_TOKEN = ["Monster 1"]


def haunted(
    *sides,
    alissa="Zamora",
    kat="Zamora",
    leader="aquilonia",
    down=(),
    slain=(),
    kobolds=3,
    bearers=None,
    also=(),
    adventure=2,
    **details,
):
    """Ravenloft once the Heroes are in. `down` names the neutralised, Conan among them."""
    places = {"Alissa": alissa, "Kat": kat}
    ravenloft = Ravenloft(
        heroes={name: Hero(place, neutralised=name in down) for name, place in places.items()},
        player=leader and SEATS.index(leader),
        slain=tuple(slain),
        kobolds_lost=3 - kobolds,
        bearers=dict(bearers or {}),
    )
    contests = ActionContests(conan_neutralised="Conan" in down)
    game = position(*sides, expansions=[ravenloft, *also, contests], adventure=adventure, **details)
    game.ravenloft, game.contests = ravenloft, contests
    return game


def with_conan(province, *sides, **details):
    """Ravenloft, with Aquilonia leading Conan and nobody leading the Heroes."""
    return haunted(
        *sides, conan=province, **{"conan_player": "aquilonia", "leader": None, **details}
    )


def estate(*buildings, seat=0, **followers):
    return Cyclades({seat: Estate(tuple(map(Building, buildings)), **followers)})


def pass_turn(player):
    """Take a Military die and do nothing with it."""
    player.do("take military", "done")


def empty_the_track(player):
    """End an adventure that has only its last token left."""
    player.do("take court", "token keep", "draw kingdom")


def seal_decrees(game):
    for kingdom in game.waiting:
        getattr(game, kingdom).do("done")


def bid(game, **tokens):
    """Each kingdom bids this token, and the first of its cards."""
    for kingdom, token in tokens.items():
        player = getattr(game, kingdom)
        player.do(next(each for each in player.choices() if each.startswith(f"bid {token} ")))


def dice_rolled(game):
    roll = game.board.last_roll
    return len(roll.attack.faces), len(roll.defence.faces)


def at_the_second_bid(*sides, players=2):
    expansions = [Ravenloft(), ActionContests()]
    game = position(*sides, players=players, track=LAST_TOKEN, expansions=expansions)
    game.ravenloft = expansions[0]
    empty_the_track(game.aquilonia)
    return game
