"""What every game is built from: a table, a stack of steps, actions, views, events and dice."""

from games.engine.actions import Action, Argument, Caption, IllegalAction, Prominence
from games.engine.content import BY_DIGEST, NAMED_BY_KEY, BrokenContent, Card, Content, Term
from games.engine.dice import Dice, Draw
from games.engine.events import Event, Loss
from games.engine.game import GAMES, AnyGame, Game, find_game, register
from games.engine.options import BadSetup, Options
from games.engine.orders import Policy, Question
from games.engine.state import Result, Seat, State, player
from games.engine.steps import Play, Step
from games.engine.table import Table
from games.engine.views import View

__all__ = [
    "BY_DIGEST",
    "GAMES",
    "NAMED_BY_KEY",
    "Action",
    "AnyGame",
    "Argument",
    "BadSetup",
    "BrokenContent",
    "Caption",
    "Card",
    "Content",
    "Dice",
    "Draw",
    "Event",
    "Game",
    "IllegalAction",
    "Loss",
    "Options",
    "Play",
    "Policy",
    "Prominence",
    "Question",
    "Result",
    "Seat",
    "State",
    "Step",
    "Table",
    "Term",
    "View",
    "find_game",
    "player",
    "register",
]
