"""/teach/ without a sheet: the worksheet maker."""

from dataclasses import dataclass, replace
from random import Random

from django.http import HttpRequest, HttpResponse

from laddersite.core.forms import FormState
from laddersite.core.links import Params, State, default_list, link, url
from laddersite.core.params import is_on
from laddersite.core.responses import SeeOther, show
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_text import in_language_of
from laddersite.core.wording import gettext, theme_label, worded
from laddersite.lists.submitted import mark
from laddersite.lists.wording import code_page_labels, reading_label
from laddersite.teach.forms import AGE_LABELS, COUNTS, TICKED_AT_FIRST, TYPED_WAYS, WAYS, MakerForm
from laddersite.teach.handout import TOO_LONG, fits_in_links
from laddersite.teach.typed_list import LanguageOffer, ReportPanel, offer_for_words
from laddersite.teach.wording import lost_words, not_placed, passed_over, shortage
from solver.errors import InputError
from solver.lexicons import LISTS
from solver.puzzles.generate import LENGTHS, STEPS
from solver.worksheets.maker import Draft, SheetRequest, make_draft
from solver.worksheets.recipe import PICTURE_THEME
from solver.worksheets.review import word_report
from solver.worksheets.spelling_words import with_spare_clue


@dataclass(frozen=True, slots=True)
class PartialSheet:
    """What could be made, when some could not."""

    draft: Draft
    offer: LanguageOffer | None
    brought: str  # The text that the teacher gave, if the box now shows it as we read it.

    @property
    def readings(self) -> dict[str, str]:
        return {each.name: reading_label(each) for each in self.draft.readings}

    @property
    def mark(self) -> str:
        """A checksum of the box, by which the form tells whether it was edited."""
        return mark(self.draft.plain)

    @property
    def has_nonsense(self) -> bool:
        return any(error.code == "nonsense" for error in self.draft.errors)

    @property
    def report(self) -> ReportPanel | None:
        return ReportPanel.of(self.draft.sheet)


@dataclass(frozen=True, slots=True)
class MakerPage:
    form: FormState
    partial: PartialSheet | None = None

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
    def is_unfolded(self) -> bool:
        typed = self.form.typed
        return bool(self.form.problems or typed["length"] or typed["steps"])


def maker(request: HttpRequest, params: Params) -> HttpResponse:
    """The form; or once it is sent, the new sheet or the form with what went wrong."""
    if request.method != "POST" and not is_on(params, "make"):
        form = MakerForm(params if params.keys() - {"list"} else {**TICKED_AT_FIRST, **params})
        again = form.typed if params else {}
        return show(request, "teach/maker.html", MakerPage(FormState(form.typed)), again=again)
    form, partial = MakerForm(params, request.FILES.get("file")), None
    if form.is_valid():
        asked = form.request()
        draft, problems = drafted(asked, form.about_file)
        if draft and draft.sheet.ladders and (form.carries_on or not problems):
            return SeeOther(link_to_draft(draft, asked.way, form.look()))
        form.add_problems(problems)
        partial = partial_sheet(draft, asked, form) if draft else None
    return show(request, "teach/maker.html", MakerPage(form.state(), partial), again=form.typed)


def partial_sheet(draft: Draft, asked: SheetRequest, form: MakerForm) -> PartialSheet:
    """The draft to show. Its list goes in the form's box as we read it, as the errors number it."""
    is_rewritten = draft.plain and mark(draft.plain) != mark(asked.text)
    if is_rewritten:
        form.typed[asked.way] = draft.plain
    offer = offer_for_words(draft.typed_words, asked.lexicon, form.typed)
    return PartialSheet(draft, offer, brought=asked.text if is_rewritten else "")


def link_to_draft(draft: Draft, way: str, look: Params) -> str:
    """The teacher's page. Pairs that name their steps go in the link, as a sheet forgets those."""
    made = {"sheet": pack_sheet(draft.sheet), **look, "made_from": way if way in TYPED_WAYS else ""}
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
