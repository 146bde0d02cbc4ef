"""Making chains for a lesson: a beam search for the chain that costs least.

A chain pays for its words and steps (costs.py), and for too little of today's spelling.
The seed adds a little to each word, and so picks the chain.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from solver.phonics.chains import Chain
from solver.phonics.costs import JITTER, NEW_FOCUS, SEEN_STEP, SEEN_WORD, step_cost, word_cost
from solver.phonics.depth_first import MAX_TARGETS_VISITED, TargetSearch, longest_path
from solver.phonics.graph import Edge, SoundGraph, decodable
from solver.phonics.lessons import Lesson
from solver.steps import Kind
from solver.words import Ladder

USUAL_LENGTH = 10
FOCUS_SHARE = 0.4  # The least that has today's spelling, where the words exist.
FOCUS_AIM = 0.5
MIN_WIDTH = 6


class Beam(NamedTuple):
    width: int  # The partial chains that are kept at each step.
    same_end: int  # How many of them may end at one word, which could be a dead end.
    pace: float  # The share of the words so far that should have today's spelling.
    behind: int  # The cost of each focus word that a chain is short of that share.


BEAMS = (  # Each is tried only if those before it found too little of today's spelling.
    Beam(width=12, same_end=2, pace=FOCUS_AIM, behind=14),
    Beam(width=16, same_end=4, pace=1, behind=200),  # For a few focus words, close together.
    Beam(width=48, same_end=1, pace=1, behind=200),  # For focus words that are far apart.
)


class PartialChain(NamedTuple):
    cost: int = 0
    texts: Ladder = ()
    edges: tuple[Edge, ...] = ()
    focused: int = 0  # How many of its words have a spelling in focus.
    covered: frozenset[str] = frozenset()  # Which of those spellings.


# A way to extend a chain: its cost with the next word, that word, the chain and the step.
Option = tuple[int, str, PartialChain, Edge | None]


def new_chains(
    lesson: Lesson, length: int, seed: int, count: int = 1, unlike: Sequence[Ladder] = ()
) -> Iterator[Chain]:
    """`count` chains, always the same for a seed, of `length` words if we find so many.

    They differ from each other, and from the chains in `unlike`, as far as the words allow.
    """
    words, random = decodable(lesson), Random(seed)
    made = list(unlike)
    for _ in range(count):
        seen = Counter(text for texts in made for text in texts)
        costs = {
            text: word_cost(node, lesson) + SEEN_WORD * seen[text] + int(random.random() * JITTER)
            for text, node in words.items()
        }
        search = ChainSearch(words, costs, lesson.focus, length, made)
        made.append(search.best())
        yield Chain(tuple(words[text].word for text in made[-1]), lesson.accent)


class ChainSearch:
    """The search for one chain. `made` are the chains that it should differ from."""

    def __init__(
        self,
        words: SoundGraph,
        costs: Mapping[str, int],
        focus: frozenset[str],
        length: int,
        made: Sequence[Ladder],
    ) -> None:
        self.words, self.costs, self.length, self.made = words, costs, length, made
        # The words that have spellings in focus, each with those spellings.
        self.targets = {text: has for text, node in words.items() if (has := focus & node.needs)}
        both_ways = [*made, *(texts[::-1] for texts in made)]
        self.seen_steps = {step for texts in both_ways for step in pairwise(texts)}
        self.quota = min(ceil(FOCUS_SHARE * length), len(self.targets))

    def best(self) -> Ladder:
        """The best chain that we find, which is short only if we find no whole one."""
        found: list[Ladder] = []
        for beam in BEAMS:
            found += map(self.towards_focus, self.beam_search(beam))
            if any(self.focused(texts) == self.quota for texts in found):
                break
        else:
            # A beam misses chains where the words are few, as among by, my, me and she.
            found += self.through_focus(max(map(self.focused, found), default=0)) or [
                self.towards_focus(longest_path(self.words, self.length, self.targets, self.made))
            ]
        best = max(found, key=lambda each: (len(each), self.focused(each), each not in self.made))
        if len(best) < self.length:
            return longest_path(self.words, self.length, self.words, self.made)
        return best

    def through_focus(self, better_than: int) -> list[Ladder]:
        """Chains with more focus words than `better_than`, stopping at the first new one."""
        found: list[Ladder] = []
        if better_than < (wanted := min(self.quota, MAX_TARGETS_VISITED)):
            search = TargetSearch(self.words, self.costs, list(self.targets), self.length)
            for texts in map(self.towards_focus, search.through(wanted)):
                found.append(texts)
                if texts not in self.made:
                    break
        return found

    def towards_focus(self, texts: Ladder) -> Ladder:
        """The chain, reversed if need be to put most of today's spelling in its second half."""
        is_new, half = [text in self.targets for text in texts], len(texts) // 2
        return texts[::-1] if sum(is_new[:half]) > sum(is_new[-half:]) else texts

    def focused(self, texts: Ladder) -> int:
        """How many of these words have today's spelling. Those past the quota do not count."""
        return min(sum(text in self.targets for text in texts), self.quota)

    def beam_search(self, beam: Beam) -> list[Ladder]:
        """Whole chains, the best first."""
        # Where every word should have today's spelling, chains that start elsewhere waste the beam.
        firsts = self.targets if beam.pace == 1 and self.targets else self.costs
        partials = [PartialChain()]
        options: list[Option] = [(self.costs[text], text, partials[0], None) for text in firsts]
        # A long chain has a narrower beam, so that it takes little more time.
        width = max(beam.width * USUAL_LENGTH**2 // max(self.length, USUAL_LENGTH) ** 2, MIN_WIDTH)
        for size in range(1, self.length + 1):
            due = ceil(min(beam.pace * size, FOCUS_AIM * self.length))
            if size > 1:
                options = [option for partial in partials for option in self.options(partial)]
            ranks = [
                cost + beam.behind * max(due - partial.focused - (text in self.targets), 0)
                for cost, text, partial, _ in options
            ]
            in_order = (options[at] for at in sorted(range(len(ranks)), key=ranks.__getitem__))
            kept = islice(self.allowed(in_order, beam.same_end), width)
            partials = [self.extended(option) for option in kept]
        return [partial.texts for partial in partials]

    def options(self, partial: PartialChain) -> Iterator[Option]:
        """Each way to add a word. Steps of one sort cost the same, so each sort is priced once."""
        costs = self.costs
        step_costs: dict[tuple[Kind, str, bool], int] = {}
        last = partial.texts[-1]
        for edge in self.words[last].edges:
            if (text := edge.text) in costs:
                if (sort := (edge.kind, edge.place, edge.is_double)) not in step_costs:
                    step_costs[sort] = partial.cost + step_cost(edge, partial.edges)
                again = SEEN_STEP * ((last, text) in self.seen_steps)
                yield costs[text] + step_costs[sort] + again, text, partial, edge

    def allowed(self, options: Iterable[Option], same_end: int) -> Iterator[Option]:
        """The options that repeat no word, not even sea after see, and end in varied words."""
        ends: Counter[str] = Counter()
        for option in options:
            _, text, partial, _ = option
            sounds = self.words[text].sounds
            if ends[text] < same_end and all(self.words[t].sounds != sounds for t in partial.texts):
                ends[text] += 1
                yield option

    def extended(self, option: Option) -> PartialChain:
        cost, text, partial, edge = option
        has = self.targets.get(text, frozenset())
        return PartialChain(
            cost if has <= partial.covered else cost + NEW_FOCUS,
            (*partial.texts, text),
            (*partial.edges, edge) if edge else (),
            partial.focused + bool(has),
            partial.covered | has,
        )
