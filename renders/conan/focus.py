"""Which provinces a player's decision is about."""

from collections import Counter

from games.conan.view import ConanView
from renders.artist import Actions, Places

_ABOUT_CONAN = frozenset({"bid", "token", "ride", "fight", "crown"})


def provinces(view: ConanView, actions: Actions) -> Places:
    """The most pressing first. A choice that names none is made with an eye on one's forces."""
    if view.viewer is None or view.result:
        return ()
    board = view.board
    values = (value for action in actions for value in action.values)
    mentions = Counter(value for value in values if value in board.box.provinces)
    named = sorted(mentions, key=lambda name: (not board.in_play(name), -mentions[name]))
    if board.contest:
        named = [board.contest.province, *named]
    elif any(action.verb in _ABOUT_CONAN for action in actions):
        named = [board.conan, *named, board.destination]
    return tuple(dict.fromkeys(named or _forces(view)))


def _forces(view: ConanView) -> list[str]:
    realm = view.own
    pieces = Counter(realm.armies) + Counter(realm.emissaries)
    return [*(name for name, _pieces in pieces.most_common()), realm.home]
