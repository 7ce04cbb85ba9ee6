"""Who held each seat and when, the news before a move, and whether a picked deck can be played."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, false, text

revision, down_revision = "0006", "0005"


def upgrade() -> None:
    op.add_column("seats", Column("deck_unfit", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("earlier", Text, nullable=False, server_default="[]"))
    op.add_column("log", Column("news_from", BigInteger))
    op.add_column("rulings", Column("former_id", BigInteger))
    op.add_column("rulings", Column("former_name", Text, nullable=False, server_default=text("''")))
