"""One ladder on paper, and the room that it takes.

Lengths are in millimetres, and static/teach/ladders.css draws to the same figures.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from laddersite.core.sheet_text import Prompt
from laddersite.core.wording import direction
from laddersite.teach.qr import QRCode
from laddersite.teach.typesetting import LINE, POINT, text_height
from solver.worksheets.sheet import SheetLadder

PAGE_WIDTH, PAGE_HEIGHT = 190, 258  # As wide as A4 and as tall as Letter, so it prints on both.
GUTTER = 5
RISE = 1.25  # From rung to rung at the least, in boxes. The browser shares out what is left over.
MAX_ACROSS = 3


class Scale(NamedTuple):
    """The sizes in which a page is drawn."""

    box: int
    points: int  # A clue's type.
    picture: int = 0  # A picture's side; 0 for one as tall as the least rise.

    @property
    def picture_room(self) -> float:
        """A picture's side, with the gap after it."""
        return max(self.picture, self.box * RISE) + 1


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One ladder on the page."""

    number: int
    ladder: SheetLadder
    prompts: list[Prompt]
    qr: QRCode | None
    heights: dict[tuple[Scale, int], float] = field(default_factory=dict)  # Those measured so far.

    @property
    def letters(self) -> int:
        return max(len(prompt.rung.letters) for prompt in self.prompts)

    @property
    def has_clues(self) -> bool:
        return any(prompt.clue for prompt in self.prompts)

    @property
    def has_pictures(self) -> bool:
        return any(prompt.picture for prompt in self.prompts)

    @property
    def direction(self) -> str:
        return direction(self.ladder.words[0])

    @property
    def qr_side(self) -> int:
        return self.qr.side if self.qr else 0

    def beside(self, scale: Scale, across: int) -> float:
        """The width that is left for words beside its boxes, in a row of `across` ladders."""
        return column_width(across) - self.letters * (scale.box + 1) - 0.5 * scale.box - 2.5

    def most_across(self, scale: Scale) -> int:
        """How many like it can stand side by side; 0 if even one is too wide."""
        words = (2.8 if self.has_clues else 1.7 if self.has_pictures else 2) * scale.points
        needed = max(
            words + self.has_pictures * scale.picture_room,
            self.qr_side + 0.95 * scale.points if self.qr else 0,
        )
        return sum(self.beside(scale, n) >= needed for n in range(1, MAX_ACROSS + 1))

    def height(self, scale: Scale, across: int) -> float:
        if (scale, across) not in self.heights:
            self.heights[scale, across] = self.measured(scale, across)
        return self.heights[scale, across]

    def measured(self, scale: Scale, across: int) -> float:
        width, rise = self.beside(scale, across), scale.box * RISE
        ends = (0, len(self.prompts) - 1)
        rungs = [
            max(rise, words_height(each, scale, width, at in ends))
            for at, each in enumerate(self.prompts)
        ]
        rungs[0] = max(rungs[0], self.qr_side - 0.25 * scale.box)
        title = text_height(
            self.ladder.title, 1.2 * scale.points, column_width(across), is_bold=True
        )
        return (title and title + 2) + sum(rungs) + 0.5 * scale.box


def column_width(across: int) -> float:
    return (PAGE_WIDTH - GUTTER * (across - 1)) / across


def words_height(prompt: Prompt, scale: Scale, width: float, is_end: bool) -> float:
    """The height of the clue, instruction and picture beside a rung."""
    width -= scale.picture_room if prompt.picture else 0
    clue = text_height(prompt.clue[:1].upper() + prompt.clue[1:], scale.points, width)
    how = text_height(prompt.instruction, 0.85 * scale.points, width, is_bold=True)
    label = scale.points * POINT * LINE if is_end else 0
    return max(clue + how + label + 1.3, scale.picture if prompt.picture else 0)
