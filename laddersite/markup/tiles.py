"""Words as letter tiles, and ladders as lines of text."""

from collections.abc import Container, Iterable
from functools import cache
from itertools import pairwise

from django.utils.safestring import SafeString

from laddersite.limits import MAX_DRAWN
from solver.words import Ladder, changed_position


def tiles(word: str, before: str = "") -> SafeString:
    """A tile a letter, the one changed from `before` marked. It is read aloud as one thing."""
    letters, label = [f"<b>{letter}</b>" for letter in word], word
    if before:
        position = changed_position(before, word)
        letters[position] = f"<mark>{word[position]}</mark>"
        label = f"{word}, {before[position].upper()} changed to {word[position].upper()}"
    return SafeString(
        f'<span class="tiles" role="img" aria-label="{label}">{"".join(letters)}</span>'
    )


def blanks(length: int, label: str, marked: int | None = None) -> SafeString:
    """Empty tiles for a word still to find, perhaps with the one that changes marked."""
    boxes = "".join("<mark></mark>" if box == marked else "<b></b>" for box in range(length))
    return SafeString(f'<span class="tiles blank" role="img" aria-label="{label}">{boxes}</span>')


def rungs(ladder: Ladder) -> list[SafeString]:
    """The tiles of each word of a ladder."""
    return [tiles(word, before) for before, word in pairwise(("", *ladder))]


def lines(ladders: Iterable[Ladder], rare: Container[str] = ()) -> SafeString:
    """A list item for each ladder, its changed letters in bold and its rare words in italics."""

    @cache
    def step(before: str, word: str) -> str:
        at = changed_position(before, word)
        text = f"{word[:at]}<b>{word[at]}</b>{word[at + 1 :]}"
        return f"<i>{text}</i>" if word in rare else text

    def line(ladder: Ladder) -> str:
        later = map(step, ladder, ladder[1:]) if len(ladder) <= MAX_DRAWN + 1 else ladder[1:]
        return f"<li>{' '.join((ladder[0], *later))}</li>"

    return SafeString("".join(map(line, ladders)))
