"""Rolling attacks, with all that keywords add to them, and removing what they destroy."""

from collections.abc import Iterable

from games.conquest import events
from games.conquest.cards import Keyword
from games.conquest.field import CENTER, GROUND, PLACES, Square
from games.conquest.model import hidden_cards, positions
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.odds import ambushes, attack_dice, defence_dice, strikes_back
from games.conquest.model.state import (
    Cause,
    Clash,
    ConquestPlay,
    ConquestState,
    Figure,
    Piece,
    Shot,
)
from games.conquest.model.unit_stats import FieldStats, center_of, figure_at
from games.conquest.rules.population import kill_population, recount_votes
from games.engine import Seat


def fire(play: ConquestPlay, shots: Iterable[Shot]) -> None:
    """Pins and pushes come last, so that no declared shot finds its target moved."""
    attacks = [clash for shot in shots if (clash := _exchange(play, shot))]
    for keyword, effect in ((Keyword.PIN, _pin), (Keyword.PUSH, _push)):
        targets = {
            attack.defender.square: attack.defender.owner
            for attack in attacks
            if keyword in attack.attacker.stats.keywords and attack.defender.stats.move
        }
        standing = play.state.pieces
        survivors = [
            square
            for square, owner in targets.items()
            if square in standing and standing[square].owner == owner
        ]
        for square in survivors:
            effect(play, square)


def _exchange(play: ConquestPlay, shot: Shot) -> Clash | None:
    """One attack, if it is rolled. Losses are removed only after its blast and counter-strike."""
    state = play.state
    attacker, defender = figure_at(state, shot.unit), _defender(state, shot)
    if defender is None:
        play.tell(events.Wasted(attacker))
        return None
    if ambushes(attacker, defender) and _roll(play, defender, attacker, cause=Cause.AMBUSH).kills:
        destroy(play, shot.unit)
        return None
    clashes = [_roll(play, attacker, defender)]
    if strikes_back(attacker, defender):
        clashes.append(_roll(play, defender, attacker, counter_strike=True))
    if Keyword.BLAST in attacker.stats.keywords:
        for each in positions.blasted(FieldStats(state).figures(), attacker, defender):
            clashes.append(_roll(play, positions.blast_of(attacker), each, cause=Cause.BLAST))
    for clash in clashes:
        _remove_loser(play, clash)
    if Keyword.ONE_SHOT in attacker.stats.keywords and shot.unit in state.pieces:
        sabotage(play, attacker)
    return clashes[0]


def _defender(state: ConquestState, shot: Shot) -> Figure | None:
    if shot.target != CENTER:
        target = state.pieces.get(shot.target)
        is_enemy = target and target.owner != state.pieces[shot.unit].owner
        return figure_at(state, shot.target) if is_enemy else None
    nation = PLACES[shot.unit].nation
    if not state.nations[nation].center:
        return None
    return center_of(nation, modifiers_of(state, nation).center_resistance)


def _roll(
    play: ConquestPlay,
    attacker: Figure,
    defender: Figure,
    *,
    counter_strike: bool = False,
    cause: Cause | None = None,
) -> Clash:
    attack = play.dice.roll(attack_dice(attacker, defender))
    defence = play.dice.roll(defence_dice(attacker, defender))
    clash = Clash(attacker, defender, attack, defence, counter_strike, cause)
    play.state.marks.clashes.append(clash)
    play.tell(events.Clashed(clash))
    return clash


def _remove_loser(play: ConquestPlay, clash: Clash) -> None:
    square = clash.defender.square
    if clash.captures:
        take_over(play, square, clash.attacker.owner)
        play.state.pieces[square].pinned = True
    elif clash.kills and square == CENTER:
        kill_population(play, clash.defender.owner, 1)
    elif clash.kills:
        destroy(play, square)


def _pin(play: ConquestPlay, square: Square) -> None:
    piece = play.state.pieces[square]
    piece.pinned = True
    play.tell(events.Pinned(piece.owner, piece.name, square))


def _push(play: ConquestPlay, square: Square) -> None:
    state, figures = play.state, FieldStats(play.state).figures()
    if end := positions.pushed_to(figures, figures[square]):
        piece = state.pieces[end] = state.pieces.pop(square)
        state.marks.paths.append((square, end))
        play.tell(events.Pushed(piece.owner, piece.name, square, end))


def set_off_mines(play: ConquestPlay, seat: Seat) -> None:
    """As a turn ends, each of its player's units that stands on mines is attacked, once."""
    state = play.state
    abroad = [square for square in state.army_of(seat) if GROUND[square] != seat]
    figures = FieldStats(state).figures() if abroad else {}
    for square in sorted(abroad):
        if mines := positions.mines_under(figures, figures[square], square):
            _remove_loser(play, _roll(play, mines, figures[square], cause=Cause.MINES))
            figures = FieldStats(state).figures()


def take_over(play: ConquestPlay, square: Square, seat: Seat) -> None:
    """A card that changes sides belongs to its new owner for the rest of the game."""
    old = play.state.pieces[square]
    play.state.pieces[square] = Piece(seat, old.card)
    recount_votes(play, old.owner)


def destroy(play: ConquestPlay, square: Square) -> None:
    """Send a piece to Recovery, or reserves under their stack. A fort takes its turret with it."""
    state = play.state
    in_reserve = Keyword.RESERVES in figure_at(state, square).stats.keywords
    piece = state.pieces.pop(square)
    if in_reserve and not piece.fort:
        hidden_cards.put_under(state, piece.owner, piece.card)
        play.tell(events.Regrouped(piece.owner, piece.card))
    else:
        state.nations[piece.owner].recovery += piece.cards
    recount_votes(play, piece.owner)


def sabotage(play: ConquestPlay, figure: Figure) -> None:
    """Destroy a piece without a roll."""
    play.state.marks.sabotaged.append(figure)
    play.tell(events.Sabotaged(figure.owner, figure.name, figure.square))
    destroy(play, figure.square)
