"""A server: how it is migrated and refused, and what follows when it goes away."""

import asyncio
import sys
import traceback
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
import pytest

from storage import Database, Outage, UnusableDatabase
from storage.backends.postgres import Postgres
from storage.location import locate, name_of
from storage.migrations import latest_format
from tests.storage.postgres import PASSWORD
from tests.storage.revisions import add_revision

VERSION = "SELECT version_num::int FROM alembic_version"


async def refusal(url):
    """With its whole traceback."""
    with pytest.raises(UnusableDatabase) as caught:
        await Database.open(url)
    return "".join(traceback.format_exception(caught.value))


async def remember(database, text):
    async with database.transaction() as store:
        before = await store.key_values.get("memo")
        await store.key_values.put("memo", text)
    return before


@pytest.mark.parametrize("path", ["unjinxed.db", "C://bots/u.db", Path("postgresql:/x")])
def test_whatever_is_no_url_is_a_path(path):
    assert locate(path) == Path(path)


def test_a_url_is_named_without_its_password():
    url = "postgresql://ana:secret@[::1]:5433/games?password=secret"
    assert name_of(locate(url)) == "postgresql://ana@[::1]:5433/games"


@pytest.mark.parametrize(
    "start", ["mysql://a:", "postgres://a:1/", "postgres://a:@", "postgres://a:#"]
)
def test_a_url_that_could_be_misread_is_refused_without_being_quoted(start):
    with pytest.raises(UnusableDatabase, match="postgresql://") as caught:
        locate(f"{start}secret@127.0.0.1/games")
    assert "secret" not in str(caught.value)


async def test_a_wrong_url_gives_the_servers_reason_and_no_password(postgres_url):
    for old, new, reason in [
        (PASSWORD, f"{PASSWORD}x", "password authentication failed"),
        ("/postgres", "/games", 'database "games" does not exist'),
        ("/postgres", "/postgres?sslmode=perhaps", "sslmode"),
    ]:
        told = await refusal(new.join(postgres_url.rsplit(old, 1)))
        assert reason in told.splitlines()[-1]
        assert PASSWORD not in told


