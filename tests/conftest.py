import gc
import os

import pytest

from tests.storage.postgres import running_postgres

_PATIENCE = 30
"""Seconds for a lock or a connection, however busy the machine is."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At Python's 700, much of a run goes on walking the games that fixtures keep."""

gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
# The other cores have tests of their own to run.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """The modules and the tests are there for good, so no collection need walk them."""
    gc.freeze()


def pytest_sessionfinish():
    """pytest collects five times as it stops, which takes seconds over all that is cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres, monkeypatch):
    """Of an empty database."""
    monkeypatch.setattr("storage.backends.postgres._WAIT", _PATIENCE)
    postgres.empty()
    return postgres.url


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path, monkeypatch):
    """Where a database of each kind can be made."""
    if request.param == "sqlite":
        monkeypatch.setattr("storage.backends.sqlite._WAIT_FOR_A_LOCK", _PATIENCE)
        return tmp_path / "unjinxed.db"
    return request.getfixturevalue("postgres_url")
