"""A list's words: an own list, a spelling list, or words to put in order."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import repeat

from solver.errors import InputError
from solver.languages import ENGLISH, OTHER, TURKISH, UNSURE, Language
from solver.reading import arrays
from solver.reading.entries import HAS_LETTER, ONE_ENTRY, entries, plain_words, words_in
from solver.reading.headings import WORD_HEADERS
from solver.reading.language import language_of
from solver.reading.lines import filled_lines, lines_of, most, plain_text
from solver.reading.report import EVERY_WORD, Reading, Report, SkipReason
from solver.reading.rows import DEFINITIONS
from solver.reading.sample import Box
from solver.reading.table import Table
from solver.reading.vocabulary import one_of
from solver.reading.work import ODDITY_COST, PIECE_COST, RUNG_COST, Work
from solver.words import (
    MAX_LETTERS,
    SIMPLE_LETTERS,
    is_turkish,
    is_word,
    tidy,
    undotted,
    word_length,
)

MAX_OF_ONE_LENGTH = 60_000
MAX_OF_ALL_LENGTHS = 300_000
MAX_PLAIN = 5_000  # Words in the plain form.
STRESS = re.compile("(?<=[аеиоуыэюяіїєАЕИОУЫЭЮЯІЇЄ])\u0301")  # A textbook's коза́ is коза.
BEFORE_LAST = re.compile(rf" ({one_of('and')} \S+)\s*$")
DIC = re.compile(r"\s*\d+[ \t]*(?:#.*)?\n(?:.*\n)*?[^\s/]+/\S")  # A count, and then cat/SM.
DIC_LINE = re.compile(r"\S*[a-z]/[A-Z]+")
DIC_FLAGS = re.compile(r"(?:/|\t| \w\w:).*")


@dataclass
class WordList:
    reading: Reading
    others: tuple[Reading, ...]  # The other readings that give other words, likeliest first.
    work: Work = field(compare=False)  # What is left for trying the other readings.
    words: dict[str, int] = field(default_factory=dict)  # Of the wanted length, with their lines.
    first: dict[str, int] = field(default_factory=dict)  # The first MAX_PLAIN, of any length.
    count: int = 0  # Of any length.
    left_out: Report = field(default_factory=Report)
    language: Language = UNSURE

    @property
    def plain(self) -> str:
        """The `first` words, one a line. A bullet keeps "word" from being taken for a header."""
        return ("- " if next(iter(self.first), "") in WORD_HEADERS else "") + "\n".join(self.first)

    def extend(self, found: Iterable[tuple[int, str]], length: int | None) -> None:
        """Take each text as a word, or leave it out. The loop runs millions of times, on locals."""
        words, first, leave_out = self.words, self.first, self.left_out.add
        repeated, other_length = SkipReason.REPEAT, SkipReason.OTHER_LENGTH
        in_turkish = self.language is TURKISH
        most_words = MAX_OF_ONE_LENGTH if length else MAX_OF_ALL_LENGTHS
        for line, text in found:
            is_simple = (text.isascii() and text.isalpha()) or SIMPLE_LETTERS.issuperset(text)
            word = text.lower() if is_simple and not in_turkish and "İ" not in text else ""
            if not word:
                self.work.spend(1 if is_simple else ODDITY_COST)
            size = len(word) or word_length(word := tidy(undotted(text) if in_turkish else text))
            if size > MAX_LETTERS or not size:
                leave_out(line, text, SkipReason.TOO_LONG if size else SkipReason.NOT_LETTERS)
            elif word in words or word in first:
                leave_out(line, text, repeated)
            else:
                self.count += 1
                if self.count <= MAX_PLAIN:
                    first[word] = line
                if length and size != length:
                    leave_out(line, text, other_length)
                elif len(words) == most_words:
                    raise too_many(length)
                else:
                    words[word] = line


def too_many(length: int | None) -> InputError:
    if length:
        return InputError(
            "Your list has over %(most)s words of %(length)s letters. Use a shorter one.",
            most=MAX_OF_ONE_LENGTH,
            length=length,
        )
    return InputError(
        "Your list has over %(most)s words. Use a shorter one.", most=MAX_OF_ALL_LENGTHS
    )


def read_list(
    text: str,
    length: int | None = None,
    typed: Collection[str] = (),
    reading: str = "",
    work: Work | None = None,
) -> WordList:
    """The words of an own list, of one `length` if given. `typed` are the ladder's ends.

    >>> read_list("Week 3 words\\n1. Cat\\n2. cot\\n3. cat\\n4. horse", length=3).words
    {'cat': 2, 'cot': 3}
    """
    if "\u0301" in text and not any(map(STRESS.search, typed)):
        text = STRESS.sub("", text)
    table = Table(plain_text(text), Box.LIST, {*typed, *map(tidy, typed)}, work)
    return read(table, reading, length)


def read_spelling(text: str, reading: str = "") -> WordList:
    """A teacher's spelling words, of which every column is wanted."""
    return read(Table(plain_text(text), Box.SPELLING), reading)


