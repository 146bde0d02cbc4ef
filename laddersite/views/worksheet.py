"""/worksheet/: the sheet to print, or its answer key."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from laddersite.forms.sheet import PairsForm
from laddersite.handouts import Handout, fits_in_links
from laddersite.links import is_on, origin, read_params
from laddersite.views.errors import refusal
from solver.sheets import unpack


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if not (params.get("sheet") or params.get("puzzles")):
        return redirect("/teach/")
    form = PairsForm(params)
    try:
        form.check()
        sheet, faults = (unpack(params["sheet"]), []) if params.get("sheet") else form.sheet()
    except ValueError as error:
        return cannot_open(request, str(error))
    if not fits_in_links(sheet):
        return cannot_open(request, "It is too long to fit in a link.")
    handout, is_key = Handout(sheet, form.look(), origin(request)), is_on(params, "key")
    context = {
        "handout": handout,
        "faults": faults,
        "is_key": is_key,
        "for_pupils": is_on(params, "pupils"),
        "cards": handout.key_cards() if is_key else handout.pupil_cards(),
    }
    return render(request, "worksheet.html", context)


def cannot_open(request: HttpRequest, reason: str) -> HttpResponse:
    return refusal(request, 400, "We can’t open that worksheet", reason)