async def test_a_host_without_the_driver_is_told_of_the_extra(postgres_url, monkeypatch):
    monkeypatch.delitem(sys.modules, "storage.backends.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    assert "pip install '.[postgres]'" in await refusal(postgres_url)


async def test_another_programs_tables_are_refused(postgres, postgres_url):
    postgres.query("CREATE TABLE recipes (name text)")
    assert "it holds another program's tables" in await refusal(postgres_url)


async def test_a_migration_is_whole_or_not_at_all_and_an_earlier_release_refuses_it(
    postgres, postgres_url, monkeypatch, tmp_path
):
    today = latest_format()
    await (await Database.open(postgres_url)).close()
    with monkeypatch.context() as later:
        add_revision(later, tmp_path / "broken", "DROP TABLE memos", "CREATE TABLE log (x int)")
        assert '"log" already exists' in await refusal(postgres_url)
    assert (postgres.query(VERSION), postgres.query("TABLE memos")) == (str(today), "")

    with monkeypatch.context() as later:
        add_revision(later, tmp_path / "sound", "CREATE TABLE later (x int)")
        for database in await asyncio.gather(*(Database.open(postgres_url) for _ in range(2))):
            await database.close()
    assert f"a later release wrote it, in format {today + 1}" in await refusal(postgres_url)


async def test_a_restart_of_the_server_is_an_outage_that_passes(postgres, postgres_url):
    heard = asyncio.Queue()
    async with (
        await Database.open(postgres_url) as database,
        database.listen("news", heard.put_nowait),
    ):
        await remember(database, "kept")
        try:
            with pytest.raises(Outage, match="the database server cannot be reached"):
                async with database.transaction() as store:
                    await store.key_values.put("memo", "lost")
                    await asyncio.to_thread(postgres.stop)
            with pytest.raises(Outage, match="the database server cannot be reached"):
                await remember(database, "refused")
            assert "cannot be used as the database" in await refusal(postgres_url)
        finally:
            await asyncio.to_thread(postgres.start)
        assert await remember(database, "taken") == "kept"
        assert await heard.get() is None, "it may have missed something"
        await database.notify("news", "back")
        assert await heard.get() == "back"


CLAIMS = "FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1"
CUT_OFF_THE_HOLDER = f"SELECT pg_terminate_backend(pid, 5000) {CLAIMS} AND granted"


async def once_there_is(postgres, query):
    async with asyncio.timeout(60):
        while not (answer := await asyncio.to_thread(postgres.query, query)):
            pass
    return answer


async def test_a_claim_that_is_cut_off_is_taken_again_unless_another_is_quicker(
    postgres, postgres_url
):
    lost = asyncio.Event()
    async with await Database.open(postgres_url) as database, database.claim(["it"], lost.set):
        postgres.query(CUT_OFF_THE_HOLDER)
        key = await once_there_is(
            postgres, f"SELECT classid::bigint << 32 | objid::bigint {CLAIMS}"
        )
        assert not lost.is_set()

        rival = await asyncpg.connect(postgres_url)
        queued = asyncio.create_task(rival.execute("SELECT pg_advisory_lock($1)", int(key)))
        await once_there_is(postgres, f"SELECT pid {CLAIMS} AND NOT granted")
        postgres.query(CUT_OFF_THE_HOLDER)
        await asyncio.wait_for(asyncio.gather(queued, lost.wait()), 60)
        await rival.close()


async def test_being_cut_off_between_two_statements_of_a_set_up_is_an_outage(
    postgres, postgres_url
):
    def cut_off():
        answered = "FROM pg_stat_activity WHERE query = 'SELECT 17' AND state = 'idle'"
        while not postgres.query(f"SELECT pg_terminate_backend(pid, 5000) {answered}"):
            pass

    async def set_up(connection):
        # It holds up the loop, which so reads the answer and the server's notice together.
        asyncio.get_running_loop().call_soon(cut_off)
        await connection.execute("SELECT 17")
        await connection.execute("SELECT 18")

    with pytest.raises(Outage, match="the database server cannot be reached"):
        await Postgres(postgres_url)._session(set_up)


@asynccontextmanager
async def relay_to(port):
    """Yields its own port, and a function by which it forgets its connections without a word."""
    upstreams = []

    async def copy(reader, writer):
        while (data := await reader.read(4096)) and not writer.is_closing():
            writer.write(data)

    async def relay(reader, writer):
        answers, upstream = await asyncio.open_connection("127.0.0.1", port)
        upstreams.append(upstream)
        answering = asyncio.create_task(copy(answers, writer))
        await copy(reader, upstream)
        answering.cancel()
        upstream.close()
        writer.close()

    def forget():
        for upstream in upstreams:
            upstream.close()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], forget


async def test_a_server_that_lost_its_connections_without_a_word_is_noticed(
    postgres, postgres_url, monkeypatch
):
    monkeypatch.setattr("storage.backends.postgres_session._BETWEEN_PINGS", 0.05)
    heard = asyncio.Queue()
    async with (
        relay_to(postgres.port) as (port, forget),
        await Database.open(postgres_url.replace(str(postgres.port), str(port))) as database,
        database.listen("news", heard.put_nowait),
    ):
        forget()
        assert await asyncio.wait_for(heard.get(), 30) is None


async def test_connections_that_were_closed_while_idle_cost_no_transaction(postgres, postgres_url):
    async with await Database.open(postgres_url) as database:
        await remember(database, "kept")
        ours = "FROM pg_stat_activity WHERE application_name = 'unjinxed'"
        await asyncio.to_thread(postgres.query, f"SELECT pg_terminate_backend(pid, 5000) {ours}")
        assert await remember(database, "taken") == "kept"


async def test_a_database_that_could_not_hold_every_name_is_refused(postgres):
    postgres.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    assert "its encoding is LATIN1" in await refusal(
        postgres.url.removesuffix("postgres") + "latin"
    )
