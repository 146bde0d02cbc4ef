"""Ladders between a teacher's own pairs of words."""

from collections.abc import Set
from dataclasses import dataclass

from solver.errors import InputError
from solver.lexicons import BuiltIn, judge, larger_lists
from solver.reading.typed import TypedLadder
from solver.search.plainest import plainest, plainness, rare_rungs
from solver.search.question import Question
from solver.search.shape import Shape
from solver.search.shaped_solution import shaped_solution
from solver.search.solution import Solution
from solver.steps import Moves
from solver.words import Ladder
from solver.worksheets.ages import has_real_clue
from solver.worksheets.own_ladders import check_clean, check_size
from solver.worksheets.sheet import MAX_LADDER_WORDS, SheetLadder
from solver.worksheets.used_words import UsedWords

MAX_DETOUR = 2  # Steps that a pair's ladder may grow, to be unlike the others.
MAX_RETRIES = 3


@dataclass(frozen=True, slots=True)
class PairSolver:
    """Joins the pairs of one sheet, each by a ladder unlike those before it."""

    lexicon: BuiltIn
    moves: Moves
    clued: bool  # Whether the sheet prints clues, so that words which have one are better.
    printed: Set[str]  # The ends of all the pairs, which should be no ladder's answers.
    used: UsedWords

    def sheet_ladder(self, line: TypedLadder) -> SheetLadder:
        return SheetLadder(self.ladder(line.words, line.steps), self.lexicon.language)

    def ladder(self, pair: Ladder, steps: int | None = None) -> Ladder:
        """The ladder between a pair, of `steps` steps if that is given, or an InputError."""
        check_clean(pair, self.lexicon.language)
        if len(pair) != 2:
            raise InputError("Enter two words, the start and the end.")
        found = self.shortest(*map(self.lexicon.read, pair))
        if steps is None:
            ladder = self.unlike_the_rest(with_clues(found) if self.clued else found)
        else:
            ladder = self.of_steps(found, steps)
        check_size(ladder)
        self.used.add(ladder)
        return ladder

    def of_steps(self, found: Solution, steps: int) -> Ladder:
        """Of the ladders with just so many steps, one with clues and in plain, unused words."""
        if steps >= MAX_LADDER_WORDS:
            raise InputError("A page holds a ladder of %(most)s steps.", most=MAX_LADDER_WORDS - 1)
        is_long_enough = steps >= max(len(found.levels) - 1, 1)
        ladders = shaped_solution(found, Shape(steps)).fits if is_long_enough else []
        if not ladders:
            raise InputError(
                "We found no ladder with that number of steps. The fewest is %(steps)s.",
                steps=found.steps,
            )
        language, unwanted = self.lexicon.language, self.printed | self.used.words

        def cost(word: str) -> int:
            is_unclued = self.clued and not has_real_clue(word, language)
            return 4 * is_unclued + 2 * sum(plainness(word, language)) + (word in unwanted)

        costs = {word: cost(word) for word in set().union(*ladders)}
        return min(ladders, key=lambda ladder: sum(map(costs.__getitem__, ladder)))

    def shortest(self, start: str, end: str) -> Solution:
        """The shortest ladders, or an InputError that says what to try."""
        try:
            self.moves.check_ends(start, end)
        except InputError as error:
            raise InputError(
                "%(error)s Or allow adding and taking away letters.", error=error
            ) from None
        found = Question(start, end, self.lexicon, self.moves, clean=True).shortest()
        if found.count:
            return found
        if unknown := [word for word in (start, end) if word not in judge(self.lexicon)]:
            raise InputError(
                "This word list has no ladder between them. Check the spelling of “%(word)s”.",
                word=unknown[0],
            )
        if larger := next((w for w in larger_lists(self.lexicon) if found.on(w).count), None):
            raise InputError(
                "This word list has no ladder between them. Choose “%(list)s”, which has one.",
                list=larger,
            )
        raise InputError("This word list has no ladder between them. Try another pair.")

    def unlike_the_rest(self, found: Solution) -> Ladder:
        """The plainest ladder; if it can be, with no answer that is elsewhere on the sheet."""
        plain, language = plainest(found), self.lexicon.language
        longest = len(plain) + (0 if self.used.is_new(plain) else MAX_DETOUR)
        for unwanted in (self.printed | self.used.words, self.used.answers):
            if unwanted.isdisjoint(plain[1:-1]):
                break
            other = plainest(found.blocking(found.blocked | unwanted))
            has_clues = not self.clued or all(has_real_clue(w, language) for w in other[1:-1])
            is_plain = rare_rungs(found, other) <= rare_rungs(found, plain)
            if other and len(other) <= min(longest, MAX_LADDER_WORDS) and has_clues and is_plain:
                return other
        return plain


def with_clues(found: Solution) -> Solution:
    """The shortest ladders whose rungs all have clues; failing those, the shortest."""
    narrowed, language = found, found.lexicon.language
    for _ in range(MAX_RETRIES):
        rungs = (word for level in narrowed.levels[1:-1] for word in level)
        unclued = {word for word in rungs if not has_real_clue(word, language)}
        if unclued.isdisjoint(plainest(narrowed)):
            return narrowed if 0 < len(narrowed.levels) <= MAX_LADDER_WORDS else found
        narrowed = narrowed.blocking(narrowed.blocked | unclued)
    return found
