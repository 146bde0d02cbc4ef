"""/teach/ without a sheet: the worksheet maker."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from laddersite.core.forms import FormState
from laddersite.core.links import Action, Params, State, default_list, link, url
from laddersite.core.params import is_on
from laddersite.core.responses import SeeOther, show
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_look import fits_in_links
from laddersite.core.sheet_text import in_language_of
from laddersite.core.wording import gettext, theme_label, worded
from laddersite.lists.submitted import mark
from laddersite.lists.wording import code_page_labels, reading_label
from laddersite.teach.editor import TOO_LONG
from laddersite.teach.forms import AGE_LABELS, BOXES, COUNTS, TICKED_AT_FIRST, WAYS, MakerForm
from laddersite.teach.wording import lost_words, not_placed, passed_over, shortage
from solver.errors import InputError
from solver.explain.other_language import other_language
from solver.languages import Language, Size
from solver.lexicons import LISTS, BuiltIn, list_of
from solver.puzzles.generate import LENGTHS, STEPS
from solver.worksheets.maker import Draft, SheetRequest, make_draft
from solver.worksheets.recipe import PICTURE_THEME
from solver.worksheets.review import word_report
from solver.worksheets.sheet import Sheet
from solver.worksheets.spelling_words import with_spare_clue


class LanguageOffer(NamedTuple):
    """The language that the teacher's words look like, and the way to make the sheet in it."""

    language: Language
    action: Action


@dataclass(frozen=True, slots=True)
class MakerPage:
    form: FormState
    draft: Draft | None = None  # What could be made, when some could not.
    offer: LanguageOffer | None = None
    brought: str = ""  # The text behind the plain form in the box, if they differ.

    ways = WAYS
    ages = AGE_LABELS
    code_pages = staticmethod(code_page_labels)

    @property
    def themes(self) -> dict[str, str]:
        language = LISTS.get(self.form.typed["list"], default_list()).language
        labels = {theme: theme_label(theme) for theme in language.themes}
        named = dict(sorted(labels.items(), key=lambda item: item[1]))
        return {"": gettext("Any theme"), PICTURE_THEME: gettext("Picture words"), **named}

    @property
    def numbers(self) -> dict[str, dict[str, str]]:
        """The choices of each field that holds a number."""
        # Translators: In a narrow menu of numbers: leave it to us, to suit the age.
        ours = {"": gettext("To suit")}
        ranges = {"count": COUNTS, "length": LENGTHS, "steps": STEPS}
        return {name: ours | {str(n): str(n) for n in each} for name, each in ranges.items()}

    @property
    def readings(self) -> dict[str, str]:
        return (
            {each.name: reading_label(each) for each in self.draft.readings} if self.draft else {}
        )

    @property
    def mark(self) -> str:
        return mark(self.draft.plain) if self.draft else ""

    @property
    def has_nonsense(self) -> bool:
        return any(error.code == "nonsense" for error in self.draft.errors) if self.draft else False

    @property
    def report(self) -> "ReportPanel | None":
        return ReportPanel.of(self.draft.sheet) if self.draft else None

    @property
    def is_unfolded(self) -> bool:
        typed = self.form.typed
        return bool(self.form.problems or typed["length"] or typed["steps"])


class ReportPanel(NamedTuple):
    """What became of each thing in a teacher's list."""

    written: list[str]
    printed: list[str]
    left_out: list[str]  # A sentence on each.

    @classmethod
    def of(cls, sheet: Sheet, hidden_end: bool = False) -> "ReportPanel | None":
        report = word_report(sheet, hidden_end)
        left_out = [not_placed(*each) for each in report.left_out.items()]
        panel = cls(report.written, report.printed, [*left_out, *sheet.unread])
        return panel if any(panel) else None


def maker(request: HttpRequest, params: Params) -> HttpResponse:
    if request.method != "POST" and not is_on(params, "make"):
        typed = params if params.keys() - {"list"} else {**TICKED_AT_FIRST, **params}
        form = MakerForm(typed)
        again = form.typed if params else {}
        return show(request, "teach/maker.html", MakerPage(FormState(form.typed)), again=again)
    form, draft, offer, brought = MakerForm(params, request.FILES.get("file")), None, None, ""
    if form.is_valid():
        asked = form.request()
        draft, problems = drafted(asked, form.about_file)
        if draft and draft.sheet.ladders and (form.carries_on or not problems):
            return SeeOther(sheet_link(draft, asked.way, form.look()))
        if draft and draft.plain and mark(draft.plain) != mark(asked.text):
            form.typed[asked.way], brought = draft.plain, asked.text
        offer = language_offer(draft.typed_words, asked.lexicon, form.typed) if draft else None
        form.add_problems(problems)
    page = MakerPage(form.state(), draft, offer, brought)
    return show(request, "teach/maker.html", page, again=form.typed)


def sheet_link(draft: Draft, way: str, look: Params) -> str:
    """The teacher's page. A sheet does not keep which steps were asked for, so the link does."""
    made = {"sheet": pack_sheet(draft.sheet), **look, "made_from": way if way in BOXES else ""}
    pairs = draft.plain if way == "pairs" and "(" in draft.plain else ""
    return State(made).link(url("teach:maker"), pairs=pairs) or link(url("teach:maker"), made)


def drafted(asked: SheetRequest, about_file: str) -> tuple[Draft | None, list[str]]:
    """What could be made, and a sentence on each thing that could not."""
    try:
        draft = make_draft(asked, Random())
    except InputError as error:
        return None, [worded(error)]
    sheet, offensive = draft.sheet, asked.language.offensive
    refused = [*map(worded, draft.errors), *lost_words(draft.left_out, offensive)]
    # A word with no ladder, such as Monday, stops nothing: the sheet's report names it.
    unplaced = {} if sheet.ladders else word_report(sheet).left_out
    problems = [not_placed(*each) for each in unplaced.items()] + refused
    if asked.way == "generate" and len(sheet.ladders) < asked.count:
        problems.append(shortage(len(sheet.ladders), asked.recipe))
    if not (sheet.ladders or problems):
        problems.append(gettext("Enter your words here, or pick “Choose for me”."))
    # A spelling list's report accounts for every word, so it keeps the refused ones too.
    unread = (refused if asked.way == "spelling" else []) + passed_over(draft.left_out, offensive)
    sheet = replace(sheet, unread=tuple(filter(None, [*unread, about_file])))
    if asked.clued:
        with in_language_of(sheet):
            sheet = with_spare_clue(sheet, gettext("One of your spelling words"))
    if not fits_in_links(pack_sheet(sheet)):
        return None, [str(TOO_LONG)]
    return replace(draft, sheet=sheet), problems


def language_offer(words: Collection[str], chosen: BuiltIn, form: Params) -> LanguageOffer | None:
    """An offer to send the maker's `form` again, if the words look like another language."""
    if not (language := other_language(words, chosen.language)):
        return None
    size = chosen.size if chosen.size in language.lists else Size.EASY
    name = list_of(language, size).name
    return LanguageOffer(
        language, State(form).to(url("teach:maker"), list=name, foreign="", make=1)
    )
