"""All that is particular to a language. It is data: a folder in data/, read on first use."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from solver.words import MAX_LETTERS, Ladder, unaccented

DATA = Path(__file__).with_name("data")
GROWN_UP = 99  # The age of a word outside the easy list.


class Size(StrEnum):
    """The lists that a language can have. Each holds those before it."""

    CVC = "cvc"
    EASY = "easy"
    COMMON = "common"
    ALL = "all"
    MODERN = "modern"  # Its file has only the words that it adds to ALL.


@dataclass(frozen=True, slots=True)
class Meaning:
    text: str
    base: str = ""  # Set for an inflection: cat for cats.
    tag: str = ""  # Set for an inflection: "more than one".

    @property
    def tagged(self) -> str:
        """The meaning without the word or its base in it."""
        return f"{self.text} ({self.tag})" if self.tag else self.text

    def __str__(self) -> str:
        return f"{self.base}: {self.tagged}" if self.base else self.text


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """The fields are those of language.toml. A language with no data has only a code."""

    code: str
    name: str = ""
    source: str = ""  # Of the full list.
    alphabet: str = ""
    accented: str = ""  # Letters that are written but make no difference: é counts as e.
    written_as: Mapping[str, str] = field(default_factory=dict)  # Other letters: œ as oe.
    typed_as: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Stand-ins: ae for ä.
    drops_accents: bool = False  # Whether any other accent is dropped, and not refused.
    capitalises_languages: bool = True  # Whether it writes English, as against inglés.
    capitalises_nouns: bool = False  # If so, a word in lower case may be misspelt: hund.
    max_letters: int = MAX_LETTERS
    keyboard: Sequence[str] = ()
    suffixes: Sequence[str] = ()  # The endings of inflections: the ies of cries.
    base_endings: Sequence[str] = ()  # What a base may end with instead: the y of cry.
    rival_spellings: Mapping[str, str] = field(default_factory=dict)  # Regex to replacement.
    conjunctions: Mapping[str, str] = field(default_factory=dict)  # Likewise: e for y before i.
    lists: Mapping[str, str] = field(default_factory=dict)  # Each size's public name.
    inflections: Mapping[str, Sequence[str]] = field(default_factory=dict)
    examples: Mapping[str, Any] = field(default_factory=dict)  # For the guide.
    filtered_as: "Language | None" = None  # Whose offensive words to look for, if not its own.

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return language_by_code, (self.code,)

    @property
    def is_built_in(self) -> bool:
        return bool(self.lists)

    def lines(self, pattern: str) -> list[str]:
        """The lines of its data files that match, such as "clues/*.tsv"."""
        paths = sorted((DATA / self.code).glob(pattern))
        return [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]

    def table(self, pattern: str) -> list[list[str]]:
        return [line.split("\t") for line in self.lines(pattern)]

    def written(self, word: str) -> str:
        """The word with foreign letters replaced where we can: cafe for café, in English."""
        if word.isascii():
            return word
        word = "".join(self.written_as.get(letter, letter) for letter in word)
        return unaccented(word) if self.drops_accents else word

    def plain(self, word: str) -> str:
        """The letters that count in a step: leon for león, in Spanish."""
        return word if word.isascii() else word.translate(self.plain_letters)

    def alphabetical(self, word: str) -> str:
        """A key that sorts words by the language's alphabet."""
        return self.plain(word).translate(self.letter_order)

    @cached_property
    def plain_letters(self) -> dict[int, str]:
        return {ord(letter): unaccented(letter) for letter in self.accented}

    @cached_property
    def letter_order(self) -> dict[int, int]:
        return {ord(letter): place for place, letter in enumerate(self.alphabet)}

    @cached_property
    def spellings(self) -> dict[str, tuple[str, ...]]:
        """The real spellings of accented words, commonest first: papá and papa for papa."""
        if not self.accented:
            return {}
        lines = filter(re.compile(f"[{self.accented}]").search, self.lines("all.txt"))
        return {self.plain(words[0]): tuple(words) for words in map(str.split, lines)}

    @cached_property
    def offensive(self) -> frozenset[str]:
        """Slurs, obscenities and sexual terms, with their accents and without."""
        words = (self.filtered_as or self).lines("offensive.txt")
        plain = {*map(self.plain, words)}
        return frozenset(words).union(plain, *(self.spellings.get(word, ()) for word in plain))

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        """Each word's first sense, taking the files from the plainest words to the rarest."""
        files = ("easy", "common", "rare", "modern")
        rows = [row for name in files for row in self.table(f"meanings/{name}.tsv")][::-1]
        senses = {(word, kind): text for word, kind, text in rows}
        found = {}
        for word, kind, text in rows:
            if kind in self.inflections:
                part_of_speech, tag = self.inflections[kind]
                found[word] = Meaning(senses[text, part_of_speech], base=text, tag=tag)
            else:
                found[word] = Meaning(text)
        return found

    @cached_property
    def written_clues(self) -> dict[str, str]:
        return dict(self.table("clues/*.tsv"))

    def clue(self, word: str) -> str:
        """The clue written for the word, or else its meaning; "" if we have neither."""
        meaning = self.meanings.get(word)
        return self.written_clues.get(word) or (meaning.tagged if meaning else "")

    @cached_property
    def ages(self) -> dict[str, int]:
        return {word: int(years) for word, years in self.table("ages.tsv")}

    def age(self, word: str) -> int:
        """The age by which a child knows a word: 4, 6, 8, 9 for the hardest tenth, or GROWN_UP."""
        return self.ages.get(word, GROWN_UP)

    @cached_property
    def pictures(self) -> dict[str, str]:
        """The OpenMoji code of each word that a five-year-old would name from its picture."""
        return dict(self.table("pictures.tsv"))

    @cached_property
    def themes(self) -> dict[str, list[Ladder]]:
        """Each theme's ladders, whose ends belong together."""
        found: dict[str, list[Ladder]] = {}
        for theme, ladder in self.table("themes.tsv"):
            found.setdefault(theme, []).append(tuple(ladder.split()))
        return found

    @cached_property
    def daily_pairs(self) -> list[list[str]]:
        return [line.split() for line in self.lines("daily.txt")]


def read_language(path: Path) -> Language:
    return Language(path.parent.name, **tomllib.loads(path.read_text(encoding="utf-8")))


ENGLISH = read_language(DATA / "en/language.toml")
LANGUAGES = {ENGLISH.code: ENGLISH} | {
    path.parent.name: read_language(path)
    for path in sorted(DATA.glob("*/language.toml"))
    if path.parent.name != ENGLISH.code
}

# An own list may be in a language that we lack. Its words get no meanings.
TURKISH = Language("tr")  # I is the capital of ı.
OTHER = Language("other")
UNSURE = Language("unsure", filtered_as=ENGLISH)
LIST_LANGUAGES = LANGUAGES | {each.code: each for each in (TURKISH, OTHER, UNSURE)}


def language_by_code(code: str) -> Language:
    return LIST_LANGUAGES[code]
