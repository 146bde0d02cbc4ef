"""Text to rows of cells, cleaned of bullets, numbering and labels."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.reading.entries import GRAMMAR, HAS_LETTER, is_family, is_phrase, unmarked, words_in
from solver.reading.headings import is_label, is_marked_heading
from solver.reading.lines import MAX_JUDGED, filled_lines, lines_of, most, opening
from solver.reading.vocabulary import known, one_of

LINES, DEFINITIONS = "lines", "definitions"  # The formats that have no one delimiter.
DELIMITERS = "\t;|,"  # In a tie the earlier wins, since a cell's own text may have commas.
MARKDOWN_RULE = re.compile(r"^(?=.*\|)[ |:]*+-[ |:-]*+$", re.MULTILINE)
TABBED_MARKER = re.compile(r"(?:\W{1,2}|\w{1,4}[.)]) ?\t")
BETWEEN_CELLS = re.compile(r"\t| [-–—=] |: |[-=]{1,5}+>|[→⇒➡➔]| > ")
DEFINED = re.compile(
    r"""((?:(?!\ [-–—=]\ )[^,;:\t]){1,40}?)
    (?: ( \ +[-–—=]\ |[–—=]|: ) (?!>|.*\ [-–—=]\ )   # But not "cat - cot - dot".
      | \s+ (?= [A-Z]\S*\ .*[.!?]$ ) )               # A sentence needs no mark.
    \s* (\S.*)""",
    re.VERBOSE,
)
# What can only be about the word before it: cot n., cot (n.), cot /kɒt/, cot # a comment.
GLOSS = re.compile(
    r"\(?(?:[nv]|vb|adj|adv|prep|pron|conj|det)\.(?!\w)|\((?:noun|verb|adjective|adverb)\)"
    r"|/[^\s/]++/(?!\w)|\[[^\s\]]*[æɐ-˿][^\s\]]*\]|(?:#|//) "
)
# A dictionary's entry needs no mark either: "COT a small bed", "cot     small bed".
GLOSSED = re.compile(
    rf"(\w{{1,40}}+)( ++)(?={GLOSS.pattern}|(?:an?|the|to) "
    r"|(?<=[A-Z]{2} )[a-z]|(?<=  )\w(?!.*  ))(.+)"
)
# Labels that need no colon: "Mon⇥cat cot", "/ee/ feed seed", "Set 1 cat cot".
BARE_LABEL = re.compile(
    rf"({one_of('days')}(?=\t)(?!\t{one_of('days', 'weekend')}\b)|/[^\s/]{{1,5}}/(?=\s)"
    rf"|{one_of('divisions')} \d++(?:[.)]|(?= ++\w++[ ,\t]++\w)))\s*+"
)
LABEL_MARKS = ":-–—= "
MARKED_LABEL = re.compile(r"([^,;:]{1,60}?(:| [-–—=] (?!.* [-–—=] )))\s*(?=\S)")
JOINING = known("joining", "and")

# What may be wrapped round the words: how such a text begins, what comes off, and what is left.
WRAPPINGS = [
    # <li>cat</li>
    (r"(?s)\s*+<[?!]?\w[^<>\n]{0,300}+>.*</\w", r"(?:<[/?!]?\w[^<>\n]{0,300}+>)++", "\t"),
    # words = "cat cot".split()
    (
        r"""\s*+[\w ]{1,40}= ?(?:%w|\"{3}|'{3}|["'`](?:\w++\s){2})""",
        r"""^[\w ]{1,40}= ?(?:["'`]{1,3}|%w[\[(])|["'`]{1,3}\.split\(.{0,9}""",
        "",
    ),
    # 1-cat 2-cot
    (r"(?>(?:.*\n){0,6}? *1-[^\W\d_])(?s:.{1,300}?)\b2-[^\W\d_]", r"(?<=\d)-(?=[^\W\d_])", ". "),
    # -cat on three lines running. A lone -at is a word part.
    (r"(?:.*\n){0,3}(?:-\w++ *+(?:\n|$)){3}", r"^-(?=\w)", "- "),
    # Word's hollow bullet, which is copied as the letter o.
    (r"(?:.*\n)*?[ \t]*+o\t(?:.* |.*\n(?:.*\n)*?[ \t]*+o\t)", r"^[ \t]*+o\t", "•\t"),
]
ARTICLE = re.compile(
    rf"(?m)^(?:\d++[.)] |[-•] )?(?:{one_of('articles')} |[lL]['’])(?=\w++ ?(?:$|[-–=:;,(\t]))"
)


class Row(NamedTuple):
    line: int
    text: str  # The whole row.
    label: str  # With its colon or dash.
    body: str  # What follows the bullet and the label.
    cells: list[str]  # The body in parts.


def unwrapped(text: str) -> str:
    """`text` without tags, code, odd bullets, or an article on most lines. Line ends all stay."""
    for sign, wrapping, left in WRAPPINGS:
        if re.match(sign, opening(text)):
            text = re.sub(wrapping, left, text, flags=re.MULTILINE)
    articles = [ARTICLE.match(line) for line in filled_lines(opening(text))]
    return ARTICLE.sub("", text) if len(articles) > 2 and most(articles) else text


