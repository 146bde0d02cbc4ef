"""A worksheet's letter boxes and QR codes."""

from dataclasses import dataclass
from itertools import pairwise

import segno
from django.utils.safestring import SafeString

from laddersite.markup.tiles import blanks, tiles
from solver.sheets import Sheet
from solver.words import Ladder, changed_position


@dataclass(frozen=True, slots=True)
class Row:
    boxes: SafeString
    clue: str = ""


def pupil_rows(ladder: Ladder, sheet: Sheet, clues: bool, mark: bool) -> list[Row]:
    """The two ends printed, and empty boxes between them."""
    middle = []
    for before, word in pairwise(ladder[:-1]):
        position = changed_position(before, word)
        label = f"Empty rung, letter {position + 1} changes" if mark else "Empty rung"
        clue = sheet.clue(word) or f"Change letter {position + 1}."
        middle.append(Row(blanks(len(word), label, position if mark else None), clue * clues))
    return [Row(tiles(ladder[0])), *middle, Row(tiles(ladder[-1]))]


def key_rows(ladder: Ladder, sheet: Sheet, clues: bool) -> list[Row]:
    return [
        Row(tiles(word, before), sheet.clue(word) * (clues and word in ladder[1:-1]))
        for before, word in pairwise(("", *ladder))
    ]


def qr_code(url: str) -> SafeString:
    # Any mask scans. Letting segno score all eight takes several times as long.
    code = segno.make_qr(url, error="m", mask=2)
    return SafeString(code.svg_inline(omitsize=True, svgclass=None, lineclass=None, light="#fff"))
