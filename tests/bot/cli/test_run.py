"""`unjinxed run`, as far as logging in to a stand-in on this computer."""

import json
import ssl
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import aiohttp
import pytest

from bot import Settings
from storage import claim


@pytest.fixture(autouse=True)
def tokens(monkeypatch):
    """Stands in for Discord, rejects every token, and yields those that it was shown."""
    shown = []

    class Unauthorised(BaseHTTPRequestHandler):
        def do_GET(self):
            shown.append(self.headers["Authorization"])
            self.send_response(401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"message": "401: Unauthorized", "code": 0}).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setattr("bot.cli.run.start_logging", lambda _level: None)
    with HTTPServer(("127.0.0.1", 0), Unauthorised) as server:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield shown
        server.shutdown()


def test_a_missing_token_is_named_with_where_to_get_one(unjinxed, tmp_path):
    example = Path(__file__).parents[3] / ".env.example"
    (tmp_path / ".env").write_text(example.read_text())
    result = unjinxed("run")
    assert result.exit_code == 1
    assert "DISCORD_TOKEN is not set" in result.output


@pytest.mark.parametrize(
    "saved", [b"DISCORD_TOKEN=abc.def\n", b'\xef\xbb\xbfdiscord_token = "abc.def "\r\n\r\n']
)
def test_a_rejected_token_is_named_and_not_repeated(unjinxed, tmp_path, tokens, saved):
    (tmp_path / ".env").write_bytes(saved)
    result = unjinxed("run")
    assert tokens == ["Bot abc.def"]
    assert result.exit_code == 1
    assert "Discord rejected DISCORD_TOKEN" in result.output
    assert "abc.def" not in result.output


@pytest.mark.parametrize("value", ["loud", "0", "-1"])
@pytest.mark.parametrize(
    "name", sorted(Settings.model_fields.keys() - {"discord_token", "database", "workers"})
)
def test_a_wrong_setting_is_named(unjinxed, monkeypatch, name, value):
    monkeypatch.setenv(f"UNJINXED_{name.upper()}", value)
    assert f"UNJINXED_{name.upper()} is wrong" in unjinxed("run").output


def test_a_misspelt_setting_is_warned_of_and_the_bot_starts(
    unjinxed, tmp_path, monkeypatch, tokens
):
    lines = ["DISCORD_TOKEN=abc", "UNJINXED_DATABSE=secret.db", "unjinxed_log_level=info", "TZ=UTC"]
    (tmp_path / ".env").write_text("\n".join(lines))
    monkeypatch.setenv("UNJINXD_LOG_LEVEL", "debug")
    assert unjinxed("run").stderr.splitlines()[:-1] == [
        "UNJINXD_LOG_LEVEL is not a setting, and is ignored. Did you mean UNJINXED_LOG_LEVEL?",
        "UNJINXED_DATABSE is not a setting, and is ignored. Did you mean UNJINXED_DATABASE?",
    ]
    assert tokens == ["Bot abc"]


def test_a_windows_path_in_double_quotes_has_its_cause_named(unjinxed, tmp_path):
    (tmp_path / ".env").write_text(r'UNJINXED_DATABASE="C:\bots\new\u.db"')
    result = unjinxed("run")
    assert result.exit_code == 1
    assert result.output.startswith("UNJINXED_DATABASE is wrong. It holds a control character.")
    assert "Leave out the quotes" in result.output
    (tmp_path / ".env").write_text(r"UNJINXED_DATABASE=C:\bots\new\u.db")
    assert str(Settings().database) == r"C:\bots\new\u.db"


def test_the_version_is_the_projects(unjinxed):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    result = unjinxed("--version")
    assert (result.exit_code, result.output) == (0, f"unjinxed {project['project']['version']}\n")


@pytest.mark.parametrize("value", ["many", "-1", "1000"])
def test_a_wrong_number_of_workers_is_named(unjinxed, monkeypatch, value):
    monkeypatch.setenv("UNJINXED_WORKERS", value)
    assert "UNJINXED_WORKERS is wrong" in unjinxed("run").output


def test_a_database_that_cannot_be_made_names_its_setting(unjinxed, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc\nUNJINXED_DATABASE=.env/unjinxed.db")
    result = unjinxed("run")
    assert result.exit_code == 1
    assert "Check UNJINXED_DATABASE" in result.output


def test_a_second_bot_on_a_database_is_refused_before_it_logs_in(unjinxed, tmp_path, tokens):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc")
    with claim(tmp_path / "unjinxed.db"):
        result = unjinxed("run")
    assert (result.exit_code, tokens) == (1, [])
    assert "Another bot is already running on unjinxed.db" in result.output


@pytest.mark.parametrize(("file", "mark"), [(".env.example", "="), ("docs/hosting.md", "` |")])
def test_every_setting_is_listed(file, mark):
    text = (Path(__file__).parents[3] / file).read_text("utf-8")
    for name, field in Settings.model_fields.items():
        assert f"{field.validation_alias or f'UNJINXED_{name.upper()}'}{mark}" in text


def test_missing_certificates_are_named_with_their_remedy(unjinxed, tmp_path, monkeypatch):
    async def login(*_):
        raise aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError())

    monkeypatch.setattr("bot.cli.run.start_logging", lambda _level: None)
    monkeypatch.setattr("discord.Client.login", login)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc")
    assert "Install Certificates.command" in unjinxed("run").output
