import pytest

from storage import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "unjinxed.db")
    yield database
    await database.close()


@pytest.fixture
async def store(database):
    async with database.transaction() as store:
        yield store
