"""A test from start to finish. Each stage spends its games on what is still undecided."""

from collections.abc import Sequence
from math import ceil

from games.engine.balance.duels import Batch, Played
from games.engine.balance.evidence import Evidence, Use
from games.engine.balance.report import Estimate, Finding, Report
from games.engine.balance.subjects import plan
from games.engine.balance.verdicts import (
    Verdict,
    is_rare,
    is_settled,
    step_of,
    threshold,
    verdict_on,
)
from games.engine.decks import pool_of
from games.engine.game import GAMES
from games.engine.options import BadSetup

FEWEST_GAMES = 20

_STAGES = 6
_PAIRS_IN_A_BATCH = 4
_BATCHES_AT_FIRST = 3
_GAMES_FOR_EACH = 100
"""With fewer on average, hardly anything could be told of any subject."""
_TURNS_IN_A_GAME = 20
"""The budget is kept in turns, so that long games make a test no slower."""
_LEANING, _WEIGHT_OF_LEANING = 1, 3
"""A subject with such a z is the likelier to be decided by more games, and gets so many more."""


class BalanceTest:
    """Play every batch of `next_batches`, `record` each result, and repeat until there are none."""

    def __init__(
        self,
        game: str,
        cards: str,
        seed: int = 0,
        games: int | None = None,
        only: Sequence[str] = (),
    ) -> None:
        rules = GAMES[game]
        if rules.card_testing is None:
            raise BadSetup(f"{rules.title} has no cards to test.")
        self.budget = rules.card_testing.games if games is None else games
        if self.budget < FEWEST_GAMES:
            raise BadSetup(f"A test needs at least {FEWEST_GAMES} games.")
        most = max(self.budget // _GAMES_FOR_EACH, 1)
        planned = plan(pool_of(rules.content.parse(cards)), rules.card_testing, most, seed, only)
        self._game, self._seed, self._stage = game, seed, 0
        self._subjects, self._crowded_out = planned.subjects, planned.crowded_out
        self._evidence = [Evidence() for _ in self._subjects]
        self._open = [index for index, each in enumerate(self._subjects) if each.lineups]
        self._on_trial = sum(not self._subjects[index].is_copy for index in self._open)
        self._verdicts: dict[int, Verdict] = {}

    @property
    def played(self) -> int:
        """How much of the budget is spent. A long game counts for more than one."""
        return min(sum(each.turns for each in self._evidence) // _TURNS_IN_A_GAME, self.budget)

    def next_batches(self) -> list[Batch]:
        if self._stage == 0:
            affordable = self.budget // (2 * _PAIRS_IN_A_BATCH * max(len(self._open), 1))
            shares = dict.fromkeys(self._open, min(_BATCHES_AT_FIRST, affordable))
        elif self._stage < _STAGES:
            self._close_the_decided()
            shares = self._shares()
        else:
            return []
        self._stage += 1
        batches = [self._batch(index, nth) for index, many in shares.items() for nth in range(many)]
        return batches or self.next_batches()

    def record(self, played: Played) -> None:
        self._evidence[played.subject].add(played.evidence)

    def report(self) -> Report:
        findings = [self._finding(index) for index in range(len(self._subjects))]
        findings.sort(key=lambda each: (list(Verdict).index(each.verdict), each.name))
        games = sum(each.games for each in findings)
        return Report(
            game=self._game,
            seed=self._seed,
            games=games,
            cards=[each for each in findings if not each.is_starter],
            starters=[each for each in findings if each.is_starter],
            crowded_out=self._crowded_out,
        )

    def _close_the_decided(self) -> None:
        z = threshold(self._on_trial, is_last=False)
        for index in self._open:
            subject, evidence = self._subjects[index], self._evidence[index]
            if is_settled(subject, evidence, verdict := verdict_on(subject, evidence, z)):
                self._verdicts[index] = verdict
        self._open = [index for index in self._open if index not in self._verdicts]

    def _shares(self) -> dict[int, int]:
        """How many batches each open subject gets in this stage."""
        turns = (self.budget - self.played) * _TURNS_IN_A_GAME / (_STAGES - self._stage)
        evidence = {index: self._evidence[index] for index in self._open}
        weights = {
            index: _WEIGHT_OF_LEANING if abs(each.z) >= _LEANING else 1
            for index, each in evidence.items()
        }
        each_weight = turns / max(sum(weights.values()), 1)
        return {
            index: round(each_weight * weights[index] * each.pairs / each.turns / _PAIRS_IN_A_BATCH)
            for index, each in evidence.items()
        }

    def _batch(self, index: int, nth: int) -> Batch:
        subject = self._subjects[index]
        number = ceil(self._evidence[index].pairs / _PAIRS_IN_A_BATCH) + nth
        seeds = [f"{self._seed}/{number}/{pair}" for pair in range(_PAIRS_IN_A_BATCH)]
        return Batch(self._game, index, subject.lineups[number % len(subject.lineups)], seeds)

    def _finding(self, index: int) -> Finding:
        subject, evidence = self._subjects[index], self._evidence[index]
        last = threshold(self._on_trial, is_last=True)
        finding = Finding(
            name=subject.name,
            is_starter=subject.is_starter,
            verdict=self._verdicts.get(index) or verdict_on(subject, evidence, last),
            hosts=subject.hosts,
            against=subject.against,
            note=subject.left_out,
        )
        if evidence.pairs:
            low, high = evidence.interval(step_of(subject))
            won, effect = evidence.wins / evidence.pairs, evidence.effect
            finding.games = 2 * evidence.pairs
            finding.rounds = round(evidence.rounds / finding.games, 1)
            finding.effect = Estimate.of(effect, low, high)
            finding.is_shared = subject.lineups[0].is_shared
            if finding.is_shared:
                low, high = Use(
                    evidence.pairs, 2 * evidence.pairs, int(2 * evidence.wins)
                ).interval()
                finding.win_rate = Estimate.of(won, low, high)
            else:
                finding.win_rate = Estimate.of(won, 0.5 + low, 0.5 + high)
        if not subject.is_starter:
            self._add_use(finding, index)
        return finding

    def _add_use(self, finding: Finding, index: int) -> None:
        """A card with no games of its own may have been seen in its starter's."""
        subject, use = self._subjects[index], sum(self._evidence[index].use.values(), Use())
        if subject.lineups:
            if subject.has_relative and (theirs := self._evidence[index].rival_use).games:
                finding.rival_played = round(theirs.share, 2)
            finding.copies = max(sum(each.watched[0].values()) for each in subject.lineups)
        else:
            use = sum((each.use.get(subject.name, Use()) for each in self._evidence), Use())
            z = threshold(len(self._subjects), is_last=True)
            if finding.verdict is Verdict.NOT_TESTED and is_rare(use, z):
                finding.verdict, finding.note = Verdict.RARELY_PLAYED, "It was seen in its starter."
        if use.games:
            finding.played = Estimate.of(use.share, *use.interval())
            finding.for_parts = round(use.for_parts / use.drawn, 2)
