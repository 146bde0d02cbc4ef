"""Someone's own word list, read as people type and save them."""

import codecs
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from solver.words import MAX_LETTERS, is_word, tidy

MAX_WORDS = 60_000
EXAMPLES = 3

LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
COMMA = re.compile("[;\t，；、]")
ROW = re.compile(r"[^\n]+")
CELL = re.compile(r'"[^"]{0,500}" *(?=[,\n]|\Z)|[^,\n]+')
QUOTED = re.compile(r'"[^"]*"')
PIECE = re.compile(r"[^,\s]+")
LETTER = re.compile(r"[^\W\d_]")
MARKER = re.compile(r"^(?:[-*+•·‣⁃◦○●▪■–—>☐\uf0b7\uf0a7]|[(#]?\d+ ?[.):-]|\d+ |\(?[a-z][.)] ) *")
TALLY = re.compile(r"(?:[*+]\d*| \d+)$")  # The marks and counts of a frequency list: abbey*3.
UNDERLINE = re.compile(r"[-=_]{3,}")

WORD_HEADINGS = frozenset(
    {"word", "words", "term", "terms", "spelling", "spellings", "vocabulary", "vocab", "wordlist"}
)
HEADINGS = WORD_HEADINGS | {
    *("list", "title", "name", "my", "our", "week", "unit", "grade", "year", "class", "no"),
    *("number", "id", "meaning", "definition", "notes", "length", "frequency", "count", "sep"),
}
DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word, Excel or other packed document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "a rich text document",
}


@dataclass
class WordList:
    """The words kept from a list, in its order, and what was skipped."""

    words: list[str] = field(default_factory=list)
    other_lengths: int = 0
    repeats: int = 0
    not_words: int = 0
    examples: list[str] = field(default_factory=list)  # The first few that were not words.
    headings: list[str] = field(default_factory=list)


