"""Fresh puzzles of a given word length and number of steps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice
from operator import or_
from random import Random

from solver.featured import plainest
from solver.lexicons import BuiltIn, lexicon, offensive
from solver.meanings import clue, meanings
from solver.search import levels_from
from solver.solution import search
from solver.words import Ladder, changes

LENGTHS = range(3, 7)
STEPS = range(2, 11)
SUFFIXES = ("s", "es", "d", "ed", "ing", "r", "er", "st", "est", "ies", "ied", "ier")


@dataclass(frozen=True, slots=True)
class Stock:
    """The puzzles that one length of one list can give."""

    words: BuiltIn
    length: int
    blocked: frozenset[str]
    ends: frozenset[str]
    starts: dict[int, list[str]]  # By steps: the ends that have another end just that far away.
    fresh: dict[int, set[str]]  # Those whose far end can share no letter in place.

    def ladders(self, steps: int, chance: Random) -> Iterator[Ladder]:
        """Shortest ladders of `steps` steps, in random order, no two between the same ends."""
        starts = chance.sample(self.starts[steps], len(self.starts[steps]))
        starts.sort(key=lambda word: word not in self.fresh[steps])
        graph = self.words.graph(self.length)
        pairs: set[frozenset[str]] = set()
        for start in starts:
            level = next(islice(levels_from(graph, start, self.blocked), steps, None))
            ends = [end for end in sorted(level & self.ends) if {start, end} not in pairs]
            if ends:
                chance.shuffle(ends)
                end = max(ends, key=lambda word: changes(start, word))
                pairs.add(frozenset((start, end)))
                yield plainest(search(start, end, self.words, blocked=self.blocked))


def new_ladders(
    count: int, length: int, steps: int, name: str, chance: Random, clued: bool = False
) -> list[Ladder]:
    """`count` puzzles with their answers, or a ValueError that says what is possible.

    Ladders come first that give nothing away: no answer is in another ladder, or in any clue.
    """
    supply = stock(name, length, clued)
    which = f"{length}-letter words{' that have clues' if clued else ''} in the {name} list"
    if not supply.starts:
        lengths = [str(other) for other in LENGTHS if stock(name, other, clued).starts]
        raise ValueError(f"There are no puzzles of {which}. Choose {either(lengths)} letters.")
    if steps not in supply.starts:
        low, high = min(supply.starts), max(supply.starts)
        raise ValueError(f"Puzzles of {which} take {low} to {high} steps. Choose one of those.")
    apart: list[Ladder] = []
    overlapping: list[Ladder] = []
    for ladder in islice(supply.ladders(steps, chance), count * 10):
        (apart if is_discreet([*apart, ladder], clued) else overlapping).append(ladder)
        if len(apart) == count:
            break
    if (found := len(apart) + len(overlapping)) < count:
        raise ValueError(
            f"We found only {found} of {steps} steps among {which}. "
            "Ask for fewer ladders or fewer steps, or choose a larger list."
        )
    return (apart + overlapping)[:count]


def is_discreet(ladders: list[Ladder], clued: bool) -> bool:
    words = [word for ladder in ladders for word in ladder]
    if len(set(words)) < len(words):
        return False
    answers = {word for ladder in ladders for word in ladder[1:-1]} if clued else set()
    return answers.isdisjoint(re.findall("[a-z]+", " ".join(map(clue, answers)).lower()))


@cache
def stock(name: str, length: int, clued: bool = False) -> Stock:
    """Search from every end at once: each word holds a bit for each end that has reached it."""
    words = lexicon(name)
    blocked = offensive(length) | (unclued(words, length) if clued else frozenset())
    familiar = lexicon("common") if name == "all" else words
    ends = sorted(filter(is_base, familiar.of_length(length) - blocked))
    bits = {word: 1 << number for number, word in enumerate(ends)}
    with_letter: dict[tuple[int, str], int] = {}
    for word, bit in bits.items():
        for place in enumerate(word):
            with_letter[place] = with_letter.get(place, 0) | bit
    alike = {word: reduce(or_, map(with_letter.__getitem__, enumerate(word))) for word in ends}

    neighbours = words.graph(length).neighbours
    reached = {word: bits.get(word, 0) for word in neighbours}
    starts, fresh = {}, {}
    for steps in range(1, STEPS.stop):
        before = reached
        reached = {
            word: 0 if word in blocked else reduce(or_, map(before.__getitem__, near), before[word])
            for word, near in neighbours.items()
        }
        just_met = {word: met for word in ends if (met := reached[word] ^ before[word])}
        if steps in STEPS and just_met:
            starts[steps] = list(just_met)
            fresh[steps] = {word for word, met in just_met.items() if met & ~alike[word]}
    return Stock(words, length, blocked, frozenset(ends), starts, fresh)


def unclued(words: BuiltIn, length: int) -> frozenset[str]:
    return words.of_length(length).difference(meanings())


def is_base(word: str) -> bool:
    """Whether a word is no inflection: by its meaning if it has one, or else by its ending."""
    if meaning := meanings().get(word):
        return not meaning.base
    stems = (word.removesuffix(suffix) for suffix in SUFFIXES if word.endswith(suffix))
    forms = (form for stem in stems for form in (stem, stem + "e", stem + "y", stem[:-1]))
    return not any(form in lexicon("common") for form in forms if form != word)


def either(choices: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))
