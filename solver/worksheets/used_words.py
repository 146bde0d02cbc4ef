"""The words that a sheet has used, by which its ladders are kept unlike each other."""

from collections.abc import Iterable
from itertools import pairwise

from solver.languages import Language
from solver.words import Ladder
from solver.worksheets.recipe import Pair, ends
from solver.worksheets.word_forms import plain_words


class UsedWords:
    """What the ladders on a sheet have used so far."""

    def __init__(self, language: Language, ladders: Iterable[Ladder] = ()) -> None:
        self.language = language
        self.words: set[str] = set()
        self.answers: set[str] = set()  # With each last word, which may be hidden.
        self.in_clues: set[str] = set()
        self.runs: set[tuple[str, str]] = set()  # Two words in a row, both ways round.
        self.ends: set[Pair] = set()
        for ladder in ladders:
            self.add(ladder)

    def add(self, ladder: Ladder) -> None:
        self.words.update(ladder)
        self.answers.update(ladder[1:])
        self.in_clues |= self.clue_words(ladder)
        self.runs.update(pairwise(ladder), pairwise(ladder[::-1]))
        self.ends.add(ends(ladder))

    def is_new(self, ladder: Ladder) -> bool:
        """Whether it shares no run of rungs with another ladder, nor both its ends."""
        return self.runs.isdisjoint(pairwise(ladder)) and ends(ladder) not in self.ends

    def is_apart(self, ladder: Ladder) -> bool:
        """Whether it shares no word, and no answer would be printed in a clue."""
        if not self.words.isdisjoint(ladder):
            return False
        answers = map(self.language.plain, (*self.answers, *ladder[1:]))
        own_answers = map(self.language.plain, ladder[1:])
        return self.clue_words(ladder).isdisjoint(answers) and self.in_clues.isdisjoint(own_answers)

    def clue_words(self, ladder: Ladder) -> set[str]:
        """The words of its clues that could give an answer away, so not "a" or "to"."""
        clues = " ".join(map(self.language.clue, ladder[1:]))
        return {word for word in plain_words(clues, self.language) if len(word) > 2}
