"""Trying a set out before it is accepted: its cards are played, and drawn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from bot.workshop.capped_process import OutOfTime, at_most
from games import Table
from games.engine import AnyGame, Card
from games.engine.computer import Level, computer_choice
from games.engine.decks import AnyPool, Copies
from games.engine.decks.fitting import Fitter
from games.engine.sheets.changes import Changes
from games.engine.sheets.problems import Findings, Problem
from games.engine.wording import first_few, quoted, series
from renders import ARTISTS, gallery
from renders.kit.scripts import legible
from renders.requests import PictureFile

SECONDS_FOR_A_STEP = 10
"""For one game or one picture. With the shipped cards, either takes well under one."""
MOST_DECKS = 12
_FEWEST_GAMES = 4
_MOST_ACTIONS = 5000
_ON_A_PICTURE, _MOST_PICTURES = 9, 4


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
        decks = trial_decks(self._game, self._cards, self._tried)
        placed = set(self._cards.with_tokens({name for deck in decks for name in deck}))
        if unplayed := [name for name in self._tried if name not in placed]:
            self.findings.notes.append(f"In no deck of the trial games: {first_few(unplayed)}.")
        self._note_unsuited([name for name in self._tried if name in placed])
        for number in range(max(len(decks), _FEWEST_GAMES)):
            pair = [decks[(number + seat) % len(decks)] for seat in range(self._game.players[0])]
            suspects = [name for name in self._tried if any(name in deck for deck in pair)]
            advice = f"Look for abilities that feed each other among {first_few(suspects)}."
            with self._step("A trial game", advice if suspects else ""):
                self._play(number, [self._cards.write(deck) for deck in pair])
            if self.findings.problems:
                return

    def _note_unsuited(self, names: Sequence[str]) -> None:
        cards, testing = self._cards, self._game.card_testing
        if testing and (unsuited := [it for it in names if not testing.hosts(cards, cards[it])]):
            self.findings.notes.append(f"No starter can pay for {first_few(unsuited)}.")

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


def trial_decks(game: AnyGame, cards: AnyPool, names: Sequence[str]) -> list[Copies]:
    """Legal decks that hold as many of these cards as they can, or else the starters."""
    testing = game.card_testing
    fitted = Fitter(cards, testing).decks_holding(names, MOST_DECKS) if testing else []
    starters = [deck.copies for deck in cards.starters.values()]
    return [deck.copies for deck in fitted] or starters[:MOST_DECKS]


def _but_for_its_name(card: Card) -> str:
    return repr(card.model_dump(exclude={"name"}))
