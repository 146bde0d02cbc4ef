"""The groups of a built-in list under the classic rule, worked out ahead."""

from collections.abc import Sequence

from solver.lexicons import BuiltIn
from solver.once import once
from solver.search.bitsets import BitGroup
from solver.search.graphs import Neighbours, Ways
from solver.search.levels import shortest_levels
from solver.search.shared_graphs import change_graph

MAX_BIT_GROUP = 10_000  # Words. Bit sets grow with the square of a group: 20,000 take 10 MB.


class Groups:
    """A word's group is the word and every word that it has a ladder to."""

    def __init__(self, graph: Neighbours) -> None:
        self.graph = graph
        self.found: dict[str, tuple[str, ...]] = {}
        # Start from the word with most neighbours, so that well-linked words get the lowest bits.
        for word in sorted(graph, key=lambda word: (-len(graph[word]), word)):
            if word not in self.found:
                group = self.grown_from(word)
                self.found.update(dict.fromkeys(group, group))
        self.largest = max(self.found.values(), key=len, default=())
        self.bits = BitGroup(graph, self.largest) if len(self.largest) <= MAX_BIT_GROUP else None

    def of(self, word: str) -> Sequence[str]:
        return self.found.get(word) or (word,)

    def shortest_levels(self, start: str, end: str, blocked: frozenset[str]) -> list[Ways]:
        """Words in separate groups need no search, and the largest group has a quicker one."""
        if start != end:
            group = self.of(start)
            if group is not self.of(end):
                return []
            if self.bits and group is self.largest:
                return self.bits.shortest_levels(start, end, blocked)
        return shortest_levels(self.graph, start, end, blocked)

    def grown_from(self, word: str) -> tuple[str, ...]:
        group, seen = [word], {word}
        for member in group:
            fresh = [other for other in self.graph[member] if other not in seen]
            seen.update(fresh)
            group += fresh
        return tuple(group)


@once
def groups(words: BuiltIn, length: int) -> Groups:
    return Groups(change_graph(words, length))
