"""The roll itself. No card, sorcery, Priest's reroll or artifact has any part in it."""

from typing import Annotated

from games.conan.components.effects import dice
from games.conan.components.expansion_data import Figure, Foe
from games.conan.events import Rolled
from games.conan.expansions.action_contests import events
from games.conan.expansions.action_contests.state import (
    Party,
    Quarry,
    find_quarry,
    quarry_named,
)
from games.conan.model.board import Board
from games.conan.model.dice import ContestKind, Pool, Roll, Throw, face_successes
from games.conan.model.state import ConanPlay
from games.conan.rules import supply
from games.engine import Argument, Caption, Dice, Seat
from games.engine.wording import series, slug


def _every_foe(board: Board) -> dict[str, Foe]:
    """Standing or not, and whichever expansions are on."""
    return {**board.box.ravenloft.villains, **board.box.creatures}


FoeName = Annotated[
    str,
    Argument("foe", "A Villain or a Creature", lambda state: _every_foe(state.board), slug),
]


def unassailable(board: Board, name: str) -> str | None:
    """Why nobody can attack a foe, wherever they stand."""
    if quarry := find_quarry(board, name):
        return quarry.bestiary.protection(board, quarry.foe)
    return f"There is no sign of {_every_foe(board)[name].title} on the map."


def pools(board: Board, party: Party, quarry: Quarry) -> tuple[Pool, Pool]:
    """The party's dice and the foe's."""
    foe, limits = quarry.foe, board.box.contests
    hindrances = tuple(quarry.bestiary.hindrances(board, foe, party))
    ours = min(party.dice, limits.most_dice)
    theirs = max(foe.dice + sum(edge.dice for edge in hindrances), limits.fewest_dice)
    return (
        Pool(ours, face_successes(party.edges, attacking=True), str(party), party.edges),
        Pool(theirs, face_successes(hindrances, attacking=False), foe.name, hindrances),
    )


def chance(board: Board, party: Party, quarry: Quarry) -> float:
    """The party's exact chance. Ties go to the foe."""
    attack, defence = pools(board, party, quarry)
    return attack.chance_against(defence, wins_ties=False)


def caption(board: Board, party: Party, name: str, price: str = "") -> Caption:
    """The odds come first, so that no screen cuts them off."""
    quarry = quarry_named(board, name)
    foe, (attack, defence) = quarry.foe, pools(board, party, quarry)
    attacks = events.agreeing(party.members, "attacks", "attack")
    prize = series([*foe.reward.parts, *quarry.bestiary.loot(foe)])
    return Caption(
        f"{chance(board, party, quarry):.2%}: {attacks} {foe.title}{price}",
        f"{dice(attack.dice)} against {defence.dice}. Wins {prize}.",
    )


def roll(board: Board, party: Party, quarry: Quarry, source: Dice) -> Roll:
    attack, defence = pools(board, party, quarry)
    return Roll(
        ContestKind.ACTION,
        quarry.foe.province,
        terrain=None,
        attack=Throw(party.seat, str(party), attack, attack.roll(source)),
        defence=Throw(None, quarry.foe.title, defence, defence.roll(source)),
        attacker_wins_ties=False,
        turn=board.turn.number,
    )


def fight(play: ConanPlay, party: Party, name: str) -> bool:
    """Roll, and pay for a win. Return whether the party won: if not, it is neutralised."""
    board = play.state.board
    quarry = quarry_named(board, name)
    foe, rolled = quarry.foe, roll(board, party, quarry, play.dice)
    board.record(rolled)
    play.tell(events.Challenged(party.seat, party.members, foe.title, foe.province))
    play.tell(Rolled(rolled, chance(board, party, quarry)))
    if rolled.won:
        play.tell(events.Vanquished(party.seat, party.members, foe.title))
        quarry.bestiary.remove(play, foe, party)
        pay_reward(play, party.seat, foe)
    else:
        play.tell(events.Neutralised(party.seat, party.members))
    return rolled.won


def pay_reward(play: ConanPlay, seat: Seat, beaten: Figure) -> None:
    reward, reason = beaten.reward, f"defeating {beaten.title}"
    supply.score(play, seat, reward.points, reason)
    if reward.gold or reward.sorcery:
        supply.gain(play, seat, reward.gold, reward.sorcery, source=reason)
    supply.draw(play, seat, kingdom=reward.kingdom_cards, strategy=reward.strategy_cards)
