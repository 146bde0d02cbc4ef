"""A set of words in a tenth of the room, for the many long words that few questions touch."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Set

from solver.words import changes

PAGE = 64  # Words.


class PackedWords(Set[str]):
    """Words of one length in one string, found as in a dictionary: by each page's first word.

    >>> words = PackedWords(["cord", "cold", "bold"])
    >>> "cord" in words, "ld c" in words, words.near("colt")
    (True, False, ['cold'])
    """

    def __init__(self, words: Iterable[str]) -> None:
        ordered = sorted(words)
        self.text = "".join(f"{word} " for word in ordered)
        self.guides = ordered[PAGE::PAGE]
        self.width = self.text.find(" ") + 1 or 1

    def __contains__(self, word: object) -> bool:
        if not (isinstance(word, str) and len(word) == self.width - 1 and word.isalpha()):
            return False
        start = bisect(self.guides, word) * PAGE * self.width
        return self.text.find(word, start, start + PAGE * self.width) >= 0

    def __iter__(self) -> Iterator[str]:
        return map(re.Match.group, re.finditer(r"\w+", self.text))

    def __len__(self) -> int:
        return len(self.text) // self.width

    def near(self, word: str) -> list[str]:
        """The words one letter from `word`. Each has either its first half or its second."""
        text, middle, found = self.text, len(word) // 2, []
        for offset, half in ((0, word[:middle]), (middle, word[middle:])):
            at = -1
            while (at := text.find(half, at + 1)) >= 0:
                if at % self.width == offset:
                    found.append(text[at - offset : at - offset + len(word)])
        return [other for other in found if changes(word, other) == 1]

    @classmethod
    def _from_iterable(cls, words: Iterable[str]) -> frozenset[str]:  # type: ignore[override]
        return frozenset(words)
