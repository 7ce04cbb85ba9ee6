"""The revisions, the table definitions and the records all describe one database."""

import re
import shutil

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from storage import Database
from storage.backends.postgres import Postgres
from storage.migrations import alembic_config, build, latest_format
from storage.repository import Record
from storage.schema import metadata
from tools.fixtures import FIXTURES

RELEASED = sorted(FIXTURES.glob("*/histories.sqlite"))


def connected(path):
    return create_engine(f"sqlite:///{path}", poolclass=NullPool).begin()


def sqlite_shape(path):
    """All that matters of each table and index, however its definition was spelt."""
    shape = {}
    with connected(path) as connection:
        run = connection.exec_driver_sql
        for kind, name, sql in run("SELECT type, name, sql FROM sqlite_master").all():
            if "alembic" in name:
                continue
            if kind == "table":
                columns = {
                    (each.name, affinity(each.type), each.notnull or each.pk > 0, each.pk, each[4])
                    for each in run(f"PRAGMA table_info({name})")
                }
                keys = {(key[2], key[3], key[6]) for key in run(f"PRAGMA foreign_key_list({name})")}
                shape[name] = columns, keys, "AUTOINCREMENT" in sql
            else:
                shape[name] = sql and sql.replace("IS NOT NULL", "NOT NULL")
    return shape


def affinity(declared):
    return re.sub("BIGINT|BOOLEAN", "INTEGER", declared).replace("DOUBLE", "REAL")


@pytest.fixture
async def from_the_definitions(tmp_path):
    await (await Database.open(tmp_path / "new.db")).close()
    return sqlite_shape(tmp_path / "new.db")


def test_the_revisions_are_numbered_from_one_without_gaps_or_twins():
    scripts = list(ScriptDirectory.from_config(alembic_config(None)).walk_revisions())
    numbers = [f"{number:04}" for number in range(latest_format(), 0, -1)]
    assert [script.revision for script in scripts] == numbers
    assert all(f"{script.revision}_" in script.path for script in scripts)


def test_the_revisions_lead_to_the_table_definitions(tmp_path):
    with connected(tmp_path / "migrated.db") as connection:
        command.upgrade(alembic_config(connection), "head")
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []


async def test_the_revisions_lead_to_the_table_definitions_on_postgres(postgres, postgres_url):
    async with Postgres(postgres_url) as server, server.setting_up() as connection:
        await connection.run_sync(build, latest_format())
    migrated = postgres.schema()
    postgres.empty()
    await (await Database.open(postgres_url)).close()
    assert "CREATE TABLE public.matches" in migrated
    assert migrated == postgres.schema()


@pytest.mark.parametrize("version", range(1, latest_format()))
async def test_a_file_in_any_earlier_format_ends_like_a_new_one(
    tmp_path, version, from_the_definitions
):
    with connected(path := tmp_path / "old.db") as connection:
        command.upgrade(alembic_config(connection), f"{version:04}")
        connection.exec_driver_sql("DROP TABLE alembic_version")
        connection.exec_driver_sql(f"PRAGMA user_version = {version}")
    await (await Database.open(path)).close()
    assert sqlite_shape(path) == from_the_definitions


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
async def test_a_released_file_ends_like_a_new_one(tmp_path, file, from_the_definitions):
    path = shutil.copy(file, tmp_path / "old.db")
    await (await Database.open(path)).close()
    assert sqlite_shape(path) == from_the_definitions


@pytest.mark.parametrize("kind", Record.__subclasses__())
def test_a_record_has_a_field_for_each_column_and_a_column_for_each_field_it_stores(kind):
    columns = set(metadata.tables[kind.table].c.keys())
    stored = {name for name, field in kind.model_fields.items() if not field.exclude}
    assert stored <= columns
    assert columns - kind.model_fields.keys() <= {"match_id", "number"}
