"""/play/: a puzzle, or the choice of one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from laddersite import board
from laddersite.forms.puzzle import NewPuzzleForm
from laddersite.forms.question import QuestionForm
from laddersite.links import Params, link, no_hints, read_params
from solver.generate import LENGTHS, STEPS


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if not ("start" in params and "end" in params):
        return choose(request, params, {})
    form = QuestionForm(params | {"page": ""})
    if not form.is_valid():
        return choose(request, params, form.problems())
    question = form.question
    return board.respond(request, question, params, "/play/", question.params() | {"clean": ""})


@require_safe
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    form = NewPuzzleForm(params)
    if not (ladder := form.ladder()):
        return choose(request, params, form.problems())
    puzzle = {"start": ladder[0], "end": ladder[-1], "list": form.typed["list"]}
    return redirect(link("/play/", puzzle, hints=no_hints(params)))


def choose(request: HttpRequest, params: Params, problems: dict[str, list[str]]) -> HttpResponse:
    """The page that offers the daily puzzle, a new one, or one's own pair."""
    question = QuestionForm(params).typed
    context = {
        "typed": question | NewPuzzleForm(params).typed,
        "kept": {name: question[name] for name in ("avoid", "extra") if name not in problems},
        "problems": problems,
        "stray": [name for name in ("avoid", "extra", "words") if name in problems],
        "lengths": LENGTHS,
        "steps": STEPS,
    }
    return render(request, "choose.html", context)
