"""The teacher's page as a form. Every button on it sends all that was typed."""

from dataclasses import replace
from functools import partial

from laddersite.core.forms import text_field
from laddersite.core.links import Params
from laddersite.core.sheet_look import LookForm, one_line
from laddersite.core.sheet_text import INSTRUCTION, PHRASE_LIMITS
from laddersite.core.wording import gettext
from solver.errors import InputError, shortened
from solver.languages import ENGLISH, OTHER, Language
from solver.worksheets.editing import NEW, Edits, Verb
from solver.worksheets.sheet import MAX_LADDER_TITLE, Sheet, SheetLadder

MAX_LADDER_TEXT = 1_000
PHRASE_FIELDS = {name if name == INSTRUCTION else f"say-{name}": name for name in PHRASE_LIMITS}


class EditorForm(LookForm):
    """A field that is not sent keeps what the sheet has."""

    def __init__(self, params: Params, sheet: Sheet) -> None:
        super().__init__(params)
        self.sheet, self.pressed = sheet, params.get("do", "")
        self.clue_fields = clue_field_names(sheet, hidden_end=True)
        self.saved = self.saved_texts()
        sent = {**self.saved, **self.shared_clues(params), **params}
        for name in self.saved:
            self.fields[name] = text_field()
            self.typed[name] = sent[name]

    def saved_texts(self) -> dict[str, str]:
        """What the sheet has for each text field."""
        saved, phrases = {ladder_field(NEW): ""}, self.sheet.phrases
        for number, ladder in enumerate(self.sheet.ladders, 1):
            saved[ladder_field(number)] = " ".join(ladder.words)
            saved[f"title-{number}"] = ladder.title
            saved[f"language-{number}"] = language_value(ladder.language)
            saved |= {name: ladder.clue(word) for word, name in self.clue_fields[number].items()}
        return saved | {name: phrases.get(phrase, "") for name, phrase in PHRASE_FIELDS.items()}

    def shared_clues(self, params: Params) -> dict[str, str]:
        """A clue sent as clue-cot, under the field of each ladder that has cot as an answer."""
        return {
            self.clue_fields[number][word]: params[f"clue-{word}"]
            for number, ladder in enumerate(self.sheet.ladders, 1)
            for word in ladder.answers
            if f"clue-{word}" in params
        }

    def clean(self) -> None:
        ladders = [self.reworded_ladder(*each) for each in enumerate(self.sheet.ladders, 1)]
        phrases = {
            phrase: self.read(name, partial(read_line, PHRASE_LIMITS[phrase]))
            for name, phrase in PHRASE_FIELDS.items()
        }
        self.reworded = replace(self.sheet, ladders=tuple(ladders), phrases=without_blanks(phrases))
        for number in range(len(ladders) + 1):
            if len(self.typed[ladder_field(number)]) > MAX_LADDER_TEXT:
                self.add_error(ladder_field(number), gettext("That is too long for one ladder."))

    def reworded_ladder(self, number: int, ladder: SheetLadder) -> SheetLadder:
        clues = {
            word: self.read(name, partial(read_clue, ladder, word))
            for word, name in self.clue_fields[number].items()
        }
        is_foreign = self.typed[f"language-{number}"] == OTHER.code
        return replace(
            ladder,
            language=OTHER if is_foreign else self.sheet.language,
            title=self.read(f"title-{number}", partial(read_line, MAX_LADDER_TITLE)) or "",
            clues=without_blanks({**ladder.clues, **clues}),
        )

    def place(self, number: int) -> str:
        """The id to come back to: ladder `number`, or else the last field that was changed."""
        if number:
            return f"card-{number}"
        changed = [name for name, text in self.saved.items() if self.typed[name] != text]
        return changed[-1] if changed else ""

    def edits(self) -> Edits:
        """The ladders that were retyped, and the button that was pressed."""
        numbers = range(1, len(self.sheet.ladders) + 1)
        buttons = {f"{verb}-{number}": (verb, number) for verb in Verb for number in numbers}
        buttons[Verb.ADD] = Verb.ADD, NEW
        verb, pressed_for = buttons.get(self.pressed, (Verb.KEEP, NEW))
        retyped = {
            number: self.cleaned_data[name]
            for number in (*numbers, NEW)
            if self.cleaned_data[name := ladder_field(number)] != self.saved[name]
        }
        if verb in (Verb.REMOVE, Verb.SWAP):
            retyped.pop(pressed_for, None)
        return Edits(retyped, verb, pressed_for)


def ladder_field(number: int) -> str:
    return "add" if number == NEW else f"ladder-{number}"


def clue_field_names(sheet: Sheet, hidden_end: bool) -> dict[int, dict[str, str]]:
    """Each ladder's clue fields by word: clue-cot where it first comes, and then clue-3-cot.

    An end has one if it is hidden or has the teacher's clue. That is always clue-3-dog, so that
    hiding it renames no other field.
    """
    fields: dict[int, dict[str, str]] = {}
    seen: set[str] = set()
    for number, ladder in enumerate(sheet.ladders, 1):
        fields[number] = {
            word: f"clue-{number}-{word}" if word in seen else f"clue-{word}"
            for word in ladder.answers
        }
        first, *_, last = ladder.words
        if first in ladder.clues:
            fields[number] = {first: f"clue-{number}-{first}"} | fields[number]
        if hidden_end or last in ladder.clues:
            fields[number].setdefault(last, f"clue-{number}-{last}")
        seen.update(ladder.answers)
    return fields


def language_value(language: Language) -> str:
    """A language in the `language-2` menu."""
    return "english" if language is ENGLISH else language.code


def read_clue(ladder: SheetLadder, word: str, text: str) -> str:
    return ladder.own_clue(word, one_line(text))


def read_line(most: int, text: str) -> str:
    if len(text := one_line(text)) > most:
        raise InputError(
            "“%(text)s” is too long. Use %(most)s letters at most.", text=shortened(text), most=most
        )
    return text


def without_blanks(texts: dict[str, str | None]) -> dict[str, str]:
    return {name: text for name, text in texts.items() if text}
