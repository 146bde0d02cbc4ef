"""Lexicons: the built-in word lists, and lists made from any words."""

import re
from collections.abc import Iterable, Iterator, Set
from heapq import merge
from itertools import groupby
from threading import Lock

from solver.bitsearch import BitGroup
from solver.datafiles import data_lines, data_text
from solver.graph import BucketGraph, Graph, NeighbourGraph, Ways
from solver.once import once
from solver.packed import PackedWords
from solver.search import shortest_levels
from solver.words import (
    MAX_LETTERS,
    counted,
    is_word,
    quoted,
    read_word,
    split_words,
    tidy,
    unaccented,
)

FILES = {"all": "enable.txt", "common": "common.txt", "easy": "easy.txt", "cvc": "cvc.txt"}
NO_WORDS: frozenset[str] = frozenset()


class Lexicon:
    """The words that may be rungs. Entries that are not one word of 1 to 10 letters are left out.

    >>> sorted(Lexicon(["Año", "ano", "x-ray"]))
    ['ano', 'año']
    """

    name = ""  # Only a built-in list has one.
    min_letters = 1

    def __init__(self, words: Iterable[str]) -> None:
        tidied = map(tidy, split_words(words) if isinstance(words, str) else words)
        kept = sorted((w for w in tidied if len(w) <= MAX_LETTERS and is_word(w)), key=len)
        self.by_length: dict[int, Set[str]] = {n: frozenset(same) for n, same in groupby(kept, len)}
        self._graphs: dict[int, Graph] = {}
        self._building = Lock()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.by_length.get(len(word), NO_WORDS)

    def __iter__(self) -> Iterator[str]:
        return merge(*map(in_order, self.by_length.values()))

    def __len__(self) -> int:
        return sum(map(len, self.by_length.values()))

    def of_length(self, length: int) -> Set[str]:
        return self.by_length.get(length, NO_WORDS)

    def spell(self, text: str) -> str:
        """The word in `text` as this lexicon would spell it, whatever its length."""
        return read_word(text)

    def read(self, text: str) -> str:
        """The word in `text`, fit to be the end of a ladder, or a ValueError that says why not."""
        if text in self.by_length.get(len(text), NO_WORDS):
            return text
        word = self.spell(text)
        if not self.min_letters <= len(word) <= MAX_LETTERS:
            raise ValueError(
                f"{quoted(word)} has {counted(len(word), 'letter')}. "
                f"Enter a word of {self.min_letters} to {MAX_LETTERS} letters."
            )
        return word

    def graph(self, length: int, plus: Set[str] = NO_WORDS) -> Graph:
        """The graph of one length, built once; or a passing one that has unlisted words too."""
        if plus:
            return BucketGraph(self.of_length(length) | plus)
        with self._building:
            if length not in self._graphs:
                self._graphs[length] = BucketGraph(self.of_length(length))
            return self._graphs[length]

    def search(
        self, start: str, end: str, plus: Set[str], blocked: Set[str]
    ) -> tuple[Graph, list[Ways]]:
        """The graph that answers this question, and the levels of its shortest ladders."""
        graph = self.graph(len(start), plus)
        return graph, shortest_levels(graph, start, end, blocked)


class Index:
    """What is worked out ahead for one length of a built-in list."""

    def __init__(self, words: Set[str]) -> None:
        self.graph = NeighbourGraph.of(words)
        self.groups: dict[str, tuple[str, ...]] = {}  # Islands are left out.
        neighbours = self.graph.neighbours
        # A group grows from its busiest word, which gives the busy middle the lowest bits.
        for word in sorted(neighbours, key=lambda word: (-len(neighbours[word]), word)):
            if word not in self.groups:
                group = self._group_from(word)
                self.groups.update(dict.fromkeys(group, group))
        self.largest = BitGroup(neighbours, max(self.groups.values(), key=len, default=()))

    def group(self, word: str) -> tuple[str, ...]:
        """The word and every word that it has a ladder to."""
        return self.groups.get(word) or (word,)

    def _group_from(self, word: str) -> tuple[str, ...]:
        group, seen = [word], {word}
        for member in group:
            fresh = [other for other in self.graph.neighbours[member] if other not in seen]
            seen.update(fresh)
            group += fresh
        return tuple(group)


class BuiltIn(Lexicon):
    """One of our English lists: spelled in a to z, and worth indexing since it is asked often."""

    min_letters = 2

    def __init__(self, name: str, text: str) -> None:
        """`text` has a word a line."""
        super().__init__(())
        self.name = name
        for length in range(self.min_letters, MAX_LETTERS + 1):
            words = re.findall(rf"^.{{{length}}}$", text, re.MULTILINE)
            self.by_length[length] = PackedWords(words) if length > 5 else frozenset(words)

    def spell(self, text: str) -> str:
        word = read_word(text)
        plain = word if word.isascii() else unaccented(word)
        if not (plain.isascii() and plain):
            raise ValueError(
                f"{quoted(word)} has letters outside a to z. "
                "Use English letters, or your own word list."
            )
        return plain

    @once
    def index(self, length: int) -> Index:
        return Index(self.of_length(length))

    def graph(self, length: int, plus: Set[str] = NO_WORDS) -> NeighbourGraph:
        graph = self.index(length).graph
        return graph.plus(plus) if plus else graph

    def search(
        self, start: str, end: str, plus: Set[str], blocked: Set[str]
    ) -> tuple[Graph, list[Ways]]:
        index = self.index(len(start))
        if not plus and start != end:
            group = index.group(start)
            if group is not index.group(end):
                return index.graph, []
            if group is index.largest.group:
                return index.graph, index.largest.shortest_levels(start, end, blocked)
        return super().search(start, end, plus, blocked)


def lexicon(name: str = "all") -> BuiltIn:
    """A built-in list: all (ENABLE), common, easy or cvc."""
    if name not in FILES:
        raise ValueError(f"There is no list {quoted(name)}. Choose all, common, easy or cvc.")
    return loaded(name)


@once
def loaded(name: str) -> BuiltIn:
    return BuiltIn(name, data_text(FILES[name]))


def larger_lists(words: Lexicon) -> list[BuiltIn]:
    """The built-in lists that hold this one, smallest first: common and all for easy."""
    names = list(FILES)
    return [lexicon(name) for name in names[: names.index(words.name or "all")][::-1]]


@once
def offensive(length: int) -> frozenset[str]:
    """The slurs, obscenities and sexual terms of one length."""
    return frozenset(word for word in data_lines("offensive.txt") if len(word) == length)


def is_offensive(word: str) -> bool:
    return len(word) <= MAX_LETTERS and word in offensive(len(word))


def is_rare(word: str) -> bool:
    return word not in lexicon("common")


def in_order(words: Set[str]) -> Iterable[str]:
    return words if isinstance(words, PackedWords) else sorted(words)
