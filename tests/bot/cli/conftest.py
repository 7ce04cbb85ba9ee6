import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def unjinxed(tmp_path, monkeypatch):
    """Runs the command in an empty folder. Any error but a clean exit fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)

    def run(*words, typing=None):
        return CliRunner().invoke(app, list(map(str, words)), typing, catch_exceptions=False)

    return run
