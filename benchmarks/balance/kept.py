"""The report's games are kept as they end, so a run can be stopped, or its share raised."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from benchmarks.balance import trials
from benchmarks.balance.trials import Outcome, Trial
from tools.batches import mapped


def outcomes(schedule: Sequence[Trial], file: Path, jobs: int) -> Iterator[Outcome]:
    """Those that the file has, and then the rest as they are played."""
    file.parent.mkdir(parents=True, exist_ok=True)
    text = file.read_text("utf-8") if file.exists() else ""
    whole_lines = text[: text.rfind("\n") + 1]
    if whole_lines != text:
        file.write_text(whole_lines, "utf-8")
    found = dict(line.split(" ", 1) for line in whole_lines.splitlines())
    missing = []
    for trial in schedule:
        if kept := found.get(_mark(trial)):
            yield Outcome.model_validate_json(kept)
        else:
            missing.append(trial)
    with file.open("a", encoding="utf-8") as lines:
        for outcome in mapped(trials.play, missing, jobs):
            print(_mark(outcome.trial), outcome.model_dump_json(), file=lines, flush=True)
            yield outcome


def _mark(trial: Trial) -> str:
    """It changes with the cards and the decks, though not with the code."""
    causes = trials.cards_of(trial.game).digest, trial.model_dump_json(), trials.decks_in(trial)
    return sha256(repr(causes).encode()).hexdigest()[:16]
