"""Pairs with their steps, and whole ladders with their clues, across the page or down it."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from solver.reading.clues import with_clues_in_brackets
from solver.reading.columns import MAX_COLUMNS
from solver.reading.entries import HAS_LETTER, is_phrase, words_in
from solver.reading.lines import most, plain_text
from solver.reading.one_ladder import STAND_IN, LadderReader
from solver.reading.report import EVERY_WORD, Reading, Report, SkipReason
from solver.reading.rows import DEFINITIONS, Row
from solver.reading.rungs import is_clue, is_ladder, is_near, letters_changed
from solver.reading.sample import Box
from solver.reading.table import Table
from solver.reading.typed import TypedLadder, TypedLadders
from solver.reading.vocabulary import known, one_of

BY_LINE = Reading("lines")
ASIDES, STARTS, ENDS, STEP_NAMES = map(known, ("asides", "starts", "ends", "steps"))
BETWEEN_ARRAYS = re.compile(r"""(?<=["'])\],\s*\[|^\s*\[\s*\[|\]\s*\]\s*$""")
ARROWED = re.compile(
    rf"(?:[^\s→]++(?: {STAND_IN.pattern})? ?→ ?)++(?:[^\s→]++)?(?: ?{STAND_IN.pattern})?"
)
AFTER_NAME = rf"(?: {one_of('word_headers', 'word_columns')})? ?[:=] *+"
NAMED_ENDS = re.compile(  # Start: cat, End: dog, Steps: 3
    rf"\b({one_of('starts')}){AFTER_NAME}(\w++)\W++({one_of('ends')}){AFTER_NAME}(\w++)"
    rf"(?:\W+?({one_of('steps')}){AFTER_NAME}(\d++))?"
)


def read_pairs(text: str, reading: str = "") -> TypedLadders:
    """The pairs in a text. A line that has some other number of words is kept, to be named."""
    return read(text, reading, are_pairs=True)


def read_ladders(text: str, reading: str = "") -> TypedLadders:
    """The whole ladders in a text.

    >>> print(read_ladders("MAP - a drawing\\nMOP - for the floor\\n\\nsol\\nsal\\nmal").plain)
    map [a drawing] mop [for the floor]
    sol sal mal
    """
    return read(text, reading, are_pairs=False)


def read(text: str, name: str, are_pairs: bool) -> TypedLadders:
    chosen, other = (EVERY_WORD, BY_LINE) if name == EVERY_WORD.name else (BY_LINE, EVERY_WORD)
    ladders, left_out = read_by(chosen, text, are_pairs)
    otherwise, _ = read_by(other, text, are_pairs)
    is_same = [each.words for each in ladders] == [each.words for each in otherwise]
    plain = plain_form(ladders)
    if plain_form(read_by(BY_LINE, plain, are_pairs)[0]) != plain:
        plain = plain_form(ladders, " → ")  # Words between arrows are always taken as they stand.
    return TypedLadders(tuple(ladders), plain, left_out, () if is_same else (other,))


def plain_form(ladders: Sequence[TypedLadder], between: str = " ") -> str:
    return "\n".join(ladder.written(between) for ladder in ladders)


def read_by(reading: Reading, text: str, are_pairs: bool) -> tuple[list[TypedLadder], Report]:
    """The ladders that one reading finds, and what it leaves out."""
    text, left_out = BETWEEN_ARRAYS.sub("\n", plain_text(text)), Report()
    text = without_end_names(text, left_out) if are_pairs else with_clues_in_brackets(text)
    reader = LadderReader(text, are_pairs, left_out)
    lines = {n: line.strip() for n, line in enumerate(reader.text.split("\n"), 1) if line.strip()}
    for number, line in lines.items():
        if STAND_IN.fullmatch(line):
            left_out.add(number, line, SkipReason.NOTE)
    if all(ARROWED.fullmatch(line) and line == line.lower() for line in lines.values()):
        found = [reader.ladder(number, line, is_literal=True) for number, line in lines.items()]
    elif reading == EVERY_WORD:
        found = [each for number, line in lines.items() for each in reader.across(number, line)]
        found = found if are_pairs else joined_down(found, None)
    else:
        found = in_table(reader)
    named = (each._replace(text=reader.as_typed(each.text)) for each in left_out.named)
    left_out.named = sorted(named, key=lambda entry: entry.line)
    return [ladder for ladder in found if ladder.words], left_out


def without_end_names(text: str, left_out: Report) -> str:
    """`text` with "cat dog" for "Start: cat End: dog", whether that has one line or several."""

    def pair(found: re.Match[str]) -> str:
        names, values = found.groups("")[::2], found.groups("")[1::2]
        left_out.add(text.count("\n", 0, found.start()) + 1, " ".join(names), SkipReason.LABEL)
        return " ".join(values) + "\n" * found[0].count("\n")

    return NAMED_ENDS.sub(pair, text)


def in_table(reader: LadderReader) -> list[TypedLadder]:
    """The ladders in the rows that are no headings."""
    table, left_out = Table(reader.text, Box.LADDERS), reader.left_out
    rows = [arranged(reader, row, table.header) for row in table.rows(table.text, left_out)]
    if reader.are_pairs:
        return [pair for row in rows for pair in reader.across(row.line, row.body)]
    found: list[TypedLadder] = []
    loose: list[TypedLadder] = []  # Since the last block of columns. Single words may yet join up.
    for block in blocks(rows):
        if table.form != DEFINITIONS and (columns := in_columns(reader, block)):
            found, loose = found + joined_down(loose, left_out) + columns, []
        else:
            loose += (ladder for row in block for ladder in in_row(reader, row, table.form))
    return found + joined_down(loose, left_out)


def arranged(reader: LadderReader, row: Row, header: list[str]) -> Row:
    """A row less its column of notes, in the order start, end and number of steps."""
    names, cells = [name.lower() for name in header], [*row.cells]
    for number, name in enumerate(names[: len(cells)]):
        if name in ASIDES and cells[number]:
            reader.left_out.add(row.line, cells[number], SkipReason.OTHER_COLUMN)
            cells[number] = ""
    if [name in ENDS for name in names if name in ENDS | STARTS] == [True, False]:
        cells.reverse()
    if reader.are_pairs and not STEP_NAMES.isdisjoint(names):
        cells.sort(key=str.isdecimal)
    return row if cells == row.cells else row._replace(cells=cells, body="\t".join(cells))


def blocks(rows: list[Row]) -> list[list[Row]]:
    """The rows, cut at each gap that has three or more above it."""
    found = [[row] for row in rows[:1]]
    for above, row in pairwise(rows):
        if row.line - above.line > 1 and len(found[-1]) >= 3:
            found.append([])
        found[-1].append(row)
    return found


def in_columns(reader: LadderReader, block: list[Row]) -> list[TypedLadder]:
    """The ladders in these rows' columns, if more steps run down them than across.

    A column that is no ladder has the clues of the one beside it.
    """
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
                note = reader.stand_in(f"[{clue}]") if clue else ""
                rungs.append(reader.ladder(row.line, cell + note))
            elif cells[number] and number not in clues.values():
                reader.left_out.add(row.line, cells[number], SkipReason.OTHER_COLUMN)
        found += joined_down(rungs, reader.left_out)
    return found


def in_row(reader: LadderReader, row: Row, form: str) -> list[TypedLadder]:
    """A row's ladders. A phrase beside a single word is its clue."""
    cells = [cell for cell in row.cells if HAS_LETTER.search(cell)]
    are_clues = [is_clue(cell) or (form == DEFINITIONS and n > 0) for n, cell in enumerate(cells)]
    if len(set(are_clues)) < 2 or all(map(is_phrase, cells)):
        return reader.across(row.line, row.body)
    text = ""
    for are_clue, run in groupby(zip(cells, are_clues, strict=True), key=lambda cell: cell[1]):
        joined = ", ".join(cell for cell, _ in run)
        text += reader.stand_in(f"[{joined}]") if are_clue else joined
    return [reader.ladder(row.line, text)]


def joined_down(ladders: Sequence[TypedLadder], left_out: Report | None) -> list[TypedLadder]:
    """Lines of one word, one under another, are one ladder. A title goes to `left_out`, if any."""
    ladders = [ladder for ladder in ladders if ladder.words]
    gaps = {below.line - above.line for above, below in pairwise(ladders)}
    spacing = min(gaps) if gaps in ({2}, {3}) else 1  # Blank lines after every word part nothing.
    runs, found = [[ladder] for ladder in ladders[:1]], []
    for above, below in pairwise(ladders):
        is_unfinished = len(runs[-1]) < 3 and is_near(above.words[0], below.words[0])
        is_next = below.line - above.line == spacing or is_unfinished
        if is_next and len(above.words) == len(below.words) == 1:
            runs[-1].append(below)
        else:
            runs.append([below])
    for run in runs:
        if left_out and starts_with_title(run):
            left_out.add(run[0].line, run.pop(0).text, SkipReason.HEADING)
        rungs = tuple(rung for part in run for rung in part.rungs)
        found.append(TypedLadder(run[0].line, " ".join(part.text for part in run), rungs))
    return found


def starts_with_title(run: Sequence[TypedLadder]) -> bool:
    """Whether a column's first word is no part of the ladder under it: Pets, cat, bat, bad."""
    (first, clue), words = run[0].rungs[0], [part.words[0] for part in run[1:]]
    is_odd = len(words) > 2 and len(first) != len(words[0]) and not is_near(first, words[0])
    return is_odd and not clue and is_ladder(words)


def steps_in(cells: Sequence[str]) -> list[tuple[str, str]]:
    """Each two single words that stand side by side in these cells."""
    words = [words_in(cell) for cell in cells]
    return [(a[0], b[0]) for a, b in pairwise(words) if len(a) == len(b) == 1]


def share_of_steps(lines: Sequence[Sequence[str]]) -> float:
    steps = [step for cells in lines for step in steps_in(cells)]
    return sum(letters_changed(*step) <= 1 for step in steps) / max(len(steps), 1)
