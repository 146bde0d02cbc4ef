"""Finding the words that are a step of several letters from a word, without trying every pair."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from solver.languages import Language
from solver.steps import step


class LongNeighbours:
    """Words filed under each start and ending: address under add-, addr-, -ess and -dress."""

    def __init__(self, words: Iterable[str], language: Language, least_kept: int = 3) -> None:
        self.plain, self.least_kept = language.plain, least_kept
        self.filed: dict[str, list[str]] = defaultdict(list)
        for word in words:
            for part in parts(self.plain(word), least_kept):
                self.filed[part].append(word)

    def of(self, word: str, slack: int = 1) -> set[str]:
        """The filed words that are a long step from this one.

        The letters taken away and added may outnumber the kept ones by `slack` at most.
        Steps of one letter are left to the usual graphs.
        """
        plain = self.plain(word)
        found = {
            other
            for part in parts(plain, self.least_kept)
            for other in self.filed.get(part, ())
            if len(word) + len(other) <= 3 * (len(part) - 1) + slack
        }
        return {w for w in found if (other := self.plain(w)) != plain and not step(plain, other)}


def parts(word: str, least: int) -> Iterator[str]:
    """A word's starts and endings.

    >>> [*parts("pear", 3)]
    ['pea-', '-ear', 'pear-', '-pear']
    """
    for kept in range(least, len(word) + 1):
        yield f"{word[:kept]}-"
        yield f"-{word[-kept:]}"
