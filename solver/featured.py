"""Which of the shortest ladders to show a person: a clean one, and one in words they know."""

from collections.abc import Collection, Set
from dataclasses import dataclass

from solver.lexicons import lexicon, offensive
from solver.solution import Solution
from solver.words import Ladder


@dataclass(frozen=True, slots=True)
class Familiar:
    """A ladder that is easier to read than the featured one."""

    ladder: Ladder
    rare: int  # How many of its middle rungs are rare.
    longer: int  # Its cost in steps.


def unasked(found: Solution, typed: Collection[str] = ()) -> Set[str]:
    """The offensive words that this question's own words do not ask to see."""
    return offensive(len(found.start)).difference((found.start, found.end), found.extra, typed)


def cleaned(found: Solution) -> Solution:
    """The answer without unasked offensive words. It may be longer, or have no ladder."""
    hidden = unasked(found)
    if all(map(hidden.isdisjoint, found.levels)):
        return found
    return found.blocking(found.blocked | hidden)


def rare_rungs(found: Solution, ladder: Ladder) -> int:
    common = lexicon("common").of_length(len(found.start))
    return sum(word not in common and word not in found.extra for word in ladder[1:-1])


def familiar(found: Solution, featured: Ladder) -> Familiar | None:
    """The best ladder in common words; failing that the shortest with the fewest rare ones.
    None when the featured ladder has no rare rung."""
    if found.lexicon.name != "all" or not rare_rungs(found, featured):
        return None
    ladder = plainest(found.on(lexicon("common"))) or plainest(found)
    return Familiar(ladder, rare_rungs(found, ladder), len(ladder) - len(featured))


def plainest(found: Solution) -> Ladder:
    """The shortest ladder with the fewest rare words, then the most easy ones; () if none."""
    if not found.levels or not found.lexicon.name:
        return found.first()
    common, easy = (lexicon(name).of_length(len(found.start)) for name in ("common", "easy"))
    best: dict[str, tuple[int, int, Ladder]] = {found.end: (0, 0, (found.end,))}
    for level in reversed(found.levels[:-1]):
        onward, best = best, {}
        for word in level:
            rare, hard, rest = min(onward[other] for other in found.graph.among(word, onward))
            is_rare = word not in common and word not in found.extra
            best[word] = (rare + is_rare, hard + (word not in easy), (word, *rest))
    return best[found.start][2]
