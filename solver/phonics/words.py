"""Words as sounds: sh-i-p, n-igh-t, m-a_e-k."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from solver.once import once
from solver.phonics.spellings import Accent, Spelling, rows, spellings


@dataclass(frozen=True, slots=True)
class Word:
    """One way to say a written word."""

    text: str
    spellings: tuple[Spelling, ...]
    accent: Accent | None = None  # Set if it is said or spelled otherwise in the other accent.

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(spelling.letters for spelling in self.spellings)

    def sounds(self, accent: Accent) -> tuple[str, ...]:
        return tuple(spelling.sounds[accent] for spelling in self.spellings)

    def suits(self, accent: Accent) -> bool:
        return self.accent in (None, accent)

    def needs(self) -> frozenset[str]:
        """What a child must have been taught to read it: s, t, o, p and blends for stop."""
        return frozenset((*(spelling.name for spelling in self.spellings), *self._blends()))

    def _blends(self) -> Iterator[str]:
        # An ending makes no blend: cats is taught long before cast.
        stem = self.spellings[:-1] if self.spellings[-1].is_ending else self.spellings
        runs = groupby(stem, lambda spelling: spelling.is_vowel)
        for place, (is_vowel, run) in enumerate(runs):
            names = [spelling.name for spelling in run]
            if is_vowel or len(names) == 1:
                continue
            if len(names) > 2:
                yield "long-blends"
            yield f"{names[1]}-blends" if place == 0 and names[1] in ("r", "l") else "blends"


def pronunciations(text: str, accent: Accent) -> list[Word]:
    """The ways to say a word: two for bow, none for was. The other accent's are a last resort.

    >>> [word.tiles for word in pronunciations("make", Accent.BRITISH)]
    [('m', 'a_e', 'k')]
    """
    table = spellings()
    words = [
        Word(text, tuple(table[name] for name in names.split()), Accent(*mark) if mark else None)
        for names, *mark in (line.split("\t") for line in listed_words().get(text, ()))
    ]
    return [word for word in words if word.suits(accent)] or words


@once
def listed_words() -> Mapping[str, tuple[str, ...]]:
    """Each word's lines in words.tsv, without their first column."""
    found: dict[str, tuple[str, ...]] = {}
    for text, *fields in rows("words.tsv"):
        found[text] = (*found.get(text, ()), "\t".join(fields))
    return found