def decode(saved: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, or a ValueError if it is not text."""
    for signature, kind in DOCUMENTS.items():
        if saved.startswith(signature):
            raise ValueError(f"That file is {kind}. Open it, copy the words, and paste them here.")
    text = ""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = saved.decode("utf-16", "replace")
    elif b"\0" in saved:  # UTF-16 without its mark has a zero in every other byte.
        little = saved[1::2].count(0) > saved[::2].count(0)
        wide = saved.decode("utf-16-le" if little else "utf-16-be", "replace")
        text = wide if saved.count(0) > len(saved) / 4 or "\n" in wide else "\0"
    else:
        try:
            text = saved.decode("utf-8-sig")
        except UnicodeDecodeError:
            damaged = saved.startswith(codecs.BOM_UTF8)
            text = saved.decode("utf-8-sig" if damaged else "cp1252", "replace")
    if "\0" in text:
        raise ValueError("That file is not plain text. Upload a .txt or .csv, or paste the words.")
    return text


def read_list(text: str, length: int | None = None, ends: Collection[str] = ()) -> WordList:
    """The words in `text`, of one length if given. A row with one of `ends` is no heading.

    >>> found = read_list("Week 3 words\\n1. Cat\\n2. cot\\n3. cat\\n4. horse", length=3)
    >>> found.words, found.headings, found.repeats, found.other_lengths
    (['cat', 'cot'], ['Week 3 words'], 1, 1)
    """
    text = COMMA.sub(",", LINE_END.sub("\n", text.replace("\ufeff", "")))
    headings, body = split_headings(text, ends)
    found = WordList(headings=[heading.strip(' ,"')[:60] for heading in headings])
    kept: dict[str, None] = {}
    entries = cells(body, word_column(headings[-1], body) if headings else None)
    while batch := Counter(islice(entries, 20_000)):  # Each distinct entry is read once a batch.
        for entry, times in batch.items():
            word = entry.lower() if entry.isascii() and entry.isalpha() else cell_word(entry)
            if not word:
                continue
            if not is_word(word):
                found.not_words += times
                if len(found.examples) < EXAMPLES:
                    found.examples.append(entry.strip(' "')[:30])
            elif len(word) > MAX_LETTERS or (length and len(word) != length):
                found.other_lengths += times
            else:
                found.repeats += times - (word not in kept)
                kept[word] = None
        if len(kept) > MAX_WORDS:
            which = f" of {length} letters" if length else ""
            raise ValueError(f"Your list has over {MAX_WORDS:,} words{which}. Use a shorter one.")
    found.words = list(kept)
    return found


def cell_word(cell: str) -> str:
    """A cell without its quotes, bullet or number; "" if it has no letters."""
    if not LETTER.search(cell):
        return ""
    word = tidy(cell)
    return word if word.isalpha() else tidy(TALLY.sub("", MARKER.sub("", word)))


def cells(body: str, column: int | None) -> Iterator[str]:
    """The entries of a list: one column of a table, or every cell, or every spaced word."""
    if column is not None:
        rows = re.finditer(rf'^(?:(?:"[^"]{{0,500}}"|[^,\n]*+),){{{column}}}+([^,\n]*)', body, re.M)
        return (row[1] for row in rows)
    return map(re.Match.group, (PIECE if is_spaced(body) else CELL).finditer(body))


def is_spaced(body: str) -> bool:
    """Whether spaces part the words, as in "cat cot dog", or only the odd phrase has one."""
    sample = [word for word in map(cell_word, CELL.findall(body[:2000])) if word]
    return sum(len(word.split()) > 1 for word in sample) * 2 > len(sample)


def word_column(header: str, body: str) -> int | None:
    """The one column that a header calls Word, if most rows under it are no wider than it is."""
    names = [set(words_in(cell)) for cell in header.split(",")[:50]]
    columns = [number for number, name in enumerate(names) if name & WORD_HEADINGS]
    rows = ROW.findall(QUOTED.sub("cell", body[:2000]))
    narrow = sum(row.count(",") < len(names) for row in rows)
    is_table = sum(map(bool, names)) > 1 and narrow * 2 > len(rows)
    return columns[0] if len(columns) == 1 and is_table else None


def split_headings(text: str, ends: Collection[str]) -> tuple[list[str], str]:
    """The title and header rows at the top of a list, and the rest of it."""
    rows = list(islice((row for row in ROW.finditer(text) if LETTER.search(row[0])), 30))
    headings: list[str] = []
    for number, row in enumerate(rows[:-1][:6]):
        below = [later[0][:200] for later in rows[number + 1 :]]
        gaps = [text[a.end() : b.start()] for a, b in pairwise(rows)][number:]
        if len(row[0]) > 200 or not is_heading(row[0], below, gaps, ends):
            break
        headings.append(row[0])
        is_header = (
            tidy(row[0]) in WORD_HEADINGS or word_column(row[0], "\n".join(below)) is not None
        )
        if is_header and not HEADINGS.issuperset(words_in(below[0])):
            break  # The words begin under this header, however the first of them looks.
    return headings, text[rows[len(headings) - 1].end() :] if headings else text


def is_heading(row: str, below: list[str], gaps: list[str], ends: Collection[str]) -> bool:
    """Whether a top row is a title or header: by its words, or by looking unlike the rest."""
    words, bare = words_in(row), row.strip(' ,"')
    if bare.endswith((":", "=")) or bare.startswith(("#", "```")) or UNDERLINE.search(gaps[0]):
        return True
    if not is_spaced("\n".join(below)) and all(" " in cell_word(c) for c in CELL.findall(bare)):
        return not is_numbered(row) or not is_numbered(below[-1])
    if any(word in ends for word in words):
        return False
    if all(map(is_numbered, below)):
        return not is_numbered(row)
    if HEADINGS.issuperset(words) and (len(words) > 1 or words[0] in WORD_HEADINGS | {"list"}):
        return True
    if WORD_HEADINGS.intersection(words) and (len(words) > 1 and not bare.islower()):
        return True
    return is_set_apart(gaps) or has_its_own_case(row, below)


def is_set_apart(gaps: list[str]) -> bool:
    """Whether a blank line follows the first row and no other."""
    first, *others = (gap.count("\n") > 1 for gap in gaps)
    return first and bool(others) and not any(others)


def has_its_own_case(row: str, below: list[str]) -> bool:
    """Whether a row has capitals unlike the rest: "Pets" over "cat, dog", but not "Cot, cog"."""
    lengths = list(map(len, words_in(row)))
    if len(words_in(" ".join(below))) < 2 or (len(lengths) > 1 and len(set(lengths)) == 1):
        return False
    rest = below[1:] if len(below) > 3 else below  # A header may stand between title and words.
    cases = set(map(letter_case, rest))
    return len(cases) == 1 and letter_case(row) not in {"lower", *cases}


def words_in(row: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", row.lower())


def is_numbered(row: str) -> bool:
    return bool(MARKER.match(row.lstrip(' "')) or re.match(r'[ "]*\d+"?,', row))


def letter_case(row: str) -> str:
    return "lower" if row == row.lower() else "upper" if row.isupper() else "mixed"
