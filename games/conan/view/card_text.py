"""A card's numbers as artifacts and play have changed them."""

from collections.abc import Iterator

from games.conan.view.model import ConanFacts
from games.engine import player
from games.engine.wording import count


def in_match(view: ConanFacts, name: str) -> Iterator[str]:
    board = view.board
    if strategy := board.box.strategy.get(name):
        for seat in board.seats:
            for artifact in (each for each in board.artifacts_of(seat) if each.bid):
                bid = strategy.bid + artifact.bid
                yield f"For {player(seat)}: bid {bid} for Conan, with {artifact.name}."
    left = len(board.quest.track)
    if name == board.quest.card and left != board.box.adventures[name].tokens:
        yield f"Under way, with {count(left, 'token')} left."
    if name in board.artifacts and (used := board.rerolls_used.get(name)):
        rerolls = count(board.box.artifacts[name].rerolls - used, "free reroll")
        yield f"For {player(board.artifacts[name])}: {rerolls} left in this adventure."
