"""The board reduced to plain numbers, so that many attacks can be weighed for one decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.adversaries.cards import Stance, Trait
from games.adversaries.computer import values
from games.adversaries.model.board import Place
from games.adversaries.model.forecast import DAMAGE_PER_COIN
from games.adversaries.model.unit_stats import Figure
from games.adversaries.view import AdversariesView
from games.engine import Seat
from games.engine.state import seat_tag

LIKELY_TO_TAKE = 9
"""The damage that a face-down Keystone is expected to need."""
ATTACKING, STORMING, HUNTING, INTERCEPTING = Stance
"""Looking a member up on its enum costs more than most of the sums here."""
PROGRESS = 0.5
"""The share of its worth that damage has when it stays on an unclaimed Keystone."""


@dataclass(slots=True, eq=False)
class Fighter:
    figure: Figure
    worth: float
    """Its loss, to the viewer, whichever side it is on."""
    toughness: int
    """What must be dealt beyond its strength to kill it."""
    deadly: bool
    blows: dict[Stance, int]
    """Its strength in each kind of fight. ATTACKING is a raid."""

    @classmethod
    def of(cls, view: AdversariesView, figure: Figure) -> "Fighter":
        blows = dict.fromkeys(_STANCES, figure.strength)
        if figure.edges:
            blows = {kind: figure.strength_in(*stances) for kind, stances in _STANCES.items()}
        traits = figure.traits
        if traits and Trait.ROOTED in traits:
            blows = dict.fromkeys(blows, 0) | {INTERCEPTING: blows[INTERCEPTING]}
        value = abs(values.stake(view, figure.seat)) * values.of_minion(view, figure)
        toughness = figure.to_kill() - figure.strength
        return cls(figure, value, toughness, bool(traits) and Trait.DEADLY in traits, blows)

    def life(self, stance: Stance) -> int:
        return self.blows[stance] + self.toughness


_STANCES = {
    ATTACKING: (ATTACKING,),
    STORMING: (ATTACKING, STORMING),
    HUNTING: (ATTACKING, HUNTING),
    INTERCEPTING: (INTERCEPTING,),
}


@dataclass(slots=True, eq=False)
class Target:
    place: Place
    side: Seat | None
    stance: Stance
    """That of its attackers."""
    need: int
    """The damage that wins all of the prize."""
    prize: float
    partial: float = 0
    """The share of the prize that lesser damage wins, in proportion."""
    trap: int = 0
    prey: Fighter | None = None

    damages: dict[Fighter, int] = field(default_factory=dict)
    """What each of the viewer's minions would deal to it."""

    def damage_by(self, band: Sequence[Fighter]) -> int:
        return sum(map(self.damages.__getitem__, band))

    def falls_to(self, band: Sequence[Fighter]) -> bool:
        return self.damage_by(band) >= self.need

    def gain(self, band: Sequence[Fighter]) -> float:
        """What a band wins by reaching it, less those whom it kills."""
        damage = 0
        for each in band:
            damage += self.damages[each]
        if self.stance is ATTACKING:
            damage -= damage % DAMAGE_PER_COIN
        won = self.prize * (1 if damage >= self.need else self.partial * damage / self.need)
        if self.prey:
            damage_back, deadly = self.prey.figure.strength, self.prey.deadly
            slain = [each.worth for each in band if deadly or each.life(self.stance) <= damage_back]
            return won - max(slain, default=0)
        if self.trap:
            return won - sum(each.worth for each in band if each.life(self.stance) <= self.trap)
        return won


def targets_of(view: AdversariesView, fighters: Sequence[Fighter]) -> Iterator[Target]:
    """All that the viewer might attack, were nothing veiled."""
    viewer = view.seat
    own = [each for each in fighters if each.figure.seat == viewer]
    storming = {each: each.blows[STORMING] for each in own}
    hunting = {each: each.blows[HUNTING] for each in own}
    deadly = [each for each in own if each.deadly and hunting[each]]
    raiding = {
        each: each.blows[ATTACKING] * (2 if Trait.PLUNDERING in each.figure.traits else 1)
        for each in own
    }
    for place, keystone in view.strongholds.items():
        if keystone.holder != viewer:
            yield Target(
                place,
                keystone.holder,
                STORMING,
                need=keystone.to_take or LIKELY_TO_TAKE,
                prize=values.of_capture(view, place),
                partial=PROGRESS if keystone.holder is None else 0,
                trap=keystone.trap,
                damages=storming,
            )
    for prey in fighters:
        figure = prey.figure
        if figure.seat != viewer:
            need = figure.to_kill()
            damages = hunting | dict.fromkeys(deadly, need) if deadly else hunting
            yield Target(
                figure.place, figure.seat, HUNTING, need, prey.worth, prey=prey, damages=damages
            )
    for seat, camp in enumerate(view.board.camps):
        if seat != viewer:
            coins = camp.purse.total()
            prize = values.COIN * coins * (1 - values.stake(view, seat))
            need = DAMAGE_PER_COIN * max(coins, 1)
            yield Target(seat_tag(seat), seat, ATTACKING, need, prize, partial=1, damages=raiding)
