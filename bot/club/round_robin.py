"""Everyone against everyone, by the circle method."""

from collections.abc import Iterator


def rounds(players: int) -> Iterator[list[tuple[int, int]]]:
    """Each pair is in the order of its seats. Nobody has either seat twice more than the other."""
    circle = players if players % 2 else players - 1
    for turned in range(circle):
        pairs = []
        if circle < players:
            # The last player stands outside the circle, and meets whoever would sit out.
            pairs.append((circle, turned) if turned % 2 else (turned, circle))
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turned + step) % circle, (turned - step) % circle
            pairs.append((behind, ahead) if step % 2 else (ahead, behind))
        yield pairs
