"""/chain/: a phonics word chain for today's lesson, on screen, on paper and as JSON."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from laddersite.chains.forms import ChainForm
from laddersite.chains.pages import ChainPage, ChainResult, cards_page, choices, projected_chain
from laddersite.chains.wording import fault_message
from laddersite.core.errors import json_errors, refusal
from laddersite.core.forms import FormState
from laddersite.core.links import Params, origin
from laddersite.core.middleware import View
from laddersite.core.params import is_on, read_params
from laddersite.core.responses import show
from solver.phonics.plans import checked_plan, made_plan


@require_safe
def chain(request: HttpRequest) -> HttpResponse:
    return chain_page(request, read_params(request))


@require_safe
def lessons(request: HttpRequest) -> HttpResponse:
    return show(request, "chains/lessons.html", choices())


@require_safe
def lesson(request: HttpRequest, name: str) -> HttpResponse:
    if not any(name in each for each in choices().lessons.values()):
        raise Http404
    return chain_page(request, {"lesson": name})


def chain_page(request: HttpRequest, params: Params) -> HttpResponse:
    form = ChainForm(params)
    if params.keys().isdisjoint(form.fields):
        return show(request, "chains/chain.html", ChainPage(FormState(form.typed), choices()))
    result = result_of(form)
    page = ChainPage(form.state(), choices(), result, origin(request), is_on(params, "check"))
    return show(request, "chains/chain.html", page)


@require_safe
def api(request: HttpRequest) -> JsonResponse:
    form = ChainForm(read_params(request))
    result = result_of(form)
    if result and result.shortage:
        form.add_error("length", result.shortage)
    elif result and len(result.plan.chains) > 1:
        form.add_error("words" if form.is_check else "count", "Ask for one chain at a time.")
    if form.errors or not result:
        return json_errors(form.problems())
    (only,) = result.plan.chains
    return JsonResponse({"words": only.texts, "tiles": [word.tiles for word in only.words]})


def chain_view(draw: Callable[[HttpRequest, ChainResult], HttpResponse]) -> View:
    """A view of the chains in its link, which shows any problem on an error page."""

    @require_safe
    @wraps(draw)
    def view(request: HttpRequest) -> HttpResponse:
        form = ChainForm(read_params(request))
        result = result_of(form)
        try:
            form.check()
            if not (result and result.plan.chains):
                raise ValueError(result.shortage if result else "")
            return draw(request, result)
        except ValueError as error:
            return refusal(request, 400, "We can’t open that chain", str(error))

    return view


@chain_view
def sheet(request: HttpRequest, result: ChainResult) -> HttpResponse:
    return show(request, "chains/sheet.html", result)


@chain_view
def cards(request: HttpRequest, result: ChainResult) -> HttpResponse:
    return show(request, "chains/cards.html", cards_page(result))


@chain_view
def script(request: HttpRequest, result: ChainResult) -> HttpResponse:
    return show(request, "chains/script.html", result)


@chain_view
def present(request: HttpRequest, result: ChainResult) -> HttpResponse:
    return show(request, "chains/projector.html", projected_chain(result, read_params(request)))


def result_of(form: ChainForm) -> ChainResult | None:
    """What the form asks for; or None, and the form has the reasons."""
    if not form.is_valid():
        return None
    options, typed = form.options, form.typed_chains
    plan = checked_plan(typed, options.lesson) if typed else made_plan(options)
    for fault in plan.faults:
        form.add_error("words", fault_message(fault))
    if plan.faults:
        return None
    return ChainResult(plan, options.lesson, form.lesson_params(), options.seed)
