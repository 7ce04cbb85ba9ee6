"""A control, and its custom id."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.referee.caller import Decision

if TYPE_CHECKING:
    from bot.interactions.components import Click

LONGEST_CUSTOM_ID = 100

Number = Annotated[int, Field(ge=0, lt=2**63)]

BY_TAG: dict[str, type["Control"]] = {}


class Control(BaseModel):
    model_config = ConfigDict(frozen=True)

    tag: ClassVar[str]
    match: Number

    def __init_subclass__(cls, tag: str | None = None, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if tag in BY_TAG:
            raise TypeError(f"{BY_TAG[tag].__name__} already has the tag {tag!r}")
        if tag:
            cls.tag, BY_TAG[tag] = tag, cls

    @abstractmethod
    async def handle(self, click: "Click") -> None:
        """Do what the control is for, and answer."""

    def __str__(self) -> str:
        custom_id = ":".join([self.tag, *map(str, self.model_dump().values())])
        if len(custom_id) > LONGEST_CUSTOM_ID:
            raise ValueError(f"{custom_id!r} is too long for a custom id")
        return custom_id


class Matchless(Control):
    """Belongs to a person or a server."""

    match: Number = 0


class ForDecision(Control):
    """Goes stale when its seat's decision number moves on."""

    seat: Number
    decision: Number

    @property
    def drawn_for(self) -> Decision:
        return Decision(self.seat, self.decision)


def decode(custom_id: str) -> Control | None:
    """The control with this id, if it is one of ours. Only a last field may hold a colon."""
    tag, _, rest = custom_id.partition(":")
    kind = BY_TAG.get(tag)
    if kind is None:
        return None
    values = rest.split(":", len(kind.model_fields) - 1)
    try:
        return kind.model_validate(dict(zip(kind.model_fields, values, strict=False)))
    except ValidationError:
        return None
