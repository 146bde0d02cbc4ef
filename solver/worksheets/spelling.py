"""Ladders that practise a spelling list: pupils write its words, and easy ones join them."""

from collections.abc import Iterator, Sequence, Set
from enum import StrEnum
from functools import cache, partial
from heapq import nlargest, nsmallest
from itertools import pairwise, product, starmap
from random import Random

from solver.languages import Language
from solver.lexicons import is_base
from solver.words import Ladder
from solver.worksheets.recipe import Recipe, ends
from solver.worksheets.sheet import MAX_LADDERS
from solver.worksheets.spelling_words import Near, SpellingWords
from solver.worksheets.used_words import UsedWords

USUAL_STEPS = 5
LONG_LIST = 45  # Words. To fit more on a sheet, its ladders are longer.
LONG_LIST_STEPS = 11
MIN_FOR_LONG_STEPS = 5  # Letters. A shorter word takes them only if it has no other ladder.
BEAM = 6
RUNS_TRIED = 16
ENDS_TRIED = 3

# What counts for and against a ladder.
LIST_ANSWER = 8
OPEN_END = 3  # For a partial ladder whose end is a step from another list word.
OTHER_ANSWER = -3
ONE_BLANK = -4
LIST_WORD_PRINTED = -10
HARD_WORD_PRINTED = -7
GIVEAWAY = -9  # An end or a clue that has a word of the list inside it.
FAR_LETTER = -0.5  # For each letter past the first that a step takes away or adds.
FLAW = -1  # An end that is an inflection or is on the sheet already; ends a step apart.


class Unplaced(StrEnum):
    """Why a word is in no ladder. Links keep these values."""

    FULL = "full"  # The sheet has no room for another ladder.
    ISLAND = "island"  # No everyday word is a step from it.
    ISLAND_IN_LIST = "island-in-list"  # A foreign word with no neighbour in its list.
    DEAD_END = "dead-end"
    NEEDS_RESIZE = "needs-resize"  # Adding and removing letters would give it more neighbours.


