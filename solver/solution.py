"""The shortest ladders between two words."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field

from solver import lexicons
from solver.graph import Graph, Ways
from solver.lexicons import NO_WORDS, BuiltIn, Lexicon, offensive
from solver.search import levels_from
from solver.words import Ladder, check_same_length, split_words


@dataclass(frozen=True, slots=True)
class Solution:
    """Every shortest ladder from `start` to `end`, held as levels and listed only on demand."""

    start: str
    end: str
    lexicon: Lexicon = field(repr=False)
    extra: Set[str] = field(repr=False)
    blocked: Set[str] = field(repr=False)
    graph: Graph = field(repr=False)
    levels: list[Ways] = field(repr=False)

    @property
    def steps(self) -> int | None:
        """The fewest letter changes, or None if there is no ladder."""
        return len(self.levels) - 1 if self.levels else None

    @property
    def count(self) -> int:
        """How many shortest ladders there are."""
        return self.levels[0][self.start] if self.levels else 0

    @property
    def unlisted(self) -> list[str]:
        """The ends that are neither in the lexicon nor extra words."""
        ends = dict.fromkeys((self.start, self.end))
        return [word for word in ends if word not in self.lexicon and word not in self.extra]

    @property
    def reachable(self) -> int | None:
        """How many other words the start reaches, or None if there is a ladder."""
        return None if self.levels else len(self.group(self.start)) - 1

    def group(self, word: str) -> Set[str] | tuple[str, ...]:
        """`word` and all that it reaches without a blocked word."""
        words = self.lexicon
        if isinstance(words, BuiltIn) and not self.blocked and self.graph is words.graph(len(word)):
            return words.index(len(word)).group(word)
        return set().union(*levels_from(self.graph, word, self.blocked))

    def ladders(self, offset: int = 0) -> Iterator[Ladder]:
        """The shortest ladders in alphabetical order, from the one at `offset`."""
        if offset < 0:
            raise ValueError(f"The offset is {offset}. It must be 0 or more.")
        if offset >= self.count:
            return
        ladder = [self.start]
        untried: list[Iterator[str]] = []  # For each rung, the later words that could stand there.
        while True:
            for level in self.levels[len(ladder) :]:
                choices = iter(self.graph.among(ladder[-1], level))
                for word in choices:
                    if offset < level[word]:
                        break
                    offset -= level[word]
                ladder.append(word)
                untried.append(choices)
            yield tuple(ladder)
            while untried and not (word := next(untried[-1], "")):
                untried.pop()
            if not untried:
                return
            ladder[len(untried) :] = [word]

    def first(self) -> Ladder:
        """The alphabetically first shortest ladder; () if there is none."""
        return next(self.ladders(), ())

    def blocking(self, blocked: Set[str]) -> "Solution":
        """The answer to the same question with these words blocked instead."""
        return search(self.start, self.end, self.lexicon, self.extra, blocked)

    def on(self, lexicon: Lexicon) -> "Solution":
        """The answer to the same question on another lexicon."""
        return search(self.start, self.end, lexicon, self.extra, self.blocked)


def solve(
    start: str,
    end: str,
    avoid: Iterable[str] = (),
    extra: Iterable[str] = (),
    clean: bool = False,
    lexicon: Lexicon | None = None,
) -> Solution:
    """The shortest ladders between two words as someone typed them, on ENABLE unless told.

    >>> found = solve("head", "tail", avoid=["heil"])
    >>> found.steps, found.count
    (5, 17)
    """
    words = lexicons.lexicon() if lexicon is None else lexicon
    start, end = words.read(start), words.read(end)
    check_same_length(start, end)
    blocked = read_all(avoid, words, len(start))
    if clean or words.name not in ("", "all"):
        blocked |= offensive(len(start))
    return search(start, end, words, read_all(extra, words, len(start)), blocked)


def search(
    start: str, end: str, lexicon: Lexicon, extra: Set[str] = NO_WORDS, blocked: Set[str] = NO_WORDS
) -> Solution:
    """`solve` for words that are already read. An end is never blocked."""
    if start in blocked or end in blocked:
        blocked = blocked - {start, end}
    unlisted = {start, end, *extra} - lexicon.of_length(len(start))
    return Solution(
        start, end, lexicon, extra, blocked, *lexicon.search(start, end, unlisted, blocked)
    )


def read_all(texts: Iterable[str], lexicon: Lexicon, length: int) -> frozenset[str]:
    """The words of one length among `texts`."""
    if not texts:
        return NO_WORDS
    return frozenset(w for w in map(lexicon.spell, split_words(texts)) if len(w) == length)


def word_ladder(start: str, end: str, words: Iterable[str] | None = None) -> list[str]:
    """The alphabetically first shortest ladder, on `words` or ENABLE; [] if there is none."""
    return list(solve(start, end, lexicon=None if words is None else as_lexicon(words)).first())


def ladder_length(begin: str, end: str, words: Iterable[str]) -> int:
    """The words in a shortest ladder. As in the interview problem, 0 if none or `end` is unlisted.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    found = solve(begin, end, lexicon=as_lexicon(words))
    return 0 if found.end in found.unlisted else len(found.levels)


def as_lexicon(words: Iterable[str]) -> Lexicon:
    return words if isinstance(words, Lexicon) else Lexicon(words)
