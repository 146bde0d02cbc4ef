"""Judging rows from the first of them: which are headings, and what each column holds."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from statistics import mode

from solver.reading import entries, headings
from solver.reading.entries import (
    HAS_LETTER,
    NUMBER,
    ONE_ENTRY,
    is_family,
    is_phrase,
    unmarked,
    words_in,
)
from solver.reading.headings import is_marked_heading, is_section, names_column, names_words
from solver.reading.lines import lines_of, most, opening
from solver.reading.report import Report, SkipReason
from solver.reading.rows import (
    DEFINITIONS,
    LINES,
    MARKDOWN_RULE,
    Row,
    format_of,
    line_row,
    rows_of,
    unwrapped,
)
from solver.reading.work import ROW, Work

TOP = 6  # Titles and headers are looked for in this many rows.
MAX_COLUMNS = 50
COUNT = re.compile(r"(?m)[ ,;\t](?<=[^\W\d_].)\d++$")
UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
WORD_CLASSES = {"noun", "verb", "adjective", "adverb", "adj", "adv", "n", "v"}
# What a column holds. Tags are a few words over and over, such as noun and verb.
Holds = Enum("Holds", "WORDS TAGS PHRASES NUMBERS NOTHING")


class Box(Enum):
    """What a text is meant to be, which settles some doubts."""

    LIST = auto()  # Often an export, with one column of words.
    SPELLING = auto()  # Columns of words are all wanted.
    LADDERS = auto()  # Or pairs. A phrase is no title here.


class Table:
    """A text as rows. `typed` are words that are known to be wanted, such as a ladder's ends."""

    def __init__(
        self, text: str, box: Box, typed: Collection[str] = (), work: Work | None = None
    ) -> None:
        self.work = work or Work()
        self.text, self.box, self.typed = unwrapped(text), box, typed
        self.sample = opening(self.text)
        self.form = format_of(self.sample)
        self.first = list(rows_of(self.sample, self.form))
        counted = most(row.text[-1].isdigit() for row in self.first)
        self.is_counted = counted and box is not Box.LADDERS  # So "set 1" is a word and a count.
        if self.is_counted:  # A frequency list is read far sooner without its counts.
            self.text = self.sample + COUNT.sub("", self.text[len(self.sample) :])
        header = self.header_row()
        self.header, self.top = (header.cells, header.line) if header else ([], self.last_title())
        self.body = [row for row in self.first if not self.is_heading(row)]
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
        self.work.spend(2 if is_word else ROW)
        if (row.line <= self.top or not is_word) and self.is_heading(row):
            left_out.add(row.line, row.text.rstrip(",;"), SkipReason.HEADING)
            return False
        if row.label:
            left_out.add(row.line, row.label.rstrip(":-–—= "), SkipReason.LABEL)
        return True

    def is_heading(self, row: Row) -> bool:
        if row.line <= self.top or row.cells == self.header:
            return True
        if row.cells[0] in ("Total", "TOTAL", "Totals") and "" in row.cells:
            return row.text[-1].isdigit()
        if row.cells[0].isalnum() and "\t" in row.body:
            return False  # The commonest rows need no other test.
        return is_marked_heading(row.text) or (not self.is_counted and is_section(row.text))

    def header_row(self) -> Row | None:
        """The row that names the columns. Only titles, which are narrower, may stand over it."""
        if rule := MARKDOWN_RULE.search(self.sample):
            line = self.sample.count("\n", 0, rule.start())
            return next((row for row in self.first if row.line == line), None)
        for place, row in enumerate(self.first[:-1][:TOP]):
            names, below = [cell for cell in row.cells if cell], self.first[place + 1 :]
            if self.is_header(row, below):  # A header may have two rows.
                lower = below[0].cells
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
        is_over_blanks = not most(any(each.cells[1:]) for each in below)  # Look, say and cover.
        if is_over_blanks and "\t" in row.body and names_words(names[0]) and not is_family(names):
            return True
        if not most(len(each.cells) > 1 for each in below):
            return False
        columns = column_kinds(below, len(row.cells))
        over = (row.cells[number] for number, holds in enumerate(columns) if holds is Holds.NUMBERS)
        known, has_words = list(map(names_column, names)), any(map(names_words, names))
        if most(known) or any(len(cell) > 1 and not re.search(r"\d", cell) for cell in over):
            return True
        if (Holds.PHRASES in columns or Holds.TAGS in columns) and (has_words or all(could_name)):
            return True
        is_saved = self.form in "\t|" or (self.box is Box.LIST and ", " not in self.sample)
        is_odd = not is_family(names) and not any(name in self.typed for name in names)
        is_even = most(len(each.cells) == len(row.cells) for each in below)
        is_named = is_odd and is_even and (has_words or known == [False, True])
        return is_saved and (all(could_name) or is_named)

    def last_title(self) -> int:
        """The last line of the titles at the top; 0 if there are none."""
        lines, last = self.sample.split("\n"), 0
        for place, row in enumerate(self.first[:-1][:TOP]):
            is_underlined = UNDERLINE.fullmatch(lines[row.line]) and "," not in row.text
            if not (is_underlined or self.is_title(row, self.first[place + 1 :])):
                break
            last = row.line
            if row.text.strip('"').lower() in headings.WORD_HEADERS:
                break
        return last

    def is_title(self, row: Row, below: list[Row]) -> bool:
        """Whether a top row is a title: by what it says, or by not being an entry like the rest."""
        text, words = row.text.strip(',;"'), words_in(row.text)
        if is_marked_heading(text) or is_section(text):
            return is_marked_heading(text) or not self.is_counted
        if row.label[-1:].isdigit():  # "Year 2 Autumn Term", unless others are "Set 1 cat cot".
            return not any(each.label for each in below)
        if row.label or ": " in text or " - " in text:
            return headings.is_title(text) and is_section(re.split(": | - ", text)[-1])
        if headings.is_title(text):
            return True
        if len(text) > 200 or any(word in self.typed for word in words):
            return False
        if text.lower() in headings.WORD_HEADERS:  # But word, work, worm is a spelling pattern.
            return self.box is Box.LIST or not is_family([*words, *words_in(below[0].text)[:1]])
        if len(below) < 3 or NUMBER.match(text) or (self.box is Box.LADDERS and len(words) > 1):
            return False
        if all(NUMBER.match(each.text) for each in below):
            return not re.match(r"\W*2\b", below[0].text)  # Else only its own number was missed.
        is_phrases = all(map(is_phrase, unmarked(text).split(","))) and not entries.is_run(words)
        return is_phrases and most(len(words_in(each.text)) == 1 for each in below)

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
        is_typed = self.form not in (LINES, "\t") and ", " in self.sample
        if self.box is not Box.LIST or is_typed or len(body) < 3 or len(words) not in (2, 3):
            return False
        even = [row.cells for row in body if len(row.cells) == len(self.columns)]
        first = {cells[words[0]].lower() for cells in even}
        rest = {cells[number].lower() for cells in even for number in words[1:]} - first
        has_lengths = len(set(map(len, first | rest))) > 1
        return len(even) >= 0.9 * len(body) and has_lengths and rest.isdisjoint(self.typed)

    def is_spaced(self) -> bool:
        """Whether spaces outnumber commas and line ends, a few sentences among words aside."""
        text = entries.DASH.sub(",", "\n".join(row.body for row in self.body))
        pieces = [unmarked(x.strip()) for x in entries.PIECE.findall(text) if HAS_LETTER.search(x)]
        phrases = list(filter(is_phrase, pieces))
        if len(pieces) - len(phrases) >= max(3, sum(map(entries.is_prose, phrases))):
            phrases = [phrase for phrase in phrases if not entries.is_prose(phrase)]
        return sum(len(phrase.split()) - 1 for phrase in phrases) >= max(len(pieces) - 1, 1)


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
