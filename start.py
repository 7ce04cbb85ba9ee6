"""Installs Unjinxed into .venv, if it is not there already, and runs it.

python3 start.py demo    any `unjinxed` command, such as demo or run
python3 start.py test    the tests; further words go to pytest
"""

import os
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
OWN_PACKAGES = ("bot", "games", "renders", "storage")


def install(extra: str | None) -> None:
    """Install once for each extra, and again whenever the list of dependencies changes."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    receipt = VENV / f"installed-{extra or 'bot'}"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing into {VENV} ...", flush=True)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    packages = ["--constraint", "constraints.txt", "--editable", f".[{extra}]" if extra else "."]
    if subprocess.call([*pip, *packages], cwd=ROOT):
        sys.exit("The installation failed. The reason is above.")
    # pip compiles what it copies, but not a project that it leaves in place.
    subprocess.call([str(PYTHON), "-m", "compileall", "-qq", *OWN_PACKAGES], cwd=ROOT)
    receipt.write_bytes(wanted)


def run(module: str, words: list[str], folder: Path) -> int:
    command = [str(PYTHON), "-m", module, *words]
    if os.name == "posix":
        # Taking this process's place lets a signal reach the bot.
        os.chdir(folder)
        os.execv(PYTHON, command)
    child = subprocess.Popen(command, cwd=folder)
    while True:
        # Ctrl-C reaches the child too, which is given the time to close its database.
        with suppress(KeyboardInterrupt):
            return child.wait()


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Unjinxed needs Python 3.11 or later.")
    if words[:1] == ["test"]:
        install("dev")
        return run("pytest", ["--numprocesses=auto", "--dist=worksteal", *words[1:]], ROOT)
    install("demo" if words[:1] == ["demo"] else None)
    return run("bot", words, Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
