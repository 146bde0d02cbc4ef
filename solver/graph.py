"""Which words of one length are neighbours. No graph changes once it is built."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping
from string import ascii_lowercase
from typing import Protocol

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
        filed = defaultdict(list)
        for word in words:
            filed[word[:position] + word[position + 1 :]].append(word)
        yield from (bucket for bucket in filed.values() if len(bucket) > 1)


class NeighbourGraph:
    """Each word's neighbours, listed. For a to z, where a word has a few dozen at most."""

    def __init__(self, neighbours: Mapping[str, tuple[str, ...]]) -> None:
        self.neighbours = neighbours

    @classmethod
    def of(cls, words: Collection[str]) -> "NeighbourGraph":
        found: dict[str, list[str]] = {word: [] for word in sorted(words)}
        for bucket in buckets(words):
            for word in bucket:
                found[word] += (other for other in bucket if other is not word)
        return cls({word: tuple(sorted(others)) for word, others in found.items()})

    def plus(self, words: Collection[str]) -> "NeighbourGraph":
        """A copy that has these new words too."""
        neighbours = dict(self.neighbours)
        for word in words:
            spellings = (
                word[:position] + letter + word[position + 1 :]
                for position in range(len(word))
                for letter in ascii_lowercase
            )
            neighbours[word] = tuple(sorted(filter(neighbours.__contains__, spellings)))
            for other in neighbours[word]:
                neighbours[other] = tuple(sorted((*neighbours[other], word)))
        return NeighbourGraph(neighbours)

    def around(self, words: Collection[str]) -> set[str]:
        return set().union(*map(self.neighbours.__getitem__, words))

    def among(self, word: str, words: Container[str]) -> list[str]:
        return [other for other in self.neighbours[word] if other in words]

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
