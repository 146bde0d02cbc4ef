"""The first rows of a text, and which of them are its titles or its header."""

import re
from collections.abc import Collection
from enum import Enum, auto

from solver.reading import entries, headings
from solver.reading.columns import MAX_COLUMNS, Holds, column_kinds
from solver.reading.entries import HAS_LETTER, NUMBER, is_family, is_phrase, unmarked, words_in
from solver.reading.headings import is_marked_heading, is_section, names_column, names_words
from solver.reading.lines import most
from solver.reading.rows import MARKDOWN_RULE, Row, format_of, rows_of

TOP_ROWS = 6  # Titles and headers are looked for in this many.
UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")


class Box(Enum):
    """What a text is meant to be, which settles some doubts."""

    LIST = auto()  # Often an export, with one column of words.
    SPELLING = auto()  # Columns of words are all wanted.
    LADDERS = auto()  # Or pairs. A phrase is no title here.


class Sample:
    """The opening of a text, from which all of it is judged."""

    def __init__(self, text: str, box: Box, typed: Collection[str]) -> None:
        self.text, self.box, self.typed = text, box, typed
        self.form = format_of(text)
        self.rows = list(rows_of(text, self.form))
        # In a frequency list "set 1" is a word and its count, and not a heading.
        self.has_frequencies = box is not Box.LADDERS and most(
            row.text[-1].isdigit() for row in self.rows
        )

    def top_rows(self) -> list[tuple[Row, list[Row]]]:
        """Each row that could be a title or a header, with the rows below it."""
        return [(row, self.rows[n:]) for n, row in enumerate(self.rows[:-1][:TOP_ROWS], 1)]

    def header_row(self) -> Row | None:
        """The row that names the columns. Only titles, which are narrower, may stand over it."""
        if rule := MARKDOWN_RULE.search(self.text):
            line = self.text.count("\n", 0, rule.start())
            return next((row for row in self.rows if row.line == line), None)
        for row, below in self.top_rows():
            names, lower = [cell for cell in row.cells if cell], below[0].cells
            if self.is_header(row, below):  # Of a header's two rows, the one with Word counts.
                is_upper = any(map(names_words, lower)) and not any(map(names_words, names))
                return below[0] if is_upper and most(map(names_column, lower)) else row
            is_full = len(names) > 1 and (self.box is not Box.LADDERS or all(row.cells))
            if is_full and not (is_phrase(names[0]) or is_marked_heading(names[0])):
                break
        return None

    def is_header(self, row: Row, below: list[Row]) -> bool:
        """Whether a row names columns: word,par over car,1 does, and word, work, worm does not."""
        names = [cell.lower() for cell in row.cells if cell and cell != "#"]
        if self.box is Box.LADDERS and len(names) == 1:
            names = words_in(row.body)
        if not 1 < len(names) <= MAX_COLUMNS or not all(map(HAS_LETTER.search, names)):
            return False
        could_name = [names_column(name, headings.ANY_COLUMNS) for name in names]
        if self.box is Box.LADDERS:
            has_both_ends = could_name[0] and (could_name[-1] or (len(names) > 2 and could_name[1]))
            return most(could_name) and has_both_ends and not is_family(names)
        is_over_blanks = not most(any(each.cells[1:]) for each in below)  # Word, Look, Say, Cover
        if is_over_blanks and "\t" in row.body and names_words(names[0]) and not is_family(names):
            return True
        if not most(len(each.cells) > 1 for each in below):
            return False
        columns = column_kinds(below, len(row.cells))
        over = (row.cells[number] for number, holds in enumerate(columns) if holds is Holds.NUMBERS)
        is_over_numbers = any(len(cell) > 1 and not re.search(r"\d", cell) for cell in over)
        known, has_words = list(map(names_column, names)), any(map(names_words, names))
        if most(known) or is_over_numbers:
            return True
        if (Holds.PHRASES in columns or Holds.TAGS in columns) and (has_words or all(could_name)):
            return True
        # Over columns of single words, only a saved table has a header. A typed list has none.
        is_saved = self.form in "\t|" or (self.box is Box.LIST and ", " not in self.text)
        could_be_words = is_family(names) or any(name in self.typed for name in names)
        is_even = most(len(each.cells) == len(row.cells) for each in below)
        is_named = is_even and not could_be_words and (has_words or known == [False, True])
        return is_saved and (all(could_name) or is_named)

    def last_title(self) -> int:
        """The last line of the titles at the top; 0 if there are none."""
        lines, last = self.text.split("\n"), 0
        for row, below in self.top_rows():
            is_underlined = UNDERLINE.fullmatch(lines[row.line]) and "," not in row.text
            if not (is_underlined or self.is_title(row, below)):
                break
            last = row.line
            if row.text.strip('"').lower() in headings.WORD_HEADERS:
                break
        return last

    def is_title(self, row: Row, below: list[Row]) -> bool:
        """Whether a top row is a title: by what it says, or by not being an entry like the rest."""
        text, words = row.text.strip(',;"'), words_in(row.text)
        if is_marked_heading(text) or is_section(text):
            return is_marked_heading(text) or not self.has_frequencies
        if row.label[-1:].isdigit():  # "Year 2 Autumn Term", unless others are "Set 1 cat cot".
            return not any(each.label for each in below)
        if row.label or ": " in text or " - " in text:  # Year 2 Spellings - Autumn 1
            return headings.is_title(text) and is_section(re.split(": | - ", text)[-1])
        if headings.is_title(text):
            return True
        if len(text) > headings.MAX_HEADING or any(word in self.typed for word in words):
            return False
        if text.lower() in headings.WORD_HEADERS:  # But word, work, worm is a spelling pattern.
            return self.box is Box.LIST or not is_family([*words, *words_in(below[0].text)[:1]])
        if len(below) < 3 or NUMBER.match(text) or (self.box is Box.LADDERS and len(words) > 1):
            return False
        if all(NUMBER.match(each.text) for each in below):  # If they start at 2, this is number 1.
            return not re.match(r"\W*2\b", below[0].text)
        is_phrases = all(map(is_phrase, unmarked(text).split(","))) and not entries.is_run(words)
        return is_phrases and most(len(words_in(each.text)) == 1 for each in below)
