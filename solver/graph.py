"""Which words of one length are neighbours. No graph changes once it is built."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Set
from itertools import chain
from typing import Protocol

from solver.packed import PackedWords

Ways = dict[str, int]  # Each word of a level, with its number of shortest ways to the end.


class Graph(Protocol):
    def around(self, words: Collection[str]) -> set[str]:
        """Every neighbour of these words, perhaps with the words themselves."""

    def among(self, word: str, words: Container[str]) -> list[str]:
        """The neighbours of `word` that are among `words`, alphabetically."""

    def spread(self, ways: Ways, level: Container[str]) -> Ways:
        """The words of `level` that touch `ways`, each with the sum of the ways it touches."""


def buckets(words: Collection[str]) -> Iterator[list[str]]:
    """The words that share each wildcard key: cold is filed under ?old, c?ld, co?d and col?."""
    for position in range(len(next(iter(words), ""))):
        firsts: dict[str, str] = {}  # Most keys have one word, and need no bucket.
        filed: dict[str, list[str]] = {}
        for word in words:
            first = firsts.setdefault(word[:position] + word[position + 1 :], word)
            if first is not word:
                filed.setdefault(first, [first]).append(word)
        yield from filed.values()


class Neighbours(dict[str, tuple[str, ...]]):
    """Each word's neighbours, alphabetically. Most long words are islands, and take no room."""

    def __missing__(self, island: str) -> tuple[str, ...]:
        return ()

    def join(self, bucket: Collection[str]) -> None:
        """Make these words neighbours of each other."""
        for word in bucket:
            self[word] = tuple(sorted({*self[word], *bucket} - {word}))


class NeighbourGraph:
    """Each word's neighbours, listed. For a to z, where a word has a few dozen at most."""

    def __init__(self, words: PackedWords, neighbours: Neighbours) -> None:
        self.words, self.neighbours = words, neighbours

    @classmethod
    def of(cls, words: Set[str]) -> "NeighbourGraph":
        neighbours = Neighbours()
        for bucket in buckets(list(words)):
            neighbours.join(bucket)
        return cls(words if isinstance(words, PackedWords) else PackedWords(words), neighbours)

    def plus(self, words: Set[str]) -> "NeighbourGraph":
        """A copy that has these new words too."""
        neighbours = Neighbours(self.neighbours)
        pairs = ((word, other) for word in words for other in self.words.near(word))
        for bucket in chain(pairs, buckets(words)):
            neighbours.join(bucket)
        return NeighbourGraph(self.words, neighbours)

    def around(self, words: Collection[str]) -> set[str]:
        return set().union(*map(self.neighbours.__getitem__, words))

    def among(self, word: str, words: Container[str]) -> list[str]:
        return [*filter(words.__contains__, self.neighbours[word])]

    def spread(self, ways: Ways, level: Container[str]) -> Ways:
        sums: Ways = {}
        for word, count in ways.items():
            for other in self.neighbours[word]:
                if other in level:
                    sums[other] = sums.get(other, 0) + count
        return sums


class BucketGraph:
    """Each word's buckets. For any list: 20,000 one-letter words are 200 million pairs of
    neighbours, but one bucket, and every method opens a bucket once."""

    def __init__(self, words: Collection[str]) -> None:
        self.buckets = list(buckets(words))
        self.filed: dict[str, list[int]] = {word: [] for word in words}
        for number, bucket in enumerate(self.buckets):
            for word in bucket:
                self.filed[word].append(number)

    def around(self, words: Collection[str]) -> set[str]:
        numbers: set[int] = set().union(*map(self.filed.__getitem__, words))
        return set().union(*map(self.buckets.__getitem__, numbers))

    def among(self, word: str, words: Container[str]) -> list[str]:
        return sorted(other for other in self.around([word]) if other in words and other != word)

    def spread(self, ways: Ways, level: Container[str]) -> Ways:
        totals: dict[int, int] = defaultdict(int)
        for word, count in ways.items():
            for number in self.filed[word]:
                totals[number] += count
        sums: Ways = {}
        for number, total in totals.items():
            for other in self.buckets[number]:
                if other in level:
                    sums[other] = sums.get(other, 0) + total
        return sums
