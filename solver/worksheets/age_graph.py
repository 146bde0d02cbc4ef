"""The words that an age can use, and the ladders through them that suit it best."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import cycle, islice
from random import Random

from solver.languages import Language
from solver.lexicons import BuiltIn, is_base
from solver.search.graphs import Neighbours
from solver.search.levels import levels_from
from solver.search.solution import graph_of
from solver.steps import Moves
from solver.words import Ladder
from solver.worksheets.ages import AgeGroup, vocabulary
from solver.worksheets.long_neighbours import LongNeighbours
from solver.worksheets.used_words import UsedWords
from solver.worksheets.word_forms import roots

BEAM = 12
MAX_WALKS = 1_500
REGIONAL = re.compile(r"\((US|UK)\b")  # A clue to gray or grey. In half the world it is misspelt.

# What counts for and against an answer.
PITCHED = 3
NOT_A_BASE = -3
WRONG_LENGTH = -0.75  # For each letter too few or too many.
ON_THE_SHEET = -6


@dataclass(frozen=True, slots=True)
class AgeGraph:
    """The words that an age knows, with their neighbours among themselves."""

    language: Language
    group: AgeGroup
    neighbours: Neighbours
    pitched: frozenset[str]  # The bases that are good practice at the age.
    bases: frozenset[str]  # Neither inflections nor words such as "the".
    merit: dict[str, float]  # Of each word, as an answer.

    def is_easy(self, word: str) -> bool:
        """Whether a word is pitched at the age, or learned before it."""
        return word in self.pitched or self.language.age(word) < self.group.learned.stop

    def route(self, start: str, end: str, steps: range, used: UsedWords, chance: Random) -> Ladder:
        """A ladder between two words, with the best answers that a beam search finds; or ()."""
        levels = islice(levels_from(self.neighbours, end), steps[-1])
        distance = {word: far for far, level in enumerate(levels) for word in level}
        beam: list[tuple[float, Ladder]] = [(0, (start,))]
        found = []
        for left in reversed(range(1, steps[-1])):
            longer = {
                word: (merit + self.merit[word] + ON_THE_SHEET * (word in used.words), (*run, word))
                for merit, run in reversed(beam)  # So the best way to each word is the one kept.
                for word in self.neighbours[run[-1]]
                if 0 < distance.get(word, 0) <= left
                and (distance[word] > 1 or len(run) + 1 in steps)
                and (run[-1], word) not in used.runs
                and self.may_follow(run, word)
            }
            best = nlargest(BEAM, ((m + chance.random(), run) for m, run in longer.values()))
            found += [
                (m / (len(run) - 1), (*run, end)) for m, run in best if distance[run[-1]] == 1
            ]
            beam = [(merit, run) for merit, run in best if distance[run[-1]] > 1]
        ladders = (ladder for _, ladder in sorted(found, reverse=True))
        return next(filter(self.has_no_word_twice, ladders), ())

    def walks(
        self, answers: frozenset[str], length: int, steps: int, used: UsedWords, chance: Random
    ) -> Iterator[Ladder]:
        """Random ladders through `answers` that keep off what is `used`, and have no rung to skip.

        They start with `length` letters, or any if that is 0. Shortest ladders would be too alike:
        among easy three-letter words, every one of ten steps runs through aim, arm, are and ace.
        """
        finishes = frozenset(word for word in self.bases & answers if len(word) > 2)
        starts = sorted(word for word in finishes if length in (0, len(word)))
        for start in islice(cycle(chance.sample(starts, len(starts))), MAX_WALKS):
            ladder, passed = [start], {start}
            for words in (*[answers] * (steps - 1), finishes):
                last = ladder[-1]
                onward = [
                    word
                    for word in self.neighbours.among(last, words)
                    if word not in passed and (last, word) not in used.runs
                ]
                if not onward:
                    break
                passed |= self.neighbours.around([last])
                ladder.append(chance.choice([w for w in onward if w not in used.words] or onward))
            else:
                yield tuple(ladder)

    def may_follow(self, run: Ladder, word: str) -> bool:
        """Whether the word is new, and leaves no rung that could be skipped."""
        return word not in run and not any(word in self.neighbours[each] for each in run[:-1])

    def has_no_word_twice(self, ladder: Ladder) -> bool:
        """Whether no word is a form of another, as baked is of bake."""
        each = [roots(word, self.language) for word in ladder]
        return sum(map(len, each)) == len(frozenset().union(*each))


@lru_cache(maxsize=8)  # Each takes about a megabyte.
def age_graph(lexicon: BuiltIn, group: AgeGroup, moves: Moves, longest: int) -> AgeGraph:
    """The graph of the age's words of up to `longest` letters. The list has no rare words."""
    language = lexicon.language
    words = frozenset(word for word in vocabulary(lexicon, group) if len(word) <= longest)
    words -= {word for word in words if REGIONAL.search(language.clue(word))}
    bases = frozenset(word for word in words if is_base(word, language)) - grammar_words(language)
    graphs = {n: graph_of(lexicon, moves, "x" * n) for n in set(map(len, words))}
    near = {word: graphs[len(word)].among(word, words) for word in words}
    if group.takes_long_steps and moves.resize:
        long = LongNeighbours(bases, language)
        near |= {word: sorted({*near[word], *long.of(word)}) for word in bases}
    pitched = frozenset(word for word in bases if is_pitched(word, language, group))
    merit = {
        word: PITCHED * (word in pitched)
        + NOT_A_BASE * (word not in bases)
        + WRONG_LENGTH * abs(len(word) - group.best_length)
        for word in words
    }
    neighbours = Neighbours({word: tuple(others) for word, others in near.items()})
    return AgeGraph(language, group, neighbours, pitched, bases, merit)


def is_pitched(word: str, language: Language, group: AgeGroup) -> bool:
    """Whether a word is good practice at an age. One with a picture counts as known at 4."""
    age = min(language.age(word), 4) if word in language.pictures else language.age(word)
    return age in group.learned and len(word) in group.letters


def grammar_words(language: Language) -> set[str]:
    """Words such as "the" and "her": no noun, verb or adjective, and clued only by a gap."""
    rows = language.table("meanings/easy.tsv")
    others = {word for word, kind, _ in rows if kind == "other"}
    return {word for word in others - language.pictures.keys() if "___" in language.clue(word)}
