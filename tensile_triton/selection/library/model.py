"""A library: the winners of tuning, rated solutions, and a tree of nodes that picks among them."""

import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...display import displayed
from ...dtypes import FP8, OCP_FP8
from ...layout import Layout, objection_to
from ...paths import user_path
from ...problem import Problem
from ...targets import TARGETS, Target
from ..cost_model.granularity import granularities
from .contents import Candidate, Contents, Entry, Ranking, Winner, WinnerKey
from .signature import signature
from .tree import Answer, GranularitySelection, Rows, settle, sizes_of
from .writing import write_library

__all__ = ["Candidate", "Entry", "GranularitySelection", "Library", "Ranking", "Rows", "Winner", "winner_key"]

ANY_TARGET = "any"  # for a library whose Hardware rows tell the targets apart


def winner_key(problem: Problem) -> WinnerKey:
    """The key that a problem's winner is stored under. It leaves out a `fast_accum` that no GPU would act on."""
    if problem.fast_accum and not _hopper_honours_fast_accum(problem):
        problem = replace(problem, fast_accum=False)
    return signature(problem), sizes_of(problem)


def _hopper_honours_fast_accum(problem: Problem) -> bool:
    """Whether `fast_accum` changes Hopper's kernel.

    fnuz operands are widened, and block scales always use promoted accumulation.
    """
    return set(problem.compute_types) <= set(OCP_FP8) and not any(item.block for item in problem.factors.values())


@displayed
@dataclass(frozen=True)
class Library(Contents):
    behind: "Library | None" = field(default=None, compare=False, repr=False)  # the next library, for runners-up

    def serves(self, target: Target) -> bool:
        return self.target in (target.name, target.family, ANY_TARGET)

    def is_from_another_gpu(self, target: Target) -> bool:
        """Whether it was tuned on another product or partition, so that its times say little about this one."""
        return not target.could_be(str(self.provenance.get("device", "")))

    def signatures(self, problem: Problem) -> list[str]:
        """The signatures whose winners suit this problem, starting with the one that tuning would write."""
        return list(dict.fromkeys([winner_key(problem)[0], *map(signature, self._equivalents(problem))]))

    def winner(self, problem: Problem) -> Winner | None:
        names = self.signatures(problem) if self.winners else []
        return next(filter(None, (self.winners.get((name, sizes_of(problem))) for name in names)), None)

    def rank(self, problem: Problem, target: Target) -> Ranking | None:
        return settle(self._answers(problem, target))

    def offers(self, problem: Problem, target: Target) -> list[Candidate]:
        """The candidates worth timing: the tree's choice, then every other eligible entry for this kind of problem."""
        chosen = [answer.candidates[0] for answer in self.root.answers(problem, target)]
        entries = {id(leaf): leaf for leaf in self.root.offers(problem, target)}
        verdicts = (leaf.judge(problem, target) for leaf in entries.values())
        return list(dict.fromkeys([*chosen, *sorted(item for item in verdicts if not isinstance(item, str))]))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the library: as MessagePack if the name ends in .dat or .msgpack, and otherwise as YAML."""
        write_library(self, user_path(path))

    def _equivalents(self, problem: Problem) -> Iterator[Problem]:
        """The problem, and then the same with the other `fast_accum` if that makes the same kernels here."""
        yield problem
        honoured = self.target in TARGETS and TARGETS[self.target].hopper and _hopper_honours_fast_accum(problem)
        if not honoured and set(problem.compute_types) <= set(FP8):
            yield replace(problem, fast_accum=not problem.fast_accum)

    def _rated_answers(self, problem: Problem, target: Target) -> Iterator[Ranking]:
        """The tree's answers for the first equivalent problem that has any."""
        for equivalent in self._equivalents(problem):
            answers = self.root.answers(equivalent, target)
            if first := next(answers, None):
                return itertools.chain([first], answers)
        return iter(())

    def _answers(self, problem: Problem, target: Target) -> Iterator[Ranking]:
        answered, name = False, target.name if self.target == ANY_TARGET else self.target
        if (winner := self.winner(problem)) and not objection_to(layout := Layout(problem, winner.solution, target)):
            answered, used = True, granularities(layout)
            reason = f"measured {name} library: tuned for this exact problem"
            yield Answer((Candidate(winner.us or 0.0, 0, winner.solution, used),), reason)
        kind = "measured" if self.measured else "estimated"
        for answer in self._rated_answers(problem, target):
            answered = True
            yield answer.with_reason(f"{kind} {name} library: {answer.reason}")
        if answered and self.behind:
            yield from self.behind._runners_up(problem, target)

    def _runners_up(self, problem: Problem, target: Target) -> Iterator[Ranking]:
        if ranking := self.rank(problem, target):
            yield ranking
        elif self.behind:
            yield from self.behind._runners_up(problem, target)
