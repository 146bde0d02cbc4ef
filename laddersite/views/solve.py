"""/: the form, and its result."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from laddersite import result, skipped
from laddersite.forms.question import QuestionForm
from laddersite.limits import MAX_LIST
from laddersite.links import SeeOther, fits, is_on, link, origin, read_params
from solver.words import MAX_TYPED

OPTIONS = ("avoid", "extra", "clean")


@require_http_methods(["GET", "HEAD", "POST"])
def solve(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if is_on(params, "swap"):
        params |= {"start": params.get("end", ""), "end": params.get("start", "")}
    form = QuestionForm(params, request.FILES.get("file"))
    posted = request.method == "POST"
    page = form_context(form) | {"origin": origin(request)}
    if not posted and is_unfinished(form, params):
        return render(request, "home.html", page)
    if form.is_valid() and (posted or is_on(params, "swap")):
        question = form.question
        report = skipped.as_params(question.own) if question.own else {}
        url = link("/", question.params() | report, page=question.page > 1 and question.page)
        if fits(url):
            return SeeOther(url)
    if not (found := form.answer()):
        return render(request, "home.html", page | {"problems": form.problems()})
    return render(request, "result.html", page | result.context(form, found, params))


def form_context(form: QuestionForm) -> dict[str, object]:
    typed = form.typed
    in_use = form.is_own or typed["list"] != "all" or any(typed[name] for name in OPTIONS)
    page = {"typed": typed, "is_own": form.is_own, "has_options": in_use, "problems": {}}
    if form.is_own:
        ends = {name: typed[name][:MAX_TYPED] for name in ("start", "end")}
        page |= {"built_in_url": link("/", ends), "max_list": MAX_LIST}
    return page


def is_unfinished(form: QuestionForm, params: dict[str, str]) -> bool:
    """Whether the link only prefills the form: it names one word or none, or asks for the form
    that takes an own list. A submitted form names both fields, even when one is empty."""
    wants_own_form = is_on(params, "own") and not form.typed["words"]
    half_swapped = is_on(params, "swap") and not (params["start"] and params["end"])
    return wants_own_form or half_swapped or not ("start" in params and "end" in params)
