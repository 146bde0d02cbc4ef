"""The pages of a sheet that has been made: the teacher's, and the one to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from laddersite.core.forms import FormState
from laddersite.core.links import Params, default_list, link, url
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_look import SWITCHES
from laddersite.core.sheet_text import LABELS, default_phrases
from laddersite.core.wording import gettext, language_name
from laddersite.teach.editor import PHRASE_FIELDS, clue_field_names, ladder_field, language_value
from laddersite.teach.handout import MAX_CLASSROOM, Handout
from laddersite.teach.paper import Paper, holds_whole_sheet
from laddersite.teach.typed_list import LanguageOffer, ReportPanel
from laddersite.teach.wording import note_text
from solver.languages import OTHER, Size
from solver.worksheets.recipe import ends, pairs_text
from solver.worksheets.review import NoteKind, review
from solver.worksheets.sheet import MAX_CLUE


@dataclass(frozen=True, slots=True)
class TeacherPage:
    form: FormState
    handout: Handout
    paper: Paper
    version: str  # Of the sheet that was opened.
    replaces: str  # The version that has just been changed, if one has.
    offer: LanguageOffer | None
    made_from: Mapping[str, str]  # The maker's form, if the sheet has just come from a list.

    switches = (*SWITCHES, "hints")
    max_classroom = MAX_CLASSROOM
    max_clue = MAX_CLUE

    @property
    def report(self) -> ReportPanel | None:
        return ReportPanel.of(self.handout.sheet, self.handout.supports.hidden_end)

    @property
    def notes(self) -> list[tuple[list[int], str]]:
        """Each note's ladders and its text."""
        notes = review(self.handout.sheet, self.handout.supports, self.handout.look["title"])
        is_apart = self.handout.look["single"]  # So no page shows another ladder's words.
        return [
            (numbers, note_text(note, self.handout.sheet.language))
            for note, numbers in notes.items()
            if not (is_apart and note.kind is NoteKind.ANSWER_PRINTED)
        ]

    def alone(self, number: int) -> str:
        """The link to the teacher's page for a sheet of this one ladder."""
        sheet = self.handout.sheet.for_pupils()
        packed = pack_sheet(sheet.with_ladders(sheet.ladders[number - 1]))
        return self.handout.teachers("teach:maker", sheet=packed)

    @property
    def languages(self) -> dict[str, str]:
        own = self.handout.sheet.language
        name = language_name(own).capitalize()
        return {language_value(own): name, OTHER.code: gettext("Another language")}

    @property
    def phrases(self) -> dict[str, str]:
        """Our default wording of each phrase that this sheet uses, by name."""
        sheet = self.handout.sheet
        used = {*LABELS, *sheet.phrases}.union(*(each.step_kinds for each in sheet.ladders))
        return {name: text for name, text in default_phrases(sheet).items() if name in used}

    @property
    def clue_fields(self) -> dict[int, dict[str, str]]:
        return clue_field_names(self.handout.sheet, self.handout.supports.hidden_end)

    def has_problem(self, number: int) -> bool:
        """Whether an error is among the fields of this ladder."""
        if not self.form.problems:
            return False
        names = (ladder_field(number), f"title-{number}", *self.clue_fields[number].values())
        return any(name in self.form.problems for name in names)

    @property
    def has_phrase_problem(self) -> bool:
        return any(name in self.form.problems for name in PHRASE_FIELDS)

    @property
    def summary(self) -> str:
        """The first few ladders, for the list of recent sheets."""
        return ", ".join(f"{start} → {end}" for start, end in self.ends[:3])

    @property
    def ends(self) -> list[tuple[str, str]]:
        """Each ladder's first and last words, as pupils see them."""
        is_hidden = self.handout.supports.hidden_end
        ladders = (ladder.words for ladder in self.handout.sheet.ladders)
        return [(words[0], "…" if is_hidden else words[-1]) for words in ladders]

    @property
    def pairs(self) -> str:
        """The ends used by this sheet and earlier ones, which the next should not repeat."""
        sheet = self.handout.sheet
        own = (ends(ladder.words) for ladder in sheet.ladders)
        return pairs_text([*(sheet.recipe.earlier if sheet.recipe else ()), *own])

    @property
    def another(self) -> Params:
        """The maker's form for another sheet like this one; empty unless we chose its ladders."""
        sheet, recipe = self.handout.sheet, self.handout.sheet.recipe
        if not recipe or sheet.spelling:
            return {}
        numbers = {"age": recipe.age, "length": recipe.length, "steps": recipe.steps}
        return {
            **self.handout.look,
            **{name: str(number or "") for name, number in numbers.items()},
            "count": str(len(sheet.ladders)),
            "theme": recipe.theme,
            "list": sheet.lexicon.name,
            "moves": recipe.moves.text,
            "earlier": self.pairs,
        }

    @property
    def new_sheet_url(self) -> str:
        """The maker, set to this sheet's language."""
        language = self.handout.sheet.language
        name = "" if language is default_list().language else language.lists[Size.EASY]
        return link(url("teach:maker"), list=name)

    @property
    def has_lone_codes(self) -> bool:
        """Whether each QR code opens its own ladder alone, the sheet being too long for one."""
        return bool(self.handout.look["qr"]) and not holds_whole_sheet(self.handout)

    @property
    def without_code(self) -> list[str]:
        """The numbers of the ladders that have no QR code."""
        cards = (card for page in self.paper.pages for card in page.cards)
        return [str(card.number) for card in cards if not card.qr]


@dataclass(frozen=True, slots=True)
class WorksheetPage:
    handout: Handout
    paper: Paper
    left_off: Sequence[str]  # A sentence on each pair that gave no ladder.
    for_pupils: bool
