"""Telling from a list's words which language it is in."""

from collections.abc import Sequence

from solver.languages import ENGLISH, LANGUAGES, OTHER, TURKISH, UNSURE, Language, Size
from solver.lexicons import count_listed, lexicon
from solver.words import is_turkish

SAMPLE = 400  # Words.
MANY = 40  # Words, from which on a list is no longer short.
LONG_WORD = 6  # Many short words of Spanish are in ENABLE by chance, and few long ones.


def language_of(words: Sequence[str]) -> Language:
    """The language of these lower-case words, as far as it matters.

    >>> language_of(["cat", "cot"]).code, language_of(["dick", "dich", "doch", "noch"]).code
    ('en', 'de')
    """
    sample = spread(words)
    if is_turkish(sample):
        return TURKISH
    if len(long := spread([word for word in words if len(word) >= LONG_WORD])) >= 20:
        known = share(long, "all")  # Half of a spelling checker's English is names and terms.
        is_english, is_other = known > 0.35, known < 0.2
    else:
        known = share(sample, "all")
        is_english = share(sample, "common") >= 0.8 or (known >= 0.9 and len(sample) >= MANY)
        is_strange = (
            known <= (0.5 if len(sample) < MANY else 0.2) and (1 - known) * len(sample) > 2.5
        )
        is_other = is_strange or sum(not word.isascii() for word in sample) * 3 > len(sample)
    return ENGLISH if is_english else plainly_in(words) or (OTHER if is_other else UNSURE)


def plainly_in(words: Sequence[str]) -> Language | None:
    """Another of our languages, if it has most of the words, and far more than ENABLE."""
    others = [each for each in LANGUAGES.values() if each is not ENGLISH]
    longest = min(each.max_letters for each in others)
    sample = spread([word for word in spread(words) if len(word) <= longest], MANY)
    counts = {each: count_listed(sample, each, Size.ALL) for each in others}
    best = max(counts, key=counts.__getitem__)
    fewest = max(3, 0.7 * len(sample), (share(sample, "all") + 0.2) * len(sample))
    return best if counts[best] >= fewest else None


def spread(words: Sequence[str], most: int = SAMPLE) -> Sequence[str]:
    """Words from all through a list: a sorted list's first are not like the rest."""
    return words[:: len(words) // most + 1]


def share(words: Sequence[str], list_name: str) -> float:
    """The share of these words that an English list has."""
    listed = lexicon(list_name)
    return sum(word in listed for word in words) / max(len(words), 1)
