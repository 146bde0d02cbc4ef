"""A ladder as a teacher set it: with a fixed number of rungs, perhaps clues, and no par."""

from dataclasses import dataclass
from itertools import pairwise

from solver.lexicons import Lexicon
from solver.long_steps import LongStep, long_step
from solver.puzzles.hints import GoBack, Hint, WhatToDo, step_hints
from solver.puzzles.refusals import Reason, Refusal, step_refusal
from solver.puzzles.rules import Rules
from solver.words import Ladder, read_word, word_length

ABOUT_THE_END = (Reason.NOT_THE_END, Reason.END_TOO_SOON, Reason.MISSES_END)


@dataclass(frozen=True)
class SetLadder(Rules):
    """The set words and steps always count, even those that fit no list and no rule."""

    words: Ladder
    is_clued: tuple[bool, ...]  # For each word, whether pupils see a clue or a picture of it.
    is_marked: bool  # Whether pupils see which boxes get the new letters.
    spare_clues: tuple[str, ...]  # For each word, a clue that only a hint would show, or "".
    sheet_words: frozenset[str]
    judge: Lexicon | None  # None for a language that we have no list of.

    def plain(self, word: str) -> str:
        return self.language.plain(word)

    def spell(self, text: str) -> str:
        """The sheet's words keep its spelling: papa is papá if the teacher wrote that."""
        word = read_word(text)
        if word in self.words:
            return word
        on_sheet = self.spelling_among((*self.words, *sorted(self.sheet_words)), word)
        return on_sheet or (self.judge.spell(text) if self.judge else word)

    def is_barred(self, word: str) -> bool:
        return word in self.language.offensive and word not in self.sheet_words

    def is_whole(self, ladder: Ladder) -> bool:
        return len(ladder) == len(self.words)

    def solution(self) -> Ladder:
        """Always empty, or pupils could read the whole answer key."""
        return ()

    def joins(self, before: str, after: str, at: int) -> bool:
        """Whether a step will do for rung `at`. A long one must do just what the set one does."""
        if (before, after) == self.words[at - 1 : at + 1]:
            return True
        old, new = self.plain(before), self.plain(after)
        if not (wanted := self.long_step_to(at)):
            return (before, after) in pairwise(self.words) or self.moves.joins(old, new)
        taken = long_step(old, new)
        return taken is not None and taken.instruction == wanted.instruction

    def long_step_to(self, at: int) -> LongStep | None:
        return long_step(*map(self.plain, self.words[at - 1 : at + 1]))

    def word_refusal(self, ladder: Ladder, word: str) -> Refusal | None:
        here, at = ladder[-1], len(ladder)
        set_word = self.words[at]
        if not self.joins(here, word, at):
            if word_length(word) != word_length(set_word):
                return Refusal(Reason.MISSES_BOXES, word, word_length(set_word))
            if step_refusal(self.moves, self.words[at - 1], set_word, self.plain):
                return Refusal(Reason.NOT_THE_SET_WORD, word)
            return step_refusal(self.moves, here, word, self.plain)
        if word == set_word:
            is_used = word in ladder and self.words.count(word) == 1
            return Refusal(Reason.ALREADY_USED, word) if is_used else None
        if self.spelling_among(ladder, word):
            return Refusal(Reason.ALREADY_USED, word)
        if word not in self.sheet_words and word not in (self.judge or ()):
            return Refusal(Reason.NOT_LISTED if self.judge else Reason.NOT_ON_SHEET, word)
        refusal = self.alternative_refusal(word, at)
        if refusal and self.hides_end and refusal.reason in ABOUT_THE_END:
            is_clued = self.is_clued[at]
            return Refusal(Reason.MISSES_CLUE if is_clued else Reason.MISSES_HIDDEN_END, word)
        return refusal

    def alternative_refusal(self, word: str, at: int) -> Refusal | None:
        """Why a good step that is not the set one will not do for this rung; None if it will."""
        left = len(self.words) - 1 - at
        if not left:
            return Refusal(Reason.NOT_THE_END, word)
        if self.is_clued[at]:
            return Refusal(Reason.MISSES_CLUE, word)
        if word == self.end:
            return Refusal(Reason.END_TOO_SOON, word, left)
        if self.joins(word, self.words[at + 1], at + 1):
            return None
        if left == 1:
            return Refusal(Reason.MISSES_END, word)
        return Refusal(Reason.MISSES_NEXT_CLUE, word) if any(self.is_clued[at:]) else None

    def hints(self, ladder: Ladder) -> list[Hint]:
        """Hints lead to the set words, or back to the last rung from which they can be reached."""
        here, at = ladder[-1], len(ladder)
        if self.word_refusal(ladder, self.words[at]):
            kept = max(n for n in range(1, at) if not self.word_refusal(ladder[:n], self.words[n]))
            return [GoBack(here, ladder[kept - 1], at - kept, is_off_sheet=True)]
        clue, alphabet = self.spare_clues[at], self.language.alphabet
        hints = step_hints(here, self.words[at], clue, alphabet, self.plain)
        return [hint for hint in hints if not self.already_shows(hint)]

    def already_shows(self, hint: Hint) -> bool:
        """A sheet says what to do at each rung, but only its marks say where a new letter goes."""
        if not isinstance(hint, WhatToDo):
            return False
        return self.is_marked or not (hint.step and hint.step.new)
