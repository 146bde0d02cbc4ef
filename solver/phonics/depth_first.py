"""Depth-first searches, for lessons whose words are too few or too far apart for a beam search."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from solver.phonics.graph import SoundGraph
from solver.search.graphs import Neighbours
from solver.search.levels import distances
from solver.words import Ladder

# Limits on work, not on time, so that a link always gives one answer.
MAX_PATHS = 800
MAX_TARGETS = 8  # A target is a word with today's spelling.
MAX_TARGETS_VISITED = 4
MAX_PATHS_PER_TARGET = 40


def longest_path(
    graph: SoundGraph, enough: int, firsts: Iterable[str], made: Container[Ladder] = ()
) -> Ladder:
    """The longest chain that we find from any of `firsts`, stopping at a new one of `enough`."""
    best: Ladder = ()
    starts = [text for text in firsts if next_words(graph, (text,))]
    for start in starts:
        for path in islice(paths(graph, (start,), enough), max(MAX_PATHS // len(starts), enough)):
            if len(path) == enough and path not in made and path[::-1] not in made:
                return path
            best = max(best, path, key=len)
    return best


def paths(graph: SoundGraph, path: Ladder, most: int) -> Iterator[Ladder]:
    """Every chain that starts with `path`. Words with the fewest neighbours are tried first."""
    yield path
    if len(path) < most:
        longer = [(*path, text) for text in next_words(graph, path)]
        for each in sorted(longer, key=lambda each: len(next_words(graph, each))):
            yield from paths(graph, each, most)


def next_words(graph: SoundGraph, path: Ladder) -> list[str]:
    """The last word's neighbours, less those that sound like a word already used."""
    used = {graph[text].sounds for text in path}
    edges = graph[path[-1]].edges
    return [to.text for to in edges if to.text in graph and graph[to.text].sounds not in used]


class TargetSearch:
    """A search for chains through words that lie far apart: whack, when, which and whiz."""

    def __init__(
        self, graph: SoundGraph, costs: Mapping[str, int], targets: Sequence[str], length: int
    ) -> None:
        self.graph, self.costs, self.length = graph, costs, length
        near = Neighbours((text, tuple(next_words(graph, (text,)))) for text in graph)
        targets = sorted(filter(near.get, targets), key=costs.__getitem__)[:MAX_TARGETS]
        self.distances = {each: distances(near, each, frozenset(), length - 1) for each in targets}
        self.steps_needed = cache(self.fewest_steps)

    def through(self, wanted: int) -> Iterator[Ladder]:
        """Whole chains that have this many of the targets, or more."""
        for target in self.distances:
            found = self.paths((target,), frozenset(self.distances) - {target}, wanted - 1)
            tried = islice(found, MAX_PATHS_PER_TARGET)
            yield from (path for path in tried if len(path) == self.length)

    def paths(self, path: Ladder, unused: frozenset[str], due: int) -> Iterator[Ladder]:
        """Every chain that starts with `path` and has room for `due` more targets."""
        if len(path) + self.steps_needed(path[-1], unused, due) > self.length:
            return
        yield path
        if len(path) < self.length:
            for text in sorted(next_words(self.graph, path), key=self.costs.__getitem__):
                yield from self.paths((*path, text), unused - {text}, due - (text in unused))

    def fewest_steps(self, text: str, unused: frozenset[str], due: int) -> int:
        """The steps from a word through `due` of these targets, if words could be used twice."""
        if due <= 0:
            return 0
        ways = (
            self.distances[target][text] + self.steps_needed(target, unused - {target}, due - 1)
            for target in unused
            if text in self.distances[target]
        )
        return min(ways, default=self.length)
