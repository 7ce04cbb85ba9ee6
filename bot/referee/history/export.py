"""A match as a file. docs/dice.md describes the format."""

import json
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field, StrictInt

from bot.referee.match.loaded import LoadedMatch
from games.engine import Result, Seat
from games.engine.dice import commitment_to
from games.engine.state import with_names
from storage import EntryKind, Status

FORMAT = 1

T = TypeVar("T")

Hash = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]
ListOf = Annotated[list[T], FailFast()]
"""Refused at its first bad item, since an error takes far more memory than the item does."""


class _Part(BaseModel):
    """An unknown key is refused, or it would pass for something that was checked."""

    model_config = ConfigDict(extra="forbid")


class ExportedAction(_Part):
    """One entry of the log, as much as it takes to do it again."""

    kind: EntryKind = EntryKind.ACTION
    seat: Seat | None = None
    action: str | None = None
    draws: int = Field(ge=0)
    """How many of the match's draws it took."""
    back_to: int | None = None
    """For a rewind, the index of the entry that it went back to."""
    void: bool = False


class ExportedResult(_Part):
    winners: ListOf[Seat]
    reason: str

    @classmethod
    def of(cls, result: Result | None) -> Self | None:
        return cls(winners=list(result.winners), reason=result.reason) if result else None


class Commitment(_Part):
    commitment: Hash
    cuts: ListOf[Hash | Literal[""]]


class Proof(Commitment):
    seed: Hash
    draws: ListOf[tuple[StrictInt, StrictInt]]


class OpenExport(_Part):
    """What a spectator knows, which is all that a live match gives out."""

    unjinxed_export: StrictInt = Field(ge=1)
    game: str
    status: Status
    players: ListOf[str]
    options: dict[str, str]
    log: ListOf[str]
    dice: Commitment


class FullExport(OpenExport):
    """A match that has ended, with all its secrets."""

    result: ExportedResult | None
    rules_version: StrictInt | None
    picks: ListOf[str | None]
    actions: ListOf[ExportedAction]
    dice: Proof
    cards: dict[str, Any]


async def export(loaded: LoadedMatch) -> OpenExport:
    match, names = loaded.match, loaded.names
    entries = await loaded.read_log()
    cuts = [holder.cut for holder in match.holders] if entries else []
    dice = Commitment(commitment=commitment_to(match.seed), cuts=cuts)
    public = OpenExport(
        unjinxed_export=FORMAT,
        game=match.game,
        status=match.status,
        players=names,
        options=match.options,
        log=[with_names(str(event), names) for event in loaded.events_in(entries, None)],
        dice=dice,
    )
    if match.live:
        return public
    draws = [draw for entry in entries for draw in entry.draws]
    index = {entry.number: at for at, entry in enumerate(entries)}
    return FullExport(
        **public.model_dump(exclude={"dice"}),
        result=ExportedResult.of(loaded.table.result) if match.status is Status.FINISHED else None,
        rules_version=match.rules_version,
        picks=[holder.pick for holder in match.holders],
        actions=[
            ExportedAction(
                **entry.model_dump(include={"kind", "seat", "action", "void"}),
                draws=len(entry.draws),
                back_to=None if entry.back_to is None else index[entry.back_to],
            )
            for entry in entries
        ],
        dice=Proof(**dice.model_dump(), seed=match.seed.hex(), draws=draws),
        cards=json.loads(loaded.content.source),
    )
