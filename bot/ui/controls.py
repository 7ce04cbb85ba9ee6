"""Every button and select, as the record that its custom id spells.

Old messages keep their buttons for good, so a tag and its fields never change their meaning.
"""

from datetime import date
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from bot.referee.timing import overdue
from bot.ui import limits
from games.engine import find_game

Number = Annotated[int, Field(ge=0, lt=2**63)]
GameName = Annotated[str, AfterValidator(lambda name: find_game(name).name)]

_BY_TAG: dict[str, type["Control"]] = {}


class Control(BaseModel):
    model_config = ConfigDict(frozen=True)

    tag: ClassVar[str]
    match: Number

    def __init_subclass__(cls, tag: str | None = None, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if tag:
            cls.tag, _BY_TAG[tag] = tag, cls

    def __str__(self) -> str:
        custom_id = ":".join([self.tag, *map(str, self.model_dump().values())])
        if len(custom_id) > limits.CUSTOM_ID:
            raise ValueError(f"{custom_id!r} is too long for a custom id")
        return custom_id


def decode(custom_id: str) -> Control | None:
    """The control with this id, if it is one of ours. Only a last field may hold a colon."""
    tag, _, rest = custom_id.partition(":")
    kind = _BY_TAG.get(tag)
    if kind is None:
        return None
    values = rest.split(":", len(kind.model_fields) - 1)
    try:
        return kind.model_validate(dict(zip(kind.model_fields, values, strict=False)))
    except ValidationError:
        return None


class Join(Control, tag="join"):
    pass


class Leave(Control, tag="leave"):
    pass


class AddComputer(Control, tag="add-computer"):
    pass


class RemoveComputer(Control, tag="remove-computer"):
    pass


class Start(Control, tag="start"):
    pass


class Pick(Control, tag="pick"):
    """A select of decks or kingdoms."""

    slot: str = ""


class SetOption(Control, tag="set"):
    """A select whose values are "option=value"."""


class Looking(Control):
    """Changes nothing."""


class Play(Looking, tag="play"):
    """Shows the clicker's panel as it is now, so it never goes stale."""


class ShowLog(Looking, tag="log"):
    page: Number = 0
    """Counted from 1. 0 is the latest."""


class Export(Looking, tag="export"):
    pass


class TakeSeat(Control, tag="take"):
    seat: Number


class Concede(Control, tag="concede"):
    confirmed: bool = False


class ForDecision(Control):
    """Goes stale when its seat's decision number moves on."""

    seat: Number
    decision: Number


class Act(ForDecision, tag="act"):
    """A button's action or, for a select whose values are actions, something to tell it by."""

    action: str


class Insist(ForDecision, tag="insist"):
    """Actions that are taken with no question asked."""

    actions: str
    """Split by semicolons."""


class Hint(ForDecision, tag="hint"):
    pass


class Narrow(ForDecision, tag="narrow"):
    """Opens the actions that begin with some words. A select's value takes the place of `words`."""

    page: Number = 0
    words: str


class More(ForDecision, tag="more"):
    """Opens the seldom used verbs."""


class Undo(ForDecision, tag="undo"):
    pass


class Remedy(ForDecision, tag="late"):
    """What to do about a late seat. The decision is that seat's."""

    choice: overdue.Remedy


class GiveOrder(Control, tag="order"):
    """A select whose values are policies. It is answered with the panel, or else the orders."""

    question: str
    from_panel: bool = False
    fight: str = ""


class ShowOrders(Looking, tag="orders"):
    pass


class ShowBoard(Looking, tag="board"):
    page: Number = 0
    """Of the board in words, from 0."""


class Replay(Looking, tag="replay"):
    """A button, or a select whose value is the seat to look from."""

    step: Number
    viewer: Number
    """A seat plus one, or 0 for a spectator."""
    slot: str = ""


class Rematch(Control, tag="rematch"):
    pass


class ConfirmRuling(Control, tag="confirm"):
    ruling: Number


class Matchless(Control):
    """Belongs to a person or a server."""

    match: Number = 0


class Help(Matchless, tag="help"):
    pass


class ShowCommands(Matchless, tag="commands"):
    """A select whose value is a group of commands, or a button for those in none."""

    slot: str = ""


class ShowRules(Matchless, tag="rules"):
    """A button, or a select whose values are "game:page". Its match is only one to go back to."""

    game: GameName
    page: Number = 0
    slot: str = ""


class ShowSummary(Matchless, tag="summary"):
    game: GameName


class Learn(Matchless, tag="learn"):
    """Starts a guided game."""

    game: GameName


class OpenLobby(Matchless, tag="open"):
    """A select whose values are games."""


class ShowAudit(Matchless, tag="audit"):
    page: Number


class AwayUntil(Matchless, tag="away"):
    day: date


class Forget(Matchless, tag="forget"):
    pass


class ShowCard(Matchless, tag="card"):
    """A select whose values are "game:name"."""


class ForDecks(Matchless):
    """Reaches only the decks of whoever uses it."""


class ShowDeck(ForDecks, tag="deck"):
    """A button, or a select whose value is the deck."""

    deck: Number = 0
    slot: Number = 0


class EditDeck(ForDecks, tag="edit-deck"):
    deck: Number


class RewriteDeck(ForDecks, tag="rewrite-deck"):
    """A form."""

    deck: Number


class PasteDeck(ForDecks, tag="paste-deck"):
    """A form."""

    game: str
    name: str


class DeleteDeck(ForDecks, tag="delete-deck"):
    deck: Number
