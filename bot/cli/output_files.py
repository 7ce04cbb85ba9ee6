"""Files that a command writes."""

from pathlib import Path

from bot.cli.failure import fail


def write_file(file: Path, data: bytes) -> None:
    try:
        file.write_bytes(data)
    except OSError as error:
        fail(f"Could not write {file}: {error.strerror}.")
