"""Records with whatever a test does not care about filled in."""

from storage import EntryKind, LogEntry, Match, Position, Ruling


def new_match(channel_id=1, **fields):
    given = {"guild_id": 1, "game": "any", "host_id": 7, "seed": b"\0\xff", "opened_at": 0.5}
    return Match(channel_id=channel_id, **given | fields)


def position(number, checkpoint, turn=1):
    return Position(number=number, checkpoint=checkpoint, round=1, turn=turn, dump=str(number))


def entry(number, **fields):
    given = {"seat": 0, "action": "go", "events": "[]", "draws": [(6, 2)], "at": 1.5}
    return LogEntry(number=number, kind=EntryKind.ACTION, **given | fields)


def ruling(guild_id, **fields):
    given = {"channel_id": 1, "moderator_id": 7, "moderator_name": "Mod", "deed": "pause", "at": 1}
    return Ruling(guild_id=guild_id, **given | fields)
