"""A PostgreSQL server of the tests' own, on a loopback port."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

PASSWORD = "s3cret-of-the-tests"
NOBODY = 65534


def find_programs():
    """conda-forge puts them on the path, and Debian does not."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debian[-1].parent if debian else None


@contextmanager
def running_postgres():
    programs = find_programs()
    if programs is None:
        pytest.skip(
            "PostgreSQL's initdb was not found: install postgresql, from Debian or conda-forge"
        )
    with TemporaryDirectory() as folder:
        server = PostgresServer(programs, Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


class PostgresServer:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = {}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        if os.name == "posix" and os.geteuid() == 0:
            # The server refuses to run as root.
            self._user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            os.chown(folder, NOBODY, NOBODY)
        if not (folder / "data").exists():
            self._create()

    def start(self):
        port = f"--options=-p {self.port}"
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log", port, "--wait")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--pgdata=data", f"--mode={mode}", "--wait")

    def query(self, sql):
        return self._run("psql", "--no-psqlrc", "-At", "--command", sql, self.url).strip()

    def empty(self):
        self.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def schema(self):
        """Every definition, without the lines that differ from one dump to the next."""
        lines = self._run("pg_dump", "--schema-only", self.url).splitlines()
        return "\n".join(sorted(line.rstrip(",") for line in lines if not line.startswith("\\")))

    def _create(self):
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        self._run(
            *("initdb", "--pgdata=data", "--username=tester", "--pwfile=password"),
            *("--auth=md5", "--encoding=UTF8", "--no-locale", "--no-sync"),
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write("listen_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nfsync = off\n")

    def _run(self, program, *words):
        command = [self._programs / program, *words]
        done = subprocess.run(
            command, cwd=self._folder, capture_output=True, text=True, **self._user
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
