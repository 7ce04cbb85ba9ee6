"""Every button and select, as the record that its custom id spells.

Old messages keep their buttons for good, so a tag and its fields never change their meaning.
"""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.ui import limits

Number = Annotated[int, Field(ge=0, lt=2**63)]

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


class SetOption(Control, tag="set"):
    """A select whose values are "option=value"."""


class Play(Control, tag="play"):
    """Shows the clicker's panel as it is now, so it never goes stale."""


class ShowLog(Control, tag="log"):
    page: Number = 0
    """Counted from 1. 0 is the latest."""


class ShowRules(Control, tag="rules"):
    """A button, or a select whose value is the page."""

    page: Number = 0
    slot: str = ""


class Export(Control, tag="export"):
    pass


class TakeSeat(Control, tag="take"):
    seat: Number


class Concede(Control, tag="concede"):
    confirmed: bool = False


class ForDecision(Control):
    seat: Number
    decision: Number


class Act(ForDecision, tag="act"):
    """A button's action or, for a select whose values are actions, something to tell it by."""

    action: str


class Narrow(ForDecision, tag="narrow"):
    """Opens the actions that begin with some words. A select's value takes the place of `words`."""

    page: Number = 0
    words: str


class More(ForDecision, tag="more"):
    """Opens the seldom used verbs."""
