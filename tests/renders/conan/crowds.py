"""Positions with every expansion on, and as many pieces in one place as the rules allow."""

from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades import Building, Cyclades, Estate
from tests.games.conan.expansions.positions import AMULET, ICON, haunted
from tests.games.conan.position import BOX, Side

FULL_ESTATE = Estate(tuple(Building), philosophers=4, priests=4)
VILLAINS = BOX.ravenloft.villains


def crowded(province, players):
    """A siege watched by every emissary and character, with whichever Artefacts can be there."""
    sides = [Side(emissaries={province: 6}) for _seat in range(players)]
    if not BOX.provinces[province].is_home:
        sides[0].armies = {province: 5}
    if province != BOX.ravenloft.horde.province:
        homes = [BOX.kingdoms[pick].home for pick in BOX.kingdoms_for(players)]
        holder = sides[homes.index(province) if province in homes else 1]
        holder.armies = {province: 18 if province in homes else 5}
        holder.cities = () if BOX.provinces[province].is_home else (province,)
    slain = [name for name, each in VILLAINS.items() if each.holds and each.province != province]
    bearers = {AMULET: "Kat", ICON: "Conan"}
    destinations = {adventure.destination for adventure in BOX.adventures.values()}
    game = haunted(
        *sides,
        alissa=province,
        kat=province,
        conan=province,
        leader="turan",
        conan_player="aquilonia",
        down=("Alissa", "Kat"),
        slain=slain,
        bearers={VILLAINS[name].holds: bearers[VILLAINS[name].holds] for name in slain},
        destination=province if province in destinations else "Koth",
        raiders={province: BOX.limits.raiders},
        also=[Cyclades(dict.fromkeys(range(players), FULL_ESTATE)), Creatures()],
    )
    game.contests.conan_neutralised = True
    return game


def conquered():
    """Every province a city with an army and emissaries in it, and every foe still standing."""
    lands = [name for name, province in BOX.provinces.items() if province.track]
    lands.remove(BOX.ravenloft.horde.province)
    sides = [
        Side(
            cities=lands[seat::4],
            armies=dict.fromkeys(lands[seat::4], 5),
            emissaries=dict.fromkeys(lands[seat::5], 2),
        )
        for seat in range(4)
    ]
    also = [Cyclades(dict.fromkeys(range(4), FULL_ESTATE)), Creatures()]
    return haunted(*sides, objectives=list(BOX.objectives)[:4], also=also)