def format_of(sample: str) -> str:
    """The character that parts the cells of most lines, or else DEFINITIONS or LINES."""
    if MARKDOWN_RULE.search(sample):
        return "|"
    lines = filled_lines(re.sub(r'"[^"]*"', "cell", sample))
    if all(TABBED_MARKER.match(line) for line in lines if "\t" in line):
        lines = [unmarked(line) for line in lines]  # Word puts a tab after each bullet.
    counts = {mark: sum(mark in line for line in lines) for mark in DELIMITERS}
    best = max(counts.values())
    delimiter = next(mark for mark in DELIMITERS if counts[mark] >= 0.7 * best)
    is_table = best * 2 >= len(lines) > 0
    if is_table and delimiter in "\t|":
        return delimiter
    if has_definitions([line for line in filled_lines(sample) if not is_marked_heading(line)]):
        return DEFINITIONS
    return delimiter if is_table and not most(map(BETWEEN_CELLS.search, lines)) else LINES


def rows_of(text: str, form: str) -> Iterator[Row]:
    """Each row that has a letter."""
    if form not in (LINES, DEFINITIONS):
        return table_rows(text, form)
    lines = enumerate(lines_of(text), 1)
    return (line_row(number, line, form) for number, line in lines if HAS_LETTER.search(line))


def line_row(number: int, line: str, form: str) -> Row:
    """A line as a row: a word and its definition, or else the cells between its marks."""
    label, body = "", unmarked(line := line.strip())
    if body.isalpha():
        cells = [body]
    elif form == DEFINITIONS and (parts := split_definition(body)):
        cells = [parts[0], parts[2]]
    else:
        label, body = split_label(body)
        cells = [cell.strip() for cell in BETWEEN_CELLS.split(body)]
    return Row(number, line, label, body, cells)


def table_rows(text: str, delimiter: str) -> Iterator[Row]:
    """Each record that has a letter. Only its first cell can have a bullet or a label."""
    for number, record in records(text, delimiter):
        if len(record) == 1 and record[0].isalpha():  # The commonest row, for speed.
            yield Row(number, record[0], "", record[0], record)
            continue
        if not HAS_LETTER.search("".join(record)):
            continue
        cells = [*map(str.strip, record)]
        whole = "\t".join(cells).strip()
        label = ""
        if not (cells[0].isalpha() or cells[0].isdecimal()):
            first = unmarked(cells[0] + " ").strip()
            bare = BARE_LABEL.match(whole) if " " in first else None
            label, cells[0] = (bare[1], first[bare.end() :]) if bare else split_label(first)
        elif delimiter == "\t" and BARE_LABEL.match(whole):
            label, cells[0] = cells[0], ""
        yield Row(number, whole.replace("\t", ", "), label, "\t".join(cells).strip(), cells)


def records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The records by RFC 4180 or Markdown, each with its first line's number."""
    numbered = enumerate(lines_of(text), 1)
    if delimiter == "|":
        for number, line in numbered:
            yield number, line.replace("\\|", "/").strip().removeprefix("|").split("|")
        return
    lines = (line + "\n" for line in lines_of(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    done = passed = 0  # The lines that were yielded, and those taken from `numbered`.
    while True:
        try:
            for cells in reader:
                yield done + 1, cells
                done = reader.line_num
            return
        except csv.Error:  # A quote that is never closed must not swallow the rows below.
            for number, line in islice(numbered, done - passed, reader.line_num - passed):
                yield number, line.split(delimiter)
            done = passed = reader.line_num


def split_label(line: str) -> tuple[str, str]:
    """A line's label, such as the ai of "ai: rain wait", and the rest."""
    if found := MARKED_LABEL.match(line):
        rest = line[found.end() :]
        is_over_many = found[2] == ":" and len(words_in(rest)) > 1 and ":" not in rest
        if is_over_many or is_label(found[1].rstrip(LABEL_MARKS), rest):
            return found[1], rest
    found = BARE_LABEL.match(line)
    return (found[1], line[found.end() :]) if found else ("", line)


def has_definitions(lines: list[str]) -> bool:
    """Whether most lines are a word and then something about it."""
    found = [parts for line in lines if (parts := split_definition(unmarked(line)))]
    is_marked = any(mark.strip() for _, mark, _ in found)
    if len(found) * 2 < len(lines) or len(found) < (1 if is_marked else 2):
        return False
    are_labels = most(is_label(word, rest) and not GLOSS.match(rest) for word, _, rest in found)
    return sum(is_definition(*parts) for parts in found) * 3 >= len(found) and not are_labels


def split_definition(line: str) -> tuple[str, str, str] | None:
    """A line's word, the mark after it if any, and the rest."""
    found = GLOSSED.fullmatch(line[:MAX_JUDGED]) or DEFINED.fullmatch(line[:MAX_JUDGED])
    return (found[1], found[2] or "", found[3]) if found else None


def is_definition(word: str, mark: str, rest: str) -> bool:
    """Whether `rest` explains `word`, as "a small bed" does. "Their" and "cat to dog" do not."""
    words = words_in(rest)
    if GLOSS.match(rest):
        return True
    if not is_phrase(rest) or is_label(word, rest) or is_family([*words_in(word), *words]):
        return False
    joined = words if mark.strip() else [word, *words]
    if len(joined) > 2 and JOINING.issuperset(joined[1::2]) and len(joined[0]) == len(joined[-1]):
        return False
    if not mark.strip() or not GRAMMAR.isdisjoint(words):
        return True
    is_list = not any(map(is_phrase, rest.split(",")))
    return not is_list and (mark != ":" or word.islower() or rest.endswith("."))
