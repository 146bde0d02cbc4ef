"""Pairs with their steps, and whole ladders with their clues, across the page or down it."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from solver.reading.answers import with_answers_first
from solver.reading.entries import HAS_LETTER, LETTERS, entries, is_phrase, words_in
from solver.reading.lines import lines_of, most, plain_text
from solver.reading.report import EVERY_WORD, Reading, Report, SkipReason
from solver.reading.rows import DEFINITIONS, JOINING, Row
from solver.reading.rungs import is_ladder, is_near, letters_changed, rung_places
from solver.reading.table import MAX_COLUMNS, Box, Table
from solver.reading.typed import TypedLadder, TypedLadders, joined_down
from solver.reading.vocabulary import NUMBERS, known, one_of
from solver.words import is_turkish, tidy, undotted

BY_LINE = Reading("lines")
INSTRUCTIONS = known("instructions")
ASIDES, STARTS, ENDS, STEP_NAMES = map(known, ("asides", "starts", "ends", "steps"))
STEPS = re.compile(
    rf"[(\[]?(?:\b(?i:in|en) )?\b(\d{{1,3}}|{one_of('numbers')})[ -]{one_of('steps')}\b[.)\]]*"
    r"|[\s,;(]\s*+(\d{1,2})(?:[.,]0+)?\)?\s*+$"
)
BETWEEN_ARRAYS = re.compile(r"""(?<=["'])\],\s*\[|^\s*\[\s*\[|\]\s*\]\s*$""")
BETWEEN_LADDERS = re.compile(r"[,;\t]")
BRACKETED = re.compile(r"(?m) ?(?<![^\W\d_])(?!^\(\w{1,3}\))(\[[^\[\]\n]*+\]|\([^()\n]*+\)) ?")
# While a text is cut up, each note in brackets is one private character, so that it stays whole.
FIRST_NOTE, MAX_NOTES = 0xF0000, 20_000
NOTE = re.compile("([\U000f0000-\U000fffff])")
ARROWED = re.compile(rf"(?:[^\s→]++(?: {NOTE.pattern})? ?→ ?)++(?:[^\s→]++)?(?: ?{NOTE.pattern})?")
ROUND = str.maketrans("[]", "()")  # Square brackets would end a clue.
HYPHENS = re.compile(r"[-=>&]+")


def read_pairs(text: str, reading: str = "") -> TypedLadders:
    """A ladder for each pair. A line that has some other number of words is a ladder too."""
    return read(text, reading, are_pairs=True)


def read_ladders(text: str, reading: str = "") -> TypedLadders:
    """A ladder for each ladder.

    >>> print(read_ladders("MAP - a drawing\\nMOP - for the floor\\n\\nsol\\nsal\\nmal").plain)
    map [a drawing] mop [for the floor]
    sol sal mal
    """
    return read(text, reading, are_pairs=False)


def read(text: str, name: str, are_pairs: bool) -> TypedLadders:
    chosen, other = (EVERY_WORD, BY_LINE) if name == EVERY_WORD.name else (BY_LINE, EVERY_WORD)
    reader = Reader(text, are_pairs)
    ladders, theirs = reader.ladders(chosen), Reader(text, are_pairs).ladders(other)
    others = (other,) if [c.words for c in ladders] != [c.words for c in theirs] else ()
    plain = "\n".join(map(TypedLadder.written, ladders))
    if "\n".join(map(TypedLadder.written, Reader(plain, are_pairs).ladders(BY_LINE))) != plain:
        plain = "\n".join(
            ladder.written(" → ") for ladder in ladders
        )  # Which is taken as it stands.
    return TypedLadders(ladders, plain, reader.left_out, others)


class Reader:
    """One reading of a text, and the account of what it leaves out."""

    def __init__(self, text: str, are_pairs: bool) -> None:
        self.notes: dict[int, str] = {}
        text = BETWEEN_ARRAYS.sub("\n", NOTE.sub("", plain_text(text)))
        self.text = self.hidden(text if are_pairs else with_answers_first(text))
        self.are_pairs, self.left_out = are_pairs, Report()
        self.is_turkish = is_turkish(self.text.split())

    def hidden(self, text: str) -> str:
        return BRACKETED.sub(lambda note: self.stand_in(note[1]), text, MAX_NOTES)

    def stand_in(self, note: str) -> str:
        self.notes[code := FIRST_NOTE + len(self.notes)] = note.translate(self.notes)
        return f" {chr(code)} "

    def ladders(self, reading: Reading) -> tuple[TypedLadder, ...]:
        lines = [(n, line.strip()) for n, line in enumerate(lines_of(self.text), 1) if line.strip()]
        for number, line in lines:
            if NOTE.fullmatch(line):
                self.left_out.add(number, line, SkipReason.NOTE)
        if all(ARROWED.fullmatch(line) and line == line.lower() for _, line in lines):
            found = [self.ladder(number, line, is_literal=True) for number, line in lines]
        elif reading == EVERY_WORD:
            found = [ladder for number, line in lines for ladder in self.across(number, line)]
            found = found if self.are_pairs else joined_down(found, None)
        else:
            found = self.in_table(Table(self.text, Box.LADDERS))
        named = (
            each._replace(text=each.text.translate(self.notes)) for each in self.left_out.named
        )
        self.left_out.named = sorted(named, key=lambda entry: entry.line)
        return tuple(ladder for ladder in found if ladder.words)

    def in_table(self, table: Table) -> list[TypedLadder]:
        rows = [self.arranged(row, table.header) for row in table.rows(table.text, self.left_out)]
        if self.are_pairs:
            return [ladder for row in rows for ladder in self.across(row.line, row.body)]
        found: list[TypedLadder] = []
        loose: list[TypedLadder] = []  # Since the last columns. Those of one word may join up.
        blocks = [[row] for row in rows[:1]]
        for above, row in pairwise(rows):  # A blank line ends a block that is long enough.
            if row.line - above.line > 1 and len(blocks[-1]) >= 3:
                blocks.append([])
            blocks[-1].append(row)
        for block in blocks:
            if table.form != DEFINITIONS and (columns := self.down(block)):
                found, loose = found + joined_down(loose, self.left_out) + columns, []
            else:
                loose += (ladder for row in block for ladder in self.clued(row, table.form))
        return found + joined_down(loose, self.left_out)

    def arranged(self, row: Row, header: list[str]) -> Row:
        """A row less its column of notes, in the order start, end and number of steps."""
        names = [name.lower() for name in header]
        cells = [
            "" if name in ASIDES else cell for name, cell in zip(names, row.cells, strict=False)
        ]
        for aside in (cell for cell, kept in zip(row.cells, cells, strict=False) if cell != kept):
            self.left_out.add(row.line, aside, SkipReason.OTHER_COLUMN)
        cells += row.cells[len(cells) :]
        if [name in ENDS for name in names if name in ENDS | STARTS] == [True, False]:
            cells.reverse()
        if self.are_pairs and not STEP_NAMES.isdisjoint(names):
            cells.sort(key=str.isdecimal)
        return row if cells == row.cells else row._replace(cells=cells, body="\t".join(cells))

    def down(self, block: list[Row]) -> list[TypedLadder]:
        """The ladders in these rows' columns, if more steps run down them than across.
        A column that is no ladder has the clues of the one beside it."""
        width = min(max(len(row.cells) for row in block), MAX_COLUMNS)
        grid = [(row.cells + [""] * width)[:width] for row in block]
        columns = list(zip(*grid, strict=True))
        if width < 2 or share_of_steps(columns) <= share_of_steps(grid):
            return []
        filled = [n for n, cells in enumerate(columns) if any(map(HAS_LETTER.search, cells))]
        ladders = [n for n in filled if most(is_near(*step) for step in steps_in(columns[n]))]
        side = 1 if filled[0] in ladders else -1
        clues = {n: n + side for n in ladders if n + side in filled and n + side not in ladders}
        for row, cells in zip(block, grid, strict=True):
            if ladders == [1] and row.body.isalpha():  # A rung with no clue before it.
                cells[:2] = "", row.body
        found = []
        for number in filled if ladders else ():
            rungs = []
            for row, cells in zip(block, grid, strict=True):
                if number in ladders and (cell := cells[number]):
                    clue = cells[clues[number]] if number in clues else ""
                    rungs.append(
                        self.ladder(row.line, cell + (clue and self.stand_in(f"[{clue}]")))
                    )
                elif cells[number] and number not in clues.values():
                    self.left_out.add(row.line, cells[number], SkipReason.OTHER_COLUMN)
            found += joined_down(rungs, self.left_out)
        return found

    def clued(self, row: Row, form: str) -> list[TypedLadder]:
        """A row's ladders. A phrase beside a single word is its clue."""
        cells = [cell for cell in row.cells if HAS_LETTER.search(cell)]
        are_clues = [
            is_clue(each) or (form == DEFINITIONS and n > 0) for n, each in enumerate(cells)
        ]
        if len(set(are_clues)) < 2 or all(map(is_phrase, cells)):
            return self.across(row.line, row.body)
        text = ""
        for are_clue, run in groupby(zip(cells, are_clues, strict=True), key=lambda cell: cell[1]):
            joined = ", ".join(cell for cell, _ in run)
            text += self.stand_in(f"[{joined}]") if are_clue else joined
        return [self.ladder(row.line, text)]

    def across(self, line: int, text: str) -> list[TypedLadder]:
        """What stands between a row's commas, unless they only part its words."""
        parts = [part for part in BETWEEN_LADDERS.split(text) if HAS_LETTER.search(part)]
        fewest = 2 if self.are_pairs else 3
        are_ladders = len(parts) > 1 and all(len(words_in(part)) >= fewest for part in parts)
        return [self.ladder(line, part) for part in (parts if are_ladders else [text])]

    def ladder(self, line: int, text: str, is_literal: bool = False) -> TypedLadder:
        """One ladder. Each note in brackets is a clue, and the first sets their side."""
        typed, steps = " ".join(text.translate(self.notes).split()), None
        if self.are_pairs and (asked := STEPS.search(typed)):
            number = (asked[1] or asked[2]).lower()
            steps = NUMBERS.get(number) or (int(number) if number.isdecimal() else None)
            text = self.hidden(STEPS.sub(" ", typed, 1))
        first, *rest = NOTE.split(text)
        words, clues = self.words(first), {}
        side = -1 if words else 0
        for stand_in, piece in zip(rest[::2], rest[1::2], strict=True):
            note = stand_in.translate(self.notes)
            is_aside = note[0] == "(" and (STEPS.match(note) or not HAS_LETTER.search(note))
            if self.are_pairs or is_aside or len(words) + side in clues:
                self.left_out.add(line, note, SkipReason.NOTE)
            else:
                clues[len(words) + side] = " ".join(note[1:-1].translate(ROUND).split())
            words += self.words(piece)
        is_told = words[3:] and words[-2] in JOINING and INSTRUCTIONS.issuperset(words[:-3])
        if is_told and not is_literal:  # Change COLD into WARM.
            self.left_out.add(line, " ".join(words[:-3]), SkipReason.LABEL)
            words = words[-3:]
        capitals = [word for word in LETTERS.findall(first) if word[1:].isupper()]
        if self.are_pairs and len(capitals) == 2 and words[3:]:  # Can you turn a CAT into a DOG?
            pair = self.words(" ".join(capitals))
            self.left_out.add(line, " ".join(w for w in words if w not in pair), SkipReason.LABEL)
            words = pair
        places = range(len(words)) if is_literal else rung_places(words, self.are_pairs)
        return TypedLadder(line, typed, tuple((words[n], clues.get(n, "")) for n in places), steps)

    def words(self, text: str) -> list[str]:
        found = (entry for entry, _ in entries(HYPHENS.sub(" ", text), spaced=True))
        return list(filter(None, map(tidy, map(undotted, found) if self.is_turkish else found)))


def is_clue(cell: str) -> bool:
    """Whether a cell is a phrase, and not a few rungs."""
    words = words_in(cell)
    return is_phrase(cell) and not is_ladder([words[place] for place in rung_places(words)])


def steps_in(cells: Sequence[str]) -> list[tuple[str, str]]:
    """Each two single words that stand side by side in these cells."""
    words = [words_in(cell) for cell in cells]
    return [(a[0], b[0]) for a, b in pairwise(words) if len(a) == len(b) == 1]


def share_of_steps(lines: Sequence[Sequence[str]]) -> float:
    steps = [step for cells in lines for step in steps_in(cells)]
    return sum(letters_changed(*step) <= 1 for step in steps) / max(len(steps), 1)
