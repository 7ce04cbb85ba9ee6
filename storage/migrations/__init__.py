"""The database's formats. Each is an Alembic revision in `versions`, numbered from 0001.

To add a column or a table, declare it in `storage.schema`, give its record the field, and write
the next revision. A new database is made from the schema alone; tests/storage/test_migrations.py
shows that the revisions lead to the same.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from storage.errors import WrongFormat
from storage.schema import metadata

if TYPE_CHECKING:
    from alembic.config import Config

VERSIONS = Path(__file__).with_name("versions")


def latest_format() -> int:
    return len(list(VERSIONS.glob("[0-9]*.py")))


def is_behind(version: int) -> bool:
    """Whether a database in this format has to be migrated. One with no tables is in format 0."""
    if version > latest_format():
        raise WrongFormat(f"a later release wrote it, in format {version}")
    return version < latest_format()


def upgrade(connection: Connection, version: int) -> None:
    """Bring a database from its format to the latest, inside the caller's transaction."""
    from alembic import command  # Slow to import, and most starts have nothing to migrate.

    config = alembic_config(connection)
    if version:
        # The first four formats were released without Alembic's own table.
        command.stamp(config, f"{version:04}", purge=True)
        command.upgrade(config, "head")
    else:
        metadata.create_all(connection, checkfirst=False)
        command.stamp(config, "head")


def build(connection: Connection, version: int) -> None:
    """Give an empty database the tables of some format, by running the revisions up to it."""
    from alembic import command

    command.upgrade(alembic_config(connection), f"{version:04}")


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("path_separator", "newline")
    for option, folder in (
        ("script_location", Path(__file__).parent),
        ("version_locations", VERSIONS),
    ):
        config.set_main_option(option, str(folder).replace("%", "%%"))
    return config
