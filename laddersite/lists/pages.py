"""What the form and the result show of someone's own list."""

import re
from collections.abc import Set
from dataclasses import dataclass
from itertools import islice

from laddersite.core.links import Params
from laddersite.core.packing import is_packed
from laddersite.core.wording import gettext, quoted
from laddersite.lists.submitted import OwnList, SubmittedList, mark
from laddersite.lists.wording import code_page_labels, how_read, left_out_count, reading_label
from solver.explain.answer import Answer
from solver.explain.other_readings import OtherReading, other_readings, steps_ignoring_accents
from solver.reading.entries import words_in
from solver.reading.report import LeftOut, Report, SkipReason
from solver.reading.wordlist import MAX_PLAIN

MAX_EXAMPLES = 10
MAX_START = 20  # Words shown of a list that is too long for the box.


@dataclass(frozen=True, slots=True)
class Skipped:
    """One kind of thing that was left out."""

    reason: SkipReason
    summary: str
    examples: list[str]
    unnamed: int = 0  # How many more there are.


@dataclass(frozen=True, slots=True)
class OwnFields:
    """The form's part for an own list."""

    boxed: str  # A short list, to be edited.
    kept: str  # A long one, packed.
    choices: Params
    mark: str  # Of the text that the choices were made for.
    count: int = 0  # Of the words that were read, if the list was read.
    start: tuple[str, ...] = ()  # The first words of a long list.
    skipped: tuple[Skipped, ...] = ()
    code_pages = staticmethod(code_page_labels)


@dataclass(frozen=True, slots=True)
class OwnReport:
    """What a result says of the list that it used."""

    name: str
    count: int
    length: int | None
    first: str  # So that a header which looks like any other word can be seen.
    how_read: list[str]
    skipped: list[Skipped]
    others: list[OtherReading]
    steps_ignoring_accents: int | None  # Set if there is a ladder only then.
    label = staticmethod(reading_label)


def own_fields(submitted: SubmittedList, own: OwnList | None) -> OwnFields:
    """The list in its plain form; or as it was brought, if it is long or could not be read."""
    if not (own and own.found.count):
        boxed, kept = ("", submitted.kept) if is_packed(submitted.kept) else (submitted.kept, "")
        return OwnFields(boxed, kept, submitted.choices, mark(submitted.text))
    found, hidden = own.found, own.lexicon.offensive
    kinds = tuple(
        x for x in skipped(found.left_out, hidden) if x.reason is not SkipReason.OTHER_LENGTH
    )
    if found.count <= MAX_PLAIN:
        choices = {**own.choices, "reading": ""}
        return OwnFields(found.plain, "", choices, mark(found.plain), found.count, (), kinds)
    start = tuple(islice((word for word in found.first if word not in hidden), MAX_START))
    return OwnFields("", submitted.kept, own.choices, mark(own.text), found.count, start, kinds)


def own_report(own: OwnList, answer: Answer, params: Params) -> OwnReport:
    hidden, found = own.lexicon.offensive, own.found
    first = next(iter(found.words), "")
    question, size = answer.question, len(own.text)
    unaccented = steps_ignoring_accents(question, own.budget) if answer.no_ladder else None
    others = other_readings(question, answer.found, found.others, own.reread, size, own.budget)
    return OwnReport(
        name=own.choices["list_name"],
        count=len(found.words),
        length=own.length,
        first="" if first in hidden else first,
        how_read=how_read(found.reading, own.choices["list_sheet"], own.choices["encoding"]),
        skipped=skipped(found.left_out, hidden) or skipped_in_link(params),
        others=others,
        steps_ignoring_accents=unaccented,
    )


def skipped(report: Report, hidden: Set[str] = frozenset()) -> list[Skipped]:
    """A report's entries by kind. Text with a `hidden` word is named only by its line."""
    kinds = []
    for reason in filter(report.counts.__contains__, SkipReason):
        named = [entry for entry in report.named if entry.reason is reason][:MAX_EXAMPLES]
        count, examples = report.counts[reason], [shown(entry, hidden) for entry in named]
        kinds.append(Skipped(reason, left_out_count(reason, count), examples, count - len(named)))
    return kinds


def shown(entry: LeftOut, hidden: Set[str]) -> str:
    if hidden.isdisjoint(words_in(entry.text)):
        return gettext("%(text)s (line %(line)s)", text=quoted(entry.text), line=entry.line)
    return gettext("an offensive word (line %(line)s)", line=entry.line)


def skipped_in_link(params: Params) -> list[Skipped]:
    """The first release's links have only the words used, and their report beside them."""
    headings, unread = (params.get(name, "").splitlines()[:6] for name in ("heading", "unread"))
    counts = re.fullmatch("([0-9]{1,7})-([0-9]{1,7})-([0-9]{1,7})", params.get("skipped", ""))
    lengths, repeats, not_words = map(int, counts.groups()) if counts else (0, 0, 0)
    return [
        Skipped(reason, left_out_count(reason, count), [*map(quoted, texts)])
        for reason, count, texts in (
            (SkipReason.HEADING, len(headings), headings),
            (SkipReason.OTHER_LENGTH, lengths, []),
            (SkipReason.REPEAT, repeats, []),
            (SkipReason.NOT_LETTERS, not_words, unread),
        )
        if count
    ]
