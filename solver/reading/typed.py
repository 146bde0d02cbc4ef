"""Pairs and ladders as they were read, and the plain form in which they are shown."""

from dataclasses import dataclass
from itertools import pairwise

from solver.reading.lines import most
from solver.reading.report import Reading, Report
from solver.reading.rungs import Rung, is_near


@dataclass(frozen=True)
class TypedLadder:
    """A ladder as it was read. A pair is a ladder of its two ends."""

    line: int
    text: str  # As it was typed.
    rungs: tuple[Rung, ...]
    steps: int | None = None  # Asked of a pair.

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word, _ in self.rungs)

    @property
    def is_nonsense(self) -> bool:
        """Whether, as a ladder, most of its steps are not steps: the highest part top."""
        return most(not is_near(*step) for step in pairwise(self.words))

    def written(self, between: str = " ") -> str:
        """The plain form: "map [a drawing] mop top" for a ladder, "hand foot (7)" for a pair."""
        rungs = [f"{word} [{clue}]" if clue else word for word, clue in self.rungs]
        line = between.join(rungs if len(rungs) > 1 else [*rungs, ""]).strip()
        return line if self.steps is None else f"{line} ({self.steps})"


@dataclass(frozen=True)
class TypedLadders:
    ladders: tuple[TypedLadder, ...]
    plain: str  # A ladder a line. It reads back as itself.
    left_out: Report
    others: tuple[Reading, ...]  # The other reading, if it gives other words.
