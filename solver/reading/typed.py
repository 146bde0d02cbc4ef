"""Pairs and ladders as they were read, and the plain form in which they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solver.reading.lines import most
from solver.reading.report import Reading, Report, SkipReason
from solver.reading.rungs import is_ladder, is_near


@dataclass(frozen=True)
class TypedLadder:
    line: int
    text: str  # As it was typed.
    rungs: tuple[tuple[str, str], ...]  # Each word, even if it is c4t, and its clue or "".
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
    others: tuple[Reading, ...]


def joined_down(ladders: Sequence[TypedLadder], left_out: Report | None) -> list[TypedLadder]:
    """Lines of one word, one under another, are one ladder. A title goes to `left_out`, if any."""
    ladders = [ladder for ladder in ladders if ladder.words]
    gap = 2 if all(below.line - above.line == 2 for above, below in pairwise(ladders)) else 1
    runs, found = [[ladder] for ladder in ladders[:1]], []
    for above, below in pairwise(ladders):
        is_unfinished = len(runs[-1]) < 3 and is_near(above.words[0], below.words[0])
        is_next = below.line - above.line == gap or is_unfinished
        if is_next and len(above.words) == len(below.words) == 1:
            runs[-1].append(below)
        else:
            runs.append([below])
    for parts in runs:
        words = [part.words[0] for part in parts]
        is_stranger = words[3:] and len(words[0]) != len(words[1]) and not is_ladder(words[:2])
        if left_out and is_stranger and is_ladder(words[1:]) and not parts[0].rungs[0][1]:
            left_out.add(parts[0].line, parts.pop(0).text, SkipReason.HEADING)
        text = " ".join(part.text for part in parts)
        rungs = tuple(rung for part in parts for rung in part.rungs)
        found.append(TypedLadder(parts[0].line, text, rungs, parts[0].steps))
    return found
