"""The parts that several queries of matches have in common."""

from sqlalchemy import bindparam

from storage.guilds import LEFT_GUILDS
from storage.schema import matches

MATCH_ID = bindparam("match_id", type_=matches.c.id.type)
LIVE = matches.c.ended_at.is_(None)
IN_REACH = matches.c.guild_id.not_in(LEFT_GUILDS)

NEXT_REVISION = {matches.c.revision: matches.c.revision + 1}
"""Goes with any change to a match that is made without `save`, so that no save undoes it."""
