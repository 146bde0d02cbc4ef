"""The search of levels.py on bit sets, for the largest group of a built-in list.

A set of words is one integer with a bit for each word, so a word's neighbours join a level in a
single `|`. Words are numbered breadth first, so a word's neighbours have numbers near its own, and
the masks of a block of words can all drop the same trailing zeros: half the room, and quicker.
"""

from collections.abc import Iterable, Sequence, Set

from solver.search.graphs import Neighbours, Ways

BLOCK = 512  # Words.
BITS = [1 << bit for bit in range(BLOCK)]

Block = tuple[int, int, list[int]]  # Its first word's number, the zeros dropped, and the masks.


class BitGroup:
    def __init__(self, neighbours: Neighbours, group: Sequence[str]) -> None:
        self.neighbours = neighbours
        self.words = [word for word in group if can_be_passed(word, neighbours)]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.blocks: list[Block] = []
        for first in range(0, len(self.words), BLOCK):
            block = self.words[first : first + BLOCK]
            shift = min(self.numbers.get(other, first) for w in block for other in neighbours[w])
            self.blocks.append((first, shift, [self.mask(neighbours[w]) >> shift for w in block]))
        self.everything = (1 << len(self.words)) - 1

    def mask(self, words: Iterable[str]) -> int:
        """The bit set of those of `words` that have a bit."""
        return sum(1 << self.numbers[word] for word in self.numbers.keys() & words)

    def beside(self, word: str) -> int:
        """The neighbours of one word."""
        if (number := self.numbers.get(word)) is None:
            return self.mask(self.neighbours[word])
        first, shift, masks = self.blocks[number // BLOCK]
        return masks[number - first] << shift

    def around(self, level: int) -> int:
        """Every neighbour of the words in `level`."""
        reached = 0
        while level:
            first, shift, masks = self.blocks[(level.bit_length() - 1) // BLOCK]
            part, near = level >> first, 0
            level ^= part << first
            while part:
                bit = part.bit_length() - 1
                part ^= BITS[bit]
                near |= masks[bit]
            reached |= near << shift
        return reached

    def shortest_levels(self, start: str, end: str, blocked: Set[str]) -> list[Ways]:
        """The words of every shortest ladder, level by level from `start`; [] if there is none."""
        if end in self.neighbours[start]:
            return [{start: 1}, {end: 1}]
        usable = self.everything ^ self.mask(blocked) if blocked else self.everything
        growing, waiting = near, far = [self.beside(start) & usable], [self.beside(end) & usable]
        unseen, unseen_waiting = usable ^ near[0], usable ^ far[0]
        size, size_waiting = near[0].bit_count(), far[0].bit_count()
        meeting = near[0] & far[0]
        while not meeting:
            if size > size_waiting:
                growing, waiting, size, size_waiting = waiting, growing, size_waiting, size
                unseen, unseen_waiting = unseen_waiting, unseen
            if not (level := self.around(growing[-1]) & unseen):
                return []
            unseen ^= level
            growing.append(level)
            meeting, size = level & waiting[-1], level.bit_count()

        corridor = [*near[:-1], meeting]
        for level in reversed(far[:-1]):
            corridor.append(level & self.around(corridor[-1]))
        return self.count_ways(start, corridor, end)

    def count_ways(self, start: str, corridor: list[int], end: str) -> list[Ways]:
        """The words of each level that lead to the end, with their numbers of ways there."""
        words, numbers, blocks = self.words, self.numbers, self.blocks
        levels = [{end: 1}]
        for level in reversed(corridor):
            sums: Ways = {}
            for word, count in levels[-1].items():
                if word is end:
                    shift, touched = 0, level
                else:
                    number = numbers[word]
                    first, shift, masks = blocks[number // BLOCK]
                    touched = level >> shift & masks[number - first]
                while touched:
                    bit = touched.bit_length() - 1
                    touched ^= 1 << bit
                    other = words[shift + bit]
                    sums[other] = sums.get(other, 0) + count
            levels.append(sums)
        levels.append({start: sum(levels[-1].values())})
        return levels[::-1]


def can_be_passed(word: str, neighbours: Neighbours) -> bool:
    """Whether a word can be a middle rung of a shortest ladder. Not zinc:
    its neighbours, zing and zins, are one step from each other."""
    first, *others = neighbours[word]
    return not set(neighbours[first]).issuperset(others)
