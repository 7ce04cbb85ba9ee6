"""Running SQL past the repositories, and seeing what they run."""

from contextlib import contextmanager

from sqlalchemy import event


async def execute(database, sql):
    async with database._backend.transaction() as connection:
        result = await connection.exec_driver_sql(sql)
        return [tuple(row) for row in result] if result.returns_rows else None


@contextmanager
def recorded(database):
    """A list that gains each statement, with those that begin and end a transaction."""
    statements, engine = [], database._backend.engine.sync_engine
    listeners = {
        "begin": lambda _connection: statements.append("BEGIN"),
        "before_cursor_execute": lambda _connection, _cursor, sql, *_: statements.append(sql),
        "commit": lambda _connection: statements.append("COMMIT"),
        "rollback": lambda _connection: statements.append("ROLLBACK"),
    }
    for name, listener in listeners.items():
        event.listen(engine, name, listener)
    try:
        yield statements
    finally:
        for name, listener in listeners.items():
            event.remove(engine, name, listener)
