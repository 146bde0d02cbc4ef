"""The word that someone meant whose keyboard lacks some of the language's letters."""

import re
from itertools import product

from solver.languages import Language, Size
from solver.lexicons import is_rare, list_of
from solver.words import MAX_LETTERS


def meant_word(typed: str, language: Language) -> str:
    """The clean, listed word that an unlisted one stands for, or else `typed` itself.

    >>> from solver.languages import LANGUAGES
    >>> [meant_word(word, LANGUAGES["de"]) for word in ("kase", "fuesse", "bar")]
    ['käse', 'füße', 'bar']
    """
    words = list_of(language, Size.ALL)
    if not language.typed_as or len(typed) > MAX_LETTERS or typed in words:
        return typed
    listed = {words.real(word) for word in spellings(typed, language) if word in words}
    clean = sorted(listed - language.offensive)
    return min(clean, key=lambda word: is_rare(word, language), default=typed)


def spellings(typed: str, language: Language) -> set[str]:
    """Each way to keep a stand-in or to put its letter for it: nino, niño, ñino and ñiño."""
    letters = {text: letter for letter, texts in language.typed_as.items() for text in texts}
    pieces = re.findall("|".join([*sorted(letters, key=len, reverse=True), "."]), typed)
    return set(map("".join, product(*({piece, letters.get(piece, piece)} for piece in pieces))))
