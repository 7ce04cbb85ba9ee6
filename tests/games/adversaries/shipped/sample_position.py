"""One position in which any shipped card can show what it does.

The card joins the plain set as "Subject". South has M1, which bears any ability that needs a
minion, a mighty M2 and an expended M3. North has M4 to M8, of which M4 is the strongest and M5 the
weakest, and all are too strong to die by accident. Any Keystone, Lair or Enhancer is on K1.
M2, M4, M5 and M6 are fused, with a part that adds nothing.
"""

import json
from collections import Counter
from copy import deepcopy
from functools import cache
from typing import NamedTuple

from games.adversaries.cards import Ability, CardSet, Condition, Currency, Slot
from games.adversaries.cards.abilities import RICH_FROM
from games.adversaries.model.kits import Graft
from games.engine.content import canonical
from tests.games.adversaries.position import CARDS, Side, Stone, Unit, position

SHIPPED = CardSet.shipped()
STRENGTHS = {"M2": 60, "M3": 1, "M4": 40, "M5": 20, "M6": 30, "M7": 30, "M8": 30}

_ENTRIES = json.loads(SHIPPED.source)["cards"]
_PLAIN = json.loads(CARDS.source)
_BLANK_PART = {"Stump": _PLAIN["cards"]["Rat"] | {"legs": {"cost": 1, "strength": 0}}}
_TOKENS = {name: entry for name, entry in _ENTRIES.items() if SHIPPED.is_token(name)}


class Printing(NamedTuple):
    """One ability of one card. `edge` is a minion's slot, "lair", or None for the card's own."""

    name: str
    edge: str | None
    index: int
    ability: Ability

    def __str__(self):
        return "-".join([self.name, self.edge or "own", str(self.index)])


def printings(card):
    edges = {None: card}
    if card.type == "minion":
        edges |= card.parts
    if card.type == "adversary":
        edges["lair"] = card.lair
    return [
        Printing(card.name, edge, index, ability)
        for edge, bearer in edges.items()
        for index, ability in enumerate(bearer.abilities)
    ]


@cache
def card_set(name, without=None, blank=False):
    """The plain set with a shipped card in it, less one `Printing`, or if `blank` less them all."""
    entry = deepcopy(_ENTRIES[name])
    if arms := entry.pop("arms", None):
        entry = {"left": deepcopy(arms), "right": arms, **entry}
    dropped = printings(SHIPPED[name]) if blank else [without] if without else []
    for each in reversed(dropped):
        del (entry[each.edge] if each.edge else entry)["abilities"][each.index]
    cards = {**_PLAIN["cards"], **_TOKENS, **_BLANK_PART, "Subject": entry}
    return CardSet.parse(canonical({**_PLAIN, "cards": cards}))


def sample_position(cards, turn="south", unmet=None, adversary=None, k1=None):
    """Every condition that an ability can have is met for south, but for the one named."""
    rivals = [Unit("rat", devices=["sword"] * (number == 8)) for number in range(4, 9)]
    keystones = {"K1": k1}
    if unmet is not Condition.BEHIND:
        keystones |= {place: Stone(holder="north", enhancer="wall") for place in ("K2", "K3", "K4")}
    game = position(
        Side(
            ["ogre", "ogre", Unit("rat", expended=True)],
            hand=3,
            purse=1 if unmet is Condition.RICH else RICH_FROM,
            discard=["wolf"],
            adversary=adversary,
        ),
        Side(rivals, hand=3, purse=99),
        keystones=keystones,
        turn=turn,
        cards=cards,
    )
    for place, strength in STRENGTHS.items():
        set_strength(game, place, strength)
    for place in ("M2", "M4", "M5", "M6"):
        game.state.board.minions[place].grafts = (Graft("Stump", (Slot.LEGS,)),)
    if unmet is Condition.OUTNUMBERED:
        for _ in rivals:
            game.state.board.enlist(game.south.seat, "Ogre")
    return game


def in_play(printing, cards, turn="south", unmet=None, held=True):
    """The position with the ability at work for south. K1 is left unclaimed unless `held`."""
    card = cards["Subject"]
    k1 = Stone(
        "subject" if card.type == "keystone" else "cairn",
        holder="south" if held else None,
        enhancer="subject" if card.type == "enhancer" else None,
        face_up=True,
    )
    game = sample_position(cards, turn, unmet, "subject" if card.type == "adversary" else None, k1)
    camp, bearer = game.south.camp, game.state.board.minions["M1"]
    if card.type == "minion" and printing.edge:
        bearer.grafts = (Graft("Subject", (printing.edge,)),)
    elif card.type == "minion":
        bearer.card = "Subject"
    elif card.type == "device" and card.attaches:
        bearer.devices = ("Subject",)
    elif card.type in ("device", "resource"):
        camp.devices = ("Subject",)
    if unmet is not Condition.FUSED and not bearer.grafts:
        bearer.grafts = (Graft("Rat", (Slot.HEAD,)),)
    return game


def set_strength(game, place, strength):
    minion = game.state.board.minions[place]
    minion.growth = strength - game.state.cards.minion(minion.card).strength


def provide(player, name, cost):
    """Hand a player a card and exactly what it costs, before they have looked at their choices."""
    player.hand.append(name)
    player.camp.purse += Counter(cost.symbols) + Counter({Currency.COLOURLESS: cost.generic})
