"""When the evidence is enough to name a card."""

from enum import StrEnum
from statistics import NormalDist

from games.engine.balance.evidence import Evidence, Use
from games.engine.balance.subjects import Subject

FALSE_ALARMS = 0.05
"""The chance that a test names any card at all, if none differs from what it is compared with."""
_EARLY_SHARE, _LAST_SHARE = 0.06, 0.8
"""Of that chance, what each early look at the results may use, and what the last may."""

_NOTABLE, _FAIR = 0.03, 0.05
"""An effect is named only above the first, and is fair if it is surely within the second."""
_FOR_A_STARTER = 2
"""Whole decks differ more than single cards do."""
_RARELY, _RARELY_BESIDE_A_RELATIVE = 0.15, 0.6
"""Of the copies drawn, and of its relative's share."""


class Verdict(StrEnum):
    TOO_STRONG = "too strong"
    TOO_WEAK = "too weak"
    RARELY_PLAYED = "rarely played"
    CANNOT_TELL = "cannot tell"
    FAIR = "fair"
    SAME_RULES = "same rules"
    NOT_TESTED = "not tested"


def threshold(subjects: int, *, is_last: bool) -> float:
    """Bonferroni's z, so that the risk is shared among all that are on trial."""
    risk = FALSE_ALARMS * (_LAST_SHARE if is_last else _EARLY_SHARE) / max(subjects, 1)
    return NormalDist().inv_cdf(1 - risk / 2)


def step_of(subject: Subject) -> float:
    return 1 if subject.lineups[0].is_shared else 0.5


def verdict_on(subject: Subject, evidence: Evidence, z: float) -> Verdict:
    if subject.is_copy:
        return Verdict.SAME_RULES
    if not evidence.pairs:
        return Verdict.NOT_TESTED
    scale = _FOR_A_STARTER if subject.is_starter else 1
    if abs(evidence.z) >= z and abs(evidence.effect) >= _NOTABLE * scale:
        return Verdict.TOO_STRONG if evidence.effect > 0 else Verdict.TOO_WEAK
    if not subject.is_starter and _is_rarely_played(subject, evidence, z):
        return Verdict.RARELY_PLAYED
    low, high = evidence.interval(step_of(subject))
    is_within = max(-low, high) <= _FAIR * scale
    is_small = abs(evidence.effect) < _NOTABLE * scale
    return Verdict.FAIR if is_within and is_small else Verdict.CANNOT_TELL


def is_settled(subject: Subject, evidence: Evidence, verdict: Verdict) -> bool:
    """A card that looks fair keeps its games for as long as it might yet be named."""
    if verdict is Verdict.FAIR:
        low, high = evidence.interval(step_of(subject))
        return max(-low, high) <= _NOTABLE
    return verdict is not Verdict.CANNOT_TELL


def is_rare(use: Use, z: float) -> bool:
    return bool(use.games) and use.in_any_way.interval(z)[1] < _RARELY


def _is_rarely_played(subject: Subject, evidence: Evidence, z: float) -> bool:
    """Some shipped cards wait for their moment, so a card with a relative is held to that one."""
    use, theirs = sum(evidence.use.values(), Use()), evidence.rival_use
    if not (subject.has_relative and use.games and theirs.games):
        return is_rare(use, z)
    if not subject.is_dearer:
        # One that is now kept for its parts may well have better parts.
        use, theirs = use.in_any_way, theirs.in_any_way
    is_surely_less = use.interval(z)[1] < theirs.interval()[0]
    return is_surely_less and use.share <= theirs.share * _RARELY_BESIDE_A_RELATIVE
