"""Trying a set out before it is accepted: its cards are played, and drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from bot.workshop.capped_process import OutOfTime, at_most
from games import Table
from games.engine import AnyGame, Card
from games.engine.computer import Level, computer_choice
from games.engine.decks import AnyPool
from games.engine.sheets.changes import Changes
from games.engine.sheets.problems import Findings, Problem
from games.engine.wording import count, quoted, series
from renders import ARTISTS, gallery
from renders.kit.scripts import legible
from renders.requests import PictureFile

SECONDS_FOR_A_STEP = 10
"""For one game or one picture. With the shipped cards, either takes well under one."""
MOST_DECKS = 12
_FEWEST_GAMES = 4
_NEW_IN_A_DECK = 8
_COPIES_TRIED = (3, 2, 1)
_MOST_ACTIONS = 5000
_ON_A_PICTURE, _MOST_PICTURES = 9, 4
_MOST_NAMED = 10


class Trial:
    def __init__(self, game: AnyGame, cards: AnyPool, changes: Changes) -> None:
        self._game, self._cards, self._artist = game, cards, ARTISTS[game.name]
        self._tried = changes.new_or_changed
        self.findings = Findings()

    def run(self) -> tuple[PictureFile, ...]:
        """Return pictures of the first new and changed cards, or raise `BadSet`."""
        self._play_games()
        self.findings.refuse_if_any()
        shown = self._tried[: _ON_A_PICTURE * _MOST_PICTURES]
        self._check_names()
        self._draw(self._tried[len(shown) :])
        pictures = tuple(self._pictures(shown))
        self.findings.refuse_if_any()
        return pictures

    @contextmanager
    def _step(self, what: str, advice: str) -> Iterator[None]:
        try:
            with at_most(SECONDS_FOR_A_STEP):
                yield
        except (OutOfTime, MemoryError, RecursionError):
            self.findings.problems.append(Problem(f"{what} took too long.", advice))
        except Exception as error:
            failure = f"{what} failed, with {type(error).__name__}: {quoted(str(error))}."
            self.findings.problems.append(Problem(failure, advice))

    def _play_games(self) -> None:
        decks = trial_decks(self._cards, self._tried)
        placed = {name for deck in decks for name in deck}
        if unplayed := [name for name in self._tried if name not in placed]:
            self.findings.notes.append(f"In no deck of the trial games: {_some(unplayed)}.")
        for number in range(max(len(decks), _FEWEST_GAMES)):
            pair = [decks[(number + seat) % len(decks)] for seat in range(self._game.players[0])]
            suspects = [name for name in self._tried if any(name in deck for deck in pair)]
            advice = f"Look for abilities that feed each other among {_some(suspects)}."
            with self._step("A trial game", advice if suspects else ""):
                self._play(number, [self._cards.write(deck) for deck in pair])
            if self.findings.problems:
                return

    def _play(self, number: int, picks: Sequence[str]) -> None:
        """Each action goes through its spelling, as it does from a button or an export."""
        rng, source = Random(number), self._cards.source
        table = Table.start(self._game, len(picks), rng.randbytes(32), {}, picks, source)
        for _ in range(_MOST_ACTIONS):
            if table.result:
                break
            seat = table.waiting()[0]
            level = Level.RANDOM if seat and number % 2 else Level.NORMAL
            table.apply(seat, str(computer_choice(table, seat, level, rng)))
        else:
            raise OutOfTime
        stored = Table.load(table.dump(), source)
        if number == 0:
            self._artist.board(stored.view(None))

    def _check_names(self) -> None:
        for name in self._tried:
            if not (drawn := legible(name)):
                advice = "Use an alphabet that they have."
                self.findings.problems.append(Problem(f"Our fonts cannot draw {name}.", advice))
            elif drawn != name:
                self.findings.notes.append(f"Our fonts can draw only “{drawn}” of {name}.")

    def _draw(self, names: Sequence[str]) -> None:
        """A card that is another one under a new name has nothing more to show."""
        drawn = set(map(_but_for_its_name, self._cards.shipped().cards.values()))
        for name in names:
            if (face := _but_for_its_name(self._cards[name])) not in drawn:
                drawn.add(face)
                with self._step(f"Drawing {name}", "Give it less text."):
                    self._artist.card(self._cards, name)

    def _pictures(self, names: Sequence[str]) -> Iterator[PictureFile]:
        for start in range(0, len(names), _ON_A_PICTURE):
            some = names[start : start + _ON_A_PICTURE]
            with self._step(f"Drawing {series(some)}", "Give them less text."):
                picture = gallery.draw_for_a_phone(
                    self._artist, self._cards, "New and changed", some
                )
                file = PictureFile(picture.encode(), picture.suffix, picture.alt)
            if not self.findings.problems:
                yield file


def trial_decks(cards: AnyPool, names: Sequence[str]) -> list[Counter[str]]:
    """Legal decks, made from the starters, that hold as many of these cards as they can."""
    starters = [Counter(deck.copies) for deck in cards.starters.values()]
    waiting, decks, idle = list(names), list[Counter[str]](), 0
    while waiting and len(decks) < MOST_DECKS and idle < len(starters):
        deck, added = starters[0], list[str]()
        starters = [*starters[1:], deck]
        for name in waiting:
            if len(added) == _NEW_IN_A_DECK:
                break
            if fuller := with_card(cards, deck, name, keeping=added):
                deck = fuller
                added.append(name)
        waiting = [name for name in waiting if name not in added]
        idle = 0 if added else idle + 1
        decks += [deck] if added else []
    return decks or starters[:MOST_DECKS]


def with_card(
    cards: AnyPool, deck: Counter[str], name: str, keeping: Sequence[str]
) -> Counter[str] | None:
    """The deck with a card in place of one of its kind, or of any other, or else added."""
    if name in deck:
        return deck
    others = [each for each in deck if each not in keeping]
    alike = [each for each in others if cards.section(each) == cards.section(name)]
    for copies in _COPIES_TRIED:
        for other in (*(alike or others), None):
            changed = deck + Counter({name: copies}) - Counter({other: copies} if other else {})
            if not cards.problems_in(changed):
                return changed
    return None


def _but_for_its_name(card: Card) -> str:
    return repr(card.model_dump(exclude={"name"}))


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return series([*names[:_MOST_NAMED], *[count(more, "other")] * (more > 0)])
