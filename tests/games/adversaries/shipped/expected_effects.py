"""What a card's effects should come to, worked out apart from the rules that carry them out."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from games.adversaries.cards import Currency
from games.adversaries.cards import effects as fx
from games.adversaries.cards.effects import Whom

SOUTH, NORTH = 0, 1


@dataclass
class MinionFacts:
    seat: int
    card: str
    strength: int = field(compare=False)
    growth: int = 0
    boost: int = 0
    damage: int = 0
    expended: bool = False
    fused: bool = False


@dataclass
class Snapshot:
    """All that an effect of south's can change in a duel."""

    cards: object = field(compare=False, repr=False)
    purses: list
    hands: list
    minions: dict
    enemy_devices: int
    keystones: dict

    @classmethod
    def of(cls, game):
        board, figures = game.state.board, game.view.figures
        minions = {
            place: MinionFacts(
                *(each.seat, each.card, figures[place].strength),
                *(each.growth, each.boost, each.damage, each.expended, bool(each.grafts)),
            )
            for place, each in board.minions.items()
        }
        devices = [*game.north.camp.devices, *(each.enhancer for each in board.sites_of(NORTH))]
        devices += [name for each in board.minions_of(NORTH) for name in each.devices]
        purses = [Counter(camp.purse) for camp in board.camps]
        hands = [len(piles.hand) for piles in game.state.piles]
        keystones = {place: (each.card, each.holder) for place, each in board.sites.items()}
        return cls(game.state.cards, purses, hands, minions, sum(map(bool, devices)), keystones)

    def after(self, effects, it):
        """`it` is the minion or Keystone that was chosen, or the minion that bears the ability."""
        snapshot = deepcopy(self, {id(self.cards): self.cards})
        for effect in effects:
            if isinstance(effect, fx.OnMinions):
                for place in snapshot._struck(effect, it):
                    snapshot._on_minion(effect, place)
            elif isinstance(effect, fx.Raze):
                snapshot.keystones[it] = (effect.token, None)
                snapshot.enemy_devices -= 1
            else:
                snapshot._on_players(effect)
        return snapshot

    def _on_players(self, effect):
        match effect:
            case fx.Gain():
                self.purses[SOUTH][effect.currency] += effect.amount
            case fx.Lose():
                self.purses[SOUTH][Currency.COLOURLESS] -= effect.amount
            case fx.Give():
                self.purses[NORTH][Currency.COLOURLESS] += effect.amount
            case fx.Steal():
                self.purses[NORTH][Currency.COLOURLESS] -= effect.amount
                self.purses[SOUTH][Currency.COLOURLESS] += effect.amount
            case fx.Draw():
                self.hands[SOUTH] += effect.amount
            case fx.Recover():
                self.hands[SOUTH] += 1
            case fx.Discard():
                self.hands[NORTH] -= 1
            case fx.Wreck():
                self.enemy_devices = 0
            case fx.Summon():
                token = self.cards[effect.token]
                free = (f"M{number}" for number in count(1) if f"M{number}" not in self.minions)
                for _ in range(effect.amount):
                    self.minions[next(free)] = MinionFacts(SOUTH, token.name, token.strength)

    def _struck(self, effect, it):
        if effect.whom in (Whom.IT, Whom.CHOSEN_ALLY, Whom.CHOSEN_ENEMY):
            return [it] if it in self.minions else []
        seat = SOUTH if effect.whom in (Whom.ALLIES, Whom.WEAKEST_ALLY) else NORTH
        side = {
            place: each.strength
            for place, each in self.minions.items()
            if each.seat == seat
            and (effect.at_most is None or each.strength <= effect.at_most)
            and (each.fused or not isinstance(effect, fx.Sever))
            and not isinstance(effect, fx.Expend if each.expended else fx.Ready)
        }
        if effect.whom in (Whom.ALLIES, Whom.ENEMIES):
            return list(side)
        return [(max if effect.whom is Whom.STRONGEST_ENEMY else min)(side, key=side.get)]

    def _on_minion(self, effect, place):
        minion = self.minions[place]
        match effect:
            case fx.Damage():
                minion.damage += effect.amount
            case fx.Expend() | fx.Ready():
                minion.expended = isinstance(effect, fx.Expend)
            case fx.Boost():
                minion.boost += effect.amount
                minion.strength += effect.amount
            case fx.Grow():
                minion.growth += effect.amount
                minion.strength += effect.amount
            case fx.Sever():
                minion.fused = False
            case fx.Banish():
                self.hands[minion.seat] += 1
        if isinstance(effect, fx.Destroy | fx.Banish) or minion.damage > max(minion.strength, 0):
            del self.minions[place]
