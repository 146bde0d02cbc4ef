"""A puzzle in play: judging rungs, giving hints, and looking back at the finish."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from solver.featured import plainest
from solver.lexicons import Lexicon, is_offensive, lexicon
from solver.search import levels_from
from solver.solution import Solution, search
from solver.words import Ladder, changes, quoted, step_fault

MAX_RUNGS = 200
NOT_PLAYED = "That word isn’t used in puzzles here. Try another."


@dataclass(frozen=True, slots=True)
class Attempt:
    """A player's good rungs from the start, and the first bad one with its reason."""

    ladder: Ladder
    solved: bool  # If so, the ladder has the end on it, typed or not.
    fault: str = ""
    refused: str = ""  # The bad rung and all after it, to put back in the box.


@dataclass(frozen=True, slots=True)
class Puzzle:
    par: Solution  # The clean answer on the puzzle's own list.

    @property
    def judge(self) -> Lexicon:
        """The small list sets the puzzle and the big one judges words. An own list does both."""
        return lexicon("all") if self.par.lexicon.name else self.par.lexicon

    def attempt(self, rungs: Sequence[str], guesses: Sequence[str] = ()) -> Attempt:
        """The state after these rungs and then these guesses, all as typed.

        Several guesses that open with the start are a whole ladder. It stands in for the rungs,
        unless it has a fault and would lose some of them.
        """
        if rungs and self.spelled(rungs[0]) == self.par.start:
            rungs = rungs[1:]
        if len(guesses) < 2 or self.spelled(guesses[0]) != self.par.start:
            return self.climb([*rungs, *guesses])
        whole, earlier = self.climb(guesses[1:]), self.climb(rungs)
        if whole.fault and not whole.solved and not set(earlier.ladder) <= set(whole.ladder):
            return replace(earlier, fault=whole.fault, refused=self.put_back(guesses))
        return whole

    def climb(self, texts: Sequence[str]) -> Attempt:
        """The state after these words, taken in turn from the start."""
        ladder = [self.par.start]
        for number, text in enumerate(texts):
            if fault := self.fault(ladder, text):
                refused = self.put_back(texts[number:])
                return Attempt(tuple(ladder), ladder[-1] == self.par.end, fault, refused)
            ladder.append(self.judge.spell(text))
        if len(ladder) > 1 and changes(ladder[-1], self.par.end) == 1:
            ladder.append(self.par.end)
        return Attempt(tuple(ladder), solved=ladder[-1] == self.par.end)

    def fault(self, ladder: Sequence[str], text: str) -> str:
        """Why `text` cannot be the next rung, or "" if it can."""
        par = self.par
        try:
            word = self.judge.spell(text)
        except ValueError as error:
            return str(error)
        if is_offensive(word) and word not in (par.start, par.end):
            return NOT_PLAYED
        if ladder[-1] == par.end:
            return f"The ladder ends at {quoted(par.end)}, so {quoted(word)} is not needed."
        if fault := step_fault(ladder[-1], word):
            return fault
        if word in ladder:
            return f"You have already used {quoted(word)}. Try a new word."
        if word in par.blocked:
            return f"This puzzle avoids {quoted(word)}. Find another way."
        if word != par.end and word not in self.judge and word not in par.extra:
            if not par.lexicon.name:
                return f"{quoted(word)} is not a word in this puzzle’s own list. Try another."
            return f"{quoted(word)} is not a word in our list. Check the spelling, or try another."
        if len(ladder) > MAX_RUNGS:
            return f"A ladder can have {MAX_RUNGS} rungs at most. Undo some."
        return ""

    def put_back(self, texts: Sequence[str]) -> str:
        return " ".join(text for text in texts if not is_offensive(self.spelled(text)))

    def spelled(self, text: str) -> str:
        try:
            return self.judge.spell(text)
        except ValueError:
            return ""

    def way_on(self, ladder: Ladder) -> Ladder:
        """The best way from the last rung to the end, by unused words; () at a dead end."""
        for words in dict.fromkeys((self.par.lexicon, self.judge)):
            if (found := self.onward(ladder, words)).count:
                return plainest(found)
        return ()

    def onward(self, ladder: Ladder, words: Lexicon) -> Solution:
        par = self.par
        return search(ladder[-1], par.end, words, par.extra, par.blocked | set(ladder))

    def first_detour(self, ladder: Ladder) -> int | None:
        """The index of the first rung from which par was out of reach; None if par was made."""
        par = self.par
        if par.steps is None or len(ladder) - 1 <= par.steps:
            return None
        unlisted = {*ladder, *par.extra} - par.lexicon.of_length(len(par.end))
        levels = levels_from(par.lexicon.graph(len(par.end), unlisted), par.end, par.blocked)
        left = distances(levels, ladder)
        return next(i for i, word in enumerate(ladder) if i + left[word] > par.steps)


def distances(levels: Iterable[set[str]], words: Ladder) -> dict[str, int]:
    """The number of the level that each of `words` is on."""
    found: dict[str, int] = {}
    for number, level in enumerate(levels):
        found |= dict.fromkeys(level.intersection(words), number)
        if len(found) == len(words):
            break
    return found
