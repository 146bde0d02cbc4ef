"""A worksheet: its ladders, what the teacher wrote on it, and how its words were chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import pairwise, starmap

from solver.errors import InputError
from solver.languages import ENGLISH, Language
from solver.lexicons import BuiltIn, lexicon
from solver.long_steps import LongStep, long_step
from solver.phonics.checking import step_by_sound
from solver.steps import Moves, moves_of, step
from solver.words import Ladder
from solver.worksheets.recipe import Recipe
from solver.worksheets.word_forms import plain_words

MAX_LADDERS = 30
MAX_LADDER_WORDS = 20
MAX_CLUE = 90
MAX_LADDER_TITLE = 60
LONG_STEP = "long"  # The kind of a step of several letters: dress to address.
NO_RULE = "other"  # The kind of a step that no move explains: cot to dog.


@dataclass(frozen=True, slots=True)
class Supports:
    """The help that pupils get, and whether they must find the last word too."""

    clues: bool = False
    mark: bool = False
    bank: bool = False
    pictures: bool = False
    hidden_end: bool = False


@dataclass(frozen=True, slots=True)
class SheetLadder:
    """One ladder of a sheet."""

    words: Ladder
    language: Language = ENGLISH  # The sheet's, or OTHER for one that we lack.
    title: str = ""
    clues: Mapping[str, str] = field(default_factory=dict)  # Only those that the teacher wrote.

    @property
    def answers(self) -> Ladder:
        """The words between its ends."""
        return self.words[1:-1]

    def blanks(self, supports: Supports) -> Ladder:
        """The words that pupils write: its answers, and its last word if that is hidden."""
        return self.words[1:] if supports.hidden_end else self.answers

    def given(self, supports: Supports) -> Ladder:
        """The words that are printed: its first, and its last unless that is hidden."""
        return self.words[:1] if supports.hidden_end else (self.words[0], self.words[-1])

    @property
    def is_foreign(self) -> bool:
        return not self.language.is_built_in

    @property
    def plain(self) -> Ladder:
        """Its words without the accents that make no difference to a step."""
        return tuple(map(self.language.plain, self.words))

    @property
    def changes_accents(self) -> bool:
        """Whether a step changes an accent as well as its letter: pâle to pavé."""
        pairs = zip(pairwise(self.words), pairwise(self.plain), strict=True)
        return any(step(*plain) and not step(*spelt) for spelt, plain in pairs)

    @property
    def moves(self) -> Moves:
        return moves_of(self.plain)

    @property
    def long_steps(self) -> list[LongStep | None]:
        """For each step, what it does if it is one of several letters."""
        return list(starmap(long_step, pairwise(self.plain)))

    @property
    def step_kinds(self) -> list[str]:
        """Each step's kind: add (arm, farm), change-sound (loin, lawn), LONG_STEP or NO_RULE.

        An English chain that only sounds explain is told in sounds throughout, as in a lesson.
        """
        pairs = list(pairwise(self.plain))
        by_letter = [found.kind if (found := step(*pair)) else "" for pair in pairs]
        if all(by_letter):
            return by_letter
        spelled = [LONG_STEP if long else by_letter[at] for at, long in enumerate(self.long_steps)]
        if self.language is not ENGLISH:
            return [kind or NO_RULE for kind in spelled]
        by_sound = [f"{s.kind}-sound" if (s := step_by_sound(*pair)) else "" for pair in pairs]
        if all(by_sound):
            return by_sound
        return [each or sound or NO_RULE for each, sound in zip(spelled, by_sound, strict=True)]

    def clue(self, word: str) -> str:
        """The teacher's clue, or else ours, or else ""."""
        return self.clues.get(word) or self.language.clue(word)

    def own_clue(self, word: str, text: str) -> str:
        """The typed clue to keep, "" if it is ours, or an InputError."""
        if text.split() == self.clue(word).split():  # Ours may have no-break spaces.
            return self.clues.get(word, "")
        if len(text) > MAX_CLUE:
            raise InputError(
                "The clue to “%(word)s” is over %(most)s letters long.", word=word, most=MAX_CLUE
            )
        if len(word) > 1 and self.language.plain(word) in plain_words(text, self.language):
            raise InputError("The clue to “%(word)s” has the answer in it.", word=word)
        return text


@dataclass(frozen=True, slots=True)
class Sheet:
    ladders: tuple[SheetLadder, ...]
    lexicon: BuiltIn = field(default_factory=lambda: lexicon("easy"))
    phrases: Mapping[str, str] = field(default_factory=dict)  # Wording that the teacher replaced.
    recipe: Recipe | None = None  # How we chose its words, to choose more in the same way.
    spelling: Mapping[str, str] = field(default_factory=dict)  # Each word, and why it is left out.
    unread: tuple[str, ...] = ()  # What the teacher was told of other text in the list.

    @property
    def language(self) -> Language:
        """The language of its printed text, and of every ladder that is not foreign."""
        return self.lexicon.language

    @property
    def answers(self) -> list[str]:
        """The words that pupils write, each once, in the sheet's order."""
        return list(dict.fromkeys(word for ladder in self.ladders for word in ladder.answers))

    @property
    def words(self) -> frozenset[str]:
        return frozenset(word for ladder in self.ladders for word in ladder.words)

    @property
    def moves(self) -> Moves:
        """The moves that any of its ladders makes."""
        return reduce(Moves.plus, (ladder.moves for ladder in self.ladders))

    @property
    def is_foreign(self) -> bool:
        """Whether every ladder is in a language that we lack."""
        return all(ladder.is_foreign for ladder in self.ladders)

    def ladder(self, number: str) -> SheetLadder:
        """The ladder that a link names, counting from 1, or an InputError."""
        for each, ladder in enumerate(self.ladders, 1):
            if str(each) == number:
                return ladder
        raise InputError(
            "This worksheet’s ladders are numbered 1 to %(last)s.", last=len(self.ladders)
        )

    def with_ladders(self, *ladders: SheetLadder) -> "Sheet":
        return replace(self, ladders=ladders)

    def for_pupils(self) -> "Sheet":
        """The sheet without what only its teacher needs, which keeps links and QR codes small."""
        return replace(self, recipe=None, spelling={}, unread=())
