"""What each column of a table holds."""

from enum import Enum

from solver.reading.entries import HAS_LETTER, is_phrase, unmarked
from solver.reading.lines import most
from solver.reading.rows import Row

MAX_COLUMNS = 50
WORD_CLASSES = {"noun", "verb", "adjective", "adverb", "adj", "adv", "n", "v"}
# Tags are a few words over and over, such as noun and verb.
Holds = Enum("Holds", "WORDS TAGS PHRASES NUMBERS NOTHING")


def column_kinds(rows: list[Row], width: int) -> list[Holds]:
    return [kind_of(column(rows, number)) for number in range(min(width, MAX_COLUMNS))]


def column(rows: list[Row], number: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[number : number + 1] if cell]


def kind_of(cells: list[str]) -> Holds:
    if most(not HAS_LETTER.search(cell) or cell[-1].isdigit() for cell in cells):
        return Holds.NUMBERS
    if sum(is_phrase(unmarked(cell)) for cell in cells) * 2 >= len(cells):
        return Holds.PHRASES if cells else Holds.NOTHING
    is_repeated = len(cells) > 3 and len(set(cells)) * 2 <= len(cells)
    is_classes = len(cells) > 2 and {cell.lower().rstrip(".") for cell in cells} <= WORD_CLASSES
    return Holds.TAGS if is_repeated or is_classes else Holds.WORDS
