"""Which provinces a player's decision is about."""

from collections import Counter

from games.conan.view import ConanView
from renders.artist import Actions, Places
from renders.conan.expansions import overlays

_ABOUT_CONAN = frozenset({"bid", "token", "ride", "fight", "crown"})


def provinces(view: ConanView, actions: Actions) -> Places:
    """The most pressing first. A choice that names none is made with an eye on one's forces."""
    if view.viewer is None or view.result:
        return ()
    board = view.board
    values = (value for action in actions for value in action.values)
    mentions = Counter(value for value in values if value in board.box.provinces)
    named = sorted(mentions, key=lambda name: (not board.in_play(name), -mentions[name]))
    verbs = {action.verb for action in actions}
    figures = [place for overlay in overlays(board) for place in overlay.in_focus(verbs)]
    if board.contest:
        named = [board.contest.province, *named]
    elif figures:
        named = [*figures, *named]
    elif verbs & _ABOUT_CONAN:
        named = [board.conan, *named, board.destination]
    return tuple(dict.fromkeys(named or _forces(view)))


def _forces(view: ConanView) -> list[str]:
    realm = view.own
    pieces = Counter(realm.armies) + Counter(realm.emissaries)
    return [*(name for name, _pieces in pieces.most_common()), realm.home]
