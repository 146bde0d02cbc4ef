"""Fresh puzzles of a given word length and number of steps."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import partial, reduce
from itertools import islice
from operator import or_
from random import Random

from solver.languages import Language, Size
from solver.lexicons import BuiltIn, is_base, is_rare, list_of
from solver.once import once
from solver.search.graphs import Neighbours
from solver.search.levels import levels_from
from solver.search.plainest import plainest
from solver.search.shared_graphs import change_graph
from solver.search.solution import graph_of, search
from solver.steps import Moves, edits, letters_apart, moves_of
from solver.words import Ladder

LENGTHS = range(3, 7)
STEPS = range(2, 11)
MAX_STARTS = 400  # Bounds the work when few starts, or none, have a ladder.
ENDS_TRIED = 8

Starts = tuple[list[str], list[str]]  # First those with an end that differs in every letter.


@dataclass(frozen=True, slots=True)
class Candidates:
    """The puzzles that one length of one list can give."""

    words: BuiltIn
    length: int
    ends: frozenset[str]
    starts: dict[int, Starts]  # By steps: the ends that have another end just that far away.

    def ladders(self, steps: int, chance: Random) -> Iterator[Ladder]:
        """Shortest ladders of `steps` steps, in random order, no two between the same ends."""
        starts = (word for some in self.starts[steps] for word in chance.sample(some, len(some)))
        graph = change_graph(self.words, self.length)
        blocked, plain = self.words.offensive, self.words.plain
        pairs: set[frozenset[str]] = set()
        for start in starts:
            level = next(islice(levels_from(graph, start, blocked), steps, None))
            ends = [end for end in sorted(level & self.ends) if {start, end} not in pairs]
            if ends:
                chance.shuffle(ends)
                end = max(ends, key=lambda word: letters_apart(plain(start), plain(word)))
                pairs.add(frozenset((start, end)))
                yield plainest(search(start, end, self.words, blocked=blocked))


def ladders_among(
    words: BuiltIn, moves: Moves, length: int, steps: int, chance: Random
) -> Iterator[Ladder]:
    """Ladders of `steps` steps from a word of `length` letters, in random order and lazily.

    Each is a shortest one in `words`, and makes one of the `moves` if there are any.
    No two have the same ends. Nothing is kept between calls.
    """
    graph = graph_of(words, moves, "x" * length)
    blocked, plain = words.offensive, words.plain
    is_end = partial(is_good_end, language=words.language)
    starts = sorted(word for word in words.of_length(length) if word not in blocked)
    chance.shuffle(starts)
    pairs: set[frozenset[str]] = set()
    for start in islice(filter(is_end, starts), MAX_STARTS):
        level = next(islice(levels_from(graph, start, blocked), steps, None), set())
        ends = [end for end in sorted(level) if {start, end} not in pairs]
        chance.shuffle(ends)
        tried = islice(filter(is_end, ends), ENDS_TRIED)
        unlike = sorted(tried, key=lambda end: edits(plain(start), plain(end)))
        found = (
            plainest(search(start, end, words, moves, blocked=blocked)) for end in unlike[::-1]
        )
        with_moves = (each for each in found if any(moves_of([*map(plain, each)])) == any(moves))
        if ladder := next(with_moves, ()):
            pairs.add(frozenset((start, ladder[-1])))
            yield ladder


@once
def candidates(words: BuiltIn, length: int) -> Candidates:
    neighbours, language = change_graph(words, length), words.language
    familiar = list_of(language, Size.COMMON) if words.has_rare_words else words
    clean = familiar.of_length(length) - words.offensive
    ends = sorted(word for word in clean if neighbours[word] and is_base(word, language))
    with_letter: dict[tuple[int, str], int] = defaultdict(int)
    for number, word in enumerate(ends):
        for place in enumerate(words.plain(word)):
            with_letter[place] |= 1 << number
    starts: dict[int, Starts] = {}
    for steps, word, far_ends in ends_by_distance(ends, neighbours, words.offensive):
        alike = reduce(or_, map(with_letter.__getitem__, enumerate(words.plain(word))))
        fresh, others = starts.setdefault(steps, ([], []))
        (fresh if far_ends & ~alike else others).append(word)
    return Candidates(words, length, frozenset(ends), starts)


def ends_by_distance(
    ends: list[str], neighbours: Neighbours, blocked: Set[str]
) -> Iterator[tuple[int, str, int]]:
    """Steps, an end, and a bit for each end that is just that far from it.

    This searches from every end at once: each word holds a bit for each end that has reached it.
    """
    reached = dict.fromkeys(neighbours, 0) | {word: 1 << n for n, word in enumerate(ends)}
    usable = neighbours.keys() - blocked
    for steps in range(1, STEPS.stop):
        before = reached.copy()
        for word in usable:
            bits = reduce(or_, map(before.__getitem__, neighbours[word]), before[word])
            if bits != before[word]:
                reached[word] = bits
        if steps in STEPS:
            yield from ((steps, w, reached[w] ^ before[w]) for w in ends if reached[w] != before[w])


def is_good_end(word: str, language: Language) -> bool:
    return len(word) >= LENGTHS[0] and not is_rare(word, language) and is_base(word, language)
