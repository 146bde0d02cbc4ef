"""The evidence that text is a title, a label or a column's name. A capital letter is none."""

import re

from solver.reading.entries import is_family, is_phrase, words_in
from solver.reading.vocabulary import known, one_of

MAX_HEADING = 200  # Characters.
WORD_HEADERS = known("word_headers")
WORD_COLUMNS = known("word_headers", "word_columns")
COLUMNS = WORD_COLUMNS | known("columns", "asides")
ANY_COLUMNS = COLUMNS | known("everyday_columns", "starts", "ends")
TITLE = re.compile(
    rf"\b(?:{one_of('titles')}\b|(?:{one_of('divisions')}|[Tt]op) #?\d"
    r"|(?<![Mm]r )[Mm]rs?\.? (?![Mm]rs?\b)[A-Z])"  # Mrs Fox. But Mr and Mrs are spellings too.
    rf"|^{one_of('divisions')} {one_of('numbers')}$"
)
MARKED = re.compile(
    rf"#++ *+[^\W\d].*|//.*|```.*|sep=.?|{one_of('blanks')} *+___.*|(?:[^,:=]*+[:=])++[\s_,;\"]*+"
)
NUMBERED_NAME = re.compile(r"[^\W\d_]{2,20}:? \d{1,4}(?: \([^()]*\))?\W*")  # Unnamed: 0
KIND_OF_WORDS = re.compile(r"(?:[\w/\"'‘’“”-]{1,20} ){1,3}words", re.IGNORECASE)
LABEL_NAME = re.compile(rf"{one_of('days', 'labels')}|.* {one_of('groups')}|-.*")


def is_marked_heading(line: str) -> bool:
    """Whether a line is written as a heading: "# Pets", "Pets:" or "Name: ____"."""
    return len(line) <= MAX_HEADING and bool(MARKED.fullmatch(line))


def is_title(line: str) -> bool:
    """Whether a short line has a title's phrase, as "Spelling words, week 3" does."""
    return len(line) <= MAX_HEADING and len(line.split()) <= 10 and bool(TITLE.search(line))


def is_section(line: str) -> bool:
    """Whether a line names the words under it: "Semana 3", "Challenge words"."""
    if line[-5:].lower() == "words":
        return bool(KIND_OF_WORDS.fullmatch(line)) and not is_family(words_in(line))
    return bool(NUMBERED_NAME.fullmatch(line))


def is_label(head: str, rest: str) -> bool:
    """Whether `head` surely names the words after it: Monday, Week 3, or ai before rain wait."""
    if LABEL_NAME.fullmatch(head) or is_title(head) or (is_phrase(head) and rest.startswith("-")):
        return True
    words, pattern = words_in(rest), head.lower().strip("-/ ")
    is_pattern = len(words) > 1 and all(pattern in word for word in words)
    return is_pattern or (len(words) > 2 and is_family(words) and not is_family([pattern, *words]))


def names_words(cell: str) -> bool:
    """Whether this heads a column of words, as Word and Spelling word do, and not "a bad word"."""
    words = words_in(cell)
    return len(words) <= 2 and not WORD_COLUMNS.isdisjoint(words)


def names_column(cell: str, names: frozenset[str] = COLUMNS) -> bool:
    return " ".join(words_in(cell)) in names or names_words(cell)
