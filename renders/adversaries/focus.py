"""Which part of a table of three or four players a decision is about."""

from games.adversaries.model.board import Place
from games.adversaries.view import AdversariesView
from games.engine.state import seat_tag
from renders.artist import Actions, Places

_DUEL = 2


def places(view: AdversariesView, actions: Actions) -> Places:
    """The seats whose holdings matter, and then the minions that do.

    A rival's minions are shown all together or not at all, since any of them may intercept.
    Nearly everything can be attacked, so a target counts only once the choice is of one rival's.
    """
    if view.viewer is None or len(view.players) <= _DUEL or view.result:
        return ()
    board = view.board
    fighting = {*view.attacks, *view.attacks.values()}
    targets = _named(view, [each for each in actions if each.verb == "attack"])
    others = _named(view, [each for each in actions if each.verb != "attack"])
    rivals = {board.side(place) for place in targets | others | fighting} - {view.seat, None}
    seats = {view.seat, *(rivals if len(rivals) == 1 else ())}
    armies = seats | {board.side(place) for place in fighting | (others & board.minions.keys())}
    return (
        *(seat_tag(each.seat) for each in view.players if each.seat in seats),
        *(place for place, minion in board.minions.items() if minion.seat in armies),
    )


def _named(view: AdversariesView, actions: Actions) -> set[Place]:
    seats = (seat_tag(each.seat) for each in view.players)
    values = {value for action in actions for value in action.values}
    return values & {*view.board.minions, *view.board.sites, *seats}
