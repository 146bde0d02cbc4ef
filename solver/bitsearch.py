"""The search of search.py on bit sets, for the largest group of a built-in list.

A set of words is one integer with a bit for each word, so a word's neighbours join a level in a
single `|`. A mask is as wide as its group, which is why only one group is kept this way.
"""

from collections.abc import Sequence, Set

from solver.graph import NeighbourGraph, Ways


class BitGroup:
    def __init__(self, graph: NeighbourGraph, words: Sequence[str]) -> None:
        """`words` come in breadth-first order, which keeps the early words' masks short."""
        self.words = words
        self.numbers = {word: number for number, word in enumerate(words)}
        self.masks = [self.mask(graph.neighbours[word]) for word in words]

    def mask(self, words: Sequence[str] | Set[str]) -> int:
        """The bit set of those of `words` that are in the group."""
        return sum(1 << self.numbers[word] for word in words if word in self.numbers)

    def around(self, level: int) -> int:
        """Every neighbour of the words in `level`."""
        masks, reached = self.masks, 0
        while level:
            number = level.bit_length() - 1
            level ^= 1 << number
            reached |= masks[number]
        return reached

    def shortest_levels(self, start: str, end: str, blocked: Set[str]) -> list[Ways]:
        """The words of every shortest ladder, level by level from `start`; [] if there is none."""
        near, far = [1 << self.numbers[start]], [1 << self.numbers[end]]
        growing, waiting = near, far
        seen, seen_waiting = near[0], far[0]
        if blocked:
            shut = self.mask(blocked)
            seen, seen_waiting = seen | shut, seen_waiting | shut
        size = size_waiting = 1
        meeting = near[0] & far[0]
        while not meeting:
            if size > size_waiting:
                growing, waiting = waiting, growing
                seen, seen_waiting, size, size_waiting = seen_waiting, seen, size_waiting, size
            reached = self.around(growing[-1]) | seen
            level, seen = reached ^ seen, reached
            if not level:
                return []
            growing.append(level)
            meeting, size = level & waiting[-1], level.bit_count()

        corridor = [*near[:-1], meeting]
        for level in reversed(far[:-1]):
            corridor.append(level & self.around(corridor[-1]))
        return self.count_ways(corridor, end)

    def count_ways(self, corridor: list[int], end: str) -> list[Ways]:
        """The words of each level that lead to the end, with their numbers of ways there."""
        words, numbers, masks = self.words, self.numbers, self.masks
        levels = [{end: 1}]
        for level in reversed(corridor[:-1]):
            sums: Ways = {}
            for word, count in levels[-1].items():
                touched = masks[numbers[word]] & level
                while touched:
                    number = touched.bit_length() - 1
                    touched ^= 1 << number
                    other = words[number]
                    sums[other] = sums.get(other, 0) + count
            levels.append(sums)
        return levels[::-1]
