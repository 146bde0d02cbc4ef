"""What a teacher should know of a sheet before handing it out. None of it is an error."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from solver.lexicons import judge
from solver.steps import step
from solver.words import word_length
from solver.worksheets.recipe import ends
from solver.worksheets.sheet import NO_RULE, Sheet, SheetLadder, Supports
from solver.worksheets.word_forms import plain_words


class NoteKind(Enum):
    UNKNOWN_WORDS = auto()
    FOREIGN = auto()  # We have no words or clues in the ladder's language.
    NOT_A_STEP = auto()
    SOUND_STEP = auto()
    NO_CLUE = auto()
    CLUES_NOT_PRINTED = auto()
    END_GIVEN_AWAY = auto()  # A title or a clue has the hidden last word in it.
    REPEATED = auto()  # Its ends were on an earlier sheet.
    ANSWER_PRINTED = auto()  # At an end of another ladder.


class Note(NamedTuple):
    kind: NoteKind
    about: tuple[str, ...] = ()  # The words, or for ANSWER_PRINTED the other ladders' numbers.


@dataclass(frozen=True, slots=True)
class WordReport:
    """What became of each word of a spelling list."""

    written: list[str]
    printed: list[str]  # Only as the start or the finish of a ladder.
    left_out: dict[str, str]  # Why each was not placed; "" if its ladder was edited away.


def word_report(sheet: Sheet, hidden_end: bool = False) -> WordReport:
    answers, used = set(sheet.answers), sheet.words
    if hidden_end:
        answers.update(ladder.words[-1] for ladder in sheet.ladders)
    return WordReport(
        written=[word for word in sheet.spelling if word in answers],
        printed=[word for word in sheet.spelling if word in used - answers],
        left_out={word: reason for word, reason in sheet.spelling.items() if word not in used},
    )


def review(sheet: Sheet, supports: Supports, title: str = "") -> dict[Note, list[int]]:
    """Each note, with the numbers of the ladders that it is true of."""
    numbers: dict[Note, list[int]] = {}
    for number, ladder in enumerate(sheet.ladders, 1):
        notes = (
            *word_notes(ladder, sheet),
            *step_notes(ladder),
            *clue_notes(ladder, supports),
            *end_notes(ladder, supports, title),
            *printed_answers(ladder, sheet, supports),
        )
        if sheet.recipe and ends(ladder.words) in sheet.recipe.earlier:
            notes += (Note(NoteKind.REPEATED),)
        for note in dict.fromkeys(notes):
            numbers.setdefault(note, []).append(number)
    return numbers


def word_notes(ladder: SheetLadder, sheet: Sheet) -> Iterator[Note]:
    if ladder.is_foreign:
        if not sheet.phrases:
            yield Note(NoteKind.FOREIGN)
        return
    known = judge(sheet.lexicon)
    lengths = range(known.min_letters, known.max_letters + 1)  # It cannot judge the others.
    if unknown := [w for w in ladder.words if word_length(w) in lengths and w not in known]:
        yield Note(NoteKind.UNKNOWN_WORDS, tuple(dict.fromkeys(unknown)))


def step_notes(ladder: SheetLadder) -> Iterator[Note]:
    for pair, kind in zip(pairwise(ladder.words), ladder.step_kinds, strict=True):
        if kind == NO_RULE:
            yield Note(NoteKind.NOT_A_STEP, pair)
        elif kind.endswith("-sound") and not step(*map(ladder.language.plain, pair)):
            yield Note(NoteKind.SOUND_STEP, pair)


def clue_notes(ladder: SheetLadder, supports: Supports) -> Iterator[Note]:
    if not supports.clues:
        if ladder.clues:
            yield Note(NoteKind.CLUES_NOT_PRINTED)
        return
    pictures = ladder.language.pictures if supports.pictures else {}
    if bare := [w for w in ladder.blanks(supports) if not (ladder.clue(w) or w in pictures)]:
        yield Note(NoteKind.NO_CLUE, () if ladder.is_foreign else tuple(dict.fromkeys(bare)))


def end_notes(ladder: SheetLadder, supports: Supports, title: str) -> Iterator[Note]:
    if supports.hidden_end:
        clues = map(ladder.clue, ladder.answers) if supports.clues else ()
        printed = " ".join([title, ladder.title, *clues])
        if ladder.plain[-1] in plain_words(printed, ladder.language):
            yield Note(NoteKind.END_GIVEN_AWAY)


def printed_answers(ladder: SheetLadder, sheet: Sheet, supports: Supports) -> Iterator[Note]:
    blanks = set(ladder.blanks(supports))
    numbers = tuple(
        str(number)
        for number, other in enumerate(sheet.ladders, 1)
        if other.words != ladder.words and blanks.intersection(other.given(supports))
    )
    if numbers:
        yield Note(NoteKind.ANSWER_PRINTED, numbers)
