"""What an attack is worth: its prize, less the units and the turns that it is likely to take."""

from games.conan.components import Marker, RollCard
from games.conan.computer import province_values, values
from games.conan.computer.context import Context, memoised
from games.conan.model import odds, roll_options
from games.conan.model.dice import ContestKind, Matchup, chance_to_win
from games.conan.verbs import not_contestable
from games.engine import Seat

_FACE_HELP = 2.0
"""A face that a strategy card adds multiplies the odds of a roll by about this."""
_CARD_HELP = 1.6
_REROLL_HELP = 1.6
_CARDS_A_ROLL = 2
_RIVAL_HELP = 1.6
"""What a defending player's unseen cards do for their odds."""
_UNDISTURBED = 0.9
"""The chance that an army left on campaign is still there for its next action."""
_TURNS_TO_RETURN = 2.0
"""How long it may be until there is another Military die to take."""
_LATE_FOR_THE_AGE = 0.7
"""What is left of a conquest that comes just after an age has ended."""
_HELD_BY_A_RIVAL = 0.7
_LEAST_FIGHTING_ARMY = 2
_IN_THE_OPEN = 0.9
"""An army on campaign must be caught now, while other targets will keep for a later turn."""
_LOST_A_WIN = 0.15
"""The units that even a sure attacker loses for each roll that it must win."""
_LOST_IN_DEFEAT = 0.6
"""The share of an army that falls before it retreats."""


def helped(chance: float, factor: float) -> float:
    """A chance whose odds are multiplied."""
    return chance * factor / (chance * factor + 1 - chance)


@memoised
def _spare_cards(context: Context) -> list[str]:
    cards = context.box.cards
    held = roll_options.at_hand(context.board, context.seat, context.hand)
    return [name for name in held if isinstance(it := cards.get(name), RollCard) and not it.reacts]


@memoised
def _reroll_help(context: Context) -> float:
    return _REROLL_HELP if any(roll_options.payments(context.board, context.seat)) else 1


def help_in(context: Context, matchup: Matchup) -> float:
    """What the computer's cards and rerolls, and a defender's, do to the odds of a coming roll."""
    board, seat = context.board, context.seat
    strategy = roll_options.suited(board, matchup, seat, context.hand.strategy)
    faces = max((len(context.box.strategy[name].faces) for name in strategy), default=0)
    spare = roll_options.suited(board, matchup, seat, _spare_cards(context))
    cards = min(len(spare), _CARDS_A_ROLL)
    against = 1.0
    if (rival := matchup.defender) is not None:
        against *= _RIVAL_HELP if context.view.backs[rival].cards else 1
        against *= _REROLL_HELP if any(roll_options.payments(board, rival)) else 1
    return _FACE_HELP**faces * _CARD_HELP**cards * _reroll_help(context) / against


class Campaign:
    """The worth of an army's campaign in a province, from any step and at any strength."""

    def __init__(self, context: Context, name: str) -> None:
        board = context.board
        self._track = board[name].track
        self._numbers = context.box.contests
        self._unit, self._action = values.unit(context), values.action(context)
        self._prize = province_values.to_win(context, name, Marker.FORT) - self._unit
        self._patience = _patience(context)
        matchup = Matchup(ContestKind.CAMPAIGN, name, context.seat, None, attackers=1)
        self._attack, self._defence = odds.pools(board, matchup)
        self._bonus = sum(edge.dice for edge in self._attack.edges)
        self._wins_ties = odds.attacker_wins_ties(board, matchup)
        held = [context.box.strategy[card].terrains for card in context.hand.strategy]
        self._help = [
            _FACE_HELP
            if sum(ground in each for each in held) > self._track[:step].count(ground)
            else 1
            for step, ground in enumerate(self._track)
        ]
        self._help[board.progress.get(name, 0)] = help_in(context, matchup)
        self._rolls: dict[tuple[int, int], float] = {}

    def rolling(self, units: int, step: int) -> float:
        """With a roll to make now."""
        if units <= 0:
            return 0
        if (units, step) not in self._rolls:
            chance = self._chance(units, step)
            won, lost = self.between(units, step + 1), self.between(units - 1, step) - self._unit
            self._rolls[units, step] = chance * won + (1 - chance) * lost
        return self._rolls[units, step]

    def halting(self, units: int, step: int) -> float:
        """Leaving the army where it is, for another action or for good."""
        return max(0, self._patience * (self.rolling(units, step) - self._action))

    def forcing(self, units: int, step: int) -> float:
        return self.rolling(units - 1, step) - self._unit

    def between(self, units: int, step: int) -> float:
        """After a roll, with the choice of a forced march."""
        if step == len(self._track):
            return self._prize
        return max(self.halting(units, step), self.forcing(units, step))

    def _chance(self, units: int, step: int) -> float:
        numbers, defence = self._numbers, self._defence
        wanted = min(units, numbers.most_before_bonuses) + self._bonus
        dice = max(numbers.fewest_dice, min(wanted, numbers.most_dice))
        sides = (dice, self._attack.worth), (defence.dice, defence.worth)
        return helped(chance_to_win(*sides, self._wins_ties), self._help[step])


