"""What suits each age: the size of its ladders, and its words."""

from typing import NamedTuple

from solver.languages import GROWN_UP, Language, Size
from solver.lexicons import BuiltIn, list_of

WORD_LENGTHS = range(2, 10)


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


def vocabulary(lexicon: BuiltIn, group: AgeGroup) -> frozenset[str]:
    """A list's words that the age knows. A list larger than `easy` is for any age.

    Each has a clue, so that clues can be switched on later.
    """
    source, language = without_rare_words(lexicon), lexicon.language
    is_for_children = source.size in (Size.CVC, Size.EASY)
    known = frozenset(
        word
        for word in source.of_lengths(WORD_LENGTHS)
        if has_real_clue(word, language)
        and (not is_for_children or language.age(word) <= group.known_by)
    )
    return known - source.offensive


def without_rare_words(lexicon: BuiltIn) -> BuiltIn:
    return list_of(lexicon.language, Size.COMMON) if lexicon.has_rare_words else lexicon


def has_real_clue(word: str, language: Language) -> bool:
    """Whether a word has a clue that a person might write: not "to cry (in the past)"."""
    meaning = language.meanings.get(word)
    return word in language.written_clues or bool(meaning and not meaning.base)
