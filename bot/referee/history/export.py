"""A match as a file. docs/dice.md describes the format."""

import json
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    FailFast,
    Field,
    SerializerFunctionWrapHandler,
    StrictInt,
    model_serializer,
)

from bot.referee.match.loaded import LoadedMatch
from bot.referee.seating.tenures import handovers, names_at
from games.engine import Result, Seat
from games.engine.dice import commitment_to
from games.engine.state import with_names
from storage import EntryKind, Status
from storage.terms import VerdictKind

FORMAT = 1
_LEFT_OUT_IF_EMPTY = ("earlier_players", "verdict")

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


class ExportedVerdict(_Part):
    """An ending that the game's rules did not reach, and so that no replay can confirm."""

    kind: VerdictKind
    winners: ListOf[Seat]
    absent: ListOf[Seat]


class Commitment(_Part):
    commitment: Hash
    cuts: ListOf[Hash | Literal[""]]


class Proof(Commitment):
    seed: Hash
    draws: ListOf[tuple[StrictInt, StrictInt]]


class EarlierPlayers(_Part):
    """Who was in each seat until one changed hands."""

    until: int = Field(ge=0)
    """The index of the first of the `actions` that came after that."""
    players: ListOf[str]


class OpenExport(_Part):
    """What a spectator knows, which is all that a live match gives out."""

    unjinxed_export: StrictInt = Field(ge=1)
    game: str
    status: Status
    players: ListOf[str]
    options: dict[str, str]
    log: ListOf[str]
    dice: Commitment
    earlier_players: ListOf[EarlierPlayers] = Field(default_factory=list)

    @model_serializer(mode="wrap")
    def _without_what_is_unused(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """So the first release can still check any match that it could have played."""
        parts: dict[str, Any] = serialize(self)
        return {key: part for key, part in parts.items() if part or key not in _LEFT_OUT_IF_EMPTY}

    def players_at(self, index: int) -> list[str]:
        """A name for each seat, as it was at one entry of the log."""
        earlier = (each.players for each in self.earlier_players if index < each.until)
        return next(earlier, self.players)


class FullExport(OpenExport):
    """A match that has ended, with all its secrets."""

    result: ExportedResult | None
    verdict: ExportedVerdict | None = None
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
        log=[
            with_names(str(event), names_at(match, entry.number))
            for entry in entries
            for event in loaded.events_in([entry], None)
        ],
        dice=dice,
        earlier_players=[
            EarlierPlayers(
                until=sum(entry.number < until for entry in entries),
                players=names_at(match, until - 1),
            )
            for until in sorted({until for until, _seat in handovers(match)})
        ],
    )
    if match.live:
        return public
    draws = [draw for entry in entries for draw in entry.draws]
    index = {entry.number: at for at, entry in enumerate(entries)}
    return FullExport(
        **public.model_dump(exclude={"dice"}),
        result=ExportedResult.of(loaded.table.result) if match.status is Status.FINISHED else None,
        verdict=ExportedVerdict(**match.verdict.model_dump()) if match.verdict else None,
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
