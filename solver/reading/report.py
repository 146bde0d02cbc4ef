"""The account of a list: how it was taken, and what was left out of it and why."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

MAX_LISTED = 200  # For each reason. The rest are only counted.
MAX_SHOWN = 120  # Characters of one entry.


class SkipReason(IntEnum):
    """Why text is not among the words."""

    HEADING = auto()
    LABEL = auto()
    DEFINITION = auto()
    OTHER_COLUMN = auto()
    NOTE = auto()
    JOINING = auto()
    PHRASE = auto()
    WORD_PART = auto()
    NOT_LETTERS = auto()
    TOO_LONG = auto()
    OTHER_LENGTH = auto()
    REPEAT = auto()

    @property
    def is_loss(self) -> bool:
        """Whether the text was surely meant as a word, and the list now lacks it."""
        return self in (SkipReason.PHRASE, SkipReason.NOT_LETTERS, SkipReason.TOO_LONG)


class Reading(NamedTuple):
    """One way to take a list."""

    name: str  # What asks for it: column-2.
    header: str = ""  # The name of its column or field, if it has one.


EVERY_WORD = Reading("every-word")  # With nothing taken for a heading, a label or a clue.


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: SkipReason


@dataclass
class Report:
    """All that was left out is counted, and the first of each kind are named, in line order."""

    counts: dict[SkipReason, int] = field(default_factory=dict)
    named: list[LeftOut] = field(default_factory=list)

    def add(self, line: int, text: str, reason: SkipReason) -> None:
        count = self.counts[reason] = self.counts.get(reason, 0) + 1
        if count <= MAX_LISTED:
            self.named.append(LeftOut(line, text.strip()[:MAX_SHOWN], reason))

    def texts(self, *reasons: SkipReason) -> list[str]:
        return [entry.text for entry in self.named if entry.reason in reasons]
