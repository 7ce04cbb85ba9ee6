import pytest

from storage import Database


@pytest.fixture
async def database(location):
    async with await Database.open(location) as database:
        yield database


@pytest.fixture
async def store(database):
    async with database.transaction() as store:
        yield store
