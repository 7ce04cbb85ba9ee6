"""A URL that is mistyped, or given in place of a file, is never shown or made into a file."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from storage.location import locate

REST = "ana:hunter2@127.0.0.1/games"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", ["check", "backup", "restore"])
def test_a_url_in_place_of_a_file_is_refused_unquoted(command):
    result = CliRunner().invoke(app, [command, f"postgresql://{REST}"])
    assert result.exit_code == 1
    assert "not a URL" in result.output
    assert "hunter2" not in result.output


@pytest.mark.parametrize(
    "mistyped",
    [
        f'"postgresql://{REST}"',
        f" postgresql://{REST}",
        f"postgresql:/{REST}",
        f"postgresql//{REST}",
        f"jdbc:postgresql://{REST}",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_a_mistyped_url_is_not_taken_for_a_file(mistyped):
    result = CliRunner().invoke(app, ["backup", "copies/"], env={"UNJINXED_DATABASE": mistyped})
    assert result.exit_code == 1
    assert result.output.startswith("UNJINXED_DATABASE is wrong. A database is a file's path")
    assert "hunter2" not in result.output


@pytest.mark.parametrize("path", ["postgres.db", "postgres/a.db", "/srv/postgresql//ana@home.db"])
def test_a_path_may_mention_postgres(path):
    assert locate(path) == Path(path)
