"""/teach/: the maker, or with `sheet` the teacher's page for that sheet."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from laddersite.core.links import Params, origin
from laddersite.core.params import read_params
from laddersite.core.responses import SeeOther, require_safe_or_post, show
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.wording import worded
from laddersite.teach.editor import EditorForm, ladder_field
from laddersite.teach.handout import TOO_LONG, Handout, fits_in_links, open_sheet
from laddersite.teach.maker import maker
from laddersite.teach.pages import TeacherPage
from laddersite.teach.paper import paper
from laddersite.teach.sheet_views import cannot_open
from laddersite.teach.typed_list import form_for_sheet, offer_for_sheet
from solver.worksheets.editing import NEW, edited


@require_safe_or_post
def teach(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if "sheet" not in params:
        return maker(request, params)
    try:
        form = EditorForm(params, open_sheet(params["sheet"]))
    except ValueError as error:
        return cannot_open(request, error)
    is_sent = form.is_valid() and request.method == "POST"
    handout = Handout.of(form.sheet, form, origin(request), params["sheet"].strip())
    redirect = apply_edits(form, handout, params) if is_sent else None
    return redirect or teachers_page(request, form, handout, params)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return show(request, "teach/guide.html")


def apply_edits(form: EditorForm, old: Handout, params: Params) -> HttpResponse | None:
    """The redirect to the changed sheet; or None, and the form has the errors."""
    result = edited(form.reworded, form.edits(), form.supports().clues, Random())
    packed = old.packed if result.sheet == old.sheet else pack_sheet(result.sheet)
    for number, error in result.errors.items():
        form.add_error(ladder_field(number), worded(error))
    if not (form.errors or fits_in_links(packed)):
        form.add_error(ladder_field(NEW), str(TOO_LONG))
    if form.errors:
        return None
    new = Handout.of(result.sheet, form, old.origin, packed)
    was = params.get("version", "")[:8] or old.version
    address = new.teachers("teach:maker", replaces=was if was != new.version else "")
    place = form.place(result.number)
    return SeeOther(f"{address}#{place}" if place else address)


def teachers_page(
    request: HttpRequest, form: EditorForm, handout: Handout, params: Params
) -> HttpResponse:
    is_posted = request.method == "POST"
    made_from = form_for_sheet(handout.sheet, handout.look, params)
    page = TeacherPage(
        form.state(),
        handout,
        paper(handout),
        version=params.get("version", "") if is_posted else handout.version,
        replaces="" if is_posted else params.get("replaces", ""),
        offer=offer_for_sheet(handout.sheet, made_from),
        made_from=made_from,
    )
    return show(request, "teach/teacher.html", page, again=handout.params)
