"""/teach/: the worksheet maker, and the teacher's page for a sheet that it has made."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from laddersite import handouts
from laddersite.forms.sheet import WAYS, CluesForm, MakerForm
from laddersite.links import Params, SeeOther, link, origin, read_params
from laddersite.views.worksheet import cannot_open
from solver.generate import LENGTHS, STEPS
from solver.sheets import MAX_LADDERS, pack, unpack

TOO_LONG = "These clues are too long to fit in the sheet’s link. Shorten some, or use ours."


@require_http_methods(["GET", "HEAD", "POST"])
def teach(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    return (manage if "sheet" in params else make)(request, params)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "guide.html")


def make(request: HttpRequest, params: Params) -> HttpResponse:
    posted = request.method == "POST"
    form = MakerForm(params if posted or params else {"clues": "1"})
    sheet = form.sheet() if posted else None
    url = link("/teach/", {"sheet": pack(sheet)} | form.look()) if sheet else ""
    if sheet and not form.errors:
        return SeeOther(url)
    context = {
        "typed": form.typed,
        "problems": form.problems() if posted else {},
        "partial": sheet,
        "partial_url": url,
        "ways": WAYS,
        "counts": range(1, MAX_LADDERS + 1),
        "lengths": LENGTHS,
        "steps": STEPS,
    }
    return render(request, "teach.html", context)


def manage(request: HttpRequest, params: Params) -> HttpResponse:
    try:
        sheet = unpack(params["sheet"])
    except ValueError as error:
        return cannot_open(request, str(error))
    form = CluesForm(params, sheet)
    if form.is_valid() and not handouts.fits_in_links(form.sheet):
        form.add_error("title", TOO_LONG)
    if not form.errors and request.method == "POST":
        return SeeOther(link("/teach/", {"sheet": pack(form.sheet)} | form.look()))
    if not handouts.fits_in_links(sheet):
        return cannot_open(request, TOO_LONG)
    context = {
        "typed": form.typed,
        "problems": form.problems(),
        "clues": [(word, f"clue-{word}", form.typed[f"clue-{word}"]) for word in sheet.answers],
        "handout": handouts.Handout(sheet, form.look(), origin(request)),
    }
    return render(request, "sheet_page.html", context)