def read_order(text: str, reading: str = "") -> WordList:
    """Words to put in order. A last "and" joins them, unless it is as long as the last word."""
    last = BEFORE_LAST.search(text)
    if last and len({len(tidy(word)) for word in last[1].split()}) > 1:
        text = f"{text[: last.start()]}, {last[1]}"
    text = re.sub(r"(?<=\w)[-=](?=\w)", " ", plain_text(text))
    words = words_in(text)  # If all are of one length, then "word" is a rung and not a header.
    return read(Table(text, Box.SPELLING, words if len({*map(len, words)}) == 1 else ()), reading)


def read(table: Table, name: str, length: int | None = None) -> WordList:
    """The words by the reading of this `name`, or else by the likeliest."""
    samples = {
        each: [word for _, word in words_by(each, table, table.sample.text, Report())]
        for each in readings(table)
    }
    reading = next((each for each in samples if each.name == name), next(iter(samples)))
    distinct: dict[frozenset[str], Reading] = {}
    for each in (reading, *filter(samples.__getitem__, samples)):
        distinct.setdefault(frozenset(map(str.lower, samples[each])), each)
    found = WordList(reading, tuple(distinct.values())[1:4], table.work)
    if is_turkish(table.sample.typed) or is_turkish(samples[reading]):
        found.language = TURKISH
    table.work.spend_on_signs(table.text)
    found.extend(words_by(reading, table, table.text, found.left_out), length)
    table.work.spend(RUNG_COST * len(found.words) if length else 0)
    if found.language is not TURKISH:
        found.language = language_of([*(found.words | found.first)])
    if found.language is OTHER and language_of([*found.words]) is ENGLISH:
        found.language = UNSURE  # The rungs would be English, if the rest is not.
    return found


def readings(table: Table) -> list[Reading]:
    """Each way to take a text, likeliest first."""
    sample, numbers = table.sample.text, table.word_columns()
    found = [Reading(each, each.partition("field-")[2]) for each in arrays.places_of_words(sample)]
    if DIC.match(sample) or most(map(DIC_LINE.fullmatch, filled_lines(sample))):
        found.append(Reading("hunspell"))
    columns = [Reading(f"column-{n + 1}", "".join(table.header[n : n + 1])) for n in numbers[:3]]
    columns = [Reading(DEFINITIONS)] if table.form == DEFINITIONS else columns
    if table.has_one_word_column():
        return [*found, *columns, Reading("words"), EVERY_WORD]
    return [*found, Reading("words"), *(columns if len(numbers) <= 3 else ()), EVERY_WORD]


def words_by(reading: Reading, table: Table, text: str, left: Report) -> Iterator[tuple[int, str]]:
    """Each word that a reading finds in `text`, as it is written, after its line's number."""
    spaced = reading == EVERY_WORD or (reading.name == "words" and table.is_spaced())
    for line, cell in cells_by(reading.name, table, text, left):
        if cell.isalpha():
            yield line, cell
        elif ONE_ENTRY.fullmatch(cell):
            left.add(line, cell, SkipReason.NOT_LETTERS)
        elif words := plain_words(cell, spaced):
            yield from zip(repeat(line), words)
        elif HAS_LETTER.search(cell):
            table.work.spend(ODDITY_COST)
            for entry, reason in entries(cell, spaced):
                table.work.spend(ODDITY_COST if reason else PIECE_COST)
                if reason:
                    left.add(line, entry, reason)
                else:
                    yield line, entry


def cells_by(name: str, table: Table, text: str, left: Report) -> Iterator[tuple[int, str]]:
    """The texts in which a reading looks for words, each after its line's number."""
    if name == "words":
        yield from table.bodies(text, left)
    elif name == EVERY_WORD.name:
        yield from enumerate((line.lstrip("#") for line in lines_of(text)), 1)
    elif name == DEFINITIONS or name.startswith("column-"):
        number = int(name.partition("-")[2] or 1) - 1
        reason = SkipReason.DEFINITION if name == DEFINITIONS else SkipReason.OTHER_COLUMN
        for line, _, _, _, cells in table.rows(text, left):
            yield line, cells.pop(number) if number < len(cells) else ""
            if HAS_LETTER.search(rest := " ".join(cells)):
                left.add(line, rest, reason)
    elif name == "hunspell":  # A stem is one entry: 16-bit is not bit.
        for line, entry in enumerate(lines_of(text), 1):
            if is_word(stem := DIC_FLAGS.sub("", entry).strip()):
                yield line, stem
            elif HAS_LETTER.search(entry):
                left.add(line, stem or entry, SkipReason.NOT_LETTERS if stem else SkipReason.NOTE)
    else:
        for line, string, place in arrays.strings(text):
            if place == name:
                yield line, string
            elif place not in (arrays.KEYS, arrays.INNER_KEYS):
                left.add(line, string, SkipReason.OTHER_COLUMN)
