"""/worksheet/: the sheet to print, or its answer key. /class/: the pupils' sheet, with no key."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from laddersite.core.errors import pupils_refusal, refusal
from laddersite.core.links import Params, origin, url
from laddersite.core.params import is_on, read_params
from laddersite.core.responses import show
from laddersite.core.sheet_look import LookForm
from laddersite.core.sheet_text import in_language_of
from laddersite.core.wording import gettext, worded
from laddersite.teach.forms import PairsForm
from laddersite.teach.handout import Handout, open_sheet
from laddersite.teach.key import key_page
from laddersite.teach.pages import WorksheetPage
from laddersite.teach.paper import paper
from solver.errors import InputError
from solver.worksheets.maker import Draft, from_link


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if not (params.get("sheet") or params.get("puzzles")):
        return redirect(url("teach:maker"))
    form = PairsForm(params)
    try:
        draft = asked_for(form, params)
    except ValueError as error:
        return cannot_open(request, error)
    handout = Handout.of(draft.sheet, form, origin(request), params.get("sheet", "").strip())
    left_off = [*map(worded, draft.errors)]
    if is_on(params, "key"):
        key = key_page(handout, left_off)
        return show(request, "teach/key.html", key, again={**handout.params, "key": "1"})
    if is_on(params, "pupils"):
        return class_page(request, handout, draft.errors)
    page = WorksheetPage(handout, paper(handout), left_off, for_pupils=False)
    return show(request, "teach/worksheet.html", page, again=handout.params)


@require_safe
def for_class(request: HttpRequest) -> HttpResponse:
    if not (params := read_params(request)):
        return redirect(url("play:puzzle"))
    form = LookForm(params)
    try:
        form.check()
        sheet = open_sheet(params.get("sheet", ""))
    except ValueError as error:
        return pupils_refusal(request, gettext("We can’t open that worksheet"), worded(error))
    return class_page(request, Handout.of(sheet, form, origin(request)))


def class_page(
    request: HttpRequest, handout: Handout, errors: Sequence[InputError] = ()
) -> HttpResponse:
    """The class page, which is wholly in the sheet's language."""
    with in_language_of(handout.sheet):
        page = WorksheetPage(handout, paper(handout), [*map(worded, errors)], for_pupils=True)
        return show(request, "teach/worksheet.html", page)


def asked_for(form: PairsForm, params: Params) -> Draft:
    """The sheet in `sheet`, or the one made from `puzzles`, or a ValueError."""
    form.check()
    if params.get("sheet"):
        return Draft(open_sheet(params["sheet"]))
    data = form.cleaned_data
    draft = from_link(
        data["puzzles"].split(","), form.lexicon, data["moves"], form.supports().clues
    )
    if draft.sheet.ladders:
        return draft
    if draft.errors:
        raise ValueError(" ".join(map(worded, draft.errors[:3])))
    raise InputError("Name a pair of words, with a hyphen between them.")


def cannot_open(request: HttpRequest, error: ValueError) -> HttpResponse:
    return refusal(request, 400, gettext("We can’t open that worksheet"), worded(error))