def _patience(context: Context) -> float:
    """What is left of a conquest that is put off until another action."""
    in_time = min(1, context.turns_in_age / _TURNS_TO_RETURN)
    late = _LATE_FOR_THE_AGE if context.ages_to_come else 0
    return _UNDISTURBED * (in_time + (1 - in_time) * late)


@memoised
def campaign(context: Context, name: str) -> Campaign:
    return Campaign(context, name)


@memoised
def _fight_help(context: Context, target: str) -> float:
    return help_in(context, odds.assault(context.board, context.seat, target, 1))


def _thwarted(context: Context, rival: Seat, name: str) -> float:
    """What a rival on campaign stands to win, by how near it is to the end of the track."""
    province = context.board[name]
    prize = province.rating + province_values.for_objectives(context, rival, name, Marker.FORT)
    return prize * (context.board.progress.get(name, 0) + 1) / len(province.track)


def _fight(context: Context, matchup: Matchup) -> float:
    """A siege or battle wins Crom's favour, hurts a rival, and opens the way for a campaign."""
    board, name, army = context.board, matchup.province, matchup.attackers
    if army < max(matchup.defenders, _LEAST_FIGHTING_ARMY):
        return values.NEVER
    unit = values.unit(context)
    chance = helped(odds.fight_chance(board, matchup), _fight_help(context, name))
    wins_needed = matchup.defenders + (name in board.holdings) + (board.marker(name) is Marker.CITY)
    fallen = min(army - 1, wins_needed * (_LOST_A_WIN + 1 - chance))
    onward = campaign(context, name).between(army - round(fallen), 0)
    harm = (
        province_values.to_holder(context, name) + matchup.defenders * values.UNIT * context.future
    )
    fleeting = 0.0
    if matchup.strife is ContestKind.BATTLE and matchup.defender is not None:
        harm += _thwarted(context, matchup.defender, name)
        fleeting = _IN_THE_OPEN * context.future
    rivalry = province_values.rivalry(context, matchup.defender)
    crom_value = values.crom(context) if board.crom_at_stake(name, matchup.defender) else 0
    victory = crom_value + fleeting + harm * rivalry + onward - fallen * unit
    defeat = max(1, army * _LOST_IN_DEFEAT) * unit + crom_value * rivalry
    return chance * victory - (1 - chance) * defeat


@memoised
def attack(context: Context, target: str, army: int) -> float:
    """Attacking a province with an army of this size, counting any units that are there."""
    board = context.board
    matchup = odds.assault(board, context.seat, target, army)
    if matchup.strife.is_fight:
        return _fight(context, matchup)
    return campaign(context, target).rolling(army, board.progress.get(target, 0))


@memoised
def _targets(context: Context, origin: str) -> list[str]:
    board, seat = context.board, context.seat
    return [each for each in board[origin].adjacent if not not_contestable(board, seat, each)]


@memoised
def opening(context: Context, origin: str) -> float:
    """A glance at what an army could win beside a province: the best rating that is left open."""
    board = context.board
    return max(
        (
            board[each].rating * (1 if board.holder(each) is None else _HELD_BY_A_RIVAL)
            for each in _targets(context, origin)
        ),
        default=0,
    )


@memoised
def best_from(context: Context, origin: str, units: int) -> float:
    """The best attack that so many units could make from a province, or none."""
    board, seat = context.board, context.seat
    if not units:
        return 0
    if board.holder(origin) != seat:
        return max(0, attack(context, origin, units))
    most = context.box.limits.army
    armies = {
        each: min(units + board.units(seat, each), most) for each in _targets(context, origin)
    }
    return max([0, *(attack(context, target, army) for target, army in armies.items())])
