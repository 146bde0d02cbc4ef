"""A text as rows, less its headings, and which of its columns has the words."""

import re
from collections.abc import Collection, Iterator
from statistics import mode

from solver.reading import entries
from solver.reading.columns import Holds, column, column_kinds
from solver.reading.entries import HAS_LETTER, ONE_ENTRY, is_family, is_phrase, unmarked, words_in
from solver.reading.headings import is_marked_heading, is_section, names_words
from solver.reading.lines import lines_of, most, opening
from solver.reading.report import Report, SkipReason
from solver.reading.rows import DEFINITIONS, LABEL_MARKS, LINES, Row, line_row, rows_of, unwrapped
from solver.reading.sample import Box, Sample
from solver.reading.work import ROW_COST, Work

FREQUENCY = re.compile(r"(?m)[ ,;\t](?<=[^\W\d_].)\d++$")


class Table:
    """A text as rows. `typed` are words that are known to be wanted, such as a ladder's ends."""

    def __init__(
        self, text: str, box: Box, typed: Collection[str] = (), work: Work | None = None
    ) -> None:
        self.text, self.work = unwrapped(text), work or Work()
        self.sample = sample = Sample(opening(self.text), box, typed)
        self.form = sample.form
        if sample.has_frequencies:  # The rest is read far sooner without them.
            self.text = sample.text + FREQUENCY.sub("", self.text[len(sample.text) :])
        header = sample.header_row()
        self.header = header.cells if header else []
        self.top = header.line if header else sample.last_title()  # The last line before the body.
        self.body = [row for row in sample.rows if not self.is_heading(row)]  # Of the sample alone.
        width = len(self.header) or mode([len(row.cells) for row in self.body] or [0])
        self.columns = column_kinds(self.body, width)

    def rows(self, text: str, left_out: Report) -> Iterator[Row]:
        """The rows of `text`, which is all of ours or its sample, less headings and labels."""
        return (row for row in rows_of(text, self.form) if self.keeps(row, left_out))

    def bodies(self, text: str, left_out: Report) -> Iterator[tuple[int, str]]:
        """The line and body of each of those rows. The commonest lines are spared most steps."""
        if self.form != LINES:
            for row in self.rows(text, left_out):
                cells = [*filter(HAS_LETTER.search, row.cells)]
                yield row.line, cells[0] if len(cells) == 1 and cells[0].isalpha() else row.body
            return
        for number, line in enumerate(lines_of(text), 1):
            if line.isalpha() and number > self.top:
                yield number, line
            elif not (line and HAS_LETTER.search(line)):
                continue
            elif ONE_ENTRY.fullmatch(body := unmarked(line.strip())) and number > self.top:
                self.work.spend(1)
                yield number, body
            elif self.keeps(row := line_row(number, line, LINES), left_out):
                yield number, row.body

    def keeps(self, row: Row, left_out: Report) -> bool:
        """Whether a row is no heading. A heading or a label goes to `left_out`."""
        is_word = row.text.isalpha()
        self.work.spend(2 if is_word else ROW_COST)
        if (row.line <= self.top or not is_word) and self.is_heading(row):
            left_out.add(row.line, row.text.rstrip(",;"), SkipReason.HEADING)
            return False
        if row.label:
            left_out.add(row.line, row.label.rstrip(LABEL_MARKS), SkipReason.LABEL)
        return True

    def is_heading(self, row: Row) -> bool:
        """Whether a row is a title, a header, a section's name or a spreadsheet's total."""
        if row.line <= self.top or row.cells == self.header:
            return True
        if row.cells[0] in ("Total", "TOTAL", "Totals") and "" in row.cells:
            return row.text[-1].isdigit()
        if row.cells[0].isalnum() and "\t" in row.body:
            return False  # The commonest rows need no other test.
        is_over_section = not self.sample.has_frequencies and is_section(row.text)
        return is_over_section or is_marked_heading(row.text)

    def holding(self, kind: Holds) -> list[int]:
        return [number for number, holds in enumerate(self.columns) if holds is kind]

    def word_columns(self) -> list[int]:
        """The columns that could be the words, likeliest first: Word before Word class."""
        found = self.holding(Holds.WORDS) + self.holding(Holds.TAGS)
        named = [number for number in found if self.header and names_words(self.header[number])]
        named.sort(key=lambda number: len(words_in(self.header[number])))
        is_table = len(self.columns) > 1 and (self.header or len(self.body) > 1)
        return list(dict.fromkeys(named + found)) if is_table else []

    def has_one_word_column(self) -> bool:
        """Whether the other columns are about the words, as meanings and translations are."""
        words, body = self.holding(Holds.WORDS), self.body
        if self.header or self.form == DEFINITIONS:
            return True
        if not words or any(row.label for row in body):
            return False
        cells = [cell for number in self.holding(Holds.PHRASES) for cell in column(body, number)]
        prose = [cell for cell in cells if any(map(is_phrase, cell.split(",")))]
        has_prose = len(prose) > 1 and not most(is_family(words_in(cell)) for cell in prose)
        if (has_prose or Holds.TAGS in self.columns) and (self.form != "," or len(words) < 3):
            return len(column(body, words[0])) * 2 > len(body)
        # What is left is a saved glossary with no header: hus,house over katt,cat.
        is_typed = self.form not in (LINES, "\t") and ", " in self.sample.text
        if self.sample.box is not Box.LIST or is_typed or len(body) < 3 or len(words) not in (2, 3):
            return False
        even = [row.cells for row in body if len(row.cells) == len(self.columns)]
        first = {cells[words[0]].lower() for cells in even}
        rest = {cells[number].lower() for cells in even for number in words[1:]} - first
        has_lengths = len(set(map(len, first | rest))) > 1
        return len(even) >= 0.9 * len(body) and has_lengths and rest.isdisjoint(self.sample.typed)

    def is_spaced(self) -> bool:
        """Whether spaces outnumber commas and line ends, a few sentences among words aside."""
        text = entries.DASH.sub(",", "\n".join(row.body for row in self.body))
        pieces = [unmarked(x.strip()) for x in entries.PIECE.findall(text) if HAS_LETTER.search(x)]
        phrases = list(filter(is_phrase, pieces))
        if len(pieces) - len(phrases) >= max(3, sum(map(entries.is_prose, phrases))):
            phrases = [phrase for phrase in phrases if not entries.is_prose(phrase)]
        return sum(len(phrase.split()) - 1 for phrase in phrases) >= max(len(pieces) - 1, 1)
