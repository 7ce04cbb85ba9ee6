"""Which contest there is to show, and what to say of it."""

from dataclasses import dataclass

from games.conan.components import Terrain
from games.conan.model import odds
from games.conan.model.board import Board
from games.conan.model.dice import ContestKind, Roll, RolledContest, Throw, rolled_contests
from games.conan.view import ConanView
from games.engine import Seat
from games.engine.wording import percent
from renders.conan.expansions import overlays


@dataclass(frozen=True, slots=True)
class CombatSummary:
    title: str
    province: str
    sides: tuple[Throw, Throw]
    """The attack and the defence. Before a roll, neither has any faces."""
    leader: Throw | None
    verdict: str
    earlier: tuple[RolledContest, ...]
    """The other rolls of the last round, the latest last."""


def latest(view: ConanView) -> CombatSummary | None:
    """The contest under way, or else the latest of the last round."""
    board = view.board
    contest, roll = board.contest, board.last_roll
    if contest:
        has_rolled = contest.roll or contest.rolls or contest.forced
        if roll and has_rolled and (roll.province, roll.turn) == (view.focus, board.turn.number):
            return _rolled(board, roll)
        return _coming(board)
    return _rolled(board, roll) if roll and view.focus else None


def _coming(board: Board) -> CombatSummary:
    matchup = odds.coming(board)
    province, (attack, defence) = matchup.province, odds.pools(board, matchup)

    def name_of(seat: Seat | None) -> str:
        if seat is not None:
            return board.realms[seat].home
        garrison = board.garrison(province)
        return garrison.name if garrison else province

    sides = (
        Throw(matchup.attacker, name_of(matchup.attacker), attack, ()),
        Throw(matchup.defender, name_of(matchup.defender), defence, ()),
    )
    chance = percent(odds.roll_chance(board, matchup))
    verdict = f"Before cards, {sides[0].name} wins {chance} of rolls"
    title = f"{matchup.strife.title()} in {province}"
    return CombatSummary(title, province, sides, None, verdict, rolled_contests(board.recent_rolls))


def _rolled(board: Board, roll: Roll) -> CombatSummary:
    sides = (roll.attack, roll.defence)
    verdict = capitalised(_verdict(board, roll))
    title = f"Earlier: {roll.title}" if roll.turn < board.turn.number - 1 else roll.title
    earlier = rolled_contests(board.recent_rolls[:-1])
    return CombatSummary(title, roll.province, sides, roll.winner, verdict, earlier)


def capitalised(text: str) -> str:
    """A side's name may begin with "the"."""
    return text[:1].upper() + text[1:]


def _verdict(board: Board, roll: Roll) -> str:
    contest, winner = board.contest, roll.winner.name
    is_tied = roll.attack.successes == roll.defence.successes
    score = f"the {roll.score} tie" if is_tied else roll.score
    for overlay in overlays(board):
        if verdict := overlay.verdict(roll, score):
            return verdict
    if contest and contest.roll:
        return f"{winner} {'has' if is_tied else 'leads'} {score}, before rerolls"
    if roll.strife.is_fight:
        state = "goes on" if contest and contest.strife.is_fight else "is over"
        return f"{winner} wins {score}. The {roll.strife} {state}"
    return f"{winner} wins {score} and {_consequence(roll)}"


def _consequence(roll: Roll) -> str:
    if not roll.won:
        return "foils the emissary" if roll.strife is ContestKind.INTRIGUE else "holds out"
    if roll.strife is ContestKind.INTRIGUE:
        return "gains an ally" if roll.defence.seat is None else "breaks the alliance"
    if roll.last_step:
        return "takes the province"
    return "takes the town" if roll.terrain is Terrain.URBAN else f"takes the {roll.terrain}"