class SpellingLadders:
    """Ladders for the words of one list, each unlike those `beside` it and those before it."""

    def __init__(
        self,
        words: Sequence[str],
        language: Language,
        recipe: Recipe,
        chance: Random,
        beside: Sequence[Ladder] = (),
    ) -> None:
        self.words, self.language, self.chance = set(words), language, chance
        self.is_long_list = len(words) > LONG_LIST
        self.steps = recipe.steps or (LONG_LIST_STEPS if self.is_long_list else USUAL_STEPS)
        self.joining = SpellingWords(self.words, language, recipe)
        self.used = UsedWords(language, beside)
        self.step_merit = cache(lambda *pair: FAR_LETTER * (self.joining.letters_moved(*pair) - 1))

    def ladders(self, wanted: Sequence[str], most: int = MAX_LADDERS) -> list[Ladder]:
        """Ladders until each wanted word is an answer, or failing that an end."""
        waiting, ladders = set(wanted), list[Ladder]()
        for word in sorted(wanted, key=self.priority):
            if word in waiting and len(ladders) < most and (ladder := self.through(word, waiting)):
                self.used.add(ladder)
                ladders.append(ladder)
                waiting -= {word, *ladder[1:-1]}
        return sorted(ladders, key=len)

    def priority(self, word: str) -> tuple[bool, int]:
        """Words with few neighbours choose first. Last come those that need long steps."""
        count = len(self.joining.short[word])
        return count < 2, count

    def through(self, word: str, waiting: Set[str]) -> Ladder:
        """The best ladder with `word` as an answer, or else at the end; () if there is none."""
        options: list[Ladder] = []
        worth = partial(self.answers_merit, waiting=waiting)
        ways = self.joining.ways_to(word)
        for near in ways[-1:] if self.is_long_list else ways:
            runs = nlargest(RUNS_TRIED, self.grown(word, waiting, near), key=worth)
            options += filter(self.used.is_new, (x for run in runs for x in self.ended(run, near)))
            if any(self.will_do(each, word) for each in options):
                break
        if not options and not any(word in pair for pair in self.used.ends):
            options = [*filter(self.used.is_new, self.leading_to(word, near))]
        return max(options, key=lambda ladder: self.merit(ladder, waiting), default=())

    def grown(self, word: str, waiting: Set[str], near: Near) -> Iterator[Ladder]:
        """Runs of answers, grown from `word` at either end toward more of the waiting words."""
        beside_waiting = {other for each in waiting - {word} for other in near[each]}
        beam: dict[Ladder, float] = {(word,): 0}  # Each run, with the merit of its steps.
        yield from beam
        for _ in range(self.steps - 2):
            longer = {
                min((*turned, other), (other, *turned[::-1])): merit
                + LIST_ANSWER * (other in waiting)
                + self.step_merit(turned[-1], other)
                + self.chance.random()
                for run, merit in beam.items()
                for turned in (run, run[::-1])
                for other in self.onward(turned, near)
                if other in waiting or other in self.joining.easy
            }
            promise = {
                run: merit + OPEN_END * len({run[0], run[-1]} & beside_waiting)
                for run, merit in longer.items()
            }
            beam = {run: longer[run] for run in nlargest(BEAM, promise, key=promise.__getitem__)}
            yield from beam

    def ended(self, answers: Ladder, near: Near) -> Iterator[Ladder]:
        """Ladders that have these answers, with one of the best ends at each side."""
        firsts, lasts = self.best_ends(answers[::-1], near), self.best_ends(answers, near)
        return ((start, *answers, end) for start, end in product(firsts, lasts) if start != end)

    def leading_to(self, word: str, near: Near) -> Iterator[Ladder]:
        """Ladders of three words that finish on `word`."""
        for answer in filter(self.joining.is_easy, self.onward((word,), near)):
            yield from ((start, answer, word) for start in self.best_ends((word, answer), near))

    def best_ends(self, run: Ladder, near: Near) -> list[str]:
        """The best few words with which to finish a run."""

        def demerit(word: str) -> float:
            return -self.end_merit(word) - self.step_merit(run[-1], word)

        return nsmallest(ENDS_TRIED, self.onward(run, near), key=demerit)

    def onward(self, run: Ladder, near: Near) -> list[str]:
        """The words that may follow a run."""
        last = run[-1]
        return [w for w in near[last] if w not in run and (last, w) not in self.used.runs]

    def merit(self, ladder: Ladder, waiting: Set[str]) -> float:
        """How good a ladder is, with a little chance to settle ties."""
        start, end = ladder[0], ladder[-1]
        return (
            self.answers_merit(ladder[1:-1], waiting)
            + self.step_merit(*ladder[:2])
            + self.step_merit(*ladder[-2:])
            + self.end_merit(start)
            + self.end_merit(end)
            + FLAW * (end in self.joining.short[start])
            + self.chance.random()
        )

    def answers_merit(self, answers: Ladder, waiting: Set[str]) -> float:
        other = OTHER_ANSWER / 3 if self.is_long_list else OTHER_ANSWER
        return (
            sum(LIST_ANSWER if word in waiting else other for word in answers)
            + ONE_BLANK * (len(answers) == 1)
            + GIVEAWAY * sum(map(self.joining.has_telling_clue, set(answers) - self.words))
            + sum(starmap(self.step_merit, pairwise(answers)))
        )

    def will_do(self, ladder: Ladder, word: str) -> bool:
        """Whether this ladder is good enough that long steps need not be tried for `word`."""
        if len(word) < MIN_FOR_LONG_STEPS or not self.joining.moves.resize:
            return True
        return all(self.end_merit(end) > HARD_WORD_PRINTED for end in ends(ladder))

    def end_merit(self, word: str) -> int:
        if word in self.words:
            return LIST_WORD_PRINTED
        merit = GIVEAWAY * self.joining.shows_list_word(word)
        if word not in self.joining.easy:
            return merit + HARD_WORD_PRINTED
        return merit + FLAW * ((not is_base(word, self.language)) + (word in self.used.words))

    def unplaced(self, is_full: bool) -> dict[str, Unplaced]:
        """The list's words that are in no ladder, each with the reason."""

        def reason(word: str) -> Unplaced:
            near = self.joining.ways_to(word)[-1][word]
            if near and is_full:
                return Unplaced.FULL
            if not set(near).issuperset(self.joining.resized[word]):
                return Unplaced.NEEDS_RESIZE
            if near:
                return Unplaced.DEAD_END
            return Unplaced.ISLAND if self.language.is_built_in else Unplaced.ISLAND_IN_LIST

        return {word: reason(word) for word in self.words - self.used.words}
