"""Words in order: whether they make steps, and the small words that only join them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from solver.reading.entries import is_phrase, words_in
from solver.reading.rows import JOINING
from solver.reading.vocabulary import known
from solver.words import split_words, tidy, without_accents

BETWEEN = re.compile(r"[-–—=>→⇒➡➔]+|(?<!\w)\d+[.)]")
AND = known("and")
ROUND_BRACKETS = str.maketrans("[]", "()")  # For a clue, which a square one would end.

Rung = tuple[str, str]  # A word, even if it is c4t, and its clue or "".


def split_ladder(text: str) -> list[str]:
    """The pieces of a ladder as they were typed, words or not.

    >>> split_ladder("1. Cat -> c0t → dot, dog")
    ['Cat', 'c0t', 'dot', 'dog']
    >>> split_ladder("cat to cot to dot"), split_ladder("ant and end")
    (['cat', 'cot', 'dot'], ['ant', 'and', 'end'])
    """
    pieces = split_words(BETWEEN.sub(" ", text))
    return [pieces[place] for place in rung_places(list(map(tidy, pieces)))]


def rung_places(words: Sequence[str], is_pair: bool = False) -> Sequence[int]:
    """Where the rungs are. Cat to cot to dot has three, and so has the ladder ant and end."""
    places, between = range(len(words)), set(words[1::2])
    if len(words) % 2 and len(between) == 1 and between <= JOINING:
        return places if not is_pair and len(words) == 3 and is_ladder(words) else places[::2]
    if len(words) > 2 and words[-2] in AND and (is_pair or not is_ladder(words[-3:])):
        return [*places[:-2], places[-1]]
    return places


def is_clue(text: str) -> bool:
    """Whether this is a phrase, and not a few rungs."""
    words = words_in(text)
    return is_phrase(text) and not is_ladder([words[place] for place in rung_places(words)])


def is_ladder(words: Sequence[str]) -> bool:
    return all(is_near(*step) for step in pairwise(words))


def is_near(before: str, after: str) -> bool:
    """Whether half the letters stay, as they do under any teacher's rule for a step."""
    return letters_changed(before, after) <= max(len(before), len(after), 2) // 2


def letters_changed(before: str, after: str) -> int:
    """How many letters are not in both words, in any order: 1 for farm and arm."""
    kept = Counter(without_accents(before)) & Counter(without_accents(after))
    return max(len(before), len(after)) - kept.total()
