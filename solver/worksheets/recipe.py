"""What a teacher asks of the ladders that we choose, and the words that suit each age."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from solver.languages import GROWN_UP, Language, Size
from solver.lexicons import BuiltIn, list_of
from solver.steps import CLASSIC, Moves
from solver.words import MAX_LETTERS

PICTURE_THEME = "pictures"  # A theme beside those of themes.tsv.
WORD_LENGTHS = range(2, 10)
MAX_EARLIER = 300  # Pairs. A link holds them in about 2,000 characters.

Pair = tuple[str, str]  # A ladder's ends, in alphabetical order.


class AgeGroup(NamedTuple):
    """What suits an age, unless the teacher says otherwise."""

    youngest: int
    oldest: int
    known_by: int  # Its words are those that children know by this age.
    steps: range
    longest: int  # Letters in a word.
    best_length: float  # The nearer an answer is to it, the better.
    ladders: int  # How many fill a page, in type that the age can read.
    # A word is pitched at the age if it is learned in these years and has this many letters.
    learned: range
    letters: range
    pitched_share: float  # The share of a ladder's answers that should be pitched at the age.
    takes_long_steps: bool = False  # If letters may be added and removed.


AGES = {
    5: AgeGroup(
        5,
        6,
        known_by=6,
        steps=range(4, 6),
        longest=5,
        best_length=3,
        ladders=4,
        learned=range(4, 5),
        letters=range(3, 5),
        pitched_share=1,
    ),
    7: AgeGroup(
        7,
        8,
        known_by=8,
        steps=range(5, 7),
        longest=6,
        best_length=4.5,
        ladders=3,
        learned=range(5, 9),
        letters=range(4, 6),
        pitched_share=0.5,
    ),
    9: AgeGroup(
        9,
        11,
        known_by=9,
        steps=range(7, 8),
        longest=8,
        best_length=7,
        ladders=2,
        learned=range(7, GROWN_UP + 1),
        letters=range(5, 9),
        pitched_share=0.6,
        takes_long_steps=True,
    ),
}


@dataclass(frozen=True, slots=True)
class Recipe:
    age: int = 7
    theme: str = ""
    length: int = 0  # Letters in the first word; 0 for whatever suits the age.
    steps: int = 0  # 0 for whatever suits the age.
    moves: Moves = CLASSIC
    earlier: tuple[Pair, ...] = ()  # Of the teacher's earlier sheets, oldest first.

    @property
    def group(self) -> AgeGroup:
        return AGES[self.age]


def pairs_text(pairs: Iterable[Pair]) -> str:
    """Pairs as links and the browser keep them: "cat-dog,hen-pig"."""
    return ",".join(map("-".join, pairs))


def read_pairs_text(text: str) -> tuple[Pair, ...]:
    """The latest pairs in such a text, each once. Anything else in it is passed over."""
    words = (each.strip().partition("-")[::2] for each in reversed(text.split(",")))
    pairs = dict.fromkeys((min(two), max(two)) for two in words if all(map(is_short_word, two)))
    return tuple(reversed([*pairs][:MAX_EARLIER]))


def is_short_word(text: str) -> bool:
    return text.isalpha() and len(text) <= MAX_LETTERS


@dataclass(frozen=True, slots=True)
class Vocabulary:
    source: BuiltIn  # The list whose graph joins the words.
    words: frozenset[str]


def vocabulary(source: BuiltIn, group: AgeGroup) -> Vocabulary:
    """A list's words that the age knows. A list larger than `easy` is for any age.

    Each has a clue, so that clues can be switched on later.
    """
    language, is_for_children = source.language, source.size in (Size.CVC, Size.EASY)
    if source.has_rare_words:
        source = list_of(language, Size.COMMON)
    known = frozenset(
        word
        for word in source.of_lengths(WORD_LENGTHS)
        if has_real_clue(word, language)
        and (not is_for_children or language.age(word) <= group.known_by)
    )
    return Vocabulary(source, known - source.offensive)


def has_real_clue(word: str, language: Language) -> bool:
    """Whether a word has a clue that a person might write: not "to cry (in the past)"."""
    meaning = language.meanings.get(word)
    return word in language.written_clues or bool(meaning and not meaning.base)
