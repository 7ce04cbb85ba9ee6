"""One game in progress. This is the only door to the rules."""

import json
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from statistics import multimode
from typing import Any, Self

from games.engine import parsing
from games.engine.actions import Action, IllegalAction
from games.engine.copying import copy_of
from games.engine.dice import Dice, Draw
from games.engine.events import Event
from games.engine.game import GAMES, AnyGame
from games.engine.options import BadSetup
from games.engine.orders import Question
from games.engine.saved import HEADER, Saved
from games.engine.state import Result, Seat, State, player
from games.engine.steps import Play
from games.engine.upgrades import upgrade
from games.engine.views import View
from games.engine.wording import series

_MOST_OBJECTIONS = 2
_KEY_BYTES = 32


class Table:
    def __init__(self, game: AnyGame, play: Play[Any]) -> None:
        self.game = game
        self._play = play
        self._legal: dict[Seat, tuple[Action[Any, Any], ...]] = {}
        self._waiting: tuple[Seat, ...] = ()
        self._already_there: tuple[Seat, ...] = ()
        self.actions_this_turn = 0
        """Those taken at this table. A dump does not keep the count."""
        self._run_steps()

    @classmethod
    def start(
        cls,
        game: AnyGame,
        players: int,
        key: bytes,
        options: Mapping[str, object] | None = None,
        picks: Sequence[str | None] | None = None,
        content: str | None = None,
    ) -> Self:
        """Set up a game. `content` is the source of a card set other than the shipped one."""
        game.check_players(players)
        picks = picks or ()
        if len(picks) > players:
            raise BadSetup(f"There are {len(picks)} picks for {players} players.")
        cards = game.content.parse(content) if content else game.content.shipped()
        chosen = [None if pick is None else game.read_pick(pick, cards) for pick in picks]
        chosen += [None] * (players - len(picks))
        return cls(game, game.set_up(Dice(key), cards, game.options.read(options or {}), chosen))

    @classmethod
    def load(cls, dump: str, content: str | None = None, *, drawn: int | None = None) -> Self:
        """Resume a dump of this release or any earlier one.

        `content` is the source of its card set, and is needed only if no release shipped that set.
        `drawn` is how many draws the dice have made, if they have gone on since the dump.
        """
        header = HEADER.validate_json(dump)
        if header.game not in GAMES:
            raise ValueError(f"There is no game called {header.game!r}.")
        game = GAMES[header.game]
        if header.format > game.dump_format:
            raise ValueError(f"This game was saved by a later release, in format {header.format}.")
        if header.format < game.dump_format:
            parsed = json.loads(dump)
            upgrade(parsed, header.format, game.dump_upgrades)
            dump = json.dumps(parsed)
        saved = game.saved_format.validate_json(dump, context=content)
        dice = Dice(bytes.fromhex(saved.key), saved.drawn if drawn is None else drawn)
        return cls(game, Play(saved.state, saved.stack, dice))

    def dump(self) -> str:
        """The whole game as JSON, secrets and dice key included."""
        play = self._play
        key, drawn = play.dice.key.hex(), play.dice.drawn
        saved = Saved(self.game.dump_format, self.game.name, key, drawn, play.state, play.stack)
        return self.game.saved_format.dump_json(saved).decode()

    def copy(self) -> Self:
        """A separate table with the same secrets and dice, and no latest events or draws."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._play = self._copy_of_play(Dice(self._play.dice.key, self._play.dice.drawn))
        twin._legal = self._legal.copy()
        return twin

    def sample(self, seat: Seat, rng: Random) -> Self:
        """A separate table that the seat cannot tell from this one.

        All that is hidden from the seat is drawn afresh from `rng`, the dice to come included.
        """
        self._check_seat(seat)
        play = self._copy_of_play(Dice(rng.randbytes(_KEY_BYTES)))
        self.game.redraw(play, seat, rng)
        return type(self)(self.game, play)

    def features(self) -> Sequence[Sequence[float]]:
        """By seat, what the game's evaluation makes of the position, secrets included."""
        if not self.game.evaluation:
            raise NotImplementedError(f"{self.game.title} has no evaluation.")
        return self.game.evaluation.features(self._state)

    @property
    def state(self) -> State:
        """The position itself, secrets included, for a search to read on its samples."""
        return self._state

    @property
    def result(self) -> Result | None:
        result: Result | None = self._play.state.result
        return result

    @property
    def turn_order(self) -> tuple[Seat, ...]:
        return tuple(self._state.order)

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that have not been defeated."""
        return tuple(self._state.playing)

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def turns(self) -> int:
        return self._state.turns

    @property
    def events(self) -> list[Event]:
        """What the latest start, action or concession caused, secret events included."""
        return self._play.events

    @property
    def draws(self) -> list[Draw]:
        """What the latest start, action or concession drew from the dice."""
        return self._play.dice.log

    @property
    def summoned(self) -> list[Seat]:
        """The seats that the latest change handed the game to. If there are any, it cost a wait."""
        return [seat for seat in self._waiting if seat not in self._already_there]

    @property
    def fight(self) -> str | None:
        return self.game.fight(self._state)

    @property
    def awaited(self) -> str:
        """What the waiting seats owe, in a few public words, if the game says."""
        return self._play.stack[-1].awaited if self._waiting else ""

    def merit(self, seat: Seat) -> tuple[int, ...]:
        """The higher, the better placed: by the game's score, or else by how long it lasted."""
        out = self._state.out
        if seat in out:
            return (0, out.index(seat))
        return (1, *self.game.score(self._state, seat))

    def waiting(self) -> list[Seat]:
        """The seats that owe a decision. There are none only when the game is over."""
        return list(self._waiting)

    def actions(self, seat: Seat) -> list[Action[Any, Any]]:
        """Every action that the seat may take now."""
        return list(self._offered(seat))

    def most_at_once(self, seat: Seat) -> dict[str, int]:
        """By verb, the limit on how many of the seat's actions can be picked together."""
        verbs = {type(action) for action in self._offered(seat) if action.several}
        limits = {verb.verb: verb.most_at_once(self._state, seat) for verb in verbs}
        return {verb: most for verb, most in limits.items() if most}

    def unavailable(self, seat: Seat) -> list[str]:
        """Why the seat lacks each choice that its prompt names and its actions leave out."""
        if seat not in self._waiting:
            return []
        return list(self._play.stack[-1].unavailable(self._state, seat))

    def question(self, seat: Seat) -> Question | None:
        """What the seat is being asked, if a standing order can answer it."""
        return self._play.stack[-1].question(self._state, seat) if seat in self._waiting else None

    def view(self, seat: Seat | None) -> View:
        """What a seat, or a spectator (None), may know."""
        if seat is not None:
            self._check_seat(seat)
        deciding = seat in self._waiting
        view: View = self.game.view(
            self._state,
            seat,
            game=self.game.name,
            round=self.round,
            waiting=self._waiting,
            result=self.result,
            prompt=self._play.stack[-1].prompt(self._state, seat or 0) if deciding else "",
        )
        return view

    def check(self, seat: Seat, action: Action[Any, Any] | str) -> Action[Any, Any]:
        """Return the legal action that is meant, or raise `IllegalAction` with the reason."""
        if seat not in self._waiting:
            self._check_playing(seat)
            owed = series(map(player, self._waiting))
            raise IllegalAction(f"It is not your move: the game is waiting for {owed}.")
        legal = self._offered(seat)
        # Looking for the very object first spares comparing it with each offer before it.
        if not isinstance(action, str) and (id(action) in map(id, legal) or action in legal):
            return action
        try:
            return self._understand(seat, str(action))
        except IllegalAction as refusal:
            raise self._with_a_guess(refusal, seat, str(action)) from None

    def apply(self, seat: Seat, action: Action[Any, Any] | str) -> list[Event]:
        """Take an action, given as itself or as text, and return what happened."""
        action = self.check(seat, action)
        self._begin_change()
        play = self._play
        turn = play.state.turns
        play.stack[-1].answer(play, seat, action)
        events = self._run_steps()
        self.actions_this_turn = self.actions_this_turn + 1 if play.state.turns == turn else 0
        return events

    def concede(self, seat: Seat) -> list[Event]:
        self._check_playing(seat)
        self._begin_change()
        self.game.concede(self._play, seat)
        return self._run_steps()

    def rewind(self, dump: str, content: str | None = None) -> None:
        """Go back to an earlier dump of this game. The dice go on, so no draw is used twice."""
        earlier = self.load(dump, content)._play
        self._begin_change()
        self._already_there = ()
        self._play = Play(earlier.state, earlier.stack, self._play.dice)
        self._run_steps()

    @property
    def _state(self) -> State:
        state: State = self._play.state
        return state

    def _copy_of_play(self, dice: Dice) -> Play[Any]:
        return Play(copy_of(self._play.state), [copy_of(step) for step in self._play.stack], dice)

    def _offered(self, seat: Seat) -> tuple[Action[Any, Any], ...]:
        if seat not in self._legal:
            if seat not in self._waiting:
                return ()
            self._legal[seat] = tuple(self._play.stack[-1].actions(self._play.state, seat))
        return self._legal[seat]

    def _understand(self, seat: Seat, text: str) -> Action[Any, Any]:
        """Match text to a legal action. Last words may be left out where only one would fit."""
        verb, values = parsing.read(text, self.game.verbs, self._state)
        if reason := self._play.stack[-1].untimely(self._state, seat, verb):
            raise IllegalAction(reason)
        fitting = [
            action
            for action in self._offered(seat)
            if type(action) is verb and action.values[: len(values)] == values
        ]
        if len(fitting) == 1:
            return fitting[0]
        missing = list(verb.arguments().values())[len(values) :]
        if missing and (fitting or not values):
            name, argument = list(verb.arguments().items())[len(values)]
            usage = f"That needs more words: “{verb.usage()}”."
            raise IllegalAction(f"{usage} For <{name}>: {argument.help}.")
        # No last words could make it legal, so say what is most often wrong with it.
        endings = product(*(argument.values(self._state) for argument in missing))
        objections = (verb(*values, *ending).objection(self._state, seat) for ending in endings)
        commonest = multimode(filter(None, objections))[:_MOST_OBJECTIONS]
        raise IllegalAction(" ".join(commonest) or "That is not one of your choices now.")

    def _with_a_guess(self, refusal: IllegalAction, seat: Seat, text: str) -> IllegalAction:
        """Offer the nearest action. One that might not be undone comes with its meaning."""
        legal = self._offered(seat)
        guess = parsing.nearest(text, legal)
        if guess is None:
            return refusal
        typed = text.split()[0].casefold()
        if typed != guess.verb and any(typed == each.verb for each in self.game.verbs):
            return refusal  # A verb of the game is no slip for another.
        lesson = self.game.guide.lessons.get(guess.verb)
        if lesson and not lesson.final:
            return IllegalAction(refusal.reason, str(guess))
        caution = f" ({guess.caption(self.view(seat)).label})"
        if lesson and lesson.final is True:
            if not text.split()[1:] and [each.verb for each in legal].count(guess.verb) > 1:
                return refusal  # A verb alone gives nothing to guess from.
            caution += ", which cannot be undone"
        return IllegalAction(refusal.reason, str(guess), caution)

    def _check_seat(self, seat: Seat) -> None:
        if seat not in self._state.order:
            raise IllegalAction(f"There is no seat {seat} at this table.")

    def _check_playing(self, seat: Seat) -> None:
        self._check_seat(seat)
        if self.result:
            raise IllegalAction("The game is over.")
        if seat in self._state.out:
            raise IllegalAction("You are out of this game.")

    def _begin_change(self) -> None:
        self._already_there = self._waiting
        self._legal.clear()
        self._play.events = []
        self._play.dice.log = []

    def _run_steps(self) -> list[Event]:
        """Go on until someone must decide. Who that is holds until the next change."""
        play = self._play
        while not play.state.result:
            if waiting := play.stack[-1].waiting(play.state):
                self._waiting = tuple(waiting)
                return play.events
            play.stack.pop().run(play)
        self._waiting = ()
        return play.events
