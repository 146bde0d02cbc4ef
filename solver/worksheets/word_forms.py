"""Recognising a word: in a text, in another of its forms, or in a rival spelling."""

import re
from functools import lru_cache

import regex

from solver.languages import Language, Size
from solver.lexicons import list_of

LETTERS_RUN = regex.compile(r"[\p{L}\p{M}]+")
SHORT_WORD = 5  # Letters, at most.
MIN_BASE = 3  # Letters. Bed is no form of be.


def plain_words(text: str, language: Language) -> set[str]:
    """A text's words, in lower case and without the accents that make no difference."""
    return set(LETTERS_RUN.findall(language.plain(text.lower())))


@lru_cache(maxsize=20_000)
def roots(word: str, language: Language) -> frozenset[str]:
    """The word and what it is a form of, spelled one way. Forms of one word share a root.

    >>> from solver.languages import ENGLISH
    >>> [sorted(roots(word, ENGLISH)) for word in ("knives", "colours")]
    [['knife', 'knives'], ['color', 'colors']]
    """
    meaning = language.meanings.get(word)
    bases = {meaning.base or word} if meaning else bases_by_ending(word, language)
    return frozenset(one_spelling(each, language) for each in (word, *bases))


def stems(word: str, language: Language) -> set[str]:
    """The words that it looks like a form of, whatever it means: leave for leaves.

    A short word must hold them whole, or casa would be a form of caso.
    """
    bases = bases_by_ending(word, language)
    return {base for base in bases if word.startswith(base) or len(word) > SHORT_WORD}


def bases_by_ending(word: str, language: Language) -> set[str]:
    """The common words that it looks like a form of: knife for knifes, hop for hopped."""
    if not language.is_built_in:
        return set()
    word, common = language.plain(word), list_of(language, Size.COMMON)
    cut = [word.removesuffix(suffix) for suffix in language.suffixes if word.endswith(suffix)]
    bases = {stem + ending for stem in cut for ending in language.base_endings}
    undoubled = {stem[:-1] for stem in cut if stem[-1:] == stem[-2:-1]}
    return {base for base in bases | undoubled if len(base) >= MIN_BASE and base in common}


@lru_cache(maxsize=20_000)
def one_spelling(word: str, language: Language) -> str:
    """The same text for rival spellings: gray for both grey and gray."""
    word = language.plain(word)
    for pattern, replacement in language.rival_spellings.items():
        word = re.sub(pattern, replacement, word)
    return word
